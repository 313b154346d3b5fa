#include "fuzz/targets/explore/refusals.h"

#include "fuzz/targets/explore/driver.h"
#include "fuzz/targets/explore/explorer.h"
#include "fuzz/targets/explore/plain.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/subject.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* For one scenario under an engine: how often the reference may crash, and how many messages are followed up.
 */
enum { MOST_CRASHES = 4, MOST_MESSAGES = 3 };
/* Then come the trial's number and the message. */
#define REFUSAL_MARK "refused "

void refusals_collect(const Outcome *run, Bytes *refusals) {
    for (Span rest = span_of(&run->out), line; (line = span_take_line(&rest)).size;) {
        if (span_starts(line, REFUSAL_MARK) && line.data[line.size - 1] == '\n')
            bytes_add(refusals, line);
    }
}

static void note_not_compared(const char *reason) {
    target_note_check(CHECK_NOT_COMPARED, OBSTACLE_OTHER, reason);
}

static void ask_reference(Span scenario, Span skipped, Bytes *refusals) {
    AUTO_BYTES failed = {0};
    AUTO_BYTES program = {0};
    AUTO_OUTCOME run = {0};
    bytes_set(&failed, skipped);
    for (int crashes = 0, start = 0; !target_has_engine || crashes <= MOST_CRASHES; crashes++) {
        AUTO_FREE char *arguments = format_text("%d, %d, [%s]", start, INT_MAX, span_of(&failed).data);
        driver_write_call("run_trials_with_timer", scenario, arguments, &program);
        driver_run_on_reference(span_of(&program), &run);
        refusals_collect(&run, refusals);
        int last = driver_last_trial(&run);
        if (driver_has_run_all(&run))
            return;
        if (run.end != END_CRASHED || last <= 0)
            break;
        target_note_check(CHECK_PARTIAL, OBSTACLE_OTHER, "some trials crash the reference");
        bytes_format(&failed, "%d,", last);
        start = last + 1;
    }
    note_not_compared("the reference did not get through the trials");
}

/* Returns whether the program is a finding, in which only the reference gives that message. */
static bool confirm(Span plain, const char *message, uint64_t signature) {
    AUTO_BYTES program = {0};
    AUTO_JUDGEMENT judgement = {0};
    bytes_format(&program, COMPARE_MARK "\n");
    bytes_add(&program, plain);
    if (!plain_differs(span_of(&program), &judgement) || judgement.verdict != VERDICT_DIFFERENT ||
        !outcome_mentions(&judgement.reference, message) || outcome_mentions(&judgement.subject, message))
        return false;
    if (!subject_defer_failure(signature))
        target_heed(&judgement);
    return true;
}

/* One guard serves many operations of a type, so it is known by the type and its message. */
static void follow_up(Span scenario, long trial, const char *message) {
    uint64_t signature = span_hash(explorer_owner_of(scenario)) ^ span_hash(span_of_text(message));
    if (subject_knows_failure(signature))
        return subject_remember_failure(signature);
    AUTO_OUTCOME listing = {0};
    AUTO_FREE char *number = format_text("%ld", trial);
    driver_ask_for_programs("write_programs", scenario, number, &listing);
    Span rest = span_of(&listing.out), program;
    while ((program = driver_take_program(&rest)).size && !confirm(program, message, signature))
        continue;
    if (!program.size)
        note_not_compared("only the reference refuses a trial, and no plain program confirms that");
    coverage_map_replace_input(scenario);
}

void refusals_compare(Span scenario, Span ours, Span skipped) {
    AUTO_BYTES theirs = {0};
    AUTO_BYTES followed = {0};
    ask_reference(scenario, skipped, &theirs);
    int count = 0;
    for (Span rest = span_of(&theirs), line; (line = span_take_line(&rest)).size;) {
        AUTO_FREE char *text = must_have(strndup(line.data, line.size));
        char *message;
        long trial = strtol(text + strlen(REFUSAL_MARK), &message, 10);
        if (*message != ' ' || span_find(ours, text) || span_find(span_of(&followed), message))
            continue;
        if (target_has_engine && ++count > MOST_MESSAGES)
            return note_not_compared("too many of its trials differ to follow up each");
        bytes_add(&followed, span_of_text(message));
        text[line.size - 1] = '\0';
        follow_up(scenario, trial, message + 1);
    }
}
