/* Plays campaigns through the schedule, on a clock of the test's own. */
#include "fuzz/campaign/schedule.h"

#include <setjmp.h>

#include <cmocka.h>

enum { INSTANCES = 4 };

static const TargetInfo targets[] = {{"first"}, {"second"}};
static const Engine engine = {"engine"};

typedef struct {
    gboolean new_inputs;
    double extra; /* the seconds that triage adds to each time slice */
    double earlier_seconds;
    double spent; /* the result */
} Player;

/* Instances 0 and 2 are of one target, and 1 and 3 of another. Returns how long it all took. */
static double play(Player players[INSTANCES], double seconds) {
    g_autoptr(GArray) instances = g_array_new(FALSE, TRUE, sizeof(Instance));
    for (int i = 0; i < INSTANCES; i++)
        g_array_append_val(instances,
                           ((Instance){&targets[i % 2], &engine, .seconds = players[i].earlier_seconds}));
    double now = 0;
    for (Turn turn; (turn = schedule_next(&(Timetable){instances, 1, seconds, seconds - now})).instance;) {
        Player *player = &players[turn.instance - (Instance *)instances->data];
        player->spent += turn.seconds + player->extra;
        now += turn.seconds + player->extra;
        schedule_settle(turn, turn.seconds + player->extra, player->new_inputs);
    }
    return now;
}

static void time_follows_the_gains(void **state) {
    Player players[INSTANCES] = {[2] = {.new_inputs = TRUE}};
    assert_float_equal(play(players, 36000), 36000, 1);
    assert_true(players[2].spent > 5 * players[0].spent);
    assert_true(players[0].spent > 36000 / 20.0);
}

static void an_instance_pays_for_its_findings(void **state) {
    Player players[INSTANCES] = {{.extra = 500}};
    play(players, 36000);
    assert_true(players[0].spent < 1.2 * players[1].spent);
}

static void a_short_campaign_tries_every_instance(void **state) {
    Player players[INSTANCES] = {{.new_inputs = TRUE}};
    assert_float_equal(play(players, 6), 6, 0.01);
    for (int i = 0; i < INSTANCES; i++)
        assert_float_equal(players[i].spent, 1.5, 0.01);
}

static void each_target_runs_even_with_no_time(void **state) {
    Player players[INSTANCES] = {0};
    assert_float_equal(play(players, 0), 2, 0.01);
    assert_true(players[0].spent > 0 && players[1].spent > 0);
}

static void a_resumed_campaign_starts_with_the_instances_that_never_ran(void **state) {
    Player players[INSTANCES] = {{.earlier_seconds = 1}, {.earlier_seconds = 1}};
    play(players, 2);
    assert_true(players[0].spent + players[1].spent == 0);
    assert_true(players[2].spent > 0 && players[3].spent > 0);
}

/* Returns the part of ten minutes that the first target gets, when nothing gains. */
static double part_of_first(const char *name, Fuzzing fuzzing) {
    const TargetInfo first = *target_called(name);
    g_autoptr(GArray) instances = g_array_new(FALSE, TRUE, sizeof(Instance));
    for (int i = 0; i < 10; i++)
        g_array_append_val(instances, ((Instance){i ? &targets[0] : &first, &engine}));
    schedule_share_out(instances, fuzzing);
    double now = 0, spent = 0;
    for (Turn turn; (turn = schedule_next(&(Timetable){instances, 1, 600, 600 - now})).instance;) {
        now += turn.seconds;
        spent += turn.instance->target == &first ? turn.seconds : 0;
        schedule_settle(turn, turn.seconds, TRUE);
    }
    return spent / now;
}

static void time_goes_where_most_is_found(void **state) {
    assert_float_equal(part_of_first("explore", FUZZING_PY27), 0.67, 0.1);
    assert_float_equal(part_of_first("explore", FUZZING_FOR_CRASHES), 0.8, 0.1);
    assert_float_equal(part_of_first("arguments", FUZZING_COMPARED_SUBJECT), 0.67, 0.1);
    assert_float_equal(part_of_first("arguments", FUZZING_PY27), 0.1, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_follows_the_gains),
        cmocka_unit_test(time_goes_where_most_is_found),
        cmocka_unit_test(an_instance_pays_for_its_findings),
        cmocka_unit_test(a_short_campaign_tries_every_instance),
        cmocka_unit_test(each_target_runs_even_with_no_time),
        cmocka_unit_test(a_resumed_campaign_starts_with_the_instances_that_never_ran),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
