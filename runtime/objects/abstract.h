/* What can be done to any object: text, truth, hashing, comparison, attributes, calls and iteration.
 * Numbers are in number.h, sequences and mappings in sequence.h, buffers in buffer_protocol.h. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/objects/perturb.h"

/* Both give a str; a unicode result is encoded. */
PyObject *PyObject_Repr(PyObject *op);
PyObject *PyObject_Str(PyObject *op);
/* Like PyObject_Str, but passes a unicode result through. */
PyObject *PyObject_Text(PyObject *op);
PyObject *PyObject_Unicode(PyObject *op);
/* format(op, spec); `spec` may be NULL. */
PyObject *PyObject_Format(PyObject *op, PyObject *spec);

/* Guards the repr of a container that may hold itself: 0 to go on (then leave), 1 if it is being shown, or
 * -1. */
int Py_ReprEnter(PyObject *op);
void Py_ReprLeave(PyObject *op);

int PyObject_IsTrue(PyObject *op);

long PyObject_Hash(PyObject *op);
/* The only way to hash an address: it counts towards the address flag. */
long Py_HashPointer(const void *pointer);
/* tp_hash of an unhashable type. */
long PyObject_HashNotImplemented(PyObject *op);

PyObject *PyObject_RichCompare(PyObject *left, PyObject *right, PyCompareOp op);
/* For Py_EQ and Py_NE, identical objects are equal without being asked. */
int PyObject_RichCompareBool(PyObject *left, PyObject *right, PyCompareOp op);
/* cmp(): -1, 0 or 1. The caller checks PyErr_Occurred. */
int PyObject_Compare(PyObject *left, PyObject *right);
/* Orders two objects by address, and raises the address flag if they differ. */
int Py_CompareAddresses(const void *left, const void *right);
/* Whether `op` holds between two values whose three-way comparison gave `order`. */
static inline bool Py_OrderSatisfies(int order, PyCompareOp op) {
    static const uint8_t accepted[] = {
        [Py_LT] = 1, [Py_LE] = 3, [Py_EQ] = 2, [Py_NE] = 5, [Py_GT] = 4, [Py_GE] = 6};
    return accepted[op] >> ((order >= 0) + (order > 0)) & 1;
}
/* The operator that means the same with the operands exchanged. */
static inline PyCompareOp Py_SwappedOp(PyCompareOp op) {
    return op == Py_EQ || op == Py_NE ? op : (op + 4) % 8;
}

/* Use PY_ID(name) for a constant name. A NULL value deletes. */
PyObject *PyObject_GetAttr(PyObject *op, PyObject *name);
int PyObject_SetAttr(PyObject *op, PyObject *name, PyObject *value);
/* NULL with no exception set if there is no such attribute. */
PyObject *PyObject_FindAttr(PyObject *op, PyObject *name);
/* Swallows every exception. */
bool PyObject_HasAttr(PyObject *op, PyObject *name);
/* The name as a str: encodes unicode, and refuses other types. */
PyObject *PyObject_AttributeName(PyObject *name);
/* A special method, bound: looked up on the type, or on the instance if its class is old-style. NULL with no
 * exception set if there is none. */
PyObject *PyObject_FindSpecial(PyObject *op, PyObject *name);
/* dir(op), or dir() for NULL. */
PyObject *PyObject_Dir(PyObject *op);

int PyObject_IsInstance(PyObject *instance, PyObject *cls);
int PyObject_IsSubclass(PyObject *derived, PyObject *cls);
/* The same without __instancecheck__ and __subclasscheck__. */
int PyObject_RealIsInstance(PyObject *instance, PyObject *cls);
int PyObject_RealIsSubclass(PyObject *derived, PyObject *cls);

/* Positional arguments from a list of objects, or from none. */
#define PY_ARGS(...)                                                                                         \
    (&(const PyArgs){(PyObject *const[]){__VA_ARGS__},                                                       \
                     sizeof((PyObject *[]){__VA_ARGS__}) / sizeof(PyObject *)})
#define PY_NO_ARGS (&(const PyArgs){0})

bool PyCallable_Check(PyObject *op);
/* PyObject_Call(function, PY_ARGS(a, b)) */
PyObject *PyObject_Call(PyObject *callable, const PyArgs *args);
/* Calls with `first` in front of the arguments. */
PyObject *PyObject_CallPrepending(PyObject *callable, PyObject *first, const PyArgs *args);
/* `kwargs` may be NULL. */
PyObject *PyObject_CallTuple(PyObject *callable, PyObject *tuple, PyObject *kwargs);
PyObject *PyObject_CallMethod(PyObject *op, PyObject *name, const PyArgs *args);

PyObject *PyObject_GetIter(PyObject *op);
/* tp_iter of an iterator. */
PyObject *PyObject_SelfIter(PyObject *op);
/* tp_iternext of a class that has no next(). */
PyObject *PyObject_NextNotImplemented(PyObject *op);
bool PyIter_Check(PyObject *op);
/* Charges a step. At the end: NULL with no exception set. */
PyObject *PyIter_Next(PyObject *iterator);
/* Runs the body with each item, which is released after it. Check PyErr_Occurred() after the loop. */
#define PY_FOR_EACH(item, iterator)                                                                          \
    for (Py_AUTO PyObject *item = NULL; Py_CLEAR(item), (item = PyIter_Next(iterator));)

/* Builds a value from C data; several make a tuple, as do "(...)", and "[...]" makes a list.
 *     i int    l long or Py_ssize_t    d double    b bool    s C string (NULL gives None)
 *     O borrowed object
 *     N stolen object, released even on failure; NULL passes an exception on */
PyObject *Py_BuildValue(const char *format, ...);
