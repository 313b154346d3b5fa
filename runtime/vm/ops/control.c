/* Jumps, loops, blocks, and the ways out of a frame. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list.h"
#include "runtime/objects/xrange.h"
#include "runtime/vm/operands.h"

PY_HANDLER(JUMP_ABSOLUTE) {
    PY_JUMP();
}

PY_SAME_HANDLER(JUMP_FORWARD, JUMP_ABSOLUTE);

PY_HANDLER(GET_ITER) {
    Py_Feedback(GET_ITER, sp[-1], NULL);
    PY_PRODUCE(1, PyObject_GetIter(sp[-1]));
}

/* The loop of a generator expression takes its iterator from an argument, so it may be anything. */
PY_SLOW_HANDLER(iterate) {
    unaryfunc next = Py_TYPE(sp[-1])->tp_iternext;
    PyObject *item = next ? next(sp[-1]) : PyObject_NextNotImplemented(sp[-1]);
    if (item)
        PY_PUSH_STEALING(item);
    if (PyErr_Occurred() && !PyErr_Catch(PyExc_StopIteration))
        PY_FAIL();
    Py_DECREF(*--sp);
    PY_JUMP();
}

PY_HANDLER(FOR_ITER) {
    PyObject *iterator = sp[-1];
    Py_Feedback(FOR_ITER, iterator, NULL);
    if (Py_TYPE(iterator) == &PyListIter_Type) {
        PyIndexIterator *list = (PyIndexIterator *)iterator;
        if (Py_LIKELY(list->it_seq && list->it_index < Py_SIZE(list->it_seq)))
            PY_PUSH_STEALING(Py_NewRef(PyList_ITEMS(list->it_seq)[list->it_index++]));
    } else if (Py_TYPE(iterator) == &PyRangeIter_Type && ((PyRangeIterator *)iterator)->left > 0) {
        long value = PyRangeIterator_Advance((PyRangeIterator *)iterator);
        PY_PRODUCE_INT(value);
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

PY_HANDLER(SETUP_LOOP) {
    PyFrame_PushBlock(frame, op, sp);
    PY_NEXT();
}

PY_SAME_HANDLER(SETUP_EXCEPT, SETUP_LOOP);
PY_SAME_HANDLER(SETUP_FINALLY, SETUP_LOOP);

PY_HANDLER(POP_BLOCK) {
    sp = PyStack_Cut(sp, frame->f_valuestack + frame->f_blockstack[--frame->f_iblock].b_level);
    PY_NEXT();
}

/* Pushes the reason for a break, continue or return, and unwinds. */
PY_SLOW_HANDLER(transfer) {
    long why = op->opcode == BREAK_LOOP     ? PY_REASON_BREAK
               : op->opcode == RETURN_VALUE ? PY_REASON_RETURN
                                            : PY_REASON_CONTINUE + (long)op->arg;
    if (!(*sp++ = PyInt_New(why)))
        PY_FAIL();
    PY_GO(unwind);
}

PY_SAME_HANDLER(BREAK_LOOP, transfer);
PY_SAME_HANDLER(CONTINUE_LOOP, transfer);

PY_HANDLER(RETURN_VALUE) {
    if (frame->f_iblock || sp - 1 != frame->f_valuestack)
        PY_GO(transfer);
    sp--;
    PY_GO(leave);
}

PY_HANDLER(YIELD_VALUE) {
    frame->f_stacktop = --sp;
    PY_GO(leave);
}
