#include "fuzz/campaign/time_slice.h"

#include "fuzz/base/interrupt.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/batches.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/seen.h"
#include "fuzz/protocol/coverage_map.h"
#include "oracle/files.h"

#include <poll.h>
#include <string.h>

enum {
    SEED_PERCENT = 15,  /* of a time slice may go on running its seeds */
    FIRST_SEEDS = 2000, /* enough for all that ship */
    FEWEST_SEED_RUNS = 48,
    SEED_SLOWDOWN = 4, /* a guess at how much longer a seed takes than a mutant, where a run is a program */
    FEWEST_RUNS = 2,   /* that a time slice finishes, of which libFuzzer's first is empty */
    WATCH_MILLISECONDS = 100,
    STUCK_SECONDS = 2,  /* an input that has run for so long when its time slice ends is left to triage */
    START_SECONDS = 60, /* for an engine to reach its first input */
    STOP_SECONDS = 3,   /* for it to save its figures */
    NEW_FAILURE_SECONDS = 15, /* that a failure with a new signature may wait for triage */
    MOST_FAILURES = 4,
    MOST_NOTES = 16 << 20,
};

typedef struct {
    Campaign *campaign;
    Instance *instance;
    const char *folder;
    const volatile TargetCounters *counters;
    const CoverageMap *coverage_map;
    /* What the instance's figures hold of this time slice so far. */
    TargetCounters counted;
    gint64 counted_at;
    guint seed_count;    /* runs that it makes even when its time is up */
    guint start_runs;    /* those that come before the first mutation */
    double seed_seconds; /* that those have taken */
} TimeSlice;

static GMappedFile *share(const char *folder, const char *name, const void *content, gsize size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(content, size);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    store_write(folder, name, bytes);
    GMappedFile *mapped = g_mapped_file_new(path, FALSE, NULL);
    if (!mapped)
        cli_fail("cannot map %s: choose another folder with --out", path);
    return mapped;
}

GMappedFile *time_slice_share_map(const char *folder, const TargetInfo *target, const guint8 *seen,
                                  guint seeds_to_check, guint room_for_counts) {
    g_autofree char *new_inputs = g_build_filename(folder, COVERAGE_MAP_NEW_INPUTS, NULL),
                    *crashes = g_build_filename(folder, COVERAGE_MAP_CRASHES, NULL);
    store_make_empty(new_inputs);
    store_make_empty(crashes);
    gsize size = sizeof(CoverageMap) + target->largest_input;
    g_autofree CoverageMap *coverage_map = g_malloc0(size);
    coverage_map->input_capacity = target->largest_input;
    coverage_map->seeds_to_check = seeds_to_check;
    coverage_map->room_for_counts = room_for_counts;
    memcpy(coverage_map->seen, seen, COVERAGE_MAP_PLACES);
    return share(folder, COVERAGE_MAP_FILE, coverage_map, size);
}

static GMappedFile *make_coverage_map(Campaign *campaign, Instance *instance, const char *folder,
                                      guint seeds_to_check) {
    CAMPAIGN_LOCK(campaign);
    seen_refresh(campaign_commons(campaign), instance);
    guint size = campaign->corpus_sizes[target_index(instance->target)];
    return time_slice_share_map(folder, instance->target, instance->seen, seeds_to_check,
                                CORPUS_COUNTS_LIMIT - MIN(size, CORPUS_COUNTS_LIMIT));
}

/* Returns their size. Notes that have grown too large are dropped, and the target starts afresh. */
static gsize hand_out_notes(Campaign *campaign, Instance *instance, const char *folder) {
    CAMPAIGN_LOCK(campaign);
    instance->notes = instance->notes ?: g_byte_array_new();
    if (instance->notes->len > MOST_NOTES)
        g_byte_array_set_size(instance->notes, 0);
    g_autoptr(GBytes) notes = g_bytes_new_static(instance->notes->data, instance->notes->len);
    store_write(folder, COVERAGE_MAP_NOTES, notes);
    return instance->notes->len;
}

static void take_in_notes(Campaign *campaign, Instance *instance, const char *folder, gsize known) {
    g_autofree char *path = g_build_filename(folder, COVERAGE_MAP_NOTES, NULL);
    g_autoptr(GBytes) notes = store_read(path);
    gsize size = 0;
    const guint8 *data = notes ? g_bytes_get_data(notes, &size) : NULL;
    CAMPAIGN_LOCK(campaign);
    if (size > known)
        g_byte_array_append(instance->notes, data + known, size - known);
}

/* A new build is likeliest to fail on the inputs that there are, so libFuzzer's first time slice runs them,
 * however short it is. */
static gboolean checks_seeds(const Instance *instance) {
    return instance->engine == &libfuzzer_engine && (instance->edges == 0 || instance->must_run_seeds) &&
           !instance->seeds_pass;
}

static guint seed_allowance(Campaign *campaign, const Instance *instance, double seconds) {
    CAMPAIGN_LOCK(campaign);
    /* Its inputs are slow, and it does not build on them. */
    if (target_is_systematic(instance->target))
        return checks_seeds(instance) ? FEWEST_SEED_RUNS : FEWEST_SEED_RUNS / 4;
    double fewest = checks_seeds(instance) ? FIRST_SEEDS : FEWEST_SEED_RUNS;
    int slowdown = campaign->subject || instance->target->input == INPUT_PROGRAM ? SEED_SLOWDOWN : 1;
    return (guint)MAX((instance->seed_speed ?: instance_speed(instance) / slowdown) * seconds * SEED_PERCENT /
                          100,
                      fewest) /
           instance->engine->runs_a_seed;
}

void time_slice_add_settings(GStrvBuilder *environment, const Campaign *campaign, const char *folder) {
    engine_add(environment, COVERAGE_MAP_VARIABLE "=%s", folder);
    if (campaign->subject)
        engine_add(environment, SUBJECT_VARIABLE "=%s", campaign->subject->path);
}

static void start_engine(Confined *process, const TimeSlice *time_slice, double seconds) {
    const Campaign *campaign = time_slice->campaign;
    const Instance *instance = time_slice->instance;
    g_autofree char *program = target_program(instance->target, instance->engine->name);
    g_autofree char *dictionary = target_dictionary(instance->target);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new(), environment = g_strv_builder_new();
    instance->engine->command(
        &(EngineSetting){instance->target, program, dictionary, seconds, campaign->mutator}, words,
        environment);
    engine_add(environment, COUNTERS_VARIABLE "=%s/counters", time_slice->folder);
    time_slice_add_settings(environment, campaign, time_slice->folder);
    g_auto(GStrv) argv = g_strv_builder_end(words), settings = g_strv_builder_end(environment);
    target_start(process, &(TargetLaunch){(const char *const *)argv, time_slice->folder, campaign->reference,
                                          (const char *const *)settings});
}

/* An engine that is blind, or whose inputs are lost, would otherwise pass for a clean campaign. */
static void require_coverage(const TimeSlice *time_slice) {
    const char *engine = time_slice->instance->engine->name, *target = time_slice->instance->target->name;
    const TargetCounters *counted = &time_slice->counted;
    if (time_slice->coverage_map->save_error)
        campaign_abandon(
            time_slice->campaign,
            "%s on %s cannot save an input in %s (%s): make room, or choose another folder with --out",
            engine, target, time_slice->folder, g_strerror(time_slice->coverage_map->save_error));
    /* An input is counted just before its coverage is read, so one proves nothing. */
    else if (counted->passed + counted->inconclusive + counted->unsupported > 1 &&
             !time_slice->coverage_map->has_edges)
        campaign_abandon(
            time_slice->campaign,
            "%s on %s ran inputs but reported no coverage: build the targets again, and run py27fuzz doctor",
            engine, target);
}

/* How much of the time since the last count went on starting, if its runs all took as long. */
static double starting_share(const TimeSlice *time_slice, guint64 execs) {
    guint64 counted = time_slice->counted.execs;
    if (execs <= time_slice->start_runs)
        return 1;
    return counted < time_slice->start_runs
               ? (double)(time_slice->start_runs - counted) / (double)(execs - counted)
               : 0;
}

/* Brings the instance's figures up to date. Returns whether the target has begun another input. */
static gboolean count(TimeSlice *time_slice) {
    Instance *instance = time_slice->instance;
    TargetCounters now = *time_slice->counters;
    guint edges = seen_count(time_slice->coverage_map->seen);
    gboolean moved = now.execs != time_slice->counted.execs;
    CAMPAIGN_LOCK(time_slice->campaign);
#define ADD(name) instance->counters.name += now.name - time_slice->counted.name;
    TARGET_COUNTERS(ADD)
    double seconds = seconds_since(time_slice->counted_at);
    instance->seconds += seconds;
    double starting = seconds * starting_share(time_slice, now.execs);
    instance->start_seconds += starting;
    time_slice->seed_seconds += now.execs ? starting : 0;
    if (edges > instance->edges) {
        instance->edges = edges;
        instance->last_gain = campaign_seconds(time_slice->campaign);
    }
    time_slice->counted = now;
    time_slice->counted_at = g_get_monotonic_time();
    return moved;
}

static gboolean saves_only_new_failures(const TimeSlice *time_slice) {
    return time_slice->campaign->subject || target_is_systematic(time_slice->instance->target);
}

typedef enum { TIME_SLICE_OVER, TIME_SLICE_STUCK, TIME_SLICE_ENDED_EARLY } TimeSliceEnd;

static TimeSliceEnd watch(TimeSlice *time_slice, const Confined *process, double seconds) {
    struct pollfd lifeline = {process->lifeline, POLLIN};
    gint64 started = time_slice->counted_at, moved_at = started;
    while (poll(&lifeline, 1, WATCH_MILLISECONDS) <= 0) {
        /* Failures are triaged between time slices, and an instance's first should not wait for minutes. */
        if (time_slice->coverage_map->crashes && !target_is_systematic(time_slice->instance->target) &&
            g_atomic_int_compare_and_exchange(&time_slice->instance->has_crashed, FALSE, TRUE))
            seconds = 0;
        if (time_slice->coverage_map->crashes && saves_only_new_failures(time_slice))
            seconds = MIN(seconds, seconds_since(started) + NEW_FAILURE_SECONDS);
        if (time_slice->coverage_map->crashes == COVERAGE_MAP_CRASHES_KEPT)
            seconds = 0;
        gboolean moved = count(time_slice), due = seconds_since(started) >= seconds;
        require_coverage(time_slice);
        gboolean finished_seeds = time_slice->counted.execs > MAX(time_slice->seed_count, FEWEST_RUNS) ||
                                  time_slice->coverage_map->crashes;
        if (cli_is_interrupted() || g_atomic_int_get(&time_slice->campaign->halted) ||
            (due && moved && finished_seeds))
            return TIME_SLICE_OVER;
        moved_at = moved ? time_slice->counted_at : moved_at;
        if (due && seconds_since(moved_at) > (time_slice->counted.execs ? STUCK_SECONDS : START_SECONDS))
            return TIME_SLICE_STUCK;
    }
    /* A scheduler, or a machine that shuts down, signals every process at once. */
    return cli_is_interrupted() ? TIME_SLICE_OVER : TIME_SLICE_ENDED_EARLY;
}

Harvest time_slice_harvest(const Instance *instance, const char *folder) {
    Harvest harvest = {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func(g_free), target_read_log(folder)};
    instance->engine->harvest(folder, &harvest);
    engine_collect(harvest.suspects, folder, COVERAGE_MAP_CRASHES, "");
    engine_collect(harvest.new_inputs, folder, COVERAGE_MAP_NEW_INPUTS, "");
    return harvest;
}

/* Returns the stability that the engine measured, or 0. */
static double take_in(Campaign *campaign, const Instance *instance, const char *folder) {
    g_auto(Harvest) harvest = time_slice_harvest(instance, folder);
    pending_add(campaign->folder, instance, harvest.failures, harvest.log);
    pending_add(campaign->folder, instance, harvest.suspects, NULL);
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), instance->target);
    guint size = corpus_take(corpus, instance->target, harvest.new_inputs);
    CAMPAIGN_LOCK(campaign);
    campaign->corpus_sizes[target_index(instance->target)] = size;
    return harvest.stability;
}

static void blame_input_in_hand(const TimeSlice *time_slice) {
    g_autofree char *crashes = g_build_filename(time_slice->folder, COVERAGE_MAP_CRASHES, NULL);
    g_autoptr(GBytes) input =
        g_bytes_new(time_slice->coverage_map->input,
                    MIN(time_slice->coverage_map->input_size, time_slice->instance->target->largest_input));
    store_write(crashes, "last", input);
}

static int count_failure(const TimeSlice *time_slice) {
    CAMPAIGN_LOCK(time_slice->campaign);
    return ++time_slice->instance->failures;
}

/* An engine that fails with no input to blame would otherwise pass for a clean campaign. */
static void note_failure(const TimeSlice *time_slice, Ending ending) {
    Instance *instance = time_slice->instance;
    g_autoptr(GBytes) log = g_string_free_to_bytes(target_read_log(time_slice->folder));
    store_write(time_slice->campaign->folder, "engine.log", log);
    AUTO_FREE char *words = ending_describe(ending);
    g_autofree char *news =
        g_strdup_printf("%s on %s %s, with no input to blame: see %s/engine.log", instance->engine->name,
                        instance->target->name, words, time_slice->campaign->folder);
    if (count_failure(time_slice) >= MOST_FAILURES)
        campaign_abandon(time_slice->campaign, "%s", news);
    else if (time_slice->counted.execs)
        progress_note(news);
}

/* An instance with failures gets another time slice even when the time is up, so a killed engine is always
 * retried. Kills add up to an error only if the engine ran nothing, or the time is up. */
static void judge_ending(const TimeSlice *time_slice, TimeSliceEnd end, Ending ending) {
    gboolean killed = end == TIME_SLICE_ENDED_EARLY && ending_is_kill(ending);
    gboolean in_input = end != TIME_SLICE_OVER && time_slice->coverage_map->in_input;
    if (in_input)
        blame_input_in_hand(time_slice);
    gboolean has_suspect = in_input || time_slice->coverage_map->crashes;
    gboolean stopped =
        end == TIME_SLICE_ENDED_EARLY || (end == TIME_SLICE_STUCK && !time_slice->counted.execs);
    gboolean has_failed = killed ? !time_slice->counted.execs || seconds_since(time_slice->campaign->end) > 0
                                 : stopped && !has_suspect;
    if (has_failed)
        note_failure(time_slice, ending);
    CAMPAIGN_LOCK(time_slice->campaign);
    if (!has_failed)
        time_slice->instance->failures = killed;
    time_slice->instance->must_run_seeds =
        killed && time_slice->counted.execs <= time_slice->seed_count && time_slice->seed_count > 0;
}

static gboolean run_engine(TimeSlice *time_slice, double seconds) {
    Confined process;
    guint edges = seen_count(time_slice->coverage_map->seen);
    start_engine(&process, time_slice, seconds);
    TimeSliceEnd end = watch(time_slice, &process, seconds);
    if (end == TIME_SLICE_OVER)
        confined_interrupt(&process);
    Ending ending = confined_finish(&process, end == TIME_SLICE_STUCK ? 0 : STOP_SECONDS);
    count(time_slice);
    require_coverage(time_slice);
    judge_ending(time_slice, end, ending);
    return seen_count(time_slice->coverage_map->seen) > edges ||
           (saves_only_new_failures(time_slice) && time_slice->coverage_map->crashes);
}

gboolean time_slice_run(Campaign *campaign, Instance *instance, int job, double seconds) {
    gint64 started = g_get_monotonic_time();
    g_autofree char *name = instance_name(instance);
    g_autofree char *folder = g_strdup_printf("%s/work/%s-%d", campaign->folder, name, job);
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), instance->target);
    g_autofree char *seeds = g_build_filename(folder, ENGINE_SEEDS, NULL);
    store_make_empty(folder);
    guint seed_count = corpus_sample(corpus, seeds, seed_allowance(campaign, instance, seconds));
    guint seeds_to_check = checks_seeds(instance) ? seed_count : 0;
    g_autoptr(GMappedFile) counters = share(folder, "counters", &(TargetCounters){0}, sizeof(TargetCounters)),
                           coverage_map = make_coverage_map(campaign, instance, folder, seeds_to_check);
    TimeSlice time_slice = {campaign,
                            instance,
                            folder,
                            (void *)g_mapped_file_get_contents(counters),
                            (void *)g_mapped_file_get_contents(coverage_map),
                            .counted_at = started,
                            .seed_count = seeds_to_check,
                            .start_runs = seed_count * instance->engine->runs_a_seed};
    gsize known = hand_out_notes(campaign, instance, folder);
    gboolean gained = run_engine(&time_slice, seconds);

    take_in_notes(campaign, instance, folder, known);
    double stability = take_in(campaign, instance, folder);
    folder_remove(folder);
    CAMPAIGN_LOCK(campaign);
    seen_add(campaign_commons(campaign), instance, time_slice.coverage_map->seen);
    instance->edges = seen_count(instance->seen);
    /* Those that are checked take longer, and the time of a few is mostly the engine's start. */
    if (!time_slice.seed_count && time_slice.start_runs >= FEWEST_SEED_RUNS && time_slice.seed_seconds > 0)
        instance->seed_speed =
            (double)MIN(time_slice.start_runs, time_slice.counted.execs) / time_slice.seed_seconds;
    if (stability > 0 && (instance->stability == 0 || stability < instance->stability))
        instance->stability = stability;
    return gained;
}

GPtrArray *time_slice_folders(const char *campaign, const Instance *instance) {
    g_autofree char *name = instance_name(instance), *pattern = g_strdup_printf("^%s-\\d+$", name);
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    engine_collect(folders, campaign, "work", pattern);
    return folders;
}

guint time_slice_count_failures(const char *campaign) {
    guint count = 0;
    for (int i = 0; i < INSTANCE_COUNT; i++) {
        Instance instance = instance_at(i);
        g_autoptr(GPtrArray) folders = time_slice_folders(campaign, &instance);
        for (guint j = 0; j < folders->len; j++) {
            g_auto(Harvest) harvest = time_slice_harvest(&instance, folders->pdata[j]);
            count += harvest.failures->len + harvest.suspects->len;
        }
    }
    return count;
}

void time_slice_salvage(Campaign *campaign, const Instance *instance) {
    g_autoptr(GPtrArray) folders = time_slice_folders(campaign->folder, instance);
    for (guint i = 0; i < folders->len; i++) {
        take_in(campaign, instance, folders->pdata[i]);
        folder_remove(folders->pdata[i]);
    }
}
