/* Builtins that iterate. */
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/builtins/tables.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/import.h"
#include "runtime/vm/trace.h"

/* Whether some item's truth is `wanted`. */
static int some(PyObject *iterable, int wanted) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return -1;
    PY_FOR_EACH(item, iterator) {
        int truth = PyObject_IsTrue(item);
        if (truth < 0 || truth == wanted)
            return truth < 0 ? -1 : 1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

static PyObject *builtin_all(PyObject *self, const PyArg *args) {
    int found = some(args[0].o, false);
    return found < 0 ? NULL : PyBool_FromLong(!found);
}

static PyObject *builtin_any(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(some(args[0].o, true));
}

static int passes(PyObject *test, PyObject *item) {
    if (test == Py_None || test == (PyObject *)&PyBool_Type)
        return PyObject_IsTrue(item);
    Py_AUTO PyObject *verdict = PyObject_Call(test, PY_ARGS(item));
    return verdict ? PyObject_IsTrue(verdict) : -1;
}

static int append_text(PyBuilder *kept, PyObject *text, PyObject *item) {
    if (PyString_Check(text) && PyString_Check(item))
        return PyBuilder_Append(kept, PyString_AS_STRING(item), Py_SIZE(item));
    if (PyUnicode_Check(text) && PyUnicode_Check(item))
        return PyUnicodeBuilder_Append(kept, PyUnicode_AS_UNICODE(item), Py_SIZE(item));
    const char *kind = PyString_Check(text) ? "str" : "unicode";
    return PyErr_Fail(PyExc_TypeError, "can't filter %s to %s: __getitem__ returned different type", kind,
                      kind);
}

/* A str, unicode or tuple gives its own kind, and is read through __getitem__. With no test, every character
 * stays. */
static PyObject *filter_immutable(PyObject *test, PyObject *sequence) {
    bool tuple = PyTuple_Check(sequence);
    if (test == Py_None && (PyString_CheckExact(sequence) || PyUnicode_CheckExact(sequence)))
        return Py_NewRef(sequence);
    Py_AUTO PyObject *items = PyList_New(0);
    Py_AUTO_BUILDER text = {0};
    for (Py_ssize_t i = 0; items && i < Py_SIZE(sequence); i++) {
        Py_AUTO PyObject *item = PySequence_GetItem(sequence, i);
        int keep = !item || Py_Charge(1) < 0 ? -1 : test == Py_None && !tuple ? 1 : passes(test, item);
        if (keep < 0 ||
            (keep && (tuple ? PyList_Append(items, item) : append_text(&text, sequence, item)) < 0))
            return NULL;
    }
    if (!items || tuple)
        return items ? PyList_AsTuple(items) : NULL;
    return PyString_Check(sequence) ? PyBuilder_Finish(&text) : PyUnicodeBuilder_Finish(&text);
}

/* An empty list, if there is room for the items that are expected. */
static PyObject *list_for(Py_ssize_t expected) {
    return PyMem_RequireRoom(expected, sizeof(PyObject *)) < 0 ? NULL : PyList_New(0);
}

static PyObject *builtin_filter(PyObject *self, const PyArg *args) {
    if (PyBaseString_Check(args[1].o) || PyTuple_Check(args[1].o))
        return filter_immutable(args[0].o, args[1].o);
    Py_AUTO PyObject *iterator = PyObject_GetIter(args[1].o);
    Py_ssize_t hint = iterator ? PyObject_LengthHint(args[1].o, 0) : -1;
    Py_AUTO PyObject *kept = hint < 0 ? NULL : list_for(hint);
    if (!kept)
        return NULL;
    PY_FOR_EACH(item, iterator) {
        int keep = passes(args[0].o, item);
        if (keep < 0 || (keep && PyList_Append(kept, item) < 0))
            return NULL;
    }
    return PyErr_Occurred() ? NULL : take(kept);
}

/* The next item of each iterator, with None for those that have ended, which are replaced by None themselves.
 * NULL with no exception once all have ended. */
static PyObject *next_padded(PyObject *iterators) {
    Py_AUTO PyObject *row = PyTuple_New(Py_SIZE(iterators));
    bool any = false;
    for (Py_ssize_t i = 0; row && i < Py_SIZE(iterators); i++) {
        PyObject **iterator = &PyTuple_ITEMS(iterators)[i];
        PyObject *item = *iterator == Py_None ? NULL : PyIter_Next(*iterator);
        if (!item && PyErr_Occurred())
            return NULL;
        if (!item)
            Py_STEAL_INTO(*iterator, Py_NewRef(Py_None));
        any |= item != NULL;
        PyTuple_ITEMS(row)[i] = item ? item : Py_NewRef(Py_None);
    }
    return any ? take(row) : NULL;
}

static PyObject *builtin_map(PyObject *self, const PyArg *args) {
    const PyArgs *given = &args[0].rest;
    if (given->count < 2)
        return PyErr_Format(PyExc_TypeError, "map() requires at least two args");
    PyObject *function = given->items[0];
    if (function == Py_None && given->count == 2)
        return PySequence_List(given->items[1]);
    Py_AUTO PyObject *iterators = PyTuple_New(given->count - 1);
    Py_ssize_t longest = 0;
    for (Py_ssize_t i = 1; iterators && i < given->count; i++) {
        if (!(PyTuple_ITEMS(iterators)[i - 1] = PyObject_GetIter(given->items[i])))
            return PyErr_Format(PyExc_TypeError, "argument %zd to map() must support iteration", i + 1);
        Py_ssize_t hint = PyObject_LengthHint(given->items[i], 0);
        if (hint < 0) {
            Py_KNOWN_DIFFERENCE(map_length_hint);
            return NULL;
        }
        longest = Py_MAX(longest, hint);
    }
    Py_AUTO PyObject *results = iterators ? list_for(longest) : NULL;
    while (results) {
        Py_AUTO PyObject *row = next_padded(iterators);
        if (!row ||
            PyList_AppendStealing(results, function == Py_None ? take(row)
                                                               : PyObject_CallTuple(function, row, NULL)) < 0)
            break;
    }
    return PyErr_Occurred() ? NULL : take(results);
}

static PyObject *builtin_zip(PyObject *self, const PyArg *args) {
    const PyArgs *given = &args[0].rest;
    Py_ssize_t shortest = 0; /* negative if any length is unknown */
    for (Py_ssize_t i = 0; i < given->count && shortest >= 0; i++) {
        Py_ssize_t hint = PyObject_LengthHint(given->items[i], -2);
        if (hint == -1)
            return NULL;
        shortest = i == 0 ? hint : Py_MIN(shortest, hint);
    }
    Py_AUTO PyObject *rows = list_for(shortest);
    Py_AUTO PyObject *iterators = rows ? PyTuple_New(given->count) : NULL;
    for (Py_ssize_t i = 0; iterators && i < given->count; i++) {
        if ((PyTuple_ITEMS(iterators)[i] = PyObject_GetIter(given->items[i])))
            continue;
        if (PyErr_ExceptionMatches(PyExc_TypeError))
            PyErr_Format(PyExc_TypeError, "zip argument #%zd must support iteration", i + 1);
        return NULL;
    }
    while (iterators && given->count > 0) {
        Py_AUTO PyObject *row = PyTuple_New(given->count);
        for (Py_ssize_t i = 0; row && i < given->count; i++) {
            if (!(PyTuple_ITEMS(row)[i] = PyIter_Next(PyTuple_ITEMS(iterators)[i])))
                Py_CLEAR(row);
        }
        if (!row || PyList_Append(rows, row) < 0)
            break;
    }
    return PyErr_Occurred() ? NULL : take(rows);
}

static PyObject *builtin_iter(PyObject *self, const PyArg *args) {
    if (!args[1].o)
        return PyObject_GetIter(args[0].o);
    if (!PyCallable_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "iter(v, w): v must be callable");
    return PyCallIter_New(args[0].o, args[1].o);
}

static PyObject *builtin_next(PyObject *self, const PyArg *args) {
    PyObject *iterator = args[0].o, *fallback = args[1].o;
    if (!PyIter_Check(iterator))
        return PyErr_Format(PyExc_TypeError, "%.200s object is not an iterator", Py_TYPE_NAME(iterator));
    PyObject *item = fallback ? PyIter_Next(iterator) : Py_TYPE(iterator)->tp_iternext(iterator);
    if (item || PyErr_Occurred())
        return item;
    return fallback ? Py_NewRef(fallback) : PyErr_SetObject(PyExc_StopIteration, NULL);
}

static PyObject *extreme(const char *name, const PyArgs *given, PyCompareOp better) {
    if (given->count == 0)
        return PyErr_Format(PyExc_TypeError, "%s expected 1 arguments, got 0", name);
    Py_AUTO PyObject *key = given->kwargs ? Py_XNewRef(PyDict_LendQuietly(given->kwargs, PY_ID(key))) : NULL;
    if (given->kwargs && PyDict_Size(given->kwargs) > (key != NULL))
        return PyErr_Format(PyExc_TypeError, "%s() got an unexpected keyword argument", name);
    Py_AUTO PyObject *iterator = NULL;
    if (given->count == 1 && !(iterator = PyObject_GetIter(given->items[0])))
        return NULL;
    Py_AUTO PyObject *best = NULL;
    Py_AUTO PyObject *best_value = NULL;
    for (Py_ssize_t i = 0; iterator || i < given->count; i++) {
        Py_AUTO PyObject *item = iterator ? PyIter_Next(iterator) : Py_NewRef(given->items[i]);
        if (!item)
            break;
        Py_AUTO PyObject *value = key ? PyObject_Call(key, PY_ARGS(item)) : Py_NewRef(item);
        int wins = !value ? -1 : !best ? 1 : PyObject_RichCompareBool(value, best_value, better);
        if (wins < 0)
            return NULL;
        if (wins) {
            Py_STEAL_INTO(best_value, take(value));
            Py_STEAL_INTO(best, take(item));
        }
    }
    if (PyErr_Occurred())
        return NULL;
    return best ? take(best) : PyErr_Format(PyExc_ValueError, "%s() arg is an empty sequence", name);
}

static PyObject *builtin_max(PyObject *self, const PyArg *args) {
    return extreme("max", &args[0].rest, Py_GT);
}

static PyObject *builtin_min(PyObject *self, const PyArg *args) {
    return extreme("min", &args[0].rest, Py_LT);
}

PyObject *PyBuiltin_Reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(args[1].o);
    if (!iterator)
        return PyErr_Format(PyExc_TypeError, "reduce() arg 2 must support iteration");
    Py_AUTO PyObject *result = Py_XNewRef(args[2].o);
    PY_FOR_EACH(item, iterator) {
        Py_STEAL_INTO(result, result ? PyObject_Call(args[0].o, PY_ARGS(result, item)) : take(item));
        if (!result)
            return NULL;
    }
    if (PyErr_Occurred())
        return NULL;
    return result ? take(result)
                  : PyErr_Format(PyExc_TypeError, "reduce() of empty sequence with no initial value");
}

static PyObject *builtin_sorted(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *list = PySequence_List(args[0].o);
    /* CPython hands its keywords on to list.sort(), which does not know this one. */
    if (list && args[0].i)
        return PyErr_Format(PyExc_TypeError, "'iterable' is an invalid keyword argument for this function");
    /* And that converts `reverse` again. */
    PyArg reverse = args[3];
    if (list && reverse.o && PyNative_Convert("int", reverse.o, &reverse) < 0)
        return NULL;
    return !list || PyList_Sort(list, args[1].o, args[2].o, reverse.i) < 0 ? NULL : take(list);
}

/* CPython's reduce() is that of functools, and a trace function sees it imported. */
static int import_functools(PyObject *self) {
    return py_tracing.active && Py_RequireHost() < 0 ? -1 : PyImport_Incidentally(PY_ID(functools));
}

PyMethodDef builtins_of_iteration[] = {
    {"all", builtin_all, PY_FIXED, "(items: iterable) -> bool"},
    {"any", builtin_any, PY_FIXED, "(items: iterable) -> bool"},
    {"filter", builtin_filter, PY_UNPACK, "(test: callable, items: iterable) -> any"},
    {"iter", builtin_iter, PY_UNPACK, "(source: iterable, sentinel: any = _) -> iterator"},
    {"map", builtin_map, PY_PARSE, "(*function_and_iterables: any) -> list"},
    {"max", builtin_max, PY_KEYWORDS, "(*items: any) -> any"},
    {"min", builtin_min, PY_KEYWORDS, "(*items: any) -> any"},
    {"next", builtin_next, PY_UNPACK, "(iterator: iterable, default: any = _) -> any"},
    {"reduce", PyBuiltin_Reduce, PY_UNPACK, "(function: callable, items: iterable, initial: any = _) -> any",
     import_functools},
    {"sorted", builtin_sorted, PY_KEYWORDS,
     "(iterable: iterable, cmp: callable = _, key: callable = _, reverse: int = 0) -> list"},
    {"zip", builtin_zip, PY_PARSE, "(*iterables: iterable) -> list"},
    {0},
};
