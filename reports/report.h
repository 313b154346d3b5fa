/* Renders a campaign's files for people and for CI services. Pages are static, and load nothing from the
 * network.
 *
 * Every string that is passed in is printable UTF-8, but for newlines and tabs, since XML has no way to hold
 * other characters. Beyond that, nothing is trusted: any field may be missing, or hold markup. */
#pragma once

#include "reports/finding.h"

#define OUTCOME_PASSED "passed"
#define OUTCOME_FAILED "failed"
#define OUTCOME_NOT_CHECKED "not checked"

typedef struct {
    const json_t *summary, *history;
    const GPtrArray *findings;
    /* What diff, suite and score printed as JSON. Each may be NULL. */
    const json_t *conformance, *suite, *score;
    const char *version;           /* of py27fuzz */
    const json_t *check;           /* check.json, if the folder is a gate's */
    const json_t *triage, *verify; /* the results of the last of those commands, or NULL */
} Report;

/* index.html */
GString *report_overview(const Report *report);
/* report/STEM.html */
GString *report_finding(const Finding *finding, const char *log);
GString *report_sarif(const Report *report);
GString *report_junit(const Report *report);
GString *report_markdown(const Report *report);
/* At least that many backticks, and more than the text has in a row, so that it cannot end its own code span
 * or block. */
char *report_fence(const char *text, size_t least);

/* The finding's ID, made safe as a file's name. */
char *report_page_stem(const Finding *finding);
typedef struct {
    const char *name;
    char *text;
} Fact;
/* An array of Facts. Adding takes the text, and leaves out one that is NULL or empty. */
GArray *facts_new(void);
void facts_add(GArray *facts, const char *name, char *text);
/* Those that a finding's page and `show` give. */
GArray *report_facts(const Finding *finding);
/* Those of a campaign: its crashes and hangs, what awaits triage, where the time went, and stability. */
GArray *report_state(const json_t *summary);
/* Why a finding fails nothing. */
const char *report_excuse(const Finding *finding);
/* "3 unsupported, 2 over budget", from the counts by reason. */
char *report_reasons(json_t *reasons);
/* "9 passed, 1 failed, 5 not checked (REASONS)", of a summary, a target or a step. */
char *report_counts(const json_t *entry);
/* Why none of the target's inputs passed or failed, or NULL if one did. */
char *report_unchecked_target(const json_t *target);
/* The outcome of a check's step, and for one that was not checked, the reason. */
const char *report_step_outcome(const json_t *step);
const char *report_step_reason(const json_t *step);
/* Whether a summary or a check has neither passed nor failed, and the reason if so. */
gboolean report_lacks_verdict(const json_t *whole);
const char *report_reason(const json_t *whole);
/* One line: the findings, the runs, the coverage, and what was left undone. */
char *report_outcome(const json_t *summary);
/* One line: how a check ended, and which steps it skipped. */
char *report_verdict(const json_t *check);
/* "42s", "5m07s" or "3h20m" */
char *report_duration(double seconds);
/* Runs a second, of a target or of one of its engines. */
double report_speed(const json_t *entry);
/* Of the "lines", "branches" or "functions" in a tally of coverage. */
double report_percent(const json_t *tally, const char *name);
