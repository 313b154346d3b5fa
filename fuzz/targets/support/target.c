#include "fuzz/targets/target.h"

#include "fuzz/targets/modes.h"
#include "fuzz/targets/prelude.h"
#include "fuzz/targets/support/difference.h"
#include "fuzz/targets/support/subject.h"
#include "oracle/native/run.h"
#include "runtime/core/lifecycle.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { STATUS_BROKEN = 2, REFERENCE_SECONDS = 3 };

ReplayMode target_mode;
static TargetCounters private_counters;
TargetCounters *target_counters = &private_counters;

void target_give_up(const char *reason) {
    fprintf(stderr, "py27fuzz: %s\n", reason);
    _exit(STATUS_BROKEN);
}

static void share_counters(const char *path) {
    int file = open(path, O_RDWR | O_CLOEXEC);
    target_counters = mmap(NULL, sizeof *target_counters, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (target_counters == MAP_FAILED)
        target_give_up("cannot map the file that " COUNTERS_VARIABLE " names: unset it");
    close(file);
}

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

const Target *target_choose(const char *program) {
    const TargetInfo *called = target_called(program);
    PY_FOR_TABLE(Target, target, fuzz_targets) {
        if (!called || strcmp(called->name, target->name) != 0)
            continue;
        if (getenv(COUNTERS_VARIABLE))
            share_counters(getenv(COUNTERS_VARIABLE));
        find_reference(called);
        PyCore_Start();
        if (target->prelude)
            prelude_compile(target->prelude);
        if (target->start)
            target->start();
        return target;
    }
    target_give_up("this program's name must start with a target's, as in parser-replay");
}

void target_run(const Target *target, Span input) {
    target_counters->execs++;
    py_hostility = target->modes ? modes_read(input) & target->modes : 0;
    uint64_t unchecked = target_counters->inconclusive + target_counters->unsupported;
    target->run(input);
    target_counters->passed += unchecked == target_counters->inconclusive + target_counters->unsupported;
}

void target_finding(const char *kind, const char *cause, const char *details) {
    fprintf(stderr, FINDING_MARK "%s: %s\n%s\n", kind, cause, details ? details : "");
    abort();
}

Oracle *target_oracle(void) {
    static Oracle *oracle;
    if (!oracle && has_reference && target_mode != REPLAY_ALONE)
        oracle =
            oracle_new(&(OracleConfig){&reference, .in_process = native_run, .budget = TARGET_BUDGET,
                                       .seconds = REFERENCE_SECONDS, .hasty = target_mode == REPLAY_HASTY});
    return oracle;
}

static void heed(const Judgement *judgement, Stage stage, const Span *source) {
    if (judgement->verdict == VERDICT_BROKEN)
        target_give_up(judgement->reason.data);
    if (judgement->verdict >= VERDICT_DIFFERENT) {
        difference_report(judgement, stage, source);
        if (target_mode != REPLAY_HASTY)
            abort();
    }
    target_counters->compared += judgement->verdict <= VERDICT_TOLERATED;
    target_counters->inconclusive += judgement->verdict == VERDICT_INCONCLUSIVE;
    target_counters->unsupported += judgement->verdict == VERDICT_UNSUPPORTED;
}

void target_heed(const Judgement *judgement) {
    heed(judgement, STAGE_RUN, NULL);
}

static const Outcome *count_if_valid(const Outcome *ours) {
    target_counters->valid += ours->end == END_FINISHED && !ours->syntax.size && ours->status == 0;
    return ours;
}

const Outcome *target_run_alone(Action action, Span source) {
    static Outcome outcome;
    outcome_clear(&outcome);
    native_run(&(Request){action, source, TARGET_BUDGET}, &outcome);
    return count_if_valid(&outcome);
}

/* py27 runs the program only for its coverage, and to keep back one that would not end or needs the host. */
static const Outcome *judge_subject(const char *path, Span source, Judgement *judgement) {
    static Oracle *oracle;
    Problem problem;
    if (!oracle && !(oracle = subject_oracle(path, &reference, TARGET_BUDGET, &problem)))
        target_give_up(problem.text);
    const Outcome *ours = target_run_alone(ACTION_RUN, source);
    if (ours->end != END_FINISHED) {
        target_counters->inconclusive++;
        return ours;
    }
    oracle_judge(oracle, ours->syntax.size ? STAGE_SYNTAX : STAGE_RUN, source, NULL, judgement);
    target_heed(judgement);
    return ours;
}

const Outcome *target_judge(Stage stage, Span source) {
    static const Action actions[] = {
        [STAGE_SYNTAX] = ACTION_PARSE, [STAGE_COMPILE] = ACTION_COMPILE, [STAGE_RUN] = ACTION_RUN};
    static Judgement judgement;
    if (!target_oracle())
        return target_run_alone(actions[stage], source);
    if (stage == STAGE_RUN && getenv(SUBJECT_VARIABLE))
        return judge_subject(getenv(SUBJECT_VARIABLE), source, &judgement);
    oracle_judge(target_oracle(), stage, source, NULL, &judgement);
    heed(&judgement, stage, &source);
    return count_if_valid(&judgement.subject);
}
