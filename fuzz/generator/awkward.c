/* Writes cases by the grammar, and in each replaces one operand or argument by the loop's variable. */
#include "fuzz/protocol/awkward.h"
#include "fuzz/generator/generator.h"
#include "fuzz/generator/writer.h"

enum { CASES = 16, CASE_BYTES = 900, ARGUMENT_WEIGHT = 8, SHOWN_WEIGHT = 4 };

/* Ends a line in which a wrong value may make CPython do anything. */
#define KEEP_MARK "# keep"
#define OPERATORS "+ - * / // % ** << >> & | ^ < > <= >= == != <>"

static Writer writer;

/* The tokens [first, end), and the token that names what they are given to. */
typedef struct {
    int first, end, taker;
} Hole;

static bool starts_operand(const Outline *text, int index) {
    TokenKind kind = text->tokens[index].kind;
    if (kind == TOKEN_NAME)
        return outline_token_among(text, index, "None True False") ||
               (outline_token_among(text, index + 1, "( .") &&
                !outline_token_among(text, index, "lambda not yield"));
    return kind == TOKEN_OPERATOR
               ? outline_token_is(text, index, "-") && outline_token_among(text, index - 1, "( ,") &&
                     text->tokens[index + 1].kind == TOKEN_NUMBER
               : kind != TOKEN_CLOSE;
}

/* After the atom at that token, and its calls, subscripts and attributes. */
static int end_of_operand(const Outline *text, int index) {
    int end = text->tokens[index + outline_token_is(text, index, "-")].partner + 1;
    while (end < text->token_count && text->tokens[end].depth == text->tokens[index].depth) {
        if (outline_token_is(text, end, "."))
            end += 2;
        else if (outline_token_among(text, end, "( [") || text->tokens[end].kind == TOKEN_STRING)
            end = text->tokens[end].partner + 1;
        else
            break;
    }
    return end;
}

static int taker_of(const Outline *text, int first, int end) {
    if (outline_token_among(text, first - 1, OPERATORS))
        return first - 1;
    if (outline_token_among(text, end, OPERATORS))
        return end;
    int depth = text->tokens[first].depth;
    for (int open = first - 1; open > 0 && depth > 0; open--) {
        if (text->tokens[open].depth >= depth)
            continue;
        depth--;
        if (text->tokens[open - 1].kind == TOKEN_NAME && !outline_token_among(text, open - 1, "observe repr"))
            return open - 1;
    }
    return outline_token_is(text, end + 1, ".") ? end + 2 : first - 1;
}

/* Most holes should be the arguments of the call whose result is shown. */
static int weight_of(const Outline *text, const Line *line, Hole hole) {
    if (outline_token_among(text, hole.first - 2, "observe repr") &&
        outline_token_among(text, hole.end, ") ,"))
        return 0;
    bool is_argument = hole.taker < hole.first && text->tokens[hole.taker].depth <= 1 &&
                       text->tokens[hole.first].depth <= text->tokens[hole.taker].depth + 1;
    return (is_argument ? ARGUMENT_WEIGHT : 1) *
           (outline_token_among(text, line->first_token, "observe print") ? SHOWN_WEIGHT : 1);
}

/* Its `end` is 0 if there is none. */
static Hole choose_hole(const Outline *text) {
    Hole chosen = {0};
    int total = 0;
    for (const Line *line = text->lines; line < text->lines + text->line_count; line++) {
        if (outline_token_among(text, line->first_token, "def except") || span_find(line->text, KEEP_MARK))
            continue;
        for (int first = line->first_token + 1; first < line->end_token; first++) {
            if (!outline_token_among(text, first - 1, "( [ { , : = return " OPERATORS) ||
                !starts_operand(text, first))
                continue;
            Hole hole = {first, Py_MIN(end_of_operand(text, first), line->end_token)};
            hole.taker = taker_of(text, first, hole.end);
            int weight = weight_of(text, line, hole);
            if (weight && random_below(&writer.random, total += weight) < weight)
                chosen = hole;
        }
    }
    return chosen;
}

/* Returns whether it added one. */
static bool add_case(Bytes *program) {
    writer_start(&writer, random_next(&writer.random));
    if (!write_lines(&writer, "case", 2 * AWKWARD_INDENT) || writer.text.size > CASE_BYTES)
        return false;
    Span body = span_of(&writer.text);
    AUTO_OUTLINE outline = outline_read(body);
    Hole hole = choose_hole(&outline);
    if (!hole.end)
        return false;
    Span taker = outline.tokens[hole.taker].text,
         replaced = outline_tokens_text(&outline, hole.first, hole.end);
    bytes_format(program, AWKWARD_LOOP "%.*s\n    print '" AWKWARD_SEPARATOR "'\n    try:\n", (int)taker.size,
                 taker.data);
    bytes_add(program, span_before(body, replaced.data));
    bytes_format(program, AWKWARD_NAME);
    bytes_add(program, span_from(body, replaced.data + replaced.size));
    bytes_format(program, "    except Exception as error:\n        print 'raised', repr(error)\n");
    return true;
}

Span generate_awkward_program(uint64_t seed, size_t limit) {
    static Bytes program;
    writer_start(&writer, seed);
    write_lines(&writer, "prelude", 0);
    write_lines(&writer, "awkward_classes", 0);
    bytes_format(&writer.text, AWKWARD_VALUES_START);
    write_lines(&writer, "awkward_values", AWKWARD_INDENT);
    bytes_format(&writer.text, AWKWARD_VALUES_END);
    bytes_set(&program, span_of(&writer.text));
    for (int count = 0; count < CASES && program.size + 2 * CASE_BYTES < limit;)
        count += add_case(&program);
    return span_of(&program);
}
