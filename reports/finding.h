/* A finding: all the failing inputs with one crash signature. docs/formats.md describes each field, and
 * schema.h says who owns what. Set a text with set_text(). */
#pragma once

#include "reports/schema.h"

#define KIND_REFERENCE_CRASH "reference crash"

#define STACK_FAULT "fault"
#define STACK_FREED "freed"
#define STACK_ALLOCATED "allocated"

typedef struct {
    char *function, *file;
    json_int_t line;
    json_int_t column; /* known only when it is read from a log */
    bool noise, inlined;
    char *source; /* the text of that line; set only for a report's page */
} Frame;

typedef struct {
    char *label;
    GPtrArray *frames; /* the innermost first */
} Stack;

typedef struct {
    char *stint;
    json_int_t count;
} StintCount;

typedef struct {
    json_int_t count;
    GPtrArray *by_stint; /* of StintCount */
} InputCount;

typedef struct {
    char *id, *text, *target;
    InputCount inputs;
} Variant;

typedef struct {
    char *name;
    bool fails;
} SanitizerResult;

typedef struct {
    char *reference, *subject;
} Outputs;

typedef struct {
    char *file;
    json_int_t line;
} BlamedLine;

typedef enum {
    STATUS_DAMAGED, /* of the placeholder for a finding whose record cannot be read */
    STATUS_OPEN,
    STATUS_FIXED,
    STATUS_DISMISSED,
    STATUS_MERGED,
    STATUS_SPLIT,
} FindingStatus;

/* The groups of fields, for merging two folders. */
enum { FINDING_EVIDENCE, FINDING_DECISION, FINDING_OWN };

typedef struct {
    json_int_t format;
    char *id, *target, *kind, *title, *key, *severity;
    json_int_t rank;
    char *subject, *subject_version, *standalone, *script;
    GPtrArray *modules, *module_path; /* of texts */
    bool strict;
    char *operation, *readable;
    char *access;           /* "READ", "WRITE" or "" */
    json_int_t access_size; /* -1 if unknown */
    GPtrArray *reported_by; /* of texts */
    GPtrArray *stacks;
    Outputs *outputs; /* may be NULL */
    json_int_t runs, reproduced;
    bool flaky, log_only, is_reduced;
    GPtrArray *sanitizers;               /* of SanitizerResult */
    json_int_t input_size, reduced_size; /* -1 if unknown */
    double reduction_seconds;

    FindingStatus status;
    char *decided, *note, *merged_into;

    InputCount inputs;
    GPtrArray *variants;
    GPtrArray *merged; /* the IDs of those that are merged into it; set only by findings_load() */
    char *first_seen, *last_seen, *command;
    bool is_judged; /* by a check, which then may set the next two */
    char *excuse;
    BlamedLine *blame; /* may be NULL */
} Finding;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Finding, schema_unref)

extern const Schema finding_schema, frame_schema, stack_schema, variant_schema, outputs_schema,
    blamed_line_schema;

Finding *finding_new(const char *id, FindingStatus status);
/* An empty array that owns its findings, stacks or frames. */
GPtrArray *finding_array(void);
/* The one with that ID, or NULL. */
Finding *findings_find(const GPtrArray *findings, const char *id);
json_t *findings_json(const GPtrArray *findings);

const char *finding_status_name(const Finding *finding);
/* These two are false for NULL. */
bool finding_is(const Finding *finding, FindingStatus status);
/* Whether it should fail a campaign: it is open, no fault of the reference's, and not suppressed by a check.
 * A damaged one does too. */
bool finding_fails(const Finding *finding);
bool finding_blames_reference(const Finding *finding);
/* Sets the status, and notes when: of two folders that are merged, the later decision holds. */
void finding_decide(Finding *finding, FindingStatus status);
/* Sets a text to the present time, in a form that sorts as text. */
void set_time(char **field);

void finding_set_sanitizer(Finding *finding, const char *name, bool fails);
bool finding_fails_under(const Finding *finding, const char *sanitizer);
/* Counts more inputs in the name of a stint (see store_stint). */
void input_count_add(InputCount *inputs, const char *stint, json_int_t more);

/* The frames of the stack with that label. If there is none they are empty, and must not be changed. */
GPtrArray *stacks_frames(const GPtrArray *stacks, const char *label);
/* The stack of the fault itself, or else the first. NULL if it has none. */
const Stack *finding_main_stack(const Finding *finding);
