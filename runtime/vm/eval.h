/* Running code objects, and what the running frame lends to native code. */
#pragma once

#include "runtime/vm/frame.h"

/* Runs a code object that takes no arguments. `globals` is a dict; `locals` is a mapping, or NULL for the
 * same. */
PyObject *PyEval_EvalCode(PyObject *code, PyObject *globals, PyObject *locals);

/* The running frame's. With no frame they give NULL and set no exception; but the builtins are then those of
 * the open interpreter, if any. Lending the locals can also fail with an exception. */
PyObject *PyEval_LendGlobals(void);
PyObject *PyEval_LendLocals(void);
PyObject *PyEval_LendBuiltins(void);
/* The CO_FUTURE_ flags of the running code, which compile, eval and exec inherit. */
int PyEval_FutureFlags(void);

/* For exec, eval and execfile, once the caller has checked their types: replaces namespaces that are NULL or
 * None by their defaults (lent), and gives the globals a __builtins__. */
int PyEval_ResolveNamespaces(PyObject **globals, PyObject **locals);
/* The exec statement. `program` is a str, unicode, file or code object, or a tuple that holds all three
 * arguments; a namespace that is left out is None. */
int PyEval_Exec(PyObject *program, PyObject *globals, PyObject *locals);

/* Ends the line that a print statement with a trailing comma left open on sys.stdout. */
int Py_FlushLine(void);

/* sys.settrace and sys.setprofile. NULL or None turns it off, and is lent as NULL. */
void PyEval_SetTrace(PyObject *function);
void PyEval_SetProfile(PyObject *function);
PyObject *PyEval_LendTrace(void);
PyObject *PyEval_LendProfile(void);
/* sys.call_tracing; `args` is a tuple. */
PyObject *PyEval_CallTracing(PyObject *function, PyObject *args);

/* sys.exc_clear */
void PyEval_ClearHandled(void);
