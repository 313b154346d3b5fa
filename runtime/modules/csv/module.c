/* The functions of _csv, and its table of named dialects. */
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/csv/csv.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"

enum { DEFAULT_FIELD_LIMIT = 128 << 10 };

PyObject *csv_error PY_ROOT;
static PyObject *dialects PY_ROOT;
long csv_field_limit = DEFAULT_FIELD_LIMIT;

PY_HOOK(PY_AT_RESET, forget_field_limit) {
    csv_field_limit = DEFAULT_FIELD_LIMIT;
}

const PyMemberDef csv_file_members[] = {{"dialect", T_OBJECT, offsetof(CsvFile, dialect), READONLY}, {0}};

void CsvFile_BeginRecord(CsvFile *self) {
    if (self->records_in_progress++ > 0)
        Py_KNOWN_DIFFERENCE(csv_reentered);
}

void *Csv_RaiseInstead(PyObject *type, const char *message) {
    return PyErr_Ignore() < 0 ? NULL : PyErr_Format(type, "%s", message);
}

PyObject *CsvDialect_Named(PyObject *name) {
    PyObject *dialect = dialects ? PyDict_Lend(dialects, name) : NULL;
    return dialect ? Py_NewRef(dialect) : Csv_RaiseInstead(csv_error, "unknown dialect");
}

/* All three functions that call these take one argument, then perhaps a dialect, and changes as keywords. */
static PyObject *lend_first(const PyArgs *args) {
    if (args->count >= 1 && args->count <= 2)
        return args->items[0];
    return PyErr_Format(PyExc_TypeError, " expected %s arguments, got %zd",
                        args->count ? "at most 2" : "at least 1", args->count);
}

static PyObject *make_dialect(const PyArgs *args) {
    return PyObject_Call((PyObject *)&CsvDialect_Type,
                         &(PyArgs){args->items + 1, args->count - 1, args->kwargs});
}

static PyObject *new_file(PyTypeObject *type, PyObject *stream, const PyArgs *args) {
    Py_AUTO PyObject *dialect = make_dialect(args);
    CsvFile *self = dialect ? PyType_Alloc(type, 0) : NULL;
    if (self) {
        self->dialect = (CsvDialect *)take(dialect);
        self->stream = Py_NewRef(stream);
    }
    return (PyObject *)self;
}

static PyObject *csv_reader(PyObject *module, const PyArg *args) {
    PyObject *iterable = lend_first(&args[0].rest);
    if (!iterable)
        return NULL;
    Py_AUTO PyObject *lines = PyObject_GetIter(iterable);
    return lines ? new_file(&CsvReader_Type, lines, &args[0].rest)
                 : Csv_RaiseInstead(PyExc_TypeError, "argument 1 must be an iterator");
}

static PyObject *csv_writer(PyObject *module, const PyArg *args) {
    PyObject *file = lend_first(&args[0].rest);
    if (!file)
        return NULL;
    Py_AUTO PyObject *write = PyObject_GetAttr(file, PY_ID(write));
    return write && PyCallable_Check(write)
               ? new_file(&CsvWriter_Type, write, &args[0].rest)
               : Csv_RaiseInstead(PyExc_TypeError, "argument 1 must have a \"write\" method");
}

static PyObject *csv_register_dialect(PyObject *module, const PyArg *args) {
    PyObject *name = lend_first(&args[0].rest);
    if (name && !PyBaseString_Check(name))
        return PyErr_Format(PyExc_TypeError, "dialect name must be a string or unicode");
    Py_AUTO PyObject *dialect = name ? make_dialect(&args[0].rest) : NULL;
    return dialect ? Py_NoneUnlessFailed(PyDict_SetItem(dialects, name, dialect)) : NULL;
}

static PyObject *csv_unregister_dialect(PyObject *module, const PyArg *args) {
    return PyDict_DelItem(dialects, args[0].o) < 0 ? Csv_RaiseInstead(csv_error, "unknown dialect")
                                                   : Py_NewRef(Py_None);
}

static PyObject *csv_get_dialect(PyObject *module, const PyArg *args) {
    return CsvDialect_Named(args[0].o);
}

static PyObject *csv_list_dialects(PyObject *module, const PyArg *args) {
    return PyDict_Keys(dialects);
}

static PyObject *csv_field_size_limit(PyObject *module, const PyArg *args) {
    if (args[0].o && !PyInteger_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "limit must be an integer");
    long old = csv_field_limit, limit = args[0].o ? PyInt_AsLong(args[0].o) : old;
    if (PyErr_Occurred())
        return NULL;
    csv_field_limit = limit;
    return PyInt_FromLong(old);
}

static PyMethodDef functions[] = {
    {"reader", csv_reader, PY_KEYWORDS, "(*lines_and_dialect: any) -> reader"},
    {"writer", csv_writer, PY_KEYWORDS, "(*file_and_dialect: any) -> writer"},
    {"register_dialect", csv_register_dialect, PY_KEYWORDS, "(*name_and_dialect: any) -> None"},
    {"unregister_dialect", csv_unregister_dialect, PY_FIXED, "(name: text) -> None"},
    {"get_dialect", csv_get_dialect, PY_FIXED, "(name: text) -> any"},
    {"list_dialects", csv_list_dialects, PY_FIXED, "() -> list"},
    {"field_size_limit", csv_field_size_limit, PY_UNPACK, "(limit: integer = _) -> int"},
    {0},
};

static int populate(PyObject *module) {
#define C PY_C_CONSTANT
    static const PyIntConstant constants[] = {
        C(QUOTE_MINIMAL), C(QUOTE_ALL), C(QUOTE_NONNUMERIC), C(QUOTE_NONE), {0}};
    if ((!dialects && !(dialects = PyDict_New())) || PyModule_Add(module, "_dialects", dialects) < 0 ||
        PyModule_AddException(module, &csv_error, "_csv.Error", PyExc_Exception) < 0 ||
        PyModule_AddType(module, &CsvDialect_Type) < 0 ||
        PyModule_AddString(module, "__version__", "1.0") < 0)
        return -1;
    return PyModule_AddConstants(module, constants);
}

PY_MODULE(csv) = {"_csv", "Records as lines of separated fields.", functions, populate};
