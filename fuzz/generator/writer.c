#include "fuzz/generator/writer.h"

#include <ctype.h>
#include <string.h>

enum {
    VARIABLE_PERCENT = 45, /* of the expressions that a variable could be */
    MOST_LINES = 4,        /* for $* */
    DEEPEST_BLOCK = 4,
    STATEMENT_BYTES = 500, /* beyond which a statement nests no further */
    DRAWS = 8,             /* before the rules are tried in order */
    MOST_CALLS = 80,       /* sorts within sorts */
};

void writer_start(Writer *writer, uint64_t seed) {
    writer->random = (Random){seed};
    scope_clear(&writer->scope);
    bytes_set(&writer->text, span_of_text(""));
    writer->names = 0;
    writer->line_start = 0;
}

void write_name(Bytes *text, const Sort *sort, int number) {
    bytes_add(text, sort->name);
    bytes_format(text, "%s%d", isdigit(sort->name.data[sort->name.size - 1]) ? "_" : "", number);
}

static void end_line(Writer *writer) {
    bytes_add(&writer->text, span_of_text("\n"));
    AUTO_OUTLINE outline =
        outline_read(span_from(span_of(&writer->text), writer->text.data + writer->line_start));
    for (int i = 0; i < outline.line_count; i++)
        scope_add_line(&writer->scope, &outline, i);
}

static void start_line(Writer *writer, int indent) {
    writer->line_start = writer->text.size;
    writer->indent = indent;
    bytes_format(&writer->text, "%*s", indent, "");
    scope_indent(&writer->scope, indent);
}

static void cut(Bytes *text, size_t size) {
    text->data[text->size = size] = '\0';
}

static bool expand(Writer *writer, const Sort *sort, int height);

/* How deep the expressions of a line may nest. */
static int line_height(Writer *writer) {
    return 3 + random_below(&writer->random, 3);
}

static bool expand_lines(Writer *writer, const Sort *sort) {
    int indent = writer->indent;
    for (int left = random_below(&writer->random, MOST_LINES); expand(writer, sort, line_height(writer));
         left--) {
        if (left == 0)
            return true;
        end_line(writer);
        start_line(writer, indent);
    }
    return false;
}

static void fill_hole(Writer *writer) {
    cut(&writer->text, writer->line_start);
    outline_add_lines(&writer->text, writer->hole, writer->hole_first, writer->hole_end, writer->indent);
    cut(&writer->text, writer->text.size - 1);
}

typedef struct {
    Bytes text;
    size_t start[RULE_CAPTURES], size[RULE_CAPTURES];
} Captures;

static void captures_free(Captures *captures) {
    bytes_free(&captures->text);
}

static void capture(Captures *captures, int number, Span text) {
    captures->start[number] = captures->text.size;
    captures->size[number] = text.size;
    bytes_add(&captures->text, text);
}

/* Names are chosen first, so that a comprehension can use one before it binds it. */
static bool choose_names(Writer *writer, const Rule *rule, Captures *captures) {
    for (int i = 0; i < rule->piece_count; i++) {
        const Piece *piece = &rule->pieces[i];
        if (piece->kind == PIECE_FRESH) {
            AUTO_BYTES name = {0};
            write_name(&name, piece->sort, ++writer->names);
            capture(captures, piece->number, span_of(&name));
        } else if (piece->kind == PIECE_VARIABLE || piece->kind == PIECE_OWN) {
            const char *name =
                scope_choose(&writer->scope, piece->sort, piece->kind == PIECE_OWN, &writer->random);
            if (!name)
                return false;
            capture(captures, piece->number, span_of_text(name));
        }
    }
    return true;
}

static bool write_pieces(Writer *writer, const Rule *rule, int height) {
    __attribute__((cleanup(captures_free))) Captures captures = {0};
    int indent = writer->indent;
    bool fits = choose_names(writer, rule, &captures);
    for (int i = 0; fits && i < rule->piece_count; i++) {
        const Piece *piece = &rule->pieces[i];
        size_t start = writer->text.size;
        switch (piece->kind) {
        case PIECE_TEXT:
            bytes_add(&writer->text, piece->text);
            break;
        case PIECE_NEWLINE:
            end_line(writer);
            start_line(writer, indent + piece->number);
            break;
        case PIECE_SORT:
        case PIECE_CAPTURE:
            fits = expand(writer, piece->sort, piece->is_line ? line_height(writer) : height - rule->nests);
            if (piece->kind == PIECE_CAPTURE)
                capture(&captures, piece->number,
                        span_from(span_of(&writer->text), writer->text.data + start));
            break;
        case PIECE_LINES:
            fits = expand_lines(writer, piece->sort);
            break;
        case PIECE_HOLE:
            fill_hole(writer);
            break;
        default:
            bytes_add(&writer->text, (Span){span_of(&captures.text).data + captures.start[piece->number],
                                            captures.size[piece->number]});
        }
    }
    return fits;
}

/* If the rule does not fit, all is as it was. */
static bool apply(Writer *writer, const Rule *rule, int height) {
    size_t size = writer->text.size, line_start = writer->line_start;
    bool is_deep =
        scope_depth(&writer->scope) >= DEEPEST_BLOCK || size - writer->statement_start > STATEMENT_BYTES;
    unsigned conditions = scope_conditions(&writer->scope) | (is_deep ? IN_DEEP : 0);
    if (rule->height > height || rule->required & ~conditions || rule->forbidden & conditions)
        return false;
    int indent = writer->indent, names = writer->names, top = writer->scope.top, count = writer->scope.count;
    if (write_pieces(writer, rule, height))
        return true;
    cut(&writer->text, size);
    writer->line_start = line_start;
    writer->indent = indent;
    writer->names = names;
    writer->scope.top = top;
    writer->scope.count = count;
    return false;
}

static int draw(Writer *writer, const Sort *sort) {
    int index = 0;
    for (int left = random_below(&writer->random, sort->weight); (left -= sort->rules[index].weight) >= 0;)
        index++;
    return index;
}

static bool apply_any(Writer *writer, const Sort *sort, int height) {
    int index = 0;
    for (int i = 0; i < Py_MIN(DRAWS, sort->rule_count - 1); i++) {
        if (apply(writer, &sort->rules[index = draw(writer, sort)], height))
            return true;
    }
    for (int i = 0; i < sort->rule_count; i++) {
        if (apply(writer, &sort->rules[(index + i) % sort->rule_count], height))
            return true;
    }
    return false;
}

static bool expand(Writer *writer, const Sort *sort, int height) {
    const char *name =
        sort->has_variables ? scope_choose(&writer->scope, sort, false, &writer->random) : NULL;
    bool written = false;
    if ((!name || !random_percent(&writer->random, VARIABLE_PERCENT)) && writer->calls < MOST_CALLS) {
        writer->calls++;
        written = apply_any(writer, sort, Py_MAX(height, sort->height));
        writer->calls--;
    }
    if (name && !written)
        bytes_add(&writer->text, span_of_text(name));
    return written || name;
}

bool write_lines(Writer *writer, const char *sort, int indent) {
    writer->statement_start = writer->text.size;
    start_line(writer, indent);
    if (!expand(writer, grammar_sort(sort), line_height(writer))) {
        cut(&writer->text, writer->statement_start);
        return false;
    }
    end_line(writer);
    return true;
}

bool write_expression(Writer *writer, const Sort *sort) {
    writer->statement_start = writer->text.size;
    return expand(writer, sort, line_height(writer) - 2);
}
