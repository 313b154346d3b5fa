/* ifilter, ifilterfalse, takewhile, dropwhile, compress, starmap and islice. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/itertools/itertools.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/sequence.h"

typedef struct {
    PyObject_HEAD
    PyObject *control; /* a function, or the selectors of compress */
    PyObject *source;
    bool switched; /* whether the predicate of takewhile or dropwhile has been false */
} Filter;

static PyObject *filter_of(PyObject *type, PyObject *control, PyObject *source) {
    Filter *self = control && source ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (self)
        *self = (Filter){self->ob_base, Py_NewRef(control), Py_NewRef(source)};
    return (PyObject *)self;
}

static PyObject *filter_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *source = PyObject_GetIter(args[1].o);
    return filter_of(type, args[0].o, source);
}

static int satisfies(PyObject *predicate, PyObject *item) {
    Py_AUTO PyObject *verdict = PyObject_Call(predicate, PY_ARGS(item));
    return verdict ? PyObject_IsTrue(verdict) : -1;
}

static PyObject *next_with_truth(Filter *self, bool wanted) {
    for (;;) {
        Py_AUTO PyObject *item = PyIter_Forward(self->source);
        if (!item)
            return NULL;
        int truth = self->control == Py_None ? PyObject_IsTrue(item) : satisfies(self->control, item);
        if (truth < 0 || truth == wanted)
            return truth < 0 ? NULL : take(item);
    }
}

static PyObject *ifilter_next(PyObject *self) {
    return next_with_truth((Filter *)self, true);
}

static PyObject *ifilterfalse_next(PyObject *self) {
    return next_with_truth((Filter *)self, false);
}

static PyObject *takewhile_next(PyObject *op) {
    Filter *self = (Filter *)op;
    Py_AUTO PyObject *item = self->switched ? NULL : PyIter_Forward(self->source);
    int truth = item ? satisfies(self->control, item) : -1;
    self->switched |= truth == 0;
    return truth > 0 ? take(item) : NULL;
}

static PyObject *dropwhile_next(PyObject *op) {
    Filter *self = (Filter *)op;
    for (;;) {
        Py_AUTO PyObject *item = PyIter_Forward(self->source);
        if (!item || self->switched)
            return take(item);
        int truth = satisfies(self->control, item);
        self->switched |= truth == 0;
        if (truth <= 0)
            return truth < 0 ? NULL : take(item);
    }
}

static PyObject *starmap_next(PyObject *op) {
    Filter *self = (Filter *)op;
    Py_AUTO PyObject *arguments = PyIter_Forward(self->source);
    if (arguments)
        Py_STEAL_INTO(arguments, PySequence_Tuple(arguments));
    return arguments ? PyObject_CallTuple(self->control, arguments, NULL) : NULL;
}

#define FUNCTION_FILTER(name, doc)                                                                           \
    PY_TYPE(itertools_##name) = {                                                                            \
        ITERTOOL_MADE_BY(filter_new, name, Filter, POSITIONAL, "(function: callable, iterable: iterable)",   \
                         doc),                                                                               \
        .tp_fields = PY_FIELDS(offsetof(Filter, control), offsetof(Filter, source)),                         \
    }

FUNCTION_FILTER(ifilter, "The items for which a function is true.");
FUNCTION_FILTER(ifilterfalse, "The items for which a function is false.");
FUNCTION_FILTER(takewhile, "The items before the first for which a function is false.");
FUNCTION_FILTER(dropwhile, "The items from the first for which a function is false.");
FUNCTION_FILTER(starmap, "Calls a function with each item as its arguments.");

static PyObject *compress_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *source = PyObject_GetIter(args[0].o);
    Py_AUTO PyObject *selectors = source ? PyObject_GetIter(args[1].o) : NULL;
    return filter_of(type, selectors, source);
}

static PyObject *compress_next(PyObject *op) {
    Filter *self = (Filter *)op;
    for (;;) {
        Py_AUTO PyObject *item = PyIter_Forward(self->source);
        Py_AUTO PyObject *selector = item ? PyIter_Forward(self->control) : NULL;
        int truth = selector ? PyObject_IsTrue(selector) : -1;
        if (truth)
            return truth < 0 ? NULL : take(item);
    }
}

PY_TYPE(itertools_compress) = {
    ITERTOOL(compress, Filter, PY_KEYWORDS, "(data: iterable, selectors: iterable)",
             "The items whose selector is true."),
    .tp_fields = PY_FIELDS(offsetof(Filter, source), offsetof(Filter, control)),
};

typedef struct {
    PyObject_HEAD
    PyObject *source;
    size_t position, wanted, stop, step; /* unsigned, so that a step past the largest index is harmless */
} Slice;

/* Anything but an integer reads as -1. */
static Py_ssize_t read_index(PyObject *op, Py_ssize_t fallback) {
    Py_ssize_t index = !op || op == Py_None ? fallback : PyInt_AsSsize_t(op);
    PyErr_Ignore();
    return index;
}

static PyObject *refuse_index(const char *message) {
    return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_ValueError, "%s", message);
}

static PyObject *islice_new(PyObject *type, const PyArg *args) {
    Py_ssize_t start = args[2].o ? read_index(args[1].o, 0) : 0;
    Py_ssize_t stop = PyErr_Occurred() ? -1 : read_index(args[2].o ?: args[1].o, PY_SSIZE_T_MAX);
    if (stop == -1)
        return refuse_index("Stop argument for islice() must be None or an integer: 0 <= x <= maxint.");
    if (start < 0 || stop < 0)
        return refuse_index("Indices for islice() must be None or an integer: 0 <= x <= maxint.");
    Py_ssize_t step = read_index(args[3].o, 1);
    if (step < 1)
        return refuse_index("Step for islice() must be a positive integer or None.");
    Py_AUTO PyObject *source = PyObject_GetIter(args[0].o);
    Slice *self = source ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (self)
        *self = (Slice){self->ob_base, take(source), 0, start, stop, step};
    return (PyObject *)self;
}

static PyObject *islice_next(PyObject *op) {
    Slice *self = (Slice *)op;
    for (PyObject *item; (Py_LIKELY(self->position < self->stop) || self->position < self->wanted) &&
                         Py_LIKELY(item = PyIter_Forward(self->source));
         Py_DECREF(item)) {
        if (Py_LIKELY(self->position++ >= self->wanted)) {
            if (Py_UNLIKELY((self->wanted += self->step) > self->stop)) {
                if (self->stop == PY_SSIZE_T_MAX)
                    Py_KNOWN_DIFFERENCE(islice_step_overflow);
                self->wanted = self->stop;
            }
            return item;
        }
    }
    Py_CLEAR(self->source);
    return NULL;
}

PY_TYPE(itertools_islice) = {
    ITERTOOL(islice, Slice, POSITIONAL,
             "(iterable: iterable, start: integer, stop: integer = _, step: integer = _)",
             "The items of an iterable that a slice selects."),
    .tp_fields = PY_FIELDS(offsetof(Slice, source)),
};
