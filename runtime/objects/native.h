/* Native functions, attributes and modules, described as data.
 *
 * One routine binds arguments to a signature and words the errors; the program generator reads the same
 * tables, and the signature is the function's docstring.
 *
 *     {"index", tuple_index, PY_PARSE, "(value: any, start: bound = 0, stop: bound = max) -> int"}
 *
 * A word before "(" replaces the name in error messages; "?" gives CPython's nameless "function takes ...".
 * A parameter with "= DEFAULT" is optional. The default is a number, "max" (sys.maxint) or "_" (zero or
 * NULL). Either way `o` is NULL when the argument was left out. A last parameter "*name: KIND" collects the
 * rest, unconverted, into `rest`, with the keyword arguments if the style is PY_KEYWORDS.
 *
 * Kinds that convert, and the PyArg field they fill:
 *     byte short int long ssize   i          an integer in that C range; floats are refused
 *     mask                        i          any integer, truncated to 64 bits
 *     bound                       i          a slice bound, clipped; None leaves the default
 *     index                       i          the same, but None is refused
 *     truth                       i          the truth value
 *     char                        i          a str of length 1
 *     double                      d
 *     cstr, cstr|None             data, size a str or unicode without NULs; None gives NULL
 *     path                        data, size the same, with unicode in the file system's encoding
 *     bytes, bytes|None           data, size a str, unicode (default encoding) or any readable buffer
 *     readonly                    data, size the same, but not from an object that can be resized
 *     chars                       data, size a character buffer
 *     writable                    data, size a writable buffer
 *     NAME!                       o          an instance of the static type with that tp_name: "list!".
 *                                            Errors call "str!" a string, and its twin "bytes!" a str.
 *
 * Kinds that take any object, and only tell the generator what is likely to work:
 *     any integer number real text iterable sequence mapping callable class name format encoding errors
 *     self (an object of the method's own type)
 *
 * The result after "->" is for the generator too: a type's name, "None", "iterator", "self" or "any". */
#pragma once

#include "runtime/core/object.h"

/* One bound argument. All of it is borrowed, and valid until the function returns. */
typedef struct {
    PyObject *o;
    union {
        long i;
        double d;
        struct {
            char *data;
            Py_ssize_t size;
        };
        PyArgs rest;
    };
} PyArg;

typedef PyObject *(*PyNativeFunction)(PyObject *self, const PyArg *args);

enum {
    /* The style decides the wording of errors, which is CPython's for that function. */
    PY_FIXED = 0,    /* "f() takes no arguments (1 given)", "f() takes exactly one argument (2 given)" */
    PY_UNPACK = 1,   /* "f expected at least 1 arguments, got 0" */
    PY_PARSE = 2,    /* "f() takes at least 1 argument (0 given)" */
    PY_KEYWORDS = 3, /* "Required argument 'x' (pos 1) not found"; the only style that takes keywords */
    PY_STYLE_MASK = 3,

    PY_CLASSMETHOD = 1 << 2,
    PY_COEXIST = 1 << 4,   /* goes into the type's dict in place of the slot wrapper of that name */
    PY_HOST = 1 << 5,      /* touches the host: calling it stops a run that has none */
    PY_INTERNALS = 1 << 6, /* tells of the implementation: its result is a known difference */

    /* What a positional style does with keywords, in place of "f() takes no keyword arguments". */
    PY_REFUSES_KEYWORDS = 1 << 7, /* "f() does not take keyword arguments" */
    PY_SUBCLASS_KEYWORDS =
        1 << 8, /* a constructor that refuses so for its own type, but not for a subclass */
    PY_IGNORES_KEYWORDS = 1 << 9,
    PY_BARE_NAME = 1 << 15, /* refuses without the "()" */
};

/* Tables of these end with {0}. They are not const, because the parsed signature is kept in them. */
struct PyMethodDef {
    const char *ml_name;
    PyNativeFunction ml_meth;
    unsigned ml_flags;
    const char *ml_signature;
    int (*ml_guard)(PyObject *self); /* NULL, or a check whose error goes before any about the arguments */
    const struct PySignature *ml_parsed;
};

/* For tp_new and tp_init: .tp_new = PY_NATIVE("tuple", tuple_new, PY_KEYWORDS, "(sequence: iterable = _)") */
#define PY_NATIVE(...) (&(PyMethodDef){__VA_ARGS__})

/* Binds the arguments and calls the function. */
PyObject *PyNative_Call(PyMethodDef *def, PyObject *self, const PyArgs *args);

/* Converts one object as a parameter of this kind would be. Only for the kinds that fill `i` or `d`. */
int PyNative_Convert(const char *kind, PyObject *value, PyArg *out);

typedef enum {
    T_OBJECT,    /* NULL reads as None */
    T_OBJECT_EX, /* NULL raises AttributeError */
    T_INT,
    T_LONG, /* also Py_ssize_t */
    T_BOOL, /* C bool; this and the rest are always read-only */
    T_DOUBLE,
    T_STRING, /* const char * */
} PyMemberKind;

struct PyMemberDef {
    const char *name;
    PyMemberKind kind;
    Py_ssize_t offset;
    bool readonly;
};
#define READONLY true

struct PyGetSetDef {
    const char *name;
    PyObject *(*get)(PyObject *self, void *closure);
    int (*set)(PyObject *self, PyObject *value, void *closure); /* `value` is NULL for a deletion */
    void *closure;
};

/* A native module is made anew in each run that imports it. Its functions get NULL as self. */
typedef struct {
    const char *name;
    const char *doc;
    PyMethodDef *functions;
    int (*populate)(PyObject *module); /* adds all that is not in `functions`; may be NULL */
    bool host;                         /* importing it stops a run that has no host */
} PyModuleDef;

/* PY_MODULE(math) = {"math", "Functions of real numbers.", functions, populate}; */
#define PY_MODULE(name) static PyModuleDef name##_module PY_IN_TABLE(py_modules)

/* The native modules, ending with NULL. */
const PyModuleDef *PyModuleDef_At(Py_ssize_t index);

/* What an error calls an argument of the wrong type. */
static inline const char *PyArg_KindOf(PyObject *argument) {
    return argument == Py_None ? "None" : Py_TYPE_NAME(argument);
}
