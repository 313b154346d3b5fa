#!/usr/bin/env bash
# Generated and mutated programs: that they run on the reference, what they reach, and that py27 agrees.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
tools=fuzz/generator/tests

# rates FOLDER [MOST_EXCEPTION_LINES]
rates() {
    run "$PY27FUZZ" confine --time 10m -- "$REFERENCE" -W ignore "$tools/rates.py" "$1"
    echo "# $output"
    tail -n 1 <<<"$output" |
        jq -e ".compile == 100 and .exit_0 >= 90 and .distinct >= 95 and .exception_lines <= ${2:-25}" >/dev/null
}

run "$PY27FUZZ" gen --seed 1 --count 600 --out "$WORK/fresh programs" --json
expect "gen writes into a new folder" 0 '"programs": 600'
"$PY27FUZZ" gen --seed 1 --count 2 --out "$WORK/again"
check "the same seed gives the same programs" cmp "$WORK"/{again,"fresh programs"}/seed1_000001.py
check "one program can be printed" cmp <("$PY27FUZZ" gen --seed 1) "$WORK/again/seed1_000000.py"
run "$PY27FUZZ" gen --count 0 --out "$WORK/again"
expect_refusal "a count of 0 is refused" 'count cannot be 0'
run "$PY27FUZZ" gen --out "$WORK/again/seed1_000000.py"
expect_refusal "a file is no folder" 'choose another folder'
check "fresh programs compile, end well and show much" rates "$WORK/fresh programs"

mkdir "$WORK/mutated" "$WORK/adopted"
"$BUILD/tests/mutate" 1 800 "$WORK/mutated"
check "so do programs after many mutations" rates "$WORK/mutated"
"$BUILD/tests/mutate" 1 200 "$WORK/adopted" corpus/conformance/{containers,text,types}/*.py
# These print exceptions on purpose.
check "and programs that were written by hand" rates "$WORK/adopted" 50

# Now and then the reference itself crashes, which is no fault of py27's.
run "$PY27FUZZ" diff --jobs 1 "$WORK/fresh programs" "$WORK/mutated"
check "py27 agrees with the reference on them" grep -Eq '^1400 programs: 1[1-3][0-9]{2} match.*, 0 different' <<<"$output"

mapfile -t names < <("$REFERENCE" -S "$tools/names.py")
run "$PY27FUZZ" confine --fuzzer --time 20m -- "$BUILD/tests/reach" 1 20000 "${names[@]}"
echo "# $output"
expect "they reach every opcode, builtin and method" 0 '^1[0-9]{3} of 1[0-9]{3} names reached'
run "$PY27FUZZ" confine --fuzzer --time 1m -- "$BUILD/tests/reach" 1 3 LOAD_CONST open
expect "what is missed is named" 1 '^missed open' '!missed LOAD_CONST'
