/* The gate for a change: steps that run in turn, those that are likeliest to fail soon coming first. Its
 * folder is a campaign's, with check.json as well. docs/ci.md has the rules.
 *
 * Whatever fails is put to the base, and counts against the change only if the base is free of it. The change
 * is either py27's working tree, whose base is a commit, or a new build of the user's own interpreter, whose
 * base is an old build. */
#pragma once

#include "fuzz/gate/base.h"
#include "fuzz/triage/records.h"

/* The time limits for replaying one batch of inputs, and for triaging one input. */
enum { GATE_BATCH_SECONDS = 900, GATE_TRIAGE_SECONDS = 60 };

typedef struct {
    char *folder;
    char *work;                                /* emptied at the end */
    const Interpreter *reference;              /* may be NULL */
    double seconds;                            /* for fuzzing */
    const Interpreter *subject, *base_subject; /* the new build and the old; NULL when py27 is checked */
    struct OldBuild *old_build;                /* likewise */
    Change change;                             /* this and `base` are set only when py27 is checked */
    Base base;
    GPtrArray *failing; /* the paths of inputs in the corpus that fail at the base too */
    char **accepted;    /* the functions, files and FILE:LINEs that may go unrun */
    gint64 deadline;    /* 0, or when a replay starts no more batches */
    guint too_late;     /* the inputs that were not replayed because of that */
    struct Aim *aim;    /* NULL until the corpus has been surveyed */
    json_t *report;     /* check.json */
} Gate;

bool gate_runs_target(const Gate *gate, const TargetInfo *target);
/* Triages an input that failed. `log` may be NULL. Returns the record of its finding, or NULL. */
Finding *gate_file_input(const Gate *gate, const TargetInfo *target, GBytes *input, const GString *log,
                         double seconds);

/* A step fills in its entry of check.json, with step_ends(). */
typedef void Step(Gate *gate, json_t *entry);
Step step_replay, step_replay_subject, step_programs, step_library, step_suite, step_coverage, step_survey,
    step_fuzzing, step_unrun;

#define STEP_PASSED "passed"
#define STEP_FAILED "failed"
#define STEP_SKIPPED "skipped"
#define STEP_NOT_RUN "not run"

/* The text of a step that is skipped or not run is the reason why it was not checked. */
void step_ends(json_t *entry, const char *state, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* How many of the step's inputs, programs or tests had each outcome. */
void step_counts(json_t *entry, double passed, double failed, double not_checked);
