#!/usr/bin/env bash
# Runs test programs side by side, and ends with the totals.
#
#   ci/run-tests.sh BUILD JOBS TEST...
#
# A test prints TAP lines. One that fails without saying so, or reports nothing, counts as a failure.
set -uo pipefail
export BUILD=$1 CMOCKA_MESSAGE_OUTPUT=TAP
jobs=$2
shift 2
[ $# -gt 0 ] || { echo "There is no test to run: give ONLY a part of a test's path" >&2 && exit 2; }
logs=$BUILD/tests/logs
rm -rf "$logs"
mkdir -p "$logs"

run_one() {
    local log=$logs/${1//\//-}.log start=$SECONDS
    timeout 1500 "$1" </dev/null >"$log" 2>&1
    local status=$?
    if ! grep -aq '^not ok' "$log" && { [ $status != 0 ] || ! grep -aq '^ok' "$log"; }; then
        echo "not ok - $1 ended with status $status" >>"$log"
    fi
    if grep -aq '^not ok' "$log"; then
        echo "FAILED $1"
        grep -av '^ok' "$log" | tail -n 60 | cat -v
    else
        echo "ok     $1 ($(grep -ac '^ok' "$log") in $((SECONDS - start)) s)"
    fi
}

for test in "$@"; do
    while [ "$(jobs -pr | wc -l)" -ge "$jobs" ]; do
        wait -n
    done
    run_one "$test" &
done
wait

count() {
    cat "$logs"/*.log | grep -aEc "$1"
}
skipped=$(count '^ok.*# SKIP')
failed=$(count '^not ok')
grep -ah '^ok.*# SKIP' "$logs"/*.log
echo "$(($(count '^ok') - skipped)) passed, $failed failed$([ "$skipped" = 0 ] || echo ", $skipped skipped")"
[ "$failed" = 0 ]
