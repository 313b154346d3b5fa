#include "fuzz/campaign/outcome.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/time_slice.h"
#include "fuzz/triage/findings.h"

/* Those of a campaign that was killed are still in its engines' folders. */
static guint count_untriaged(const char *folder) {
    return pending_count(folder) + time_slice_count_failures(folder);
}

char *outcome_untriaged(const char *folder) {
    guint count = count_untriaged(folder);
    return count ? g_strdup_printf("%u failing input%s triage: run py27fuzz run with this folder as --out",
                                   count, count == 1 ? " awaits" : "s await")
                 : NULL;
}

static double growth(const json_t *now, const json_t *before, const char *name) {
    return number_at(now, name) - number_at(before, name);
}

char *outcome_nothing_checked(const json_t *summary, const json_t *before) {
    if (growth(summary, before, "passed") > 0 || growth(summary, before, "failed") > 0)
        return NULL;
    if (growth(summary, before, "not_checked") <= 0)
        return g_strdup("nothing was checked, since no input ran to its end: run it again, with more --time");
    const char *name;
    json_t *now = json_object_get(summary, "not_checked_reasons"), *count;
    json_auto_t *reasons = json_object();
    json_object_foreach(now, name, count) {
        json_object_set_new(reasons, name,
                            json_real(growth(now, json_object_get(before, "not_checked_reasons"), name)));
    }
    g_autofree char *words = report_reasons(reasons);
    return g_strdup_printf(
        "nothing was checked, since no input could be judged (%s): see why with py27fuzz diff on one of them",
        words);
}

static char *lacks_coverage(const json_t *summary) {
    const char *name;
    json_t *target;
    json_object_foreach(json_object_get(summary, "targets"), name, target) {
        if (number_at(target, "edges") > 0)
            return NULL;
    }
    return g_strdup("the engines ran inputs but reported no coverage: run the campaign again");
}

/* What leaves even a folder with an open finding without a verdict. Damaged findings come first. */
static char *find_damage(const json_t *summary, const GPtrArray *findings) {
    const Finding *first = findings->len ? findings->pdata[0] : NULL;
    if (finding_is(first, STATUS_DAMAGED))
        return g_strjoin(": ", first->title, first->note, NULL);
    return g_strdup(json_string_value(json_object_get(summary, "error")));
}

static char *find_gap(const char *folder, const json_t *summary) {
    char *reason = outcome_untriaged(folder);
    if (reason || json_object_size(json_object_get(summary, "targets")) == 0)
        return reason;
    return outcome_nothing_checked(summary, NULL)
               ?: number_at(summary, "passed") > 0 ? lacks_coverage(summary)
                                                   : NULL;
}

GPtrArray *outcome_settle(const char *folder, json_t *summary, gboolean is_running) {
    GPtrArray *findings = findings_load_with_damaged(folder);
    summary_set_findings(summary, findings);
    json_object_set_new(summary, "pending",
                        json_integer(is_running ? pending_count(folder) : count_untriaged(folder)));
    gboolean fails = summary_has_failure(summary), passes = !is_running && number_at(summary, "passed") > 0;
    g_autofree char *reason = find_damage(summary, findings)
                                  ?: fails || is_running ? NULL
                                                         : find_gap(folder, summary);
    cli_json_set_text(summary, "outcome",
                      reason   ? OUTCOME_NOT_CHECKED
                      : fails  ? OUTCOME_FAILED
                      : passes ? OUTCOME_PASSED
                               : NULL);
    cli_json_set_text(summary, "reason", reason);
    return findings;
}

CliStatus outcome_status(const char *folder, const json_t *summary) {
    if (!report_lacks_verdict(summary))
        return summary_has_failure(summary) ? CLI_FOUND : CLI_CLEAN;
    fflush(stdout);
    if (json_object_get(summary, "error"))
        cli_note("%s", text_at(summary, "error"));
    records_require_whole(folder);
    if (!json_object_get(summary, "error"))
        cli_note("%s", text_at(summary, "reason"));
    return CLI_BROKEN;
}

CliStatus outcome_with_check(const char *folder, CliStatus status) {
    json_auto_t *check = store_read_json(folder, CHECK_FILE);
    if (!store_holds(folder, CHECK_FILE) || g_str_equal(text_at(check, "verdict"), OUTCOME_PASSED))
        return status;
    if (!check)
        cli_fail("%s/" CHECK_FILE " is damaged: run the check again", folder);
    g_autofree char *verdict = report_verdict(check);
    cli_note("%s", verdict);
    return report_lacks_verdict(check) ? CLI_BROKEN : MAX(status, CLI_FOUND);
}
