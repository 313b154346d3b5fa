#include "fuzz/campaign/schedule.h"

enum {
    SHORTEST_TIME_SLICE = 1,
    SOUND_TIME_SLICE = 4, /* in a shorter one, much of the time goes on starting */
    LONGEST_TIME_SLICE = 180,
    ROUNDS = 3, /* how many time slices an instance should have, for the time to follow the gains */
    MOST_BARREN = 3,
};

static double share(const Instance *instance) {
    return 1 + instance->extra_share;
}

static double price(const Instance *instance) {
    return (1 << MIN(instance->barren, MOST_BARREN)) / share(instance);
}

void schedule_share_out(GArray *instances, Fuzzing fuzzing) {
    /* As multiples of the time that all the other instances get together. */
    static const struct {
        int systematic, awkward;
    } multiples[] = {
        [FUZZING_PY27] = {2, 0}, [FUZZING_COMPARED_SUBJECT] = {1, 2}, [FUZZING_FOR_CRASHES] = {4, 0}};
    for (guint i = 0; i < instances->len && instances->len > 2; i++) {
        Instance *instance = &g_array_index(instances, Instance, i);
        int multiple = target_is_systematic(instance->target) ? multiples[fuzzing].systematic
                       : target_is_awkward(instance->target)  ? multiples[fuzzing].awkward
                                                              : 0;
        instance->extra_share = multiple ? multiple * (instances->len - 1.0) - 1 : 0;
    }
}

static gboolean target_is_tried(const GArray *instances, const TargetInfo *target) {
    for (guint i = 0; i < instances->len; i++) {
        const Instance *instance = &g_array_index(instances, Instance, i);
        if (instance->target == target && instance->tried)
            return TRUE;
    }
    return FALSE;
}

/* Of the untried instances, those that earlier runs in the folder passed over come first. */
static gboolean comes_before(const Instance *instance, const Instance *other) {
    if (instance->tried != other->tried)
        return other->tried;
    return instance->tried ? instance->charged < other->charged
                           : instance->seconds == 0 && other->seconds > 0;
}

/* In a short campaign, the instances that have yet to run divide what is left by their shares. */
static double time_slice_seconds(const Timetable *timetable, const Instance *instance, int untried) {
    double shares = 0, untried_shares = 0;
    for (guint i = 0; i < timetable->instances->len; i++) {
        const Instance *other = &g_array_index(timetable->instances, Instance, i);
        shares += share(other);
        untried_shares += other->tried ? 0 : share(other);
    }
    double even = timetable->whole * timetable->jobs * share(instance) / shares;
    /* With one instance on one job there is nothing to choose or to share, and a restart only costs. */
    double wanted = timetable->instances->len * timetable->jobs == 1 ? even : even / ROUNDS;
    double seconds = MIN(CLAMP(wanted, SOUND_TIME_SLICE, LONGEST_TIME_SLICE), timetable->left);
    int rounds = (untried + timetable->jobs - 1) / timetable->jobs;
    double part =
        instance->extra_share > 0 && untried ? share(instance) / untried_shares : 1.0 / MAX(rounds, 1);
    return MAX(MIN(seconds, timetable->left * part), SHORTEST_TIME_SLICE);
}

Turn schedule_next(const Timetable *timetable) {
    gboolean over = timetable->left < SHORTEST_TIME_SLICE / 2.0;
    Instance *best = NULL;
    int untried = 0;
    for (guint i = 0; i < timetable->instances->len; i++) {
        Instance *instance = &g_array_index(timetable->instances, Instance, i);
        untried += !instance->tried;
        if (over && !instance->failures && target_is_tried(timetable->instances, instance->target))
            continue;
        if (!best || comes_before(instance, best))
            best = instance;
    }
    if (!best)
        return (Turn){0};
    Turn turn = {best, time_slice_seconds(timetable, best, untried)};
    best->tried = TRUE;
    best->running++;
    best->charged += turn.seconds / share(best);
    return turn;
}

void schedule_settle(Turn turn, double seconds, gboolean gained) {
    Instance *instance = turn.instance;
    instance->running--;
    instance->barren = gained ? 0 : instance->barren + 1;
    instance->charged += seconds * price(instance) - turn.seconds / share(instance);
}
