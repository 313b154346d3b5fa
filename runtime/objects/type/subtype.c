/* The life cycle of the instances of heap types: each step handles what the classes added, and leaves the
 * rest to the nearest static base. None of it needs a class's dict or order, which the collector may have
 * cleared first. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/objects/weakref.h"

static PyObject **slots_of(PyObject *self, PyTypeObject *type, Py_ssize_t *count) {
    PyHeapTypeObject *heap = PyType_AsHeap(type);
    *count = heap->ht_slots ? Py_SIZE(heap->ht_slots) : 0;
    return (PyObject **)((char *)self + heap->ht_slots_offset);
}

/* Where the dict is, if a class added it. */
static PyObject **added_dict(PyObject *self, PyTypeObject *native) {
    return native->tp_dictoffset ? NULL : PyObject_DictSlot(self);
}

void PySubtype_Traverse(PyObject *self, visitproc visit, void *arg) {
    PyTypeObject *type = Py_TYPE(self);
    for (Py_ssize_t count; PyType_IsHeap(type); type = type->tp_base) {
        PyObject **fields = slots_of(self, type, &count);
        for (Py_ssize_t i = 0; i < count; i++)
            Py_VISIT(fields[i]);
    }
    PyObject **dict = added_dict(self, type);
    if (dict)
        Py_VISIT(*dict);
    visit((PyObject *)Py_TYPE(self), arg);
    if (type->tp_traverse)
        type->tp_traverse(self, visit, arg);
}

/* Returns the static base. Each class is held on the way, since a finaliser may assign to __bases__. */
static PyTypeObject *clear_additions(PyObject *self) {
    Py_AUTO PyTypeObject *type = (PyTypeObject *)Py_NewRef(Py_TYPE(self));
    for (Py_ssize_t count; PyType_IsHeap(type); Py_STEAL_INTO(type, Py_NewRef(type->tp_base))) {
        PyObject **fields = slots_of(self, type, &count);
        for (Py_ssize_t i = 0; i < count; i++)
            Py_CLEAR(fields[i]);
    }
    PyObject **dict = added_dict(self, type);
    if (dict)
        Py_CLEAR(*dict);
    return type;
}

void PySubtype_Clear(PyObject *self) {
    PyTypeObject *native = clear_additions(self);
    if (native->tp_clear)
        native->tp_clear(self);
}

bool PySubtype_HasDel(PyObject *self) {
    return true;
}

static PyObject *find_del(PyObject *self) {
    PyObject *method = PyType_LendAttribute(Py_TYPE(self), PY_ID(__del__));
    return method ? PyDescr_Bind(method, self, Py_TYPE(self)) : NULL;
}

void PySubtype_Dealloc(PyObject *self) {
    if (Py_TYPE(self)->tp_weaklistoffset && *PyWeakref_ListOf(self))
        PyObject_ClearWeakRefs(self);
    if (Py_TYPE(self)->tp_has_finalizer == PySubtype_HasDel && PyObject_RunDel(self, find_del))
        return;
    PyTypeObject *native = Py_TYPE(self);
    while (PyType_IsHeap(native) && !PyType_AsHeap(native)->ht_slots)
        native = native->tp_base;
    if (native != &PyBaseObject_Type) {
        clear_additions(self)->tp_dealloc(self);
        return;
    }
    /* The commonest kind has at most a dict. */
    if (Py_TYPE(self)->tp_dictoffset)
        Py_CLEAR(*PyObject_DictSlot(self));
    PyObject_Free(self);
}

/* A native base that keeps a dict has its own rules for it, and must not hand out a type's. */
static PyObject *lend_native_dict_descriptor(PyObject *self, PyTypeObject *native) {
    PyObject *descriptor = PyType_LendAttribute(native, PY_ID(__dict__));
    if (!descriptor || !Py_TYPE(descriptor)->tp_descr_set)
        return PyErr_Format(PyExc_TypeError, "this __dict__ descriptor does not support '%.200s' objects",
                            Py_TYPE_NAME(self));
    return descriptor;
}

static PyObject *subtype_get_dict(PyObject *self, void *closure) {
    PyTypeObject *native = PyType_StaticBase(Py_TYPE(self));
    if (!native->tp_dictoffset)
        return PyObject_GenericGetDict(self, NULL);
    PyObject *descriptor = lend_native_dict_descriptor(self, native);
    return descriptor ? PyDescr_Bind(descriptor, self, Py_TYPE(self)) : NULL;
}

static int subtype_set_dict(PyObject *self, PyObject *value, void *closure) {
    PyTypeObject *native = PyType_StaticBase(Py_TYPE(self));
    if (!native->tp_dictoffset)
        return PyObject_GenericSetDict(self, value, NULL);
    PyObject *descriptor = lend_native_dict_descriptor(self, native);
    return descriptor ? Py_TYPE(descriptor)->tp_descr_set(descriptor, self, value) : -1;
}

static PyObject *subtype_get_weakref(PyObject *self, void *closure) {
    if (!Py_TYPE(self)->tp_weaklistoffset)
        return PyErr_Format(PyExc_AttributeError, "This object has no __weakref__");
    PyWeakReference *first = *PyWeakref_ListOf(self);
    return Py_NewRef(first && Py_REFCNT(first) > 0 ? (PyObject *)first : Py_None);
}

const PyGetSetDef PySubtype_DictGetSet[] = {{"__dict__", subtype_get_dict, subtype_set_dict}, {0}};
const PyGetSetDef PySubtype_WeakrefGetSet[] = {{"__weakref__", subtype_get_weakref}, {0}};
