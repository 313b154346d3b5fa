/* Makes a program fit to be changed, applies one mutation, and keeps the result small. */
#include "fuzz/generator/generator.h"
#include "fuzz/generator/mutation.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    FRESH_PERCENT = 8, /* of mutations give a new program */
    TRIES = 8,
    /* Beyond this size a program loses statements, since a run costs by the byte. Some may be larger. */
    USUAL_BYTES = 1100,
    LARGE_BYTES = 3000,
    LARGE_PERCENT = 15,
    NAME_DIGITS = 6,
};

static Writer writer;

/* The line after the prelude, or 0 if there is none. */
static int after_prelude(const Outline *program) {
    for (int line = 0; line < program->line_count; line = program->lines[line].statement_end) {
        int first = program->lines[line].first_token;
        if (outline_token_is(program, first, "def") && outline_token_is(program, first + 1, "observe"))
            return program->lines[line].statement_end;
    }
    return 0;
}

static int highest_number(const Outline *program) {
    int highest = 0;
    for (int index = 0; index < program->token_count; index++) {
        const Token *token = &program->tokens[index];
        const char *end = token->text.data + token->text.size;
        int number = 0;
        for (int i = 1, scale = 1; token->kind == TOKEN_NAME && i <= NAME_DIGITS && isdigit(end[-i]);
             i++, scale *= 10)
            number += (end[-i] - '0') * scale;
        highest = Py_MAX(highest, number);
    }
    return highest;
}

/* The rules are written with the print statement, and text that is not indented evenly cannot take them in.
 */
static bool can_adopt(const Outline *program) {
    return !span_find(program->source, "print_function") &&
           (!program->line_count || program->lines[0].indent == 0);
}

static bool cannot_raise(const Outline *program, const Line *line) {
    int first = line->first_token, value = first + 2;
    return outline_token_among(program, first, "def class import from @ global") ||
           (outline_token_is(program, first + 1, "=") && value + 1 == line->end_token &&
            program->tokens[value].kind != TOKEN_NAME);
}

/* Gives a program from elsewhere the prelude, and a guard around each statement that does something. */
static void adopt(const Outline *program) {
    Edit edit = {&writer, program};
    int line = 0;
    while (line < program->line_count &&
           (program->tokens[program->lines[line].first_token].kind == TOKEN_STRING ||
            outline_token_is(program, program->lines[line].first_token + 1, "__future__")))
        line = program->lines[line].statement_end;
    edit_open(&edit, line, 0);
    if (writer.text.size && writer.text.data[writer.text.size - 1] != '\n')
        bytes_add(&writer.text, span_of_text("\n"));
    write_lines(&writer, "prelude", 0);
    for (; line < program->line_count; line = program->lines[line].statement_end) {
        if (cannot_raise(program, &program->lines[line]))
            outline_add_lines(&writer.text, program, line, program->lines[line].statement_end, 0);
        else
            edit_write_around(&edit, "guard", line);
    }
}

static const Mutation *draw(void) {
    int total = 0;
    const Mutation *chosen = NULL;
    PY_FOR_TABLE(Mutation, mutation, mutations) {
        if (random_below(&writer.random, total += mutation->weight) < mutation->weight)
            chosen = mutation;
    }
    return chosen;
}

static bool is_unused(const Edit *edit, int line) {
    const Line *head = &edit->program->lines[line];
    return head->parent < 0 && head->statement_end < edit->program->line_count && !edit_is_needed(edit, line);
}

/* Drops statements at the top until the text has that size, but not the last, which is the likeliest to be
 * new. Returns whether it dropped any. That may leave more of them unused. */
static bool shorten(size_t wanted) {
    AUTO_BYTES text = {0};
    bytes_set(&text, span_of(&writer.text));
    AUTO_OUTLINE program = outline_read(span_of(&text));
    Edit edit = {&writer, &program, .first_line = after_prelude(&program)};
    AUTO_FREE bool *is_dropped = must_have(calloc(program.line_count + 1, sizeof *is_dropped));
    size_t size = text.size;
    for (int misses = 0; size > wanted && misses < TRIES;) {
        int line = edit_choose_statement(&edit, is_unused);
        if (line < 0 || is_dropped[line]) {
            misses++;
            continue;
        }
        is_dropped[line] = true;
        size -= outline_lines_text(&program, line, program.lines[line].statement_end).size;
    }
    Span rest = span_of(&text);
    bytes_clear(&writer.text);
    for (int line = 0; line < program.line_count; line++) {
        if (!is_dropped[line])
            continue;
        Span dropped = outline_lines_text(&program, line, program.lines[line].statement_end);
        bytes_add(&writer.text, span_before(rest, dropped.data));
        rest = span_from(rest, dropped.data + dropped.size);
    }
    bytes_add(&writer.text, rest);
    return size < text.size;
}

/* The line of the rule `ending` that stops the program, or else the end of the text. */
static int end_of_run(const Outline *program) {
    int line = 0;
    while (line < program->line_count &&
           !outline_token_among(program, program->lines[line].first_token, "raise fail"))
        line = program->lines[line].statement_end;
    return line;
}

/* A change may be to code that nothing runs, and a run that shows nothing new is wasted. */
static void add_test(void) {
    AUTO_BYTES text = {0};
    bytes_set(&text, span_of(&writer.text));
    AUTO_OUTLINE program = outline_read(span_of(&text));
    Edit edit = {&writer, &program};
    int end = end_of_run(&program);
    writer.names = highest_number(&program);
    edit_open(&edit, end, 0);
    write_lines(&writer, "test", 0);
    edit_close(&edit, end);
}

/* The text to change, which has the prelude and ends with a newline. Empty if there is none to be had. */
static Bytes prepare(Span source) {
    Bytes text = {0};
    AUTO_OUTLINE program = outline_read(source);
    if (after_prelude(&program)) {
        bytes_set(&text, source);
    } else if (can_adopt(&program)) {
        adopt(&program);
        bytes_set(&text, span_of(&writer.text));
    }
    if (text.size && text.data[text.size - 1] != '\n')
        bytes_add(&text, span_of_text("\n"));
    return text;
}

Span mutate_program(uint64_t seed, size_t limit, Span source, Span other_source) {
    writer_start(&writer, seed);
    AUTO_BYTES text = prepare(source);
    AUTO_OUTLINE program = outline_read(span_of(&text));
    AUTO_OUTLINE other = outline_read(other_source);
    if (!after_prelude(&other))
        outline_free(&other);
    Edit edit = {&writer, &program, &other, after_prelude(&program)};
    bool is_wanted = text.size && !random_percent(&writer.random, FRESH_PERCENT);
    size_t wanted = Py_MIN(limit, random_percent(&writer.random, LARGE_PERCENT) ? LARGE_BYTES : USUAL_BYTES);
    int names = highest_number(&program);
    for (int i = 0; is_wanted && i < TRIES; i++) {
        writer.names = names;
        if (!draw()->apply(&edit) || span_equal(span_of(&writer.text), span_of(&text)))
            continue;
        add_test();
        while (writer.text.size > wanted && shorten(wanted))
            continue;
        /* A new step finds more than an old one, and this one cannot have been dropped. */
        add_test();
        if (writer.text.size <= limit)
            return span_of(&writer.text);
    }
    return generate_program(random_next(&writer.random), Py_MIN(limit, 2 * LARGE_BYTES));
}
