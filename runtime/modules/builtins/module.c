/* The module __builtin__. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/builtins/tables.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/buffer.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/enumerate.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/file.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/memoryview.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/set.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/objects/xrange.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

static PyMethodDef *const tables[] = {builtins_of_objects, builtins_of_numbers, builtins_of_iteration,
                                      builtins_of_code, builtins_of_streams};

static PyTypeObject *const types[] = {
    &PyBaseString_Type,   &PyBool_Type,       &PyMemoryView_Type, &PyByteArray_Type, &PyBuffer_Type,
    &PyClassMethod_Type,  &PyComplex_Type,    &PyDict_Type,       &PyEnum_Type,      &PyFile_Type,
    &PyFloat_Type,        &PyFrozenSet_Type,  &PyProperty_Type,   &PyInt_Type,       &PyList_Type,
    &PyLong_Type,         &PyBaseObject_Type, &PyReversed_Type,   &PySet_Type,       &PySlice_Type,
    &PyStaticMethod_Type, &PyString_Type,     &PySuper_Type,      &PyTuple_Type,     &PyType_Type,
    &PyRange_Type,        &PyUnicode_Type,
};

/* Built once, so that each run only copies its dict. Python code never sees this one. */
static PyObject *pattern;

PY_HOOK(PY_AT_START_TYPES, make_pattern) {
    if (!(pattern = PyModule_New("__builtin__")))
        return;
    for (int i = 0; i < Py_COUNT(tables); i++)
        PyModule_AddFunctions(pattern, tables[i], PY_ID(__builtin__));
    PyModule_AddString(pattern, "__doc__", "The names that every module can use.");
    PyModule_Add(pattern, "None", Py_None);
    PyModule_Add(pattern, "Ellipsis", Py_Ellipsis);
    PyModule_Add(pattern, "NotImplemented", Py_NotImplemented);
    PyModule_Add(pattern, "False", Py_False);
    PyModule_Add(pattern, "True", Py_True);
    PyModule_Add(pattern, "bytes", &PyString_Type);
    PyModule_Add(pattern, "__debug__", Py_True);
    for (int i = 0; i < Py_COUNT(types); i++)
        PyModule_AddType(pattern, types[i]);
    PyExceptions_AddTo(pattern);
}

PyObject *PyBuiltins_Create(void) {
    Py_AUTO PyObject *module = PyModule_New("__builtin__");
    if (!module || PyDict_Merge(PyModule_LendDict(module), PyModule_LendDict(pattern)) < 0 ||
        PyPerturb_NativeModule(module) < 0 ||
        (py_config.optimize && PyModule_Add(module, "__debug__", Py_False) < 0))
        return NULL;
    /* Its order is not CPython's, and shows wherever globals are printed (corpus/known/module_dict.py).
     */
    ((PyDictObject *)PyModule_LendDict(module))->ma_address_keys = true;
    return take(module);
}
