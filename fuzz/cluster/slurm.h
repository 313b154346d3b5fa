/* Slurm, through its own commands. A job array goes by a name that no other has. That is known before the job
 * is submitted, so a kill at any moment leaves a job that can be found again. */
#pragma once

#include "fuzz/base/cli.h"

/* Fails unless its commands are on PATH, and it can write logs below that folder. */
void slurm_require(const char *folder);

/* Each of these fails with a `complaint` in Slurm's words, to be freed. */

/* Submits a script that is in `folder`, where task N then writes N.log. Gives the job's number, or NULL. */
char *slurm_submit(const char *name, int tasks, const char *folder, const char *script, char **complaint);
/* Such as "3 running, 1 pending (Resources)"; empty once no task is left. NULL if Slurm does not answer. */
char *slurm_queue(const char *name, char **complaint);
gboolean slurm_cancel(const char *name, char **complaint);
