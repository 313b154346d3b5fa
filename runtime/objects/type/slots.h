/* Slots and special methods.
 *
 * One table ties each slot of a type to its names. It is read in both directions: a static type gets a
 * *wrapper* in its dict for each slot that it fills, and a class gets a *dispatcher* in each slot for which
 * it has a special method. Where that method is only a wrapper, the class gets the wrapped function itself.
 */
#pragma once

#include "runtime/objects/descriptor.h"
#include "runtime/objects/special_methods.h"

typedef struct PySlot PySlot;

/* A call of a wrapper, with the right number of arguments. */
typedef struct {
    const PySlot *slot;
    void *function;
    PyObject *self;
    const PyArgs *args;
} PyWrapperCall;

/* How the special methods of one shape call their slots. */
typedef struct {
    PyObject *(*call)(const PyWrapperCall *call);
    enum { PY_WRAP_EXACT, PY_WRAP_UNPACK, PY_WRAP_PARSE, PY_WRAP_ANY } wording; /* of a wrong count */
    int least, most;
} PyWrapper;

struct PySlot {
    const char *text;
    Py_ssize_t offset;        /* in a PyHeapTypeObject */
    void *dispatcher;         /* NULL if a class reaches the method through another slot */
    const PyWrapper *wrapper; /* NULL if static types show no such method */
    PyCompareOp op;
    PyObject *name;
    const char *doc; /* NULL for a plain one */
};

/* wrapper_descriptor */
typedef struct {
    PyDescrObject d_common;
    const PySlot *d_slot;
    void *d_wrapped;
} PyWrapperDescrObject;

/* slots.c */

/* Adds the wrappers, and __new__, for the slots that a static type fills itself. */
int PyType_AddWrappers(PyTypeObject *type);
/* Fills all the slots of a heap type from its special methods. */
void PyType_UpdateSlots(PyTypeObject *type);
/* The same for the slots that go with one interned name, in the type and its descendants. */
void PyType_UpdateSlotsNamed(PyTypeObject *type, PyObject *name);

/* wrapper_descriptor.c */

PyObject *PyDescr_NewWrapper(PyTypeObject *type, const PySlot *slot, void *wrapped);

/* wrappers.c */

extern const PyWrapper PyWrap_Unary, PyWrap_Next, PyWrap_Length, PyWrap_Truth, PyWrap_Binary, PyWrap_Operator,
    PyWrap_InPlacePower, PyWrap_Reflected, PyWrap_Power, PyWrap_ReflectedPower, PyWrap_Coerce, PyWrap_Compare,
    PyWrap_RichCompare, PyWrap_Call, PyWrap_Init, PyWrap_GetAttr, PyWrap_SetAttr, PyWrap_DelAttr, PyWrap_Get,
    PyWrap_Assign, PyWrap_Delete, PyWrap_Repeat, PyWrap_Item, PyWrap_SetItem, PyWrap_DelItem, PyWrap_Slice,
    PyWrap_SetSlice, PyWrap_DelSlice, PyWrap_Contains;
/* __new__, whose self is the static type. */
extern PyMethodDef PyWrap_New;

/* dispatch.c */

/* Calls what `self`'s type has under that name as a method of `self`; AttributeError if there is none. */
PyObject *PySlot_CallNamed(PyObject *self, PyObject *name, const PyArgs *args);
/* The same, but NotImplemented if there is none. */
PyObject *PySlot_TryNamed(PyObject *self, PyObject *name, const PyArgs *args);

PyObject *PySlot_Repr(PyObject *self);
PyObject *PySlot_Str(PyObject *self);
long PySlot_Hash(PyObject *self);
PyObject *PySlot_Call(PyObject *self, const PyArgs *args);
PyObject *PySlot_GetAttr(PyObject *self, PyObject *name);
int PySlot_SetAttr(PyObject *self, PyObject *name, PyObject *value);
int PySlot_RefuseSetAttr(PyObject *self, PyObject *name, PyObject *value);
PyObject *PySlot_RichCompare(PyObject *self, PyObject *other, PyCompareOp op);
PyObject *PySlot_Iter(PyObject *self);
PyObject *PySlot_Next(PyObject *self);
PyObject *PySlot_Get(PyObject *self, PyObject *instance, PyObject *owner);
int PySlot_Set(PyObject *self, PyObject *instance, PyObject *value);
extern PyMethodDef PySlot_Init, PySlot_New;
Py_ssize_t PySlot_Length(PyObject *self);
PyObject *PySlot_Subscript(PyObject *self, PyObject *key);
int PySlot_AssignSubscript(PyObject *self, PyObject *key, PyObject *value);
PyObject *PySlot_Item(PyObject *self, Py_ssize_t index);
int PySlot_AssignItem(PyObject *self, Py_ssize_t index, PyObject *value);
PyObject *PySlot_Slice(PyObject *self, Py_ssize_t low, Py_ssize_t high);
int PySlot_AssignSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *value);
int PySlot_Contains(PyObject *self, PyObject *item);

/* dispatch_number.c */

#define PY_DECLARE_DISPATCHERS(Name, slot, stem)                                                             \
    PyObject *PySlot_##Name(PyObject *left, PyObject *right);                                                \
    PyObject *PySlot_InPlace##Name(PyObject *left, PyObject *right);
PY_SPECIAL_OPERATORS(PY_DECLARE_DISPATCHERS)
#undef PY_DECLARE_DISPATCHERS

/* X(Name, slot, stem): the number slots that take one operand and give an object. */
#define PY_UNARY_SLOTS(X)                                                                                    \
    PY_SPECIAL_UNARY_OPERATORS(X)                                                                            \
    X(Int, int, int)                                                                                         \
    X(Long, long, long) X(Float, float, float) X(Oct, oct, oct) X(Hex, hex, hex) X(Index, index, index)
#define PY_DECLARE_DISPATCHER(Name, slot, stem) PyObject *PySlot_##Name(PyObject *self);
PY_UNARY_SLOTS(PY_DECLARE_DISPATCHER)
#undef PY_DECLARE_DISPATCHER

PyObject *PySlot_Divmod(PyObject *left, PyObject *right);
PyObject *PySlot_Power(PyObject *left, PyObject *right, PyObject *modulus);
PyObject *PySlot_InPlacePower(PyObject *left, PyObject *right, PyObject *modulus);
int PySlot_Nonzero(PyObject *self);
int PySlot_Coerce(PyObject **left, PyObject **right);
