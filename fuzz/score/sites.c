#include "fuzz/score/sites.h"

#include "fuzz/score/sources.h"

#include <string.h>

#define FAULT_NAME(enumerator, name) name,
const char *const fault_kind_names[] = {FAULT_KINDS(FAULT_NAME) NULL};

/* Comparisons that only ask whether a call failed: moving their bound is no fault of a bound. */
#define NO_STATUS "(?! 0\\b)"

#define PARENTHESES "(?<parentheses>\\((?:[^()\\n]++|(?&parentheses))*+\\))"
/* Skips ahead, but not out of the function. */
#define LATER "(?:(?!\\n\\})[\\s\\S])*?"
/* A field of the function's own object, or a macro for one. */
#define OWN_FIELD "(?:(?:self|\\b[A-Z_]+\\((?:self|op)\\))->[\\w.]+|[A-Z_]+\\((?:self|op)\\))"
#define OPERAND "-?\\w+(?:\\(\\w+\\))?(?:->[\\w.]+)?"
#define THEN_RAISES "[^;{]*\\)\\s+return PyErr_"
/* Both replacements, for a site that is an expression. */
#define BECOMES(value) value, "(PyMutant_IsOn(@) ? " value " : \\0)"

/* What matches, or its group `site`, gives way to the replacement, or if there is none, to the next number.
 * In a replacement, \0 is the site's text and \1 the first group's. The patterns rely on the spacing of
 * clang-format. */
static const struct {
    FaultKind kind;
    const char *pattern, *replacement, *switched;
    const char *message; /* NULL, or a pattern that the rest of the statement must hold, literals included */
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
    /* A local that only keeps an object alive: it is neither handed on nor replaced. */
    {DROP_HOLD,
     "\\bPy_AUTO (\\w+ \\*(\\w+) = (?:\\(\\w+ \\*\\))?)Py_X?NewRef(?=" PARENTHESES ";)\\("
     "(?!" LATER "(?:\\b(?:take|Py_CLEAR|Py_STEAL_INTO)\\(\\2\\b|&\\2\\b(?!->)|[ (]\\2 = ))",
     "\\1(PyObject *)(", "Py_AUTO PyObject *owner_@ = NULL; \\1PyMutant_Hold(@, &owner_@, "},
    {DROP_RECURSION_CHECK, "\\bPy_CheckStack\\(\\)(?= <)", BECOMES("0")},
    {DROP_RECURSION_CHECK, "\\bPy_EnterRecursiveCall" PARENTHESES "(?= <)",
     BECOMES("(py_thread.recursion_depth++, 0)")},
    {DROP_RECURSION_CHECK, "(?<=\\()(?:\\+\\+)?(?:\\w+->)?\\w*(?:depth|nesting) >=? [A-Z_]+(?=[) ])",
     BECOMES("(\\0, 0)")},
    {DROP_OVERFLOW_CHECK, "\\b__builtin_\\w+_overflow" PARENTHESES, BECOMES("(\\0, 0)")},
    {DROP_OVERFLOW_CHECK,
     "(?<=\\(|\\| |& |= )[\\w.>\\[\\]-]+(?:\\(\\w+\\))? >=? (?:PY_SSIZE_T|U?INT|U?LONG|SIZE)_MAX\\b"
     "(?: [-+/*] (?:[\\w.>-]|" PARENTHESES ")+)*",
     BECOMES("0")},
    /* A size or a field is saved, and later compared with where it came from. */
    {DROP_RECHECK,
     "\\b(\\w+) = (?=(self->\\w+|Py\\w*_S(?:IZE|ize)\\(\\w+\\))[;,]" LATER
     "(?<=[( ])(?<site>\\2 != \\1|\\1 != \\2)(?=[ );]))",
     BECOMES("0")},
    {DROP_RECHECK, "(?<=[( ])" OPERAND " != " OPERAND "(?=\\)\\s+(?:return|\\w+ =) PyErr_)", BECOMES("0"),
     "changed|mutated|modified"},
    {DROP_RECHECK, "(?<=[( ])" OPERAND " == " OPERAND "(?=\\s+\\? \\w+\\s+: PyErr_)", BECOMES("1"),
     "changed|mutated|modified"},
    /* A function asks the same of its object twice. */
    {DROP_RECHECK, "\\b(\\w*require_\\w+\\((?:self|op)\\))(?=" LATER "\\b(?<site>\\1))", BECOMES("0")},
    /* A loop over a list reads its size on each turn. */
    {DROP_RECHECK,
     "\\bfor \\((?<site>(Py_ssize_t \\w+ = \\w+)(; [^;\\n]*?< )(Py_SIZE\\((\\w+)\\)))"
     "(?=[^\\n]*(?:\\n {8}.*?)*?(?:PyList_ITEMS|LendItems|item_at)\\(\\5\\b)",
     "\\2, once = -1\\3(once < 0 ? once = \\4 : once)",
     "\\2, once = -1\\3(!PyMutant_IsOn(@) || once < 0 ? once = \\4 : once)"},
    /* A field that may not be set is tested, and then an error is raised, or a default is used. */
    {DROP_INIT_CHECK, "(?<=if \\(|\\| |& )!" OWN_FIELD "(?=[ )])(?=" THEN_RAISES ")", BECOMES("0")},
    {DROP_INIT_CHECK, "(?<=if \\(|\\| |& )!" OPERAND "(?=[ )])(?=" THEN_RAISES ")", BECOMES("0"),
     "uninitialized|not set|was deleted"},
    {DROP_INIT_CHECK, "(?<=Py_NewRef\\()(" OWN_FIELD ")(?= \\? \\1 : )", BECOMES("1")},
    {DROP_INIT_CHECK, "(?<=return )(" OWN_FIELD ")(?= \\? Py_NewRef\\(\\1\\)\\s+: )", BECOMES("1")},
};

/* One more, with its sign taken into account: a failure's -1 becomes a success. */
static char *next_number(const char *digits) {
    guint64 value = g_ascii_strtoull(digits, NULL, 0),
            next = value && digits[-1] == '-' ? value - 1 : value + 1;
    return g_strdup_printf(g_str_has_prefix(digits, "0x") ? "0x%lx" : "%lu", next);
}

/* The match was made in the blanked code, so the groups are read from the text. */
static char *expand(const char *template, const Site *site, const GMatchInfo *match) {
    if (!template)
        return NULL;
    GString *text = g_string_new(NULL);
    for (const char *at = template; *at; at++) {
        int start = site->start, end = site->end;
        if (*at != '\\') {
            g_string_append_c(text, *at);
            continue;
        }
        if (*++at != '0')
            g_match_info_fetch_pos(match, *at - '0', &start, &end);
        g_string_append_len(text, site->text + start, end - start);
    }
    return g_string_free(text, FALSE);
}

static bool has_message(const Site *site, const char *pattern) {
    g_autofree char *rest = g_strndup(site->text + site->end, strcspn(site->text + site->end, ";"));
    return g_regex_match_simple(pattern, rest, G_REGEX_RAW, 0);
}

/* Two patterns for a guard may find the same one. */
static bool is_known(const GArray *sites, const Site *site) {
    for (guint i = 0; i < sites->len; i++) {
        if (g_array_index(sites, Site, i).text == site->text &&
            g_array_index(sites, Site, i).start == site->start)
            return true;
    }
    return false;
}

static void find_sites(GArray *const *by_kind, unsigned kinds, const Source *source) {
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        if (!(kinds >> faults[i].kind & 1))
            continue;
        g_autoptr(GRegex) regex = g_regex_new(faults[i].pattern, G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, source->code, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            Site site = {faults[i].kind, source->file, source->text};
            g_match_info_fetch_pos(match, MAX(g_regex_get_string_number(regex, "site"), 0), &site.start,
                                   &site.end);
            if ((faults[i].message && !has_message(&site, faults[i].message)) ||
                (faults[i].switched && is_known(by_kind[site.kind], &site)))
                continue;
            site.replacement =
                expand(faults[i].replacement, &site, match) ?: next_number(site.text + site.start);
            site.switched = expand(faults[i].switched, &site, match);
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

GArray *sites_draw(const char *root, char **prefixes, unsigned kinds, guint32 seed) {
    GArray *by_kind[FAULT_KIND_COUNT], *drawn = g_array_new(FALSE, FALSE, sizeof(Site));
    for (int i = 0; i < FAULT_KIND_COUNT; i++)
        by_kind[i] = g_array_new(FALSE, FALSE, sizeof(Site));
    g_autoptr(GArray) sources = sources_read(root);
    for (guint i = 0; i < sources->len; i++) {
        const Source *source = &g_array_index(sources, Source, i);
        if (is_chosen(source->file, prefixes))
            find_sites(by_kind, kinds, source);
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (guint before = G_MAXUINT; before != drawn->len;) {
        before = drawn->len;
        for (int i = 0; i < FAULT_KIND_COUNT; i++) {
            if (by_kind[i]->len == 0)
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
