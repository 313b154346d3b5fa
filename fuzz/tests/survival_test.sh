#!/usr/bin/env bash
# A campaign on a faulty runtime: its findings, and what a kill, a full disk or a damaged file does to it.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/campaignlib.sh"
need_reference
plant 'pooled_int_after_release floor_toward_zero' build/py27 targets-replay targets-libfuzzer targets-afl
faulty_py27=$PLANTED/py27 sound=$PY27FUZZ PY27FUZZ=$PLANTED/py27fuzz

for engine in libfuzzer afl; do
    out=$WORK/$engine
    start dict --engine $engine --out "$out"
    eventually holds '.findings != []'
    runs=$(figure .targets.dict.execs)
    check "under $engine, a finding does not stop the target" eventually holds ".targets.dict.execs > $runs"
    kill -INT $supervisor
    finish
    expect "it is announced, and fails the campaign" 1 'new finding .* dict ' '^[1-9] open finding'
    id=$(figure '.findings[0].id')
    check "it has its input, a symbolised log and a page" grep -q dict_pop "$out/findings/$id/log" "$out/report/$id.html"
done

# The records print -7 // 2 and 7 // 2. Neither AFL++'s seed nor libFuzzer's mutant gets a full run unless a batch differs.
mkdir "$WORK"/{afl,libfuzzer}-records
printf '\4\5\0\371\4\0\2\n' >"$WORK/afl-records/wrong"
printf '\4\5\0\7\4\0\2\n' >"$WORK/libfuzzer-records/right"
for engine in libfuzzer afl; do
    out=$WORK/batch-$engine
    start number --engine $engine --seeds "$WORK/$engine-records" --out "$out"
    patiently holds '.findings != []'
    kill -INT $supervisor
    finish
    expect "under $engine, a batch finds a wrong answer" 1 'new finding .* number .*wrong '
    check "and only what it confirmed has passed" holds '.targets.number | .passed <= .compared and .not_checked_reasons.not_sampled > 0'
done

mkdir "$WORK/seeds"
printf 'a = -7\nprint a.__floordiv__(2)\n' >"$WORK/seeds/floor.py"
out=$WORK/subject
PY27FUZZ=$sound fuzz diff --subject "$faulty_py27" --seeds "$WORK/seeds" --engine libfuzzer --time 1s --no-coverage --out "$out"
expect "a faulty subject is found out" 1 'new finding .* diff '
id=$(figure '.findings[0].id')
check "its finding names it" holds ".subject == \"$faulty_py27\"" "findings/$id/finding.json"
run bash -c "$(jq -r .command "$out/findings/$id/finding.json" | sed "s|^py27fuzz|'$sound'|")"
expect "and the command in its record reproduces it" 1 '-3$'
run "$sound" triage --no-reduce --out "$out" "$WORK/seeds/floor.py"
expect "triage in its folder judges the same subject" 1 'findings: 1'

# A subject that holds a reduction up: it stalls on a program that has lost a line, until it is let go.
cat >"$WORK/stalling" <<EOF
#!/bin/sh
for file; do
    grep -qs floordiv -- "\$file" && ! grep -q padding "\$file" &&
        sh -c 'until [ -e "\$1" ]; do sleep 0.1; done' stalled "$WORK/go"
done
exec "$faulty_py27" "\$@"
EOF
chmod +x "$WORK/stalling"
mkdir "$WORK/padded"
printf 'a = -7\nprint a.__floordiv__(2)\npadding = 1\n' >"$WORK/padded/floor.py"
is_stalled() {
    grep -qsazxFf <(echo "$WORK/go") /proc/[0-9]*/cmdline
}
interrupt_reduction() {
    patiently is_stalled
    kill -INT $supervisor
    touch "$WORK/go"
    finish
    rm "$WORK/go"
}
out=$WORK/interrupted
PY27FUZZ=$sound start diff --subject "$WORK/stalling" --seeds "$WORK/padded" --engine libfuzzer --out "$out"
interrupt_reduction
expect "Ctrl-C during a reduction leaves the input to the next run" 2 'will triage 1 more input' '!no time to reduce'
"$sound" triage --out "$out" "$WORK/padded" >"$WORK/supervisor.log" 2>&1 &
supervisor=$!
interrupt_reduction
expect "triage says what Ctrl-C has left undone" 2 'interrupted with 0 of 1 inputs filed'
touch "$WORK/go"
run "$sound" triage --out "$out" "$WORK/padded"
expect "and finishes it when it is run again" 1 'wrong result: expected .*, from .*floordiv' '!padding'

mkdir "$WORK/crashers"
printf '%s\n' "exec type((lambda: 0).func_code)(0, 0, 1, 0, '\\x91\\xff\\x7fd\\xff\\xffS', (), (), (), '', '', 1, '')" \
    >"$WORK/crashers/code.py"
PY27FUZZ=$sound fuzz diff --seeds "$WORK/crashers" --engine libfuzzer --time 0.4s --no-coverage --out "$WORK/crash"
expect "a crash of the reference is listed apart, and fails nothing" 0 '^Findings against the reference' 'reference crash'

descendants() {
    local child children
    read -ra children < <(cat /proc/"$1"/task/*/children 2>/dev/null)
    for child in "${children[@]}"; do
        echo "$child"
        descendants "$child"
    done
}

# Before the first engine starts, its only child is the check of the reference.
has_workers() {
    local child
    for child in $(descendants $supervisor); do
        grep -qsa /targets/ "/proc/$child/cmdline" && return
    done
    return 1
}

# Whatever a campaign starts has its TMPDIR in the test's folder, as the supervisor has.
none_left() {
    ! grep -qsaFf <(echo "TMPDIR=$WORK/") /proc/[0-9]*/environ
}

# Every input has the name of its content, every JSON file parses, and every record has its files.
is_whole() {
    local record
    find "$out/corpus" "$out/pending" -type f ! -name '.*' -exec sha1sum {} + 2>/dev/null |
        awk '$1 != substr($0, length($0) - 39) {exit 1}' || return
    find "$out" -name '*.json' -exec jq empty {} + || return
    for record in "$out"/findings/*/finding.json; do
        [ ! -e "$record" ] || ls "${record%/*}"/{input,reduced,log} >/dev/null || return
    done
}

saved() {
    (cd "$out" && find corpus/parser findings -type f ! -name '.*' 2>/dev/null | sort)
}

# Whether all that was saved is still there, and the count of runs has not gone back.
nothing_lost() {
    local runs
    runs=$(figure '[.targets[].execs] | add')
    saved >"$WORK/saved.new"
    [ -z "$(comm -23 "$WORK/saved" "$WORK/saved.new")" ] && [ "$runs" -ge "$runs_saved" ] || return
    mv "$WORK/saved.new" "$WORK/saved"
    runs_saved=$runs
}

out=$WORK/killed
fuzz parser dict --engine libfuzzer --time 1s --no-coverage --out "$out"
expect "a campaign to be killed starts with a finding" 1 '^Report: '
saved >"$WORK/saved"
runs_saved=0 faults=
RANDOM=27
for round in {1..20}; do
    start parser dict --engine "$( ((round % 4 < 2)) && echo afl || echo libfuzzer)" --jobs 2 --out "$out"
    sleep "$((RANDOM % 2)).$((RANDOM % 10))"
    if ((round % 2)); then
        kill -KILL $supervisor
        finish
    else
        eventually has_workers
        mapfile -t workers < <(descendants $supervisor)
        [ ${#workers[@]} = 0 ] || kill -KILL "${workers[RANDOM % ${#workers[@]}]}" 2>/dev/null
        sleep 0.3
        kill -TERM $supervisor
        finish
        ended || ran 2 'nothing was checked' || faults+=" $round:status-$status ($(tail -n 1 <<<"$output"))"
    fi
    eventually none_left || faults+=" $round:process"
    is_whole || faults+=" $round:whole"
    nothing_lost || faults+=" $round:lost"
done
output+=$'\n'$faults
check "20 kills at random moments lose nothing, and leave no process and no half of a file" test -z "$faults"

start parser --engine afl --out "$out"
eventually compgen -G "$out/work/parser-afl-0/gains/*" >/dev/null
mapfile -t workers < <(descendants $supervisor)
check "the search for processes can find some" eval '! none_left'
kill -KILL $supervisor
finish
eventually none_left
check "AFL++ leaves no shared memory" test -z "$(awk '{print $5}' /proc/sysvipc/shm | grep -xFf <(printf '%s\n' "${workers[@]}"))"
run "$PY27FUZZ" status "$out"
expect "status knows a killed campaign" 1 '^State: killed'
gains=("$out"/work/parser-afl-0/gains/*)
gain=$(name_of "${gains[0]}")
fuzz parser --engine afl --time 1s --no-coverage --out "$out"
check "it resumes, with what the killed slice had found" test "$status" = 1 -a -e "$out/corpus/parser/$gain"

id=$(figure '.findings[0].id') count=$(figure '.findings | length')
mkdir "$out/findings/0123456789ab"
head -c 40 "$out/findings/$id/finding.json" >"$out/findings/0123456789ab/finding.json"
run "$PY27FUZZ" report "$out"
expect "a damaged finding.json is named" 2 '0123456789ab/finding.json'
check "and the rest still load" holds ".findings | length == $count + 1"

# In a mount namespace of its own: a campaign on a small disk that then fills up, and a second once there is room.
fill_the_disk() {
    mount -t tmpfs -o size=16m none "$WORK/disk" || exit 77
    start parser --engine libfuzzer --out "$out"
    eventually holds '.targets.parser.execs > 0'
    saved >"$WORK/saved"
    while kill -0 $supervisor 2>/dev/null; do
        cat /dev/zero >>"$WORK/disk/filler" 2>/dev/null
        sleep 0.1
    done
    finish
    echo "full: $status $(grep -av 'the reference is' <<<"$output" | tail -n 1)"
    rm "$WORK/disk/filler"
    runs_saved=1
    eventually none_left && is_whole && nothing_lost && echo intact
    fuzz parser --engine libfuzzer --time 1s --no-coverage --out "$out"
    ended '^Report: ' && nothing_lost && echo resumed
}
mkdir "$WORK/disk"
out=$WORK/disk/out
run unshare --map-root-user --mount bash -c "$(declare -p WORK out PY27FUZZ; declare -f); fill_the_disk"
if grep -q '^full: ' <<<"$output"; then
    expect "a full disk is named, loses nothing, and the campaign resumes" 0 '^full: 2 .*No space left.*make room' \
        '^intact' '^resumed'
else
    skip "a full disk" "this user cannot mount a file system in a namespace"
fi

# The most that a campaign may hold: a thousand findings with large logs, and a full corpus.
out=$WORK/large
mkdir -p "$out/corpus/parser" "$WORK/finding"
seq -f 'x = %g' 19000 | split -l 1 -a 5 - "$out/corpus/parser/"
head -c 60000 /dev/zero | tr '\0' x >"$WORK/finding/log"
record=$(jq -c '.id = "ID"' "$WORK/killed/findings/$id/finding.json")
mkdir -p "$out"/findings/000000000{000..998}
for folder in "$out"/findings/*; do
    echo "${record/\"ID\"/\"${folder##*/}\"}" >"$folder/finding.json"
    ln "$WORK/finding/log" "$folder"
done
start parser dict --engine libfuzzer --out "$out"
eventually holds '.targets.parser.execs > 0'
kill -TERM $supervisor
while peak=$(awk '/^VmHWM/ {print $2}' /proc/$supervisor/status 2>/dev/null) && [ -n "$peak" ]; do
    kilobytes=$peak
    sleep 0.05
done
finish
echo "# the supervisor's peak was $kilobytes kB"
check "the supervisor stays under 200 MB" test "$status" = 1 -a "$kilobytes" -lt 200000
