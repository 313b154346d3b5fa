#include "fuzz/cluster/merge.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/triage/records.h"

#include <string.h>

static const char *const evidence_files[] = {"input", "reduced", "log"};

typedef struct {
    const char *from, *into;
    Finding *theirs, *ours;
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

static int worth(const Finding *record) {
    return !record->log_only * 4 + (record->reproduced > 0) * 2 + record->is_reduced;
}

static bool is_better(const Finding *record, const Finding *other) {
    if (worth(record) != worth(other))
        return worth(record) > worth(other);
    return record->reduced_size < other->reduced_size;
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
    schema_copy_group(pair->ours, pair->theirs, FINDING_EVIDENCE);
    return true;
}

static void take_counts(InputCount *ours, const InputCount *theirs) {
    for (guint i = 0; i < theirs->by_stint->len; i++) {
        const StintCount *their = theirs->by_stint->pdata[i],
                         *our = schema_map_find(ours->by_stint, their->stint);
        json_int_t more = their->count - (our ? our->count : 0);
        if (more > 0)
            input_count_add(ours, their->stint, more);
    }
}

static void take_variants(const Pair *pair) {
    GPtrArray *variants = pair->ours->variants;
    guint without_room = 0;
    for (guint i = 0; i < pair->theirs->variants->len; i++) {
        const Variant *theirs = pair->theirs->variants->pdata[i];
        Variant *ours = schema_map_find(variants, theirs->id);
        bool is_wanted = !ours && variants->len < MOST_VARIANTS && record_id_is_valid(theirs->id);
        g_autofree char *name = g_build_filename("variants", theirs->id, NULL);
        g_autoptr(GBytes) input = is_wanted ? read_theirs(pair, name) : NULL;
        if (input) {
            record_write(pair->into, pair->ours, name, span_of_bytes(input));
            g_ptr_array_add(variants, ours = schema_ref(theirs));
        }
        *pair->dropped += is_wanted && !input;
        without_room += !is_wanted && !ours;
        if (ours)
            take_counts(&ours->inputs, &theirs->inputs);
    }
    if (without_room && !store_is_claimed(pair->from))
        cli_note("%u variants of %s in %s are counted but not kept, since a finding keeps %d", without_room,
                 pair->ours->id, pair->from, MOST_VARIANTS);
}

/* Times sort as text, and a missing one is earlier than any. */
static bool is_later(const char *time, const char *other) {
    return strcmp(time, other) > 0;
}

/* A finding that is split is shown only through its parts, and a variant that the splitter never saw has
 * none. */
static void await_parts(const Pair *pair) {
    bool theirs_holds = is_later(pair->theirs->decided, pair->ours->decided);
    const Finding *splitter = theirs_holds ? pair->theirs : pair->ours,
                  *other = theirs_holds ? pair->ours : pair->theirs;
    for (guint i = 0; finding_is(splitter, STATUS_SPLIT) && i < other->variants->len; i++) {
        const Variant *variant = other->variants->pdata[i];
        const char *id = variant->id;
        const TargetInfo *target = target_find(variant->target);
        if (!target || !record_id_is_valid(id) || schema_map_find(splitter->variants, id))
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
static bool merge_record(const char *from, const char *into, Finding *theirs, guint *dropped) {
    if (record_is_newer(into, theirs->id))
        return false;
    g_autoptr(Finding) ours = record_load(into, theirs->id);
    json_auto_t *before = ours ? schema_write(ours) : NULL;
    ours = ours ?: finding_new(theirs->id, STATUS_OPEN);
    Pair pair = {from, into, theirs, ours, dropped};
    if ((!before || is_better(theirs, ours)) && !take_evidence(&pair) && !before)
        return false;
    if (before)
        await_parts(&pair);
    take_counts(&ours->inputs, &theirs->inputs);
    take_variants(&pair);
    if (!before || !is_later(theirs->first_seen, ours->first_seen))
        set_text(&ours->first_seen, theirs->first_seen);
    if (is_later(theirs->last_seen, ours->last_seen))
        set_text(&ours->last_seen, theirs->last_seen);
    if (!before || is_later(theirs->decided, ours->decided))
        schema_copy_group(ours, theirs, FINDING_DECISION);
    json_auto_t *after = schema_write(ours);
    if (!json_equal(after, before))
        record_save(into, ours);
    return true;
}

/* The tasks of a cluster are merged every second, so each finding is named only once. */
static void name_dropped(const char *from, const Finding *record, const char *reason) {
    static json_t *named;
    named = named ?: json_object();
    g_autofree char *place = record_path(from, record, NULL);
    if (!json_object_get(named, place))
        cli_note("%s is dropped, since %s", place, reason);
    json_object_set_new_nocheck(named, place, json_true());
}

guint merge_findings(const char *from, const char *into) {
    g_autoptr(GPtrArray) records = records_load(from), damaged = records_damaged(from);
    guint dropped = damaged->len;
    for (guint i = 0; i < damaged->len; i++) {
        Finding *record = damaged->pdata[i];
        name_dropped(from, record, record->title);
    }
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        if (merge_record(from, into, record, &dropped))
            continue;
        dropped++;
        name_dropped(from, record,
                     record_is_newer(into, record->id)
                         ? "a later py27fuzz wrote the record that it would change"
                         : "its files are damaged or being written");
    }
    return dropped;
}

/* Whether its joins lead back to it, and it is the earliest of them. */
static bool starts_ring(const Finding *record, const GPtrArray *records) {
    const Finding *next = record;
    for (size_t i = 0; i < records->len && finding_is(next, STATUS_MERGED); i++) {
        next = findings_find(records, next->merged_into);
        if (next == record)
            return true;
        if (!next || strcmp(next->decided, record->decided) < 0)
            break;
    }
    return false;
}

static void reopen(const char *folder, Finding *record) {
    finding_decide(record, STATUS_OPEN);

    record_save(folder, record);
}

void merge_reconcile(const char *folder) {
    g_autoptr(GPtrArray) records = records_load(folder);
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        if (starts_ring(record, records))
            reopen(folder, record);
    }
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        g_autoptr(Finding) root = record_load_root(folder, record);
        if (finding_is(root, STATUS_FIXED) && strcmp(record->last_seen, root->decided) > 0)
            reopen(folder, root);
    }
}
