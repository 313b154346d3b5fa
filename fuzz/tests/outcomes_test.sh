#!/usr/bin/env bash
# A campaign's three outcomes: what it did not check never passes.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference

briefly() {
    fuzz "$@" --time 1s --no-coverage --out "$out"
}

# with_afl SHELL ARGUMENT...: a campaign whose afl-fuzz is that script, which starts in the engine's folder.
with_afl() {
    printf '#!/bin/sh\n%s\n' "[ \$1 != -h ] || exit; $1" >"$WORK/bin/afl-fuzz"
    chmod +x "$WORK/bin/afl-fuzz"
    PATH=$WORK/bin:$PATH briefly --engine afl "${@:2}"
}
afl=$(command -v afl-fuzz)
mkdir "$WORK"/{bin,seeds,endless}
echo 'print 1' >"$WORK/seeds/one.py"
echo 'while 1: pass' | tee "$WORK/endless/loop.py" >"$WORK/seeds/loop.py"

briefly diff --engine libfuzzer --seeds "$WORK/seeds"
check "the closing line has the three outcomes" ended 'Inputs: [1-9][0-9]* passed, [0-9]+ failed, [1-9][0-9]* not checked \(.*[a-z]\)'
check "so has the summary, with reasons that add up" holds '[., .targets.diff] | all(.passed > 0 and .failed >= 0 and
    .not_checked > 0 and .not_checked == (.not_checked_reasons | add))'
counts="$(figure .passed) passed, $(figure .failed) failed, $(figure .not_checked) not checked"
check "and JUnit" junit_has "//testcase[@classname='diff'][not(skipped)]/system-out[contains(., '$counts')]"
check "and summary.md" summary_has "| diff | $counts"
check "and the page" grep -q "Not checked.*Why not" "$out/index.html"

# This engine runs its seeds and nothing else, and then waits to be stopped.
seeds_only="'$BUILD/targets/diff-libfuzzer' -detect_leaks=0 '$WORK/endless/loop.py' && exec sleep 60"
with_afl "$seeds_only" diff
expect "a run that checks nothing has no verdict, whatever earlier ones checked" 2 'nothing was checked.*no input could be judged \(1 '
out=$WORK/unchecked
with_afl "$seeds_only" diff
check "JUnit skips its target with the reason, and has an error" junit_has \
    '/*/*[@errors=1][*/error]/*[@classname="diff"]/skipped[starts-with(@message, "no input was checked: 1 ")]'
check "SARIF does not call it a success" holds '.runs[0].invocations[0].executionSuccessful == false' findings.sarif
for command in status report; do
    run "$PY27FUZZ" $command "$out"
    expect "$command has no verdict on it either" 2 'nothing was checked' '1 target checked no input'
done

"${CLANG:-clang}" -D_GNU_SOURCE -shared -fPIC -o "$WORK/first_landlock.so" fuzz/tests/first_landlock.c || exit 2
LD_PRELOAD=$WORK/first_landlock.so run "$PY27FUZZ" confine -- "$REFERENCE" -c \
    'import os; os.chdir(os.environ["TMPDIR"]); os.mkdir("a"); open("b", "w"); os.rename("b", "a/b")'
expect "the library imitates Landlock's first ABI" 1 'cross-device'
for engine in libfuzzer afl; do
    out=$WORK/first-$engine
    LD_PRELOAD=$WORK/first_landlock.so briefly parser --engine $engine --seeds "$WORK/seeds"
    check "under it, $engine runs a campaign" ended '^Report: '
    check "that keeps inputs and sees edges" holds '.targets.parser | .corpus > 2 and .edges > 100'
done

out=$WORK/unsaved
with_afl "rmdir gains; exec '$afl' \"\$@\"" parser
expect "a target that cannot save an input ends the campaign" 2 'afl on parser cannot save an input.*No such file'
out=$WORK/blind
with_afl "unset PY27FUZZ_GAUGE; exec '$afl' \"\$@\"" parser
expect "so does an engine that reports no coverage" 2 'afl on parser ran inputs but reported no coverage'
check "and the report says so" grep -q 'no verdict: afl on parser ran inputs' "$out/index.html"
out=$WORK/killed
# Its runs show only as it dies, so that the time slice cannot end first on a busy machine.
with_afl "cp counters own; PY27FUZZ_COUNTERS=\$PWD/own '$BUILD/targets/parser-libfuzzer' -runs=50 seeds
    cat own 1<>counters; kill -KILL \$\$" parser
expect "an engine that is killed each time is no clean campaign" 2 'afl on parser was killed by SIGKILL'

out=$WORK/first-libfuzzer
cp -r "$out" "$WORK/old"
mkdir -p "$out/pending/list-afl" "$out/work/parser-afl-3/deaths"
cp corpus/list/items "$out/pending/list-afl"
cp "$WORK/seeds/one.py" "$out/work/parser-afl-3/deaths/0"
for command in status report list; do
    run "$PY27FUZZ" $command --out "$out"
    expect "$command has no verdict while inputs await triage" 2 '2 failing inputs await triage'
done
briefly parser --engine libfuzzer
check "a run triages them, though they are another target's or engine's" holds '.pending == 0 and .outcome != "not checked"'
mkdir "$out/pending/future-afl"
touch "$out/pending/future-afl/input"
briefly parser --engine libfuzzer
expect "and has no verdict if it cannot" 2 '1 failing input awaits triage'

out=$WORK/old
for file in "$out"/summary.json "$out"/stints/*/summary.json; do
    jq 'del(.outcome, .reason, (.. | objects | .passed, .presumed_passed, .failed, .not_checked, .not_checked_reasons,
        .over_budget, .needs_host, .nondeterministic, .not_sampled)) |
        (.targets.parser | ., .engines.libfuzzer) += {execs: 100, inconclusive: 7, unsupported: 3}' "$file" >"$WORK/edited"
    mv "$WORK/edited" "$file"
done
estimate='Inputs: about 90 passed, 0 failed, 10 not checked \(3 unsupported, 7 other\)'
run "$PY27FUZZ" status "$out"
expect "a folder that counted no passes shows an estimate" 0 "$estimate"
run "$PY27FUZZ" merge --out "$WORK/merged" "$out"
expect "also when it is merged" 0 "$estimate"
briefly parser --engine libfuzzer
check "and when it is resumed" holds '.presumed_passed == 90 and .passed + .failed == 90 + .targets.parser.engines.libfuzzer.passed'
