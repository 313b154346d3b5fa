#include "fuzz/triage/verdict.h"

#include "fuzz/triage/identity.h"

enum { RUNS = 3, FLAKY_RUNS = 20 };
#define SWEEP_POINTS "5000"

const char *standing_name(Standing standing) {
    static const char *const names[] = {"fixed", "still failing", "hidden", "flaky", "not checked"};
    return names[standing];
}

static Diagnosis replay_as_stored(const Finding *finding, const Testbed *testbed, Span input) {
    return *finding->standalone ? diagnose_by(testbed, standalone_method, input) : diagnose(testbed, input);
}

/* Almost any change to the runtime renumbers a program's allocations, so a fault may have only moved. */
static bool needs_sweep(const Testbed *testbed) {
    return g_str_equal(testbed->target->name, OOM_TARGET);
}

static Diagnosis sweep_allocations(const Finding *finding, const Testbed *testbed, Span input) {
    Testbed sweeping = *testbed;
    sweeping.sweep = SWEEP_POINTS;
    ReplayRequest request = {REPLAY_ALONE, .milliseconds = HANG_SECONDS * 1000, .check_leaks = true};
    Diagnosis swept = diagnose_by(&sweeping, (Method){record_sanitizer(finding), request}, input);
    /* The fault may be at an allocation that the sample left out. */
    if (swept.replay.reply.check.state == CHECK_PARTIAL)
        swept.replay.reply.check.state = CHECK_NOT_RUN;
    return swept;
}

Diagnosis verdict_replay(const Finding *finding, const Testbed *testbed, Span input) {
    Diagnosis diagnosis = replay_as_stored(finding, testbed, input);
    if (diagnosis.replay.failed || !needs_sweep(testbed))
        return diagnosis;
    diagnosis_clear(&diagnosis);
    return sweep_allocations(finding, testbed, input);
}

/* A crash that was filed with no stack cannot be told from any other crash of the subject. */
bool verdict_is_same(const char *folder, const Finding *finding, const Diagnosis *diagnosis) {
    return diagnosis->replay.failed &&
           (identity_has_key(folder, finding, diagnosis->signature.key) ||
            (diagnosis->method.is_standalone && g_str_equal(finding->kind, KIND_SUBJECT_CRASH)));
}

bool verdict_needs_comparison(const Finding *finding) {
    return g_str_has_prefix(finding->kind, "wrong ") && finding->outputs;
}

static char *why_unchecked(const Finding *finding, const Diagnosis *diagnosis) {
    const InputCheck *check = &diagnosis->replay.reply.check;
    bool is_answer = verdict_needs_comparison(finding);
    if (diagnosis->replay.failed)
        return is_answer && g_str_equal(diagnosis->signature.kind, KIND_REFERENCE_CRASH)
                   ? g_strdup("the reference crashes")
                   : NULL;
    return check->state > (is_answer ? CHECK_PARTIAL : CHECK_NOT_COMPARED) ? g_strdup(check->reason) : NULL;
}

/* A crash of the reference says nothing against the subject. */
static bool subject_fails(const Diagnosis *diagnosis) {
    return diagnosis->replay.failed && !g_str_equal(diagnosis->signature.kind, KIND_REFERENCE_CRASH);
}

/* A fix for the reduced input alone is no fix. */
static bool other_input_fails(const char *folder, const Finding *finding, const Testbed *testbed) {
    g_autoptr(GBytes) input = record_read_input(folder, finding, "input");
    g_auto(Diagnosis) diagnosis = verdict_replay(finding, testbed, span_of_bytes(input));
    return verdict_is_same(folder, finding, &diagnosis);
}

/* What the runs of a reduced input have shown, short of the finding's own failure. */
typedef struct {
    char *other, *unchecked; /* the key of another failure; why a run proves nothing */
} Doubts;

static void doubts_clear(Doubts *doubts) {
    g_free(doubts->other);
    g_free(doubts->unchecked);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Doubts, doubts_clear)

static bool is_same_or_note(const char *folder, const Finding *finding, const Diagnosis *diagnosis,
                            Doubts *doubts) {
    if (verdict_is_same(folder, finding, diagnosis))
        return true;
    if (subject_fails(diagnosis) && !doubts->other)
        doubts->other = g_strdup(diagnosis->signature.key);
    doubts->unchecked = doubts->unchecked ?: why_unchecked(finding, diagnosis);
    return false;
}

static Verification verify_alone(const char *folder, const Finding *finding, const Testbed *testbed) {
    g_autoptr(GBytes) input = record_read_input(folder, finding, "reduced");
    g_autofree char *script_folder = testbed->script ? g_path_get_dirname(testbed->script) : NULL;
    if (script_folder && !g_file_test(script_folder, G_FILE_TEST_IS_DIR))
        return (Verification){STANDING_NOT_CHECKED, g_strdup_printf("its folder %s is gone", script_folder)};
    Testbed for_reduced = record_reduced_testbed(finding, testbed);
    int runs = finding->flaky ? FLAKY_RUNS : RUNS, same = 0;
    g_auto(Doubts) doubts = {0};
    for (int i = 0; i < runs; i++) {
        g_auto(Diagnosis) diagnosis = replay_as_stored(finding, &for_reduced, span_of_bytes(input));
        same += is_same_or_note(folder, finding, &diagnosis, &doubts);
        /* A hang takes too long to repeat. */
        if (diagnosis.replay.failed && g_str_has_suffix(diagnosis.signature.kind, KIND_HANG))
            runs = i + 1;
    }
    if (same)
        return (Verification){same == runs ? STANDING_FAILING : STANDING_FLAKY};
    if (needs_sweep(&for_reduced) && !doubts.other) {
        g_auto(Diagnosis) swept = sweep_allocations(finding, &for_reduced, span_of_bytes(input));
        same = is_same_or_note(folder, finding, &swept, &doubts);
    }
    if (same || other_input_fails(folder, finding, testbed))
        return (Verification){STANDING_FAILING};
    if (doubts.other)
        return (Verification){STANDING_HIDDEN, g_steal_pointer(&doubts.other)};
    if (doubts.unchecked)
        return (Verification){STANDING_NOT_CHECKED, g_steal_pointer(&doubts.unchecked)};
    /* What never failed on replay proves nothing by passing. */
    return (Verification){finding->reproduced ? STANDING_FIXED : STANDING_FLAKY};
}

Verification verify_finding(const char *folder, const Finding *finding, const Testbed *testbed) {
    Verification result = verify_alone(folder, finding, testbed);
    g_autoptr(GPtrArray) records = result.standing == STANDING_FIXED ? records_load(folder) : finding_array();
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        g_autoptr(Finding) root = record_load_root(folder, record);
        if (result.standing != STANDING_FIXED || root == record || record->log_only ||
            !g_str_equal(root->id, finding->id))
            continue;
        Testbed its_testbed = record_testbed(record);
        result = verify_alone(folder, record, &its_testbed);
    }
    return result;
}
