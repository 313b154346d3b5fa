#!/usr/bin/env bash
# The command line of py27, against the reference's.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"

mkdir package 'an app' modules
echo 'import sys; print __name__, __package__, sys.argv, sys.path[0], globals().get("__file__")' |
    tee script.py package/__main__.py package/inner.py 'an app/__main__.py' >modules/elsewhere.py
touch package/__init__.py
printf 'def f():\n    "A docstring."\n    assert 0, "checked"\nprint __debug__, f.__doc__\nf()\n' >checks.py
printf 'if 1:\n        print 1\n\tprint 2\n' >tabs.py
printf 'def f(x):\n    return 1 / x\ntry:\n    f(0)\nfinally:\n    print "partial",\n' >fails.py
printf 'x = (1,\n     2 3)\n' >bad.py
printf 'not Python at all\nprint "skipped"\n' >header.py
FLAGS='import sys; print sys.flags, "site" in sys.modules, sys.dont_write_bytecode, sys.warnoptions'
WARN='import warnings; warnings.warn("old", DeprecationWarning); warnings.warn("plain"); print "end"'

alike "a script and its arguments" "'-V', 'b c'" script.py -V 'b c'
alike "-c ends the options" "'-c', '-i'" -c 'import sys; print sys.argv, repr(sys.path[0])' -i
alike "-- ends the options" "'script.py', '--'" -- script.py --
alike "-m runs a module" 'inner.py' -m package.inner a
alike "-m runs a package" '__main__.py' -m package
INPUT='{"a":1}' alike "-m runs a module of the library" '"a": 1' -m json.tool
alike "-m with no such module" 'No module named missing' -m missing
alike "a folder runs its __main__" 'an app/__main__.py' 'an app' x
alike "a folder without one" "can't find '__main__'" modules
alike "a missing script" 'status 2' missing.py
alike "-x skips a line" '^skipped' -x header.py
INPUT='import sys\nprint sys.argv, __file__\n1/0' alike "standard input" 'File "<stdin>", line 3'
INPUT='import sys; print sys.argv' alike "- is standard input" "'-', 'a'" - a
INPUT='a\nb' alike "a program reads standard input" 'EOFError' -c 'print raw_input("? "), raw_input(); input()'

alike "no flags" 'True True' -c "$FLAGS"
alike "flags are counted, and may be joined" 'optimize=2.*no_site=1' -OOSsttb -Qwarnall -B -c "$FLAGS"
alike "-E ignores the environment" 'ignore_environment=1.* False' -ES -c "$FLAGS"
PYTHONPATH=modules alike "PYTHONPATH" 'elsewhere.py' -m elsewhere
PYTHONPATH=modules alike "-E ignores PYTHONPATH" 'No module named' -E -B -c 'import elsewhere'
PYTHONOPTIMIZE=2 PYTHONWARNINGS=ignore,once alike "variables stand for flags" "'ignore', 'once'" -c "$FLAGS"
PYTHONIOENCODING=ascii:replace alike "PYTHONIOENCODING" '^\?' -c 'print u"\xe9"'
PYTHONHASHSEED=42 alike "PYTHONHASHSEED" 'hash_randomization=42' -c "$FLAGS; print hash(u'a'), set('abcdefg')"
PYTHONHASHSEED=0 alike "a seed of 0 overrules -R" 12416037344 -R -c "$FLAGS; print hash('a')"
alike "-R" '^True' -R -c 'print hash("a") != 12416037344'
PYTHONHASHSEED=x run "$BUILD/py27-asan" -c pass
expect_refusal "a wrong seed is refused" 'PYTHONHASHSEED must be'
alike "assertions run" 'AssertionError: checked' checks.py
alike "-O drops them" '^False A doc' -O checks.py
alike "-OO drops docstrings" '^False None' -OO checks.py
alike "output is buffered" '^ba' -c 'import os, sys; sys.stdout.write("a"); os.write(1, "b")'
alike "-u does not buffer it" '^ab' -u -c 'import os, sys; sys.stdout.write("a"); os.write(1, "b")'
alike "-Qnew" '^0.5' -Qnew -c 'x = 1; print 1/2, x/2, eval("1/2")'
alike "-Qwarn" 'classic int division' -Qwarn -Walways -c 'x = 1; print x/2, x/2L, x/2.0'
alike "-Qwarnall" 'classic float division' -Q warnall -Walways -c 'x = 1; print x/2.0, x/2j'
alike "a wrong -Q" 'status 2' -Qother
alike "mixed tabs pass" '^2' tabs.py
alike "-t warns of them" 'inconsistent use of tabs' -t tabs.py
alike "-tt refuses them" 'TabError' -tt tabs.py
alike "the default warnings" 'UserWarning: plain' -c "$WARN"
alike "-W shows a warning" 'DeprecationWarning: old' -Wd -c "$WARN"
alike "-W makes one an error" 'status 1' -W error::UserWarning -c "$WARN"
alike "-b warns of == alone" '^True$' -b -Werror -c 'print bytearray() != u""'
alike "-bb refuses it" '^refused' -bb -c '
try: u"a" == bytearray("a")
except BytesWarning: print "refused"'
# 2.7.15 words it differently.
run "$BUILD/py27-asan" -b -c 'bytearray() == u""'
expect "-b shows the warning" 0 '^-c:1: BytesWarning: Comparison between bytearray and unicode$'
alike "a wrong -W is ignored" 'Invalid -W option' -W wrong -c "$WARN"
alike "an unknown option" 'Unknown option: -z' -z
alike "a missing argument" 'Argument expected' -c
run "$BUILD/py27-asan" -V
expect "-V" 0 '^Python 2\.7\.18$'
run "$BUILD/py27-asan" --help
expect "--help" 0 '^usage: ' PYTHONHOME

alike "a traceback" 'return 1 / x' fails.py
alike "a syntax error" '\^' bad.py
alike "a syntax error in -c" 'File "<string>"' -c 'if 1'
alike "an exit status" 'status 44' -c 'raise SystemExit(300)'
alike "an exit message" '^\(1, 2\)' -c 'import sys; print "a",; sys.exit((1, 2))'
alike "an interrupt" 'KeyboardInterrupt' -c '
import os, signal
signal.signal(2, signal.default_int_handler)
os.kill(os.getpid(), 2)
print "too late"'
alike "a failing hook" 'Original exception was' -c 'import sys; sys.excepthook = len; [][0]'
alike "a failing exit function" 'Error in sys.exitfunc' -c 'import atexit; atexit.register(len)'

INPUT='1 + 1\n_ * 2\nNone\n"a"\n\n# nothing\nprint 1,\n' alike "the prompt shows values" '^4' -i
INPUT='def f(x):\n    return [x,\n\n1]\n\nf(2)\n"""a\nb"""\nx = 1 + \\\n2\nif x: x\n\nfor i in "ab":\n  i' \
    alike "the prompt continues statements" '\.\.\. \.\.\. ' -i
INPUT='1/0\nimport sys; sys.last_type\n1 +\n  2\nif 1:\n2\nf(1 2\n"a\n(' alike "it survives errors" 'IndentationError' -i
INPUT='(1,\n2,\n' alike "its input ends inside a statement" 'line 2' -i
INPUT='from __future__ import division\n1/2\nimport sys; sys.ps1 = 7\nsys.exit(3)\n4\n' \
    alike "it keeps features, and exits" 'status 3' -i
INPUT='f(2)\nimport sys; sys.last_value\n' alike "-i follows a failed script" 'ZeroDivisionError\(' -i fails.py
INPUT='x\n' alike "-i outlives sys.exit" '^5' -i -c 'x = 5; raise SystemExit(2)'
INPUT='f(1)\n' PYTHONSTARTUP=fails.py alike "PYTHONSTARTUP" '^1' -i

run "$BUILD/py27-asan" -m doctest -v "$ROOT/docs/py27.md"
expect "the manual's tour of _internals is true" 0 '^[1-9][0-9]* passed and 0 failed'
