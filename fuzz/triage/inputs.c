#include "fuzz/triage/inputs.h"

#include "fuzz/triage/pattern.h"
#include "fuzz/triage/replay.h"
#include "fuzz/triage/signature.h"

#include <glib/gstdio.h>
#include <string.h>

/* Whether it is one of AFL++'s own files below `given`, and no crash or hang. */
static bool is_afl_clutter(const char *path, const char *given) {
    g_autofree char *folder = g_strdup(path);
    for (char *slash; (slash = strrchr(folder, '/')) && (size_t)(slash - folder) + 1 >= strlen(given);) {
        *slash = '\0';
        g_autofree char *statistics = g_build_filename(folder, "fuzzer_stats", NULL);
        if (g_file_test(statistics, G_FILE_TEST_EXISTS))
            return !pattern_is_in("^/(crashes|hangs)[^/]*/id[:_]", path + strlen(folder));
    }
    return pattern_is_in("crashes[^/]*/README\\.txt$", path) && !g_str_equal(path, given);
}

GPtrArray *inputs_collect(char **paths) {
    GPtrArray *inputs = g_ptr_array_new_with_free_func(g_free);
    for (; *paths; paths++) {
        g_autoptr(GPtrArray) files = cli_collect_files((char *[]){*paths, NULL}, NULL);
        for (guint i = 0; i < files->len; i++) {
            const char *path = files->pdata[i];
            GStatBuf status;
            if (is_afl_clutter(path, *paths))
                continue;
            if (g_stat(path, &status) == 0 && status.st_size > LARGEST_INPUT)
                cli_fail("%s is larger than the limit of %d MB for an input: cut it down, or leave it out",
                         path, LARGEST_INPUT >> 20);
            g_ptr_array_add(inputs, g_strdup(path));
        }
    }
    return inputs;
}

/* What an engine saved is an input, whatever it holds. */
gboolean inputs_is_log(const char *path, GBytes *content) {
    if (pattern_is_in("(\\.py|(^|/)(crash|leak|timeout|oom|slow-unit)-[0-9a-f]{40}|(^|/)id[:_]\\d+[^/]*)$",
                      path))
        return FALSE;
    Span bytes = span_of_bytes(content);
    g_autofree char *text = g_strndup(bytes.data, bytes.size);
    return signature_is_in(text);
}
