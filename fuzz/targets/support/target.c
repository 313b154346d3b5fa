#include "fuzz/targets/target.h"

#include "fuzz/targets/modes.h"
#include "fuzz/targets/prelude.h"
#include "fuzz/targets/support/subject.h"
#include "oracle/native/run.h"
#include "runtime/core/lifecycle.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { STATUS_BROKEN = 2, REFERENCE_SECONDS = 3, CAUSE_WIDTH = 70 };

static TargetCounters private_counters;
TargetCounters *target_counters = &private_counters;

static _Noreturn void give_up(const char *reason) {
    fprintf(stderr, "py27fuzz: %s\n", reason);
    _exit(STATUS_BROKEN);
}

static void share_counters(const char *path) {
    int file = open(path, O_RDWR | O_CLOEXEC);
    target_counters = mmap(NULL, sizeof *target_counters, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (target_counters == MAP_FAILED)
        give_up("cannot map the file that " COUNTERS_VARIABLE " names: unset it");
    close(file);
}

static Interpreter reference;
static bool has_reference;

static void find_reference(const Target *target) {
    Problem problem;
    ReferenceSearch search =
        getenv(NO_REFERENCE_VARIABLE) ? REFERENCE_NONE : reference_find(&reference, NULL, &problem);
    has_reference = search == REFERENCE_FOUND;
    if (search == REFERENCE_WRONG)
        give_up(problem.text);
    if (!has_reference)
        fprintf(stderr, "py27fuzz: with no reference, %s compares nothing with CPython\n", target->name);
}

const Target *target_choose(const char *program) {
    const char *slash = strrchr(program, '/'), *name = slash ? slash + 1 : program;
    PY_FOR_TABLE(Target, target, fuzz_targets) {
        if (strcspn(name, "-") != strlen(target->name) ||
            strncmp(name, target->name, strlen(target->name)) != 0)
            continue;
        if (getenv(COUNTERS_VARIABLE))
            share_counters(getenv(COUNTERS_VARIABLE));
        find_reference(target);
        PyCore_Start();
        if (target->prelude)
            prelude_compile(target->prelude);
        if (target->start)
            target->start();
        return target;
    }
    give_up("this program's name must start with a target's, as in parser-replay");
}

void target_run(const Target *target, Span input) {
    target_counters->execs++;
    py_hostility = target->modes ? modes_read(input) & target->modes : 0;
    target->run(input);
}

void target_finding(const char *kind, const char *cause, const char *details) {
    fprintf(stderr, FINDING_MARK "%s: %s\n%s\n", kind, cause, details ? details : "");
    abort();
}

static const Budget budget = {TARGET_STEPS, TARGET_MEMORY, TARGET_OUTPUT};

Oracle *target_oracle(void) {
    static Oracle *oracle;
    if (!oracle && has_reference)
        oracle = oracle_new(&(OracleConfig){&reference, .in_process = native_run, .budget = budget,
                                            .seconds = REFERENCE_SECONDS});
    return oracle;
}

/* Adds the first line of the evidence with this sign, with its numbers blotted out. */
static void add_first_change(Bytes *cause, Span evidence, char sign) {
    Span line;
    while ((line = span_take_line(&evidence)).size && line.data[0] != sign)
        continue;
    bytes_format(cause, "%s", line.size ? " " : "");
    for (size_t i = 0; i + 1 < line.size && i < CAUSE_WIDTH; i++) {
        if (!isdigit(line.data[i]) || !isdigit(line.data[i + 1]))
            bytes_format(cause, "%c", isdigit(line.data[i]) ? 'N' : line.data[i]);
    }
}

static _Noreturn void report_difference(const Judgement *judgement) {
    Bytes cause = {0}, evidence = {0};
    judgement_explain(judgement, &evidence);
    if (judgement->verdict == VERDICT_REFERENCE_CRASH)
        target_finding("reference crash", judgement->reference.note.data, evidence.data);
    bytes_format(&cause, "%s, blame %s:", difference_name(judgement->difference),
                 blame_name(judgement->blame));
    add_first_change(&cause, span_of(&evidence), '-');
    add_first_change(&cause, span_of(&evidence), '+');
    target_finding("difference", cause.data, evidence.data);
}

void target_heed(const Judgement *judgement) {
    if (judgement->verdict == VERDICT_BROKEN)
        give_up(judgement->reason.data);
    if (judgement->verdict >= VERDICT_DIFFERENT)
        report_difference(judgement);
    target_counters->compared += judgement->verdict <= VERDICT_TOLERATED;
    target_counters->inconclusive += judgement->verdict == VERDICT_INCONCLUSIVE;
    target_counters->unsupported += judgement->verdict == VERDICT_UNSUPPORTED;
}

static const Outcome *count_if_valid(const Outcome *ours) {
    target_counters->valid += ours->end == END_FINISHED && !ours->syntax.size && ours->status == 0;
    return ours;
}

const Outcome *target_run_alone(Action action, Span source) {
    static Outcome outcome;
    outcome_clear(&outcome);
    native_run(&(Request){action, source, budget}, &outcome);
    return count_if_valid(&outcome);
}

/* py27 runs the program only for its coverage, and to keep back one that would not end or needs the host. */
static const Outcome *judge_subject(const char *path, Span source, Judgement *judgement) {
    static Oracle *oracle;
    Problem problem;
    if (!oracle && !(oracle = subject_oracle(path, &reference, budget, &problem)))
        give_up(problem.text);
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
    target_heed(&judgement);
    return count_if_valid(&judgement.subject);
}
