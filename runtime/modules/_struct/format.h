/* The formats of the module struct, and moving values to and from bytes as they say.
 *
 * A format is read afresh for each use, which costs less than looking a compiled form up in a cache. */
#pragma once

#include "runtime/core/object.h"

/* Raises struct.error, and returns -1. */
#define PyStruct_Fail(...) PyErr_Fail(py_struct_error ? py_struct_error : PyExc_Exception, __VA_ARGS__)
extern PyObject *py_struct_error;

/* Checks the format, and counts its bytes and its values. */
int PyStruct_Measure(const char *format, Py_ssize_t *size, Py_ssize_t *count);
/* These take a format that was measured, with as many bytes and values as it needs. Packing leaves padding
 * alone. Unpacking stores owned references. */
int PyStruct_Pack(const char *format, PyObject *const *values, char *bytes);
int PyStruct_Unpack(const char *format, const char *bytes, PyObject **values);
