#include "fuzz/triage/records.h"

#include "fuzz/base/sides.h"
#include "fuzz/base/store.h"

#include <glib/gstdio.h>
#include <string.h>

#define RECORD_FILE "finding.json"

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

static Record *read_record(const char *folder, const char *id) {
    g_autofree char *path = g_build_filename(folder, "findings", id, NULL);
    return store_read_json(path, RECORD_FILE);
}

Record *record_load(const char *folder, const char *id) {
    static const char *const statuses[] = {STATUS_OPEN,   STATUS_FIXED, STATUS_DISMISSED,
                                           STATUS_MERGED, STATUS_SPLIT, NULL};
    if (!record_id_is_valid(id))
        return NULL;
    g_autoptr(Record) record = read_record(folder, id);
    const char *text;
    if (!record || record_number(record, "format") != FINDING_FORMAT ||
        !g_str_equal(text_at(record, "id"), id) || !g_strv_contains(statuses, text_at(record, "status")) ||
        json_unpack(record, "{ss ss ss}", "target", &text, "kind", &text, "title", &text) != 0)
        return NULL;
    set_command(record, folder);
    return g_steal_pointer(&record);
}

bool record_is_newer(const char *folder, const char *id) {
    g_autoptr(Record) record = read_record(folder, id);
    return number_at(record, "format") > FINDING_FORMAT;
}

static bool has_record(const char *folder, const char *id) {
    g_autofree char *name = g_build_filename("findings", id, RECORD_FILE, NULL);
    return store_holds(folder, name);
}

static Record *placeholder_for(const char *folder, const char *id) {
    bool is_newer = record_is_newer(folder, id);
    const char *fault = is_newer ? "from a later py27fuzz" : has_record(folder, id) ? "damaged" : "missing";
    const char *fix =
        is_newer ? "use that version, or move the finding's folder away"
                 : "restore it, give the finding's input to py27fuzz triage, or remove the finding's folder";
    g_autofree char *title = g_strdup_printf("findings/%s/" RECORD_FILE " is %s", id, fault);
    return json_pack("{so ss ss so ss ss ss si sb}", "id", cli_json_text(id, -1), "target", "unknown", "kind",
                     "unreadable finding", "title", cli_json_text(title, -1), "note", fix, "severity", "high",
                     "status", STATUS_DAMAGED, "count", 0, "flaky", false);
}

static _Noreturn void fail_on(const char *folder, const Record *placeholder) {
    cli_fail("%s/%s: %s", folder, text_at(placeholder, "title"), text_at(placeholder, "note"));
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
        fail_on(folder, placeholder_for(folder, found));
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
        if (record)
            json_array_append_new(records, record);
    }
    return records;
}

static char *marker_path(const char *folder, const char *id) {
    return g_strdup_printf("%s/findings/.%s.new", folder, id);
}

/* The marker is looked at first, since a writer saves the record and then removes the marker. */
static bool is_damaged(const char *folder, const char *path) {
    const char *id = strrchr(path, '/') + 1;
    g_autofree char *marker = marker_path(folder, id);
    bool needs_record = record_id_is_valid(id) && !g_file_test(marker, G_FILE_TEST_EXISTS);
    if (!needs_record && !has_record(folder, id))
        return false;
    g_autoptr(Record) record = record_load(folder, id);
    return !record && g_file_test(path, G_FILE_TEST_EXISTS);
}

json_t *records_damaged(const char *folder) {
    g_autoptr(GPtrArray) paths = list_folders(folder);
    json_t *damaged = json_array();
    for (guint i = 0; i < paths->len; i++) {
        if (is_damaged(folder, paths->pdata[i]))
            json_array_append_new(damaged, placeholder_for(folder, strrchr(paths->pdata[i], '/') + 1));
    }
    return damaged;
}

void records_require_whole(const char *folder) {
    g_autoptr(Record) damaged = records_damaged(folder);
    size_t index;
    const Record *placeholder;
    fflush(stdout);
    json_array_foreach(damaged, index, placeholder) {
        if (index + 1 == json_array_size(damaged))
            fail_on(folder, placeholder);
        cli_note("%s/%s", folder, text_at(placeholder, "title"));
    }
}

static void write_file(const char *path, Span content) {
    g_autofree char *parent = g_path_get_dirname(path), *base = g_path_get_basename(path);
    g_autoptr(GBytes) bytes = g_bytes_new_static(content.data, content.size);
    store_write(parent, base, bytes);
}

static void prepare_to_write(const char *folder, const Record *record) {
    const char *id = text_at(record, "id");
    if (record_is_newer(folder, id))
        fail_on(folder, placeholder_for(folder, id));
    g_autofree char *path = record_path(folder, record, NULL), *marker = marker_path(folder, id);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        write_file(marker, (Span){""});
}

void record_save(const char *folder, Record *record) {
    g_autofree char *path = record_path(folder, record, NULL),
                    *marker = marker_path(folder, text_at(record, "id"));
    prepare_to_write(folder, record);
    json_object_set_new(record, "format", json_integer(FINDING_FORMAT));
    set_command(record, folder);
    store_write_json(path, RECORD_FILE, record);
    g_remove(marker);
}

bool record_has_size(const Record *record, const char *name, GBytes *content) {
    g_autofree char *field = g_strconcat(name, "_size", NULL);
    return !json_object_get(record, field) ||
           record_number(record, field) == (json_int_t)g_bytes_get_size(content);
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
    if (!record_has_size(record, name, content))
        cli_fail("%s is damaged, since its size is not the one in " RECORD_FILE
                 ": restore it, or remove that finding's folder",
                 path);
    return content;
}

void record_write(const char *folder, const Record *record, const char *name, Span content) {
    g_autofree char *path = record_path(folder, record, name);
    prepare_to_write(folder, record);
    write_file(path, content);
}

Sanitizer record_sanitizer(const Record *record) {
    const json_t *results = json_object_get(record, "sanitizers");
    bool only_memory = flag_at(results, sanitizer_name(SANITIZER_MEMORY)) &&
                       !flag_at(results, sanitizer_name(SANITIZER_ADDRESS));
    return only_memory ? SANITIZER_MEMORY : SANITIZER_ADDRESS;
}

Testbed record_testbed(const Record *record) {
    static const Interpreter *reference;
    require_input(record);
    bool compares = json_is_object(json_object_get(record, "outputs"));
    reference = reference ?: cli_reference(compares);
    const char *subject = json_string_value(json_object_get(record, "subject"));
    if (subject && cli_subject_option) {
        g_autofree char *path = cli_find_program(cli_subject_option);
        subject = g_intern_string(path);
    }
    Testbed testbed = {target_named(text_at(record, "target")), reference, subject,
                       json_string_value(json_object_get(record, "script")), subject_options_read(record)};
    if (subject)
        testbed_interpreter(&testbed);
    g_free(target_program(testbed.target, sanitizer_build(record_sanitizer(record))));
    return testbed;
}

Testbed record_reduced_testbed(const Record *record, const Testbed *testbed) {
    return *text_at(record, "standalone") ? testbed_for_programs(testbed) : *testbed;
}
