#include "fuzz/triage/shrink.h"

#include "fuzz/base/interrupt.h"
#include "fuzz/triage/reduce.h"
#include "fuzz/triage/standalone.h"

/* A candidate that is merely slow is not caught in the same loop, and the result is confirmed anyway. */
enum { HANG_MILLISECONDS = 40, OTHER_MILLISECONDS = 500 };
enum { SHORT_PROGRAM_LINES = 10 };

typedef struct {
    const Testbed *testbed;
    Method method;
    Diagnosis wanted;
    WarmSubject *warm; /* NULL, or a worker that the input crashes too */
    bool trusts_warm;  /* or else a fresh process must have each of its crashes too */
    GPtrArray *steps;  /* of GBytes: the candidates that were kept, in order */
} Search;

static bool is_wrong_answer(const Signature *signature) {
    return g_str_equal(signature->kind, "wrong result") ||
           g_str_equal(signature->key, "wrong code: co_consts");
}

/* Without the blame, all that can be told is whether the two fail alike. */
static bool is_alike(const Diagnosis *found, const Diagnosis *wanted) {
    if (wanted->signature.counts != COUNTS_SOUND)
        return found->signature.counts != COUNTS_SOUND &&
               (found->signature.counts == COUNTS_TOO_HIGH) == (wanted->signature.counts == COUNTS_TOO_HIGH);
    return g_str_has_prefix(found->signature.kind, "wrong ") &&
           g_str_has_prefix(wanted->signature.kind, "wrong ") && found->signature.vague &&
           wanted->signature.vague;
}

static bool agrees(const Diagnosis *found, const Diagnosis *wanted) {
    if (g_strcmp0(found->signature.symptom, wanted->signature.symptom) != 0)
        return false;
    if (!found->replay.failed || diagnosis_has_key(found, wanted->signature.key))
        return found->replay.failed;
    if (found->method.request.skip_blame)
        return is_alike(found, wanted);
    /* A smaller program may show the operation that a large one hid, or that the compiler did in advance. */
    return wanted->signature.vague && !found->signature.vague && is_wrong_answer(&wanted->signature) &&
           is_wrong_answer(&found->signature);
}

/* Replaces the diagnosis with what was found, if the two agree. Takes that over. */
static bool advance(Diagnosis *diagnosis, Diagnosis found) {
    bool does_agree = agrees(&found, diagnosis);
    diagnosis_clear(does_agree ? diagnosis : &found);
    if (does_agree)
        *diagnosis = found;
    return does_agree;
}

static Diagnosis try_candidate(const Search *search, Span candidate) {
    Replay warm = {0};
    if (search->warm && warm_subject_run(search->warm, candidate, &warm) &&
        (search->trusts_warm || !warm.failed))
        return diagnosis_of_replay(search->testbed, search->method, warm);
    replay_clear(&warm);
    return diagnose_by(search->testbed, search->method, candidate);
}

static bool keeps_signature(void *context, Span candidate) {
    Search *search = context;
    bool is_kept = advance(&search->wanted, try_candidate(search, candidate));
    if (is_kept)
        g_ptr_array_add(search->steps, g_bytes_new(candidate.data, candidate.size));
    return is_kept;
}

/* The worker's answers mean something only if the input crashes it, and decide only if it does so alike. */
static void begin_search(Search *search, Span input, const Diagnosis *diagnosis) {
    search->wanted = try_candidate(search, input);
    if (!search->warm || diagnosis_has_key(&search->wanted, diagnosis->signature.key))
        return;
    search->warm = search->wanted.replay.failed ? search->warm : NULL;
    search->trusts_warm = false;
    diagnosis_clear(&search->wanted);
    search->wanted = diagnose_by(search->testbed, search->method, input);
}

static bool confirms(const Testbed *testbed, GBytes *input, Diagnosis *diagnosis) {
    return advance(diagnosis, diagnose_by(testbed, diagnosis->method, span_of_bytes(input)));
}

static void replace(GBytes **smallest, GBytes *smaller) {
    g_bytes_unref(*smallest);
    *smallest = g_bytes_ref(smaller);
}

/* The last step has drifted to another cause. Bisects for a late one that has not. */
static void salvage(const Search *search, GBytes **smallest, Diagnosis *diagnosis) {
    for (guint low = 0, high = search->steps->len - 1; low < high && !cli_is_interrupted();) {
        guint middle = low + (high - low) / 2;
        if (confirms(search->testbed, search->steps->pdata[middle], diagnosis)) {
            replace(smallest, search->steps->pdata[middle]);
            low = middle + 1;
        } else {
            high = middle;
        }
    }
}

/* Replaces `smallest` with the least that is confirmed. Returns whether that is the search's result. */
static bool attempt(const Testbed *testbed, Method method, GBytes **smallest, Diagnosis *diagnosis,
                    gint64 deadline) {
    g_autoptr(WarmSubject) warm = method.is_standalone ? warm_subject_new(testbed) : NULL;
    g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Search search = {testbed, method, .warm = warm, .trusts_warm = method.request.skip_blame, .steps = steps};
    begin_search(&search, span_of_bytes(*smallest), diagnosis);
    g_autoptr(GBytes) result =
        search.wanted.replay.failed
            ? reduce(testbed->target, span_of_bytes(*smallest),
                     &(Property){keeps_signature, &search, deadline, .has_prelude = method.is_standalone,
                                 .edits_lines_once = method.is_standalone})
            : NULL;
    diagnosis_clear(&search.wanted);
    bool is_confirmed = result && confirms(testbed, result, diagnosis);
    if (is_confirmed)
        replace(smallest, result);
    else if (steps->len)
        salvage(&search, smallest, diagnosis);
    return is_confirmed;
}

/* Every run of one makes a deeply nested object, and the least depth that overflows would not always do so.
 */
static bool is_short_overflow(const Testbed *testbed, Span input, const Diagnosis *diagnosis) {
    int lines = 0;
    while (span_take_line(&input).size)
        lines++;
    return testbed->target->input == INPUT_PROGRAM &&
           g_str_equal(diagnosis->signature.kind, "stack-overflow") && lines <= SHORT_PROGRAM_LINES;
}

GBytes *shrink(const Testbed *testbed, Span input, Diagnosis *diagnosis, gint64 deadline) {
    if (is_short_overflow(testbed, input, diagnosis))
        return g_bytes_new(input.data, input.size);
    Method quick = diagnosis->method;
    quick.request.mode = quick.request.mode == REPLAY_CONFIRMED ? REPLAY_UNCONFIRMED : quick.request.mode;
    quick.request.milliseconds =
        g_str_equal(diagnosis->signature.kind, KIND_HANG) ? HANG_MILLISECONDS : OTHER_MILLISECONDS;
    Method quickest = quick;
    quickest.request.skip_blame = quickest.request.is_warm = true;
    /* A quicker way is more likely to drift. If it has, the next goes on from before that. */
    const Method methods[] = {quickest, quick, diagnosis->method};
    GBytes *smallest = g_bytes_new(input.data, input.size);
    for (size_t i = 0; i < G_N_ELEMENTS(methods) && reduce_has_time(deadline); i++) {
        if (attempt(testbed, methods[i], &smallest, diagnosis, deadline))
            break;
    }
    return smallest;
}
