#include "fuzz/targets/explore/trials.h"

#include "fuzz/targets/explore/driver.h"
#include "fuzz/targets/explore/endings.h"
#include "fuzz/targets/explore/explorer.h"
#include "fuzz/targets/explore/plain.h"
#include "fuzz/targets/explore/refusals.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/subject.h"

#include <limits.h>

/* Under an engine, a scenario is left after this many failures, or at the first after this long. */
enum { MOST_FAILURES = 24, MOST_STOPS = 3, SCENARIO_SECONDS = 2 };
/* A trial and its plain program share only the innermost frames. */
enum { SHARED_FRAMES = 2 };
#define HOOK_MARK ": return hook("
#define ONE_OF_MARK "# one of:"
#define IN_TURN_MARK "# in turn:"

typedef struct {
    Span source;
    bool nests;
    /* The numbers of trials, each with a comma. One that runs out of memory is unfinished, but has not
     * failed. */
    Bytes failed, unfinished;
    Bytes refusals;
    int failures; /* one that was stopped counts as several */
} Scenario;

static bool is_scenario(Span input) {
    return span_find(input, HOOK_MARK) || span_find(input, ONE_OF_MARK) || span_find(input, IN_TURN_MARK);
}

static void write_trials(const Scenario *scenario, int start, int stop, Bytes *program) {
    AUTO_FREE char *arguments = format_text("%d, %d, [%s]", start, stop, span_of(&scenario->failed).data);
    driver_write_call("run_trials", scenario->source, arguments, program);
}

static void run_trials(const Scenario *scenario, int start, int stop, Outcome *outcome) {
    AUTO_BYTES program = {0};
    write_trials(scenario, start, stop, &program);
    driver_run(span_of(&program), scenario->nests, outcome);
}

/* A leak shows only when the run ends. Returns the first trial with which that fails. */
static int first_failing_trial(const Scenario *scenario, int start, int last) {
    int passing = start - 1;
    AUTO_OUTCOME outcome = {0};
    while (last - passing > 1) {
        int middle = (passing + last) / 2;
        run_trials(scenario, start, middle + 1, &outcome);
        *(outcome.end == END_CRASHED ? &last : &passing) = middle;
    }
    return last;
}

/* Sets `program` to the first of the trial's plain programs that fails as the trial did, or else to the first
 * that fails at all. A deeply nested object is too slow to try in that way. */
static bool find_program(const Scenario *scenario, int trial, const Outcome *crash, Bytes *program) {
    AUTO_OUTCOME listing = {0};
    AUTO_OUTCOME outcome = {0};
    AUTO_FREE char *number = format_text("%d", trial);
    driver_ask_for_programs("write_programs", scenario->source, number, &listing);
    uint64_t wanted = subject_frames_signature(crash, SHARED_FRAMES);
    for (Span rest = span_of(&listing.out), candidate; (candidate = driver_take_program(&rest)).size;) {
        if (!scenario->nests)
            driver_run(candidate, false, &outcome);
        bool is_alike = scenario->nests || (outcome.end == END_CRASHED &&
                                            subject_frames_signature(&outcome, SHARED_FRAMES) == wanted);
        if (is_alike || (outcome.end == END_CRASHED && !program->size))
            bytes_set(program, candidate);
        if (is_alike)
            break;
    }
    return program->size;
}

static void note_unrepeated(void) {
    target_note_check(CHECK_NOT_COMPARED, OBSTACLE_NONDETERMINISM,
                      "a trial crashed, but not when it was run again alone");
}

/* `saved` is the input that stands for the failure, and `program` is what fails. */
static void report(Span saved, Span program, uint64_t signature, Outcome *crash) {
    coverage_map_replace_input(saved);
    /* To make a deeply nested object takes long, and triage will do so in a fresh process anyway. */
    bool is_slow = span_find(span_of(&crash->err), "stack-overflow");
    if ((is_slow || !target_subject()) && subject_defer_failure(signature))
        return;
    if (target_subject())
        return subject_confirm_crash(program, signature, crash);
    plain_run_in_process(program, false);
    note_unrepeated();
}

static void take_failure(const Scenario *scenario, int start, int trial, Outcome *crash) {
    uint64_t signature = crash_signature(crash, scenario->source);
    if (subject_knows_failure(signature))
        return (void)subject_defer_failure(signature);
    AUTO_BYTES program = {0};
    if (find_program(scenario, trial, crash, &program)) {
        report(span_of(&program), span_of(&program), signature, crash);
    } else if (target_subject()) {
        note_unrepeated();
    } else {
        write_trials(scenario, start, trial + 1, &program);
        report(scenario->source, span_of(&program), signature, crash);
    }
    coverage_map_replace_input(scenario->source);
}

static void take_crash(const Scenario *scenario, int start, int *trial, Outcome *crash) {
    if (driver_has_run_all(crash) && !target_subject() && !scenario->nests &&
        !subject_knows_failure(crash_signature(crash, scenario->source)))
        *trial = first_failing_trial(scenario, start, *trial);
    take_failure(scenario, start, Py_MAX(*trial, 0), crash);
}

/* Deals with a run that did not get through the trials from `start` on. Returns the trial to go on with, or
 * 0.
 */
static int take_early_end(Scenario *scenario, int start, Outcome *outcome) {
    int trial = driver_last_trial(outcome);
    bool is_stopped = outcome->end == END_STOPPED,
         is_out_of_memory = has_stopped_for(outcome, PY_STOP_MEMORY);
    /* The budget may have gone on the trials before this one. */
    if (is_stopped && !is_out_of_memory && trial > Py_MAX(start, 1))
        return trial;
    if (outcome->end == END_CRASHED)
        take_crash(scenario, start, &trial, outcome);
    else
        note_unfinished(outcome);
    /* After a time-out, the other trials would mostly time out too. */
    if (trial <= 0 || (outcome->end != END_CRASHED && outcome->end != END_NEEDS_HOST && !is_stopped))
        return 0;
    bytes_format(&scenario->unfinished, "%d,", trial);
    /* A size that is too large says nothing of one that overflows. */
    if (!is_out_of_memory || span_find(scenario->source, HOOK_MARK)) {
        bytes_format(&scenario->failed, "%d,", trial);
        scenario->failures += is_stopped ? MOST_FAILURES / MOST_STOPS : 1;
    }
    return trial + 1;
}

/* Returns whether it got to the last trial. */
static bool run_scenario(Scenario *scenario) {
    double deadline = clock_now() + SCENARIO_SECONDS;
    AUTO_OUTCOME outcome = {0};
    for (int start = 0;;) {
        run_trials(scenario, start, INT_MAX, &outcome);
        refusals_collect(&outcome, &scenario->refusals);
        if (outcome.end == END_FINISHED && driver_has_run_all(&outcome)) {
            target_counters->valid += scenario->failures == 0;
            return true;
        }
        start = take_early_end(scenario, start, &outcome);
        if (!start)
            return false;
        if (target_has_engine && (scenario->failures > MOST_FAILURES || clock_now() > deadline)) {
            target_note_check(CHECK_NOT_RUN, OBSTACLE_BUDGET, "its last trials were left out");
            return false;
        }
    }
}

/* The trials that py27 finished are quick for the reference too. Only py27 can tell which those are. */
static void compare_trials(const Scenario *scenario) {
    if (target_subject())
        return target_note_check(CHECK_NOT_COMPARED, OBSTACLE_OTHER, "trials are compared only on py27");
    AUTO_OUTCOME listing = {0};
    AUTO_FREE char *arguments =
        format_text("[%s], [%s]", span_of(&scenario->failed).data, span_of(&scenario->unfinished).data);
    driver_ask_for_programs("write_comparison", scenario->source, arguments, &listing);
    if (listing.end != END_FINISHED)
        note_unfinished(&listing);
    else if (!listing.out.size && !scenario->unfinished.size)
        target_note_check(CHECK_NOT_COMPARED, OBSTACLE_OTHER, "only two lists of lines can be compared");
    TargetCounters counters = *target_counters; /* which count inputs */
    for (Span rest = span_of(&listing.out), program; (program = driver_take_program(&rest)).size;) {
        plain_compare(program, explorer_operation_of(scenario->source));
    }
    counters.compared += target_counters->compared > counters.compared;
    *target_counters = counters;
    coverage_map_replace_input(scenario->source);
}

static void compare(const Scenario *scenario) {
    if (span_find(scenario->source, COMPARE_MARK)) {
        if (!target_subject_is_reference())
            compare_trials(scenario);
    } else if (!scenario->nests && !target_subject() && target_oracle()) {
        refusals_compare(scenario->source, span_of(&scenario->refusals), span_of(&scenario->unfinished));
    }
}

/* The borrow check ends a run at the first line that it faults, and would hide the trials behind that. So it
 * has a harmless run of its own. */
static void check_borrows(Span scenario) {
    AUTO_BYTES program = {0};
    bytes_add(&program, scenario);
    bytes_replace(&program, HOOK_MARK, ": return (lambda *results: results[0])(");
    plain_run(span_of(&program));
    coverage_map_replace_input(scenario);
}

void trials_run(Span input) {
    Scenario scenario = {input, span_find(input, IN_TURN_MARK)};
    if (span_find(input, HOOK_MARK) && !target_subject())
        check_borrows(input);
    if (is_scenario(input)) {
        if (run_scenario(&scenario))
            compare(&scenario);
    } else if (span_find(input, COMPARE_MARK)) {
        plain_compare(input, explorer_operation_of(input));
    } else {
        if (span_find(input, " hook(") && !span_find(input, "def hook("))
            target_note_check(CHECK_NOT_RUN, OBSTACLE_OTHER,
                              "it calls hook(), but not in a method of one line");
        plain_run(input);
    }
    bytes_free(&scenario.failed);
    bytes_free(&scenario.unfinished);
    bytes_free(&scenario.refusals);
    /* A subject may have no coverage, and then progress is another module or type. */
    if (target_subject() && target_edges.counters)
        target_edges.counters[span_hash(explorer_owner_of(input)) % target_edges.size] = 1;
}
