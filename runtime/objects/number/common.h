/* What the number types share and nobody else needs. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/native.h"

/* A slot of the object's number suite, or NULL. */
#define PyNumber_SLOT(op, slot) (Py_TYPE(op)->tp_as_number ? Py_TYPE(op)->tp_as_number->slot : NULL)

/* Holds the text that a number is to be read from: that of a str, a unicode or a character buffer. Returns 1,
 * and raises nothing, for any other object. */
int PyNumber_GetText(PyObject *op, PyBuffer *text);

static inline const char *Py_SkipSpaces(const char *text, const char *end) {
    while (text < end && (*text == ' ' || (*text >= '\t' && *text <= '\r')))
        text++;
    return text;
}

/* 0 to 35, or 36 for what is no digit in any base. */
static inline int Py_DigitValue(char c) {
    unsigned char digit = c - '0', letter = (c | 0x20) - 'a';
    return digit < 10 ? digit : letter < 26 ? letter + 10 : 36;
}

/* The double nearest to (mantissa + a little, if `inexact`) * 2**exponent, which may be an infinity. An
 * inexact mantissa has at least 54 bits. */
double Py_RoundToDouble(uint64_t mantissa, bool inexact, long exponent);

/* For "/" without true division: warns if -Q asks for it at this level (1 for warn, 2 for warnall). */
int PyNumber_WarnClassicDivision(const char *type_name, int level);

/* The value that int() or long() is asked for, as `type` (one of those two) would give it. */
PyObject *PyInteger_Construct(PyTypeObject *type, const PyArg *args);
#define PY_INTEGER_NEW_SIGNATURE "(x: number = _, base: int = 10)"

/* The attributes of int and long. */
PyObject *PyInteger_Exact(PyObject *self);
PyObject *PyInteger_Hex(PyObject *self);
PyObject *PyInteger_Oct(PyObject *self);
PyObject *PyInteger_Float(PyObject *self);
PyObject *PyInteger_Str(PyObject *self);
extern const PyGetSetDef PyInteger_GetSet[];
/* long's table. int's is the same without the first entry. */
extern PyMethodDef PyInteger_Methods[];

/* The value of a float, an int or a long: 0, or 1 for any other object, or -1 if it is too large. */
int PyFloat_FromOperand(PyObject *op, double *value);
/* For struct: refuses an infinity or a NaN of a size whose format float.__setformat__ has made unknown. */
int PyFloat_CheckUnpacked(double value, int size);

/* How many digits str() shows of a float, and of each part of a complex. */
enum { PY_FLOAT_STR_DIGITS = 12 };

/* Ends an nb_coerce whose other operand became `converted`. NULL passes an exception on. */
static inline int PyNumber_CoercedStealing(PyObject **self, PyObject **other, PyObject *converted) {
    if (!converted)
        return -1;
    Py_INCREF(*self);
    *other = converted;
    return 0;
}

/* The NaN that the processor makes, as the reference's is. Its sign, which shows through copysign and struct,
 * depends on how CPython was compiled. */
static inline double Py_NaN(void) {
    volatile double infinity = __builtin_inf();
    return infinity * 0;
}
