#!/usr/bin/env bash
# The systematic search finds a fault of each kind from no seeds, and writes a program that shows it alone.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
plant "struct_format_not_held tuple_hash_unbounded explore/repeat_overflows explore/half_made_layer
    explore/rotate_keeps_iterators explore/count_wraps explore/list_size_unchecked
    borrow/item_equals borrow/store_pair" targets-replay targets-libfuzzer
PY27FUZZ=$PLANTED/py27fuzz

# has_finding PATTERN: whether a finding's kind, title and reduced program match it, once reduction is over.
has_finding() {
    jq -es --arg pattern "$1" 'any(.is_reduced and ("\(.kind) \(.title) \(.readable)" | test($pattern; "m")))' \
        "$out"/findings/*/finding.json >/dev/null 2>&1
}

# The words only choose which operations come first, as in a check.
PY27FUZZ_FOCUS='struct nesting mul rotate bufferedreader count' start explore --no-seeds --out "$out"
check "an object that dies during a callback" patiently has_finding 'use-after.*Struct'
check "recursion without a bound" patiently has_finding 'stack-overflow.*tuple_hash'
check "a size that overflows" patiently has_finding 'list_repeat'
check "one that only gives a wrong result" patiently has_finding 'wrong.*itertools.count'
check "a reference that is not held" patiently has_finding 'item_equals'
check "a half-made object" patiently has_finding 'layer_below'
check "an iterator that goes stale" patiently has_finding 'wrong.*rotate'
kill -INT "$supervisor"
finish
expect "the campaign fails, having passed other scenarios" 1 'Inputs: [1-9][0-9]+ passed'
check "no reduced program needs the harness" test -z "$(grep -l 'hook(\|# one of\|# in turn' "$out"/findings/*/reduced)"

# A scenario goes on past a trial that fails, and the rest of its trials find the second fault.
printf '%s\n' 'import _io' '# one of:' 'n = 2**62 + 1' '# one of:' '[1, 2, 3, 4] * n' \
    '_io.BufferedReader.__new__(_io.BufferedReader).fileno()' >"$WORK/seed"
out=$WORK/two
start explore --seeds "$WORK/seed" --out "$out"
check "one scenario shows two faults" patiently holds '[.findings[].title] | any(test("list_repeat")) and any(test("layer_below"))'
kill -INT "$supervisor"
finish

printf '%s\n' 'import _collections' '# part' '_collections.deque([[1]]).count([2])' '# part' "dict([['a', [1]]])" >"$WORK/seed"
out=$WORK/parts
start explore --seeds "$WORK/seed" --out "$out"
check "and so does one program, in its parts" patiently holds \
    '[.findings[].title] | any(test("item_equals")) and any(test("store_pair"))'
kill -INT "$supervisor"
finish

replay "$BUILD" explore corpus/explore
expect "the scenarios that ship pass without the faults" 0 '^3 inputs passed.* 0 were not checked'
sed 's/$/\r/' corpus/explore/callback.py >"$WORK/crlf.py"
replay "$PLANTED" explore "$WORK/crlf.py"
check "a scenario with CRLF finds its fault too" grep -q 'use-after' <<<"$output"
sed 's/^a = /a = = /' corpus/explore/callback.py >"$WORK/broken.py"
replay "$BUILD" explore "$WORK/broken.py"
expect "one that does not compile is not checked" 0 '^Not checked: .*cannot compile' '^0 inputs passed'
sed 's/return hook(/return  hook(/' corpus/explore/callback.py >"$WORK/broken.py"
replay "$BUILD" explore "$WORK/broken.py"
expect "nor is one whose callbacks are not in the form that it reads" 0 '^Not checked: .*hook' '^0 inputs passed'
echo 'a = = 1' >"$WORK/broken.py"
replay "$BUILD" explore "$WORK/broken.py"
expect "nor a plain program that does not compile" 0 '^Not checked: .*cannot compile' '^0 inputs passed'
printf '%s\n' '# compare' '# in turn:' 'print 1' >"$WORK/broken.py"
replay "$BUILD" explore "$WORK/broken.py"
expect "nor a scenario that asks for a comparison which its form does not allow" 0 '^Not checked: .*two lists' '^0 inputs passed'

printf '%s\n' 'import array' 'class Any(object):' '    def __int__(self): return hook(1)' 'a = [Any()]' \
    "array.array('i').fromlist(a)" >"$WORK/guard.py"
replay "$BUILD" explore "$WORK/guard.py"
expect "a guard that both sides have is no finding" 0 '^1 inputs passed'
replay "$PLANTED" explore "$WORK/guard.py"
if is_specified_release; then
    check "one that only the reference has is" grep -q '^ *- .*list changed size during iteration' <<<"$output"
else
    skip "one that only the reference has is" "2.7.15 lacks that guard"
fi
printf '%s\n' '# one of:' 'pass' '# one of:' "buffer('') * 2" "int('1')" >"$WORK/crashes.py"
replay "$BUILD" explore "$WORK/crashes.py"
expect "trials that crash the reference are said" 0 '^Partly checked: .*crash the reference' '^1 inputs passed'
printf '%s\n' '# one of:' 'pass' '# one of:' "while 'py27' not in __import__('sys').version: pass" >"$WORK/slow.py"
replay "$BUILD" explore "$WORK/slow.py"
expect "a scenario that the reference does not finish is not checked" 0 '^Not checked: .*did not get through' '^0 inputs passed'
