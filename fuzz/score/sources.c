#include "fuzz/score/sources.h"

#include "fuzz/campaign/lcov.h"

#include <string.h>

/* Overwrites the first group of each match with spaces, but for its newlines. */
static void blank(char *code, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *before = g_strdup(code);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, before, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start, end;
        for (g_match_info_fetch_pos(match, 1, &start, &end); start < end; start++)
            code[start] = code[start] == '\n' ? '\n' : ' ';
    }
}

/* The pattern for the rest of a function, which ends at the first brace in the margin. */
#define REST_OF_FUNCTION "((?:.*+\\n)*?)\\}"

static void blank_function(char *code, const char *name) {
    g_autofree char *pattern = g_strdup_printf("^\\w[^=(\\n]*\\b%s\\([^;{]*\\{" REST_OF_FUNCTION, name);
    blank(code, pattern);
}

/* A function that is flagged PY_HOST is never entered, nor is one left once it has asked for the host. */
static void blank_host_code(char *code) {
    g_autoptr(GRegex) flagged = g_regex_new("\\{ +, (\\w+),[^{}]*\\bPY_HOST\\b", G_REGEX_RAW, 0, NULL);
    g_autofree char *before = g_strdup(code);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(flagged, before, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        blank_function(code, name);
    }
    blank(code, "^    if \\((?:.* \\|\\| )?Py_RequireHost\\(\\) < 0\\)\\n.*\\n" REST_OF_FUNCTION);
}

/* No program in a target has the command line, the unit tests, the release build's allocator, or a module
 * that touches the host. What detects or explains a fault is part of the harness. */
static bool is_reachable(const char *root, const char *file) {
    if (!g_regex_match_simple(
            "^runtime/(?!cli/|tests/|core/(heap|autopsy|history)\\.c|core/(borrow|mutant)).*\\.[ch]$", file,
            0, 0))
        return false;
    if (!g_str_has_prefix(file, "runtime/modules/"))
        return true;
    const char *end = strchrnul(file + strlen("runtime/modules/"), '/');
    g_autofree char *module = g_strdup_printf("%s/%.*s", root, (int)(end - file), file);
    return !module_touches_host(module);
}

/* A function's name in the margin is its own declaration, and anywhere else a use. */
#define DECLARED "^\\w[^=(\\n]*\\b(\\w+)\\("

static void add_names(GHashTable *names, const char *code, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, code, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 1));
}

static void add_uses(GHashTable *names, const char *code) {
    add_names(names, code, "(?|" DECLARED "(*SKIP)(*FAIL)|(\\w+))");
}

static GHashTable *new_names(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Blanks each function that was used, and is used no more by the sources or the harness. One that was never
 * seen in use has its name put together by a macro. Returns whether there was any. */
static bool blank_orphans(const GArray *sources, GHashTable *once_used, GHashTable *harness_uses) {
    g_autoptr(GHashTable) used = new_names();
    for (guint i = 0; i < sources->len; i++)
        add_uses(used, g_array_index(sources, Source, i).code);
    bool found = false;
    for (guint i = 0; i < sources->len; i++) {
        char *code = g_array_index(sources, Source, i).code;
        g_autoptr(GHashTable) defined = new_names();
        add_names(defined, code, DECLARED "[^;{]*\\{\\n *\\S(?<!\\})");
        g_autofree char **names = (char **)g_hash_table_get_keys_as_array(defined, NULL);
        for (char **name = names; *name; name++) {
            if (g_hash_table_contains(once_used, *name) && !g_hash_table_contains(used, *name) &&
                !g_hash_table_contains(harness_uses, *name)) {
                blank_function(code, *name);
                found = true;
            }
        }
    }
    return found;
}

static GPtrArray *list_folders(const char *root, const char *const *names) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *names; names++) {
        g_autofree char *folder = g_build_filename(root, *names, NULL);
        g_strv_builder_add(builder, folder);
    }
    g_auto(GStrv) folders = g_strv_builder_end(builder);
    return cli_collect_files(folders, NULL);
}

GArray *sources_read(const char *root) {
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(Source));
    g_autoptr(GHashTable) once_used = new_names(), harness_uses = new_names();
    g_autoptr(GPtrArray) paths =
        list_folders(root, (const char *[]){"runtime", "fuzz/targets", "oracle/native", NULL});
    for (guint i = 0; i < paths->len; i++) {
        const char *file = (char *)paths->pdata[i] + strlen(root) + 1;
        g_autofree char *text = NULL;
        if (!g_file_get_contents(paths->pdata[i], &text, NULL, NULL))
            cli_fail("cannot read %s: check its permissions", file);
        g_autofree char *code = g_strdup(text);
        blank(code, "(/\\*[\\s\\S]*?\\*/|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+')");
        add_uses(g_str_has_prefix(file, "runtime/") ? once_used : harness_uses, code);
        if (is_reachable(root, file)) {
            blank_host_code(code);
            g_array_append_val(
                sources, ((Source){g_intern_string(file), g_steal_pointer(&text), g_steal_pointer(&code)}));
        }
    }
    while (blank_orphans(sources, once_used, harness_uses))
        continue;
    for (guint i = 0; i < sources->len; i++)
        blank(g_array_index(sources, Source, i).code, "^(#(?:.*\\\\\\n)*.*)");
    return sources;
}
