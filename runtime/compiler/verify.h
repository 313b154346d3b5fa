/* The bytecode verifier. A code object may be nonsense, but none runs before it has passed.
 *
 * What the VM may then rely on:
 *   - co_code is a row of whole instructions. Every operand is in range, every jump lands on the start of an
 *     instruction (its EXTENDED_ARG, if it has one), and that holds in unreachable code too.
 *   - RAISE_VARARGS has 0 to 3, BUILD_SLICE and DUP_TOPX 2 or 3, LIST_APPEND, SET_ADD and MAP_ADD 1 or more.
 *   - The arguments, `*` and `**` included, fit in co_nlocals, and co_varnames names every local.
 *   - No path meets an invalid opcode, runs off the end, holds more than co_stacksize values, opens more than
 *     CO_MAXBLOCKS blocks, or touches a value below the innermost block's level. Only generators yield.
 *   - POP_BLOCK has a block. BREAK_LOOP and CONTINUE_LOOP have a loop, and after the unwinding the stack
 *     is as their target expects.
 *   - A handler is entered with a *reason* of up to three values, in any form that the VM likes, except that
 *     an exception is (traceback, value, type) and a normal end is one None. END_FINALLY and WITH_CLEANUP
 *     find a reason on top that nothing has tampered with, and must remove or replace all of it.
 *
 * The types of values are the VM's to check, and so is whether the flags suit the frame. */
#pragma once

#include "runtime/objects/code.h"

int PyCode_VerifySlowly(PyCodeObject *code);

/* Raises SystemError for code that may not run. */
static inline int PyCode_Verify(PyCodeObject *code) {
    return code->co_verified ? 0 : PyCode_VerifySlowly(code);
}

/* Close this many blocks, cutting the stack to the level of each, and then drop this many more values. */
typedef struct {
    int blocks, values;
} PyJumpPlan;

/* For a debugger's jump between two instructions of verified code. Returns 1 with a plan that keeps the
 * guarantees above, 0 if there is none, or -1. */
int PyCode_PlanJump(PyCodeObject *code, int from, int to, PyJumpPlan *plan);
