#!/usr/bin/env bash
# py27fuzz score: what it draws, what it catches and by which detector, and what it leaves alone.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
export TMPDIR="$WORK/a folder"
mkdir "$TMPDIR"

score() {
    run "$PY27FUZZ" score --jobs 1 "$@"
}

sources() {
    find runtime -type f -exec cksum {} + | sort
}
before=$(sources)

score --list --seed 7 --count 3000
expect "every kind is drawn, from code that a target can reach" 0 ': drop-increment$' ': drop-release$' \
    ': shift-bound$' ': flip-comparison$' ': drop-error-check$' ': change-constant$' '^runtime/.*\.h:' \
    '!^runtime/(cli|tests|modules/posix)/' '!^    - *(/\*|#)'
first=$output
score --list --seed 7 --count 3000
check "a seed draws the same mutants again" test "$output" = "$first"
score --list --seed 8 --count 3000
check "another seed draws others" test "$output" != "$first"

# Each of the next runs draws all such faults of one small file.
all_of() {
    score --list --json --count 1 --kind "$1" "$2"
    score --count "$(sed -n 's/.*"sites": \([0-9]*\).*/\1/p' <<<"$output")" --time 0 --kind "$@"
}

all_of drop-release runtime/modules/sre/program.c --target regex
expect "a block that is never freed is caught" 0 'drop-release: caught by refcount in regex \(corpus, ' '^Caught 2 of 2 ' '^Without it, 2\.$'
all_of drop-increment runtime/modules/sre/scanner.c --target regex --json
expect "a dropped increment is caught" 0 '"mutants": 2,' '"caught": 2,' '"detector": "(asan|refcount)"'
expect "progress is shown beside the JSON" 0 'mutant 1 of 2: 1 caught so far$'

score --count 1 --time 0 --kind flip-comparison --target regex runtime/modules/sre/characters.c
expect "a wrong answer is the oracle's catch" 0 'caught by oracle in regex' '^by oracle +1$' '^Without it, 0\.$'
score --count 1 --time 1s --kind flip-comparison --target regex runtime/modules/sre/characters.c --no-oracle
expect "without the oracle it survives, and its diff is shown" 0 ': survived, on a covered line$' \
    '^    \+\+\+ b/runtime/modules/sre/characters.c' '^Caught 0 of 1 mutants, without the oracle'

what="a line that only a program with files runs is hunted too"
if is_specified_release; then
    score --count 1 --time 0 --kind flip-comparison --target diff runtime/modules/zipimport/archive.c --json
    expect "$what" 0 '"covered": false' '"caught": true' '"caught_without_oracle": 0'
else
    skip "$what" "that program calls marshal.dumps, after which another release is not compared"
fi

score --list --together --seed 7 --count 200
expect "each kind of guard is drawn, but none from a header" 0 ': drop-hold$' ': drop-recursion-check$' \
    ': drop-overflow-check$' ': drop-recheck$' ': drop-init-check$' '!: drop-release$' '!^runtime/.*\.h:'
check "and not unless it is asked for" test "$(grep -Ec ': drop-(hold|recheck|(recursion|overflow|init)-check)$' <<<"$first")" = 0

# holds FILTER: whether that is true of the last run's JSON.
holds() {
    sed -n '/^{/,$p' <<<"$output" | jq -e "$1" >/dev/null
}

# One hold of each function: that of item_equals is needed by ordinary programs, and others are not.
score --together --json --kind drop-hold --count 2 --time 0 --target reentry runtime/modules/collections/deque.c
check "a fault that is planted with others is blamed alone" holds '.mutants == 2 and .caught_by_corpus == 1 and
    (.results[] | select(.diff | contains("*item = (")) | .verdict == "real" and .corpus.detector == "borrow")'
check "and one that nothing shows is unproved" holds '.unproved == 1 and .caught == 1 and .caught_by_fuzzing == 0 and
    (.results[] | select(.caught | not) | .verdict == "unproved" and (.reason | length > 0))'

score --together --json --kind drop-hold --count 2 --time 0 --target heap runtime/core/gc.c
check "one that fails every program is taken out" holds '.trivial == 1 and .caught == 0 and
    (.results[] | select(.verdict == "trivial") | .diff | contains("unreachable->gc_next"))'

check "the sources are as they were" test "$(sources)" = "$before"
check "no temporary file is left" eventually rmdir "$TMPDIR"

score --kind nonsense
expect_refusal "an unknown kind is refused" 'choose from drop-increment'
score runtime/cli
expect_refusal "code that no target reaches is refused" 'only 0 places'
score --together --kind shift-bound
expect_refusal "a slip is not planted with others" 'leave out --together'
