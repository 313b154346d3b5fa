/* Printing to, and reading a line from, a file or anything that acts like one.
 *
 * A built-in container goes to a real file piece by piece. A program can tell, when an item's __repr__ prints
 * or raises. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/collections/collections.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file/private.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <limits.h>
#include <string.h>

static int put(PyFileObject *file, const char *text) {
    return file_write_bytes(file, text, (Py_ssize_t)strlen(text));
}

static int print(PyFileObject *file, PyObject *value, PyPrintForm form);

static int print_after(PyFileObject *file, const char *separator, PyObject *item) {
    Py_AUTO PyObject *kept = Py_NewRef(item);
    return put(file, separator) < 0 ? -1 : print(file, item, PY_PRINT_REPR);
}

static int print_by_iterating(PyFileObject *file, PyObject *container) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(container);
    const char *separator = "";
    if (!iterator)
        return -1;
    PY_FOR_EACH(item, iterator) {
        if (print_after(file, separator, item) < 0)
            return -1;
        separator = ", ";
    }
    return PyErr_Occurred() ? -1 : 0;
}

static int print_contents(PyFileObject *file, PyObject *container) {
    if (Py_TYPE(container) == &PyDeque_Type)
        return print_by_iterating(file, container);
    Py_ssize_t position = 0;
    PyObject *key, *value = NULL;
    for (const char *separator = "";; separator = ", ") {
        if (PyDict_Check(container)          ? !PyDict_LendNext(container, &position, &key, &value)
            : PyAnySet_CheckExact(container) ? !PySet_LendNext(container, &position, &key)
                                             : position >= Py_SIZE(container))
            return 0;
        if (PyList_CheckExact(container) || PyTuple_CheckExact(container))
            key = PySequence_LendItems(container)[position++];
        Py_AUTO PyObject *kept = Py_XNewRef(value);
        if (print_after(file, separator, key) < 0 || (value && print_after(file, ": ", value) < 0))
            return -1;
    }
}

static int print_container(PyFileObject *file, PyObject *container, const char *open, const char *close,
                           const char *again) {
    if (Py_CheckStack() < 0 || Py_Charge(1) < 0)
        return -1;
    int entered = again ? Py_ReprEnter(container) : 0;
    if (entered)
        return entered < 0 ? -1 : put(file, again);
    int status = put(file, open) < 0 ? -1 : print_contents(file, container);
    if (again)
        Py_ReprLeave(container);
    return status < 0 ? -1 : put(file, close);
}

static int print_deque(PyFileObject *file, PyObject *deque) {
    Py_AUTO PyObject *maxlen = PyObject_GetAttr(deque, PY_ID(maxlen));
    Py_AUTO PyObject *close = !maxlen ? NULL
                              : maxlen == Py_None
                                  ? Py_NewRef(PY_STR("])"))
                                  : PyString_FromFormat("], maxlen=%ld)", PyInt_AS_LONG(maxlen));
    return close ? print_container(file, deque, "deque([", PyString_AS_STRING(close), "[...]") : -1;
}

/* The bracket is closed even after an item has failed. */
static int print_defaultdict(PyFileObject *file, PyObject *dict) {
    Py_AUTO PyObject *factory = Py_CheckStack() < 0 ? NULL : PyObject_GetAttr(dict, PY_ID(default_factory));
    if (!factory || print_after(file, "defaultdict(", factory) < 0) {
        Py_KNOWN_DIFFERENCE(factory_repr_error);
        return -1;
    }
    int status = put(file, ", ") < 0 ? -1 : print_container(file, dict, "{", "}", "{...}");
    return put(file, ")") < 0 ? -1 : status;
}

static int print(PyFileObject *file, PyObject *value, PyPrintForm form) {
    if (Py_TYPE(value) == &PyDeque_Type)
        return print_deque(file, value);
    if (Py_TYPE(value) == &PyDefaultDict_Type)
        return print_defaultdict(file, value);
    if (PyList_CheckExact(value))
        return print_container(file, value, "[", "]", "[...]");
    if (PyTuple_CheckExact(value))
        return print_container(file, value, "(", Py_SIZE(value) == 1 ? ",)" : ")", NULL);
    if (PyDict_CheckExact(value))
        return print_container(file, value, "{", "}", "{...}");
    if (PyAnySet_CheckExact(value)) {
        bool frozen = PyFrozenSet_Check(value);
        return print_container(file, value, frozen ? "frozenset([" : "set([", "])",
                               frozen ? "frozenset(...)" : "set(...)");
    }
    /* What an object gives as its text is printed in turn, so an instance of a subclass of str is asked
     * again. */
    enum { MOST_TURNS = 10 };
    Py_AUTO PyObject *text = form == PY_PRINT_STR ? PyObject_Str(value) : PyObject_Repr(value);
    for (int turn = 1; text && !PyString_CheckExact(text); turn++) {
        Py_STEAL_INTO(text, PyObject_Str(text));
        if (text && turn == MOST_TURNS)
            return PyErr_Fail(PyExc_RuntimeError, "print recursion");
    }
    return text ? file_write_bytes(file, PyString_AS_STRING(text), Py_SIZE(text)) : -1;
}

int PyFile_WriteObject(PyObject *file, PyObject *value, PyPrintForm form) {
    if (!file)
        return PyErr_Fail(PyExc_TypeError, "writeobject with NULL file");
    Py_AUTO PyObject *kept = Py_NewRef(file);
    bool as_is = form == PY_PRINT_STR && PyUnicode_Check(value);
    if (PyFile_Check(file)) {
        if (file_require_open(AS_FILE(file)) < 0)
            return -1;
        Py_AUTO PyObject *encoded =
            as_is && AS_FILE(file)->f_encoding ? file_encode(AS_FILE(file), value) : Py_NewRef(value);
        AS_FILE(file)->printers++;
        int status = encoded ? print(AS_FILE(file), encoded, form) : -1;
        AS_FILE(file)->printers--;
        return status;
    }
    Py_AUTO PyObject *write = PyObject_GetAttr(file, PY_ID(write));
    if (!write)
        return -1;
    Py_AUTO PyObject *text = as_is                  ? Py_NewRef(value)
                             : form == PY_PRINT_STR ? PyObject_Str(value)
                                                    : PyObject_Repr(value);
    Py_AUTO PyObject *result = text ? PyObject_Call(write, PY_ARGS(text)) : NULL;
    return result ? 0 : -1;
}

int PyFile_WriteString(PyObject *file, const char *text) {
    if (file && PyFile_Check(file))
        return put(AS_FILE(file), text);
    Py_AUTO PyObject *string = PyString_FromString(text);
    return string ? PyFile_WriteObject(file, string, PY_PRINT_STR) : -1;
}

bool PyFile_SoftSpace(PyObject *file, bool flag) {
    if (PyFile_Check(file)) {
        bool old = AS_FILE(file)->f_softspace;
        AS_FILE(file)->f_softspace = flag;
        return old;
    }
    Py_AUTO PyObject *kept = Py_NewRef(file);
    Py_AUTO PyObject *old = PyObject_GetAttr(file, PY_ID(softspace));
    if (!old)
        PyErr_Drop();
    /* The manual calls it a Boolean. */
    Py_AUTO PyObject *value = Py_IsPerturbed(PY_FLAG_DETAIL) ? PyBool_FromLong(flag) : PyInt_FromLong(flag);
    if (!value || PyObject_SetAttr(file, PY_ID(softspace), value) < 0)
        PyErr_Drop();
    return old && PyInt_Check(old) && PyInt_AS_LONG(old);
}

PyObject *PyFile_ReadInputLine(PyObject *file) {
    Py_AUTO PyObject *line = PyFile_Check(file) ? file_read_line(AS_FILE(file), -1)
                                                : PyObject_CallMethod(file, PY_ID(readline), PY_NO_ARGS);
    if (!line)
        return NULL;
    if (!PyBaseString_Check(line))
        return PyErr_Format(PyExc_TypeError, "object.readline() returned non-string");
    Py_ssize_t size = Py_SIZE(line);
    if (size == 0)
        return PyErr_Format(PyExc_EOFError, "EOF when reading a line");
    if (PyString_Check(line) && PyString_AS_STRING(line)[size - 1] == '\n')
        return PyString_FromStringAndSize(PyString_AS_STRING(line), size - 1);
    if (PyUnicode_Check(line) && PyUnicode_AS_UNICODE(line)[size - 1] == '\n')
        return PyUnicode_FromUnicode(PyUnicode_AS_UNICODE(line), size - 1);
    return take(line);
}

int PyObject_AsFileDescriptor(PyObject *op) {
    Py_AUTO PyObject *number = PyInteger_Check(op) ? Py_NewRef(op) : NULL;
    if (!number) {
        Py_AUTO PyObject *method = PyObject_GetAttr(op, PY_ID(fileno));
        if (!method)
            return PyErr_Fail(PyExc_TypeError, "argument must be an int, or have a fileno() method");
        if (!(number = PyObject_Call(method, PY_NO_ARGS)))
            return -1;
        if (!PyInteger_Check(number))
            return PyErr_Fail(PyExc_TypeError, "fileno() returned a non-integer");
    }
    long descriptor = PyInt_AsLong(number);
    if (descriptor == -1 && PyErr_Occurred() && PyErr_Ignore() < 0)
        return -1;
    /* CPython reports whatever is no C int as -1. */
    if (descriptor > INT_MAX || descriptor < INT_MIN)
        descriptor = -1;
    if (descriptor < 0)
        return PyErr_Fail(PyExc_ValueError, "file descriptor cannot be a negative integer (%ld)", descriptor);
    return (int)descriptor;
}
