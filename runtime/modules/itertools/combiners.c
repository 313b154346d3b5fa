/* chain, imap, izip and izip_longest. */
#include "runtime/modules/itertools/itertools.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/tuple.h"

typedef struct {
    PyObject_HEAD
    PyObject *active, *iterables;
} Chain;

static PyObject *chain_over(PyObject *type, PyObject *iterables) {
    Py_AUTO PyObject *iterator = iterables ? PyObject_GetIter(iterables) : NULL;
    Chain *self = iterator ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (self)
        self->iterables = take(iterator);
    return (PyObject *)self;
}

static PyObject *chain_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *iterables = PyTuple_FromArray(args[0].rest.items, args[0].rest.count);
    return chain_over(type, iterables);
}

static PyObject *chain_from_iterable(PyObject *type, const PyArg *args) {
    return chain_over(type, args[0].o);
}

static PyObject *chain_next(PyObject *op) {
    Chain *self = (Chain *)op;
    while (self->iterables) {
        PyObject *item = PyIter_Forward(self->active);
        if (item || !PyIter_Ended())
            return item;
        Py_CLEAR(self->active);
        Py_AUTO PyObject *iterable = PyIter_Forward(self->iterables);
        PyObject *active = iterable ? PyObject_GetIter(iterable) : NULL;
        if (active)
            Py_STEAL_INTO(self->active, active);
        else
            Py_CLEAR(self->iterables);
    }
    PyIter_Ended();
    return NULL;
}

PY_TYPE(itertools_chain) = {
    ITERTOOL(chain, Chain, POSITIONAL, "(*iterables: iterable)", "The items of one iterable after another."),
    .tp_fields = PY_FIELDS(offsetof(Chain, active), offsetof(Chain, iterables)),
    .tp_methods = (PyMethodDef[]){{"from_iterable", chain_from_iterable, PY_FIXED | PY_CLASSMETHOD,
                                   "(iterables: iterable) -> iterator"},
                                  {0}},
};

/* Iterators that are advanced in step. */
typedef struct {
    PyObject_HEAD
    PyObject *sources; /* a tuple, in which izip_longest puts None for one that has ended */
    PyObject *result;
    PyObject *extra; /* the function of imap, or the fill value */
    Py_ssize_t running;
} Zip;

#define ZIP_FIELDS .tp_fields = PY_FIELDS(offsetof(Zip, sources), offsetof(Zip, result), offsetof(Zip, extra))

/* With a `name`, an argument that cannot be iterated is reported by its number. */
static PyObject *zip_of(PyObject *type, PyObject *const *iterables, Py_ssize_t count, PyObject *extra,
                        const char *name) {
    Py_AUTO PyObject *sources = PyIter_BlankTuple(count);
    for (Py_ssize_t i = 0; sources && i < count; i++) {
        PyObject *iterator = PyObject_GetIter(iterables[i]);
        if (!iterator && name && PyErr_ExceptionMatches(PyExc_TypeError))
            PyErr_Format(PyExc_TypeError, "%s argument #%zd must support iteration", name, i + 1);
        if (!iterator)
            return NULL;
        PyIter_SetResultStealing(sources, i, iterator);
    }
    Zip *self = sources ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (self)
        *self = (Zip){self->ob_base, take(sources), NULL, Py_XNewRef(extra), count};
    return (PyObject *)self;
}

/* Takes `row`, a tuple or NULL, and fills it with an item of each source. */
static PyObject *fill_row_stealing(Zip *self, PyObject *row) {
    for (Py_ssize_t i = 0; row && i < self->running; i++) {
        PyObject *item = PyIter_Forward(PyTuple_ITEMS(self->sources)[i]);
        if (item)
            PyIter_SetResultStealing(row, i, item);
        else
            Py_CLEAR(row);
    }
    return row;
}

static PyObject *imap_new(PyObject *type, const PyArg *args) {
    const PyArgs *call = &args[0].rest;
    if (call->count < 2)
        return PyErr_Format(PyExc_TypeError, "imap() must have at least two arguments.");
    return zip_of(type, call->items + 1, call->count - 1, call->items[0], NULL);
}

static PyObject *imap_next(PyObject *op) {
    Zip *self = (Zip *)op;
    if (self->running == 1 && self->extra != Py_None) {
        Py_AUTO PyObject *item = PyIter_Forward(PyTuple_ITEMS(self->sources)[0]);
        if (!item)
            PyIter_Ended();
        return item ? PyObject_Call(self->extra, PY_ARGS(item)) : NULL;
    }
    Py_AUTO PyObject *row = fill_row_stealing(self, PyIter_BlankTuple(self->running));
    if (!row)
        PyIter_Ended();
    return row && self->extra != Py_None ? PyObject_CallTuple(self->extra, row, NULL) : take(row);
}

PY_TYPE(itertools_imap) = {
    ITERTOOL(imap, Zip, POSITIONAL, "(*arguments: any)", "Calls a function with an item of each iterable."),
    ZIP_FIELDS,
};

static PyObject *izip_new(PyObject *type, const PyArg *args) {
    return zip_of(type, args[0].rest.items, args[0].rest.count, NULL, "izip");
}

static PyObject *izip_next(PyObject *op) {
    Zip *self = (Zip *)op;
    return self->running ? fill_row_stealing(self, PyIter_ResultTuple(&self->result, self->running)) : NULL;
}

PY_TYPE(itertools_izip) = {
    ITERTOOL(izip, Zip, POSITIONAL, "(*iterables: iterable)",
             "Tuples of an item of each iterable, until one ends."),
    ZIP_FIELDS,
};

static PyObject *izip_longest_new(PyObject *type, const PyArg *args) {
    const PyArgs *call = &args[0].rest;
    Py_AUTO PyObject *fill =
        Py_XNewRef(call->kwargs ? PyDict_LendQuietly(call->kwargs, PY_ID(fillvalue)) : Py_None);
    if (!fill || (call->kwargs && PyDict_Size(call->kwargs) > 1))
        return PyErr_Format(PyExc_TypeError, "izip_longest() got an unexpected keyword argument");
    return zip_of(type, call->items, call->count, fill, "izip_longest");
}

static PyObject *next_or_fill(Zip *self, PyObject **source) {
    if (*source == Py_None)
        return Py_NewRef(self->extra);
    PyObject *item = PyIter_Forward(*source);
    if (item)
        return item;
    if (!PyIter_Ended() || --self->running <= 0) {
        self->running = 0;
        return NULL;
    }
    Py_STEAL_INTO(*source, Py_NewRef(Py_None));
    return Py_NewRef(self->extra);
}

static PyObject *izip_longest_next(PyObject *op) {
    Zip *self = (Zip *)op;
    if (!self->running || Py_Charge(Py_SIZE(self->sources)) < 0)
        return NULL;
    Py_AUTO PyObject *row = PyIter_ResultTuple(&self->result, Py_SIZE(self->sources));
    for (Py_ssize_t i = 0; row && i < Py_SIZE(row); i++) {
        PyObject *item = next_or_fill(self, &PyTuple_ITEMS(self->sources)[i]);
        if (!item)
            return NULL;
        PyIter_SetResultStealing(row, i, item);
    }
    return take(row);
}

PY_TYPE(itertools_izip_longest) = {
    ITERTOOL(izip_longest, Zip, PY_KEYWORDS, "(*iterables: iterable)",
             "Tuples of an item of each iterable, or of fillvalue, until all end."),
    ZIP_FIELDS,
};
