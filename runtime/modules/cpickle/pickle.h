/* The module cPickle. Its pickles equal the reference's byte for byte, and so differ from those of `pickle`:
 * memo numbers start at 1, and an object that only one reference leads to may get none. */
#pragma once

#include "runtime/objects/abstract.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"

enum { HIGHEST_PROTOCOL = 2 };

/* As the library's pickletools names them. */
typedef enum {
    MARK = '(',
    STOP = '.',
    POP = '0',
    POP_MARK = '1',
    DUP = '2',
    FLOAT = 'F',
    BINFLOAT = 'G',
    INT = 'I',
    BININT = 'J',
    BININT1 = 'K',
    LONG = 'L',
    BININT2 = 'M',
    NONE = 'N',
    PERSID = 'P',
    BINPERSID = 'Q',
    REDUCE = 'R',
    STRING = 'S',
    BINSTRING = 'T',
    SHORT_BINSTRING = 'U',
    UNICODE = 'V',
    BINUNICODE = 'X',
    EMPTY_LIST = ']',
    APPEND = 'a',
    BUILD = 'b',
    GLOBAL = 'c',
    DICT = 'd',
    APPENDS = 'e',
    GET = 'g',
    BINGET = 'h',
    INST = 'i',
    LONG_BINGET = 'j',
    LIST = 'l',
    OBJ = 'o',
    PUT = 'p',
    BINPUT = 'q',
    LONG_BINPUT = 'r',
    SETITEM = 's',
    TUPLE = 't',
    SETITEMS = 'u',
    EMPTY_DICT = '}',
    EMPTY_TUPLE = ')',
    PROTO = 0x80,
    NEWOBJ,
    EXT1,
    EXT2,
    EXT4,
    TUPLE1,
    TUPLE2,
    TUPLE3,
    NEWTRUE,
    NEWFALSE,
    LONG1,
    LONG4,
} PickleOpcode;

/* The module's exceptions, and the tables of copy_reg, which are dicts. */
extern PyObject *pickle_saving_error, *pickle_loading_error, *pickle_bad_get;
extern PyObject *pickle_reducers, *pickle_extension_codes, *pickle_extension_names;

/* The setter of a `memo` attribute; the closure is its offset. */
int pickle_set_memo(PyObject *self, PyObject *value, void *offset);

extern PyMethodDef pickle_saving_functions[], pickle_loading_functions[];
