#include "fuzz/campaign/engine.h"

#include "fuzz/campaign/store.h"

#include <string.h>

void engine_add(GStrvBuilder *words, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(words, word);
}

void engine_collect(GPtrArray *paths, const Slice *slice, const char *part, const char *pattern) {
    g_autofree char *folder = g_build_filename(slice->folder, part, NULL);
    g_autoptr(GPtrArray) all = store_list(folder);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < all->len; i++) {
        if (g_regex_match(regex, strrchr(all->pdata[i], '/') + 1, 0, NULL))
            g_ptr_array_add(paths, g_strdup(all->pdata[i]));
    }
}

double engine_figure(const char *text, const char *label) {
    const char *at = g_strrstr(text, label);
    return at ? g_ascii_strtod(at + strlen(label) + strspn(at + strlen(label), " :"), NULL) : 0;
}

void require_tool(const char *program, const char *package) {
    g_autofree char *path = g_find_program_in_path(program);
    if (!path)
        cli_fail("%s is not on PATH: install the package %s, or run 'make setup'", program, package);
}
