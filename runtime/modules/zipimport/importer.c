/* zipimporter, the finder and loader for a folder inside a zip file. */
#include "runtime/compiler/compile.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/marshal.h"
#include "runtime/modules/zipimport/zipimport.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/code.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/import/private.h"
#include "runtime/vm/interpreter.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

/* All three are NULL until __init__ has succeeded. */
typedef struct {
    PyObject_HEAD
    PyObject *archive, *prefix; /* str: the file, and the folder in it with a last slash, or '' */
    PyObject *files;            /* what the cache has for the archive */
} ZipImporter;

#define IMPORTER(op) ((ZipImporter *)(op))

static PyObject *error_class PY_ROOT;
static PyObject *directory_cache PY_ROOT;

static int make_roots(void) {
    if (!error_class && !(error_class = PyErr_NewException("zipimport.ZipImportError", PyExc_ImportError)))
        return -1;
    return directory_cache || (directory_cache = PyDict_New()) ? 0 : -1;
}

void *PyZip_Raise(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Py_AUTO PyObject *message = PyString_FromFormatV(format, arguments);
    va_end(arguments);
    return message ? PyErr_Format(error_class, "%s", PyString_AS_STRING(message)) : NULL;
}

/* The longest start of the path that exists, if that is a plain file. */
static PyObject *find_archive(const char *path, Py_ssize_t size) {
    for (const char *end = path + size; end; end = memrchr(path, '/', end - path)) {
        Py_AUTO PyObject *start = PyString_FromStringAndSize(path, end - path);
        struct stat status;
        if (!start)
            return NULL;
        if (stat(PyString_AS_STRING(start), &status) < 0)
            continue;
        if (S_ISREG(status.st_mode))
            return take(start);
        break;
    }
    return PyZip_Raise("not a Zip file");
}

static PyObject *directory_of(PyObject *archive) {
    PyObject *known = PyDict_LendQuietly(directory_cache, archive);
    if (known)
        return Py_NewRef(known);
    Py_AUTO PyObject *files = PyZip_ReadDirectory(PyString_AS_STRING(archive));
    return files && PyDict_SetItem(directory_cache, archive, files) == 0 ? take(files) : NULL;
}

static PyObject *importer_init(PyObject *self, const PyArg *args) {
    const char *path = args[0].data;
    if (make_roots() < 0)
        return NULL;
    if (args[0].size == 0 || args[0].size >= PATH_MAX)
        return PyZip_Raise("archive path %s", args[0].size ? "too long" : "is empty");
    Py_AUTO PyObject *archive = find_archive(path, args[0].size);
    Py_AUTO PyObject *files = archive ? directory_of(archive) : NULL;
    if (!files)
        return NULL;
    /* A slash with nothing after it is taken for a folder too. */
    bool has_folder = Py_SIZE(archive) < args[0].size;
    const char *folder = path + Py_SIZE(archive) + has_folder;
    bool has_slash = *folder && path[args[0].size - 1] == '/';
    PyObject *prefix = PyString_FromFormat("%s%s", folder, has_folder && !has_slash ? "/" : "");
    if (!prefix)
        return NULL;
    Py_STEAL_INTO(IMPORTER(self)->prefix, prefix);
    Py_STEAL_INTO(IMPORTER(self)->archive, take(archive));
    Py_STEAL_INTO(IMPORTER(self)->files, take(files));
    Py_RETURN_NONE;
}

static int require_ready(PyObject *self) {
    if (IMPORTER(self)->files)
        return 0;
    Py_KNOWN_DIFFERENCE(zipimporter_unready);
    return PyErr_Fail(PyExc_ValueError, "zipimporter.__init__() was not called");
}

/* NULL with no exception set if there is none. */
static PyObject *entry_named(const ZipImporter *self, PyObject *name) {
    Py_AUTO PyObject *files = Py_NewRef(self->files);
    return name && PyDict_Check(files) ? Py_XNewRef(PyDict_LendQuietly(files, name)) : NULL;
}

static PyObject *read_entry(const ZipImporter *self, PyObject *entry) {
    Py_AUTO PyObject *archive = Py_NewRef(self->archive);
    return PyZip_ReadMember(archive, entry);
}

/* A module is a package or not, and is in one of three kinds of file. */
typedef struct {
    bool is_package;
    const char *letter; /* after ".py" */
} Form;

enum { FORMS = 6 };

static Form form_at(int index) {
    return (Form){index < 3, index % 3 == 2 ? "" : index % 3 == !!py_config.optimize ? "c" : "o"};
}

static const char *last_part(const char *fullname) {
    return strrchr(fullname, '.') ? strrchr(fullname, '.') + 1 : fullname;
}

static PyObject *entry_for(const ZipImporter *self, const char *fullname, Form form) {
    if (Py_SIZE(self->prefix) + strlen(last_part(fullname)) + strlen("/__init__.pyc") >= PATH_MAX)
        return PyZip_Raise("path too long");
    Py_AUTO PyObject *name =
        PyString_FromFormat("%s%s%s.py%s", PyString_AS_STRING(self->prefix), last_part(fullname),
                            form.is_package ? "/__init__" : "", form.letter);
    return entry_named(self, name);
}

/* The index of the first form that the archive has, FORMS for none, or -1. */
static int find_form(const ZipImporter *self, const char *fullname) {
    for (int i = 0; i < FORMS; i++) {
        Py_AUTO PyObject *entry = entry_for(self, fullname, form_at(i));
        if (entry || PyErr_Occurred())
            return entry ? i : -1;
    }
    return FORMS;
}

static void *raise_absent(const char *fullname) {
    return PyZip_Raise("can't find module '%.200s'", fullname);
}

/* When the source was changed, by the local time that MS-DOS would keep; or 0. */
static time_t time_of(PyObject *entry) {
    if (!entry || !PyTuple_Check(entry) || Py_SIZE(entry) != ZIP_ITEMS)
        return 0;
    int time = (int)PyInt_AsLong(PyTuple_ITEMS(entry)[ZIP_TIME]);
    int date = PyErr_Occurred() ? 0 : (int)PyInt_AsLong(PyTuple_ITEMS(entry)[ZIP_DATE]);
    return mktime(&(struct tm){(time & 31) * 2, time >> 5 & 63, time >> 11 & 31, date & 31,
                               (date >> 5 & 15) - 1, (date >> 9 & 127) + 80, .tm_isdst = -1});
}

/* NULL with no exception set if it is stale. The archive has times only to two seconds. */
static PyObject *load_bytecode(PyObject *data, const char *path, time_t source_time) {
    const char *bytes = PyString_AS_STRING(data);
    if (Py_SIZE(data) <= PYC_HEADER_SIZE)
        return PyZip_Raise("bad pyc data");
    bool is_current = !source_time && PyPyc_HasMagic(bytes, Py_SIZE(data));
    for (int slack = -1; slack <= 1; slack++)
        is_current |= PyPyc_IsCurrent(bytes, Py_SIZE(data), (uint32_t)(source_time + slack));
    Py_AUTO PyObject *code = is_current ? PyPyc_Read(bytes, Py_SIZE(data)) : NULL;
    if (code && !PyCode_Check(code))
        return PyErr_Format(PyExc_TypeError, "compiled module %.200s is not a code object", path);
    return take(code);
}

static PyObject *compile_source(PyObject *data, const char *path) {
    Py_AUTO_BUILDER text = {0};
    for (const char *rest = PyString_AS_STRING(data); *rest;) {
        Py_ssize_t size = (Py_ssize_t)strcspn(rest, "\r");
        PyBuilder_Append(&text, rest, size);
        rest += size;
        if (*rest && *++rest != '\n')
            PyBuilder_AppendChar(&text, '\n');
    }
    return PyBuilder_AppendChar(&text, '\n') < 0
               ? NULL
               : PyCompile_Source(&(PySource){text.data, text.size, path}, &(int){0});
}

/* NULL with no exception set if the entry is stale bytecode. */
static PyObject *code_of(const ZipImporter *self, const char *fullname, Form form, PyObject *entry) {
    Py_AUTO PyObject *source = *form.letter ? entry_for(self, fullname, (Form){form.is_package, ""}) : NULL;
    time_t source_time = time_of(source);
    Py_AUTO PyObject *data = PyErr_Occurred() ? NULL : read_entry(self, entry);
    if (data && !PyString_Check(data))
        return PyErr_Format(PyExc_TypeError, "expected string or Unicode object, %.200s found",
                            Py_TYPE_NAME(data));
    const char *path = data ? PyString_LendBytes(PyTuple_ITEMS(entry)[ZIP_PATH], NULL) : NULL;
    return !path ? NULL : *form.letter ? load_bytecode(data, path, source_time) : compile_source(data, path);
}

typedef struct {
    PyObject *code, *path;
    bool is_package;
} Found;

static void release_found(Found *found) {
    Py_CLEAR(found->code);
    Py_CLEAR(found->path);
}

#define AUTO_FOUND __attribute__((cleanup(release_found))) Found

/* On failure, `path` is NULL. */
static Found find_code(const ZipImporter *self, const char *fullname) {
    for (int i = 0; i < FORMS && !PyErr_Occurred(); i++) {
        Py_AUTO PyObject *entry = entry_for(self, fullname, form_at(i));
        PyObject *code = entry ? code_of(self, fullname, form_at(i), entry) : NULL;
        if (code)
            return (Found){code, Py_BuildValue("s", PyString_LendBytes(PyTuple_ITEMS(entry)[ZIP_PATH], NULL)),
                           form_at(i).is_package};
    }
    return (Found){PyErr_Occurred() ? NULL : raise_absent(fullname)};
}

static PyObject *importer_find_module(PyObject *self, const PyArg *args) {
    int index = find_form(IMPORTER(self), args[0].data);
    return index < 0 ? NULL : Py_NewRef(index < FORMS ? self : Py_None);
}

static PyObject *importer_is_package(PyObject *self, const PyArg *args) {
    int index = find_form(IMPORTER(self), args[0].data);
    return index < 0        ? NULL
           : index == FORMS ? raise_absent(args[0].data)
                            : PyBool_FromLong(form_at(index).is_package);
}

static PyObject *importer_get_source(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *is_package = importer_is_package(self, args);
    Py_AUTO PyObject *entry =
        is_package ? entry_for(IMPORTER(self), args[0].data, (Form){is_package == Py_True, ""}) : NULL;
    return entry ? read_entry(IMPORTER(self), entry) : PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *importer_get_code(PyObject *self, const PyArg *args) {
    AUTO_FOUND found = find_code(IMPORTER(self), args[0].data);
    return found.path ? take(found.code) : NULL;
}

static PyObject *importer_get_filename(PyObject *self, const PyArg *args) {
    AUTO_FOUND found = find_code(IMPORTER(self), args[0].data);
    return take(found.path);
}

static int add_package_path(const ZipImporter *self, PyObject *module, const char *fullname) {
    PyObject *folder = PyString_FromFormat("%s/%s%s", PyString_AS_STRING(self->archive),
                                           PyString_AS_STRING(self->prefix), last_part(fullname));
    return PyModule_AddStealing(module, "__path__", Py_BuildValue("[N]", folder));
}

static PyObject *importer_load_module(PyObject *self, const PyArg *args) {
    const char *fullname = args[0].data;
    AUTO_FOUND found = find_code(IMPORTER(self), fullname);
    Py_AUTO PyObject *module = found.path ? Py_XNewRef(PyImport_LendModule(fullname)) : NULL;
    if (!module || PyModule_Add(module, "__loader__", self) < 0 ||
        (found.is_package && add_package_path(IMPORTER(self), module, fullname) < 0))
        return NULL;
    Py_CLEAR(module);
    PyImport_Announce(fullname, "loaded from Zip ", PyString_AS_STRING(found.path));
    return PyImport_RunModule(fullname, found.code, found.path);
}

/* The path may start with that of the archive. */
static PyObject *importer_get_data(PyObject *self, const PyArg *args) {
    const char *path = args[0].data;
    PyObject *archive = IMPORTER(self)->archive;
    if (strncmp(path, PyString_AS_STRING(archive), Py_SIZE(archive)) == 0 && path[Py_SIZE(archive)] == '/')
        path += Py_SIZE(archive) + 1;
    Py_AUTO PyObject *name = PyString_FromString(path);
    Py_AUTO PyObject *entry = entry_named(IMPORTER(self), name);
    if (entry || !name)
        return entry ? read_entry(IMPORTER(self), entry) : NULL;
    errno = 0;
    return PyErr_SetFromErrno(PyExc_IOError, name);
}

static PyObject *importer_repr(PyObject *op) {
    ZipImporter *self = IMPORTER(op);
    const char *prefix = self->prefix ? PyString_AS_STRING(self->prefix) : "";
    return PyString_FromFormat("<zipimporter object \"%.300s%s%.150s\">",
                               self->archive ? PyString_AS_STRING(self->archive) : "???", *prefix ? "/" : "",
                               prefix);
}

static PyObject *importer_new(PyObject *type, const PyArg *args) {
    return PyType_Alloc((PyTypeObject *)type, 0);
}

#define METHOD(name, parameters)                                                                             \
    { #name, importer_##name, PY_PARSE, "zipimporter." #name parameters, require_ready }

static PyMethodDef importer_methods[] = {
    METHOD(find_module, "(fullname: cstr, path: any = _) -> any"),
    METHOD(load_module, "(fullname: cstr) -> module"),
    METHOD(get_code, "(fullname: cstr) -> code"),
    METHOD(get_data, "(path: cstr) -> str"),
    METHOD(get_filename, "(fullname: cstr) -> str"),
    METHOD(get_source, "(fullname: cstr) -> any"),
    METHOD(is_package, "(fullname: cstr) -> bool"),
    {0},
};

#define FIELD(name) offsetof(ZipImporter, name)

static const PyMemberDef importer_members[] = {
    {"archive", T_OBJECT, FIELD(archive), READONLY},
    {"prefix", T_OBJECT, FIELD(prefix), READONLY},
    {"_files", T_OBJECT, FIELD(files), READONLY},
    {0},
};

PY_TYPE(PyZipImporter_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "zipimport.zipimporter",
    .tp_doc = "zipimporter(path) imports from a zip file, or from a folder inside one.",
    .tp_basicsize = sizeof(ZipImporter),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(FIELD(files), FIELD(archive), FIELD(prefix)),
    .tp_new = PY_NATIVE("zipimporter", importer_new, PY_KEYWORDS | PY_HOST, "(*arguments: any)"),
    .tp_init = PY_NATIVE("zipimporter", importer_init, PY_PARSE | PY_REFUSES_KEYWORDS,
                         "(path: cstr) -> None"),
    .tp_repr = importer_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = importer_methods,
    .tp_members = importer_members,
};

static int populate(PyObject *module) {
    if (make_roots() < 0 || PyModule_Add(module, "ZipImportError", error_class) < 0 ||
        PyModule_Add(module, "_zip_directory_cache", directory_cache) < 0)
        return -1;
    return PyModule_AddType(module, &PyZipImporter_Type);
}

PY_MODULE(zipimport) = {"zipimport", "Importing modules from zip files.", NULL, populate};
