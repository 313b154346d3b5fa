/* The codec registry and the error handlers. objects/unicode.h declares the entry points for unicode itself.
 *
 * The common codecs are native, and work with no library and no host. Any other name is put to the registered
 * search functions, the first of which comes from importing `encodings`. Everywhere, NULL stands for the
 * default encoding and for "strict". */
#pragma once

#include "runtime/objects/unicode.h"

/* Any object to any object, as codecs.encode() and codecs.decode() do. For the methods of str and unicode. */
PyObject *PyCodec_Encode(PyObject *op, const char *encoding, const char *errors);
PyObject *PyCodec_Decode(PyObject *op, const char *encoding, const char *errors);

/* Call when the program gets to see a traceback, which may lack a frame that CPython's codecs would add. */
void PyCodec_ShowTraceback(void);

int PyCodec_Register(PyObject *search_function);
/* The codec's 4-tuple, from the search functions. */
PyObject *PyCodec_Lookup(const char *encoding);
int PyCodec_RegisterError(const char *name, PyObject *handler);
PyObject *PyCodec_LookupError(const char *name);

/* LookupError if there is no such codec. Lasts until the run ends. */
int PyUnicode_SetDefaultEncoding(const char *encoding);
/* What sys.getfilesystemencoding() gives. NULL, which each run starts with, stands for the default encoding.
 */
extern const char *py_filesystem_encoding;

PyObject *PyUnicode_AsUTF8String(PyObject *self);
PyObject *PyUnicode_DecodeUTF8(const char *bytes, Py_ssize_t size, const char *errors);
/* What the escapes in the body of a str literal stand for. */
PyObject *PyString_DecodeEscape(const char *bytes, Py_ssize_t size, const char *errors);
/* Appends the characters as repr() shows them between two of `quote`; 0 gives the unicode_escape codec's
 * form. */
int PyBuilder_AppendUnicodeEscaped(PyBuilder *builder, const Py_UNICODE *chars, Py_ssize_t size, char quote);
