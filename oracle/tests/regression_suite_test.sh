#!/usr/bin/env bash
# CPython's own regression tests, on both builds: no new failure, no sanitizer's report and no object left at exit.
# shellcheck source=ci/testlib.sh
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference

if [ ! -e "$("$PY27FUZZ" reference --library 2>/dev/null)/test/test_grammar.py" ]; then
    skip "CPython's regression tests" "the reference has no Lib/test"
    exit
fi

# at_least PERCENT: the last run was clean, and passed that share.
at_least() {
    [[ $status = 0 && $output =~ passed\ ([0-9]+)\ of\ the\ ([0-9]+) ]] &&
        ((BASH_REMATCH[1] * 100 >= BASH_REMATCH[2] * $1))
}

# suite PYTHON PERCENT WHAT MODULE...
suite() {
    run "$PY27FUZZ" suite --verbose --jobs 1 --time 20m --subject "$BUILD/$1" "${@:4}"
    output=$(grep -aEv '^test_\w+ +([0-9]+) of +\1$' <<<"$output")
    check "$1 passes $2% of $3" at_least "$2"
}

for python in py27 py27-asan; do
    suite "$python" 98 "the core list" core
    suite "$python" 95 "the library list" library
done
suite py27-asan 100 "some other modules" argparse cookie cpickle future_builtins pickletools pydoc
