/* Doubles to and from decimal text, correctly rounded and free of any locale. */
#pragma once

#include "runtime/objects/str.h"

typedef enum {
    PY_FLOAT_SIGN = 1,      /* "+" before a value that is not negative */
    PY_FLOAT_DOT_ZERO = 2,  /* ".0" after a value that would look like an integer */
    PY_FLOAT_ALTERNATE = 4, /* printf's "#" */
} PyFloatStyle;

/* `code` is one of printf's "eEfFgG", or 'r' for the shortest digits that read back exactly (which ignores
 * the precision). `style` holds PyFloatStyle flags. A NaN never gets a minus sign. */
int PyBuilder_AppendDouble(PyBuilder *builder, double value, char code, int precision, unsigned style);
/* The same, as a str. */
PyObject *PyFloat_Format(double value, char code, int precision, unsigned style);

/* Reads the longest number at the start of [text, end): an optional sign, then decimal digits with an
 * optional point and exponent, "inf", "infinity" or "nan". Returns where it stopped, which is `text` if there
 * is none. Overflow gives an infinity. Never raises. */
const char *PyFloat_Scan(const char *text, const char *end, double *value);

/* The built-in round(): to `digits` places after the point, with halves away from zero. */
PyObject *PyFloat_Round(double value, Py_ssize_t digits);
