#include "fuzz/triage/evidence.h"

#include <string.h>

enum { RUNS = 4, HANG_RUNS = 1, OUTPUT_BYTES = 16384, CONTEXT_BYTES = 2048 };

static json_t *excerpt(const char *output, size_t start) {
    size_t size = strnlen(output + start, OUTPUT_BYTES);
    g_autofree char *text = g_strdup_printf("%s%.*s%s", start ? "...\n" : "", (int)size, output + start,
                                            output[start + size] ? "\n...\n" : "");
    return cli_json_text(text, -1);
}

/* Long outputs are shown from a little before they part. */
static json_t *outputs_of(const GString *out) {
    const char *reference = out->str, *subject = reference + strlen(reference) + 1;
    if (subject > out->str + out->len)
        return json_null();
    size_t same = 0;
    while (reference[same] && reference[same] == subject[same])
        same++;
    size_t start = same > OUTPUT_BYTES - CONTEXT_BYTES ? same - CONTEXT_BYTES : 0;
    return json_pack("{so so}", "reference", excerpt(reference, start), "subject", excerpt(subject, start));
}

void evidence_of_failure(Record *record, const Diagnosis *diagnosis) {
    const Signature *signature = &diagnosis->signature;
    record_set_text(record, "kind", signature->kind);
    record_set_text(record, "key", signature->key);
    record_set_text(record, "severity", severity_name(signature->severity));
    json_object_set_new(record, "rank", json_integer(signature->severity));
    json_object_set(record, "stacks", signature->stacks);
    json_object_set_new(record, "outputs", outputs_of(diagnosis->replay.out));
}

void evidence_of_repeats(Record *record, const Testbed *testbed, const Diagnosis *diagnosis, Span input) {
    int runs = g_str_has_suffix(diagnosis->signature.kind, KIND_HANG) ? HANG_RUNS : RUNS, reproduced = 1;
    for (int i = 1; i < runs; i++) {
        g_auto(Diagnosis) again = diagnose_by(testbed, diagnosis->method, input);
        reproduced += diagnosis_has_key(&again, diagnosis->signature.key);
    }
    json_t *sanitizers = json_object();
    for (Sanitizer sanitizer = 0; sanitizer < SANITIZER_COUNT; sanitizer++) {
        if (testbed->subject || !sanitizer_is_built(sanitizer, testbed->target))
            continue;
        g_auto(Replay) other = {.failed = true};
        if (sanitizer != diagnosis->method.sanitizer)
            other = replay(testbed, (Method){sanitizer, diagnosis->method.request}, input);
        json_object_set_new(sanitizers, sanitizer_name(sanitizer), json_boolean(other.failed));
    }
    json_object_update_new(record, json_pack("{si si sb so}", "runs", runs, "reproduced", reproduced, "flaky",
                                             reproduced < runs, "sanitizers", sanitizers));
    g_autofree char *operation = diagnosis_operation(testbed, diagnosis, input);
    record_set_text(record, "operation", operation);
}
