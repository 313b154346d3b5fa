/* The syntax of format() templates: literal text, and fields such as {0.name[key]!r:spec}.
 *
 * The scanners cut pieces off the front of a view, and serve both format() and the iterators that show the
 * syntax to Python. Each returns 1 for a piece, 0 at the end, or -1 for bad syntax. */
#pragma once

#include "runtime/objects/text/text.h"

/* Literal text, and the field after it if there is one. */
typedef struct {
    Text literal, name, spec;
    Py_UNICODE conversion; /* 0 for none */
    bool has_field;
    bool nested; /* whether the field holds braces, so that its spec is a template too */
} Markup;

int markup_next(Text *rest, Markup *markup);

/* One part of a field's name: the first, an .attribute or an [item]. */
typedef struct {
    Text name;
    Py_ssize_t index; /* what the name says if it is a number, else -1 */
    bool is_attribute;
} Accessor;

/* Never at the end: the first part may be empty. */
int accessor_first(Text *rest, Accessor *accessor);
int accessor_next(Text *rest, Accessor *accessor);
/* The index as a long, or else the name. */
PyObject *accessor_key(const Accessor *accessor);
