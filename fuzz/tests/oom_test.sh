#!/usr/bin/env bash
# A sample of the allocation-failure sweep: the programs' hashes choose which allocations fail.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
allow_no_reference

# sweep POINTS PATH...
sweep() {
    PY27FUZZ_SWEEP=$1 replay "$BUILD" oom "${@:2}"
}

sweep 5000 corpus/oom/{classes,handlers,start,tiny}.py
expect "every allocation of the small seeds may fail" 0 '^fail=1$' ' [0-9]{3,} failure points'

sweep 5000 corpus/regressions/oom
expect "and so may every allocation of the regressions" 0 '^fail=1$'

echo 'import datetime; hash(datetime.timedelta.max)' >"$WORK/constant.py"
sweep 1 "$WORK/constant.py" "$WORK/constant.py"
check "a program makes as many allocations in its second run" \
    test "$(grep -Eo '^[0-9]+ allocations' <<<"$output" | uniq -c | awk '{ print $1 }')" = 2

sweep 10 corpus/conformance
expect "a sample of the conformance programs' allocations may fail" 0 ' [0-9]{4,} failure points'

sweep 0 corpus/oom
expect_refusal "a sweep of no points is refused" 'PY27FUZZ_SWEEP must be a positive number'

plant leak_on_failure targets-replay
printf '# py27: each\nif 1:\n    table = {1: 2}\nelse:\n    pass\ntable.items()\n' >"$WORK/each.py"
replay "$BUILD" oom "$WORK/each.py"
expect "each place may fail" 0 '^1 inputs passed'
replay "$PLANTED" oom "$WORK/each.py"
check "and a leak at one of them is found" grep -q '^leaked dict' <<<"$output"

# As after a change to the runtime, the stored inputs are left with an N that no longer hits the fault.
run "$PLANTED/py27fuzz" triage --target oom --out "$WORK/found" corpus/oom/items.py
finding=$(echo "$WORK"/found/findings/*)
store_inputs() {
    printf '# py27: fail=1\n%s\n' "$1" | tee "$finding/input" >"$finding/reduced"
    sed -Ei "s/(_size\": )[0-9]+/\1$(wc -c <"$finding/input")/" "$finding/finding.json"
}
store_inputs '{1: 2}.items()'
replay "$PLANTED" oom "$finding/reduced"
expect "a stored input may miss the allocation that has the fault" 0 '^1 inputs passed'
run "$PLANTED/py27fuzz" verify --out "$WORK/found"
expect "verify tries the others" 1 'still failing'
run "$PY27FUZZ" verify --out "$WORK/found"
expect "and calls it fixed once none fails" 0 ' fixed '
store_inputs '[[] for i in xrange(2600)]'
run "$PY27FUZZ" repro --out "$WORK/found" "${finding##*/}"
expect_refusal "a sample of the allocations is no pass" 'not checked: only one in [0-9]+ of its'

# libFuzzer's first time slice runs every seed, however short it is.
run "$PY27FUZZ" run oom --engine libfuzzer --time 1s --jobs 1 --no-coverage --out "$WORK/out"
expect "each place may fail in the seeds that a campaign derives" 0 ' [0-9]{3,} passed, 0 failed'
check "and there are hundreds of those" test "$(grep -rlas '^# py27: each' "$WORK/out/corpus/oom" | wc -l)" -ge 300
check "that slice runs them all" test "$(grep -Eo 'in [0-9]+ runs' <<<"$output" | tr -dc 0-9)" -ge "$(wc -l <"$WORK/out/corpus/.oom.seeds")"
