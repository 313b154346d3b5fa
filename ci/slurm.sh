#!/usr/bin/env bash
# Runs a command beside a real Slurm cluster of two nodes, n1 and n2, with one CPU each.
#
#   ci/slurm.sh COMMAND...
#   ci/slurm.sh build/py27fuzz run --slurm 2 --out /tmp/campaign
#
# The cluster has namespaces of its own, with no network but loopback, and ends with the command. Its files are in
# $CLUSTER. The status is the command's, or 77 if no cluster can be had here.
set -euo pipefail
PATH=$PATH:/usr/sbin

unable() {
    echo "ci/slurm.sh: $1" >&2
    exit 77
}

[ $# -ge 1 ] || { echo "ci/slurm.sh: call it as: ci/slurm.sh COMMAND..." >&2 && exit 2; }
if [ $$ != 1 ] || [ -z "${CLUSTER-}" ]; then
    namespaces=(unshare --net --uts --pid --fork --mount-proc --kill-child)
    [ "$(id -u)" = 0 ] || unable "only root can start Slurm's daemons"
    "${namespaces[@]}" true 2>/dev/null || unable "this container forbids namespaces"
    "$(dirname "$0")/setup.sh" --check cluster 2>/dev/null || unable "Slurm is not installed: run ci/setup.sh cluster"
    CLUSTER=$(mktemp -d /tmp/slurm.XXXXXX)
    trap 'rm -rf "$CLUSTER"' EXIT
    CLUSTER=$CLUSTER "${namespaces[@]}" "$BASH" "$0" "$@"
    exit
fi

hostname localhost
ip link set lo up
# Slurm resolves no address while the machine has only 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
chmod 755 "$CLUSTER"
mkdir "$CLUSTER"/{state,n1,n2}
export SLURM_CONF=$CLUSTER/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=loopback
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$CLUSTER/munge.socket
StateSaveLocation=$CLUSTER/state
SlurmctldPidFile=$CLUSTER/controller.pid
SlurmctldLogFile=$CLUSTER/controller.log
SlurmdSpoolDir=$CLUSTER/%n
SlurmdPidFile=$CLUSTER/%n.pid
SlurmdLogFile=$CLUSTER/%n.log
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
MessageTimeout=60
ReturnToService=2
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17001 CPUs=1
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17002 CPUs=1
PartitionName=main Nodes=ALL Default=YES
CONF

mungekey --create --keyfile "$CLUSTER/munge.key"
munged --force --key-file "$CLUSTER/munge.key" --socket "$CLUSTER/munge.socket" --pid-file "$CLUSTER/munge.pid" \
    --log-file "$CLUSTER/munge.log" --seed-file "$CLUSTER/munge.seed"
slurmctld
slurmd -N n1
slurmd -N n2
for _ in {1..600}; do
    if [ "$(sinfo --noheader --format='%D %t' 2>/dev/null)" = '2 idle' ]; then
        "$@"
        exit
    fi
    sleep 0.2
done
tail "$CLUSTER"/*.log >&2
echo "ci/slurm.sh: the nodes did not come up" >&2
exit 2
