#include "fuzz/triage/reduce.h"

typedef struct {
    const TargetInfo *target;
    const Cause *cause;
    const Interpreter *reference;
    gint64 deadline;
    GString *best;
} Reduction;

static gboolean keeps_cause(const Reduction *reduction, const GString *candidate) {
    g_autoptr(GBytes) input = g_bytes_new(candidate->str, candidate->len);
    g_autoptr(GString) log = replay(reduction->target, input, reduction->reference);
    g_auto(Cause) cause = {0};
    if (log)
        cause_from_log(&cause, log);
    return log && cause_equal(&cause, reduction->cause);
}

/* The offset `count` lines or bytes after `start`. */
static gsize advance(const GString *text, gsize start, gsize count, gboolean by_line) {
    for (; count > 0 && start < text->len; start++)
        count -= !by_line || text->str[start] == '\n';
    return start;
}

/* Tries to delete runs of units, halving their length down to one. */
static void delete_runs(Reduction *reduction, gboolean by_line) {
    gsize units = 0;
    for (gsize at = 0; at < reduction->best->len; units++)
        at = advance(reduction->best, at, 1, by_line);
    for (gsize run = (units + 1) / 2; run > 0; run /= 2) {
        for (gsize start = 0; start < reduction->best->len && g_get_monotonic_time() < reduction->deadline;) {
            gsize end = advance(reduction->best, start, run, by_line);
            g_autoptr(GString) candidate =
                g_string_new_len(reduction->best->str, (gssize)reduction->best->len);
            g_string_erase(candidate, (gssize)start, (gssize)(end - start));
            if (keeps_cause(reduction, candidate))
                g_string_erase(reduction->best, (gssize)start, (gssize)(end - start));
            else
                start = end;
        }
    }
}

GBytes *reduce(const TargetInfo *target, GBytes *input, const Cause *cause, const Interpreter *reference,
               gint64 deadline) {
    Reduction reduction = {target, cause, reference, deadline,
                           g_string_new_len(g_bytes_get_data(input, NULL), (gssize)g_bytes_get_size(input))};
    if (target->input != INPUT_OPERATIONS)
        delete_runs(&reduction, TRUE);
    delete_runs(&reduction, FALSE);
    return g_string_free_to_bytes(reduction.best);
}
