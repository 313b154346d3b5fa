/* The module sys: what depends on the configuration, and the runtime's own access to it. */
#include "runtime/objects/module.h"
#include "runtime/core/errors.h"
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/sys/private.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <string.h>

/* Built once, so that each run only copies its dict. All that it holds is immutable. */
static PyObject *pattern;
static PyObject *sys_dict PY_ROOT;

PyObject *PySys_Lend(PyObject *name) {
    return sys_dict ? PyDict_LendQuietly(sys_dict, name) : NULL;
}

bool PySys_ShowsInstallation(PyObject *name) {
    static const char *const starts[] = {
        "path", "modules",   "prefix", "exec",         "builtin_module_names", "version", "subversion",
        "_git", "copyright", "flags",  "ZLIB_VERSION", "EXPAT_VERSION",        "features"};
    for (int i = 0; i < Py_COUNT(starts); i++) {
        if (strncmp(PyString_AS_STRING(name), starts[i], strlen(starts[i])) == 0)
            return true;
    }
    return false;
}

int PySys_Set(PyObject *name, PyObject *value) {
    if (!sys_dict || (!value && !PySys_Lend(name)))
        return 0;
    return value ? PyDict_SetItem(sys_dict, name, value) : PyDict_DelItem(sys_dict, name);
}

void PySys_WriteRealStderr(const char *text) {
    if (py_config.sink)
        py_config.sink(py_config.sink_context, 2, text, strlen(text));
    else if (py_budget.host)
        fputs(text, stderr);
}

void PySys_WriteStderr(const char *format, ...) {
    if (Py_IsStopped())
        return;
    PyErrState raised = PyErr_Fetch();
    va_list arguments;
    va_start(arguments, format);
    Py_AUTO PyObject *text = PyString_FromFormatV(format, arguments);
    va_end(arguments);
    PyObject *file = PySys_Lend(PY_ID(stderr));
    if (text && (!file || PyFile_WriteObject(file, text, PY_PRINT_STR) < 0))
        PySys_WriteRealStderr(PyString_AS_STRING(text));
    PyErr_Drop();
    PyErr_RestoreStealing(&raised);
}

PY_HOOK(PY_AT_START_TYPES, make_pattern) {
    static const PyModuleDef def = {"sys", "The state of the interpreter.", sys_functions, sys_add_constants};
    if (!(pattern = PyModule_New("sys")) || PyModule_Populate(pattern, &def) < 0)
        return;
    PyObject *dict = PyModule_LendDict(pattern);
    PyModule_Add(pattern, "__displayhook__", PyDict_Lend(dict, PY_ID(displayhook)));
    PyModule_Add(pattern, "__excepthook__", PyDict_Lend(dict, PY_ID(excepthook)));
}

static PyObject *list_of_strings(char *const *strings, int count) {
    Py_AUTO PyObject *list = PyList_New(0);
    for (int i = 0; list && i < count; i++) {
        if (PyList_AppendStealing(list, PyString_FromString(strings[i])) < 0)
            return NULL;
    }
    return take(list);
}

/* The library is PREFIX/lib/python2.7. */
static PyObject *prefix(void) {
    const char *library = py_config.library ? py_config.library : "";
    Py_ssize_t size = (Py_ssize_t)strlen(library);
    for (int slashes = 0; size > 0 && slashes < 2;)
        slashes += library[--size] == '/';
    return PyString_FromStringAndSize(library, size);
}

static PyObject *search_path(void) {
    static const char *const library_parts[] = {"", "/plat-linux2", "/lib-tk", "/lib-old", "/lib-dynload"};
    Py_AUTO PyObject *list = PyList_New(0);
    for (const char *entry = py_config.path, *end; list && entry; entry = *end ? end + 1 : NULL) {
        end = strchrnul(entry, ':');
        if (PyList_AppendStealing(list, PyString_FromStringAndSize(entry, end - entry)) < 0)
            return NULL;
    }
    Py_AUTO PyObject *home = list ? prefix() : NULL;
    if (!home ||
        (py_config.library && PyList_AppendStealing(list, PyString_FromFormat("%s/lib/python27.zip",
                                                                              PyString_AS_STRING(home))) < 0))
        return NULL;
    for (int i = 0; py_config.library && i < Py_COUNT(library_parts); i++) {
        if (PyList_AppendStealing(list, PyString_FromFormat("%s%s", py_config.library, library_parts[i])) < 0)
            return NULL;
    }
    return take(list);
}

static int add_streams(PyObject *module) {
    static const char *const names[][2] = {
        {"stdin", "__stdin__"}, {"stdout", "__stdout__"}, {"stderr", "__stderr__"}};
    for (int i = 0; i < Py_COUNT(names); i++) {
        Py_AUTO PyObject *stream = PyFile_Standard(i);
        if (!stream || PyModule_Add(module, names[i][0], stream) < 0 ||
            PyModule_Add(module, names[i][1], stream) < 0)
            return -1;
    }
    return 0;
}

PyObject *PySys_Create(PyObject *modules) {
    Py_AUTO PyObject *module = PyModule_New("sys");
    if (!module)
        return NULL;
    Py_STEAL_INTO(sys_dict, Py_NewRef(PyModule_LendDict(module)));
    char *const *argv = py_config.argc ? py_config.argv : (char *[]){""};
    if (PyDict_Merge(sys_dict, PyModule_LendDict(pattern)) < 0 || PyPerturb_NativeModule(module) < 0 ||
        sys_add_distributor(module) < 0 || add_streams(module) < 0 ||
        PyModule_Add(module, "modules", modules) < 0 ||
        PyModule_Add(module, "dont_write_bytecode", py_config.dont_write_bytecode ? Py_True : Py_False) < 0 ||
        PyModule_AddString(module, "executable", py_config.executable ? py_config.executable : "") < 0 ||
        PyModule_AddStealing(module, "prefix", prefix()) < 0 ||
        PyModule_AddStealing(module, "exec_prefix", prefix()) < 0 ||
        PyModule_AddStealing(module, "path", search_path()) < 0 ||
        PyModule_AddStealing(module, "flags", sys_flags()) < 0 ||
        PyModule_AddStealing(module, "argv", list_of_strings(argv, Py_MAX(py_config.argc, 1))) < 0 ||
        PyModule_AddStealing(module, "warnoptions",
                             list_of_strings(py_config.warnings, py_config.warning_count)) < 0)
        return NULL;
    return take(module);
}

void PySys_Close(void) {
    Py_CLEAR(sys_dict);
}

PyObject *PySys_LendDict(void) {
    return sys_dict;
}
