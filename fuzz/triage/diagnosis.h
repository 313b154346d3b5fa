/* Whether an input fails, and why. */
#pragma once

#include "fuzz/triage/replay.h"
#include "fuzz/triage/signature.h"

typedef struct {
    Replay replay; /* unless it failed, nothing is set but the check in its reply */
    Method method;
    Signature signature;
} Diagnosis;

void diagnosis_clear(Diagnosis *diagnosis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diagnosis, diagnosis_clear)

extern const Method standalone_method;

/* It takes the replay over. */
Diagnosis diagnosis_of_replay(const Testbed *testbed, Method method, Replay replay);
/* One run. */
Diagnosis diagnosis_run(const Testbed *testbed, Method method, Span input);
/* The same, and wrong counts are traced to their op. */
Diagnosis diagnose_by(const Testbed *testbed, Method method, Span input);
/* Tries every sanitizer, the cheapest ways first. A failure may be a false one, unless its method is sure. */
Diagnosis diagnose_quickly(const Testbed *testbed, Span input);
/* The same, and a failure is confirmed. */
Diagnosis diagnose(const Testbed *testbed, Span input);
/* A failure that is known only by its log. */
Diagnosis diagnosis_of_log(const Testbed *testbed, const char *text);

/* The method that confirms what this diagnosis found. It is the same one if that needs no confirming. */
Method method_to_confirm(const Diagnosis *diagnosis);
bool diagnosis_is_sure(const Diagnosis *diagnosis);
bool diagnosis_has_key(const Diagnosis *diagnosis, const char *key);
/* The op that was running when the input failed or, for wrong counts, that is to blame. May be NULL. */
char *diagnosis_operation(const Testbed *testbed, const Diagnosis *diagnosis, Span input);
/* If the counts are wrong, runs the input again for a log with the history of the object's references. */
void diagnosis_add_history(const Testbed *testbed, Diagnosis *diagnosis, Span input);
