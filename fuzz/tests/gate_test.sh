#!/usr/bin/env bash
# The gate for a change, in a repository of its own that has a small corpus; and the nightly campaign.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
tree="$WORK/a clone" out="$WORK/the reports"
# No other file uses this one, so a change to it is soon built.
module=runtime/modules/future_builtins.c
export PYTHON27=$REFERENCE GIT_CEILING_DIRECTORIES=$WORK GIT_CONFIG_GLOBAL=/dev/null
export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
unset BASE TIME OUT SKIP ACCEPT MAKEFLAGS

ci/plant.sh "$BUILD" "$tree" /dev/null -- Makefile || exit 2
cd "$tree" || exit 2
rm corpus
mkdir -p corpus/{conformance,list}
cp "$ROOT"/corpus/*.dict corpus
cp "$ROOT/.gitignore" .
cp "$ROOT"/corpus/list/{items,slices} corpus/list
printf 'import future_builtins\nprint future_builtins.hex(255)\n' >corpus/conformance/hex.py
"$REFERENCE" corpus/conformance/hex.py >corpus/conformance/hex.expected

gate() {
    run build/py27fuzz check --jobs 1 --out "$out" "$@"
}

# only 'STEP|...' ARGUMENT...
only() {
    gate --skip "$(printf '%s\n' replay programs library suite coverage lines fuzzing unrun | grep -Evx "$1" | paste -sd,)" "${@:2}"
}

commit() {
    git add --all && git commit --quiet --message "$1"
}

rebuild() {
    make --silent BUILD=build JOBS=1 targets-{replay,msan-replay,libfuzzer,coverage} || exit 2
}

# The base.
gate
expect_refusal "a tree that is no clone is refused" 'run it in a git clone'
git init --quiet --initial-branch=main
commit 'first ` | <script>'
first=$(git rev-parse HEAD)
gate
expect_refusal "so is a first commit" 'no parent'
gate --base nowhere
expect_refusal "and an unknown base" "no commit 'nowhere'"
gate --skip nothing
expect_refusal "and an unknown step" "no step 'nothing'"
run env PATH=/nonexistent build/py27fuzz check
expect_refusal "a missing git is named" 'cannot run git: install'
git commit --quiet --allow-empty --message second
gate --list
expect "a clean main branch is held to its parent" 0 "^The base is ${first:0:12} .HEAD~1"
git clone --quiet --bare --depth 1 --no-local . "$WORK/shallow"
GIT_DIR=$WORK/shallow GIT_WORK_TREE=$tree GIT_INDEX_FILE=$tree/.git/index gate
expect_refusal "a shallow clone is refused" 'shallow.*--unshallow'
git reset --quiet "$first"
touch "runtime/core/new file.h"
gate --list
expect "uncommitted work is held to HEAD" 0 "^The base is ${first:0:12} .HEAD\)" '^    runtime/core/new file.h$'
git switch --quiet --create topic
commit one
git commit --quiet --allow-empty --message two
gate --list
expect "a branch is held to where it left main" 0 "^The base is ${first:0:12} .main"
git switch --quiet main

# A comment, an edited line, and an error path that nothing takes.
sed -i 's|^static PyObject \*future_hex(.*|/* With 0x. */\n& /* edited */\n    if (!args)\n        return NULL;|' $module
line=$(grep -n 'edited' $module | cut -d: -f1)
rebuild
touch -d tomorrow $module
gate
expect "a build from before the change is refused" 2 "$module is newer than the targets"
touch -r build/obj/coverage/${module%.c}.o $module
run make check BUILD=build JOBS=1 TIME=4s OUT="$out" SKIP=library,suite ACCEPT=future_hex
expect "a harmless change passes once that is accepted" 0 '^unrun +passed.* 1 accepted' '^replay +passed' '^programs +passed.* 1 of 1 ' '^coverage +passed' \
    '^The check passed. Skipped: library, suite'
check "the summary has the coverage of its lines" summary_has "$module \`: 2 of 3 run; never: \` $((line + 2)) \`"
check "fuzzing starts with the targets that reach them" holds \
    '.steps[-2].text | test("first .*oom") and (test("parser|compiler|regex") | not)' check.json
check "its stints add up to its runs" holds \
    "([.targets[].execs] | add) == $(jq -s '[.[].targets[].execs] | add' "$out"/stints/*/summary.json)"
check "a commit's subject stays text" summary_has "\`\` first \` | <script> \`\`"
check "JUnit has the steps" junit_has '/*/*[@failures=0]/*[@classname="check"][@name="suite"]/skipped'
check "the tree is left as it was" test "$(git status --porcelain)" = " M $module"
check "each step has its outcome, and a reason if it was not checked" holds '.outcome == "passed" and
    (.steps | map(select(.outcome == "not checked" and .reason != null).name) == ["library", "suite"] and
    .[0].passed > 0 and .[0].failed == 0 and .[-2].passed > 0)' check.json
check "in the summary too" summary_has '| suite | not checked |'
only 'lines|unrun'
expect "a changed line that nothing runs fails" 1 '^unrun +failed.* nothing ran: 1,' "^    future_hex: $module:$((line + 2))$"
only 'programs|lines|unrun' --accept "$module:$line"
expect "to accept another line is no help" 1 '^unrun +failed'
sed -i 's|^    PyBorrow_Enable(true);|    /* A comment; */\n& /* edited */|' runtime/cli/main.c
touch -r "$ROOT/runtime/cli/main.c" runtime/cli/main.c
only 'programs|lines|unrun' --accept future_hex
expect "so does one in a file that no target has" 1 '^unrun +failed.* nothing ran: 1,' '^    [a-z_]+: runtime/cli/main.c:[0-9]+$'
cp -p "$ROOT/runtime/cli/main.c" runtime/cli
only lines
expect "a check that checks nothing has no verdict" 2 '^suite +skipped .*not checked: ' 'no verdict: no step checked anything'
check "and JUnit has an error" junit_has '//error[contains(@message, "no step checked")]'
run build/py27fuzz status "$out"
expect "nor has its folder" 2 'no step checked anything'
mkdir -p "$out/findings/0123456789ab"
echo '{"format": 2}' >"$out/findings/0123456789ab/finding.json"
only programs
expect "nor has one with a finding that it cannot read" 2 '0123456789ab/finding.json is from a later py27fuzz'
rm -r "$out/findings"

mkdir -p corpus/regressions/diff
echo 'while 1: pass' >corpus/regressions/diff/endless.py
only replay
expect "a regression that is not checked fails the replay" 1 '^    corpus/regressions/diff/endless.py: not checked: .'
echo 'diff/endless.py it never ends' >corpus/regressions/unchecked.txt
only replay
expect "unless it is listed, and then it is counted" 0 '^replay +passed.* 0 failed, [1-9][0-9]* not checked'
rm -r corpus/regressions

cp -a build/targets/list-replay "$WORK"
wrap "$tree/build/targets/list-replay" 'kill -KILL $$'
only replay
expect "a replay that is killed each time is no pass" 2 'list-replay was killed 3 times'
mv "$WORK/list-replay" build/targets

rm corpus/list/*
only coverage
expect "the loss of inputs is a fall in coverage, from a baseline that was kept" 1 '^coverage +failed' \
    '^    [a-z/]+: lines that no input runs: \+' '!building the base'
git checkout --quiet corpus

echo wrong >>corpus/conformance/hex.expected
only programs
expect "a program that matches no more is a fall" 1 '^programs +failed.* new: 1' '^    corpus/conformance/hex.py: '
check "SARIF points at the program" holds '.runs[0].results[] | select(.level == "error") |
    .locations[0].physicalLocation.artifactLocation.uri == "corpus/conformance/hex.py"' findings.sarif
commit "A wrong record"
only programs --base HEAD
expect "but not if it fails at the base too" 0 '^programs +passed.* 0 of 1 .* the base has too: 1'
git reset --quiet --hard "$first"

# The comment must not take the blame.
sed -i -e '1i /* A comment. */' -e '/^static PyObject \*future_hex(/a Py_INCREF(Py_None);' $module
line=$(grep -n 'Py_INCREF(Py_None)' $module | cut -d: -f1)
rebuild
only 'lines|fuzzing' --time 5m
expect "fuzzing ends at a new finding" 1 '^fuzzing +failed' "^    suspect: $module:$line$" '^The check failed'
check "SARIF points at the faulty line" holds ".runs[0].results[0] | .level == \"error\" and
    (.locations[0].physicalLocation | .artifactLocation.uri == \"$module\" and .region.startLine == $line)" findings.sarif
check "JUnit has the failure" junit_has '//testcase[@classname!="check"]/failure[@type="leak"]'
only lines
expect "the next check does not forget it" 1 'leak: ' '!^lines'
rm -r "$out"
mkdir -p corpus/regressions/diff
printf 'import os, future_builtins\nprint future_builtins.hex(len(os.sep))\n' >corpus/regressions/diff/host.py
only replay
expect "the faulty line is found from a program that needs the host too" 1 'a regression fails' "^    suspect: $module:$line$"
mv "$out" "$WORK/host finding"
rm -r corpus/regressions
only replay
expect "the replay finds it too" 1 '^replay +failed' "^    suspect: $module:$line$"
commit "A leak"
only replay --base HEAD
expect "a finding that the base has too is reported, and passes" 0 'leak: .*\(the base commit has it too\)' '^replay +passed'
check "SARIF has it as a note" holds '[.runs[0].results[].level] | unique == ["note"]' findings.sarif
check "and so has the summary" summary_has 'It fails nothing: the base commit has it too'
out="$WORK/host finding" only replay --base HEAD
expect "so does one whose program needs the host" 0 'leak: .*\(the base commit has it too\)' '^replay +passed'
mkdir -p corpus/regressions/diff
cp corpus/conformance/hex.py corpus/regressions/diff
out=${tree% clone} only 'replay|fuzzing' --base HEAD --time 0.1s
check "a regression that fails is kept, though its path starts as the folder's does" test -e corpus/regressions/diff/hex.py

rm -r "$out"
without=(env -u PYTHON27 PATH=/usr/bin:/bin PYENV_ROOT=/nonexistent HOME=/nonexistent XDG_DATA_HOME=/nonexistent)
if "${without[@]}" build/py27fuzz reference >/dev/null 2>&1; then
    skip "with no reference, it says what it leaves out" "the system has one"
else
    run "${without[@]}" build/py27fuzz check --out "$out" --skip replay,programs,coverage,lines,fuzzing,unrun
    expect "with no reference, it says what it leaves out" 2 '^library +skipped.*no reference' '^suite +skipped'
    check "in the summary too" summary_has 'There was no reference'
fi

# The nightly campaign. The longest seed does nothing that the others do not.
cd "$ROOT" || exit 2
out=$WORK/night
mkdir "$WORK/seeds"
printf '1\n' >"$WORK/seeds/short"
printf '1\n%.0s' {1..2} >"$WORK/seeds/twice"
printf '1\n%.0s' {1..3} >"$WORK/seeds/thrice"
run ci/nightly.sh "$BUILD" "$out" parser --engine libfuzzer --jobs 1 --time 1s --no-coverage --seeds "$WORK/seeds"
check "a night ends by pruning" ended '^Pruning parser: Added [1-9]'
check "what adds nothing goes" test ! -e "$out/corpus/parser/$(name_of "$WORK/seeds/thrice")"
kept=("$out"/corpus/parser/*)
check "and the rest stays" ended "Added ${#kept[@]} of "
check "a campaign has a summary too" summary_has 'open finding'
run "$tree/build/py27fuzz" check --out "$out"
expect "a check leaves a campaign's folder alone" 2 'holds a campaign'
