/* The overview's sections on what other commands measured: triage, verify, conformance, CPython's suite and
 * mutation. */
#include "reports/markup.h"

/* "3 passed, 1 failed": those of the counts that are not 0. `names` ends with NULL. */
static void add_counts(GString *page, const json_t *results, const char *const *names) {
    for (const char *separator = ""; *names; names++) {
        g_autofree char *words = g_strdelimit(g_strdup(*names), "_", ' ');
        if (number_at(results, *names) == 0)
            continue;
        markup(page, "%s%.0f %s", separator, number_at(results, *names), words);
        separator = ", ";
    }
    markup(page, ".\n");
}

static void add_judged(GString *page, const char *heading, const json_t *judged) {
    size_t index;
    const json_t *result;
    g_autofree char *counts = report_counts(judged);
    markup(page, "<h2>%s</h2>\n<p class=\"%s\">%s.\n", heading,
           number_at(judged, "not_checked") ? "warning" : "", counts);
    if (number_at(judged, "not_checked") == 0)
        return;
    table_begin(page, "Not checked|Reason");
    json_array_foreach(json_object_get(judged, "results"), index, result) {
        if (g_str_equal(text_at(result, "outcome"), OUTCOME_NOT_CHECKED))
            markup(page, "\n<tr><td><code>%s%s</code><td>%s", text_at(result, "path"), text_at(result, "id"),
                   text_at(result, "reason"));
    }
    table_end(page);
}

static void add_conformance(GString *page, const json_t *conformance) {
    size_t index;
    const json_t *result;
    markup(page, "<h2>Conformance</h2>\n<p>Of %.0f programs: ", number_at(conformance, "programs"));
    add_counts(page, conformance,
               (const char *[]){"match", "tolerated", "known", "inconclusive", "unsupported", "skipped",
                                "different", "no_longer_differs", "reference_crash", NULL});
    g_autofree char *counts = report_counts(conformance);
    if (json_object_get(conformance, "not_checked"))
        markup(page, "<p class=\"%s\">In all: %s.\n", number_at(conformance, "passed") ? "" : "warning",
               counts);
    json_array_foreach(json_object_get(conformance, "results"), index, result) {
        const char *outcome = text_at(result, "outcome"), *reason = text_at(result, "reason");
        if (g_str_equal(text_at(result, "verdict"), "match"))
            continue;
        markup(page, "<details><summary>%s: %s", text_at(result, "path"), text_at(result, "summary"));
        if (*outcome)
            markup(page, " (%s%s%s)", outcome, *reason ? ": " : "", reason);
        markup(page, "</summary><pre>\n%s</pre></details>\n", text_at(result, "diff"));
    }
}

static void add_remarks(GString *page, const char *name, const json_t *module) {
    size_t index;
    const json_t *remark;
    json_array_foreach(json_object_get(module, "remarks"), index, remark) {
        const char *result = text_at(remark, "result");
        if (!g_str_equal(result, "expected failure") && !g_str_equal(result, "not run"))
            markup(page, "<details><summary>%s %s: %s</summary><pre>\n%s</pre></details>\n", name,
                   text_at(remark, "test"), result, text_at(remark, "details"));
    }
}

static void add_suite(GString *page, const json_t *suite) {
    static const char *const counts[] = {
        "passed", "expected_failures", "failed", "unexpected_passes", "crashes", NULL};
    const char *name;
    json_t *module;
    markup(page, "<h2>CPython's test suite</h2>\n<p>Of %.0f tests: ", number_at(suite, "tests"));
    add_counts(page, suite, counts);
    markup(page, "<details><summary>By module</summary>\n");
    table_begin(page, "Module|#Tests|#Passed|#Expected failures|#Failed|#Unexpected passes|#Crashes");
    json_object_foreach(json_object_get(suite, "modules"), name, module) {
        markup(page, "\n<tr><td>%s", name);
        cell_count(page, number_at(module, "tests"));
        for (const char *const *count = counts; *count; count++)
            cell_count(page, number_at(module, *count));
    }
    table_end(page);
    markup(page, "</details>\n");
    json_object_foreach(json_object_get(suite, "modules"), name, module) {
        add_remarks(page, name, module);
    }
}

static void add_score_tables(GString *page, const json_t *score) {
    const char *name;
    json_t *entry;
    markup(page, "<div class=pair>\n");
    table_begin(page, "Kind of fault|#Planted|#Caught");
    json_object_foreach(json_object_get(score, "kinds"), name, entry) {
        markup(page, "\n<tr><td>%s", name);
        cell_count(page, number_at(entry, "mutants"));
        cell_count(page, number_at(entry, "caught"));
    }
    table_end(page);
    table_begin(page, "Detector|#Caught");
    json_object_foreach(json_object_get(score, "detectors"), name, entry) {
        markup(page, "\n<tr><td>%s", name);
        cell_count(page, json_number_value(entry));
    }
    table_end(page);
    markup(page, "</div>\n");
}

static void add_score(GString *page, const json_t *score) {
    size_t index;
    const json_t *mutant;
    markup(page,
           "<h2>Mutation</h2>\n<p>The harness caught %.0f of %.0f planted faults, from seed %.0f, %s the "
           "oracle.\n",
           number_at(score, "caught"), number_at(score, "mutants"), number_at(score, "seed"),
           flag_at(score, "oracle") ? "with" : "without");
    if (number_at(score, "caught") > 0)
        add_score_tables(page, score);
    json_array_foreach(json_object_get(score, "results"), index, mutant) {
        if (!flag_at(mutant, "caught"))
            markup(page, "<details><summary>Survived: %s, at %s:%.0f%s</summary><pre>\n%s</pre></details>\n",
                   text_at(mutant, "kind"), text_at(mutant, "file"), number_at(mutant, "line"),
                   flag_at(mutant, "covered") ? "" : " (not covered)", text_at(mutant, "diff"));
    }
}

void section_results(GString *page, const Report *report) {
    if (report->triage)
        add_judged(page, "The last triage", report->triage);
    if (report->verify)
        add_judged(page, "The last verification", report->verify);
    if (report->conformance)
        add_conformance(page, report->conformance);
    if (report->suite)
        add_suite(page, report->suite);
    if (report->score)
        add_score(page, report->score);
}
