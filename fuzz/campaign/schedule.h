/* Which instance runs next, and for how long.
 *
 * Every instance gets a first time slice, in the order of the array. After that the next is the one that has
 * been charged least. Each time slice that gains nothing doubles the price of an instance's time, up to a
 * limit, and a gain resets it. An instance pays for the time that its findings take, so one that keeps
 * failing gets its share and no more. */
#pragma once

#include "fuzz/campaign/instance.h"

typedef struct {
    GArray *instances; /* of Instance */
    int jobs;
    double whole, left; /* seconds for fuzzing */
} Timetable;

typedef struct {
    Instance *instance; /* NULL once the campaign is over */
    double seconds;
} Turn;

typedef enum { FUZZING_PY27, FUZZING_COMPARED_SUBJECT, FUZZING_FOR_CRASHES } Fuzzing;

/* Gives more of the time to the targets that find the most in that kind of campaign. */
void schedule_share_out(GArray *instances, Fuzzing fuzzing);
/* A target that has had no time slice gets a short one even when the time is up. */
Turn schedule_next(const Timetable *timetable);
/* `seconds` is how long the turn took in the end. */
void schedule_settle(Turn turn, double seconds, gboolean gained);
