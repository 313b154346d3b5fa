/* Durations for system calls. */
#pragma once

#include <math.h>
#include <sys/time.h>

/* Rounded up, so that a short wait is not none. A duration out of range gives one that the system refuses. */
static inline struct timeval Py_TimevalOf(double seconds) {
    if (!(fabs(seconds) < 0x1p63))
        return (struct timeval){-1, -1};
    long whole = (long)seconds, microseconds = (long)ceil((seconds - (double)whole) * 1e6);
    return (struct timeval){whole + microseconds / 1000000, microseconds % 1000000};
}

static inline double Py_SecondsOf(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}
