#include "fuzz/gate/blame.h"

#include "fuzz/gate/probe.h"
#include "fuzz/triage/pattern.h"

/* The best evidence is last. */
typedef enum { UNRELATED, IN_FILE_OF_FRAME, RUN_AT_START_UP, RUN_BY_INPUT, IN_FRAME } Evidence;

/* Scores the lines that the log names, in its stacks and in the history of an object's references. The
 * earlier one is named, the higher its score. */
static gint64 *lines_in_log(const Gate *gate, const Finding *finding) {
    gint64 *scores = g_new0(gint64, gate->change.lines->len), score = G_MAXINT;
    g_autoptr(GBytes) log = record_read_input(gate->folder, finding, "log");
    g_autoptr(GMatchInfo) place =
        pattern_find("(runtime/(?:(?!runtime/)[\\w/.])+):(\\d+)", span_of_bytes(log).data);
    for (; place && g_match_info_matches(place); g_match_info_next(place, NULL)) {
        g_autofree char *file = g_match_info_fetch(place, 1), *number = g_match_info_fetch(place, 2);
        int index = change_find(&gate->change, file, g_ascii_strtoll(number, NULL, 10));
        if (index >= 0 && !scores[index])
            scores[index] = score--;
    }
    return scores;
}

BlamedLine *blame_change(const Gate *gate, const Finding *finding) {
    const Change *change = &gate->change;
    if (change->lines->len == 0 || finding->log_only)
        return NULL;
    const TargetInfo *target = target_named(finding->target);
    g_autofree char *input = record_path(gate->folder, finding, "reduced");
    g_autofree gint64 *runs = probe_lines(gate, (InputBatch){target, &input, 1}, 0),
                      *idle = probe_start_up(gate, target), *named = lines_in_log(gate, finding);
    const SourceLine *best = NULL;
    gint64 best_score = 0;
    for (guint i = 0; i < change->lines->len; i++) {
        const SourceLine *line = change_line(change, i);
        if (line->state == LINE_KEPT)
            continue;
        int frame = change_nearest(change, i, named);
        Evidence evidence = named[i] && line->state == LINE_CHANGED ? IN_FRAME
                            : runs[i] > 0 ? (runs[i] != idle[i] ? RUN_BY_INPUT : RUN_AT_START_UP)
                            : frame >= 0  ? IN_FILE_OF_FRAME
                                          : UNRELATED;
        /* Among equals: the innermost frame, or the line that is nearest to one. */
        gint64 closeness = evidence == IN_FRAME ? named[i] : frame >= 0 ? G_MAXINT - ABS(frame - (int)i) : 0;
        gint64 score = ((gint64)evidence << 32) + closeness;
        if (score > best_score) {
            best = line;
            best_score = score;
        }
    }
    if (!best)
        return NULL;
    BlamedLine *blame = schema_read(&blamed_line_schema, NULL);
    set_text(&blame->file, best->file);
    blame->line = best->number;
    return blame;
}
