/* list.sort. The list looks empty while it is sorted, so that a callback cannot pull the items away. */
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list/merge_sort.h"
#include "runtime/objects/list/private.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

/* What decides between two keys unless it is equal: a tuple's first item, or the key itself. */
static PyObject *lead_of(PyObject *key, bool tuples) {
    if (!tuples)
        return key;
    return PyTuple_CheckExact(key) && Py_SIZE(key) > 0 ? PyTuple_ITEMS(key)[0] : Py_None;
}

/* The first seven bytes, as a number. */
static long rank_of_str(PyObject *text) {
    long rank = 0;
    for (Py_ssize_t i = 0; i < (Py_ssize_t)sizeof rank - 1; i++)
        rank = rank << 8 | (i < Py_SIZE(text) ? (unsigned char)PyString_AS_STRING(text)[i] : 0);
    return rank;
}

/* Ranks the items if all keys lead with ints, or all with strs, whose comparison nothing can watch. Else
 * their ranks are equal. */
static PySortOrder rank_items(PySortItem *items, PyObject *const *keys, Py_ssize_t count) {
    bool tuples = PyTuple_CheckExact(keys[0]);
    PyTypeObject *type = Py_TYPE(lead_of(keys[0], tuples));
    bool reals = type == &PyFloat_Type && !tuples;
    if (type != &PyInt_Type && type != &PyString_Type && !reals)
        return PY_SORT_BY_RANK_THEN_KEY;
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *lead = lead_of(keys[items[i].origin], tuples);
        if (Py_TYPE(lead) != type) {
            while (i > 0)
                items[--i].rank = 0;
            return PY_SORT_BY_RANK_THEN_KEY;
        }
        if (reals)
            items[i].real = PyFloat_AS_DOUBLE(lead);
        else
            items[i].rank = type == &PyInt_Type ? PyInt_AS_LONG(lead) : rank_of_str(lead);
    }
    return reals                            ? PY_SORT_BY_REAL
           : type == &PyInt_Type && !tuples ? PY_SORT_BY_RANK
                                            : PY_SORT_BY_RANK_THEN_KEY;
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
    for (Py_ssize_t i = 0; i < count; i++)
        items[i] = (PySortItem){.origin = reverse ? count - 1 - i : i};
    PySortOrder order = compare ? PY_SORT_BY_RANK_THEN_KEY : rank_items(items, keys, count);
    int status = PySortItems_Sort(items, count, order, keys, compare);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (key)
            Py_DECREF(keys[items[i].origin]);
        items[i].spare = values[items[i].origin];
    }
    for (Py_ssize_t i = 0; i < count; i++)
        values[reverse ? count - 1 - i : i] = items[i].spare;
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
