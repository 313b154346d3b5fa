#!/usr/bin/env bash
# Triage of a user's own interpreter or extension: its crashes, and the titles of its differences.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
cd "$WORK" || exit 2

on() {
    run "$PY27FUZZ" "$1" --out "$out" "${@:2}"
}

# id_of PATTERN: of the finding whose line the last run printed.
id_of() {
    awk -v pattern="$1" '$0 ~ pattern { print $1; exit }' <<<"$output"
}

# A log that gcc's ASan has symbolized: copies of functions, a library with no symbols, and CPython's dispatch.
cat >gcc.log <<'END'
==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010 at pc 0x7f01 bp 0x7ffc sp 0x7ffd
READ of size 8 at 0x602000000010 thread T0
    #0 0x7f01  (/usr/lib/x86_64-linux-gnu/libasan.so.8+0x4a731)
    #1 0x5502 in try_rich_compare Objects/object.c:20
    #2 0x5503 in PyObject_RichCompareBool Objects/object.c:30
    #3 0x5504 in ring_find.part.0 Modules/ring.c:40
    #4 0x5505 in PyEval_EvalFrameEx Python/ceval.c:50
    #5 0x5506 in builtin_map Python/bltinmodule.c:60
END
run "$PY27FUZZ" triage --out logs gcc.log
expect "a log of CPython is grouped by the caller of its dispatch" 1 'critical .*heap-use-after-free: in ring_find$'

# With -Qnew the reference divides as Python 3 does.
divides=$(wrapper -Qnew)
printf '%s\n' 'x = 5' 'try:' '    print range(9)[4 / 2]' 'except Exception as e:' '    print type(e).__name__' >index.py
echo 'print 7 / 2' >half.py
out=$WORK/differences
on triage --subject "$divides" index.py half.py
expect "a difference is titled by its symptom, which reduction keeps" 1 'findings: 2' \
    'wrong result: expected no exception, not TypeError, from .*/' 'wrong result: expected [0-9]+, not [0-9.]+, from .*/'
on verify
expect "it still fails on its subject" 1 'still failing' '!fixed'
on verify --subject "$REFERENCE"
expect "and is fixed on another build" 0 'fixed' '!still failing'

printf '#!/bin/sh\nPYTHONHASHSEED=5 exec "%s" "$@"\n' "$REFERENCE" >reordering
chmod +x reordering
echo "print set('abcdefgh')" >order.py
out=$WORK/order
on triage --no-reduce --subject ./reordering order.py
expect "another order is no finding" 0 'findings: 0'
on triage --no-reduce --strict --subject ./reordering order.py
expect "unless the subject is held to it" 1 'findings: 1'
on verify
expect "which the finding remembers" 1 'still failing'

mkdir faulty
build_module() {
    "${CLANG:-clang}" -shared -fPIC -g -O1 "$@" -o faulty/crashing.so "$ROOT/fuzz/tests/crashing_module.c"
}
build_module || exit 2
if ! ldd "$REFERENCE" | grep -q libpython2.7; then
    skip "a subject's stacks" "the reference has no shared library to put under ASan"
    exit
fi

printf '%s\n' 'import crashing' 'unused = [1, 2]' 'for i in range(2):' '    print crashing.first(unused)' >first.py
printf '%s\n' 'from crashing import *' 'first(())' >first_again.py
printf '%s\n' 'import crashing' 'crashing.second([])' >second.py
out=$WORK/crashes
on triage --jobs 1 --strict --path faulty first.py first_again.py second.py
expect "crashes of the reference as its own subject are findings, one for each function" 1 'findings: 2' \
    'high .*SEGV: in first_size$' 'high .*SEGV: in _second_size$'
first=$(id_of first_size)
check "the frames of the extension have their lines" holds \
    '.stacks[0].frames | map(select(.noise | not))[0] | (.file | endswith("crashing_module.c")) and .line > 0' \
    "findings/$first/finding.json"
check "the finding keeps its options" holds ".module_path == [\"$WORK/faulty\"] and .strict and .count == 2" \
    "findings/$first/finding.json"
check "it is reduced" test "$(wc -l <"$out/findings/$first/reduced")" = 2
cp "$out/findings/$first/reduced" program.py
run "$PY27FUZZ" confine --fuzzer -- sh -c "$(jq -r .standalone "$out/findings/$first/finding.json")"
check "the reduced program crashes the subject by itself" grep -q 'AddressSanitizer: SEGV' <<<"$output"
on repro "$first"
expect "repro needs no options" 1 'reproduced: .*in first_size'
if command -v gdb >/dev/null; then
    on repro --gdb "$first" <<<backtrace
    expect "gdb stops inside the subject" 0 'SIGSEGV' '#1 .* in first_size '
else
    skip "gdb stops inside the subject" "there is no gdb"
fi
build_module -DFIXED
on verify
expect "a rebuilt extension has fixed both" 0 '2 passed'

# In this folder, a module that the prelude of `reentry` imports crashes as it loads.
mkdir shadow
build_module
cp faulty/crashing.so shadow
printf '%s\n' 'import crashing' 'crashing.second([])' >shadow/datetime.py
printf 'operations' >bytes
out=$WORK/operations
on triage --target reentry --path shadow bytes
expect "an input of operations is reduced as the program that it stands for" 1 'reentry .*in _second_size$' '^    import .*datetime'
second=$(id_of _second_size)
check "without the prelude" test "$(grep -c . "$out/findings/$second/reduced")" = 1
check "and the input is kept as it was" cmp -s bytes "$out/findings/$second/input"
on verify
expect "verify replays that program" 1 'still failing'

on triage --target refcount bytes --subject "$REFERENCE"
expect_refusal "a target that needs py27 is refused" 'fuzzes py27 alone'
