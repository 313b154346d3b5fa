/* The module _io: open() and the exceptions. */
#include "runtime/objects/module.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/io/io.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"

#include <errno.h>
#include <string.h>

static PyObject *unsupported_operation PY_ROOT;

void *io_unsupported(const char *what) {
    return PyErr_Format(unsupported_operation ? unsupported_operation : PyExc_IOError, "%s", what);
}

/* CPython reports whatever an earlier call has left in errno. */
void *io_would_block(Py_ssize_t written) {
    int number = Py_KNOWN_VALUE(would_block_errno) ? (int)py_perturbation.variant : EAGAIN;
    Py_AUTO PyObject *args =
        Py_BuildValue("isl", number, "write could not complete without blocking", written);
    return args ? PyErr_SetObject((PyObject *)&PyBlockingIOError_Type, args) : NULL;
}

typedef struct {
    PyEnvironmentErrorObject base;
    Py_ssize_t written;
} BlockingError;

static PyObject *blocking_error_init(PyObject *self, const PyArg *args) {
    ((BlockingError *)self)->written = args[2].i;
    return PyNative_Call(((PyTypeObject *)PyExc_IOError)->tp_init, self, PY_ARGS(args[0].o, args[1].o));
}

PY_TYPE(PyBlockingIOError_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "BlockingIOError",
    .tp_doc = "A stream that does not block could not take all that was written.",
    .tp_basicsize = sizeof(BlockingError),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_init = PY_NATIVE("BlockingIOError", blocking_error_init, PY_PARSE,
                         "(errno: integer, text: text, written: ssize = 0)"),
    .tp_members = (const PyMemberDef[]){{"characters_written", T_LONG, offsetof(BlockingError, written)},
                                        {0}},
};

PY_HOOK(PY_AT_START_NAMES, set_blocking_error_base) {
    PyBlockingIOError_Type.tp_base = (PyTypeObject *)PyExc_IOError;
}

enum { FILE_ARG, MODE, BUFFERING, ENCODING, ERRORS, NEWLINE, CLOSEFD };

static int check_mode(const char *mode, const PyArg *args) {
    for (const char *c = mode; *c; c++) {
        if (!strchr("rwa+tbU", *c) || strchr(c + 1, *c))
            return PyErr_Fail(PyExc_ValueError, "invalid mode: '%s'", mode);
    }
    bool binary = strchr(mode, 'b');
    const char *complaint = strchr(mode, 'U') && strpbrk(mode, "wa") ? "can't use U and writing mode at once"
                            : binary && strchr(mode, 't') ? "can't have text and binary mode at once"
                            : !!strpbrk(mode, "rU") + !!strchr(mode, 'w') + !!strchr(mode, 'a') > 1
                                ? "must have exactly one of read/write/append mode"
                            : binary && args[ENCODING].data ? "binary mode doesn't take an encoding argument"
                            : binary && args[ERRORS].data   ? "binary mode doesn't take an errors argument"
                            : binary && args[NEWLINE].data  ? "binary mode doesn't take a newline argument"
                                                            : NULL;
    return complaint ? PyErr_Fail(PyExc_ValueError, "%s", complaint) : 0;
}

static PyObject *make_stealing(PyTypeObject *type, PyObject *stolen) {
    Py_AUTO PyObject *args = stolen;
    return args ? PyObject_CallTuple((PyObject *)type, args, NULL) : NULL;
}

static PyObject *add_layers(PyObject *raw, const char *mode, const PyArg *args) {
    long size = args[BUFFERING].i;
    int by_line = size < 0 ? io_ask(raw, PY_ID(isatty)) : size == 1;
    bool binary = strchr(mode, 'b');
    if (by_line < 0 || size == 0)
        return by_line < 0 ? NULL
               : binary    ? Py_NewRef(raw)
                           : PyErr_Format(PyExc_ValueError, "can't have unbuffered text I/O");
    PyTypeObject *type = strchr(mode, '+')     ? &PyBufferedRandom_Type
                         : strpbrk(mode, "wa") ? &PyBufferedWriter_Type
                                               : &PyBufferedReader_Type;
    Py_AUTO PyObject *buffer =
        make_stealing(type, Py_BuildValue("Ol", raw, size > 1 ? size : IO_BUFFER_SIZE));
    if (!buffer || binary)
        return take(buffer);
    Py_AUTO PyObject *text =
        make_stealing(&PyTextIOWrapper_Type, Py_BuildValue("Osssi", buffer, args[ENCODING].data,
                                                           args[ERRORS].data, args[NEWLINE].data, by_line));
    Py_AUTO PyObject *mode_text = text ? PyUnicode_FromLatin1(mode, (Py_ssize_t)strlen(mode)) : NULL;
    return !mode_text || PyObject_SetAttr(text, PY_ID(mode), mode_text) < 0 ? NULL : take(text);
}

static PyObject *io_open(PyObject *self, const PyArg *args) {
    const char *mode = args[MODE].o ? args[MODE].data : "r";
    if (!PyBaseString_Check(args[FILE_ARG].o) && !PyNumber_Check(args[FILE_ARG].o)) {
        Py_AUTO PyObject *shown = PyObject_Repr(args[FILE_ARG].o);
        return shown ? PyErr_Format(PyExc_TypeError, "invalid file: %s", PyString_AS_STRING(shown)) : NULL;
    }
    if (check_mode(mode, args) < 0)
        return NULL;
    const char *direction = strpbrk(mode, "rU") ? "r"
                            : strchr(mode, 'w') ? "w"
                            : strchr(mode, 'a') ? "a"
                                                : "";
    Py_AUTO PyObject *raw = make_stealing(
        &PyFileIO_Type,
        Py_BuildValue("ONl", args[FILE_ARG].o,
                      PyString_FromFormat("%s%s", direction, strchr(mode, '+') ? "+" : ""), args[CLOSEFD].i));
    return raw ? add_layers(raw, mode, args) : NULL;
}

static PyMethodDef functions[] = {
    {"open", io_open, PY_KEYWORDS | PY_HOST,
     "(file: any, mode: cstr = _, buffering: int = -1, encoding: cstr|None = _, errors: cstr|None = _, "
     "newline: cstr|None = _, closefd: int = 1) -> any"},
    {0},
};

static int populate(PyObject *module) {
    PyTypeObject *const types[] = {&PyIOBase_Type,         &PyRawIOBase_Type,      &PyBufferedIOBase_Type,
                                   &PyTextIOBase_Type,     &PyFileIO_Type,         &PyBytesIO_Type,
                                   &PyStringIO_Type,       &PyBufferedReader_Type, &PyBufferedWriter_Type,
                                   &PyBufferedRandom_Type, &PyBufferedRWPair_Type, &PyTextIOWrapper_Type,
                                   &PyNewlineDecoder_Type, &PyBlockingIOError_Type};
    if (PyImport_Incidentally(PY_ID(os)) < 0)
        return -1;
    for (int i = 0; i < Py_COUNT(types); i++) {
        if (PyModule_AddType(module, types[i]) < 0)
            return -1;
    }
    Py_AUTO PyObject *bases = PyTuple_Of(PyExc_ValueError, PyExc_IOError);
    /* As with a class statement, its __module__ is that of the code that is running: `io`, as a rule. */
    Py_AUTO PyObject *parts =
        bases ? Py_BuildValue("sON", "UnsupportedOperation", bases, PyDict_New()) : NULL;
    Py_STEAL_INTO(unsupported_operation,
                  parts ? PyObject_CallTuple((PyObject *)&PyType_Type, parts, NULL) : NULL);
    if (!unsupported_operation || PyModule_Add(module, "UnsupportedOperation", unsupported_operation) < 0)
        return -1;
    return PyModule_AddInt(module, "DEFAULT_BUFFER_SIZE", IO_BUFFER_SIZE);
}

PY_MODULE(io) = {"_io", "Raw, buffered and text streams.", functions, populate};
