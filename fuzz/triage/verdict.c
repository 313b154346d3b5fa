#include "fuzz/triage/verdict.h"

#include "fuzz/triage/identity.h"

enum { RUNS = 3, FLAKY_RUNS = 20 };
#define SWEEP_POINTS "1000"

const char *standing_name(Standing standing) {
    static const char *const names[] = {"fixed", "still failing", "hidden", "flaky", "not checked"};
    return names[standing];
}

/* Almost any change to the runtime renumbers a program's allocations, so a fault may have only moved. */
static Diagnosis sweep_allocations(const Finding *finding, const Testbed *testbed, Span input) {
    Testbed sweeping = *testbed;
    sweeping.sweep = SWEEP_POINTS;
    ReplayRequest request = {REPLAY_ALONE, .milliseconds = HANG_SECONDS * 1000, .check_leaks = true};
    return diagnose_by(&sweeping, (Method){record_sanitizer(finding), request}, input);
}

Diagnosis verdict_replay(const Finding *finding, const Testbed *testbed, Span input) {
    if (*finding->standalone)
        return diagnose_by(testbed, standalone_method, input);
    Diagnosis diagnosis = diagnose(testbed, input);
    if (diagnosis.replay.failed || !g_str_equal(testbed->target->name, OOM_TARGET))
        return diagnosis;
    Diagnosis swept = sweep_allocations(finding, testbed, input);
    diagnosis_clear(swept.replay.failed ? &diagnosis : &swept);
    return swept.replay.failed ? swept : diagnosis;
}

/* A crash that was filed with no stack cannot be told from any other crash of the subject. */
bool verdict_is_same(const char *folder, const Finding *finding, const Diagnosis *diagnosis) {
    return diagnosis->replay.failed &&
           (identity_has_key(folder, finding, diagnosis->signature.key) ||
            (diagnosis->method.is_standalone && g_str_equal(finding->kind, KIND_SUBJECT_CRASH)));
}

/* A wrong answer is fixed only if the answer was compared. Any other fault, once the input runs to its end.
 */
static char *why_unchecked(const Finding *finding, const Diagnosis *diagnosis) {
    const InputCheck *check = &diagnosis->replay.reply.check;
    bool is_answer = g_str_has_prefix(finding->kind, "wrong ") && finding->outputs;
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

static Verification verify_alone(const char *folder, const Finding *finding, const Testbed *testbed) {
    g_autoptr(GBytes) input = record_read_input(folder, finding, "reduced");
    g_autofree char *script_folder = testbed->script ? g_path_get_dirname(testbed->script) : NULL;
    if (script_folder && !g_file_test(script_folder, G_FILE_TEST_IS_DIR))
        return (Verification){STANDING_NOT_CHECKED, g_strdup_printf("its folder %s is gone", script_folder)};
    Testbed for_reduced = record_reduced_testbed(finding, testbed);
    int runs = finding->flaky ? FLAKY_RUNS : RUNS, same = 0;
    g_autofree char *other = NULL, *unchecked = NULL;
    for (int i = 0; i < runs; i++) {
        g_auto(Diagnosis) diagnosis = verdict_replay(finding, &for_reduced, span_of_bytes(input));
        bool is_same = verdict_is_same(folder, finding, &diagnosis);
        same += is_same;
        if (!is_same && subject_fails(&diagnosis) && !other)
            other = g_strdup(diagnosis.signature.key);
        unchecked = unchecked ?: why_unchecked(finding, &diagnosis);
        /* A hang takes too long to repeat. */
        if (diagnosis.replay.failed && g_str_has_suffix(diagnosis.signature.kind, KIND_HANG))
            runs = i + 1;
    }
    if (same)
        return (Verification){same == runs ? STANDING_FAILING : STANDING_FLAKY};
    if (other_input_fails(folder, finding, testbed))
        return (Verification){STANDING_FAILING};
    if (other)
        return (Verification){STANDING_HIDDEN, g_steal_pointer(&other)};
    if (unchecked)
        return (Verification){STANDING_NOT_CHECKED, g_steal_pointer(&unchecked)};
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
