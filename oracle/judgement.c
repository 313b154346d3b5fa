#include "oracle/judgement.h"

#include "oracle/listing.h"

#include <string.h>

enum { CONTEXT_LINES = 2, MAX_CHANGED_LINES = 24, MAX_LOG_LINES = 80, LOOK_AHEAD = 32, LINE_WIDTH = 240 };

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

const char *blame_name(Blame blame) {
    static const char *const names[] = {"unknown", "compiler", "vm", "both"};
    return names[blame];
}

void judgement_summarise(const Judgement *judgement, Bytes *text) {
    static const char *const places[] = {"", ", in the compiler", ", in the VM",
                                         ", in the compiler and the VM"};
    bytes_format(text, "%s", verdict_name(judgement->verdict));
    if (judgement->verdict == VERDICT_DIFFERENT || judgement->verdict == VERDICT_TOLERATED)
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

typedef struct {
    const Span *at;
    size_t count;
} Lines;

static Lines split(Span text, Bytes *storage) {
    for (Span line; (line = span_take_line(&text)).size;)
        bytes_add(storage, (Span){(const char *)&line, sizeof line});
    return (Lines){(const Span *)storage->data, storage->size / sizeof(Span)};
}

/* The fewest lines to drop from each side, from lines i and j on, for them to agree again. */
static void find_change(Lines a, size_t i, Lines b, size_t j, size_t *removed, size_t *added) {
    for (size_t total = 1; total <= LOOK_AHEAD; total++) {
        for (*removed = 0; *removed <= total; ++*removed) {
            *added = total - *removed;
            size_t x = i + *removed, y = j + *added;
            if (x < a.count && y < b.count ? span_equal(a.at[x], b.at[y]) : x == a.count && y == b.count)
                return;
        }
    }
    *removed = Py_MIN(a.count - i, MAX_CHANGED_LINES / 2);
    *added = Py_MIN(b.count - j, MAX_CHANGED_LINES / 2);
}

/* Where to start showing two lines, so that the place where they part is seen. */
static size_t first_column(Span a, Span b) {
    size_t same = 0;
    while (same < a.size && same < b.size && a.data[same] == b.data[same])
        same++;
    return same < LINE_WIDTH * 3 / 4 ? 0 : same - LINE_WIDTH / 4;
}

static void add_diff(Bytes *text, const char *title, Span theirs, Span ours) {
    AUTO_BYTES their_storage = {0};
    AUTO_BYTES our_storage = {0};
    Lines a = split(theirs, &their_storage), b = split(ours, &our_storage);
    size_t changed = 0, shown_to = 0;
    for (size_t i = 0, j = 0, removed, added; i < a.count || j < b.count; i += removed, j += added) {
        removed = added = 1;
        if (i < a.count && j < b.count && span_equal(a.at[i], b.at[j]))
            continue;
        if (changed >= MAX_CHANGED_LINES)
            return bytes_format(text, "@ and more\n");
        find_change(a, i, b, j, &removed, &added);
        if (changed == 0 || i > shown_to + CONTEXT_LINES)
            bytes_format(text, "@ %s, line %zu\n", title, i + 1);
        for (size_t k = i > shown_to + CONTEXT_LINES ? i - CONTEXT_LINES : shown_to; k < i; k++)
            add_line(text, ' ', a.at[k], 0);
        size_t column = removed && added ? first_column(a.at[i], b.at[j]) : 0;
        for (size_t k = 0; k < removed; k++)
            add_line(text, '-', a.at[i + k], k ? 0 : column);
        for (size_t k = 0; k < added; k++)
            add_line(text, '+', b.at[j + k], k ? 0 : column);
        changed += removed + added;
        shown_to = i + removed;
    }
}

static void add_failure(Bytes *text, const char *who, char sign, const Outcome *outcome) {
    bytes_format(text, "@ the %s ", who);
    bytes_add_escaped(text, span_of(&outcome->note));
    bytes_format(text, "\n");
    AUTO_BYTES storage = {0};
    Lines log = split(span_of(&outcome->err), &storage);
    for (size_t i = log.count > MAX_LOG_LINES ? log.count - MAX_LOG_LINES : 0; i < log.count; i++)
        add_line(text, sign, log.at[i], 0);
}

static Span line_at(const Bytes *text, size_t number) {
    Span rest = span_of(text), line = {0};
    while (number--)
        line = span_take_line(&rest);
    return line;
}

static void add_line_that_counts(Bytes *text, const Judgement *judgement) {
    Span theirs = line_at(&judgement->reference.out, judgement->line);
    Span ours = line_at(&judgement->subject.out, judgement->line);
    bytes_format(text, "@ standard output, line %zu\n", judgement->line);
    if (theirs.size)
        add_line(text, '-', theirs, first_column(theirs, ours));
    if (ours.size)
        add_line(text, '+', ours, first_column(theirs, ours));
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
    if (judgement->difference == DIFFERENCE_CODE) {
        AUTO_BYTES their_listing = {0};
        AUTO_BYTES our_listing = {0};
        listing_add(&their_listing, span_of(&theirs->code));
        listing_add(&our_listing, span_of(&ours->code));
        return add_diff(text, "code", span_of(&their_listing), span_of(&our_listing));
    }
    if (judgement->line)
        return add_line_that_counts(text, judgement);
    add_diff(text, "standard output", span_of(&theirs->out), span_of(&ours->out));
    add_diff(text, "standard error", span_of(&theirs->err), span_of(&ours->err));
    if (theirs->status != ours->status)
        bytes_format(text, "@ exit status\n- %d\n+ %d\n", theirs->status, ours->status);
}
