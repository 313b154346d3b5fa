#include "fuzz/targets/support/batch.h"

#include "fuzz/targets/support/features.h"

#include <stdlib.h>
#include <string.h>

extern const char fuzz_targets_support_batch_py[];

/* The reference may use so much CPU time, for each 100 of the engine's. */
enum { REFERENCE_PERCENT = 30 };
enum { REFERENCE_SECONDS = 3, LARGEST_BATCH = 256 << 10 };
/* The time between two batches doubles from the first of these to the second. */
static const double first_interval = 0.004, longest_interval = 0.128;

typedef struct {
    size_t start, size; /* of its input, among the batch's */
    bool is_new, differs;
} Case;

typedef struct {
    Bytes cases, inputs;
    Bytes literals; /* each case's source and output */
} Batch;

static Batch filling, sent;
static Problem problem;
static Executor executor = {.seconds = REFERENCE_SECONDS, .problem = &problem};
static double engine_seconds, reference_seconds;

bool batch_has_time(void) {
    return reference_seconds * 100 <= engine_seconds * REFERENCE_PERCENT;
}

UNCHECKED static size_t escape(Span text, char *out) {
    char *next = out;
    for (const uint8_t *at = (uint8_t *)text.data, *end = at + text.size; at < end; at++) {
        if (*at >= ' ' && *at <= '~' && *at != '\\' && *at != '"') {
            *next++ = (char)*at;
            continue;
        }
        *next++ = '\\';
        *next++ = 'x';
        *next++ = "0123456789abcdef"[*at / 16];
        *next++ = "0123456789abcdef"[*at % 16];
    }
    return next - out;
}

void batch_add_literal(Bytes *source, Span text) {
    enum { PIECE = 512 };
    static char escaped[4 * PIECE];
    bytes_add(source, (Span){"\"", 1});
    for (size_t at = 0; at < text.size; at += PIECE)
        bytes_add(source,
                  (Span){escaped, escape((Span){text.data + at, Py_MIN(PIECE, text.size - at)}, escaped)});
    bytes_add(source, (Span){"\"", 1});
}

static void add_item(Bytes *source, Span text) {
    batch_add_literal(source, text);
    bytes_add(source, (Span){",", 1});
}

void batch_add(Span input, const QuickResult *result, bool is_new) {
    static Bytes source;
    bytes_clear(&source);
    result->spell(&source);
    add_item(&filling.literals, span_of(&source));
    add_item(&filling.literals, result->output);
    Case entry = {filling.inputs.size, input.size, is_new};
    BYTES_PUSH(&filling.cases, entry);
    bytes_add(&filling.inputs, input);
}

/* Returns whether the answer is whole. */
static bool read_answer(const Outcome *answer, Case *cases, size_t count) {
    if (answer->end != END_FINISHED || answer->status != 0 || !answer->out.size)
        return false;
    char *at = answer->out.data, *end;
    reference_seconds += (double)strtol(at, &at, 10) / 1e6;
    for (size_t index; (index = strtoul(at, &end, 10)) < count && end != at; at = end)
        cases[index].differs = true;
    return strcmp(at + strspn(at, " "), "end\n") == 0;
}

static void collect(SuspectHandler suspect) {
    static Outcome answer;
    Case *cases = (Case *)sent.cases.data;
    size_t count = sent.cases.size / sizeof *cases;
    if (count == 0)
        return;
    executor_collect(&executor, &answer);
    if (problem.text[0])
        target_give_up(problem.text);
    bool is_whole = read_answer(&answer, cases, count);
    for (const Case *entry = cases; entry < cases + count; entry++) {
        if (is_whole && !entry->differs) {
            target_counters->not_sampled--;
            target_counters->inconclusive--;
            target_counters->compared++;
            target_counters->passed++;
        } else if (is_whole || entry->is_new) {
            suspect((Span){span_of(&sent.inputs).data + entry->start, entry->size}, entry->is_new);
        }
    }
    bytes_clear(&sent.cases);
    bytes_clear(&sent.inputs);
    bytes_clear(&sent.literals);
}

static void submit(const QuickRun *quick) {
    static Bytes program;
    bytes_set(&program, span_of_text(fuzz_targets_support_batch_py));
    bytes_format(&program, "compare(");
    add_item(&program, span_of_text(quick->prelude));
    add_item(&program, span_of_text(quick->renewal ?: ""));
    bytes_format(&program, "[");
    bytes_add(&program, span_of(&sent.literals));
    bytes_format(&program, "])\n");
    executor.interpreter = target_reference();
    executor_submit(&executor, &(Request){ACTION_RUN, span_of(&program)});
}

void batch_exchange(const QuickRun *quick, double seconds, SuspectHandler suspect) {
    static double due, interval;
    engine_seconds = seconds;
    if ((seconds < due && filling.literals.size < LARGEST_BATCH) || !(filling.cases.size || sent.cases.size))
        return;
    bool is_first = interval == 0;
    interval = is_first ? first_interval : Py_MIN(2 * interval, longest_interval);
    due = seconds + interval;
    collect(suspect);
    Batch spare = sent;
    sent = filling;
    filling = spare;
    if (sent.cases.size)
        submit(quick);
    /* So even the shortest campaign has a verdict. */
    if (is_first)
        collect(suspect);
}
