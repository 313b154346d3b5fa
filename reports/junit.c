/* JUnit XML: a case for each target, each finding and each step of a check. What was not checked is skipped,
 * and a campaign or a check with no verdict has an error. */
#include "reports/markup.h"

typedef struct {
    GString *text;
    int tests, failures, errors, skipped;
} Cases;

static void add_target(Cases *cases, const char *name, const json_t *target) {
    cases->tests++;
    markup(cases->text, "<testcase classname=\"%s\" name=\"fuzzing\" time=\"%.3f\">", name,
           number_at(target, "seconds"));
    g_autofree char *reason = report_unchecked_target(target), *counts = report_counts(target);
    if (reason) {
        cases->skipped++;
        markup(cases->text, "<skipped message=\"%s\"/>", reason);
    } else if (number_at(target, "passed") == 0) {
        cases->skipped++;
        markup(cases->text, "<skipped message=\"no input passed: see its findings\"/>");
    }
    markup(
        cases->text,
        "<system-out>%.0f runs, of which %.0f were compared with the reference; %s</system-out></testcase>\n",
        number_at(target, "execs"), number_at(target, "compared"), counts);
}

static void add_lack_of_verdict(Cases *cases, const json_t *whole) {
    cases->tests++;
    cases->errors++;
    markup(cases->text,
           "<testcase classname=\"py27fuzz\" name=\"verdict\"><error type=\"" OUTCOME_NOT_CHECKED
           "\" message=\"%s\"/></testcase>\n",
           report_reason(whole));
}

static void add_finding(Cases *cases, const Finding *finding) {
    cases->tests++;
    markup(cases->text, "<testcase classname=\"%s\" name=\"%s %s\">", finding->target, finding->id,
           finding->kind);
    if (finding_fails(finding)) {
        cases->failures++;
        markup(cases->text, "<failure type=\"%s\" message=\"%s\">%s\n\n%s</failure>", finding->kind,
               finding->title, finding->readable, finding->command);
    } else if (!finding_is(finding, STATUS_FIXED)) {
        cases->skipped++;
        markup(cases->text, "<skipped message=\"%s\"/>", report_excuse(finding));
    }
    markup(cases->text, "</testcase>\n");
}

static void add_step(Cases *cases, const json_t *step) {
    const char *state = text_at(step, "state");
    cases->tests++;
    markup(cases->text, "<testcase classname=\"check\" name=\"%s\" time=\"%.3f\">", text_at(step, "name"),
           number_at(step, "seconds"));
    if (g_str_equal(state, "failed")) {
        size_t index;
        const json_t *item;
        cases->failures++;
        markup(cases->text, "<failure message=\"%s\">", text_at(step, "text"));
        json_array_foreach(json_object_get(step, "items"), index, item) {
            if (flag_at(item, "fails"))
                markup(cases->text, "%s: %s\n", text_at(item, "name"), text_at(item, "text"));
        }
        markup(cases->text, "</failure>");
    } else if (!g_str_equal(state, "passed")) {
        cases->skipped++;
        markup(cases->text, "<skipped message=\"%s\"/>", report_step_reason(step));
    }
    markup(cases->text, "<system-out>%s</system-out></testcase>\n", text_at(step, "text"));
}

/* The inputs that diff, triage or verify judged. Those that passed share a case. A failed one has a case of
 * its own only if it is no finding. */
static void add_judged(Cases *cases, const char *command, const json_t *judged, gboolean shows_failures) {
    if (!json_object_get(judged, "not_checked"))
        return;
    size_t index;
    const json_t *result;
    g_autofree char *counts = report_counts(judged);
    gboolean is_idle = number_at(judged, "passed") + number_at(judged, "failed") == 0;
    cases->tests++;
    cases->errors += is_idle;
    markup(cases->text, "<testcase classname=\"%s\" name=\"inputs\">", command);
    if (is_idle)
        markup(cases->text, "<error type=\"" OUTCOME_NOT_CHECKED "\" message=\"nothing was checked\"/>");
    markup(cases->text, "<system-out>%s</system-out></testcase>\n", counts);
    json_array_foreach(json_object_get(judged, "results"), index, result) {
        gboolean fails = shows_failures && g_str_equal(text_at(result, "outcome"), OUTCOME_FAILED);
        if (!fails && !g_str_equal(text_at(result, "outcome"), OUTCOME_NOT_CHECKED))
            continue;
        cases->tests++;
        cases->failures += fails;
        cases->skipped += !fails;
        markup(cases->text, "<testcase classname=\"%s\" name=\"%s%s\">", command, text_at(result, "path"),
               text_at(result, "id"));
        if (fails)
            markup(cases->text, "<failure message=\"%s\">%s</failure>", text_at(result, "summary"),
                   text_at(result, "diff"));
        else
            markup(cases->text, "<skipped message=\"%s\"/>", text_at(result, "reason"));
        markup(cases->text, "</testcase>\n");
    }
}

GString *report_junit(const Report *report) {
    g_autoptr(GString) text = g_string_new(NULL);
    Cases cases = {text};
    const char *name;
    size_t index;
    json_t *entry;
    json_array_foreach(json_object_get(report->check, "steps"), index, entry) {
        add_step(&cases, entry);
    }
    json_object_foreach(json_object_get(report->summary, "targets"), name, entry) {
        add_target(&cases, name, entry);
    }
    for (guint i = 0; i < report->findings->len; i++)
        add_finding(&cases, report->findings->pdata[i]);
    /* A check has a step for these programs. */
    add_judged(&cases, "diff", report->check ? NULL : report->conformance, TRUE);
    add_judged(&cases, "triage", report->triage, FALSE);
    add_judged(&cases, "verify", report->verify, FALSE);
    if (report_lacks_verdict(report->check ?: report->summary))
        add_lack_of_verdict(&cases, report->check ?: report->summary);
    GString *file = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    markup(file,
           "<testsuite name=\"py27fuzz\" tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\" "
           "time=\"%.3f\">\n",
           cases.tests, cases.failures, cases.errors, cases.skipped, number_at(report->summary, "seconds"));
    return g_string_append(g_string_append(file, text->str), "</testsuite>\n</testsuites>\n");
}
