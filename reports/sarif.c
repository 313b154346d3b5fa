/* SARIF 2.1.0: a rule for each kind of finding, and a result for each finding that is not fixed. A check adds
 * its falls. */
#include "reports/fields.h"
#include "reports/report.h"

#define SCHEMA "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

/* A lone brace would start a placeholder, and "](" would make a link. */
static json_t *message(const char *text) {
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "{", "{{", 0);
    g_string_replace(escaped, "}", "}}", 0);
    g_string_replace(escaped, "](", "] (", 0);
    return json_pack("{ss}", "text", escaped->str);
}

static json_t *location(const char *base, const char *path, json_int_t line) {
    g_autofree char *uri = g_uri_escape_string(path, "/", FALSE);
    return json_pack("{s{s{ss ss} s{si}}}", "physicalLocation", "artifactLocation", "uri", uri, "uriBaseId",
                     base, "region", "startLine", (int)CLAMP(line, 1, G_MAXINT));
}

/* The changed line that a check blames, or the innermost frame that is not noise, or the reduced input. */
static json_t *main_location(const Finding *finding) {
    if (finding->blame)
        return location("SRCROOT", finding->blame->file, finding->blame->line);
    const Stack *stack = finding_main_stack(finding);
    for (guint i = 0; stack && i < stack->frames->len; i++) {
        const Frame *frame = stack->frames->pdata[i];
        if (!frame->noise && *frame->file)
            return location("SRCROOT", frame->file, frame->line);
    }
    g_autofree char *stem = report_page_stem(finding), *path = g_strdup_printf("findings/%s/reduced", stem);
    return location("CAMPAIGN", path, 1);
}

static json_t *stack_of(const Stack *stack) {
    json_t *frames = json_array();
    for (guint i = 0; i < stack->frames->len; i++) {
        const Frame *frame = stack->frames->pdata[i];
        json_t *place = *frame->file ? location("SRCROOT", frame->file, frame->line) : json_object();
        json_object_set_new(place, "logicalLocations",
                            json_pack("[{ss ss}]", "name", frame->function, "kind", "function"));
        json_array_append_new(frames, json_pack("{so}", "location", place));
    }
    return json_pack("{so so}", "message", message(stack->label), "frames", frames);
}

static json_t *result_of(const Finding *finding, const char *rule) {
    json_t *stacks = json_array();
    for (guint i = 0; i < finding->stacks->len; i++)
        json_array_append_new(stacks, stack_of(finding->stacks->pdata[i]));
    const char *excuse = finding->excuse;
    g_autofree char *text =
        g_strdup_printf("%s: %s%s%s", finding->kind, finding->title, *excuse ? "; " : "", excuse);
    json_t *result =
        json_pack("{ss ss so s[o] so s{ss} s{ss ss sb ss}}", "ruleId", rule, "level",
                  finding_fails(finding) ? "error" : "note", "message", message(text), "locations",
                  main_location(finding), "stacks", stacks, "partialFingerprints", "py27fuzzCause/v1",
                  finding->id, "properties", "target", finding->target, "severity", finding->severity,
                  "flaky", finding->flaky, "command", finding->command);
    if (finding_is(finding, STATUS_DISMISSED))
        json_object_set_new(result, "suppressions",
                            json_pack("[{ss ss}]", "kind", "external", "justification", finding->note));
    return result;
}

/* GitHub requires all three texts. */
static json_t *rule_of(const char *id, const char *name, const char *description, const char *help) {
    return json_pack("{ss so so so}", "id", id, "shortDescription", message(name), "fullDescription",
                     message(description), "help", message(help));
}

static json_t *rule_of_kind(const char *id, const char *kind) {
    g_autofree char *text = g_strdup_printf("An input makes a fuzz target fail with: %s.", kind);
    return rule_of(
        id, kind, text,
        "In the campaign's folder, index.html has the reduced input, and the command that reproduces it.");
}

static void add_json(GString *file, json_t *value) {
    g_autofree char *text = json_dumps(value, JSON_COMPACT);
    g_string_append(file, text);
    json_decref(value);
}

/* A fall in conformance or coverage. It has a place in the sources only if it is a program of the corpus. */
static json_t *result_of_fall(const json_t *item, const char *rule) {
    const char *name = text_at(item, "name");
    g_autofree char *text = g_strjoin(": ", name, text_at(item, "text"), NULL);
    return json_pack("{ss ss so s[o]}", "ruleId", rule, "level", flag_at(item, "fails") ? "error" : "note",
                     "message", message(text), "locations",
                     g_str_has_prefix(name, "corpus/") ? location("SRCROOT", name, 1)
                                                       : location("CAMPAIGN", "summary.md", 1));
}

static void add_falls(GString *file, json_t *rules, const json_t *step) {
    size_t index;
    const json_t *item;
    g_autofree char *rule = g_strconcat("check-", text_at(step, "name"), NULL);
    json_array_foreach(json_object_get(step, "items"), index, item) {
        g_string_append(file, json_array_size(rules) ? ",\n" : "\n");
        if (index == 0)
            json_array_append_new(rules, rule_of(rule, rule, text_at(step, "text"),
                                                 "In the check's folder, summary.md has the details."));
        add_json(file, result_of_fall(item, rule));
    }
}

static json_t *invocation_of(const json_t *whole) {
    if (!report_lacks_verdict(whole))
        return json_pack("{sb}", "executionSuccessful", true);
    return json_pack("{sb s[{ss so}]}", "executionSuccessful", false, "toolExecutionNotifications", "level",
                     "error", "message", message(report_reason(whole)));
}

/* A result at a time, since a tree of them all would be many times the size of the file. */
GString *report_sarif(const Report *report) {
    GString *file =
        g_string_new("{\"$schema\":\"" SCHEMA "\",\"version\":\"2.1.0\",\"runs\":[{\"results\":[");
    json_t *rules = json_array();
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < report->findings->len; i++) {
        const Finding *finding = report->findings->pdata[i];
        if (finding_is(finding, STATUS_FIXED))
            continue;
        g_string_append(file, json_array_size(rules) ? ",\n" : "\n");
        g_autofree char *rule = g_strdelimit(g_strdup(finding->kind), " /", '-');
        if (g_hash_table_add(known, g_strdup(rule)))
            json_array_append_new(rules, rule_of_kind(rule, finding->kind));
        add_json(file, result_of(finding, rule));
    }
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(report->check, "steps"), index, step) {
        add_falls(file, rules, step);
    }
    g_string_append(file, "],\n\"invocations\":[");
    add_json(file, invocation_of(report->check ?: report->summary));
    g_string_append(file, "],\n\"tool\":");
    add_json(file, json_pack("{s{ss ss* so}}", "driver", "name", "py27fuzz", "version", report->version,
                             "rules", rules));
    g_string_append(file, ",\n\"originalUriBaseIds\":");
    add_json(file, json_pack("{s{so} s{so}}", "SRCROOT", "description", message("The source tree of py27"),
                             "CAMPAIGN", "description", message("The campaign's folder")));
    return g_string_append(file, "}]}\n");
}
