#include "fuzz/triage/findings.h"

#include "reports/report.h"

#include <string.h>

static gint most_severe_first(gconstpointer a, gconstpointer b) {
    const Record *left = *(Record *const *)a, *right = *(Record *const *)b;
    if (finding_fails(left) != finding_fails(right))
        return finding_fails(left) ? -1 : 1;
    json_int_t order = record_number(left, "rank") - record_number(right, "rank");
    return order ? (order > 0) - (order < 0) : strcmp(text_at(left, "id"), text_at(right, "id"));
}

static void fold_into(Record *root, const Record *merged) {
    record_add(root, "count", record_number(merged, "count"));
    if (record_number(merged, "rank") < record_number(root, "rank")) {
        json_object_set(root, "rank", json_object_get(merged, "rank"));
        json_object_set(root, "severity", json_object_get(merged, "severity"));
    }
    if (!json_is_array(json_object_get(root, "merged")))
        json_object_set_new(root, "merged", json_array());
    json_array_append(json_object_get(root, "merged"), json_object_get(merged, "id"));
}

json_t *findings_load(const char *folder) {
    g_autoptr(Record) records = records_load(folder), by_id = json_object();
    size_t index;
    Record *record;
    json_array_foreach(records, index, record) {
        json_object_set(by_id, text_at(record, "id"), record);
    }
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    json_array_foreach(records, index, record) {
        g_autoptr(Record) root = record_load_root(folder, record);
        Record *into = root == record ? NULL : json_object_get(by_id, text_at(root, "id"));
        if (into && !record_is(into, STATUS_MERGED) && !record_is(into, STATUS_SPLIT)) {
            fold_into(into, record);
        } else if (!record_is(record, STATUS_SPLIT)) {
            /* What it was merged into is gone. */
            if (record_is(record, STATUS_MERGED))
                record_set_text(record, "status", STATUS_OPEN);
            g_ptr_array_add(shown, record);
        }
    }
    g_ptr_array_sort(shown, most_severe_first);
    json_t *findings = json_array();
    for (guint i = 0; i < shown->len; i++)
        json_array_append(findings, shown->pdata[i]);
    return findings;
}

json_t *findings_load_with_damaged(const char *folder) {
    json_t *findings = records_damaged(folder);
    g_autoptr(Record) whole = findings_load(folder);
    json_array_extend(findings, whole);
    return findings;
}

bool finding_fails(const json_t *finding) {
    return record_is(finding, STATUS_DAMAGED) ||
           (record_is(finding, STATUS_OPEN) && !*text_at(finding, "excuse") &&
            !report_blames_reference(finding));
}

char *finding_headline(const json_t *finding) {
    const char *title = text_at(finding, "title");
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s  %-8s  %s  %s%s%s", text_at(finding, "id"), text_at(finding, "severity"),
                    text_at(finding, "target"), text_at(finding, "kind"), *title ? ": " : "", title);
    if (flag_at(finding, "flaky"))
        g_string_append(line, " (flaky)");
    if (!record_is(finding, STATUS_OPEN) && !record_is(finding, STATUS_DAMAGED))
        g_string_append_printf(line, " (%s)", text_at(finding, "status"));
    else if (*text_at(finding, "excuse"))
        g_string_append_printf(line, " (%s)", text_at(finding, "excuse"));
    return cli_escape(line->str, -1);
}
