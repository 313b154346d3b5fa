#include "fuzz/campaign/campaign.h"

#include "fuzz/base/interrupt.h"
#include "fuzz/campaign/coverage.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/prune.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/campaign/schedule.h"
#include "fuzz/campaign/stint.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/time_slice.h"

/* Hundreds of tasks may share one file server. */
enum { SAVE_SECONDS = 1, TASK_SAVE_SECONDS = 3 };

/* When fuzzing must end, for the coverage to be measured in time. Hold the lock. */
static gint64 fuzzing_end(const Campaign *campaign) {
    if (!campaign->measures_coverage)
        return campaign->end;
    double speeds[TARGET_COUNT] = {0}, replaying = 0;
    for (guint i = 0; i < campaign->instances->len; i++) {
        const Instance *instance = &g_array_index(campaign->instances, Instance, i);
        double *speed = &speeds[target_index(instance->target)];
        *speed = MAX(*speed, instance_speed(instance));
    }
    for (int i = 0; i < TARGET_COUNT; i++)
        replaying += speeds[i] ? campaign->corpus_sizes[i] / speeds[i] : 0;
    gint64 needed = (gint64)((COVERAGE_TOOL_SECONDS + replaying / campaign->jobs) * G_TIME_SPAN_SECOND);
    return campaign->end - MIN(needed, (campaign->end - campaign->started) / 3);
}

static Turn next_turn(Campaign *campaign, gint64 *deadline) {
    CAMPAIGN_LOCK(campaign);
    *deadline = fuzzing_end(campaign);
    double left = -seconds_since(*deadline), whole = left + seconds_since(campaign->started);
    return cli_is_interrupted() || g_atomic_int_get(&campaign->halted)
               ? (Turn){0}
               : schedule_next(&(Timetable){campaign->instances, campaign->jobs, whole, left});
}

typedef struct {
    Campaign *campaign;
    int taken;
    GAsyncQueue *finished;
} Crew;

static void *work(void *context) {
    Crew *crew = context;
    Campaign *campaign = crew->campaign;
    int job = g_atomic_int_add(&crew->taken, 1);
    gint64 deadline;
    for (Turn turn; (turn = next_turn(campaign, &deadline)).instance;) {
        prune_if_due(campaign, turn.instance, deadline);
        gint64 start = g_get_monotonic_time();
        gboolean gained =
            time_slice_run(campaign, turn.instance, job, MIN(turn.seconds, MAX(-seconds_since(deadline), 1)));
        if (!campaign->leaves_triage)
            pending_triage(campaign, turn.instance, deadline);
        CAMPAIGN_LOCK(campaign);
        schedule_settle(turn, seconds_since(start), gained);
    }
    g_async_queue_push(crew->finished, crew);
    return NULL;
}

static void save_and_show(Campaign *campaign, json_t *history, Stint *stint, const char *state) {
    json_auto_t *summary = summary_snapshot(campaign, state);
    gboolean last = !g_str_equal(state, STATE_RUNNING);
    json_object_set_new(summary, "pending", json_integer(pending_count(campaign->folder)));
    stint_save(stint, summary, last);
    summary_save(campaign->folder, summary);
    history_note(campaign->folder, history, summary, last);
    progress_show(summary, last);
}

void campaign_abandon(Campaign *campaign, const char *format, ...) {
    CAMPAIGN_LOCK(campaign);
    if (campaign->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    campaign->error = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    summary_set_error(campaign->summary, campaign->error);
    g_atomic_int_set(&campaign->halted, TRUE);
}

static Fuzzing kind_of(const Campaign *campaign) {
    if (!campaign->subject)
        return FUZZING_PY27;
    return campaign->reference && !interpreter_is_same(campaign->subject, campaign->reference)
               ? FUZZING_COMPARED_SUBJECT
               : FUZZING_FOR_CRASHES;
}

void campaign_run(Campaign *campaign) {
    cli_catch_interrupts();
    schedule_share_out(campaign->instances, kind_of(campaign));
    json_auto_t *history = history_load(campaign->folder);
    g_auto(Stint) stint = stint_begin(campaign);
    save_and_show(campaign, history, &stint, STATE_RUNNING);

    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Crew crew = {campaign, .finished = finished};
    g_autofree GThread **threads = g_new(GThread *, campaign->jobs);
    for (int i = 0; i < campaign->jobs; i++)
        threads[i] = g_thread_new("job", work, &crew);
    gint64 published = campaign->started;
    for (int working = campaign->jobs; working > 0;) {
        if (g_async_queue_timeout_pop(finished, (campaign->cluster ? TASK_SAVE_SECONDS : SAVE_SECONDS) *
                                                    G_TIME_SPAN_SECOND)) {
            working--;
            continue;
        }
        save_and_show(campaign, history, &stint, STATE_RUNNING);
        if (!campaign->cluster && seconds_since(published) > PUBLISH_SECONDS) {
            publish(campaign->folder);
            published = g_get_monotonic_time();
        }
    }
    for (int i = 0; i < campaign->jobs; i++)
        g_thread_join(threads[i]);
    /* A cluster's command and a check each triage what is left in their own way. */
    if (!campaign->cluster && !campaign->halts_at_finding)
        pending_finish(campaign);
    save_and_show(campaign, history, &stint,
                  cli_is_interrupted() || campaign->error ? STATE_INTERRUPTED : STATE_FINISHED);
}
