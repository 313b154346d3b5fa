#include "runtime/modules/datetime/calendar.h"

#include "runtime/objects/arithmetic.h"

enum { DAYS_IN_400_YEARS = 146097 };

/* Counting years from March puts the leap day last. Month 13 is the next January. */
long PyCalendar_Ordinal(long year, long month, long day) {
    enum { DAYS_FROM_MARCH_TO_JANUARY = 306 };
    long years = year - (month < 3), months = month < 3 ? month + 9 : month - 3;
    long leap_days = Py_FloorDivide(years, 4) - Py_FloorDivide(years, 100) + Py_FloorDivide(years, 400);
    return years * 365 + leap_days + (153 * months + 2) / 5 + day - DAYS_FROM_MARCH_TO_JANUARY;
}

long PyCalendar_DaysInMonth(long year, long month) {
    return PyCalendar_Ordinal(year, month + 1, 1) - PyCalendar_Ordinal(year, month, 1);
}

long PyCalendar_Weekday(long ordinal) {
    return Py_FloorModulo(ordinal - 1, 7);
}

static long year_of(long ordinal) {
    long year = Py_FloorDivide(ordinal * 400, DAYS_IN_400_YEARS) + 2;
    while (PyCalendar_Ordinal(year, 1, 1) > ordinal)
        year--;
    return year;
}

/* A week belongs to the year of its Thursday. */
void PyCalendar_IsoWeek(long ordinal, long *year, long *week) {
    long thursday = ordinal - PyCalendar_Weekday(ordinal) + 3;
    *year = year_of(thursday);
    *week = (thursday - PyCalendar_Ordinal(*year, 1, 1)) / 7 + 1;
}

PyMicroseconds PyFields_TimeOfDay(const PyFields *fields) {
    const long *of = fields->of;
    return of[HOUR] * PY_HOUR + of[MINUTE] * PY_MINUTE + of[SECOND] * PY_SECOND + of[MICROSECOND];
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

PyFields PyFields_FromInstant(PyMicroseconds instant) {
    long ordinal = (long)PyMicroseconds_TakeDays(&instant), year = year_of(ordinal);
    long month = (ordinal - PyCalendar_Ordinal(year, 1, 1)) / 31 + 1;
    month += ordinal >= PyCalendar_Ordinal(year, month + 1, 1);
    long seconds = (long)instant / 1000000;
    return (PyFields){{year, month, ordinal - PyCalendar_Ordinal(year, month, 0), seconds / 3600,
                       seconds / 60 % 60, seconds % 60, (long)instant % 1000000}};
}
