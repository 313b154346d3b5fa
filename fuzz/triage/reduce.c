#include "fuzz/triage/reduction.h"

#include "fuzz/base/interrupt.h"

/* A line weighs more than its bytes, so that two may become a longer one. */
enum { LINE_WEIGHT = 32 };
enum { LAST_LINES = 6 };

static size_t weight(const Reduction *reduction, Span input) {
    size_t total = input.size;
    for (size_t i = 0; i < input.size; i++)
        total += reduction->is_text ? (input.data[i] == '\n') * LINE_WEIGHT : input.data[i] != 0;
    return total;
}

bool reduce_has_time(gint64 deadline) {
    return g_get_monotonic_time() < deadline && !cli_is_interrupted();
}

bool reduction_is_over(const Reduction *reduction) {
    return !reduce_has_time(reduction->property->deadline);
}

/* Returns whether the same edit of the same lines was tried before. Lines that are alike count apart. */
static bool repeats_edit(Reduction *reduction, Span part, Span replacement) {
    Span all = span_of(&reduction->best), before = span_before(all, part.data);
    const char *newline = memrchr(before.data, '\n', before.size), *start = newline ? newline + 1 : all.data;
    Span after = span_from(all, part.data + part.size), rest_of_line = span_take_line(&after);
    Span lines = {start, rest_of_line.data + rest_of_line.size - start};
    size_t place[] = {part.data - start, part.size, lines.size, 0};
    for (const char *at = all.data; (at = memmem(at, start - at, lines.data, lines.size)); at++)
        place[3]++;
    GString *edit = g_string_new_len((const char *)place, sizeof place);
    g_string_append_len(edit, lines.data, (gssize)lines.size);
    g_string_append_len(edit, replacement.data ?: "", (gssize)replacement.size);
    return !g_hash_table_add(reduction->edits, g_string_free_to_bytes(edit));
}

bool reduction_replace(Reduction *reduction, Span part, Span replacement) {
    if (reduction_is_over(reduction) || weight(reduction, replacement) >= weight(reduction, part) ||
        (reduction->skips_repeats && repeats_edit(reduction, part, replacement)))
        return false;
    AUTO_BYTES candidate = {0};
    bytes_add(&candidate, span_before(span_of(&reduction->best), part.data));
    bytes_add(&candidate, replacement);
    bytes_add(&candidate, span_from(span_of(&reduction->best), part.data + part.size));
    char *checksum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)candidate.data, candidate.size);
    if (!g_hash_table_add(reduction->refused, checksum) ||
        !reduction->property->holds(reduction->property->context, span_of(&candidate)))
        return false;
    bytes_set(&reduction->best, span_of(&candidate));
    reduction->accepted++;
    return true;
}

void reduction_sweep(Reduction *reduction, Unit unit, Edit edit) {
    for (int index = G_MAXINT; index >= 0 && !reduction_is_over(reduction);) {
        AUTO_OUTLINE outline = outline_read(span_of(&reduction->best));
        index = MIN(index, (unit == EACH_LINE ? outline.line_count : outline.token_count) - 1);
        int skipped = reduction->last_lines ? MAX(outline.line_count - reduction->last_lines, 0) : 0;
        int first = unit == EACH_TOKEN && skipped ? outline.lines[skipped].first_token : 0;
        while (index >= first && !reduction_is_over(reduction) && !edit(reduction, &outline, index))
            index--;
        if (index < first)
            return;
    }
}

void reduction_print_results(Bytes *block) {
    bytes_replace(block, "return ", "print ");
    bytes_replace(block, "yield ", "print ");
}

/* Tries to delete runs of units of that size, halving their length down to one. */
static void delete_runs(Reduction *reduction, size_t unit) {
    const Bytes *best = &reduction->best;
    for (size_t run = (best->size + unit - 1) / unit; run > 0; run = run > 1 ? (run + 1) / 2 : 0) {
        for (size_t start = 0; start < best->size && !reduction_is_over(reduction);) {
            if (!reduction_replace(reduction, (Span){best->data + start, MIN(run * unit, best->size - start)},
                                   (Span){0}))
                start += run * unit;
        }
    }
}

static void zero_bytes(Reduction *reduction) {
    for (size_t i = 0; i < reduction->best.size; i++)
        reduction_replace(reduction, (Span){reduction->best.data + i, 1}, (Span){"", 1});
}

/* For what belongs to no statement, for text that is not Python, and for operations that have a line each. */
static void delete_lines(Reduction *reduction) {
    for (size_t start = 0; start < reduction->best.size;) {
        Span line = span_take_line(&(Span){reduction->best.data + start, reduction->best.size - start});
        if (!reduction_replace(reduction, line, (Span){0}))
            start += line.size;
    }
}

static void run_passes(Reduction *reduction, const TargetInfo *target) {
    guint accepted = reduction->accepted;
    if (!reduction->is_text) {
        if (target->input == INPUT_OPERATIONS && !target->operation_size)
            delete_lines(reduction);
        delete_runs(reduction, MAX(target->operation_size, 1));
        if (accepted == reduction->accepted)
            zero_bytes(reduction);
        return;
    }
    reduce_statements(reduction);
    reduce_flow(reduction);
    /* Once the last statements are simple, most of a prelude can be deleted whole. */
    reduction->last_lines =
        reduction->property->has_prelude && accepted != reduction->accepted ? LAST_LINES : 0;
    reduction->skips_repeats = reduction->property->edits_lines_once;
    reduce_expressions(reduction);
    reduction->skips_repeats = false;
    reduction->last_lines = 0;
    if (accepted == reduction->accepted)
        delete_lines(reduction);
    /* A program is left readable. */
    if (accepted == reduction->accepted && target->input == INPUT_SOURCE)
        delete_runs(reduction, 1);
}

GBytes *reduce(const TargetInfo *target, Span input, const Property *property) {
    g_autoptr(GHashTable) refused = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) edits =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Reduction reduction = {property, target->input == INPUT_SOURCE || target->input == INPUT_PROGRAM,
                           .refused = refused, .edits = edits};
    bytes_set(&reduction.best, input);
    for (guint accepted = G_MAXUINT; accepted != reduction.accepted;) {
        accepted = reduction.accepted;
        run_passes(&reduction, target);
    }
    GBytes *smallest = g_bytes_new(reduction.best.data, reduction.best.size);
    bytes_free(&reduction.best);
    return smallest;
}
