/* The module strop: only what the library's `string` takes from it, whose own fallbacks differ a little. */
#include "runtime/core/errors.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"

#include <limits.h>

static PyObject *strop_maketrans(PyObject *self, const PyArg *args) {
    if (args[0].size != args[1].size)
        return PyErr_Format(PyExc_ValueError, "maketrans arguments must have same length");
    char table[UCHAR_MAX + 1];
    for (int c = 0; c <= UCHAR_MAX; c++)
        table[c] = (char)c;
    for (Py_ssize_t i = 0; i < args[0].size; i++)
        table[(unsigned char)args[0].data[i]] = args[1].data[i];
    return Py_Charge(args[0].size / 16) < 0 ? NULL : PyString_FromStringAndSize(table, sizeof table);
}

static PyMethodDef functions[] = {
    {"maketrans", strop_maketrans, PY_PARSE, "(old: chars, new: chars) -> str"},
    {0},
};

static int populate(PyObject *module) {
    if (PyModule_AddString(module, "whitespace", "\t\n\v\f\r ") < 0 ||
        PyModule_AddString(module, "lowercase", "abcdefghijklmnopqrstuvwxyz") < 0)
        return -1;
    return PyModule_AddString(module, "uppercase", "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

PY_MODULE(strop) = {"strop", "Translation tables and character classes for string.", functions, populate};
