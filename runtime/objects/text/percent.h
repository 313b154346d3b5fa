/* One directive of the % operator, as percent.c reads it and percent_number.c applies it to a number. */
#pragma once

#include "runtime/objects/text/text.h"

typedef struct {
    Py_ssize_t width;
    Py_ssize_t precision; /* -1 if not given */
    Py_UNICODE code;
    TextKind kind; /* of the result */
    char sign;     /* what stands before a number that is not negative, or 0 */
    bool left, zeros, alternate;
} Directive;

int percent_put_integer(PyBuilder *out, const Directive *directive, PyObject *value);
int percent_put_float(PyBuilder *out, const Directive *directive, PyObject *value);
