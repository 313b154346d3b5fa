#include "fuzz/targets/explore/plain.h"

#include "fuzz/targets/explore/driver.h"
#include "fuzz/targets/explore/endings.h"
#include "fuzz/targets/explore/forked.h"
#include "fuzz/targets/explore/parts.h"
#include "fuzz/targets/support/coverage_map.h"
#include "fuzz/targets/support/subject.h"
#include "runtime/core/borrow.h"

/* A plain program may have to make a deeply nested object. */
static const Budget nesting_budget = {.steps = 10000000, .memory = 256 << 20, .output = 8 << 20};

void plain_run_in_process(Span program, bool with_borrow_check) {
    PyBorrow_Enable(with_borrow_check);
    AUTO_OUTCOME outcome = {0};
    run_on_py27(&(Request){ACTION_RUN, program, nesting_budget}, &outcome);
    /* Running out of stack is the right end for a program that nests. */
    if (outcome.syntax.size || (outcome.end != END_FINISHED && !has_stopped_for(&outcome, PY_STOP_DEPTH)))
        note_unfinished(&outcome);
}

static void run_in_child(Span program, Outcome *outcome) {
    forked_run(
        &(Request){ACTION_RUN, program, span_find(program, "in xrange(") ? nesting_budget : TRIALS_BUDGET},
        (ForkedOptions){.checks_borrows = true}, outcome);
}

/* A replay ends at the borrow check's first fault, so only that one can be saved. */
static void take_ending(Span program, const Outcome *outcome) {
    const BorrowFaults *faults = forked_borrow_faults();
    bool has_crashed = outcome->end == END_CRASHED;
    coverage_map_replace_input(program);
    if (has_crashed || faults->count) {
        if (!subject_defer_failure(has_crashed ? crash_signature(outcome, program) : faults->chains[0]))
            plain_run_in_process(program, true);
    } else if (outcome->end != END_FINISHED || outcome->syntax.size) {
        note_unfinished(outcome);
    }
}

static bool has_new_borrow_fault(void) {
    const BorrowFaults *faults = forked_borrow_faults();
    for (int i = 0; i < faults->count; i++) {
        if (!subject_knows_failure(faults->chains[i]))
            return true;
    }
    return false;
}

/* One part that fails or is stopped must not hide those after it. Returns whether any crashed. */
static bool run_each_part(Parts parts) {
    AUTO_BYTES program = {0};
    AUTO_OUTCOME outcome = {0};
    bool has_crashed = false;
    while (parts_take(&parts, &program)) {
        run_in_child(span_of(&program), &outcome);
        take_ending(span_of(&program), &outcome);
        has_crashed |= outcome.end == END_CRASHED;
    }
    return has_crashed;
}

static void run_under_engine(Span program) {
    AUTO_OUTCOME outcome = {0};
    run_in_child(program, &outcome);
    Parts parts = parts_of(program);
    if (parts.rest.size && (outcome.end != END_FINISHED || has_new_borrow_fault())) {
        if (run_each_part(parts) || outcome.end != END_CRASHED)
            return;
        run_in_child(program, &outcome);
    }
    take_ending(program, &outcome);
}

static bool has_unheld_reference;

static bool note_unheld_reference(uint64_t chain) {
    PyBorrow_Enable(false);
    return has_unheld_reference = true;
}

/* The borrow check must not end it at another fault's line, before its own use after free. */
static void replay(Span program) {
    bool (*handler)(uint64_t) = py_borrow_handler;
    py_borrow_handler = note_unheld_reference;
    has_unheld_reference = false;
    plain_run_in_process(program, true);
    py_borrow_handler = handler;
    if (has_unheld_reference)
        plain_run_in_process(program, true);
}

void plain_run(Span program) {
    if (target_subject()) {
        const Outcome *outcome = subject_run(ACTION_RUN, program);
        if (outcome->syntax.size)
            note_unfinished(outcome);
    } else if (target_has_engine) {
        run_under_engine(program);
        coverage_map_replace_input(program);
    } else {
        replay(program);
    }
}

bool plain_differs(Span program, Judgement *judgement) {
    coverage_map_replace_input(program);
    oracle_judge(target_oracle(), PHASE_RUN, &(Program){program}, judgement);
    if (judgement->verdict == VERDICT_BROKEN)
        target_give_up(judgement->reason.data);
    return judgement_result(judgement) == RESULT_FAILED;
}

/* Makes the first part that differs the input in hand, or else the whole program. */
static void choose_part(Span program) {
    AUTO_BYTES part = {0};
    AUTO_JUDGEMENT judgement = {0};
    for (Parts parts = parts_of(program); parts_take(&parts, &part);) {
        if (plain_differs(span_of(&part), &judgement))
            return;
    }
    coverage_map_replace_input(program);
}

void plain_compare(Span program, Span operation) {
    if (target_subject() || !target_has_engine || !target_oracle())
        return (void)target_judge(PHASE_RUN, program);
    uint64_t signature = ~span_hash(operation);
    if (operation.size && subject_knows_failure(signature))
        return subject_remember_failure(signature);
    AUTO_JUDGEMENT judgement = {0};
    if (plain_differs(program, &judgement)) {
        choose_part(program);
        if (subject_defer_failure(signature))
            return;
    }
    target_heed(&judgement);
}
