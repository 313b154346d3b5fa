/* Turning any object into text. */
#include "runtime/core/borrow.h"
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/core/threads.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

static PyObject *call_text_slot(unaryfunc slot, PyObject *op, const char *name, const char *where) {
    Py_CHECK_HELD(op);
    if (Py_Charge(1) < 0 || Py_EnterRecursiveCall(where) < 0)
        return NULL;
    Py_AUTO PyObject *text = slot(op);
    Py_LeaveRecursiveCall();
    if (text && !PyBaseString_Check(text))
        return PyErr_Format(PyExc_TypeError, "%s returned non-string (type %.200s)", name,
                            Py_TYPE_NAME(text));
    return take(text);
}

static PyObject *encode_stealing(PyObject *text) {
    Py_AUTO PyObject *owned = text;
    return text && PyUnicode_Check(text) ? PyUnicode_AsEncodedString(text, NULL, NULL) : take(owned);
}

PyObject *PyObject_Repr(PyObject *op) {
    PyObject *text = encode_stealing(
        call_text_slot(Py_TYPE(op)->tp_repr, op, "__repr__", " while getting the repr of an object"));
    return Py_IsPerturbed(PY_FLAG_DETAIL)
               ? PyPerturb_ValueStealing(text && PyDetail_IsDescription(op, text), text)
               : text;
}

PyObject *PyObject_Text(PyObject *op) {
    if (PyString_CheckExact(op) || PyUnicode_CheckExact(op))
        return Py_NewRef(op);
    return call_text_slot(Py_TYPE(op)->tp_str, op, "__str__", " while getting the str of an object");
}

PyObject *PyObject_Str(PyObject *op) {
    return encode_stealing(PyObject_Text(op));
}

PyObject *PyObject_Unicode(PyObject *op) {
    Py_CHECK_HELD(op);
    if (PyUnicode_CheckExact(op) || PyString_CheckExact(op))
        return PyUnicode_FromObject(op);
    Py_AUTO PyObject *method = PyObject_FindSpecial(op, PY_ID(__unicode__));
    if (!method && PyInstance_Check(op))
        PyErr_Ignore();
    if (!method && PyErr_Occurred())
        return NULL;
    if (!method && PyUnicode_Check(op))
        return PyUnicode_FromObject(op);
    if (Py_CheckStack() < 0)
        return NULL;
    Py_AUTO PyObject *text = method ? PyObject_Call(method, PY_NO_ARGS) : Py_TYPE(op)->tp_str(op);
    return !text || PyUnicode_Check(text) ? take(text) : PyUnicode_FromObject(text);
}

/* An old-style instance with no __format__ is formatted as its text. */
static PyObject *format_as_text(PyObject *op, PyObject *spec) {
    Py_AUTO PyObject *text = PyUnicode_Check(spec) ? PyObject_Unicode(op) : PyObject_Str(op);
    if (!text)
        return NULL;
    if (Py_SIZE(spec) > 0 && PyErr_Warn(PyExc_PendingDeprecationWarning, 1,
                                        "object.__format__ with a non-empty format string is deprecated") < 0)
        return NULL;
    return PyObject_CallMethod(text, PY_ID(__format__), PY_ARGS(spec));
}

PyObject *PyObject_Format(PyObject *op, PyObject *spec) {
    Py_CHECK_HELD(op, spec);
    if (!spec)
        spec = PY_STR("");
    if (!PyBaseString_Check(spec))
        return PyErr_Format(PyExc_TypeError, "format expects arg 2 to be string or unicode, not %.100s",
                            Py_TYPE_NAME(spec));
    Py_AUTO PyObject *method = PyObject_FindSpecial(op, PY_ID(__format__));
    if (!method && !PyInstance_Check(op))
        return PyErr_Occurred()
                   ? NULL
                   : PyErr_Format(PyExc_TypeError, "Type %.100s doesn't define __format__", Py_TYPE_NAME(op));
    if (!method && PyErr_Ignore() < 0)
        return NULL;
    Py_AUTO PyObject *text = method ? PyObject_Call(method, PY_ARGS(spec)) : format_as_text(op, spec);
    if (text && !PyBaseString_Check(text))
        return PyErr_Format(PyExc_TypeError, "%.100s.__format__ must return string or unicode, not %.100s",
                            Py_TYPE_NAME(op), Py_TYPE_NAME(text));
    return text && PyUnicode_Check(spec) && PyString_Check(text) ? PyObject_Unicode(text) : take(text);
}

/* The containers being shown, outermost first. They are alive for as long as they are here. */
static struct {
    PyObject **items;
    Py_ssize_t count, capacity;
} showing;
PY_PER_THREAD(showing);

PY_HOOK(PY_AT_THREAD_END, free_showing) {
    Py_ASSERT(showing.count == 0);
    PyMem_Free(take(showing.items));
    showing.capacity = 0;
}

PY_HOOK(PY_AT_RESET, forget_showing) {
    free_showing();
}

int Py_ReprEnter(PyObject *op) {
    for (Py_ssize_t i = 0; i < showing.count; i++) {
        if (showing.items[i] == op)
            return 1;
    }
    if (PyMem_Reserve(showing.items, showing.capacity, showing.count + 1) < 0)
        return -1;
    showing.items[showing.count++] = op;
    return 0;
}

void Py_ReprLeave(PyObject *op) {
    Py_ASSERT(showing.count > 0 && showing.items[showing.count - 1] == op);
    showing.count--;
}
