/* Exception instances. The classes are listed in exceptions.def, and raised through core/errors.h. */
#pragma once

#include "runtime/core/errors.h"

typedef struct {
    PyObject_HEAD
    PyObject *dict, *args, *message;
} PyBaseExceptionObject;

typedef struct {
    PyBaseExceptionObject base;
    PyObject *code;
} PySystemExitObject;

typedef struct {
    PyBaseExceptionObject base;
    PyObject *myerrno, *strerror, *filename;
} PyEnvironmentErrorObject;

typedef struct {
    PyBaseExceptionObject base;
    PyObject *msg, *filename, *lineno, *offset, *text, *print_file_and_line;
} PySyntaxErrorObject;

/* Python code can set each field to anything, or delete it. */
typedef struct {
    PyBaseExceptionObject base;
    PyObject *encoding, *object;
    Py_ssize_t start, end;
    PyObject *reason;
} PyUnicodeErrorObject;

/* Both accept old-style classes and their instances. */
bool PyExceptionClass_Check(PyObject *op);
bool PyExceptionInstance_Check(PyObject *op);
PyObject *PyExceptionInstance_LendClass(PyObject *instance);
/* For a built-in class this is "exceptions.NAME". */
const char *PyExceptionClass_Name(PyObject *exception_class);

/* A new class for a native module, called "module.name". `base` is a class or a tuple of them. */
PyObject *PyErr_NewException(const char *dotted_name, PyObject *base);
/* Adds every built-in class to a module. */
int PyExceptions_AddTo(PyObject *module);
