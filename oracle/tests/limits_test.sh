#!/usr/bin/env bash
# Programs without bounds end in a Python error, or as inconclusive.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"

# nested WHAT LEFT RIGHT PATTERN
nested() {
    "$REFERENCE" -c 'import sys; print sys.argv[1] * 100000 + "1" + sys.argv[2] * 100000' "$2" "$3" >nested.py
    alike "$1 nested 100,000 deep" "$4" -S nested.py
}
nested "parentheses" '(' ')' MemoryError
nested "displays" '[{1:' '}]' MemoryError
nested "signs" '-' '' MemoryError
nested "functions" 'lambda:' '' MemoryError
"$REFERENCE" -c 'for i in range(200): print " " * i + "if 1:"' >blocks.py
alike "blocks nested too deep" 'too many levels of indentation' -S blocks.py

alike "endless recursion" 'maximum recursion depth' -S -c 'f = lambda: f(); f()'
alike "endless recursion through special methods" 'maximum recursion depth' -S -c '
class A(object):
    def __repr__(self): return repr([self])
try: repr(A())
except RuntimeError as error: print str(error)[:32]'
alike "a terabyte of text" MemoryError -S -c "'a' * 10**12"

# These overflow the reference's C stack.
run "$BUILD/py27-asan" -S -c '
import sys
sys.setrecursionlimit(10**9)
f = lambda: f()
try: f()
except RuntimeError: print "caught"'
expect "recursion past the C stack is an error" 0 '^caught$'
run "$BUILD/py27-asan" -S -c 'x = 1; print eval("x" + "+x" * 100000), eval("x" + ".real" * 100000)'
expect "chains 100,000 long are compiled" 0 '^100001 1$'

for program in 'while 1: pass' '9**9**9' 'while 1: print "a" * 1000'; do
    echo "$program" >endless.py
    run "$PY27FUZZ" diff --time 2s endless.py
    expect "$program is inconclusive" 2 '0 match, 1 inconclusive' 'nothing was checked: the reference'
done
