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

bool record_id_is_valid(const char *id) {
    return strlen(id) == ID_DIGITS && strspn(id, "0123456789abcdef") == ID_DIGITS;
}

char *record_path(const char *folder, const Finding *record, const char *name) {
    return g_build_filename(folder, "findings", record->id, name, NULL);
}

/* The folder may have moved since the record was written. */
static void set_command(Finding *record, const char *folder) {
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL), *quoted = g_shell_quote(absolute);
    g_autofree char *command = g_strdup_printf("py27fuzz repro --out %s %s", quoted, record->id);
    set_text(&record->command, record->log_only ? NULL : command);
}

static json_t *read_json(const char *folder, const char *id) {
    g_autofree char *path = g_build_filename(folder, "findings", id, NULL);
    return store_read_json(path, RECORD_FILE);
}

Finding *record_load(const char *folder, const char *id) {
    json_auto_t *json = record_id_is_valid(id) ? read_json(folder, id) : NULL;
    const char *text;
    if (!json || json_unpack(json, "{ss ss ss}", "target", &text, "kind", &text, "title", &text) != 0)
        return NULL;
    g_autoptr(Finding) record = schema_read(&finding_schema, json);
    if (record->format != FINDING_FORMAT || !g_str_equal(record->id, id) || record->status == STATUS_DAMAGED)
        return NULL;
    set_command(record, folder);
    return g_steal_pointer(&record);
}

bool record_is_newer(const char *folder, const char *id) {
    json_auto_t *json = read_json(folder, id);
    return number_at(json, "format") > FINDING_FORMAT;
}

static bool has_record(const char *folder, const char *id) {
    g_autofree char *name = g_build_filename("findings", id, RECORD_FILE, NULL);
    return store_holds(folder, name);
}

static Finding *placeholder_for(const char *folder, const char *id) {
    bool is_newer = record_is_newer(folder, id);
    const char *fault = is_newer ? "from a later py27fuzz" : has_record(folder, id) ? "damaged" : "missing";
    const char *fix =
        is_newer ? "use that version, or move the finding's folder away"
                 : "restore it, give the finding's input to py27fuzz triage, or remove the finding's folder";
    g_autofree char *title = g_strdup_printf("findings/%s/" RECORD_FILE " is %s", id, fault);
    Finding *placeholder = finding_new(id, STATUS_DAMAGED);
    set_text(&placeholder->target, "unknown");
    set_text(&placeholder->kind, "unreadable finding");
    set_text(&placeholder->title, title);
    set_text(&placeholder->note, fix);
    set_text(&placeholder->severity, "high");
    return placeholder;
}

static _Noreturn void fail_on(const char *folder, const Finding *placeholder) {
    cli_fail("%s/%s: %s", folder, placeholder->title, placeholder->note);
}

static GPtrArray *list_folders(const char *folder) {
    g_autofree char *parent = g_build_filename(folder, "findings", NULL);
    return store_list(parent);
}

Finding *record_named(const char *folder, const char *id) {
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
    Finding *record = record_load(folder, found);
    if (!record)
        fail_on(folder, placeholder_for(folder, found));
    return record;
}

Finding *record_load_root(const char *folder, Finding *record) {
    schema_ref(record);
    Finding *into;
    for (int i = 0; i < MOST_MERGES && finding_is(record, STATUS_MERGED) &&
                    (into = record_load(folder, record->merged_into));
         i++) {
        schema_unref(record);
        record = into;
    }
    return record;
}

GPtrArray *records_load(const char *folder) {
    g_autoptr(GPtrArray) paths = list_folders(folder);
    GPtrArray *records = finding_array();
    for (guint i = 0; i < paths->len; i++) {
        Finding *record = record_load(folder, strrchr(paths->pdata[i], '/') + 1);
        if (record)
            g_ptr_array_add(records, record);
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
    g_autoptr(Finding) record = record_load(folder, id);
    return !record && g_file_test(path, G_FILE_TEST_EXISTS);
}

GPtrArray *records_damaged(const char *folder) {
    g_autoptr(GPtrArray) paths = list_folders(folder);
    GPtrArray *damaged = finding_array();
    for (guint i = 0; i < paths->len; i++) {
        if (is_damaged(folder, paths->pdata[i]))
            g_ptr_array_add(damaged, placeholder_for(folder, strrchr(paths->pdata[i], '/') + 1));
    }
    return damaged;
}

void records_require_whole(const char *folder) {
    g_autoptr(GPtrArray) damaged = records_damaged(folder);
    fflush(stdout);
    for (guint i = 0; i < damaged->len; i++) {
        const Finding *placeholder = damaged->pdata[i];
        if (i + 1 == damaged->len)
            fail_on(folder, placeholder);
        cli_note("%s/%s", folder, placeholder->title);
    }
}

static void write_file(const char *path, Span content) {
    g_autofree char *parent = g_path_get_dirname(path), *base = g_path_get_basename(path);
    g_autoptr(GBytes) bytes = g_bytes_new_static(content.data, content.size);
    store_write(parent, base, bytes);
}

static void prepare_to_write(const char *folder, const Finding *record) {
    const char *id = record->id;
    if (record_is_newer(folder, id))
        fail_on(folder, placeholder_for(folder, id));
    g_autofree char *path = record_path(folder, record, NULL), *marker = marker_path(folder, id);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        write_file(marker, (Span){""});
}

void record_save(const char *folder, Finding *record) {
    g_autofree char *path = record_path(folder, record, NULL), *marker = marker_path(folder, record->id);
    prepare_to_write(folder, record);
    record->format = FINDING_FORMAT;
    set_command(record, folder);
    json_auto_t *json = schema_write(record);
    store_write_json(path, RECORD_FILE, json);
    g_remove(marker);
}

bool record_has_size(const Finding *record, const char *name, GBytes *content) {
    json_int_t size = g_str_equal(name, "input")     ? record->input_size
                      : g_str_equal(name, "reduced") ? record->reduced_size
                                                     : -1;
    return size < 0 || size == (json_int_t)g_bytes_get_size(content);
}

static void require_input(const Finding *record) {
    if (record->log_only)
        cli_fail("%s is known only by its log: give its input to py27fuzz triage", record->id);
}

GBytes *record_read_input(const char *folder, const Finding *record, const char *name) {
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

void record_write(const char *folder, const Finding *record, const char *name, Span content) {
    g_autofree char *path = record_path(folder, record, name);
    prepare_to_write(folder, record);
    write_file(path, content);
}

Sanitizer record_sanitizer(const Finding *record) {

    bool only_memory = finding_fails_under(record, sanitizer_name(SANITIZER_MEMORY)) &&
                       !finding_fails_under(record, sanitizer_name(SANITIZER_ADDRESS));
    return only_memory ? SANITIZER_MEMORY : SANITIZER_ADDRESS;
}

Testbed record_testbed(const Finding *record) {
    static const Interpreter *reference;
    require_input(record);
    reference = reference ?: cli_reference(record->outputs != NULL);
    const char *subject = *record->subject ? record->subject : NULL;
    if (subject && cli_subject_option) {
        g_autofree char *path = cli_find_program(cli_subject_option);
        subject = g_intern_string(path);
    }
    Testbed testbed = {target_named(record->target), reference, subject,
                       *record->script ? record->script : NULL, subject_options_of(record)};
    if (subject)
        testbed_interpreter(&testbed);
    g_free(target_program(testbed.target, sanitizer_build(record_sanitizer(record))));
    return testbed;
}

Testbed record_reduced_testbed(const Finding *record, const Testbed *testbed) {
    return *record->standalone ? testbed_for_programs(testbed) : *testbed;
}
