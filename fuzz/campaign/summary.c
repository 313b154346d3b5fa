#include "fuzz/campaign/summary.h"

#include "fuzz/base/sides.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/subject_options.h"
#include "fuzz/triage/findings.h"
#include "reports/fields.h"

enum { SUMMARY_FORMAT = 1 };

static const char *const counter_names[] = {
#define NAME(name) #name,
    TARGET_COUNTERS(NAME) "presumed_passed"};
static const char *const time_names[] = {INSTANCE_TIMES(NAME)};

/* A rate is left out while there is nothing to divide by. */
static const struct {
    const char *name, *part, *whole;
} rates[] = {
    {"valid", "valid", "execs"},
    {"compared", "compared", "execs"},
    {"inconclusive", "inconclusive", "execs"},
    {"unsupported", "unsupported", "execs"},
    {"programs_that_compile", "compiled", "programs"},
    {"programs_that_succeed", "succeeded", "programs"},
    {"distinct_outputs", "distinct_outputs", "programs"},
    {"exception_lines", "exception_lines", "lines"},
};

json_t *summary_new(void) {
    return json_pack("{si s{} s[]}", "format", SUMMARY_FORMAT, "targets", "findings");
}

static void put_count(json_t *object, const char *name, double count) {
    json_object_set_new(object, name, json_integer((json_int_t)count));
}

static double count_unchecked(const json_t *entry) {
    return number_at(entry, "inconclusive") + number_at(entry, "unsupported");
}

/* In a folder from before passes were counted, they can only be estimated, so they are kept apart. */
static void presume_passes(json_t *summary) {
    const char *name, *engine;
    json_t *target, *instance;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        json_object_foreach(json_object_get(target, "engines"), engine, instance) {
            if (json_object_get(instance, "passed"))
                continue;
            put_count(instance, "passed", 0);
            put_count(instance, "presumed_passed",
                      MAX(number_at(instance, "execs") - count_unchecked(instance), 0));
        }
    }
}

json_t *summary_read(const char *folder) {
    json_auto_t *summary = store_read_json(folder, "summary.json");
    gboolean is_sound = number_at(summary, "format") == SUMMARY_FORMAT &&
                        json_is_object(json_object_get(summary, "targets")) &&
                        json_is_array(json_object_get(summary, "findings"));
    presume_passes(summary);
    return is_sound ? json_incref(summary) : NULL;
}

json_t *summary_load(const char *folder) {
    json_t *summary = store_holds(folder, "summary.json") ? summary_read(folder) : summary_new();
    if (!summary)
        cli_fail(
            "%s/summary.json is damaged, or from a later py27fuzz: move it away, or choose another folder "
            "with --out",
            folder);
    return summary;
}

void summary_save(const char *folder, const json_t *summary) {
    store_write_json(folder, "summary.json", summary);
}

void summary_resume(const json_t *summary, Instance *instance) {
    const json_t *target = json_object_get(json_object_get(summary, "targets"), instance->target->name);
    const json_t *entry = json_object_get(json_object_get(target, "engines"), instance->engine->name);
#define READ(name) instance->counters.name = (uint64_t)number_at(entry, #name);
    TARGET_COUNTERS(READ)
#define READ_TIME(name) instance->name = number_at(entry, #name);
    INSTANCE_TIMES(READ_TIME)
    instance->last_gain = number_at(entry, "last_gain");
}

/* Makes it if it is missing. */
static json_t *member(json_t *object, const char *name) {
    if (!json_is_object(json_object_get(object, name)))
        json_object_set_new(object, name, json_object());
    return json_object_get(object, name);
}

static void put_instance(json_t *target, const Instance *instance) {
    json_t *entry = member(member(target, "engines"), instance->engine->name);
#define WRITE(name) put_count(entry, #name, (double)instance->counters.name);
    TARGET_COUNTERS(WRITE)
#define WRITE_TIME(name) json_object_set_new(entry, #name, json_real(instance->name));
    INSTANCE_TIMES(WRITE_TIME)
    json_object_update_new(entry, json_pack("{si sf si}", "edges", instance->edges, "last_gain",
                                            instance->last_gain, "running", instance->running));
    if (instance->stability > 0)
        json_object_set_new(entry, "stability", json_real(instance->stability));
}

static double over_engines(json_t *target, const char *name, gboolean largest) {
    double result = 0;
    const char *engine;
    json_t *entry;
    json_object_foreach(member(target, "engines"), engine, entry) {
        result = largest ? MAX(result, number_at(entry, name)) : result + number_at(entry, name);
    }
    return result;
}

static void total_target(json_t *target) {
    for (size_t i = 0; i < G_N_ELEMENTS(counter_names); i++)
        put_count(target, counter_names[i], over_engines(target, counter_names[i], FALSE));
    put_count(target, "edges", over_engines(target, "edges", TRUE));
    json_object_set_new(target, "edges_of",
                        json_string(number_at(target, "subject_guided") ? "subject" : "py27"));
    for (size_t i = 0; i < G_N_ELEMENTS(time_names); i++)
        json_object_set_new(target, time_names[i], json_real(over_engines(target, time_names[i], FALSE)));
    json_object_update_new(
        target, json_pack("{sf s{}}", "last_gain", over_engines(target, "last_gain", TRUE), "rates"));
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        double whole = number_at(target, rates[i].whole);
        if (whole > 0)
            json_object_set_new(member(target, "rates"), rates[i].name,
                                json_real(number_at(target, rates[i].part) / whole));
    }
}

static void count_reasons(json_t *target) {
    static const char *const kinds[] = {"over_budget", "needs_host", "nondeterministic", "not_sampled"};
    json_t *reasons = member(target, "not_checked_reasons");
    double other = number_at(target, "inconclusive");
    put_count(reasons, "unsupported", number_at(target, "unsupported"));
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        put_count(reasons, kinds[i], number_at(target, kinds[i]));
        other -= number_at(target, kinds[i]);
    }
    put_count(reasons, "other", MAX(other, 0));
}

static void count_target_outcomes(json_t *target, const char *name, const json_t *findings) {
    size_t index;
    const json_t *finding;
    double open = 0, failed = 0, presumed = over_engines(target, "presumed_passed", FALSE);
    json_array_foreach(findings, index, finding) {
        if (!g_str_equal(text_at(finding, "target"), name))
            continue;
        open += flag_at(finding, "fails");
        failed += number_at(finding, "count");
    }
    put_count(target, "findings", open);
    put_count(target, "presumed_passed", presumed);
    put_count(target, "passed", over_engines(target, "passed", FALSE) + MAX(presumed - failed, 0));
    put_count(target, "failed", failed);
    put_count(target, "not_checked", count_unchecked(target));
    count_reasons(target);
}

static void add_count(json_t *total, const json_t *part, const char *name) {
    put_count(total, name, number_at(total, name) + number_at(part, name));
}

/* Of each target, and of the whole folder, where a finding may be of a target that has not run. */
static void count_outcomes(json_t *summary) {
    json_auto_t *totals = json_pack("{si si si si s{}}", "passed", 0, "presumed_passed", 0, "failed", 0,
                                    "not_checked", 0, "not_checked_reasons");
    const char *name, *reason;
    json_t *findings = json_object_get(summary, "findings"), *entry, *count;
    json_object_foreach(member(summary, "targets"), name, entry) {
        count_target_outcomes(entry, name, findings);
        add_count(totals, entry, "passed");
        add_count(totals, entry, "presumed_passed");
        add_count(totals, entry, "not_checked");
        json_t *reasons = json_object_get(entry, "not_checked_reasons");
        json_object_foreach(reasons, reason, count) {
            add_count(member(totals, "not_checked_reasons"), reasons, reason);
        }
    }
    size_t index;
    json_array_foreach(findings, index, entry) {
        put_count(totals, "failed", number_at(totals, "failed") + number_at(entry, "count"));
    }
    json_object_update(summary, totals);
}

json_t *summary_instance(json_t *summary, const char *target, const char *engine) {
    return member(member(member(member(summary, "targets"), target), "engines"), engine);
}

void summary_add_counters(json_t *instance, const json_t *other, int sign) {
    for (size_t i = 0; i < G_N_ELEMENTS(counter_names); i++)
        put_count(instance, counter_names[i],
                  number_at(instance, counter_names[i]) + sign * number_at(other, counter_names[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(time_names); i++)
        json_object_set_new(
            instance, time_names[i],
            json_real(number_at(instance, time_names[i]) + sign * number_at(other, time_names[i])));
}

void summary_total(json_t *summary) {
    const char *name;
    json_t *target;
    double engines = 0, start_up = 0, triage = 0, pruning = 0;
    json_object_foreach(member(summary, "targets"), name, target) {
        total_target(target);
        engines += number_at(target, "seconds");
        start_up += number_at(target, "start_seconds");
        triage += number_at(target, "triage_seconds");
        pruning += number_at(target, "prune_seconds");
    }
    json_object_set_new(summary, "time_spent",
                        json_pack("{sf sf sf sf}", "fuzzing", MAX(engines - start_up, 0), "start_up",
                                  start_up, "triage", triage, "pruning", pruning));
    count_outcomes(summary);
}

const char *summary_subject(const json_t *summary) {
    return text_at(json_object_get(summary, "subject"), "path");
}

json_t *summary_snapshot(Campaign *campaign, const char *state) {
    CAMPAIGN_LOCK(campaign);
    json_t *summary = campaign->summary, *target;
    for (guint i = 0; i < campaign->instances->len; i++) {
        const Instance *instance = &g_array_index(campaign->instances, Instance, i);
        target = member(member(summary, "targets"), instance->target->name);
        put_instance(target, instance);
        put_count(target, "corpus", campaign->corpus_sizes[target_index(instance->target)]);
    }
    summary_total(summary);
    double left = g_str_equal(state, STATE_RUNNING) ? MAX(-seconds_since(campaign->end), 0) : 0;
    json_object_update_new(summary, json_pack("{ss sf sf so so}", "state", state, "seconds",
                                              campaign_seconds(campaign), "seconds_left", left, "reference",
                                              cli_interpreter_json(campaign->reference), "subject",
                                              cli_interpreter_json(campaign->subject)));
    json_object_update_new(summary, subject_options_json());
    return json_deep_copy(summary);
}

static json_t *brief(const Finding *record) {
    static const char *const kept[] = {"id",     "target", "kind",  "title", "severity",
                                       "status", "count",  "flaky", NULL};
    json_t *entry = json_object();
    schema_write_some(record, kept, entry);
    json_object_set_new(entry, "fails", json_boolean(finding_fails(record)));
    return entry;
}

void summary_put_finding(json_t *summary, const Finding *finding) {
    json_t *findings = json_object_get(summary, "findings"), *entry;
    size_t index;
    json_array_foreach(findings, index, entry) {
        if (g_str_equal(text_at(entry, "id"), finding->id)) {
            json_array_set_new(findings, index, brief(finding));
            return;
        }
    }
    json_array_append_new(findings, brief(finding));
}

void summary_set_findings(json_t *summary, const GPtrArray *findings) {
    json_t *entries = json_array();
    for (guint i = 0; i < findings->len; i++)
        json_array_append_new(entries, brief(findings->pdata[i]));
    json_object_set_new(summary, "findings", entries);
    count_outcomes(summary);
}

gboolean summary_has_failure(const json_t *summary) {
    size_t index;
    const json_t *finding;
    json_array_foreach(json_object_get(summary, "findings"), index, finding) {
        if (flag_at(finding, "fails"))
            return TRUE;
    }
    return FALSE;
}

void summary_set_error(json_t *summary, const char *error) {
    if (error)
        json_object_set_new(summary, "error", cli_json_text(error, -1));
    else
        json_object_del(summary, "error");
}
