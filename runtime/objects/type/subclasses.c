/* Who derives from whom. */
#include "runtime/core/gc.h"
#include "runtime/objects/list.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type_cache.h"

#define FOR_EACH_LINK(link, type)                                                                            \
    for (PySubclasses *link = (type)->tp_subclasses; link;                                                   \
         link = link->next == (type)->tp_subclasses ? NULL : link->next)

bool PyType_IsSubtype(PyTypeObject *type, PyTypeObject *base) {
    if (Py_UNLIKELY(!type->tp_mro)) {
        while (type && type != base)
            type = type->tp_base;
        return type || base == &PyBaseObject_Type;
    }
    for (Py_ssize_t i = 0; i < Py_SIZE(type->tp_mro); i++) {
        if (PyTuple_ITEMS(type->tp_mro)[i] == (PyObject *)base)
            return true;
    }
    return false;
}

void PyType_LinkToBases(PyTypeObject *type, PySubclasses *links) {
    for (Py_ssize_t i = 0; i < Py_SIZE(type->tp_bases); i++) {
        PyTypeObject *base = (PyTypeObject *)PyTuple_ITEMS(type->tp_bases)[i];
        if (!PyType_Check(base))
            continue;
        PySubclasses *link = &links[i], *first = base->tp_subclasses;
        *link = (PySubclasses){first ? first : link, first ? first->prev : link, base, type};
        link->next->prev = link->prev->next = link;
        base->tp_subclasses = link->next;
    }
}

void PyType_UnlinkFromBases(PyHeapTypeObject *type) {
    for (Py_ssize_t i = 0; type->ht_links && i < Py_SIZE(type->ht_type.tp_bases); i++) {
        PySubclasses *link = &type->ht_links[i];
        PyTypeObject *base = take(link->base);
        if (!base)
            continue;
        link->next->prev = link->prev;
        link->prev->next = link->next;
        if (base->tp_subclasses == link)
            base->tp_subclasses = link->next == link ? NULL : link->next;
    }
}

/* A finaliser may ask while a class waits to be freed, or to be cleared by the collector. */
static bool is_usable(PyTypeObject *type) {
    return !PyType_IsHeap(type) ||
           (type->tp_mro && Py_REFCNT(type) > 0 && PyGC_HeadOf(type)->gc_refs != PY_GC_UNREACHABLE);
}

PyObject *PyType_Subclasses(PyTypeObject *type) {
    Py_AUTO PyObject *list = PyList_New(0);
    FOR_EACH_LINK(link, type) {
        if (!list || (is_usable(link->subclass) && PyList_Append(list, (PyObject *)link->subclass) < 0))
            return NULL;
    }
    return take(list);
}

PyHeapTypeObject *PyType_ListFamily(PyTypeObject *type) {
    PyHeapTypeObject *first = PyType_AsHeap(type), *last = first;
    long steps = 0;
    first->ht_next_relative = NULL;
    for (PyHeapTypeObject *parent = first; parent; parent = parent->ht_next_relative) {
        FOR_EACH_LINK(link, &parent->ht_type) {
            PyHeapTypeObject *child = PyType_AsHeap(link->subclass);
            steps++;
            if (child->ht_listed)
                continue;
            child->ht_listed = true;
            child->ht_next_relative = NULL;
            last = last->ht_next_relative = child;
        }
    }
    for (PyHeapTypeObject *relative = first; relative; relative = relative->ht_next_relative)
        relative->ht_listed = false;
    Py_ChargeLater(steps);
    return first;
}

static void visit_descendants(PyTypeObject *type, void (*visit)(PyTypeObject *)) {
    if (PyType_IsHeap(type)) {
        PY_FOR_FAMILY(relative, type) {
            visit(relative);
        }
        return;
    }
    visit(type);
    FOR_EACH_LINK(link, type) {
        visit_descendants(link->subclass, visit);
    }
}

static void renew_version(PyTypeObject *type) {
    if (type->tp_version)
        type->tp_version = PyType_NextVersion();
}

void PyType_Modified(PyTypeObject *type) {
    visit_descendants(type, renew_version);
}

void PyType_StopCaching(PyTypeObject *type) {
    if (PyType_IsHeap(type)) {
        PyType_AsHeap(type)->ht_exposed = true;
        type->tp_version = 0;
    }
}

void PyType_StopAllCaching(void) {
    visit_descendants(&PyBaseObject_Type, PyType_StopCaching);
}
