/* The for loop. The commonest iterators are stepped in place. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/generator.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/xrange.h"
#include "runtime/vm/operands.h"

PY_HANDLER(GET_ITER) {
    Py_Feedback(GET_ITER, sp[-1], NULL);
    PY_PRODUCE(1, PyObject_GetIter(sp[-1]));
}

__attribute__((noinline)) PY_HANDLER(end_loop) {
    if (PyErr_Occurred() && !PyErr_Catch(PyExc_StopIteration))
        PY_FAIL();
    Py_DECREF(*--sp);
    PY_JUMP();
}

/* The loop of a generator expression takes its iterator from an argument, so it may be anything. */
__attribute__((noinline)) PY_HANDLER(iterate) {
    unaryfunc next = Py_TYPE(sp[-1])->tp_iternext;
    PyObject *item = next ? next(sp[-1]) : PyObject_NextNotImplemented(sp[-1]);
    if (item)
        PY_PUSH_STEALING(item);
    PY_GO(end_loop);
}

/* Whether an iterator over something whose Py_SIZE is its length has an item left. */
PY_INLINE bool has_item(const PyIndexIterator *iterator) {
    return Py_LIKELY(iterator->it_seq) && Py_LIKELY(iterator->it_index < Py_SIZE(iterator->it_seq));
}

PY_HANDLER(FOR_ITER) {
    PyTypeObject *type = Py_TYPE(sp[-1]);
    PyIndexIterator *indexed = (PyIndexIterator *)sp[-1];
    PyRangeIterator *range = (PyRangeIterator *)sp[-1];
    Py_Feedback(FOR_ITER, sp[-1], NULL);
    if (type == &PyListIter_Type) {
        if (has_item(indexed))
            PY_PUSH_STEALING(Py_NewRef(PyList_ITEMS(indexed->it_seq)[indexed->it_index++]));
    } else if (type == &PyRangeIter_Type) {
        if (Py_LIKELY(range->left > 0)) {
            long value = PyRangeIterator_Advance(range);
            PY_PRODUCE_INT(value);
        }
    } else if (type == &PyGen_Type) {
        PY_GO(resume);
    } else if (type == &PyTupleIter_Type) {
        if (has_item(indexed))
            PY_PUSH_STEALING(Py_NewRef(PyTuple_ITEMS(indexed->it_seq)[indexed->it_index++]));
    } else if (type == &PySeqIter_Type && indexed->it_seq && PyString_CheckExact(indexed->it_seq)) {
        if (has_item(indexed))
            PY_PUSH_STEALING(
                Py_NewRef(PyString_LendChar(PyString_AS_STRING(indexed->it_seq)[indexed->it_index++])));
    }
    PY_GO(iterate);
}

PY_HANDLER(jump_to_for) {
    py_budget.steps -= op->steps;
    frame->f_op = op = op->target;
    if (Py_UNLIKELY(py_budget.steps < 0 || py_attention))
        PY_GO(attend);
    PY_GO(FOR_ITER);
}
