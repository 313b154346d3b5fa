/* How a target puts a program to the oracle.
 *
 * py27 runs it in this process, under budgets and without the host. Neither is a verdict: a program that
 * needs more is judged again with py27-asan as the subject, just as `py27fuzz diff` would judge it. */
#include "fuzz/targets/support/difference.h"
#include "fuzz/targets/support/subject.h"
#include "fuzz/targets/target.h"
#include "oracle/files.h"
#include "oracle/native/run.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REFERENCE_SECONDS = 3, PROCESS_SECONDS = 10, UNCONFIRMED_PROCESS_SECONDS = 1 };
/* Under an engine, programs that need a process of their own may take this share of the time. */
enum { PROCESS_PERCENT = 5 };
enum { SIGNATURE_COLUMNS = 48 };

static Interpreter reference;
static bool has_reference;

/* Most targets have checks of their own. Those go on where nobody named a reference and none can be run, as
 * on a service's machine without Landlock. */
static void find_reference(const TargetInfo *target) {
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

void target_find_reference(const TargetInfo *target) {
    find_reference(target);
    subject_find(has_reference ? &reference : NULL);
    if (target_subject() && !target_serves_subject(target))
        target_give_up("this target fuzzes py27 alone: unset " SUBJECT_VARIABLE);
}

const Interpreter *target_reference(void) {
    return has_reference ? &reference : NULL;
}

/* How often the oracle runs a program again depends on the addresses that the reference prints. So only the
 * first run counts as coverage, or the engine would find the input unstable. */
static void run_for_oracle(const Request *request, Outcome *outcome) {
    static uint64_t last_run;
    uint64_t run = span_hash(request->source) + target_counters->execs;
    bool is_repeat = run == last_run;
    last_run = run;
    if (is_repeat)
        target_save_coverage();
    native_run(request, outcome);
    if (is_repeat)
        target_restore_coverage();
}

Oracle *target_oracle(void) {
    static Oracle *oracle;
    if (!oracle && has_reference && target_mode != REPLAY_ALONE)
        oracle = oracle_new(&(OracleConfig){&reference, .in_process = run_for_oracle, .budget = TARGET_BUDGET,
                                            .seconds = REFERENCE_SECONDS,
                                            .is_unconfirmed = target_mode == REPLAY_UNCONFIRMED});
    return oracle;
}

/* The oracle for another implementation, or else for py27-asan. NULL if this copy has none. */
static Oracle *process_oracle(void) {
    static Oracle *oracle;
    static Interpreter sanitized_py27, native;
    static char *worker;
    if (oracle)
        return oracle;
    AUTO_FREE char *py27 = shipped_path("py27");
    AUTO_FREE char *sanitized = shipped_path("py27-asan");
    worker = worker ?: shipped_path("py27-worker");
    const Interpreter *other = target_subject() ? target_subject()->interpreter : NULL;
    if (other && (!py27 || !worker))
        target_give_up("py27 or py27-worker is missing from this copy of py27fuzz: run make");
    if (!py27 || !worker || (!other && !sanitized))
        return NULL;
    Problem problem;
    if ((!other && !interpreter_probe(&sanitized_py27, sanitized, &reference, &problem)) ||
        !interpreter_probe(&native, py27, &reference, &problem))
        target_give_up(problem.text);
    bool is_unconfirmed = target_mode == REPLAY_UNCONFIRMED;
    double seconds = is_unconfirmed ? UNCONFIRMED_PROCESS_SECONDS : PROCESS_SECONDS;
    return oracle = oracle_new(&(OracleConfig){
               &reference, .subject = other ?: &sanitized_py27, .feedback_fd = subject_feedback_fd(),
               .strict = other && getenv(STRICT_VARIABLE), .native_worker = worker, .native = &native,
               .budget = oracle_budget(seconds), .seconds = seconds, .is_unconfirmed = is_unconfirmed,
               .skips_class = &difference_skips_blame});
}

/* Tells most differences apart, by their class and the first lines that differ, digits aside. */
static uint64_t failure_signature(const Judgement *judgement) {
    if (judgement->difference == DIFFERENCE_CRASH)
        return subject_crash_signature(&judgement->subject);
    AUTO_BYTES evidence = {0};
    judgement_explain(judgement, &evidence);
    uint64_t signature = judgement->difference;
    char sign = '-';
    for (Span rest = span_of(&evidence), line; sign && (line = span_take_line(&rest)).size;) {
        if (line.data[0] != sign)
            continue;
        sign = sign == '-' ? '+' : 0;
        for (size_t i = 0; i < Py_MIN(line.size, SIGNATURE_COLUMNS); i++)
            signature = isdigit(line.data[i]) ? signature : signature * 31 + line.data[i];
    }
    return signature;
}

static void heed(const Judgement *judgement, Phase phase, const Span *source) {
    if (judgement->verdict == VERDICT_BROKEN)
        target_give_up(judgement->reason.data);
    Result result = judgement_result(judgement);
    if (result == RESULT_FAILED) {
        if (target_subject() && subject_defer_failure(failure_signature(judgement)))
            return;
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

bool target_subject_is_reference(void) {
    static int answer = -1;
    if (answer < 0)
        answer = target_subject() && has_reference &&
                 interpreter_is_same(target_subject()->interpreter, &reference);
    return answer;
}

static const Outcome *count_if_valid(const Outcome *ours) {
    target_counters->valid += ours->end == END_FINISHED && !ours->syntax.size && ours->status == 0;
    return ours;
}

static const Outcome *run_in_process(Action action, Span source) {
    static Outcome outcome;
    outcome_clear(&outcome);
    native_run(&(Request){action, source, TARGET_BUDGET}, &outcome);
    return &outcome;
}

static void note_stop(const Outcome *ours) {
    AUTO_FREE char *reason = format_text("py27 %s", span_of(&ours->note).data);
    if (ours->end != END_FINISHED)
        target_note_check(CHECK_NOT_RUN, ours->end == END_NEEDS_HOST ? OBSTACLE_HOST : OBSTACLE_BUDGET,
                          reason);
}

/* Runs the program on py27 only for its coverage, unless the subject has its own. May return NULL. */
static const Outcome *guide_engine(Action action, Span source) {
    return subject_has_edges() || !target_has_engine ? NULL : run_in_process(action, source);
}

static const Outcome *run_on_subject(Action action, Span source) {
    const Outcome *theirs = count_if_valid(subject_run(action, source));
    if (theirs->end == END_FINISHED)
        guide_engine(action, source);
    return theirs;
}

const Outcome *target_run_subject(Span source) {
    return run_on_subject(ACTION_RUN, source);
}

const Outcome *target_run_alone(Action action, Span source) {
    static const Outcome not_run = {END_LOST};
    if (target_subject() && action == ACTION_RUN_CODE) {
        target_note_check(CHECK_UNSUPPORTED, OBSTACLE_OTHER, "only py27 promises to run any bytecode safely");
        return &not_run;
    }
    if (target_subject())
        return run_on_subject(action, source);
    const Outcome *ours = count_if_valid(run_in_process(action, source));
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

static const Outcome *judge_subject(Phase phase, Action action, const Program *program,
                                    Judgement *judgement) {
    const Outcome *guide = guide_engine(action, program->source);
    if (guide && guide->syntax.size)
        phase = Py_MIN(phase, PHASE_SYNTAX);
    if (!judge_in_process_of_its_own(phase, program, guide && guide->end == END_STOPPED, judgement)) {
        note_stop(guide);
        return guide;
    }
    heed(judgement, phase, NULL);
    return count_if_valid(&judgement->subject);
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
    if (!target_oracle() || target_subject_is_reference())
        return target_run_alone(actions[phase], source);
    Program program = target_program_of(source);
    if (target_subject())
        return judge_subject(phase, actions[phase], &program, &judgement);
    oracle_judge(target_oracle(), phase, &program, &judgement);
    /* Whether there is time to judge it in full varies, and what the engine is shown must not. */
    target_is_over_budget |= judgement.subject.end == END_STOPPED;
    bool is_judged_in_full =
        needs_process(&judgement) && judge_in_process_of_its_own(phase, &program, true, &in_full);
    heed(is_judged_in_full ? &in_full : &judgement, phase, &source);
    return count_if_valid(&judgement.subject);
}
