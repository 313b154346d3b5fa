#include "fuzz/campaign/slice.h"

#include "fuzz/campaign/batches.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/seen.h"
#include "fuzz/cli/interrupt.h"
#include "fuzz/cli/store.h"
#include "fuzz/gauge.h"
#include "oracle/files.h"

#include <poll.h>
#include <string.h>

enum {
    SEED_PERCENT = 15,  /* of a slice may go on running its seeds */
    FIRST_SEEDS = 1000, /* enough for all that ship */
    FEWEST_SEED_RUNS = 48,
    WATCH_MILLISECONDS = 100,
    STUCK_SECONDS = 2,  /* an input that has run for so long when its slice ends is left to triage */
    START_SECONDS = 60, /* for an engine to reach its first input */
    STOP_SECONDS = 3,   /* for it to save its figures */
    MOST_FAILURES = 4,
};

typedef struct {
    Campaign *campaign;
    Lane *lane;
    const char *folder;
    const volatile TargetCounters *counters;
    const Gauge *gauge;
    /* What the lane's figures hold of this slice so far. */
    TargetCounters counted;
    gint64 counted_at;
    guint owed; /* runs that it makes even when its time is up */
} Slice;

static GMappedFile *share(const char *folder, const char *name, const void *content, gsize size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(content, size);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    store_write(folder, name, bytes);
    GMappedFile *mapped = g_mapped_file_new(path, FALSE, NULL);
    if (!mapped)
        cli_fail("cannot map %s: choose another folder with --out", path);
    return mapped;
}

static GMappedFile *make_gauge(Campaign *campaign, Lane *lane, const char *folder) {
    g_autofree char *gains = g_build_filename(folder, GAUGE_GAINS, NULL),
                    *deaths = g_build_filename(folder, GAUGE_DEATHS, NULL);
    store_make_empty(gains);
    store_make_empty(deaths);
    gsize size = sizeof(Gauge) + lane->target->largest_input;
    g_autofree Gauge *gauge = g_malloc0(size);
    gauge->input_capacity = lane->target->largest_input;
    CAMPAIGN_LOCK(campaign);
    seen_refresh(campaign_commons(campaign), lane);
    memcpy(gauge->seen, lane->seen, GAUGE_PLACES);
    return share(folder, GAUGE_FILE, gauge, size);
}

/* A new build is likeliest to fail on the inputs that there are, so libFuzzer's first slice runs them,
 * however short it is. */
static gboolean checks_seeds(const Lane *lane) {
    return lane->engine == &libfuzzer_engine && (lane->edges == 0 || lane->owes_seeds) && !lane->seeds_pass;
}

static guint seed_allowance(Campaign *campaign, const Lane *lane, double seconds) {
    CAMPAIGN_LOCK(campaign);
    double fewest = checks_seeds(lane) ? FIRST_SEEDS : FEWEST_SEED_RUNS;
    return (guint)MAX(lane_speed(lane) * seconds * SEED_PERCENT / 100, fewest) / lane->engine->runs_a_seed;
}

static void start_engine(Confined *process, const Slice *slice, double seconds) {
    const Campaign *campaign = slice->campaign;
    const Lane *lane = slice->lane;
    g_autofree char *program = target_program(lane->target, lane->engine->name);
    g_autofree char *dictionary = target_dictionary(lane->target);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new(), environment = g_strv_builder_new();
    lane->engine->command(&(EngineSetting){lane->target, program, dictionary, seconds, campaign->mutator},
                          words, environment);
    engine_add(environment, COUNTERS_VARIABLE "=%s/counters", slice->folder);
    engine_add(environment, GAUGE_VARIABLE "=%s", slice->folder);
    if (campaign->subject)
        engine_add(environment, SUBJECT_VARIABLE "=%s", campaign->subject->path);
    g_auto(GStrv) argv = g_strv_builder_end(words), settings = g_strv_builder_end(environment);
    target_start(process, &(TargetLaunch){(const char *const *)argv, slice->folder, campaign->reference,
                                          (const char *const *)settings});
}

/* An engine that is blind, or whose inputs are lost, would otherwise pass for a clean campaign. */
static void require_coverage(const Slice *slice) {
    const char *engine = slice->lane->engine->name, *target = slice->lane->target->name;
    const TargetCounters *counted = &slice->counted;
    if (slice->gauge->save_error)
        campaign_abandon(
            slice->campaign,
            "%s on %s cannot save an input in %s (%s): make room, or choose another folder with --out",
            engine, target, slice->folder, g_strerror(slice->gauge->save_error));
    /* An input is counted just before its coverage is read, so one proves nothing. */
    else if (counted->passed + counted->inconclusive + counted->unsupported > 1 && !slice->gauge->has_edges)
        campaign_abandon(
            slice->campaign,
            "%s on %s ran inputs but reported no coverage: build the targets again, and run py27fuzz doctor",
            engine, target);
}

/* Brings the lane's figures up to date. Returns whether the target has begun another input. */
static gboolean count(Slice *slice) {
    Lane *lane = slice->lane;
    TargetCounters now = *slice->counters;
    guint edges = seen_count(slice->gauge->seen);
    gboolean moved = now.execs != slice->counted.execs;
    CAMPAIGN_LOCK(slice->campaign);
#define ADD(name) lane->counters.name += now.name - slice->counted.name;
    TARGET_COUNTERS(ADD)
    lane->seconds += seconds_since(slice->counted_at);
    if (edges > lane->edges) {
        lane->edges = edges;
        lane->last_gain = campaign_seconds(slice->campaign);
    }
    slice->counted = now;
    slice->counted_at = g_get_monotonic_time();
    return moved;
}

typedef enum { SLICE_OVER, SLICE_STUCK, SLICE_ENDED_EARLY } SliceEnd;

static SliceEnd watch(Slice *slice, const Confined *process, double seconds) {
    struct pollfd lifeline = {process->lifeline, POLLIN};
    gint64 started = slice->counted_at, moved_at = started;
    while (poll(&lifeline, 1, WATCH_MILLISECONDS) <= 0) {
        /* Failures are triaged between slices, and a lane's first should not wait for minutes. */
        if (slice->gauge->deaths && g_atomic_int_compare_and_exchange(&slice->lane->has_died, FALSE, TRUE))
            seconds = 0;
        gboolean moved = count(slice), due = seconds_since(started) >= seconds;
        require_coverage(slice);
        gboolean has_paid = slice->counted.execs > slice->owed || slice->gauge->deaths;
        if (cli_is_interrupted() || g_atomic_int_get(&slice->campaign->halted) || (due && moved && has_paid))
            return SLICE_OVER;
        moved_at = moved ? slice->counted_at : moved_at;
        if (due && seconds_since(moved_at) > (slice->counted.execs ? STUCK_SECONDS : START_SECONDS))
            return SLICE_STUCK;
    }
    /* A scheduler, or a machine that shuts down, signals every process at once. */
    return cli_is_interrupted() ? SLICE_OVER : SLICE_ENDED_EARLY;
}

Harvest slice_harvest(const Lane *lane, const char *folder) {
    Harvest harvest = {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func(g_free), target_read_log(folder)};
    lane->engine->harvest(folder, &harvest);
    engine_collect(harvest.suspects, folder, GAUGE_DEATHS, "");
    engine_collect(harvest.gains, folder, GAUGE_GAINS, "");
    return harvest;
}

/* Returns the stability that the engine measured, or 0. */
static double take_in(Campaign *campaign, const Lane *lane, const char *folder) {
    g_auto(Harvest) harvest = slice_harvest(lane, folder);
    pending_add(campaign->folder, lane, harvest.failures, harvest.log);
    pending_add(campaign->folder, lane, harvest.suspects, NULL);
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), lane->target);
    guint size = corpus_add(corpus, lane->target, harvest.gains);
    CAMPAIGN_LOCK(campaign);
    campaign->corpus_sizes[target_index(lane->target)] = size;
    return harvest.stability;
}

static void blame_input_in_hand(const Slice *slice) {
    g_autofree char *deaths = g_build_filename(slice->folder, GAUGE_DEATHS, NULL);
    g_autoptr(GBytes) input =
        g_bytes_new(slice->gauge->input, MIN(slice->gauge->input_size, slice->lane->target->largest_input));
    store_write(deaths, "last", input);
}

static int count_failure(const Slice *slice) {
    CAMPAIGN_LOCK(slice->campaign);
    return ++slice->lane->failures;
}

/* An engine that fails with no input to blame would otherwise pass for a clean campaign. */
static void note_failure(const Slice *slice, Ending ending) {
    Lane *lane = slice->lane;
    g_autoptr(GBytes) log = g_string_free_to_bytes(target_read_log(slice->folder));
    store_write(slice->campaign->folder, "engine.log", log);
    AUTO_FREE char *words = ending_describe(ending);
    g_autofree char *news =
        g_strdup_printf("%s on %s %s, with no input to blame: see %s/engine.log", lane->engine->name,
                        lane->target->name, words, slice->campaign->folder);
    if (count_failure(slice) >= MOST_FAILURES)
        campaign_abandon(slice->campaign, "%s", news);
    else if (slice->counted.execs)
        progress_note(news);
}

/* A lane with failures gets another slice even when the time is up, so a killed engine is always retried.
 * Kills add up to an error only if the engine ran nothing, or the time is up. */
static void judge_ending(const Slice *slice, SliceEnd end, Ending ending) {
    gboolean killed = end == SLICE_ENDED_EARLY && ending_is_kill(ending);
    gboolean in_input = end != SLICE_OVER && slice->gauge->in_input;
    if (in_input)
        blame_input_in_hand(slice);
    gboolean has_suspect = in_input || slice->gauge->deaths;
    gboolean stopped = end == SLICE_ENDED_EARLY || (end == SLICE_STUCK && !slice->counted.execs);
    gboolean has_failed =
        killed ? !slice->counted.execs || seconds_since(slice->campaign->end) > 0 : stopped && !has_suspect;
    if (has_failed)
        note_failure(slice, ending);
    CAMPAIGN_LOCK(slice->campaign);
    if (!has_failed)
        slice->lane->failures = killed;
    slice->lane->owes_seeds = killed && slice->counted.execs <= slice->owed && slice->owed > 0;
}

static gboolean run_engine(Slice *slice, double seconds) {
    Confined process;
    guint edges = seen_count(slice->gauge->seen);
    start_engine(&process, slice, seconds);
    SliceEnd end = watch(slice, &process, seconds);
    if (end == SLICE_OVER)
        confined_interrupt(&process);
    Ending ending = confined_finish(&process, end == SLICE_STUCK ? 0 : STOP_SECONDS);
    count(slice);
    require_coverage(slice);
    judge_ending(slice, end, ending);
    return seen_count(slice->gauge->seen) > edges;
}

gboolean slice_run(Campaign *campaign, Lane *lane, int job, double seconds) {
    gint64 started = g_get_monotonic_time();
    g_autofree char *name = lane_name(lane);
    g_autofree char *folder = g_strdup_printf("%s/work/%s-%d", campaign->folder, name, job);
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), lane->target);
    g_autofree char *seeds = g_build_filename(folder, ENGINE_SEEDS, NULL);
    store_make_empty(folder);
    guint seed_count = corpus_sample(corpus, seeds, seed_allowance(campaign, lane, seconds));
    g_autoptr(GMappedFile) counters = share(folder, "counters", &(TargetCounters){0}, sizeof(TargetCounters)),
                           gauge = make_gauge(campaign, lane, folder);
    Slice slice = {campaign,
                   lane,
                   folder,
                   (void *)g_mapped_file_get_contents(counters),
                   (void *)g_mapped_file_get_contents(gauge),
                   .counted_at = started,
                   .owed = checks_seeds(lane) ? seed_count : 0};
    gboolean gained = run_engine(&slice, seconds);

    double stability = take_in(campaign, lane, folder);
    folder_remove(folder);
    CAMPAIGN_LOCK(campaign);
    seen_add(campaign_commons(campaign), lane, slice.gauge->seen);
    lane->edges = seen_count(lane->seen);
    if (stability > 0 && (lane->stability == 0 || stability < lane->stability))
        lane->stability = stability;
    return gained;
}

GPtrArray *slice_folders(const char *campaign, const Lane *lane) {
    g_autofree char *name = lane_name(lane), *pattern = g_strdup_printf("^%s-\\d+$", name);
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    engine_collect(folders, campaign, "work", pattern);
    return folders;
}

guint slice_count_failures(const char *campaign) {
    guint count = 0;
    for (int i = 0; i < LANE_COUNT; i++) {
        Lane lane = lane_at(i);
        g_autoptr(GPtrArray) folders = slice_folders(campaign, &lane);
        for (guint j = 0; j < folders->len; j++) {
            g_auto(Harvest) harvest = slice_harvest(&lane, folders->pdata[j]);
            count += harvest.failures->len + harvest.suspects->len;
        }
    }
    return count;
}

void slice_salvage(Campaign *campaign, const Lane *lane) {
    g_autoptr(GPtrArray) folders = slice_folders(campaign->folder, lane);
    for (guint i = 0; i < folders->len; i++) {
        take_in(campaign, lane, folders->pdata[i]);
        folder_remove(folders->pdata[i]);
    }
}
