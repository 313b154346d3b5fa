/* A target's prelude: Python source for the classes and functions that it needs. It is compiled once, and run
 * anew in each run, so that it leaves nothing for another target's programs to see. */
#pragma once

#include "runtime/objects/native.h"

/* Call it between runs. */
void prelude_compile(const char *source);
/* Runs the prelude with the built-ins and these functions among its globals, and returns those. NULL if
 * memory or a budget ran out. It opens no interpreter, so there are no modules. */
PyObject *prelude_run(PyMethodDef *natives);
/* Runs it in globals of the caller's own. */
int prelude_run_in(PyObject *globals);
