/* marshal: CPython's serial form of constants and code, and the .pyc files made of it. Reading is safe on any
 * bytes; the code that it gives is verified when it first runs. */
#pragma once

#include "runtime/core/object.h"

enum { Py_MARSHAL_VERSION = 2 };

/* Gives a str. */
PyObject *PyMarshal_WriteObjectToString(PyObject *value, int version);
/* Ignores what follows the first value. */
PyObject *PyMarshal_ReadObjectFromString(const char *bytes, Py_ssize_t size);

/* A .pyc file is the magic number, the source's time of modification and a code object. */
#define PYC_MAGIC "\x03\xf3\r\n"
enum { PYC_MAGIC_SIZE = 4, PYC_HEADER_SIZE = 8 };

bool PyPyc_HasMagic(const char *bytes, Py_ssize_t size);
/* Whether the file has the magic number and was made from a source of that time. */
bool PyPyc_IsCurrent(const char *bytes, Py_ssize_t size, uint32_t mtime);
/* The value after the header, which the caller must check to be code. */
PyObject *PyPyc_Read(const char *bytes, Py_ssize_t size);
/* The whole file, as a str. */
PyObject *PyPyc_Write(PyObject *code, uint32_t mtime);
