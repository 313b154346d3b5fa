#include "reports/finding.h"

#define FIELD(type, member, ...)                                                                             \
    { #member, offsetof(type, member), __VA_ARGS__ }

static const Field frame_fields[] = {
    FIELD(Frame, function, FIELD_TEXT), FIELD(Frame, file, FIELD_TEXT),
    FIELD(Frame, line, FIELD_INTEGER),  FIELD(Frame, noise, FIELD_FLAG),
    FIELD(Frame, inlined, FIELD_FLAG),  FIELD(Frame, source, FIELD_TEXT, EMPTY_LEFT_OUT),
};
const Schema frame_schema = SCHEMA_OF(Frame, frame_fields);

static const Field stack_fields[] = {
    FIELD(Stack, label, FIELD_TEXT),
    FIELD(Stack, frames, FIELD_LIST, .item = &frame_schema),
};
const Schema stack_schema = SCHEMA_OF(Stack, stack_fields);

static const Field stint_count_fields[] = {
    {NULL, offsetof(StintCount, stint), FIELD_TEXT},
    {NULL, offsetof(StintCount, count), FIELD_INTEGER},
};
static const Schema stint_count_schema = SCHEMA_OF(StintCount, stint_count_fields);

static const Field variant_fields[] = {
    {NULL, offsetof(Variant, id), FIELD_TEXT},
    FIELD(Variant, text, FIELD_TEXT),
    FIELD(Variant, target, FIELD_TEXT),
    {"count", offsetof(Variant, inputs.count), FIELD_INTEGER},
    {"counts", offsetof(Variant, inputs.by_stint), FIELD_MAP, .item = &stint_count_schema},
};
const Schema variant_schema = SCHEMA_OF(Variant, variant_fields);

static const Field sanitizer_fields[] = {
    {NULL, offsetof(SanitizerResult, name), FIELD_TEXT},
    {NULL, offsetof(SanitizerResult, fails), FIELD_FLAG},
};
static const Schema sanitizer_schema = SCHEMA_OF(SanitizerResult, sanitizer_fields);

static const Field outputs_fields[] = {
    FIELD(Outputs, reference, FIELD_TEXT),
    FIELD(Outputs, subject, FIELD_TEXT),
};
const Schema outputs_schema = SCHEMA_OF(Outputs, outputs_fields);

static const Field blamed_line_fields[] = {
    FIELD(BlamedLine, file, FIELD_TEXT),
    FIELD(BlamedLine, line, FIELD_INTEGER),
};
const Schema blamed_line_schema = SCHEMA_OF(BlamedLine, blamed_line_fields);

static const char *const status_names[] = {"damaged", "open", "fixed", "dismissed", "merged", "split", NULL};

static const Field finding_fields[] = {
    FIELD(Finding, id, FIELD_TEXT),
    FIELD(Finding, format, FIELD_INTEGER),
    FIELD(Finding, target, FIELD_TEXT),
    FIELD(Finding, kind, FIELD_TEXT),
    FIELD(Finding, title, FIELD_TEXT),
    FIELD(Finding, key, FIELD_TEXT),
    FIELD(Finding, severity, FIELD_TEXT),
    FIELD(Finding, rank, FIELD_INTEGER),
    FIELD(Finding, subject, FIELD_TEXT, EMPTY_AS_NULL),
    FIELD(Finding, subject_version, FIELD_TEXT, EMPTY_LEFT_OUT),
    FIELD(Finding, standalone, FIELD_TEXT, EMPTY_AS_NULL),
    FIELD(Finding, script, FIELD_TEXT, EMPTY_AS_NULL),
    FIELD(Finding, modules, FIELD_TEXTS),
    FIELD(Finding, module_path, FIELD_TEXTS),
    FIELD(Finding, strict, FIELD_FLAG),
    FIELD(Finding, operation, FIELD_TEXT, EMPTY_AS_NULL),
    FIELD(Finding, access, FIELD_TEXT, EMPTY_LEFT_OUT),
    FIELD(Finding, access_size, FIELD_SIZE, EMPTY_LEFT_OUT),
    FIELD(Finding, reported_by, FIELD_TEXTS),
    FIELD(Finding, readable, FIELD_TEXT),
    FIELD(Finding, stacks, FIELD_LIST, .item = &stack_schema),
    FIELD(Finding, outputs, FIELD_OBJECT, EMPTY_AS_NULL, .item = &outputs_schema),
    FIELD(Finding, runs, FIELD_INTEGER),
    FIELD(Finding, reproduced, FIELD_INTEGER),
    FIELD(Finding, flaky, FIELD_FLAG),
    FIELD(Finding, log_only, FIELD_FLAG),
    FIELD(Finding, is_reduced, FIELD_FLAG),
    FIELD(Finding, sanitizers, FIELD_MAP, .item = &sanitizer_schema),
    FIELD(Finding, input_size, FIELD_SIZE, EMPTY_LEFT_OUT),
    FIELD(Finding, reduced_size, FIELD_SIZE, EMPTY_LEFT_OUT),
    FIELD(Finding, reduction_seconds, FIELD_REAL),

    FIELD(Finding, status, FIELD_CHOICE, .group = FINDING_DECISION, .choices = status_names),
    FIELD(Finding, decided, FIELD_TEXT, EMPTY_LEFT_OUT, FINDING_DECISION),
    FIELD(Finding, note, FIELD_TEXT, EMPTY_LEFT_OUT, FINDING_DECISION),
    FIELD(Finding, merged_into, FIELD_TEXT, EMPTY_LEFT_OUT, FINDING_DECISION),

    {"count", offsetof(Finding, inputs.count), FIELD_INTEGER, EMPTY_AS_IS, FINDING_OWN},
    {"counts", offsetof(Finding, inputs.by_stint), FIELD_MAP, EMPTY_AS_IS, FINDING_OWN, &stint_count_schema},
    FIELD(Finding, variants, FIELD_MAP, EMPTY_AS_IS, FINDING_OWN, &variant_schema),
    FIELD(Finding, merged, FIELD_TEXTS, EMPTY_LEFT_OUT, FINDING_OWN),
    FIELD(Finding, first_seen, FIELD_TEXT, EMPTY_LEFT_OUT, FINDING_OWN),
    FIELD(Finding, last_seen, FIELD_TEXT, EMPTY_LEFT_OUT, FINDING_OWN),
    FIELD(Finding, command, FIELD_TEXT, EMPTY_AS_NULL, FINDING_OWN),
    /* A check's verdict holds in its own folder only. */
    FIELD(Finding, excuse, FIELD_TEXT, EMPTY_LEFT_OUT, FINDING_OWN),
    FIELD(Finding, blame, FIELD_OBJECT, EMPTY_LEFT_OUT, FINDING_OWN, &blamed_line_schema),
    {"excuse", offsetof(Finding, is_judged), FIELD_PRESENCE, EMPTY_LEFT_OUT, FINDING_OWN},
    {"blame", offsetof(Finding, is_judged), FIELD_PRESENCE, EMPTY_LEFT_OUT, FINDING_OWN},
};
const Schema finding_schema = SCHEMA_OF(Finding, finding_fields);

Finding *finding_new(const char *id, FindingStatus status) {
    Finding *finding = schema_read(&finding_schema, NULL);
    set_text(&finding->id, id);
    finding->status = status;
    return finding;
}

GPtrArray *finding_array(void) {
    return g_ptr_array_new_with_free_func(schema_unref);
}

Finding *findings_find(const GPtrArray *findings, const char *id) {
    return schema_map_find(findings, id);
}

json_t *findings_json(const GPtrArray *findings) {
    json_t *list = json_array();
    for (guint i = 0; i < findings->len; i++)
        json_array_append_new(list, schema_write(findings->pdata[i]));
    return list;
}

const char *finding_status_name(const Finding *finding) {
    return status_names[finding->status];
}

bool finding_is(const Finding *finding, FindingStatus status) {
    return finding && finding->status == status;
}

bool finding_fails(const Finding *finding) {
    return finding_is(finding, STATUS_DAMAGED) ||
           (finding_is(finding, STATUS_OPEN) && !*finding->excuse && !finding_blames_reference(finding));
}

bool finding_blames_reference(const Finding *finding) {
    return g_str_equal(finding->kind, KIND_REFERENCE_CRASH);
}

void set_time(char **field) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_free(*field);
    *field = g_date_time_format(now, "%FT%T.%fZ");
}

void finding_decide(Finding *finding, FindingStatus status) {
    finding->status = status;
    set_time(&finding->decided);
    if (status != STATUS_MERGED)
        set_text(&finding->merged_into, NULL);
}

void finding_set_sanitizer(Finding *finding, const char *name, bool fails) {
    SanitizerResult *result = schema_map_ensure(&sanitizer_schema, finding->sanitizers, name);
    result->fails = fails;
}

bool finding_fails_under(const Finding *finding, const char *sanitizer) {
    const SanitizerResult *result = schema_map_find(finding->sanitizers, sanitizer);
    return result && result->fails;
}

void input_count_add(InputCount *inputs, const char *stint, json_int_t more) {
    StintCount *own = schema_map_ensure(&stint_count_schema, inputs->by_stint, stint);
    own->count += more;
    inputs->count += more;
}

GPtrArray *stacks_frames(const GPtrArray *stacks, const char *label) {
    static GPtrArray none;
    const Stack *stack = schema_map_find(stacks, label);
    return stack ? stack->frames : &none;
}

const Stack *finding_main_stack(const Finding *finding) {
    const Stack *fault = schema_map_find(finding->stacks, STACK_FAULT);
    return fault || !finding->stacks->len ? fault : finding->stacks->pdata[0];
}
