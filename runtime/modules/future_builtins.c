/* The module future_builtins. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/module.h"
#include "runtime/objects/number.h"
#include "runtime/vm/import.h"

static PyObject *future_ascii(PyObject *self, const PyArg *args) {
    return PyObject_Repr(args[0].o);
}

static PyObject *future_hex(PyObject *self, const PyArg *args) {
    return PyNumber_ToBase(args[0].o, 16);
}

static PyObject *future_oct(PyObject *self, const PyArg *args) {
    return PyNumber_ToBase(args[0].o, 8);
}

static PyMethodDef functions[] = {
    {"ascii", future_ascii, PY_FIXED, "(object: any) -> str"},
    {"hex", future_hex, PY_FIXED, "(number: integer) -> str"},
    {"oct", future_oct, PY_FIXED, "(number: integer) -> str"},
    {0},
};

static int populate(PyObject *module) {
    Py_AUTO PyObject *tools = PyImport_ImportModule("itertools");
    if (!tools || PyModule_AddStealing(module, "map", PyObject_GetAttr(tools, PY_ID(imap))) < 0 ||
        PyModule_AddStealing(module, "filter", PyObject_GetAttr(tools, PY_ID(ifilter))) < 0)
        return -1;
    return PyModule_AddStealing(module, "zip", PyObject_GetAttr(tools, PY_ID(izip)));
}

PY_MODULE(future_builtins) = {"future_builtins", "Built-in functions as Python 3 has them.", functions,
                              populate};
