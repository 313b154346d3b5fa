#include "fuzz/campaign/schedule.h"

enum {
    SHORTEST_SLICE = 1,
    SOUND_SLICE = 4, /* in a shorter one, much of the time goes on starting */
    LONGEST_SLICE = 180,
    ROUNDS = 3, /* how many slices a lane should have, for the time to follow the gains */
    MOST_BARREN = 3,
};

static double price(const Lane *lane) {
    return 1 << MIN(lane->barren, MOST_BARREN);
}

static gboolean target_is_tried(const GArray *lanes, const TargetInfo *target) {
    for (guint i = 0; i < lanes->len; i++) {
        const Lane *lane = &g_array_index(lanes, Lane, i);
        if (lane->target == target && lane->tried)
            return TRUE;
    }
    return FALSE;
}

/* Of the untried lanes, those that earlier runs in the folder passed over come first. */
static gboolean comes_before(const Lane *lane, const Lane *other) {
    if (lane->tried != other->tried)
        return other->tried;
    return lane->tried ? lane->charged < other->charged : lane->seconds == 0 && other->seconds > 0;
}

static double slice_seconds(const Timetable *timetable, int untried) {
    double even = timetable->whole * timetable->jobs / timetable->lanes->len;
    double seconds = MIN(CLAMP(even / ROUNDS, SOUND_SLICE, LONGEST_SLICE), timetable->left);
    int rounds = (untried + timetable->jobs - 1) / timetable->jobs;
    return MAX(MIN(seconds, timetable->left / MAX(rounds, 1)), SHORTEST_SLICE);
}

Turn schedule_next(const Timetable *timetable) {
    gboolean over = timetable->left < SHORTEST_SLICE / 2.0;
    Lane *best = NULL;
    int untried = 0;
    for (guint i = 0; i < timetable->lanes->len; i++) {
        Lane *lane = &g_array_index(timetable->lanes, Lane, i);
        untried += !lane->tried;
        if (over && !lane->failures && target_is_tried(timetable->lanes, lane->target))
            continue;
        if (!best || comes_before(lane, best))
            best = lane;
    }
    if (!best)
        return (Turn){0};
    Turn turn = {best, slice_seconds(timetable, untried)};
    best->tried = TRUE;
    best->running++;
    best->charged += turn.seconds;
    return turn;
}

void schedule_settle(Turn turn, double seconds, gboolean gained) {
    Lane *lane = turn.lane;
    lane->running--;
    lane->barren = gained ? 0 : lane->barren + 1;
    lane->charged += seconds * price(lane) - turn.seconds;
}
