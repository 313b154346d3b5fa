#include "oracle/stages/stages.h"

enum { CONFIRMATIONS = 2 };

/* Compares what compiling gave, warnings included. */
static Difference compare(const Judgement *judgement) {
    const Outcome *theirs = &judgement->reference, *ours = &judgement->subject;
    Difference difference = difference_in_compiling(theirs, ours);
    bool same_warnings = theirs->syntax.size || span_equal(span_of(&theirs->err), span_of(&ours->err));
    return difference || same_warnings ? difference : DIFFERENCE_WORDING;
}

static Verdict judge_finished(Trial *trial) {
    Difference difference = compare(trial->judgement);
    Verdict verdict = trial_differs(trial, difference);
    unsigned flags = trial->judgement->subject.flags;
    /* Code that was asked for counts, whoever the subject is. */
    if (verdict != VERDICT_DIFFERENT && difference != DIFFERENCE_CODE)
        return verdict;
    if (flags & PY_FLAG_UNSUPPORTED)
        return trial_explain(trial, VERDICT_UNSUPPORTED, OBSTACLE_OTHER, "py27 has no C extensions");
    if (flags & PY_FLAG_RECURSION)
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                             "compiling it reaches the recursion limit");
    bytes_clear(&trial->judgement->reason);
    return VERDICT_DIFFERENT;
}

static bool lost_worker(const Executor *executor, const Outcome *outcome) {
    return !executor->in_process && (outcome->end == END_LOST || outcome->end == END_NEEDS_HOST);
}

static Verdict compile_once(Trial *trial) {
    Judgement *judgement = trial->judgement;
    const Outcome *theirs = &judgement->reference, *ours = &judgement->subject;
    Request request = trial_request(trial, trial->action);
    oracle_ask(trial->oracle, &request, judgement);
    /* That says nothing of this program, unless it happens to a new worker too. */
    if (lost_worker(&trial->oracle->reference, theirs) || lost_worker(&trial->oracle->subject, ours))
        oracle_ask(trial->oracle, &request, judgement);
    judgement->difference = DIFFERENCE_NONE;
    if (ours->end == END_CRASHED)
        return trial_differs(trial, DIFFERENCE_CRASH);
    if (theirs->end == END_CRASHED)
        return VERDICT_REFERENCE_CRASH;
    if (theirs->end != END_FINISHED)
        return trial_unfinished(trial, "the reference", theirs);
    if (ours->end == END_TIMED_OUT || (ours->end == END_STOPPED && !trial->oracle->config.in_process))
        return trial_differs(trial, DIFFERENCE_HANG);
    return ours->end == END_FINISHED ? judge_finished(trial) : trial_unfinished(trial, "the subject", ours);
}

/* A new worker has nothing to imitate here, so it serves as the fresh process. */
Verdict stage_compile(Trial *trial) {
    Judgement *judgement = trial->judgement;
    Verdict verdict = compile_once(trial);
    for (int i = 0;
         i < CONFIRMATIONS && !trial->oracle->config.is_unconfirmed && verdict >= VERDICT_DIFFERENT; i++) {
        AUTO_OUTCOME earlier = {0};
        outcome_copy(&earlier, &judgement->reference);
        oracle_retire_workers(trial->oracle);
        verdict = compile_once(trial);
        if (i > 0 && verdict == VERDICT_DIFFERENT && judgement->difference < DIFFERENCE_HANG &&
            difference_in_compiling(&earlier, &judgement->reference))
            return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_NONDETERMINISM,
                                 "the reference does not agree with itself");
    }
    if (verdict == VERDICT_DIFFERENT && oracle_judges_py27(trial->oracle))
        judgement->blame = BLAME_COMPILER;
    return verdict;
}

static void run_code(Trial *trial, Executor *executor, const Outcome *compiled, Outcome *outcome) {
    Request request = trial_request(trial, ACTION_RUN_CODE);
    request.source = span_of(&compiled->code);
    executor_ask(executor, &request, outcome);
}

/* Runs each side's code on the other's VM. */
Blame blame_difference(Trial *trial, const Judgement *compiling) {
    Oracle *oracle = trial->oracle;
    if (compiling->verdict == VERDICT_MATCH)
        return compiling->reference.syntax.size ? BLAME_COMPILER : BLAME_VM;
    if (compiling->difference != DIFFERENCE_CODE)
        return compiling->blame;
    AUTO_OUTCOME right = {0};
    AUTO_OUTCOME crossed = {0};
    Blame blame = BLAME_UNKNOWN;
    run_code(trial, &oracle->reference, &compiling->reference, &right);
    if (right.end == END_FINISHED) {
        run_code(trial, &oracle->reference, &compiling->subject, &crossed);
        blame |= outcome_same_run(&crossed, &right) ? 0 : BLAME_COMPILER;
        run_code(trial, &oracle->subject, &compiling->reference, &crossed);
        blame |= outcome_same_run(&crossed, &right) || crossed.end == END_NEEDS_HOST ? 0 : BLAME_VM;
    }
    oracle_retire_workers(oracle);
    return blame;
}
