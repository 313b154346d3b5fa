/* The types of the module datetime.
 *
 * A date, a time and a datetime are all *moments*: one layout, of which each type uses a range of fields. So
 * making, checking, pickling, replacing and comparing them is written once. Arithmetic is done on
 * microseconds in 128 bits, where nothing in range overflows. */
#pragma once

#include "runtime/modules/datetime/calendar.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

extern PyTypeObject PyDelta_Type, PyDate_Type, PyTime_Type, PyDateTime_Type, PyTZInfo_Type;

#define PyDelta_Check(op) PyObject_TypeCheck(op, &PyDelta_Type)
#define PyDate_Check(op) PyObject_TypeCheck(op, &PyDate_Type)
#define PyTime_Check(op) PyObject_TypeCheck(op, &PyTime_Type)
#define PyDateTime_Check(op) PyObject_TypeCheck(op, &PyDateTime_Type)

typedef struct {
    PyObject_HEAD
    int days, seconds, microseconds;
    long hash; /* 0 until computed */
} PyDelta;

enum { MAX_DELTA_DAYS = 999999999 };

/* OverflowError if it is out of range. */
PyObject *PyDelta_New(PyMicroseconds amount);
PyMicroseconds PyDelta_Amount(PyObject *self);

typedef struct {
    PyObject_HEAD
    PyFields fields;  /* a time is on the first day of 1900, and a date at midnight */
    PyObject *tzinfo; /* NULL for none */
    long hash;        /* 0 until computed; kept only with a tzinfo, which might change its mind */
} PyMoment;

#define FIELDS(op) (&((PyMoment *)(op))->fields)
#define FIELD(op, field) (FIELDS(op)->of[field])
#define TZINFO(op) (((PyMoment *)(op))->tzinfo)

/* Takes the fields that the type uses, unchecked. `tzinfo` may be NULL or None. */
PyObject *PyMoment_New(PyTypeObject *type, const PyFields *fields, PyObject *tzinfo);
/* A date or a datetime. OverflowError if the year is out of range. */
PyObject *PyMoment_FromInstant(PyTypeObject *type, PyMicroseconds instant, PyObject *tzinfo);
/* The same, for the instant that lies so far after a date or datetime. */
PyObject *PyMoment_Moved(PyTypeObject *type, PyObject *self, PyMicroseconds amount);
/* Calls a class with the fields of a date, or with those of a datetime and `tzinfo` unless that is NULL. */
PyObject *PyMoment_CallClass(PyObject *cls, const PyFields *fields, PyObject *tzinfo);
/* The difference of two times or datetimes, by UTC where they have different tzinfos. 1 if only one is aware.
 */
int PyMoment_Difference(PyObject *left, PyObject *right, PyMicroseconds *difference);
/* The result of comparing with an object of an unrelated type. */
PyObject *PyDateTime_CompareUnrelated(PyObject *self, PyObject *other, PyCompareOp op);

/* The fields that a type uses. Those that end with the time of day have a tzinfo too. */
typedef struct {
    PyField first, end;
    Py_ssize_t state_size; /* when pickled */
} PyFieldRange;

#define PY_DATE_FIELDS ((PyFieldRange){YEAR, HOUR, 4})
#define PY_TIME_FIELDS ((PyFieldRange){HOUR, FIELD_COUNT, 6})
#define PY_ALL_FIELDS ((PyFieldRange){YEAR, FIELD_COUNT, 10})

/* Checks one argument for each field, and the tzinfo. What is left out comes from `model`, or is zero if that
 * is NULL. */
PyObject *PyMoment_Construct(PyTypeObject *type, PyFieldRange range, const PyArg *args, PyObject *model);
/* tp_new: reads a pickled state, or else passes the arguments to `by_fields`. */
PyObject *PyMoment_NewFromArguments(PyObject *type, PyFieldRange range, const PyArgs *args,
                                    PyMethodDef *by_fields);

/* The repr and the pickled form of these fields alone. */
PyObject *PyMoment_Show(PyObject *self, PyFieldRange range);
PyObject *PyMoment_Pickle(PyObject *self, PyFieldRange range);

void PyMoment_AppendIsoDate(PyBuilder *text, PyObject *self);
int PyMoment_AppendIsoTime(PyBuilder *text, PyObject *self);
PyObject *PyFields_Ctime(const PyFields *fields);

/* Methods and slots that the moments share. */
PyObject *PyMoment_Reduce(PyObject *self, const PyArg *args);
PyObject *PyMoment_UtcOffset(PyObject *self, const PyArg *args);
PyObject *PyMoment_Dst(PyObject *self, const PyArg *args);
PyObject *PyMoment_TzName(PyObject *self, const PyArg *args);
PyObject *PyMoment_Strftime(PyObject *self, const PyArg *args);
PyObject *PyMoment_Format(PyObject *self, const PyArg *args);
PyObject *PyMoment_Repr(PyObject *self);
PyObject *PyMoment_Str(PyObject *self);
long PyMoment_Hash(PyObject *self);
PyObject *PyMoment_RichCompare(PyObject *self, PyObject *other, PyCompareOp op);
extern const PyGetSetDef PyMoment_DateGetSet[], PyMoment_TimeGetSet[];

#define PY_MOMENT_SLOTS(repr, str)                                                                           \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(PyMoment),                                                          \
                  .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES | Py_TPFLAGS_HAVE_GC,              \
                  .tp_repr = repr, .tp_str = str, .tp_hash = PyMoment_Hash,                                  \
                  .tp_richcompare = PyMoment_RichCompare, .tp_getattro = PyObject_GenericGetAttr

#define PY_TIME_PARAMETERS                                                                                   \
    "hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0, tzinfo: any = _"
// clang-format off
#define PY_MOMENT_METHODS(reduce)                                            \
    {"strftime", PyMoment_Strftime, PY_KEYWORDS, "(format: readonly) -> str"}, \
    {"__format__", PyMoment_Format, PY_PARSE, "(format: format) -> str"},    \
    {"__reduce__", reduce, PY_FIXED, "() -> tuple"}
// clang-format on
// clang-format off
#define PY_ZONE_METHODS                                \
    {"utcoffset", PyMoment_UtcOffset, PY_FIXED, "()"}, \
    {"dst", PyMoment_Dst, PY_FIXED, "()"},             \
    {"tzname", PyMoment_TzName, PY_FIXED, "()"}
// clang-format on

/* A time.struct_time. */
PyObject *PyFields_AsStructTime(const PyFields *fields, int is_dst);
/* The fields of a POSIX time, in UTC or by the host's zone. `functions` goes into the error message. */
int PyFields_FromTimestamp(PyFields *fields, double timestamp, bool local, const char *functions);

/* What a moment's tzinfo says. */
typedef struct {
    bool known;
    PyMicroseconds amount; /* whole minutes; 0 unless known */
} PyOffset;

/* Refuses what is not NULL, None or a tzinfo. */
int PyTZInfo_Require(PyObject *tzinfo);
/* `method` is the name utcoffset or dst. */
int PyMoment_AskOffset(PyObject *self, PyObject *method, PyOffset *offset);
