#!/usr/bin/env bash
# Programs that could spoil their own verdict, or the next program's.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
mkdir "$WORK/programs"

# spoiler NAME SOURCE: the program, and after it one that must match.
spoiler() {
    printf '%b\n' "$2" >"$WORK/programs/$1.py"
    cat >"$WORK/programs/${1}_then_plain.py" <<'PYTHON'
import math, sys
def depth(n):
    return n and depth(n - 1) + 1
print len('abc'), math.pi, depth(200), sys.argv, u'\xe9'.encode('utf-8'), 'leftover' in globals()
1 / 0
PYTHON
}

spoiler address 'print object(), id([])'
spoiler address_order 'class A(object): pass\nprint [a.n for a in set([type("B", (A,), {"n": n})() for n in range(50)])]'
spoiler loop 'while 1: pass'
spoiler flood 'while 1: print "x" * 10000'
spoiler memory 'x = []\nwhile 1: x.append("a" * 10 ** 7 + str(len(x)))'
spoiler huge "print len('a' * 10 ** 12)"
spoiler recursion 'def f(): f()\nf()'
spoiler builtins 'import __builtin__\n__builtin__.len = lambda x: 99\ndel __builtin__.globals\nleftover = 1'
spoiler module 'import math\nmath.pi = 3'
spoiler module_by_another_name '__import__("ma" + "th").pi = 3'
spoiler library 'import encodings.utf_8, types\nencodings.utf_8.encode = types.IntType = None'
spoiler sys 'import sys\nsys.argv.append(1)\nsys.setrecursionlimit(50)\nsys.stdout = None\nsys.excepthook = None'
spoiler modules 'import sys\nsys.modules["math"] = sys'
spoiler closed 'import sys\nsys.stdout.close()'
spoiler trace 'import sys\ndef t(*a): return t\nsys.settrace(t)\nsys.setprofile(t)'
spoiler softspace 'print 1,'
spoiler exit 'import os\nos._exit(3)'
spoiler kill 'import os\nos.kill(os.getpid(), 9)'
spoiler abort 'import os\nos.abort()'
spoiler descriptors 'import os\nos.write(4, "1 0 0 0 0 0 0 0 0 0\\n")'
spoiler random 'import os\nprint ord(os.urandom(1)) % 2, os.getpid()'
spoiler files 'import os\nopen("a", "w").write("x")\nprint sorted(os.listdir(".")), os.getcwd()'

for subject in "$BUILD/py27" "$REFERENCE"; do
    name=${subject##*/}
    run "$PY27FUZZ" diff --jobs 1 --time 3s --strict --subject "$subject" "$WORK/programs"
    expect "$name: no spoiler gives a false alarm" 0 ' 0 different'
    expect "$name: none spoils the next program" 0 '!then_plain'
    # memory.py is not among them: given time, it ends with MemoryError on both sides.
    for unjudged in address loop flood random; do
        expect "$name: $unjudged is inconclusive" 0 "/$unjudged.py: inconclusive"
    done
    expect "$name: the others match" 0 '!/(builtins|module|module_by_another_name|library|modules|sys|closed|trace|softspace|exit|kill|files).py'
done

# Fresh processes would give the same verdicts, so only counting them shows that the workers do their job.
mkdir "$WORK/plain"
cat >"$WORK/counting" <<SHELL
#!/bin/sh
case "\$*" in *program.py) echo fresh process ;; esac
exec "$REFERENCE" "\$@"
SHELL
chmod +x "$WORK/counting"
cat >"$WORK/plain/exit_order.py" <<'PYTHON'
import sys
class Loud(object):
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print 'bye', self.name
one, _two, three, __four = map(Loud, '1234')
def last():
    print 'exitfunc',
sys.exitfunc = last
def fail(held):
    raise KeyError(held.name)
fail(Loud('in the traceback'))
PYTHON
echo 'raise SystemExit("words")' >"$WORK/plain/exit.py"
echo 'import bisect, types; print bisect.bisect([1, 3], 2), types.IntType, "a".encode("hex")' >"$WORK/plain/library.py"
for number in 1 2; do
    printf '%s\n' 'import _codecs, sys' "sys.modules.setdefault('encodings', type(sys)('encodings'))" \
        "_codecs.register({'own': (None, None, None, $number)}.get)" "print _codecs.lookup('own')" >"$WORK/plain/codec_$number.py"
done
cp "$WORK"/programs/{builtins,module,softspace,trace}{,_then_plain}.py "$WORK/plain"
run "$PY27FUZZ" diff --jobs 1 --reference "$WORK/counting" "$WORK/plain"
expect "the worker's imitation of a script needs no fresh process" 0 '^13 programs: 13 match'

# Neither worker has the program's folder on its path, and that they fail alike must not count as a match.
mkdir "$WORK/siblings"
echo 'import sibling' >"$WORK/siblings/importer.py"
echo 'print 7 / 2' >"$WORK/siblings/sibling.py"
run "$PY27FUZZ" diff --subject "$(wrapper -Qnew)" "$WORK/siblings/importer.py"
expect "a module beside the program is run" 1 ' 1 different' '^    \+ 3.5$'
