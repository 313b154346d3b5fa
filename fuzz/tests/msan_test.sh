#!/usr/bin/env bash
# Under MSan the corpus is clean, though the C libraries are not instrumented, and a real fault is seen.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"

for target in $(target_names); do
    mapfile -t folders < <(find corpus -maxdepth 2 -type d -name "$target" -not -path 'corpus/conformance/*')
    PY27FUZZ_NO_REFERENCE=1 replay "$BUILD" "$target-msan" "${folders[@]}"
    expect "$target passes its corpus under MSan" 0 '^[1-9][0-9]* inputs passed'
done

PY27FUZZ_NO_REFERENCE=1 replay "$BUILD" diff-msan corpus/conformance
expect "the conformance programs pass under MSan" 0 '^[1-9][0-9]* inputs passed'

mkdir -p "$WORK/a folder/targets"
cp "$PY27FUZZ" "$WORK/a folder"
cp -P "$BUILD"/targets/{,diff-}msan "$WORK/a folder/targets"

# kept A B: how many of two sums minimise keeps. 256 is the last of the shared ints.
kept() {
    rm -rf "$WORK"/{offered,kept} && mkdir "$WORK/offered"
    for number; do
        printf 'a = 123\na += %s\n' "$number" >"$WORK/offered/$number"
    done
    run "$WORK/a folder/py27fuzz" minimise --target diff --into "$WORK/kept" "$WORK/offered"
}
kept 113 115
expect "inputs that take the same path are one to this build" 0 '^Added 1 of 2 '
kept 132 133
expect "unless they lie differently to a boundary" 0 '^Added 2 of 2 '

need_reference
run "$PY27FUZZ" confine --fuzzer --enter -- "$BUILD/targets/diff-msan" -seed=1 -runs=100
expect "libFuzzer, the mutator and the oracle give MSan no false alarm" 0 '^Done 100 runs' '!no reference'

plant msan/unset_marks targets-replay targets-msan-replay
replay "$PLANTED" regex-msan corpus/regex
expect "MSan finds a read of uninitialised memory" 1 'MemorySanitizer: use-of-uninitialized-value'
run "$PLANTED/py27fuzz" triage --target regex --out "$WORK/out" corpus/regex/skipped-group
expect "triage blames it, and not the wrong answers that follow" 1 'use-of-uninitialized-value: in ' '!wrong result'
run "$PLANTED/py27fuzz" verify --out "$WORK/out"
expect "and verify tries it under MSan" 1 'still failing' '!fixed|hidden'
