/* file, over C's stdio, and writing to or reading from anything that acts like one. */
#pragma once

#include "runtime/core/object.h"

#include <stdio.h>

extern PyTypeObject PyFile_Type;

#define PyFile_Check(op) PyObject_TypeCheck(op, &PyFile_Type)

/* `close` ends the stream, even when this fails; NULL leaves it open. */
PyObject *PyFile_FromFile(FILE *stream, const char *name, const char *mode, int (*close)(FILE *));
/* sys.stdin, sys.stdout or sys.stderr (0, 1, 2) as py_config wants it. */
PyObject *PyFile_Standard(int descriptor);
/* Checks a mode of open(), and gives the str that fopen() takes for it. */
PyObject *PyFile_StdioMode(const char *mode);
/* Sets the encoding and error handler for printing unicode. Either may be NULL. */
int PyFile_SetEncoding(PyObject *self, const char *encoding, const char *errors);
/* NULL if it is closed or no file. */
FILE *PyFile_LendStream(PyObject *op);
/* As the third argument of open(); negative for the default. */
void PyFile_SetBufferSize(PyObject *self, int size);
/* All that is left of a stream, or all of the file at `path`, as a str. */
PyObject *PyFile_ReadAll(FILE *stream);
PyObject *PyFile_ReadPath(const char *path);
/* fileno(), or the number itself. */
int PyObject_AsFileDescriptor(PyObject *op);

/* These take any object with write() or readline(). */
typedef enum { PY_PRINT_REPR, PY_PRINT_STR } PyPrintForm;
int PyFile_WriteObject(PyObject *file, PyObject *value, PyPrintForm form);
int PyFile_WriteString(PyObject *file, const char *text);
/* Sets the print statement's flag and returns what it was. Never raises. */
bool PyFile_SoftSpace(PyObject *file, bool flag);
/* A line without its newline, as raw_input() reads it. */
PyObject *PyFile_ReadInputLine(PyObject *file);
