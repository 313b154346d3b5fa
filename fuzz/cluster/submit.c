#include "fuzz/cluster/submit.h"

#include "fuzz/base/store.h"
#include "fuzz/cluster/slurm.h"
#include "fuzz/cluster/task.h"

#define SCRIPT_FILE "job.sh"

/* For a task to triage its last failures. */
enum { SPARE_MINUTES = 5 };

static void add_word(GString *script, const char *word) {
    g_autofree char *quoted = g_shell_quote(word);
    g_string_append_printf(script, " %s", quoted);
}

/* The user's SBATCH_* variables override what a script asks for, and not what the command line does. */
static GBytes *script_for(const Campaign *campaign, const ClusterOrder *order, const char *name) {
    GString *script = g_string_new("#!/bin/sh\n#SBATCH --nodes=1 --ntasks=1 --requeue\n");
    gint64 minutes = (campaign->end - campaign->started - 1) / G_TIME_SPAN_MINUTE + 1 + SPARE_MINUTES;
    g_string_append_printf(script, "#SBATCH --time=%" G_GINT64_FORMAT "\n", minutes);
    if (cli_jobs_given)
        g_string_append_printf(script, "#SBATCH --cpus-per-task=%d\njobs=%d\n", cli_jobs, cli_jobs);
    else
        g_string_append(script, "jobs=$SLURM_CPUS_ON_NODE\n");
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_string_append(script, "exec");
    add_word(script, program);
    g_string_append_printf(script, " run --" TASK_OPTION "=%s --jobs=\"$jobs\" --out", name);
    add_word(script, campaign->folder);
    for (char **word = order->arguments; *word; word++)
        add_word(script, *word);
    return g_string_free_to_bytes(g_string_append_c(script, '\n'));
}

char *submit(const Campaign *campaign, const ClusterOrder *order) {
    g_autofree char *folder = g_build_filename(campaign->folder, SLURM_FOLDER, NULL),
                    *name = g_strconcat("py27fuzz-", store_stint(), NULL);
    g_autoptr(GBytes) script = script_for(campaign, order, name);
    json_auto_t *job = json_pack("{ss si}", "name", name, "tasks", order->tasks);
    store_make_empty(folder);
    store_write(folder, SCRIPT_FILE, script);
    store_write_json(folder, JOB_FILE, job);
    task_hand_over(campaign->folder);
    char *complaint = NULL;
    g_autofree char *id = slurm_submit(name, order->tasks, folder, SCRIPT_FILE, &complaint);
    json_object_set_new(job, "id", cli_json_text(id ?: "", -1));
    store_write_json(folder, JOB_FILE, job);
    return complaint;
}
