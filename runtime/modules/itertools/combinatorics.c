/* product, combinations, combinations_with_replacement and permutations. Each keeps an index into a pool for
 * every place of the result, and differs only in how it advances them. */
#include "runtime/core/memory.h"
#include "runtime/modules/itertools/itertools.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

typedef struct {
    PyObject_HEAD
    PyObject *pools; /* a tuple of tuples, which the places use in turn */
    PyObject *result;
    Py_ssize_t *indices;
    Py_ssize_t places;
    bool started, ended;
} Arranger;

static PyObject *pool_for(const Arranger *self, Py_ssize_t place) {
    Py_ssize_t count = Py_SIZE(self->pools);
    return PyTuple_ITEMS(self->pools)[place < count ? place : count == 1 ? 0 : place % count];
}

static PyObject *pools_of(PyObject *const *iterables, Py_ssize_t count) {
    Py_AUTO PyObject *pools = PyIter_BlankTuple(count);
    for (Py_ssize_t i = 0; pools && i < count; i++) {
        PyObject *pool = PySequence_Tuple(iterables[i]);
        if (!pool)
            return NULL;
        PyIter_SetResultStealing(pools, i, pool);
    }
    return take(pools);
}

/* Its `index_count` indices start at 0. */
static Arranger *arranger_new(PyObject *type, PyObject *pools, Py_ssize_t places, size_t index_count) {
    if (!pools)
        return NULL;
    if (places < 0)
        return PyErr_Format(PyExc_ValueError, "r must be non-negative");
    Py_AUTO_MEM Py_ssize_t *indices = PyMem_Calloc(index_count, sizeof *indices);
    Arranger *self = indices ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (!self)
        return NULL;
    *self = (Arranger){self->ob_base, Py_NewRef(pools), NULL, take(indices), places};
    for (Py_ssize_t i = 0; i < Py_MIN(places, Py_SIZE(pools)); i++)
        self->ended |= Py_SIZE(pool_for(self, i)) == 0;
    return self;
}

static void arranger_dealloc(PyObject *self) {
    PyMem_Free(((Arranger *)self)->indices);
    PyObject_GenericDealloc(self);
}

static inline PyObject *lend_chosen(const Arranger *self, Py_ssize_t place) {
    return PyTuple_ITEMS(pool_for(self, place))[self->indices[place]];
}

/* No Python code runs while it is filled. */
static PyObject *fresh_result(const Arranger *self) {
    const Arranger now = *self;
    PyObject *result = PyTuple_New(now.places);
    for (Py_ssize_t i = 0; result && i < now.places; i++)
        PyTuple_ITEMS(result)[i] = Py_NewRef(lend_chosen(&now, i));
    return result;
}

static inline PyObject *arranger_next(PyObject *op, bool (*advance)(Arranger *)) {
    Arranger *self = (Arranger *)op;
    if (self->started && !self->ended)
        self->ended = !advance(self);
    self->started = true;
    if (self->ended || Py_Charge(self->places) < 0)
        return NULL;
    if (self->result && Py_REFCNT(self->result) > 1)
        return fresh_result(self);
    PyObject *result = PyIter_ResultTuple(&self->result, self->places);
    for (Py_ssize_t i = 0; result && i < self->places; i++) {
        PyObject *item = lend_chosen(self, i);
        if (item != PyTuple_ITEMS(result)[i])
            PyIter_SetResultStealing(result, i, Py_NewRef(item));
    }
    return result;
}

static PyObject *read_repeat(PyObject *unused, const PyArg *args) {
    return args[0].i < 0 ? PyErr_Format(PyExc_ValueError, "repeat argument cannot be negative")
                         : PyInt_FromLong(args[0].i);
}

static PyObject *product_new(PyObject *type, const PyArg *args) {
    static PyMethodDef keywords = {"product", read_repeat, PY_KEYWORDS, "(repeat: ssize = 1) -> int"};
    const PyArgs *call = &args[0].rest;
    Py_AUTO PyObject *repeat = PyNative_Call(&keywords, NULL, &(PyArgs){.kwargs = call->kwargs});
    if (!repeat)
        return NULL;
    Py_ssize_t places;
    if (__builtin_mul_overflow(call->count, PyInt_AS_LONG(repeat), &places) ||
        places > PY_SSIZE_T_MAX / (Py_ssize_t)sizeof places)
        return PyErr_Format(PyExc_OverflowError, "repeat argument too large");
    Py_AUTO PyObject *pools = pools_of(call->items, places ? call->count : 0);
    return (PyObject *)arranger_new(type, pools, places, places);
}

static bool product_advance(Arranger *self) {
    for (Py_ssize_t i = self->places - 1; i >= 0; i--) {
        if (++self->indices[i] < Py_SIZE(pool_for(self, i)))
            return true;
        self->indices[i] = 0;
    }
    return false;
}

/* The indices of a combination rise by at least `gap` from place to place. */
static PyObject *combinations_with_gap(PyObject *type, const PyArg *args, int gap) {
    Py_AUTO PyObject *pools = pools_of(&args[0].o, 1);
    Arranger *self = arranger_new(type, pools, args[1].i, args[1].i);
    if (self && gap) {
        self->ended = self->places > Py_SIZE(pool_for(self, 0));
        for (Py_ssize_t i = 0; !self->ended && i < self->places; i++)
            self->indices[i] = i;
    }
    return (PyObject *)self;
}

static bool advance_with_gap(Arranger *self, int gap) {
    Py_ssize_t place = self->places - 1;
    for (Py_ssize_t highest = Py_SIZE(pool_for(self, 0)) - 1; place >= 0 && self->indices[place] == highest;
         highest -= gap)
        place--;
    if (place < 0)
        return false;
    for (Py_ssize_t index = self->indices[place] + 1; place < self->places; index += gap)
        self->indices[place++] = index;
    return true;
}

static PyObject *combinations_new(PyObject *type, const PyArg *args) {
    return combinations_with_gap(type, args, 1);
}

static bool combinations_advance(Arranger *self) {
    return advance_with_gap(self, 1);
}

static PyObject *combinations_with_replacement_new(PyObject *type, const PyArg *args) {
    return combinations_with_gap(type, args, 0);
}

static bool combinations_with_replacement_advance(Arranger *self) {
    return advance_with_gap(self, 0);
}

/* The indices are a permutation of the whole pool, followed by how often each place has been advanced. */
static PyObject *permutations_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *pools = pools_of(&args[0].o, 1);
    if (!pools)
        return NULL;
    Py_ssize_t size = Py_SIZE(PyTuple_ITEMS(pools)[0]);
    Py_ssize_t places = args[1].o && args[1].o != Py_None ? PyInt_AsSsize_t(args[1].o) : size;
    Arranger *self = PyErr_Occurred() ? NULL : arranger_new(type, pools, places, (size_t)size + places);
    if (self) {
        self->ended = places > size;
        for (Py_ssize_t i = 0; i < size; i++)
            self->indices[i] = i;
    }
    return (PyObject *)self;
}

/* The indices after a place are ascending whenever it is advanced, so it swaps with each of them in turn. */
static bool permutations_advance(Arranger *self) {
    Py_ssize_t size = Py_SIZE(pool_for(self, 0)), *indices = self->indices, *turns = indices + size;
    for (Py_ssize_t place = self->places - 1; place >= 0; place--) {
        Py_ssize_t current = indices[place], partner = place + ++turns[place];
        if (partner < size) {
            indices[place] = indices[partner];
            indices[partner] = current;
            return true;
        }
        for (Py_ssize_t i = place + 1; i < size; i++)
            indices[i - 1] = indices[i];
        indices[size - 1] = current;
        turns[place] = 0;
    }
    return false;
}

#define ARRANGER(name, parameters, doc)                                                                      \
    static PyObject *name##_next(PyObject *self) {                                                           \
        return arranger_next(self, name##_advance);                                                          \
    }                                                                                                        \
    PY_TYPE(itertools_##name) = {                                                                            \
        ITERTOOL(name, Arranger, PY_KEYWORDS, parameters, doc),                                              \
        .tp_fields = PY_FIELDS(offsetof(Arranger, pools), offsetof(Arranger, result)),                       \
        .tp_dealloc = arranger_dealloc,                                                                      \
    }

ARRANGER(product, "(*iterables: iterable)", "Every tuple of one item from each iterable.");
ARRANGER(combinations, "(iterable: iterable, r: ssize)", "Every choice of r items, in their order.");
ARRANGER(combinations_with_replacement, "(iterable: iterable, r: ssize)",
         "Every choice of r items, in their order, where an item may recur.");
ARRANGER(permutations, "(iterable: iterable, r: integer = _)", "Every ordering of r of the items.");
