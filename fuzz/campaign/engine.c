#include "fuzz/campaign/engine.h"

#include "fuzz/base/store.h"

#include <string.h>

const Engine *const engines[] = {&libfuzzer_engine, &afl_engine, &msan_engine};

void harvest_clear(Harvest *harvest) {
    g_ptr_array_unref(harvest->new_inputs);
    g_ptr_array_unref(harvest->failures);
    g_ptr_array_unref(harvest->suspects);
    g_string_free(harvest->log, TRUE);
}

void engine_add(GStrvBuilder *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(words, word);
}

void engine_collect(GPtrArray *paths, const char *folder, const char *part, const char *pattern) {
    g_autofree char *inner = g_build_filename(folder, part, NULL);
    g_autoptr(GPtrArray) all = store_list(inner);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < all->len; i++) {
        if (g_regex_match(regex, strrchr(all->pdata[i], '/') + 1, 0, NULL))
            g_ptr_array_add(paths, g_strdup(all->pdata[i]));
    }
}
