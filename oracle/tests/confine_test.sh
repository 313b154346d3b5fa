#!/usr/bin/env bash
# The sandbox, tried on files and processes that this test makes.
# shellcheck source=ci/testlib.sh disable=SC2016
. "$(dirname "$0")/../../ci/testlib.sh"
need_reference
mkdir "$WORK/scratch" "$WORK/outside"
echo precious >"$WORK/outside/file"

confined() {
    run "$PY27FUZZ" confine --scratch "$WORK/scratch" --enter "$@"
}

refuses() {
    confined "$REFERENCE" -Bc "import os, socket; folder = '$WORK/outside'; file = folder + '/file'; $2"
    expect "a program cannot $1" 1 'Permission denied|not permitted|cross-device'
}

is_gone() {
    [ -s "$1" ] && ! kill -0 "$(cat "$1")" 2>/dev/null
}

confined sh -c 'mkdir a && echo x >a/b && mv a/b "$TMPDIR/c" && echo y >/dev/null && cat c; exit 7'
expect "a program writes to its scratch folder, and keeps its status" 7 '^x$'

refuses "create a file outside" "open(folder + '/new', 'w')"
refuses "append to one" "open(file, 'a')"
refuses "truncate one by opening it to read" "os.open(file, os.O_RDONLY | os.O_TRUNC)"
refuses "remove one" "os.remove(file)"
refuses "move one in" "os.rename(file, 'moved')"
refuses "link one in" "os.link(file, 'hard')"
refuses "write through a symbolic link" "os.symlink(file, 'soft'); open('soft', 'w')"
refuses "change a mode" "os.chmod(file, 0)"
refuses "change a time" "os.utime(file, (0, 0))"
refuses "make a folder outside" "os.mkdir(folder + '/new')"
refuses "open a socket" "socket.socket(socket.AF_INET, socket.SOCK_DGRAM)"
refuses "leave its process group" "os.fork() and os._exit(os.wait()[1] >> 8); os.setsid()"
check "the outside is as it was" test "$(ls "$WORK/outside") $(cat "$WORK/outside/file")" = "file precious"

sleep 600 &
bystander=$!
refuses "signal another process" "os.kill($bystander, 15)"
check "that process lives" kill $bystander

confined sh -c 'sh -c "echo x >../outside/new"'
expect "its children are confined too" 2 'Permission denied'
confined sh -c 'sleep 600 & echo $! >child'
check "its children end with it" is_gone "$WORK/scratch/child"
confined --fuzzer sh -c 'setsid sh -c "echo \$\$ >session; exec sleep 600" & until [ -s session ]; do sleep 0.1; done'
check "so do a fuzzer's, in other sessions" is_gone "$WORK/scratch/session"
confined --fuzzer "$PY27FUZZ" confine sh -c 'echo x >"$TMPDIR/inner" && echo done; echo x >outer'
expect "a fuzzer can confine a program further" 2 '^done$' 'Permission denied'

"$PY27FUZZ" confine --scratch "$WORK/scratch" --enter sh -c 'sleep 600 & echo $! >orphan; wait' &
caller=$!
eventually test -s "$WORK/scratch/orphan"
{ kill -KILL $caller && wait $caller; } 2>/dev/null
check "all ends when the caller is killed" eventually is_gone "$WORK/scratch/orphan"

run "$PY27FUZZ" confine sh -c 'cd "$TMPDIR" && mkdir a && : >a/b && (umask 777; mkdir c) && pwd'
check "a temporary scratch folder is removed" test "$status" = 0 -a ! -e "$output"
confined --time 0.2 sleep 600
expect "the time limit ends it" 124 'ran out of time'
confined --memory 50 --time 60 "$REFERENCE" -Sc 'import time; x = "a" * 100000000; time.sleep(600)'
expect "the memory limit ends it" 137 'too much memory'
confined --fuzzer --memory 150 --time 60 "$REFERENCE" -Sc 'import ctypes, time
x, libc, stack = "a" * 100000000, ctypes.CDLL(None), ctypes.create_string_buffer(65536)
assert libc.clone(libc.pause, ctypes.byref(stack, 65536), 0x100 | 17, 0) > 0  # CLONE_VM and SIGCHLD
time.sleep(0.5)'
expect "memory that two processes share counts once" 0
confined --time 60 sh -c 'for i in $(seq 200); do sleep 600 & done; wait'
expect "the limit on processes ends it" 137 'too many processes'
confined "$BUILD/py27-asan" -Sc 'print 6 * 7'
expect "a sanitized program runs, and checks for leaks" 0 '^42$' '!Sanitizer'
# The flag ADDR_NO_RANDOMIZE is 0x40000.
show_flags='print open("/proc/self/personality").read()'
if setarch --addr-no-randomize true; then
    confined --fuzzer sh -c 'cat /proc/self/personality; "$0" confine "$1" -Sc "$2"' "$PY27FUZZ" "$REFERENCE" "$show_flags"
    expect "a fuzzer has fixed addresses, and an interpreter that it starts has random ones" 0 '^00040000$' '^00000000$'
else
    skip "a fuzzer has fixed addresses" "this container forbids them"
fi
run "$PY27FUZZ" confine "$WORK/missing"
expect_refusal "a missing program is named" 'cannot run .*missing'
run env TMPDIR="$WORK/missing" "$PY27FUZZ" confine echo escaped
expect_refusal "what cannot be confined is not run" 'cannot confine.*TMPDIR'

if [ "$(id -u)" = 0 ]; then
    cp "$PY27FUZZ" "$WORK" && chmod 755 "$WORK" && chmod 777 "$WORK/outside"
    run env -u TMPDIR setpriv --reuid 65534 --regid 65534 --clear-groups "$WORK/py27fuzz" confine --enter \
        /bin/sh -c "echo x >inside && echo done; echo x >$WORK/outside/new"
    expect "a user who is not root is confined too" 2 '^done$' 'Permission denied'
    install -d -m 700 -o 65534 "$WORK/theirs" && install -m 600 -o 65534 "$WORK/outside/file" "$WORK/theirs"
    run setpriv --bounding-set -dac_read_search --inh-caps -all "$PY27FUZZ" confine --allow-read "$WORK/theirs" \
        sh -c "cat '$WORK/theirs/file'; echo x >>'$WORK/theirs/file'"
    expect "root with Docker's capabilities reads another user's file, and cannot write it" 2 '^precious$' 'Permission denied'
    # That user cannot read how random addresses are.
    cp "$BUILD"/py27{,-asan} "$WORK"
    for python in py27:0 py27-asan:4; do
        setarch --addr-no-randomize true || continue
        run env -u TMPDIR setpriv --reuid 65534 --regid 65534 --clear-groups "$WORK/py27fuzz" confine \
            "$WORK/${python%:*}" -Sc "$show_flags"
        expect "only a sanitized interpreter gives up random addresses (${python%:*})" 0 "^000${python#*:}0000$"
    done
fi
