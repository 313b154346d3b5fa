#include "fuzz/gate/probe.h"

#include "fuzz/base/command_needs.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/coverage.h"

#include <string.h>

enum { SCRIPT_SECONDS = 30 };

static void read_counts(const Change *change, char *lcov, gint64 *counts) {
    const char *file = "";
    for (char *line, *end; (line = strsep(&lcov, "\n"));) {
        if (g_str_has_prefix(line, "SF:") && g_str_has_prefix(line + 3, change->root))
            file = line + 3 + strlen(change->root) + 1;
        int index = g_str_has_prefix(line, "DA:")
                        ? change_find(change, file, g_ascii_strtoll(line + 3, &end, 10))
                        : -1;
        /* A count is a difference of counters, which a failure can leave below zero. */
        if (index >= 0)
            counts[index] = MAX((gint64)g_ascii_strtoull(end + 1, NULL, 10), 0);
    }
}

static char *make_folder(const Gate *gate, int job) {
    char *folder = g_strdup_printf("%s/probe-%d", gate->work, job);
    store_make_empty(folder);
    return folder;
}

/* From the profiles that `program` left in the folder. */
static gint64 *export_counts(const Gate *gate, const char *folder, const char *program) {
    g_autofree char *path =
        coverage_export(&(CoverageExport){folder, program, gate->change.root, gate->change.files}, "counts");
    g_autofree char *lcov = NULL;
    if (!g_file_get_contents(path, &lcov, NULL, NULL))
        cli_fail("%s is gone: leave the check's folder alone while it runs", path);
    gint64 *counts = g_new(gint64, gate->change.lines->len);
    for (guint i = 0; i < gate->change.lines->len; i++)
        counts[i] = NO_CODE;
    read_counts(&gate->change, lcov, counts);
    return counts;
}

gint64 *probe_lines(const Gate *gate, InputBatch batch, int job) {
    g_autofree char *folder = make_folder(gate, job), *program = target_program(batch.target, "coverage");
    batch_passes(batch, &(BatchRun){program, folder, .seconds = GATE_BATCH_SECONDS});
    return export_counts(gate, folder, program);
}

gint64 *probe_script(const Gate *gate, char *script) {
    g_autofree char *folder = make_folder(gate, 0), *program = cli_shipped("py27-coverage");
    /* The script may empty the folder that it starts in. */
    g_autofree char *start = g_build_filename(folder, "start", NULL);
    store_make_empty(start);
    char *argv[] = {program, script, NULL};
    AUTO_BYTES readable = command_readable(argv, true, gate->reference);
    g_auto(GStrv) settings = g_environ_setenv(command_environment(NULL, gate->reference), "LLVM_PROFILE_FILE",
                                              "../" PROFILE_PATTERN, TRUE);
    Confinement how = {.argv = (const char *const *)argv,
                       .settings = (const char *const *)settings,
                       .clean_environment = true,
                       .scratch = folder,
                       .start_folder = start,
                       .readable = span_of(&readable),
                       .fds = {-1, -1, -1},
                       .fd_count = 3};
    Confined process;
    Problem problem;
    if (!confined_start(&process, &how, &problem))
        cli_fail("%s", problem.text);
    confined_finish(&process, SCRIPT_SECONDS);
    return export_counts(gate, folder, program);
}

gint64 *probe_start_up(const Gate *gate, const TargetInfo *target) {
    return probe_lines(gate, (InputBatch){target, (char *[]){"/dev/null"}, 1}, 0);
}
