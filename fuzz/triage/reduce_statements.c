/* Deletes statements, puts blocks in place of the statements around them, and names' values in place of the
 * names. */
#include "fuzz/triage/reduction.h"

static bool replace_lines(Reduction *reduction, const Outline *outline, int first, int end,
                          Span replacement) {
    return reduction_replace(reduction, outline_lines_text(outline, first, end), replacement);
}

/* A block that would be empty gets a `pass`. */
static bool delete_statements(Reduction *reduction, const Outline *outline, int first, int end) {
    const Line *line = &outline->lines[first];
    AUTO_BYTES filler = {0};
    if (line->parent >= 0 && first == line->parent + 1 && end == outline->lines[line->parent].block_end)
        bytes_format(&filler, "%.*spass\n",
                     (int)(outline->tokens[line->first_token].text.data - line->text.data), line->text.data);
    return replace_lines(reduction, outline, first, end, span_of(&filler));
}

/* Where the statements from `first` on end, that are in its block and fit in `most` lines. At least one
 * counts. */
static int end_of_run(const Outline *outline, int first, int most) {
    const Line *lines = outline->lines;
    int end = lines[first].statement_end;
    while (end < outline->line_count && lines[end].parent == lines[first].parent &&
           lines[end].statement_end <= first + most)
        end = lines[end].statement_end;
    return end;
}

static int start_of_statement(const Outline *outline, int line) {
    int parent = outline->lines[line].parent;
    while (line > 0 && (outline->lines[line].is_clause || outline->lines[line].parent != parent))
        line--;
    return line;
}

/* Tries runs of about that many lines, from the last to the first. */
static void delete_runs(Reduction *reduction, int run) {
    for (int first = G_MAXINT; first > 0 && !reduction_is_over(reduction);) {
        AUTO_OUTLINE outline = outline_read(span_of(&reduction->best));
        first = MIN(first, outline.line_count);
        for (bool deleted = false; first > 0 && !deleted;) {
            first = MAX(first - run, 0);
            while (outline.lines[first].parent >= 0 && end_of_run(&outline, first, run) - first <= run / 2)
                first = outline.lines[first].parent;
            first = start_of_statement(&outline, first);
            deleted = delete_statements(reduction, &outline, first, end_of_run(&outline, first, run));
        }
    }
}

static bool delete_one(Reduction *reduction, const Outline *outline, int index) {
    const Line *line = &outline->lines[index];
    if (line->is_clause || outline_token_is(outline, line->first_token, "@"))
        if (replace_lines(reduction, outline, index, line->block_end, (Span){0}))
            return true;
    return !line->is_clause && delete_statements(reduction, outline, index, line->statement_end);
}

static bool hoist_block(Reduction *reduction, const Outline *outline, int index) {
    const Line *line = &outline->lines[index];
    if (line->block_end <= index + 1)
        return false;
    int start = start_of_statement(outline, index), end = outline->lines[start].statement_end;
    AUTO_BYTES block = {0};
    outline_add_lines(&block, outline, index + 1, line->block_end, line->indent);
    if (replace_lines(reduction, outline, start, end, span_of(&block)))
        return true;
    reduction_print_results(&block);
    return replace_lines(reduction, outline, start, end, span_of(&block));
}

/* A target's programs guard each step with `try: STEP` on one line. */
static bool unguard_step(Reduction *reduction, const Outline *outline, int index) {
    const Line *line = &outline->lines[index];
    int first = line->first_token;
    if (!outline_token_is(outline, first, "try") || line->end_token <= first + 2)
        return false;
    AUTO_BYTES step = {0};
    bytes_add(&step, span_before(line->text, outline->tokens[first].text.data));
    bytes_add(&step, span_from(line->text, outline->tokens[first + 2].text.data));
    return replace_lines(reduction, outline, index, line->statement_end, span_of(&step));
}

static bool inline_value(Reduction *reduction, const Outline *outline, int index, const char *brackets) {
    const Line *line = &outline->lines[index];
    Span name = outline->tokens[line->first_token].text;
    Span value = outline_tokens_text(outline, line->first_token + 2, line->end_token);
    Span rest = span_from(outline->source, line->text.data + line->text.size);
    AUTO_BYTES text = {0};
    for (int i = line->end_token; i < outline->token_count && text.size <= outline->source.size; i++) {
        Span token = outline->tokens[i].text;
        if (!span_equal(token, name) || outline_token_is(outline, i - 1, "."))
            continue;
        if (outline_token_is(outline, i + 1, "="))
            break;
        bytes_add(&text, span_before(rest, token.data));
        bytes_format(&text, "%.1s", brackets);
        bytes_add(&text, value);
        bytes_format(&text, "%s", *brackets ? brackets + 1 : "");
        rest = span_from(rest, token.data + token.size);
    }
    return reduction_replace(reduction, (Span){line->text.data, rest.data - line->text.data}, span_of(&text));
}

static bool inline_assignment(Reduction *reduction, const Outline *outline, int index) {
    const Line *line = &outline->lines[index];
    return line->end_token > line->first_token + 2 && outline_token_is(outline, line->first_token + 1, "=") &&
           (inline_value(reduction, outline, index, "") || inline_value(reduction, outline, index, "()"));
}

/* Deletes `a =` from `a = b = c`, or `b =`. */
static bool drop_target(Reduction *reduction, const Outline *outline, int index) {
    return outline->tokens[index].kind == TOKEN_NAME && outline_token_is(outline, index + 1, "=") &&
           (outline_token_is(outline, index + 3, "=") || outline_token_is(outline, index - 1, "=")) &&
           index + 2 < outline->token_count &&
           reduction_replace(reduction,
                             span_before(outline_tokens_text(outline, index, index + 3),
                                         outline->tokens[index + 2].text.data),
                             (Span){0});
}

static void drop_comments(Reduction *reduction) {
    AUTO_OUTLINE outline = outline_read(span_of(&reduction->best));
    AUTO_BYTES text = {0};
    for (const Line *line = outline.lines; line < outline.lines + outline.line_count; line++) {
        Span code = outline_tokens_text(&outline, line->first_token, line->end_token);
        bytes_add(&text, span_before(line->text, code.data + code.size));
        bytes_format(&text, "\n");
    }
    reduction_replace(reduction, outline.source, span_of(&text));
}

static int count_lines(const Reduction *reduction) {
    AUTO_OUTLINE outline = outline_read(span_of(&reduction->best));
    return outline.line_count;
}

void reduce_statements(Reduction *reduction) {
    drop_comments(reduction);
    for (int run = count_lines(reduction) / 2; run > 1; run = MIN(run, count_lines(reduction)) / 2)
        delete_runs(reduction, run);
    reduction_sweep(reduction, EACH_LINE, delete_one);
    reduction_sweep(reduction, EACH_LINE, hoist_block);
    if (reduction->property->has_prelude)
        reduction_sweep(reduction, EACH_LINE, unguard_step);
    reduction_sweep(reduction, EACH_LINE, inline_assignment);
    reduction_sweep(reduction, EACH_TOKEN, drop_target);
}
