#include "runtime/modules/datetime/calendar.h"

#include "runtime/objects/arithmetic.h"

enum { DAYS_IN_400_YEARS = 146097, DAYS_FROM_MARCH_TO_JANUARY = 306 };

/* Counting years from March puts the leap day last. Month 13 is the next January. */
long PyCalendar_Ordinal(long year, long month, long day) {
    long years = year - (month < 3), months = month < 3 ? month + 9 : month - 3;
    long centuries = Py_FloorDivide(years, 100), leap_days = (years >> 2) - centuries + (centuries >> 2);
    return years * 365 + leap_days + (153 * months + 2) / 5 + day - DAYS_FROM_MARCH_TO_JANUARY;
}

long PyCalendar_DaysInMonth(long year, long month) {
    return PyCalendar_Ordinal(year, month + 1, 1) - PyCalendar_Ordinal(year, month, 1);
}

long PyCalendar_Weekday(long ordinal) {
    return Py_FloorModulo(ordinal - 1, 7);
}

/* The inverse of PyCalendar_Ordinal, after Neri and Schneider's "Euclidean affine functions". */
static inline PyFields date_of(long ordinal) {
    long quarters = 4 * (ordinal + DAYS_FROM_MARCH_TO_JANUARY - 1) + 3;
    long centuries = Py_FloorDivide(quarters, DAYS_IN_400_YEARS);
    unsigned in_century = (unsigned)(quarters - centuries * DAYS_IN_400_YEARS) | 3;
    unsigned years = in_century / 1461, fifths = in_century % 1461 / 4 * 5 + 2, months = fifths / 153;
    return (PyFields){{centuries * 100 + years + (months >= 10), months < 10 ? months + 3 : months - 9,
                       fifths % 153 / 5 + 1}};
}

/* A week belongs to the year of its Thursday. */
void PyCalendar_IsoWeek(long ordinal, long *year, long *week) {
    long thursday = ordinal - PyCalendar_Weekday(ordinal) + 3;
    *year = date_of(thursday).of[YEAR];
    *week = (thursday - PyCalendar_Ordinal(*year, 1, 1)) / 7 + 1;
}

PyMicroseconds PyFields_TimeOfDay(const PyFields *fields) {
    const long *of = fields->of;
    return ((of[HOUR] * 60 + of[MINUTE]) * 60 + of[SECOND]) * PY_SECOND + of[MICROSECOND];
}

PyMicroseconds PyFields_Instant(const PyFields *fields) {
    return PyFields_Ordinal(fields) * PY_DAY + PyFields_TimeOfDay(fields);
}

PyMicroseconds PyMicroseconds_TakeDays(PyMicroseconds *amount) {
    /* Dividing in 128 bits is slow. */
    PyMicroseconds days = *amount == (long)*amount ? Py_FloorDivide((long)*amount, PY_DAY)
                                                   : *amount / PY_DAY - (*amount % PY_DAY < 0);
    *amount -= days * PY_DAY;
    return days;
}

void PyFields_SetTimeOfDay(PyFields *fields, PyMicroseconds time) {
    unsigned seconds = (unsigned)((uint64_t)time / 1000000);
    fields->of[HOUR] = seconds / 3600;
    fields->of[MINUTE] = seconds / 60 % 60;
    fields->of[SECOND] = seconds % 60;
    fields->of[MICROSECOND] = (long)((uint64_t)time % 1000000);
}

PyFields PyFields_FromInstant(PyMicroseconds instant) {
    PyFields fields = date_of((long)PyMicroseconds_TakeDays(&instant));
    PyFields_SetTimeOfDay(&fields, instant);
    return fields;
}
