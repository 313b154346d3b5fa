#include "fuzz/targets/target.h"

#include "fuzz/targets/modes.h"
#include "fuzz/targets/prelude.h"
#include "fuzz/targets/support/subject.h"
#include "oracle/files.h"
#include "runtime/core/borrow.h"
#include "runtime/core/feedback.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { STATUS_BROKEN = 2 };
/* The borrow check slows a run, so an engine gives it one input in this many. Replay gives it all. */
enum { BORROW_CHECK_INTERVAL = 37 };

ReplayMode target_mode;
bool target_is_over_budget;
bool target_has_engine;
EdgeCounters target_edges;
const char *target_script;
static InputCheck private_check;
InputCheck *target_check = &private_check;
static Obstacle noted_obstacle;
static TargetCounters private_counters;
TargetCounters *target_counters = &private_counters;

void target_give_up(const char *reason) {
    fprintf(stderr, "py27fuzz: %s\n", reason);
    _exit(STATUS_BROKEN);
}

Program target_program_of(Span source) {
    static char *folder;
    free(folder);
    folder = target_script ? parent_of(target_script) : NULL;
    return (Program){source, folder, folder && file_holds(target_script, source) ? target_script : NULL};
}

void target_clear_coverage(void) {
    if (!target_edges.size)
        return;
    memset(target_edges.counters, 0, target_edges.size);
    memset(py_feedback.counters, 0, py_feedback.size);
    target_edges.counters[1] = 1; /* AFL++ stops if a seed has no coverage at all */
}

static Bytes saved_edges, saved_feedback;

void target_save_coverage(void) {
    bytes_set(&saved_edges, (Span){(char *)target_edges.counters, target_edges.size});
    bytes_set(&saved_feedback,
              (Span){(char *)py_feedback.counters, target_edges.size ? py_feedback.size : 0});
}

void target_restore_coverage(void) {
    if (!target_edges.size)
        return;
    memcpy(target_edges.counters, saved_edges.data, saved_edges.size);
    memcpy(py_feedback.counters, saved_feedback.data, saved_feedback.size);
}

static void share_counters(const char *path) {
    int file = open(path, O_RDWR | O_CLOEXEC);
    target_counters = mmap(NULL, sizeof *target_counters, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (target_counters == MAP_FAILED)
        target_give_up("cannot map the file that " COUNTERS_VARIABLE " names: unset it");
    close(file);
}

/* A replay ends at the first fault, so only that one can be saved. */
static bool defer_unheld_reference(uint64_t chain) {
    PyBorrow_Enable(false);
    return subject_defer_failure(chain);
}

const Target *target_choose(const char *program) {
    const TargetInfo *called = target_called(program);
    PY_FOR_TABLE(Target, target, fuzz_targets) {
        if (!called || strcmp(called->name, target->name) != 0)
            continue;
        if (getenv(COUNTERS_VARIABLE))
            share_counters(getenv(COUNTERS_VARIABLE));
        target_find_reference(called);
        PyCore_Start();
        py_borrow_handler = defer_unheld_reference;
        if (target->prelude)
            prelude_compile(target->prelude);
        if (target->start)
            target->start();
        return target;
    }
    target_give_up("this program's name must start with a target's, as in parser-replay");
}

void target_note_check(CheckState state, Obstacle obstacle, const char *reason) {
    if (state <= target_check->state)
        return;
    target_check->state = state;
    noted_obstacle = obstacle;
    snprintf(target_check->reason, sizeof target_check->reason, "%s", reason);
}

void target_note_stop(void) {
    AUTO_FREE char *reason = Py_IsStopped() ? format_text("py27 %s", PyStop_Describe(py_budget.stop)) : NULL;
    /* That mode is there to make budgets run out. */
    if (reason && !Py_IS_HOSTILE(PY_HOSTILE_TINY))
        target_note_check(CHECK_NOT_RUN, py_budget.stop == PY_STOP_HOST ? OBSTACLE_HOST : OBSTACLE_BUDGET,
                          reason);
}

void target_count_check(void) {
    CheckState state = target_check->state;
    target_counters->passed += state <= CHECK_PARTIAL;
    target_counters->unsupported += state == CHECK_UNSUPPORTED;
    if (state <= CHECK_PARTIAL || state == CHECK_UNSUPPORTED)
        return;
    target_counters->inconclusive++;
    target_counters->over_budget += noted_obstacle == OBSTACLE_BUDGET;
    target_is_over_budget |= noted_obstacle == OBSTACLE_BUDGET;
    target_counters->needs_host += noted_obstacle == OBSTACLE_HOST;
    target_counters->nondeterministic += noted_obstacle == OBSTACLE_NONDETERMINISM;
}

static void run_description(const Target *target, Span input) {
    AUTO_BYTES program = {0};
    target->describe(input, &program);
    target_run_subject(span_of(&program));
}

void target_begin_input(const Target *target, Span input) {
    target_counters->execs++;
    target_check->state = CHECK_COMPLETE;
    target_is_over_budget = false;
    py_hostility = target->modes ? modes_read(input) & target->modes : 0;
    py_schedule_seed = target->modes ? modes_index(input, " schedule=") % UINT_MAX + 1 : 0;
    PyBorrow_Enable(!target_has_engine || span_hash(input) % BORROW_CHECK_INTERVAL == 0);
}

void target_run(const Target *target, Span input) {
    target_begin_input(target, input);
    subject_begin_input();
    if (target->drives_py27 && target_subject())
        run_description(target, input);
    else
        target->run(input);
    if (!subject_end_input())
        target_count_check();
}

void target_finding(const char *kind, const char *cause, const char *details) {
    fprintf(stderr, FINDING_MARK "%s: %s\n%s\n", kind, cause, details ? details : "");
    abort();
}
