#!/usr/bin/env bash
# The borrow check shows a dropped hold in a program that frees nothing, and triage names the borrower.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
allow_no_reference

mkdir "$WORK/ordinary" "$WORK/hostile"
cat >"$WORK/ordinary/count.py" <<'END'
from _collections import deque
print deque([[1], [2]]).count([2])
END
cat >"$WORK/ordinary/pairs.py" <<'END'
print dict([['a', [1]]])
END
cat >"$WORK/hostile/count.py" <<'END'
from _collections import deque
class Item(object):
    def __eq__(self, other):
        items.clear()
        return NotImplemented
items = deque([Item()])
items.count(3)
END
# The tuple holds the value for as long as it lives, and store_pair holds the tuple.
echo "print dict([('a', [1])])" >"$WORK/tuple.py"

replay "$BUILD" module "$WORK/ordinary"
expect "the sound runtime passes" 0 '^2 inputs passed'

plant 'borrow/item_equals borrow/store_pair' targets-replay
replay "$PLANTED" module "$WORK/ordinary/count.py"
expect "an item that a deque lends is reported" 134 "unheld reference: a 'list' is borrowed from a 'collections.deque'"
replay "$PLANTED" module "$WORK/ordinary/pairs.py"
expect "and so is a value that a list lends" 134 "unheld reference: a 'list' is borrowed from a 'list'"
replay "$PLANTED" module "$WORK/tuple.py"
expect "an item of a held tuple is held" 0 '^1 inputs passed'

PY27_NO_BORROW_CHECK=1 replay "$PLANTED" module "$WORK/ordinary"
expect "without the check, the ordinary programs show nothing" 0 '^2 inputs passed'
PY27_NO_BORROW_CHECK=1 replay "$PLANTED" module "$WORK/hostile"
expect "and a hostile one shows that the fault is real" 1 'heap-use-after-free'

"$PLANTED/py27fuzz" triage --jobs 1 --no-reduce --out "$WORK/found" --target module "$WORK/ordinary" "$WORK/hostile" >/dev/null 2>&1
run jq -rs 'map("\(.kind) \(.title), \(.severity), \(.count)") | sort | .[]' "$WORK"/found/findings/*/finding.json
check "each fault is one finding, titled by the borrower" test "$output" = 'unheld reference in item_equals, critical, 2
unheld reference in store_pair, critical, 1'
