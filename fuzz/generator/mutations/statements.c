/* Insert, replace, delete, repeat and wrap whole statements. */
#include "fuzz/generator/mutation.h"

enum { SETUP_PERCENT = 25, DEEPEST_WRAP = 7 };

static bool is_top(const Edit *edit, int line) {
    return edit->program->lines[line].parent < 0;
}

static bool is_in_class(const Edit *edit, int line) {
    const Outline *program = edit->program;
    return !is_top(edit, line) &&
           outline_token_is(program, program->lines[program->lines[line].parent].first_token, "class");
}

static bool can_precede(const Edit *edit, int line) {
    return is_top(edit, line) || is_in_class(edit, line) || edit_is_guarded(edit, line);
}

/* What a loop needs in order to end, and what a function gives, stay as they are. */
static bool is_spare(const Edit *edit, int line) {
    const Outline *program = edit->program;
    const Line *head = &program->lines[line];
    bool is_one_line = head->statement_end == line + 1;
    bool steers = is_one_line &&
                  edit_mentions(edit, line, "if while return StopIteration __repr__ __hash__ __cmp__ -=");
    return can_precede(edit, line) && !steers && !edit_is_needed(edit, line) &&
           !(edit_mentions(edit, line, "StopIteration finally") &&
             edit_mentions(edit, line, "left settrace setprofile"));
}

static const char *sort_for(Edit *edit, int line) {
    if (is_top(edit, line))
        return random_percent(&edit->writer->random, SETUP_PERCENT) ? "setup" : "test";
    if (is_in_class(edit, line))
        return "member";
    return random_percent(&edit->writer->random, 30) ? "brief" : "statement";
}

static bool append(Edit *edit) {
    edit_open(edit, edit->program->line_count, 0);
    return write_lines(edit->writer,
                       random_percent(&edit->writer->random, 2 * SETUP_PERCENT) ? "setup" : "test", 0);
}

static bool insert(Edit *edit) {
    int line = edit_choose_statement(edit, can_precede);
    if (line < 0)
        return false;
    int indent = edit->program->lines[line].indent;
    edit_open(edit, line, indent);
    return write_lines(edit->writer, sort_for(edit, line), indent) && edit_close(edit, line);
}

static bool replace(Edit *edit) {
    int line = edit_choose_statement(edit, is_spare);
    if (line < 0)
        return false;
    const Line *old = &edit->program->lines[line];
    edit_open(edit, line, old->indent);
    return write_lines(edit->writer, sort_for(edit, line), old->indent) &&
           edit_close(edit, old->statement_end);
}

static bool can_go(const Edit *edit, int line) {
    const Line *lines = edit->program->lines;
    int parent = lines[line].parent;
    bool is_alone = parent >= 0 && parent + 1 == line && lines[parent].block_end == lines[line].statement_end;
    return !is_alone && is_spare(edit, line);
}

static bool delete (Edit *edit) {
    int line = edit_choose_statement(edit, can_go);
    if (line < 0)
        return false;
    edit_open(edit, line, 0);
    return edit_close(edit, edit->program->lines[line].statement_end);
}

static bool can_move(const Edit *edit, int line) {
    return edit_is_guarded(edit, line) && !is_in_class(edit, line) && is_spare(edit, line);
}

static bool repeat(Edit *edit) {
    int line = edit_choose_statement(edit, can_move);
    if (line < 0)
        return false;
    edit_open(edit, edit->program->lines[line].statement_end, 0);
    return edit_close(edit, line);
}

static bool wrap(Edit *edit) {
    int line = edit_choose_statement(edit, can_move);
    if (line < 0)
        return false;
    const Line *lines = edit->program->lines;
    edit_open(edit, line, lines[line].indent);
    for (int i = line; i < lines[line].statement_end; i++) {
        if (lines[i].indent > 4 * DEEPEST_WRAP)
            return false;
    }
    bool encloses =
        random_percent(&edit->writer->random, 25) &&
        !edit_mentions(
            edit, line,
            "break continue return yield global del exec import = += -= *= |= &= ^= /= //= %= <<= >>= **=");
    return edit_write_around(edit, encloses ? "enclosure" : "wrapper", line) &&
           edit_close(edit, lines[line].statement_end);
}

MUTATION(append, 15);
MUTATION(insert, 15);
MUTATION(replace, 15);
MUTATION(delete, 10);
MUTATION(repeat, 2);
MUTATION(wrap, 8);
