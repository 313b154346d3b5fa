/* tzinfo, and asking a moment's tzinfo about it. */
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/tuple.h"

int PyTZInfo_Require(PyObject *tzinfo) {
    if (!tzinfo || tzinfo == Py_None || PyObject_TypeCheck(tzinfo, &PyTZInfo_Type))
        return 0;
    return PyErr_Fail(PyExc_TypeError, "tzinfo argument must be None or of a tzinfo subclass, not type '%s'",
                      Py_TYPE_NAME(tzinfo));
}

/* A time has no date to go by, so its tzinfo is given None. */
static PyObject *ask(PyObject *self, PyObject *method) {
    if (!TZINFO(self))
        Py_RETURN_NONE;
    return PyObject_CallMethod(TZINFO(self), method, PY_ARGS(PyTime_Check(self) ? Py_None : self));
}

int PyMoment_AskOffset(PyObject *self, PyObject *method, PyOffset *offset) {
    enum { MINUTES_A_DAY = 24 * 60 };
    *offset = (PyOffset){0};
    Py_AUTO PyObject *answer = ask(self, method);
    if (!answer || answer == Py_None)
        return answer ? 0 : -1;
    const char *name = PyString_AS_STRING(method);
    if (!PyDelta_Check(answer))
        return PyErr_Fail(PyExc_TypeError, "tzinfo.%s() must return None or timedelta, not '%s'", name,
                          Py_TYPE_NAME(answer));
    *offset = (PyOffset){true, PyDelta_Amount(answer)};
    bool near = offset->amount >= -PY_DAY && offset->amount < PY_DAY;
    if (near && offset->amount % PY_MINUTE != 0)
        return PyErr_Fail(PyExc_ValueError, "tzinfo.%s() must return a whole number of minutes", name);
    if (near && offset->amount != -PY_DAY)
        return 0;
    return PyErr_Fail(PyExc_ValueError, "tzinfo.%s() returned %d; must be in -1439 .. 1439", name,
                      near ? -MINUTES_A_DAY : MINUTES_A_DAY);
}

static PyObject *offset_as_delta(PyObject *self, PyObject *method) {
    PyOffset offset;
    if (PyMoment_AskOffset(self, method, &offset) < 0)
        return NULL;
    return offset.known ? PyDelta_New(offset.amount) : Py_NewRef(Py_None);
}

PyObject *PyMoment_UtcOffset(PyObject *self, const PyArg *args) {
    return offset_as_delta(self, PY_ID(utcoffset));
}

PyObject *PyMoment_Dst(PyObject *self, const PyArg *args) {
    return offset_as_delta(self, PY_ID(dst));
}

PyObject *PyMoment_TzName(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *name = ask(self, PY_ID(tzname));
    if (name && name != Py_None && !PyString_Check(name))
        return PyErr_Format(PyExc_TypeError, "tzinfo.tzname() must return None or a string, not '%s'",
                            Py_TYPE_NAME(name));
    return take(name);
}

#define ABSTRACT_METHOD(name)                                                                                \
    static PyObject *tzinfo_##name(PyObject *self, const PyArg *args) {                                      \
        return PyErr_Format(PyExc_NotImplementedError, "a tzinfo subclass must implement " #name "()");      \
    }
ABSTRACT_METHOD(tzname)
ABSTRACT_METHOD(utcoffset)
ABSTRACT_METHOD(dst)

static int require_offset(PyObject *moment, PyObject *method, PyOffset *offset, const char *complaint) {
    if (PyMoment_AskOffset(moment, method, offset) < 0)
        return -1;
    return offset->known ? 0 : PyErr_Fail(PyExc_ValueError, "fromutc: %s", complaint);
}

/* Goes to standard time first, and asks there whether daylight saving applies. */
static PyObject *tzinfo_fromutc(PyObject *self, const PyArg *args) {
    PyObject *utc = args[0].o;
    if (!PyDateTime_Check(utc))
        return PyErr_Format(PyExc_TypeError, "fromutc: argument must be a datetime");
    if (TZINFO(utc) != self)
        return PyErr_Format(PyExc_ValueError, "fromutc: dt.tzinfo is not self");
    PyOffset offset, saving;
    if (require_offset(utc, PY_ID(utcoffset), &offset, "non-None utcoffset() result required") < 0 ||
        require_offset(utc, PY_ID(dst), &saving, "non-None dst() result required") < 0)
        return NULL;
    PyMicroseconds instant = PyFields_Instant(FIELDS(utc)) + offset.amount - saving.amount;
    Py_AUTO PyObject *standard = PyMoment_FromInstant(&PyDateTime_Type, instant, self);
    /* The missing space is CPython's. */
    if (!standard || require_offset(standard, PY_ID(dst), &saving,
                                    "tz.dst() gaveinconsistent results; cannot convert") < 0)
        return NULL;
    return saving.amount ? PyMoment_FromInstant(&PyDateTime_Type, instant + saving.amount, self)
                         : take(standard);
}

/* Calls an optional method, or else gives `fallback`. */
static PyObject *call_or(PyObject *self, PyObject *name, PyObject *fallback) {
    Py_AUTO PyObject *method = PyObject_FindAttr(self, name);
    return method ? PyObject_Call(method, PY_NO_ARGS) : PyErr_Occurred() ? NULL : Py_NewRef(fallback);
}

static PyObject *tzinfo_reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *arguments = call_or(self, PY_ID(__getinitargs__), PyTuple_LendEmpty());
    if (!arguments)
        return NULL;
    PyObject **slot = PyObject_DictSlot(self);
    Py_AUTO PyObject *dict = Py_NewRef(slot && *slot && PyDict_Size(*slot) ? *slot : Py_None);
    Py_AUTO PyObject *state = call_or(self, PY_ID(__getstate__), dict);
    return state ? Py_BuildValue(state == Py_None ? "OO" : "OOO", Py_TYPE(self), arguments, state) : NULL;
}

static PyMethodDef tzinfo_methods[] = {
    {"tzname", tzinfo_tzname, PY_FIXED, "(dt: any)"},
    {"utcoffset", tzinfo_utcoffset, PY_FIXED, "(dt: any)"},
    {"dst", tzinfo_dst, PY_FIXED, "(dt: any)"},
    {"fromutc", tzinfo_fromutc, PY_FIXED, "(dt: any) -> datetime.datetime"},
    {"__reduce__", tzinfo_reduce, PY_FIXED, "() -> tuple"},
    {0},
};

PY_TYPE(PyTZInfo_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "datetime.tzinfo",
    .tp_doc = "The base of classes that describe a time zone.",
    .tp_basicsize = sizeof(PyObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_new = &PyType_GenericNew,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = tzinfo_methods,
};
