#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/cpickle/pickle.h"
#include "runtime/objects/dict.h"
#include "runtime/vm/import.h"

PyObject *pickle_saving_error PY_ROOT, *pickle_loading_error PY_ROOT, *pickle_bad_get PY_ROOT;
PyObject *pickle_reducers PY_ROOT, *pickle_extension_codes PY_ROOT, *pickle_extension_names PY_ROOT;
static PyObject *base_error PY_ROOT, *unpickleable_error PY_ROOT;

int pickle_set_memo(PyObject *self, PyObject *value, void *offset) {
    if (!value || !PyDict_Check(value))
        return PyErr_Fail(PyExc_TypeError,
                          value ? "memo must be a dictionary" : "attribute deletion is not supported");
    Py_STEAL_INTO(*(PyObject **)((char *)self + (size_t)offset), Py_NewRef(value));
    return 0;
}

static int fetch_table(PyObject **kept, PyObject *registry, PyObject *name) {
    Py_AUTO PyObject *table = PyObject_GetAttr(registry, name);
    if (!table || !PyDict_Check(table))
        return table ? PyErr_Fail(PyExc_TypeError, "copy_reg.%s must be a dict", PyString_AS_STRING(name))
                     : -1;
    Py_STEAL_INTO(*kept, take(table));
    return 0;
}

static int populate(PyObject *module) {
    Py_AUTO PyObject *registry = PyImport_ImportModule("copy_reg");
    if (!registry || fetch_table(&pickle_reducers, registry, PY_ID(dispatch_table)) < 0 ||
        fetch_table(&pickle_extension_codes, registry, PY_ID(_extension_registry)) < 0 ||
        fetch_table(&pickle_extension_names, registry, PY_ID(_inverted_registry)) < 0 ||
        PyImport_Incidentally(PY_ID(__builtin__)) < 0 || PyImport_Incidentally(PY_ID(cStringIO)) < 0 ||
        PyModule_AddException(module, &base_error, "cPickle.PickleError", PyExc_Exception) < 0 ||
        PyModule_AddException(module, &pickle_saving_error, "cPickle.PicklingError", base_error) < 0 ||
        PyModule_AddException(module, &unpickleable_error, "cPickle.UnpickleableError", pickle_saving_error) <
            0 ||
        PyModule_AddException(module, &pickle_loading_error, "cPickle.UnpicklingError", base_error) < 0 ||
        PyModule_AddException(module, &pickle_bad_get, "cPickle.BadPickleGet", pickle_loading_error) < 0 ||
        PyModule_AddFunctions(module, pickle_loading_functions, PY_ID(cPickle)) < 0 ||
        PyModule_AddInt(module, "HIGHEST_PROTOCOL", HIGHEST_PROTOCOL) < 0 ||
        PyModule_AddString(module, "__version__", "1.71") < 0 ||
        PyModule_AddString(module, "format_version", "2.0") < 0)
        return -1;
    return PyModule_AddStealing(module, "compatible_formats",
                                Py_BuildValue("[sssss]", "1.0", "1.1", "1.2", "1.3", "2.0"));
}

/* It needs the host for copy_reg, which is part of the library. */
PY_MODULE(cpickle) = {"cPickle", "Objects as bytes, and back.", pickle_saving_functions, populate,
                      .host = true};
