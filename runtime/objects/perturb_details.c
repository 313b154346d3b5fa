#include "runtime/objects/perturb_details.h"

#include "runtime/core/errors.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/module.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/frame.h"
#include "runtime/vm/interpreter.h"

#include <string.h>

/* The list has a space on each side of every word. */
static bool is_listed(const char *list, const char *word) {
    size_t size = strlen(word);
    for (const char *at = list; size && (at = strstr(at + 1, word));) {
        if (at[-1] == ' ' && at[size] == ' ')
            return true;
    }
    return false;
}

static bool lacks_nothing(void) {
    enum { LACKING_VARIANTS = 8 };
    return py_perturbation.variant >= LACKING_VARIANTS;
}

/* A missing function would hide the next one in its statement, so each later variant takes away only some. */
static bool is_taken_away(const char *name) {
    enum { WHOLE_VARIANTS = 3 };
    uint64_t hash = 0;
    while (*name)
        hash = hash * 31 + (unsigned char)*name++;
    return !lacks_nothing() && (py_perturbation.variant < WHOLE_VARIANTS || Py_Scramble(hash) % 2);
}

bool PyDetail_IsInternalType(PyTypeObject *type) {
    static const char named[] =
        " NoneType NotImplementedType basestring bool buffer bytearray classmethod classobj code complex "
        "dict "
        "dict_items dict_keys dict_values ellipsis enumerate file float frame frozenset function generator "
        "instance int list long memoryview module object property set slice staticmethod str super traceback "
        "tuple type unicode xrange ";
    if (PyType_IsHeap(type) || is_listed(named, type->tp_name))
        return false;
    return !strchr(type->tp_name, '.') || type->tp_name[0] == '_' ||
           strncmp(type->tp_name, "cStringIO", 9) == 0 || strncmp(type->tp_name, "pyexpat", 7) == 0;
}

bool PyDetail_IsDescription(PyObject *op, PyObject *repr) {
    return !PyType_IsHeap(Py_TYPE(op)) && !PyType_Check(op) && strcmp(Py_TYPE_NAME(op), "instance") != 0 &&
           PyString_Check(repr) &&
           (PyString_AS_STRING(repr)[0] == '<' || strncmp(Py_TYPE_NAME(op), "sys.", 4) == 0);
}

static bool is_optional_function(const char *name) {
    static const char optional[] =
        " __getformat__ __getnewargs__ __getstate__ __length_hint__ __reduce__ __setformat__ __sizeof__ "
        "call_tracing get_frozen_object get_debug get_magic get_threshold getcheckinterval set_debug "
        "set_threshold "
        "setprofile settrace ";
    return (name[0] == '_' && name[1] != '_' && name[1]) || is_listed(optional, name);
}

bool PyDetail_LacksFunction(const char *name) {
    return is_optional_function(name) && is_taken_away(name);
}

/* The language says what operators do with built-in types, and not through which of these methods. Nor does
 * it say that the type of classic instances has any, or how types and internal objects are compared. */
static bool is_optional_slot(const char *name, PyObject *receiver) {
    return (receiver && PyInstance_Check(receiver)) ||
           (receiver && (PyType_Check(receiver) || PyDetail_IsInternalType(Py_TYPE(receiver))) &&
            is_listed(" __eq__ __ge__ __gt__ __le__ __lt__ __ne__ ", name)) ||
           is_listed(" __cmp__ __coerce__ __delslice__ __getslice__ __setslice__ __radd__ __rand__ __rdiv__ "
                     "__rdivmod__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __ror__ __rpow__ __rrshift__ "
                     "__rsub__ __rtruediv__ __rxor__ ",
                     name);
}

bool PyDetail_LacksSlot(const char *name, PyObject *receiver) {
    return is_optional_slot(name, receiver) && is_taken_away(name);
}

static PyObject *other_answer(PyObject *self, const PyArg *args) {
    return PyPerturb_ValueStealing(true, Py_NewRef(Py_None));
}

/* It can be called, since a refusal may be that of a method. */
static PyObject *stand_in(void) {
    static PyMethodDef def = {"other", other_answer, PY_PARSE, "(*rest: any) -> any"};
    return PyCFunction_New(&def, NULL, NULL);
}

PyObject *PyDetail_PerturbRefusalStealing(PyObject *result) {
    if (result || !lacks_nothing() || Py_IsStopped() || !PyErr_Catch(PyExc_StandardError))
        return result;
    return py_perturbation.variant % 2 ? stand_in() : other_answer(NULL, NULL);
}

/* For what need not exist: where it does, it may give anything. */
static PyObject *perturb_optional_stealing(PyObject *result) {
    return result ? PyPerturb_ValueStealing(lacks_nothing() && py_perturbation.variant % 2 == 0, result)
                  : PyDetail_PerturbRefusalStealing(NULL);
}

/* Anything but a tuple stays as it is. */
static PyObject *map_tuple(PyObject *value, PyObject *(*change)(PyObject *)) {
    if (!PyTuple_CheckExact(value))
        return Py_NewRef(value);
    Py_AUTO PyObject *items = Py_CheckStack() < 0 ? NULL : PyList_New(0);
    for (Py_ssize_t i = 0; items && i < Py_SIZE(value); i++) {
        if (PyList_AppendStealing(items, change(PyTuple_ITEMS(value)[i])) < 0)
            return NULL;
    }
    return items ? PyList_AsTuple(items) : NULL;
}

/* A long for an int, or an int for a long, also in a tuple. Both at once could look as if two lines had
 * moved. */
static PyObject *other_integer_type(PyObject *value) {
    long number;
    bool widens = py_perturbation.variant / 2 % 2;
    if (widens && PyInt_CheckExact(value))
        return PyLong_FromLong(PyInt_AS_LONG(value));
    if (!widens && PyLong_CheckExact(value) && PyLong_FitsLong(value, &number))
        return PyInt_FromLong(number);
    return map_tuple(value, other_integer_type);
}

/* The language says which of the two a literal, an operator or a conversion gives. Of the ids, sizes,
 * positions and unpacked numbers that these functions and attributes give, the manual says only that they are
 * integers.
 */
static bool is_any_integer(const char *name) {
    return lacks_nothing() &&
           is_listed(" buffer_info end id itemsize line_num ndim readinto seek shape start strides tell "
                     "truncate unpack unpack_from write ",
                     name);
}

PyObject *PyDetail_PerturbResultStealing(const char *name, const PyArgs *args, PyObject *result) {
    if (is_optional_function(name))
        return perturb_optional_stealing(result);
    /* The manual gives a choice of exceptions for bad data in marshal and in pickle. */
    if (!result && is_listed(" load loads ", name) && lacks_nothing() && !Py_IsStopped() &&
        PyErr_Catch(PyExc_StandardError))
        return PyDetail_Lack(name);
    if (!result)
        return NULL;
    Py_AUTO PyObject *given = result;
    /* It need only return a string, which format() then converts. */
    if (strcmp(name, "__format__") == 0 && PyString_Check(given) && args->count == 1 &&
        PyUnicode_Check(args->items[0]))
        return PyUnicode_FromObject(given);
    /* It gives "the separator itself", which need not be converted. */
    if (is_listed(" partition rpartition ", name) && args->count == 1 && PyString_Check(args->items[0]) &&
        PyTuple_CheckExact(given) && PyUnicode_Check(PyTuple_ITEMS(given)[1]) &&
        Py_SIZE(PyTuple_ITEMS(given)[1]))
        return PyTuple_Of(PyTuple_ITEMS(given)[0], args->items[0], PyTuple_ITEMS(given)[2]);
    return is_any_integer(name) ? other_integer_type(given) : take(given);
}

/* For a string, or a tuple of them. */
static PyObject *as_unicode(PyObject *value) {
    return PyString_CheckExact(value) ? PyUnicode_FromObject(value) : map_tuple(value, as_unicode);
}

static bool is_in_library(const PyFrameObject *frame) {
    const char *library = py_config.library;
    return !frame || (library && PyString_Check(frame->f_code->co_filename) &&
                      strncmp(PyString_AS_STRING(frame->f_code->co_filename), library, strlen(library)) == 0);
}

/* Such as _codecs.utf_8_decode. The library may rely on it, since each implementation brings its own. */
static bool is_private_codec_function(PyObject *op, const char *name, PyObject *value) {
    if (!PyModule_Check(op) || !PyCFunction_Check(value) ||
        !(strstr(name, "_encode") || strstr(name, "_decode") || strstr(name, "_build")))
        return false;
    PyObject *owner = PyDict_LendQuietly(PyModule_LendDict(op), PY_ID(__name__));
    return owner && PyString_Check(owner) && PyString_EqualsText(owner, "_codecs") &&
           !is_in_library(py_thread.frame);
}

PyObject *PyDetail_PerturbAttributeStealing(PyObject *op, PyObject *name, PyObject *value) {
    Py_AUTO PyObject *given = value;
    const char *text = PyString_AS_STRING(name);
    if (!given || PyType_IsHeap(Py_TYPE(op)))
        return take(given);
    if (strcmp(text, "newlines") == 0)
        return as_unicode(given);
    if (strcmp(text, "long_info") == 0 && PyModule_Check(op))
        return Py_BuildValue("ii", (int)py_perturbation.variant, 2);
    if (strcmp(text, "gi_running") == 0 && PyInt_CheckExact(given))
        return PyBool_FromLong(PyInt_AS_LONG(given));
    if (Py_TYPE(op) == &PyClassMethodDescr_Type && name == PY_ID(__name__) && is_taken_away(text))
        return PyDetail_Lack(text); /* a classmethod has none */
    if (!is_private_codec_function(op, text, given))
        return is_any_integer(text) && !PyModule_Check(op) && !PySlice_Check(op) ? other_integer_type(given)
                                                                                 : take(given);
    return lacks_nothing() ? stand_in() : is_taken_away(text) ? PyDetail_Lack(text) : take(given);
}

bool PyDetail_BindsAsFunction(PyObject *descriptor, PyObject *instance, PyObject *owner) {
    PyTypeObject *home = ((PyDescrObject *)descriptor)->d_type;
    return lacks_nothing() &&
           (instance ? !PyObject_TypeCheck(instance, home) : owner && owner != (PyObject *)home);
}

bool PyDetail_LooksAhead(void) {
    return lacks_nothing() && py_perturbation.variant % 2;
}

bool PyDetail_AsksTwice(PyObject *op) {
    enum { ASKING_VARIANT = 8 };
    return py_perturbation.variant == ASKING_VARIANT && (PyInstance_Check(op) || PyType_IsHeap(Py_TYPE(op)));
}

void PyDetail_PerturbRefusedAssignment(PyObject *op, bool deletes) {
    if (!lacks_nothing() || PyType_IsHeap(Py_TYPE(op)) || PyInstance_Check(op) || PyClass_Check(op))
        return;
    /* An assignment's TypeError may be about the value. */
    if (PyErr_Catch(PyExc_AttributeError))
        PyErr_SetObject(PyExc_TypeError, NULL);
    else if (deletes && PyErr_Catch(PyExc_TypeError))
        PyErr_SetObject(PyExc_AttributeError, NULL);
}

PyObject *PyDetail_PerturbSlotResultStealing(const char *name, PyObject *receiver, PyObject *result) {
    if (!result && is_listed(" __delattr__ __delete__ __set__ __setattr__ ", name) &&
        PyErr_ExceptionMatches(PyExc_AttributeError)) {
        PyDetail_PerturbRefusedAssignment(receiver, false);
        return NULL;
    }
    if (lacks_nothing() && is_optional_slot(name, receiver))
        return perturb_optional_stealing(result);
    /* Where it declines or refuses, another implementation may have no such method, or one that answers. */
    if (result ? result == Py_NotImplemented : PyErr_ExceptionMatches(PyExc_TypeError)) {
        if (lacks_nothing() && result)
            return PyPerturb_ValueStealing(true, result);
        Py_XDECREF(result);
        return PyDetail_Lack(name);
    }
    return PyPerturb_ValueStealing(
        result && is_listed(" __repr__ __str__ ", name) && PyDetail_IsDescription(receiver, result), result);
}

PyObject *PyDetail_Lack(const char *name) {
    return PyErr_Format(PyExc_AttributeError, "%s", name);
}
