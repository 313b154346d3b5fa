/* Descriptors: what the methods, members, getsets and slots of a type look like in its dict, and the built-in
 * classes that make descriptors out of Python functions. */
#pragma once

#include "runtime/objects/native.h"

/* The head of each descriptor that belongs to a type. It applies only to instances of d_type. */
typedef struct {
    PyObject_HEAD
    PyTypeObject *d_type;
    PyObject *d_name;
} PyDescrObject;

/* Once PyObject_TypeCheck(self, d_common.d_type) holds, PyNative_Call(d_method, self, args) calls it. */
typedef struct {
    PyDescrObject d_common;
    PyMethodDef *d_method;
} PyMethodDescrObject;

typedef struct {
    PyDescrObject d_common;
    PyMemberDef d_member; /* its name is d_name */
} PyMemberDescrObject;

/* A classmethod or a staticmethod. */
typedef struct {
    PyObject_HEAD
    PyObject *callable; /* NULL until __init__ has run */
} PyDecoratorObject;

extern PyTypeObject PyMethodDescr_Type, PyClassMethodDescr_Type, PyMemberDescr_Type, PyGetSetDescr_Type;
extern PyTypeObject PyWrapperDescr_Type, PyMethodWrapper_Type, PyDictProxy_Type;
extern PyTypeObject PyProperty_Type, PyClassMethod_Type, PyStaticMethod_Type, PySuper_Type;

/* A method descriptor, or a class method descriptor if the flags say so. */
PyObject *PyDescr_NewMethod(PyTypeObject *type, PyMethodDef *method);
PyObject *PyDescr_NewMember(PyTypeObject *type, const PyMemberDef *member);
PyObject *PyDescr_NewGetSet(PyTypeObject *type, const PyGetSetDef *getset);

PyObject *PyMember_Get(PyObject *op, const PyMemberDef *member);
/* A NULL value deletes. */
int PyMember_Set(PyObject *op, const PyMemberDef *member, PyObject *value);

/* A read-only view of a dict. */
PyObject *PyDictProxy_New(PyObject *dict);
PyObject *PyStaticMethod_New(PyObject *callable);
/* NULL if it has none. */
PyObject *PyProperty_LendGetter(PyObject *self);

/* An attribute found in a class, as `instance` (which may be NULL) of `owner` sees it. */
static inline PyObject *PyDescr_Bind(PyObject *attribute, PyObject *instance, void *owner) {
    ternaryfunc get = Py_TYPE(attribute)->tp_descr_get;
    Py_AUTO PyObject *held = Py_NewRef(attribute);
    return get ? get(held, instance, owner) : take(held);
}
