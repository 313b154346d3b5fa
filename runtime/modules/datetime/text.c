/* Dates, times and datetimes as text. */
#include "runtime/objects/text/text.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/import.h"

#include <stdlib.h>

PY_INLINED static inline void append_field(PyBuilder *text, const char *before, long value,
                                           int least_digits) {
    PyBuilder_AppendText(text, before);
    PyBuilder_AppendDecimal(text, value, least_digits);
}

PyObject *PyMoment_Show(PyObject *self, PyFieldRange range) {
    PyField first = range.first, last = range.end - 1;
    while (last > MINUTE && FIELD(self, last) == 0)
        last--;
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendText(&text, Py_TYPE_NAME(self));
    for (PyField i = first; i <= last; i++)
        append_field(&text, i == first ? "(" : ", ", FIELD(self, i), 1);
    if (range.end == FIELD_COUNT && TZINFO(self) && PyBuilder_AppendText(&text, ", tzinfo=") == 0)
        PyBuilder_AppendRepr(&text, TZINFO(self));
    PyBuilder_AppendChar(&text, ')');
    return PyBuilder_Finish(&text);
}

PyObject *PyMoment_Repr(PyObject *self) {
    return PyMoment_Show(self, PyDate_Check(self) ? PY_ALL_FIELDS : PY_TIME_FIELDS);
}

PyObject *PyMoment_Str(PyObject *self) {
    return PyObject_CallMethod(self, PY_ID(isoformat),
                               PyDateTime_Check(self) ? PY_ARGS(PY_STR(" ")) : PY_NO_ARGS);
}

/* Appends nothing for a naive moment. */
static int append_offset(PyBuilder *text, PyObject *self, const char *separator) {
    PyOffset offset;
    if (text->failed || PyMoment_AskOffset(self, PY_ID(utcoffset), &offset) < 0)
        return -1;
    int minutes = abs((int)(offset.amount / PY_MINUTE));
    return offset.known ? PyBuilder_AppendFormat(text, "%c%02d%s%02d", offset.amount < 0 ? '-' : '+',
                                                 minutes / 60, separator, minutes % 60)
                        : 0;
}

void PyMoment_AppendIsoDate(PyBuilder *text, PyObject *self) {
    append_field(text, "", FIELD(self, YEAR), 4);
    append_field(text, "-", FIELD(self, MONTH), 2);
    append_field(text, "-", FIELD(self, DAY), 2);
}

int PyMoment_AppendIsoTime(PyBuilder *text, PyObject *self) {
    for (PyField i = HOUR; i <= SECOND; i++)
        append_field(text, i == HOUR ? "" : ":", FIELD(self, i), 2);
    if (FIELD(self, MICROSECOND))
        append_field(text, ".", FIELD(self, MICROSECOND), 6);
    return append_offset(text, self, ":");
}

PyObject *PyFields_Ctime(const PyFields *fields) {
    static const char days[] = "MonTueWedThuFriSatSun", months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const long *of = fields->of;
    return PyString_FromFormat(
        "%.3s %.3s %2ld %02ld:%02ld:%02ld %04ld", &days[3 * PyCalendar_Weekday(PyFields_Ordinal(fields))],
        &months[3 * (of[MONTH] - 1)], of[DAY], of[HOUR], of[MINUTE], of[SECOND], of[YEAR]);
}

/* The name is about to be part of a format, so its percent signs are doubled. */
static int append_zone_name(PyBuilder *text, PyObject *self) {
    Py_AUTO PyObject *name = PyMoment_TzName(self, NULL);
    if (!name || name == Py_None)
        return name ? 0 : -1;
    Py_AUTO PyObject *escaped = PyObject_CallMethod(name, PY_ID(replace), PY_ARGS(PY_STR("%"), PY_STR("%%")));
    if (escaped && !PyString_Check(escaped))
        return PyErr_Fail(PyExc_TypeError, "tzname.replace() did not return a string");
    return escaped ? PyBuilder_Append(text, PyString_AS_STRING(escaped), Py_SIZE(escaped)) : -1;
}

/* Fills in the directives that the module time does not know: %z, %Z and %f. The tzinfo is asked once. */
static PyObject *expand_directives(PyObject *self, const char *format) {
    Py_AUTO_BUILDER text = {0};
    Py_AUTO_BUILDER offset = {0};
    Py_AUTO_BUILDER zone = {0};
    bool has_offset = false, has_zone = false;
    for (const char *at = format; *at && !text.failed; at++) {
        if (*at != '%') {
            PyBuilder_AppendChar(&text, *at);
        } else if (!*++at) {
            return PyErr_Format(PyExc_ValueError, "strftime format ends with raw %%");
        } else if (*at == 'z') {
            if (!has_offset && append_offset(&offset, self, "") < 0)
                return NULL;
            has_offset = true;
            PyBuilder_Append(&text, offset.data ? offset.data : "", offset.size);
        } else if (*at == 'Z') {
            if (!has_zone && append_zone_name(&zone, self) < 0)
                return NULL;
            has_zone = true;
            PyBuilder_Append(&text, zone.data ? zone.data : "", zone.size);
        } else if (*at == 'f') {
            PyBuilder_AppendFormat(&text, "%06ld", FIELD(self, MICROSECOND));
        } else {
            PyBuilder_Append(&text, at - 1, 2);
        }
    }
    return PyBuilder_Finish(&text);
}

PyObject *PyMoment_Strftime(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *format = PyString_FromStringAndSize(args[0].data, args[0].size);
    if (!format)
        return NULL;
    Py_AUTO PyObject *parts = PyDate_Check(self) ? PyObject_CallMethod(self, PY_ID(timetuple), PY_NO_ARGS)
                                                 : PyFields_AsStructTime(FIELDS(self), -1);
    Py_AUTO PyObject *first = parts ? PySequence_GetItem(parts, 0) : NULL;
    long year = first ? PyInt_AsLong(first) : -1;
    if (PyErr_Occurred())
        return NULL;
    if (year < 1900)
        return PyErr_Format(PyExc_ValueError,
                            "year=%ld is before 1900; the datetime strftime() methods require year >= 1900",
                            year);
    Py_AUTO PyObject *expanded = expand_directives(self, PyString_AS_STRING(format));
    Py_AUTO PyObject *function = expanded ? PyImport_ImportUnlessLoaded(PY_ID(time), PY_ID(strftime)) : NULL;
    return function ? PyObject_Call(function, PY_ARGS(expanded, parts)) : NULL;
}

PyObject *PyMoment_Format(PyObject *self, const PyArg *args) {
    PyObject *format = args[0].o;
    if (!PyBaseString_Check(format))
        return PyErr_Format(PyExc_ValueError, "__format__ expects str or unicode, not %.200s",
                            Py_TYPE_NAME(format));
    if (Py_SIZE(format))
        return PyObject_CallMethod(self, PY_ID(strftime), PY_ARGS(format));
    return PyUnicode_Check(format) ? PyObject_Unicode(self) : PyObject_Str(self);
}
