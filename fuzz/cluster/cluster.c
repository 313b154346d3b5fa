#include "fuzz/cluster/cluster.h"

#include "fuzz/base/interrupt.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/cluster/merge.h"
#include "fuzz/cluster/slurm.h"
#include "fuzz/cluster/stints.h"
#include "fuzz/cluster/submit.h"
#include "fuzz/cluster/task.h"
#include "fuzz/triage/findings.h"

#include <string.h>

/* This process runs on a machine that many share, so it takes a small part of its time, and of the
 * controller's. */
enum {
    MOST_TASKS = 1000,
    MOST_OWN_JOBS = 4,
    IDLE_FACTOR = 10,
    LONGEST_QUEUE_SECONDS = 30,
    NAP_MILLISECONDS = 100
};
enum { MOST_TASKS_NAMED = 5 };

int cluster_prepare(const char *text, const char *folder) {
    gint64 tasks;
    if (!g_ascii_string_to_signed(text, 10, 1, MOST_TASKS, &tasks, NULL))
        cli_fail("--slurm cannot be '%s': give a number of tasks from 1 to %d", text, MOST_TASKS);
    slurm_require(folder);
    return (int)tasks;
}

/* Once the job `has_ended`, the tasks' folders are emptied into the campaign's. */
static void gather(const char *folder, json_t *summary, gboolean has_ended) {
    g_autoptr(GPtrArray) tasks = task_folders(folder);
    guint dropped = 0;
    for (guint i = 0; i < tasks->len; i++) {
        dropped += merge_findings(tasks->pdata[i], folder);
        stints_copy(tasks->pdata[i], folder);
        if (has_ended)
            merge_inputs(tasks->pdata[i], folder, FALSE);
    }
    merge_reconcile(folder);
    if (has_ended)
        json_object_set_new(summary, "seconds_left", json_real(0));
    merge_totals(folder, summary);
    if (!has_ended)
        return;
    g_autofree char *kept = dropped ? task_set_aside(folder) : NULL;
    task_remove_all(folder);
    if (!kept)
        return;
    g_autofree char *error = g_strdup_printf(
        "findings of the Slurm tasks are damaged: give their inputs in %s to py27fuzz triage", kept);
    summary_set_error(summary, error);
    summary_save(folder, summary);
    publish(folder);
    cli_fail("%s", error);
}

gboolean cluster_settle(const char *folder) {
    json_auto_t *job = task_job(folder);
    g_autoptr(GPtrArray) tasks = task_folders(folder);
    if (!job && tasks->len == 0)
        return FALSE;
    g_autofree char *complaint = NULL,
                    *queue = job ? slurm_queue(text_at(job, "name"), &complaint) : g_strdup("");
    if (!queue)
        cli_fail("cannot tell whether the Slurm job in %s has ended (%s): try again, or read the folder into "
                 "another with py27fuzz merge",
                 folder, complaint);
    json_auto_t *summary = summary_load(folder);
    if (job && !*queue)
        json_object_set_new(summary, "state", json_string(STATE_FINISHED));
    gather(folder, summary, !*queue);
    return *queue != '\0';
}

void cluster_print_job(const char *folder, gboolean is_watched) {
    json_auto_t *job = task_job(folder);
    g_autofree char *line =
        g_strdup_printf("Slurm job %s: %s", text_at(job, "id"),
                        is_watched ? text_at(job, "queue")
                                   : "it goes on unwatched. For the present figures, run py27fuzz report");
    if (job)
        cli_print_lines("", line, -1);
}

typedef struct {
    Campaign *campaign;
    json_t *job, *stints;
    json_t *announced;     /* the IDs of findings */
    int running;           /* tasks, by their own word */
    gint64 changed, asked; /* when that number last changed, and when Slurm was last asked */
    gboolean is_cancelled;
} Watch;

static void read_findings(Watch *watch, gboolean announce) {
    g_autoptr(GPtrArray) findings = findings_load_with_damaged(watch->campaign->folder);
    summary_set_findings(watch->campaign->summary, findings);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        g_autofree char *headline = finding_headline(finding),
                        *news = g_strconcat("new finding ", headline, NULL);
        if (announce && !json_object_get(watch->announced, finding->id))
            progress_note(news);
        json_object_set_new(watch->announced, finding->id, json_true());
    }
}

/* The time left is the most that a running task has. Until one starts, it is all of it. */
static void look_at_tasks(Watch *watch) {
    Campaign *campaign = watch->campaign;
    g_autoptr(GPtrArray) tasks = task_folders(campaign->folder);
    json_auto_t *stints = json_object();
    for (guint i = 0; i < tasks->len; i++) {
        merge_findings(tasks->pdata[i], campaign->folder);
        stints_load(stints, tasks->pdata[i]);
    }
    double left =
        json_object_size(stints) ? 0 : (double)(campaign->end - campaign->started) / G_TIME_SPAN_SECOND;
    int running = 0;
    const char *name;
    json_t *stint;
    json_object_foreach(stints, name, stint) {
        running += stint_is_running(stint);
        left = MAX(left, stint_is_running(stint) * number_at(stint, "seconds_left"));
    }
    watch->changed = running == watch->running ? watch->changed : g_get_monotonic_time();
    watch->running = running;
    json_object_update(watch->stints, stints);
    json_object_set_new(campaign->summary, "seconds_left", json_real(left));
    stints_total(watch->stints, campaign->folder, campaign->summary);
    read_findings(watch, TRUE);
    summary_save(campaign->folder, campaign->summary);
    progress_show(campaign->summary, FALSE);
}

static void tell(Watch *watch, const char *queue) {
    if (g_str_equal(queue, text_at(watch->job, "queue")))
        return;
    g_autofree char *news = g_strdup_printf("Slurm job %s: %s", text_at(watch->job, "id"), queue),
                    *folder = g_build_filename(watch->campaign->folder, SLURM_FOLDER, NULL);
    json_object_set_new(watch->job, "queue", cli_json_text(queue, -1));
    store_write_json(folder, JOB_FILE, watch->job);
    progress_note(news);
}

/* A controller that is down is waited for, since the tasks go on without it. */
static gboolean has_ended(Watch *watch) {
    const char *name = text_at(watch->job, "name");
    g_autofree char *complaint = NULL;
    if (cli_is_interrupted() && !watch->is_cancelled) {
        watch->is_cancelled = slurm_cancel(name, &complaint);
        watch->changed = g_get_monotonic_time();
    }
    if (seconds_since(watch->asked) < MIN(seconds_since(watch->changed) / IDLE_FACTOR, LONGEST_QUEUE_SECONDS))
        return FALSE;
    watch->asked = g_get_monotonic_time();
    g_autofree char *queue = complaint ? NULL : slurm_queue(name, &complaint);
    if (queue && !*queue)
        return TRUE;
    tell(watch, queue ?: complaint);
    return FALSE;
}

static void watch_job(Watch *watch) {
    gint64 published = watch->changed;
    while (!has_ended(watch)) {
        gint64 start = g_get_monotonic_time();
        look_at_tasks(watch);
        double pause = MAX(seconds_since(start) * IDLE_FACTOR, 1);
        if (seconds_since(published) > PUBLISH_SECONDS) {
            gather(watch->campaign->folder, watch->campaign->summary, FALSE);
            publish(watch->campaign->folder);
            published = g_get_monotonic_time();
        }
        for (gboolean was_interrupted = cli_is_interrupted();
             seconds_since(start) < pause && cli_is_interrupted() == was_interrupted;)
            g_usleep(NAP_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
    }
}

static void name_failed_task(const char *folder, int index, gboolean has_started) {
    g_autofree char *path = g_strdup_printf("%s/" SLURM_FOLDER "/%d.log", folder, index), *log = NULL;
    if (!g_file_get_contents(path, &log, NULL, NULL)) {
        cli_note("task %d wrote no log: it was cancelled, or its node cannot write in %s", index, folder);
        return;
    }
    const char *line = strrchr(g_strchomp(log), '\n');
    line = line ? line + 1 : log;
    /* Its own table says nothing about how it ended. */
    cli_note("task %d %s: see %s%s%.300s", index,
             has_started ? "ended early, and what it found is kept" : "could not start", path,
             strchr(line, ':') ? ", which ends with: " : "", strchr(line, ':') ? line : "");
}

/* Names those that did not. */
static int count_finished_tasks(const Watch *watch) {
    const char *folder = watch->campaign->folder;
    int tasks = (int)number_at(watch->job, "tasks"), failed = 0;
    for (int index = 0; index < tasks; index++) {
        g_autofree char *own = task_folder(folder, index);
        json_auto_t *summary = own ? summary_read(own) : NULL;
        if (!g_str_equal(text_at(summary, "state"), STATE_FINISHED) && ++failed <= MOST_TASKS_NAMED)
            name_failed_task(folder, index, summary != NULL);
    }
    if (failed > MOST_TASKS_NAMED)
        cli_note("%d more tasks did not run to their end", failed - MOST_TASKS_NAMED);
    return tasks - failed;
}

static void set_state(Campaign *campaign, const char *state) {
    json_object_set_new(campaign->summary, "state", json_string(state));
}

static void start_job(Campaign *campaign, const ClusterOrder *order) {
    json_auto_t *before = json_deep_copy(campaign->summary),
                *summary = summary_snapshot(campaign, STATE_RUNNING);
    summary_save(campaign->folder, summary);
    g_autofree char *complaint = submit(campaign, order);
    if (!complaint)
        return;
    gather(campaign->folder, before, TRUE);
    cli_fail("Slurm refused the job (%s): set SBATCH_PARTITION, SBATCH_ACCOUNT or the like, or ask for less",
             complaint);
}

void cluster_run(Campaign *campaign, const ClusterOrder *order) {
    cli_catch_interrupts();
    if (order)
        start_job(campaign, order);
    json_auto_t *job = task_job(campaign->folder), *stints = json_object(), *announced = json_object();
    if (!order)
        cli_note("Slurm job %s is still at work in this folder, so it is taken up as it is",
                 text_at(job, "id"));
    Watch watch = {campaign, job, stints, announced, .changed = g_get_monotonic_time()};
    json_object_del(job, "queue");
    set_state(campaign, STATE_RUNNING);
    stints_load(stints, campaign->folder);
    read_findings(&watch, FALSE);
    watch_job(&watch);

    gboolean has_failed = !cli_is_interrupted() && count_finished_tasks(&watch) == 0;
    gather(campaign->folder, campaign->summary, TRUE);
    read_findings(&watch, TRUE);
    cli_jobs = MIN(cli_jobs, MOST_OWN_JOBS);
    for (guint i = 0; i < campaign->instances->len; i++)
        pending_triage(campaign, &g_array_index(campaign->instances, Instance, i), 0);
    pending_finish(campaign);
    set_state(campaign, has_failed || cli_is_interrupted() ? STATE_INTERRUPTED : STATE_FINISHED);
    if (has_failed)
        campaign_abandon(campaign, "no task of Slurm job %s ran to its end: see the logs in %s/" SLURM_FOLDER,
                         text_at(job, "id"), campaign->folder);
    merge_totals(campaign->folder, campaign->summary);
    progress_show(campaign->summary, TRUE);
}
