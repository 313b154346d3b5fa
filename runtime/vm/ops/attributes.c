/* Ops on attributes. Each remembers how the last few types that it met reach its name, and leaves every case
 * that is not plain, errors included, to PyObject_GetAttr and PyObject_SetAttr. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/function.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/enter.h"
#include "runtime/vm/namespace.h"
#include "runtime/vm/operands.h"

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
    return way ? way : PyAttributeCache_Learn(op->cache, Py_TYPE(owner), op->opcode == STORE_ATTR);
}

PY_INLINE PyObject **field_at(PyObject *owner, size_t offset) {
    return (PyObject **)((char *)owner + offset);
}

/* The instance dict, if it is to be searched and exists. */
PY_INLINE PyObject *lend_dict(PyObject *owner, const PyAttributeWay *way) {
    return Py_LIKELY(way->dict_offset) ? *field_at(owner, way->dict_offset) : NULL;
}

/* The instance's own attribute, if that is where it was last time. NULL proves nothing. */
PY_INLINE PyObject *lend_own(const PyOp *op, PyObject *owner) {
    const PyAttributeWay *way = known_way(op, owner);
    if (Py_UNLIKELY(!way))
        return NULL;
    if (Py_UNLIKELY(!way->dict_offset))
        return way->access == PY_ACCESS_SLOT ? *field_at(owner, way->slot_offset) : NULL;
    PyObject *dict = lend_dict(owner, way);
    PyDictEntry *entry = Py_LIKELY(dict) ? PyDict_EntryAt(dict, way->hint, op->cache->name) : NULL;
    if (Py_UNLIKELY(!entry))
        return NULL;
    PyObject *value = entry->me_value;
    __builtin_assume(value);
    return value;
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

PY_INLINE bool is_hidden(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    PyObject *dict = lend_dict(owner, way);
    return dict && Py_UNLIKELY(!PyNames_Lack(dict, op->cache->name));
}

/* What the class has, unbound, if the instance plainly does not hide it. NULL proves nothing. */
static PyObject *lend_inherited(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    if (way->access < PY_ACCESS_PLAIN || is_hidden(op, owner, way))
        return NULL;
    return way->access == PY_ACCESS_CLASSIC
               ? lend_from_class(((PyInstanceObject *)owner)->in_class, op->cache->name)
               : way->found;
}

/* The same if it can be called with the owner as its first argument. */
PY_INLINE PyObject *lend_method(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    PyObject *found = lend_inherited(op, owner, way);
    return found && (way->access == PY_ACCESS_METHOD || PyFunction_Check(found)) ? found : NULL;
}

static PyObject *get_attribute(const PyOp *op, PyObject *owner, PyAttributeWay *way) {
    PyObject *name = op->cache->name, *found;
    if (way->access == PY_ACCESS_PROPERTY)
        return PyDescr_Bind(way->found, owner, Py_TYPE(owner));
    if (way->access == PY_ACCESS_CLASS && (found = PyType_LendClassAttribute((PyTypeObject *)owner, name)))
        return PyDescr_Bind(found, NULL, owner);
    found = lend_inherited(op, owner, way);
    if (found && (way->access == PY_ACCESS_METHOD || !Py_TYPE(found)->tp_descr_get))
        return PyDescr_Bind(found, owner, Py_TYPE(owner));
    PyObject *dict = lend_dict(owner, way);
    PyDictEntry *entry = dict ? PyNames_Find(dict, name, &way->hint) : NULL;
    return entry ? Py_NewRef(entry->me_value) : PyObject_GetAttr(owner, name);
}

PY_SLOW_HANDLER(load_any_attribute) {
    Py_Feedback(LOAD_ATTR, sp[-1], NULL);
    PyAttributeWay *way = way_for(op, sp[-1]);
    PyObject *getter = way->access == PY_ACCESS_PROPERTY ? PyProperty_LendGetter(way->found) : NULL;
    if (!getter || !PyFunction_Check(getter))
        PY_PRODUCE(1, get_attribute(op, sp[-1], way));
    *sp++ = Py_NewRef(getter);
    PY_GO(call_on_operands);
}

PY_HANDLER(LOAD_ATTR) {
    PyObject *value = lend_own(op, sp[-1]);
    if (Py_UNLIKELY(!value))
        PY_GO(load_any_attribute);
    PY_NEXT_RELEASING(Py_Exchange(&sp[-1], Py_NewRef(value)));
}

PY_HANDLER(load_fast_attr) {
    PyObject *owner = frame->f_localsplus[op->arg];
    PyObject *value = Py_LIKELY(owner) ? lend_own(op + 1, owner) : NULL;
    if (Py_UNLIKELY(!value))
        PY_GO(LOAD_FAST);
    *sp++ = Py_NewRef(value);
    PY_RUN(op + 2);
}

/* The start of `owner.name += value`. */
PY_HANDLER(load_attr_keeping) {
    PyObject *value = lend_own(op + 1, sp[-1]);
    if (Py_UNLIKELY(!value))
        PY_GO(DUP_TOP);
    *sp++ = Py_NewRef(value);
    PY_RUN(op + 2);
}

/* The function of a class method, which takes the class as a method does its `self`. Otherwise NULL. */
static PyObject *lend_class_method(const PyOp *op, PyObject *owner, const PyAttributeWay *way) {
    PyObject *found = way->access == PY_ACCESS_CLASS
                          ? PyType_LendClassAttribute((PyTypeObject *)owner, op->cache->name)
                          : NULL;
    if (found && Py_TYPE(found) == &PyClassMethod_Type) {
        PyObject *function = ((PyDecoratorObject *)found)->callable;
        return function && PyFunction_Check(function) ? function : NULL;
    }
    return NULL;
}

PY_SLOW_HANDLER(load_any_method) {
    PyObject *owner = sp[-1];
    PyAttributeWay *way = way_for(op, owner);
    PyObject *method = lend_method(op, owner, way) ?: lend_class_method(op, owner, way);
    PyObject *value = method ? Py_NewRef(method) : get_attribute(op, owner, way);
    if (Py_UNLIKELY(!value))
        PY_PRODUCE(1, NULL);
    sp[-1] = value;
    *sp++ = method ? owner : NULL;
    if (!method)
        Py_DECREF(owner);
    PY_NEXT();
}

/* A function of a module, say. */
PY_SLOW_HANDLER(load_own_method) {
    PyObject *owner = sp[-1], *value = lend_own(op, owner);
    if (Py_UNLIKELY(!value))
        PY_GO(load_any_method);
    sp[-1] = Py_NewRef(value);
    *sp++ = NULL;
    PY_NEXT_RELEASING(owner);
}

PY_SLOW_HANDLER(load_classic_method) {
    PyObject *owner = sp[-1], *name = op->cache->name;
    if (Py_UNLIKELY(!PyNames_Lack(((PyInstanceObject *)owner)->in_dict, name)))
        PY_GO(load_own_method);
    PyObject *found = lend_from_class(((PyInstanceObject *)owner)->in_class, name);
    if (Py_UNLIKELY(!found) || Py_UNLIKELY(!PyFunction_Check(found)))
        PY_GO(load_any_method);
    *sp = Py_Exchange(&sp[-1], Py_NewRef(found));
    sp++;
    PY_NEXT();
}

/* This and the next store above the stack early, to have registers for the search. */
PY_HANDLER(load_method) {
    PyObject *owner = sp[-1];
    Py_Feedback(LOAD_ATTR, owner, NULL);
    const PyAttributeWay *way = known_way(op, owner);
    if (Py_UNLIKELY(!way))
        PY_GO(load_any_method);
    if (way->access == PY_ACCESS_CLASSIC)
        PY_GO(load_classic_method);
    *sp = way->found;
    if (way->access != PY_ACCESS_METHOD || is_hidden(op, owner, way))
        PY_GO(load_own_method);
    *sp = Py_Exchange(&sp[-1], Py_NewRef(*sp));
    sp++;
    PY_NEXT();
}

PY_HANDLER(load_fast_method) {
    PyObject *owner = frame->f_localsplus[op->arg];
    if (Py_UNLIKELY(!owner))
        PY_GO(LOAD_FAST);
    const PyAttributeWay *way = known_way(op + 1, owner);
    if (Py_UNLIKELY(!way) || Py_UNLIKELY(way->access != PY_ACCESS_METHOD)) {
        if (!way || way->access != PY_ACCESS_CLASSIC)
            PY_GO(LOAD_FAST);
        *sp++ = Py_NewRef(owner);
        frame->f_op = ++op;
        PY_GO(load_classic_method);
    }
    sp[0] = way->found;
    sp[1] = owner;
    if (is_hidden(op + 1, owner, way))
        PY_GO(LOAD_FAST);
    Py_INCREF(*sp++);
    Py_INCREF(*sp++);
    PY_RUN(op + 2);
}

PY_INLINE bool is_hooked(PyObject *owner, const PyAttributeWay *way) {
    return way->access == PY_ACCESS_CLASSIC && ((PyInstanceObject *)owner)->in_class->cl_setattr;
}

PY_INLINE int store_attribute(const PyOp *op, PyObject *owner, PyObject *value) {
    PyAttributeWay *way = way_for(op, owner);
    if (way->access == PY_ACCESS_SLOT) {
        Py_STEAL_INTO(*field_at(owner, way->slot_offset), Py_NewRef(value));
        return 0;
    }
    if (!way->dict_offset || is_hooked(owner, way))
        return PyObject_SetAttr(owner, op->cache->name, value);
    PyObject **dict = field_at(owner, way->dict_offset);
    if (!*dict && !(*dict = PyDict_New()))
        return -1;
    if (!PyNames_AddQuietly(*dict, op->cache->name, value))
        return PyNames_Set(*dict, op->cache->name, value, &way->hint);
    Py_INCREF(value);
    if (!PyGC_IsTracked(*dict) && PyGC_MayBeTracked(value))
        PyGC_Track(*dict);
    return 0;
}

PY_SLOW_HANDLER(store_any_attribute) {
    int status = store_attribute(op, sp[-1], sp[-2]);
    Py_DECREF(*--sp);
    PY_CONSUME(1, status);
}

/* Puts the value there, without a reference of its own, if the old one can be released quietly. */
PY_INLINE bool replace_quietly(PyObject **place, PyObject *value) {
    if (Py_UNLIKELY(!Py_XDecrefQuietly(*place)))
        return false;
    *place = value;
    return true;
}

/* The same for an attribute. */
PY_INLINE bool store_quietly(const PyOp *op, PyObject *owner, PyObject *value) {
    const PyAttributeWay *way = known_way(op, owner);
    if (Py_UNLIKELY(!way))
        return false;
    if (Py_UNLIKELY(!way->dict_offset))
        return way->access == PY_ACCESS_SLOT && replace_quietly(field_at(owner, way->slot_offset), value);
    PyObject *dict = lend_dict(owner, way);
    if (Py_UNLIKELY(!dict) || Py_UNLIKELY(is_hooked(owner, way)) ||
        Py_UNLIKELY(!PyNames_MayHold(dict, value)))
        return false;
    PyDictEntry *entry = PyDict_EntryAt(dict, way->hint, op->cache->name);
    return entry ? replace_quietly(&entry->me_value, value)
                 : PyNames_AddQuietly(dict, op->cache->name, value);
}

#define STORE_ATTRIBUTE                                                                                      \
    Py_Feedback(STORE_ATTR, right, left);                                                                    \
    if (Py_UNLIKELY(!store_quietly(op, right, left)))                                                        \
        PY_SPILL(store_any_attribute);                                                                       \
    if (lent == 2)                                                                                           \
        Py_INCREF(left);                                                                                     \
    sp -= 2 - lent;                                                                                          \
    if (lent == 0)                                                                                           \
        PY_NEXT_RELEASING(right);                                                                            \
    PY_NEXT();

PY_LENDING_HANDLERS(STORE_ATTR, STORE_ATTRIBUTE)

PY_HANDLER(DELETE_ATTR) {
    Py_Feedback(DELETE_ATTR, sp[-1], NULL);
    PY_CONSUME(1, PyObject_SetAttr(sp[-1], op->object, NULL));
}
