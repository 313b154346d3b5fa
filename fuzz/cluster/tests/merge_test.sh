#!/usr/bin/env bash
# py27fuzz merge, and what run --slurm refuses before it needs a cluster.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/../../tests/campaignlib.sh"
need_reference
plant 'triage/center_rounding triage/shift_truncates triage/pop_after_release' targets-replay
cd "$WORK" || exit 2
out="$WORK/all of them"

campaign() {
    fuzz list --engine libfuzzer --time 0.5s --no-coverage --out "$1"
}

# file_in FOLDER PROGRAM [OPTION]
file_in() {
    printf '%b\n' "$2" >program.py
    "$PLANTED/py27fuzz" triage --jobs 1 --out "$1" "${@:3}" program.py 2>/dev/null | awk 'NR == 1 {print $1}'
}

on() {
    "$PY27FUZZ" "$2" --out "$1" "${@:3}" >/dev/null 2>&1
}

merge() {
    run "$PY27FUZZ" merge --out "$out" "$@"
}

fingerprint() {
    find "$@" -type f -exec sha1sum {} + | sort
}

runs_in() {
    jq .targets.list.execs "$1/summary.json"
}

# finding_holds ID FILTER
finding_holds() {
    holds "$2" "findings/$1/finding.json"
}

# The folder b starts as a copy of a, and both go on.
campaign a
center=$(file_in a "x = 1\nprint 'ab'.center(5)" --no-reduce)
shared=$(runs_in a)
cp -r a b
campaign a
campaign b
file_in b "print u'ab'.center(5)" >/dev/null
shift=$(file_in a 'print -5L >> 1' --no-reduce)
file_in b 'print -5L >> 1' --no-reduce >/dev/null
pop=$(file_in b "{1: 1000 + len('')}.pop(1)" --no-reduce)
on a dismiss --reason known "$shift"
mkdir -p b/work/list-libfuzzer-0/gains
echo gained >b/work/list-libfuzzer-0/gains/1
echo failed >b/work/list-libfuzzer-0/crash-1

before=$(fingerprint a b)
merge a b
expect "merge lists each finding once, and writes the report" 1 '^2 open findings' "^$center" "^$pop" '^Report: '
check "it changes no source" test "$before" = "$(fingerprint a b)"
check "what two folders share is counted once" holds ".targets.list.execs == $(($(runs_in a) + $(runs_in b) - shared))"
check "the history ends at the totals" holds "(last | .targets.list.execs == $(runs_in "$out")) and
    (map(.targets.list.execs // 0) | . == sort and (unique | length > 1))" history.json
check "the corpus is that of both, with what a killed time slice had found" test "$(ls "$out/corpus/list")" = \
    "$({ ls a/corpus/list && ls b/corpus/list && name_of b/work/*/gains/1; } | sort -u)"
check "whose failure awaits triage" holds '.pending >= 1'
check "a finding has the counts and the variants of both, and the better reduction" finding_holds "$center" \
    '.count == 2 and (.variants | map(.count)) == [1, 1] and .is_reduced'
check "with its files" diff -r -x finding.json {b,"$out"}/findings/"$center"
check "a dismissal holds" finding_holds "$shift" '.status == "dismissed" and .note == "known" and .count == 2'

before=$(fingerprint "$out")
merge b a
check "merging again changes nothing" test "$before" = "$(fingerprint "$out")"
on a merge b
merge a
check "nor does a folder that has merged another" test "$before" = "$(fingerprint "$out")"
rm -r "$out/pending"
merge b
check "an input that has been triaged here does not wait again" holds '.pending == 0'

on b dismiss "$shift" && on b dismiss --undo "$shift"
on a join "$center" "$pop"
on b join "$pop" "$center"
merge b a
check "the later decision holds" finding_holds "$shift" '.status == "open" and .note == null'
check "also of two joins that contradict each other" holds \
    "[.findings[] | select(.id != \"$shift\") | [.id, .count]] == [[\"$pop\", 3]]"

on "$out" verify "$shift"
merge a b
check "a finding that is fixed stays so" finding_holds "$shift" '.status == "fixed"'
file_in a 'print -7L >> 1' --no-reduce >/dev/null
merge a
check "until it is seen later" finding_holds "$shift" '.status == "open" and .count == 3'

out=$WORK/parts
file_in parts "print 'ab'.center(5)" --no-reduce >/dev/null
file_in parts "print u'ab'.center(5)" --no-reduce >/dev/null
"$PLANTED/py27fuzz" split --out parts "$center" >/dev/null
file_in whole "print bytearray('ab').center(5)" --no-reduce >/dev/null
merge whole
check "a new variant of a split finding awaits triage" holds '.pending == 1 and (.findings | length) == 2'

out=$WORK/rest
echo '{' | tee "b/findings/$center/finding.json" b/summary.json >"$(find b/stints -name summary.json | head -n 1)"
rm "b/findings/$pop/log"
: >b/corpus/list/empty
merge b
expect "damaged files are named, and the rest load" 2 "$center/finding.json is damaged" "$pop/log is damaged" \
    'stints/.*summary.json is damaged' 'list/empty is damaged' "^$shift" '^1 open finding in [1-9]'

refuses() {
    run "${@:3}"
    expect_refusal "$1 is refused" "$2"
}
refuses "a folder that is no campaign's" 'holds no campaign' "$PY27FUZZ" merge --out new "$WORK"
refuses "a merge into its own source" 'is the folder that is merged into' "$PY27FUZZ" merge --out a b ./a
cp -r a other
for stint in other/stints/*/summary.json; do
    jq '.subject = {path: "/pypy"}' "$stint" >edited && mv edited "$stint"
done
refuses "a merge of two subjects" 'against /pypy' "$PY27FUZZ" merge --out new a other
check "and writes nothing" test ! -e new
refuses "--slurm with no sbatch" 'sbatch is not on PATH' env PATH=/none "$PY27FUZZ" run --slurm 2
refuses "--slurm 0" 'from 1 to 1000' "$PY27FUZZ" run --slurm 0
