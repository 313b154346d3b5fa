#include "fuzz/campaign/summary.h"

#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/store.h"
#include "fuzz/cli/sides.h"
#include "fuzz/triage/findings.h"

enum { SUMMARY_FORMAT = 1 };

static double number(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

static Effort effort_from(const json_t *object) {
    Effort effort = {.seconds = number(object, "seconds")};
#define READ(name) effort.counters.name = (uint64_t)json_integer_value(json_object_get(object, #name));
    TARGET_COUNTERS(READ)
    return effort;
}

static void put_effort(json_t *object, Effort effort) {
#define WRITE(name) json_object_set_new(object, #name, json_integer((json_int_t)effort.counters.name));
    TARGET_COUNTERS(WRITE)
    json_object_set_new(object, "seconds", json_real(effort.seconds));
}

/* Makes it if it is missing. */
static json_t *member(json_t *object, const char *name) {
    if (!json_is_object(json_object_get(object, name)))
        json_object_set_new(object, name, json_object());
    return json_object_get(object, name);
}

static json_t *lane_entry(json_t *summary, const Lane *lane) {
    return member(member(member(member(summary, "targets"), lane->target->name), "engines"),
                  lane->engine->name);
}

void summary_resume(Campaign *campaign) {
    g_autofree char *path = g_build_filename(campaign->folder, "summary.json", NULL);
    campaign->earlier = g_file_test(path, G_FILE_TEST_EXISTS) ? json_load_file(path, JSON_ALLOW_NUL, NULL)
                                                              : json_pack("{si}", "format", SUMMARY_FORMAT);
    if (number(campaign->earlier, "format") != SUMMARY_FORMAT)
        cli_fail("%s is damaged, or from a later py27fuzz: move it away, or choose another folder with --out",
                 path);
    for (guint i = 0; i < campaign->lanes->len; i++) {
        Lane *lane = &g_array_index(campaign->lanes, Lane, i);
        const json_t *entry = lane_entry(campaign->earlier, lane);
        lane->counters = effort_from(entry).counters;
        lane->seconds = effort_from(entry).seconds;
        lane->edges = (guint64)number(entry, "edges");
    }
}

static void total_target(json_t *target, const char *name, const json_t *findings) {
    Effort total = {0};
    const char *engine_name;
    json_t *entry;
    json_object_foreach(member(target, "engines"), engine_name, entry) {
        Effort effort = effort_from(entry);
        counters_add(&total.counters, &effort.counters);
        total.seconds += effort.seconds;
    }
    put_effort(target, total);
    size_t index, found = 0;
    json_array_foreach(findings, index, entry) {
        found += g_str_equal(json_string_value(json_object_get(entry, "target")), name);
    }
    json_object_set_new(target, "findings", json_integer((json_int_t)found));
}

json_t *summary_make(const Campaign *campaign) {
    json_t *summary = json_deep_copy(campaign->earlier), *findings = findings_load(campaign->folder), *entry;
    for (guint i = 0; i < campaign->lanes->len; i++) {
        const Lane *lane = &g_array_index(campaign->lanes, Lane, i);
        entry = lane_entry(summary, lane);
        put_effort(entry, campaign_effort(campaign, lane));
        json_object_set_new(entry, "edges", json_integer((json_int_t)lane->edges));
        if (lane->stability > 0)
            json_object_set_new(entry, "stability", json_real(lane->stability));
        json_object_set_new(member(member(summary, "targets"), lane->target->name), "corpus",
                            json_integer(corpus_size(campaign->folder, lane->target)));
    }
    const char *name;
    json_object_foreach(member(summary, "targets"), name, entry) {
        total_target(entry, name, findings);
    }
    double elapsed = (double)(g_get_monotonic_time() - campaign->started) / G_TIME_SPAN_SECOND;
    json_object_set_new(summary, "seconds", json_real(number(campaign->earlier, "seconds") + elapsed));
    json_object_set_new(summary, "reference", cli_interpreter_json(campaign->reference));
    json_object_set_new(summary, "findings", findings);
    return summary;
}

void summary_save(const Campaign *campaign) {
    json_t *summary = summary_make(campaign);
    store_write_json(campaign->folder, "summary.json", summary);
    json_decref(summary);
}
