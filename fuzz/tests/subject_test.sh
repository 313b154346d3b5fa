#!/usr/bin/env bash
# A user's own interpreter or extension as the subject: its set-up, our flags, and whose edges guide a campaign.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
cd "$WORK" || exit 2

printf '#!/bin/sh\necho "libfoo.so: cannot open shared object file" >&2\nexit 127\n' >broken
chmod +x broken
run "$PY27FUZZ" run --subject "$WORK/broken" --out out
expect_refusal "a subject that cannot start is a broken set-up, with its own words" 'status 127: libfoo.so'
run "$PY27FUZZ" doctor --subject "$WORK/broken"
expect "doctor says why" 2 '^FAIL +subject .*libfoo.so'
run "$PY27FUZZ" run --subject "$REFERENCE" --module nowhere --out out
expect_refusal "a module that cannot be imported is refused" 'No module named nowhere' '--path'
run "$PY27FUZZ" run --subject "$REFERENCE" --module 'os; print 1' --out out
expect_refusal "a module's name is only a name" 'takes a name'
run "$PY27FUZZ" run oom --subject "$REFERENCE" --out out
expect_refusal "a target that needs py27 is refused" 'oom fuzzes py27 alone'
check "none of these made a campaign" test ! -e out

read -ra cflags < <(subject_flags --cflags)
read -ra ldflags < <(subject_flags --ldflags)
headers=$("$REFERENCE" -c 'from distutils import sysconfig; print sysconfig.get_python_inc()')
run "$PY27FUZZ" doctor --subject "$REFERENCE"
if ! ran "$status" 'put under its libpython' || [ ! -f "$headers/Python.h" ]; then
    skip "what is left of $0" "the reference has no shared libpython, or no headers"
    exit
fi
library=$("$REFERENCE" -c "print [l.split()[-1] for l in open('/proc/self/maps') if 'libpython' in l][0]")

cat >dies.py <<'PYTHON'
class Emptier(object):
    def __eq__(self, other):
        del row[:]
        return NotImplemented
row = [Emptier()]
row.index(0)
PYTHON
run "$PY27FUZZ" diff --subject "$REFERENCE" dies.py
expect "a use after free in a stock CPython is the subject's crash" 1 'different: crash'
echo "try: 'a' * 2 ** 40
except MemoryError: print 'refused'" >huge.py
run "$PY27FUZZ" diff --subject "$REFERENCE" --strict huge.py
expect "an allocation that ASan refuses is no difference" 0 '^1 passed'

cat >copier.c <<'C'
#include <Python.h>
static char *copy;
static PyObject *take(PyObject *self, PyObject *text) {
    copy = realloc(copy, 4);
    memcpy(copy, PyString_AsString(text), PyString_Size(text));
    Py_RETURN_NONE;
}
static PyMethodDef methods[] = {{"take", take, METH_O}, {0}};
PyMODINIT_FUNC initcopier(void) { Py_InitModule("copier", methods); }
C
echo 'int Py_Main(int, char **); int main(int argc, char **argv) { return Py_Main(argc, argv); }' >main.c
echo 'import copier; copier.take("ab"); print "ran"' >sound.py
echo 'import copier; copier.take("abcdefgh")' >overflow.py
for compiler in clang gcc; do
    command -v "$compiler" >/dev/null || { skip "the flags with $compiler" "it is not installed"; continue; }
    mkdir "$compiler"
    "$compiler" "${cflags[@]}" -O2 -fPIC -shared -Wl,-Bsymbolic-functions "${ldflags[@]}" -I"$headers" copier.c \
        -o "$compiler/copier.so"
    PYTHONPATH=$WORK/$compiler run "$PY27FUZZ" confine -- "$REFERENCE" sound.py
    expect "an extension from $compiler runs in a Python without ASan" 0 '^ran$'
    PYTHONPATH=$WORK/$compiler run "$PY27FUZZ" confine -- "$BUILD/py27-launcher" "$library" "$REFERENCE" overflow.py
    check "and is checked under the launcher" ran "$status" 'AddressSanitizer: heap-buffer-overflow'

    "$compiler" "${cflags[@]}" "${ldflags[@]}" main.c "$library" -Wl,-rpath,"${library%/*}" -o "$compiler/python"
    printf '#!/bin/sh\nPYTHONHOME="%s" exec "%s" "$@"\n' "${headers%/*/*}" "$WORK/$compiler/python" >"$compiler/wrapper"
    chmod +x "$compiler/wrapper"
    run "$PY27FUZZ" doctor --subject "$WORK/$compiler/wrapper"
    check "an interpreter from $compiler has its own sanitizer and edges" ran "$status" 'by its own sanitizer' 'its own guide'
    run "$PY27FUZZ" diff --subject "$WORK/$compiler/wrapper" --strict huge.py
    expect "and is judged like any other" 0 '^1 passed'
done

run "$PY27FUZZ" run number --subject "$REFERENCE" --time 2s --engine libfuzzer --no-coverage --out stock --json
check "py27's edges guide a stock subject" ran "$status" '"edges_of": "py27"'
check "and the report says so" grep -q "py27&#39;s, not the subject\|py27's, not the subject\|py27&apos;s, not the subject" stock/index.html

# A CPython in its build folder finds its native modules through pybuilddir.txt.
tree=$WORK/tree
mkdir -p "$tree/Modules" "$tree/built"
cp "$(realpath "$("$REFERENCE" -c 'import sys; print sys.executable')")" "$tree/python"
ln -s "$("$REFERENCE" -c 'import os; print os.path.dirname(os.__file__)')" "$tree/Lib"
touch "$tree/Modules/Setup" "$tree/built/only_here.py"
printf built >"$tree/pybuilddir.txt"
if "$tree/python" -S -c 'import only_here' 2>/dev/null; then
    run "$PY27FUZZ" confine -- "$tree/python" -S -c 'import only_here'
    expect "an interpreter runs where it was built" 0
else
    skip "an interpreter runs where it was built" "a copy of the reference does not start"
fi
