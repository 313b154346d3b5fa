/* From a slot to a special method: the dispatchers of a class, other than the arithmetic ones. */
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/function.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"

static PyObject *lend_method(PyObject *self, PyObject *name) {
    return PyType_LendAttribute(Py_TYPE(self), name);
}

static PyObject *call_found(PyObject *method, PyObject *self, const PyArgs *args) {
    Py_AUTO PyObject *held = Py_NewRef(method);
    if (PyFunction_Check(method))
        return PyFunction_Call(method, self, args);
    if (Py_CheckStack() < 0)
        return NULL;
    Py_AUTO PyObject *bound = PyDescr_Bind(method, self, Py_TYPE(self));
    return bound ? PyObject_Call(bound, args) : NULL;
}

PyObject *PySlot_CallNamed(PyObject *self, PyObject *name, const PyArgs *args) {
    PyObject *method = lend_method(self, name);
    return method ? call_found(method, self, args) : PyErr_SetObject(PyExc_AttributeError, name);
}

PyObject *PySlot_TryNamed(PyObject *self, PyObject *name, const PyArgs *args) {
    PyObject *method = lend_method(self, name);
    return method ? call_found(method, self, args) : Py_NewRef(Py_NotImplemented);
}

/* For the few slots that take a method whose binding fails to be missing. A function comes back unbound. */
static PyObject *find_quietly(PyObject *self, PyObject *name, PyObject **first) {
    PyObject *method = lend_method(self, name);
    *first = method && PyFunction_Check(method) ? self : NULL;
    if (!method || *first)
        return Py_XNewRef(method);
    PyObject *bound = PyDescr_Bind(method, self, Py_TYPE(self));
    if (!bound)
        PyErr_Ignore();
    return bound;
}

/* NULL with no exception set if there is no such method. */
static PyObject *call_if_usable(PyObject *self, PyObject *name, const PyArgs *args) {
    PyObject *first;
    Py_AUTO PyObject *method = find_quietly(self, name, &first);
    if (!method)
        return NULL;
    return first ? PyFunction_Call(method, first, args) : PyObject_Call(method, args);
}

PyObject *PySlot_Repr(PyObject *self) {
    PyObject *text = call_if_usable(self, PY_ID(__repr__), PY_NO_ARGS);
    return text || PyErr_Occurred() ? text : PyBaseObject_Type.tp_repr(self);
}

PyObject *PySlot_Str(PyObject *self) {
    PyObject *text = call_if_usable(self, PY_ID(__str__), PY_NO_ARGS);
    return text || PyErr_Occurred() ? text : PySlot_Repr(self);
}

long PySlot_Hash(PyObject *self) {
    Py_AUTO PyObject *result = call_if_usable(self, PY_ID(__hash__), PY_NO_ARGS);
    if (!result) {
        if (PyErr_Occurred())
            return -1;
        bool compares = lend_method(self, PY_ID(__eq__)) || lend_method(self, PY_ID(__cmp__));
        return compares ? PyObject_HashNotImplemented(self) : Py_HashPointer(self);
    }
    bool is_long = PyType_HasFlag(Py_TYPE(result), Py_TPFLAGS_LONG_SUBCLASS);
    long hash = is_long ? PyType_StaticBase(Py_TYPE(result))->tp_hash(result) : PyInt_AsLong(result);
    return hash == -1 && !PyErr_Occurred() ? -2 : hash;
}

PyObject *PySlot_Call(PyObject *self, const PyArgs *args) {
    return PySlot_CallNamed(self, PY_ID(__call__), args);
}

static bool wraps_generic_getattr(PyObject *method) {
    return Py_TYPE(method) == &PyWrapperDescr_Type &&
           ((PyWrapperDescrObject *)method)->d_wrapped == PyObject_GenericGetAttr;
}

bool PyType_SearchesGenerically(PyTypeObject *type) {
    PyObject *getter =
        type->tp_getattro == PySlot_GetAttr ? PyType_LendAttribute(type, PY_ID(__getattribute__)) : NULL;
    return getter ? wraps_generic_getattr(getter) && PyType_LendAttribute(type, PY_ID(__getattr__))
                  : type->tp_getattro == PyObject_GenericGetAttr;
}

PyObject *PySlot_GetAttr(PyObject *self, PyObject *name) {
    Py_AUTO PyObject *fallback = Py_XNewRef(lend_method(self, PY_ID(__getattr__)));
    if (!fallback)
        return PySlot_CallNamed(self, PY_ID(__getattribute__), PY_ARGS(name));
    PyObject *getter = lend_method(self, PY_ID(__getattribute__));
    PyObject *value = !getter || wraps_generic_getattr(getter) ? PyObject_GenericFindAttr(self, name)
                                                               : call_found(getter, self, PY_ARGS(name));
    if (value || (PyErr_Occurred() && !PyErr_Catch(PyExc_AttributeError)))
        return value;
    return call_found(fallback, self, PY_ARGS(name));
}

static int assign(PyObject *self, PyObject *setter, PyObject *deleter, PyObject *key, PyObject *value) {
    return Py_StatusStealing(value ? PySlot_CallNamed(self, setter, PY_ARGS(key, value))
                                   : PySlot_CallNamed(self, deleter, PY_ARGS(key)));
}

int PySlot_SetAttr(PyObject *self, PyObject *name, PyObject *value) {
    return assign(self, PY_ID(__setattr__), PY_ID(__delattr__), name, value);
}

int PySlot_RefuseSetAttr(PyObject *self, PyObject *name, PyObject *value) {
    return PyErr_Fail(PyExc_TypeError, "'%.100s' object has %s attributes (%s .%.100s)", Py_TYPE_NAME(self),
                      Py_TYPE(self)->tp_getattro == PyObject_NoAttribute ? "no" : "only read-only",
                      value ? "assign to" : "del", PyString_AS_STRING(name));
}

static int compare_one_way(PyObject *self, PyObject *other) {
    if (Py_TYPE(self)->tp_compare != PyType_SlotCompare)
        return PY_ORDER_UNKNOWN;
    Py_AUTO PyObject *result = call_if_usable(self, PY_ID(__cmp__), PY_ARGS(other));
    if (!result || result == Py_NotImplemented)
        return PyErr_Occurred() ? PY_ORDER_FAILED : PY_ORDER_UNKNOWN;
    long order = PyInt_AsLong(result);
    return order == -1 && PyErr_Occurred() ? PY_ORDER_FAILED : (order > 0) - (order < 0);
}

int PyType_SlotCompare(PyObject *left, PyObject *right) {
    int order = compare_one_way(left, right);
    if (order != PY_ORDER_UNKNOWN)
        return Py_MAX(order, -1);
    order = compare_one_way(right, left);
    if (order == PY_ORDER_UNKNOWN)
        return Py_CompareAddresses(left, right);
    return order == PY_ORDER_FAILED ? -1 : -order;
}

static PyObject *richcompare_one_way(PyObject *self, PyObject *other, PyCompareOp op) {
    PyObject *result = Py_TYPE(self)->tp_richcompare == PySlot_RichCompare
                           ? call_if_usable(self, Py_LendComparisonName(op), PY_ARGS(other))
                           : NULL;
    return result || PyErr_Occurred() ? result : Py_NewRef(Py_NotImplemented);
}

PyObject *PySlot_RichCompare(PyObject *self, PyObject *other, PyCompareOp op) {
    PyObject *result = richcompare_one_way(self, other, op);
    return Py_DeclinedStealing(result) ? richcompare_one_way(other, self, Py_SwappedOp(op)) : result;
}

PyObject *PySlot_Iter(PyObject *self) {
    PyObject *iterator = call_if_usable(self, PY_ID(__iter__), PY_NO_ARGS);
    if (iterator || PyErr_Occurred())
        return iterator;
    if (!lend_method(self, PY_ID(__getitem__)))
        return PyErr_Format(PyExc_TypeError, "'%.200s' object is not iterable", Py_TYPE_NAME(self));
    return PySeqIter_New(self);
}

PyObject *PySlot_Next(PyObject *self) {
    return PySlot_CallNamed(self, PY_ID(next), PY_NO_ARGS);
}

PyObject *PySlot_Get(PyObject *self, PyObject *instance, PyObject *owner) {
    Py_AUTO PyObject *method = Py_XNewRef(lend_method(self, PY_ID(__get__)));
    if (!method)
        return Py_NewRef(self);
    Py_AUTO PyObject *held = Py_NewRef(owner ? owner : Py_None);
    return PyObject_Call(method, PY_ARGS(self, instance ? instance : Py_None, held));
}

int PySlot_Set(PyObject *self, PyObject *instance, PyObject *value) {
    return assign(self, PY_ID(__set__), PY_ID(__delete__), instance, value);
}

int PyObject_CheckInit(PyObject *self, PyObject *result) {
    if (!result || result == Py_None)
        return result ? 0 : -1;
    if (PyInstance_Check(self))
        return PyErr_Fail(PyExc_TypeError, "__init__() should return None");
    return PyErr_Fail(PyExc_TypeError, "__init__() should return None, not '%.200s'", Py_TYPE_NAME(result));
}

static PyObject *dispatch_init(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *result = PySlot_CallNamed(self, PY_ID(__init__), &args[0].rest);
    return PyObject_CheckInit(self, result) < 0 ? NULL : take(result);
}

static PyObject *dispatch_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *constructor = PyObject_GetAttr(type, PY_ID(__new__));
    return constructor ? PyObject_CallPrepending(constructor, type, &args[0].rest) : NULL;
}

PyMethodDef PySlot_Init = {"__init__", dispatch_init, PY_KEYWORDS, "(*args: any) -> None"};
PyMethodDef PySlot_New = {"__new__", dispatch_new, PY_KEYWORDS, "(*args: any) -> any"};

Py_ssize_t PySlot_Length(PyObject *self) {
    Py_AUTO PyObject *result = PySlot_CallNamed(self, PY_ID(__len__), PY_NO_ARGS);
    Py_ssize_t length = result ? PyInt_AsSsize_t(result) : -1;
    if (length >= 0 || PyErr_Occurred())
        return length;
    return PyErr_Fail(PyExc_ValueError, "__len__() should return >= 0");
}

PyObject *PySlot_Subscript(PyObject *self, PyObject *key) {
    return PySlot_CallNamed(self, PY_ID(__getitem__), PY_ARGS(key));
}

int PySlot_AssignSubscript(PyObject *self, PyObject *key, PyObject *value) {
    return assign(self, PY_ID(__setitem__), PY_ID(__delitem__), key, value);
}

PyObject *PySlot_Item(PyObject *self, Py_ssize_t index) {
    Py_AUTO PyObject *key = PyInt_FromLong(index);
    return key ? PySlot_Subscript(self, key) : NULL;
}

int PySlot_AssignItem(PyObject *self, Py_ssize_t index, PyObject *value) {
    Py_AUTO PyObject *key = PyInt_FromLong(index);
    return key ? PySlot_AssignSubscript(self, key, value) : -1;
}

static PyObject *call_with_bounds(PyObject *self, PyObject *name, Py_ssize_t low, Py_ssize_t high,
                                  PyObject *value) {
    Py_AUTO PyObject *start = PyInt_FromLong(low);
    Py_AUTO PyObject *stop = start ? PyInt_FromLong(high) : NULL;
    return stop ? PySlot_CallNamed(self, name, &(PyArgs){(PyObject *[]){start, stop, value}, value ? 3 : 2})
                : NULL;
}

PyObject *PySlot_Slice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    return call_with_bounds(self, PY_ID(__getslice__), low, high, NULL);
}

int PySlot_AssignSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *value) {
    return Py_StatusStealing(
        call_with_bounds(self, value ? PY_ID(__setslice__) : PY_ID(__delslice__), low, high, value));
}

int PySlot_Contains(PyObject *self, PyObject *item) {
    PyObject *method = lend_method(self, PY_ID(__contains__));
    return method ? Py_TruthStealing(call_found(method, self, PY_ARGS(item)))
                  : PySequence_IterContains(self, item);
}
