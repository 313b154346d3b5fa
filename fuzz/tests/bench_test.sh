#!/usr/bin/env bash
# `py27fuzz bench` gives figures, and refuses one for a wrong result. No speed is asserted.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

number='[0-9]+\.[0-9]{2}'
run "$PY27FUZZ" bench --rounds 2 vm/floats vm/calls start/no-site scaling/list
expect "the chosen items have figures, with their spread and their goal" 0 \
    "^vm/floats +speed +$number +$number to $number +>= 0.9" "^vm/calls +peak memory .* [1-9][0-9.]* MB against [1-9]" \
    '^vm/mean +speed .*of 2 workloads' '^start/no-site +speed' '^start/no-site +peak memory .* MB against' \
    '^scaling/list ' '!^vm/regex' '!^start/site'

# The argument is how many times a workload repeats itself.
for workload in fuzz/bench/workloads/*.py; do
    check "py27 prints what the reference does for $(basename "$workload")" \
        cmp <("$REFERENCE" -B "$workload" 1) <(PYTHON27=$REFERENCE "$BUILD/py27" -B "$workload" 1)
done

printf '#!/bin/sh\necho wrong\n' >"$WORK/py27"
chmod +x "$WORK/py27"
run "$PY27FUZZ" bench --rounds 1 --subject "$WORK/py27" vm/floats
expect "a fast wrong answer gets no figure" 1 'vm/floats has no figure: .* prints what the reference does not' '!speed'

run "$PY27FUZZ" bench --rounds 1 operations/rfind operations/list.sort
expect "a word or a whole name chooses operations" 0 "^operations/unicode.rfind.large +speed +$number .* >= 0.8 .* ns against [1-9]" \
    '^operations/list.sort ' '!^operations/list.sort.large' '^operations/mean +speed .*of 4 operations'
run "$PY27FUZZ" bench --json --rounds 1 operations
expect "every operation computes what the reference does" 0 '"operations/system.os.stat"' '!has no figure'
printf '#!/bin/sh\necho 1 wrong\n' >"$WORK/py27"
run "$PY27FUZZ" bench --rounds 1 --subject "$WORK/py27" operations/list.sort
expect "and one that does not gets no figure" 1 'list.sort has no figure: py27 computes what the reference does not' '!speed'

run "$PY27FUZZ" bench --json --rounds 1 start/no-site
check "--json has the figures" jq -e '.figures | length == 2 and all(.median > 0)' <<<"$(grep -v '^py27fuzz' <<<"$output")"

run "$PY27FUZZ" bench speed
expect_refusal "an unknown section is refused" 'section.*--help'
run "$PY27FUZZ" bench vm/nothing
expect_refusal "an unknown item is refused" "no item 'vm/nothing'"

run "$PY27FUZZ" bench --base "$BUILD" --steady-time 1s rates/marshal rates/parser
expect "a build is set against a base, target by target and as a mean" 0 \
    "^rates/marshal +speed by the clock +$number .* >= 2 .* [1-9][0-9]* runs a second against [1-9]" \
    "^rates/parser +speed by CPU time" '^rates/programs +geometric mean .* >= 4 .*of 2 targets' '!^rates/operations'
run "$PY27FUZZ" bench rates
expect_refusal "a comparison with no base is refused" 'name one with --base'
run "$PY27FUZZ" bench --base "$WORK" rates
expect_refusal "and so is a base that is no build" 'has no py27fuzz'
