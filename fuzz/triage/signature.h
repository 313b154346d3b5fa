/* What a failing run's log says about why it failed. Inputs with the same cause are one finding. */
#pragma once

#include "fuzz/base/cli.h"
#include "oracle/profile.h"

#define KIND_HANG "hang"
#define KIND_UNHELD "unheld reference"
/* Starts the title that signature_blame_counts() gives. */
#define BLAMED_ON_OP "by "

/* The tools that report failures. The runtime's own checks and a target's are none of these. */
#define REPORTER_ASAN "ASan"
#define REPORTER_LSAN "LSan"
#define REPORTER_MSAN "MSan"
#define REPORTER_UBSAN "UBSan"
#define REPORTER_VALGRIND "valgrind"
#define REPORTER_GDB "gdb"

typedef enum { SEVERITY_CRITICAL, SEVERITY_HIGH, SEVERITY_MEDIUM, SEVERITY_LOW } Severity;

/* Wrong reference counts show late and far from the fault, so their stacks say little. */
typedef enum { COUNTS_SOUND, COUNTS_SUSPECT, COUNTS_TOO_LOW, COUNTS_TOO_HIGH } Counts;

/* No text here holds an address or a path, so all survive a rebuild, unless the log has no function names. */
typedef struct {
    char *kind;           /* such as "heap-use-after-free", "leak" or "wrong result" */
    char *title;          /* one line */
    char *key;            /* what is compared. It is the same for kinds that one fault shows by chance */
    char *variant;        /* finer than the key */
    char *symptom;        /* NULL, or how another implementation differs: see SYMPTOM_MARK */
    char *values;         /* NULL, or see VALUES_MARK */
    char *opening;        /* the line that says what went wrong; unlike the rest, it may hold anything */
    const char *reporter; /* a REPORTER_ name, or "" */
    const char *access;   /* "READ", "WRITE" or "" */
    long access_size;     /* in bytes, or -1 */
    Severity severity;
    Counts counts;
    bool vague;        /* only the reduced input can tell it from other faults */
    GPtrArray *stacks; /* as stacks_read gives them */
} Signature;

/* Whether the text is a report of a sanitizer, valgrind, gdb, an interpreter, an engine or a target. */
bool signature_is_in(const char *text);
/* The profile is that of the interpreter whose frames the log has. */
Signature signature_from_profile(const char *log, const Profile *profile);
/* The same for a log from anywhere: its frames tell whether it is CPython's, py27's or another program's. */
Signature signature_from_log(const char *log);
/* Makes it a fault of the counts in that operation. */
void signature_blame_counts(Signature *signature, Counts counts, const char *operation);
void signature_clear(Signature *signature);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Signature, signature_clear)

const char *severity_name(Severity severity);
