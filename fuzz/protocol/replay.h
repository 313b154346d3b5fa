/* How triage talks to `NAME-replay --serve`, which starts the runtime once and forks for each input.
 *
 * A request, its input and the path of its script arrive on descriptor 3, and a reply leaves on 4. The
 * input's log is the standard error. For a difference, the standard output has the reference's output, a NUL,
 * and the subject's. */
#pragma once

#include <stdbool.h>

typedef enum {
    REPLAY_CONFIRMED,   /* as under an engine: fresh processes of the reference confirm a difference */
    REPLAY_UNCONFIRMED, /* a warm reference decides, and a difference ends no process; never mixed with others
                         */
    REPLAY_ALONE,       /* with no reference */
    REPLAY_DESCRIBE,    /* print what the input stands for */
} ReplayMode;

typedef struct {
    ReplayMode mode;
    unsigned size, script_size; /* the second is 0 unless the input is a script with a folder of its own */
    int milliseconds;           /* of CPU time, after which it is a hang */
    bool check_leaks;           /* of memory that is no object, which takes longer than most inputs */
    bool skip_blame;            /* run nothing more to learn which operation is to blame */
    bool is_warm;               /* a process that passes may take the next such request too */
    bool keep_history; /* of reference counts, for the report; the sanitizer must then name frames itself */
    /* If not 0, the VM is watched, and the run is stopped like one out of steps before its Nth op. */
    long stop_at;
} ReplayRequest;

static inline bool request_keeps_process(const ReplayRequest *request) {
    return request->is_warm || request->mode == REPLAY_UNCONFIRMED;
}

/* How far an input that did not fail was checked. Only the first two pass. */
typedef enum {
    CHECK_COMPLETE,
    CHECK_PARTIAL,      /* some lines of its output were suppressed, or a sweep took a sample */
    CHECK_NOT_COMPARED, /* it ran to its end, so it does not crash, but its result could not be judged */
    CHECK_UNSUPPORTED,
    CHECK_NOT_RUN, /* to its end */
} CheckState;

typedef struct {
    CheckState state;
    char reason[400]; /* unless it is complete */
} InputCheck;

enum { OPERATION_NAME_SIZE = 120 };

typedef struct {
    int status; /* as from waitpid */
    InputCheck check;
    /* Only if the VM was watched: how many ops began, and the one that ran last or was running. */
    long ops;
    char operation[OPERATION_NAME_SIZE];
} ReplayReply;

/* An input that takes this much CPU time is a hang. The budgets end a sound one far sooner. */
enum { HANG_SECONDS = 5 };

/* A plain replay prints the first, a path and a reason for an input that it did not check. The second ends
 * that line for CHECK_NOT_COMPARED. */
#define UNCHECKED_MARK "Not checked: "
#define ENDED_MARK " (it ran to its end)"

/* Starts the log of an interpreter that the target ran, whose frames are not the target's. */
#define INTERPRETER_LOG_MARK "py27fuzz: the interpreter's log follows\n"

/* Comes before a difference's FINDING_MARK, while more code runs to find its cause. */
#define BLAME_MARK "py27fuzz: looking for the cause of a difference\n"

/* These lines may follow a FINDING_MARK. The first says that the cause names no operation or place, so only
 * the reduced input can tell it from others. The second is finer than the cause, for splitting a finding. */
#define VAGUE_MARK "py27fuzz: no operation is to blame"
#define VARIANT_MARK "py27fuzz: variant: "
/* For a difference of another implementation. The first says how the two sides differ, and stays the same
 * during reduction: "a value, not TypeError". The second may put the values themselves in its place. */
#define SYMPTOM_MARK "py27fuzz: symptom: "
#define VALUES_MARK "py27fuzz: values: "

/* The kind of a crash that left no report. */
#define KIND_SUBJECT_CRASH "subject crash"
