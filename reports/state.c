/* The state of a campaign in a few facts, for the live view and the overview. */
#include "reports/fields.h"
#include "reports/report.h"

/* The first that matches the kind of a finding decides. Crashes and hangs are shown even at 0. */
enum { CRASH, HANG, CLASS_COUNT = 4 };
static const struct {
    const char *one, *many, *pattern;
} classes[CLASS_COUNT] = {
    [CRASH] = {"crash", "crashes"},
    [HANG] = {"hang", "hangs", "^hang$"},
    {"leak", "leaks", "leak$"},
    {"wrong result", "wrong results", "^(wrong |shadow model$|marshal$)|MemoryError$"},
};

static int class_of(const char *kind) {
    for (int i = HANG; i < CLASS_COUNT; i++) {
        if (g_regex_match_simple(classes[i].pattern, kind, G_REGEX_RAW, 0))
            return i;
    }
    return CRASH;
}

static char *open_findings(const json_t *summary) {
    int counts[CLASS_COUNT] = {0};
    size_t index;
    const json_t *entry;
    json_array_foreach(json_object_get(summary, "findings"), index, entry) {
        g_autoptr(Finding) finding = schema_read(&finding_schema, entry);
        if (flag_at(entry, "fails") && !finding_is(finding, STATUS_DAMAGED))
            counts[class_of(finding->kind)]++;
    }
    GString *text = g_string_new(NULL);
    for (int i = 0; i < CLASS_COUNT; i++) {
        if (counts[i] || i <= HANG)
            g_string_append_printf(text, "%s%d %s", i ? ", " : "", counts[i],
                                   counts[i] == 1 ? classes[i].one : classes[i].many);
    }
    return g_string_free(text, FALSE);
}

/* Only AFL++ measures it. */
static char *lowest_stability(const json_t *summary) {
    double lowest = 0;
    const char *name, *engine, *where = NULL;
    json_t *target, *instance;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        json_object_foreach(json_object_get(target, "engines"), engine, instance) {
            double stability = number_at(instance, "stability");
            if (stability > 0 && (!where || stability < lowest)) {
                lowest = stability;
                where = name;
            }
        }
    }
    return !where          ? g_strdup("not measured")
           : lowest >= 100 ? g_strdup("100%")
                           : g_strdup_printf("%.1f%% at worst (%s)", lowest, where);
}

/* NULL for a folder that has no such record. */
static char *time_spent(const json_t *summary) {
    const json_t *spent = json_object_get(summary, "time_spent");
    double fuzzing = number_at(spent, "fuzzing"), start_up = number_at(spent, "start_up"),
           triage = number_at(spent, "triage"), pruning = number_at(spent, "pruning"),
           whole = fuzzing + start_up + triage + pruning;
    if (whole <= 0)
        return NULL;
    g_autofree char *rest = pruning > 0 ? g_strdup_printf(", %.0f%% pruning", 100 * pruning / whole) : NULL;
    return g_strdup_printf("%.0f%% fuzzing, %.0f%% start-up, %.0f%% triage%s", 100 * fuzzing / whole,
                           100 * start_up / whole, 100 * triage / whole, rest ?: "");
}

GArray *report_state(const json_t *summary) {
    double pending = number_at(summary, "pending");
    GArray *facts = facts_new();
    facts_add(facts, "Open findings", open_findings(summary));
    facts_add(facts, "Awaiting triage", g_strdup_printf("%.0f input%s", pending, pending == 1 ? "" : "s"));
    facts_add(facts, "Time", time_spent(summary));
    facts_add(facts, "Stability", lowest_stability(summary));
    return facts;
}
