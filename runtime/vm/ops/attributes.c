/* Ops on attributes. Each remembers how the last type that it met reaches its name, and leaves every case
 * that is not plain, errors included, to PyObject_GetAttr and PyObject_SetAttr. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/function.h"
#include "runtime/objects/type.h"
#include "runtime/vm/handler.h"
#include "runtime/vm/namespace.h"

static bool applies_to(PyObject *descriptor, PyTypeObject *type) {
    return PyType_IsSubtype(type, ((PyDescrObject *)descriptor)->d_type);
}

static PyAccess classify(PyAttributeCache *cache, PyTypeObject *type, bool storing) {
    if (type == &PyInstance_Type) {
        bool special = cache->name == PY_ID(__dict__) || cache->name == PY_ID(__class__);
        cache->offset = offsetof(PyInstanceObject, in_dict);
        return special ? PY_ACCESS_GENERIC : PY_ACCESS_CLASSIC;
    }
    if (storing ? type->tp_setattro != PyObject_GenericSetAttr : type->tp_getattro != PyObject_GenericGetAttr)
        return PY_ACCESS_GENERIC;
    /* A native docstring is marked where it is looked up. */
    if (cache->name == PY_ID(__doc__))
        return PY_ACCESS_GENERIC;
    PyObject *found = cache->found;
    PyTypeObject *kind = found ? Py_TYPE(found) : &PyBaseObject_Type;
    if (kind == &PyMemberDescr_Type && applies_to(found, type)) {
        const PyMemberDef *member = &((PyMemberDescrObject *)found)->d_member;
        bool plain = member->kind == T_OBJECT || member->kind == T_OBJECT_EX;
        cache->offset = (int)member->offset;
        return plain && !(storing && member->readonly) && member->offset <= INT32_MAX ? PY_ACCESS_SLOT
                                                                                      : PY_ACCESS_GENERIC;
    }
    /* An instance of a class can become a descriptor without this type's version changing. */
    if (PyType_HasFlag(kind, Py_TPFLAGS_HEAPTYPE) || kind->tp_descr_set || type->tp_dictoffset < 0 ||
        type->tp_dictoffset > INT32_MAX)
        return PY_ACCESS_GENERIC;
    cache->offset = (int)type->tp_dictoffset;
    bool method = kind == &PyFunction_Type || (kind == &PyMethodDescr_Type && applies_to(found, type));
    return method ? PY_ACCESS_METHOD : PY_ACCESS_PLAIN;
}

/* The lookup can run code that changes the type, or which type the object has. */
__attribute__((noinline)) static void refresh(PyAttributeCache *cache, PyObject *owner, bool storing) {
    Py_AUTO PyTypeObject *type = (PyTypeObject *)Py_NewRef(Py_TYPE(owner));
    uint64_t version = type->tp_version;
    PyObject *found = PyType_LendAttribute(type, cache->name);
    bool steady = version && version == type->tp_version && type == Py_TYPE(owner);
    cache->found = found;
    cache->version = steady ? version : PY_NO_VERSION;
    cache->access = steady ? classify(cache, type, storing) : PY_ACCESS_GENERIC;
}

PY_INLINE PyAttributeCache *cache_for(PyOp *op, PyObject *owner, bool storing) {
    if (Py_UNLIKELY(op->cache->version != Py_TYPE(owner)->tp_version))
        refresh(op->cache, owner, storing);
    return op->cache;
}

static inline PyObject **field_of(PyObject *owner, const PyAttributeCache *cache) {
    return (PyObject **)((char *)owner + cache->offset);
}

static PyObject *lend_from_class(PyObject *instance, PyObject *name, uint32_t *hint) {
    PyClassObject *cls = ((PyInstanceObject *)instance)->in_class;
    PyDictEntry *entry = PyNames_Find(cls->cl_dict, name, hint);
    if (entry)
        return entry->me_value;
    Py_AUTO PyObject *held = Py_NewRef(cls);
    PyObject *found = PyClass_LendAttribute(held, name);
    return Py_REFCNT(held) > 1 ? found : NULL;
}

/* The attribute, or with `*unbound` set a function that is yet to be bound to the owner. NULL if there is no
 * shortcut. */
PY_INLINE PyObject *lend_attribute(PyOp *op, PyObject *owner, bool *unbound) {
    PyAttributeCache *cache = cache_for(op, owner, false);
    PyAccess access = cache->access;
    if (access == PY_ACCESS_GENERIC)
        return NULL;
    PyObject *field = cache->offset ? *field_of(owner, cache) : NULL;
    if (access == PY_ACCESS_SLOT)
        return field;
    PyDictEntry *entry = field ? PyNames_Find(field, cache->name, &op->hint) : NULL;
    if (entry)
        return entry->me_value;
    if (field && PyNames_IsGeneral(field))
        return NULL;
    PyObject *found =
        access == PY_ACCESS_CLASSIC ? lend_from_class(owner, cache->name, &op->hint) : cache->found;
    *unbound =
        access == PY_ACCESS_METHOD || (access == PY_ACCESS_CLASSIC && found && PyFunction_Check(found));
    return *unbound || (found && !Py_TYPE(found)->tp_descr_get) ? found : NULL;
}

PY_SLOW_HANDLER(load_any_attribute) {
    Py_Feedback(LOAD_ATTR, sp[-1], NULL);
    bool unbound = false;
    PyObject *value = lend_attribute(op, sp[-1], &unbound);
    PY_PRODUCE(1, value && !unbound ? Py_NewRef(value) : PyObject_GetAttr(sp[-1], op->cache->name));
}

/* An attribute of the instance itself, where it was last time. */
PY_INLINE PyObject *lend_own_attribute(const PyOp *op, PyObject *owner) {
    const PyAttributeCache *cache = op->cache;
    if (cache->version != Py_TYPE(owner)->tp_version || cache->access == PY_ACCESS_GENERIC || !cache->offset)
        return NULL;
    PyObject *field = *field_of(owner, cache);
    if (cache->access == PY_ACCESS_SLOT || !field)
        return field;
    PyDictEntry *entry = PyDict_EntryAt(field, op->hint, cache->name);
    return entry ? entry->me_value : NULL;
}

PY_HANDLER(LOAD_ATTR) {
    PyObject *value = lend_own_attribute(op, sp[-1]);
    if (!value)
        PY_GO(load_any_attribute);
    PY_NEXT_RELEASING(Py_Exchange(&sp[-1], Py_NewRef(value)));
}

PY_HANDLER(load_fast_attr) {
    PyObject *owner = frame->f_localsplus[op->arg], *value = owner ? lend_own_attribute(op + 1, owner) : NULL;
    if (Py_UNLIKELY(!value))
        PY_GO(LOAD_FAST);
    *sp++ = Py_NewRef(value);
    PY_RUN(op + 2);
}

PY_HANDLER(load_method) {
    PyObject *owner = sp[-1];
    Py_Feedback(LOAD_ATTR, owner, NULL);
    bool unbound = false;
    PyObject *value = lend_attribute(op, owner, &unbound);
    value = value ? Py_NewRef(value) : PyObject_GetAttr(owner, op->cache->name);
    if (Py_UNLIKELY(!value))
        PY_FAIL();
    sp[-1] = value;
    *sp++ = unbound ? owner : NULL;
    if (!unbound)
        Py_DECREF(owner);
    PY_NEXT();
}

PY_INLINE int store_attribute(PyOp *op, PyObject *owner, PyObject *value) {
    PyAttributeCache *cache = cache_for(op, owner, true);
    if (cache->access == PY_ACCESS_SLOT) {
        Py_STEAL_INTO(*field_of(owner, cache), Py_NewRef(value));
        return 0;
    }
    bool hooked = cache->access == PY_ACCESS_CLASSIC && ((PyInstanceObject *)owner)->in_class->cl_setattr;
    if (cache->access == PY_ACCESS_GENERIC || hooked || !cache->offset || !*field_of(owner, cache))
        return PyObject_SetAttr(owner, cache->name, value);
    return PyNames_Set(*field_of(owner, cache), cache->name, value, &op->hint);
}

PY_HANDLER(STORE_ATTR) {
    Py_Feedback(STORE_ATTR, sp[-1], sp[-2]);
    int status = store_attribute(op, sp[-1], sp[-2]);
    Py_DECREF(*--sp);
    PY_CONSUME(1, status);
}

PY_HANDLER(DELETE_ATTR) {
    Py_Feedback(DELETE_ATTR, sp[-1], NULL);
    PY_CONSUME(1, PyObject_SetAttr(sp[-1], op->object, NULL));
}
