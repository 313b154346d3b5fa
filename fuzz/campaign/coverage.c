#include "fuzz/campaign/coverage.h"

#include "fuzz/base/parallel.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/batches.h"
#include "fuzz/campaign/lcov.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/summary.h"
#include "oracle/files.h"

#include <glib/gstdio.h>
#include <string.h>

enum { BATCH_SECONDS = 120 };

void coverage_require_tools(void) {
    require_tool("llvm-profdata");
    require_tool("llvm-cov");
    require_tool("genhtml");
    g_free(target_program(target_catalog, "coverage"));
}

typedef struct {
    const char *campaign, *work;
    bool has_judged;
    GArray *batches;
    int failed; /* atomic */
} Replay;

/* The counters are kept in the job's profile as they go, so after an input that fails, the rest can follow.
 * The reference adds nothing to the runtime's coverage, so it is left out. */
static void replay_batch(void *context, guint item, int job) {
    Replay *replay = context;
    const InputBatch *batch = &g_array_index(replay->batches, InputBatch, item);
    g_autofree char *folder = g_strdup_printf("%s/%d", replay->work, job);
    g_autofree char *program = target_program(batch->target, "coverage");
    g_mkdir(folder, 0777);
    BatchRun run = {program, folder, .seconds = BATCH_SECONDS};
    for (InputBatch left = *batch; left.count > 0 && !batch_passes(left, &run);) {
        g_autoptr(GString) log = target_read_log(folder);
        guint begun = batch_count_begun(left, log);
        if (begun == 0)
            cli_fail("%s fails before its first input: see %s/log", program, folder);
        g_autoptr(GPtrArray) failed = g_ptr_array_new();
        g_ptr_array_add(failed, left.paths[begun - 1]);
        if (!replay->has_judged)
            pending_add(replay->campaign, &(Instance){left.target, &libfuzzer_engine}, failed, NULL);
        left.paths += begun;
        left.count -= begun;
        g_atomic_int_inc(&replay->failed);
    }
}

static void replay_corpora(const char *campaign, const char *work, bool has_judged) {
    g_auto(Inputs) inputs = inputs_of_corpus(campaign, NULL);
    g_autoptr(GArray) batches = batches_of(&inputs);
    if (batches->len == 0)
        cli_fail("%s/corpus holds no input to measure: run a campaign there first", campaign);
    Replay replay = {campaign, work, has_judged, batches};
    cli_run_batch(&(CliBatch){batches->len, &replay, replay_batch});
    if (replay.failed)
        cli_note("%d of the corpus's inputs failed as coverage was measured", replay.failed);
}

/* In the sandbox, so that it ends with this process. */
static void run_tool(const char *work, const char *name, const char *const *argv) {
    if (target_finishes(work, argv, NULL, NO_TIME_LIMIT))
        return;
    g_autoptr(GString) log = target_read_log(work);
    cli_fail("%s failed: make room in %s, or run py27fuzz doctor (%.300s)", name, work, g_strstrip(log->str));
}

char *coverage_export(const CoverageExport *export, const char *name) {
    static const char script[] =
        "profiles=$1 name=$2 && shift 2 && llvm-profdata merge --sparse --output=merged $profiles && "
        "rm $profiles && exec llvm-cov export --format=lcov --instr-profile=merged \"$@\" >\"$name\"";
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "sh", "-c", script, "sh",
                            export->has_job_folders ? "./*/*.profraw" : "./*.profraw", name, NULL);
    if (export->root)
        g_strv_builder_add_many(builder, "--compilation-dir", export->root, NULL);
    g_strv_builder_add_many(
        builder, export->is_for_report ? "--ignore-filename-regex=\\.(inc|def)$" : "--skip-functions",
        export->program, NULL);
    for (guint i = 0; export->files && i < export->files->len; i++) {
        g_autofree char *path = g_build_filename(export->root, export->files->pdata[i], NULL);
        g_strv_builder_add(builder, path);
    }
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    run_tool(export->folder, "llvm-cov", (const char *const *)argv);
    return g_build_filename(export->folder, name, NULL);
}

static void move_out(const char *work, const char *campaign, const char *name) {
    g_autofree char *from = g_build_filename(work, name, NULL), *to = g_build_filename(campaign, name, NULL);
    store_move(from, to);
}

void coverage_measure(const char *folder, bool has_judged) {
    g_autofree char *work = g_build_filename(folder, "work", "coverage", NULL);
    g_autofree char *program = target_program(target_catalog, "coverage");
    g_autofree char *runtime = cli_shipped("runtime/core/.."), *root = g_path_get_dirname(runtime);
    store_make_empty(work);
    replay_corpora(folder, work, has_judged);
    g_free(coverage_export(
        &(CoverageExport){work, program, root, .has_job_folders = true, .is_for_report = true},
        "coverage.info"));
    run_tool(work, "genhtml",
             (const char *[]){"genhtml", "--quiet", "--branch-coverage", "--no-function-coverage",
                              "--no-sort", "--title=py27", "--prefix", root, "--output-directory=coverage",
                              "coverage.info", NULL});

    g_autofree char *pages = g_build_filename(folder, "coverage", NULL);
    g_autofree char *info = g_build_filename(folder, "coverage.info", NULL);
    folder_remove(pages);
    move_out(work, folder, "coverage");
    move_out(work, folder, "coverage.info");
    folder_remove(work);
    json_auto_t *summary = summary_load(folder);
    json_object_set_new(summary, "coverage", lcov_digest(info));
    summary_save(folder, summary);
}
