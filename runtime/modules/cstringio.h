/* What cPickle needs of cStringIO. */
#pragma once

#include "runtime/objects/text/text.h"

/* The bytes that an open stream has left to read, valid until Python code runs. None for any other object. */
Text PycStringIO_Unread(PyObject *op);
/* Passes over some of those. */
void PycStringIO_Skip(PyObject *self, Py_ssize_t count);
