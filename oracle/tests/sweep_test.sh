#!/usr/bin/env bash
# Every builtin, every method of a built-in type and the native modules, called with awkward arguments on py27 and
# on the reference. oracle/tests/sweep/main.py explains the arguments.
#
#     oracle/tests/sweep_test.sh [MOST [SEED [GROUP...]]]
#
# MOST is a sample by default, and 0 for the whole sweep. SUBJECT=py27-asan chooses that build.
# shellcheck source=ci/testlib.sh disable=SC2016
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
main=$ROOT/oracle/tests/sweep/main.py
subject=$BUILD/${SUBJECT:-py27}

# With so little memory, a call that asks for gigabytes fails at once on both sides.
side() {
    local limit='ulimit -v 250000;'
    [[ $1 != *-asan ]] || limit=
    ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=200:quarantine_size_mb=32 \
        "$PY27FUZZ" confine --enter -- sh -c "$limit"' exec "$@"' sh "$@"
}

# sweep FLAGS MOST SEED [GROUP...]
sweep() {
    set -o pipefail
    side "$subject" "$1" "$main" tell "${@:2}" 2> >(grep -v 'failed to allocate' >&2) |
        side "$REFERENCE" -B "$main" judge
}

if ! is_specified_release; then
    skip "the sweep" "it compares every message, and the reference is not 2.7.18"
    exit
fi
run sweep -Bb 1 1 bytearray
expect "the sweep sees a planted difference" 1 '^different: \(bytearray\(\)\)\.__eq__\(u' '^    \+ .*BytesWarning'
run sweep -B "${1:-700}" "${2:-1}" "${@:3}"
[ $# = 0 ] || echo "$output"
expect "py27 agrees with the reference on every call: ${output##*$'\n'}" 0 '^[0-9]{2,} calls, .* 0 different$'
