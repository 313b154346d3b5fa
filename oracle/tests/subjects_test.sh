#!/usr/bin/env bash
# What is suppressed for a subject, and what becomes of one that is wrong or broken.
# shellcheck source=oracle/tests/judged.sh disable=SC2016
. "$(dirname "$0")/judged.sh"
cd "$WORK" || exit 2

write_programs preludes <"$SAMPLES/preludes.txt"
run "$PY27FUZZ" diff preludes
expect_all_passed "no nondeterminism raises an alarm over py27"
run "$PY27FUZZ" diff --strict --subject "$(wrapper)" preludes
expect_all_passed "nor over the reference in a wrapper"
run "$PY27FUZZ" diff --subject "$(wrapper -Qnew)" preludes
expect_answers_caught "and none hides another subject's wrong answer"

# The same CPython in another folder.
library=$("$PY27FUZZ" reference --library 2>/dev/null)
mkdir -p moved/lib/python2.7
ln -s "$library"/* moved/lib/python2.7
sed "s|^exec|PYTHONHOME=$WORK/moved exec|" "$(wrapper)" >elsewhere
chmod +x elsewhere
run "$PY27FUZZ" diff --strict --subject ./elsewhere preludes/case_{exec,path,module_file,library}*
expect "nor does another place of installation" 0 ' 0 failed, 0 not checked$'

# Each fault is a script for sed, and the program has every kind of line around it.
cat >lines.py <<'PYTHON'
import os  # faulty
print object()
print 'first'
print 'second'
print {'a': 1, 'b': 2}
for key in set('xyz'): print key
try: len(1)
except TypeError as error: print repr(error)
print 'last'
PYTHON
while read -r wanted what script; do
    run "$PY27FUZZ" diff --subject "$(subject_on faulty editing "python \"\$@\" | sed \"$script\"")" lines.py
    expect "${what//_/ }" "$wanted" "^$((1 - wanted)) passed, $wanted failed"
done <<'TABLE'
1 a_dropped_line_fails /first/d
1 so_does_a_dropped_last_line /last/d
1 a_dropped_line_with_an_address /0x/d
1 a_dropped_item_of_a_set /^y/d
1 a_repeated_line /second/p
1 a_repeated_item_of_a_set /^y/p
1 an_added_line /second/a extra
1 two_swapped_lines /first/{h;d};/second/G
1 values_swapped_in_a_dict s/'a': 1, 'b': 2/'a': 2, 'b': 1/
1 a_wrong_word_beside_an_address s/object at/thing at/
1 another_exception_with_the_same_message s/TypeError/KeyError/
1 and_silence d
0 another_order_of_a_dict_passes s/'a': 1, 'b': 2/'b': 2, 'a': 1/
0 so_does_another_order_of_a_set /^y/{h;d};/^z/G
0 and_another_message s/has no len()/is unsized/
TABLE

mkdir two
echo 'print 1' >two/sound.py
echo 'import os; print 2  # faulty' >two/bad.py
while read -r name class commands; do
    run "$PY27FUZZ" diff --time 1s --subject "$(subject_on faulty "$name" "$commands")" two
    expect "a subject that $name on one program fails it" 1 "bad.py: different: $class" '^1 passed, 1 failed'
    [ "$name" = hangs ] && continue
    run "$PY27FUZZ" diff --time 1s --subject "$(subject "$name" "$commands")" two
    expect "one that $name on all has no verdict" 2 '^0 passed, 0 failed, 2 not checked' 'nothing was checked: the subject'
done <<'TABLE'
floods hang yes
hangs hang exec sleep 600
fails value exit 3
crashes crash kill -SEGV $$
TABLE
run "$PY27FUZZ" diff --subject "$(subject silent 'exit 0')" two
expect "a silent one fails all that prints" 1 '^0 passed, 2 failed'

write_programs missing '%b\n%.0s' <<'TABLE'
parser import compiler
_ctypes import ctypes
_sqlite3 import sqlite3
_lsprof import cProfile
bz2 import pkgutil\nprint pkgutil.find_loader('bz2') is None
TABLE
run "$PY27FUZZ" diff missing
expect "a stated limit names its module, however the import is hidden" 2 "^0 passed, 0 failed, $count not checked$" \
    'parser.py: unsupported: .* parser$' '_ctypes.py: unsupported: .* _ctypes$' '_sqlite3.py: unsupported: .* _sqlite3$' \
    '_lsprof.py: unsupported: .* _lsprof$' 'bz2.py: unsupported: .* bz2$'
cat >lacking.py <<'PYTHON'
import sys
sys.modules.update(math=None, zlib=None)
if sys.argv[-2] == '-c':
    exec sys.argv[-1]
else:
    execfile(sys.argv[-1])
PYTHON
echo 'import math' >required.py
echo 'import gzip' >optional.py
run "$PY27FUZZ" diff --subject "$(wrapper "$WORK/lacking.py")" required.py optional.py
expect "a subject may lack an optional module, but no required one" 1 'required.py: different: exception' \
    'optional.py: unsupported: the subject has no module zlib$'

echo 'import zipfile; print zipfile.zlib is None' >hidden.py
run "$PY27FUZZ" diff --reference "$(subject_on zipfile lacks_zlib "python $WORK/lacking.py \"\$@\"")" --subject "$(wrapper)" \
    --allow-read lacking.py hidden.py
expect "so may the reference, where the library hides that" 2 'hidden.py: unsupported: the reference has no module zlib$'

# Its worker gets one request, and then the end of its input.
mkdir imports
echo 'import os; print 1' | tee imports/a.py >imports/b.py
run "$PY27FUZZ" diff --jobs 1 --subject "$(subject short_lived '[ "$2" = -c ] &&
    exec 3< <(read -r header <&3; echo "$header"; head -c "${header##* }" <&3); python "$@"')" imports
expect "a worker that is lost is replaced, and costs no verdict" 0 '^2 passed, 0 failed, 0 not checked$'

printf "print 1\nbuffer('') * 2\n" >known.py
run "$PY27FUZZ" diff known.py two/sound.py
expect "a known crash of the reference is named, and not checked" 0 '^1 passed, 0 failed, 1 not checked$' \
    'known.py: reference_crash: .*SIGFPE, at the known difference buffer_repeat_empty$'
run "$PY27FUZZ" diff --reference "$(subject_on faulty crashing 'kill -SEGV $$')" two/bad.py
expect "any other fails" 1 'bad.py: reference_crash' 'killed by SIGSEGV'

"$PY27FUZZ" gen --seed 12 --count 40 --out generated >/dev/null
# catches PERCENT ARGUMENT...
catches() {
    run "$PY27FUZZ" sensitivity --json --seed 1 "${@:2}"
    local judged=.programs percent=$1
    # Another release cannot judge some programs, and holds py27 to its wording no more than any subject.
    is_specified_release || judged='(.programs - .not_checked)' percent=85
    jq -e "$judged >= 10 and .caught * 100 >= $judged * $percent" <(sed -n '/^{/,$p' <<<"$output") >/dev/null
}
check "a corrupted line of py27's is caught" catches 97 generated
check "also in scripts that use the library" catches 90 "$ROOT"/corpus/scripts/[a-e]*.py
check "and one of another subject's" catches 85 --subject "$(wrapper)" generated
run "$PY27FUZZ" sensitivity --silent --subject "$(wrapper)" generated
expect "a silent subject passes no program that prints" 0 '^Caught [0-9]+ of 40 .*; 0 passed'
