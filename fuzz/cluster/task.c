#include "fuzz/cluster/task.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/engine.h"
#include "fuzz/cluster/merge.h"
#include "oracle/files.h"
#include "reports/fields.h"

#include <glib/gstdio.h>

#define TASKS_FOLDER SLURM_FOLDER "/tasks"

json_t *task_job(const char *campaign) {
    json_t *job = store_read_json(campaign, SLURM_FOLDER "/" JOB_FILE);
    if (!*text_at(job, "name") && store_holds(campaign, SLURM_FOLDER "/" JOB_FILE))
        cli_fail("%s/" SLURM_FOLDER "/" JOB_FILE
                 " is damaged: end the job with scancel, and remove that file",
                 campaign);
    return job;
}

static GPtrArray *folders_matching(const char *campaign, const char *pattern) {
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    engine_collect(folders, campaign, TASKS_FOLDER, pattern);
    return folders;
}

GPtrArray *task_folders(const char *campaign) {
    return folders_matching(campaign, "");
}

/* The attempts of a task sort by their names. */
static char *attempt_folder(const char *campaign, int index, int attempt) {
    return g_strdup_printf("%s/" TASKS_FOLDER "/%d.%05d", campaign, index, attempt);
}

char *task_folder(const char *campaign, int index) {
    g_autofree char *pattern = g_strdup_printf("^%d\\.", index);
    g_autoptr(GPtrArray) folders = folders_matching(campaign, pattern);
    return folders->len ? g_strdup(folders->pdata[folders->len - 1]) : NULL;
}

void task_hand_over(const char *campaign) {
    if (!store_holds(campaign, "pending"))
        return;
    g_autofree char *first = attempt_folder(campaign, 0, 0),
                    *findings = g_build_filename(first, "findings", NULL),
                    *from = g_build_filename(campaign, "pending", NULL),
                    *to = g_build_filename(first, "pending", NULL);
    store_make_empty(findings); /* which makes it a campaign's folder */
    store_move(from, to);
}

void task_remove_all(const char *campaign) {
    g_autofree char *tasks = g_build_filename(campaign, TASKS_FOLDER, NULL),
                    *job = g_build_filename(campaign, SLURM_FOLDER, JOB_FILE, NULL);
    folder_remove(tasks);
    g_remove(job);
}

char *task_set_aside(const char *campaign) {
    g_autofree char *tasks = g_build_filename(campaign, TASKS_FOLDER, NULL);
    char *kept = g_strconcat(tasks, "-", store_stint(), NULL);
    store_move(tasks, kept);
    return kept;
}

static int setting(const char *name) {
    return (int)g_ascii_strtoll(g_getenv(name) ?: "0", NULL, 10);
}

void task_stagger(GPtrArray *targets) {
    guint spread = MAX(targets->len / (guint)MAX(setting("SLURM_ARRAY_TASK_COUNT"), 1), 1);
    for (guint i = (guint)setting("SLURM_ARRAY_TASK_ID") * spread % targets->len; i > 0; i--)
        g_ptr_array_add(targets, g_ptr_array_steal_index(targets, 0));
}

char *task_claim(const char *campaign, const char *job) {
    json_auto_t *present = task_job(campaign);
    if (!g_str_equal(text_at(present, "name"), job))
        cli_fail("on %s, %s does not hold this job: give --out a folder that all the nodes share",
                 g_get_host_name(), campaign);
    int index = setting("SLURM_ARRAY_TASK_ID");
    store_writer = index + 1;
    g_autofree char *earlier = task_folder(campaign, index),
                    *own = attempt_folder(campaign, index, setting("SLURM_RESTART_COUNT"));
    if (earlier) {
        store_move(earlier, own);
        store_break_lock(own);
    }
    char *folder = store_claim(own);
    merge_findings(campaign, folder);
    return folder;
}
