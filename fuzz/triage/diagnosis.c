#include "fuzz/triage/diagnosis.h"

#include "fuzz/triage/sites.h"
#include "fuzz/triage/standalone.h"
#include "fuzz/triage/symbols.h"

#include <limits.h>
#include <string.h>

/* Long enough that few sound inputs have to be run again. */
enum { SUSPICIOUS_MILLISECONDS = 500, HANG_MILLISECONDS = HANG_SECONDS * 1000 };
/* A standalone run is limited by the clock and not by CPU time, and has to start the interpreter too. */
enum { STANDALONE_SLOWDOWN = 3 };

const Method standalone_method = {.request = {REPLAY_ALONE, .milliseconds = HANG_MILLISECONDS},
                                  .is_standalone = true};

void diagnosis_clear(Diagnosis *diagnosis) {
    replay_clear(&diagnosis->replay);
    signature_clear(&diagnosis->signature);
}

/* A target's own frames are py27's, whatever the subject is. */
static Signature read_signature(const Testbed *testbed, const char *log) {
    bool is_subjects = testbed->subject && strstr(log, INTERPRETER_LOG_MARK);
    return is_subjects ? signature_from_profile(log, testbed_interpreter(testbed)->profile)
                       : signature_from_log(log);
}

Diagnosis diagnosis_of_replay(const Testbed *testbed, Method method, Replay replay) {
    return (Diagnosis){replay, method,
                       replay.failed ? read_signature(testbed, replay.log->str) : (Signature){0}};
}

Diagnosis diagnosis_run(const Testbed *testbed, Method method, Span input) {
    double seconds = STANDALONE_SLOWDOWN * method.request.milliseconds / 1000.0;
    return diagnosis_of_replay(testbed, method,
                               method.is_standalone ? standalone_run(testbed, input, seconds)
                                                    : replay(testbed, method, input));
}

static Diagnosis run_watched(const Testbed *testbed, Method method, Span input, long stop_at) {
    method.request = (ReplayRequest){REPLAY_ALONE, .milliseconds = HANG_MILLISECONDS, .stop_at = stop_at};
    return diagnosis_run(testbed, method, input);
}

/* Bisects for the first op after which a stopped run fails. A watched run that does not fail gives that. */
static Diagnosis first_failing_stop(const Testbed *testbed, Method method, Span input) {
    Diagnosis failing = run_watched(testbed, method, input, LONG_MAX);
    for (long passes = -1; failing.replay.failed && passes + 1 < failing.replay.reply.ops;) {
        long ops = passes + (failing.replay.reply.ops - passes) / 2;
        Diagnosis stopped = run_watched(testbed, method, input, ops + 1);
        if (stopped.replay.failed) {
            diagnosis_clear(&failing);
            failing = stopped;
        } else {
            diagnosis_clear(&stopped);
            passes = ops;
        }
    }
    return failing;
}

static void blame_counts(const Testbed *testbed, Diagnosis *diagnosis, Span input) {
    Signature *signature = &diagnosis->signature;
    g_auto(Diagnosis) first = first_failing_stop(testbed, diagnosis->method, input);
    const char *operation = first.replay.reply.operation;
    if (first.signature.counts == COUNTS_TOO_HIGH && first.replay.reply.ops == 0)
        operation = "compiling or start-up";
    if (!first.replay.failed || !*operation || first.signature.counts == COUNTS_SOUND)
        return;
    /* An op that loses hold of its own operand fails in the same place however it ends. */
    if (signature->counts == COUNTS_SUSPECT && diagnosis_has_key(&first, signature->key) &&
        frames_are_in_op(stacks_frames(first.signature.stacks, STACK_FAULT)))
        return;
    signature_blame_counts(signature, first.signature.counts, operation);
    diagnosis->replay.reply = first.replay.reply;
}

static bool reports_difference(const Diagnosis *diagnosis) {
    return diagnosis->replay.failed && strstr(diagnosis->replay.log->str, VARIANT_MARK);
}

/* Blaming a difference runs more code on the faulty runtime. A crash there is another fault, which would hide
 * every difference. Its cause stays in the log. */
static void recover_difference(const Testbed *testbed, Diagnosis *diagnosis, Span input) {
    Method blameless = diagnosis->method;
    blameless.request.skip_blame = true;
    Diagnosis again = diagnosis_run(testbed, blameless, input);
    if (!reports_difference(&again))
        return diagnosis_clear(&again);
    g_string_append_printf(again.replay.log,
                           "py27fuzz: the search for the operation ran into another fault: %s %s\n",
                           diagnosis->signature.kind, diagnosis->signature.title);
    again.method = diagnosis->method;
    diagnosis_clear(diagnosis);
    *diagnosis = again;
}

Diagnosis diagnose_by(const Testbed *testbed, Method method, Span input) {
    Diagnosis diagnosis = diagnosis_run(testbed, method, input);
    if (!diagnosis.replay.failed || method.request.skip_blame || testbed->subject)
        return diagnosis;
    if (strstr(diagnosis.replay.log->str, BLAME_MARK) && !reports_difference(&diagnosis))
        recover_difference(testbed, &diagnosis, input);
    if (diagnosis.signature.counts != COUNTS_SOUND)
        blame_counts(testbed, &diagnosis, input);
    return diagnosis;
}

Method method_to_confirm(const Diagnosis *diagnosis) {
    Method method = diagnosis->method;
    if (method.request.mode == REPLAY_UNCONFIRMED)
        method.request.mode = REPLAY_CONFIRMED;
    method.request.milliseconds = HANG_MILLISECONDS;
    return method;
}

bool diagnosis_is_sure(const Diagnosis *diagnosis) {
    const ReplayRequest *request = &diagnosis->method.request;
    return request->mode != REPLAY_UNCONFIRMED &&
           (request->milliseconds == HANG_MILLISECONDS || !g_str_equal(diagnosis->signature.kind, KIND_HANG));
}

static bool applies(const Method *method, const Testbed *testbed) {
    /* A source is only compiled, which its target has the subject do. */
    if (method->is_standalone)
        return testbed->subject && testbed->target->input != INPUT_SOURCE;
    if (method->sanitizer != SANITIZER_ADDRESS && !sanitizer_is_built(method->sanitizer, testbed->target))
        return false;
    return method->request.mode == REPLAY_ALONE ? !testbed->subject : testbed->reference != NULL;
}

static Diagnosis search(const Testbed *testbed, Span input, bool confirm) {
    /* A memory error comes first, since it may well be the cause of a wrong answer. */
    const Method methods[] = {
        standalone_method,
        {SANITIZER_ADDRESS, {REPLAY_ALONE, .milliseconds = SUSPICIOUS_MILLISECONDS}},
        {SANITIZER_MEMORY, {REPLAY_ALONE, .milliseconds = HANG_MILLISECONDS}},
        {SANITIZER_ADDRESS, {REPLAY_UNCONFIRMED, .milliseconds = HANG_MILLISECONDS}},
        {SANITIZER_ADDRESS, {REPLAY_CONFIRMED, .milliseconds = HANG_MILLISECONDS}},
        {SANITIZER_ADDRESS, {REPLAY_ALONE, .milliseconds = HANG_MILLISECONDS, .check_leaks = true}},
    };
    InputCheck check = {0};
    for (const Method *method = methods; method < methods + G_N_ELEMENTS(methods); method++) {
        if (!applies(method, testbed) || (confirm && method->request.mode == REPLAY_UNCONFIRMED))
            continue;
        Diagnosis diagnosis = {.method = *method};
        diagnosis = diagnose_by(testbed, confirm ? method_to_confirm(&diagnosis) : *method, input);
        if (diagnosis.replay.failed)
            return diagnosis;
        if (method->request.mode == (testbed->reference ? REPLAY_CONFIRMED : REPLAY_ALONE))
            check = diagnosis.replay.reply.check;
        diagnosis_clear(&diagnosis);
    }
    return (Diagnosis){.replay.reply.check = check};
}

Diagnosis diagnose_quickly(const Testbed *testbed, Span input) {
    return search(testbed, input, false);
}

Diagnosis diagnose(const Testbed *testbed, Span input) {
    return search(testbed, input, true);
}

Diagnosis diagnosis_of_log(const Testbed *testbed, const char *text) {
    GString *log = g_string_new(text);
    if (strstr(text, INTERPRETER_LOG_MARK))
        symbols_fill_in_modules(log);
    return (Diagnosis){{true, log, g_string_new(NULL)}, .signature = read_signature(testbed, log->str)};
}

bool diagnosis_has_key(const Diagnosis *diagnosis, const char *key) {
    return diagnosis->replay.failed && g_strcmp0(diagnosis->signature.key, key) == 0;
}

char *diagnosis_operation(const Testbed *testbed, const Diagnosis *diagnosis, Span input) {
    if (*diagnosis->replay.reply.operation)
        return g_strdup(diagnosis->replay.reply.operation);
    if (diagnosis->method.request.mode != REPLAY_ALONE || testbed->subject)
        return NULL;
    Method method = diagnosis->method;
    method.request.stop_at = LONG_MAX;
    method.request.milliseconds = SUSPICIOUS_MILLISECONDS;
    g_auto(Replay) watched = replay(testbed, method, input);
    return watched.failed && *watched.reply.operation ? g_strdup(watched.reply.operation) : NULL;
}

void diagnosis_add_history(const Testbed *testbed, Diagnosis *diagnosis, Span input) {
    if (diagnosis->signature.counts == COUNTS_SOUND || testbed->subject)
        return;
    Method method = diagnosis->method;
    method.request.keep_history = true;
    g_auto(Diagnosis) again = diagnosis_run(testbed, method, input);
    if (again.signature.counts != COUNTS_SOUND)
        g_string_assign(diagnosis->replay.log, again.replay.log->str);
}
