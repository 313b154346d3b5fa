#include "fuzz/triage/records.h"

#include "fuzz/cli/sides.h"
#include "fuzz/cli/store.h"

#include <string.h>

enum { FINDING_FORMAT = 1, ID_DIGITS = 12, MOST_MERGES = 64 };

char *record_id_for(const char *key) {
    char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    id[ID_DIGITS] = '\0';
    return id;
}

json_int_t record_number(const Record *record, const char *name) {
    return json_integer_value(json_object_get(record, name));
}

bool record_is(const Record *record, const char *status) {
    return g_str_equal(text_at(record, "status"), status);
}

void record_set_text(Record *record, const char *name, const char *text) {
    json_object_set_new(record, name, text ? cli_json_text(text, -1) : json_null());
}

void record_add(Record *record, const char *name, json_int_t more) {
    json_object_set_new(record, name, json_integer(record_number(record, name) + more));
}

void record_count(json_t *counted, const char *stint, json_int_t more) {
    if (!json_is_object(json_object_get(counted, "counts")))
        json_object_set_new(counted, "counts", json_object());
    record_add(json_object_get(counted, "counts"), stint, more);
    record_add(counted, "count", more);
}

void record_set_time(Record *record, const char *name) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%FT%T.%fZ");
    record_set_text(record, name, time);
}

void record_decide(Record *record, const char *status) {
    record_set_text(record, "status", status);
    record_set_time(record, "decided");
}

bool record_id_is_valid(const char *id) {
    return strlen(id) == ID_DIGITS && strspn(id, "0123456789abcdef") == ID_DIGITS;
}

char *record_path(const char *folder, const Record *record, const char *name) {
    return g_build_filename(folder, "findings", text_at(record, "id"), name, NULL);
}

/* The folder may have moved since the record was written. */
static void set_command(Record *record, const char *folder) {
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL), *quoted = g_shell_quote(absolute);
    g_autofree char *command = g_strdup_printf("py27fuzz repro --out %s %s", quoted, text_at(record, "id"));
    record_set_text(record, "command", flag_at(record, "log_only") ? NULL : command);
}

Record *record_load(const char *folder, const char *id) {
    if (!record_id_is_valid(id))
        return NULL;
    g_autofree char *path = g_build_filename(folder, "findings", id, NULL);
    g_autoptr(Record) record = store_read_json(path, "finding.json");
    const char *text;
    if (!record || record_number(record, "format") != FINDING_FORMAT ||
        !g_str_equal(text_at(record, "id"), id) ||
        json_unpack(record, "{ss ss ss ss}", "target", &text, "kind", &text, "title", &text, "status",
                    &text) != 0)
        return NULL;
    set_command(record, folder);
    return g_steal_pointer(&record);
}

static GPtrArray *list_folders(const char *folder) {
    g_autofree char *parent = g_build_filename(folder, "findings", NULL);
    return store_list(parent);
}

Record *record_named(const char *folder, const char *id) {
    g_autoptr(GPtrArray) paths = list_folders(folder);
    const char *found = NULL;
    for (guint i = 0; i < paths->len && *id; i++) {
        const char *name = strrchr(paths->pdata[i], '/') + 1;
        if (found && g_str_has_prefix(name, id))
            cli_fail("more than one finding's ID starts with '%s': give more of it", id);
        found = g_str_has_prefix(name, id) ? name : found;
    }
    if (!found)
        cli_fail("%s has no finding '%s': see py27fuzz list, or name another folder with --out", folder, id);
    Record *record = record_load(folder, found);
    if (!record)
        cli_fail("%s/findings/%s/finding.json is damaged or missing: give its input to py27fuzz triage",
                 folder, found);
    return record;
}

Record *record_load_root(const char *folder, Record *record) {
    json_incref(record);
    Record *into;
    for (int i = 0; i < MOST_MERGES && record_is(record, STATUS_MERGED) &&
                    (into = record_load(folder, text_at(record, "merged_into")));
         i++) {
        json_decref(record);
        record = into;
    }
    return record;
}

json_t *records_load(const char *folder) {
    g_autoptr(GPtrArray) paths = list_folders(folder);
    json_t *records = json_array();
    for (guint i = 0; i < paths->len; i++) {
        Record *record = record_load(folder, strrchr(paths->pdata[i], '/') + 1);
        g_autofree char *path = g_build_filename(paths->pdata[i], "finding.json", NULL);
        /* A folder with no record is one that is being written, or was when its writer was killed. */
        if (record)
            json_array_append_new(records, record);
        else if (g_file_test(path, G_FILE_TEST_EXISTS))
            store_name_damaged(path, "that finding is left out: give its input to py27fuzz triage");
    }
    return records;
}

void record_save(const char *folder, Record *record) {
    g_autofree char *path = record_path(folder, record, NULL);
    json_object_set_new(record, "format", json_integer(FINDING_FORMAT));
    set_command(record, folder);
    store_write_json(path, "finding.json", record);
}

static void require_input(const Record *record) {
    if (flag_at(record, "log_only"))
        cli_fail("%s is known only by its log: give its input to py27fuzz triage", text_at(record, "id"));
}

GBytes *record_read_input(const char *folder, const Record *record, const char *name) {
    require_input(record);
    g_autofree char *path = record_path(folder, record, name);
    GBytes *content = store_read(path);
    if (!content)
        cli_fail("cannot read %s: restore it, or remove that finding's folder", path);
    return content;
}

void record_write(const char *folder, const Record *record, const char *name, Span content) {
    g_autofree char *path = record_path(folder, record, name);
    g_autofree char *parent = g_path_get_dirname(path), *base = g_path_get_basename(path);
    g_autoptr(GBytes) bytes = g_bytes_new_static(content.data, content.size);
    store_write(parent, base, bytes);
}

Sanitizer record_sanitizer(const Record *record) {
    const json_t *results = json_object_get(record, "sanitizers");
    bool only_memory = flag_at(results, sanitizer_name(SANITIZER_MEMORY)) &&
                       !flag_at(results, sanitizer_name(SANITIZER_ADDRESS));
    return only_memory ? SANITIZER_MEMORY : SANITIZER_ADDRESS;
}

Bench record_bench(const Record *record) {
    static const Interpreter *reference;
    require_input(record);
    bool compares = json_is_object(json_object_get(record, "outputs"));
    reference = reference ?: cli_reference(compares);
    Bench bench = {target_named(text_at(record, "target")), reference,
                   json_string_value(json_object_get(record, "subject"))};
    g_free(target_program(bench.target, sanitizer_build(record_sanitizer(record))));
    return bench;
}
