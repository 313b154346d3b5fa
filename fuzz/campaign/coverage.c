#include "fuzz/campaign/coverage.h"

#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/engine.h"
#include "fuzz/campaign/store.h"
#include "fuzz/cli/parallel.h"
#include "fuzz/triage/replay.h"
#include "oracle/files.h"

#include <string.h>

/* Counters are kept in the file as they go, so a replay that is cut short still counts. */
enum { REPLAY_SECONDS = 300 };

void coverage_require_tools(void) {
    static const char *const tools[][2] = {
        {"llvm-profdata", "llvm"}, {"llvm-cov", "llvm"}, {"genhtml", "lcov"}};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
        require_tool(tools[i][0], tools[i][1]);
}

/* Returns what it prints. */
static char *run_tool(const char *folder, const char *const *argv) {
    char *output = NULL;
    g_autofree char *complaint = NULL;
    g_autoptr(GError) error = NULL;
    int status;
    if (!g_spawn_sync(folder, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaint,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        cli_fail("%s failed (%s): %s", argv[0], error->message, complaint ? g_strstrip(complaint) : "");
    return output;
}

static char *work_folder(const char *campaign, const TargetInfo *target) {
    return g_build_filename(campaign, "work", target->name, NULL);
}

/* The reference adds nothing to the runtime's coverage, so it is left out. */
static void replay_corpus(void *campaign, guint item, int job) {
    const TargetInfo *target = &target_catalog[TARGET_COUNT - 1 - item];
    if (corpus_size(campaign, target) == 0)
        return;
    g_autofree char *folder = work_folder(campaign, target);
    g_autofree char *corpus = corpus_folder(campaign, target);
    g_autofree char *program = target_program(target, "coverage");
    store_make_empty(folder);
    Confined process;
    target_start(&process, &(TargetLaunch){(const char *[]){program, corpus, NULL}, folder, NULL,
                                           (const char *[]){"LLVM_PROFILE_FILE=%cprofile", NULL}});
    confined_finish(&process, REPLAY_SECONDS);
}

static void ignore(void *campaign, guint item) {
}

static void merge_profiles(const char *campaign, const char *work) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "llvm-profdata", "merge", "--sparse", "--output=merged", NULL);
    for (int i = 0; i < TARGET_COUNT; i++) {
        g_autofree char *profile = g_build_filename(target_catalog[i].name, "profile", NULL);
        if (corpus_size(campaign, &target_catalog[i]) > 0)
            g_strv_builder_add(builder, profile);
    }
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_free(run_tool(work, (const char *const *)argv));
}

static json_int_t sum(const char *info, const char *label) {
    json_int_t total = 0;
    for (const char *at = info; (at = strstr(at, label)); at++)
        total += g_ascii_strtoll(at + strlen(label), NULL, 10);
    return total;
}

static json_t *ratio(const char *info, const char *hit, const char *total) {
    return json_pack("{sI sI}", "hit", sum(info, hit), "total", sum(info, total));
}

json_t *coverage_measure(const char *folder) {
    g_autofree char *work = g_build_filename(folder, "work", NULL);
    g_autofree char *pages = g_build_filename(folder, "coverage", NULL);
    g_autofree char *program = target_program(target_catalog, "coverage");
    store_make_empty(work);
    cli_run_batch(&(CliBatch){TARGET_COUNT, (void *)folder, replay_corpus, ignore});
    merge_profiles(folder, work);
    char *info =
        run_tool(work, (const char *[]){"llvm-cov", "export", "--format=lcov", "--instr-profile=merged",
                                        "--ignore-filename-regex=\\.(inc|def)$", program, NULL});
    g_autoptr(GBytes) content = g_bytes_new_take(info, strlen(info));
    store_write(folder, "coverage.info", content);
    folder_remove(work);
    store_make_empty(pages);
    g_free(run_tool(folder, (const char *[]){"genhtml", "--quiet", "--branch-coverage",
                                             "--no-function-coverage", "--no-sort", "--title=py27",
                                             "--output-directory=coverage", "coverage.info", NULL}));
    return json_pack("{so so so}", "lines", ratio(info, "\nLH:", "\nLF:"), "branches",
                     ratio(info, "\nBRH:", "\nBRF:"), "functions", ratio(info, "\nFNH:", "\nFNF:"));
}
