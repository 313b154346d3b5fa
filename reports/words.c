/* What the pages and the terminal say alike. */
#include "reports/fields.h"
#include "reports/report.h"

char *report_page_stem(const json_t *finding) {
    return g_strcanon(g_strndup(text_at(finding, "id"), 64), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-",
                      '_');
}

gboolean report_blames_reference(const json_t *finding) {
    return g_str_equal(text_at(finding, "kind"), KIND_REFERENCE_CRASH);
}

const char *report_excuse(const json_t *finding) {
    if (report_blames_reference(finding))
        return "a finding against the reference";
    return text_at(finding, *text_at(finding, "excuse") ? "excuse" : "status");
}

char *report_verdict(const json_t *check) {
    GString *line = g_string_new(NULL);
    const char *verdict = text_at(check, "verdict"), *separator = " Skipped: ";
    g_string_printf(line, "The check %s.", g_str_equal(verdict, "unfinished") ? "did not finish" : verdict);
    gsize plain = line->len;
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(check, "steps"), index, step) {
        if (!g_str_equal(text_at(step, "state"), "skipped"))
            continue;
        g_string_append_printf(line, "%s%s", separator, text_at(step, "name"));
        separator = ", ";
    }
    return g_string_free(g_string_append(line, line->len > plain ? "." : ""), FALSE);
}

const json_t *report_main_stack(const json_t *finding) {
    size_t index;
    const json_t *stack, *stacks = json_object_get(finding, "stacks");
    json_array_foreach(stacks, index, stack) {
        if (g_str_equal(text_at(stack, "label"), "fault"))
            return stack;
    }
    return json_array_get(stacks, 0);
}

char *report_duration(double seconds) {
    long whole = (long)CLAMP(seconds + 0.5, 0, G_MAXINT);
    return whole < 60     ? g_strdup_printf("%lds", whole)
           : whole < 3600 ? g_strdup_printf("%ldm%02lds", whole / 60, whole % 60)
                          : g_strdup_printf("%ldh%02ldm", whole / 3600, whole / 60 % 60);
}

double report_speed(const json_t *entry) {
    double seconds = number_at(entry, "seconds");
    return seconds > 0 ? number_at(entry, "execs") / seconds : 0;
}

double report_percent(const json_t *tally, const char *name) {
    const json_t *ratio = json_object_get(tally, name);
    return 100 * number_at(ratio, "hit") / MAX(number_at(ratio, "total"), 1);
}

static const char *plural(double count) {
    return count == 1 ? "" : "s";
}

char *report_outcome(const json_t *summary) {
    double runs = 0, found = 0, idle = 0, pending = number_at(summary, "pending");
    const char *name;
    size_t index;
    json_t *entry, *coverage = json_object_get(summary, "coverage");
    json_object_foreach(json_object_get(summary, "targets"), name, entry) {
        runs += number_at(entry, "execs");
        idle += number_at(entry, "execs") == 0;
    }
    json_array_foreach(json_object_get(summary, "findings"), index, entry) {
        found += flag_at(entry, "fails");
    }
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%.0f open finding%s", found, plural(found));
    g_autofree char *time = report_duration(number_at(summary, "seconds"));
    if (runs)
        g_string_append_printf(line, " in %.0f run%s and %s", runs, plural(runs), time);
    g_string_append_c(line, '.');
    if (idle)
        g_string_append_printf(line, " %.0f target%s had no run.", idle, plural(idle));
    if (pending)
        g_string_append_printf(line, " The next run in this folder will triage %.0f more input%s.", pending,
                               plural(pending));
    if (coverage)
        g_string_append_printf(line,
                               " The corpus covers %.1f%% of the runtime's lines and %.1f%% of its branches, "
                               "host modules aside.",
                               report_percent(coverage, "lines"), report_percent(coverage, "branches"));
    return g_string_free(line, FALSE);
}
