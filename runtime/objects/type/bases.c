/* Assignment to __bases__, which changes the order of a whole family of classes or of none. */
#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/type/slots.h"

static bool is_in_family(PyTypeObject *type, PyObject *cls) {
    PY_FOR_FAMILY(relative, type) {
        if ((PyObject *)relative == cls)
            return true;
    }
    return false;
}

static int check_bases(PyTypeObject *type, PyObject *bases) {
    const char *name = type->tp_name;
    if (!PyTuple_Check(bases))
        return PyErr_Fail(PyExc_TypeError, "can only assign tuple to %s.__bases__, not %s", name,
                          Py_TYPE_NAME(bases));
    if (Py_SIZE(bases) == 0)
        return PyErr_Fail(PyExc_TypeError, "can only assign non-empty tuple to %s.__bases__, not ()", name);
    for (Py_ssize_t i = 0; i < Py_SIZE(bases); i++) {
        PyObject *base = PyTuple_ITEMS(bases)[i];
        if (!PyClass_Check(base) && !PyType_Check(base))
            return PyErr_Fail(PyExc_TypeError,
                              "%s.__bases__ must be tuple of old- or new-style classes, not '%s'", name,
                              Py_TYPE_NAME(base));
        if (Py_Charge(1) < 0)
            return -1;
        if (is_in_family(type, base))
            return PyErr_Fail(PyExc_TypeError, "a __bases__ item causes an inheritance cycle");
    }
    return 0;
}

/* All that says what a class derives from. */
typedef struct {
    PyObject *bases;
    PyTypeObject *base;
    PySubclasses *links;
} Ancestry;

static void release_ancestry(Ancestry *ancestry) {
    PyMem_Free(ancestry->links);
    Py_XDECREF(ancestry->bases);
    Py_XDECREF(ancestry->base);
}

/* Nothing in the family is cached from here on, until it gets an order that agrees with its bases. */
static void exchange_ancestry(PyTypeObject *type, Ancestry *ancestry) {
    PyHeapTypeObject *heap = PyType_AsHeap(type);
    PyType_UnlinkFromBases(heap);
    ancestry->bases = Py_Exchange(&type->tp_bases, ancestry->bases);
    ancestry->base = Py_Exchange(&type->tp_base, ancestry->base);
    ancestry->links = Py_Exchange(&heap->ht_links, ancestry->links);
    if (heap->ht_links)
        PyType_LinkToBases(type, heap->ht_links);
    PY_FOR_FAMILY(relative, type) {
        relative->tp_version = 0;
    }
}

/* Appends to `undo` a pair for each class: itself, and its old order or None. */
static int update_orders(PyTypeObject *type, PyObject *undo) {
    PyObject *self = (PyObject *)type;
    if (Py_CheckStack() < 0 ||
        PyList_AppendStealing(undo, PyTuple_Of(self, type->tp_mro ? type->tp_mro : Py_None)) < 0 ||
        PyType_UpdateMro(type) < 0)
        return -1;
    Py_AUTO PyObject *subclasses = PyType_Subclasses(type);
    for (Py_ssize_t i = 0; subclasses && i < Py_SIZE(subclasses); i++) {
        if (update_orders((PyTypeObject *)PyList_ITEMS(subclasses)[i], undo) < 0)
            return -1;
    }
    return subclasses ? 0 : -1;
}

static void restore_orders(PyObject *undo) {
    for (Py_ssize_t i = Py_SIZE(undo) - 1; i >= 0; i--) {
        PyObject **pair = PyTuple_ITEMS(PyList_ITEMS(undo)[i]);
        PyTypeObject *type = (PyTypeObject *)pair[0];
        PY_FOR_FAMILY(relative, type) {
            relative->tp_version = 0;
        }
        if (pair[1] != Py_None)
            Py_STEAL_INTO(type->tp_mro, Py_NewRef(pair[1]));
    }
}

/* A metaclass's mro() may have rearranged the classes meanwhile. */
static bool can_restore(PyTypeObject *type, PyObject *assigned, const Ancestry *old) {
    for (Py_ssize_t i = 0; i < Py_SIZE(old->bases); i++) {
        if (is_in_family(type, PyTuple_ITEMS(old->bases)[i]))
            return false;
    }
    return type->tp_bases == assigned;
}

int PyType_SetBases(PyObject *self, PyObject *bases, void *closure) {
    PyTypeObject *type = (PyTypeObject *)self;
    if (PyType_CheckAssignment(type, bases, "__bases__") < 0 || check_bases(type, bases) < 0)
        return -1;
    PyTypeObject *base = PyType_LendBestBase(bases);
    if (!base || PyType_CheckSameLayout(type->tp_base, base, "__bases__") < 0)
        return -1;
    __attribute__((cleanup(release_ancestry)))
    Ancestry other = {Py_NewRef(bases), (PyTypeObject *)Py_NewRef(base),
                      PyMem_Calloc(Py_SIZE(bases), sizeof(PySubclasses))};
    Py_AUTO PyObject *undo = other.links ? PyList_New(0) : NULL;
    if (!undo)
        return -1;
    exchange_ancestry(type, &other);
    int status = update_orders(type, undo);
    if (status < 0 && can_restore(type, bases, &other)) {
        exchange_ancestry(type, &other);
        restore_orders(undo);
    }
    PY_FOR_FAMILY(relative, type) {
        PyType_UpdateSlots(relative);
    }
    return status;
}
