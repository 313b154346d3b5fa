/* AFL++, in persistent mode. */
#include "fuzz/campaign/engine.h"
#include "fuzz/campaign/store.h"

/* It runs each seed several times before it fuzzes, so a short slice starts from a sample. */
enum { SEEDS_A_SECOND = 4, TIMEOUT_MILLISECONDS = 5000 };

static void sample_corpus(const Slice *slice) {
    g_autofree char *seeds = g_build_filename(slice->folder, "seeds", NULL);
    g_autoptr(GPtrArray) paths = store_list(slice->corpus);
    for (int count = 0; paths->len > 0 && count < SEEDS_A_SECOND * slice->seconds; count++) {
        g_autofree char *path =
            g_ptr_array_steal_index_fast(paths, (guint)g_random_int_range(0, (gint32)paths->len));
        g_autofree char *name = g_path_get_basename(path);
        g_autoptr(GBytes) input = store_read(path);
        if (input)
            store_write(seeds, name, input);
    }
    /* It refuses to start unless some seed passes. */
    g_autoptr(GBytes) trivial = g_bytes_new_static("\n", 1);
    store_write(seeds, "trivial", trivial);
}

static void prepare(const Slice *slice, GStrvBuilder *argv, GStrvBuilder *settings) {
    sample_corpus(slice);
    g_strv_builder_add_many(argv, "afl-fuzz", "-i", "seeds", "-o", "out", "-m", "none", "-x",
                            slice->dictionary, NULL);
    engine_add(argv, "-V%d", slice->seconds);
    engine_add(argv, "-G%u", slice->target->largest_input);
    engine_add(argv, "-t%d", TIMEOUT_MILLISECONDS);
    g_strv_builder_add_many(argv, "--", slice->program, NULL);
    g_strv_builder_add_many(settings, "AFL_NO_UI=1", "AFL_NO_AFFINITY=1", "AFL_SKIP_CPUFREQ=1",
                            "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "AFL_DISABLE_TRIM=1",
                            "ASAN_OPTIONS=abort_on_error=1:symbolize=0:detect_leaks=0:handle_abort=0",
                            "UBSAN_OPTIONS=abort_on_error=1:symbolize=0", NULL);
}

/* It passes over a seed that crashes, and only says so. */
static void collect_failing_seeds(GPtrArray *paths, const Slice *slice, const GString *log) {
    g_autoptr(GRegex) regex = g_regex_new("orig:([0-9a-f]{40})' results in a crash", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, log->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        g_ptr_array_add(paths, g_build_filename(slice->folder, "seeds", name, NULL));
    }
}

static void harvest(const Slice *slice, const GString *log, Harvest *harvest) {
    engine_collect(harvest->inputs, slice, "out/default/queue", "^id:.*\\+cov");
    engine_collect(harvest->failures, slice, "out/default/crashes", "^id:");
    engine_collect(harvest->suspects, slice, "out/default/hangs", "^id:");
    collect_failing_seeds(harvest->suspects, slice, log);
    g_autofree char *path = g_build_filename(slice->folder, "out/default/fuzzer_stats", NULL);
    g_autofree char *figures = NULL;
    if (g_file_get_contents(path, &figures, NULL, NULL)) {
        harvest->edges = (guint64)engine_figure(figures, "edges_found");
        harvest->stability = engine_figure(figures, "stability");
    }
}

const Engine afl_engine = {"afl", "afl-fuzz", "afl++", prepare, harvest};
