#include "oracle/stages/stages.h"

#include <stdlib.h>
#include <string.h>

static Verdict stage_confirm(Trial *warm);
static Verdict stage_ask_for_output(Trial *trial);

static const Stage compile_stages[] = {{"compile", stage_compile}, {0}};

static const Stage run_stages[] = {
    {"control", stage_control},
    {"run warm", stage_run_warm},
    {"compare warm", stage_compare_warm},
    {"confirm", stage_confirm}, /* weighs compile_stages against fresh_stages */
    {0},
};

static const Stage fresh_stages[] = {
    {"run fresh", stage_run_fresh},
    {"endings", stage_endings},
    {"equal", stage_equal},
    {"perturb py27", stage_perturb_py27},
    {"perturb the reference", stage_perturb_reference},
    {"missing modules", stage_missing_modules},
    {"repeat the subject", stage_repeat_subject},
    {"differ", stage_differ},
    {0},
};

static const Stage recorded_stages[] = {
    {"control", stage_control},
    {"run fresh", stage_run_fresh},
    {"endings", stage_endings},
    {"equal", stage_equal},
    {"perturb py27", stage_perturb_py27},
    {"differ", stage_differ},
    {0},
};

static const Stage output_stages[] = {
    {"ask", stage_ask_for_output},
    {"equal", stage_equal},
    {"perturb the reference", stage_perturb_reference},
    {"differ", stage_differ},
    {0},
};

Budget oracle_budget(double seconds) {
    const double steps_a_second = 1e7;
    return (Budget){(long)(seconds * steps_a_second) + 1, .memory = 1L << 30, .output = CHILD_OUTPUT_LIMIT};
}

Oracle *oracle_new(const OracleConfig *config) {
    Oracle *oracle = must_have(calloc(1, sizeof *oracle));
    oracle->config = *config;
    oracle->reference = oracle->subject = oracle->witness =
        (Executor){.seconds = config->seconds, .problem = &oracle->problem};
    oracle->reference.interpreter = config->reference;
    oracle->subject.interpreter = config->subject;
    oracle->subject.in_process = config->in_process;
    oracle->subject.feedback_fd = config->feedback_fd;
    oracle->subject.filter = config->alter;
    oracle->subject.filter_context = config->alter_context;
    oracle->witness.interpreter = config->native;
    if (config->subject && config->native) {
        bool is_native = strcmp(config->subject->path, config->native->path) == 0;
        (is_native ? &oracle->subject : &oracle->witness)->native_worker = config->native_worker;
    }
    return oracle;
}

void oracle_free(Oracle *oracle) {
    if (!oracle)
        return;
    executor_free(&oracle->reference);
    executor_free(&oracle->subject);
    executor_free(&oracle->witness);
    bytes_free(&oracle->subject_modules);
    free(oracle);
}

static void judge_compiling(Oracle *oracle, Action action, const Program *program, Judgement *judgement) {
    AUTO_TRIAL trial = trial_new(oracle, program, judgement);
    trial.action = action;
    trial_run(&trial, compile_stages);
}

/* Whether the verdict on compiling is the one to report. A wrong syntax verdict explains any run's output. */
static bool outweighs(const Judgement *compiling, const Judgement *running) {
    if (compiling->verdict != VERDICT_DIFFERENT)
        return running->verdict == VERDICT_MATCH && compiling->verdict != VERDICT_MATCH;
    Difference weight = compiling->difference == DIFFERENCE_SYNTAX ? DIFFERENCE_HANG : compiling->difference;
    return running->verdict != VERDICT_DIFFERENT || weight > running->difference;
}

static Verdict stage_confirm(Trial *warm) {
    Oracle *oracle = warm->oracle;
    Judgement *judgement = warm->judgement;
    bool compares_code = oracle_holds_subject_to(oracle, DIFFERENCE_CODE);
    AUTO_JUDGEMENT compiling = {0};
    judge_compiling(oracle, compares_code ? ACTION_COMPILE : ACTION_PARSE, &warm->program, &compiling);
    bool runs =
        !oracle->config.in_process || !(compiling.reference.syntax.size || compiling.subject.syntax.size);

    AUTO_JUDGEMENT workers = *judgement;
    *judgement = (Judgement){0};
    AUTO_TRIAL fresh = trial_new(oracle, &warm->program, judgement);
    fresh.needs_host = warm->needs_host;
    fresh.differed_warm = warm->differed_warm;
    fresh.workers = warm->differed_warm && warm->has_py27_spoken ? &workers : NULL;
    if (runs)
        judgement->verdict = check_sandbox(&fresh, trial_run(&fresh, fresh_stages));
    if (judgement->verdict == VERDICT_DIFFERENT && compares_code)
        judgement->blame = blame_difference(&fresh, &compiling);
    if (!runs || outweighs(&compiling, judgement)) {
        Judgement running = *judgement;
        *judgement = compiling;
        compiling = running;
    }
    /* Then an earlier program may be to blame for what the workers did. */
    if (warm->differed_warm && judgement->verdict <= VERDICT_TOLERATED)
        oracle_retire_workers(oracle);
    return judgement->verdict;
}

void oracle_judge(Oracle *oracle, Phase phase, const Program *program, Judgement *judgement) {
    if (phase != PHASE_RUN)
        return judge_compiling(oracle, phase == PHASE_SYNTAX ? ACTION_PARSE : ACTION_COMPILE, program,
                               judgement);
    AUTO_TRIAL trial = trial_new(oracle, program, judgement);
    trial_run(&trial, run_stages);
}

/* Asks the reference's worker and, unless that gives the subject's output, a fresh process. */
static Verdict stage_ask_for_output(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Judgement *judgement = trial->judgement;
    Outcome *theirs = &judgement->reference;
    Request request = trial_request(trial, ACTION_RUN);
    Script script = trial_script(trial);
    executor_ask(&oracle->reference, &request, theirs);
    if (outcome_same_run(theirs, &judgement->subject) && !theirs->syntax.size)
        return VERDICT_MATCH;
    if (theirs->end == END_FINISHED && !theirs->syntax.size && oracle->config.is_unconfirmed) {
        judgement->place = place_of_mismatch(theirs, &judgement->subject, (Mismatch){0}, false);
        judgement->difference = difference_guess(theirs, &judgement->subject, judgement->place);
        return VERDICT_DIFFERENT;
    }
    if (theirs->end != END_TIMED_OUT) {
        executor_retire(&oracle->reference);
        trial_run_reference(trial, &script, theirs);
    }
    if (theirs->end == END_CRASHED && trial_reference_repeats(trial))
        return VERDICT_REFERENCE_CRASH;
    return theirs->end == END_FINISHED ? VERDICT_UNDECIDED : trial_unfinished(trial, "the reference", theirs);
}

void oracle_judge_output(Oracle *oracle, Span source, Span output, Judgement *judgement) {
    AUTO_TRIAL trial = trial_new(oracle, &(Program){source}, judgement);
    outcome_clear(&judgement->subject);
    bytes_set(&judgement->subject.out, output);
    trial_run(&trial, output_stages);
}

void oracle_ask(Oracle *oracle, const Request *request, Judgement *judgement) {
    executor_submit(&oracle->reference, request);
    executor_ask(&oracle->subject, request, &judgement->subject);
    executor_collect(&oracle->reference, &judgement->reference);
}

bool oracle_record(Oracle *oracle, const Program *program, Bytes *record, Problem *reason) {
    AUTO_JUDGEMENT judgement = {0};
    AUTO_TRIAL trial = trial_new(oracle, program, &judgement);
    Script script = trial_script(&trial);
    const Outcome *outcome = &judgement.reference;
    trial_run_reference(&trial, &script, &judgement.reference);
    bool repeats = outcome->end == END_FINISHED && trial_reference_repeats(&trial);
    if (oracle->problem.text[0])
        return problem_set(reason, "%s", oracle->problem.text);
    if (outcome->end != END_FINISHED)
        return problem_set(reason, "the reference %s", outcome->note.data);
    if (!repeats)
        return problem_set(reason, "the reference does not agree with itself");
    trial.needs_host = trial.is_fresh = true;
    if (check_sandbox(&trial, VERDICT_MATCH) != VERDICT_MATCH)
        return problem_set(reason, "%s", judgement.reason.data);
    return outcome_record(outcome, record) || problem_set(reason, "it prints a line that starts with #---");
}

void oracle_replay(Oracle *oracle, const Program *program, Span record, Judgement *judgement) {
    AUTO_TRIAL trial = trial_new(oracle, program, judgement);
    trial.is_recorded = true;
    outcome_from_record(&judgement->reference, record);
    trial_run(&trial, recorded_stages);
}
