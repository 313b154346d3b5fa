#include "reports/markup.h"

static const char *whose_edges(const json_t *summary) {
    const char *name;
    const json_t *target;
    size_t own = 0;
    json_t *targets = json_object_get(summary, "targets");
    json_object_foreach(targets, name, target) {
        own += number_at(target, "subject_guided") > 0;
    }
    return own == 0                           ? "py27's, not the subject's"
           : own == json_object_size(targets) ? "the subject's own"
                                              : "the subject's own where it had any, and otherwise py27's";
}

static void add_sides(GString *page, const json_t *summary) {
    const json_t *reference = json_object_get(summary, "reference"),
                 *subject = json_object_get(summary, "subject");
    if (json_is_null(reference))
        markup(page, "<p class=warning>There was no reference, so nothing was compared with CPython.\n");
    markup(page, "<p class=faint>");
    if (json_is_object(subject))
        markup(page, "The subject is %s %s (%s). ", text_at(subject, "implementation"),
               text_at(subject, "version"), text_at(subject, "path"));
    if (json_is_object(subject) && g_str_equal(text_at(subject, "path"), text_at(reference, "path")))
        markup(page, "It is also the reference, so no wrong result can be found. ");
    else if (json_is_object(reference))
        markup(page, "The reference is %s %s. ", text_at(reference, "implementation"),
               text_at(reference, "version"));
    if (json_is_object(subject))
        markup(page, "The edges shown are %s; any line coverage is py27's. ", whose_edges(summary));
    if (*text_at(summary, "state"))
        markup(page, "State: %s. ", text_at(summary, "state"));
    markup(page, "Also as <a href=summary.json>JSON</a>, <a href=findings.sarif>SARIF</a> and "
                 "<a href=junit.xml>JUnit XML</a>.\n");
}

/* What a search finds a row by, beyond its cells: the operation, and the innermost frames that are no noise.
 */
static char *hidden_words(const Finding *finding) {
    enum { FRAMES_SEARCHED = 3 };
    GString *words = g_string_new(finding->operation);
    const Stack *stack = finding_main_stack(finding);
    for (guint i = 0, taken = 0; stack && i < stack->frames->len && taken < FRAMES_SEARCHED; i++) {
        const Frame *frame = stack->frames->pdata[i];
        if (!frame->noise)
            g_string_append_printf(words, " %s %s", frame->function, frame->file);
        taken += !frame->noise;
    }
    return g_string_free(words, FALSE);
}

static void add_finding(GString *page, const Finding *finding) {
    g_autofree char *stem = report_page_stem(finding);
    g_autofree char *words = hidden_words(finding);
    markup(page, "\n<tr data-words=\"%s\">", words);
    markup(page, "<td><a href=\"report/%s.html\"><code>%s</code></a>", stem, stem);
    markup(page, "<td class=\"%s\" data-key=%lld>%s", finding->severity, finding->rank, finding->severity);
    markup(page, "<td>%s<td>%s<td><code>%s</code>", finding->target, finding->kind, finding->title);
    cell_count(page, (double)finding->inputs.count);
    markup(page, "<td>%s%s", *finding->excuse ? finding->excuse : finding_status_name(finding),
           finding->flaky ? ", flaky" : "");
}

/* The page's script fills the menus from the columns of the table that follows, and then shows the form. */
static void add_filters(GString *page) {
    static const char *const columns[] = {"Severity", "Target", "Kind", "Status"};
    markup(page, "<form class=filters hidden><label>Search <input type=search></label>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++)
        markup(page, "<label>%s <select name=%s><option value=\"\">all</select></label>\n", columns[i],
               columns[i]);
    markup(page, "<output class=faint></output></form>\n");
}

static void add_findings(GString *page, const GPtrArray *findings, gboolean against_reference,
                         const char *heading) {
    size_t shown = 0;
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (finding_blames_reference(finding) != against_reference)
            continue;
        if (shown++ == 0) {
            markup(page, "<h2>%s</h2>\n", heading);
            if (!against_reference)
                add_filters(page);
            table_begin(page, "ID|Severity|Target|Kind|Cause|#Inputs|Status");
        }
        add_finding(page, finding);
    }
    if (shown)
        table_end(page);
}

/* A table of those rates, with a row for each target that has the first. `names` ends with NULL. */
static void add_rates(GString *page, json_t *targets, const char *const *names) {
    g_autoptr(GString) headings = g_string_new("Target");
    for (const char *const *rate = names; *rate; rate++)
        g_string_append_printf(headings, "|#%c%s", g_ascii_toupper(**rate), *rate + 1);
    g_strdelimit(headings->str, "_", ' ');
    const char *name;
    json_t *target;
    size_t rows = 0;
    json_object_foreach(targets, name, target) {
        const json_t *rates = json_object_get(target, "rates");
        if (!json_object_get(rates, *names))
            continue;
        if (rows++ == 0)
            table_begin(page, headings->str);
        markup(page, "\n<tr><td>%s", name);
        for (const char *const *rate = names; *rate; rate++)
            cell_percent(page, 100 * number_at(rates, *rate));
    }
    if (rows)
        table_end(page);
}

static void add_input_rates(GString *page, json_t *targets) {
    g_autoptr(GString) tables = g_string_new(NULL);
    add_rates(tables, targets, (const char *[]){"valid", "compared", "inconclusive", "unsupported", NULL});
    add_rates(tables, targets,
              (const char *[]){"programs_that_compile", "programs_that_succeed", "distinct_outputs",
                               "exception_lines", NULL});
    if (tables->len)
        g_string_append_printf(page, "<h3>What the inputs were like</h3>\n%s", tables->str);
}

static void cell_duration(GString *page, double seconds) {
    g_autofree char *text = report_duration(seconds);
    markup(page, "<td class=n data-key=%.0f>%s", seconds, text);
}

static void cell_unmeasured(GString *page) {
    markup(page, "<td class=\"n faint\" data-key=-1>-");
}

static void add_effort(GString *page, const json_t *entry, const json_t *summary) {
    cell_count(page, number_at(entry, "execs"));
    cell_count(page, report_speed(entry));
    cell_count(page, number_at(entry, "edges"));
    for (const char *const *time = (const char *[]){"seconds", "start_seconds", "triage_seconds", NULL};
         *time; time++) {
        if (json_object_get(entry, *time))
            cell_duration(page, number_at(entry, *time));
        else
            cell_unmeasured(page);
    }
    if (number_at(entry, "execs") > 0)
        cell_duration(page, number_at(summary, "seconds") - number_at(entry, "last_gain"));
    else
        cell_unmeasured(page);
}

#define EFFORT_HEADINGS "#Runs|#Runs a second|#Edges|#Time|#Of it, start-up|#Triage|#Since the last gain"

static void add_engines(GString *page, json_t *targets, const json_t *summary) {
    const char *name, *engine;
    json_t *target, *instance;
    markup(page, "<details><summary>By engine</summary>\n");
    table_begin(page, "Target|Engine|" EFFORT_HEADINGS "|#Stability");
    json_object_foreach(targets, name, target) {
        json_object_foreach(json_object_get(target, "engines"), engine, instance) {
            markup(page, "\n<tr><td>%s<td>%s", name, engine);
            add_effort(page, instance, summary);
            if (json_object_get(instance, "stability"))
                cell_percent(page, number_at(instance, "stability"));
            else
                cell_unmeasured(page);
        }
    }
    table_end(page);
    markup(page, "</details>\n");
}

static void add_outcomes(GString *page, json_t *targets) {
    const char *name;
    json_t *target;
    markup(page, "<h3>How the inputs ended</h3>\n");
    table_begin(page, "Target|#Passed|#Failed|#Not checked|Why not");
    json_object_foreach(targets, name, target) {
        g_autofree char *reasons =
            report_unchecked_target(target) ?: report_reasons(json_object_get(target, "not_checked_reasons"));
        markup(page, "\n<tr><td>%s", name);
        cell_count(page, number_at(target, "passed"));
        cell_count(page, number_at(target, "failed"));
        cell_count(page, number_at(target, "not_checked"));
        markup(page, "<td>%s", reasons);
    }
    table_end(page);
}

static void add_check(GString *page, const json_t *check) {
    g_autofree char *verdict = report_verdict(check);
    markup(page, "<p>%s <a href=summary.md>Its summary</a> has more.\n", verdict);
    table_begin(page, "Step|Outcome|Details");
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(check, "steps"), index, step) {
        markup(page, "\n<tr><td>%s<td>%s<td>%s", text_at(step, "name"), report_step_outcome(step),
               report_step_reason(step));
    }
    table_end(page);
}

static void add_targets(GString *page, const json_t *summary) {
    const char *name;
    json_t *targets = json_object_get(summary, "targets"), *target;
    if (json_object_size(targets) == 0)
        return;
    markup(page, "<h2>Targets</h2>\n");
    table_begin(page, "Target|" EFFORT_HEADINGS "|#Corpus|#Open findings");
    json_object_foreach(targets, name, target) {
        markup(page, "\n<tr><td>%s", name);
        add_effort(page, target, summary);
        cell_count(page, number_at(target, "corpus"));
        cell_count(page, number_at(target, "findings"));
    }
    table_end(page);
    add_engines(page, targets, summary);
    add_outcomes(page, targets);
    add_input_rates(page, targets);
}

GString *report_overview(const Report *report) {
    GString *page = page_begin("py27fuzz campaign");
    g_autofree char *outcome = report_outcome(report->summary);
    markup(page, "<h1>py27fuzz campaign</h1>\n<p>%s\n", outcome);
    if (report->check)
        add_check(page, report->check);
    else if (report_lacks_verdict(report->summary))
        markup(page, "<p class=warning>The campaign has no verdict: %s.\n", report_reason(report->summary));
    add_sides(page, report->summary);
    g_autoptr(GArray) state = report_state(report->summary);
    if (json_object_size(json_object_get(report->summary, "targets")) > 0)
        table_of_facts(page, state);
    add_findings(page, report->findings, FALSE, "Findings");
    add_findings(page, report->findings, TRUE, "Findings against the reference");
    section_plots(page, report);
    add_targets(page, report->summary);
    section_coverage(page, json_object_get(report->summary, "coverage"));
    section_results(page, report);
    return page_end(page);
}
