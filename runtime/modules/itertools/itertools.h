/* The types of itertools: sources.c makes items, filters.c passes on some of one iterator's, combiners.c
 * joins several iterators, splitters.c divides one, and combinatorics.c arranges items.
 *
 * Any call may come back to the iterator that made it, so none keeps a borrowed field across a call unless
 * the field never changes. */
#pragma once

#include "runtime/objects/abstract.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/result_tuple.h"

#define ITERTOOLS_TYPES(X)                                                                                   \
    X(chain)                                                                                                 \
    X(combinations)                                                                                          \
    X(combinations_with_replacement)                                                                         \
    X(compress)                                                                                              \
    X(count)                                                                                                 \
    X(cycle)                                                                                                 \
    X(dropwhile)                                                                                             \
    X(groupby)                                                                                               \
    X(ifilter)                                                                                               \
    X(ifilterfalse)                                                                                          \
    X(imap) X(islice) X(izip) X(izip_longest) X(permutations) X(product) X(repeat) X(starmap) X(takewhile)

#define ITERTOOLS_DECLARE(name) extern PyTypeObject itertools_##name;
ITERTOOLS_TYPES(ITERTOOLS_DECLARE)

/* The slots of a public type, whose functions are NAME_new and NAME_next. */
#define ITERTOOL_MADE_BY(make, name, layout, style, parameters, doc)                                         \
    PY_ITERATOR_SLOTS("itertools." #name, layout, name##_next),                                              \
        .tp_doc = doc, .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,                                 \
        .tp_new = PY_NATIVE(#name, make, style, parameters " -> iterator")
#define ITERTOOL(name, ...) ITERTOOL_MADE_BY(name##_new, name, __VA_ARGS__)

enum { POSITIONAL = PY_UNPACK | PY_SUBCLASS_KEYWORDS };

/* After a step that gave NULL: whether it was the end, rather than a failure. Clears a StopIteration. */
static inline bool PyIter_Ended(void) {
    return !PyErr_Occurred() || PyErr_Catch(PyExc_StopIteration);
}

PyObject *itertools_tee(PyObject *module, const PyArg *args);
