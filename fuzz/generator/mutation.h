/* One change to a program. A new one is a file in mutations/ that defines a MUTATION.
 *
 * It copies the program's text up to some place, writes what is new, and copies the rest. It changes only
 * what is inside a `try` or a function, or adds what cannot raise, so that the program still runs to its end.
 */
#pragma once

#include "fuzz/generator/writer.h"

typedef struct {
    Writer *writer;
    const Outline *program;
    const Outline *other; /* may have no lines */
    int first_line;       /* of those that may change: the prelude comes before it */
} Edit;

typedef struct {
    int weight;
    /* Returns false if it found nothing to change. */
    bool (*apply)(Edit *edit);
} Mutation;

#define MUTATION(name, weight) static Mutation name##_entry PY_IN_TABLE(mutations) = {weight, name}

/* The first line of a statement that the test accepts, or -1. With NULL, any will do. */
int edit_choose_statement(Edit *edit, bool (*accepts)(const Edit *edit, int line));
/* Whether the line is inside a block where an exception is caught or not yet due. */
bool edit_is_guarded(const Edit *edit, int line);
/* Whether a name that the statement binds stands anywhere after it. */
bool edit_is_needed(const Edit *edit, int line);
/* Whether any token of the statement is one of these words. */
bool edit_mentions(const Edit *edit, int line, const char *words);

/* Copies the text before the line, and moves the writer's scope to a new line there. */
void edit_open(Edit *edit, int line, int indent);
/* Copies the text from the line on. Returns true. */
bool edit_close(Edit *edit, int line);
/* Writes lines of a sort around the statement that starts at this line. */
bool edit_write_around(Edit *edit, const char *sort, int line);
