#!/usr/bin/env bash
# py27fuzz suite, on a small Lib/test of this test's own.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
export XDG_CACHE_HOME=$WORK/cache

# The first folder on sys.path with an os.py counts as the library.
mkdir -p "$WORK/lib/test"
ln -s "$("$PY27FUZZ" reference --library 2>/dev/null)/os.py" "$WORK/lib"
touch "$WORK/lib/test/test_grammar.py" "$WORK/lib/test/test_support.py"
cat >"$WORK/lib/test/test_sample.py" <<'PYTHON'
"""
>>> os.environ.get('FAULT') == 'doctest'
False
"""
import atexit, os, sys, unittest
from test import test_support
fault = os.environ.get('FAULT')
if fault == 'import':
    raise ImportError('planted')
if fault == 'exit':
    atexit.register(os.abort)

class Sample(unittest.TestCase):
    def test_a(self):
        if fault == 'crash':
            os.abort()
    def test_b(self):
        self.assertNotEqual(fault, 'failure')
    def test_c(self):
        if fault == 'skip':
            self.skipTest('implementation detail specific to cpython')
    def test_fails_everywhere(self):
        self.fail()

def test_main():
    test_support._run_suite(unittest.makeSuite(Sample))
    test_support.run_doctest(sys.modules[__name__])
PYTHON

# suite FAULT OPTION...
suite() {
    printf '#!/bin/sh\nFAULT=%s PYTHONPATH="%s" exec "%s" "$@"\n' "$1" "$WORK/lib" "$REFERENCE" >"$WORK/$1"
    chmod +x "$WORK/$1"
    run "$PY27FUZZ" suite --reference "$WORK/none" --subject "$WORK/$1" "${@:2}" sample
}

suite none
expect "only what the reference passes counts, doctests included" 0 'passed 4 of the 4 '
suite failure --verbose
expect "a failure is named, with its traceback" 1 'failure: Sample.test_b' AssertionError 'passed 3 of'
suite failure --test test_c
expect "tests can be chosen" 0 'passed 1 of the 1 '
suite doctest
expect "so is a doctest's" 1 'passed 3 of'
suite skip
expect "a skip is no pass" 1 'failure: Sample.test_c'
cat >"$WORK/other" <<SHELL
#!/bin/sh
"$WORK/skip" "\$@" | sed s/^CPython/Other/
SHELL
chmod +x "$WORK/other"
run "$PY27FUZZ" suite --reference "$WORK/none" --subject "$WORK/other" sample
expect "but another implementation may skip what only CPython must pass" 0 'passed 3 of.*expected failures 1'
suite crash
expect "the tests after a crash still run" 1 'crash: Sample.test_a' 'passed 3 of'
suite exit
expect "a crash at exit counts" 1 'crash: \(module\)' 'passed 4 of'
suite import --verbose
expect "a module that does not load says why" 1 'ImportError: planted' 'passed 0 of'

echo 'test_sample Sample.test_b it is planted' >"$WORK/expected"
suite failure --expected "$WORK/expected" --json
expect "an expected failure passes the check" 0 '"expected_failures": 1' 'it is planted'
suite none --expected "$WORK/expected"
expect "an unexpected pass fails it" 1 'unexpected pass: Sample.test_b'
echo 'test_sample Sample.test_b' >"$WORK/expected"
suite failure --expected "$WORK/expected"
expect_refusal "an expected failure needs a reason" 'has no reason'
suite none test_missing
expect_refusal "an unknown module is refused" 'there is no .*test_missing.py'
