/* The mini-language of format(), [[fill]align][sign][#][0][width][,][.precision][type], and what it means for
 * numbers. A unicode specification for a number is encoded first, so their results are always str. */
#pragma once

#include "runtime/objects/native.h"

typedef struct {
    uint32_t fill; /* ' ' unless given; a leading zero gives '0' */
    char align;    /* '<', '>', '^' or '=' */
    char sign;     /* '+', '-', ' ', or 0 if not given */
    bool alternate, thousands;
    Py_ssize_t width, precision; /* -1 if not given */
    uint32_t type;
} PyFormatSpec;

/* `text` is a str or a unicode. The caller sets the default `align` and `type` in `spec` beforehand. */
int PyFormatSpec_Parse(PyObject *text, PyFormatSpec *spec);
/* How many fill characters go before and after a text of this length. */
void PyFormatSpec_Padding(const PyFormatSpec *spec, Py_ssize_t length, Py_ssize_t *before, Py_ssize_t *after);
/* Raises "Unknown format code ...", and returns NULL. */
void *PyFormatSpec_RefuseType(const PyFormatSpec *spec, PyObject *op);

/* __format__ of int, long, float and complex. */
PyObject *PyNumber_FormatMethod(PyObject *self, const PyArg *args);
#define PY_NUMBER_FORMAT_METHOD                                                                              \
    { "__format__", PyNumber_FormatMethod, PY_PARSE, "(format_spec: format) -> str" }
