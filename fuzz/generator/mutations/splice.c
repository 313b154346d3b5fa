/* Take a statement from another program, with the definitions that it needs. Its variables get new numbers,
 * and some give way to this program's variables of the same sort. */
#include "fuzz/generator/mutation.h"

#include <stdlib.h>

enum { MOST_NAMES = 64, REUSE_PERCENT = 40 };

typedef struct {
    Span old;
    const char *reused; /* or NULL */
} Renaming;

typedef struct {
    Edit *edit;
    Renaming names[MOST_NAMES];
    int count;
} Splice;

static Renaming *find(Splice *splice, Span name) {
    for (int i = 0; i < splice->count; i++) {
        if (span_equal(splice->names[i].old, name))
            return &splice->names[i];
    }
    return NULL;
}

static bool note_names(Splice *splice, int line) {
    const Outline *other = splice->edit->other;
    for (int i = other->lines[line].first_token; i < outline_statement_end_token(other, line); i++) {
        if (!scope_sort_of_numbered(other, i) || find(splice, other->tokens[i].text))
            continue;
        if (splice->count == MOST_NAMES)
            return false;
        splice->names[splice->count++] = (Renaming){other->tokens[i].text};
    }
    return true;
}

/* Whether an earlier statement must come along. */
static bool is_needed(Splice *splice, int line) {
    const Outline *other = splice->edit->other;
    const Line *head = &other->lines[line];
    Writer *writer = splice->edit->writer;
    bool needed = outline_token_is(other, head->first_token, "import");
    for (int i = head->first_token; !needed && i < head->end_token; i++) {
        Renaming *name = scope_is_binding(other, head, i) ? find(splice, other->tokens[i].text) : NULL;
        if (name && i == head->first_token && outline_token_is(other, i + 1, "=") &&
            random_percent(&writer->random, REUSE_PERCENT))
            name->reused =
                scope_choose(&writer->scope, scope_sort_of_numbered(other, i), false, &writer->random);
        needed = name && !name->reused;
    }
    return needed;
}

static void copy_renamed(Splice *splice, int line) {
    const Outline *other = splice->edit->other;
    Writer *writer = splice->edit->writer;
    Span rest = outline_lines_text(other, line, other->lines[line].statement_end);
    for (int i = other->lines[line].first_token; i < outline_statement_end_token(other, line); i++) {
        Span old = other->tokens[i].text;
        const Renaming *name = find(splice, old);
        if (!name)
            continue;
        bytes_add(&writer->text, span_before(rest, old.data));
        rest = span_from(rest, old.data + old.size);
        if (name->reused)
            bytes_add(&writer->text, span_of_text(name->reused));
        else
            write_name(&writer->text, scope_sort_of_numbered(other, i),
                       writer->names + 1 + (int)(name - splice->names));
    }
    bytes_add(&writer->text, rest);
}

static bool splice(Edit *edit) {
    const Outline *other = edit->other;
    int chosen = -1;
    for (int line = 0, seen = 0; line < other->line_count; line = other->lines[line].statement_end) {
        if (outline_token_is(other, other->lines[line].first_token, "try") &&
            random_keeps(&edit->writer->random, &seen))
            chosen = line;
    }
    Splice splice = {edit};
    if (chosen < 0 || !note_names(&splice, chosen))
        return false;
    edit_open(edit, edit->program->line_count, 0);
    AUTO_FREE bool *taken = must_have(calloc(chosen + 1, sizeof *taken));
    taken[chosen] = true;
    for (int line = chosen - 1; line >= 0; line--) {
        taken[line] =
            other->lines[line].parent < 0 && !other->lines[line].is_clause && is_needed(&splice, line);
        if (taken[line] && !note_names(&splice, line))
            return false;
    }
    for (int line = 0; line <= chosen; line++) {
        if (taken[line])
            copy_renamed(&splice, line);
    }
    return true;
}

MUTATION(splice, 10);
