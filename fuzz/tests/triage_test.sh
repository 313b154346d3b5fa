#!/usr/bin/env bash
# Triage groups inputs by their planted fault, reduces them, and takes them from anywhere.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

plant 'triage/partition_past_end triage/split_past_end triage/get_borrows triage/setdefault_leaks triage/unpack_leaks
    triage/half_reversal triage/center_rounding triage/shift_truncates triage/rstrip_loops odd/lists triage/pop_after_release
    borrow/item_equals borrow/pack borrow/store_pair odd/hex_crashes odd/null_attributes' targets-replay
cd "$WORK" || exit 2

triage() {
    run "$PLANTED/py27fuzz" triage --jobs 1 "$@"
}

# holds FILTER: whether that is true of the last run's JSON.
holds() {
    sed -n '/^[[{]/,$p' <<<"$output" | jq -e "$1" >/dev/null
}

# Programs for each cause, with \n for a newline. Each shows its fault in another way.
mkdir inputs
number=0
while IFS='|' read -r cause program; do
    number=$((number + 1))
    printf '%b\n' "$program" >"inputs/$number.py"
    printf '%s\t%s\n' "inputs/$number.py" "$cause" >>expected
done <<'PROGRAMS'
in partition|s = 'a' * 300\nfor sep in 'b', 'c':\n    print len((s + sep).partition(sep))
in partition|print (u'x' * 200 + u'y').rpartition(u'y')
in add_piece|def cut(text):\n    return text.split(',')\nprint cut('a' * 300 + ',' * 9)
in dict_pop|d = {1: 1000 + len('ab'), 2: [3]}\nprint d.pop(1)
by dict.get()|d = {1: [1, 2]}\nx = d.get(1)\nprint x
by dict.get()|print {'a': None}.get('a')
by dict.get()|{0: 'x'}.get(0)
by dict.get()|def f(d):\n    d.get(0)\n    return d[0] + 1.5\nprint f({0: float(3)})
by dict.setdefault()|print {}.setdefault(1)
by dict.setdefault()|class A:\n    pass\nd = {}\nd.setdefault('k', A())
by UNPACK_SEQUENCE|a, b = 'xy'\nprint a
by UNPACK_SEQUENCE|for a, b in [iter((1, 2))]:\n    pass
missing ROT_TWO|def f(a):\n    a, b, c = a, 2, [a]\n    return a\nprint f(5)
missing ROT_TWO|x = 1\nif not x:\n    p, q, r = x, x, x
from text.center()|class Box(object):\n    def draw(self, width):\n        return '[' + 'ab'.center(width) + ']'\ntry:\n    for width in (4, 5):\n        print Box().draw(width)\nexcept ValueError:\n    pass
from text.center()|assert u'ab'.center(5, u'-').index(u'a') == 2
from text.center()|import gc\nclass Old(int):\n    pass\ngc.collect()\nprint 'ab'.center(5)
from text.center()|name = repr(object())\nprint 'ab'.center(5)
from BINARY_RSHIFT on long|print -5L >> 1
from BINARY_RSHIFT on long|x = -(10 ** 30) - 1\nx >>= 3\nprint 'even' if x % 2 == 0 else 'odd'
in strip_operand|words = ['a', 'b ']\nprint [word.strip() for word in words]
in strip_operand|u'c\\t'.rstrip()
through count_again, list_count|print [1].count(Ellipsis)
of what is allocated in list_insert|[].insert(77, 0)
null|print 'sound'
PROGRAMS

triage --json --out found inputs
check "findings end it with status 1" ran 1
sed -n '/^{/,$p' <<<"$output" >found.json
run diff <(sort expected) <(jq -r '(.findings | map({(.id): .title}) | add) as $titles |
    .inputs[] | "\(.path)\t\($titles[.finding // ""])"' found.json | sort)
expect "each input goes to the finding of its fault" 0
output=$(<found.json)
check "twelve faults make twelve findings" holds '.findings | length == 12'
check "the most severe come first" holds '.findings | map(.rank) | . == sort and first == 0'
check "each is repeated, and none is flaky" holds '.findings | all(.reproduced == .runs and (.flaky | not) and .sanitizers.address)'
check "a finding names the sanitizers that reported it, and the access" holds '.findings | map({(.title): [.reported_by, .access]}) | add |
    .["in dict_pop"] == [["ASan"], "READ"] and .["from text.center()"] == [[], null]'
check "each is reduced to three lines at most" holds '.findings | all(.readable | split("\n") | length <= 4)'
check "a class, a loop and a call are reduced away" \
    holds '.findings[] | select(.title == "from text.center()").readable | test("^print [^\n]*center[^\n]*\n$")'
check "a wrong answer has both outputs" \
    holds '.findings[] | select(.title | test("RSHIFT")).outputs | .reference != .subject and .reference != ""'
check "a use after free has its three stacks, and its operation" holds '.findings[] | select(.title == "in dict_pop") |
    .operation == "dict.pop()" and (.stacks | map(.label) | sort == ["allocated", "fault", "freed"]) and
    (.stacks[] | select(.label == "fault").frames | map(select(.noise | not))[0] | .file == "runtime/objects/dict/type.c" and .line > 0)'

id_of() {
    jq -r --arg title "$1" '.findings[] | select(.title == $title).id' found.json
}

run "$PY27FUZZ" show --out found "$(id_of 'by UNPACK_SEQUENCE')"
expect "a leak is shown with the history of the references" 0 'up to [0-9]+ by [A-Za-z]'

triage --json --out again --no-reduce found/findings/"$(id_of 'by dict.get()')"/reduced --target diff
check "a reduced input keeps its ID" holds ".findings[0].id == \"$(id_of 'by dict.get()')\""

# The search for the operation shows each float by its hex().
printf '%s\n' "print abs(77.25)" "print 'ab'.center(5)" >masked.py
triage --json --no-reduce --out masked masked.py
check "a crash in the search for the operation hides no wrong result" holds '.findings | map(.kind) == ["wrong result"]'
check "and its cause is in the log" grep -rq 'ran into another fault: SEGV in PyFloat_Hex' masked/findings
triage --json --out unmasked masked.py
check "the operation is blamed once the reduced input avoids that crash" holds '.findings | map(.title) == ["from text.center()"]'

echo 'from math import sin; sin.__module__ = 77; sin.__module__' >module.py
echo 'from math import sin; sin.__module__ = 77; sin.__self__' >self.py
triage --json --no-reduce --out attributes module.py self.py
check "the attributes of a native function are not taken for dispatch" \
    holds '.findings | map(.title) | sort == ["in function_get_module", "in function_get_self"]'

mkdir borrowed
while IFS='|' read -r name program; do
    printf '%b\n' "$program" >"borrowed/$name.py"
done <<'PROGRAMS'
count|from _collections import deque\nclass A(object):\n def __eq__(self, other):\n  d.clear()\n  return NotImplemented\nd = deque([A()])\nd.count(3)
remove|from _collections import deque\nclass A:\n def __eq__(self, other):\n  map(d.__init__, [[]])\n  return NotImplemented\nd = deque([A()])\nd.remove(3.5)
pack|import _struct\nclass N(object):\n def __index__(self):\n  s.__init__('b')\n  return 1\ns = _struct.Struct('ih' + chr(105))\ns.pack(N(), 2, 3)
pooled|class K(object):\n def __hash__(self):\n  del pair[:]\n  return 1\npair = [K(), [1, 2]]\ndict([pair])
unpooled|class K:\n def __hash__(self):\n  return len(pair.pop())\npair = [K(), 'x' * 100]\n{}.update([pair])
PROGRAMS
triage --json --no-reduce --out borrowers borrowed
check "a use after free is grouped by its borrower, whatever frees or touches the object" \
    holds '.findings | map([.title, .count]) | sort == [["in item_equals", 2], ["in pack", 1], ["in store_pair", 2]]'

# The first release filed this fault under the helper that touched the object last.
cp -r "$ROOT/fuzz/tests/folders/grouped_by_helper" earlier
triage --json --out earlier borrowed/pooled.py borrowed/unpooled.py
check "a finding keeps its ID and its decision when its key has changed" \
    holds '.findings | map([.id, .status, .note, .count]) == [["d3ff7a462eda", "dismissed", "known", 3]]'
run "$PLANTED/py27fuzz" repro --out earlier d3ff7a462eda
expect "and repro knows it by its new key" 1 '^reproduced: use after free: in store_pair'

echo '[].reverse()' >flaky.py
triage --json --out flaky flaky.py
check "what fails every other time is flaky" holds '.findings[0] | .flaky and .reproduced < .runs'

cat >crasher.py <<'PROGRAM'
exec type((lambda: 0).func_code)(0, 0, 1, 0, '\x91\xff\x7fd\xff\xffS', (), (), (), '', '', 1, '')
PROGRAM
triage --out reference crasher.py
expect "a crash of the reference fails nothing" 0 'reference crash'
run "$PY27FUZZ" list --out reference
expect "and is listed apart" 0 '^Against the reference' '^open findings: 0'

mkdir -p afl/default/{crashes,hangs,queue}
touch afl/default/fuzzer_stats afl/default/crashes/README.txt afl/default/queue/id:000000
cp inputs/4.py afl/default/crashes/id:000000,sig:06
cp inputs/4.py afl/default/crashes/renamed
triage --target diff --no-reduce --out afl-out afl
expect "of an AFL++ folder, only the failures count" 1 '^inputs: 2, passed: 0, findings: 1' "$(id_of 'in dict_pop')"

replay "$PLANTED" diff inputs/4.py
sed -e 's,runtime/,/elsewhere/src/&,' -e 's/\.c:[0-9]*/.c:1/' <<<"$output" >report.txt
triage --out logs report.txt
expect "a log alone gets the same ID, whatever its paths and lines" 1 "^$(id_of 'in dict_pop')"
run "$PY27FUZZ" repro --out logs "$(id_of 'in dict_pop')"
expect_refusal "but cannot be run" 'known only by its log'
run "$PY27FUZZ" verify --out logs "$(id_of 'in dict_pop')"
expect_refusal "nor verified" 'known only by its log'
triage --json --out logs inputs/4.py
check "until its input comes" holds '.findings[0] | .count == 2 and (.log_only | not) and .is_reduced'

triage --json --target dict --out operations "$ROOT/corpus/dict"
check "operations are reduced one by one, and shown as text" holds '.findings[] | select(.title == "in dict_pop") |
    .reduced_size % 6 == 0 and .reduced_size <= 30 and (.readable | test("pop"))'

mkdir many
for i in {1..200}; do
    echo "print {1: 1000 + len('$i')}.pop(1)" >"many/$i.py"
done
triage --json --no-reduce --jobs 2 --out many-out many
check "many inputs of one fault make one finding" holds '.findings | length == 1 and .[0].count == 200'
check "which keeps few of them" test "$(find many-out/findings -type f | wc -l)" -le 20

truncate -s 1048577 large.py
triage --out large large.py
expect_refusal "an oversized input is refused" 'large.py.*limit of 1 MB'
truncate -s 1048576 large.py
triage --out large large.py
expect "one at the limit is not" 0 'passed: 1'
triage --out none afl/default/crashes/renamed
expect_refusal "an input needs a target" 'with --target'
