/* Jumps and blocks, and the ways out of a block. */
#include "runtime/vm/handler.h"

PY_HANDLER(JUMP_ABSOLUTE) {
    PY_JUMP();
}

PY_SAME_HANDLER(JUMP_FORWARD, JUMP_ABSOLUTE);

PY_HANDLER(SETUP_LOOP) {
    PyFrame_PushBlock(frame, op, sp);
    PY_NEXT();
}

PY_SAME_HANDLER(SETUP_EXCEPT, SETUP_LOOP);
PY_SAME_HANDLER(SETUP_FINALLY, SETUP_LOOP);

static inline PyObject **pop_block(PyFrameObject *frame) {
    return frame->f_valuestack + frame->f_blockstack[--frame->f_iblock].b_level;
}

PY_SLOW_HANDLER(pop_block_and_values) {
    sp = PyStack_Cut(sp, pop_block(frame));
    PY_NEXT();
}

PY_HANDLER(POP_BLOCK) {
    if (Py_UNLIKELY(sp != frame->f_valuestack + frame->f_blockstack[frame->f_iblock - 1].b_level))
        PY_GO(pop_block_and_values);
    frame->f_iblock--;
    PY_NEXT();
}

/* Pushes the reason for a break, continue or return, and unwinds. */
__attribute__((noinline)) PY_HANDLER(transfer) {
    long why = op->opcode == BREAK_LOOP     ? PY_REASON_BREAK
               : op->opcode == RETURN_VALUE ? PY_REASON_RETURN
                                            : PY_REASON_CONTINUE + (long)op->arg;
    if (!(*sp++ = PyInt_New(why)))
        PY_FAIL();
    PY_GO(unwind);
}

PY_HANDLER(BREAK_LOOP) {
    const PyTryBlock *block = &frame->f_blockstack[frame->f_iblock - 1];
    if (block->b_type != SETUP_LOOP)
        PY_GO(transfer);
    PyOp *end = PyFrame_LendProgram(frame)->ops + block->b_handler;
    sp = PyStack_Cut(sp, pop_block(frame));
    PY_RUN_CHARGING(end, 1);
}

PY_SAME_HANDLER(CONTINUE_LOOP, transfer);
