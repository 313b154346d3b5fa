#include "fuzz/base/parallel.h"

typedef struct {
    const CliBatch *batch;
    GMutex lock;
    int jobs;
    guint started, reported;
    bool *done;
} Progress;

static gpointer run_job(gpointer data) {
    Progress *progress = data;
    const CliBatch *batch = progress->batch;
    g_mutex_lock(&progress->lock);
    int job = progress->jobs++;
    while (progress->started < batch->count) {
        guint item = progress->started++;
        g_mutex_unlock(&progress->lock);
        batch->work(batch->context, item, job);
        g_mutex_lock(&progress->lock);
        progress->done[item] = true;
        while (batch->report && progress->reported < batch->count && progress->done[progress->reported])
            batch->report(batch->context, progress->reported++);
    }
    g_mutex_unlock(&progress->lock);
    return NULL;
}

void cli_run_batch(const CliBatch *batch) {
    g_autofree bool *done = g_new0(bool, batch->count);
    Progress progress = {.batch = batch, .done = done};
    g_mutex_init(&progress.lock);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (guint i = 1; i < MIN((guint)cli_jobs, batch->count); i++)
        g_ptr_array_add(threads, g_thread_new("job", run_job, &progress));
    run_job(&progress);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&progress.lock);
}
