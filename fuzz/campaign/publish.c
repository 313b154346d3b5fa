#include "fuzz/campaign/publish.h"

#include "fuzz/base/store.h"
#include "fuzz/base/version.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/outcome.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/triage/findings.h"
#include "oracle/files.h"
#include "reports/fields.h"
#include "reports/report.h"

#include <glib/gstdio.h>

enum { LONGEST_TEXT = 64 * 1024 };

/* Keeps newlines and tabs, and spells out whatever else is not printable. */
static char *printable(const char *bytes, gsize size) {
    GString *text = g_string_new(NULL);
    const char *end = bytes + MIN(size, LONGEST_TEXT);
    for (const char *start = bytes, *at = bytes; at <= end; at++) {
        if (at < end && *at != '\n' && *at != '\t')
            continue;
        g_autofree char *piece = cli_escape(start, at - start);
        g_string_append_len(g_string_append(text, piece), at, at < end);
        start = at + 1;
    }
    if (size > LONGEST_TEXT)
        g_string_append_printf(text, "\n[%zu more bytes]", size - LONGEST_TEXT);
    return g_string_free(text, FALSE);
}

static json_t *printable_string(const char *bytes, gsize size) {
    g_autofree char *text = printable(bytes ?: "", size);
    return json_string(text);
}

static json_t *printable_copy(json_t *value) {
    if (json_is_string(value))
        return printable_string(json_string_value(value), json_string_length(value));
    if (!json_is_array(value) && !json_is_object(value))
        return json_incref(value);
    json_t *copy = json_is_array(value) ? json_array() : json_object(), *inner;
    size_t index;
    json_array_foreach(value, index, inner) {
        json_array_append_new(copy, printable_copy(inner));
    }
    const char *key;
    json_object_foreach(value, key, inner) {
        g_autofree char *safe = cli_escape(key, -1);
        json_object_set_new(copy, safe, printable_copy(inner));
    }
    return copy;
}

/* `sources` keeps the lines of each file that has been read. */
static void add_source_line(json_t *frame, GHashTable *sources) {
    const char *file = text_at(frame, "file");
    if (!g_regex_match_simple("^(runtime|oracle|fuzz)(/\\w+)+\\.\\w+$", file, 0, 0))
        return;
    if (!g_hash_table_contains(sources, file)) {
        AUTO_FREE char *path = shipped_path(file);
        g_autofree char *text = NULL;
        gboolean is_read = path && g_file_get_contents(path, &text, NULL, NULL);
        g_hash_table_insert(sources, g_strdup(file), g_strsplit(is_read ? text : "", "\n", -1));
    }
    char **lines = g_hash_table_lookup(sources, file);
    double line = number_at(frame, "line");
    if (line >= 1 && line <= g_strv_length(lines)) {
        const char *source = g_strstrip(lines[(guint)line - 1]);
        json_object_set_new(frame, "source", printable_string(source, strlen(source)));
    }
}

static void add_file(json_t *finding, const char *folder, const char *name, const char *field) {
    g_autofree char *id = report_page_stem(finding);
    g_autofree char *path = g_build_filename(folder, "findings", id, name, NULL);
    g_autoptr(GBytes) content = json_is_string(json_object_get(finding, field)) ? NULL : store_read(path);
    if (content)
        json_object_set_new(finding, field,
                            printable_string(g_bytes_get_data(content, NULL), g_bytes_get_size(content)));
}

static void write_page(const char *folder, const char *name, GString *page) {
    g_autoptr(GBytes) content = g_string_free_to_bytes(page);
    store_write(folder, name, content);
}

/* One at a time, since their logs may be large. */
static void write_finding_pages(const char *folder, const json_t *findings) {
    g_autofree char *pages = g_build_filename(folder, "report", NULL);
    g_autoptr(GHashTable) sources =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    size_t index, stack_index, frame_index;
    json_t *record, *stack, *frame;
    json_array_foreach(findings, index, record) {
        json_auto_t *finding = json_deep_copy(record);
        add_file(finding, folder, "reduced", "readable");
        add_file(finding, folder, "log", "log");
        json_array_foreach(json_object_get(finding, "stacks"), stack_index, stack) {
            json_array_foreach(json_object_get(stack, "frames"), frame_index, frame) {
                add_source_line(frame, sources);
            }
        }
        g_autofree char *stem = report_page_stem(finding), *name = g_strconcat(stem, ".html", NULL);
        write_page(pages, name, report_finding(finding));
        g_hash_table_add(written, g_build_filename(pages, name, NULL));
    }
    g_autoptr(GPtrArray) present = store_list(pages);
    for (guint i = 0; i < present->len; i++) {
        if (!g_hash_table_contains(written, present->pdata[i]))
            g_remove(present->pdata[i]);
    }
}

static json_t *load_results(const char *folder, const char *name) {
    json_auto_t *results = store_read_json(folder, name);
    if (!json_is_object(results) && store_holds(folder, name))
        cli_note("%s/%s is damaged: it is left out of the report", folder, name);
    return json_is_object(results) ? printable_copy(results) : NULL;
}

static json_t *write_all(const char *folder, gboolean is_last) {
    json_t *summary = summary_load(folder), *record;
    gboolean is_running = !is_last && g_str_equal(text_at(summary, "state"), STATE_RUNNING);
    json_auto_t *records = outcome_settle(folder, summary, is_running), *history = history_load(folder);
    summary_save(folder, summary);

    size_t index;
    json_array_foreach(records, index, record) {
        json_object_set_new(record, "fails", json_boolean(finding_fails(record)));
        json_array_set_new(records, index, printable_copy(record));
    }
    json_auto_t *shown = printable_copy(summary), *conformance = load_results(folder, "conformance.json"),
                *suite = load_results(folder, "suite.json"), *score = load_results(folder, "score.json"),
                *check = load_results(folder, CHECK_FILE);
    json_auto_t *triage = load_results(folder, "triage.json"), *verify = load_results(folder, "verify.json");
    Report report = {shown, history,          records, conformance, suite,
                     score, PY27FUZZ_VERSION, check,   triage,      verify};
    write_finding_pages(folder, records);
    write_page(folder, "findings.sarif", report_sarif(&report));
    write_page(folder, "junit.xml", report_junit(&report));
    write_page(folder, "summary.md", report_markdown(&report));
    write_page(folder, "index.html", report_overview(&report));
    return summary;
}

void publish(const char *folder) {
    json_decref(write_all(folder, FALSE));
}

CliStatus publish_and_conclude(const char *folder) {
    json_auto_t *summary = write_all(folder, TRUE);
    progress_conclude(folder, summary);
    return outcome_status(folder, summary);
}
