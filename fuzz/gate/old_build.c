#include "fuzz/gate/old_build.h"

#include "fuzz/campaign/corpus.h"
#include "fuzz/gate/judge.h"
#include "fuzz/triage/diagnosis.h"
#include "fuzz/triage/findings.h"
#include "fuzz/triage/verdict.h"
#include "oracle/files.h"

/* A memory error need not show in every run. */
enum { RUNS = 3, FLAKY_RUNS = 20 };

/* For reducing the inputs that both builds fail on: each, and all together. */
enum { SHARED_INPUT_SECONDS = 10, SHARED_TOTAL_SECONDS = 30 };

/* An input that the old build does not fail on in the same way, and the finding that it was filed under. */
typedef struct {
    const TargetInfo *target;
    GBytes *input;
    char *id;
} Candidate;

struct OldBuild {
    GMutex lock; /* over the next two */
    GQueue candidates;
    double shared_seconds;
    json_t *only_new; /* the answers of fails_only_new(), by target and input */
};

OldBuild *old_build_new(void) {
    OldBuild *old = g_new0(OldBuild, 1);
    old->only_new = json_object();
    return old;
}

static void candidate_free(Candidate *candidate) {
    g_bytes_unref(candidate->input);
    g_free(candidate->id);
    g_free(candidate);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Candidate, candidate_free)

typedef enum { FAILURE_DIFFERENCE, FAILURE_HANG, FAILURE_LEAK, FAILURE_CRASH } FailureClass;

static FailureClass class_of(const char *kind) {
    return g_str_has_prefix(kind, "wrong ")    ? FAILURE_DIFFERENCE
           : g_str_has_suffix(kind, KIND_HANG) ? FAILURE_HANG
           : strstr(kind, "leak")              ? FAILURE_LEAK
                                               : FAILURE_CRASH;
}

static Diagnosis run_on(const Gate *gate, const Interpreter *build, const TargetInfo *target, GBytes *input) {
    return diagnose(&(Testbed){target, gate->reference, build->path}, span_of_bytes(input));
}

static bool subject_fails(const Diagnosis *run) {
    return run->replay.failed && !g_str_equal(run->signature.kind, KIND_REFERENCE_CRASH);
}

/* One fault crashes two builds in different ways, if their symbols or sanitizers differ. */
static bool fails_alike(const Diagnosis *run, const char *kind, const char *key) {
    return diagnosis_has_key(run, key) || (subject_fails(run) && class_of(kind) != FAILURE_DIFFERENCE &&
                                           class_of(kind) == class_of(run->signature.kind));
}

/* `is_vague` gets whether only reduction can give the failure a title. */
static bool fails_both_alike(const Gate *gate, const TargetInfo *target, GBytes *input, bool *is_vague) {
    g_auto(Diagnosis) old = run_on(gate, gate->base_subject, target, input);
    g_auto(Diagnosis) new = old.replay.failed ? run_on(gate, gate->subject, target, input) : (Diagnosis){0};
    *is_vague = new.signature.vague;
    return new.replay.failed &&fails_alike(&old, new.signature.kind, new.signature.key) &&
           (class_of(new.signature.kind) != FAILURE_DIFFERENCE ||
            g_str_equal(old.signature.variant, new.signature.variant));
}

Finding *old_build_file_input(Gate *gate, const TargetInfo *target, GBytes *input, const GString *log) {
    OldBuild *old = gate->old_build;
    bool is_vague, is_shared = fails_both_alike(gate, target, input, &is_vague);
    g_mutex_lock(&old->lock);
    double spare = is_vague ? MIN(SHARED_INPUT_SECONDS, SHARED_TOTAL_SECONDS - old->shared_seconds) : 0;
    g_mutex_unlock(&old->lock);
    double start = clock_now();
    Finding *finding = gate_file_input(gate, target, input, log, is_shared ? spare : GATE_TRIAGE_SECONDS);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&old->lock);
    if (is_shared) {
        old->shared_seconds += is_vague ? clock_now() - start : 0;
    } else if (finding) {
        Candidate candidate = {target, g_bytes_ref(input), g_strdup(finding->id)};
        g_queue_push_tail(&old->candidates, g_memdup2(&candidate, sizeof candidate));
    }
    return finding;
}

/* To be free of a difference, a build must have been compared. For any other fault, it must run to the end.
 */
static bool passes(const Diagnosis *run, const Finding *finding) {
    bool is_difference = class_of(finding->kind) == FAILURE_DIFFERENCE;
    if (run->replay.failed)
        return !is_difference && !subject_fails(run);
    return run->replay.reply.check.state <= (is_difference ? CHECK_PARTIAL : CHECK_NOT_COMPARED);
}

/* Whether, in every run, the old build passes and the new one fails. Each input is tried once in a check. */
static bool fails_only_new(Gate *gate, const Finding *finding, const TargetInfo *target, GBytes *input) {
    json_t *known = gate->old_build->only_new;
    g_autofree char *name = corpus_name(input), *key = g_strconcat(target->name, "/", name, NULL);
    if (json_object_get(known, key))
        return flag_at(known, key);
    bool holds = true;
    for (int i = 0; holds && i < RUNS; i++) {
        g_auto(Diagnosis) old = run_on(gate, gate->base_subject, target, input);
        holds = passes(&old, finding);
        g_auto(Diagnosis) new = holds ? run_on(gate, gate->subject, target, input) : (Diagnosis){0};
        holds = subject_fails(&new);
    }
    json_object_set_new(known, key, json_boolean(holds));
    return holds;
}

const char *old_build_excuse(Gate *gate, const Finding *finding) {
    const TargetInfo *target = target_named(finding->target);
    const char *kind = finding->kind;
    g_autoptr(GBytes) input = record_read_input(gate->folder, finding, "input"),
                      reduced = record_read_input(gate->folder, finding, "reduced");
    /* Reduction may have slipped from a new fault to an old one. */
    if (fails_only_new(gate, finding, target, input))
        return NULL;
    /* An input that is not reduced may fail first on a fault that the new build has fixed. */
    bool may_be_hidden = !finding->is_reduced && class_of(kind) == FAILURE_DIFFERENCE;
    bool is_checked = true, fails_again = false;
    Testbed old_bed = record_reduced_testbed(finding,
                                             &(Testbed){target, gate->reference, gate->base_subject->path}),
            new_bed =
                record_reduced_testbed(finding, &(Testbed){target, gate->reference, gate->subject->path});
    for (int i = 0, runs = finding->flaky ? FLAKY_RUNS : RUNS; i < runs; i++) {
        g_auto(Diagnosis) old = verdict_replay(finding, &old_bed, span_of_bytes(reduced));
        if (fails_alike(&old, kind, finding->key))
            return EXCUSE_OLD_BUILD;
        is_checked &= subject_fails(&old) ? !may_be_hidden : passes(&old, finding);
        /* If the new build passes now and then, so may the old one by luck. */
        g_auto(Diagnosis) new = verdict_replay(finding, &new_bed, span_of_bytes(reduced));
        fails_again |= subject_fails(&new);
        runs = subject_fails(&new) ? runs : FLAKY_RUNS;
    }
    return !fails_again ? EXCUSE_NOT_REPRODUCED : is_checked ? NULL : EXCUSE_OLD_BUILD_UNCHECKED;
}

bool old_build_unmask(Gate *gate) {
    while (!g_queue_is_empty(&gate->old_build->candidates)) {
        g_autoptr(Candidate) candidate = g_queue_pop_head(&gate->old_build->candidates);
        g_autoptr(Finding) finding = record_load(gate->folder, candidate->id);
        if (!finding_is(finding, STATUS_OPEN) || !*finding->excuse ||
            !fails_only_new(gate, finding, candidate->target, candidate->input))
            continue;
        g_autofree char *folder = record_path(gate->folder, finding, NULL);
        folder_remove(folder);
        schema_unref(old_build_file_input(gate, candidate->target, candidate->input, NULL));
        return true;
    }
    return false;
}
