#!/usr/bin/env bash
# The known differences: each still differs, and py27 marks it, so that no campaign reports it.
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
PYTHON
run "$PY27FUZZ" diff --jobs 1 "$WORK/plain"
expect "without its heading, none is a match or an alarm" 0 "^$count programs: 0 match, $count inconclusive, 0 different$"

