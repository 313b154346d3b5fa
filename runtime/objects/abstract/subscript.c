/* Length, items, slices, concatenation and repetition of any object. */
#include "runtime/core/borrow.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/attempt.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"

#define SEQUENCE_SLOT(op, slot) (Py_TYPE(op)->tp_as_sequence ? Py_TYPE(op)->tp_as_sequence->slot : NULL)
#define MAPPING_SLOT(op, slot) (Py_TYPE(op)->tp_as_mapping ? Py_TYPE(op)->tp_as_mapping->slot : NULL)

static void *refuse(PyObject *op, const char *complaint) {
    return PyErr_Format(PyExc_TypeError, "'%.200s' object %s", Py_TYPE_NAME(op), complaint);
}

bool PySequence_Check(PyObject *op) {
    if (PyInstance_Check(op))
        return PyObject_HasAttr(op, PY_ID(__getitem__));
    return !PyDict_Check(op) && SEQUENCE_SLOT(op, sq_item);
}

bool PyMapping_Check(PyObject *op) {
    if (PyInstance_Check(op))
        return PyObject_HasAttr(op, PY_ID(__getitem__));
    return MAPPING_SLOT(op, mp_subscript) && !SEQUENCE_SLOT(op, sq_slice);
}

static Py_ssize_t size_through(lenfunc length, PyObject *op) {
    Py_CHECK_HELD(op);
    return length ? length(op)
                  : PyErr_Fail(PyExc_TypeError, "object of type '%.200s' has no len()", Py_TYPE_NAME(op));
}

Py_ssize_t PySequence_Size(PyObject *op) {
    return size_through(SEQUENCE_SLOT(op, sq_length), op);
}

Py_ssize_t PyObject_Size(PyObject *op) {
    lenfunc length = SEQUENCE_SLOT(op, sq_length);
    return size_through(length ? length : MAPPING_SLOT(op, mp_length), op);
}

static bool catch_refusal(void) {
    return PyErr_Catch(PyExc_TypeError) || PyErr_Catch(PyExc_AttributeError);
}

Py_ssize_t PyObject_LengthHint(PyObject *op, Py_ssize_t fallback) {
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && !PyDetail_LooksAhead())
        return fallback; /* the language does not promise that anyone asks */
    if (SEQUENCE_SLOT(op, sq_length) || MAPPING_SLOT(op, mp_length)) {
        Py_ssize_t size = PyObject_Size(op);
        if (size >= 0 || !catch_refusal())
            return size;
    }
    Py_AUTO PyObject *method = PyInstance_Check(op) ? NULL : PyObject_FindSpecial(op, PY_ID(__length_hint__));
    if (!method)
        return PyErr_Occurred() ? -1 : fallback;
    Py_AUTO PyObject *answer = PyObject_Call(method, PY_NO_ARGS);
    if (!answer)
        return catch_refusal() ? fallback : -1;
    Py_ssize_t hint =
        PyNumber_Check(answer) || Py_IsPerturbed(PY_FLAG_DETAIL) ? PyInt_AsSsize_t(answer) : fallback;
    if (hint < 0 && !PyErr_Occurred() && PyNumber_Check(answer))
        Py_KNOWN_DIFFERENCE(negative_length_hint);
    return hint >= 0 ? hint : PyErr_Occurred() ? -1 : fallback;
}

/* Adds the length to whichever of the two is negative. `high` may be NULL. */
static int count_from_end(PyObject *op, Py_ssize_t *low, Py_ssize_t *high) {
    lenfunc length = SEQUENCE_SLOT(op, sq_length);
    if (!length || (*low >= 0 && (!high || *high >= 0)))
        return 0;
    Py_ssize_t size = length(op);
    if (size < 0)
        return -1;
    if (*low < 0)
        *low += size;
    if (high && *high < 0)
        *high += size;
    return 0;
}

PyObject *PySequence_GetItem(PyObject *op, Py_ssize_t index) {
    Py_CHECK_HELD(op);
    ssizeargfunc item = SEQUENCE_SLOT(op, sq_item);
    if (!item)
        return refuse(op, "does not support indexing");
    return count_from_end(op, &index, NULL) < 0 ? NULL : item(op, index);
}

static int set_at_index(PyObject *op, Py_ssize_t index, PyObject *value) {
    __auto_type assign = SEQUENCE_SLOT(op, sq_ass_item);
    if (assign)
        return count_from_end(op, &index, NULL) < 0 ? -1 : assign(op, index, value);
    refuse(op, value ? "does not support item assignment" : "doesn't support item deletion");
    return -1;
}

static int index_from_key(PyObject *key, Py_ssize_t *index) {
    if (!PyIndex_Check(key))
        return PyErr_Fail(PyExc_TypeError, "sequence index must be integer, not '%.200s'", Py_TYPE_NAME(key));
    *index = PyNumber_AsSsize_t(key, PyExc_IndexError);
    return *index == -1 && PyErr_Occurred() ? -1 : 0;
}

PyObject *PyObject_GetItem(PyObject *op, PyObject *key) {
    Py_CHECK_HELD(op, key);
    binaryfunc subscript = MAPPING_SLOT(op, mp_subscript);
    if (subscript)
        return subscript(op, key);
    if (!Py_TYPE(op)->tp_as_sequence || (!PyIndex_Check(key) && !SEQUENCE_SLOT(op, sq_item)))
        return refuse(op, "has no attribute '__getitem__'");
    Py_ssize_t index = 0;
    return index_from_key(key, &index) < 0 ? NULL : PySequence_GetItem(op, index);
}

PyObject *PyMapping_Find(PyObject *op, PyObject *key) {
    PyObject *value = PyDict_CheckExact(op) ? Py_XNewRef(PyDict_Lend(op, key)) : PyObject_GetItem(op, key);
    if (!value && PyErr_Occurred())
        PyErr_Catch(PyExc_LookupError);
    return value;
}

int PyObject_SetItem(PyObject *op, PyObject *key, PyObject *value) {
    Py_CHECK_HELD(op, key, value);
    objobjargproc assign = MAPPING_SLOT(op, mp_ass_subscript);
    if (assign)
        return assign(op, key, value);
    if (!Py_TYPE(op)->tp_as_sequence || (!PyIndex_Check(key) && !SEQUENCE_SLOT(op, sq_ass_item))) {
        refuse(op, value ? "does not support item assignment" : "does not support item deletion");
        return -1;
    }
    Py_ssize_t index = 0;
    return index_from_key(key, &index) < 0 ? -1 : set_at_index(op, index, value);
}

PyObject *PySequence_GetSlice(PyObject *op, Py_ssize_t low, Py_ssize_t high) {
    Py_CHECK_HELD(op);
    __auto_type get = SEQUENCE_SLOT(op, sq_slice);
    if (get)
        return count_from_end(op, &low, &high) < 0 ? NULL : get(op, low, high);
    if (!MAPPING_SLOT(op, mp_subscript))
        return refuse(op, "is unsliceable");
    Py_AUTO PyObject *slice = PySlice_FromIndices(low, high);
    return slice ? PyObject_GetItem(op, slice) : NULL;
}

int PySequence_SetSlice(PyObject *op, Py_ssize_t low, Py_ssize_t high, PyObject *value) {
    Py_CHECK_HELD(op, value);
    __auto_type assign = SEQUENCE_SLOT(op, sq_ass_slice);
    if (assign)
        return count_from_end(op, &low, &high) < 0 ? -1 : assign(op, low, high, value);
    if (!value || !MAPPING_SLOT(op, mp_ass_subscript)) {
        refuse(op, value ? "doesn't support slice assignment" : "doesn't support slice deletion");
        return -1;
    }
    Py_AUTO PyObject *slice = PySlice_FromIndices(low, high);
    return slice ? PyObject_SetItem(op, slice, value) : -1;
}

/* A class's __add__ and __mul__ fill only number slots, so a sequence without the sequence slot is asked
 * there. */
static PyObject *concat(PyObject *left, PyObject *right, binaryfunc slot, bool in_place) {
    Py_CHECK_HELD(left, right);
    if (slot)
        return slot(left, right);
    Py_AUTO PyObject *result = PySequence_Check(left) && PySequence_Check(right)
                                   ? PyNumber_TryAdd(left, right, in_place)
                                   : Py_NewRef(Py_NotImplemented);
    return result == Py_NotImplemented ? refuse(left, "can't be concatenated") : take(result);
}

PyObject *PySequence_Concat(PyObject *left, PyObject *right) {
    return concat(left, right, SEQUENCE_SLOT(left, sq_concat), false);
}

PyObject *PySequence_InPlaceConcat(PyObject *left, PyObject *right) {
    binaryfunc slot = SEQUENCE_SLOT(left, sq_inplace_concat);
    return concat(left, right, slot ? slot : SEQUENCE_SLOT(left, sq_concat), true);
}

static PyObject *repeat(PyObject *op, Py_ssize_t count, ssizeargfunc slot, bool in_place) {
    Py_CHECK_HELD(op);
    if (slot)
        return slot(op, count);
    Py_AUTO PyObject *times = PyInt_FromLong(count);
    Py_AUTO PyObject *result = !times                 ? NULL
                               : PySequence_Check(op) ? PyNumber_TryMultiply(op, times, in_place)
                                                      : Py_NewRef(Py_NotImplemented);
    return result == Py_NotImplemented ? refuse(op, "can't be repeated") : take(result);
}

PyObject *PySequence_Repeat(PyObject *op, Py_ssize_t count) {
    return repeat(op, count, SEQUENCE_SLOT(op, sq_repeat), false);
}

PyObject *PySequence_InPlaceRepeat(PyObject *op, Py_ssize_t count) {
    ssizeargfunc slot = SEQUENCE_SLOT(op, sq_inplace_repeat);
    return repeat(op, count, slot ? slot : SEQUENCE_SLOT(op, sq_repeat), true);
}
