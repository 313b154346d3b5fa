/* The table of modules: its start, the native modules in it, and its end. */
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/zipimport/zipimport.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/vm/import/private.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <string.h>

static PyObject *modules PY_ROOT;
static PyObject *builtins PY_ROOT;
/* A copy of each native module's dict as it was made, from which it is imported again. */
static PyObject *originals PY_ROOT;

int PyImport_Open(void) {
    return (originals = PyDict_New()) && (modules = PyDict_New()) ? 0 : -1;
}

PyObject *PyImport_LendModules(void) {
    return modules;
}

PyObject *PyImport_LendBuiltins(void) {
    return builtins;
}

PyObject *PyImport_LendEntry(PyObject *name) {
    return modules ? PyDict_LendQuietly(modules, name) : NULL;
}

static int require_table(void) {
    return modules ? 0 : PyErr_Fail(PyExc_ImportError, "there is no table of modules");
}

PyObject *PyImport_LendModule(const char *name) {
    Py_AUTO PyObject *key = require_table() < 0 ? NULL : PyString_InternFromString(name);
    if (!key)
        return NULL;
    PyObject *known = PyImport_LendEntry(key);
    if (known && PyModule_Check(known))
        return known;
    Py_AUTO PyObject *module = PyModule_New(name);
    if (!module || PyDict_SetItem(modules, key, module) < 0)
        return NULL;
    /* The finaliser of what it replaced may have removed it. */
    return Py_REFCNT(module) > 1
               ? module
               : PyErr_Format(PyExc_ImportError, "%.200s did not stay in sys.modules", name);
}

/* Reloading sys must not undo what the program did to these, nor may the copy keep them alive at exit. */
static int drop_run_settings(PyObject *sys) {
    PyObject *const names[] = {PY_ID(argv), PY_ID(path), PY_ID(modules), PY_ID(exc_type)};
    for (Py_ssize_t i = 0; i < Py_COUNT(names); i++) {
        if (PyDict_LendQuietly(sys, names[i]) && PyDict_DelItem(sys, names[i]) < 0)
            return -1;
    }
    return 0;
}

int PyImport_Register(const char *name, PyObject *module) {
    PyObject *dict = PyModule_LendDict(module);
    Py_AUTO PyObject *copy = dict ? PyDict_Copy(dict) : NULL;
    if (!copy || (strcmp(name, "sys") == 0 && drop_run_settings(copy) < 0) ||
        PyDict_SetItemString(originals, name, copy) < 0)
        return -1;
    if (!builtins && strcmp(name, "__builtin__") == 0)
        builtins = Py_NewRef(dict);
    return PyDict_SetItemString(modules, name, module);
}

static int set_in_sys_stealing(PyObject *name, PyObject *value) {
    Py_AUTO PyObject *held = value;
    return held ? PySys_Set(name, held) : -1;
}

int PyImport_InstallHooks(void) {
    if (set_in_sys_stealing(PY_ID(meta_path), PyList_New(0)) < 0 ||
        set_in_sys_stealing(PY_ID(path_importer_cache), PyDict_New()) < 0)
        return -1;
    return set_in_sys_stealing(PY_ID(path_hooks),
                               PyList_FromArray((PyObject *[]){(PyObject *)&PyZipImporter_Type}, 1));
}

void PyImport_Announce(const char *name, const char *how, const char *path) {
    if (py_config.verbose)
        PySys_WriteStderr("import %s # %s%s\n", name, how, path);
}

static const PyModuleDef *definition_of(const char *name) {
    const PyModuleDef *def;
    for (Py_ssize_t i = 0; (def = PyModuleDef_At(i)) && strcmp(def->name, name) != 0;)
        i++;
    return def;
}

int PyImport_IsNative(const char *name) {
    static const char *const own[] = {"sys", "__builtin__", "__main__", "exceptions"};
    for (Py_ssize_t i = 0; i < Py_COUNT(own); i++) {
        if (strcmp(name, own[i]) == 0)
            return -1;
    }
    return definition_of(name) != NULL;
}

/* A module that fails half way is not left in the table. */
static PyObject *load_definition(const PyModuleDef *def) {
    if (def->host && Py_RequireHost() < 0)
        return NULL;
    PyImport_Announce(def->name, "builtin", "");
    Py_AUTO PyObject *key = PyString_FromString(def->name);
    Py_AUTO PyObject *module = key ? Py_XNewRef(PyImport_LendModule(def->name)) : NULL;
    if (!module || (PyModule_Populate(module, def) == 0 && PyImport_Register(def->name, module) == 0))
        return take(module);
    PyErrState raised = PyErr_Fetch();
    PyDict_DelItem(modules, key);
    PyErr_RestoreStealing(&raised);
    return NULL;
}

PyObject *PyImport_LoadNative(const char *name) {
    Py_AUTO PyObject *key = require_table() < 0 ? NULL : PyString_FromString(name);
    if (!key)
        return NULL;
    Py_AUTO PyObject *original = Py_XNewRef(PyDict_LendQuietly(originals, key));
    if (original) {
        Py_AUTO PyObject *module = Py_XNewRef(PyImport_LendModule(name));
        PyObject *dict = module ? PyModule_LendDict(module) : NULL;
        return dict && PyDict_Merge(dict, original) == 0 ? take(module) : NULL;
    }
    const PyModuleDef *def =
        strcmp(name, py_future_stand_in.name) == 0 ? &py_future_stand_in : definition_of(name);
    if (def)
        return load_definition(def);
    return PyErr_Format(PyExc_ImportError,
                        PyImport_IsNative(name) ? "Cannot re-init internal module %.200s"
                                                : "Purported builtin module %.200s not found",
                        name);
}

static PyObject *dict_of_entry(PyObject *name) {
    PyObject *module = PyImport_LendEntry(name);
    return module && PyModule_Check(module) ? Py_XNewRef(((PyModuleObject *)module)->md_dict) : NULL;
}

static void overwrite(PyObject *dict, PyObject *name, PyObject *value) {
    Py_AUTO PyObject *held = Py_NewRef(value ? value : Py_None);
    if (dict && PyDict_SetItem(dict, name, held) < 0)
        PyErr_Clear();
}

/* These hold a program's values, whose finalisers should run while the modules still work. */
static void clear_hiding_places(void) {
    PyObject *const cleared[] = {
        PY_ID(path),
        PY_ID(argv),
        PY_ID(ps1),
        PY_ID(ps2),
        PY_ID(exitfunc),
        PY_ID(exc_type),
        PY_ID(exc_value),
        PY_ID(exc_traceback),
        PY_ID(last_type),
        PY_ID(last_value),
        PY_ID(last_traceback),
        PY_ID(path_hooks),
        PY_ID(path_importer_cache),
        PY_ID(meta_path),
        PY_ID(flags),
        PY_ID(float_info),
    };
    PyObject *const streams[][2] = {{PY_ID(stdin), PY_ID(__stdin__)},
                                    {PY_ID(stdout), PY_ID(__stdout__)},
                                    {PY_ID(stderr), PY_ID(__stderr__)}};
    Py_AUTO PyObject *names = dict_of_entry(PY_ID(__builtin__));
    overwrite(names, PY_ID(_), NULL);
    Py_AUTO PyObject *sys = dict_of_entry(PY_ID(sys));
    for (Py_ssize_t i = 0; i < Py_COUNT(cleared); i++)
        overwrite(sys, cleared[i], NULL);
    for (Py_ssize_t i = 0; sys && i < Py_COUNT(streams); i++)
        overwrite(sys, streams[i][0], PyDict_LendQuietly(sys, streams[i][1]));
}

static bool tear_down(PyObject *name, PyObject *module) {
    if (!module || !PyModule_Check(module))
        return false;
    Py_AUTO PyObject *key = Py_NewRef(name);
    Py_AUTO PyObject *held = Py_NewRef(module);
    PyModule_Clear(held);
    overwrite(modules, key, NULL);
    return PyImport_LendEntry(key) == Py_None;
}

/* Returns whether there was any. sys and __builtin__ are left for last. */
static bool tear_down_others(bool only_unused) {
    bool any = false;
    PyObject *name, *module;
    for (Py_ssize_t position = 0; !Py_IsStopped() && PyDict_LendNext(modules, &position, &name, &module);) {
        if ((!only_unused || Py_REFCNT(module) == 1) && PyString_Check(name) &&
            !PyString_Equal(name, PY_ID(sys)) && !PyString_Equal(name, PY_ID(__builtin__)))
            any |= tear_down(name, module);
    }
    return any;
}

void PyImport_Cleanup(void) {
    clear_hiding_places();
    tear_down(PY_ID(__main__), PyImport_LendEntry(PY_ID(__main__)));
    while (tear_down_others(true))
        continue;
    tear_down_others(false);
    tear_down(PY_ID(sys), PyImport_LendEntry(PY_ID(sys)));
    tear_down(PY_ID(__builtin__), PyImport_LendEntry(PY_ID(__builtin__)));
    PyDict_Clear(modules);
    Py_CLEAR(modules);
    Py_CLEAR(originals);
    Py_CLEAR(builtins);
}
