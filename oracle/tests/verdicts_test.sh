#!/usr/bin/env bash
# The programs in verdicts/ through diff, triage and verify, with faults planted in py27.
# shellcheck source=oracle/tests/judged.sh
. "$(dirname "$0")/judged.sh"
plant 'triage/center_rounding odd/endless_repeat' build/py27 build/py27-worker build/py27-asan targets-replay
faulty=$PLANTED/py27fuzz
cd "$WORK" || exit 2

# with_input FOLDER SOURCE: a copy of an open finding of center(), with that program for its inputs.
with_input() {
    echo "print 'ab'.center(5)" >plain.py
    "$faulty" triage --no-reduce --out "$1" plain.py >/dev/null
    local finding=("$1"/findings/*)
    printf '%b\n' "$2" | tee "${finding[0]}/input" >"${finding[0]}/reduced"
    jq ".input_size = $(wc -c <"${finding[0]}/input") | .reduced_size = .input_size" "${finding[0]}/finding.json" >record
    mv record "${finding[0]}/finding.json"
}

# A hang takes its whole time limit, so these two run beside the rest.
"$faulty" triage --no-reduce --out hang "$SAMPLES/endless_repeat.py" >triaged 2>&1 &
triaging=$!
with_input loops "$(cat "$SAMPLES/endless_repeat.py")"
"$faulty" verify --out loops >verified 2>&1 &
verifying=$!

cp -r "$SAMPLES/wrong_center" .
cp -r wrong_center/sibling_module 'wrong_center/a: colon'
programs=(wrong_center/*.py wrong_center/*/main.py)
count=${#programs[@]}
run "$PY27FUZZ" diff "${programs[@]}"
expect_all_passed "a sound py27 passes the programs that call center()"
run "$faulty" diff "${programs[@]}"
expect "diff finds the fault in each" 1 "^0 passed, $count failed, 0 not checked$" "0 match, $count different"
run "$faulty" triage --no-reduce --out center "${programs[@]}"
expect "so does triage" 1 "^inputs: $count, passed: 0, findings: [1-9], failed: $count, not checked: 0$"
run "$faulty" verify --out center
expect "verify sees it while it is there" 1 'still failing' '!fixed' '^0 passed, [1-9] failed, 0 not checked$'
run "$PY27FUZZ" verify --out center
expect "and sees the fix" 0 ' fixed ' '^[1-9] passed, 0 failed, 0 not checked$'

write_programs preludes <"$SAMPLES/preludes.txt"
run "$faulty" diff preludes
expect_answers_caught "nothing that comes before a wrong answer of py27's hides it"
mkdir imports
for module in compiler ctypes mmap audioop; do
    printf '%s\nimport %s\n' "$ANSWER" $module >imports/after_$module.py
done
cat - "$SAMPLES/false_alarms/bz2_codec.py" <<<"$ANSWER" >imports/after_bz2_codec.py
count=5
run "$faulty" diff imports
expect_answers_caught "nor does a missing module after it"

run "$faulty" diff --time 1s "$SAMPLES/endless_repeat.py"
expect "a program that only the reference ends is a hang" 1 'different: hang'

with_input unsupported 'import mmap'
run "$PY27FUZZ" verify --out unsupported
expect "a finding whose answer was not compared is not fixed" 2 'not checked .*no module mmap' '!fixed' 'nothing was checked'

with_input crashes "buffer('') * 2"
jq '.kind = "crash" | .outputs = null' crashes/findings/*/finding.json >record
cp record crashes/findings/*/finding.json
run "$PY27FUZZ" verify --out crashes
expect "a crash that only the reference still has is fixed" 0 ' fixed ' '^1 passed'

# shown FOLDER COMMAND: whether both reports name the input that was not checked, with the reason.
shown() {
    xmllint --xpath "//testcase[@classname='$2']/skipped[contains(@message, 'no module mmap')]" "$1/junit.xml" \
        >/dev/null && grep -q 'py27 has no module mmap' "$1/index.html" &&
        jq -e '.not_checked == 1 and any(.results[]; .outcome == "not checked")' "$1/$2.json" >/dev/null
}
check "verify.json, junit.xml and index.html say so" shown unsupported verify
echo 'import mmap' >mapped.py
run "$PY27FUZZ" triage --out mixed mapped.py plain.py
expect "triage counts what it did not check" 0 '^mapped.py: not checked: py27 has no module mmap$' \
    'passed: 1, findings: 0, failed: 0, not checked: 1$'
check "triage.json, junit.xml and index.html say so" shown mixed triage
run "$PY27FUZZ" triage --out idle mapped.py
expect "with nothing checked, triage has no verdict" 2 'nothing was checked: py27 has no module mmap'

run "$PY27FUZZ" diff --subject "$(wrapper -Qnew)" "$SAMPLES/other_subject"
expect "no word in a program or its output lets another subject off" 1 '^6 programs: 0 match, 6 different'
crashing=$(subject_on f_restricted crashing 'kill -SEGV $$')
run "$PY27FUZZ" triage --no-reduce --subject "$crashing" --out crash "$SAMPLES/crashes_2_7_12.py"
expect "triage files a subject's crash in a program that imports the library" 1 'crash' 'passed: 0, findings: 1'

printf 'import sys\nknown = "spam" in sys.modules\nprint "ab".center(5)\n' >after_modules.py
run "$faulty" triage --no-reduce --out after_modules after_modules.py
expect "a wrong result is not blamed on what sys.modules holds" 1 'wrong result: from text.center'

run "$PY27FUZZ" diff "$SAMPLES/false_alarms"
expect "neither the installation nor a hidden import raises an alarm" 0 ' 0 failed' \
    'bz2_codec.py: unsupported: py27 has no module bz2$' 'version.py: .* installation$'
run "$PY27FUZZ" diff --subject "$BUILD/py27-asan" "$SAMPLES/false_alarms/address_in_loop.py"
expect "nor does an allocator that reuses no address" 0 'tolerated: address$' '^1 passed'
run "$PY27FUZZ" confine --fuzzer -- "$BUILD/targets/diff-replay" "$SAMPLES/false_alarms/address_in_loop.py"
expect "in a target either" 0 '^1 inputs passed, 1 were compared'

"$PY27FUZZ" confine -- "$REFERENCE" "$SAMPLES/output_cut_short.py" >printed
run "$faulty" diff "$SAMPLES/output_cut_short.py"
check "a difference before a flag is one hunk" test "$status,$(grep -c '^    @' <<<"$output")" = 1,1
run grep -vxFf printed <(sed -n 's/^    [- ] //p' <<<"$output")
expect "of whole lines that the reference printed" 1

wait $triaging
status=$? output=$(cat triaged)
expect "triage files the hang" 1 'hang' 'passed: 0, findings: 1'
wait $verifying
status=$? output=$(cat verified)
expect "a finding whose input now loops for ever is not fixed" 1 'hidden by .*hang' '!fixed'
