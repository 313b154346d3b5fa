/* What marshal's reader and writer share. A value is a tag byte and then its parts; numbers are
 * little-endian. */
#pragma once

#include "runtime/modules/marshal.h"
#include "runtime/objects/code.h"

enum {
    TAG_NULL = '0', /* ends a dict */
    TAG_NONE = 'N',
    TAG_FALSE = 'F',
    TAG_TRUE = 'T',
    TAG_STOP_ITERATION = 'S',
    TAG_ELLIPSIS = '.',
    TAG_INT = 'i',
    TAG_INT64 = 'I',
    TAG_LONG = 'l',
    TAG_TEXT_FLOAT = 'f',
    TAG_FLOAT = 'g',
    TAG_TEXT_COMPLEX = 'x',
    TAG_COMPLEX = 'y',
    TAG_STRING = 's',
    TAG_INTERNED = 't',
    TAG_STRING_REF = 'R', /* the number of an earlier interned string */
    TAG_UNICODE = 'u',
    TAG_TUPLE = '(',
    TAG_LIST = '[',
    TAG_DICT = '{',
    TAG_SET = '<',
    TAG_FROZENSET = '>',
    TAG_CODE = 'c',
};

enum { MARSHAL_MAX_DEPTH = 2000, MARSHAL_DIGIT_BITS = 15 };

/* A code object's fields in their order: X(kind, field), where kind is `number` or `object`. */
#define MARSHAL_CODE_FIELDS(X)                                                                               \
    X(number, co_argcount)                                                                                   \
    X(number, co_nlocals)                                                                                    \
    X(number, co_stacksize)                                                                                  \
    X(number, co_flags)                                                                                      \
    X(object, co_code)                                                                                       \
    X(object, co_consts)                                                                                     \
    X(object, co_names)                                                                                      \
    X(object, co_varnames)                                                                                   \
    X(object, co_freevars)                                                                                   \
    X(object, co_cellvars)                                                                                   \
    X(object, co_filename) X(object, co_name) X(number, co_firstlineno) X(object, co_lnotab)

/* Reads no further than the value's end. */
PyObject *PyMarshal_ReadObjectFromFile(PyObject *file);
