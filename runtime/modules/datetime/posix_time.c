/* To and from the forms of the module time: timestamps and struct_time. */
#include "runtime/modules/datetime/datetime.h"
#include "runtime/vm/import.h"

#include <limits.h>
#include <math.h>
#include <time.h>

PyObject *PyFields_AsStructTime(const PyFields *fields, int is_dst) {
    const long *of = fields->of;
    long ordinal = PyFields_Ordinal(fields);
    Py_AUTO PyObject *parts =
        Py_BuildValue("lllllllli", of[YEAR], of[MONTH], of[DAY], of[HOUR], of[MINUTE], of[SECOND],
                      PyCalendar_Weekday(ordinal), ordinal - PyCalendar_Ordinal(of[YEAR], 1, 0), is_dst);
    Py_AUTO PyObject *type = parts ? PyImport_ImportUnlessLoaded(PY_ID(time), PY_ID(struct_time)) : NULL;
    return type ? PyObject_Call(type, PY_ARGS(parts)) : NULL;
}

int PyFields_FromTimestamp(PyFields *fields, double timestamp, bool local, const char *functions) {
    if (timestamp < -0x1p63 || timestamp >= 0x1p63)
        return PyErr_Fail(PyExc_ValueError, "timestamp out of range for platform time_t");
    if (isnan(timestamp))
        timestamp = -0x1p63; /* no calendar reaches so far */
    double whole = floor(timestamp);
    long microseconds =
        lround((timestamp - trunc(timestamp)) * 1e6) + (whole < trunc(timestamp) ? 1000000 : 0);
    time_t seconds = (time_t)whole + microseconds / 1000000;
    bool in_range;
    if (local) {
        if (Py_RequireHost() < 0)
            return -1;
        struct tm parts = {0};
        tzset();
        in_range = localtime_r(&seconds, &parts);
        *fields = (PyFields){{parts.tm_year + 1900L, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour,
                              parts.tm_min, Py_MIN(parts.tm_sec, 59)}};
    } else {
        *fields = PyFields_FromInstant(PyCalendar_Ordinal(1970, 1, 1) * PY_DAY + seconds * PY_SECOND);
        in_range = fields->of[YEAR] > INT_MIN && fields->of[YEAR] < INT_MAX;
    }
    fields->of[MICROSECOND] = microseconds % 1000000;
    return in_range
               ? 0
               : PyErr_Fail(PyExc_ValueError, "timestamp out of range for platform %s function", functions);
}
