#!/usr/bin/env bash
# What can be done with a finding: list, show, repro, join, split, dismiss, verify, promote and bisect.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

plant 'triage/pop_after_release' targets-replay
one_fixed=$PLANTED/py27fuzz
plant 'triage/center_rounding triage/shift_truncates' targets-replay
faulty=$PLANTED/py27fuzz
cd "$WORK" || exit 2
out="$WORK/the findings"

printf '%s\n' "print 'ab'.center(5)" >str.py
printf '%s\n' "print u'ab'.center(5)" >unicode.py
printf '%s\n' 'print -5L >> 1' >shift.py
run "$faulty" triage --out "$out" str.py unicode.py shift.py
center=$(awk '/center/ { print $1 }' <<<"$output")
shift=$(awk '/RSHIFT/ { print $1 }' <<<"$output")

on() {
    run "$1" "$2" --out "$out" "${@:3}"
}

on "$faulty" list
expect "list counts each finding's inputs" 1 "^$center +high +diff +wrong result.*\[2\]" "^$shift" '^open findings: 2'
on "$faulty" show "${center:0:8}"
expect "show takes the start of an ID" 0 '^The reference gives' 'center\(5\)' '^Command +py27fuzz repro' '^Variants'
on "$faulty" show 0123456789abc
expect_refusal "an unknown ID is refused" 'has no finding'
on "$faulty" repro "$center"
expect "repro fails where the fault is" 1 '^reproduced: wrong result: from text.center'
on "$PY27FUZZ" repro "$center"
expect "and passes where it is not" 0 '^it passes'
if command -v gdb >/dev/null; then
    on "$faulty" repro --gdb "$center" <<<backtrace
    expect "gdb stops at the failure" 0 'SIGABRT' '^#[0-9]+ .*target_judge'
else
    skip "gdb stops at the failure" "there is no gdb"
fi

on "$faulty" join "$center" "$shift"
on "$faulty" triage shift.py
on "$faulty" list
expect "after join, later inputs count towards the first" 1 "^$center.*\[4\]" "!^$shift"
on "$faulty" verify "$shift"
expect "a merged finding that still fails is no success" 1 "^$shift +still failing"
on "$faulty" join "$shift" "$center"
expect_refusal "findings cannot be joined in a ring" 'is merged'
on "$faulty" split "$center"
on "$faulty" list
expect "split undoes a join" 1 "^$center.*\[2\]" "^$shift.*\[2\]"
on "$faulty" split "$shift"
expect_refusal "one variant cannot be split" 'several variants'
cp -r "$out" damaged
rm "damaged/findings/$center"/variants/*
run "$faulty" split --out damaged "$center"
run "$faulty" list --out damaged
expect "a split that cannot be made leaves the finding whole" 1 "^$center"
cp -r "$out" parts
run "$faulty" split --out parts "$center"
run "$faulty" triage --out parts unicode.py
run "$faulty" list --out parts
expect "split makes a finding of each variant" 1 'str\.center.*\[1\]' 'unicode\.center.*\[2\]' "!^$center"

on "$faulty" dismiss --reason $'```\e[2J</script>' "$shift"
on "$faulty" triage shift.py
expect "a dismissed finding fails nothing" 0 "^$shift.*dismissed"
on "$faulty" show --markdown "$shift"
# shellcheck disable=SC2016
expect "in a bug report, text stays text" 0 '^# ` wrong result' '^- Note: ```` ```\\x1b\[2J</script> ````$' '^## The subject gives'
on "$faulty" dismiss --undo "$shift"

on "$faulty" verify
expect "verify sees what still fails" 1 "^$center +still failing" "^$shift +still failing"
echo "print ({1: 1000 + len('')}.pop(1), 'ab'.center(5))" | tee "$out/findings/$center/input" >"$out/findings/$center/reduced"
jq "(.input_size, .reduced_size) = $(wc -c <"$out/findings/$center/input")" "$out/findings/$center/finding.json" >edited
mv edited "$out/findings/$center/finding.json"
on "$one_fixed" verify
expect "and tells fixed from hidden" 1 "^$center +hidden by .*dict_pop" "^$shift +fixed"
on "$faulty" list
expect "only the fixed one leaves the list" 1 "^$center" "!^$shift"
on "$faulty" triage shift.py
expect "and it is open again when it comes back" 1 "^$shift.*long$"

mkdir corpus
on "$PY27FUZZ" promote "$shift"
expect "promote names the regression" 0 '^corpus/regressions/diff/wrong_result_from_binary_rshift_on_long_.*\.py$' '!make test'
replay "$PLANTED" diff corpus/regressions/diff
expect "which fails with the fault" 134 'RSHIFT'
replay "$BUILD" diff corpus/regressions/diff
expect "and passes without" 0 '^1 inputs passed'
on "$PY27FUZZ" promote --name ../outside "$shift"
expect_refusal "a name stays in the corpus" 'name cannot be'

# A history whose commits are patches to plant. One does not apply.
git init -q history
commit() {
    git -C history add -A
    git -C history -c user.name=test -c user.email=test@localhost commit -q --allow-empty -m "$1"
}
cp "$ROOT/fuzz/tests/faults/triage/center_rounding.patch" history
commit "Start with another fault"
commit "Change nothing"
cp "$ROOT/fuzz/tests/faults/triage/shift_truncates.patch" history
commit "Plant the fault"
commit "Change nothing again"
echo nonsense >history/broken.patch
commit "Break the build"
rm history/broken.patch
commit "Mend the build"
commit "Go on"
export ROOT BUILD
# shellcheck disable=SC2016
bisect=(bisect "$shift" --source history --build 'rm -rf t; "$ROOT/ci/plant.sh" "$BUILD" t *.patch -- targets-replay && ln -sfn t/build build')
on "$PY27FUZZ" "${bisect[@]}" --good HEAD~6
expect "bisect names the commit that planted it" 0 '^the first commit with the fault' "$(git -C history rev-parse HEAD~4) Plant the fault"
on "$PY27FUZZ" "${bisect[@]}" --good HEAD~1
expect_refusal "a good commit that is bad is refused" 'HEAD~1 has the fault already'
on "$PY27FUZZ" bisect "$shift" --source corpus --good HEAD~1
expect_refusal "bisect needs a history" 'needs the source'

echo '{"format": 1, "id"' >"$out/findings/$center/finding.json"
on "$faulty" list
expect "a damaged finding is named, and the rest load" 2 "$center/finding.json is damaged" "^$shift"
