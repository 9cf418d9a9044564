// A search with a deadline, on a clock that counts how often it is read.
#include "search.h"

static const char *const STEPS = "#..........#\n"
                                 "#.........*#\n"
                                 "#.......####\n"
                                 "#@...#.....#\n"
                                 "#..#########\n"
                                 "#..#########\n"
                                 "############\n";

static const SureTarget GOAL = {{160, 16, 16, 16}, SURE_TARGET_ZONE};

typedef struct Clock {
    int readings, deadline; // both in readings
} Clock;

static double readings_overdue(void *context)
{
    Clock *clock = context;
    return clock->readings++ - clock->deadline;
}

static SureReach *search_until(const Scene *scene, Clock *clock)
{
    SureReachDef def = def_for(scene, &GOAL);
    def.map = true;
    def.effort = 0;
    def.overdue = readings_overdue;
    def.overdue_context = clock;
    SureReach *reach = sure_reach_create(&def, NULL);
    assert_non_null(reach);
    assert_false(sure_reach_advance(reach, UINT64_MAX));
    return reach;
}

static void a_search_that_is_overdue_at_once_does_no_work(void **state)
{
    (void)state;
    Scene scene = scene_from(STEPS);
    SureReach *reach = search_until(&scene, &(Clock){0, 0});
    assert_int_equal(sure_reach_result(reach).place_count, 0);
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.status, SURE_REACH_STOPPED);
    assert_int_equal(result.steps, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void little_work_follows_a_deadline_in_any_phase(void **state)
{
    (void)state;
    enum {
        TRIES = 40,
        MOST_STEPS = 2000 // from one reading of the clock to the end
    };
    Scene scene = scene_from(STEPS);
    Clock whole = {0, INT32_MAX};
    SureReach *reach = search_until(&scene, &whole);
    SureReachResult finished = sure_reach_result(reach);
    assert_int_equal(finished.status, SURE_REACH_FINISHED);
    sure_reach_destroy(reach);
    int unmeasured = 0;
    for (int i = 0; i < TRIES; i++) {
        int deadline = whole.readings * i / TRIES;
        reach = search_until(&scene, &(Clock){0, deadline});
        SureReach *later = search_until(&scene, &(Clock){0, deadline + 1});
        SureReachResult result = sure_reach_result(reach);
        assert_int_equal(result.status, SURE_REACH_STOPPED);
        assert_true(sure_reach_result(later).steps <= result.steps + MOST_STEPS);
        assert_true(result.traps <= finished.traps);
        for (int j = 0; j < result.routes[0].jump_count; j++) {
            const SureJump *jump = &result.routes[0].jumps[j];
            assert_int_equal(jump->early < 0, jump->late < 0);
            unmeasured += jump->early < 0;
        }
        sure_reach_destroy(later);
        sure_reach_destroy(reach);
    }
    assert_true(unmeasured > 0);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_that_is_overdue_at_once_does_no_work),
        cmocka_unit_test(little_work_follows_a_deadline_in_any_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
