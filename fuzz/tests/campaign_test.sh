#!/usr/bin/env bash
# py27fuzz run, status, minimise and doctor.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
out="$WORK/a campaign"

fuzz parser dict --time 7s --out "$out"
check "a campaign ends with its report's path" ended "^Report: $out/index.html" '^parser +[1-9]' '^dict +[1-9]'
check "off a terminal it prints plain lines" ended $'!\e'
check "it compares with the reference" holds '.targets.parser | .compared > 0 and .rates.compared > 0'
check "it measures lines, with the host's modules apart" holds '.coverage | .lines.hit > 0 and .branches.hit > 0
    and .parts["modules/posix"].host and (.parts["modules/sre"].host | not) and .host.lines.total > 0
    and .parts.parser.lines.hit * 2 > .parts.parser.lines.total'
check "its totals are those of coverage.info" holds \
    ".coverage | .lines.hit + .host.lines.hit == $(awk -F: '/^LH:/ {n += $2} END {print n}' "$out/coverage.info")"
check "it lists the largest uncovered functions" holds '.coverage.uncovered | map(.missed) | . == (sort | reverse) and .[0] > 9'
check "each of which has its lcov page" test -s "$out/coverage/$(figure '.coverage.uncovered[0].file').gcov.html"

before=$(figure .targets.dict.execs) parser=$(figure .targets.parser.execs)
for engine in libfuzzer afl msan; do
    fuzz dict --engine $engine --time 1s --no-coverage --out "$out"
    check "$engine runs, and the counters go on" holds ".targets | .dict.execs > $before and .parser.execs == $parser
        and .dict.engines.$engine.edges > 500"
    before=$(figure .targets.dict.execs)
done
check "the corpus has no input twice, and the summary counts it" holds \
    ".targets.dict.corpus == $(sha1sum "$out"/corpus/dict/* | cut -c-40 | sort -u | wc -l)"
check "the time is accounted for, with the start-up as a part of the engines' time" holds \
    '.time_spent.start_up > 0 and
        (.time_spent.fuzzing + .time_spent.start_up - ([.targets[].seconds] | add) | fabs) < 0.01'
check "the history spans the runs" holds 'length > 3 and (map(.seconds) | . == sort)' history.json

start dict --engine afl --out "$out"
eventually test -e "$out/work/dict-afl-0/out/default/fuzzer_stats"
eventually holds ".targets.dict.execs > $before"
run "$PY27FUZZ" status "$out"
check "status reads a running campaign" ended '^State: running' ' left$' '^dict +[1-9]'
run "$PY27FUZZ" run dict --out "$out"
expect_refusal "a second campaign on the folder is refused" 'in use by another campaign'
rm "$out/index.html"
kill -INT "$supervisor"
finish
check "Ctrl-C ends in order, and writes the report" ended '^Report: '
check "and the summary says so, with AFL++'s stability" holds '.state == "interrupted" and .targets.dict.engines.afl.stability > 0'

# A crash that no replay repeats, in the child of AFL++'s fork server.
child_of() {
    xargs <"/proc/$1/task/$1/children"
}
# AFL++ saves no crash while it calibrates an input, so it may take several. Only the last one's report is kept.
has_saved_crash() {
    local engine
    engine=$(awk '/^fuzzer_pid/ { print $3 }' "$1/out/default/fuzzer_stats") && truncate --size 0 "$1/target.log" &&
        kill -SEGV "$(child_of "$(child_of "$engine")")" || return
    sleep 2
    out=$WORK/flaky holds '.findings != []' || compgen -G "$1/out/default/crashes/id:*" >/dev/null
} 2>/dev/null
start dict --engine afl --out "$WORK/flaky"
eventually has_saved_crash "$WORK/flaky/work/dict-afl-0"
kill -INT "$supervisor"
finish
expect "what fails only under AFL++ is filed by its report" 1 'new finding .* dict +SEGV.*\(flaky\)' '!in afl\+0x'
# The signal may come while only the harness runs, and then the title names no function.
check "whose frames are named" grep -Eq '^ +#[0-9]+ 0x[0-9a-f]+ in [A-Za-z_]' "$WORK"/flaky/findings/*/log

run script -qec "'$PY27FUZZ' run dict --engine libfuzzer --jobs 1 --time 1s --no-coverage --out '$out'" /dev/null
check "a terminal's table is drawn over" ended $'\e\\[6A\e\\[J' 'last gain findings' 'Awaiting triage: [0-9]' 'Stability: [0-9]' \
    'Inputs: [0-9]+ passed, [0-9]+ failed, [0-9]+ not checked[^.]*$'

mkdir "$WORK/seeds"
echo 'print 1' >"$WORK/seeds/one.py"
out=$WORK/seeded
fuzz compiler --seeds "$WORK/seeds" --engine libfuzzer --time 1s --no-coverage --out "$out"
check "--seeds puts its inputs in the corpus" test -e "$out/corpus/compiler/$(name_of "$WORK/seeds/one.py")"
check "and the shipped ones are not" test ! -e "$out/corpus/compiler/$(name_of corpus/compiler/scopes.py)"

cp -r "$WORK/seeds" "$WORK/long"
echo 'for i in xrange(300000): pass' >"$WORK/long/loop.py"
out=$WORK/stable
fuzz diff --seeds "$WORK/long" --engine afl --no-mutator --time 3s --no-coverage --out "$out"
check "an input over budget looks the same to AFL++, with or without time to judge it in full" \
    holds '.targets.diff.engines.afl.stability > 90'

for engine in libfuzzer afl; do
    out=$WORK/mutated-$engine
    start diff --seeds "$WORK/seeds" --engine $engine --out "$out"
    eventually holds '.targets.diff.programs > 60'
    kill -INT "$supervisor"
    finish
    check "under $engine, mutated programs compile" holds '.targets.diff.rates | .programs_that_compile > 0.8 and .distinct_outputs > 0'
    out=$WORK/plain-$engine
    start diff --seeds "$WORK/seeds" --no-mutator --engine $engine --out "$out"
    eventually holds '.targets.diff.programs > 200'
    kill -INT "$supervisor"
    finish
    check "and with --no-mutator, many do not" holds '.targets.diff.rates.programs_that_compile < 0.8'
done

cp corpus/compiler/*.py "$WORK/seeds"
{ cat corpus/compiler/scopes.py && echo; } >"$WORK/seeds/again.py"
for i in 2 3 4; do echo "print $i" >"$WORK/seeds/$i.py"; done
minimise() {
    run "$PY27FUZZ" minimise --target compiler --into "$WORK/small" "$@"
}
edges() {
    "$PY27FUZZ" confine --fuzzer --time 10m -- env PY27FUZZ_NO_REFERENCE=1 "$BUILD/targets/compiler-libfuzzer" -runs=0 \
        -detect_leaks=0 "$1" 2>&1 | sed -n 's/.*DONE *cov: \([0-9]*\).*/\1/p'
}
minimise "$WORK/seeds"
expect "minimise drops inputs that add nothing" 0 '^Added [4-7] of 9 inputs'
check "and keeps the edges" test "$(edges "$WORK/small")" -ge $(($(edges "$WORK/seeds") * 99 / 100))
minimise "$WORK/seeds/3.py"
expect "it adds nothing that the corpus covers" 0 '^Added 0 of 1'
head -c 5000 /dev/zero >"$WORK/large"
minimise "$WORK/large"
expect_refusal "it states the limit on an input's size" '1 to 4096 bytes'

refuses() {
    run "$PY27FUZZ" "${@:3}"
    expect_refusal "$1 is refused" "$2"
}
refuses "an unknown target" 'choose from explore, parser' run nothing
refuses "an unknown engine" 'choose libfuzzer' run --engine nothing
refuses "a subject for another target" 'fuzzes py27 alone' run refcount --subject "$REFERENCE"
refuses "another subject in a campaign's folder" 'campaign against py27' run --subject "$REFERENCE" --out "$out"
refuses "the status of no campaign" 'holds no campaign' status "$WORK/seeds"
mkdir -p "$WORK/mine/work"
refuses "a folder with the user's own files" 'its work would be overwritten' run dict --out "$WORK/mine"
mkdir -p "$WORK/notes"/{findings,report}
touch "$WORK/notes"/{findings,report}/mine
echo '{"format": "A4"}' >"$WORK/notes/summary.json"
refuses "one with a findings and a summary.json of their own" 'its report would be overwritten' run dict --out "$WORK/notes"
echo '{' >"$out/summary.json"
refuses "a damaged summary" 'summary.json is damaged' run dict --out "$out"

mkdir "$WORK/bin"
printf '#!/bin/sh\necho no room for a map\nexit 1\n' >"$WORK/bin/afl-fuzz"
chmod +x "$WORK/bin/afl-fuzz"
PATH=$WORK/bin:$PATH fuzz dict --engine afl --time 1s --no-coverage --out "$WORK/broken"
expect "an engine that cannot start is no clean campaign" 2 'afl on dict exited with status 1.*engine.log'
check "and its words are kept" grep -q 'no room for a map' "$WORK/broken/engine.log"

# As in AFL++ 4.00c.
install /dev/stdin "$WORK/bin/afl-fuzz" <<SCRIPT
#!/bin/sh
[ "\$1" != -h ] || exec echo "  -g minlength"
for word; do [ "\${word#-G}" = "\$word" ] || exit 1; done
exec "$(command -v afl-fuzz)" "\$@"
SCRIPT
PATH=$WORK/bin:$PATH run "$PY27FUZZ" doctor
expect "an AFL++ with no -G is run without it" 0 "^ok +afl-fuzz +$WORK/bin"

llvm=$("${CLANG:-clang}" -dumpversion | cut -d. -f1)
for tool in afl-fuzz llvm-{symbolizer,profdata,cov}-"$llvm" genhtml; do
    mkdir "$WORK/$tool"
    printf '#!/bin/sh\necho out of order >&2\n' | install /dev/stdin "$WORK/$tool/$tool"
    [ "$tool" != afl-fuzz ] || continue
    PATH=$WORK/$tool:$PATH fuzz dict --engine libfuzzer --out "$WORK/late"
    expect_refusal "a campaign tries $tool at its start" "$tool does not work here: install the package .*out of order"
done
check "before it writes anything" test ! -e "$WORK/late"
PATH=$WORK/afl-fuzz:$WORK/llvm-cov-$llvm:$PATH run "$PY27FUZZ" doctor
expect "doctor runs each tool" 2 '^FAIL +afl-fuzz .*out of order' '^ok +llvm-profdata' '^FAIL +llvm-cov .*out of order' \
    '^FAIL +genhtml +not tried'

run "$PY27FUZZ" doctor
expect "doctor passes a sound machine" 0 '^ok +genhtml' '^ok +symboliser' '^ok +confinement' '^ok +ASLR' '^ok +core_pattern' '!^FAIL'
ln -s "$(command -v sh)" "$WORK/bin"
run env PATH="$WORK/bin" ASAN_SYMBOLIZER_PATH= "$PY27FUZZ" doctor --reference /bin/true
expect "and names the fix for each fault" 2 '^FAIL +genhtml .*package lcov' '^FAIL +reference .*set --reference' \
    '^FAIL +symboliser .*package llvm'
