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
static void add_source_line(gpointer item, gpointer sources) {
    Frame *frame = item;
    const char *file = frame->file;
    if (!g_regex_match_simple("^(runtime|oracle|fuzz)(/\\w+)+\\.\\w+$", file, 0, 0))
        return;
    if (!g_hash_table_contains(sources, file)) {
        AUTO_FREE char *path = shipped_path(file);
        g_autofree char *text = NULL;
        gboolean is_read = path && g_file_get_contents(path, &text, NULL, NULL);
        g_hash_table_insert(sources, g_strdup(file), g_strsplit(is_read ? text : "", "\n", -1));
    }
    char **lines = g_hash_table_lookup(sources, file);
    json_int_t line = frame->line;
    if (line >= 1 && line <= g_strv_length(lines)) {
        const char *source = g_strstrip(lines[(guint)line - 1]);
        g_free(frame->source);
        frame->source = printable(source, strlen(source));
    }
}

static Finding *printable_finding(const Finding *finding) {
    json_auto_t *fields = schema_write(finding), *copy = printable_copy(fields);
    return schema_read(&finding_schema, copy);
}

static char *printable_file(const char *folder, const Finding *finding, const char *name) {
    g_autofree char *id = report_page_stem(finding);
    g_autofree char *path = g_build_filename(folder, "findings", id, name, NULL);
    g_autoptr(GBytes) content = store_read(path);
    return content ? printable(g_bytes_get_data(content, NULL) ?: "", g_bytes_get_size(content))
                   : g_strdup("");
}

static void write_page(const char *folder, const char *name, GString *page) {
    g_autoptr(GBytes) content = g_string_free_to_bytes(page);
    store_write(folder, name, content);
}

/* One at a time, since their logs may be large. */
static void write_finding_pages(const char *folder, const GPtrArray *findings) {
    g_autofree char *pages = g_build_filename(folder, "report", NULL);
    g_autoptr(GHashTable) sources =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        g_autofree char *log = printable_file(folder, finding, "log");
        if (!*finding->readable) {
            g_free(finding->readable);
            finding->readable = printable_file(folder, finding, "reduced");
        }
        for (guint s = 0; s < finding->stacks->len; s++)
            g_ptr_array_foreach(((Stack *)finding->stacks->pdata[s])->frames, add_source_line, sources);
        g_autofree char *stem = report_page_stem(finding), *name = g_strconcat(stem, ".html", NULL);
        write_page(pages, name, report_finding(finding, log));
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
    json_t *summary = summary_load(folder);
    gboolean is_running = !is_last && g_str_equal(text_at(summary, "state"), STATE_RUNNING);
    g_autoptr(GPtrArray) records = outcome_settle(folder, summary, is_running);
    json_auto_t *history = history_load(folder);
    summary_save(folder, summary);

    for (guint i = 0; i < records->len; i++) {
        g_autoptr(Finding) raw = records->pdata[i];
        records->pdata[i] = printable_finding(raw);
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
