/* unicodedata. Its functions are also the methods of ucd_3_2_0, so having a `self` means the old version. */
#include "runtime/objects/module.h"
#include "runtime/core/errors.h"
#include "runtime/modules/unicodedata/unicodedata.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/type.h"

#include <string.h>

static bool read_character(const PyArg *args, Py_UNICODE *c) {
    if (Py_SIZE(args[0].o) != 1)
        return PyErr_Format(PyExc_TypeError, "need a single Unicode character as parameter");
    *c = PyUnicode_AS_UNICODE(args[0].o)[0];
    return true;
}

static const PyCharRecord *read_record(const PyArg *args, bool old) {
    Py_UNICODE c = 0;
    return read_character(args, &c) ? ucd_record(c, old) : NULL;
}

static PyObject *default_or_error(const PyArg *args, const char *message) {
    return args[1].o ? Py_NewRef(args[1].o) : PyErr_Format(PyExc_ValueError, "%s", message);
}

static PyObject *ucd_decimal(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    if (!record)
        return NULL;
    return record->decimal >= 0 ? PyInt_FromLong(record->decimal) : default_or_error(args, "not a decimal");
}

/* As in CPython, digits come from the new version alone. */
static PyObject *ucd_digit(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, false);
    if (!record)
        return NULL;
    return record->digit >= 0 ? PyInt_FromLong(record->digit) : default_or_error(args, "not a digit");
}

static PyObject *ucd_numeric(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    if (!record)
        return NULL;
    return record->flags & PY_CHAR_NUMERIC ? PyFloat_FromDouble(record->numeric)
                                           : default_or_error(args, "not a numeric character");
}

static PyObject *ucd_category(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    return record ? PyString_FromString(record->category) : NULL;
}

static PyObject *ucd_bidirectional(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    return record ? PyString_FromString(record->bidirectional) : NULL;
}

static PyObject *ucd_east_asian_width(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    return record ? PyString_FromString(record->east_asian_width) : NULL;
}

static PyObject *ucd_combining(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    return record ? PyInt_FromLong(record->combining) : NULL;
}

static PyObject *ucd_mirrored(PyObject *self, const PyArg *args) {
    const PyCharRecord *record = read_record(args, self);
    return record ? PyInt_FromLong((record->flags & PY_CHAR_MIRRORED) != 0) : NULL;
}

static PyObject *ucd_decomposition(PyObject *self, const PyArg *args) {
    Py_UNICODE c = 0;
    return read_character(args, &c) ? ucd_describe_decomposition(c, self) : NULL;
}

static PyObject *ucd_name(PyObject *self, const PyArg *args) {
    Py_UNICODE c = 0;
    char name[PY_UCD_NAME_SIZE];
    if (!read_character(args, &c))
        return NULL;
    return !ucd_is_too_new(c, self) && PyUCD_Name(c, name) ? PyString_FromString(name)
                                                           : default_or_error(args, "no such name");
}

static PyObject *ucd_lookup(PyObject *self, const PyArg *args) {
    Py_UNICODE c;
    if (PyUCD_Lookup(args[0].data, args[0].size, &c) && !ucd_is_too_new(c, self))
        return PyUnicode_FromOrdinal(c);
    return PyErr_Format(PyExc_KeyError, "undefined character name '%.*s'",
                        (int)Py_MIN(args[0].size, INT32_MAX), args[0].data);
}

static PyObject *ucd_normalize_to(PyObject *self, const PyArg *args) {
    static const char *const forms[] = {"NFD", "NFC", "NFKD", "NFKC"};
    if (Py_SIZE(args[1].o) == 0)
        return Py_NewRef(args[1].o);
    for (int i = 0; i < Py_COUNT(forms); i++) {
        if (strcmp(args[0].data, forms[i]) == 0)
            return ucd_normalize(args[1].o, (NormalForm){self, .compatible = i / 2, .composed = i % 2});
    }
    return PyErr_Format(PyExc_ValueError, "invalid normalization form");
}

static PyMethodDef functions[] = {
    {"bidirectional", ucd_bidirectional, PY_PARSE, "(character: unicode!) -> str"},
    {"category", ucd_category, PY_PARSE, "(character: unicode!) -> str"},
    {"combining", ucd_combining, PY_PARSE, "(character: unicode!) -> int"},
    {"decimal", ucd_decimal, PY_PARSE, "(character: unicode!, default: any = _) -> int"},
    {"decomposition", ucd_decomposition, PY_PARSE, "(character: unicode!) -> str"},
    {"digit", ucd_digit, PY_PARSE, "(character: unicode!, default: any = _) -> int"},
    {"east_asian_width", ucd_east_asian_width, PY_PARSE, "(character: unicode!) -> str"},
    {"lookup", ucd_lookup, PY_PARSE, "(name: readonly) -> unicode"},
    {"mirrored", ucd_mirrored, PY_PARSE, "(character: unicode!) -> int"},
    {"name", ucd_name, PY_PARSE, "(character: unicode!, default: any = _) -> str"},
    {"normalize", ucd_normalize_to, PY_PARSE, "(form: cstr, text: unicode!) -> unicode"},
    {"numeric", ucd_numeric, PY_PARSE, "(character: unicode!, default: any = _) -> float"},
    {0},
};

typedef struct {
    PyObject_HEAD
    const char *version;
} OldDatabase;

PY_TYPE(PyUCD_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "unicodedata.UCD",
    .tp_basicsize = sizeof(OldDatabase),
    .tp_dealloc = PyObject_Free,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = functions,
    .tp_members = (PyMemberDef[]){{"unidata_version", T_STRING, offsetof(OldDatabase, version), READONLY},
                                  {0}},
};

static int populate(PyObject *module) {
    OldDatabase *old = PyType_Alloc(&PyUCD_Type, 0);
    if (old)
        old->version = "3.2.0";
    if (PyModule_AddStealing(module, "ucd_3_2_0", (PyObject *)old) < 0 ||
        PyModule_AddType(module, &PyUCD_Type) < 0)
        return -1;
    return PyModule_AddString(module, "unidata_version", "5.2.0");
}

PY_MODULE(unicodedata) = {"unicodedata", "Properties, names and normal forms of characters.", functions,
                          populate};
