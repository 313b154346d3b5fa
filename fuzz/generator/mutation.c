#include "fuzz/generator/mutation.h"

int edit_choose_statement(Edit *edit, bool (*accepts)(const Edit *edit, int line)) {
    enum { TRIES = 16 };
    int count = edit->program->line_count - edit->first_line;
    for (int i = 0; i < TRIES && count > 0; i++) {
        int line = edit->first_line + random_below(&edit->writer->random, count);
        if (!edit->program->lines[line].is_clause && (!accepts || accepts(edit, line)))
            return line;
    }
    return -1;
}

bool edit_is_guarded(const Edit *edit, int line) {
    const Outline *program = edit->program;
    while ((line = program->lines[line].parent) >= 0) {
        if (outline_token_among(program, program->lines[line].first_token, "try def"))
            return true;
    }
    return false;
}

bool edit_is_needed(const Edit *edit, int line) {
    const Outline *program = edit->program;
    const Line *head = &program->lines[line];
    while (outline_token_is(program, head->first_token, "@") &&
           head + 1 < program->lines + program->line_count)
        head++;
    for (int name = head->first_token; name < head->end_token; name++) {
        if (!scope_is_binding(program, head, name))
            continue;
        for (int i = outline_statement_end_token(program, line); i < program->token_count; i++) {
            if (span_equal(program->tokens[i].text, program->tokens[name].text))
                return true;
        }
        if (outline_token_among(program, head->first_token, "def class"))
            break;
    }
    return false;
}

bool edit_mentions(const Edit *edit, int line, const char *words) {
    for (int i = edit->program->lines[line].first_token; i < outline_statement_end_token(edit->program, line);
         i++) {
        if (outline_token_among(edit->program, i, words))
            return true;
    }
    return false;
}

static const char *start_of(const Outline *program, int line) {
    return line < program->line_count ? program->lines[line].text.data
                                      : program->source.data + program->source.size;
}

void edit_open(Edit *edit, int line, int indent) {
    bytes_set(&edit->writer->text, span_before(edit->program->source, start_of(edit->program, line)));
    scope_seek(&edit->writer->scope, edit->program, line, indent);
}

bool edit_close(Edit *edit, int line) {
    bytes_add(&edit->writer->text, span_from(edit->program->source, start_of(edit->program, line)));
    return true;
}

bool edit_write_around(Edit *edit, const char *sort, int line) {
    edit->writer->hole = edit->program;
    edit->writer->hole_first = line;
    edit->writer->hole_end = edit->program->lines[line].statement_end;
    return write_lines(edit->writer, sort, edit->program->lines[line].indent);
}
