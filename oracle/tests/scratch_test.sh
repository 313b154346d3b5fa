#!/usr/bin/env bash
# Scratch folders are removed however their owner ends, and never while it lives.
# shellcheck source=ci/testlib.sh disable=SC2016
. "$(dirname "$0")/../../ci/testlib.sh"
export TMPDIR=$WORK/tmp
mkdir "$TMPDIR"

is_clean() {
    [ -z "$(ls -A "$TMPDIR")" ]
}

has_started() {
    supervisor=$(cat "$TMPDIR"/*/supervisor 2>/dev/null) && [ -n "$supervisor" ]
}

# Starts a program that waits, and sets $caller and $supervisor. With job control, SIGINT is not ignored.
start() {
    set -m
    "$PY27FUZZ" confine --enter sh -c 'echo $PPID >supervisor; exec sleep 600' 2>"$WORK/log" &
    caller=$!
    set +m
    eventually has_started || exit 2
}

for signal in INT KILL ABRT; do
    start
    { kill -$signal $caller && wait $caller; } 2>/dev/null
    check "the supervisor removes the folder after SIG$signal" eventually is_clean
done

start
kill -KILL "$supervisor"
wait $caller
status=$? output=$(cat "$WORK/log")
expect "a killed supervisor is not called a time-out" 137 'supervisor process was killed'
check "the caller removes the folder then" is_clean

start
run "$PY27FUZZ" confine true
check "a command leaves a folder that is in use" has_started
kill -STOP $caller
{ kill -KILL "$supervisor" $caller && wait $caller; } 2>/dev/null
check "a folder stays when both are killed" has_started
mkdir "$TMPDIR/py27fuzz-abcdef"
run "$PY27FUZZ" confine true
check "the next command removes it, and no other" test "$(ls -A "$TMPDIR")" = py27fuzz-abcdef
rmdir "$TMPDIR/py27fuzz-abcdef"

run "$PY27FUZZ" confine "$WORK/missing"
check "a program that cannot start leaves no folder" is_clean
