#include "fuzz/triage/findings.h"

#include "reports/report.h"

#include <string.h>

static gint most_severe_first(gconstpointer a, gconstpointer b) {
    const Finding *left = *(Finding *const *)a, *right = *(Finding *const *)b;
    if (finding_fails(left) != finding_fails(right))
        return finding_fails(left) ? -1 : 1;
    return left->rank != right->rank ? (left->rank > right->rank ? 1 : -1) : strcmp(left->id, right->id);
}

static void fold_into(Finding *root, const Finding *merged) {
    root->inputs.count += merged->inputs.count;
    if (merged->rank < root->rank) {
        root->rank = merged->rank;
        set_text(&root->severity, merged->severity);
    }
    g_ptr_array_add(root->merged, g_strdup(merged->id));
}

GPtrArray *findings_load(const char *folder) {
    g_autoptr(GPtrArray) records = records_load(folder);
    GPtrArray *shown = finding_array();
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        g_autoptr(Finding) root = record_load_root(folder, record);
        Finding *into = root == record ? NULL : findings_find(records, root->id);
        if (into && !finding_is(into, STATUS_MERGED) && !finding_is(into, STATUS_SPLIT)) {
            fold_into(into, record);
        } else if (!finding_is(record, STATUS_SPLIT)) {
            /* What it was merged into is gone. */
            if (finding_is(record, STATUS_MERGED))
                record->status = STATUS_OPEN;
            g_ptr_array_add(shown, schema_ref(record));
        }
    }
    g_ptr_array_sort(shown, most_severe_first);
    return shown;
}

GPtrArray *findings_load_with_damaged(const char *folder) {
    GPtrArray *findings = records_damaged(folder);
    g_ptr_array_extend_and_steal(findings, findings_load(folder));
    return findings;
}

char *finding_headline(const Finding *finding) {
    const char *title = finding->title;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s  %-8s  %s  %s%s%s", finding->id, finding->severity, finding->target,
                    finding->kind, *title ? ": " : "", title);
    if (finding->flaky)
        g_string_append(line, " (flaky)");
    if (!finding_is(finding, STATUS_OPEN) && !finding_is(finding, STATUS_DAMAGED))
        g_string_append_printf(line, " (%s)", finding_status_name(finding));
    else if (*finding->excuse)
        g_string_append_printf(line, " (%s)", finding->excuse);
    return cli_escape(line->str, -1);
}
