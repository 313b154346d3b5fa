#include "oracle/difference.h"

#include "oracle/listing.h"

#include <ctype.h>

const char *difference_name(Difference difference) {
    static const char *const names[DIFFERENCE_COUNT] = {"none",      "wording", "order",  "finaliser",
                                                        "traceback", "code",    "syntax", "exception",
                                                        "value",     "hang",    "crash"};
    return names[difference];
}

Difference difference_in_compiling(const Outcome *reference, const Outcome *subject) {
    Span theirs = span_of(&reference->syntax), ours = span_of(&subject->syntax);
    if (!span_equal(span_take_line(&theirs), span_take_line(&ours)))
        return DIFFERENCE_SYNTAX;
    if (reference->syntax.size == 0)
        return listing_equal(span_of(&reference->code), span_of(&subject->code)) ? DIFFERENCE_NONE
                                                                                 : DIFFERENCE_CODE;
    if (span_equal(theirs, ours))
        return DIFFERENCE_NONE;
    bool has_line = span_starts(theirs, "line:");
    return has_line && !span_equal(span_take_line(&theirs), span_take_line(&ours)) ? DIFFERENCE_TRACEBACK
                                                                                   : DIFFERENCE_WORDING;
}

static bool is_word_part(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

/* Takes the next run of letters and digits off `rest`. It is empty only at the end. */
static Span take_word(Span *rest) {
    const char *start = rest->data, *limit = start + rest->size;
    while (start < limit && !is_word_part(*start))
        start++;
    const char *end = start;
    while (end < limit && is_word_part(*end))
        end++;
    *rest = span_from(*rest, end);
    return (Span){start, end - start};
}

Span exception_in_line(Span line) {
    static const char *const endings[] = {"Error",         "Exception", "Warning",
                                          "StopIteration", "Exit",      "Interrupt"};
    for (Span word; (word = take_word(&line)).size;) {
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
            Span ending = span_of_text(endings[i]);
            if (word.size >= ending.size &&
                span_equal(span_from(word, word.data + word.size - ending.size), ending))
                return word;
        }
    }
    return line;
}

Span uncaught_exception(const Outcome *outcome) {
    Span type = {0};
    bool in_traceback = false;
    for (Span rest = span_of(&outcome->err), line; outcome->status && (line = span_take_line(&rest)).size;) {
        if (in_traceback && !span_starts(line, " ") && !span_starts(line, "\t")) {
            do
                type = take_word(&line);
            while (span_starts(line, "."));
            in_traceback = false;
        }
        in_traceback |= span_starts(line, "  File \"");
    }
    return type;
}

static Place place_in_stream(const Outcome *reference, const Outcome *subject, Mismatch mismatch,
                             bool is_in_subject) {
    AUTO_LINES theirs = lines_split(outcome_stream(reference, mismatch.part));
    AUTO_LINES ours = lines_split(outcome_stream(subject, mismatch.part));
    AUTO_HUNKS hunks = lines_diff(theirs, ours);
    for (size_t i = 0; i < hunks.count; i++) {
        Hunk hunk = hunks.at[i];
        size_t start = is_in_subject ? hunk.new_start : hunk.old_start;
        size_t count = is_in_subject ? hunk.added : hunk.removed;
        if (start + count < mismatch.line + (hunk.removed == hunk.added))
            continue;
        size_t offset = Py_MAX(mismatch.line, start) - start,
               other = is_in_subject ? hunk.removed : hunk.added;
        /* Lines before a gap do not correspond, so those after it are counted from the end. */
        size_t other_offset =
            mismatch.follows_gap ? other - Py_MIN(other, count - offset) : Py_MIN(offset, other);
        size_t old_offset = is_in_subject ? other_offset : offset,
               new_offset = is_in_subject ? offset : other_offset;
        hunk = (Hunk){hunk.old_start + old_offset, hunk.removed - old_offset, hunk.new_start + new_offset,
                      hunk.added - new_offset};
        /* Lines that vary may have been taken for the last one, which is then missed only at the end. */
        if (!hunk.removed && !hunk.added)
            hunk = (Hunk){hunk.old_start - (old_offset > 0), old_offset > 0,
                          hunk.new_start - (new_offset > 0), new_offset > 0};
        if (hunk.removed == hunk.added)
            hunk.removed = hunk.added = Py_MIN(hunk.added, 1);
        return (Place){mismatch.part, hunk};
    }
    return (Place){PART_NONE};
}

Place place_of_mismatch(const Outcome *reference, const Outcome *subject, Mismatch mismatch,
                        bool is_in_subject) {
    const Mismatch starts[] = {mismatch, {PART_OUT}, {PART_ERR}};
    for (int i = 0; i < Py_COUNT(starts) && starts[i].part < PART_STATUS; i++) {
        Place place = place_in_stream(reference, subject, starts[i], is_in_subject);
        if (place.part != PART_NONE)
            return place;
    }
    return (Place){PART_STATUS};
}

Span place_line(Place place, const Outcome *outcome, bool is_subject) {
    Span line = {""};
    if (place.part >= PART_STATUS || !(is_subject ? place.hunk.added : place.hunk.removed))
        return line;
    Span rest = outcome_stream(outcome, place.part);
    for (size_t i = 0; i <= (is_subject ? place.hunk.new_start : place.hunk.old_start); i++)
        line = span_take_line(&rest);
    return line;
}

Difference difference_at(const Outcome *reference, const Outcome *subject, Place place) {
    Span theirs = place_line(place, reference, false), ours = place_line(place, subject, true);
    bool is_pair_of_values = place.part == PART_OUT && theirs.size && ours.size;
    if (!is_pair_of_values && !span_equal(uncaught_exception(reference), uncaught_exception(subject)))
        return DIFFERENCE_EXCEPTION;
    return span_equal(exception_in_line(theirs), exception_in_line(ours)) ? DIFFERENCE_VALUE
                                                                          : DIFFERENCE_EXCEPTION;
}

Difference difference_guess(const Outcome *reference, const Outcome *subject, Place place) {
    Difference difference = difference_at(reference, subject, place);
    Span theirs = place_line(place, reference, false), ours = place_line(place, subject, true);
    if (difference != DIFFERENCE_VALUE || !theirs.size || !ours.size)
        return difference;
    Span their_type = exception_in_line(theirs), our_type = exception_in_line(ours);
    if (their_type.size && span_equal(span_before(theirs, their_type.data), span_before(ours, our_type.data)))
        return DIFFERENCE_WORDING;
    return line_hash_unordered(theirs) == line_hash_unordered(ours) ? DIFFERENCE_ORDER : DIFFERENCE_VALUE;
}
