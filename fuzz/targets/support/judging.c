/* How a target puts a program to the oracle.
 *
 * py27 runs it in this process, under budgets and without the host. Neither is a verdict: a program that
 * needs more is judged again with py27-asan as the subject, just as `py27fuzz diff` would judge it. */
#include "fuzz/targets/support/difference.h"
#include "fuzz/targets/target.h"
#include "oracle/files.h"
#include "oracle/native/run.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REFERENCE_SECONDS = 3, PROCESS_SECONDS = 10, UNCONFIRMED_PROCESS_SECONDS = 1 };
/* Under an engine, programs that need a process of their own may take this share of the time. */
enum { PROCESS_PERCENT = 5 };

static Interpreter reference;
static bool has_reference;

/* Most targets have checks of their own. Those go on where nobody named a reference and none can be run, as
 * on a service's machine without Landlock. */
void target_find_reference(const TargetInfo *target) {
    if (!getenv(NO_REFERENCE_VARIABLE)) {
        Problem problem;
        has_reference = reference_find(&reference, NULL, &problem) == REFERENCE_FOUND;
        if (has_reference)
            return;
        if (target->needs_reference || *(getenv("PYTHON27") ?: ""))
            target_give_up(problem.text);
        fprintf(stderr, "py27fuzz: %s\n", problem.text);
    }
    fprintf(stderr, "py27fuzz: with no reference, %s compares nothing with CPython\n", target->name);
}

Oracle *target_oracle(void) {
    static Oracle *oracle;
    if (!oracle && has_reference && target_mode != REPLAY_ALONE)
        oracle = oracle_new(&(OracleConfig){&reference, .in_process = native_run, .budget = TARGET_BUDGET,
                                            .seconds = REFERENCE_SECONDS,
                                            .is_unconfirmed = target_mode == REPLAY_UNCONFIRMED});
    return oracle;
}

/* The oracle for another implementation, or else for py27-asan. NULL if this copy has none. */
static Oracle *process_oracle(void) {
    static Oracle *oracle;
    static Interpreter subject, native;
    static char *worker;
    if (oracle)
        return oracle;
    AUTO_FREE char *py27 = shipped_path("py27");
    AUTO_FREE char *sanitized = shipped_path("py27-asan");
    worker = worker ?: shipped_path("py27-worker");
    const char *other = getenv(SUBJECT_VARIABLE);
    if (other && (!py27 || !worker))
        target_give_up("py27 or py27-worker is missing from this copy of py27fuzz: run make");
    if (!py27 || !worker || (!other && !sanitized))
        return NULL;
    Problem problem;
    if (!subject_probe(&subject, other ?: sanitized, &reference, &problem) ||
        !interpreter_probe(&native, py27, &reference, &problem))
        target_give_up(problem.text);
    bool is_unconfirmed = target_mode == REPLAY_UNCONFIRMED;
    double seconds = is_unconfirmed ? UNCONFIRMED_PROCESS_SECONDS : PROCESS_SECONDS;
    return oracle = oracle_new(&(OracleConfig){&reference, .subject = &subject, .native_worker = worker,
                                               .native = &native, .budget = oracle_budget(seconds),
                                               .seconds = seconds, .is_unconfirmed = is_unconfirmed});
}

static void heed(const Judgement *judgement, Phase phase, const Span *source) {
    if (judgement->verdict == VERDICT_BROKEN)
        target_give_up(judgement->reason.data);
    Result result = judgement_result(judgement);
    if (result == RESULT_FAILED) {
        difference_report(judgement, phase, source);
        if (target_mode != REPLAY_UNCONFIRMED)
            abort();
        return;
    }
    /* A program that not even the reference ends has been run as far as it can be. */
    End ours = judgement->subject.end, theirs = judgement->reference.end;
    bool has_run = ours == END_FINISHED || (ours != END_LOST && ours != END_NEEDS_HOST &&
                                            (theirs == END_TIMED_OUT || theirs == END_STOPPED));
    target_counters->compared += result == RESULT_PASSED;
    if (judgement->verdict != VERDICT_MATCH)
        target_note_check(result == RESULT_PASSED                     ? CHECK_PARTIAL
                          : judgement->verdict == VERDICT_UNSUPPORTED ? CHECK_UNSUPPORTED
                          : has_run                                   ? CHECK_NOT_COMPARED
                                                                      : CHECK_NOT_RUN,
                          judgement->obstacle, span_of(&judgement->reason).data);
}

void target_heed(const Judgement *judgement) {
    heed(judgement, PHASE_RUN, NULL);
}

static const Outcome *count_if_valid(const Outcome *ours) {
    target_counters->valid += ours->end == END_FINISHED && !ours->syntax.size && ours->status == 0;
    return ours;
}

static const Outcome *run_in_process(Action action, Span source) {
    static Outcome outcome;
    outcome_clear(&outcome);
    native_run(&(Request){action, source, TARGET_BUDGET}, &outcome);
    return count_if_valid(&outcome);
}

static void note_stop(const Outcome *ours) {
    AUTO_FREE char *reason = format_text("py27 %s", span_of(&ours->note).data);
    if (ours->end != END_FINISHED)
        target_note_check(CHECK_NOT_RUN, ours->end == END_NEEDS_HOST ? OBSTACLE_HOST : OBSTACLE_BUDGET,
                          reason);
}

const Outcome *target_run_alone(Action action, Span source) {
    const Outcome *ours = run_in_process(action, source);
    note_stop(ours);
    return ours;
}

/* Judges with the subject in a process of its own. Under an engine, a program that is likely to be slow gets
 * that only while there is time to spare. Returns whether it was judged. */
static bool judge_in_process_of_its_own(Phase phase, const Program *program, bool is_slow,
                                        Judgement *judgement) {
    static double first_call, spent;
    double start = clock_now();
    first_call = first_call ?: start;
    if ((is_slow && target_has_engine && spent * 100 > (start - first_call) * PROCESS_PERCENT) ||
        !process_oracle())
        return false;
    oracle_judge(process_oracle(), phase, program, judgement);
    spent += is_slow ? clock_now() - start : 0;
    return true;
}

/* py27 runs the program here only for its coverage. */
static const Outcome *judge_subject(const Program *program, Judgement *judgement) {
    const Outcome *ours = run_in_process(ACTION_RUN, program->source);
    if (judge_in_process_of_its_own(ours->syntax.size ? PHASE_SYNTAX : PHASE_RUN, program,
                                    ours->end == END_STOPPED, judgement))
        target_heed(judgement);
    else
        note_stop(ours);
    return ours;
}

/* An engine cannot wait for programs that may never end, so it asks only if the reference has ended already.
 */
static bool needs_process(const Judgement *judgement) {
    return judgement->obstacle == OBSTACLE_HOST ||
           (judgement->obstacle == OBSTACLE_BUDGET &&
            (!target_has_engine || judgement->reference.end == END_FINISHED));
}

const Outcome *target_judge(Phase phase, Span source) {
    static const Action actions[] = {
        [PHASE_SYNTAX] = ACTION_PARSE, [PHASE_COMPILE] = ACTION_COMPILE, [PHASE_RUN] = ACTION_RUN};
    static Judgement judgement, in_full;
    if (!target_oracle())
        return target_run_alone(actions[phase], source);
    AUTO_FREE char *script = target_script ? must_have(strdup(target_script)) : NULL;
    Program program = {source, script ? dirname(script) : NULL,
                       script && file_holds(target_script, source) ? target_script : NULL};
    if (phase == PHASE_RUN && getenv(SUBJECT_VARIABLE))
        return judge_subject(&program, &judgement);
    oracle_judge(target_oracle(), phase, &program, &judgement);
    bool is_judged_in_full =
        needs_process(&judgement) && judge_in_process_of_its_own(phase, &program, true, &in_full);
    heed(is_judged_in_full ? &in_full : &judgement, phase, &source);
    return count_if_valid(&judgement.subject);
}
