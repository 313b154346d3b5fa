/* Whether an input fails, and why. */
#pragma once

#include "fuzz/triage/cause.h"
#include "fuzz/triage/replay.h"

typedef struct {
    Replay replay; /* unless it failed, nothing is set but the check in its reply */
    Method method;
    Cause cause;
} Diagnosis;

void diagnosis_clear(Diagnosis *diagnosis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diagnosis, diagnosis_clear)

Diagnosis diagnose_by(const Bench *bench, Method method, Span input);
/* Tries every sanitizer, the cheapest ways first. A failure may be a false one, unless its method is sure. */
Diagnosis diagnose_quickly(const Bench *bench, Span input);
/* The same, and a failure is confirmed. */
Diagnosis diagnose(const Bench *bench, Span input);
/* A failure that is known only by its log. */
Diagnosis diagnosis_of_log(const char *log);

/* The method that confirms what this diagnosis found. It is the same one if that needs no confirming. */
Method method_to_confirm(const Diagnosis *diagnosis);
bool diagnosis_is_sure(const Diagnosis *diagnosis);
bool diagnosis_has_key(const Diagnosis *diagnosis, const char *key);
/* The op that was running when the input failed or, for wrong counts, that is to blame. May be NULL. */
char *diagnosis_operation(const Bench *bench, const Diagnosis *diagnosis, Span input);
/* If the counts are wrong, runs the input again for a log with the history of the object's references. */
void diagnosis_add_history(const Bench *bench, Diagnosis *diagnosis, Span input);
