/* Codecs for source files. The CJK encodings have no codec here, but a source file may be in one of the
 * common ones: the C library converts it. Any other encoding goes the usual way. */
#pragma once

#include "runtime/objects/unicode.h"

PyObject *PyCodec_DecodeSource(const char *bytes, Py_ssize_t size, const char *encoding);
PyObject *PyCodec_EncodeSource(PyObject *unicode, const char *encoding, const char *errors);
