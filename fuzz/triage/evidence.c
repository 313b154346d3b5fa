#include "fuzz/triage/evidence.h"

#include "fuzz/base/version.h"

#include <string.h>

enum { RUNS = 4, HANG_RUNS = 1, OVERFLOW_RUNS = 2, OUTPUT_BYTES = 16384, CONTEXT_BYTES = 2048 };

static void set_excerpt(char **field, const char *output, size_t start) {
    size_t size = strnlen(output + start, OUTPUT_BYTES);
    g_autofree char *text = g_strdup_printf("%s%.*s%s", start ? "...\n" : "", (int)size, output + start,
                                            output[start + size] ? "\n...\n" : "");
    set_text(field, text);
}

/* Long outputs are shown from a little before they part. */
static Outputs *outputs_of(const GString *out) {
    const char *reference = out->str, *subject = reference + strlen(reference) + 1;
    if (subject > out->str + out->len)
        return NULL;
    size_t same = 0;
    while (reference[same] && reference[same] == subject[same])
        same++;
    size_t start = same > OUTPUT_BYTES - CONTEXT_BYTES ? same - CONTEXT_BYTES : 0;
    Outputs *outputs = schema_read(&outputs_schema, NULL);
    set_excerpt(&outputs->reference, reference, start);
    set_excerpt(&outputs->subject, subject, start);
    return outputs;
}

static void add_reporter(Finding *record, const char *reporter) {
    if (reporter && *reporter &&
        !g_ptr_array_find_with_equal_func(record->reported_by, reporter, g_str_equal, NULL))
        g_ptr_array_add(record->reported_by, g_strdup(reporter));
}

void evidence_of_subject(Finding *record, const Testbed *testbed) {
    const Interpreter *subject = testbed->subject && testbed->target ? testbed_interpreter(testbed) : NULL;
    g_autofree char *version = subject ? g_strjoin(" ", subject->name, subject->version, NULL) : NULL;
    set_text(&record->subject, testbed->subject);
    set_text(&record->subject_version, record->log_only ? NULL : version ?: "py27 " PY27FUZZ_VERSION);
    subject_options_store(record, testbed->options);
}

void evidence_of_failure(Finding *record, const Diagnosis *diagnosis) {
    const Signature *signature = &diagnosis->signature;
    set_text(&record->kind, signature->kind);
    set_text(&record->key, signature->key);
    set_text(&record->severity, severity_name(signature->severity));
    record->rank = signature->severity;
    set_text(&record->access, signature->access);
    record->access_size = signature->access_size;
    g_ptr_array_set_size(record->reported_by, 0);
    add_reporter(record, signature->reporter);
    g_ptr_array_unref(record->stacks);
    record->stacks = g_ptr_array_ref(signature->stacks);
    schema_unref(record->outputs);
    record->outputs = outputs_of(diagnosis->replay.out);
}

Repeats evidence_repeat(const Testbed *testbed, const Diagnosis *diagnosis, Span input) {
    const char *kind = diagnosis->signature.kind;
    Repeats repeats = {g_str_has_suffix(kind, KIND_HANG)     ? HANG_RUNS
                       : g_str_equal(kind, "stack-overflow") ? OVERFLOW_RUNS
                                                             : RUNS,
                       1};
    for (int i = 1; i < repeats.runs; i++) {
        g_auto(Diagnosis) again = diagnose_by(testbed, diagnosis->method, input);
        repeats.reproduced += diagnosis_has_key(&again, diagnosis->signature.key);
    }
    for (Sanitizer sanitizer = 0; sanitizer < SANITIZER_COUNT; sanitizer++) {
        if (testbed->subject || !sanitizer_is_built(sanitizer, testbed->target))
            continue;
        g_auto(Diagnosis) other = {.replay.failed = true};
        if (sanitizer != diagnosis->method.sanitizer)
            other = diagnosis_run(testbed, (Method){sanitizer, diagnosis->method.request}, input);
        repeats.is_tried[sanitizer] = true;
        repeats.fails[sanitizer] = other.replay.failed;
        repeats.reporters[sanitizer] = other.signature.reporter;
    }
    repeats.operation = diagnosis_operation(testbed, diagnosis, input);
    return repeats;
}

void evidence_of_repeats(Finding *record, const Repeats *repeats, int passes) {
    record->runs = repeats->runs + passes;
    record->reproduced = repeats->reproduced;
    record->flaky = record->reproduced < record->runs;
    g_ptr_array_set_size(record->sanitizers, 0);
    for (Sanitizer sanitizer = 0; sanitizer < SANITIZER_COUNT; sanitizer++) {
        add_reporter(record, repeats->reporters[sanitizer]);
        if (repeats->is_tried[sanitizer])
            finding_set_sanitizer(record, sanitizer_name(sanitizer), repeats->fails[sanitizer]);
    }
    set_text(&record->operation, repeats->operation);
}
