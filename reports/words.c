/* What the pages and the terminal say alike. */
#include "reports/fields.h"
#include "reports/report.h"

char *report_page_stem(const Finding *finding) {
    return g_strcanon(g_strndup(finding->id, 64), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
}

static char *access_of(const Finding *finding) {
    return finding->access_size < 0
               ? g_strdup(finding->access)
               : g_strdup_printf("%s of size %lld", finding->access, finding->access_size);
}

static char *reporters_of(const Finding *finding) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < finding->reported_by->len; i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", (char *)finding->reported_by->pdata[i]);
    return g_string_free(text, FALSE);
}

static char *repeats_of(const Finding *finding) {
    if (finding->log_only || !finding->runs)
        return g_strdup(finding->log_only ? "no: there is only a log" : "");
    return g_strdup_printf("%lld of %lld runs%s", finding->reproduced, finding->runs,
                           finding->flaky ? " (flaky)" : "");
}

static void fact_clear(gpointer fact) {
    g_free(((Fact *)fact)->text);
}

GArray *facts_new(void) {
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_set_clear_func(facts, fact_clear);
    return facts;
}

void facts_add(GArray *facts, const char *name, char *text) {
    if (text && *text)
        g_array_append_val(facts, ((Fact){name, text}));
    else
        g_free(text);
}

GArray *report_facts(const Finding *finding) {
    g_autofree char *access = access_of(finding), *reporters = reporters_of(finding),
                    *repeats = repeats_of(finding), *count = g_strdup_printf("%lld", finding->inputs.count);
    const char *const all[][2] = {
        {"ID", finding->id},
        {"Severity", finding->severity},
        {"Status", finding_status_name(finding)},
        {"Merged into", finding->merged_into},
        {"Note", finding->note},
        {"Excuse", finding->excuse},
        {"Target", finding->target},
        {"Subject", finding->subject},
        {"Version", finding->subject_version},
        {"Operation", finding->operation},
        {"Access", access},
        {"Reported by", reporters},
        {"First seen", finding->first_seen},
        {"Inputs", count},
        {"Reproduced", repeats},
    };
    GArray *facts = facts_new();
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        facts_add(facts, all[i][0], g_strdup(all[i][1]));
    return facts;
}

const char *report_excuse(const Finding *finding) {
    if (finding_blames_reference(finding))
        return "a finding against the reference";
    return *finding->excuse ? finding->excuse : finding_status_name(finding);
}

char *report_reasons(json_t *reasons) {
    GString *text = g_string_new(NULL);
    const char *name;
    json_t *count;
    json_object_foreach(reasons, name, count) {
        if (json_number_value(count) > 0)
            g_string_append_printf(text, "%s%.0f %s", text->len ? ", " : "", json_number_value(count), name);
    }
    return g_strdelimit(g_string_free(text, FALSE), "_", ' ');
}

char *report_counts(const json_t *entry) {
    g_autofree char *reasons = report_reasons(json_object_get(entry, "not_checked_reasons"));
    return g_strdup_printf("%s%.0f passed, %.0f failed, %.0f not checked%s%s%s",
                           number_at(entry, "presumed_passed") ? "about " : "", number_at(entry, "passed"),
                           number_at(entry, "failed"), number_at(entry, "not_checked"), *reasons ? " (" : "",
                           reasons, *reasons ? ")" : "");
}

char *report_unchecked_target(const json_t *target) {
    if (number_at(target, "execs") == 0)
        return g_strdup("it had no run");
    if (number_at(target, "passed") + number_at(target, "failed") > 0)
        return NULL;
    g_autofree char *reasons = report_reasons(json_object_get(target, "not_checked_reasons"));
    return g_strconcat("no input was checked: ", *reasons ? reasons : "none ran to its end", NULL);
}

const char *report_step_outcome(const json_t *step) {
    const char *state = text_at(step, "state");
    return g_str_equal(state, OUTCOME_PASSED) || g_str_equal(state, OUTCOME_FAILED) ? state
                                                                                    : OUTCOME_NOT_CHECKED;
}

const char *report_step_reason(const json_t *step) {
    return *text_at(step, "text") ? text_at(step, "text") : "the check ended before it";
}

gboolean report_lacks_verdict(const json_t *whole) {
    return g_str_equal(text_at(whole, "outcome"), OUTCOME_NOT_CHECKED) ||
           g_str_equal(text_at(whole, "verdict"), "unfinished");
}

const char *report_reason(const json_t *whole) {
    return *text_at(whole, "reason") ? text_at(whole, "reason") : "it did not finish";
}

static int count_steps(const json_t *check, const char *outcome) {
    int count = 0;
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(check, "steps"), index, step) {
        count += g_str_equal(report_step_outcome(step), outcome);
    }
    return count;
}

char *report_verdict(const json_t *check) {
    GString *line = g_string_new(NULL);
    const char *separator = " Skipped: ";
    if (report_lacks_verdict(check))
        g_string_printf(line, "The check has no verdict: %s.", report_reason(check));
    else
        g_string_printf(line, "The check %s.", text_at(check, "verdict"));
    gsize plain = line->len;
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(check, "steps"), index, step) {
        if (!g_str_equal(text_at(step, "state"), "skipped"))
            continue;
        g_string_append_printf(line, "%s%s", separator, text_at(step, "name"));
        separator = ", ";
    }
    g_string_append_printf(line, "%s Steps: %d passed, %d failed, %d not checked.",
                           line->len > plain ? "." : "", count_steps(check, OUTCOME_PASSED),
                           count_steps(check, OUTCOME_FAILED), count_steps(check, OUTCOME_NOT_CHECKED));
    return g_string_free(line, FALSE);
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
    double runs = 0, found = 0, damaged = 0, idle = 0, unchecked = 0, pending = number_at(summary, "pending");
    const char *name;
    size_t index;
    json_t *entry, *coverage = json_object_get(summary, "coverage");
    json_object_foreach(json_object_get(summary, "targets"), name, entry) {
        runs += number_at(entry, "execs");
        idle += number_at(entry, "execs") == 0;
        g_autofree char *reason = report_unchecked_target(entry);
        unchecked += reason && number_at(entry, "execs") > 0;
    }
    json_array_foreach(json_object_get(summary, "findings"), index, entry) {
        g_autoptr(Finding) finding = schema_read(&finding_schema, entry);
        bool is_damaged = finding_is(finding, STATUS_DAMAGED);
        damaged += is_damaged;
        found += flag_at(entry, "fails") && !is_damaged;
    }
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%.0f open finding%s", found, plural(found));
    g_autofree char *time = report_duration(number_at(summary, "seconds"));
    if (runs)
        g_string_append_printf(line, " in %.0f run%s and %s", runs, plural(runs), time);
    g_string_append_c(line, '.');
    if (damaged)
        g_string_append_printf(line, " %.0f finding%s cannot be read.", damaged, plural(damaged));
    g_autofree char *counts = report_counts(summary);
    if (runs)
        g_string_append_printf(line, " Inputs: %s.", counts);
    if (unchecked)
        g_string_append_printf(line, " %.0f target%s checked no input.", unchecked, plural(unchecked));
    if (idle)
        g_string_append_printf(line, " %.0f target%s had no run.", idle, plural(idle));
    if (pending)
        g_string_append_printf(line, " The next run in this folder will triage %.0f more input%s.", pending,
                               plural(pending));
    if (coverage)
        g_string_append_printf(line,
                               " The corpus covers %.1f%% of py27's lines and %.1f%% of its branches, "
                               "host modules aside.",
                               report_percent(coverage, "lines"), report_percent(coverage, "branches"));
    return g_string_free(line, FALSE);
}
