/* What the files of unicode share: the two ways of making one that its constructor needs. */
#pragma once

#include "runtime/objects/unicode.h"

/* A new instance of unicode or a subclass. With NULL for `chars`, the caller fills it. */
PyObject *unicode_alloc(PyTypeObject *type, const Py_UNICODE *chars, Py_ssize_t size);
/* unicode(op, encoding, errors), where `op` must be a str or a character buffer. */
PyObject *unicode_decode_object(PyObject *op, const char *encoding, const char *errors);
