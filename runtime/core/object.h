/* Objects, references and type objects.
 *
 * Ownership is mechanical: arguments are borrowed and results are owned, unless the function's name says
 * "Steal" or "Lend". A local that owns a reference is declared Py_AUTO and handed on with take(), so an
 * error path is a plain `return NULL`. A function that fails sets an exception and returns NULL or -1. */
#pragma once

#include "runtime/core/base.h"

typedef struct PyTypeObject PyTypeObject;
typedef struct PyMethodDef PyMethodDef;
typedef struct PyMemberDef PyMemberDef;
typedef struct PyGetSetDef PyGetSetDef;
typedef struct PyBufferProcs PyBufferProcs;

typedef struct PyObject {
    Py_ssize_t ob_refcnt;
    PyTypeObject *ob_type;
} PyObject;

typedef struct {
    PyObject ob_base;
    Py_ssize_t ob_size;
} PyVarObject;

#define PyObject_HEAD PyObject ob_base;
#define PyObject_VAR_HEAD PyVarObject ob_base;
#define Py_REFCNT(op) (((PyObject *)(op))->ob_refcnt)
#define Py_TYPE(op) (((PyObject *)(op))->ob_type)
#define Py_SIZE(op) (((PyVarObject *)(op))->ob_size)
#define Py_TYPE_NAME(op) (Py_TYPE(op)->tp_name)

/* The arguments of a call, all borrowed. `kwargs` is NULL or a dict, which the callee must not change. */
typedef struct {
    PyObject *const *items;
    Py_ssize_t count;
    PyObject *kwargs;
} PyArgs;

typedef enum { Py_LT, Py_LE, Py_EQ, Py_NE, Py_GT, Py_GE } PyCompareOp;

typedef PyObject *(*unaryfunc)(PyObject *);
typedef PyObject *(*binaryfunc)(PyObject *, PyObject *);
typedef PyObject *(*ternaryfunc)(PyObject *, PyObject *, PyObject *);
typedef int (*inquiry)(PyObject *);
typedef Py_ssize_t (*lenfunc)(PyObject *);
typedef PyObject *(*ssizeargfunc)(PyObject *, Py_ssize_t);
/* The last argument is NULL for a deletion. */
typedef int (*objobjargproc)(PyObject *, PyObject *, PyObject *);
typedef void (*visitproc)(PyObject *, void *);

typedef struct {
    binaryfunc nb_add, nb_subtract, nb_multiply, nb_divide, nb_remainder, nb_divmod;
    ternaryfunc nb_power;
    unaryfunc nb_negative, nb_positive, nb_absolute;
    inquiry nb_nonzero;
    unaryfunc nb_invert;
    binaryfunc nb_lshift, nb_rshift, nb_and, nb_xor, nb_or;
    /* 0: both borrowed operands were replaced by owned results. 1: cannot coerce. -1: error. */
    int (*nb_coerce)(PyObject **, PyObject **);
    unaryfunc nb_int, nb_long, nb_float, nb_oct, nb_hex;
    binaryfunc nb_inplace_add, nb_inplace_subtract, nb_inplace_multiply, nb_inplace_divide;
    binaryfunc nb_inplace_remainder;
    ternaryfunc nb_inplace_power;
    binaryfunc nb_inplace_lshift, nb_inplace_rshift, nb_inplace_and, nb_inplace_xor, nb_inplace_or;
    binaryfunc nb_floor_divide, nb_true_divide, nb_inplace_floor_divide, nb_inplace_true_divide;
    unaryfunc nb_index;
} PyNumberMethods;

typedef struct {
    lenfunc sq_length;
    binaryfunc sq_concat;
    ssizeargfunc sq_repeat, sq_item;
    PyObject *(*sq_slice)(PyObject *, Py_ssize_t, Py_ssize_t);
    int (*sq_ass_item)(PyObject *, Py_ssize_t, PyObject *);
    int (*sq_ass_slice)(PyObject *, Py_ssize_t, Py_ssize_t, PyObject *);
    int (*sq_contains)(PyObject *, PyObject *);
    binaryfunc sq_inplace_concat;
    ssizeargfunc sq_inplace_repeat;
} PySequenceMethods;

typedef struct {
    lenfunc mp_length;
    binaryfunc mp_subscript;
    objobjargproc mp_ass_subscript;
} PyMappingMethods;

/* The values are the ones that `__flags__` shows. */
#define Py_TPFLAGS_CHECKTYPES (1UL << 4) /* number slots take operands of any type, uncoerced */
#define Py_TPFLAGS_HEAPTYPE (1UL << 9)
#define Py_TPFLAGS_BASETYPE (1UL << 10)
#define Py_TPFLAGS_READY (1UL << 12)
#define Py_TPFLAGS_HAVE_GC (1UL << 14)
#define Py_TPFLAGS_IS_ABSTRACT (1UL << 20)
#define Py_TPFLAGS_INT_SUBCLASS (1UL << 23)
#define Py_TPFLAGS_LONG_SUBCLASS (1UL << 24)
#define Py_TPFLAGS_LIST_SUBCLASS (1UL << 25)
#define Py_TPFLAGS_TUPLE_SUBCLASS (1UL << 26)
#define Py_TPFLAGS_STRING_SUBCLASS (1UL << 27)
#define Py_TPFLAGS_UNICODE_SUBCLASS (1UL << 28)
#define Py_TPFLAGS_DICT_SUBCLASS (1UL << 29)
#define Py_TPFLAGS_BASE_EXC_SUBCLASS (1UL << 30)
#define Py_TPFLAGS_TYPE_SUBCLASS (1UL << 31)

struct PyTypeObject {
    PyObject_VAR_HEAD
    const char *tp_name;
    const char *tp_doc;
    Py_ssize_t tp_basicsize, tp_itemsize;
    unsigned long tp_flags;

    /* Life cycle. A type that lists its reference fields in tp_fields (see PY_FIELDS) needs none of the next
     * three: they default to PyObject_GenericDealloc, PyObject_TraverseFields and PyObject_ClearFields. */
    const uint16_t *tp_fields;
    void (*tp_dealloc)(PyObject *); /* the collector has already let go of the object */
    void (*tp_traverse)(PyObject *, visitproc, void *);
    void (*tp_clear)(PyObject *);
    bool (*tp_is_gc)(PyObject *);         /* NULL: every instance of a HAVE_GC type is */
    bool (*tp_has_finalizer)(PyObject *); /* a cycle through such an object goes to gc.garbage */
    void (*tp_check)(PyObject *);         /* Py_ASSERTs the invariants of a whole object */

    /* Signatures as data, called through PyNative_Call. tp_new gets the type as self; tp_init returns None.
     */
    PyMethodDef *tp_new, *tp_init;

    unaryfunc tp_repr, tp_str;
    long (*tp_hash)(PyObject *);
    int (*tp_compare)(PyObject *, PyObject *); /* -1, 0 or 1; the caller checks PyErr_Occurred */
    PyObject *(*tp_richcompare)(PyObject *, PyObject *, PyCompareOp);
    PyObject *(*tp_call)(PyObject *, const PyArgs *);
    binaryfunc tp_getattro;
    objobjargproc tp_setattro;
    bool tp_checks_names; /* those two take any object for a name, if a program calls them itself */
    unaryfunc tp_iter;
    unaryfunc tp_iternext; /* at the end: NULL, with or without StopIteration */
    ternaryfunc tp_descr_get;
    objobjargproc tp_descr_set;
    PyNumberMethods *tp_as_number;
    PySequenceMethods *tp_as_sequence;
    PyMappingMethods *tp_as_mapping;
    const PyBufferProcs *tp_as_buffer;

    PyMethodDef *tp_methods;
    const PyMemberDef *tp_members;
    const PyGetSetDef *tp_getset;
    Py_ssize_t tp_dictoffset, tp_weaklistoffset;
    PyTypeObject *tp_base;

    /* Filled in by the runtime. */
    PyObject *tp_dict, *tp_bases, *tp_mro, *tp_weaklist;
    struct PySubclasses *tp_subclasses; /* plain memory, so that a dead class leaves no object behind */
    uint64_t tp_version;                /* 0, or a tag that no other state of any type ever had */
    unsigned tp_index;                  /* a static type's place in the table of types; 0 for a heap type */
};

extern PyTypeObject PyType_Type, PyBaseObject_Type;

/* Defines a static type, which start-up readies: PY_TYPE(PyTuple_Type) = {PY_TYPE_HEAD, ...}; */
#define PY_TYPE(name)                                                                                        \
    extern PyTypeObject name;                                                                                \
    static PyTypeObject *name##_entry PY_IN_TABLE(py_types) = &name;                                         \
    PyTypeObject name
#define PY_TYPE_HEAD .ob_base = {{1, &PyType_Type}}

/* For tp_fields: the offsets of the fields that this type adds and that hold a reference or NULL, in the
 * order of their release. Include the instance dict; leave out the list of weak references. */
#define PY_FIELDS(...) ((const uint16_t[]){__VA_ARGS__, 0})

#define PyType_HasFlag(type, flag) (((type)->tp_flags & (flag)) != 0)
bool PyType_IsSubtype(PyTypeObject *type, PyTypeObject *base);

static inline bool PyObject_TypeCheck(const void *op, PyTypeObject *type) {
    return Py_TYPE(op) == type || PyType_IsSubtype(Py_TYPE(op), type);
}

/* Runs tp_dealloc. Deep chains of containers are put off, so the C stack stays shallow. */
void Py_Dealloc(PyObject *op);

#ifdef PY_CHECKED
void Py_INCREF(void *op);
void Py_DECREF(void *op);
void Py_XINCREF(void *op);
void Py_XDECREF(void *op);
#else
static inline void Py_INCREF(void *op) {
    Py_REFCNT(op)++;
}

static inline void Py_DECREF(void *op) {
    if (Py_UNLIKELY(--Py_REFCNT(op) == 0))
        Py_Dealloc(op);
}

static inline void Py_XINCREF(void *op) {
    if (op)
        Py_INCREF(op);
}

static inline void Py_XDECREF(void *op) {
    if (op)
        Py_DECREF(op);
}
#endif

static inline PyObject *Py_NewRef(void *op) {
    Py_INCREF(op);
    return op;
}

static inline PyObject *Py_XNewRef(void *op) {
    Py_XINCREF(op);
    return op;
}

static inline void Py_ReleaseLocal(void *variable) {
    Py_XDECREF(*(PyObject **)variable);
}

static inline void *Py_Exchange(void *variable, void *value) {
    void *old = *(void **)variable;
    *(void **)variable = value;
    return old;
}

/* A local that owns its reference, or is NULL. Always initialise it. */
#define Py_AUTO __attribute__((cleanup(Py_ReleaseLocal), unused))
/* Moves the value out of a variable or field, leaving NULL. */
#define take(variable) ((__typeof__(variable))Py_Exchange(&(variable), NULL))
/* Stores an owned value (or NULL), and only then releases the old one, whose finaliser may look. */
#define Py_STEAL_INTO(variable, value) Py_XDECREF(Py_Exchange(&(variable), (value)))
#define Py_CLEAR(variable) Py_STEAL_INTO(variable, NULL)

/* For tp_traverse, whose parameters must be called `visit` and `arg`. */
#define Py_VISIT(op) ((op) ? visit((PyObject *)(op), arg) : (void)0)

/* Brackets a finaliser inside tp_dealloc, during which the object is alive again. The second returns whether
 * the finaliser resurrected it: tp_dealloc must then return at once. */
void PyObject_BeginFinalizer(PyObject *op);
bool PyObject_EndFinalizer(PyObject *op);

/* A zeroed object with one reference and room for `items` (stored in ob_size if the type has items). It holds
 * a reference to a heap type, and the collector tracks it at once, so tp_traverse must allow for zeros. */
void *PyType_Alloc(PyTypeObject *type, Py_ssize_t items);
/* The same, but only the header is set and the collector does not track it yet. */
void *PyType_AllocRaw(PyTypeObject *type, Py_ssize_t items);
/* The same for a type with no items, with a few more bytes after the object. */
void *PyType_AllocWithTail(PyTypeObject *type, size_t tail);
/* Resizes an object that nobody else refers to. On failure returns NULL and leaves it as it was. */
void *PyObject_Resize(PyObject *op, Py_ssize_t items);
/* The last step of tp_dealloc: gives back the memory, and the reference to a heap type. */
void PyObject_Free(PyObject *op);

/* These cover the tp_fields of the object's type and of all its bases. */
void PyObject_TraverseFields(PyObject *op, visitproc visit, void *arg);
void PyObject_ClearFields(PyObject *op);
/* PyObject_ClearFields for a type with no base to think of. A constant list is unrolled. */
static inline __attribute__((always_inline)) void PyObject_ClearListed(PyObject *op, const uint16_t *fields) {
    for (; *fields; fields++)
        Py_CLEAR(*(PyObject **)((char *)op + *fields));
}

/* Clears weak references, releases the fields and frees the object. */
void PyObject_GenericDealloc(PyObject *op);

/* Checked builds verify the object's invariants; call it after a change that could break them. */
static inline void PyObject_Check(void *op) {
    if (PY_IS_CHECKED && Py_TYPE(op)->tp_check)
        Py_TYPE(op)->tp_check(op);
}

extern PyObject Py_NoneStruct, Py_NotImplementedStruct, Py_EllipsisStruct;
#define Py_None (&Py_NoneStruct)
#define Py_NotImplemented (&Py_NotImplementedStruct)
#define Py_Ellipsis (&Py_EllipsisStruct)
#define Py_RETURN_NONE return Py_NewRef(Py_None)
#define Py_RETURN_NOTIMPLEMENTED return Py_NewRef(Py_NotImplemented)

/* Turns a status (-1 for failure) into a native function's result. */
static inline PyObject *Py_NoneUnlessFailed(int status) {
    return status < 0 ? NULL : Py_NewRef(Py_None);
}

/* An interned str, lent for ever: PY_ID(__init__), PY_STR("<lambda>"). Start-up interns the whole table, so
 * neither can fail. */
typedef struct {
    const char *text;
    PyObject *object;
} PyName;
#define PY_STR(literal)                                                                                      \
    ({                                                                                                       \
        static PyName py_name PY_IN_TABLE(py_names) = {literal};                                             \
        py_name.object;                                                                                      \
    })
#define PY_ID(name) PY_STR(#name)
