/* Loading a module that was found: from source, from a .pyc file, or as a package. */
#include "runtime/compiler/compile.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/import/private.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

PyObject *PyImport_RunModule(const char *name, PyObject *code, PyObject *path) {
    Py_AUTO PyObject *key = PyString_FromString(name);
    PyObject *module = key ? PyImport_LendModule(name) : NULL;
    Py_AUTO PyObject *globals = module ? Py_XNewRef(PyModule_LendDict(module)) : NULL;
    if (!globals)
        return NULL;
    PyObject *locals = globals;
    Py_AUTO PyObject *result = NULL;
    if (PyEval_ResolveNamespaces(&globals, &locals) == 0 &&
        PyDict_SetItem(globals, PY_ID(__file__), path) == 0)
        result = PyEval_EvalCode(code, globals, locals);
    module = PyImport_LendEntry(key);
    if (result)
        return module
                   ? Py_NewRef(module)
                   : PyErr_Format(PyExc_ImportError, "Loaded module %.200s not found in sys.modules", name);
    PyErrState raised = PyErr_Fetch();
    if (module)
        PyDict_DelItem(PyImport_LendModules(), key);
    PyErr_RestoreStealing(&raised);
    return NULL;
}

static PyObject *read_code(PyObject *bytes, PyObject *path) {
    if (!PyPyc_HasMagic(PyString_AS_STRING(bytes), Py_SIZE(bytes)))
        return PyErr_Format(PyExc_ImportError, "Bad magic number in %.200s", PyString_AS_STRING(path));
    Py_AUTO PyObject *code = PyPyc_Read(PyString_AS_STRING(bytes), Py_SIZE(bytes));
    if (code && !PyCode_Check(code))
        return PyErr_Format(PyExc_ImportError, "Non-code object in %.200s", PyString_AS_STRING(path));
    return take(code);
}

static PyObject *load_compiled(const char *name, const PyModuleOrigin *origin) {
    Py_AUTO PyObject *bytes = PyFile_ReadAll(origin->stream);
    Py_AUTO PyObject *code = bytes ? read_code(bytes, origin->place) : NULL;
    if (!code)
        return NULL;
    PyImport_Announce(name, "precompiled from ", PyString_AS_STRING(origin->place));
    return PyImport_RunModule(name, code, origin->place);
}

/* Code that was compiled elsewhere and has only just been read learns where its source is now. */
static int relocate(PyCodeObject *code, PyObject *from, PyObject *to) {
    if (Py_CheckStack() < 0)
        return -1;
    if (!PyString_Equal(code->co_filename, from))
        return 0;
    Py_STEAL_INTO(code->co_filename, Py_NewRef(to));
    for (Py_ssize_t i = 0; i < Py_SIZE(code->co_consts); i++) {
        PyObject *constant = PyTuple_ITEMS(code->co_consts)[i];
        if (PyCode_Check(constant) && relocate((PyCodeObject *)constant, from, to) < 0)
            return -1;
    }
    return 0;
}

/* NULL with no exception set if the file is missing or stale. */
static PyObject *read_cache(PyObject *cache, PyObject *source, uint32_t mtime) {
    FILE *stream = fopen(PyString_AS_STRING(cache), "re");
    if (!stream)
        return NULL;
    Py_AUTO PyObject *bytes = PyFile_ReadAll(stream);
    fclose(stream);
    if (!bytes)
        PyErr_Catch(PyExc_IOError);
    if (!bytes || !PyPyc_IsCurrent(PyString_AS_STRING(bytes), Py_SIZE(bytes), mtime))
        return NULL;
    Py_AUTO PyObject *code = read_code(bytes, cache);
    Py_AUTO PyObject *old = code ? Py_NewRef(((PyCodeObject *)code)->co_filename) : NULL;
    return old && relocate((PyCodeObject *)code, old, source) == 0 ? take(code) : NULL;
}

/* The library belongs to the reference. A path that cannot be resolved is taken to be in it. */
static bool is_in_library(const char *path) {
    if (!py_config.library)
        return false;
    char *library = realpath(py_config.library, NULL), *file = realpath(path, NULL);
    bool inside =
        !file || (library && strncmp(file, library, strlen(library)) == 0 && file[strlen(library)] == '/');
    free(library);
    free(file);
    return inside;
}

/* Others see the whole file or none of it. Being unable to write it is no error. */
static int write_cache(PyObject *cache, PyObject *source, PyObject *code, const struct stat *status) {
    Py_AUTO PyObject *flag = Py_XNewRef(PySys_Lend(PY_ID(dont_write_bytecode)));
    int forbidden = flag ? PyObject_IsTrue(flag) : 0;
    if (forbidden || !py_budget.host || is_in_library(PyString_AS_STRING(source)))
        return Py_MIN(forbidden, 0);
    Py_AUTO PyObject *bytes = PyPyc_Write(code, (uint32_t)status->st_mtime);
    Py_AUTO PyObject *draft = bytes ? PyString_FromFormat("%s.XXXXXX", PyString_AS_STRING(cache)) : NULL;
    if (!draft)
        return -1;
    int descriptor = mkstemp(PyString_AS_STRING(draft));
    if (descriptor < 0)
        return 0;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, status->st_mode & DEFFILEMODE & ~mask);
    bool whole = write(descriptor, PyString_AS_STRING(bytes), Py_SIZE(bytes)) == Py_SIZE(bytes);
    if (close(descriptor) < 0 || !whole || rename(PyString_AS_STRING(draft), PyString_AS_STRING(cache)) < 0)
        unlink(PyString_AS_STRING(draft));
    return 0;
}

static PyObject *compile_stream(FILE *stream, const char *path) {
    Py_AUTO PyObject *text = PyFile_ReadAll(stream);
    if (!text)
        return NULL;
    PySource source = {PyString_AS_STRING(text), Py_SIZE(text), path, PY_MODE_EXEC, PY_FROM_FILE};
    return PyCompile_Source(&source, &(int){0});
}

static PyObject *load_source(const char *name, const PyModuleOrigin *origin) {
    const char *path = PyString_AS_STRING(origin->place);
    struct stat status;
    if (fstat(fileno(origin->stream), &status) < 0)
        return PyErr_Format(PyExc_RuntimeError, "unable to get file status from '%s'", path);
    Py_AUTO PyObject *cache = PyString_FromFormat("%s%c", path, py_config.optimize ? 'o' : 'c');
    Py_AUTO PyObject *code = cache ? read_cache(cache, origin->place, (uint32_t)status.st_mtime) : NULL;
    if (code) {
        PyImport_Announce(name, "precompiled from ", PyString_AS_STRING(cache));
        return PyImport_RunModule(name, code, cache);
    }
    if (PyErr_Occurred() || !(code = compile_stream(origin->stream, path)))
        return NULL;
    PyImport_Announce(name, "from ", path);
    return write_cache(cache, origin->place, code, &status) < 0
               ? NULL
               : PyImport_RunModule(name, code, origin->place);
}

static PyObject *load_package(const char *name, PyObject *directory) {
    PyImport_Announce(name, "directory ", PyString_AS_STRING(directory));
    Py_AUTO PyObject *module = Py_XNewRef(PyImport_LendModule(name));
    Py_AUTO PyObject *path = module ? Py_BuildValue("[O]", directory) : NULL;
    if (!path || Py_CheckStack() < 0 || PyModule_Add(module, "__file__", directory) < 0 ||
        PyModule_Add(module, "__path__", path) < 0)
        return NULL;
    Py_AUTO_ORIGIN init = {0};
    if (PyImport_Find("__init__", NULL, path, &init) == 0)
        return PyImport_Load(name, &init);
    return PyErr_Catch(PyExc_ImportError) ? take(module) : NULL;
}

PyObject *PyImport_Load(const char *name, const PyModuleOrigin *origin) {
    switch (origin->format.kind) {
    case PY_SOURCE:
        return load_source(name, origin);
    case PY_COMPILED:
        return load_compiled(name, origin);
    case PKG_DIRECTORY:
        return load_package(name, origin->place);
    case C_BUILTIN:
        return PyImport_LoadNative(Py_SIZE(origin->place) ? PyString_AS_STRING(origin->place) : name);
    case C_EXTENSION:
        Py_Flag(PY_FLAG_UNSUPPORTED);
        return PyErr_Format(PyExc_ImportError, "cannot load %.200s: py27 has no C extensions", name);
    case PY_FROZEN:
        return PyErr_Format(PyExc_ImportError, "Purported frozen module %.200s not found", name);
    case IMP_HOOK: {
        Py_AUTO PyObject *fullname = PyString_FromString(name);
        return fullname ? PyObject_CallMethod(origin->place, PY_ID(load_module), PY_ARGS(fullname)) : NULL;
    }
    }
    return PyErr_Format(PyExc_ImportError, "Don't know how to import %.200s (type code %d)", name,
                        origin->format.kind);
}
