/* _bisect: binary search in sorted sequences. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/native.h"
#include "runtime/objects/sequence.h"

typedef enum { BEFORE_EQUALS, AFTER_EQUALS } Side;

static Py_ssize_t find_place(const PyArg *args, Side side) {
    PyObject *sequence = args[0].o, *value = args[1].o;
    Py_ssize_t low = args[2].i, high = args[3].i;
    if (low < 0)
        return PyErr_Fail(PyExc_ValueError, "lo must be non-negative");
    if (high == -1 && (high = PySequence_Size(sequence)) < 0)
        return -1;
    while (low < high) {
        Py_ssize_t middle = low + (high - low) / 2;
        Py_AUTO PyObject *item = PySequence_GetItem(sequence, middle);
        if (!item)
            return -1;
        int less = side == AFTER_EQUALS ? PyObject_RichCompareBool(value, item, Py_LT)
                                        : PyObject_RichCompareBool(item, value, Py_LT);
        if (less < 0)
            return -1;
        if (less == (side == AFTER_EQUALS))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static PyObject *insert_in_place(const PyArg *args, Side side) {
    Py_ssize_t place = find_place(args, side);
    if (place >= 0 && PyList_CheckExact(args[0].o))
        return Py_NoneUnlessFailed(PyList_Insert(args[0].o, place, args[1].o));
    Py_AUTO PyObject *index = PyInt_UnlessFailed(place);
    Py_AUTO PyObject *done =
        index ? PyObject_CallMethod(args[0].o, PY_ID(insert), PY_ARGS(index, args[1].o)) : NULL;
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *bisect_left(PyObject *module, const PyArg *args) {
    return PyInt_UnlessFailed(find_place(args, BEFORE_EQUALS));
}

static PyObject *bisect_right(PyObject *module, const PyArg *args) {
    return PyInt_UnlessFailed(find_place(args, AFTER_EQUALS));
}

static PyObject *insort_left(PyObject *module, const PyArg *args) {
    return insert_in_place(args, BEFORE_EQUALS);
}

static PyObject *insort_right(PyObject *module, const PyArg *args) {
    return insert_in_place(args, AFTER_EQUALS);
}

#define FUNCTION(name, function, result)                                                                     \
    {                                                                                                        \
        name, function, PY_KEYWORDS,                                                                         \
            #function "(a: sequence, x: any, lo: ssize = 0, hi: ssize = -1) -> " result                      \
    }

static PyMethodDef functions[] = {
    FUNCTION("bisect_right", bisect_right, "int"),
    FUNCTION("bisect", bisect_right, "int"),
    FUNCTION("insort_right", insort_right, "None"),
    FUNCTION("insort", insort_right, "None"),
    FUNCTION("bisect_left", bisect_left, "int"),
    FUNCTION("insort_left", insort_left, "None"),
    {0},
};

PY_MODULE(_bisect) = {"_bisect", "Binary search in sorted sequences.", functions};
