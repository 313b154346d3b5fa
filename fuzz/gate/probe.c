#include "fuzz/gate/probe.h"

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

static char *export_counts(const Change *change, const char *program, const char *folder) {
    static const char export[] =
        "llvm-profdata merge --sparse --output=merged ./*.profraw && exec llvm-cov "
        "export --format=lcov --skip-functions --instr-profile=merged \"$@\" >counts";
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "sh", "-c", export, "sh", "--compilation-dir", change->root, program,
                            NULL);
    for (guint i = 0; i < change->files->len; i++) {
        g_autofree char *path = g_build_filename(change->root, change->files->pdata[i], NULL);
        g_strv_builder_add(builder, path);
    }
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autofree char *path = g_build_filename(folder, "counts", NULL);
    char *lcov;
    if (target_finishes(folder, (const char *const *)argv, NULL, NO_TIME_LIMIT) &&
        g_file_get_contents(path, &lcov, NULL, NULL))
        return lcov;
    g_autoptr(GString) log = target_read_log(folder);
    cli_fail("llvm-cov failed: run py27fuzz doctor (%.300s)", g_strstrip(log->str));
}

gint64 *probe_lines(const Gate *gate, InputBatch batch, int job) {
    g_autofree char *folder = g_strdup_printf("%s/probe-%d", gate->work, job);
    g_autofree char *program = target_program(batch.target, "coverage");
    batch_passes(batch, program, folder, NULL);
    g_autofree char *lcov = export_counts(&gate->change, program, folder);
    gint64 *counts = g_new(gint64, gate->change.lines->len);
    for (guint i = 0; i < gate->change.lines->len; i++)
        counts[i] = NO_CODE;
    read_counts(&gate->change, lcov, counts);
    return counts;
}

gint64 *probe_start_up(const Gate *gate, const TargetInfo *target) {
    return probe_lines(gate, (InputBatch){target, (char *[]){"/dev/null"}, 1}, 0);
}
