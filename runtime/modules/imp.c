/* imp: the steps of an import, one at a time. There are no frozen modules and no C extensions. */
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/convert.h"
#include "runtime/objects/file.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import/private.h"

#include <string.h>
#include <unistd.h>

static PyObject *describe(PyModuleFormat format) {
    return Py_BuildValue("ssi", format.suffix, format.mode, format.kind);
}

static PyObject *imp_get_magic(PyObject *self, const PyArg *args) {
    return PyString_FromStringAndSize(PYC_MAGIC, PYC_MAGIC_SIZE);
}

static PyObject *imp_get_suffixes(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *formats = PyList_New(0);
    for (int i = 0; formats && i < PY_MODULE_FORMATS; i++) {
        if (PyList_AppendStealing(formats, describe(PyImport_Format(i))) < 0)
            return NULL;
    }
    return take(formats);
}

static PyObject *imp_find_module(PyObject *self, const PyArg *args) {
    Py_AUTO_ORIGIN origin = {0};
    if (PyImport_Find(args[0].data, NULL, args[1].o == Py_None ? NULL : args[1].o, &origin) < 0)
        return NULL;
    if (origin.format.kind == C_BUILTIN)
        Py_Flag(PY_FLAG_INSTALLATION); /* another build has it in a file */
    Py_AUTO PyObject *file = origin.stream
                                 ? PyFile_FromFile(take(origin.stream), PyString_AS_STRING(origin.place),
                                                   origin.format.mode, fclose)
                                 : Py_NewRef(Py_None);
    return file ? Py_BuildValue("OON", file, origin.place, describe(origin.format)) : NULL;
}

/* A stream of our own on the file, at the same place: the module may close the file while it is loaded. */
static FILE *reopen(PyObject *file) {
    FILE *stream = PyFile_LendStream(file);
    if (!stream)
        return PyErr_Format(PyExc_ValueError, "bad/closed file object");
    fflush(stream);
    int descriptor = dup(fileno(stream));
    FILE *copy = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (!copy)
        PyErr_SetFromErrno(PyExc_IOError, NULL);
    if (!copy && descriptor >= 0)
        close(descriptor);
    return copy;
}

/* Without `file`, one that is needed is opened at `path`. */
static PyObject *load(const char *name, PyModuleKind kind, const char *path, PyObject *file) {
    Py_AUTO_ORIGIN origin = {{.kind = kind}, PyString_FromString(path)};
    if (!origin.place || (kind != C_BUILTIN && Py_RequireHost() < 0))
        return NULL;
    if (file && !(origin.stream = reopen(file)))
        return NULL;
    if (!file && (kind == PY_SOURCE || kind == PY_COMPILED) && !(origin.stream = fopen(path, "re")))
        return PyErr_SetFromErrno(PyExc_IOError, NULL);
    return PyImport_Load(name, &origin);
}

static const char *lend_text(PyObject *description, int index) {
    PyObject *item = PyTuple_ITEMS(description)[index];
    PyArg text = {item};
    const char *expected = NULL;
    if (PyParameter_Convert(&(PyParameter){.kind = PY_KIND_CSTR}, &text, NULL, &expected) == 0)
        return text.data;
    return expected ? PyErr_Format(PyExc_TypeError, "load_module() argument 4, item %d must be %s, not %.50s",
                                   index, expected, PyArg_KindOf(item))
                    : NULL;
}

static int read_description(PyObject *description, PyModuleKind *kind) {
    if (!PySequence_Check(description) || PyString_Check(description))
        return PyErr_Fail(PyExc_TypeError, "load_module() argument 4 must be 3-item sequence, not %.50s",
                          PyArg_KindOf(description));
    Py_ssize_t size = PySequence_Size(description);
    if (size != 3)
        return size < 0 ? -1
                        : PyErr_Fail(PyExc_TypeError,
                                     "load_module() argument 4 must be sequence of length 3, not %zd", size);
    Py_AUTO PyObject *items = PyTuple_New(size);
    for (Py_ssize_t i = 0; i < size; i++) {
        if (!items || !(PyTuple_ITEMS(items)[i] = PySequence_GetItem(description, i)) ||
            (i < 2 && !lend_text(items, i)))
            return -1;
    }
    const char *mode = lend_text(items, 1);
    PyArg code;
    if (!mode || PyNative_Convert("int", PyTuple_ITEMS(items)[2], &code) < 0)
        return -1;
    if (*mode && (!strchr("rU", *mode) || strchr(mode, '+')))
        return PyErr_Fail(PyExc_ValueError, "invalid file open mode %.200s", mode);
    *kind = code.i;
    return 0;
}

static PyObject *imp_load_module(PyObject *self, const PyArg *args) {
    PyModuleKind kind = 0;
    PyObject *file = args[1].o == Py_None ? NULL : args[1].o;
    if (read_description(args[3].o, &kind) < 0)
        return NULL;
    if (file && !PyFile_Check(file))
        return PyErr_Format(PyExc_ValueError, "load_module arg#2 should be a file or None");
    if (!file && (kind == PY_SOURCE || kind == PY_COMPILED))
        return PyErr_Format(PyExc_ValueError, "file object required for import (type code %d)", kind);
    if (kind == IMP_HOOK)
        return PyErr_Format(PyExc_ImportError, "import hook without loader");
    return load(args[0].data, kind, args[2].data, file);
}

static PyObject *imp_load_source(PyObject *self, const PyArg *args) {
    return load(args[0].data, PY_SOURCE, args[1].data, args[2].o);
}

static PyObject *imp_load_compiled(PyObject *self, const PyArg *args) {
    return load(args[0].data, PY_COMPILED, args[1].data, args[2].o);
}

static PyObject *imp_load_dynamic(PyObject *self, const PyArg *args) {
    return load(args[0].data, C_EXTENSION, args[1].data, args[2].o);
}

static PyObject *imp_load_package(PyObject *self, const PyArg *args) {
    return load(args[0].data, PKG_DIRECTORY, args[1].data, NULL);
}

static PyObject *imp_new_module(PyObject *self, const PyArg *args) {
    return PyModule_New(args[0].data);
}

static PyObject *imp_reload(PyObject *self, const PyArg *args) {
    return PyImport_ReloadModule(args[0].o);
}

static PyObject *imp_is_builtin(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(PyImport_IsNative(args[0].data));
}

static PyObject *imp_init_builtin(PyObject *self, const PyArg *args) {
    return PyImport_IsNative(args[0].data) ? PyImport_LoadNative(args[0].data) : Py_NewRef(Py_None);
}

static PyObject *imp_is_frozen(PyObject *self, const PyArg *args) {
    return Py_NewRef(Py_False);
}

static PyObject *imp_init_frozen(PyObject *self, const PyArg *args) {
    Py_RETURN_NONE;
}

static PyObject *imp_get_frozen_object(PyObject *self, const PyArg *args) {
    return PyErr_Format(PyExc_ImportError, "No such frozen object named %.200s", args[0].data);
}

static PyObject *imp_lock_held(PyObject *self, const PyArg *args) {
    return PyBool_FromLong(PyImport_IsLocked());
}

static PyObject *imp_acquire_lock(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyImport_Lock());
}

static PyObject *imp_release_lock(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyImport_Unlock());
}

static PyMethodDef functions[] = {
    {"reload", imp_reload, PY_FIXED, "(module: any) -> module"},
    {"find_module", imp_find_module, PY_PARSE, "(name: cstr, path: sequence = _) -> tuple"},
    {"get_magic", imp_get_magic, PY_FIXED, "() -> str"},
    {"get_suffixes", imp_get_suffixes, PY_FIXED | PY_INTERNALS, "() -> list"},
    {"load_module", imp_load_module, PY_PARSE,
     "(name: cstr, file: any, path: cstr, description: sequence) -> module"},
    {"new_module", imp_new_module, PY_PARSE, "(name: cstr) -> module"},
    {"lock_held", imp_lock_held, PY_FIXED, "() -> bool"},
    {"acquire_lock", imp_acquire_lock, PY_FIXED, "() -> None"},
    {"release_lock", imp_release_lock, PY_FIXED, "() -> None"},
    {"get_frozen_object", imp_get_frozen_object, PY_PARSE, "(name: cstr) -> code"},
    {"init_builtin", imp_init_builtin, PY_PARSE | PY_INTERNALS, "(name: cstr) -> any"},
    {"init_frozen", imp_init_frozen, PY_PARSE, "(name: cstr) -> None"},
    {"is_builtin", imp_is_builtin, PY_PARSE | PY_INTERNALS, "(name: cstr) -> int"},
    {"is_frozen", imp_is_frozen, PY_PARSE, "(name: cstr) -> bool"},
    {"load_compiled", imp_load_compiled, PY_PARSE | PY_HOST,
     "(name: cstr, path: cstr, file: file! = _) -> module"},
    {"load_dynamic", imp_load_dynamic, PY_PARSE | PY_HOST,
     "(name: cstr, path: cstr, file: file! = _) -> module"},
    {"load_package", imp_load_package, PY_PARSE | PY_HOST, "(name: cstr, path: cstr) -> module"},
    {"load_source", imp_load_source, PY_PARSE | PY_HOST,
     "(name: cstr, path: cstr, file: file! = _) -> module"},
    {0},
};

static int populate(PyObject *module) {
    /* In the order of their values, which PyModuleKind shares. */
    static const char *const kinds[] = {"SEARCH_ERROR",    "PY_SOURCE",     "PY_COMPILED", "C_EXTENSION",
                                        "PY_RESOURCE",     "PKG_DIRECTORY", "C_BUILTIN",   "PY_FROZEN",
                                        "PY_CODERESOURCE", "IMP_HOOK"};
    for (int i = 0; i < Py_COUNT(kinds); i++) {
        if (PyModule_AddInt(module, kinds[i], i) < 0)
            return -1;
    }
    return PyModule_AddType(module, &PyNullImporter_Type);
}

PY_MODULE(imp) = {"imp", "The steps of an import.", functions, populate};
