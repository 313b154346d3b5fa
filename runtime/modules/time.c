/* The module time. */
#include "runtime/core/attention.h"
#include "runtime/core/gil.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/structseq.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

PY_STRUCT_SEQUENCE(PyStructTime_Type, "time.struct_time", "A time in its calendar parts.", 9, "tm_year",
                   "tm_mon", "tm_mday", "tm_hour", "tm_min", "tm_sec", "tm_wday", "tm_yday", "tm_isdst");

static PyObject *this_module PY_ROOT;

static PyObject *time_time(PyObject *self, const PyArg *args) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long microseconds = now.tv_nsec / 1000;
    return PyFloat_FromDouble((double)now.tv_sec + 1e-6 * (double)microseconds);
}

static PyObject *time_clock(PyObject *self, const PyArg *args) {
    return PyFloat_FromDouble((double)clock() / CLOCKS_PER_SEC);
}

static bool fits_time(double seconds) {
    return fabs(seconds) < 0x1p63;
}

static PyObject *time_sleep(PyObject *self, const PyArg *args) {
    double whole = floor(args[0].d);
    errno = EINVAL;
    if (fits_time(whole) &&
        Py_BLOCKING(nanosleep(&(struct timespec){(time_t)whole, (long)((args[0].d - whole) * 1e9)}, NULL)) ==
            0)
        Py_RETURN_NONE;
    return errno == EINTR ? Py_NoneUnlessFailed(PyErr_CheckSignals())
                          : PyErr_SetFromErrno(PyExc_IOError, NULL);
}

/* From seconds, or from now. */
static int split(PyObject *given, struct tm *(*convert)(const time_t *, struct tm *), struct tm *parts) {
    bool now = !given || given == Py_None;
    double seconds = now ? (double)time(NULL) : PyFloat_AsDouble(given);
    if (PyErr_Occurred())
        return -1;
    if (!fits_time(seconds))
        return PyErr_Fail(PyExc_ValueError, "timestamp out of range for platform time_t");
    if (convert(&(time_t){(time_t)seconds}, parts))
        return 0;
    PyErr_SetFromErrno(PyExc_ValueError, NULL);
    return -1;
}

static PyObject *struct_time(PyObject *given, struct tm *(*convert)(const time_t *, struct tm *)) {
    struct tm t;
    if (split(given, convert, &t) < 0)
        return NULL;
    return PyStructSequence_NewStealing(&PyStructTime_Type,
                                        Py_BuildValue("liiiiiiii", t.tm_year + 1900L, t.tm_mon + 1, t.tm_mday,
                                                      t.tm_hour, t.tm_min, t.tm_sec, (t.tm_wday + 6) % 7,
                                                      t.tm_yday + 1, t.tm_isdst));
}

static PyObject *time_gmtime(PyObject *self, const PyArg *args) {
    return struct_time(args[0].o, gmtime_r);
}

static PyObject *time_localtime(PyObject *self, const PyArg *args) {
    return struct_time(args[0].o, localtime_r);
}

static int full_year(long year) {
    Py_AUTO PyObject *accept =
        Py_XNewRef(PyDict_LendQuietly(PyModule_LendDict(this_module), PY_ID(accept2dyear)));
    if (year >= 1900)
        return (int)year;
    int two_digits = accept ? PyObject_IsTrue(accept) : 0;
    if (two_digits <= 0)
        return two_digits < 0 ? -1 : PyErr_Fail(PyExc_ValueError, "year >= 1900 required");
    if (year < 0 || year > 99)
        return PyErr_Fail(PyExc_ValueError, "year out of range");
    return (int)year + (year < 69 ? 2000 : 1900);
}

static int gather(PyObject *given, struct tm *parts) {
    enum { FIELDS = 9 };
    if (!PySequence_Check(given) || PyString_Check(given))
        return PyErr_Fail(PyExc_TypeError, "argument must be 9-item sequence, not %s", PyArg_KindOf(given));
    Py_AUTO PyObject *tuple = PyStructSequence_AsTuple(given);
    if (tuple && Py_SIZE(tuple) != FIELDS)
        return PyErr_Fail(PyExc_TypeError, "argument must be sequence of length 9, not %zd", Py_SIZE(tuple));
    PyArg f[FIELDS];
    for (int i = 0; i < FIELDS; i++) {
        if (!tuple || PyNative_Convert("int", PyTuple_ITEMS(tuple)[i], &f[i]) < 0)
            return -1;
    }
    int year = full_year(f[0].i);
    *parts = (struct tm){.tm_year = year - 1900,
                         .tm_mon = (int)(f[1].i - 1),
                         .tm_mday = (int)f[2].i,
                         .tm_hour = (int)f[3].i,
                         .tm_min = (int)f[4].i,
                         .tm_sec = (int)f[5].i,
                         .tm_wday = (int)((f[6].i + 1) % 7),
                         .tm_yday = (int)(f[7].i - 1),
                         .tm_isdst = (int)f[8].i};
    return year < 0 ? -1 : 0;
}

/* For text, the parts must be in range, though a zero stands for the first month or day. */
static int gather_for_text(PyObject *given, struct tm *t) {
    if (!given)
        return split(NULL, localtime_r, t);
    if (gather(given, t) < 0)
        return -1;
    t->tm_mon += t->tm_mon == -1;
    t->tm_mday += t->tm_mday == 0;
    t->tm_yday += t->tm_yday == -1;
    t->tm_isdst = Py_MIN(Py_MAX(t->tm_isdst, -1), 1);
    const struct {
        int value, low, high;
        const char *name;
    } ranges[] = {{t->tm_mon, 0, 11, "month"},        {t->tm_mday, 1, 31, "day of month"},
                  {t->tm_hour, 0, 23, "hour"},        {t->tm_min, 0, 59, "minute"},
                  {t->tm_sec, 0, 61, "seconds"},      {t->tm_wday, 0, 6, "day of week"},
                  {t->tm_yday, 0, 365, "day of year"}};
    for (int i = 0; i < Py_COUNT(ranges); i++) {
        if (ranges[i].value < ranges[i].low || ranges[i].value > ranges[i].high)
            return PyErr_Fail(PyExc_ValueError, "%s out of range", ranges[i].name);
    }
    return 0;
}

/* strftime() gives 0 both for no room and for no text, so the room grows up to a bound. */
static PyObject *format_time(const char *format, const struct tm *parts) {
    for (size_t room = 1024;; room *= 2) {
        Py_AUTO_BUILDER text = {0};
        char *out = PyBuilder_Extend(&text, (Py_ssize_t)room);
        text.size = out ? (Py_ssize_t)strftime(out, room, format, parts) : 0;
        if (!out || text.size > 0 || room >= 256 * strlen(format))
            return PyBuilder_Finish(&text);
    }
}

static PyObject *time_strftime(PyObject *self, const PyArg *args) {
    struct tm parts;
    return gather_for_text(args[1].o, &parts) < 0 ? NULL : format_time(args[0].data, &parts);
}

#define ASCTIME_FORMAT "%a %b %e %H:%M:%S %Y"

static PyObject *time_asctime(PyObject *self, const PyArg *args) {
    struct tm parts;
    return gather_for_text(args[0].o, &parts) < 0 ? NULL : format_time(ASCTIME_FORMAT, &parts);
}

static PyObject *time_ctime(PyObject *self, const PyArg *args) {
    struct tm parts;
    return split(args[0].o, localtime_r, &parts) < 0 ? NULL : format_time(ASCTIME_FORMAT, &parts);
}

static PyObject *time_mktime(PyObject *self, const PyArg *args) {
    struct tm parts;
    if (gather(args[0].o, &parts) < 0)
        return NULL;
    parts.tm_wday = -1;
    time_t seconds = mktime(&parts);
    if (parts.tm_wday == -1)
        return PyErr_Format(PyExc_OverflowError, "mktime argument out of range");
    return PyFloat_FromDouble((double)seconds);
}

static PyObject *time_strptime(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *parse = PyImport_ImportUnlessLoaded(PY_ID(_strptime), PY_ID(_strptime_time));
    return parse ? PyObject_Call(parse, &args[0].rest) : NULL;
}

/* Standard time is whichever of this year's January and July lies further west. */
static int describe_zone(PyObject *module) {
    enum { YEAR = 31557600 };
    time_t january = time(NULL) / YEAR * YEAR;
    struct tm winter, summer;
    tzset();
    localtime_r(&january, &winter);
    localtime_r(&(time_t){january + YEAR / 2}, &summer);
    const struct tm *standard = winter.tm_gmtoff <= summer.tm_gmtoff ? &winter : &summer;
    const struct tm *saving = standard == &winter ? &summer : &winter;
    if (PyModule_AddInt(module, "timezone", -standard->tm_gmtoff) < 0 ||
        PyModule_AddInt(module, "altzone", -saving->tm_gmtoff) < 0 ||
        PyModule_AddInt(module, "daylight", standard->tm_gmtoff != saving->tm_gmtoff) < 0)
        return -1;
    return PyModule_AddStealing(module, "tzname", Py_BuildValue("ss", standard->tm_zone, saving->tm_zone));
}

static PyObject *time_tzset(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(describe_zone(this_module));
}

static PyMethodDef functions[] = {
    {"time", time_time, PY_FIXED, "() -> float"},
    {"clock", time_clock, PY_FIXED, "() -> float"},
    {"sleep", time_sleep, PY_PARSE, "(seconds: double) -> None"},
    {"gmtime", time_gmtime, PY_PARSE, "(seconds: real = _) -> any"},
    {"localtime", time_localtime, PY_PARSE, "(seconds: real = _) -> any"},
    {"asctime", time_asctime, PY_UNPACK, "(parts: sequence = _) -> str"},
    {"ctime", time_ctime, PY_UNPACK, "(seconds: real = _) -> str"},
    {"mktime", time_mktime, PY_FIXED, "(parts: sequence) -> float"},
    {"strftime", time_strftime, PY_PARSE, "(format: cstr, parts: sequence = _) -> str"},
    {"strptime", time_strptime, PY_PARSE, "(*text_and_format: text) -> any"},
    {"tzset", time_tzset, PY_FIXED, "() -> None"},
    {0},
};

static int populate(PyObject *module) {
    Py_STEAL_INTO(this_module, Py_NewRef(module));
    const char *strict = getenv("PYTHONY2K");
    if (PyModule_AddInt(module, "accept2dyear", !strict || !*strict) < 0 ||
        PyModule_AddType(module, &PyStructTime_Type) < 0)
        return -1;
    return describe_zone(module);
}

PY_MODULE(time) = {"time", "The clock, and times in their calendar parts.", functions, populate,
                   .host = true};
