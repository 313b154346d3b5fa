/* Builtins that ask about one object. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/builtins/tables.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/sys.h"

static PyObject *builtin_callable(PyObject *self, const PyArg *args) {
    return PyBool_FromLong(PyCallable_Check(args[0].o));
}

static PyObject *builtin_chr(PyObject *self, const PyArg *args) {
    if (args[0].i < 0 || args[0].i > UINT8_MAX)
        return PyErr_Format(PyExc_ValueError, "chr() arg not in range(256)");
    return PyString_FromStringAndSize(&(char){(char)args[0].i}, 1);
}

static PyObject *builtin_unichr(PyObject *self, const PyArg *args) {
    return PyUnicode_FromOrdinal(args[0].i);
}

static PyObject *builtin_ord(PyObject *self, const PyArg *args) {
    PyObject *text = args[0].o;
    if (!PyBaseString_Check(text) && !PyByteArray_Check(text))
        return PyErr_Format(PyExc_TypeError, "ord() expected string of length 1, but %.200s found",
                            Py_TYPE_NAME(text));
    if (Py_SIZE(text) != 1)
        return PyErr_Format(PyExc_TypeError, "ord() expected a character, but string of length %zd found",
                            Py_SIZE(text));
    if (PyUnicode_Check(text))
        return PyInt_FromLong(PyUnicode_AS_UNICODE(text)[0]);
    return PyInt_FromLong(
        (uint8_t)(PyString_Check(text) ? PyString_AS_STRING(text) : PyByteArray_AS_STRING(text))[0]);
}

static PyObject *builtin_cmp(PyObject *self, const PyArg *args) {
    int order = PyObject_Compare(args[0].o, args[1].o);
    return PyErr_Occurred() ? NULL : PyInt_FromLong(order);
}

static PyObject *builtin_dir(PyObject *self, const PyArg *args) {
    return PyObject_Dir(args[0].o);
}

static PyObject *builtin_format(PyObject *self, const PyArg *args) {
    return PyObject_Format(args[0].o, args[1].o);
}

static PyObject *name_for(const char *function, PyObject *name) {
    if (!PyBaseString_Check(name))
        return PyErr_Format(PyExc_TypeError, "%s(): attribute name must be string", function);
    return PyObject_AttributeName(name);
}

static PyObject *builtin_getattr(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *name = name_for("getattr", args[1].o);
    if (!name)
        return NULL;
    PyObject *value = PyObject_GetAttr(args[0].o, name);
    return !value && args[2].o && PyErr_Catch(PyExc_AttributeError) ? Py_NewRef(args[2].o) : value;
}

static PyObject *builtin_hasattr(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *name = name_for("hasattr", args[1].o);
    if (!name)
        return NULL;
    Py_AUTO PyObject *value = PyObject_FindAttr(args[0].o, name);
    PyErr_NoteShown(&py_thread.raised);
    return !PyErr_Occurred() || PyErr_Catch(PyExc_Exception) ? PyBool_FromLong(value != NULL) : NULL;
}

static PyObject *builtin_setattr(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyObject_SetAttr(args[0].o, args[1].o, args[2].o));
}

static PyObject *builtin_delattr(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyObject_SetAttr(args[0].o, args[1].o, NULL));
}

static PyObject *builtin_hash(PyObject *self, const PyArg *args) {
    unsigned long before = py_budget.address_hashes;
    long hash = Py_ShowHash(PyObject_Hash(args[0].o), before);
    return hash == -1 ? NULL : PyInt_FromLong(hash);
}

static PyObject *builtin_id(PyObject *self, const PyArg *args) {
    return Py_ShowIdentity(args[0].o);
}

static PyObject *builtin_intern(PyObject *self, const PyArg *args) {
    if (!PyString_CheckExact(args[0].o))
        return PyErr_Format(PyExc_TypeError, "can't intern subclass of string");
    Py_AUTO PyObject *text = Py_NewRef(args[0].o);
    return PyString_InternInPlace(&text) < 0 ? NULL : take(text);
}

static PyObject *builtin_isinstance(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(PyObject_IsInstance(args[0].o, args[1].o));
}

static PyObject *builtin_issubclass(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(PyObject_IsSubclass(args[0].o, args[1].o));
}

static PyObject *builtin_len(PyObject *self, const PyArg *args) {
    return PyInt_UnlessFailed(PyObject_Size(args[0].o));
}

static PyObject *builtin_repr(PyObject *self, const PyArg *args) {
    return PyObject_Repr(args[0].o);
}

const PyNativeFunction py_builtin_len = builtin_len, py_builtin_isinstance = builtin_isinstance;

PyMethodDef builtins_of_objects[] = {
    {"callable", builtin_callable, PY_FIXED, "(object: any) -> bool"},
    {"chr", builtin_chr, PY_PARSE, "(code: long) -> str"},
    {"cmp", builtin_cmp, PY_UNPACK, "(left: any, right: any) -> int"},
    {"delattr", builtin_delattr, PY_UNPACK, "(object: any, name: name) -> None"},
    {"dir", builtin_dir, PY_UNPACK, "(object: any = _) -> list"},
    {"format", builtin_format, PY_PARSE, "(value: any, spec: format = _) -> str"},
    {"getattr", builtin_getattr, PY_UNPACK, "(object: any, name: name, default: any = _) -> any"},
    {"hasattr", builtin_hasattr, PY_UNPACK, "(object: any, name: name) -> bool"},
    {"hash", builtin_hash, PY_FIXED, "(object: any) -> int"},
    {"id", builtin_id, PY_FIXED, "(object: any) -> int"},
    {"intern", builtin_intern, PY_PARSE, "(text: str!) -> str"},
    {"isinstance", builtin_isinstance, PY_UNPACK, "(object: any, classes: class) -> bool"},
    {"issubclass", builtin_issubclass, PY_UNPACK, "(derived: class, classes: class) -> bool"},
    {"len", builtin_len, PY_FIXED, "(object: sequence) -> int"},
    {"ord", builtin_ord, PY_FIXED, "(character: text) -> int"},
    {"repr", builtin_repr, PY_FIXED, "(object: any) -> str"},
    {"setattr", builtin_setattr, PY_UNPACK, "(object: any, name: name, value: any) -> None"},
    {"unichr", builtin_unichr, PY_PARSE, "(code: int) -> unicode"},
    {0},
};
