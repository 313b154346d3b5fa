#include "fuzz/targets/explore/trials.h"

#include "fuzz/targets/explore/explorer.h"
#include "fuzz/targets/explore/forked.h"
#include "fuzz/targets/module/values.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/subject.h"
#include "oracle/native/run.h"
#include "runtime/core/borrow.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

extern const char fuzz_targets_explore_common_py[], fuzz_targets_explore_changes_py[],
    fuzz_targets_explore_trials_py[];

/* Under an engine, a scenario is left after this many failures, or at the first after this long. */
enum { MOST_FAILURES = 24, MOST_STOPS = 3, SCENARIO_SECONDS = 2 };
/* Failures are told apart by many frames, since most start in a helper. A trial and its plain program share
 * only the innermost. */
enum { SIGNATURE_FRAMES = 9, SHARED_FRAMES = 2 };
/* Nesting is tried on a small stack, and is written with the depth that overflows 8 MB. */
enum { SUBJECT_STACK = 192 << 10, SUBJECT_DEPTH = 7000, SUBJECT_FULL_DEPTH = 300000 };
enum { PY27_DEPTH = 6000, PY27_FULL_DEPTH = 100000 };
#define HOOK_MARK ": return hook("
#define IN_TURN_MARK "# in turn:"

/* A plain program may have to make a deeply nested object. */
static const Budget budget = {.steps = 10000000, .memory = 256 << 20, .output = 8 << 20};
static const Budget trials_budget = {.steps = 500000, .memory = 64 << 20, .output = 1 << 20};

typedef struct {
    Span source;
    bool nests;
    Bytes failed; /* the numbers of the trials that failed, each with a comma */
} Scenario;

static bool is_scenario(Span input) {
    return span_find(input, HOOK_MARK) || span_find(input, "# one of:") || span_find(input, IN_TURN_MARK);
}

/* With budgets, py27 would be stopped when its stack runs low, and would not raise an error. */
static void run(Span program, bool has_small_stack, Outcome *outcome) {
    Request request = {ACTION_RUN, program, has_small_stack ? (Budget){0} : trials_budget};
    if (!target_subject())
        return forked_run(&request, (ForkedOptions){has_small_stack}, outcome);
    executor_ask(target_subject(), &request, outcome);
    if (target_subject()->problem->text[0])
        target_give_up(target_subject()->problem->text);
}

/* Compiling trials.py would take longer than most scenarios do, so it is sent as marshalled code. */
static Span driver(void) {
    static Bytes text;
    if (text.size)
        return span_of(&text);
    bool is_subject = target_subject(),
         is_py27 = !is_subject || target_subject()->interpreter->profile == &py27_profile;
    AUTO_BYTES source = {0};
    bytes_format(&source, "%s%s%s", fuzz_targets_explore_common_py, fuzz_targets_explore_changes_py,
                 fuzz_targets_explore_trials_py);
    bytes_format(&source, "HAS_HOST, RAISES_RECURSION_LIMIT = %d, %d\n", is_subject && !is_py27, is_py27);
    bytes_format(&source, "SCREENING_STACK, SCREENING_DEPTH, FULL_DEPTH = %d, %d, %d\n", SUBJECT_STACK,
                 is_subject ? SUBJECT_DEPTH : PY27_DEPTH, is_subject ? SUBJECT_FULL_DEPTH : PY27_FULL_DEPTH);
    AUTO_OUTCOME compiled = {0};
    Request request = {ACTION_COMPILE, span_of(&source)};
    if (is_subject)
        executor_ask(target_subject(), &request, &compiled);
    else
        native_run(&request, &compiled);
    if (!compiled.code.size) {
        bytes_add(&text, span_of(&source));
        return span_of(&text);
    }
    bytes_format(&text, "import marshal\nexec marshal.loads(");
    value_write_string(span_of(&compiled.code), &text);
    bytes_format(&text, ")\n");
    return span_of(&text);
}

static void write_call(const Scenario *scenario, const char *function, const char *arguments,
                       Bytes *program) {
    bytes_set(program, driver());
    bytes_format(program, "%s(", function);
    value_write_string(scenario->source, program);
    bytes_format(program, ", %s)\n", arguments);
}

static void write_trials(const Scenario *scenario, int start, int stop, Bytes *program) {
    AUTO_FREE char *arguments = format_text("%d, %d, [%s]", start, stop, span_of(&scenario->failed).data);
    write_call(scenario, "run_trials", arguments, program);
}

static void run_trials(const Scenario *scenario, int start, int stop, Outcome *outcome) {
    AUTO_BYTES program = {0};
    write_trials(scenario, start, stop, &program);
    run(span_of(&program), scenario->nests, outcome);
}

/* The number of the last trial that began, or -1. */
static int last_trial(const Outcome *outcome) {
    int number = -1;
    for (Span rest = span_of(&outcome->out), line; (line = span_take_line(&rest)).size;)
        number = span_starts(line, "trial ") ? (int)strtol(line.data + strlen("trial "), NULL, 10) : number;
    return number;
}

static bool has_stopped_for(const Outcome *outcome, PyStop reason) {
    return span_equal(span_of(&outcome->note), span_of_text(PyStop_Describe(reason)));
}

static bool has_run_all(const Outcome *outcome) {
    return span_find(span_of(&outcome->out), "\ntrials done\n");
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

/* A failure with no stack, such as a leak, is known by its operation. */
static uint64_t signature_of(const Outcome *crash, Span source) {
    return span_find(span_of(&crash->err), "\n    #1 ") ? subject_frames_signature(crash, SIGNATURE_FRAMES)
                                                        : span_hash(explorer_operation_of(source));
}

/* Sets `program` to the first of the trial's plain programs that fails as the trial did, or else to the first
 * that fails at all. A deeply nested object is too slow to try in that way. */
static bool find_program(const Scenario *scenario, int trial, const Outcome *crash, Bytes *program) {
    AUTO_BYTES call = {0};
    AUTO_OUTCOME listing = {0};
    AUTO_OUTCOME outcome = {0};
    AUTO_FREE char *number = format_text("%d", trial);
    write_call(scenario, "write_programs", number, &call);
    run(span_of(&call), false, &listing);
    uint64_t wanted = subject_frames_signature(crash, SHARED_FRAMES);
    for (Span rest = span_of(&listing.out), line; (line = span_take_line(&rest)).size;) {
        size_t size = span_starts(line, "program ") ? strtoul(line.data + strlen("program "), NULL, 10) : 0;
        if (!size || size > rest.size)
            continue;
        Span candidate = {rest.data, size};
        if (!scenario->nests)
            run(candidate, false, &outcome);
        bool is_alike = scenario->nests || (outcome.end == END_CRASHED &&
                                            subject_frames_signature(&outcome, SHARED_FRAMES) == wanted);
        if (is_alike || (outcome.end == END_CRASHED && !program->size))
            bytes_set(program, candidate);
        if (is_alike)
            break;
    }
    return program->size;
}

static void run_in_process(Span program, bool with_borrow_check) {
    PyBorrow_Enable(with_borrow_check);
    AUTO_OUTCOME outcome = {0};
    native_run(&(Request){ACTION_RUN, program, budget}, &outcome);
    if (outcome.end == END_FINISHED)
        return;
    AUTO_FREE char *reason = format_text("py27 %s", span_of(&outcome.note).data);
    /* Running out of stack is the right end for a program that nests. */
    if (!has_stopped_for(&outcome, PY_STOP_DEPTH))
        target_note_check(CHECK_NOT_RUN, outcome.end == END_NEEDS_HOST ? OBSTACLE_HOST : OBSTACLE_BUDGET,
                          reason);
}

/* `saved` is the input that stands for the failure, and `program` is what fails. */
static void report(Span saved, Span program, uint64_t signature, Outcome *crash) {
    coverage_map_replace_input(saved);
    /* To make a deeply nested object takes long, and triage will do so in a fresh process anyway. */
    bool is_slow = span_find(span_of(&crash->err), "stack-overflow");
    if ((is_slow || !target_subject()) && subject_defer_failure(signature))
        return;
    if (target_subject())
        subject_confirm_crash(program, signature, crash);
    else
        run_in_process(program, false);
}

static void take_failure(const Scenario *scenario, int start, int trial, Outcome *crash) {
    uint64_t signature = signature_of(crash, scenario->source);
    if (subject_knows_failure(signature))
        return (void)subject_defer_failure(signature);
    AUTO_BYTES program = {0};
    if (find_program(scenario, trial, crash, &program)) {
        report(span_of(&program), span_of(&program), signature, crash);
    } else if (target_subject()) {
        target_note_check(CHECK_NOT_COMPARED, OBSTACLE_NONDETERMINISM,
                          "the subject crashed only in a process that had run other trials");
    } else {
        write_trials(scenario, start, trial + 1, &program);
        report(scenario->source, span_of(&program), signature, crash);
    }
    coverage_map_replace_input(scenario->source);
}

static void note_unfinished(const Outcome *outcome) {
    AUTO_FREE char *reason =
        format_text("%s %s", target_subject() ? "the subject" : "py27",
                    outcome->end == END_FINISHED ? "cannot compile the scenario, or run its trials"
                                                 : span_of(&outcome->note).data);
    target_note_check(CHECK_NOT_RUN, outcome->end == END_FINISHED ? OBSTACLE_OTHER : OBSTACLE_BUDGET, reason);
}

static void run_scenario(Scenario *scenario) {
    double deadline = clock_now() + SCENARIO_SECONDS;
    AUTO_OUTCOME outcome = {0};
    for (int start = 0, failures = 0;;) {
        run_trials(scenario, start, INT_MAX, &outcome);
        int trial = last_trial(&outcome);
        if (outcome.end == END_FINISHED && has_run_all(&outcome)) {
            target_counters->valid += failures == 0;
            return;
        }
        /* The budget may have gone on the trials before this one. */
        bool is_out_of_memory = has_stopped_for(&outcome, PY_STOP_MEMORY);
        if (outcome.end == END_STOPPED && !is_out_of_memory && trial > Py_MAX(start, 1)) {
            start = trial;
            continue;
        }
        if (outcome.end != END_CRASHED)
            note_unfinished(&outcome);
        if (outcome.end == END_CRASHED && has_run_all(&outcome) && !target_subject() && !scenario->nests &&
            !subject_knows_failure(signature_of(&outcome, scenario->source)))
            trial = first_failing_trial(scenario, start, trial);
        if (outcome.end == END_CRASHED && trial >= 0)
            take_failure(scenario, start, trial, &outcome);
        /* After a time-out, the other trials would mostly time out too. */
        bool goes_on = trial > 0 && (outcome.end == END_CRASHED || outcome.end == END_STOPPED);
        if (!goes_on || (target_has_engine && (failures >= MOST_FAILURES || clock_now() > deadline)))
            return;
        start = trial + 1;
        /* A size that is too large says nothing of one that overflows. */
        if (is_out_of_memory && !span_find(scenario->source, HOOK_MARK))
            continue;
        bytes_format(&scenario->failed, "%d,", trial);
        failures += outcome.end == END_STOPPED ? MOST_FAILURES / MOST_STOPS : 1;
    }
}

static void run_program(Span program) {
    AUTO_OUTCOME outcome = {0};
    if (target_subject())
        return (void)subject_run(ACTION_RUN, program);
    /* The borrow check could end it at another fault's line, before its own use after free. */
    if (!target_has_engine) {
        run_in_process(program, false);
        return run_in_process(program, true);
    }
    /* Only an object that is nested needs the larger budget. */
    forked_run(&(Request){ACTION_RUN, program, span_find(program, "xrange(") ? budget : trials_budget},
               (ForkedOptions){.checks_borrows = true}, &outcome);
    if (outcome.end == END_CRASHED) {
        coverage_map_replace_input(program);
        if (!subject_defer_failure(signature_of(&outcome, program)))
            run_in_process(program, true);
    } else if (outcome.end != END_FINISHED) {
        note_unfinished(&outcome);
    }
}

/* The borrow check ends a run at the first line that it faults, and would hide the trials behind that. So it
 * has a harmless run of its own. */
static void check_borrows(Span scenario) {
    AUTO_BYTES program = {0};
    bytes_add(&program, scenario);
    bytes_replace(&program, HOOK_MARK, ": return (lambda *results: results[0])(");
    run_program(span_of(&program));
    coverage_map_replace_input(scenario);
}

void trials_run(Span input) {
    Scenario scenario = {input, span_find(input, IN_TURN_MARK)};
    if (span_find(input, HOOK_MARK) && !target_subject())
        check_borrows(input);
    if (span_find(input, "# compare"))
        target_judge(PHASE_RUN, input);
    else if (is_scenario(input))
        run_scenario(&scenario);
    else
        run_program(input);
    bytes_free(&scenario.failed);
    /* A subject may have no coverage, and then progress is another module or type. */
    Span operation = explorer_operation_of(input);
    const char *space = span_find(operation, " ");
    if (target_subject() && target_edges.counters)
        target_edges
            .counters[span_hash(space ? span_before(operation, space) : operation) % target_edges.size] = 1;
}
