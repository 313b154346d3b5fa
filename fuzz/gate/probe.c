#include "fuzz/gate/probe.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/coverage.h"

#include <string.h>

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

gint64 *probe_lines(const Gate *gate, InputBatch batch, int job) {
    g_autofree char *folder = g_strdup_printf("%s/probe-%d", gate->work, job);
    g_autofree char *program = target_program(batch.target, "coverage");
    store_make_empty(folder);
    batch_passes(batch, &(BatchRun){program, folder, .seconds = GATE_BATCH_SECONDS});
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

gint64 *probe_start_up(const Gate *gate, const TargetInfo *target) {
    return probe_lines(gate, (InputBatch){target, (char *[]){"/dev/null"}, 1}, 0);
}
