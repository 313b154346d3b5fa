/* date. Its methods see only the date of a datetime. */
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/int.h"
#include "runtime/vm/import.h"

#include <math.h>

static long ordinal_of(PyObject *self) {
    return PyFields_Ordinal(FIELDS(self));
}

static PyFields midnight_of(PyObject *self) {
    return (PyFields){{FIELD(self, YEAR), FIELD(self, MONTH), FIELD(self, DAY)}};
}

static PyObject *date_construct(PyObject *type, const PyArg *args) {
    return PyMoment_Construct((PyTypeObject *)type, PY_DATE_FIELDS, args, NULL);
}

static PyObject *date_new(PyObject *type, const PyArg *args) {
    static PyMethodDef by_fields = {"date", date_construct, PY_KEYWORDS,
                                    "?(year: int, month: int, day: int)"};
    return PyMoment_NewFromArguments(type, PY_DATE_FIELDS, &args[0].rest, &by_fields);
}

static PyObject *date_today(PyObject *cls, const PyArg *args) {
    Py_AUTO PyObject *clock = PyImport_ImportUnlessLoaded(PY_ID(time), PY_ID(time));
    Py_AUTO PyObject *now = clock ? PyObject_Call(clock, PY_NO_ARGS) : NULL;
    return now ? PyObject_CallMethod(cls, PY_ID(fromtimestamp), PY_ARGS(now)) : NULL;
}

static PyObject *date_fromtimestamp(PyObject *cls, const PyArg *args) {
    PyFields fields;
    if (PyFields_FromTimestamp(&fields, trunc(args[0].d), true, "localtime()") < 0)
        return NULL;
    return PyMoment_CallClass(cls, &fields, NULL);
}

static PyObject *date_fromordinal(PyObject *cls, const PyArg *args) {
    if (args[0].i < 1)
        return PyErr_Format(PyExc_ValueError, "ordinal must be >= 1");
    PyFields fields = PyFields_FromInstant(args[0].i * PY_DAY);
    return PyMoment_CallClass(cls, &fields, NULL);
}

static PyObject *date_ctime(PyObject *self, const PyArg *args) {
    PyFields fields = midnight_of(self);
    return PyFields_Ctime(&fields);
}

static PyObject *date_timetuple(PyObject *self, const PyArg *args) {
    PyFields fields = midnight_of(self);
    return PyFields_AsStructTime(&fields, -1);
}

static PyObject *date_isoformat(PyObject *self, const PyArg *args) {
    Py_AUTO_BUILDER text = {0};
    PyMoment_AppendIsoDate(&text, self);
    return PyBuilder_Finish(&text);
}

static PyObject *date_isocalendar(PyObject *self, const PyArg *args) {
    long year, week;
    PyCalendar_IsoWeek(ordinal_of(self), &year, &week);
    return Py_BuildValue("lll", year, week, PyCalendar_Weekday(ordinal_of(self)) + 1);
}

static PyObject *date_isoweekday(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(PyCalendar_Weekday(ordinal_of(self)) + 1);
}

static PyObject *date_weekday(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(PyCalendar_Weekday(ordinal_of(self)));
}

static PyObject *date_toordinal(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(ordinal_of(self));
}

static PyObject *date_repr(PyObject *self) {
    return PyMoment_Show(self, PY_DATE_FIELDS);
}

static PyObject *date_str(PyObject *self) {
    return PyObject_CallMethod(self, PY_ID(isoformat), PY_NO_ARGS);
}

static PyObject *date_reduce(PyObject *self, const PyArg *args) {
    return PyMoment_Pickle(self, PY_DATE_FIELDS);
}

static PyObject *date_replace(PyObject *self, const PyArg *args) {
    if (PyDateTime_Check(self))
        Py_KNOWN_DIFFERENCE(date_replace_datetime);
    return PyMoment_Construct(Py_TYPE(self), PY_DATE_FIELDS, args, self);
}

static bool is_plain_date(PyObject *op) {
    return Py_TYPE(op) == &PyDate_Type || (PyDate_Check(op) && !PyDateTime_Check(op));
}

static PyObject *move(PyObject *date, PyObject *delta, int direction) {
    if (!is_plain_date(date) || !PyDelta_Check(delta))
        Py_RETURN_NOTIMPLEMENTED;
    return PyMoment_Moved(&PyDate_Type, date, direction * ((PyDelta *)delta)->days * PY_DAY);
}

static PyObject *date_add(PyObject *left, PyObject *right) {
    return PyDate_Check(left) ? move(left, right, 1) : move(right, left, 1);
}

static PyObject *date_subtract(PyObject *left, PyObject *right) {
    if (is_plain_date(left) && is_plain_date(right))
        return PyDelta_New((ordinal_of(left) - ordinal_of(right)) * PY_DAY);
    return move(left, right, -1);
}

static PyMethodDef date_methods[] = {
    {"fromtimestamp", date_fromtimestamp, PY_PARSE | PY_CLASSMETHOD | PY_HOST, "(timestamp: double) -> self"},
    {"fromordinal", date_fromordinal, PY_PARSE | PY_CLASSMETHOD, "(ordinal: int) -> self"},
    {"today", date_today, PY_FIXED | PY_CLASSMETHOD | PY_HOST, "() -> self"},
    {"ctime", date_ctime, PY_FIXED, "() -> str"},
    {"timetuple", date_timetuple, PY_FIXED, "() -> time.struct_time"},
    {"isocalendar", date_isocalendar, PY_FIXED, "() -> tuple"},
    {"isoformat", date_isoformat, PY_FIXED, "() -> str"},
    {"isoweekday", date_isoweekday, PY_FIXED, "() -> int"},
    {"toordinal", date_toordinal, PY_FIXED, "() -> int"},
    {"weekday", date_weekday, PY_FIXED, "() -> int"},
    {"replace", date_replace, PY_KEYWORDS, "(year: int = _, month: int = _, day: int = _) -> self"},
    PY_MOMENT_METHODS(date_reduce),
    {0},
};

static PyNumberMethods date_as_number = {.nb_add = date_add, .nb_subtract = date_subtract};

PY_TYPE(PyDate_Type) = {
    PY_MOMENT_SLOTS(date_repr, date_str),
    .tp_name = "datetime.date",
    .tp_doc = "A day of the Gregorian calendar: date(year, month, day).",
    .tp_fields = PY_FIELDS(offsetof(PyMoment, tzinfo)),
    .tp_new = PY_NATIVE("date", date_new, PY_KEYWORDS, "(*fields: integer) -> self"),
    .tp_as_number = &date_as_number,
    .tp_methods = date_methods,
    .tp_getset = PyMoment_DateGetSet,
};
