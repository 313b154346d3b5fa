/* time. */
#include "runtime/modules/datetime/datetime.h"

static PyObject *time_construct(PyObject *type, const PyArg *args) {
    return PyMoment_Construct((PyTypeObject *)type, PY_TIME_FIELDS, args, NULL);
}

static PyObject *time_new(PyObject *type, const PyArg *args) {
    static PyMethodDef by_fields = {"time", time_construct, PY_KEYWORDS, "?(" PY_TIME_PARAMETERS ")"};
    return PyMoment_NewFromArguments(type, PY_TIME_FIELDS, &args[0].rest, &by_fields);
}

static PyObject *time_replace(PyObject *self, const PyArg *args) {
    return PyMoment_Construct(Py_TYPE(self), PY_TIME_FIELDS, args, self);
}

static PyObject *time_isoformat(PyObject *self, const PyArg *args) {
    Py_AUTO_BUILDER text = {0};
    return PyMoment_AppendIsoTime(&text, self) < 0 ? NULL : PyBuilder_Finish(&text);
}

/* Only midnight in UTC is false. */
static int time_nonzero(PyObject *self) {
    PyOffset offset;
    if (FIELD(self, SECOND) || FIELD(self, MICROSECOND))
        return true;
    return PyMoment_AskOffset(self, PY_ID(utcoffset), &offset) < 0
               ? -1
               : PyFields_TimeOfDay(FIELDS(self)) != offset.amount;
}

static PyMethodDef time_methods[] = {
    {"isoformat", time_isoformat, PY_FIXED, "() -> str"},
    {"replace", time_replace, PY_KEYWORDS, "(" PY_TIME_PARAMETERS ") -> self"},
    PY_MOMENT_METHODS(PyMoment_Reduce),
    PY_ZONE_METHODS,
    {0},
};

static PyNumberMethods time_as_number = {.nb_nonzero = time_nonzero};

PY_TYPE(PyTime_Type) = {
    PY_MOMENT_SLOTS(PyMoment_Repr, PyMoment_Str),
    .tp_name = "datetime.time",
    .tp_doc = "A time of day: time(hour, minute, second, microsecond, tzinfo), each of them optional.",
    .tp_fields = PY_FIELDS(offsetof(PyMoment, tzinfo)),
    .tp_new = PY_NATIVE("time", time_new, PY_KEYWORDS, "(*fields: integer) -> self"),
    .tp_as_number = &time_as_number,
    .tp_methods = time_methods,
    .tp_getset = PyMoment_TimeGetSet,
};
