#include "oracle/stages/stages.h"

#include "oracle/control.h"

#include <stdlib.h>

Verdict stage_control(Trial *trial) {
    Oracle *oracle = trial->oracle;
    /* A build of py27 that is broken so badly is a finding, and not a wrong set-up. */
    if (oracle_judges_py27(oracle))
        return VERDICT_UNDECIDED;
    if (!oracle->has_control)
        oracle->has_control = control_run(&oracle->subject, "print 'ready'\n", &oracle->control) != END_LOST;
    if (!oracle->control.text[0])
        return VERDICT_UNDECIDED;
    outcome_clear(&trial->judgement->reference);
    outcome_clear(&trial->judgement->subject);
    trial->judgement->subject.end = END_LOST;
    return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_OTHER,
                         "the subject cannot run even a trivial program: %s", oracle->control.text);
}

/* The workers have not the program's folder on their path. */
static bool imports_sibling(const Trial *trial, const Outcome *run) {
    Span events = span_of(&run->events);
    bool found = false;
    for (char *name; !found && trial->program.folder && (name = events_take(&events, "import")); free(name))
        found = program_has_sibling(&trial->program, name);
    return found;
}

/* py27 runs the program first, since only it can be kept from the host. Any other build of py27 is there to
 * be checked at its exit, for leaks. */
static bool may_run_warm(Trial *trial) {
    if (oracle_subject_is_witness(trial->oracle))
        return true;
    const Outcome *pre_run = trial_witness(trial);
    trial->needs_host = !pre_run || pre_run->end != END_FINISHED || pre_run->flags & PY_FLAG_IMPORTED ||
                        imports_sibling(trial, pre_run);
    return !trial->needs_host && !oracle_judges_py27(trial->oracle);
}

/* The worker checks more than the interpreter does, and a fresh py27 might get by. */
static bool crashes_again(Trial *trial, const Request *request) {
    executor_ask(&trial->oracle->subject, request, &trial->judgement->subject);
    return trial->judgement->subject.end == END_CRASHED;
}

Verdict stage_run_warm(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    if (!may_run_warm(trial)) {
        theirs->end = END_LOST;
        return VERDICT_UNDECIDED;
    }
    Request request = trial_request(trial, ACTION_RUN);
    executor_submit(&oracle->reference, &request);
    executor_ask(&oracle->subject, &request, ours);
    /* The reference is the slower one, so this costs no time here. */
    bool has_sibling = imports_sibling(trial, ours);
    /* The reference may never end, or may be changing the host. */
    if (ours->end == END_STOPPED || ours->end == END_NEEDS_HOST)
        executor_abandon(&oracle->reference, theirs);
    else
        executor_collect(&oracle->reference, theirs);

    if (oracle->config.in_process && ours->end != END_FINISHED)
        return trial_unfinished(trial, "py27", ours);
    if (oracle->config.in_process && has_sibling)
        return trial_explain(trial, VERDICT_INCONCLUSIVE, OBSTACLE_HOST, "it imports a module beside it");
    if (oracle_subject_is_witness(oracle) && ours->end == END_CRASHED && crashes_again(trial, &request))
        return trial_differs(trial, DIFFERENCE_CRASH);
    if (ours->end == END_FINISHED && (theirs->end == END_TIMED_OUT || theirs->end == END_STOPPED))
        return trial_unfinished(trial, "the reference", theirs);
    if (oracle_subject_is_witness(oracle) && (ours->end != END_FINISHED || has_sibling)) {
        trial->needs_host = true;
        theirs->end = END_LOST;
    }
    trial->needs_host |= ours->flags & PY_FLAG_IMPORTED;
    return VERDICT_UNDECIDED;
}

Verdict stage_compare_warm(Trial *trial) {
    Oracle *oracle = trial->oracle;
    const Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    if (theirs->end != END_FINISHED || ours->end != END_FINISHED)
        return VERDICT_UNDECIDED;
    Difference in_compiling = difference_in_compiling(theirs, ours);
    if (in_compiling && (in_compiling != DIFFERENCE_CODE || oracle_holds_subject_to(oracle, DIFFERENCE_CODE)))
        return oracle->config.is_unconfirmed ? trial_differs(trial, in_compiling) : VERDICT_UNDECIDED;
    /* How a script's syntax error is shown is left to fresh processes, which a fuzzer cannot wait for. */
    bool is_hurried = oracle->config.in_process || oracle->config.is_unconfirmed;
    if (theirs->syntax.size)
        return is_hurried ? VERDICT_MATCH : VERDICT_UNDECIDED;
    /* At a known difference, what the reference's worker does may depend on its earlier programs. */
    if (outcome_same_run(theirs, ours))
        return ours->flags & PY_FLAG_DIVERGED && !oracle->config.in_process ? VERDICT_UNDECIDED
                                                                            : VERDICT_MATCH;
    if (trial->needs_host) {
        /* What an earlier program left in the library's modules may be to blame. */
        executor_retire(&oracle->reference);
        return VERDICT_UNDECIDED;
    }
    /* A worker's imitation is weakest where a run is inconclusive, so fresh processes get their say. */
    Verdict verdict = stage_perturb_py27(trial);
    if (verdict == VERDICT_TOLERATED || (verdict != VERDICT_UNDECIDED && is_hurried))
        return verdict;
    trial->differed_warm = verdict == VERDICT_UNDECIDED;
    return trial->differed_warm && oracle->config.is_unconfirmed ? VERDICT_DIFFERENT : VERDICT_UNDECIDED;
}
