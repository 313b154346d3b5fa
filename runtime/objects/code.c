#include "runtime/objects/code.h"

#include "runtime/core/nondeterminism.h"

#include "runtime/core/gc.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/native.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#define FIELD(name) offsetof(PyCodeObject, name)

static bool looks_like_name(PyObject *string) {
    for (Py_ssize_t i = 0; i < Py_SIZE(string); i++) {
        unsigned c = (uint8_t)PyString_AS_STRING(string)[i];
        if ((c | 0x20) - 'a' > 25 && c - '0' > 9 && c != '_')
            return false;
    }
    return true;
}

static int intern_constants(PyObject *tuple);

/* Returns whether the constant was replaced, or -1. */
static int intern_constant(PyObject **constant) {
    PyObject *before = *constant;
    if (PyString_CheckExact(before) && looks_like_name(before))
        return PyString_InternInPlace(constant) < 0 ? -1 : *constant != before;
    if (PyTuple_CheckExact(before))
        return intern_constants(before) < 0 ? -1 : 0;
    if (Py_TYPE(before) != &PyFrozenSet_Type)
        return 0;
    Py_AUTO PyObject *items = PySequence_Tuple(before);
    int changed = items ? intern_constants(items) : -1;
    if (changed <= 0)
        return changed;
    PyObject *set = PyFrozenSet_New(items);
    if (!set)
        return -1;
    Py_STEAL_INTO(*constant, set);
    return 1;
}

static int intern_constants(PyObject *tuple) {
    if (Py_CheckStack() < 0 || Py_Charge(Py_SIZE(tuple)) < 0)
        return -1;
    int changed = 0;
    for (Py_ssize_t i = Py_SIZE(tuple) - 1; i >= 0 && changed >= 0; i--)
        changed |= intern_constant(&PyTuple_ITEMS(tuple)[i]);
    return changed;
}

static int intern_names(PyObject *names) {
    if (Py_Charge(Py_SIZE(names)) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < Py_SIZE(names); i++) {
        if (!PyString_CheckExact(PyTuple_ITEMS(names)[i]))
            return PyErr_Fail(PyExc_SystemError, "non-string found in code slot");
        if (PyString_InternInPlace(&PyTuple_ITEMS(names)[i]) < 0)
            return -1;
    }
    return 0;
}

static bool is_well_typed(const PyCodeObject *code) {
    return code->co_argcount >= 0 && code->co_nlocals >= 0 && PyString_Check(code->co_code) &&
           PyString_Check(code->co_lnotab) && PyString_Check(code->co_filename) &&
           PyString_Check(code->co_name) && PyTuple_Check(code->co_consts) && PyTuple_Check(code->co_names) &&
           PyTuple_Check(code->co_varnames) && PyTuple_Check(code->co_freevars) &&
           PyTuple_Check(code->co_cellvars);
}

static void code_check(PyObject *self) {
    Py_ASSERT(is_well_typed((PyCodeObject *)self));
}

/* Whether no cycle can run through it. Goes no further than interning the constants did. */
static bool is_inert(PyObject *op) {
    if (!PyTuple_CheckExact(op))
        return !PyObject_IsGC(op) || (PyCode_Check(op) && !PyGC_IsTracked(op));
    for (Py_ssize_t i = 0; i < Py_SIZE(op); i++)
        if (!is_inert(PyTuple_ITEMS(op)[i]))
            return false;
    return true;
}

PyObject *PyCode_New(const PyCodeObject *fields) {
    if (!is_well_typed(fields)) {
        Py_KNOWN_DIFFERENCE(code_field_type);
        return PyErr_Format(PyExc_SystemError, "bad argument to internal function");
    }
    if (intern_names(fields->co_names) < 0 || intern_names(fields->co_varnames) < 0 ||
        intern_names(fields->co_freevars) < 0 || intern_names(fields->co_cellvars) < 0 ||
        intern_constants(fields->co_consts) < 0)
        return NULL;
    PyCodeObject *self = PyType_Alloc(&PyCode_Type, 0);
    if (!self)
        return NULL;
    self->co_argcount = fields->co_argcount;
    self->co_nlocals = fields->co_nlocals;
    self->co_stacksize = fields->co_stacksize;
    self->co_flags = fields->co_flags;
    self->co_firstlineno = fields->co_firstlineno;
    bool inert = true;
    for (const uint16_t *offset = PyCode_Type.tp_fields; *offset; offset++) {
        PyObject *field = *(PyObject *const *)((const char *)fields + *offset);
        *(PyObject **)((char *)self + *offset) = Py_NewRef(field);
        inert = inert && is_inert(field);
    }
    /* CPython's collector knows no code objects, so it must not count the ones that the compiler makes. */
    if (inert)
        PyGC_Untrack(self);
    return (PyObject *)self;
}

static void code_dealloc(PyObject *self) {
    PyMem_Free(take(((PyCodeObject *)self)->co_private));
    PyObject_GenericDealloc(self);
}

/* Whatever cycle runs through a code object also runs through something mutable, which breaks it. */
static void code_clear(PyObject *self) {
}

PyLineSpan PyCode_LineSpan(const PyCodeObject *code, int offset) {
    const uint8_t *step = (const uint8_t *)PyString_AS_STRING(code->co_lnotab);
    const uint8_t *end = step + (Py_SIZE(code->co_lnotab) & ~1L);
    unsigned line = code->co_firstlineno;
    long address = 0, start = 0;
    for (; step < end && address + step[0] <= offset; step += 2) {
        address += step[0];
        line += step[1];
        if (step[1])
            start = address;
    }
    if (step == end)
        return (PyLineSpan){(int)line, start, INT_MAX};
    for (bool same_line = true; step < end && same_line; step += 2) {
        address += step[0];
        same_line = step[1] == 0;
    }
    return (PyLineSpan){(int)line, start, Py_MIN(address, INT_MAX)};
}

int PyCode_Addr2Line(const PyCodeObject *code, int offset) {
    return PyCode_LineSpan(code, offset).line;
}

static bool same_double(double left, double right) {
    return left == right && !signbit(left) == !signbit(right);
}

static int same_tuples(PyObject *left, PyObject *right) {
    if (Py_SIZE(left) != Py_SIZE(right))
        return 0;
    if (Py_CheckStack() < 0 || Py_Charge(Py_SIZE(left)) < 0)
        return -1;
    int same = 1;
    for (Py_ssize_t i = 0; i < Py_SIZE(left) && same > 0; i++)
        same = PyCode_SameConstant(PyTuple_ITEMS(left)[i], PyTuple_ITEMS(right)[i]);
    return same;
}

static int same_frozensets(PyObject *left, PyObject *right) {
    if (PySet_Size(left) != PySet_Size(right))
        return 0;
    Py_AUTO PyObject *twins = PyDict_New();
    if (!twins || Py_CheckStack() < 0)
        return -1;
    PyObject *item;
    for (Py_ssize_t at = 0; PySet_LendNext(right, &at, &item);)
        if (PyDict_SetItem(twins, item, item) < 0)
            return -1;
    int same = 1;
    for (Py_ssize_t at = 0; same > 0 && PySet_LendNext(left, &at, &item);) {
        PyObject *twin = PyDict_Lend(twins, item);
        same = twin ? PyCode_SameConstant(item, twin) : -PyErr_Occurred();
    }
    return same;
}

static int code_equal(const PyCodeObject *left, const PyCodeObject *right) {
    if (left->co_firstlineno != right->co_firstlineno || left->co_argcount != right->co_argcount ||
        left->co_nlocals != right->co_nlocals || left->co_flags != right->co_flags ||
        !PyString_Equal(left->co_name, right->co_name) || !PyString_Equal(left->co_code, right->co_code))
        return 0;
    PyObject *const pairs[][2] = {{left->co_consts, right->co_consts},
                                  {left->co_names, right->co_names},
                                  {left->co_varnames, right->co_varnames},
                                  {left->co_freevars, right->co_freevars},
                                  {left->co_cellvars, right->co_cellvars}};
    int same = 1;
    for (int i = 0; i < Py_COUNT(pairs) && same > 0; i++)
        same = PyCode_SameConstant(pairs[i][0], pairs[i][1]);
    return same;
}

int PyCode_SameConstant(PyObject *left, PyObject *right) {
    if (left == right || Py_TYPE(left) != Py_TYPE(right))
        return left == right;
    if (PyString_CheckExact(left))
        return PyString_Equal(left, right);
    if (PyInt_CheckExact(left))
        return PyInt_AS_LONG(left) == PyInt_AS_LONG(right);
    if (PyFloat_CheckExact(left))
        return same_double(PyFloat_AS_DOUBLE(left), PyFloat_AS_DOUBLE(right));
    if (Py_TYPE(left) == &PyComplex_Type) {
        Py_complex a = ((PyComplexObject *)left)->cval, b = ((PyComplexObject *)right)->cval;
        return same_double(a.real, b.real) && same_double(a.imag, b.imag);
    }
    if (PyTuple_CheckExact(left))
        return same_tuples(left, right);
    if (Py_TYPE(left) == &PyFrozenSet_Type)
        return same_frozensets(left, right);
    if (PyCode_Check(left))
        return code_equal((PyCodeObject *)left, (PyCodeObject *)right);
    bool is_plain = !PyType_HasFlag(Py_TYPE(left), Py_TPFLAGS_HEAPTYPE) &&
                    (PyInteger_Check(left) || PyBaseString_Check(left));
    return is_plain ? PyObject_RichCompareBool(left, right, Py_EQ) : 0;
}

static PyObject *code_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if ((op != Py_EQ && op != Py_NE) || !PyCode_Check(self) || !PyCode_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    int equal = code_equal((PyCodeObject *)self, (PyCodeObject *)other);
    return equal < 0 ? NULL : PyBool_FromLong(equal == (op == Py_EQ));
}

/* What the hash is made of, in the order of comparison. The numbers rank between the first two. */
static const uint16_t significant[] = {FIELD(co_name),    FIELD(co_code),     FIELD(co_consts),
                                       FIELD(co_names),   FIELD(co_varnames), FIELD(co_freevars),
                                       FIELD(co_cellvars)};

static PyObject *lend_significant(PyObject *self, int index) {
    return *(PyObject **)((char *)self + significant[index]);
}

static int compare_numbers(const PyCodeObject *left, const PyCodeObject *right) {
    const int pairs[][2] = {{left->co_argcount, right->co_argcount},
                            {left->co_nlocals, right->co_nlocals},
                            {left->co_flags, right->co_flags},
                            {left->co_firstlineno, right->co_firstlineno}};
    for (int i = 0; i < Py_COUNT(pairs); i++)
        if (pairs[i][0] != pairs[i][1])
            return pairs[i][0] < pairs[i][1] ? -1 : 1;
    return 0;
}

static int code_compare(PyObject *self, PyObject *other) {
    int order = 0;
    for (int i = 0; i < Py_COUNT(significant) && order == 0 && !PyErr_Occurred(); i++) {
        order = PyObject_Compare(lend_significant(self, i), lend_significant(other, i));
        if (i == 0 && order == 0)
            order = compare_numbers((PyCodeObject *)self, (PyCodeObject *)other);
    }
    return order;
}

static long code_hash(PyObject *self) {
    PyCodeObject *code = (PyCodeObject *)self;
    long hash = code->co_argcount ^ code->co_nlocals ^ code->co_flags;
    for (int i = 0; i < Py_COUNT(significant); i++) {
        long part = PyObject_Hash(lend_significant(self, i));
        if (part == -1)
            return -1;
        hash ^= part;
    }
    return hash == -1 ? -2 : hash;
}

static PyObject *code_repr(PyObject *self) {
    PyCodeObject *code = (PyCodeObject *)self;
    return PyString_FromFormat("<code object %.100s at %p, file \"%.300s\", line %d>",
                               PyString_AS_STRING(code->co_name), Py_ShowAddress(self),
                               PyString_AS_STRING(code->co_filename),
                               code->co_firstlineno ? code->co_firstlineno : -1);
}

/* An exact tuple of exact strings. `names` may be NULL. */
static PyObject *copy_names(PyObject *names) {
    Py_AUTO PyObject *copy = PyTuple_New(names ? Py_SIZE(names) : 0);
    for (Py_ssize_t i = 0; copy && i < Py_SIZE(copy); i++) {
        PyObject *name = PyTuple_ITEMS(names)[i];
        if (!PyString_Check(name))
            return PyErr_Format(PyExc_TypeError, "name tuples must contain only strings, not '%.500s'",
                                Py_TYPE_NAME(name));
        PyTuple_ITEMS(copy)[i] = PyString_CheckExact(name)
                                     ? Py_NewRef(name)
                                     : PyString_FromStringAndSize(PyString_AS_STRING(name), Py_SIZE(name));
        if (!PyTuple_ITEMS(copy)[i])
            return NULL;
    }
    return take(copy);
}

static PyObject *code_new(PyObject *type, const PyArg *args) {
    if (args[0].i < 0 || args[1].i < 0)
        return PyErr_Format(PyExc_ValueError, "code: %s must not be negative",
                            args[0].i < 0 ? "argcount" : "nlocals");
    Py_AUTO PyObject *names = copy_names(args[6].o);
    Py_AUTO PyObject *varnames = names ? copy_names(args[7].o) : NULL;
    Py_AUTO PyObject *freevars = varnames ? copy_names(args[12].o) : NULL;
    Py_AUTO PyObject *cellvars = freevars ? copy_names(args[13].o) : NULL;
    if (!cellvars)
        return NULL;
    return PyCode_New(&(PyCodeObject){.co_argcount = args[0].i,
                                      .co_nlocals = args[1].i,
                                      .co_stacksize = args[2].i,
                                      .co_flags = args[3].i,
                                      .co_code = args[4].o,
                                      .co_consts = args[5].o,
                                      .co_names = names,
                                      .co_varnames = varnames,
                                      .co_filename = args[8].o,
                                      .co_name = args[9].o,
                                      .co_firstlineno = args[10].i,
                                      .co_lnotab = args[11].o,
                                      .co_freevars = freevars,
                                      .co_cellvars = cellvars});
}

static const PyMemberDef code_members[] = {
    {"co_argcount", T_INT, FIELD(co_argcount), READONLY},
    {"co_nlocals", T_INT, FIELD(co_nlocals), READONLY},
    {"co_stacksize", T_INT, FIELD(co_stacksize), READONLY},
    {"co_flags", T_INT, FIELD(co_flags), READONLY},
    {"co_code", T_OBJECT, FIELD(co_code), READONLY},
    {"co_consts", T_OBJECT, FIELD(co_consts), READONLY},
    {"co_names", T_OBJECT, FIELD(co_names), READONLY},
    {"co_varnames", T_OBJECT, FIELD(co_varnames), READONLY},
    {"co_freevars", T_OBJECT, FIELD(co_freevars), READONLY},
    {"co_cellvars", T_OBJECT, FIELD(co_cellvars), READONLY},
    {"co_filename", T_OBJECT, FIELD(co_filename), READONLY},
    {"co_name", T_OBJECT, FIELD(co_name), READONLY},
    {"co_firstlineno", T_INT, FIELD(co_firstlineno), READONLY},
    {"co_lnotab", T_OBJECT, FIELD(co_lnotab), READONLY},
    {0},
};

static PyObject *code_getattro(PyObject *self, PyObject *name) {
    bool is_compiled = name == PY_ID(co_code) || name == PY_ID(co_lnotab) || name == PY_ID(co_stacksize) ||
                       name == PY_ID(co_consts) || name == PY_ID(co_names) || name == PY_ID(co_flags);
    PyObject *value = PyObject_GenericGetAttr(self, name);
    if (!value || !is_compiled || !Py_FlagAndPerturb(PY_FLAG_BYTECODE))
        return value;
    if (name != PY_ID(co_flags))
        return PyPerturb_ValueStealing(true, value);
    /* The language reference gives the meaning of the other bits. */
    Py_DECREF(value);
    return PyInt_FromLong(((PyCodeObject *)self)->co_flags ^ (CO_OPTIMIZED | CO_NESTED | CO_NOFREE));
}

PY_TYPE(PyCode_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "code",
    .tp_doc = "Compiled Python. Hand-made code is verified when it first runs.",
    .tp_basicsize = sizeof(PyCodeObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(FIELD(co_code), FIELD(co_consts), FIELD(co_names), FIELD(co_varnames),
                           FIELD(co_freevars), FIELD(co_cellvars), FIELD(co_filename), FIELD(co_name),
                           FIELD(co_lnotab)),
    .tp_dealloc = code_dealloc,
    .tp_clear = code_clear,
    .tp_check = code_check,
    .tp_new = PY_NATIVE(
        "code", code_new, PY_PARSE | PY_IGNORES_KEYWORDS,
        "(argcount: int, nlocals: int, stacksize: int, flags: int, codestring: str!, constants: tuple!, "
        "names: tuple!, varnames: tuple!, filename: str!, name: str!, firstlineno: int, lnotab: str!, "
        "freevars: tuple! = _, cellvars: tuple! = _) -> code"),
    .tp_repr = code_repr,
    .tp_hash = code_hash,
    .tp_compare = code_compare,
    .tp_richcompare = code_richcompare,
    .tp_getattro = code_getattro,
    .tp_members = code_members,
    .tp_weaklistoffset = FIELD(co_weakreflist),
};
