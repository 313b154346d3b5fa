/* What holds at a place in a program: the blocks around it, and the variables that are surely bound there.
 *
 * It is learnt from the text of the lines before that place, so the generator and the mutator see a program
 * in the same way. A variable's sort comes from its name (`list3`), or else from the literal that it was
 * given. */
#pragma once

#include "fuzz/generator/grammar.h"
#include "fuzz/generator/outline.h"
#include "fuzz/generator/random.h"

enum { SCOPE_ENTRIES = 2048, LONGEST_NAME = 31 };

/* A variable, or with no sort, a block. */
typedef struct {
    const Sort *sort;
    char name[LONGEST_NAME + 1];
    int previous; /* the entry before it that still holds; 0 for none */
    int indent;   /* it holds until a line is indented less than this */
    unsigned conditions;
    int depth;          /* of blocks */
    bool is_definition; /* a block that is a scope of its own, just after the variable that it defines */
} ScopeEntry;

/* Entries are only added, so a copy of `top` is enough to go back. Those beyond the limit are not noted. */
typedef struct {
    ScopeEntry entries[SCOPE_ENTRIES];
    int count, top;
} Scope;

void scope_clear(Scope *scope);
/* Moves to the start of a line with this indentation. */
void scope_indent(Scope *scope, int indent);
/* Moves past a line. */
void scope_add_line(Scope *scope, const Outline *outline, int index);
/* Starts afresh, and moves to the start of a line with this indentation that would stand before line `end`.
 */
void scope_seek(Scope *scope, const Outline *outline, int end, int indent);

unsigned scope_conditions(const Scope *scope);
/* How many blocks are open. */
int scope_depth(const Scope *scope);
/* The name of a variable of that sort, or NULL. An `own` one can be assigned to without hiding another. */
const char *scope_choose(const Scope *scope, const Sort *sort, bool own, Random *random);

/* NULL unless the token is a variable with a number, such as `list3`. */
const Sort *scope_sort_of_numbered(const Outline *outline, int token);
/* The same, or else the sort of the literal or display that starts at the token. */
const Sort *scope_guess_sort(const Outline *outline, int token);
/* Whether this name is bound by the line that it is in. */
bool scope_is_binding(const Outline *outline, const Line *line, int token);
/* The last token of the line that assigns, plainly or not; or else the one before the line. */
int scope_last_assignment(const Outline *outline, const Line *line);
