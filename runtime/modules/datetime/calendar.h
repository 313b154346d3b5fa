/* The Gregorian calendar, extended both ways without end. Day 1 is Monday, the first of January of year 1. */
#pragma once

#include <stdbool.h>

typedef enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, MICROSECOND, FIELD_COUNT } PyField;

/* The month is always from 1 to 12. A forged pickle can put any other field out of its range. */
typedef struct {
    long of[FIELD_COUNT];
} PyFields;

/* A count of microseconds: a duration, or an instant since the start of day 0. */
typedef __int128 PyMicroseconds;

enum { MIN_YEAR = 1, MAX_YEAR = 9999 };
#define PY_SECOND ((PyMicroseconds)1000000)
#define PY_MINUTE (60 * PY_SECOND)
#define PY_HOUR (60 * PY_MINUTE)
#define PY_DAY (24 * PY_HOUR)

long PyCalendar_Ordinal(long year, long month, long day);
long PyCalendar_DaysInMonth(long year, long month);
/* 0 is Monday. */
long PyCalendar_Weekday(long ordinal);
/* The year and week that ISO 8601 puts the day in. */
void PyCalendar_IsoWeek(long ordinal, long *year, long *week);

static inline long PyFields_Ordinal(const PyFields *fields) {
    return PyCalendar_Ordinal(fields->of[YEAR], fields->of[MONTH], fields->of[DAY]);
}

PyMicroseconds PyFields_TimeOfDay(const PyFields *fields);
/* `time` is less than a day. */
void PyFields_SetTimeOfDay(PyFields *fields, PyMicroseconds time);
PyMicroseconds PyFields_Instant(const PyFields *fields);
PyFields PyFields_FromInstant(PyMicroseconds instant);
/* Whole days, rounded down. Leaves the rest in *amount. */
PyMicroseconds PyMicroseconds_TakeDays(PyMicroseconds *amount);
