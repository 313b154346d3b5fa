/* Ops that only rearrange the stack. */
#include "runtime/vm/handler.h"

/* The verifier lets neither run, and decoding folds an EXTENDED_ARG into the op that it widens. */
PY_HANDLER(STOP_CODE) {
    Py_Fatal("the VM reached opcode %d", op->opcode);
}

PY_SAME_HANDLER(EXTENDED_ARG, STOP_CODE);

PY_HANDLER(NOP) {
    PY_NEXT();
}

PY_HANDLER(POP_TOP) {
    PY_NEXT_RELEASING(*--sp);
}

__attribute__((noinline)) PY_HANDLER(release) {
    Py_DECREF(*sp);
    PY_RUN(op);
}

/* Moves the top value down to that depth. One at a time: a wider load would wait for the stores before it. */
static inline void sink(PyObject *volatile *sp, int depth) {
    PyObject *top = sp[-1];
    for (int i = 1; i < depth; i++)
        sp[-i] = sp[-i - 1];
    sp[-depth] = top;
}

PY_HANDLER(ROT_TWO) {
    sink(sp, 2);
    PY_NEXT();
}

PY_HANDLER(ROT_THREE) {
    sink(sp, 3);
    PY_NEXT();
}

PY_HANDLER(ROT_FOUR) {
    sink(sp, 4);
    PY_NEXT();
}

PY_HANDLER(DUP_TOP) {
    *sp = Py_NewRef(sp[-1]);
    sp++;
    PY_NEXT();
}

PY_HANDLER(DUP_TOPX) {
    Py_ssize_t count = op->arg;
    for (Py_ssize_t i = 0; i < count; i++, sp++)
        *sp = Py_NewRef(sp[-count]);
    PY_NEXT();
}

PY_HANDLER(LOAD_CONST) {
    *sp++ = Py_NewRef(op->object);
    PY_NEXT();
}
