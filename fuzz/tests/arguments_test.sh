#!/usr/bin/env bash
# The target `arguments`: its programs, and how it picks out the calls on which another interpreter differs.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
cd "$WORK" || exit 2

"$PY27FUZZ" gen --awkward --seed 1 --count 40 --out programs
run "$PY27FUZZ" confine --allow-read "$WORK" -- "$REFERENCE" -W ignore -c '
import sys
print len([compile(open(path).read(), path, "exec") for path in sys.argv[1:]])' "$WORK"/programs/*.py
expect "the programs compile" 0 '^40$'
replay "$BUILD" arguments programs/seed1_00000?.py
expect "and py27 survives them" 0 '^[1-9][0-9]* inputs passed'

# add_case TAKER EXPRESSION
add_case() {
    printf '%s\n' "for awkward in awkward_values(): # $1" "    print '-- next --'" '    try:' "        print repr($2)" \
        '    except Exception as error:' "        print 'raised', repr(error)"
}

mkdir seeds
{
    printf '%s\n' 'def awkward_values(): return [' '    None,' '    7,' '    9,' '    2 ** 62,' ']'
    add_case '**' '3 ** awkward'
    add_case id 'id(awkward), object()'
    add_case / 'awkward / 2'
} >seeds/cases.py
# With -Qnew the reference divides as Python 3 does.
run "$PY27FUZZ" run arguments --subject "$(wrapper -Qnew)" --seeds seeds --no-mutator --time 1s --jobs 1 --no-coverage --out out
check "a difference behind an endless case and addresses is a finding" ran 1 'arguments +wrong result'
run grep -rhF ') / 2)' out/findings out/pending
check "triage gets the first call that differs, by itself" ran "$status" '^    print repr\(\(7\) / 2\)$'
