/* The list of an object's weak references, and the type `weakref`.
 *
 * The plain reference and the plain proxy, which have no callback, are shared and lead the list. The others
 * follow, newest first. A reference whose count is 0 may still be listed while it waits to be freed. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/weakref/common.h"

#define AS_REF(op) ((PyWeakReference *)(op))

static bool is_proxy_type(PyTypeObject *type) {
    return type == &PyWeakref_ProxyType || type == &PyWeakref_CallableProxyType;
}

bool PyWeakref_Check(PyObject *op) {
    PyTypeObject *type = Py_TYPE(op);
    while (PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE))
        type = type->tp_base;
    return type == &PyWeakref_RefType || is_proxy_type(type);
}

typedef enum { PLAIN_REF, PLAIN_PROXY, UNSHARED } Rank;

static Rank rank_of(PyTypeObject *type, PyObject *callback) {
    if (callback)
        return UNSHARED;
    return type == &PyWeakref_RefType ? PLAIN_REF : is_proxy_type(type) ? PLAIN_PROXY : UNSHARED;
}

/* Where a reference of some rank belongs in an object's list. */
typedef struct {
    PyWeakReference *prev, *next;
    bool is_shared; /* whether `next` serves in place of a new one */
} Place;

static Place place_for(PyObject *op, Rank rank) {
    PyWeakReference *prev = NULL, *next = *PyWeakref_ListOf(op);
    for (; next && rank_of(Py_TYPE(next), next->wr_callback) < rank; next = next->wr_next)
        prev = next;
    return (Place){prev, next,
                   next && rank != UNSHARED && rank_of(Py_TYPE(next), next->wr_callback) == rank &&
                       Py_REFCNT(next) > 0};
}

static PyObject *new_reference(PyTypeObject *type, PyObject *op, PyObject *callback) {
    if (!Py_TYPE(op)->tp_weaklistoffset)
        return PyErr_Format(PyExc_TypeError, "cannot create weak reference to '%s' object", Py_TYPE_NAME(op));
    if (callback == Py_None)
        callback = NULL;
    Place place = place_for(op, rank_of(type, callback));
    PyWeakReference *prev = place.prev, *next = place.next;
    if (place.is_shared)
        return Py_NewRef(next);
    if (Py_IsPerturbed(PY_FLAG_FINALISER) && !*PyWeakref_ListOf(op))
        PyPerturb_PutOffDeath(op);
    PyWeakReference *self = PyType_Alloc(type, 0);
    if (!self)
        return NULL;
    *self = (PyWeakReference){self->ob_base, op, Py_XNewRef(callback), -1, false, prev, next};
    *(prev ? &prev->wr_next : PyWeakref_ListOf(op)) = self;
    if (next)
        next->wr_prev = self;
    return (PyObject *)self;
}

PyObject *PyWeakref_NewRef(PyObject *op, PyObject *callback) {
    return new_reference(&PyWeakref_RefType, op, callback);
}

PyObject *PyWeakref_NewProxy(PyObject *op, PyObject *callback) {
    /* Asking may run a __getattr__, so only a proxy that is not shared yet asks. */
    if (Py_TYPE(op)->tp_weaklistoffset && (!callback || callback == Py_None)) {
        Place place = place_for(op, PLAIN_PROXY);
        if (place.is_shared)
            return Py_NewRef(place.next);
    }
    return new_reference(PyCallable_Check(op) ? &PyWeakref_CallableProxyType : &PyWeakref_ProxyType, op,
                         callback);
}

void PyWeakref_Detach(PyWeakReference *ref) {
    if (ref->wr_object == Py_None)
        return;
    if (Py_REFCNT(ref) > 0)
        Py_Flag(PY_FLAG_FINALISER);
    *(ref->wr_prev ? &ref->wr_prev->wr_next : PyWeakref_ListOf(ref->wr_object)) = ref->wr_next;
    if (ref->wr_next)
        ref->wr_next->wr_prev = ref->wr_prev;
    ref->wr_object = Py_None;
    ref->wr_prev = ref->wr_next = NULL;
}

/* The references whose callbacks are due queue through their own links, so this needs no memory. */
void PyObject_ClearWeakRefs(PyObject *op) {
    PyWeakReference *due = NULL, **end = &due;
    for (PyWeakReference *ref; (ref = *PyWeakref_ListOf(op));) {
        PyWeakref_Detach(ref);
        if (ref->wr_callback && Py_REFCNT(ref) > 0) {
            *end = AS_REF(Py_NewRef(ref));
            end = &ref->wr_next;
        }
    }
    PyErrState raised = PyErr_Fetch();
    while (due) {
        Py_AUTO PyWeakReference *ref = due;
        Py_AUTO PyObject *callback = take(ref->wr_callback);
        due = take(ref->wr_next);
        Py_AUTO PyObject *result = Py_IsStopped() ? NULL : PyObject_Call(callback, PY_ARGS((PyObject *)ref));
        if (!result && PyErr_Occurred())
            PyErr_WriteUnraisable(callback);
    }
    PyErr_RestoreStealing(&raised);
}

void PyWeakref_Clear(PyObject *self) {
    PyWeakref_Detach(AS_REF(self));
    Py_CLEAR(AS_REF(self)->wr_callback);
}

void PyWeakref_Dealloc(PyObject *self) {
    PyWeakref_Clear(self);
    PyObject_Free(self);
}

void PyWeakref_CheckLinks(PyObject *op) {
    PyWeakReference *self = AS_REF(op);
    if (self->wr_object == Py_None)
        return;
    Py_ASSERT((self->wr_prev ? self->wr_prev->wr_next : *PyWeakref_ListOf(self->wr_object)) == self);
    Py_ASSERT(!self->wr_next ||
              (self->wr_next->wr_prev == self && self->wr_next->wr_object == self->wr_object));
}

static PyObject *ref_new(PyObject *type, const PyArg *args) {
    return new_reference((PyTypeObject *)type, args[0].o, args[1].o);
}

static PyObject *ref_init(PyObject *self, const PyArg *args) {
    Py_RETURN_NONE;
}

static PyObject *ref_get(PyObject *self, const PyArg *args) {
    return Py_NewRef(PyWeakref_LendObject(self));
}

static PyObject *ref_call(PyObject *self, const PyArgs *args) {
    static PyMethodDef call = {"__call__", ref_get, PY_KEYWORDS, "() -> any"};
    return PyNative_Call(&call, self, args);
}

static PyObject *ref_repr(PyObject *self) {
    Py_AUTO PyObject *op = Py_NewRef(PyWeakref_LendObject(self));
    if (op == Py_None)
        return PyString_FromFormat("<weakref at %p; dead>", Py_ShowAddress(self));
    Py_AUTO PyObject *name = PyObject_GetAttr(op, PY_ID(__name__));
    if (PyErr_Ignore() < 0)
        return NULL;
    bool named = name && PyString_Check(name);
    return PyString_FromFormat("<weakref at %p; to '%.50s' at %p%s%s%s>", Py_ShowAddress(self),
                               Py_TYPE_NAME(op), Py_ShowAddress(op), named ? " (" : "",
                               named ? PyString_AS_STRING(name) : "", named ? ")" : "");
}

static long ref_hash(PyObject *op) {
    PyWeakReference *self = AS_REF(op);
    if (self->hash != -1) {
        py_budget.address_hashes += self->hashed_address;
        return self->hash;
    }
    Py_AUTO PyObject *referent = Py_NewRef(PyWeakref_LendObject(op));
    if (referent == Py_None)
        return PyErr_Fail(PyExc_TypeError, "weak object has gone away");
    unsigned long before = py_budget.address_hashes;
    self->hash = Py_CheckStack() < 0 ? -1 : PyObject_Hash(referent);
    self->hashed_address = py_budget.address_hashes != before;
    return self->hash;
}

/* Live references compare as their objects do. A dead one equals only itself. */
static PyObject *ref_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if ((op != Py_EQ && op != Py_NE) || !PyObject_TypeCheck(other, &PyWeakref_RefType))
        Py_RETURN_NOTIMPLEMENTED;
    Py_AUTO PyObject *left = Py_NewRef(PyWeakref_LendObject(self));
    Py_AUTO PyObject *right = Py_NewRef(PyWeakref_LendObject(other));
    if (left == Py_None || right == Py_None)
        return PyBool_FromLong((self == other) == (op == Py_EQ));
    return PyObject_RichCompare(left, right, op);
}

PY_TYPE(PyWeakref_RefType) = {
    PY_WEAKREF_SLOTS,
    .tp_name = "weakref",
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_new = PY_NATIVE("__new__", ref_new, PY_UNPACK | PY_IGNORES_KEYWORDS,
                        "(object: any, callback: callable = _) -> weakref"),
    .tp_init = PY_NATIVE("ref", ref_init, PY_UNPACK | PY_REFUSES_KEYWORDS,
                         "__init__(object: any, callback: callable = _) -> None"),
    .tp_repr = ref_repr,
    .tp_hash = ref_hash,
    .tp_richcompare = ref_richcompare,
    .tp_call = ref_call,
};
