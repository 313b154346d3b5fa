#!/usr/bin/env bash
# py27fuzz check on two builds of the user's own interpreter. Each is the reference with other options.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
plain=$(wrapper) divides=$(wrapper -Qnew) also_optimizes=$(wrapper -Qnew -O)
cd "$WORK" || exit 2
export GIT_CEILING_DIRECTORIES=$WORK

# replay_gate NEW OLD PROGRAM...: replays only those programs, in a new folder.
replay_gate() {
    local new=$1 old=$2 program
    rm -rf seeds "$out"
    mkdir seeds
    for program in "${@:3}"; do
        echo "$program" >"$(mktemp seeds/XXXXXX.py)"
    done
    again "$new" "$old" --skip fuzzing
}

# again NEW OLD ARGUMENT...
again() {
    run "$PY27FUZZ" check --jobs 1 --out "$out" --seeds seeds --subject "$1" --base-subject "$2" "${@:3}"
}

run "$PY27FUZZ" check --subject "$plain"
expect_refusal "one build alone is refused" 'go together'
run "$PY27FUZZ" check --subject "$plain" --base-subject "$plain" --base HEAD
expect_refusal "so is a commit" 'leave them out'
run "$PY27FUZZ" check --subject "$plain" --base-subject /bin/false
expect_refusal "and an old build that does not start" 'set --base-subject'

replay_gate "$divides" "$plain" 'print 1' 'print 1 / 2'
expect "a new difference fails" 1 '^replay +failed' 'wrong result' '!old:' '^The check failed'
check "check.json names both builds" \
    holds ".verdict == \"failed\" and .subject.path == \"$divides\" and .base_subject.path == \"$plain\"" check.json
check "so does the summary" summary_has "and the base is \` $plain \`"
check "it is an error in SARIF" holds '[.runs[0].results[].level] == ["error"]' findings.sarif
check "and a failure in JUnit" junit_has '//failure'
again "$divides" "$plain" --skip replay,fuzzing
expect "the finding fails the next check in the folder" 1
again "$divides" "$divides" --skip fuzzing
expect "with the same build twice it is old" 0 'wrong result.*\(old: ' '^The check passed'
check "and a note in SARIF" holds '[.runs[0].results[].level] == ["note"]' findings.sarif
again "$plain" "$divides" --time 2s
expect "a build that fixes it passes, and is fuzzed" 0 '^replay +passed' '^fuzzing +passed' 'another subject'
again "$plain" "$plain" --skip replay,fuzzing
expect "a check that runs nothing has no verdict" 2 'no verdict'

replay_gate "$also_optimizes" "$divides" 'print 1 / 2' 'print __debug__'
expect "an old difference does not hide a new one" 1
check "and the new one is shown" summary_has 'print __debug__'

crash='import ctypes; ctypes.string_at(0)'
replay_gate "$divides" "$plain" 'print 1' "if 1 / 2: $crash"
expect "a new crash fails" 1 '^replay +failed' '!old:'
again "$divides" "$also_optimizes" --skip fuzzing
expect "one that both builds have is old" 0 '\(old: '

replay_gate "$plain" "$plain" 'while 1: pass'
expect "a corpus that cannot be judged gives no verdict" 2 'no input of the corpus could be judged'
