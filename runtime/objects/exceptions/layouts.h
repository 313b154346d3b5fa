/* The slots of each layout that exceptions.def names, as LAYOUT_name initialisers. */
#pragma once

#include "runtime/objects/exceptions.h"
#include "runtime/objects/native.h"
#include "runtime/objects/type.h"

#define EXCEPTION_INIT(function) .tp_init = PY_NATIVE("__init__", function, PY_KEYWORDS, "(*args: any)")

/* The initialiser that the others call first: it refuses keywords, and sets `args` and `message`. */
int exception_store_args(PyObject *self, const PyArgs *args);

PyObject *exception_new(PyObject *type, const PyArg *args);
PyObject *exception_init(PyObject *self, const PyArg *args);
PyObject *exception_str(PyObject *self);
PyObject *exception_repr(PyObject *self);
/* (type, args), and the dict if there is one. */
PyObject *exception_reduce_with(PyObject *self, PyObject *args);
extern PyMethodDef exception_methods[];
extern const PyGetSetDef exception_getset[];
extern PySequenceMethods exception_as_sequence;

#define EXCEPTION_FIELD(type, name) offsetof(Py##type##Object, name)
#define LAYOUT_inherited .tp_basicsize = 0
#define LAYOUT_base                                                                                          \
    .tp_basicsize = sizeof(PyBaseExceptionObject),                                                           \
    .tp_fields = PY_FIELDS(EXCEPTION_FIELD(BaseException, dict), EXCEPTION_FIELD(BaseException, args),       \
                           EXCEPTION_FIELD(BaseException, message)),                                         \
    .tp_dictoffset = EXCEPTION_FIELD(BaseException, dict), EXCEPTION_INIT(exception_init),                   \
    .tp_str = exception_str, .tp_repr = exception_repr, .tp_getattro = PyObject_GenericGetAttr,              \
    .tp_setattro = PyObject_GenericSetAttr, .tp_as_sequence = &exception_as_sequence,                        \
    .tp_methods = exception_methods, .tp_getset = exception_getset

PyObject *key_error_str(PyObject *self);
#define LAYOUT_key .tp_str = key_error_str

PyObject *system_exit_init(PyObject *self, const PyArg *args);
extern const PyMemberDef system_exit_members[];
#define LAYOUT_system_exit                                                                                   \
    .tp_basicsize = sizeof(PySystemExitObject), .tp_fields = PY_FIELDS(EXCEPTION_FIELD(SystemExit, code)),   \
    EXCEPTION_INIT(system_exit_init), .tp_members = system_exit_members

PyObject *environment_error_init(PyObject *op, const PyArg *args);
PyObject *environment_error_str(PyObject *op);
extern const PyMemberDef environment_error_members[];
extern PyMethodDef environment_error_methods[];
#define LAYOUT_environment                                                                                   \
    .tp_basicsize = sizeof(PyEnvironmentErrorObject),                                                        \
    .tp_fields =                                                                                             \
        PY_FIELDS(EXCEPTION_FIELD(EnvironmentError, myerrno), EXCEPTION_FIELD(EnvironmentError, strerror),   \
                  EXCEPTION_FIELD(EnvironmentError, filename)),                                              \
    EXCEPTION_INIT(environment_error_init), .tp_str = environment_error_str,                                 \
    .tp_members = environment_error_members, .tp_methods = environment_error_methods

PyObject *syntax_error_init(PyObject *op, const PyArg *args);
PyObject *syntax_error_str(PyObject *op);
extern const PyMemberDef syntax_error_members[];
#define LAYOUT_syntax                                                                                        \
    .tp_basicsize = sizeof(PySyntaxErrorObject),                                                             \
    .tp_fields =                                                                                             \
        PY_FIELDS(EXCEPTION_FIELD(SyntaxError, msg), EXCEPTION_FIELD(SyntaxError, filename),                 \
                  EXCEPTION_FIELD(SyntaxError, lineno), EXCEPTION_FIELD(SyntaxError, offset),                \
                  EXCEPTION_FIELD(SyntaxError, text), EXCEPTION_FIELD(SyntaxError, print_file_and_line)),    \
    EXCEPTION_INIT(syntax_error_init), .tp_str = syntax_error_str, .tp_members = syntax_error_members

PyObject *unicode_error_init(PyObject *op, const PyArg *args);
PyObject *unicode_error_str(PyObject *op);
extern const PyMemberDef unicode_error_members[];
#define LAYOUT_encode                                                                                        \
    .tp_basicsize = sizeof(PyUnicodeErrorObject),                                                            \
    .tp_fields = PY_FIELDS(EXCEPTION_FIELD(UnicodeError, encoding), EXCEPTION_FIELD(UnicodeError, object),   \
                           EXCEPTION_FIELD(UnicodeError, reason)),                                           \
    EXCEPTION_INIT(unicode_error_init), .tp_str = unicode_error_str, .tp_members = unicode_error_members
#define LAYOUT_decode LAYOUT_encode
#define LAYOUT_translate LAYOUT_encode
