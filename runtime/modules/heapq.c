/* _heapq: binary heaps in lists. Which items are compared decides the order of equal ones, so it is
 * CPython's. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

typedef enum { LEAST_FIRST, GREATEST_FIRST } Order;

/* An object with no __lt__ is asked with <= instead. */
static int precedes(PyObject *first, PyObject *second, Order order) {
    if (Py_Charge(1) < 0)
        return -1;
    Py_AUTO PyObject *low = Py_NewRef(order == LEAST_FIRST ? first : second);
    Py_AUTO PyObject *high = Py_NewRef(order == LEAST_FIRST ? second : first);
    if (PyInt_CheckExact(low) && PyInt_CheckExact(high))
        return PyInt_AS_LONG(low) < PyInt_AS_LONG(high);
    if (PyTuple_CheckExact(low) || PyFloat_CheckExact(low) || PyString_CheckExact(low) ||
        PyList_CheckExact(low) || PyObject_HasAttr(low, PY_ID(__lt__)))
        return PyObject_RichCompareBool(low, high, Py_LT);
    int at_least = PyObject_RichCompareBool(high, low, Py_LE);
    return at_least < 0 ? -1 : !at_least;
}

static int precedes_at(PyObject *heap, Py_ssize_t first, Py_ssize_t second, Order order) {
    Py_ssize_t size = Py_SIZE(heap);
    int verdict = precedes(PyList_ITEMS(heap)[first], PyList_ITEMS(heap)[second], order);
    return verdict < 0 || Py_SIZE(heap) == size
               ? verdict
               : PyErr_Fail(PyExc_RuntimeError, "list changed size during iteration");
}

static void swap(PyObject *heap, Py_ssize_t first, Py_ssize_t second) {
    PyObject **items = PyList_ITEMS(heap);
    items[first] = Py_Exchange(&items[second], items[first]);
}

/* Lets an item rise, no higher than `top`. */
static int rise(PyObject *heap, Py_ssize_t at, Py_ssize_t top, Order order) {
    for (Py_ssize_t parent; at > top; at = parent) {
        parent = (at - 1) / 2;
        int higher = precedes_at(heap, at, parent, order);
        if (higher <= 0)
            return higher;
        swap(heap, at, parent);
    }
    return 0;
}

/* Sinks an item to the bottom and lets it rise again, which mostly takes fewer comparisons than stopping. */
static int settle(PyObject *heap, Py_ssize_t top, Order order) {
    Py_ssize_t at = top;
    for (Py_ssize_t child; (child = 2 * at + 1) < Py_SIZE(heap); at = child) {
        int left = child + 1 < Py_SIZE(heap) ? precedes_at(heap, child, child + 1, order) : 1;
        if (left < 0)
            return -1;
        child += !left;
        swap(heap, at, child);
    }
    return rise(heap, at, top, order);
}

static int make_heap(PyObject *heap, Order order) {
    for (Py_ssize_t at = Py_SIZE(heap) / 2 - 1; at >= 0; at--) {
        if (settle(heap, at, order) < 0)
            return -1;
    }
    return 0;
}

static int check_heap(PyObject *heap, Py_ssize_t least_size) {
    if (!PyList_Check(heap))
        return PyErr_Fail(PyExc_TypeError, "heap argument must be a list");
    return Py_SIZE(heap) < least_size ? PyErr_Fail(PyExc_IndexError, "index out of range") : 0;
}

static PyObject *replace_top(PyObject *heap, PyObject *item, Order order) {
    if (check_heap(heap, 1) < 0)
        return NULL;
    Py_AUTO PyObject *top = Py_Exchange(&PyList_ITEMS(heap)[0], Py_NewRef(item));
    return settle(heap, 0, order) < 0 ? NULL : take(top);
}

static PyObject *push_and_pop(PyObject *heap, PyObject *item, Order order) {
    int stays = Py_SIZE(heap) > 0 ? precedes(PyList_ITEMS(heap)[0], item, order) : 0;
    if (stays < 0)
        return NULL;
    return stays ? replace_top(heap, item, order) : Py_NewRef(item);
}

static PyObject *heapq_heappush(PyObject *module, const PyArg *args) {
    PyObject *heap = args[0].o;
    if (check_heap(heap, 0) < 0 || PyList_Append(heap, args[1].o) < 0)
        return NULL;
    return Py_NoneUnlessFailed(rise(heap, Py_SIZE(heap) - 1, 0, LEAST_FIRST));
}

static PyObject *heapq_heappop(PyObject *module, const PyArg *args) {
    PyObject *heap = args[0].o;
    if (check_heap(heap, 1) < 0)
        return NULL;
    Py_AUTO PyObject *last = PyList_ITEMS(heap)[Py_SIZE(heap) - 1];
    PyList_Resize(heap, Py_SIZE(heap) - 1);
    return Py_SIZE(heap) ? replace_top(heap, last, LEAST_FIRST) : take(last);
}

static PyObject *heapq_heapreplace(PyObject *module, const PyArg *args) {
    return replace_top(args[0].o, args[1].o, LEAST_FIRST);
}

static PyObject *heapq_heappushpop(PyObject *module, const PyArg *args) {
    return check_heap(args[0].o, 0) < 0 ? NULL : push_and_pop(args[0].o, args[1].o, LEAST_FIRST);
}

static PyObject *heapq_heapify(PyObject *module, const PyArg *args) {
    return check_heap(args[0].o, 0) < 0 ? NULL : Py_NoneUnlessFailed(make_heap(args[0].o, LEAST_FIRST));
}

/* The `count` items that come last in `order`, sorted upward. */
static PyObject *select_last(Py_ssize_t count, PyObject *iterable, Order order) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    Py_AUTO PyObject *heap = iterator ? PyList_New(0) : NULL;
    if (!heap || count <= 0)
        return take(heap);
    PY_FOR_EACH(item, iterator) {
        if (Py_SIZE(heap) >= count) {
            Py_AUTO PyObject *dropped = push_and_pop(heap, item, order);
            if (!dropped)
                return NULL;
        } else if (PyList_Append(heap, item) < 0 || (Py_SIZE(heap) == count && make_heap(heap, order) < 0)) {
            return NULL;
        }
    }
    return PyErr_Occurred() || PyList_Sort(heap, NULL, NULL, false) < 0 ? NULL : take(heap);
}

static PyObject *heapq_nlargest(PyObject *module, const PyArg *args) {
    PyObject *items = select_last(args[0].i, args[1].o, LEAST_FIRST);
    if (items)
        PyList_Reverse(items);
    return items;
}

static PyObject *heapq_nsmallest(PyObject *module, const PyArg *args) {
    return select_last(args[0].i, args[1].o, GREATEST_FIRST);
}

static PyMethodDef functions[] = {
    {"heappush", heapq_heappush, PY_UNPACK, "(heap: sequence, item: any) -> None"},
    {"heappushpop", heapq_heappushpop, PY_UNPACK, "(heap: sequence, item: any) -> any"},
    {"heappop", heapq_heappop, PY_FIXED, "(heap: sequence) -> any"},
    {"heapreplace", heapq_heapreplace, PY_UNPACK, "(heap: sequence, item: any) -> any"},
    {"heapify", heapq_heapify, PY_FIXED, "(items: sequence) -> None"},
    {"nlargest", heapq_nlargest, PY_PARSE, "(n: ssize, iterable: iterable) -> list"},
    {"nsmallest", heapq_nsmallest, PY_PARSE, "(n: ssize, iterable: iterable) -> list"},
    {0},
};

static int populate(PyObject *module) {
    return PyModule_AddString(module, "__about__",
                              "In a heap, item k is no greater than items 2k+1 and 2k+2.");
}

PY_MODULE(_heapq) = {"_heapq", "Priority queues kept in lists.", functions, populate};
