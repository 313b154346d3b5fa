#!/usr/bin/env bash
# The known differences: each still differs, and py27 flags it, so that no campaign reports it.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
programs=(corpus/known/*.py)
count=${#programs[@]}

# Repeats are kept, so a name that two places share is one line too many.
run diff <(grep -rhoP 'Py_KNOWN_(DIFFERENCE|VALUE|GARBAGE)\(\K\w+' runtime --exclude=nondeterminism.h | sort) \
    <(basename -s .py "${programs[@]}" | sort)
expect "each place in the runtime has one program, and each program one place" 0
run diff <(grep -oP '^\| \x60\K\w+(?=\x60 \|)' docs/known-differences.md | sort) \
    <(basename -s .py "${programs[@]}" | sort)
expect "the manual lists each program once" 0

need_reference
run "$PY27FUZZ" diff --jobs 1 corpus/known
expect "each has its reason, and still differs" 0 "^$count programs: 0 match, 0 different, $count known$"

mkdir "$WORK/plain"
for program in "${programs[@]}"; do
    tail -n +2 "$program" >"$WORK/plain/${program##*/}"
done
# Other ways to reach them.
while read -r source; do
    count=$((count + 1))
    printf '%b\n' "$source" >"$WORK/plain/$count.py"
done <<'PYTHON'
print (1).__doc__
print int.__add__.__doc__
print vars(int)['__doc__']
import math\nprint math.__doc__
import errno\nprint vars(errno).keys()
names = {}\nexec '' in names\nprint names['__builtins__'].keys()
import sys\ndef show(frame, *_): print frame.f_code.co_name\nsys.settrace(show)\n'a'.decode('utf-7')
import sys\ntry: '\\xff'.decode('utf-8')\nexcept ValueError: print sys.exc_info()[2].tb_next is None
import _weakref\nprint _weakref.getweakrefcount(type('A', (object,), {}))
class Growing(object):\n def __index__(self): return data.extend('bc') or 100\ndata = bytearray('a')\ndata.append(Growing())\nprint data
import _ast\ncompile(_ast.Module([None]), 'tree', 'exec')
litter = [2 ** 150 - i for i in range(1, 1000)]\ndel litter[::2]\none = bytearray('x')\ntry: one * 2 ** 62\nexcept MemoryError: pass
PYTHON
# Against another release, a difference that shows only in a message would be put down to wording.
run "$PY27FUZZ" diff --strict --jobs 1 "$WORK/plain"
expect "without its heading, none is a match or an alarm" 2 "^0 passed, 0 failed, $count not checked$" \
    "^$count programs: 0 match, [0-9]+ inconclusive, 0 different(, [0-9]+ reference crash)?$"
for program in "${programs[@]}"; do
    name=$(basename "$program" .py)
    grep -Eq "/$name.py: .*known difference $name(,|$)" <<<"$output" || echo "$name"
done >"$WORK/unnamed"
run cat "$WORK/unnamed"
expect "and each is named in its verdict" 0 '!.'

# Their neighbours are compared in full.
mkdir "$WORK/near"
count=0
while read -r source; do
    count=$((count + 1))
    printf '%b\nprint 7 / 2\n' "$source" >"$WORK/near/$count.py"
done <<'PYTHON'
print float.fromhex('0x.8p-1075')
import _codecs\nprint _codecs.lookup_error('ignore')(UnicodeEncodeError('ascii', u'', 0, 1, ''))
import _codecs\nprint _codecs.lookup_error('replace')(UnicodeDecodeError('ascii', '', 0, 1, ''))
class Growing(object):\n def __int__(self): return data.extend('bc') or 5\ndata = bytearray('a')\nprint data.center(Growing())
PYTHON
run "$PY27FUZZ" diff --jobs 1 --subject "$(wrapper -Qnew)" "$WORK/near"
expect "a known difference covers no more than it must" 1 "^0 passed, $count failed, 0 not checked$"
