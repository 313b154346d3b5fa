/* What a failing run's log says about why it failed. Inputs with the same cause are one finding. */
#pragma once

#include "fuzz/base/cli.h"
#include "oracle/profile.h"

#define KIND_HANG "hang"

typedef enum { SEVERITY_CRITICAL, SEVERITY_HIGH, SEVERITY_MEDIUM, SEVERITY_LOW } Severity;

/* Wrong reference counts show late and far from the fault, so their stacks say little. */
typedef enum { COUNTS_SOUND, COUNTS_SUSPECT, COUNTS_TOO_LOW, COUNTS_TOO_HIGH } Counts;

/* No text here holds an address, a line number or a path, so all survive a rebuild. */
typedef struct {
    char *kind;    /* such as "heap-use-after-free", "leak" or "wrong result" */
    char *title;   /* one line */
    char *key;     /* what is compared. It is the same for kinds that one fault shows by chance */
    char *variant; /* finer than the key */
    char *symptom; /* NULL, or how another implementation differs: see SYMPTOM_MARK */
    char *values;  /* NULL, or see VALUES_MARK */
    Severity severity;
    Counts counts;
    bool vague;        /* only the reduced input can tell it from other faults */
    GPtrArray *stacks; /* as stacks_read gives them */
} Signature;

/* Whether the text is a report of a sanitizer, an engine or a target. */
bool signature_is_in(const char *text);
/* The profile is that of the interpreter whose frames the log has. */
Signature signature_from_profile(const char *log, const Profile *profile);
/* The same for a log from anywhere: its frames tell whether it is CPython's or py27's. */
Signature signature_from_log(const char *log);
/* Makes it a fault of the counts in that operation. */
void signature_blame_counts(Signature *signature, Counts counts, const char *operation);
void signature_clear(Signature *signature);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Signature, signature_clear)

const char *severity_name(Severity severity);
