/* Local rewriting of assembled code: folding constants, threading jumps and dropping dead returns. It makes
 * the same rewrites as CPython and declines in the same cases, since co_code must come out equal. */
#pragma once

#include "runtime/objects/str.h"

/* Set by a tool that wants to see each operation run, and none folded. */
extern bool py_peephole_off;

/* Rewrites the code and its line table in place, and appends folded values to the list `constants`. */
int PyPeephole_Optimize(PyBuilder *code, PyBuilder *lines, PyObject *constants, PyObject *names);

/* These compute what an instruction would. They give NULL with no exception set if it is better left to run.
 */
PyObject *PyFold_Binary(int opcode, PyObject *left, PyObject *right);
PyObject *PyFold_Unary(int opcode, PyObject *operand);
