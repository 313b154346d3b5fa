/* libFuzzer. It stops at its first failure, and its exit status says little, so its files are what counts. */
#include "fuzz/campaign/engine.h"
#include "fuzz/campaign/store.h"

static void prepare(const Slice *slice, GStrvBuilder *argv, GStrvBuilder *settings) {
    g_autofree char *fresh = g_build_filename(slice->folder, "new", NULL);
    store_make_empty(fresh);
    g_strv_builder_add_many(argv, slice->program, "new", slice->corpus, "-reload=0", "-detect_leaks=0",
                            "-entropic=0", "-print_funcs=0", NULL);
    engine_add(argv, "-dict=%s", slice->dictionary);
    engine_add(argv, "-max_total_time=%d", slice->seconds);
    engine_add(argv, "-max_len=%u", slice->target->largest_input);
    engine_add(argv, "-timeout=%d", INPUT_SECONDS);
    engine_add(argv, "-rss_limit_mb=%d", ENGINE_MEGABYTES);
}

static void harvest(const Slice *slice, const GString *log, Harvest *harvest) {
    engine_collect(harvest->inputs, slice, "new", "");
    engine_collect(harvest->failures, slice, ".", "^(crash|leak)-");
    engine_collect(harvest->suspects, slice, ".", "^(timeout|oom)-");
    harvest->edges = (guint64)engine_figure(log->str, " cov:");
}

const Engine libfuzzer_engine = {"libfuzzer", NULL, NULL, prepare, harvest};
