#include "fuzz/triage/verdict.h"

#include "fuzz/triage/diagnosis.h"

enum { RUNS = 3, FLAKY_RUNS = 20 };

const char *standing_name(Standing standing) {
    static const char *const names[] = {"fixed", "still failing", "hidden", "flaky"};
    return names[standing];
}

/* A fix for the reduced input alone is no fix. */
static bool other_input_fails(const char *folder, const Record *finding, const Bench *bench) {
    g_autoptr(GBytes) input = record_read_input(folder, finding, "input");
    g_auto(Diagnosis) diagnosis = diagnose(bench, span_of_bytes(input));
    return diagnosis_has_key(&diagnosis, text_at(finding, "key"));
}

static Verification verify_alone(const char *folder, const Record *finding, const Bench *bench) {
    g_autoptr(GBytes) input = record_read_input(folder, finding, "reduced");
    bool hangs = g_str_equal(text_at(finding, "kind"), KIND_HANG);
    int runs = flag_at(finding, "flaky") ? FLAKY_RUNS : RUNS, same = 0;
    g_autofree char *other = NULL;
    for (int i = 0; i < runs; i++) {
        g_auto(Diagnosis) diagnosis = diagnose(bench, span_of_bytes(input));
        if (diagnosis_has_key(&diagnosis, text_at(finding, "key")))
            same++;
        else if (diagnosis.replay.failed && !other)
            other = g_strdup(diagnosis.cause.key);
        if (hangs && same)
            return (Verification){STANDING_FAILING};
    }
    if (same)
        return (Verification){same == runs ? STANDING_FAILING : STANDING_FLAKY};
    if (other_input_fails(folder, finding, bench))
        return (Verification){STANDING_FAILING};
    if (other)
        return (Verification){STANDING_HIDDEN, g_steal_pointer(&other)};
    /* What never failed on replay proves nothing by passing. */
    return (Verification){record_number(finding, "reproduced") ? STANDING_FIXED : STANDING_FLAKY};
}

Verification verify_finding(const char *folder, const Record *finding, const Bench *bench) {
    Verification result = verify_alone(folder, finding, bench);
    g_autoptr(Record) records = result.standing == STANDING_FIXED ? records_load(folder) : NULL;
    size_t index;
    Record *record;
    json_array_foreach(records, index, record) {
        g_autoptr(Record) root = record_load_root(folder, record);
        if (result.standing != STANDING_FIXED || root == record || flag_at(record, "log_only") ||
            !g_str_equal(text_at(root, "id"), text_at(finding, "id")))
            continue;
        Bench its_bench = record_bench(record);
        result = verify_alone(folder, record, &its_bench);
    }
    return result;
}
