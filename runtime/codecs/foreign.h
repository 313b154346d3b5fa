/* Codecs for source files. The CJK encodings have no codec here, but a source file may be in one of the
 * common ones: the C library converts it. Any other encoding goes the usual way. */
#pragma once

#include "runtime/objects/unicode.h"

/* `is_file` only words the error about a codec that gives no unicode. */
PyObject *PyCodec_DecodeSource(const char *bytes, Py_ssize_t size, const char *encoding, bool is_file);
PyObject *PyCodec_EncodeSource(PyObject *unicode, const char *encoding, const char *errors);
