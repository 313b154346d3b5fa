/* From an import statement to the modules that it names: packages, relative imports, from-lists and reload.
 */
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/import/private.h"

#include <limits.h>
#include <string.h>

/* The modules that are being reloaded, by name, so that one which reloads itself comes to an end. */
static PyObject *reloading PY_ROOT;

/* How far the walk along a dotted name has come. At the top level the module is None and there is no name. */
typedef struct {
    PyObject *module, *name;
} Place;

static void place_release(Place *place) {
    Py_CLEAR(place->module);
    Py_CLEAR(place->name);
}

/* NULL with no exception set if there is no such attribute, or if looking for it fails harmlessly. */
static PyObject *try_attribute(PyObject *module, PyObject *name) {
    PyObject *value = PyObject_FindAttr(module, name);
    if (!value)
        PyErr_Ignore();
    return value;
}

/* The size of a dotted name without its last part, or -1 if it has only one. */
static Py_ssize_t parent_size(const char *name, Py_ssize_t size) {
    const char *dot = memrchr(name, '.', size);
    return dot ? dot - name : -1;
}

/* The package that the globals belong to, which is noted in __package__. None if there is none. */
static PyObject *package_of(PyObject *globals, bool required) {
    PyObject *package = PyDict_LendQuietly(globals, PY_ID(__package__));
    if (package && package != Py_None) {
        if (!PyString_Check(package))
            return PyErr_Format(PyExc_ValueError, "__package__ set to non-string");
        if (Py_SIZE(package) > PATH_MAX)
            return PyErr_Format(PyExc_ValueError, "Package name too long");
        if (Py_SIZE(package) > 0 || !required)
            return Py_NewRef(Py_SIZE(package) ? package : Py_None);
        return PyErr_Format(PyExc_ValueError, "Attempted relative import in non-package");
    }
    Py_AUTO PyObject *name = Py_XNewRef(PyDict_LendQuietly(globals, PY_ID(__name__)));
    if (!name || !PyString_Check(name))
        Py_RETURN_NONE;
    Py_ssize_t size = PyDict_LendQuietly(globals, PY_ID(__path__))
                          ? Py_SIZE(name)
                          : parent_size(PyString_AS_STRING(name), Py_SIZE(name));
    if (size < 0 && required)
        return PyErr_Format(PyExc_ValueError, "Attempted relative import in non-package");
    if (size > PATH_MAX)
        return PyErr_Format(PyExc_ValueError, "Module name too long");
    Py_AUTO PyObject *found =
        size < 0 ? Py_NewRef(Py_None) : PyString_FromStringAndSize(PyString_AS_STRING(name), size);
    return found && PyDict_SetItem(globals, PY_ID(__package__), found) == 0 ? take(found) : NULL;
}

/* Moves from the top level to the package that the import is relative to, if any. */
static int find_start(Place *place, PyObject *globals, int level) {
    if (!globals || !PyDict_Check(globals) || level == 0)
        return 0;
    Py_AUTO PyObject *package = package_of(globals, level > 0);
    if (!package || package == Py_None)
        return package ? 0 : -1;
    Py_ssize_t size = Py_SIZE(package);
    for (int i = 1; i < level; i++) {
        if ((size = parent_size(PyString_AS_STRING(package), size)) < 0)
            return PyErr_Fail(PyExc_ValueError, "Attempted relative import beyond toplevel package");
    }
    Py_AUTO PyObject *name = PyString_FromStringAndSize(PyString_AS_STRING(package), size);
    if (!name)
        return -1;
    PyObject *parent = PyImport_LendEntry(name);
    if (parent) {
        Py_STEAL_INTO(place->module, Py_NewRef(parent));
        place->name = take(name);
        return 0;
    }
    if (level > 0)
        return PyErr_Fail(PyExc_SystemError,
                          "Parent module '%.200s' not loaded, cannot perform relative import",
                          PyString_AS_STRING(name));
    return PyErr_Warn(PyExc_RuntimeWarning, 1,
                      "Parent module '%.200s' not found while handling absolute import",
                      PyString_AS_STRING(name));
}

static PyObject *name_inside(const Place *place, const char *part, Py_ssize_t size) {
    if (size + (place->name ? Py_SIZE(place->name) + 1 : 0) >= PATH_MAX)
        return PyErr_Format(PyExc_ValueError, "Module name too long");
    if (!place->name)
        return PyString_FromStringAndSize(part, size);
    return PyString_FromFormat("%s.%.*s", PyString_AS_STRING(place->name), (int)size, part);
}

/* A package gets a failed submodule too, if that is still in the table. Keeps a raised exception. */
static int attach(PyObject *package, const char *part, PyObject *fullname, PyObject *module) {
    Py_AUTO PyObject *value = Py_XNewRef(module ? module : PyImport_LendEntry(fullname));
    if (package == Py_None || !value)
        return 0;
    Py_AUTO_ERROR raised = PyErr_Fetch();
    Py_AUTO PyObject *name = PyModule_Check(package) ? NULL : PyString_FromString(part);
    if (name ? PyObject_SetAttr(package, name, value) < 0
             : PyErr_Occurred() || PyModule_Add(package, part, value) < 0)
        return -1;
    PyErr_RestoreStealing(&raised);
    return 0;
}

/* The module whose name ends in `size` characters of its own, inside `package`. None if there is none. */
static PyObject *import_part(PyObject *package, PyObject *fullname, Py_ssize_t size) {
    if (Py_UNLIKELY(py_event_log) && package == Py_None)
        Py_LogEvent("import", PyString_AS_STRING(fullname));
    PyObject *known = PyImport_LendEntry(fullname);
    if (known)
        return Py_NewRef(known);
    Py_AUTO PyObject *path = package == Py_None ? NULL : try_attribute(package, PY_ID(__path__));
    if (package != Py_None && !path)
        return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
    const char *part = PyString_AS_STRING(fullname) + Py_SIZE(fullname) - size;
    Py_AUTO_ORIGIN origin = {0};
    if (PyImport_Find(part, fullname, path, &origin) < 0)
        return PyErr_Catch(PyExc_ImportError) ? Py_NewRef(Py_None) : NULL;
    Py_AUTO PyObject *module = PyImport_Load(PyString_AS_STRING(fullname), &origin);
    return attach(package, part, fullname, module) < 0 ? NULL : take(module);
}

/* Steps into the first part of `*rest`, and moves that on: to NULL after the last part. With `or_top`, the
 * top level is tried too, and the table notes by None that the package has no such module. */
static int step(Place *place, const char **rest, bool or_top) {
    const char *part = *rest, *end = strchrnul(part, '.');
    *rest = *end ? end + 1 : NULL;
    if (end == part)
        return *end ? PyErr_Fail(PyExc_ValueError, "Empty module name") : 0;
    Py_AUTO PyObject *name = name_inside(place, part, end - part);
    Py_AUTO PyObject *module = name ? import_part(place->module, name, end - part) : NULL;
    if (module == Py_None && or_top && place->module != Py_None) {
        Py_AUTO PyObject *missed = take(name);
        name = PyString_FromStringAndSize(part, end - part);
        Py_STEAL_INTO(module, name ? import_part(Py_None, name, end - part) : NULL);
        if (module && module != Py_None && PyDict_SetItem(PyImport_LendModules(), missed, Py_None) < 0)
            return -1;
    }
    if (!module || module == Py_None)
        return module ? PyErr_Fail(PyExc_ImportError, "No module named %.200s", part) : -1;
    Py_STEAL_INTO(place->name, take(name));
    Py_STEAL_INTO(place->module, take(module));
    return 0;
}

static int import_unless_present(const Place *package, PyObject *item) {
    Py_AUTO PyObject *value = try_attribute(package->module, item);
    if (value || PyErr_Occurred())
        return value ? 0 : -1;
    Py_ssize_t size = (Py_ssize_t)strlen(PyString_AS_STRING(item));
    Py_AUTO PyObject *name = name_inside(package, PyString_AS_STRING(item), size);
    value = name ? import_part(package->module, name, size) : NULL;
    return value ? 0 : -1;
}

static int import_listed(const Place *package, PyObject *list, bool expand_star) {
    for (Py_ssize_t i = 0; Py_Charge(1) == 0; i++) {
        Py_AUTO PyObject *item = PySequence_GetItem(list, i);
        if (!item)
            return PyErr_Catch(PyExc_IndexError) ? 0 : -1;
        if (!PyString_Check(item))
            return PyErr_Fail(PyExc_TypeError, "Item in ``from list'' must be str, not %.200s",
                              Py_TYPE_NAME(item));
        bool star = PyString_AS_STRING(item)[0] == '*';
        Py_AUTO PyObject *all = star && expand_star ? try_attribute(package->module, PY_ID(__all__)) : NULL;
        if (PyErr_Occurred() || (all && import_listed(package, all, false) < 0) ||
            (!star && import_unless_present(package, item) < 0))
            return -1;
    }
    return -1;
}

static PyObject *import_dotted(const char *name, PyObject *globals, PyObject *fromlist, int level) {
    __attribute__((cleanup(place_release))) Place place = {Py_NewRef(Py_None)};
    if (strchr(name, '/'))
        return PyErr_Format(PyExc_ImportError, "Import by filename is not supported.");
    if (find_start(&place, globals, level) < 0 || step(&place, &name, level < 0) < 0)
        return NULL;
    Py_AUTO PyObject *head = Py_NewRef(place.module);
    while (name) {
        if (step(&place, &name, false) < 0)
            return NULL;
    }
    if (place.module == Py_None)
        return PyErr_Format(PyExc_ValueError, "Empty module name");
    int has_list = fromlist ? PyObject_IsTrue(fromlist) : 0;
    if (has_list <= 0)
        return has_list < 0 ? NULL : take(head);
    Py_AUTO PyObject *path = try_attribute(place.module, PY_ID(__path__));
    if (PyErr_Occurred() || (path && import_listed(&place, fromlist, true) < 0))
        return NULL;
    return take(place.module);
}

PyObject *PyImport_ImportModuleLevel(const char *name, PyObject *globals, PyObject *fromlist, int level) {
    if (!PyImport_LendModules())
        return PyErr_Format(PyExc_ImportError, "No module named %.200s", name);
    if (Py_CheckStack() < 0 || PyImport_Lock() < 0)
        return NULL;
    Py_AUTO PyObject *module = import_dotted(name, globals, fromlist, level);
    return PyImport_Unlock() < 0 ? NULL : take(module);
}

PyObject *PyImport_LendFunction(void) {
    PyObject *builtins = PyEval_LendBuiltins();
    return builtins ? PyDict_LendQuietly(builtins, PY_ID(__import__)) : NULL;
}

PyObject *PyImport_ImportModule(const char *name) {
    Py_AUTO PyObject *import = Py_XNewRef(PyImport_LendFunction());
    PyObject *globals = PyEval_LendGlobals();
    globals = globals ? globals : Py_None;
    Py_AUTO PyObject *args = Py_BuildValue("sOO[O]i", name, globals, globals, PY_ID(__doc__), 0);
    if (!args)
        return NULL;
    return import ? PyObject_CallTuple(import, args, NULL)
                  : PyImport_ImportModuleLevel(name, NULL, PyTuple_ITEMS(args)[3], 0);
}

PyObject *PyImport_ImportAttribute(const char *module, PyObject *attribute) {
    Py_AUTO PyObject *imported = PyImport_ImportModule(module);
    return imported ? PyObject_GetAttr(imported, attribute) : NULL;
}

PyObject *PyImport_ImportUnlessLoaded(PyObject *module, PyObject *attribute) {
    Py_AUTO PyObject *loaded = Py_XNewRef(PyImport_LendEntry(module));
    if (loaded)
        return PyObject_GetAttr(loaded, attribute);
    const char *name = PyString_LendBytes(module, NULL);
    return name ? PyImport_ImportAttribute(name, attribute) : NULL;
}

/* A module that fails to load again stays in the table. */
static PyObject *load_again(PyObject *module, PyObject *name) {
    const char *text = PyString_AS_STRING(name);
    Py_ssize_t size = parent_size(text, Py_SIZE(name));
    Py_AUTO PyObject *path = NULL;
    if (size >= 0) {
        Py_AUTO PyObject *parent_name = PyString_FromStringAndSize(text, size);
        Py_AUTO PyObject *parent = parent_name ? Py_XNewRef(PyImport_LendEntry(parent_name)) : NULL;
        if (parent_name && !parent)
            return PyErr_Format(PyExc_ImportError, "reload(): parent %.200s not in sys.modules",
                                PyString_AS_STRING(parent_name));
        path = parent ? try_attribute(parent, PY_ID(__path__)) : NULL;
    }
    Py_AUTO_ORIGIN origin = {0};
    if (PyErr_Occurred() || PyImport_Find(text + size + 1, name, path, &origin) < 0)
        return NULL;
    PyObject *loaded = PyImport_Load(text, &origin);
    PyErrState raised = PyErr_Fetch();
    if (!loaded)
        PyDict_SetItem(PyImport_LendModules(), name, module);
    PyErr_RestoreStealing(&raised);
    return loaded;
}

PyObject *PyImport_ReloadModule(PyObject *module) {
    if (!PyModule_Check(module))
        return PyErr_Format(PyExc_TypeError, "reload() argument must be module");
    PyObject *dict = ((PyModuleObject *)module)->md_dict;
    PyObject *given = dict ? PyDict_LendQuietly(dict, PY_ID(__name__)) : NULL;
    if (!given || !PyString_Check(given))
        return PyErr_Format(PyExc_SystemError, "nameless module");
    Py_AUTO PyObject *name = PyString_FromString(PyString_AS_STRING(given));
    if (!name || (!reloading && !(reloading = PyDict_New())))
        return NULL;
    if (PyImport_LendEntry(name) != module)
        return PyErr_Format(PyExc_ImportError, "reload(): module %.200s not in sys.modules",
                            PyString_AS_STRING(name));
    PyObject *under_way = PyDict_LendQuietly(reloading, name);
    if (under_way)
        return Py_NewRef(under_way);
    if (PyDict_SetItem(reloading, name, module) < 0)
        return NULL;
    PyObject *loaded = load_again(module, name);
    PyDict_Clear(reloading);
    return loaded;
}
