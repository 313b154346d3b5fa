#include "oracle/trial.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A program with the host may toss a coin, so it has to repeat itself more often. */
enum { REPEATS = 3, REPEATS_WITH_HOST = 10 };
/* A witness gets this many times the reference's time, and at least a second or two. */
enum { WITNESS_FACTOR = 20, WITNESS_SECONDS = 2 };

Trial trial_new(Oracle *oracle, const Program *program, Judgement *judgement) {
    bytes_clear(&judgement->reason);
    *judgement = (Judgement){VERDICT_UNDECIDED, .reason = judgement->reason,
                             .reference = judgement->reference, .subject = judgement->subject};
    return (Trial){oracle, *program, judgement};
}

void trial_free(Trial *trial) {
    outcome_free(&trial->witness);
    expectation_free(&trial->by_py27);
    expectation_free(&trial->by_reference);
}

Verdict trial_run(Trial *trial, const Stage *stages) {
    Judgement *judgement = trial->judgement;
    Verdict verdict = VERDICT_UNDECIDED;
    judgement->stage = NULL;
    for (; stages->name && verdict == VERDICT_UNDECIDED; stages++) {
        verdict = stages->run(trial);
        if (trial->oracle->problem.text[0])
            verdict = trial_explain(trial, VERDICT_BROKEN, OBSTACLE_OTHER, "%s", trial->oracle->problem.text);
        /* A stage that runs a row of its own has named the one in it that decided. */
        judgement->stage = verdict == VERDICT_UNDECIDED ? NULL : judgement->stage ?: stages->name;
    }
    return judgement->verdict = verdict;
}

Verdict trial_explain(Trial *trial, Verdict verdict, Obstacle obstacle, const char *format, ...) {
    char reason[sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    bytes_set(&trial->judgement->reason, span_of_text(reason));
    trial->judgement->obstacle = obstacle;
    return verdict;
}

Verdict trial_differs(Trial *trial, Difference difference) {
    trial->judgement->difference = difference;
    if (difference == DIFFERENCE_NONE)
        return VERDICT_MATCH;
    if (oracle_holds_subject_to(trial->oracle, difference))
        return VERDICT_DIFFERENT;
    return trial_explain(trial, VERDICT_TOLERATED, OBSTACLE_NONE, "%s", difference_name(difference));
}

Verdict trial_unfinished(Trial *trial, const char *who, const Outcome *outcome) {
    Obstacle obstacle = outcome != &trial->judgement->subject || !trial->oracle->config.in_process
                            ? OBSTACLE_OTHER
                        : outcome->end == END_NEEDS_HOST ? OBSTACLE_HOST
                                                         : OBSTACLE_BUDGET;
    return trial_explain(trial, VERDICT_INCONCLUSIVE, obstacle, "%s %s", who, span_of(&outcome->note).data);
}

bool oracle_judges_py27(const Oracle *oracle) {
    return oracle->config.in_process || !oracle->config.subject ||
           oracle->config.subject->profile == &py27_profile;
}

bool oracle_has_other_release(const Oracle *oracle) {
    const Interpreter *reference = oracle->config.reference;
    return reference && strcmp(reference->version, SPECIFIED_VERSION) != 0;
}

bool oracle_holds_subject_to(const Oracle *oracle, Difference difference) {
    if (oracle->config.strict || difference >= DIFFERENCE_SYNTAX)
        return true;
    return oracle_judges_py27(oracle) &&
           (difference != DIFFERENCE_WORDING || !oracle_has_other_release(oracle));
}

bool oracle_subject_is_witness(const Oracle *oracle) {
    return oracle->subject.in_process || oracle->subject.native_worker;
}

void oracle_retire_workers(Oracle *oracle) {
    executor_retire(&oracle->reference);
    executor_retire(&oracle->subject);
}

/* Only a run has a budget outside this process. For compiling, the time limit will do. */
Request trial_request(const Trial *trial, Action action) {
    const OracleConfig *config = &trial->oracle->config;
    bool has_budget = config->in_process || action == ACTION_RUN || action == ACTION_RUN_CODE;
    return (Request){action, trial->program.source, has_budget ? config->budget : (Budget){0}};
}

Script trial_script(const Trial *trial) {
    return (Script){trial->program, .imports_site = trial->needs_host, .hook = trial->hook};
}

void trial_run_reference(Trial *trial, const Script *script, Outcome *outcome) {
    executor_run_fresh(&trial->oracle->reference, script, outcome);
    if (trial->oracle->config.in_process)
        outcome_hide_source(outcome, script->program.source);
}

static void run_warm(Executor *executor, const Trial *trial, const Script *script, Outcome *outcome) {
    Request request = trial_request(trial, ACTION_RUN);
    request.source = script->program.source;
    request.perturbation = script->perturbation;
    executor_ask(executor, &request, outcome);
}

void trial_run_subject(Trial *trial, const Script *script, Outcome *outcome) {
    Executor *subject = &trial->oracle->subject;
    if (subject->in_process)
        run_warm(subject, trial, script, outcome);
    else
        executor_run_fresh(subject, script, outcome);
}

void trial_run_witness(Trial *trial, const Script *script, Outcome *outcome) {
    Oracle *oracle = trial->oracle;
    Executor *witness = oracle_subject_is_witness(oracle) ? &oracle->subject : &oracle->witness;
    if (witness->in_process || !trial->is_fresh)
        return run_warm(witness, trial, script, outcome);
    Script logging = *script;
    logging.logs_events = true;
    if (!trial->is_recorded)
        logging.seconds = Py_MIN(WITNESS_SECONDS + WITNESS_FACTOR * trial->judgement->reference.seconds,
                                 oracle->config.seconds);
    executor_run_fresh(witness, &logging, outcome);
}

const Outcome *trial_witness(Trial *trial) {
    Oracle *oracle = trial->oracle;
    if (!oracle_subject_is_witness(oracle) && !oracle->witness.native_worker)
        return NULL;
    if (trial->has_witness)
        return &trial->witness;
    Script script = trial_script(trial);
    if (oracle_subject_is_witness(oracle) && (oracle->config.in_process || !trial->is_fresh))
        outcome_copy(&trial->witness, &trial->judgement->subject);
    else
        trial_run_witness(trial, &script, &trial->witness);
    trial->has_witness = true;
    return &trial->witness;
}

int trial_repeats(const Trial *trial) {
    return trial->needs_host ? REPEATS_WITH_HOST : REPEATS;
}

bool trial_reference_repeats(Trial *trial) {
    const Outcome *first = &trial->judgement->reference;
    Script script = trial_script(trial);
    AUTO_OUTCOME again = {0};
    for (int i = 0; i < trial_repeats(trial); i++) {
        trial_run_reference(trial, &script, &again);
        if (first->end == END_CRASHED ? again.end != END_CRASHED : !outcome_same_run(first, &again))
            return false;
    }
    return true;
}
