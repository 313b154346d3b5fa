#include "runtime/objects/library_version.h"

#include "runtime/core/lifecycle.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/vm/eval.h"

static PyObject *versions PY_ROOT;

int PyModule_AddLibraryVersionStealing(PyObject *module, const char *name, PyObject *value) {
    Py_AUTO PyObject *held = value;
    if (!held || (!versions && !(versions = PyList_New(0))) || PyList_Append(versions, held) < 0)
        return -1;
    return PyModule_Add(module, name, held);
}

/* That module only takes pyexpat's names over. Reading them from there is flagged in turn. */
static bool is_passed_on(void) {
    PyObject *globals = PyEval_LendGlobals();
    PyObject *reader = globals ? PyNamespace_Lend(globals, PY_ID(__name__)) : NULL;
    return reader && PyString_Check(reader) && PyString_EqualsText(reader, "xml.parsers.expat");
}

void PyModule_FlagIfLibraryVersion(PyObject *value) {
    for (Py_ssize_t i = 0; versions && i < Py_SIZE(versions); i++) {
        if (PyList_ITEMS(versions)[i] == value && !is_passed_on())
            Py_Flag(PY_FLAG_INSTALLATION);
    }
}
