/* wrapper_descriptor and method-wrapper: a native slot as a special method, unbound and bound. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/descriptor/common.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/method.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/slots.h"

typedef struct {
    PyObject_HEAD
    PyWrapperDescrObject *descriptor;
    PyObject *receiver;
} MethodWrapper;

#define DESCRIPTOR(self) (((MethodWrapper *)(self))->descriptor)
#define RECEIVER(self) (((MethodWrapper *)(self))->receiver)

PyObject *PyDescr_NewWrapper(PyTypeObject *type, const PySlot *slot, void *wrapped) {
    PyWrapperDescrObject *self = PyDescr_New(&PyWrapperDescr_Type, type, slot->name);
    if (self) {
        self->d_slot = slot;
        self->d_wrapped = wrapped;
    }
    return (PyObject *)self;
}

static int check_arguments(const PySlot *slot, const PyArgs *args) {
    const PyWrapper *wrapper = slot->wrapper;
    if (args->kwargs && PyDict_Size(args->kwargs))
        return PyErr_Fail(PyExc_TypeError, "wrapper %s doesn't take keyword arguments", slot->text);
    if (args->count >= wrapper->least && args->count <= wrapper->most)
        return 0;
    bool few = args->count < wrapper->least;
    int wanted = few ? wrapper->least : wrapper->most;
    if (wrapper->wording == PY_WRAP_PARSE)
        return PyErr_Fail(PyExc_TypeError, "function takes exactly %d arguments (%zd given)", wanted,
                          args->count);
    const char *bound = few ? "at least " : "at most ";
    return PyErr_Fail(PyExc_TypeError, "%sexpected %s%d arguments, got %zd",
                      wrapper->wording == PY_WRAP_UNPACK ? " " : "",
                      wrapper->least == wrapper->most ? "" : bound, wanted, args->count);
}

static PyObject *call_wrapped(PyWrapperDescrObject *descriptor, PyObject *receiver, const PyArgs *args) {
    const PySlot *slot = descriptor->d_slot;
    if (slot->wrapper->wording != PY_WRAP_ANY && check_arguments(slot, args) < 0)
        return NULL;
    PyObject *result = slot->wrapper->call(&(PyWrapperCall){slot, descriptor->d_wrapped, receiver, args});
    return Py_IsPerturbed(PY_FLAG_DETAIL) ? PyDetail_PerturbSlotResultStealing(slot->text, receiver, result)
                                          : result;
}

static PyObject *wrapper_call(PyObject *self, const PyArgs *args) {
    PyArgs rest;
    PyObject *receiver = PyDescr_LendReceiver(self, args, &rest);
    return receiver ? call_wrapped((PyWrapperDescrObject *)self, receiver, &rest) : NULL;
}

static PyObject *wrapper_get(PyObject *self, PyObject *instance, PyObject *owner) {
    const char *name = ((PyWrapperDescrObject *)self)->d_slot->text;
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_LacksSlot(name, instance))
        return PyDetail_Lack(name);
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_BindsAsFunction(self, instance, owner))
        return PyMethod_New(self, instance, owner);
    if (!instance)
        return Py_NewRef(self);
    PyObject *bound =
        PyDescr_CheckInstance(self, instance) < 0 ? NULL : PyType_Alloc(&PyMethodWrapper_Type, 0);
    if (bound) {
        DESCRIPTOR(bound) = (PyWrapperDescrObject *)Py_NewRef(self);
        RECEIVER(bound) = Py_NewRef(instance);
    }
    return bound;
}

static PyObject *wrapper_repr(PyObject *self) {
    return PyDescr_Repr(self, "slot wrapper");
}

static PyObject *wrapper_get_doc(PyObject *self, void *closure) {
    const PySlot *slot = ((PyWrapperDescrObject *)self)->d_slot;
    return PyPerturb_DocStealing(Py_KNOWN_VALUE(slot_wrapper_doc),
                                 slot->doc ? PyString_FromString(slot->doc)
                                           : PyString_FromFormat("The special method %s.", slot->text));
}

static const PyGetSetDef wrapper_getset[] = {{"__doc__", wrapper_get_doc}, {0}};

PY_TYPE(PyWrapperDescr_Type) = {
    PY_DESCRIPTOR_SLOTS(PyWrapperDescrObject),
    .tp_name = "wrapper_descriptor",
    .tp_repr = wrapper_repr,
    .tp_call = wrapper_call,
    .tp_descr_get = wrapper_get,
    .tp_getset = wrapper_getset,
};

static PyObject *bound_call(PyObject *self, const PyArgs *args) {
    return Py_CheckStack() < 0 ? NULL : call_wrapped(DESCRIPTOR(self), RECEIVER(self), args);
}

static PyObject *bound_repr(PyObject *self) {
    return PyString_FromFormat("<method-wrapper '%s' of %s object at %p>", DESCRIPTOR(self)->d_slot->text,
                               Py_TYPE_NAME(RECEIVER(self)), Py_ShowAddress(RECEIVER(self)));
}

static int bound_compare(PyObject *self, PyObject *other) {
    if (DESCRIPTOR(self) != DESCRIPTOR(other))
        return Py_CompareAddresses(DESCRIPTOR(self), DESCRIPTOR(other));
    return PyObject_Compare(RECEIVER(self), RECEIVER(other));
}

static long bound_hash(PyObject *self) {
    long hash = Py_CheckStack() < 0 ? -1 : PyObject_Hash(RECEIVER(self));
    if (hash == -1)
        return -1;
    hash ^= Py_HashPointer(DESCRIPTOR(self));
    return hash == -1 ? -2 : hash;
}

/* The closure is the name of the descriptor's attribute. */
static PyObject *bound_get(PyObject *self, void *text) {
    Py_AUTO PyObject *name = PyString_FromString(text);
    return name ? PyObject_GetAttr((PyObject *)DESCRIPTOR(self), name) : NULL;
}

static const PyMemberDef bound_members[] = {
    {"__self__", T_OBJECT, offsetof(MethodWrapper, receiver), READONLY},
    {0},
};

static const PyGetSetDef bound_getset[] = {
    {"__objclass__", bound_get, NULL, "__objclass__"},
    {"__name__", bound_get, NULL, "__name__"},
    {"__doc__", bound_get, NULL, "__doc__"},
    {0},
};

PY_TYPE(PyMethodWrapper_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "method-wrapper",
    .tp_basicsize = sizeof(MethodWrapper),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(MethodWrapper, descriptor), offsetof(MethodWrapper, receiver)),
    .tp_repr = bound_repr,
    .tp_hash = bound_hash,
    .tp_compare = bound_compare,
    .tp_call = bound_call,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_members = bound_members,
    .tp_getset = bound_getset,
};
