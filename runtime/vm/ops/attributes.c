/* Ops on attributes. Each remembers how the last few types that it met reach its name, and leaves every case
 * that is not plain, errors included, to PyObject_GetAttr and PyObject_SetAttr. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/function.h"
#include "runtime/objects/module.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/handler.h"
#include "runtime/vm/namespace.h"
#include "runtime/vm/sys.h"

#include <string.h>

static bool applies_to(PyObject *descriptor, PyTypeObject *type) {
    return PyType_IsSubtype(type, ((PyDescrObject *)descriptor)->d_type);
}

static PyAccess classify(PyAttributeWay *way, PyObject *name, PyTypeObject *type, bool storing) {
    if (type == &PyInstance_Type) {
        if (name == PY_ID(__dict__) || name == PY_ID(__class__))
            return PY_ACCESS_GENERIC;
        way->offset = offsetof(PyInstanceObject, in_dict);
        return PY_ACCESS_CLASSIC;
    }
    if (storing ? type->tp_setattro != PyObject_GenericSetAttr : type->tp_getattro != PyObject_GenericGetAttr)
        return PY_ACCESS_GENERIC;
    /* These are marked where they are looked up. */
    if (name == PY_ID(__doc__) || (type == &PyModule_Type && PySys_ShowsInstallation(name)) ||
        type->tp_basicsize > UINT16_MAX || Py_IsPerturbed(PY_FLAG_DETAIL))
        return PY_ACCESS_GENERIC;
    PyObject *found = way->found;
    PyTypeObject *kind = found ? Py_TYPE(found) : &PyBaseObject_Type;
    if (kind == &PyMemberDescr_Type && applies_to(found, type)) {
        const PyMemberDef *member = &((PyMemberDescrObject *)found)->d_member;
        if ((member->kind != T_OBJECT && member->kind != T_OBJECT_EX) || (storing && member->readonly))
            return PY_ACCESS_GENERIC;
        way->offset = member->offset;
        return PY_ACCESS_SLOT;
    }
    /* An instance of a class can become a descriptor without this type's version changing. */
    if (PyType_HasFlag(kind, Py_TPFLAGS_HEAPTYPE) || kind->tp_descr_set || type->tp_dictoffset < 0)
        return PY_ACCESS_GENERIC;
    way->offset = type->tp_dictoffset;
    bool method = kind == &PyFunction_Type || (kind == &PyMethodDescr_Type && applies_to(found, type));
    return method ? PY_ACCESS_METHOD : PY_ACCESS_PLAIN;
}

/* Drops the oldest way. A type that has no version is looked at anew each time. */
__attribute__((noinline)) static PyAttributeWay *add_way(PyAttributeCache *cache, PyTypeObject *type,
                                                         bool storing) {
    PyAttributeWay *way = cache->ways;
    memmove(way + 1, way, sizeof cache->ways - sizeof *way);
    *way = (PyAttributeWay){PY_NO_VERSION, .access = PY_ACCESS_GENERIC};
    if (type->tp_version) {
        way->version = type->tp_version;
        way->found = PyType_LendAttribute(type, cache->name);
        way->access = classify(way, cache->name, type, storing);
    }
    return way;
}

/* NULL if the op has not met the owner's type lately. */
PY_INLINE PyAttributeWay *known_way(const PyOp *op, PyObject *owner) {
    PyAttributeWay *way = op->cache->ways, *last = way + Py_COUNT(op->cache->ways) - 1;
#pragma nounroll
    for (; Py_UNLIKELY(way->version != Py_TYPE(owner)->tp_version); way++) {
        if (way == last)
            return NULL;
    }
    return way;
}

PY_INLINE PyAttributeWay *way_for(const PyOp *op, PyObject *owner) {
    PyAttributeWay *way = known_way(op, owner);
    return way ? way : add_way(op->cache, Py_TYPE(owner), op->opcode == STORE_ATTR);
}

static inline PyObject **field_of(PyObject *owner, const PyAttributeWay *way) {
    return (PyObject **)((char *)owner + way->offset);
}

/* Where the instance itself keeps the attribute, if that is where it was last time. A slot may hold NULL. */
PY_INLINE PyObject **own_place(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    if (Py_UNLIKELY(!way || !way->offset))
        return NULL;
    PyObject **field = field_of(owner, way);
    if (Py_UNLIKELY(way->access == PY_ACCESS_SLOT))
        return field;
    PyDictEntry *entry = Py_LIKELY(*field) ? PyDict_EntryAt(*field, way->hint, op->cache->name) : NULL;
    return Py_LIKELY(entry) ? &entry->me_value : NULL;
}

/* Searches an old-style class and its first few first bases. NULL proves nothing. */
PY_INLINE PyObject *lend_from_class(PyClassObject *cls, PyObject *name) {
    enum { LEVELS = 4 };
#pragma nounroll
    for (int level = 0; level < LEVELS; level++) {
        PyDictEntry *entry = PyNames_Probe(cls->cl_dict, name);
        if (entry->me_key || !Py_SIZE(cls->cl_bases))
            return entry->me_key == name ? entry->me_value : NULL;
        cls = (PyClassObject *)PyTuple_ITEMS(cls->cl_bases)[0];
    }
    return NULL;
}

/* What the class has, unbound, if the instance plainly does not hide it. NULL proves nothing. */
PY_INLINE PyObject *lend_inherited(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    if (!way || way->access == PY_ACCESS_GENERIC || way->access == PY_ACCESS_SLOT)
        return NULL;
    PyObject *dict = way->offset ? *field_of(owner, way) : NULL, *name = op->cache->name;
    if (dict && !PyNames_Lack(dict, name))
        return NULL;
    return way->access == PY_ACCESS_CLASSIC ? lend_from_class(((PyInstanceObject *)owner)->in_class, name)
                                            : way->found;
}

PY_INLINE PyObject *lend_method(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    PyObject *found = lend_inherited(op, owner, way);
    return found && (way->access == PY_ACCESS_METHOD || PyFunction_Check(found)) ? found : NULL;
}

PY_INLINE PyObject *get_attribute(const PyOp *op, PyObject *owner, PyAttributeWay *way) {
    PyObject *name = op->cache->name, *found = lend_inherited(op, owner, way);
    if (found && !Py_TYPE(found)->tp_descr_get)
        return Py_NewRef(found);
    bool has_dict = way->access != PY_ACCESS_SLOT && way->offset && *field_of(owner, way);
    PyDictEntry *entry = has_dict ? PyNames_Find(*field_of(owner, way), name, &way->hint) : NULL;
    return entry ? Py_NewRef(entry->me_value) : PyObject_GetAttr(owner, name);
}

PY_SLOW_HANDLER(load_any_attribute) {
    Py_Feedback(LOAD_ATTR, sp[-1], NULL);
    PY_PRODUCE(1, get_attribute(op, sp[-1], way_for(op, sp[-1])));
}

PY_HANDLER(LOAD_ATTR) {
    PyObject **place = own_place(op, sp[-1], known_way(op, sp[-1]));
    if (Py_UNLIKELY(!place || !*place))
        PY_GO(load_any_attribute);
    PY_NEXT_RELEASING(Py_Exchange(&sp[-1], Py_NewRef(*place)));
}

PY_HANDLER(load_fast_attr) {
    PyObject *owner = frame->f_localsplus[op->arg];
    PyObject **place = owner ? own_place(op + 1, owner, known_way(op + 1, owner)) : NULL;
    if (Py_UNLIKELY(!place || !*place))
        PY_GO(LOAD_FAST);
    *sp++ = Py_NewRef(*place);
    PY_RUN(op + 2);
}

PY_HANDLER(load_method) {
    PyObject *owner = sp[-1];
    Py_Feedback(LOAD_ATTR, owner, NULL);
    PyAttributeWay *way = way_for(op, owner);
    PyObject *method = lend_method(op, owner, way);
    PyObject *value = method ? Py_NewRef(method) : get_attribute(op, owner, way);
    if (Py_UNLIKELY(!value))
        PY_FAIL();
    sp[-1] = value;
    *sp++ = method ? owner : NULL;
    if (!method)
        Py_DECREF(owner);
    PY_NEXT();
}

PY_HANDLER(load_fast_method) {
    PyObject *owner = frame->f_localsplus[op->arg];
    PyObject *method = owner ? lend_method(op + 1, owner, known_way(op + 1, owner)) : NULL;
    if (Py_UNLIKELY(!method))
        PY_GO(LOAD_FAST);
    *sp++ = Py_NewRef(method);
    *sp++ = Py_NewRef(owner);
    PY_RUN(op + 2);
}

static inline bool is_hooked(PyObject *owner, const PyAttributeWay *way) {
    return way->access == PY_ACCESS_CLASSIC && ((PyInstanceObject *)owner)->in_class->cl_setattr;
}

PY_INLINE int store_attribute(const PyOp *op, PyObject *owner, PyObject *value) {
    PyAttributeWay *way = way_for(op, owner);
    if (!way->offset || is_hooked(owner, way))
        return PyObject_SetAttr(owner, op->cache->name, value);
    PyObject **field = field_of(owner, way);
    if (way->access == PY_ACCESS_SLOT) {
        Py_STEAL_INTO(*field, Py_NewRef(value));
        return 0;
    }
    return *field || (*field = PyDict_New()) ? PyNames_Set(*field, op->cache->name, value, &way->hint) : -1;
}

PY_SLOW_HANDLER(store_any_attribute) {
    int status = store_attribute(op, sp[-1], sp[-2]);
    Py_DECREF(*--sp);
    PY_CONSUME(1, status);
}

/* The old value takes the new one's place on the stack, and so dies before the owner. */
PY_HANDLER(STORE_ATTR) {
    PyObject *owner = sp[-1], *value = sp[-2];
    Py_Feedback(STORE_ATTR, owner, value);
    PyAttributeWay *way = known_way(op, owner);
    PyObject **place = own_place(op, owner, way);
    if (!place || !*place || is_hooked(owner, way) ||
        (way->access != PY_ACCESS_SLOT && !PyNames_MayHold(*field_of(owner, way), value)))
        PY_GO(store_any_attribute);
    sp[-2] = Py_Exchange(place, value);
    PY_CONSUME(2, 0);
}

PY_HANDLER(DELETE_ATTR) {
    Py_Feedback(DELETE_ATTR, sp[-1], NULL);
    PY_CONSUME(1, PyObject_SetAttr(sp[-1], op->object, NULL));
}
