#!/usr/bin/env bash
# A campaign on a real Slurm cluster of two nodes, on a runtime with one planted fault.
if [ -z "${CLUSTER-}" ]; then
    { why=$("$(dirname "$0")/../../../ci/slurm.sh" "$0" 2>&1 >&3); } 3>&1
    status=$?
    [ $status != 77 ] || exec echo "ok - a campaign on Slurm # SKIP ${why#*: }"
    echo "$why" >&2
    exit $status
fi
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/../../tests/campaignlib.sh"
need_reference
plant pooled_int_after_release targets-replay targets-libfuzzer
PY27FUZZ=$PLANTED/py27fuzz
out="$WORK/it's 100%j shared"
tasks=$out/slurm/tasks

# Its time slices are minutes long, so nothing moves on but by the test's hand.
start_on_slurm() {
    start parser dict --engine libfuzzer --slurm 2 --time 1h --out "$out"
}

# kill_in TASK PATTERN: kills those of the task's processes whose command line matches.
kill_in() {
    local process
    for process in $(grep -lsazx "SLURM_ARRAY_TASK_ID=$1" /proc/[0-9]*/environ | cut -d/ -f3) \
        $(grep -lsazF "TMPDIR=$tasks/$1." /proc/[0-9]*/environ | cut -d/ -f3); do
        ! grep -qsa -- "$2" "/proc/$process/cmdline" || kill -KILL "$process" 2>/dev/null
    done
}

# Sets $new_input to an input that task 0 has found in its present time slice, and that is nowhere else yet.
has_new_input() {
    local file
    for file in "$tasks"/0.*/work/parser-*/gains/*; do
        [ -s "$file" ] && new_input=$(name_of "$file") && [ ! -e "$out/corpus/parser/$new_input" ] && return
    done
    return 1
}

# Ends task 1's time slices until one starts from that input. An engine is ended only once it has run an input,
# because a task gives up on engines that keep dying before that.
reaches_other_task() {
    local work=$tasks/1.00000/work
    [ -e "$work/parser-libfuzzer-0/seeds/$new_input" ] && return
    od -An -tu8 -N8 "$work"/*/counters 2>/dev/null | grep -q '[1-9]' && kill_in 1 -libfuzzer
    return 1
}

# What follows could only fail slowly.
await() {
    patiently "$@" && return
    output=$(tail -n 8 "$WORK/supervisor.log" "$out"/slurm/*.log)
    check "the campaign gets to: $*" false
    exit
}

queue_is() {
    [ "$(squeue --noheader --array --format='%K %T' | sort | paste -sd,)" = "$1" ]
}

start_on_slurm
await holds '.findings != [] and .targets.parser.execs > 0'
await queue_is '0 RUNNING,1 RUNNING'
await holds '.queue == "2 running"' slurm/job.json
job=$(jq -r .id "$out/slurm/job.json")
run "$PY27FUZZ" status "$out"
expect "status shows the tasks as one campaign" 1 '^State: running' "^Slurm job $job: 2 running" '^parser +[1-9]' '^dict +[1-9]'

check "task 0 finds a new input" patiently has_new_input
runs=$(figure .targets.parser.execs)
kill_in 0 --slurm-task
await queue_is '1 RUNNING'
# As a lost node's would, a lock outlives the task.
"$REFERENCE" -c 'import fcntl, sys, time; file = open(sys.argv[1], "w"); fcntl.lockf(file, fcntl.LOCK_EX); print; sys.stdout.flush(); time.sleep(999)' \
    "$tasks/0.00000/campaign.lock" >"$WORK/locked" &
eventually test -s "$WORK/locked"
scontrol requeue "${job}_0"
eventually scontrol update "JobId=${job}_0" StartTime=now+2
check "killed half-way and requeued, it passes a stale lock and loses nothing" patiently test -e "$out/corpus/parser/$new_input"
check "and that input reaches the other task" patiently reaches_other_task

kill -KILL "$supervisor"
finish
run "$PY27FUZZ" status "$out"
expect "the tasks outlive the command" 1 '^State: killed' "^Slurm job $job: it goes on unwatched"
fuzz parser --engine libfuzzer --no-coverage --out "$out"
expect_refusal "so a local campaign there is refused" 'still at work.*add --slurm'
start_on_slurm
id=$(figure '.findings[] | select(.target == "dict").id')
check "two tasks meet the fault" patiently holds '.counts | length > 1' "findings/$id/finding.json"
await grep -q 'taken up' "$WORK/supervisor.log"
kill -INT "$supervisor"
finish
expect "the same command takes the job up, and Ctrl-C ends it in order" 1 "job $job is still at work" '^Report: '
check "with no task left" queue_is ''
check "the fault appears once" holds '.findings | map(select(.target == "dict").title) == ["in dict_pop"]'
check "in the report too" test "$(grep -c 'in dict_pop' "$out/index.html")" = 1
check "the counters are the sum of three stints, the killed one's too" holds \
    ".state == \"interrupted\" and .targets.parser.execs >= $runs and
    [3, .targets.parser.execs] == $(jq -s '[length, (map(.targets.parser.execs) | add)]' "$out"/stints/*/summary.json)"

runs=$(figure .targets.dict.execs)
"$PY27FUZZ" dismiss --out "$out" "$id" >/dev/null
run "$PY27FUZZ" run dict --engine libfuzzer --slurm 2 --time 1s --no-coverage --out "$out"
check "the same --out resumes, and ends by itself" ended '^Report: ' "!new finding $id" '!task [01]'
check "with its counters and its dismissals" holds ".state == \"finished\" and .targets.dict.execs > $runs and
    (.findings[] | select(.id == \"$id\").status) == \"dismissed\""

SBATCH_PARTITION=none fuzz dict --engine libfuzzer --slurm 1 --no-coverage --out "$out"
expect_refusal "sbatch takes the user's variables, and its refusal is passed on" 'Slurm refused.*invalid partition.*SBATCH_'
SBATCH_EXPORT=ALL,PATH=/none fuzz dict --engine libfuzzer --slurm 1 --no-coverage --out "$out"
expect "a task that cannot start is no clean campaign" 2 'task 0 could not start.*0.log.*llvm-symbolizer is not on PATH'
