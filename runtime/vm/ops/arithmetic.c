/* Unary and binary operators. Exact ints and floats take a direct path whenever the result is of the same
 * type and no error; all else goes through number.h. */
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/number.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/namespace.h"
#include "runtime/vm/operands.h"

static inline bool is_real(PyObject *value) {
    return PyFloat_CheckExact(value) || PyInt_CheckExact(value);
}

static PyObject *power(PyObject *base, PyObject *exponent) {
    if (PyFloat_CheckExact(base) && is_real(exponent))
        return PyFloat_Type.tp_as_number->nb_power(base, exponent, Py_None);
    return PyNumber_Power(base, exponent, Py_None);
}

static PyObject *power_in_place(PyObject *base, PyObject *exponent) {
    return PyNumber_InPlacePower(base, exponent, Py_None);
}

static PyObject *divide(PyObject *left, PyObject *right) {
    return (py_config.division_new ? PyNumber_TrueDivide : PyNumber_Divide)(left, right);
}

static PyObject *divide_in_place(PyObject *left, PyObject *right) {
    return (py_config.division_new ? PyNumber_InPlaceTrueDivide : PyNumber_InPlaceDivide)(left, right);
}

static const unaryfunc unary_functions[] = {
    [UNARY_POSITIVE] = PyNumber_Positive,
    [UNARY_NEGATIVE] = PyNumber_Negative,
    [UNARY_CONVERT] = PyObject_Repr,
    [UNARY_INVERT] = PyNumber_Invert,
};

PY_HANDLER(UNARY_NEGATIVE) {
    Py_Feedback(op->opcode, sp[-1], NULL);
    PY_PRODUCE(1, unary_functions[op->opcode](sp[-1]));
}

PY_SAME_HANDLER(UNARY_POSITIVE, UNARY_NEGATIVE);
PY_SAME_HANDLER(UNARY_CONVERT, UNARY_NEGATIVE);
PY_SAME_HANDLER(UNARY_INVERT, UNARY_NEGATIVE);

#define BOTH(opcode, name) [BINARY_##opcode] = PyNumber_##name, [INPLACE_##opcode] = PyNumber_InPlace##name
static const binaryfunc binary_functions[] = {
    BOTH(ADD, Add),
    BOTH(SUBTRACT, Subtract),
    BOTH(MULTIPLY, Multiply),
    BOTH(FLOOR_DIVIDE, FloorDivide),
    BOTH(TRUE_DIVIDE, TrueDivide),
    BOTH(MODULO, Remainder),
    BOTH(LSHIFT, Lshift),
    BOTH(RSHIFT, Rshift),
    BOTH(AND, And),
    BOTH(XOR, Xor),
    BOTH(OR, Or),
    [BINARY_DIVIDE] = divide,
    [INPLACE_DIVIDE] = divide_in_place,
    [BINARY_POWER] = power,
    [INPLACE_POWER] = power_in_place,
};

PY_SLOW_HANDLER(any_operands) {
    PY_PRODUCE(2, binary_functions[op->opcode](sp[-2], sp[-1]));
}

PY_HANDLER(BINARY_POWER) {
    Py_Feedback(op->opcode, sp[-2], sp[-1]);
    PY_GO(any_operands);
}

PY_SAME_HANDLER(INPLACE_POWER, BINARY_POWER);

/* The variable that the next op overwrites, if it can be told without running any code. */
static PyObject **next_variable(PyOp *op, PyFrameObject *frame) {
    PyOp *next = op + 1;
    if (next->opcode == STORE_FAST)
        return &frame->f_localsplus[next->arg];
    if (next->opcode == STORE_DEREF)
        return &PyCell_CONTENTS(frame->f_localsplus[next->arg]);
    PyObject *namespace = next->opcode == STORE_NAME     ? frame->f_locals
                          : next->opcode == STORE_GLOBAL ? frame->f_globals
                                                         : NULL;
    if (!namespace || !PyDict_CheckExact(namespace))
        return NULL;
    PyDictEntry *entry = PyNames_Find(namespace, next->object, &next->hint);
    return entry ? &entry->me_value : NULL;
}

/* `s += t` grows the string where it lies, when only the stack and `s` refer to it. */
static PyObject *concatenate(PyOp *op, PyObject **sp, PyFrameObject *frame) {
    PyObject **variable = Py_REFCNT(sp[-2]) == 2 ? next_variable(op, frame) : NULL;
    bool shared = variable && *variable == sp[-2];
    if (shared)
        Py_DECREF(sp[-2]);
    bool in_place = PyString_IsAppendable(sp[-2]);
    int status = in_place ? PyString_AppendInPlace(&sp[-2], sp[-1]) : 0;
    if (shared)
        *variable = Py_NewRef(sp[-2]);
    return status < 0 ? NULL : in_place ? Py_NewRef(sp[-2]) : PyString_Concat(sp[-2], sp[-1]);
}

PY_SLOW_HANDLER(add_others) {
    if (!PyString_CheckExact(sp[-2]) || !PyString_CheckExact(sp[-1]))
        PY_GO(any_operands);
    PY_PRODUCE(2, concatenate(op, sp, frame));
}

PY_SLOW_HANDLER(format_or_modulo) {
    if (op->opcode != BINARY_MODULO || !PyString_CheckExact(sp[-2]) ||
        (PyString_Check(sp[-1]) && !PyString_CheckExact(sp[-1])))
        PY_GO(any_operands);
    PY_PRODUCE(2, PyString_Format(sp[-2], sp[-1]));
}

/* The two do the same. But the compiler sees that the second, with a spare object at hand, makes no call. */
#define PUSH_NUMBER(kind, type, layout, make)                                                                \
    PY_SLOW_HANDLER(push_##kind##_slowly) {                                                                  \
        frame->f_op = op;                                                                                    \
        PY_PRODUCE(0, make(*(type *)sp));                                                                    \
    }                                                                                                        \
    __attribute__((noinline)) PY_HANDLER(push_##kind) {                                                      \
        if (!PyPool_CanTake(&py_##kind##_pool, sizeof(layout)))                                              \
            PY_GO(push_##kind##_slowly);                                                                     \
        if (PY_IS_CHECKED)                                                                                   \
            frame->f_op = op;                                                                                \
        PyObject *number = make(*(type *)sp);                                                                \
        if (PY_IS_CHECKED && !number)                                                                        \
            PY_FAIL();                                                                                       \
        PY_PUSH_STEALING(number);                                                                            \
    }

PUSH_NUMBER(int, long, PyIntObject, PyInt_NewUnshared)
PUSH_NUMBER(float, double, PyFloatObject, PyFloat_New)

/* Ends the op by giving `r` to an operand from that pool, if nothing will look at that again. */
#define REUSE_OPERAND(pool, field, left_pool, right_pool)                                                    \
    if (lent < 2 && !op->is_stored) {                                                                        \
        if ((left_pool) == (pool) && Py_REFCNT(left) == 1) {                                                 \
            field(left) = r;                                                                                 \
            if (!lent)                                                                                       \
                Py_DecrefNumber(*--sp, right_pool);                                                          \
            PY_NEXT();                                                                                       \
        }                                                                                                    \
        if (!lent && (right_pool) == (pool) && Py_REFCNT(right) == 1) {                                      \
            field(right) = r;                                                                                \
            Py_DecrefNumber(left, left_pool);                                                                \
            (--sp)[-1] = right;                                                                              \
            PY_NEXT();                                                                                       \
        }                                                                                                    \
    }

/* The pool and the value of an exact int or float. */
PY_INLINE PyPool *pool_of(bool is_float) {
    return is_float ? &py_float_pool : &py_int_pool;
}

PY_INLINE double real_of(PyObject *value, bool is_float) {
    return is_float ? PyFloat_AS_DOUBLE(value) : (double)PyInt_AS_LONG(value);
}

static inline bool divides_classically(void) {
    return !py_config.division_new && !py_config.division_warning;
}

#define OPERATE_ON_REALS(on_floats, left_is_float, right_is_float)                                           \
    do {                                                                                                     \
        bool first = (left_is_float), second = (right_is_float);                                             \
        __attribute__((unused)) double a = real_of(left, first), b = real_of(right, second), r = 0;          \
        if (Py_LIKELY(on_floats)) {                                                                          \
            REUSE_OPERAND(&py_float_pool, PyFloat_AS_DOUBLE, pool_of(first), pool_of(second))                \
            sp = PyStack_DropNumbers(sp, lent, left, pool_of(first), right, pool_of(second));                \
            PY_PRODUCE_FLOAT(r);                                                                             \
        }                                                                                                    \
    } while (0)

/* Defines the binary and the in-place form. Each of the two expressions stores the result for `a` and `b` in
 * `r`, and is false if there is no direct one. Two floats are told apart only for speed. */
#define OPERATE(on_ints, on_floats, otherwise)                                                               \
    Py_Feedback(op->opcode, left, right);                                                                    \
    if (PyInt_CheckExact(left) && Py_LIKELY(PyInt_CheckExact(right))) {                                      \
        __attribute__((unused)) long a = PyInt_AS_LONG(left), b = PyInt_AS_LONG(right), r = 0;               \
        if (Py_UNLIKELY(!(on_ints)))                                                                         \
            PY_SPILL(otherwise);                                                                             \
        if (!PyInt_IsShared(r))                                                                              \
            REUSE_OPERAND(&py_int_pool, PyInt_AS_LONG, &py_int_pool, &py_int_pool)                           \
        sp = PyStack_DropNumbers(sp, lent, left, &py_int_pool, right, &py_int_pool);                         \
        PY_PRODUCE_INT(r);                                                                                   \
    } else if (!PY_IS_CHECKED && Py_LIKELY(PyFloat_CheckExact(left) && PyFloat_CheckExact(right))) {         \
        OPERATE_ON_REALS(on_floats, true, true);                                                             \
    } else if (is_real(left) && is_real(right)) {                                                            \
        OPERATE_ON_REALS(on_floats, PyFloat_CheckExact(left), PyFloat_CheckExact(right));                    \
    }                                                                                                        \
    PY_SPILL(otherwise);

#define OPERATOR(name, ...)                                                                                  \
    PY_LENDING_HANDLERS(BINARY_##name, OPERATE(__VA_ARGS__))                                                 \
    PY_SAME_HANDLER(INPLACE_##name, BINARY_##name)

#define GIVES(value) (r = (value), true)
#define BITS ((long)(sizeof(long) * CHAR_BIT))

OPERATOR(ADD, !__builtin_add_overflow(a, b, &r), GIVES(a + b), add_others);
OPERATOR(SUBTRACT, !__builtin_sub_overflow(a, b, &r), GIVES(a - b), any_operands);
OPERATOR(MULTIPLY, !__builtin_mul_overflow(a, b, &r), GIVES(a *b), any_operands);
OPERATOR(DIVIDE, (Py_CanDivide(a, b) && divides_classically() && GIVES(Py_FloorDivide(a, b))),
         (b != 0 && divides_classically() && GIVES(a / b)), any_operands);
OPERATOR(FLOOR_DIVIDE, (Py_CanDivide(a, b) && GIVES(Py_FloorDivide(a, b))), false, any_operands);
OPERATOR(TRUE_DIVIDE, false, (b != 0 && GIVES(a / b)), any_operands);
OPERATOR(MODULO, (Py_CanDivide(a, b) && GIVES(Py_FloorModulo(a, b))), false, format_or_modulo);
OPERATOR(LSHIFT, (b > 0 && b < BITS - 1 && !__builtin_mul_overflow(a, 1L << b, &r)), false, any_operands);
OPERATOR(RSHIFT, (b > 0 && b < BITS && GIVES(a >> b)), false, any_operands);
OPERATOR(AND, GIVES(a &b), false, any_operands);
OPERATOR(XOR, GIVES(a ^ b), false, any_operands);
OPERATOR(OR, GIVES(a | b), false, any_operands);
