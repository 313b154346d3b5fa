/* Subscripts and slices. */
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/operands.h"

/* The place that an exact int picks in an object whose Py_SIZE is its length. Negative if there is none. */
static inline Py_ssize_t place_in(PyObject *sequence, PyObject *key) {
    if (!PyInt_CheckExact(key))
        return -1;
    Py_ssize_t index = PyInt_AS_LONG(key);
    return index < 0 ? index + Py_SIZE(sequence) : index < Py_SIZE(sequence) ? index : -1;
}

PY_INLINE PyObject *get_item(PyObject *container, PyObject *key) {
    if (PyDict_CheckExact(container)) {
        PyObject *value = PyDict_Lend(container, key);
        return value ? Py_NewRef(value) : PyErr_Occurred() ? NULL : PyErr_SetKeyError(key);
    }
    Py_ssize_t place = PyString_CheckExact(container) ? place_in(container, key) : -1;
    return place < 0 ? PyObject_GetItem(container, key)
                     : Py_NewRef(PyString_LendChar(PyString_AS_STRING(container)[place]));
}

PY_SLOW_HANDLER(subscript_any) {
    PY_PRODUCE(2, get_item(sp[-2], sp[-1]));
}

/* NULL if it is not a plain matter of indexing. */
PY_INLINE PyObject *lend_indexed(PyObject *container, PyObject *key) {
    Py_ssize_t place;
    if (PyList_CheckExact(container) && (place = place_in(container, key)) >= 0)
        return PyList_ITEMS(container)[place];
    if (PyTuple_CheckExact(container) && (place = place_in(container, key)) >= 0)
        return PyTuple_ITEMS(container)[place];
    return NULL;
}

#define SUBSCRIPT                                                                                            \
    Py_Feedback(BINARY_SUBSCR, left, right);                                                                 \
    PyObject *item = lend_indexed(left, right);                                                              \
    if (!item || (lent < 2 && Py_REFCNT(left) == 1))                                                         \
        PY_SPILL(subscript_any);                                                                             \
    if (lent == 0)                                                                                           \
        Py_DecrefNumber(*--sp);                                                                              \
    if (lent < 2)                                                                                            \
        Py_DecrefShared(*--sp);                                                                              \
    PY_PUSH_STEALING(Py_NewRef(item));

PY_LENDING_HANDLERS(BINARY_SUBSCR, SUBSCRIPT)

PY_SLOW_HANDLER(store_any) {
    PY_CONSUME(3, (PyDict_CheckExact(sp[-2]) ? PyDict_SetItem : PyObject_SetItem)(sp[-2], sp[-1], sp[-3]));
}

/* The old item takes the new one's place on the stack, and so dies before the list. */
PY_HANDLER(STORE_SUBSCR) {
    Py_Feedback(STORE_SUBSCR, sp[-2], sp[-1]);
    Py_ssize_t place = PyList_CheckExact(sp[-2]) ? place_in(sp[-2], sp[-1]) : -1;
    if (place < 0)
        PY_GO(store_any);
    sp[-3] = Py_Exchange(&PyList_ITEMS(sp[-2])[place], sp[-3]);
    Py_DecrefNumber(*--sp);
    PY_CONSUME(2, 0);
}

PY_HANDLER(DELETE_SUBSCR) {
    Py_Feedback(DELETE_SUBSCR, sp[-2], sp[-1]);
    PY_CONSUME(2, PyObject_SetItem(sp[-2], sp[-1], NULL));
}

PY_HANDLER(BUILD_SLICE) {
    PyObject **parts = sp - op->arg;
    PY_PRODUCE(op->arg, PySlice_New(parts[0], parts[1], op->arg == 3 ? parts[2] : NULL));
}

/* A slice without a step. A bound that was left out is NULL. */
typedef struct {
    PyObject *container, *low, *high;
} SimpleSlice;

/* The form is how far an opcode lies from the first of its four: 1 for a lower bound plus 2 for an upper. */
static int operand_count(int form) {
    return 1 + (form & 1) + (form >> 1);
}

static SimpleSlice read_slice(const PyOp *op, PyObject **sp, int form) {
    PyObject **operands = sp - operand_count(form);
    SimpleSlice slice = {operands[0], form & 1 ? operands[1] : NULL, form & 2 ? sp[-1] : NULL};
    Py_Feedback(op->opcode, slice.container, form ? sp[-1] : NULL);
    return slice;
}

static bool has_indices(const SimpleSlice *slice) {
    return (!slice->low || PyIndex_Check(slice->low)) && (!slice->high || PyIndex_Check(slice->high));
}

static int read_indices(const SimpleSlice *slice, Py_ssize_t *low, Py_ssize_t *high) {
    *low = 0;
    *high = PY_SSIZE_T_MAX;
    return PySlice_Index(slice->low, low) < 0 ? -1 : PySlice_Index(slice->high, high);
}

static PyObject *get_slice(const PyOp *op, PyObject **sp) {
    SimpleSlice slice = read_slice(op, sp, op->opcode - SLICE_0);
    PySequenceMethods *methods = Py_TYPE(slice.container)->tp_as_sequence;
    Py_ssize_t low, high;
    if (methods && methods->sq_slice && has_indices(&slice))
        return read_indices(&slice, &low, &high) < 0 ? NULL : PySequence_GetSlice(slice.container, low, high);
    Py_AUTO PyObject *key = PySlice_New(slice.low, slice.high, NULL);
    return key ? PyObject_GetItem(slice.container, key) : NULL;
}

static int set_slice(const PyOp *op, PyObject **sp, int form, PyObject *value) {
    SimpleSlice slice = read_slice(op, sp, form);
    PySequenceMethods *methods = Py_TYPE(slice.container)->tp_as_sequence;
    Py_ssize_t low, high;
    if (methods && methods->sq_ass_slice && has_indices(&slice))
        return read_indices(&slice, &low, &high) < 0 ? -1
                                                     : PySequence_SetSlice(slice.container, low, high, value);
    Py_AUTO PyObject *key = PySlice_New(slice.low, slice.high, NULL);
    return key ? PyObject_SetItem(slice.container, key, value) : -1;
}

PY_HANDLER(SLICE_0) {
    PY_PRODUCE(operand_count(op->opcode - SLICE_0), get_slice(op, sp));
}

PY_HANDLER(STORE_SLICE_0) {
    int form = op->opcode - STORE_SLICE_0, count = operand_count(form) + 1;
    PY_CONSUME(count, set_slice(op, sp, form, sp[-count]));
}

PY_HANDLER(DELETE_SLICE_0) {
    int form = op->opcode - DELETE_SLICE_0;
    PY_CONSUME(operand_count(form), set_slice(op, sp, form, NULL));
}

#define OTHER_FORMS(name)                                                                                    \
    PY_SAME_HANDLER(name##_1, name##_0);                                                                     \
    PY_SAME_HANDLER(name##_2, name##_0);                                                                     \
    PY_SAME_HANDLER(name##_3, name##_0)

OTHER_FORMS(SLICE);
OTHER_FORMS(STORE_SLICE);
OTHER_FORMS(DELETE_SLICE);
