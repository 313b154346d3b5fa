#include "fuzz/triage/pattern.h"

static GRegex *compiled(const char *pattern) {
    static GMutex lock;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    known = known ?: g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(known, pattern))
        g_hash_table_insert(known, (gpointer)pattern,
                            g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL));
    return g_hash_table_lookup(known, pattern);
}

GMatchInfo *pattern_find(const char *pattern, const char *text) {
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(compiled(pattern), text, 0, &match) ? g_steal_pointer(&match) : NULL;
}

gboolean pattern_is_in(const char *pattern, const char *text) {
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

char *pattern_replace(const char *pattern, const char *text, const char *replacement) {
    return g_regex_replace_literal(compiled(pattern), text, -1, 0, replacement, 0, NULL);
}

void pattern_rewrite(const char *pattern, GString *text, GRegexEvalCallback write, gpointer context) {
    g_autofree char *rewritten =
        g_regex_replace_eval(compiled(pattern), text->str, -1, 0, 0, write, context, NULL);
    g_string_assign(text, rewritten);
}
