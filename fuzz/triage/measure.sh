#!/usr/bin/env bash
# Measures triage against planted faults, and grouping by the top three frames beside it.
#
#   fuzz/triage/measure.sh FOLDER [INPUTS [PATCH...]]
#
# For each patch (by default those in fuzz/tests/faults/triage/) it builds the runtime with that one fault, so the
# fault behind every input is known. libFuzzer then fuzzes `diff` until it has INPUTS failing inputs (default 50)
# or 25 runs have found none, from generated programs that match the patch's "Seeds:" line. All of them are
# triaged into one folder. Builds and inputs that FOLDER holds already are used again.
set -euo pipefail

[ $# -ge 1 ] || { echo "usage: $0 FOLDER [INPUTS [PATCH...]]" >&2; exit 2; }
root=$(realpath "$(dirname "$0")/../..")
build=$(realpath "${BUILD:-$root/build}")
work=$(realpath -m "$1")
wanted=${2:-50}
patches=("${@:3}")
[ ${#patches[@]} -gt 0 ] || patches=("$root"/fuzz/tests/faults/triage/*.patch)
PYTHON27=$("$build/py27fuzz" reference)
export PYTHON27
readonly FRUITLESS_RUNS=25 SEEDS_A_RUN=15 MUTANTS_A_RUN=15

count() {
    find "$1" -type f | wc -l
}

# The first three frames of the first stack that libFuzzer prints, without its own and the sanitizers'.
top_frames() {
    awk '/ERROR: |py27: fatal|runtime error/ { on = 1 } on && $1 ~ /^#[0-9]/ && n++ < 16 { print $2 } n && !NF { exit }' "$1/log" |
        "$("${CLANG:-clang}" --print-prog-name=llvm-symbolizer)" --obj "$1/tree/build/targets/libfuzzer" |
        awk 'NF && n++ % 2 == 0 && $1 !~ /^(__|fuzzer::|\?\?)/ && shown++ < 3 { printf "%s ", $1 }'
}

# Each run ends at its first failure, as in a campaign. It starts from a few programs of its own.
fuzz() {
    local patch=$1 here=$2 run found i seeds
    mapfile -t seeds < <(grep -rlE --include='*.py' "$(sed -n 's/^Seeds: //p' "$patch")" "$work/programs" | sort)
    mkdir -p "$here"/{inputs,frames}
    [ -f "$here/runs" ] || echo 0 >"$here/runs"
    while run=$(<"$here/runs") found=$(count "$here/inputs") && ((found < wanted && run < found + FRUITLESS_RUNS)); do
        rm -rf "$here/corpus" && mkdir "$here/corpus"
        for ((i = run * SEEDS_A_RUN; i < (run + 1) * SEEDS_A_RUN; i++)); do
            cp "${seeds[i % ${#seeds[@]}]}" "$here/corpus/$i"
        done
        ASAN_OPTIONS=symbolize=0 "$build/py27fuzz" confine --fuzzer --scratch "$here" --enter -- \
            "$here/tree/build/targets/diff-libfuzzer" corpus -seed=$((run + 1)) -runs=$((SEEDS_A_RUN + MUTANTS_A_RUN)) -timeout=1 -detect_leaks=0 \
            -max_len=16384 -dict="$root/corpus/diff.dict" -artifact_prefix=inputs/ >"$here/log" 2>&1 ||
            top_frames "$here" >"$here/frames/$(sed -n 's,.*written to inputs/,,p' "$here/log")"
        echo $((run + 1)) >"$here/runs"
    done
}

# reproduces BUILD ID [--original]
reproduces() {
    ("$1/py27fuzz" repro --json --out "$work/findings" "${@:2}" || true) | jq -e .same_cause >/dev/null
}

# Prints a line for each input. One that shows a fault of the unpatched runtime is left out.
triage() {
    local fault=$1 here=$2 id name
    "$here/tree/build/py27fuzz" triage --json --jobs "${JOBS:-1}" --target diff --out "$work/findings" "$here/inputs" >"$here/triage.json" || [ $? = 1 ]
    for id in $(jq -r '.findings[].id' "$here/triage.json"); do
        if reproduces "$build" "$id" --original; then
            echo "$id is no planted fault, and is left out" >&2
            continue
        fi
        for name in $(jq -r --arg id "$id" '.inputs[] | select(.finding == $id).path | sub(".*/"; "")' "$here/triage.json"); do
            printf '{"fault": "%s", "id": "%s", "top": "%s"}\n' "$fault" "$id" "$(<"$here/frames/$name")"
        done
    done
}

[ -d "$work/programs" ] || "$build/py27fuzz" gen --seed 1 --count 6000 --out "$work/programs" >/dev/null
rm -rf "$work/findings" "$work/inputs.json"
for patch in "${patches[@]}"; do
    fault=$(basename "$patch" .patch)
    [ -d "$work/$fault/tree" ] || "$root/ci/plant.sh" "$build" "$work/$fault/tree" "$patch" -- targets-replay targets-libfuzzer
    fuzz "$patch" "$work/$fault"
    echo "$fault: $(count "$work/$fault/inputs") inputs" >&2
    [ "$(count "$work/$fault/inputs")" = 0 ] || triage "$fault" "$work/$fault" >>"$work/inputs.json"
done

# A reduced input has its own fault if it fails in the same way with that one, and passes with none.
while read -r fault id; do
    own=false
    reproduces "$work/$fault/tree/build" "$id" && "$build/py27fuzz" repro --out "$work/findings" "$id" >/dev/null && own=true
    jq -c --arg fault "$fault" --argjson own $own --argjson lines "$(grep -c '' "$work/findings/findings/$id/reduced")" \
        '{kind, title, count, seconds: .reduction_seconds, $fault, $own, $lines}' "$work/findings/findings/$id/finding.json"
done < <(jq -rs 'group_by(.id)[][0] | "\(.fault) \(.id)"' "$work/inputs.json") >"$work/findings.json"

jq -rs 'sort_by(.fault)[] | "\(.fault): \(.kind) \(.title) [inputs \(.count), lines \(.lines), \(.seconds | round) s]"' "$work/findings.json"
jq -rs '
    def grouped(f): group_by(f) | map(map(.fault) | unique) |
        "groups \(length), faults that share a group with another \(map(select(length > 1)[]) | unique | length)";
    "faults \(map(.fault) | unique | length), failing inputs \(length)",
    "triage: \(grouped(.id))",
    "top three frames: \(grouped(.top))"' "$work/inputs.json"
jq -rs '
    def median(f): map(f) | sort | .[length / 2 | floor];
    "reduced: median lines \(median(.lines)), median seconds \(median(.seconds) * 10 | round / 10), " +
    "with their own fault \(map(select(.own)) | length) of \(length)"' "$work/findings.json"
