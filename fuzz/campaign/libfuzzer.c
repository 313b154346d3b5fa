/* libFuzzer. It stops at its first failure, and its exit status says little, so its files are what counts. */
#include "fuzz/campaign/engine.h"

enum { MEGABYTES = 2560 };

static void command(const EngineSetting *setting, GStrvBuilder *argv, GStrvBuilder *environment) {
    /* Its scans for leaks and its entropic schedule took half of the time. The target checks for leaks. */
    g_strv_builder_add_many(argv, setting->program, ENGINE_SEEDS, "-reload=0", "-detect_leaks=0",
                            "-entropic=0", "-print_funcs=0", NULL);
    engine_add(argv, "-dict=%s", setting->dictionary);
    engine_add(argv, "-max_len=%u", setting->target->largest_input);
    engine_add(argv, "-timeout=%d", INPUT_SECONDS);
    engine_add(argv, "-rss_limit_mb=%d", MEGABYTES);
    SanitizerUse use = target_is_systematic(setting->target) ? SANITIZE_FORKING : SANITIZE_LIBFUZZER;
    g_strv_builder_addv(environment, (const char **)sanitizer_options(use));
    g_strv_builder_add(environment, NO_PC_TABLE_VARIABLE "=1");
    if (!setting->mutator)
        g_strv_builder_add(environment, NO_MUTATOR_VARIABLE "=1");
    /* Its usual pace of lengthening inputs, which it drops on seeing a custom mutator. Generated statements
     * need room at once. */
    if (!setting->mutator || setting->target->input == INPUT_OPERATIONS)
        g_strv_builder_add(argv, "-len_control=100");
}

static void harvest(const char *folder, Harvest *harvest) {
    engine_collect(harvest->failures, folder, ".", "^crash-");
    engine_collect(harvest->suspects, folder, ".", "^(timeout|oom)-");
}

const Engine libfuzzer_engine = {"libfuzzer", .runs_a_seed = 1, command, harvest};
/* The same engine on the MSan build, which also steers by the boundaries of comparisons. */
const Engine msan_engine = {"msan", .runs_a_seed = 1, command, harvest};
