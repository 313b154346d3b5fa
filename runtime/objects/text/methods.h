/* The methods and slots that str, unicode and bytearray share. Each finds out the type from its receiver. */
#pragma once

#include "runtime/objects/native.h"
#include "runtime/objects/text/text.h"

#define TEXT_SEARCH "(sub: self, start: bound = 0, end: bound = max) -> "
#define TEXT_CODEC "(encoding: cstr = _, errors: cstr = _) -> any"

/* X(name, style, signature) for all three types. `finder` is what errors call the find methods, and `fill` is
 * the kind of a fill character. */
/* clang-format off */
#define TEXT_METHODS(X, finder, fill) \
    X(capitalize, PY_FIXED, "() -> self") \
    X(lower, PY_FIXED, "() -> self") \
    X(swapcase, PY_FIXED, "() -> self") \
    X(title, PY_FIXED, "() -> self") \
    X(upper, PY_FIXED, "() -> self") \
    X(isalnum, PY_FIXED, "() -> bool") \
    X(isalpha, PY_FIXED, "() -> bool") \
    X(isdigit, PY_FIXED, "() -> bool") \
    X(islower, PY_FIXED, "() -> bool") \
    X(isspace, PY_FIXED, "() -> bool") \
    X(istitle, PY_FIXED, "() -> bool") \
    X(isupper, PY_FIXED, "() -> bool") \
    X(find, PY_PARSE, finder TEXT_SEARCH "int") \
    X(index, PY_PARSE, finder TEXT_SEARCH "int") \
    X(rfind, PY_PARSE, finder TEXT_SEARCH "int") \
    X(rindex, PY_PARSE, finder TEXT_SEARCH "int") \
    X(count, PY_PARSE, TEXT_SEARCH "int") \
    X(startswith, PY_PARSE, TEXT_SEARCH "bool") \
    X(endswith, PY_PARSE, TEXT_SEARCH "bool") \
    X(center, PY_PARSE, "(width: ssize, fillchar: " fill " = _) -> self") \
    X(ljust, PY_PARSE, "(width: ssize, fillchar: " fill " = _) -> self") \
    X(rjust, PY_PARSE, "(width: ssize, fillchar: " fill " = _) -> self") \
    X(strip, PY_PARSE, "(chars: self = _) -> self") \
    X(lstrip, PY_PARSE, "(chars: self = _) -> self") \
    X(rstrip, PY_PARSE, "(chars: self = _) -> self") \
    X(split, PY_PARSE, "(sep: self = _, maxsplit: ssize = -1) -> list") \
    X(rsplit, PY_PARSE, "(sep: self = _, maxsplit: ssize = -1) -> list") \
    X(partition, PY_FIXED, "(sep: self) -> tuple") \
    X(rpartition, PY_FIXED, "(sep: self) -> tuple") \
    X(splitlines, PY_PARSE, "(keepends: int = 0) -> list") \
    X(join, PY_FIXED, "(pieces: iterable) -> self") \
    X(replace, PY_PARSE, "(old: self, new: self, count: ssize = -1) -> self") \
    X(expandtabs, PY_PARSE, "(tabsize: int = 8) -> self") \
    X(zfill, PY_PARSE, "(width: ssize) -> self") \
    X(decode, PY_KEYWORDS, TEXT_CODEC)

/* The same for str and unicode alone. */
#define TEXT_STRING_METHODS(X) \
    X(encode, PY_KEYWORDS, TEXT_CODEC) \
    X(format, PY_KEYWORDS, "(*values: any) -> self") \
    X(_formatter_parser, PY_FIXED, "() -> iterator") \
    X(_formatter_field_name_split, PY_FIXED, "() -> tuple") \
    X(__format__, PY_PARSE, "(spec: format) -> self") \
    X(__getnewargs__, PY_FIXED, "() -> tuple")
/* clang-format on */

#define TEXT_METHOD_ROW(name, style, signature) {#name, text_method_##name, style, signature},
#define TEXT_METHOD(name) PyObject *text_method_##name(PyObject *self, const PyArg *args)
#define TEXT_DECLARE_METHOD(name, style, signature) TEXT_METHOD(name);
TEXT_METHODS(TEXT_DECLARE_METHOD, , )
TEXT_STRING_METHODS(TEXT_DECLARE_METHOD)

/* unicode's own. */
TEXT_METHOD(isdecimal);
TEXT_METHOD(isnumeric);
/* The first is for str and bytearray. */
TEXT_METHOD(translate);
PyObject *text_translate_unicode(PyObject *self, PyObject *mapping);

Py_ssize_t text_length(PyObject *self);
PyObject *text_item(PyObject *self, Py_ssize_t index);
PyObject *text_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high);
PyObject *text_subscript(PyObject *self, PyObject *key);
PyObject *text_repeat(PyObject *self, Py_ssize_t count);
/* Fills the text with copies of its first `period` characters. */
void text_tile(Text text, Py_ssize_t period);
int text_contains(PyObject *self, PyObject *part);
PyObject *text_repr(PyObject *self);

/* For str and unicode. */
extern PyMappingMethods text_as_mapping;
