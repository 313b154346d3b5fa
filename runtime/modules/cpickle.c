/* The module cPickle, which stands on the library's pickle and so needs the host. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/module.h"
#include "runtime/vm/import.h"

static int add_error(PyObject *module, const char *name, const char *dotted_name, PyObject *pickle,
                     PyObject *base_name) {
    Py_AUTO PyObject *base = PyObject_GetAttr(pickle, base_name);
    return base ? PyModule_AddStealing(module, name, PyErr_NewException(dotted_name, base)) : -1;
}

static int populate(PyObject *module) {
    PyObject *shared[] = {PY_ID(Pickler),
                          PY_ID(Unpickler),
                          PY_ID(dump),
                          PY_ID(dumps),
                          PY_ID(load),
                          PY_ID(loads),
                          PY_ID(PickleError),
                          PY_ID(PicklingError),
                          PY_ID(UnpicklingError),
                          PY_ID(format_version),
                          PY_ID(compatible_formats),
                          PY_ID(HIGHEST_PROTOCOL)};
    Py_AUTO PyObject *pickle = PyImport_ImportModule("pickle");
    if (!pickle)
        return -1;
    for (int i = 0; i < Py_COUNT(shared); i++) {
        Py_AUTO PyObject *value = PyObject_GetAttr(pickle, shared[i]);
        if (!value || PyObject_SetAttr(module, shared[i], value) < 0)
            return -1;
    }
    if (add_error(module, "UnpickleableError", "cPickle.UnpickleableError", pickle, PY_ID(PicklingError)) < 0)
        return -1;
    return add_error(module, "BadPickleGet", "cPickle.BadPickleGet", pickle, PY_ID(UnpicklingError));
}

PY_MODULE(cpickle) = {"cPickle", "The functions and classes of pickle, under their other name.", NULL,
                      populate, true};
