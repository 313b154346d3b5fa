#include "oracle/difference.h"

#include "oracle/listing.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

const char *difference_name(Difference difference) {
    static const char *const names[DIFFERENCE_COUNT] = {"none",      "wording", "order",  "finaliser",
                                                        "traceback", "code",    "syntax", "exception",
                                                        "value",     "hang",    "crash"};
    return names[difference];
}

bool difference_is_promised(Difference difference) {
    return difference >= DIFFERENCE_SYNTAX;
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

/* The first name of an exception class in the line; empty, and at its end, if there is none. */
static Span exception_in(Span line) {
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

/* The line up to where an error message starts. */
static Span without_message(Span line) {
    Span name = exception_in(line);
    return span_before(line, name.data + name.size);
}

bool line_names_exception(Span line) {
    return exception_in(line).size > 0;
}

/* The same for any order of a line's words and signs. */
static uint64_t unordered_hash(Span line) {
    uint64_t sum = 0;
    line = without_message(line);
    for (size_t i = 0; i < line.size; i++)
        sum += is_word_part(line.data[i]) ? 0 : span_hash((Span){line.data + i, 1});
    for (Span word; (word = take_word(&line)).size;)
        sum += span_hash(word);
    return sum;
}

static int compare_hashes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint64_t));
}

/* An array with the unordered hash of each line, sorted. */
static Bytes bag_of_lines(Span text) {
    Bytes bag = {0};
    for (Span line; (line = span_take_line(&text)).size;)
        bytes_add(&bag, (Span){(const char *)&(uint64_t){unordered_hash(line)}, sizeof(uint64_t)});
    if (bag.size)
        qsort(bag.data, bag.size / sizeof(uint64_t), sizeof(uint64_t), compare_hashes);
    return bag;
}

static bool bag_holds(const Bytes *whole, const Bytes *part) {
    size_t found = 0;
    for (size_t i = 0; i < whole->size && found < part->size; i += sizeof(uint64_t))
        found += compare_hashes(whole->data + i, part->data + found) == 0 ? sizeof(uint64_t) : 0;
    return found == part->size;
}

typedef struct {
    Span messages;
    bool has_tables, has_finalisers; /* as far as the source shows */
    bool same_ending;
} Context;

static bool mentions(Span source, const char *const *words) {
    while (*words && !span_find(source, *words))
        words++;
    return *words;
}

/* Whether the lines agree up to where the reference's shows one of its messages. */
static bool differs_in_message(Span theirs, Span ours, Span messages) {
    enum { SHORTEST_MESSAGE = 8 }; /* anything shorter is more likely a key or a value */
    for (Span message; (message = span_take_line(&messages)).size;) {
        message.size -= message.data[message.size - 1] == '\n';
        const char *place = message.size < SHORTEST_MESSAGE
                                ? NULL
                                : memmem(theirs.data, theirs.size, message.data, message.size);
        size_t before = place ? place - theirs.data : 0;
        if (place && before <= ours.size && memcmp(theirs.data, ours.data, before) == 0)
            return true;
    }
    return false;
}

static Difference difference_in_line(Span theirs, Span ours, const Context *context) {
    if (span_equal(theirs, ours))
        return DIFFERENCE_NONE;
    Span their_type = exception_in(theirs), our_type = exception_in(ours);
    if (!span_equal(their_type, our_type))
        return DIFFERENCE_EXCEPTION;
    if (their_type.size ? span_equal(without_message(theirs), without_message(ours))
                        : ours.size && differs_in_message(theirs, ours, context->messages))
        return DIFFERENCE_WORDING;
    return context->has_tables && unordered_hash(theirs) == unordered_hash(ours) ? DIFFERENCE_ORDER
                                                                                 : DIFFERENCE_VALUE;
}

static Difference difference_in_output(Span theirs, Span ours, const Context *context) {
    Difference gravest = DIFFERENCE_NONE;
    /* After a promised difference, the lines may no longer correspond. */
    for (Span a = theirs, b = ours; (a.size || b.size) && !difference_is_promised(gravest);) {
        Difference difference = difference_in_line(span_take_line(&a), span_take_line(&b), context);
        gravest = Py_MAX(gravest, difference);
    }
    if (!difference_is_promised(gravest) || !context->same_ending)
        return gravest;
    AUTO_BYTES their_bag = bag_of_lines(theirs);
    AUTO_BYTES our_bag = bag_of_lines(ours);
    if (!bag_holds(&their_bag, &our_bag))
        return gravest;
    /* A finaliser may run later, or never. */
    if (context->has_finalisers)
        return DIFFERENCE_FINALISER;
    return context->has_tables && their_bag.size == our_bag.size ? DIFFERENCE_ORDER : gravest;
}

size_t first_broken_promise(const Outcome *reference, const Outcome *subject, size_t trusted, Span messages,
                            Difference *difference) {
    Context context = {.messages = messages, .has_tables = true};
    Span theirs = span_of(&reference->out), ours = span_of(&subject->out);
    for (size_t number = 1; number <= trusted && theirs.size && ours.size; number++) {
        Difference found = difference_in_line(span_take_line(&theirs), span_take_line(&ours), &context);
        if (difference_is_promised(found)) {
            *difference = found;
            return number;
        }
    }
    return 0;
}

/* The standard error, sorted by who wrote it. */
typedef struct {
    Bytes printed; /* by the program */
    Bytes frames;  /* the "File" lines of the uncaught exception */
    Span type;     /* of the uncaught exception, without its module */
} Report;

static void report_free(Report *report) {
    bytes_free(&report->printed);
    bytes_free(&report->frames);
}

static Span type_at_start(Span line) {
    Span word = take_word(&line);
    while (span_starts(line, "."))
        word = take_word(&line);
    return word;
}

static Report read_report(Span err) {
    Report report = {0};
    bool in_traceback = false, in_warning = false;
    for (Span line; (line = span_take_line(&err)).size;) {
        bool quotes_source = in_warning && span_starts(line, "  ");
        in_warning = span_find(line, "Warning: ");
        if (span_starts(line, "  File \"")) {
            bytes_add(&report.frames, line);
            in_traceback = true;
        } else if (span_find(line, "Traceback (most recent call last):")) {
            in_traceback = true;
        } else if (in_traceback && !span_starts(line, " ") && !span_starts(line, "\t")) {
            report.type = type_at_start(line);
            in_traceback = false;
        } else if (!in_traceback && !in_warning && !quotes_source && !report.type.size &&
                   !(span_starts(line, "Exception ") && span_find(line, " ignored"))) {
            bytes_add(&report.printed, line);
        }
    }
    return report;
}

Difference difference_in_running(const Outcome *reference, const Outcome *subject, Span source,
                                 Span messages) {
    if (outcome_same_run(reference, subject))
        return DIFFERENCE_NONE;
    __attribute__((cleanup(report_free))) Report theirs = read_report(span_of(&reference->err));
    __attribute__((cleanup(report_free))) Report ours = read_report(span_of(&subject->err));
    bool same_type = span_equal(theirs.type, ours.type);
    Context context = {
        .messages = messages,
        .has_tables = mentions(source, (const char *[]){"{", "dict", "set(", "vars(", "locals(", "globals(",
                                                        ", **", "(**", NULL}),
        .has_finalisers = mentions(source, (const char *[]){"__del__", "weakref", NULL}) ||
                          (span_find(source, "yield") &&
                           mentions(source, (const char *[]){"finally", "GeneratorExit", NULL})),
        .same_ending = same_type && reference->status == subject->status,
    };
    Span their_out = span_of(&reference->out), our_out = span_of(&subject->out);
    /* Output that an exception cut short is not wrong as well. */
    if (!same_type)
        their_out.size = our_out.size = Py_MIN(their_out.size, our_out.size);
    Difference in_output = difference_in_output(their_out, our_out, &context);
    Difference in_errors = difference_in_output(span_of(&theirs.printed), span_of(&ours.printed), &context);
    Difference in_ending = !same_type             ? DIFFERENCE_EXCEPTION
                           : !context.same_ending ? DIFFERENCE_VALUE
                           : !span_equal(span_of(&theirs.frames), span_of(&ours.frames))
                               ? DIFFERENCE_TRACEBACK
                               : DIFFERENCE_WORDING;
    Difference in_streams = Py_MAX(in_output, in_errors);
    return Py_MAX(in_streams, in_ending);
}
