#include "fuzz/triage/identity.h"

#include "fuzz/base/store.h"
#include "fuzz/triage/log_reader.h"
#include "oracle/files.h"

#include <string.h>

/* What a finding's log gives today. `key` is NULL if the log alone does not name the fault. */
typedef struct {
    char *key, *variant;
} Reading;

static Reading read_log(const char *folder, const Finding *finding) {
    g_autofree char *path = record_path(folder, finding, "log");
    g_autoptr(GBytes) content = g_str_has_prefix(finding->title, BLAMED_ON_OP) ? NULL : store_read(path);
    if (!content)
        return (Reading){0};
    Span log = span_of_bytes(content);
    g_autoptr(GPtrArray) reports = finding->log_only ? log_reports(log.data, log.size) : NULL;
    g_auto(Signature) signature = signature_from_log(reports && reports->len ? reports->pdata[0] : log.data);
    if (signature.vague || signature.symptom)
        return (Reading){0};
    return (Reading){g_steal_pointer(&signature.key), g_steal_pointer(&signature.variant)};
}

/* Each log is read once. NULL if the finding cannot be loaded yet. */
static const Reading *reading_of(const char *folder, const char *id) {
    static GMutex lock;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    known = known ?: g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *place = g_build_filename(folder, id, NULL);
    Reading *kept = g_hash_table_lookup(known, place);
    g_autoptr(Finding) finding = kept ? NULL : record_load(folder, id);
    if (finding) {
        Reading reading = read_log(folder, finding);
        g_hash_table_insert(known, g_steal_pointer(&place), kept = g_memdup2(&reading, sizeof reading));
    }
    return kept;
}

bool identity_has_key(const char *folder, const Finding *finding, const char *key) {
    const Reading *reading = reading_of(folder, finding->id);
    return g_str_equal(finding->key, key) || (reading && g_strcmp0(reading->key, key) == 0);
}

static bool holds_file(const char *folder, const Finding *finding, const char *name, Span input) {
    g_autofree char *path = record_path(folder, finding, name);
    return !finding->log_only && file_holds(path, input);
}

static int claim_on(const char *folder, const Finding *finding, bool has_variant, Span input) {
    enum { SAME_KEY = 1, SPLIT, SAME_VARIANT, SAME_INPUT };
    if (finding_is(finding, STATUS_SPLIT))
        return SPLIT;
    if (holds_file(folder, finding, "input", input) || holds_file(folder, finding, "reduced", input))
        return SAME_INPUT;
    return has_variant ? SAME_VARIANT : SAME_KEY;
}

Finding *identity_find(const char *folder, const char *subject, const Signature *signature, Span input) {
    if (signature->vague || signature->symptom)
        return NULL;
    g_autofree char *parent = g_build_filename(folder, "findings", NULL);
    g_autoptr(GPtrArray) paths = store_list(parent);
    Finding *best = NULL;
    int best_claim = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *id = strrchr(paths->pdata[i], '/') + 1;
        const Reading *reading = reading_of(folder, id);
        g_autoptr(Finding) finding =
            reading && g_strcmp0(reading->key, signature->key) == 0 ? record_load(folder, id) : NULL;
        if (!finding || !g_str_equal(finding->subject, subject ?: ""))
            continue;
        int claim = claim_on(folder, finding, g_str_equal(reading->variant, signature->variant), input);
        if (claim > best_claim) {
            schema_unref(best);
            best = g_steal_pointer(&finding);
            best_claim = claim;
        }
    }
    return best;
}
