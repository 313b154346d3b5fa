#!/usr/bin/env bash
# What all subcommands share: help, and one line with status 2 for a wrong call.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"

run "$PY27FUZZ" --help
expect "--help lists the commands" 0 '^  diff ' '^  suite '
mapfile -t commands < <(sed -n 's/^  \([a-z]*\) .*/\1/p' <<<"$output")
for command in "${commands[@]}"; do
    run "$PY27FUZZ" "$command" --help
    expect "$command has --help" 0 "py27fuzz $command"
    run "$PY27FUZZ" "$command" --no-such-option
    expect_refusal "$command refuses an unknown option" 'no-such-option.*--help'
done

mkdir "$WORK/empty"
echo pass >"$WORK/a.py"
while IFS='|' read -r pattern call; do
    read -ra words <<<"$call"
    run env -C "$WORK" "$PY27FUZZ" "${words[@]}"
    expect_refusal "'$call' is refused" "$pattern"
done <<'CALLS'
no command|frobnicate
needs PATH|diff
neither a file nor a folder|diff missing.py
no \*.py file|diff empty
--jobs cannot be 0|diff -j0 a.py
--stage cannot be|diff --stage link a.py
--time cannot be|diff --time nan a.py
--time cannot be|diff --time -1 a.py
not a program|diff --subject ./a.py a.py
does not run Python.*--subject|diff --subject true a.py
takes no argument|reference extra
CALLS

run "$PY27FUZZ" $'\e[2Jtwo\nlines'
expect_refusal "untrusted text is escaped" '\\x1b\[2Jtwo\\nlines'

run ci/run-tests.sh "$WORK" 1
expect_refusal "a choice of no tests is no pass" 'no test to run'
