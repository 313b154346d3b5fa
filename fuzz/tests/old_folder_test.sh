#!/usr/bin/env bash
# A campaign's folder that the first release wrote opens whole, resumes, and keeps its findings' IDs and decisions.
# The copy in folders/ has neutral paths and two inputs of its corpus, and lacks the reports and seen/, which a run
# writes again.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference

released=$ROOT/fuzz/tests/folders/first_release
cp -r "$released" "$out"

decisions() {
    jq -sc 'map([.id, .title, .status, .note, .first_seen, .decided])' "$1"/findings/*/finding.json
}

keeps_decisions() {
    [ "$(decisions "$out")" = "$(decisions "$released")" ]
}

run "$PY27FUZZ" list --all --out "$out"
expect "its findings are listed" 1 '^ebb9b5f77158 .*in dict_pop' '^535e7af794ca .*center' '^f067cf66c845 .*dismissed' '!damaged'
run "$PY27FUZZ" show --out "$out" ebb9
expect "one is shown with its stacks" 0 'dict_pop' '[Ff]reed'
run "$PY27FUZZ" report "$out"
check "its report is written" grep -q 'known, and harmless' "$out/report/f067cf66c845.html"

mkdir "$WORK/seeds"
echo 'print 2' >"$WORK/seeds/a.py"
fuzz diff --engine libfuzzer --time 1s --no-coverage --seeds "$WORK/seeds" --out "$out"
expect "it resumes, and its open findings still fail it" 1 '!damaged'
check "its counters go on" holds ".targets.diff.execs > $(jq .targets.diff.execs "$released/summary.json")"
check "its corpus is kept" test -z "$(comm -23 <(ls "$released/corpus/diff") <(ls "$out/corpus/diff"))"
check "its findings keep their IDs and decisions" keeps_decisions

plant 'triage/center_rounding triage/shift_truncates triage/pop_after_release' targets-replay
run "$PLANTED/py27fuzz" triage --out "$out" --target diff "$released"/findings/*/input
expect "the same faults are counted towards the same findings" 1 'findings: 3' '^f067cf66c845 .*dismissed'
check "each has a second input" holds '[.findings[].count] == [2, 2, 2]'
check "and no decision has changed" keeps_decisions

run "$PY27FUZZ" verify --out "$out"
expect "a build without those faults has fixed the open ones" 0 '^ebb9b5f77158  fixed' '^535e7af794ca  fixed' '!f067cf66c845'
