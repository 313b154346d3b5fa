#include "runtime/objects/module.h"

#include "runtime/modules/json/json.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"

static PyObject *scan_from(PyObject *end, const PyArg *args) {
    PyJsonCursor cursor = {args[0].o, PyInt_AS_LONG(end)};
    if (PyJson_RequireText(cursor.text) < 0)
        return NULL;
    PyObject *string = PyJson_ReadString(&cursor, args[2].data ? args[2].data : "utf-8", args[3].i);
    return string ? Py_BuildValue("(Nl)", string, cursor.at) : NULL;
}

/* The index is converted first, and by a rule that no kind of parameter has. */
static PyObject *scanstring(PyObject *module, const PyArg *args) {
    static PyMethodDef rest = {"scanstring", scan_from, PY_PARSE,
                               "(string: any, end: any, encoding: cstr|None = _, strict: int = 1)"};
    Py_ssize_t index = PyInt_AsSsize_t(args[1].o);
    Py_AUTO PyObject *end = PyErr_Occurred() ? NULL : PyInt_FromLong(index);
    PyObject *given[] = {args[0].o, args[1].o, args[2].o, args[3].o};
    return end ? PyNative_Call(&rest, end, &(PyArgs){given, 2 + !!args[2].o + !!args[3].o}) : NULL;
}

static PyMethodDef functions[] = {
    {"encode_basestring_ascii", PyJson_Quote, PY_FIXED, "(string: text) -> str"},
    {"scanstring", scanstring, PY_PARSE,
     "(string: text, end: integer, encoding: encoding = _, strict: integer = _) -> tuple"},
    {0},
};

static int populate(PyObject *module) {
    PyObject *names = PyModule_LendDict(module);
    if (PyDict_SetItem(names, PY_ID(make_scanner), (PyObject *)&PyJsonScanner_Type) < 0)
        return -1;
    return PyDict_SetItem(names, PY_ID(make_encoder), (PyObject *)&PyJsonEncoder_Type);
}

PY_MODULE(_json) = {"_json", "Reading and writing JSON.", functions, populate};
