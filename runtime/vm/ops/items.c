/* Subscripts and slices. */
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/slots.h"
#include "runtime/vm/enter.h"
#include "runtime/vm/namespace.h"
#include "runtime/vm/operands.h"

/* Whether the key is an exact int that picks a place in an object whose Py_SIZE is its length. */
PY_INLINE bool find_place(PyObject *sequence, PyObject *key, Py_ssize_t *place) {
    if (Py_UNLIKELY(!PyInt_CheckExact(key)))
        return false;
    *place = PyInt_AS_LONG(key);
    if (Py_LIKELY((size_t)*place < (size_t)Py_SIZE(sequence)))
        return true;
    return *place < 0 && (*place += Py_SIZE(sequence)) >= 0;
}

PY_INLINE PyObject *get_item(PyObject *container, PyObject *key) {
    if (!PyDict_CheckExact(container))
        return PyObject_GetItem(container, key);
    PyObject *value = PyDict_Lend(container, key);
    return value ? Py_NewRef(value) : PyErr_Occurred() ? NULL : PyErr_SetKeyError(key);
}

PY_SLOW_HANDLER(subscript_object) {
    PY_PRODUCE(2, get_item(sp[-2], sp[-1]));
}

PY_SLOW_HANDLER(subscript_instance) {
    PyObject *method = PyType_LendAttribute(Py_TYPE(sp[-2]), PY_ID(__getitem__));
    if (!method || !PyFunction_Check(method))
        PY_GO(subscript_object);
    *sp++ = Py_NewRef(method);
    PY_GO(call_on_operands);
}

PY_SLOW_HANDLER(subscript_any) {
    PyMappingMethods *methods = Py_TYPE(sp[-2])->tp_as_mapping;
    if (methods && methods->mp_subscript == PySlot_Subscript)
        PY_GO(subscript_instance);
    PY_GO(subscript_object);
}

/* The entry of an exact dict, if this very str or an equal int lies in the first slot that a search would
 * try. */
PY_INLINE PyDictEntry *entry_at_hand(PyObject *container, PyObject *key) {
    PyDictObject *dict = (PyDictObject *)container;
    if (!PyDict_CheckExact(container))
        return NULL;
    if (PyString_CheckExact(key))
        return PyDict_EntryAt(container, ((PyStringObject *)key)->ob_shash & dict->ma_mask, key);
    if (!PyInt_CheckExact(key))
        return NULL;
    PyDictEntry *entry = &dict->ma_table[PyInt_AS_LONG(key) & dict->ma_mask];
    PyObject *found = entry->me_key;
    return found && PyInt_CheckExact(found) && PyInt_AS_LONG(found) == PyInt_AS_LONG(key) ? entry : NULL;
}

/* NULL if it is not a plain matter of indexing. Otherwise the key can be released quietly. */
PY_INLINE PyObject *lend_indexed(PyObject *container, PyObject *key) {
    Py_ssize_t place;
    if (Py_LIKELY(PyList_CheckExact(container)))
        return Py_LIKELY(find_place(container, key, &place)) ? PyList_ITEMS(container)[place] : NULL;
    if (PyTuple_CheckExact(container))
        return find_place(container, key, &place) ? PyTuple_ITEMS(container)[place] : NULL;
    if (PyString_CheckExact(container))
        return find_place(container, key, &place) ? PyString_LendChar(PyString_AS_STRING(container)[place])
                                                  : NULL;
    PyDictEntry *entry = entry_at_hand(container, key);
    return entry ? entry->me_value : NULL;
}

/* Releases a container that is shared, and a key that is shared or an int. Returns the new `sp`. */
PY_INLINE PyObject **drop_indexed(PyObject **sp, int lent, PyObject *container, PyObject *key) {
    if (lent == 0)
        Py_DecrefNumber(key, &py_int_pool);
    if (lent < 2)
        Py_DecrefShared(container);
    return sp - 2 + lent;
}

#define SUBSCRIPT                                                                                            \
    Py_Feedback(BINARY_SUBSCR, left, right);                                                                 \
    PyObject *item = lend_indexed(left, right);                                                              \
    if (Py_UNLIKELY(!item) || Py_UNLIKELY(lent < 2 && Py_REFCNT(left) == 1))                                 \
        PY_SPILL(subscript_any);                                                                             \
    sp = drop_indexed(sp, lent, left, right);                                                                \
    PY_PUSH_STEALING(Py_NewRef(item));

PY_LENDING_HANDLERS(BINARY_SUBSCR, SUBSCRIPT)

/* The start of `container[key] += value`. */
PY_HANDLER(subscript_keeping) {
    PyObject *item = lend_indexed(sp[-2], sp[-1]);
    if (Py_UNLIKELY(!item))
        PY_GO(DUP_TOPX);
    *sp++ = Py_NewRef(item);
    PY_RUN(op + 2);
}

PY_SLOW_HANDLER(store_any) {
    PY_CONSUME(3, (PyDict_CheckExact(sp[-2]) ? PyDict_SetItem : PyObject_SetItem)(sp[-2], sp[-1], sp[-3]));
}

/* Where the value can simply be exchanged, or NULL. The key is as lend_indexed leaves it. */
PY_INLINE PyObject **place_to_store(PyObject *container, PyObject *key, PyObject *value) {
    Py_ssize_t place;
    if (Py_LIKELY(PyList_CheckExact(container)))
        return Py_LIKELY(find_place(container, key, &place)) ? &PyList_ITEMS(container)[place] : NULL;
    PyDictEntry *entry = entry_at_hand(container, key);
    return entry && PyNames_MayHold(container, value) ? &entry->me_value : NULL;
}

#define STORE_SUBSCRIPT                                                                                      \
    Py_Feedback(STORE_SUBSCR, left, right);                                                                  \
    PyObject *value = sp[lent - 3], **place = place_to_store(left, right, value);                            \
    if (Py_UNLIKELY(!place) || Py_UNLIKELY(lent < 2 && Py_REFCNT(left) <= 1 + (*place == left)) ||           \
        Py_UNLIKELY(!Py_DecrefQuietly(*place)))                                                              \
        PY_SPILL(store_any);                                                                                 \
    *place = value;                                                                                          \
    sp = drop_indexed(sp, lent, left, right) - 1;                                                            \
    PY_NEXT();

PY_LENDING_HANDLERS(STORE_SUBSCR, STORE_SUBSCRIPT)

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

PY_INLINE SimpleSlice read_slice(const PyOp *op, PyObject **sp, int form) {
    PyObject **operands = sp - operand_count(form);
    SimpleSlice slice = {operands[0], form & 1 ? operands[1] : NULL, form & 2 ? sp[-1] : NULL};
    Py_Feedback(op->opcode, slice.container, form ? sp[-1] : NULL);
    return slice;
}

PY_INLINE bool is_index(PyObject *bound) {
    return !bound || Py_LIKELY(PyInt_CheckExact(bound)) || PyIndex_Check(bound);
}

PY_INLINE bool has_indices(const SimpleSlice *slice) {
    return is_index(slice->low) && is_index(slice->high);
}

PY_INLINE int read_indices(const SimpleSlice *slice, Py_ssize_t *low, Py_ssize_t *high) {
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

PY_INLINE int set_slice(const PyOp *op, PyObject **sp, int form, PyObject *value) {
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
