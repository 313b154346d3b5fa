/* Building tuples, lists, sets and dicts, and unpacking sequences. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/operands.h"

PY_HANDLER(BUILD_TUPLE) {
    PyObject *tuple = PyTuple_FromArrayStealing(sp - op->arg, op->arg);
    if (Py_UNLIKELY(!tuple))
        PY_FAIL();
    sp -= op->arg;
    PY_PUSH_STEALING(tuple);
}

PY_HANDLER(BUILD_LIST) {
    PY_PRODUCE(op->arg, PyList_FromArray(sp - op->arg, op->arg));
}

/* Each item is released as soon as it is added, so a duplicate dies before the next one is hashed. */
static PyObject *build_set_stealing(PyObject **items, uint32_t count) {
    PyObject *set = PySet_New(NULL);
    for (uint32_t i = 0; i < count; i++) {
        if (set && PySet_Add(set, items[i]) < 0)
            Py_CLEAR(set);
        Py_DECREF(items[i]);
    }
    return set;
}

PY_HANDLER(BUILD_SET) {
    sp -= op->arg;
    PY_PRODUCE(0, build_set_stealing(sp, op->arg));
}

PY_HANDLER(BUILD_MAP) {
    PY_PRODUCE(0, PyDict_NewPresized(op->arg));
}

PY_HANDLER(MAP_ADD) {
    PyObject *dict = sp[-2 - (op->opcode == MAP_ADD ? (Py_ssize_t)op->arg : 1)];
    PY_CONSUME(2, PyDict_Check(dict) ? PyDict_SetItem(dict, sp[-1], sp[-2]) : PyOp_BadOperand(op, dict));
}

PY_SAME_HANDLER(STORE_MAP, MAP_ADD);

PY_HANDLER(LIST_APPEND) {
    PyObject *list = sp[-1 - (Py_ssize_t)op->arg];
    if ((PyList_Check(list) ? PyList_AppendStealing(list, *--sp) : PyOp_BadOperand(op, list)) < 0)
        PY_FAIL();
    PY_NEXT();
}

PY_HANDLER(SET_ADD) {
    PyObject *set = sp[-1 - (Py_ssize_t)op->arg];
    PY_CONSUME(1, PySet_Check(set) ? PySet_Add(set, sp[-1]) : PyOp_BadOperand(op, set));
}

/* Stores exactly `count` items below `top`, the first uppermost. */
static int unpack_iterable(PyObject *iterable, Py_ssize_t count, PyObject **top) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return -1;
    Py_ssize_t got = 0;
    while (got < count && (top[-1 - got] = PyIter_Next(iterator)))
        got++;
    PyObject *extra = got == count ? PyIter_Next(iterator) : NULL;
    if (extra) {
        Py_DECREF(extra);
        PyErr_Format(PyExc_ValueError, "too many values to unpack");
    } else if (got < count && !PyErr_Occurred()) {
        PyErr_Format(PyExc_ValueError, "need more than %zd value%s to unpack", got, got == 1 ? "" : "s");
    }
    if (!PyErr_Occurred())
        return 0;
    PyStack_Consume(top, got);
    return -1;
}

PY_SLOW_HANDLER(unpack_any) {
    PyObject *iterable = *--sp;
    int status = unpack_iterable(iterable, op->arg, sp + op->arg);
    sp += status == 0 ? op->arg : 0;
    Py_DECREF(iterable);
    PY_CONSUME(0, status);
}

PY_HANDLER(UNPACK_SEQUENCE) {
    PyObject *sequence = sp[-1];
    Py_ssize_t count = op->arg;
    Py_Feedback(UNPACK_SEQUENCE, sequence, NULL);
    if (Py_UNLIKELY(!(PyTuple_CheckExact(sequence) || PyList_CheckExact(sequence)) ||
                    Py_SIZE(sequence) != count))
        PY_GO(unpack_any);
    PyObject **items = PyTuple_CheckExact(sequence) ? PyTuple_ITEMS(sequence) : PyList_ITEMS(sequence);
    for (; count > 0 && op->is_stored; count--, op++) {
        PyObject **variable = &frame->f_localsplus[op[1].arg];
        if (Py_UNLIKELY(!Py_XDecrefQuietly(*variable)))
            break;
        *variable = Py_NewRef(*items++);
    }
#pragma nounroll
    for (sp--; count > 0;)
        *sp++ = Py_NewRef(items[--count]);
    PY_NEXT_RELEASING(sequence);
}
