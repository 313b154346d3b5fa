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
/* The one source that a trial of the tools measures. Its macros give branches that genhtml 2 objects to. */
#define TRIAL_FILE "runtime/compiler/control.c"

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

/* The steps below run in the sandbox, so that they end with this process. Each says whether it succeeded. */

static bool merge_profiles(const CoverageExport *export) {
    static const char script[] = "\"$0\" merge --sparse --output=merged $1 && rm $1";
    g_autofree char *tool = tool_require(TOOL_PROFDATA);
    const char *profiles = export->has_job_folders ? "./*/*.profraw" : "./*.profraw";
    return target_finishes(export->folder, (const char *[]){"sh", "-c", script, tool, profiles, NULL}, NULL,
                           NO_TIME_LIMIT);
}

static bool export_counts(const CoverageExport *export, const char *name) {
    static const char script[] =
        "name=$1 && shift && exec \"$0\" export --format=lcov --instr-profile=merged \"$@\" >\"$name\"";
    g_autofree char *tool = tool_require(TOOL_COV);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "sh", "-c", script, tool, name, NULL);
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
    return target_finishes(export->folder, (const char *const *)argv, NULL, NO_TIME_LIMIT);
}

/* genhtml 2 ignores TMPDIR, and takes llvm-cov's branches for inconsistent. Release 1 passes over these
 * settings, but would refuse them as options. */
static bool write_pages(const CoverageExport *export) {
    static const char script[] =
        "exec genhtml --quiet --branch-coverage --no-function-coverage --no-sort "
        "--rc lcov_tmp_dir=. --rc check_data_consistency=0 --rc ignore_errors=inconsistent "
        "--title=py27 --prefix \"$0\" --output-directory=coverage coverage.info";
    const char *argv[] = {"sh", "-c", script, export->root, NULL};
    return target_finishes(export->folder, argv, NULL, NO_TIME_LIMIT);
}

static void require_step(bool succeeded, Tool tool, const char *work) {
    if (succeeded)
        return;
    g_autoptr(GString) log = target_read_log(work);
    cli_fail("%s failed: make room in %s, or run py27fuzz doctor (%.300s)", tool_name(tool), work,
             g_strstrip(log->str));
}

char *coverage_export(const CoverageExport *export, const char *name) {
    require_step(merge_profiles(export), TOOL_PROFDATA, export->folder);
    require_step(export_counts(export, name), TOOL_COV, export->folder);
    return g_build_filename(export->folder, name, NULL);
}

static char *sources_root(void) {
    g_autofree char *runtime = cli_shipped("runtime/core/..");
    return g_path_get_dirname(runtime);
}

static bool has_written(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_size > 0;
}

char *coverage_try_tool(Tool tool, const char *folder) {
    g_autofree char *path = tool_find(tool);
    if (!path)
        return tool_describe_absence(tool);
    g_autofree char *program = target_program(target_catalog, "coverage"), *root = sources_root();
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_ptr_array_add(files, TRIAL_FILE);
    CoverageExport export = {folder, program, root, files, .is_for_report = true};
    /* Whatever becomes of the empty input, the start-up leaves a profile. */
    if (tool == TOOL_PROFDATA)
        batch_passes((InputBatch){target_catalog, (char *[]){"/dev/null"}, 1},
                     &(BatchRun){program, folder, .seconds = BATCH_SECONDS});
    bool works = tool == TOOL_PROFDATA ? merge_profiles(&export) && has_written(folder, "merged")
                 : tool == TOOL_COV
                     ? export_counts(&export, "coverage.info") && has_written(folder, "coverage.info")
                     : write_pages(&export) && has_written(folder, "coverage/index.html");
    g_autoptr(GString) log = target_read_log(folder);
    return works ? NULL : tool_describe_failure(tool, log->str);
}

void coverage_require_tools(void) {
    Problem problem;
    char *scratch = scratch_make(&problem), *complaint = NULL;
    if (!scratch)
        cli_fail("%s", problem.text);
    for (Tool tool = TOOL_PROFDATA; !complaint && tool <= TOOL_GENHTML; tool++)
        complaint = coverage_try_tool(tool, scratch);
    scratch_remove(scratch);
    if (complaint)
        cli_fail("%s", complaint);
}

static void move_out(const char *work, const char *campaign, const char *name) {
    g_autofree char *from = g_build_filename(work, name, NULL), *to = g_build_filename(campaign, name, NULL);
    store_move(from, to);
}

void coverage_measure(const char *folder, bool has_judged) {
    g_autofree char *work = g_build_filename(folder, "work", "coverage", NULL);
    g_autofree char *program = target_program(target_catalog, "coverage");
    g_autofree char *root = sources_root();
    store_make_empty(work);
    replay_corpora(folder, work, has_judged);
    CoverageExport export = {work, program, root, .has_job_folders = true, .is_for_report = true};
    g_free(coverage_export(&export, "coverage.info"));
    require_step(write_pages(&export), TOOL_GENHTML, work);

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
