#include "fuzz/campaign/campaign.h"

#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/store.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/triage/findings.h"
#include "oracle/files.h"

#include <poll.h>
#include <signal.h>

enum {
    LONGEST_SLICE = 180,
    GRACE_SECONDS = 3,     /* for an engine to notice that its time is up */
    FRUITLESS_WEIGHT = 3,  /* how much dearer a second is after a slice that added nothing */
    FAILURES_A_SLICE = 25, /* more than these are nearly always the same few causes */
};

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    interrupted = TRUE;
    signal(number, SIG_DFL);
}

static double seconds_until(gint64 time) {
    return (double)(time - g_get_monotonic_time()) / G_TIME_SPAN_SECOND;
}

void counters_add(TargetCounters *total, const volatile TargetCounters *more) {
#define ADD(name) total->name += more->name;
    TARGET_COUNTERS(ADD)
}

Effort campaign_effort(const Campaign *campaign, const Lane *lane) {
    Effort effort = {lane->counters, lane->seconds};
    for (const Job *job = campaign->jobs; job < campaign->jobs + campaign->job_count; job++) {
        if (job->lane == lane) {
            counters_add(&effort.counters, job->counters);
            effort.seconds -= seconds_until(job->started);
        }
    }
    return effort;
}

/* Short enough that every lane has its turn, with time in hand for starting and stopping. */
static int slice_seconds(const Campaign *campaign) {
    int waiting = 0;
    for (guint i = 0; i < campaign->lanes->len; i++)
        waiting += g_array_index(campaign->lanes, Lane, i).turns == 0;
    double left = seconds_until(campaign->deadline), whole = left - seconds_until(campaign->started);
    int rounds = (int)(campaign->lanes->len + (guint)campaign->job_count - 1) / campaign->job_count;
    int rounds_left = (waiting + campaign->job_count - 1) / campaign->job_count;
    double share = MIN(whole / rounds, left / MAX(rounds_left, 1));
    return (int)CLAMP(share > LONGEST_SLICE / 2.0 && waiting ? share / 2 : share, 1, LONGEST_SLICE);
}

/* NULL once the campaign is over. A lane that has had no turn gets one even then, so that none is left
 * untried. */
static Lane *choose(Campaign *campaign, int *seconds) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&campaign->lock);
    Lane *best = &g_array_index(campaign->lanes, Lane, 0);
    for (guint i = 1; i < campaign->lanes->len; i++) {
        Lane *lane = &g_array_index(campaign->lanes, Lane, i);
        best = lane->turns < best->turns ? lane : best;
    }
    if (interrupted || (best->turns > 0 && seconds_until(campaign->deadline) < 2))
        return NULL;
    *seconds = slice_seconds(campaign);
    best->turns += *seconds * (best->fruitful || best->turns == 0 ? 1 : FRUITLESS_WEIGHT);
    return best;
}

/* Returns whether the engine ended by itself. */
static gboolean await(Confined *process, const Job *job, int seconds, Ending *ending) {
    gint64 end = job->started + (seconds + GRACE_SECONDS) * G_TIME_SPAN_SECOND;
    struct pollfd lifeline = {process->lifeline, POLLIN};
    guint64 execs = 0;
    /* An input that is still running at the end may be a hang, so it is given the time to prove it. */
    for (gint64 moved = job->started; !interrupted && poll(&lifeline, 1, 200) <= 0;) {
        if (job->counters->execs != execs)
            moved = g_get_monotonic_time();
        execs = job->counters->execs;
        if (moved > end || seconds_until(end) < -INPUT_SECONDS)
            break;
    }
    *ending = confined_finish(process, lifeline.revents ? GRACE_SECONDS : 0);
    return ending->cause != ENDED_BY_CALLER;
}

static guint triage(Campaign *campaign, const TargetInfo *target, const GPtrArray *paths,
                    const GString *log) {
    for (guint i = 0; i < MIN(paths->len, FAILURES_A_SLICE); i++) {
        g_autoptr(GBytes) input = store_read(paths->pdata[i]);
        gboolean is_new = FALSE;
        gint64 deadline = interrupted ? 0
                                      : MAX(campaign->deadline,
                                            g_get_monotonic_time() + GRACE_SECONDS * G_TIME_SPAN_SECOND);
        json_t *finding = input ? findings_file(&(Suspect){campaign->folder, target, campaign->reference,
                                                           input, log, deadline},
                                                &is_new)
                                : NULL;
        if (finding)
            corpus_remove(campaign->folder, target, input);
        if (is_new)
            progress_announce(finding);
        json_decref(finding);
    }
    return paths->len;
}

static GMappedFile *make_counters(const char *folder) {
    g_autoptr(GBytes) zeros = g_bytes_new(&(TargetCounters){0}, sizeof(TargetCounters));
    g_autofree char *path = g_build_filename(folder, "counters", NULL);
    store_write(folder, "counters", zeros);
    GMappedFile *mapped = g_mapped_file_new(path, FALSE, NULL);
    if (!mapped)
        cli_fail("cannot map %s: choose another folder with --out", path);
    return mapped;
}

static void start_engine(Confined *process, const Campaign *campaign, const Engine *engine,
                         const Slice *slice) {
    g_autoptr(GStrvBuilder) argv_builder = g_strv_builder_new(), settings_builder = g_strv_builder_new();
    engine->prepare(slice, argv_builder, settings_builder);
    engine_add(settings_builder, COUNTERS_VARIABLE "=%s/counters", slice->folder);
    g_auto(GStrv) argv = g_strv_builder_end(argv_builder), settings = g_strv_builder_end(settings_builder);
    target_start(process, &(TargetLaunch){(const char *const *)argv, slice->folder, campaign->reference,
                                          (const char *const *)settings});
}

static void set_running(Campaign *campaign, Job *job, Job state) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&campaign->lock);
    if (job->lane) {
        counters_add(&job->lane->counters, job->counters);
        job->lane->seconds -= seconds_until(job->started);
    }
    *job = state;
}

static void account(Campaign *campaign, Lane *lane, const Harvest *harvest, guint added) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&campaign->lock);
    lane->fruitful = added > 0;
    lane->edges = MAX(lane->edges, harvest->edges);
    if (harvest->stability > 0 && (lane->stability == 0 || harvest->stability < lane->stability))
        lane->stability = harvest->stability;
    summary_save(campaign);
}

/* An engine that fails with no input to blame would otherwise pass for a clean campaign. */
static void engine_failed(const Campaign *campaign, const Lane *lane, const GString *log, Ending ending) {
    g_autoptr(GBytes) text = g_bytes_new(log->str, log->len);
    AUTO_FREE char *words = ending_describe(ending);
    store_write(campaign->folder, "engine.log", text);
    cli_fail("%s on %s %s, with no input to blame: see %s/engine.log", lane->engine->name, lane->target->name,
             words, campaign->folder);
}

static void run_slice(Campaign *campaign, Job *job, Lane *lane, int seconds) {
    g_autofree char *folder = g_strdup_printf("%s/work/%td", campaign->folder, job - campaign->jobs);
    g_autofree char *program = target_program(lane->target, lane->engine->name);
    g_autofree char *corpus = corpus_folder(campaign->folder, lane->target);
    g_autofree char *dictionary_name = g_strdup_printf("corpus/%s.dict", lane->target->name);
    g_autofree char *dictionary = cli_shipped(dictionary_name);
    Slice slice = {lane->target, folder, program, corpus, dictionary, seconds};
    store_make_empty(folder);
    g_autoptr(GMappedFile) counters = make_counters(folder);

    Confined process;
    Ending ending;
    start_engine(&process, campaign, lane->engine, &slice);
    set_running(campaign, job,
                (Job){lane, g_get_monotonic_time(), (void *)g_mapped_file_get_contents(counters)});
    gboolean ended_itself = await(&process, job, seconds, &ending);
    set_running(campaign, job, (Job){0});

    g_autoptr(GString) log = target_read_log(folder);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free),
                         failures = g_ptr_array_new_with_free_func(g_free),
                         suspects = g_ptr_array_new_with_free_func(g_free);
    Harvest harvest = {inputs, failures, suspects};
    lane->engine->harvest(&slice, log, &harvest);
    guint added = corpus_add(campaign->folder, lane->target, inputs);
    guint blamed =
        triage(campaign, lane->target, failures, log) + triage(campaign, lane->target, suspects, NULL);
    if (ended_itself && ending.status != 0 && !blamed && !interrupted)
        engine_failed(campaign, lane, log, ending);
    account(campaign, lane, &harvest, added);
}

typedef struct {
    Campaign *campaign;
    int taken, finished;
} Crew;

static void *work(void *context) {
    Crew *crew = context;
    Job *job = &crew->campaign->jobs[g_atomic_int_add(&crew->taken, 1)];
    int seconds;
    for (Lane *lane; (lane = choose(crew->campaign, &seconds));)
        run_slice(crew->campaign, job, lane, seconds);
    g_atomic_int_inc(&crew->finished);
    return NULL;
}

void campaign_run(Campaign *campaign) {
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    Crew crew = {campaign};
    g_autoptr(GPtrArray) threads =
        g_ptr_array_new_with_free_func((GDestroyNotify)(void (*)(void))g_thread_join);
    for (int i = 0; i < campaign->job_count; i++)
        g_ptr_array_add(threads, g_thread_new("job", work, &crew));
    while (g_atomic_int_get(&crew.finished) < campaign->job_count) {
        g_usleep(G_USEC_PER_SEC / 5);
        progress_show(campaign, FALSE);
    }
    progress_show(campaign, TRUE);
    g_autofree char *folder = g_build_filename(campaign->folder, "work", NULL);
    folder_remove(folder);
}
