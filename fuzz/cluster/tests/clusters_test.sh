#!/usr/bin/env bash
# A job on another cluster is watched there. The Slurm of this test is three scripts, and runs nothing.
# shellcheck source=fuzz/tests/campaignlib.sh
. "$(dirname "$0")/../../tests/campaignlib.sh"

mkdir "$WORK/bin"
printf '#!/bin/sh\necho "7;far"\n' | install /dev/stdin "$WORK/bin/sbatch"
install /dev/stdin "$WORK/bin/squeue" <<SCRIPT
#!/bin/sh
echo "\$SLURM_CLUSTERS" >>"$WORK/asked"
echo "CLUSTER: \$SLURM_CLUSTERS"
SCRIPT
ln -s squeue "$WORK/bin/scancel"

PATH=$WORK/bin:$PATH SBATCH_CLUSTERS=far run timeout 120 "$PY27FUZZ" run dict --engine libfuzzer --slurm 1 --no-coverage --out "$out"
expect "the heading of a cluster's queue is not taken for a task" 2 '!cluster:'
check "squeue asks the cluster that sbatch was given" test "$(sort -u "$WORK/asked")" = far
