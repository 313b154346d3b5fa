/* From source or a syntax tree to a code object that equals CPython's in every field. Needs no open
 * interpreter.
 *
 * scope.c and resolve.c decide where each name lives. statement.c, control.c, import.c, expression.c and
 * definition.c emit the instructions of one unit (unit.h) at a time, which assemble.c lays out and peephole.c
 * improves. */
#pragma once

#include "runtime/parser/parser.h"

/* `flags` holds PyCF_ bits, and gains the features that the source imports from __future__. Asserts and
 * docstrings are dropped as py_config.optimize says. */
PyObject *PyCompile_Tree(PyTree *tree, int *flags);
/* Parses too. A source from the prompt must be known to be complete. */
PyObject *PyCompile_Source(const PySource *source, int *flags);

/* What `name` is called inside the class `class_name`, which may be NULL: "__x" in A is "_A__x". */
PyObject *Py_Mangle(PyObject *class_name, PyObject *name);
