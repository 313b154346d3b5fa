#include "oracle/expectation.h"

#include <stdlib.h>
#include <string.h>

/* Bounds that keep a check linear in the output. Only output that is nearly all unstable reaches them. */
enum { MOST_ALIGNMENTS = 64, MOST_FLOATING_PATTERNS = 256, NEARBY_ANCHORS = 3 };

Span outcome_stream(const Outcome *outcome, RunPart stream) {
    return span_of(stream == PART_OUT ? &outcome->out : &outcome->err);
}

Expectation expectation_new(const Outcome *baseline) {
    Expectation expectation = {.status = baseline->status};
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        StreamExpectation *stream = &expectation.streams[part];
        bytes_set(&stream->text, outcome_stream(baseline, part));
        stream->lines = lines_split(span_of(&stream->text));
        stream->rules = must_have(calloc(stream->lines.count + 1, sizeof *stream->rules));
    }
    return expectation;
}

Expectation expectation_copy(const Expectation *expectation) {
    const StreamExpectation *streams = expectation->streams;
    Expectation copy = expectation_new(&(Outcome){
        .status = expectation->status, .out = streams[PART_OUT].text, .err = streams[PART_ERR].text});
    copy.status_varies = expectation->status_varies;
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        for (size_t i = 0; i <= streams[part].lines.count; i++) {
            LineRule *rule = &copy.streams[part].rules[i];
            *rule = streams[part].rules[i];
            rule->pattern = rule->pattern ? line_pattern_copy(rule->pattern) : NULL;
        }
    }
    return copy;
}

void expectation_free(Expectation *expectation) {
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        StreamExpectation *stream = &expectation->streams[part];
        for (size_t i = 0; i < stream->lines.count; i++)
            line_pattern_free(stream->rules[i].pattern);
        free(stream->rules);
        lines_free(&stream->lines);
        bytes_free(&stream->text);
    }
    *expectation = (Expectation){0};
}

/* Two counts for each distinct line, in a table with open addressing. */
typedef struct {
    Span line;
    size_t in_baseline, in_run;
} Tally;

typedef struct {
    Tally *slots;
    size_t size;
} Tallies;

static Tallies tallies_new(size_t most_lines) {
    return (Tallies){must_have(calloc(2 * most_lines + 1, sizeof(Tally))), 2 * most_lines + 1};
}

static void tallies_free(Tallies *tallies) {
    free(tallies->slots);
}
#define AUTO_TALLIES __attribute__((cleanup(tallies_free))) Tallies

/* Adds the line if it is missing. */
static Tally *tally_of(const Tallies *tallies, Span line) {
    Tally *tally = &tallies->slots[span_hash(line) % tallies->size];
    while (tally->line.size && !span_equal(tally->line, line))
        tally = tally == tallies->slots ? tally + tallies->size - 1 : tally - 1;
    tally->line = line;
    return tally;
}

/* Takes one from the count, if there is one to take. */
static bool take_one(size_t *count) {
    return *count > 0 && (*count)--;
}

static void widen_line(StreamExpectation *stream, size_t index, Span version, unsigned how) {
    LineRule *rule = &stream->rules[index];
    rule->pattern = rule->pattern ?: line_pattern_new(stream->lines.at[index]);
    line_pattern_widen(rule->pattern, version, how & WIDEN_ONLY_ENDS);
}

/* `moved` says how often each line was removed in one place and added in another. */
static void widen_by_hunk(StreamExpectation *stream, Lines run, Hunk hunk, const Tallies *moved,
                          unsigned how) {
    AUTO_FREE size_t *removed = must_have(calloc(hunk.removed + 1, sizeof *removed));
    AUTO_FREE size_t *added = must_have(calloc(hunk.added + 1, sizeof *added));
    size_t removed_count = 0, added_count = 0;
    for (size_t i = hunk.old_start; i < hunk.old_start + hunk.removed; i++) {
        if (take_one(&tally_of(moved, stream->lines.at[i])->in_run))
            stream->rules[i].moves = true;
        else
            removed[removed_count++] = i;
    }
    for (size_t i = hunk.new_start; i < hunk.new_start + hunk.added; i++) {
        if (!take_one(&tally_of(moved, run.at[i])->in_baseline))
            added[added_count++] = i;
    }
    for (size_t i = 0; i < removed_count; i++) {
        LineRule *rule = &stream->rules[removed[i]];
        if (removed_count == added_count) {
            widen_line(stream, removed[i], run.at[added[i]], how);
            continue;
        }
        rule->goes_with_others = how & WIDEN_BY_EVENTS && removed_count > added_count &&
                                 (rule->goes_with_others || !rule->is_optional);
        rule->is_optional = true;
    }
    if (added_count > 0 && added_count != removed_count)
        stream->rules[hunk.old_start].follows_gap = true;
}

/* Lines that change where they stand may take each other's texts by chance, and a diff then sees moves. They
 * are taken to have moved only if nothing else happened, or if that is the shorter account. */
static bool changed_in_place(Lines baseline, Lines run, Hunks hunks, const Tallies *moved) {
    size_t edits = 0, changed = 0;
    bool only_moved = true;
    for (size_t i = 0; i < hunks.count; i++)
        edits += hunks.at[i].removed + hunks.at[i].added;
    for (size_t i = 0; i < moved->size; i++)
        only_moved &= moved->slots[i].in_baseline == moved->slots[i].in_run;
    for (size_t i = 0; baseline.count == run.count && i < run.count; i++)
        changed += !span_equal(baseline.at[i], run.at[i]);
    return baseline.count == run.count && !only_moved && changed <= edits;
}

/* Widens each line whose text, and the one in its place, are not to be found on the other side, and gives the
 * run the baseline's text there. Returns whether there was any. */
static bool settle_new_lines(StreamExpectation *stream, Lines run, const Tallies *moved, unsigned how) {
    bool any = false;
    for (size_t i = 0; i < run.count; i++) {
        const Tally *old = tally_of(moved, stream->lines.at[i]), *new = tally_of(moved, run.at[i]);
        if (!old->in_baseline || old->in_run || !new->in_run || new->in_baseline)
            continue;
        widen_line(stream, i, run.at[i], how);
        run.at[i] = stream->lines.at[i];
        any = true;
    }
    return any;
}

/* It may change the run's lines. */
static void widen_stream(StreamExpectation *stream, Lines run, unsigned how) {
    AUTO_HUNKS hunks = lines_diff(stream->lines, run);
    AUTO_TALLIES moved = tallies_new(stream->lines.count + run.count);
    for (const Hunk *hunk = hunks.at; hunks.count && hunk < hunks.at + hunks.count; hunk++) {
        for (size_t i = 0; i < hunk->removed; i++)
            tally_of(&moved, stream->lines.at[hunk->old_start + i])->in_baseline++;
        for (size_t i = 0; i < hunk->added; i++)
            tally_of(&moved, run.at[hunk->new_start + i])->in_run++;
    }
    bool in_place = changed_in_place(stream->lines, run, hunks, &moved);
    /* What is left may have only moved. */
    if (in_place && settle_new_lines(stream, run, &moved, how))
        return widen_stream(stream, run, how);
    for (size_t i = 0; in_place && i < run.count; i++) {
        if (!span_equal(stream->lines.at[i], run.at[i]))
            widen_line(stream, i, run.at[i], how);
    }
    for (size_t i = 0; !in_place && i < hunks.count; i++)
        widen_by_hunk(stream, run, hunks.at[i], &moved, how);
}

static void allow_any_lines(StreamExpectation *stream, Lines run) {
    AUTO_HUNKS hunks = lines_diff(stream->lines, run);
    for (const Hunk *hunk = hunks.at; hunks.count && hunk < hunks.at + hunks.count; hunk++) {
        for (size_t i = 0; i < hunk->removed; i++)
            stream->rules[hunk->old_start + i].is_optional = true;
        stream->rules[hunk->old_start + hunk->removed].follows_gap = true;
    }
}

void expectation_widen(Expectation *expectation, const Outcome *run, unsigned how) {
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        AUTO_LINES lines = lines_split(outcome_stream(run, part));
        if (how & WIDEN_TO_ANY_LINES)
            allow_any_lines(&expectation->streams[part], lines);
        else
            widen_stream(&expectation->streams[part], lines, how);
    }
    expectation->status_varies |= run->status != expectation->status;
}

void expectation_cut(Expectation *expectation, const Outcome *run) {
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        StreamExpectation *stream = &expectation->streams[part];
        Span text = outcome_stream(run, part);
        size_t whole = 0;
        for (size_t i = 0; i < text.size; i++)
            whole += text.data[i] == '\n';
        for (size_t i = Py_MIN(whole, stream->lines.count); i <= stream->lines.count; i++) {
            stream->rules[i].is_optional = stream->rules[i].follows_gap = true;
            stream->rules[i].goes_with_others = false;
        }
    }
    expectation->status_varies = true;
}

void expectation_allow_extra_lines(Expectation *expectation, RunPart part) {
    StreamExpectation *stream = &expectation->streams[part];
    for (size_t i = 0; i <= stream->lines.count; i++)
        stream->rules[i].follows_gap = true;
}

bool expectation_has_stable_line(const Expectation *expectation) {
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        const StreamExpectation *stream = &expectation->streams[part];
        for (size_t i = 0; i < stream->lines.count; i++) {
            if (!stream->rules[i].pattern && !stream->rules[i].is_optional)
                return true;
        }
    }
    return false;
}

/* A stream's rules, sorted into those that hold a place in the output and those that float. */
typedef struct {
    size_t line; /* in the baseline; the last anchor is the end */
    bool follows_gap;
} Anchor;

typedef struct {
    const StreamExpectation *stream;
    Anchor *anchors;
    size_t anchor_count;
    Tallies floating; /* by text; `in_baseline` counts those that float */
    const LinePattern *floating_patterns[MOST_FLOATING_PATTERNS];
    size_t floating_pattern_count; /* may be more than were kept */
} Matcher;

static void matcher_free(Matcher *matcher) {
    free(matcher->anchors);
    tallies_free(&matcher->floating);
}

static Matcher matcher_new(const StreamExpectation *stream, size_t run_lines) {
    size_t count = stream->lines.count;
    Matcher matcher = {stream, must_have(calloc(count + 1, sizeof(Anchor))), 0,
                       tallies_new(count + run_lines)};
    for (size_t i = 0; i <= count; i++) {
        const LineRule *rule = &stream->rules[i];
        matcher.anchors[matcher.anchor_count].follows_gap |= rule->follows_gap;
        if (i == count || !(rule->moves || rule->is_optional)) {
            matcher.anchors[matcher.anchor_count++].line = i;
            continue;
        }
        tally_of(&matcher.floating, stream->lines.at[i])->in_baseline++;
        if (rule->pattern && matcher.floating_pattern_count++ < MOST_FLOATING_PATTERNS)
            matcher.floating_patterns[matcher.floating_pattern_count - 1] = rule->pattern;
    }
    return matcher;
}

static bool rule_matches(const StreamExpectation *stream, size_t index, Span line) {
    if (index == stream->lines.count)
        return false;
    const LinePattern *pattern = stream->rules[index].pattern;
    return span_equal(stream->lines.at[index], line) || (pattern && line_pattern_matches(pattern, line));
}

static bool may_float(const Matcher *matcher, Span line) {
    if (tally_of(&matcher->floating, line)->in_baseline ||
        matcher->floating_pattern_count > MOST_FLOATING_PATTERNS)
        return true;
    for (size_t i = 0; i < matcher->floating_pattern_count; i++) {
        if (line_pattern_matches(matcher->floating_patterns[i], line))
            return true;
    }
    return false;
}

/* The anchors that could come next, highest first. Nothing below a gap can do better than the gap does. */
typedef struct {
    size_t at[MOST_ALIGNMENTS];
    int count;
} Alignments;

static void add_alignment(Alignments *alignments, size_t anchor) {
    if (alignments->count == 0 || alignments->at[alignments->count - 1] != anchor) {
        alignments->count += alignments->count < MOST_ALIGNMENTS;
        alignments->at[alignments->count - 1] = anchor;
    }
}

static Alignments advance(const Matcher *matcher, const Alignments *now, Span line) {
    Alignments next = {0};
    bool floats = may_float(matcher, line);
    for (int i = 0; i < now->count; i++) {
        const Anchor *anchor = &matcher->anchors[now->at[i]];
        if (rule_matches(matcher->stream, anchor->line, line))
            add_alignment(&next, now->at[i] + 1);
        if (floats || anchor->follows_gap)
            add_alignment(&next, now->at[i]);
        if (anchor->follows_gap)
            break;
    }
    return next;
}

/* Whether the line is one of the few that are required after that anchor, and does not float itself. */
static bool comes_soon_after(const Matcher *matcher, size_t anchor, Span line) {
    for (size_t i = anchor + 1; i <= anchor + NEARBY_ANCHORS && i + 1 < matcher->anchor_count; i++) {
        if (span_equal(matcher->stream->lines.at[matcher->anchors[i].line], line))
            return !tally_of(&matcher->floating, line)->in_baseline;
    }
    return false;
}

static Mismatch check_order(const Matcher *matcher, Lines run, RunPart part) {
    Alignments now = {{0}, 1};
    size_t furthest = 0, stuck_at = 0;
    /* A loose pattern lets the search run on past a wrong line, to fail at a right one much later. */
    Mismatch overrun = {PART_NONE};
    for (size_t i = 0; i < run.count && now.count > 0; i++) {
        now = advance(matcher, &now, run.at[i]);
        if (now.count > 0 && now.at[0] > furthest) {
            /* The line that was looked for has come at once, so the one before only looked like a later one.
             */
            if (overrun.part != PART_NONE && overrun.line == stuck_at && i <= stuck_at + NEARBY_ANCHORS)
                overrun.part = PART_NONE;
            furthest = now.at[0];
            stuck_at = i + 1;
        } else if (now.count > 0 && overrun.part == PART_NONE &&
                   comes_soon_after(matcher, furthest, run.at[i])) {
            overrun = (Mismatch){part, stuck_at, matcher->anchors[furthest].line, .follows_gap = true};
        }
    }
    if (now.count > 0 && now.at[0] == matcher->anchor_count - 1)
        return (Mismatch){PART_NONE};
    if (overrun.part != PART_NONE)
        return overrun;
    size_t stray = stuck_at;
    while (stray < run.count && may_float(matcher, run.at[stray]))
        stray++;
    /* If all the rest may float, no line of the run is to blame, and the one that was looked for is missing.
     */
    bool is_missing = stray == run.count && stuck_at < stray;
    return (Mismatch){part, is_missing ? stuck_at : stray, matcher->anchors[furthest].line,
                      is_missing || matcher->anchors[furthest].follows_gap};
}

/* A line that only moves must not be lost. One that floats may come more often only if something else in the
 * stream could stand for it. */
static Mismatch check_counts(const StreamExpectation *stream, Lines run, RunPart part) {
    AUTO_TALLIES all = tallies_new(stream->lines.count + run.count);
    bool has_gap = stream->rules[stream->lines.count].follows_gap, has_pattern = false;
    for (size_t i = 0; i < stream->lines.count; i++) {
        tally_of(&all, stream->lines.at[i])->in_baseline++;
        has_gap |= stream->rules[i].follows_gap;
        has_pattern |= stream->rules[i].pattern != NULL;
    }
    for (size_t i = 0; i < run.count; i++) {
        Tally *tally = tally_of(&all, run.at[i]);
        bool fits_pattern = has_pattern && (!tally->in_baseline || run.count <= stream->lines.count);
        if (++tally->in_run > tally->in_baseline && !has_gap && !fits_pattern)
            return (Mismatch){part, i};
    }
    for (size_t i = 0; i < stream->lines.count; i++) {
        const LineRule *rule = &stream->rules[i];
        if (!rule->pattern && !rule->is_optional && !take_one(&tally_of(&all, stream->lines.at[i])->in_run))
            return (Mismatch){part, 0, i, .follows_gap = true};
    }
    return (Mismatch){PART_NONE};
}

/* See WIDEN_BY_EVENTS. */
static Mismatch check_events(const StreamExpectation *stream, Lines run, RunPart part) {
    size_t stray = 0, strays = 0;
    for (size_t i = 0; run.count == stream->lines.count && i < run.count; i++) {
        if (!rule_matches(stream, i, run.at[i])) {
            stray = i;
            strays++;
        }
    }
    return strays == 1 && part == PART_OUT && stream->rules[stray].goes_with_others
               ? (Mismatch){part, stray, stray}
               : (Mismatch){PART_NONE};
}

static Mismatch check_stream(const StreamExpectation *stream, Span text, RunPart part) {
    if (span_equal(text, span_of(&stream->text)))
        return (Mismatch){PART_NONE};
    AUTO_LINES run = lines_split(text);
    __attribute__((cleanup(matcher_free))) Matcher matcher = matcher_new(stream, run.count);
    Mismatch mismatch = check_order(&matcher, run, part);
    if (mismatch.part == PART_NONE)
        mismatch = check_counts(stream, run, part);
    return mismatch.part != PART_NONE ? mismatch : check_events(stream, run, part);
}

Mismatch expectation_check(const Expectation *expectation, const Outcome *run) {
    for (RunPart part = PART_OUT; part < PART_STATUS; part++) {
        Mismatch mismatch = check_stream(&expectation->streams[part], outcome_stream(run, part), part);
        if (mismatch.part != PART_NONE)
            return mismatch;
    }
    return (Mismatch){expectation->status_varies || run->status == expectation->status ? PART_NONE
                                                                                       : PART_STATUS};
}
