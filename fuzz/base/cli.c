#include "fuzz/base/cli.h"

#include "oracle/files.h"

#include <math.h>
#include <stdio.h>

static void G_GNUC_PRINTF(1, 0) print_note(const char *format, va_list arguments) {
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *safe = cli_escape(text, -1);
    fflush(stdout);
    fprintf(stderr, "py27fuzz: %s\n", safe);
}

void cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_note(format, arguments);
    va_end(arguments);
    exit(CLI_BROKEN);
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_note(format, arguments);
    va_end(arguments);
}

char *cli_escape(const char *bytes, gssize size) {
    const char *end = bytes + (size < 0 ? strlen(bytes) : (size_t)size);
    GString *safe = g_string_sized_new(end - bytes);
    while (bytes < end) {
        gunichar character = g_utf8_get_char_validated(bytes, end - bytes);
        if (g_unichar_validate(character) && g_unichar_isprint(character)) {
            g_string_append_unichar(safe, character);
            bytes = g_utf8_next_char(bytes);
            continue;
        }
        unsigned char byte = *bytes++;
        if (byte == '\n' || byte == '\t' || byte == '\r')
            g_string_append(safe, byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : "\\r");
        else
            g_string_append_printf(safe, "\\x%02x", byte);
    }
    return g_string_free(safe, FALSE);
}

void cli_print_lines(const char *prefix, const char *bytes, gssize size) {
    size_t left = size < 0 ? strlen(bytes) : (size_t)size;
    while (left > 0) {
        const char *newline = memchr(bytes, '\n', left);
        size_t length = newline ? (size_t)(newline - bytes) : left;
        g_autofree char *safe = cli_escape(bytes, length);
        printf("%s%s\n", prefix, safe);
        length += newline != NULL;
        bytes += length;
        left -= length;
    }
}

json_t *cli_json_text(const char *bytes, gssize size) {
    g_autofree char *valid = g_utf8_make_valid(bytes ? bytes : "", size);
    return json_string(valid);
}

void cli_json_set_text(json_t *object, const char *name, const char *text) {
    json_object_set_new(object, name, text ? cli_json_text(text, -1) : json_null());
}

void cli_print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}

double cli_parse_seconds(const char *option, const char *text) {
    const double year = 365 * 24 * 3600;
    char *unit;
    double amount = g_ascii_strtod(text, &unit);
    double scale = !*unit || g_str_equal(unit, "s") ? 1
                   : g_str_equal(unit, "m")         ? 60
                   : g_str_equal(unit, "h")         ? 3600
                                                    : NAN;
    if (!(amount * scale > 0 && amount * scale <= year))
        cli_fail("%s cannot be '%s': give a time such as 90s, 5m or 2h", option, text);
    return amount * scale;
}

char *cli_shipped(const char *name) {
    char *path = shipped_path(name);
    if (!path)
        cli_fail("%s is missing from this copy of py27fuzz: run make, or install it again", name);
    return path;
}

char *cli_find_program(const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    if (!path)
        cli_fail("%s is not a program: give the path of an executable file", name);
    return g_canonicalize_filename(path, NULL);
}

static int compare_strings(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void cli_sort_strings(GPtrArray *strings) {
    g_ptr_array_sort(strings, compare_strings);
}

typedef struct {
    const char *suffix;
    GPtrArray *files, *rest;
    GHashTable *folders; /* the resolved paths of those that have been listed */
} Collection;

static void collect_folder(const Collection *collection, const char *folder) {
    if (!g_hash_table_add(collection->folders, realpath(folder, NULL) ?: strdup(folder)))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing)
        cli_fail("%s", error->message);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    cli_sort_strings(paths);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        bool is_wanted = !collection->suffix || g_str_has_suffix(path, collection->suffix);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            if (is_wanted || collection->rest)
                g_ptr_array_add(is_wanted ? collection->files : collection->rest, g_strdup(path));
        } else if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            collect_folder(collection, path);
        } else {
            cli_note("%s is passed over, since it is %s", path,
                     g_file_test(path, G_FILE_TEST_EXISTS) ? "neither a file nor a folder" : "a broken link");
        }
    }
}

GPtrArray *cli_collect_files_and_rest(char **paths, const char *suffix, GPtrArray *rest) {
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    Collection collection = {suffix, g_ptr_array_new_with_free_func(g_free), rest, folders};
    for (; *paths; paths++) {
        if (g_file_test(*paths, G_FILE_TEST_IS_DIR))
            collect_folder(&collection, *paths);
        else if (g_file_test(*paths, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(collection.files, g_strdup(*paths));
        else
            cli_fail("%s is neither a file nor a folder: check the path", *paths);
    }
    return collection.files;
}

GPtrArray *cli_collect_files(char **paths, const char *suffix) {
    return cli_collect_files_and_rest(paths, suffix, NULL);
}
