/* What the files of float share. */
#pragma once

#include "runtime/objects/native.h"

/* Parts of the grammar that decimal and hexadecimal text have in common. Each returns where it stopped, which
 * is `text` if its part is not there. A huge exponent is clipped, far beyond the length of any text. */
const char *PyFloat_ScanSpecial(const char *text, const char *end, double *magnitude);
const char *PyFloat_ScanExponent(const char *text, const char *end, char letter, long *exponent);

/* The methods that deal with the binary form. */
PyObject *PyFloat_Hex(PyObject *self, const PyArg *args);
PyObject *PyFloat_FromHex(PyObject *type, const PyArg *args);
PyObject *PyFloat_AsIntegerRatio(PyObject *self, const PyArg *args);
PyObject *PyFloat_GetFormat(PyObject *type, const PyArg *args);
PyObject *PyFloat_SetFormat(PyObject *type, const PyArg *args);

extern PyNumberMethods PyFloat_AsNumber;
