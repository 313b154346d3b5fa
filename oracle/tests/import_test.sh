#!/usr/bin/env bash
# Compiled files, and how py27 finds and treats the reference's library.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"
PY27=$BUILD/py27-asan
LIBRARY=$("$PY27FUZZ" reference --library 2>/dev/null)
unset PYTHONDONTWRITEBYTECODE

cat >sample.py <<'PYTHON'
def scaled(factor, *rest):
    return lambda items: {item: item * factor for item in items}
class Shape(object):
    values = 1.5, -0.0, 2j, 10 ** 30, u'\U00012345', 'a\0b', None
print sorted(scaled(3)([1, 2]).items()), Shape.values
PYTHON
RESULT='^\[\(1, 3\), \(2, 6\)\] \(1\.5, -0\.0, 2j, 10{30}L, u.\\U00012345., .a\\x00b., None\)$'

# travels WHAT WRITER READER
travels() {
    mkdir "$1"
    cp -p sample.py "$1"
    (cd "$1" && "$2" -c 'import sample' >/dev/null && rm sample.py)
    run "$3" "$1/sample.pyc"
    expect "a .pyc from $1 runs on the other" 0 "$RESULT"
    PYTHONPATH=$1 run "$3" -c 'import sys; del sys.path[0]; import sample; print sample.__file__'
    expect "a .pyc from $1 is imported by the other" 0 "$RESULT" 'sample\.pyc$'
}
travels py27 "$PY27" "$REFERENCE"
travels CPython "$REFERENCE" "$PY27"

run "$PY27" -B -c 'import sample'
check "-B writes no .pyc" test "$status" = 0 -a ! -e sample.pyc
run "$PY27" -O -c 'import sample'
check "-O writes a .pyo" test -e sample.pyo -a ! -e sample.pyc
"$PY27" -c 'import sample' >/dev/null
run "$REFERENCE" -c 'import sample; print sample.__file__'
expect "the reference takes py27's .pyc as current" 0 'sample\.pyc$'
head -c 40 sample.pyc >cut.pyc
alike "a truncated .pyc" 'Bad code object' cut.pyc
cp sample.py wrong.pyc
alike "a .pyc that is none" 'Bad magic number' -c 'import wrong'
echo 'print "changed"' >sample.py
touch -d 2001-01-01 sample.py
run "$PY27" -c 'import sample'
expect "a stale .pyc is not used" 0 '^changed$'

for name in {a..z}; do
    printf 'class Last:\n    def __del__(self): print "%s",\nlast = Last()\n' "$name" >"$name.py"
done
alike "modules end in the same order" '^([a-z] ?){26}' -B -S -c "import $(echo {a..y},) z"

mkdir -p packed/egg
echo 'import egg.part, sys; print __file__, egg.part.__file__, sys.argv, sys.path[0]' >packed/__main__.py
touch packed/egg/__init__.py
printf 'def fail():\n    1 / 0\n' >packed/egg/part.py
(cd packed && zip -qr ../app.zip .)
alike "a zip file runs its __main__.py" '^app.zip/__main__.py app.zip/egg/part.py' app.zip argument
PYTHONPATH=app.zip alike "and serves on PYTHONPATH" 'app.zip/egg/part.py", line 2' -c 'import egg.part; egg.part.fail()'

# A library of the test's own, which py27 could write to.
mkdir -p 'a prefix/bin' 'a prefix/lib/python2.7/package' alone
(cd 'a prefix/lib/python2.7' && touch os.py site.py package/__init__.py)
install /dev/null 'a prefix/bin/python2.7'
WHERE='import os, package, sys; print os.__file__, sys.prefix'
PYTHONHOME="$WORK/a prefix" run "$PY27" -c "$WHERE"
expect "PYTHONHOME names the library" 0 '/a prefix/lib/python2.7/os.py .*/a prefix$'
PYTHON27="$WORK/a prefix/bin/python2.7" run "$PY27" -c "$WHERE"
expect "so does PYTHON27" 0 '/a prefix/lib/python2.7/os.py '
PYTHON27='' PATH="$WORK/a prefix/bin:$PATH" run "$PY27" -c "$WHERE"
expect "and python2.7 on PATH" 0 '/a prefix/lib/python2.7/os.py '
ln -s 'a prefix/lib/python2.7' link
PYTHONHOME="$WORK/a prefix" PYTHONPATH=link run "$PY27" -c "$WHERE"
expect "PYTHONPATH goes before the library" 0 '^link/os.py '
check "nothing is written into the library, even through a link" test -z "$(find 'a prefix' -name '*.py[co]*')"
run "$PY27" -c 'import os; print os.__file__'
expect "the reference's library is used where it is" 0 "^$LIBRARY/os\\.pyc?\$"

alike "the library reads sys.version" '^CPython$' -c 'import platform; print platform.python_implementation()'
mkdir -p conda/conda-meta conda/lib/python2.7
touch conda/lib/python2.7/os.py
PYTHONHOME=conda run "$BUILD/py27-asan" -S -c 'import sys; print sys.version'
expect "which has the words that conda's library requires" 0 '^2\.7\.18 \| packaged by conda-forge \| \('
if "$REFERENCE" -c 'import pip, pkg_resources' 2>/dev/null; then
    alike "pip and pkg_resources start" '^pip [0-9]' -c 'import pkg_resources, runpy; runpy.run_module("pip", None, "__main__")' --version
else
    skip "pip and pkg_resources start" "the reference has none"
fi

export PYTHONHOME=$WORK/alone
run "$PY27" -c '
from __future__ import division, print_function
import sys
for name in sys.builtin_module_names:
    if name != "cPickle":
        __import__(name)
import math, _struct
print(sys.path, 1 / 2, math.sqrt(4), _struct.pack("b", 65), repr(u"\N{EM DASH}".encode("utf-8")))'
expect "the language and the native modules need no library" 0 "^\\[''\\] 0.5 2.0 A '.xe2.x80.x94'\$"
run "$PY27" -c 'import os'
expect "without it, its modules are missing" 1 'ImportError: No module named os'
