#include "fuzz/triage/findings.h"

#include "fuzz/campaign/store.h"
#include "fuzz/triage/cause.h"
#include "fuzz/triage/reduce.h"

enum { FINDING_FORMAT = 1, REDUCTION_SECONDS = 30 };

static GMutex lock;

static json_t *load_record(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "finding.json", NULL);
    json_t *record = json_load_file(path, JSON_ALLOW_NUL, NULL);
    const char *text;
    if (record && json_unpack(record, "{ss ss ss ss}", "id", &text, "target", &text, "kind", &text, "title",
                              &text) == 0)
        return record;
    json_decref(record);
    return NULL;
}

/* The record is written last, so a folder that has one is whole. */
static json_t *save_first(const char *folder, const char *id, const Suspect *suspect, const Cause *cause,
                          const GString *log, gboolean flaky) {
    g_autoptr(GBytes) log_bytes = g_bytes_new(log->str, log->len);
    store_write(folder, "input", suspect->input);
    store_write(folder, "reduced", suspect->input);
    store_write(folder, "log", log_bytes);
    return json_pack("{si ss ss so so sb si}", "format", FINDING_FORMAT, "id", id, "target",
                     suspect->target->name, "kind", cli_json_text(cause->kind, -1), "title",
                     cli_json_text(cause->title, -1), "flaky", flaky, "count", 0);
}

json_t *findings_file(const Suspect *suspect, gboolean *is_new) {
    g_autoptr(GString) replayed = replay(suspect->target, suspect->input, suspect->reference);
    const GString *log = replayed ? replayed : suspect->engine_log;
    if (!log)
        return NULL;
    g_auto(Cause) cause = {0};
    cause_from_log(&cause, log);
    g_autofree char *id = cause_id(&cause);
    g_autofree char *folder = g_build_filename(suspect->folder, "findings", id, NULL);

    g_mutex_lock(&lock);
    json_t *record = load_record(folder);
    if ((*is_new = !record))
        record = save_first(folder, id, suspect, &cause, log, !replayed);
    json_object_set_new(record, "count",
                        json_integer(json_integer_value(json_object_get(record, "count")) + 1));
    store_write_json(folder, "finding.json", record);
    g_mutex_unlock(&lock);

    if (*is_new && replayed) {
        gint64 deadline =
            MIN(suspect->deadline, g_get_monotonic_time() + REDUCTION_SECONDS * G_TIME_SPAN_SECOND);
        g_autoptr(GBytes) reduced =
            reduce(suspect->target, suspect->input, &cause, suspect->reference, deadline);
        store_write(folder, "reduced", reduced);
    }
    return record;
}

json_t *findings_load(const char *folder) {
    g_autofree char *parent = g_build_filename(folder, "findings", NULL);
    g_autoptr(GPtrArray) folders = store_list(parent);
    json_t *records = json_array();
    for (guint i = 0; i < folders->len; i++) {
        json_t *record = load_record(folders->pdata[i]);
        if (record)
            json_array_append_new(records, record);
        else
            cli_note("%s/finding.json is damaged or missing: that finding is left out",
                     (char *)folders->pdata[i]);
    }
    return records;
}

static const char *field(const json_t *finding, const char *name) {
    return json_string_value(json_object_get(finding, name));
}

gboolean finding_fails(const json_t *finding) {
    return !g_str_equal(field(finding, "kind"), "reference crash");
}

char *finding_headline(const json_t *finding) {
    g_autofree char *line = g_strdup_printf(
        "%s  %s  %s: %s%s", field(finding, "id"), field(finding, "target"), field(finding, "kind"),
        field(finding, "title"), json_is_true(json_object_get(finding, "flaky")) ? " (flaky)" : "");
    return cli_escape(line, -1);
}
