/* list.sort. The list looks empty while it is sorted, so that a callback cannot pull the items away. */
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list/merge_sort.h"
#include "runtime/objects/list/private.h"
#include "runtime/objects/str.h"

static PySortKind kind_of(PyObject *const *keys, Py_ssize_t count) {
    PyTypeObject *type = Py_TYPE(keys[0]);
    for (Py_ssize_t i = 1; i < count; i++) {
        if (Py_TYPE(keys[i]) != type)
            return PY_SORT_OBJECTS;
    }
    return type == &PyInt_Type      ? PY_SORT_INTS
           : type == &PyFloat_Type  ? PY_SORT_FLOATS
           : type == &PyString_Type ? PY_SORT_STRINGS
                                    : PY_SORT_OBJECTS;
}

static int compute_keys(PyObject *function, PyObject *const *values, PyObject **keys, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++) {
        if (Py_Charge(1) == 0 && (keys[i] = PyObject_Call(function, PY_ARGS(values[i]))))
            continue;
        while (i > 0)
            Py_DECREF(keys[--i]);
        return -1;
    }
    return 0;
}

/* A descending sort reverses the items before and after, so that equal ones keep their order. */
static int sort_values(PyObject **values, Py_ssize_t count, PyObject *compare, PyObject *key, bool reverse) {
    Py_AUTO_MEM PySortItem *items = PyMem_New(PySortItem, count);
    Py_AUTO_MEM PyObject **computed = items && key ? PyMem_New(PyObject *, count) : NULL;
    if (!items || (key && (!computed || compute_keys(key, values, computed, count) < 0)))
        return -1;
    PyObject **keys = key ? computed : values;
    PySortKind kind = compare ? PY_SORT_OBJECTS : kind_of(keys, count);
    for (Py_ssize_t i = 0; i < count; i++) {
        PySortItem *item = &items[reverse ? count - 1 - i : i];
        item->origin = i;
        if (kind == PY_SORT_INTS)
            item->key.integer = PyInt_AS_LONG(keys[i]);
        else if (kind == PY_SORT_FLOATS)
            item->key.real = PyFloat_AS_DOUBLE(keys[i]);
        else
            item->key.object = keys[i];
    }
    int status = PySortItems_Sort(items, count, kind, compare);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (key)
            Py_DECREF(keys[items[i].origin]);
        items[i].key.object = values[items[i].origin];
    }
    for (Py_ssize_t i = 0; i < count; i++)
        values[reverse ? count - 1 - i : i] = items[i].key.object;
    return status;
}

static void exchange_contents(PyListObject *self, PyListObject *other) {
    PyListObject old = *self;
    *self = (PyListObject){{old.ob_base.ob_base, Py_SIZE(other)}, other->ob_item, other->allocated};
    *other = old;
}

int PyList_Sort(PyObject *self, PyObject *compare, PyObject *key, bool reverse) {
    PyListObject *list = (PyListObject *)self, aside = {.allocated = -1};
    exchange_contents(list, &aside);
    int status = 0;
    if (Py_SIZE(&aside) > 0)
        status = sort_values(aside.ob_item, Py_SIZE(&aside), compare == Py_None ? NULL : compare,
                             key == Py_None ? NULL : key, reverse);
    if (status == 0 && list->allocated != -1)
        status = PyErr_Fail(PyExc_ValueError, "list modified during sort");
    exchange_contents(list, &aside);
    PyList_Clear((PyObject *)&aside);
    return status;
}
