/* datetime. */
#include "runtime/modules/datetime/datetime.h"

#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"

#include <time.h>

static PyObject *datetime_construct(PyObject *type, const PyArg *args) {
    return PyMoment_Construct((PyTypeObject *)type, PY_ALL_FIELDS, args, NULL);
}

static PyObject *datetime_new(PyObject *type, const PyArg *args) {
    static PyMethodDef by_fields = {"datetime", datetime_construct, PY_KEYWORDS,
                                    "?(year: int, month: int, day: int, " PY_TIME_PARAMETERS ")"};
    return PyMoment_NewFromArguments(type, PY_ALL_FIELDS, &args[0].rest, &by_fields);
}

static PyObject *datetime_replace(PyObject *self, const PyArg *args) {
    return PyMoment_Construct(Py_TYPE(self), PY_ALL_FIELDS, args, self);
}

/* In `zone` if there is one. If there is none, `local` chooses between the host's zone and UTC. */
static PyObject *from_timestamp(PyObject *cls, double timestamp, PyObject *zone, bool local) {
    bool naive = !zone || zone == Py_None;
    PyFields fields;
    if (PyTZInfo_Require(zone) < 0 ||
        PyFields_FromTimestamp(&fields, timestamp, local && naive, "localtime()/gmtime()") < 0)
        return NULL;
    Py_AUTO PyObject *moment = PyMoment_CallClass(cls, &fields, naive ? Py_None : zone);
    return moment && !naive ? PyObject_CallMethod(zone, PY_ID(fromutc), PY_ARGS(moment)) : take(moment);
}

static double read_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static PyObject *datetime_now(PyObject *cls, const PyArg *args) {
    return from_timestamp(cls, read_clock(), args[0].o, true);
}

static PyObject *datetime_utcnow(PyObject *cls, const PyArg *args) {
    return from_timestamp(cls, read_clock(), NULL, false);
}

static PyObject *datetime_fromtimestamp(PyObject *cls, const PyArg *args) {
    return from_timestamp(cls, args[0].d, args[1].o, true);
}

static PyObject *datetime_utcfromtimestamp(PyObject *cls, const PyArg *args) {
    return from_timestamp(cls, args[0].d, NULL, false);
}

static PyObject *datetime_strptime(PyObject *cls, const PyArg *args) {
    Py_AUTO PyObject *parser = PyImport_ImportUnlessLoaded(PY_ID(_strptime), PY_ID(_strptime));
    Py_AUTO PyObject *texts = parser ? Py_BuildValue("ss", args[0].data, args[1].data) : NULL;
    Py_AUTO PyObject *parsed = texts ? PyObject_CallTuple(parser, texts, NULL) : NULL;
    /* It gives a struct_time and the microseconds. */
    Py_AUTO PyObject *parts = parsed ? PySequence_GetItem(parsed, 0) : NULL;
    Py_AUTO PyObject *arguments = parts ? PyTuple_New(FIELD_COUNT) : NULL;
    for (PyField i = YEAR; arguments && i < FIELD_COUNT; i++) {
        if (!(PyTuple_ITEMS(arguments)[i] =
                  i < MICROSECOND ? PySequence_GetItem(parts, i) : PySequence_GetItem(parsed, 1)))
            return NULL;
    }
    return arguments ? PyObject_CallTuple(cls, arguments, NULL) : NULL;
}

static PyObject *datetime_combine(PyObject *cls, const PyArg *args) {
    PyObject *day = args[0].o, *time_of_day = args[1].o;
    PyFields fields = *FIELDS(time_of_day);
    for (PyField i = YEAR; i < HOUR; i++)
        fields.of[i] = FIELD(day, i);
    return PyMoment_CallClass(cls, &fields, TZINFO(time_of_day) ? TZINFO(time_of_day) : Py_None);
}

static PyObject *datetime_date(PyObject *self, const PyArg *args) {
    return PyMoment_New(&PyDate_Type, FIELDS(self), NULL);
}

static PyObject *datetime_time(PyObject *self, const PyArg *args) {
    return PyMoment_New(&PyTime_Type, FIELDS(self), NULL);
}

static PyObject *datetime_timetz(PyObject *self, const PyArg *args) {
    return PyMoment_New(&PyTime_Type, FIELDS(self), TZINFO(self));
}

static PyObject *datetime_ctime(PyObject *self, const PyArg *args) {
    return PyFields_Ctime(FIELDS(self));
}

static PyObject *datetime_timetuple(PyObject *self, const PyArg *args) {
    PyOffset saving;
    if (PyMoment_AskOffset(self, PY_ID(dst), &saving) < 0)
        return NULL;
    return PyFields_AsStructTime(FIELDS(self), saving.known ? saving.amount != 0 : -1);
}

static PyObject *datetime_utctimetuple(PyObject *self, const PyArg *args) {
    PyOffset offset;
    if (PyMoment_AskOffset(self, PY_ID(utcoffset), &offset) < 0)
        return NULL;
    PyFields fields =
        offset.amount ? PyFields_FromInstant(PyFields_Instant(FIELDS(self)) - offset.amount) : *FIELDS(self);
    return PyFields_AsStructTime(&fields, 0);
}

static PyObject *datetime_isoformat(PyObject *self, const PyArg *args) {
    Py_AUTO_BUILDER text = {0};
    PyMoment_AppendIsoDate(&text, self);
    PyBuilder_AppendChar(&text, args[0].o ? (char)args[0].i : 'T');
    return PyMoment_AppendIsoTime(&text, self) < 0 ? NULL : PyBuilder_Finish(&text);
}

static PyObject *datetime_astimezone(PyObject *self, const PyArg *args) {
    PyObject *zone = args[0].o;
    PyOffset offset;
    if (zone == TZINFO(self))
        return Py_NewRef(self);
    if (PyMoment_AskOffset(self, PY_ID(utcoffset), &offset) < 0)
        return NULL;
    if (!offset.known)
        return PyErr_Format(PyExc_ValueError, "astimezone() cannot be applied to a naive datetime");
    Py_AUTO PyObject *utc =
        PyMoment_FromInstant(&PyDateTime_Type, PyFields_Instant(FIELDS(self)) - offset.amount, zone);
    return utc ? PyObject_CallMethod(zone, PY_ID(fromutc), PY_ARGS(utc)) : NULL;
}

static PyObject *move(PyObject *moment, PyObject *delta, int direction) {
    if (!PyDateTime_Check(moment) || !PyDelta_Check(delta))
        Py_RETURN_NOTIMPLEMENTED;
    return PyMoment_Moved(&PyDateTime_Type, moment, direction * PyDelta_Amount(delta));
}

static PyObject *datetime_add(PyObject *left, PyObject *right) {
    return PyDateTime_Check(left) ? move(left, right, 1) : move(right, left, 1);
}

static PyObject *datetime_subtract(PyObject *left, PyObject *right) {
    if (!PyDateTime_Check(left) || !PyDateTime_Check(right))
        return move(left, right, -1);
    PyMicroseconds difference;
    int status = PyMoment_Difference(left, right, &difference);
    if (status > 0)
        PyErr_Format(PyExc_TypeError, "can't subtract offset-naive and offset-aware datetimes");
    return status ? NULL : PyDelta_New(difference);
}

static PyMethodDef datetime_methods[] = {
    {"now", datetime_now, PY_KEYWORDS | PY_CLASSMETHOD | PY_HOST, "(tz: any = _) -> self"},
    {"utcnow", datetime_utcnow, PY_FIXED | PY_CLASSMETHOD | PY_HOST, "() -> self"},
    {"fromtimestamp", datetime_fromtimestamp, PY_KEYWORDS | PY_CLASSMETHOD,
     "(timestamp: double, tz: any = _) -> self"},
    {"utcfromtimestamp", datetime_utcfromtimestamp, PY_PARSE | PY_CLASSMETHOD, "(timestamp: double) -> self"},
    {"strptime", datetime_strptime, PY_PARSE | PY_CLASSMETHOD, "(string: cstr, format: cstr) -> self"},
    {"combine", datetime_combine, PY_KEYWORDS | PY_CLASSMETHOD,
     "(date: datetime.date!, time: datetime.time!) -> self"},
    {"date", datetime_date, PY_FIXED, "() -> datetime.date"},
    {"time", datetime_time, PY_FIXED, "() -> datetime.time"},
    {"timetz", datetime_timetz, PY_FIXED, "() -> datetime.time"},
    {"ctime", datetime_ctime, PY_FIXED, "() -> str"},
    {"timetuple", datetime_timetuple, PY_FIXED, "() -> time.struct_time"},
    {"utctimetuple", datetime_utctimetuple, PY_FIXED, "() -> time.struct_time"},
    {"isoformat", datetime_isoformat, PY_KEYWORDS, "(sep: char = _) -> str"},
    {"replace", datetime_replace, PY_KEYWORDS,
     "(year: int = _, month: int = _, day: int = _, " PY_TIME_PARAMETERS ") -> self"},
    {"astimezone", datetime_astimezone, PY_KEYWORDS, "(tz: datetime.tzinfo!) -> self"},
    {"__reduce__", PyMoment_Reduce, PY_FIXED, "() -> tuple"},
    PY_ZONE_METHODS,
    {0},
};

static PyNumberMethods datetime_as_number = {.nb_add = datetime_add, .nb_subtract = datetime_subtract};

PY_TYPE(PyDateTime_Type) = {
    PY_MOMENT_SLOTS(PyMoment_Repr, PyMoment_Str),
    .tp_name = "datetime.datetime",
    .tp_doc = "A date with a time of day, made from the arguments of both.",
    .tp_base = &PyDate_Type,
    .tp_dealloc = PyObject_GenericDealloc,
    .tp_traverse = PyObject_TraverseFields,
    .tp_clear = PyObject_ClearFields,
    .tp_new = PY_NATIVE("datetime", datetime_new, PY_KEYWORDS, "(*fields: integer) -> self"),
    .tp_as_number = &datetime_as_number,
    .tp_methods = datetime_methods,
    .tp_getset = PyMoment_TimeGetSet,
};
