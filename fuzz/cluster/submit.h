/* Writes a job's script, and submits it. */
#pragma once

#include "fuzz/cluster/cluster.h"

/* Returns Slurm's complaint if it refuses, and otherwise NULL. The folder has a job in either case. */
char *submit(const Campaign *campaign, const ClusterOrder *order);
