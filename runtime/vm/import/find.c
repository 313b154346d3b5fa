/* Finding a module: sys.meta_path, the native modules, and then each entry of a path with its importer. */
#include "runtime/modules/zipimport/zipimport.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/type.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/import/private.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

/* Each search below returns one of these, or -1. */
enum { ABSENT, FOUND };

bool PyImport_MayReadFiles(void) {
    return py_budget.host || py_config.library;
}

int PyImport_RequireFiles(void) {
    if (py_budget.host || !PyImport_MayReadFiles())
        return Py_RequireHost();
    Py_Flag(PY_FLAG_IMPORTED);
    return 0;
}

PyModuleFormat PyImport_Format(int index) {
    return index == 0 ? (PyModuleFormat){".py", "U", PY_SOURCE}
                      : (PyModuleFormat){py_config.optimize ? ".pyo" : ".pyc", "rb", PY_COMPILED};
}

void PyModuleOrigin_Release(PyModuleOrigin *origin) {
    if (origin->stream)
        fclose(take(origin->stream));
    Py_CLEAR(origin->place);
}

static int found_stealing(PyModuleOrigin *origin, PyModuleKind kind, PyObject *place) {
    *origin = (PyModuleOrigin){{"", "", kind}, place};
    return place ? FOUND : -1;
}

static bool is_directory(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static PyObject *require_list(PyObject *value, const char *name, const char *items) {
    if (value && PyList_Check(value))
        return Py_NewRef(value);
    return PyErr_Format(PyExc_RuntimeError, "sys.%s must be a list of %s", name, items);
}

static int ask_finder(PyObject *finder, const PyArgs *args, PyModuleOrigin *origin) {
    Py_AUTO PyObject *held = Py_NewRef(finder);
    Py_AUTO PyObject *loader = PyObject_CallMethod(held, PY_ID(find_module), args);
    return loader == Py_None ? ABSENT : found_stealing(origin, IMP_HOOK, take(loader));
}

static int search_meta_path(PyObject *fullname, PyObject *path, PyModuleOrigin *origin) {
    Py_AUTO PyObject *finders = require_list(PySys_Lend(PY_ID(meta_path)), "meta_path", "import hooks");
    int outcome = !finders || (Py_SIZE(finders) > 0 && PyImport_RequireNoneLeftOut() < 0) ? -1 : ABSENT;
    for (Py_ssize_t i = 0, count = finders ? Py_SIZE(finders) : 0;
         outcome == ABSENT && i < Py_MIN(count, Py_SIZE(finders)); i++)
        outcome = ask_finder(PyList_ITEMS(finders)[i], PY_ARGS(fullname, path ? path : Py_None), origin);
    return outcome;
}

/* Whether a built-in hook would only raise ImportError, which every start-up is spared for each entry. */
static bool would_refuse(PyObject *hook, mode_t mode) {
    return hook == (PyObject *)&PyZipImporter_Type
               ? !S_ISREG(mode)
               : hook == (PyObject *)&PyNullImporter_Type && S_ISDIR(mode);
}

/* The entry's kind of file: 0 if it is missing, and S_IFREG if it may lie inside an archive. */
static mode_t mode_of(PyObject *entry) {
    struct stat status;
    if (!PyString_Check(entry) || (Py_ssize_t)strlen(PyString_AS_STRING(entry)) != Py_SIZE(entry) ||
        !PyImport_MayReadFiles())
        return S_IFREG;
    return stat(PyString_AS_STRING(entry), &status) == 0 ? status.st_mode : errno == ENOENT ? 0 : S_IFREG;
}

/* None stands for the built-in search of a directory. */
static PyObject *make_importer(PyObject *hooks, PyObject *entry) {
    mode_t mode = mode_of(entry);
    for (Py_ssize_t i = 0, count = Py_SIZE(hooks); i <= count; i++) {
        bool last = i >= Py_MIN(count, Py_SIZE(hooks));
        Py_AUTO PyObject *hook = Py_NewRef(last ? (PyObject *)&PyNullImporter_Type : PyList_ITEMS(hooks)[i]);
        if (would_refuse(hook, mode))
            continue;
        PyObject *importer = PyObject_Call(hook, PY_ARGS(entry));
        if (importer || !PyErr_Catch(PyExc_ImportError))
            return importer;
    }
    Py_RETURN_NONE;
}

PyObject *PyImport_GetImporter(PyObject *entry) {
    Py_AUTO PyObject *hooks = require_list(PySys_Lend(PY_ID(path_hooks)), "path_hooks", "import hooks");
    if (!hooks)
        return NULL;
    Py_AUTO PyObject *cache = Py_XNewRef(PySys_Lend(PY_ID(path_importer_cache)));
    if (!cache || !PyDict_Check(cache))
        return PyErr_Format(PyExc_RuntimeError, "sys.path_importer_cache must be a dict");
    PyObject *known = PyDict_LendQuietly(cache, entry);
    if (known)
        return Py_NewRef(known);
    /* A hook that imports must not be asked about this entry again. */
    if (PyDict_SetItem(cache, entry, Py_None) < 0)
        return NULL;
    Py_AUTO PyObject *importer = make_importer(hooks, entry);
    return importer && PyDict_SetItem(cache, entry, importer) == 0 ? take(importer) : NULL;
}

static int search_files(PyObject *stem, const char *more, PyModuleOrigin *origin) {
    for (int i = 0; i < PY_MODULE_FORMATS; i++) {
        PyModuleFormat format = PyImport_Format(i);
        Py_AUTO PyObject *path = PyString_FromFormat("%s%s%s", PyString_AS_STRING(stem), more, format.suffix);
        if (!path)
            return -1;
        FILE *stream = fopen(PyString_AS_STRING(path), "re");
        if (stream && !is_directory(PyString_AS_STRING(path))) {
            *origin = (PyModuleOrigin){format, take(path), stream};
            return FOUND;
        }
        if (stream)
            fclose(stream);
        else if (errno == EACCES)
            Py_LogEvent("denied", PyString_AS_STRING(path));
    }
    return ABSENT;
}

static int search_directory(const char *directory, const char *name, PyModuleOrigin *origin) {
    bool needs_slash = *directory && directory[strlen(directory) - 1] != '/';
    Py_AUTO PyObject *stem = PyString_FromFormat("%s%s%s", directory, needs_slash ? "/" : "", name);
    if (!stem || PyImport_RequireFiles() < 0)
        return -1;
    if (is_directory(PyString_AS_STRING(stem))) {
        Py_AUTO_ORIGIN init = {0};
        int outcome = search_files(stem, "/__init__", &init);
        if (outcome != ABSENT)
            return outcome < 0 ? -1 : found_stealing(origin, PKG_DIRECTORY, take(stem));
        if (PyErr_Warn(PyExc_ImportWarning, 1, "Not importing directory '%s': missing __init__.py",
                       PyString_AS_STRING(stem)) < 0)
            return -1;
    }
    return search_files(stem, "", origin);
}

__attribute__((noinline)) static void log_search(const char *directory, const char *name) {
    if (py_config.library && strncmp(directory, py_config.library, strlen(py_config.library)) == 0)
        return;
    char stem[2 * PATH_MAX + 2];
    snprintf(stem, sizeof stem, "%s/%s", *directory ? directory : ".", name);
    Py_LogEvent("sought", stem);
}

/* An entry that can be no path is passed over. */
static int search_entry(PyObject *given, const char *name, PyObject *fullname, PyModuleOrigin *origin) {
    Py_AUTO PyObject *held = Py_NewRef(given);
    Py_AUTO PyObject *entry = PyUnicode_Check(held) ? PyUnicode_EncodeFileSystem(held) : Py_NewRef(held);
    if (!entry || Py_Charge(1) < 0)
        return -1;
    if (!PyString_Check(entry) || Py_SIZE(entry) >= PATH_MAX ||
        (Py_ssize_t)strlen(PyString_AS_STRING(entry)) != Py_SIZE(entry))
        return ABSENT;
    if (Py_UNLIKELY(py_event_log) && py_budget.host)
        log_search(PyString_AS_STRING(entry), name);
    Py_AUTO PyObject *importer = fullname ? PyImport_GetImporter(entry) : Py_NewRef(Py_None);
    if (importer == Py_None)
        return search_directory(PyString_AS_STRING(entry), name, origin);
    return importer ? ask_finder(importer, PY_ARGS(fullname), origin) : -1;
}

static int search_path(const char *name, PyObject *fullname, PyObject *path, PyModuleOrigin *origin) {
    Py_AUTO PyObject *entries =
        require_list(path ? path : PySys_Lend(PY_ID(path)), "path", "directory names");
    if (!entries || PyImport_RequireFiles() < 0)
        return -1;
    int outcome = ABSENT;
    for (Py_ssize_t i = 0, count = Py_SIZE(entries); outcome == ABSENT && i < Py_MIN(count, Py_SIZE(entries));
         i++)
        outcome = search_entry(PyList_ITEMS(entries)[i], name, fullname, origin);
    return outcome;
}

int PyImport_Find(const char *name, PyObject *fullname, PyObject *path, PyModuleOrigin *origin) {
    if (strlen(name) > PATH_MAX)
        return PyErr_Fail(PyExc_OverflowError, "module name is too long");
    int outcome = fullname ? search_meta_path(fullname, path, origin) : ABSENT;
    if (outcome == ABSENT && path && PyString_Check(path))
        return PyErr_Fail(PyExc_ImportError, "No frozen submodule named %s.%.200s", PyString_AS_STRING(path),
                          name);
    bool stands_in = !(py_config.library && py_budget.host) && strcmp(name, py_future_stand_in.name) == 0;
    if (outcome == ABSENT && !path && (stands_in || PyImport_IsNative(name)))
        outcome = found_stealing(origin, C_BUILTIN, PyString_FromString(name));
    if (outcome == ABSENT)
        outcome = search_path(name, fullname, path, origin);
    /* With the host, the path is longer. */
    if (outcome == ABSENT && !path && Py_RequireHost() < 0)
        return -1;
    if (outcome == ABSENT)
        return PyErr_Fail(PyExc_ImportError, "No module named %.200s", name);
    return outcome < 0 ? -1 : 0;
}

static PyObject *null_importer_init(PyObject *self, const PyArg *args) {
    if (PyImport_RequireFiles() < 0)
        return NULL;
    if (args[0].size == 0)
        return PyErr_Format(PyExc_ImportError, "empty pathname");
    if (is_directory(args[0].data))
        return PyErr_Format(PyExc_ImportError, "existing directory");
    Py_RETURN_NONE;
}

static PyObject *null_importer_find_module(PyObject *self, const PyArg *args) {
    Py_RETURN_NONE;
}

static PyMethodDef null_importer_methods[] = {
    {"find_module", null_importer_find_module, PY_PARSE, "(*names: any) -> None"},
    {0},
};

PY_TYPE(PyNullImporter_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "imp.NullImporter",
    .tp_doc = "The importer of a path entry that is no directory: it finds nothing.",
    .tp_basicsize = sizeof(PyObject),
    .tp_new = &PyType_GenericNew,
    .tp_init = PY_NATIVE("NullImporter", null_importer_init, PY_PARSE | PY_REFUSES_KEYWORDS,
                         "(path: cstr) -> None"),
    .tp_methods = null_importer_methods,
};
