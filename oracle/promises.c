#include "oracle/promises.h"

#include "runtime/core/unpromised.h"

#include <ctype.h>

static size_t count_lines(Span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == '\n';
    return count;
}

/* Where an int has another size, other numbers are longs, and so is whatever is computed from them. */
static void drop_long_suffixes(Bytes *text) {
    size_t kept = 0;
    bool after_digit = false;
    for (size_t i = 0; i < text->size; i++) {
        char c = text->data[i];
        if (c != 'L' || !after_digit)
            text->data[kept++] = c;
        after_digit = isdigit((unsigned char)c);
    }
    if (text->data)
        text->data[text->size = kept] = '\0';
}

static bool word_sizes_differ(const OracleConfig *config) {
    return config->subject->small_words != config->reference->small_words;
}

/* What the program has seen that the language does not promise, as the class of whatever follows from it. */
static Difference doubt(unsigned marks) {
    return marks & PY_MARK_FINALISED     ? DIFFERENCE_FINALISER
           : marks & PY_MARK_TABLE_ORDER ? DIFFERENCE_ORDER
           : marks & PY_MARK_BYTECODE    ? DIFFERENCE_CODE
                                         : DIFFERENCE_NONE;
}

Difference difference_in_promises(Trial *trial, Span messages) {
    Judgement *judgement = trial->judgement;
    AUTO_OUTCOME theirs = {0};
    AUTO_OUTCOME ours = {0};
    outcome_copy(&theirs, &judgement->reference);
    outcome_copy(&ours, &judgement->subject);
    Difference excuse = doubt(trial->marks);
    size_t trusted_lines =
        excuse ? count_lines((Span){theirs.out.data, Py_MIN(trial->trusted, theirs.out.size)}) : SIZE_MAX;
    if (word_sizes_differ(&trial->oracle->config)) {
        drop_long_suffixes(&theirs.out);
        drop_long_suffixes(&ours.out);
    }
    Difference difference = difference_in_running(&theirs, &ours, trial->script.source, messages);
    if (!difference_is_promised(difference))
        return difference ? difference : DIFFERENCE_WORDING;
    judgement->line = first_broken_promise(&theirs, &ours, trusted_lines, messages, &difference);
    bool ended_early = count_lines(span_of(&ours.out)) < trusted_lines;
    return judgement->line || ended_early ? difference : excuse;
}

bool excuse_word_size(Trial *trial) {
    Span source = trial->script.source;
    return is_tolerated(trial->oracle, DIFFERENCE_ORDER) && word_sizes_differ(&trial->oracle->config) &&
           (span_find(source, "maxint") || span_find(source, "maxsize")) &&
           decide(trial, VERDICT_INCONCLUSIVE, "the result may depend on the size of an int");
}
