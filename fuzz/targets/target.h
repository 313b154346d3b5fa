/* A fuzz target: one function that takes an input, and aborts if it finds a fault.
 *
 * All targets are linked into one executable for each build (libFuzzer, AFL++, replay, coverage), which picks
 * its target by the name that it is called by: targets/dict-afl. A target's own code is no feedback for the
 * engines. */
#pragma once

#include "fuzz/protocol/catalog.h"
#include "fuzz/protocol/replay.h"
#include "fuzz/targets/quick.h"
#include "oracle/oracle.h"
#include "oracle/subject/feedback.h"
#include "runtime/core/budget.h"

typedef struct {
    const char *name;
    /* Makes its own runs, from PyCore_BeginRun to PyCore_Reset, which finds the leaks. */
    void (*run)(Span input);
    /* For an input that is not text: adds what it stands for. May be NULL. */
    void (*describe)(Span input, Bytes *text);
    const char *prelude; /* see prelude.h; may be NULL */
    unsigned modes;      /* the hostile modes that a Python input may ask for: see modes.h */
    /* Runs once, after the runtime has started. May be NULL. */
    void (*start)(void);
    /* `run` drives py27's C interface. Any other subject runs the description, and is checked for crashes. */
    bool drives_py27;
    /* Takes the place of the general mutator under libFuzzer: see own_mutator.h. May be NULL. */
    Span (*mutate)(uint64_t seed, size_t limit, Span input);
    QuickRun quick; /* may be all zero */
} Target;

#define FUZZ_TARGET(...) static Target fuzz_target PY_IN_TABLE(fuzz_targets) = {__VA_ARGS__}

/* The target that this executable was called as, with the runtime started. */
const Target *target_choose(const char *program);
void target_run(const Target *target, Span input);
/* The first and the last thing that it does. */
void target_begin_input(const Target *target, Span input);
void target_count_check(void);

/* What one input may use. Each is far beyond what a sound input needs, and takes well under a second. */
enum { TARGET_STEPS = 200000, TARGET_MEMORY = 32 << 20, TARGET_OUTPUT = 256 << 10 };
#define TARGET_LIMITS (&(PyLimits){TARGET_STEPS, TARGET_MEMORY, TARGET_OUTPUT})
#define TARGET_BUDGET ((Budget){TARGET_STEPS, TARGET_MEMORY, TARGET_OUTPUT})

extern TargetCounters *target_counters;
/* Only the replay server sets it, before a process has its first input. */
extern ReplayMode target_mode;
extern bool target_has_engine;
/* The engine's counters for py27's edges. Empty without an engine. */
typedef struct {
    uint8_t *counters;
    size_t size;
} EdgeCounters;
extern EdgeCounters target_edges;
/* Hides from the engine all that has run so far for the input in hand. */
void target_clear_coverage(void);
/* The engine does not see what runs between these two. They do not nest. */
void target_save_coverage(void);
void target_restore_coverage(void);
/* NULL, or the resolved path of the script that the input is, or was reduced from. It runs in that folder. */
extern const char *target_script;
/* The source, with that script's folder and file. */
Program target_program_of(Span source);

/* How far the last input was checked, if it did not fail. */
extern InputCheck *target_check;
/* Says that the input in hand was not checked in full. The furthest shortfall stands. */
void target_note_check(CheckState state, Obstacle obstacle, const char *reason);
/* Whether the input in hand has run out of a budget, even if it was then judged with a larger one. */
extern bool target_is_over_budget;
/* Says so if the run in progress has been stopped. */
void target_note_stop(void);

/* Reports a fault and aborts. Inputs with the same kind and cause are one finding, so the cause holds nothing
 * that is particular to the input; `details`, which may be NULL, does. */
_Noreturn void target_finding(const char *kind, const char *cause, const char *details);

/* For a broken set-up: prints the reason, which names the fix, and exits with status 2. */
_Noreturn void target_give_up(const char *reason);

void target_find_reference(const TargetInfo *target);
/* Both are NULL if there is no reference. */
const Interpreter *target_reference(void);
Oracle *target_oracle(void);
/* Counts the verdict, and reports it if it is a finding. */
void target_heed(const Judgement *judgement);
/* Has py27 deal with the source up to that phase, and judges it if there is a reference. The result lasts
 * until the next call. */
const Outcome *target_judge(Phase phase, Span source);
/* The same without the reference. */
const Outcome *target_run_alone(Action action, Span source);

/* NULL when the subject is py27 itself. Otherwise the two functions above go to this subject. */
Executor *target_subject(void);
/* Then only a crash can be found. */
bool target_subject_is_reference(void);
/* Runs the program on that subject, and gives the engine the subject's edges, or py27's if it has none. A
 * crash is a finding. The result lasts until the next call. */
const Outcome *target_run_subject(Span source);
/* Like target_finding. But under a campaign's engine it saves the input, once for each cause, and returns. */
void target_subject_finding(const char *kind, const char *cause, const char *details);
/* What the subject compared for the last input. NULL if it has no coverage of its own. */
const ComparisonLog *target_subject_comparisons(void);
