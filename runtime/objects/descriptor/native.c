/* The descriptors of a type's methods, members and getsets. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/descriptor/common.h"
#include "runtime/objects/method.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/heap_type.h"

typedef struct {
    PyDescrObject d_common;
    const PyGetSetDef *d_getset;
} PyGetSetDescrObject;

#define OWNER(self) (((PyDescrObject *)(self))->d_type)
#define NAME(self) PyString_AS_STRING(((PyDescrObject *)(self))->d_name)
#define METHOD(self) (((PyMethodDescrObject *)(self))->d_method)
#define MEMBER(self) (&((PyMemberDescrObject *)(self))->d_member)
#define GETSET(self) (((PyGetSetDescrObject *)(self))->d_getset)

void *PyDescr_New(PyTypeObject *kind, PyTypeObject *owner, PyObject *name) {
    PyDescrObject *self = PyType_Alloc(kind, 0);
    if (self) {
        self->d_type = (PyTypeObject *)Py_NewRef(owner);
        self->d_name = Py_NewRef(name);
    }
    return self;
}

static PyObject *new_named(PyTypeObject *kind, PyTypeObject *owner, const char *text) {
    Py_AUTO PyObject *name = PyString_InternFromString(text);
    return name ? PyDescr_New(kind, owner, name) : NULL;
}

PyObject *PyDescr_NewMethod(PyTypeObject *type, PyMethodDef *method) {
    PyTypeObject *kind = method->ml_flags & PY_CLASSMETHOD ? &PyClassMethodDescr_Type : &PyMethodDescr_Type;
    PyObject *self = new_named(kind, type, method->ml_name);
    if (self)
        METHOD(self) = method;
    return self;
}

PyObject *PyDescr_NewMember(PyTypeObject *type, const PyMemberDef *member) {
    PyObject *self = new_named(&PyMemberDescr_Type, type, member->name);
    if (self)
        *MEMBER(self) = (PyMemberDef){NAME(self), member->kind, member->offset, member->readonly};
    return self;
}

PyObject *PyDescr_NewGetSet(PyTypeObject *type, const PyGetSetDef *getset) {
    PyObject *self = new_named(&PyGetSetDescr_Type, type, getset->name);
    if (self)
        GETSET(self) = getset;
    return self;
}

int PyDescr_CheckInstance(PyObject *self, PyObject *instance) {
    if (PyObject_TypeCheck(instance, OWNER(self)))
        return 0;
    return PyErr_Fail(PyExc_TypeError,
                      "descriptor '%.200s' for '%.100s' objects doesn't apply to '%.100s' object", NAME(self),
                      OWNER(self)->tp_name, Py_TYPE_NAME(instance));
}

static PyObject *lend_first(PyObject *self, const PyArgs *args, PyArgs *rest) {
    if (args->count == 0)
        return PyErr_Format(PyExc_TypeError, "descriptor '%.300s' of '%.100s' object needs an argument",
                            NAME(self), OWNER(self)->tp_name);
    *rest = (PyArgs){args->items + 1, args->count - 1, args->kwargs};
    return args->items[0];
}

PyObject *PyDescr_LendReceiver(PyObject *self, const PyArgs *args, PyArgs *rest) {
    PyObject *receiver = lend_first(self, args, rest);
    if (!receiver || PyObject_TypeCheck(receiver, OWNER(self)))
        return receiver;
    return PyErr_Format(PyExc_TypeError,
                        "descriptor '%.200s' requires a '%.100s' object but received a '%.100s'", NAME(self),
                        OWNER(self)->tp_name, Py_TYPE_NAME(receiver));
}

PyObject *PyDescr_Repr(PyObject *self, const char *noun) {
    return PyString_FromFormat("<%s '%s' of '%s' objects>", noun, NAME(self), OWNER(self)->tp_name);
}

const PyMemberDef PyDescr_Members[] = {
    {"__objclass__", T_OBJECT, offsetof(PyDescrObject, d_type), READONLY},
    {"__name__", T_OBJECT, offsetof(PyDescrObject, d_name), READONLY},
    {0},
};

static PyObject *method_repr(PyObject *self) {
    return PyDescr_Repr(self, "method");
}

static PyObject *method_get(PyObject *self, PyObject *instance, PyObject *owner) {
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_BindsAsFunction(self, instance, owner))
        return PyMethod_New(self, instance, owner);
    if (!instance)
        return Py_NewRef(self);
    return PyDescr_CheckInstance(self, instance) < 0 ? NULL : PyCFunction_New(METHOD(self), instance, NULL);
}

static PyObject *method_call(PyObject *self, const PyArgs *args) {
    PyArgs rest;
    PyObject *receiver = PyDescr_LendReceiver(self, args, &rest);
    return receiver ? PyNative_Call(METHOD(self), receiver, &rest) : NULL;
}

static PyObject *method_get_doc(PyObject *self, void *closure) {
    return PyMethodDef_Doc(METHOD(self));
}

static const PyGetSetDef method_getset[] = {{"__doc__", method_get_doc}, {0}};

PY_TYPE(PyMethodDescr_Type) = {
    PY_DESCRIPTOR_SLOTS(PyMethodDescrObject),
    .tp_name = "method_descriptor",
    .tp_repr = method_repr,
    .tp_call = method_call,
    .tp_descr_get = method_get,
    .tp_getset = method_getset,
};

static PyObject *class_method_get(PyObject *self, PyObject *instance, PyObject *owner) {
    PyTypeObject *cls = owner ? (PyTypeObject *)owner : Py_TYPE(instance);
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && !(PyType_Check(cls) && PyType_IsSubtype(cls, OWNER(self))))
        return PyMethod_New(self, (PyObject *)cls, NULL); /* as a classmethod would */
    if (!PyType_Check(cls))
        return PyErr_Format(PyExc_TypeError,
                            "descriptor '%s' for type '%s' needs a type, not a '%s' as arg 2", NAME(self),
                            OWNER(self)->tp_name, Py_TYPE_NAME(cls));
    if (!PyType_IsSubtype(cls, OWNER(self)))
        return PyErr_Format(PyExc_TypeError, "descriptor '%s' for type '%s' doesn't apply to type '%s'",
                            NAME(self), OWNER(self)->tp_name, cls->tp_name);
    return PyCFunction_New(METHOD(self), (PyObject *)cls, NULL);
}

static PyObject *class_method_call(PyObject *self, const PyArgs *args) {
    PyArgs rest;
    PyTypeObject *cls = (PyTypeObject *)lend_first(self, args, &rest);
    if (!cls)
        return NULL;
    if (!PyType_Check(cls))
        return PyErr_Format(PyExc_TypeError, "descriptor '%s' requires a type but received a '%.100s'",
                            NAME(self), Py_TYPE_NAME(cls));
    if (!PyType_IsSubtype(cls, OWNER(self)))
        return PyErr_Format(PyExc_TypeError,
                            "descriptor '%s' requires a subtype of '%.100s' but received '%.100s", NAME(self),
                            OWNER(self)->tp_name, Py_TYPE_NAME(cls));
    return PyNative_Call(METHOD(self), (PyObject *)cls, &rest);
}

PY_TYPE(PyClassMethodDescr_Type) = {
    PY_DESCRIPTOR_SLOTS(PyMethodDescrObject),
    .tp_name = "classmethod_descriptor",
    .tp_repr = method_repr,
    .tp_call = class_method_call,
    .tp_descr_get = class_method_get,
    .tp_getset = method_getset,
};

static PyObject *get_no_doc(PyObject *self, void *closure) {
    return PyPerturb_DocStealing(Py_KNOWN_VALUE(member_doc), Py_NewRef(Py_None));
}

static const PyGetSetDef member_getset[] = {{"__doc__", get_no_doc}, {0}};

static PyObject *member_repr(PyObject *self) {
    return PyDescr_Repr(self, "member");
}

static PyObject *member_get(PyObject *self, PyObject *instance, PyObject *owner) {
    if (!instance)
        return Py_NewRef(self);
    return PyDescr_CheckInstance(self, instance) < 0 ? NULL : PyMember_Get(instance, MEMBER(self));
}

static int member_set(PyObject *self, PyObject *instance, PyObject *value) {
    return PyDescr_CheckInstance(self, instance) < 0 ? -1 : PyMember_Set(instance, MEMBER(self), value);
}

PY_TYPE(PyMemberDescr_Type) = {
    PY_DESCRIPTOR_SLOTS(PyMemberDescrObject),
    .tp_name = "member_descriptor",
    .tp_repr = member_repr,
    .tp_descr_get = member_get,
    .tp_descr_set = member_set,
    .tp_getset = member_getset,
};

static PyObject *getset_repr(PyObject *self) {
    return PyDescr_Repr(self, "attribute");
}

static int check_access(PyObject *self, PyObject *instance, bool possible, const char *adjective) {
    if (PyDescr_CheckInstance(self, instance) < 0)
        return -1;
    return possible ? 0
                    : PyErr_Fail(PyExc_AttributeError, "attribute '%.300s' of '%.100s' objects is not %s",
                                 NAME(self), OWNER(self)->tp_name, adjective);
}

static PyObject *getset_get(PyObject *self, PyObject *instance, PyObject *owner) {
    const PyGetSetDef *def = GETSET(self);
    if (!instance)
        return Py_NewRef(self);
    return check_access(self, instance, def->get, "readable") < 0 ? NULL : def->get(instance, def->closure);
}

static int getset_set(PyObject *self, PyObject *instance, PyObject *value) {
    const PyGetSetDef *def = GETSET(self);
    return check_access(self, instance, def->set, "writable") < 0 ? -1
                                                                  : def->set(instance, value, def->closure);
}

/* help() shows these two for every class. */
static PyObject *getset_get_doc(PyObject *self, void *closure) {
    PyObject *doc = Py_BuildValue(
        "s", GETSET(self) == PySubtype_DictGetSet      ? "dictionary for instance variables (if defined)"
             : GETSET(self) == PySubtype_WeakrefGetSet ? "list of weak references to the object (if defined)"
                                                       : NULL);
    return PyPerturb_DocStealing(Py_KNOWN_VALUE(getset_doc), doc);
}

static const PyGetSetDef getset_getset[] = {{"__doc__", getset_get_doc}, {0}};

PY_TYPE(PyGetSetDescr_Type) = {
    PY_DESCRIPTOR_SLOTS(PyGetSetDescrObject),
    .tp_name = "getset_descriptor",
    .tp_repr = getset_repr,
    .tp_descr_get = getset_get,
    .tp_descr_set = getset_set,
    .tp_getset = getset_getset,
};
