#include "oracle/trial.h"
#include "runtime/core/budget.h"

#include <stdlib.h>
#include <string.h>

Oracle *oracle_new(const OracleConfig *config) {
    Oracle *oracle = must_have(calloc(1, sizeof *oracle));
    oracle->config = *config;
    oracle->reference = oracle->subject = oracle->scout =
        (Side){.seconds = config->seconds, .problem = &oracle->problem};
    oracle->reference.interpreter = config->reference;
    oracle->subject.interpreter = config->subject;
    oracle->subject.in_process = config->in_process;
    oracle->scout.interpreter = config->native;
    if (config->subject && config->native) {
        bool is_native = strcmp(config->subject->path, config->native->path) == 0;
        (is_native ? &oracle->subject : &oracle->scout)->native_worker = config->native_worker;
    }
    return oracle;
}

void oracle_free(Oracle *oracle) {
    if (!oracle)
        return;
    side_free(&oracle->reference);
    side_free(&oracle->subject);
    side_free(&oracle->scout);
    outcome_free(&oracle->spare);
    free(oracle);
}

static Trial open_trial(Oracle *oracle, Span source, Judgement *judgement) {
    judgement->difference = DIFFERENCE_NONE;
    judgement->blame = BLAME_UNKNOWN;
    judgement->line = 0;
    return (Trial){oracle, {source}, .judgement = judgement};
}

static void close_trial(Trial *trial) {
    if (trial->oracle->problem.text[0])
        decide(trial, VERDICT_BROKEN, trial->oracle->problem.text);
}

static void retire_workers(Oracle *oracle) {
    side_retire(&oracle->reference);
    side_retire(&oracle->subject);
}

/* Both sides work at once. Returns whether both finished. */
static bool ask_both(Trial *trial, Action action) {
    Oracle *oracle = trial->oracle;
    Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    Request request = trial_request(trial, action);
    side_submit(&oracle->reference, &request);
    side_ask(&oracle->subject, &request, ours);
    if (action == ACTION_RUN && (ours->end == END_STOPPED || ours->end == END_NEEDS_HOST)) {
        /* The reference may never end, or may be leaving its mark on the host. */
        side_abandon(&oracle->reference);
        outcome_clear(theirs);
        return false;
    }
    side_collect(&oracle->reference, theirs);
    return theirs->end == END_FINISHED && ours->end == END_FINISHED;
}

/* Compares what compiling gave, warnings included. */
static Difference compare_compiling(const Judgement *judgement) {
    const Outcome *theirs = &judgement->reference, *ours = &judgement->subject;
    Difference difference = difference_in_compiling(theirs, ours);
    bool same_warnings = theirs->syntax.size || span_equal(span_of(&theirs->err), span_of(&ours->err));
    return difference || same_warnings ? difference : DIFFERENCE_WORDING;
}

static void judge_compiling_once(Trial *trial, Action action) {
    Judgement *judgement = trial->judgement;
    const Outcome *theirs = &judgement->reference, *ours = &judgement->subject;
    judgement->difference = DIFFERENCE_NONE;
    if (ask_both(trial, action)) {
        decide_difference(trial, compare_compiling(judgement));
        /* Code that was asked for counts, whoever the subject is. */
        if (judgement->difference == DIFFERENCE_CODE)
            decide(trial, VERDICT_DIFFERENT, "");
        if (ours->marks & PY_MARK_UNSUPPORTED || judgement->verdict == VERDICT_DIFFERENT)
            excuse_by_marks(trial, ours->marks & (PY_MARK_UNSUPPORTED | PY_MARK_RECURSION));
    } else if (ours->end == END_CRASHED &&
               (theirs->end != END_CRASHED || oracle_judges_py27(trial->oracle))) {
        decide_difference(trial, DIFFERENCE_CRASH);
    } else if (theirs->end == END_CRASHED) {
        decide(trial, VERDICT_REFERENCE_CRASH, "");
    } else if (theirs->end != END_FINISHED) {
        decide_unfinished(trial, "the reference", theirs);
    } else if (ours->end == END_TIMED_OUT) {
        decide_difference(trial, DIFFERENCE_HANG);
    } else {
        decide_unfinished(trial, "the subject", ours);
    }
}

/* A new worker has nothing to imitate here, so it serves as the fresh process. */
static void judge_compiling(Trial *trial, Action action) {
    Judgement *judgement = trial->judgement;
    judge_compiling_once(trial, action);
    for (int i = 0; i < 2 && !trial->oracle->config.hasty && judgement->verdict >= VERDICT_DIFFERENT; i++) {
        AUTO_OUTCOME earlier = {0};
        outcome_copy(&earlier, &judgement->reference);
        retire_workers(trial->oracle);
        judge_compiling_once(trial, action);
        if (i > 0 && judgement->difference < DIFFERENCE_HANG &&
            difference_in_compiling(&earlier, &judgement->reference))
            decide(trial, VERDICT_INCONCLUSIVE, "the reference does not agree with itself");
    }
    if (judgement->verdict == VERDICT_DIFFERENT && oracle_judges_py27(trial->oracle))
        judgement->blame = BLAME_COMPILER;
}

static bool compares_code(const Oracle *oracle) {
    return !is_tolerated(oracle, DIFFERENCE_CODE);
}

/* Takes in what py27 learnt of the program. Returns whether that decides. */
static bool heed(Trial *trial, const Outcome *native) {
    /* Loading a module earns marks of its own, so the program's are asked for again if they matter. */
    bool imported = native->marks & PY_MARK_IMPORTED;
    trial->marks = imported ? 0 : native->marks;
    trial->trusted = native->trusted;
    trial->sure = native->sure;
    trial->script.host = imported || native->end == END_NEEDS_HOST;
    if (trial->script.host ? trial->oracle->config.in_process != NULL : native->end == END_STOPPED)
        return decide_unfinished(trial, "py27", native);
    return excuse_by_marks(trial, trial->marks & PY_MARK_UNSUPPORTED);
}

/* Returns whether the warm sides have decided. */
static bool judge_warm(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Judgement *judgement = trial->judgement;
    const Outcome *theirs = &judgement->reference, *ours = &judgement->subject;
    bool finished = ask_both(trial, ACTION_RUN);
    if (subject_is_native(oracle) && heed(trial, ours))
        return true;
    if (subject_is_native(oracle) && ours->end == END_CRASHED) {
        /* The worker checks more than the interpreter does, and a fresh py27 might get by. */
        side_ask(&oracle->subject, &oracle->subject.request, &judgement->subject);
        return ours->end == END_CRASHED && decide_difference(trial, DIFFERENCE_CRASH);
    }
    if (theirs->end == END_TIMED_OUT || theirs->end == END_STOPPED)
        return decide_unfinished(trial, "the reference", theirs);
    if (finished && trial->script.host) {
        if (outcome_same_run(theirs, ours) && !theirs->syntax.size && !difference_in_compiling(theirs, ours))
            return decide_difference(trial, DIFFERENCE_NONE);
        /* What an earlier program left in the library's modules may be to blame. */
        side_retire(&oracle->reference);
        return false;
    }
    if (!finished)
        return false;
    Difference in_compiling = difference_in_compiling(theirs, ours);
    if (in_compiling && (in_compiling != DIFFERENCE_CODE || compares_code(oracle)))
        return oracle->config.hasty && decide_difference(trial, in_compiling);
    /* How a script's syntax error is shown is left to fresh processes, which a fuzzer cannot wait for. */
    if (theirs->syntax.size)
        return oracle->config.in_process && decide_difference(trial, DIFFERENCE_NONE);
    decide_difference(trial, classify_runs(trial));
    /* The other marks are left until fresh processes differ too, since the imitation is weakest there. */
    if (judgement->verdict != VERDICT_DIFFERENT || excuse_by_marks(trial, trial->marks & PY_MARKS_TIMELY) ||
        excuse_by_build(trial))
        return true;
    if (oracle->config.hasty) {
        excuse_by_marks(trial, trial->marks);
        return true;
    }
    return false;
}

/* Whether the side's VM, given this code, does something else than `expected`. */
static bool runs_differently(Trial *trial, Side *side, const Outcome *code, const Outcome *expected) {
    Request request = trial_request(trial, ACTION_RUN_CODE);
    request.source = span_of(&code->code);
    side_ask(side, &request, &trial->oracle->spare);
    return !outcome_same_run(&trial->oracle->spare, expected);
}

/* Runs each side's code on the other's VM. */
static Blame assign_blame(Trial *trial, const Judgement *compiling) {
    Oracle *oracle = trial->oracle;
    if (compiling->verdict == VERDICT_MATCH)
        return compiling->reference.syntax.size ? BLAME_COMPILER : BLAME_VM;
    if (compiling->difference != DIFFERENCE_CODE)
        return compiling->blame;
    AUTO_OUTCOME right = {0};
    Request request = trial_request(trial, ACTION_RUN_CODE);
    request.source = span_of(&compiling->reference.code);
    side_ask(&oracle->reference, &request, &right);
    Blame blame = BLAME_UNKNOWN;
    if (right.end == END_FINISHED && runs_differently(trial, &oracle->reference, &compiling->subject, &right))
        blame |= BLAME_COMPILER;
    if (right.end == END_FINISHED &&
        runs_differently(trial, &oracle->subject, &compiling->reference, &right) &&
        oracle->spare.end != END_NEEDS_HOST)
        blame |= BLAME_VM;
    retire_workers(oracle);
    return blame;
}

/* Whether the verdict on compiling is the one to report. A wrong syntax verdict explains any run's output. */
static bool outweighs(const Judgement *compiling, const Judgement *running) {
    if (compiling->verdict != VERDICT_DIFFERENT)
        return running->verdict == VERDICT_MATCH && compiling->verdict != VERDICT_MATCH;
    Difference weight = compiling->difference == DIFFERENCE_SYNTAX ? DIFFERENCE_HANG : compiling->difference;
    return running->verdict != VERDICT_DIFFERENT || weight > running->difference;
}

static void judge_thoroughly(Trial *trial) {
    Oracle *oracle = trial->oracle;
    Judgement *judgement = trial->judgement;
    AUTO_JUDGEMENT compiling = {0};
    Trial first = open_trial(oracle, trial->script.source, &compiling);
    judge_compiling(&first, compares_code(oracle) ? ACTION_COMPILE : ACTION_PARSE);
    bool both_run = !compiling.reference.syntax.size && !compiling.subject.syntax.size;
    bool runs = both_run || !oracle->config.in_process;
    if (runs)
        judge_fresh(trial);
    if (runs && judgement->verdict == VERDICT_DIFFERENT && compares_code(oracle))
        judgement->blame = assign_blame(trial, &compiling);
    if (!runs || outweighs(&compiling, judgement)) {
        Judgement run = *judgement;
        *judgement = compiling;
        compiling = run;
    }
}

static void judge_running(Trial *trial) {
    Oracle *oracle = trial->oracle;
    if (oracle->scout.native_worker) {
        Request request = trial_request(trial, ACTION_RUN);
        side_ask(&oracle->scout, &request, &oracle->spare);
        if (heed(trial, &oracle->spare))
            return;
    }
    /* Any other build of py27 is there to be checked at its exit, for leaks. */
    bool has_warm_run = subject_is_native(oracle) || !oracle_judges_py27(oracle);
    bool is_warm = has_warm_run && !trial->script.host;
    if (is_warm && judge_warm(trial))
        return;
    trial->warm_sides_differ = is_warm && trial->judgement->difference;
    judge_thoroughly(trial);
    /* Then an earlier program may be to blame. */
    if (trial->warm_sides_differ && trial->judgement->verdict <= VERDICT_TOLERATED)
        retire_workers(oracle);
}

void oracle_judge(Oracle *oracle, Stage stage, Span source, const char *modules, Judgement *judgement) {
    Trial trial = open_trial(oracle, source, judgement);
    trial.script.modules = modules;
    if (stage == STAGE_RUN)
        judge_running(&trial);
    else
        judge_compiling(&trial, stage == STAGE_SYNTAX ? ACTION_PARSE : ACTION_COMPILE);
    close_trial(&trial);
}

/* Decides between two outcomes that are at hand. */
static void judge_outcomes(Trial *trial) {
    const Outcome *theirs = &trial->judgement->reference, *ours = &trial->judgement->subject;
    if (theirs->end == END_CRASHED)
        decide(trial, VERDICT_REFERENCE_CRASH, "");
    else if (theirs->end != END_FINISHED)
        decide_unfinished(trial, "the reference", theirs);
    else if (ours->end != END_FINISHED)
        decide_difference(trial, ours->end == END_CRASHED ? DIFFERENCE_CRASH : DIFFERENCE_HANG);
    else
        decide_difference(trial, difference_in_running(theirs, ours, trial->script.source, (Span){0}));
}

void oracle_judge_output(Oracle *oracle, Span source, Span output, Judgement *judgement) {
    Trial trial = open_trial(oracle, source, judgement);
    Request request = trial_request(&trial, ACTION_RUN);
    side_submit(&oracle->reference, &request);
    outcome_clear(&judgement->subject);
    bytes_set(&judgement->subject.out, output);
    side_collect(&oracle->reference, &judgement->reference);
    judge_outcomes(&trial);
    if ((judgement->verdict >= VERDICT_DIFFERENT && !oracle->config.hasty) ||
        judgement->reference.syntax.size) {
        side_retire(&oracle->reference);
        run_reference(&trial, &judgement->reference);
        judge_outcomes(&trial);
        if (judgement->verdict >= VERDICT_DIFFERENT && !reference_repeats(&trial))
            decide(&trial, VERDICT_INCONCLUSIVE, "the reference does not agree with itself");
    }
    close_trial(&trial);
}

void oracle_ask(Oracle *oracle, const Request *request, Judgement *judgement) {
    side_submit(&oracle->reference, request);
    side_ask(&oracle->subject, request, &judgement->subject);
    side_collect(&oracle->reference, &judgement->reference);
}

bool oracle_record(Oracle *oracle, Span source, Bytes *record, Problem *reason) {
    AUTO_JUDGEMENT judgement = {0};
    Trial trial = open_trial(oracle, source, &judgement);
    const Outcome *outcome = &judgement.reference;
    run_reference(&trial, &judgement.reference);
    bool repeats = outcome->end == END_FINISHED && reference_repeats(&trial);
    if (oracle->problem.text[0])
        return problem_set(reason, "%s", oracle->problem.text);
    if (outcome->end != END_FINISHED)
        return problem_set(reason, "the reference %s", outcome->note.data);
    if (!repeats)
        return problem_set(reason, "the reference does not agree with itself");
    return outcome_record(outcome, record) || problem_set(reason, "it prints a line that starts with #---");
}

void oracle_replay(Oracle *oracle, Span source, Span record, Judgement *judgement) {
    Trial trial = open_trial(oracle, source, judgement);
    outcome_from_record(&judgement->reference, record);
    side_run_fresh(&oracle->subject, &trial.script, &judgement->subject);
    judge_outcomes(&trial);
    close_trial(&trial);
}
