#include "fuzz/campaign/lcov.h"

#include "reports/fields.h"

#include <stdlib.h>
#include <string.h>

enum { UNCOVERED_SHOWN = 25 };

typedef struct {
    const char *name, *file;
    long line, missed, lines;
} Function;

typedef struct {
    json_t *tally;
    GArray *functions;
} Group;

typedef struct {
    Group groups[2]; /* by whether it touches the host */
    json_t *parts;
    /* Of the file whose record is being read: */
    const char *file;
    json_t *part;
    GArray *functions;
} Digest;

static json_t *new_tally(void) {
    return json_pack("{s{si si} s{si si} s{si si}}", "lines", "hit", 0, "total", 0, "branches", "hit", 0,
                     "total", 0, "functions", "hit", 0, "total", 0);
}

/* A module says so itself, in its definition. */
gboolean module_touches_host(const char *module) {
    if (!g_file_test(module, G_FILE_TEST_EXISTS))
        return FALSE;
    g_autoptr(GPtrArray) paths = cli_collect_files((char *[]){(char *)module, NULL}, ".c");
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *source = NULL;
        if (g_file_get_contents(paths->pdata[i], &source, NULL, NULL) && strstr(source, ".host = true"))
            return TRUE;
    }
    return FALSE;
}

/* A part is a folder of the runtime, or in the larger folders, a file or a folder of theirs. */
static void begin_file(Digest *digest, const char *path) {
    const char *runtime = g_strrstr(path, "/runtime/");
    digest->file = runtime ? runtime + 1 : path;
    const char *start = runtime ? runtime + strlen("/runtime/") : path, *end = strchrnul(start, '/');
    gboolean is_module = g_str_has_prefix(start, "modules/");
    if (is_module || g_str_has_prefix(start, "objects/") || g_str_has_prefix(start, "core/"))
        end += 1 + strcspn(end + 1, "/.");
    g_autofree char *name = g_utf8_make_valid(start, end - start);
    if (!json_object_get(digest->parts, name))
        json_object_set_new(digest->parts, name, new_tally());
    digest->part = json_object_get(digest->parts, name);
    g_autofree char *module = g_strndup(path, strchrnul(end, '/') - path);
    gboolean host = flag_at(digest->part, "host") || (is_module && module_touches_host(module));
    json_object_set_new(digest->part, "host", json_boolean(host));
}

static void add_function(Digest *digest, const char *fields) {
    char *name;
    long line = strtol(fields, &name, 10);
    const char *colon = strrchr(name, ':'); /* a static function's name follows its file's */
    g_array_append_val(digest->functions,
                       ((Function){(colon ?: name) + (*name != '\0'), digest->file, line}));
}

/* A line belongs to the last function that starts at or before it. */
static void add_line(Digest *digest, const char *fields) {
    char *count;
    long line = strtol(fields, &count, 10);
    Function *owner = NULL;
    for (guint i = 0; i < digest->functions->len; i++) {
        Function *function = &g_array_index(digest->functions, Function, i);
        if (function->line <= line && (!owner || function->line > owner->line))
            owner = function;
    }
    if (owner) {
        owner->lines++;
        owner->missed += g_str_equal(count, ",0");
    }
}

static Group *current_group(Digest *digest) {
    return &digest->groups[flag_at(digest->part, "host")];
}

static void add_total(Digest *digest, const char *line) {
    static const char *const totals[][3] = {{"LF:", "lines", "total"},      {"LH:", "lines", "hit"},
                                            {"BRF:", "branches", "total"},  {"BRH:", "branches", "hit"},
                                            {"FNF:", "functions", "total"}, {"FNH:", "functions", "hit"}};
    json_t *tallies[] = {digest->part, current_group(digest)->tally};
    for (size_t i = 0; i < G_N_ELEMENTS(totals); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(tallies) && g_str_has_prefix(line, totals[i][0]); j++) {
            json_t *total = json_object_get(json_object_get(tallies[j], totals[i][1]), totals[i][2]);
            json_integer_set(total, json_integer_value(total) + strtol(strchr(line, ':') + 1, NULL, 10));
        }
    }
}

static void read_line(Digest *digest, const char *line) {
    if (g_str_has_prefix(line, "SF:")) {
        begin_file(digest, line + 3);
    } else if (g_str_has_prefix(line, "FN:")) {
        add_function(digest, line + 3);
    } else if (g_str_has_prefix(line, "DA:")) {
        add_line(digest, line + 3);
    } else if (g_str_equal(line, "end_of_record")) {
        g_array_append_vals(current_group(digest)->functions, digest->functions->data,
                            digest->functions->len);
        g_array_set_size(digest->functions, 0);
    } else if (digest->part) {
        add_total(digest, line);
    }
}

static int most_missed_first(const void *a, const void *b) {
    return (int)(((const Function *)b)->missed - ((const Function *)a)->missed);
}

static json_t *finish_group(Group *group) {
    json_t *uncovered = json_array();
    g_array_sort(group->functions, most_missed_first);
    for (guint i = 0; i < MIN(group->functions->len, UNCOVERED_SHOWN); i++) {
        const Function *function = &g_array_index(group->functions, Function, i);
        if (function->missed)
            json_array_append_new(
                uncovered, json_pack("{so so si si si}", "function", cli_json_text(function->name, -1),
                                     "file", cli_json_text(function->file, -1), "line", (int)function->line,
                                     "missed", (int)function->missed, "lines", (int)function->lines));
    }
    g_array_unref(group->functions);
    json_object_set_new(group->tally, "uncovered", uncovered);
    return group->tally;
}

json_t *lcov_digest(const char *path) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        cli_fail("cannot read %s: check its permissions", path);
    g_autoptr(GArray) functions = g_array_new(FALSE, FALSE, sizeof(Function));
    Digest digest = {.parts = json_object(), .functions = functions};
    for (size_t i = 0; i < G_N_ELEMENTS(digest.groups); i++)
        digest.groups[i] = (Group){new_tally(), g_array_new(FALSE, FALSE, sizeof(Function))};
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));)
        read_line(&digest, line);
    json_t *result = finish_group(&digest.groups[FALSE]);
    json_object_update_new(
        result, json_pack("{so so}", "host", finish_group(&digest.groups[TRUE]), "parts", digest.parts));
    return result;
}
