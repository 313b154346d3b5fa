#!/usr/bin/env bash
# A damaged finding or a killed replay never makes a folder pass for clean.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
plant triage/center_rounding targets-replay
cd "$WORK" || exit 2
echo "print 'ab'.center(5)" >program.py
brief=(list --engine libfuzzer --jobs 1 --time 0.5s --no-coverage)

file_it() {
    run "$PLANTED/py27fuzz" triage --jobs 1 --no-reduce --out "$out" program.py
}

on() {
    run "$PY27FUZZ" "$@" --out "$out"
}

afresh() {
    rm -rf "$out" merged
    cp -r whole "$out"
}

file_it
id=$(figure '.findings[0].id')
record=$out/findings/$id/finding.json
cp -r "$out" whole
on run "${brief[@]}"
check "the summary counts the failing input" holds '.failed == 1 and .outcome == "failed"'

for damage in truncated empty missing newer; do
    afresh
    case $damage in
    truncated) truncate --size 40 "$record" && words=damaged ;;
    empty) : >"$record" && words=damaged ;;
    missing) rm "$record" "$out/summary.json" && words=missing ;;
    newer) jq '.format = 2' "whole/findings/$id/finding.json" >"$record" && words='from a later py27fuzz' ;;
    esac
    for command in status list "show $id" report "run ${brief[*]}"; do
        # shellcheck disable=SC2086 # It is several words.
        on $command
        expect "${command%% *} has no verdict on a record that is $damage" 2 "$id/finding.json is $words: "
    done
    check "it stays in the summary" holds ".outcome == \"not checked\" and
        (.findings | map([.id, .status, .fails]) == [[\"$id\", \"damaged\", true]])"
    check "in JUnit" junit_has "//testcase[starts-with(@name, '$id')]/failure"
    check "in SARIF" holds ".runs[0].results[0] | .level == \"error\" and .partialFingerprints[] == \"$id\"" findings.sarif
    check "and in the report" test "$(grep -l "$id/finding.json is $words" "$out"/{index.html,summary.md} | wc -l)" = 2
    run "$PY27FUZZ" merge --out merged "$out"
    expect "merge says that it drops it" 2 "$id is dropped, since .* is $words"
    if [ $damage != newer ]; then
        file_it
        on list
        expect "triage of its input repairs it" 1 "^$id .*wrong result"
    fi
done

cp -r "$out/findings/$id" newer
echo "print 'abcd'.center(7)" >program.py
file_it
expect "triage refuses to write over a newer record" 2 'from a later py27fuzz'
on merge whole
expect "so does merge" 2 "$id is dropped, since a later py27fuzz"
check "and its files are as they were" diff -r newer "$out/findings/$id"
run "$ROOT/ci/nightly.sh" "$BUILD" "$out" "${brief[@]}"
expect "a night has no verdict on it" 2 'from a later py27fuzz'

afresh
rm "$record"
touch "$out/findings/.$id.new"
on status
expect "a finding that is being written is not damaged" 0 '^0 open findings'

for name in input reduced; do
    afresh
    : >"$out/findings/$id/$name"
    on verify
    expect "an $name file of the wrong size is not taken for fixed" 2 "$id/$name is damaged"
    run "$PY27FUZZ" merge --out merged "$out"
    expect "nor is it merged" 2 "$id/$name is damaged" "$id is dropped"
done

afresh
mkdir -p "$out"/{corpus/{parser,future},pending/{parser-afl,future-afl}} merged/pending/parser-afl
head -c 100000 /dev/zero >"$out/corpus/parser/large"
echo 1 >"$out/corpus/future/input"
touch merged/campaign.lock
run "$PY27FUZZ" merge --out merged "$out"
expect "merge names the inputs of a corpus that it drops" 1 'large is dropped, since parser takes at most' \
    '1 inputs in .*corpus/future are dropped'
echo 1 | tee "$out"/pending/{parser-afl,future-afl}/input >/dev/null
touch merged/pending/parser-afl/{1..1000}
run "$PY27FUZZ" merge --out merged "$out"
expect "and has no verdict if it drops failing ones" 2 '1 failing inputs .* are dropped, since .*parser-afl is full' \
    '1 inputs in .*pending/future-afl are dropped' 'dropped findings or failing inputs, 2 in all'

# The coverage build is the sound one, behind a script.
out=$WORK/measured
mkdir -p "$out/corpus/parser"
touch "$out/campaign.lock"
echo 'print 1' >"$out/corpus/parser/one"
cp -L "$BUILD/targets/explore-coverage" "$PLANTED/targets/explore-coverage"
cp -l "$PLANTED/targets/explore-coverage" "$PLANTED/targets/list-coverage"
mv "$out"/corpus/{parser,list}
measure() {
    wrap "$PLANTED/targets/list-coverage" "$1"
    run "$PLANTED/py27fuzz" coverage --jobs 1 --out "$out"
}
measure 'mkdir once 2>/dev/null && kill -KILL $$'
expect "a replay for coverage that is killed is run again" 0 'The corpus covers [1-9]' '!failed as coverage'
measure 'kill -KILL $$'
expect "but not for ever" 2 'list-coverage was killed 3 times'
# shellcheck disable=SC2016 # The script expands it.
measure 'for real in "${0%/*}"/real/*; do "$real" "$@"; done; exit 1'
expect "an input that fails there awaits triage" 2 '1 failing input awaits triage'
