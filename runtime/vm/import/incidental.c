/* The imports that CPython makes for work that py27 does by itself. */
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/vm/import/private.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

/* Its keys are the names of those that were made. */
static PyObject *made PY_ROOT;
/* True once one was left out for want of the host, and NULL before. */
static PyObject *left_out PY_ROOT;

int PyImport_RequireNoneLeftOut(void) {
    return left_out ? Py_RequireHost() : 0;
}

static bool is_hooked(void) {
    PyObject *import = PyImport_LendFunction();
    if (import && !PyCFunction_Check(import))
        return true;
    PyObject *finders = PySys_Lend(PY_ID(meta_path));
    return finders && !(PyList_Check(finders) && Py_SIZE(finders) == 0);
}

int PyImport_Incidentally(PyObject *name) {
    if (!PyImport_LendModules())
        return 0;
    if (!py_budget.host) {
        Py_STEAL_INTO(left_out, Py_NewRef(Py_True));
        return is_hooked() ? Py_RequireHost() : 0;
    }
    if (!made && !(made = PyDict_New()))
        return -1;
    const char *text = PyString_AS_STRING(name);
    if (PyDict_LendQuietly(made, name) || (!py_config.library && !PyImport_IsNative(text)))
        return 0;
    Py_AUTO PyObject *module = PyImport_ImportModule(text);
    return module ? PyDict_SetItem(made, name, Py_None) : -1;
}

int PyImport_IncidentallyUnlessLoaded(PyObject *name) {
    PyObject *entry = PyImport_LendEntry(name);
    if (!entry)
        return PyImport_Incidentally(name);
    return PyModule_Check(entry) || (made && PyDict_LendQuietly(made, name))
               ? 0
               : PyErr_Fail(PyExc_ImportError, "No module named %s", PyString_AS_STRING(name));
}
