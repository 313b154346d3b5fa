/* The type object of long. */
#include "runtime/objects/type.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/long/limbs.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/structseq.h"

#include <string.h>

PY_STRUCT_SEQUENCE(PyLongInfo_Type, "sys.long_info", "The digits of a long in CPython.", 2, "bits_per_digit",
                   "sizeof_digit");

/* Programs size their boundary values by these, so they are the reference's and do not describe limbs. */
PyObject *PyLong_GetInfo(void) {
    return PyStructSequence_NewStealing(&PyLongInfo_Type, Py_BuildValue("ii", 30, 4));
}

static void long_check(PyObject *self) {
    PyLimbs value = PY_LIMBS_OF(self);
    Py_ASSERT(value.size == 0 || value.limbs[value.size - 1] != 0);
}

static PyObject *long_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *integer = PyInteger_Construct(&PyLong_Type, args);
    if (!integer || type == (PyObject *)&PyLong_Type)
        return take(integer);
    PyLimbs value = PY_LIMBS_OF(integer);
    PyObject *self = PyType_Alloc((PyTypeObject *)type, value.size);
    if (!self)
        return NULL;
    memcpy(PyLong_LIMBS(self), value.limbs, (size_t)value.size * sizeof *value.limbs);
    return PyLong_Finish(self, value.negative);
}

static PyObject *long_repr(PyObject *self) {
    return PyLong_Format(self, 10, "", "L");
}

/* The magnitude modulo 2**64 - 1, with the sign. */
static long long_hash(PyObject *self) {
    PyLimbs value = PY_LIMBS_OF(self);
    if (Py_Charge(value.size / 16) < 0)
        return -1;
    unsigned long sum = 0;
    for (Py_ssize_t i = 0; i < value.size; i++) {
        bool carry = __builtin_add_overflow(sum, value.limbs[i], &sum);
        sum += carry;
    }
    long hash = (long)(value.negative ? -sum : sum);
    return hash == -1 ? -2 : hash;
}

static int long_compare(PyObject *left, PyObject *right) {
    PyLimbs a = PY_LIMBS_OF(left), b = PY_LIMBS_OF(right);
    if (a.size == b.size && Py_Charge(a.size / 16) < 0)
        return -1;
    int order = a.negative != b.negative ? 1 : PyLimbs_Compare(a, b);
    return a.negative ? -order : order;
}

static PyObject *long_divide(PyObject *left, PyObject *right) {
    if (PyInteger_Check(left) && PyInteger_Check(right) && PyNumber_WarnClassicDivision("long", 1) < 0)
        return NULL;
    return PyLong_FloorDivide(left, right);
}

static PyObject *long_negative(PyObject *self) {
    PyLimbs value = PY_LIMBS_OF(self);
    value.negative = !value.negative;
    return value.size ? PyLong_FromLimbs(value) : PyLong_FromInteger(self);
}

static PyObject *long_absolute(PyObject *self) {
    return Py_SIZE(self) < 0 ? long_negative(self) : PyLong_FromInteger(self);
}

static PyObject *long_invert(PyObject *self) {
    PyLimbs value = PY_LIMBS_OF(self);
    value.negative = !value.negative;
    return PyLimbs_Add(value, (PyLimbs){&(mp_limb_t){1}, 1, true});
}

static int long_nonzero(PyObject *self) {
    return Py_SIZE(self) != 0;
}

static int long_coerce(PyObject **self, PyObject **other) {
    if (!PyInteger_Check(*other))
        return 1;
    return PyNumber_CoercedStealing(self, other,
                                    PyLong_Check(*other) ? Py_NewRef(*other) : PyLong_FromInteger(*other));
}

static PyObject *long_int(PyObject *self) {
    return PyLong_NarrowStealing(PyLong_FromInteger(self));
}

static PyNumberMethods long_as_number = {
    .nb_add = PyLong_Add,
    .nb_subtract = PyLong_Subtract,
    .nb_multiply = PyLong_Multiply,
    .nb_divide = long_divide,
    .nb_remainder = PyLong_Remainder,
    .nb_divmod = PyLong_Divmod,
    .nb_power = PyLong_Power,
    .nb_negative = long_negative,
    .nb_positive = PyInteger_Exact,
    .nb_absolute = long_absolute,
    .nb_nonzero = long_nonzero,
    .nb_invert = long_invert,
    .nb_lshift = PyLong_Lshift,
    .nb_rshift = PyLong_Rshift,
    .nb_and = PyLong_And,
    .nb_xor = PyLong_Xor,
    .nb_or = PyLong_Or,
    .nb_coerce = long_coerce,
    .nb_int = long_int,
    .nb_long = PyLong_FromInteger,
    .nb_float = PyInteger_Float,
    .nb_oct = PyInteger_Oct,
    .nb_hex = PyInteger_Hex,
    .nb_floor_divide = PyLong_FloorDivide,
    .nb_true_divide = PyLong_TrueDivide,
    .nb_index = PyInteger_Exact,
};

PY_TYPE(PyLong_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "long",
    .tp_doc = "An integer of any size.",
    .tp_basicsize = sizeof(PyLongObject),
    .tp_itemsize = sizeof(mp_limb_t),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES | Py_TPFLAGS_LONG_SUBCLASS,
    .tp_dealloc = PyObject_Free,
    .tp_check = long_check,
    .tp_new = PY_NATIVE("long", long_new, PY_KEYWORDS, PY_INTEGER_NEW_SIGNATURE " -> long"),
    .tp_repr = long_repr,
    .tp_str = PyInteger_Str,
    .tp_hash = long_hash,
    .tp_compare = long_compare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &long_as_number,
    .tp_methods = PyInteger_Methods,
    .tp_getset = PyInteger_GetSet,
};
