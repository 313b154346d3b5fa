/* How long a thread's turn is, and whose is next. */
#include "runtime/core/attention.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads/private.h"

#include <stdlib.h>

/* A switch takes some microseconds, so a usual turn has this many safe points for each unit of the check
 * interval. It is charged as so many steps. */
enum { DEFAULT_CHECK_INTERVAL = 100, SAFE_POINTS_PER_UNIT = 50, SWITCH_STEPS = 100 };
/* With a seed, the longest turn is 2, 4 and so on up to 2 ** TURN_SCALES ops. After many switches it grows,
 * so that a long program still ends. */
enum { TURN_SCALES = 7, SWITCHES_PER_DOUBLING = 2000 };

unsigned py_schedule_seed;
long py_check_interval = DEFAULT_CHECK_INTERVAL;
static long turn_left, switch_count;
static unsigned random_state;

PY_HOOK(PY_AT_RESET, reset_schedule) {
    py_check_interval = DEFAULT_CHECK_INTERVAL;
    turn_left = switch_count = random_state = 0;
}

static unsigned seed(void) {
    return Py_IsPerturbed(PY_FLAG_SCHEDULE) ? py_perturbation.variant + 1 : py_schedule_seed;
}

static long draw(long count) {
    random_state += seed();
    return rand_r(&random_state) % count;
}

bool PyThreads_SwitchAnywhere(void) {
    return py_other_threads && seed();
}

/* Turns of one length could keep in step with a loop, and always end while it holds a lock. */
void schedule_begin_turn(void) {
    long usual = Py_MAX(py_check_interval, 1) * SAFE_POINTS_PER_UNIT;
    long doublings = switch_count++ / SWITCHES_PER_DOUBLING;
    long scale = Py_MIN(seed() % TURN_SCALES + doublings, 2L * TURN_SCALES);
    turn_left = seed() ? 1 + draw(2L << scale) : usual / 2 + draw(usual);
}

long schedule_choose(void) {
    return seed() && gil_ready_count() ? draw(gil_ready_count()) : 0;
}

/* With no host, no thread is in a blocking call. */
bool schedule_is_deadlocked(void) {
    return !py_budget.host && !gil_ready_count();
}

int PyThreads_Tick(void) {
    if (threads_are_closing || !(gil_ready_count() || seed()))
        return 0;
    py_attention = true;
    if (!gil_ready_count() || --turn_left > 0)
        return 0;
    if (Py_Charge(SWITCH_STEPS) < 0)
        return -1;
    long passed_over = schedule_choose();
    gil_make_ready(py_current_thread);
    gil_suspend(passed_over);
    return Py_Charge(0);
}
