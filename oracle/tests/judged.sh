# shellcheck shell=bash
# Helpers for tests of the oracle's verdicts.
# shellcheck source=ci/testlib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../ci/testlib.sh"
need_reference
export SAMPLES=$ROOT/oracle/tests/verdicts

# Wrong under -Qnew, and on a runtime with the fault center_rounding.
ANSWER="print 'answer', repr('ab'.center(5)), 7 / 2"

# write_programs FOLDER [FORMAT]: each line "NAME SOURCE" of the input becomes a program, whose count is $count.
# The format gets the source, and then $ANSWER.
write_programs() {
    local name source
    mkdir -p "$1"
    count=0
    while read -r name source; do
        # shellcheck disable=SC2059
        printf "${2:-%b\n%s\n}" "$source" "$ANSWER" >"$1/case_$name.py"
        count=$((count + 1))
    done
}

# expect_answers_caught WHAT: the last diff failed all $count programs, and showed the answer of each.
expect_answers_caught() {
    local shown
    shown=$(awk '/^[^ ]/ { program = $0 } /^    [-+] answer / { print program }' <<<"$output" | uniq | wc -l)
    check "$1" ran "$((shown == count ? 1 : -1))" "^0 passed, $count failed, 0 not checked$"
}

# expect_all_passed WHAT
expect_all_passed() {
    expect "$1" 0 "^$count passed, 0 failed, 0 not checked$"
}

# subject NAME COMMANDS: writes a shell script that runs the reference as `python`, and prints its path. It runs
# the commands for any program, and is left alone only while it is probed.
subject() {
    # shellcheck disable=SC2016
    printf '#!/bin/bash\npython() { "%s" "$@"; }\ncase $* in *"py27fuzz probe"*) python "$@"; exit ;; esac\n%s\n' \
        "$REFERENCE" "$2" >"$WORK/$1"
    chmod +x "$WORK/$1"
    echo "$WORK/$1"
}

# subject_on WORD NAME COMMANDS: the same, but only for scripts that hold the word. They must import the
# library, or else a worker runs them.
subject_on() {
    subject "$2" "[[ \${*: -1} = *.py ]] && grep -q $1 \"\${@: -1}\" || { python \"\$@\"; exit; }; $3"
}
