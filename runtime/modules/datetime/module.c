/* The module datetime, and the constants of its types. */
#include "runtime/objects/module.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/dict.h"

static void set_constant_stealing(PyTypeObject *type, PyObject *name, PyObject *value) {
    Py_AUTO PyObject *held = value;
    /* A delta keeps its hash. If a run worked that out, the next would make fewer allocations. */
    if (held && PyObject_Hash(held) != -1)
        PyDict_SetItem(type->tp_dict, name, held);
    PyType_Modified(type);
}

static void set_limits_stealing(PyTypeObject *type, PyObject *low, PyObject *high) {
    set_constant_stealing(type, PY_ID(resolution), PyDelta_New(type == &PyDate_Type ? PY_DAY : 1));
    set_constant_stealing(type, PY_ID(min), low);
    set_constant_stealing(type, PY_ID(max), high);
}

static PyTypeObject *const moment_types[] = {&PyDate_Type, &PyDateTime_Type, &PyTime_Type};

PY_HOOK(PY_AT_START_TYPES, add_limits) {
    static const PyFields first = {{MIN_YEAR, 1, 1}}, last = {{MAX_YEAR, 12, 31, 23, 59, 59, 999999}};
    for (int i = 0; i < Py_COUNT(moment_types); i++) {
        PyTypeObject *type = moment_types[i];
        set_limits_stealing(type, PyMoment_New(type, &first, NULL), PyMoment_New(type, &last, NULL));
    }
    set_limits_stealing(&PyDelta_Type, PyDelta_New(-MAX_DELTA_DAYS * PY_DAY),
                        PyDelta_New((MAX_DELTA_DAYS + 1) * PY_DAY - 1));
}

static int populate(PyObject *module) {
    if (PyModule_AddInt(module, "MINYEAR", MIN_YEAR) < 0 || PyModule_AddInt(module, "MAXYEAR", MAX_YEAR) < 0)
        return -1;
    for (int i = 0; i < Py_COUNT(moment_types); i++) {
        if (PyModule_AddType(module, moment_types[i]) < 0)
            return -1;
    }
    return PyModule_AddType(module, &PyDelta_Type) < 0 ? -1 : PyModule_AddType(module, &PyTZInfo_Type);
}

PY_MODULE(datetime) = {"datetime", "Dates, times of day and durations.", NULL, populate};
