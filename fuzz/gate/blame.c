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

typedef struct {
    const SourceLine *line;
    Evidence evidence;
    gint64 closeness;
} Candidate;

/* `runs` and `idle` are the counts with the input and with an empty one. */
static void weigh_lines(const Change *change, const gint64 *named, const gint64 *runs, const gint64 *idle,
                        Candidate *best) {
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
        if (evidence > best->evidence || (evidence == best->evidence && closeness > best->closeness))
            *best = (Candidate){line, evidence, closeness};
    }
}

BlamedLine *blame_change(const Gate *gate, const Finding *finding) {
    const Change *change = &gate->change;
    if (change->lines->len == 0 || finding->log_only)
        return NULL;
    const TargetInfo *target = target_named(finding->target);
    g_autofree char *input = record_path(gate->folder, finding, "reduced");
    g_autofree gint64 *runs = probe_lines(gate, (InputBatch){target, &input, 1}, 0),
                      *idle = probe_start_up(gate, target), *named = lines_in_log(gate, finding);
    Candidate best = {0};
    weigh_lines(change, named, runs, idle, &best);
    /* The oracle gives a program that needs the host to the interpreter, whose lines no target counts. */
    if (target->needs_reference && best.evidence < RUN_BY_INPUT) {
        g_autofree gint64 *script_runs = probe_script(gate, input),
                          *script_idle = probe_script(gate, "/dev/null");
        weigh_lines(change, named, script_runs, script_idle, &best);
    }
    if (!best.line)
        return NULL;
    BlamedLine *blame = schema_read(&blamed_line_schema, NULL);
    set_text(&blame->file, best.line->file);
    blame->line = best.line->number;
    return blame;
}
