/* Searching any iterable, and gathering its items. */
#include "runtime/core/borrow.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

/* Counts the equal items, stopping at the first if `first_at` is given, which then receives its index. */
static Py_ssize_t search(PyObject *iterable, PyObject *wanted, Py_ssize_t *first_at) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return PyErr_Fail(PyExc_TypeError, "argument of type '%.200s' is not iterable",
                          Py_TYPE_NAME(iterable));
    Py_ssize_t count = 0;
    PY_FOR_EACH(item, iterator) {
        int equal = PyObject_RichCompareBool(wanted, item, Py_EQ);
        if (equal < 0 || (equal && first_at))
            return equal;
        count += equal;
        if (first_at)
            ++*first_at;
    }
    return PyErr_Occurred() ? -1 : count;
}

int PySequence_IterContains(PyObject *iterable, PyObject *item) {
    return (int)search(iterable, item, &(Py_ssize_t){0});
}

Py_ssize_t PySequence_Count(PyObject *iterable, PyObject *item) {
    return search(iterable, item, NULL);
}

Py_ssize_t PySequence_Index(PyObject *iterable, PyObject *item) {
    Py_ssize_t index = 0, found = search(iterable, item, &index);
    if (found == 0)
        return PyErr_Fail(PyExc_ValueError, "sequence.index(x): x not in sequence");
    return found < 0 ? -1 : index;
}

int PySequence_Contains(PyObject *container, PyObject *item) {
    Py_CHECK_HELD(container, item);
    PySequenceMethods *methods = Py_TYPE(container)->tp_as_sequence;
    return methods && methods->sq_contains ? methods->sq_contains(container, item)
                                           : PySequence_IterContains(container, item);
}

PyObject *PySequence_List(PyObject *iterable) {
    Py_AUTO PyObject *list = PyList_New(0);
    return !list || PyList_Extend(list, iterable) < 0 ? NULL : take(list);
}

PyObject *PySequence_Tuple(PyObject *iterable) {
    if (PyTuple_CheckExact(iterable))
        return Py_NewRef(iterable);
    Py_AUTO PyObject *list = PyList_CheckExact(iterable) ? Py_NewRef(iterable) : PySequence_List(iterable);
    return list ? PyList_AsTuple(list) : NULL;
}

PyObject *PySequence_Fast(PyObject *iterable, const char *message) {
    if (PyList_CheckExact(iterable) || PyTuple_CheckExact(iterable))
        return Py_NewRef(iterable);
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return PyErr_ExceptionMatches(PyExc_TypeError) ? PyErr_Format(PyExc_TypeError, "%s", message) : NULL;
    return PySequence_List(iterator);
}
