/* What the files of unicode share: where the characters lie, and the ways of making one. */
#pragma once

#include "runtime/objects/unicode.h"

/* The characters of a short exact unicode follow it in its own block. Those of others have a block apart. */
static inline bool unicode_is_compact(const PyTypeObject *type, Py_ssize_t size) {
    return type == &PyUnicode_Type && (size_t)size < 112; /* so that it is a small block still */
}

/* A new instance of unicode or a subclass. With NULL for `chars`, the caller fills it. */
PyObject *unicode_alloc(PyTypeObject *type, const Py_UNICODE *chars, Py_ssize_t size);
/* unicode(op, encoding, errors), where `op` must be a str or a character buffer. */
PyObject *unicode_decode_object(PyObject *op, const char *encoding, const char *errors);
