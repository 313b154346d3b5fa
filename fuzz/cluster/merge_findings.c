#include "fuzz/cluster/merge.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/triage/records.h"

#include <string.h>

static const char *const evidence_files[] = {"input", "reduced", "log"};
static const char *const decision_fields[] = {"status", "decided", "note", "merged_into", NULL};
/* All other fields describe the evidence. The last two are a check's verdict, which holds in its own folder
 * only. */
static const char *const own_fields[] = {"count",   "counts", "variants", "first_seen", "last_seen",
                                         "command", "excuse", "blame",    NULL};

typedef struct {
    const char *from, *into;
    Record *theirs, *ours;
    guint *dropped;
} Pair;

static GBytes *read_theirs(const Pair *pair, const char *name) {
    g_autofree char *path = record_path(pair->from, pair->theirs, name),
                    *record = record_path(pair->from, pair->theirs, "finding.json");
    GBytes *content = store_read(path);
    bool has_wrong_size = content && !record_has_size(pair->theirs, name, content);
    if (has_wrong_size)
        g_clear_pointer(&content, g_bytes_unref);
    /* A running campaign replaces the inputs just before the record, and a task's folder moves when it is
     * requeued. */
    bool is_changing =
        has_wrong_size ? store_is_claimed(pair->from) : !g_file_test(record, G_FILE_TEST_EXISTS);
    if (!content && !is_changing)
        store_name_damaged(path, "it is left out, with what depends on it");
    return content;
}

static int worth(const Record *record) {
    return !flag_at(record, "log_only") * 4 + (record_number(record, "reproduced") > 0) * 2 +
           flag_at(record, "is_reduced");
}

static bool is_better(const Record *record, const Record *other) {
    if (worth(record) != worth(other))
        return worth(record) > worth(other);
    return record_number(record, "reduced_size") < record_number(other, "reduced_size");
}

/* Takes nothing, and fails, unless all of it can be read. */
static bool take_evidence(const Pair *pair) {
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(evidence_files); i++) {
        GBytes *content = read_theirs(pair, evidence_files[i]);
        if (!content)
            return false;
        g_ptr_array_add(contents, content);
    }
    for (guint i = 0; i < contents->len; i++)
        record_write(pair->into, pair->ours, evidence_files[i], span_of_bytes(contents->pdata[i]));
    const char *name;
    json_t *value;
    json_object_foreach(pair->theirs, name, value) {
        if (!g_strv_contains(decision_fields, name) && !g_strv_contains(own_fields, name))
            json_object_set(pair->ours, name, value);
    }
    return true;
}

static void take_counts(json_t *ours, const json_t *theirs) {
    const char *stint;
    json_t *count;
    json_object_foreach(json_object_get(theirs, "counts"), stint, count) {
        json_int_t more = json_integer_value(count) - record_number(json_object_get(ours, "counts"), stint);
        if (more > 0)
            record_count(ours, stint, more);
    }
}

static void take_variants(const Pair *pair) {
    const char *id;
    json_t *variants = json_object_get(pair->ours, "variants"), *variant;
    guint without_room = 0;
    json_object_foreach(json_object_get(pair->theirs, "variants"), id, variant) {
        bool is_wanted = !json_object_get(variants, id) && json_object_size(variants) < MOST_VARIANTS &&
                         record_id_is_valid(id);
        g_autofree char *name = g_build_filename("variants", id, NULL);
        g_autoptr(GBytes) input = is_wanted ? read_theirs(pair, name) : NULL;
        if (input) {
            record_write(pair->into, pair->ours, name, span_of_bytes(input));
            json_object_set_new(variants, id, json_deep_copy(variant));
        }
        *pair->dropped += is_wanted && !input;
        without_room += !is_wanted && !json_object_get(variants, id);
        take_counts(json_object_get(variants, id), variant);
    }
    if (without_room && !store_is_claimed(pair->from))
        cli_note("%u variants of %s in %s are counted but not kept, since a finding keeps %d", without_room,
                 text_at(pair->ours, "id"), pair->from, MOST_VARIANTS);
}

/* Whether theirs is the later. A missing time is earlier than any. */
static bool is_later(const Pair *pair, const char *name) {
    return strcmp(text_at(pair->theirs, name), text_at(pair->ours, name)) > 0;
}

static void take_field(const Pair *pair, const char *name) {
    if (json_object_set(pair->ours, name, json_object_get(pair->theirs, name)) != 0)
        json_object_del(pair->ours, name);
}

/* A finding that is split is shown only through its parts, and a variant that the splitter never saw has
 * none. */
static void await_parts(const Pair *pair) {
    bool theirs_holds = is_later(pair, "decided");
    const Record *splitter = theirs_holds ? pair->theirs : pair->ours,
                 *other = theirs_holds ? pair->ours : pair->theirs;
    const char *id;
    json_t *variant;
    json_object_foreach(record_is(splitter, STATUS_SPLIT) ? json_object_get(other, "variants") : NULL, id,
                        variant) {
        const TargetInfo *target = target_find(text_at(variant, "target"));
        if (!target || !record_id_is_valid(id) || json_object_get(json_object_get(splitter, "variants"), id))
            continue;
        g_autofree char *name = g_build_filename("variants", id, NULL);
        g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(paths, record_path(theirs_holds ? pair->into : pair->from, other, name));
        if (pending_add(pair->into, &(Instance){target, &libfuzzer_engine}, paths, NULL))
            continue;
        cli_note("%s is dropped, since it cannot be read or pending/ is full", (char *)paths->pdata[0]);
        ++*pair->dropped;
    }
}

/* Returns whether the finding is in the folder now. */
static bool merge_record(const char *from, const char *into, Record *theirs, guint *dropped) {
    if (record_is_newer(into, text_at(theirs, "id")))
        return false;
    g_autoptr(Record) before = record_load(into, text_at(theirs, "id"));
    g_autoptr(Record) ours =
        before ? json_deep_copy(before) : json_pack("{ss s{}}", "id", text_at(theirs, "id"), "variants");
    Pair pair = {from, into, theirs, ours, dropped};
    if ((!before || is_better(theirs, ours)) && !take_evidence(&pair) && !before)
        return false;
    if (before)
        await_parts(&pair);
    take_counts(ours, theirs);
    take_variants(&pair);
    if (!before || !is_later(&pair, "first_seen"))
        take_field(&pair, "first_seen");
    if (is_later(&pair, "last_seen"))
        take_field(&pair, "last_seen");
    bool takes_decision = !before || is_later(&pair, "decided");
    for (const char *const *name = decision_fields; takes_decision && *name; name++)
        take_field(&pair, *name);
    if (!json_equal(ours, before))
        record_save(into, ours);
    return true;
}

/* The tasks of a cluster are merged every second, so each finding is named only once. */
static void name_dropped(const char *from, const Record *record, const char *reason) {
    static json_t *named;
    named = named ?: json_object();
    g_autofree char *place = record_path(from, record, NULL);
    if (!json_object_get(named, place))
        cli_note("%s is dropped, since %s", place, reason);
    json_object_set_new_nocheck(named, place, json_true());
}

guint merge_findings(const char *from, const char *into) {
    g_autoptr(Record) records = records_load(from), damaged = records_damaged(from);
    guint dropped = (guint)json_array_size(damaged);
    size_t index;
    Record *record;
    json_array_foreach(damaged, index, record) {
        name_dropped(from, record, text_at(record, "title"));
    }
    json_array_foreach(records, index, record) {
        if (merge_record(from, into, record, &dropped))
            continue;
        dropped++;
        name_dropped(from, record,
                     record_is_newer(into, text_at(record, "id"))
                         ? "a later py27fuzz wrote the record that it would change"
                         : "its files are damaged or being written");
    }
    return dropped;
}

/* Whether its joins lead back to it, and it is the earliest of them. */
static bool starts_ring(const Record *record, json_t *by_id) {
    const Record *next = record;
    for (size_t i = 0; i < json_object_size(by_id) && record_is(next, STATUS_MERGED); i++) {
        next = json_object_get(by_id, text_at(next, "merged_into"));
        if (next == record)
            return true;
        if (strcmp(text_at(next, "decided"), text_at(record, "decided")) < 0)
            break;
    }
    return false;
}

static void reopen(const char *folder, Record *record) {
    record_decide(record, STATUS_OPEN);
    json_object_del(record, "merged_into");
    record_save(folder, record);
}

void merge_reconcile(const char *folder) {
    g_autoptr(Record) records = records_load(folder), by_id = json_object();
    size_t index;
    Record *record;
    json_array_foreach(records, index, record) {
        json_object_set(by_id, text_at(record, "id"), record);
    }
    json_array_foreach(records, index, record) {
        if (starts_ring(record, by_id))
            reopen(folder, record);
    }
    json_array_foreach(records, index, record) {
        g_autoptr(Record) root = record_load_root(folder, record);
        if (record_is(root, STATUS_FIXED) &&
            strcmp(text_at(record, "last_seen"), text_at(root, "decided")) > 0)
            reopen(folder, root);
    }
}
