/* A campaign on a Slurm cluster. The tasks (task.h) need nothing from this process, and go on if it is
 * killed. It holds the folder, merges what they find into it as they go, and shows the whole as one campaign.
 */
#pragma once

#include "fuzz/campaign/campaign.h"

typedef struct {
    int tasks;
    char **arguments; /* for each task's `run` */
} ClusterOrder;

/* Reads the value of --slurm. Fails if that is wrong, or Slurm cannot serve the folder. */
int cluster_prepare(const char *text, const char *folder);
/* Takes in what an earlier job has left in a folder that the caller has claimed. Returns whether that job is
 * still in the queue. */
gboolean cluster_settle(const char *folder);
/* Submits the order, or with NULL takes up the folder's job. Returns once the job has ended, which SIGINT,
 * SIGTERM and SIGHUP bring about. Fails if Slurm refuses it, or no task runs to its end. */
void cluster_run(Campaign *campaign, const ClusterOrder *order);
/* Prints a line on the folder's job, if it has one. */
void cluster_print_job(const char *folder, gboolean is_watched);
