/* One task of a job array. It is an ordinary campaign in slurm/tasks/INDEX.ATTEMPT, which draws on the corpus
 * of the whole and adds to it.
 *
 * A task that is requeued renames its folder, and resumes there. So whatever is left of the earlier attempt,
 * on a node that is out of reach, can neither hold the lock nor write in the folder. */
#pragma once

#include "fuzz/base/cli.h"

/* The hidden option of `run` that makes it a task. Its value is the job's name. */
#define TASK_OPTION "slurm-task"
/* A folder in the campaign's, and a file in that. */
#define SLURM_FOLDER "slurm"
#define JOB_FILE "job.json"

/* What the campaign's folder says of its job: "name", "tasks", "id" and "queue". NULL if it has none. */
json_t *task_job(const char *campaign);
/* The folders of all tasks, in no order. */
GPtrArray *task_folders(const char *campaign);
/* That of one task's latest attempt, or NULL. */
char *task_folder(const char *campaign, int index);
/* Hands the failing inputs that wait in the campaign's folder to the first task. */
void task_hand_over(const char *campaign);
void task_remove_all(const char *campaign);
/* Moves the tasks' folders to where no command looks for them, and returns that path. */
char *task_set_aside(const char *campaign);

/* The rest is for a task's own process. */

/* Rotates the targets, so that tasks do not all work on the same one at once. */
void task_stagger(GPtrArray *targets);
/* Takes this task's folder, gives it the findings that are known, and returns its path. */
char *task_claim(const char *campaign, const char *job);
