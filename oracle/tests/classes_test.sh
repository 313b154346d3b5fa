#!/usr/bin/env bash
# Each class of difference, from a subject with planted faults: the reference, with a changed __builtin__.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

cat >"$WORK/faults.py" <<'PYTHON'
import __builtin__, posix, sys
real_compile, kept = compile, []

def planted_compile(source, *rest):
    return real_compile(source.replace('1 + 1', '3').replace('"folded"', '"other"').replace(' <> ', ' ? '), *rest)

def raiser(error):
    def planted(*arguments):
        raise error
    return planted

def spin(*arguments):
    while True:
        pass

vars(__builtin__).update(
    compile=planted_compile, abs=lambda x: x, unichr=raiser(KeyError(1)), divmod=raiser(TypeError('other words')),
    oct=lambda x: posix.kill(posix.getpid(), 11), hex=spin, callable=kept.append,
    sorted=lambda x: list(x)[::-1], apply=lambda f, x: f(*x)[::-1])

def hook(kind, error, traceback):
    while traceback and traceback.tb_frame.f_code.co_filename != 'program.py':
        traceback = traceback.tb_next
    frames = traceback
    while frames.tb_next and frames.tb_next.tb_frame.f_code.co_filename == 'program.py':
        frames = frames.tb_next
    sys.__excepthook__(kind, error, frames)

if sys.argv[-2] == '-c':
    script = real_compile(sys.argv[-1], 'worker', 'exec')
else:
    script = planted_compile(open(sys.argv[-1]).read(), sys.argv[-1], 'exec')
sys.excepthook = hook
main = sys.modules['faults'] = sys.modules['__main__']
fresh = sys.modules['__main__'] = type(sys)('__main__')
eval(script, vars(fresh))
PYTHON
printf '#!/bin/sh\nexec "%s" -S "%s" "$@"\n' "$REFERENCE" "$WORK/faults.py" >"$WORK/faulty"
chmod +x "$WORK/faulty"

# judge SOURCE OPTION...
judge() {
    printf '%b\n' "$1" >"$WORK/a.py"
    run "$PY27FUZZ" diff --subject "$WORK/faulty" "${@:2}" "$WORK/a.py"
}

# unpromised CLASS SOURCE
unpromised() {
    judge "$2" --strict
    expect "$1 is a class of its own" 1 "different: $1"
    judge "$2"
    expect "another implementation is not held to it" 0 "tolerated: $1" ' 0 match'
}

judge 'print abs(1)'
expect "where no fault shows, it matches" 0 '1 match'
judge 'print "same"\nprint abs(-1), "\\x1b[2J"' --strict
expect "a value, in the VM, as a diff that is safe to print" 1 'different: value, in the VM' '^      same$' \
    '^    - 1 \\x1b\[2J$' '^    \+ -1 '
judge 'print 1 + 1' --strict
expect "a value, in the compiler" 1 'different: value, in the compiler$'
judge 'print 1 + 1, abs(-1)' --strict
expect "a value, in both" 1 'in the compiler and the VM'
judge 'raise SystemExit(abs(-1))'
expect "an exit status" 1 'different: value' '^    \+ 255'
judge 'import os\nwith open("f", "w") as f: f.write(os.path.join("a", str(abs(-1))))\nprint open("f").read()'
expect "a value, in a program that uses the library and files" 1 'different: value'
judge 'unichr(-1)'
expect "an uncaught exception's type" 1 'different: exception'
judge 'try: unichr(-1)\nexcept Exception as e: print type(e).__name__, e'
expect "a caught exception's type" 1 'different: exception'
judge 'oct(1)'
expect "a crash" 1 'different: crash' 'SIGSEGV'
judge 'hex(1)' --time 3s
expect "a hang" 1 'different: hang'
judge 'x = 1 <> 2' --stage syntax
expect "a syntax verdict" 1 'different: syntax' '^    - accepted' '^    \+ type: SyntaxError'
judge 'x = "folded"' --stage syntax
expect "the syntax stage does not look at code" 0 '1 match'
judge 'x = "folded"' --stage compile
expect "a constant" 1 'different: code' "^    - code 0 co_consts: 'folded'"
judge 'x = "folded"' --strict
expect "code counts even where the run is the same" 1 'different: code'
judge 'print abs(-len((lambda: 0).func_code.co_code))' --strict
expect "where only what is printed of the code differs, that is shown" 1 'different: code' '^    - 4$' '^    \+ -4$'

unpromised wording 'try: divmod(1)\nexcept TypeError as e: print "TypeError:", e'
unpromised order 'print apply(list, [{1: 0, 2: 0}])'
judge 'print sorted({1: 0, 2: 0})'
expect "but to an order that does not come from the dict" 1 'different: value'
unpromised finaliser 'class A:\n def __del__(self): print "gone"\ncallable(A())\nprint "end"'
unpromised traceback 'def f(): [][0]\nf()'
judge 'try: divmod(1)\nexcept TypeError as e: print "caught:", e'
expect "a message is known for one without its type" 0 'tolerated: wording'

# follows_from CLASS SOURCE: a value that differs only because of something that is not promised.
follows_from() {
    judge "$2" --strict
    expect "a value that follows from $1 differs" 1 "different: $1"
    judge "$2"
    expect "another implementation is not held to that value" 0 "tolerated: $1"
}

follows_from order 'print apply(list, [{1: 0, 2: 0}])[0]'
follows_from finaliser 'import _weakref\nclass A: pass\na = A()\nref = _weakref.ref(a)\ncallable(a)\ndel a\nprint ref() is None'
judge 'try: divmod(1)\nexcept TypeError as e: print repr(e)\nprint {1, 2}, abs(-1)\nprint apply(list, [{1: 0, 2: 0}])[0]'
expect "but to what comes before it, and only that line is shown" 1 'different: value' 'line 2$' '^    \+ .* -1$' \
    '!other words' '!^    \+ 2$'

# It claims the word size of Jython, and prints numbers as it would.
printf '#!/bin/sh\n"%s" "$@" | sed -u "s/^9223372036854775807$/2147483647/; s/^4294967296$/&L/"\n' "$REFERENCE" \
    >"$WORK/narrow"
chmod +x "$WORK/narrow"
echo 'import os; print 2 ** 32' >"$WORK/a.py"
echo 'import os, sys; print sys.maxint' >"$WORK/b.py"
run "$PY27FUZZ" diff --subject "$WORK/narrow" "$WORK/a.py" "$WORK/b.py"
expect "the size of an int is not promised" 0 'a.py: tolerated' 'b.py: inconclusive: .*size of an int'

printf 'print oct(1)\n' >"$WORK/a.py"
run "$PY27FUZZ" diff --reference "$WORK/faulty" --subject "$REFERENCE" "$WORK/a.py"
expect "a crash of the reference is a finding against it" 1 'reference.crash' 'the reference was killed by SIGSEGV'
printf 'import mmap\n' >"$WORK/a.py"
run "$PY27FUZZ" diff "$WORK/a.py"
expect "a stated limit is neither a match nor a difference" 2 '0 match, 1 unsupported, 0 different' \
    'nothing was checked: py27 has no module mmap'

printf '# Known difference: planted\nprint abs(-1)\n' >"$WORK/a.py"
run "$PY27FUZZ" diff --reference "$WORK/faulty" "$WORK/a.py"
expect "a known difference passes, with its reason" 0 'known: planted' '0 match'
run "$PY27FUZZ" diff "$WORK/a.py"
expect "one that no longer differs fails" 1 'no longer differs'

printf 'import sys\nprint abs(-1)\nsys.exit("words")\n' >"$WORK/a.py"
printf '1\n#--- stderr\nwords\n#--- status 1\n' >"$WORK/a.expected"
run "$PY27FUZZ" diff --recorded "$WORK/a.py"
expect "a record replays" 0 '1 match' 'no live reference'
run "$PY27FUZZ" diff --recorded --json --subject "$WORK/faulty" "$WORK/a.py"
expect "a record shows a fault" 1 '"class": "value"' '"reference": null'
if [ -z "$("$PY27FUZZ" reference 2>&1 >/dev/null)" ]; then
    mv "$WORK/a.expected" "$WORK/wanted"
    run "$PY27FUZZ" record --check "$WORK/a.py"
    expect "a missing record fails the check" 1 'has no record'
    run "$PY27FUZZ" record "$WORK/a.py"
    check "record writes output, errors and status" cmp "$WORK/wanted" "$WORK/a.expected"
    echo 'print object()' >"$WORK/b.py"
    run "$PY27FUZZ" record "$WORK/b.py"
    expect "a program that varies is not recorded" 1 'does not agree with itself'
    printf 'import _socket\n_socket.socket()\n' >"$WORK/refused.py"
    run "$PY27FUZZ" record "$WORK/refused.py"
    expect "nor is one that the sandbox stops" 1 'the sandbox refused it a system call' '^0 of 1'
    echo 'import _internals' >"$WORK/own.py"
    echo 'import nowhere' >"$WORK/nowhere.py"
    run "$PY27FUZZ" record "$WORK"/{own,nowhere}.py
    expect "nor is the ImportError for a module that only py27 has" 1 'own.py: CPython has no module _internals' '^1 of 2'
else
    skip "recording" "the reference is not 2.7.18"
fi
