#include "oracle/judgement.h"

#include "oracle/listing.h"

enum { CONTEXT_LINES = 2, MAX_CHANGED_LINES = 24, MAX_LOG_LINES = 80, LINE_WIDTH = 240 };

void judgement_free(Judgement *judgement) {
    bytes_free(&judgement->reason);
    outcome_free(&judgement->reference);
    outcome_free(&judgement->subject);
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[VERDICT_COUNT] = {
        "match", "tolerated", "inconclusive", "unsupported", "different", "reference_crash", "broken"};
    return names[verdict];
}

const char *result_name(Result result) {
    static const char *const names[] = {"passed", "failed", "not checked"};
    return names[result];
}

Result judgement_result(const Judgement *judgement) {
    if (judgement->verdict <= VERDICT_TOLERATED)
        return RESULT_PASSED;
    bool fails = judgement->verdict == VERDICT_DIFFERENT ||
                 (judgement->verdict == VERDICT_REFERENCE_CRASH && judgement->obstacle == OBSTACLE_NONE);
    return fails ? RESULT_FAILED : RESULT_NOT_CHECKED;
}

const char *blame_name(Blame blame) {
    static const char *const names[] = {"unknown", "compiler", "vm", "both"};
    return names[blame];
}

void judgement_summarise(const Judgement *judgement, Bytes *text) {
    static const char *const places[] = {"", ", in the compiler", ", in the VM",
                                         ", in the compiler and the VM"};
    bytes_format(text, "%s", verdict_name(judgement->verdict));
    if (judgement->verdict == VERDICT_DIFFERENT)
        bytes_format(text, ": %s%s", difference_name(judgement->difference), places[judgement->blame]);
    if (judgement->reason.size) {
        bytes_format(text, ": ");
        bytes_add_escaped(text, span_of(&judgement->reason));
    }
}

/* Shows a long line from `column` on. */
static void add_line(Bytes *text, char sign, Span line, size_t column) {
    bool ended = line.data[line.size - 1] == '\n';
    Span shown = {line.data + column, Py_MIN(line.size - ended - column, LINE_WIDTH)};
    bytes_format(text, "%c %s", sign, column ? "..." : "");
    bytes_add_escaped(text, shown);
    bytes_format(text, "%s\n",
                 column + shown.size + ended < line.size ? "..."
                 : ended                                 ? ""
                                                         : " (no newline)");
}

/* Where to start showing two lines, so that the place where they part is seen. */
static size_t first_column(Span a, Span b) {
    size_t same = 0;
    while (same < a.size && same < b.size && a.data[same] == b.data[same])
        same++;
    return same < LINE_WIDTH * 3 / 4 ? 0 : same - LINE_WIDTH / 4;
}

/* Shows the hunk, after the lines before it from `context_start` on. Returns how many lines changed. */
static size_t add_hunk(Bytes *text, Lines theirs, Lines ours, Hunk hunk, size_t context_start) {
    for (size_t i = context_start; i < hunk.old_start; i++)
        add_line(text, ' ', theirs.at[i], 0);
    size_t column =
        hunk.removed && hunk.added ? first_column(theirs.at[hunk.old_start], ours.at[hunk.new_start]) : 0;
    size_t removed = Py_MIN(hunk.removed, MAX_CHANGED_LINES / 2),
           added = Py_MIN(hunk.added, MAX_CHANGED_LINES / 2);
    for (size_t i = 0; i < removed; i++)
        add_line(text, '-', theirs.at[hunk.old_start + i], i ? 0 : column);
    for (size_t i = 0; i < added; i++)
        add_line(text, '+', ours.at[hunk.new_start + i], i ? 0 : column);
    if (removed + added < hunk.removed + hunk.added)
        bytes_format(text, "@ and %zu more lines\n", hunk.removed + hunk.added - removed - added);
    return removed + added;
}

static void add_diff(Bytes *text, const char *title, Span their_text, Span our_text) {
    AUTO_LINES theirs = lines_split(their_text);
    AUTO_LINES ours = lines_split(our_text);
    AUTO_HUNKS hunks = lines_diff(theirs, ours);
    for (size_t i = 0, changed = 0, shown_to = 0; i < hunks.count; i++) {
        if (changed >= MAX_CHANGED_LINES)
            return bytes_format(text, "@ and more\n");
        Hunk hunk = hunks.at[i];
        bool is_apart = hunk.old_start > shown_to + CONTEXT_LINES;
        if (i == 0 || is_apart)
            bytes_format(text, "@ %s, line %zu\n", title, hunk.old_start + 1);
        changed += add_hunk(text, theirs, ours, hunk, is_apart ? hunk.old_start - CONTEXT_LINES : shown_to);
        shown_to = hunk.old_start + hunk.removed;
    }
}

static void add_failure(Bytes *text, const char *who, char sign, const Outcome *outcome) {
    bytes_format(text, "@ the %s ", who);
    bytes_add_escaped(text, span_of(&outcome->note));
    bytes_format(text, "\n");
    AUTO_LINES log = lines_split(span_of(&outcome->err));
    for (size_t i = log.count > MAX_LOG_LINES ? log.count - MAX_LOG_LINES : 0; i < log.count; i++)
        add_line(text, sign, log.at[i], 0);
}

static const char *const stream_titles[] = {[PART_OUT] = "standard output", [PART_ERR] = "standard error"};

static void add_status(Bytes *text, const Judgement *judgement) {
    if (judgement->reference.status != judgement->subject.status)
        bytes_format(text, "@ exit status\n- %d\n+ %d\n", judgement->reference.status,
                     judgement->subject.status);
}

/* If one side's output just stops there, how it ended says why. */
static void add_place(Bytes *text, const Judgement *judgement) {
    const Outcome *reference = &judgement->reference, *subject = &judgement->subject;
    Place place = judgement->place;
    if (place.part == PART_STATUS)
        return add_status(text, judgement);
    AUTO_LINES theirs = lines_split(outcome_stream(reference, place.part));
    AUTO_LINES ours = lines_split(outcome_stream(subject, place.part));
    bytes_format(text, "@ %s, line %zu\n", stream_titles[place.part], place.hunk.old_start + 1);
    add_hunk(text, theirs, ours, place.hunk, place.hunk.old_start);
    if (place.part == PART_OUT && place.hunk.removed != place.hunk.added &&
        reference->status != subject->status) {
        add_diff(text, stream_titles[PART_ERR], span_of(&reference->err), span_of(&subject->err));
        add_status(text, judgement);
    }
}

void judgement_explain(const Judgement *judgement, Bytes *text) {
    const Outcome *theirs = &judgement->reference, *ours = &judgement->subject;
    if (judgement->verdict == VERDICT_REFERENCE_CRASH)
        return add_failure(text, "reference", '-', theirs);
    if (judgement->difference == DIFFERENCE_NONE)
        return;
    if (ours->end != END_FINISHED)
        return add_failure(text, "subject", '+', ours);
    add_diff(text, "syntax verdict",
             theirs->syntax.size ? span_of(&theirs->syntax) : span_of_text("accepted\n"),
             ours->syntax.size ? span_of(&ours->syntax) : span_of_text("accepted\n"));
    if (judgement->difference == DIFFERENCE_CODE &&
        !span_equal(span_of(&theirs->code), span_of(&ours->code))) {
        AUTO_BYTES their_listing = {0};
        AUTO_BYTES our_listing = {0};
        listing_add(&their_listing, span_of(&theirs->code));
        listing_add(&our_listing, span_of(&ours->code));
        return add_diff(text, "code", span_of(&their_listing), span_of(&our_listing));
    }
    if (judgement->verdict == VERDICT_DIFFERENT && judgement->suppressed)
        return add_place(text, judgement);
    for (RunPart part = PART_OUT; part < PART_STATUS; part++)
        add_diff(text, stream_titles[part], outcome_stream(theirs, part), outcome_stream(ours, part));
    add_status(text, judgement);
}
