/* What sys says of the implementation. py27 presents itself as the CPython that it follows. */
#include "runtime/modules/sys/private.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/hash_secret.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/objects/structseq.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/interpreter.h"

#include <limits.h>
#include <unistd.h>

PY_SEALED_STRUCT_SEQUENCE(PyVersionInfo_Type, "sys.version_info", "The language's version, in parts.", 5,
                          "major", "minor", "micro", "releaselevel", "serial");

PY_SEALED_STRUCT_SEQUENCE(PyFlags_Type, "sys.flags", "The flags of the command line.", 16, "debug",
                          "py3k_warning", "division_warning", "division_new", "inspect", "interactive",
                          "optimize", "dont_write_bytecode", "no_user_site", "no_site", "ignore_environment",
                          "tabcheck", "verbose", "unicode", "bytes_warning", "hash_randomization");

PyObject *sys_flags(void) {
    const PyConfig *c = &py_config;
    return PyStructSequence_NewStealing(
        &PyFlags_Type, Py_BuildValue("iiiiiiiiiiiiiiii", 0, 0, c->division_warning, c->division_new,
                                     c->inspect, c->interactive, c->optimize, c->dont_write_bytecode,
                                     c->no_user_site, c->no_site, c->ignore_environment, c->tabcheck,
                                     c->verbose, 0, c->bytes_warning, py_hash_secret.flag));
}

static PyObject *native_module_names(void) {
    Py_AUTO PyObject *names = Py_BuildValue("[sss]", "__builtin__", "__main__", "sys");
    const PyModuleDef *def;
    for (Py_ssize_t i = 0; names && (def = PyModuleDef_At(i)); i++) {
        if (PyList_AppendStealing(names, PyString_FromString(def->name)) < 0)
            return NULL;
    }
    return !names || PyList_Sort(names, NULL, NULL, false) < 0 ? NULL : PyList_AsTuple(names);
}

#define VERSION_WITH(distributor) PY_VERSION distributor " (py27) \n[Clang " __clang_version__ "]"

/* The `platform` of conda-forge's library fails on a version that lacks its words. */
int sys_add_distributor(PyObject *module) {
    char landmark[PATH_MAX];
    if (!py_config.library)
        return 0;
    snprintf(landmark, sizeof landmark, "%s/../../conda-meta", py_config.library);
    return access(landmark, F_OK) == 0
               ? PyModule_AddString(module, "version", VERSION_WITH(" | packaged by conda-forge |"))
               : 0;
}

/* It runs at start-up, where any failure is fatal. */
int sys_add_constants(PyObject *module) {
    PyModule_AddString(module, "version", VERSION_WITH(""));
    PyModule_AddInt(module, "hexversion", 0x020712f0);
    PyModule_AddInt(module, "api_version", 1013);
    PyModule_AddStealing(
        module, "version_info",
        PyStructSequence_NewStealing(&PyVersionInfo_Type, Py_BuildValue("iiisi", 2, 7, 18, "final", 0)));
    PyModule_AddStealing(module, "subversion", Py_BuildValue("sss", "CPython", "", ""));
    PyModule_AddStealing(module, "_git", Py_BuildValue("sss", "CPython", "", ""));
    PyModule_AddString(module, "copyright", "Copyright (c) the py27fuzz authors.");
    PyModule_AddString(module, "platform", "linux2");
    PyModule_AddString(module, "byteorder", __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? "little" : "big");
    PyModule_AddString(module, "float_repr_style", "short");
    PyModule_AddInt(module, "maxint", PY_SSIZE_T_MAX);
    PyModule_AddInt(module, "maxsize", PY_SSIZE_T_MAX);
    PyModule_AddInt(module, "maxunicode", PY_UNICODE_MAX);
    PyModule_Add(module, "exc_type", Py_None);
    PyModule_Add(module, "py3kwarning", Py_False);
    PyModule_AddStealing(module, "float_info", PyFloat_GetInfo());
    PyModule_AddStealing(module, "long_info", PyLong_GetInfo());
    PyModule_AddStealing(module, "builtin_module_names", native_module_names());
    return PyErr_Occurred() ? -1 : 0;
}
