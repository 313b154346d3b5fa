#include "fuzz/score/sites.h"

#include "fuzz/score/sources.h"

#include <string.h>

#define FAULT_NAME(enumerator, name) name,
const char *const fault_kind_names[] = {FAULT_KINDS(FAULT_NAME) NULL};

/* Comparisons that only ask whether a call failed: moving their bound is no fault of a bound. */
#define NO_STATUS "(?! 0\\b)"

/* What matches gives way to the replacement, or if there is none, to the next number. The patterns rely on
 * the spacing of clang-format. */
static const struct {
    FaultKind kind;
    const char *pattern, *replacement;
} faults[] = {
    {DROP_INCREMENT, "\\bPy_X?INCREF(?=\\()", "(void)"},
    {DROP_INCREMENT, "\\bPy_X?NewRef(?=\\()", "(PyObject *)"},
    {DROP_RELEASE, "\\b(Py_X?DECREF|PyMem_Free)(?=\\()", "(void)"},
    {DROP_RELEASE, "\\bPy_CLEAR(?=\\()", "(void)take"},
    {DROP_RELEASE, "\\bPy_AUTO ", ""},
    {SHIFT_BOUND, "(?<= )<(?= )" NO_STATUS, "<="},
    {SHIFT_BOUND, "(?<= )<=", "<"},
    {SHIFT_BOUND, "(?<= )>(?= )", ">="},
    {SHIFT_BOUND, "(?<= )>=", ">"},
    {SHIFT_BOUND, " [-+] 1\\b(?!\\.)", ""},
    {FLIP_COMPARISON, "==", "!="},
    {FLIP_COMPARISON, "!=", "=="},
    {FLIP_COMPARISON, "(?<= )<(?= )", ">="},
    {FLIP_COMPARISON, "(?<= )<=", ">"},
    {FLIP_COMPARISON, "(?<= )>(?= )", "<="},
    {FLIP_COMPARISON, "(?<= )>=", "<"},
    {DROP_ERROR_CHECK, "\\bif \\(((?:[^()]++|\\((?1)\\))*+)\\K\\)(?=\\s+return (NULL;|-1;|PyErr_))", ", 0)"},
    {CHANGE_CONSTANT, "(?<![\\w.])(?<!e[-+])(0x[0-9a-fA-F]+|\\d+)(?=[UL]*[^\\w.])"},
};

/* One more, with its sign taken into account: a failure's -1 becomes a success. */
static char *next_number(const char *digits) {
    guint64 value = g_ascii_strtoull(digits, NULL, 0),
            next = value && digits[-1] == '-' ? value - 1 : value + 1;
    return g_strdup_printf(g_str_has_prefix(digits, "0x") ? "0x%lx" : "%lu", next);
}

static void find_sites(GArray *const *by_kind, const Source *source) {
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GRegex) regex = g_regex_new(faults[i].pattern, G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, source->code, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            Site site = {faults[i].kind, source->file, source->text};
            g_match_info_fetch_pos(match, 0, &site.start, &site.end);
            site.replacement = g_strdup(faults[i].replacement) ?: next_number(site.text + site.start);
            g_array_append_val(by_kind[site.kind], site);
        }
    }
}

static bool is_chosen(const char *file, char **prefixes) {
    bool chosen = !*prefixes;
    for (; *prefixes; prefixes++)
        chosen |= g_str_has_prefix(file, *prefixes);
    return chosen;
}

GArray *sites_draw(const char *root, char **prefixes, const char *kind, guint32 seed) {
    GArray *by_kind[FAULT_KIND_COUNT], *drawn = g_array_new(FALSE, FALSE, sizeof(Site));
    for (int i = 0; i < FAULT_KIND_COUNT; i++)
        by_kind[i] = g_array_new(FALSE, FALSE, sizeof(Site));
    g_autoptr(GArray) sources = sources_read(root);
    for (guint i = 0; i < sources->len; i++) {
        const Source *source = &g_array_index(sources, Source, i);
        if (is_chosen(source->file, prefixes))
            find_sites(by_kind, source);
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (guint before = G_MAXUINT; before != drawn->len;) {
        before = drawn->len;
        for (int i = 0; i < FAULT_KIND_COUNT; i++) {
            if (by_kind[i]->len == 0 || (kind && !g_str_equal(kind, fault_kind_names[i])))
                continue;
            guint index = g_rand_int_range(random, 0, (gint32)by_kind[i]->len);
            g_array_append_val(drawn, g_array_index(by_kind[i], Site, index));
            g_array_remove_index_fast(by_kind[i], index);
        }
    }
    for (int i = 0; i < FAULT_KIND_COUNT; i++)
        g_array_unref(by_kind[i]);
    return drawn;
}

int site_line(const Site *site) {
    int line = 1;
    for (int i = 0; i < site->start; i++)
        line += site->text[i] == '\n';
    return line;
}

char *site_diff(const Site *site) {
    enum { CONTEXT = 3 };
    g_auto(GStrv) lines = g_strsplit(site->text, "\n", -1);
    int line = site_line(site), first = MAX(line - CONTEXT, 1);
    int last = MIN(line + CONTEXT, (int)g_strv_length(lines) - 1), count = last - first + 1;
    const char *newline = g_strrstr_len(site->text, site->start, "\n");
    int column = site->start - (newline ? (int)(newline + 1 - site->text) : 0);
    GString *diff = g_string_new(NULL);
    g_string_printf(diff, "--- a/%s\n+++ b/%s\n@@ -%d,%d +%d,%d @@\n", site->file, site->file, first, count,
                    first, count);
    for (int i = first; i <= last; i++) {
        const char *text = lines[i - 1];
        g_string_append_printf(diff, "%c%s\n", i == line ? '-' : ' ', text);
        if (i == line)
            g_string_append_printf(diff, "+%.*s%s%s\n", column, text, site->replacement,
                                   text + column + site->end - site->start);
    }
    return g_string_free(diff, FALSE);
}

json_t *site_json(const Site *site) {
    g_autofree char *diff = site_diff(site);
    return json_pack("{ss so si so}", "kind", fault_kind_names[site->kind], "file",
                     cli_json_text(site->file, -1), "line", site_line(site), "diff", cli_json_text(diff, -1));
}
