// The answer does not depend on the number of threads, or on how the work is divided.
#include "search.h"

static void assert_same_answer(const SureReach *first, const SureReach *second)
{
    SureReachResult a = sure_reach_result(first);
    SureReachResult b = sure_reach_result(second);
    assert_int_equal(b.status, SURE_REACH_FINISHED);
    assert_int_equal(a.steps, b.steps);
    assert_int_equal(a.states, b.states);
    assert_int_equal(a.place_count, b.place_count);
    for (int i = 0; i < a.place_count; i++) {
        assert_near(a.places[i].position.x, b.places[i].position.x, 0);
        assert_int_equal(a.places[i].status, b.places[i].status);
    }
    for (int i = 0; i < a.route_count; i++) {
        assert_near(a.routes[i].distance, b.routes[i].distance, 0);
        assert_int_equal(a.routes[i].tick_count, b.routes[i].tick_count);
        assert_memory_equal(a.routes[i].buttons, b.routes[i].buttons,
                            (size_t)a.routes[i].tick_count * sizeof(SureButtons));
    }
}

static void threads_agree_among_crates_and_water_with_every_move(void **state)
{
    (void)state;
    Scene scene = scene_from("########\n"
                             "#......#\n"
                             "#@.c.~~#\n"
                             "########\n");
    tune(&scene, "acrobat");
    SureTarget target = square_in(6, 2);
    SureReachDef def = def_for(&scene, &target);
    def.map = true;
    def.effort = 0;
    SureReach *alone = searched(&def);
    def.threads = 3;
    SureReach *crowd = searched(&def);
    assert_same_answer(alone, crowd);
    sure_reach_destroy(crowd);
    sure_reach_destroy(alone);
    scene_free(&scene);
}

static void any_number_of_threads_gives_one_answer(void **state)
{
    (void)state;
    Scene scene = scene_from("############\n"
                             "#........*.#\n"
                             "#..........#\n"
                             "#......###.#\n"
                             "#..==......#\n"
                             "#..........#\n"
                             "#@..^../#..#\n"
                             "############\n");
    SureTarget targets[] = {{{144, 16, 16, 16}, SURE_TARGET_ZONE}, square_at(100, -40)};
    SureReachDef def = def_for(&scene, targets);
    def.target_count = 2;
    def.map = true;
    SureReach *alone = searched(&def);
    assert_int_equal(sure_reach_result(alone).goals_reached, 1);

    def.threads = 2;
    SureReach *pair = searched(&def);
    assert_same_answer(alone, pair);
    sure_reach_destroy(pair);

    def.threads = 7;
    SureReach *crowd = sure_reach_create(&def, NULL);
    sure_reach_advance_in_background(crowd, 30000);
    while (sure_reach_busy(crowd)) {
    }
    while (sure_reach_advance(crowd, 777)) {
    }
    assert_same_answer(alone, crowd);
    sure_reach_destroy(crowd);

    // One that is still at work can be destroyed.
    SureReach *abandoned = sure_reach_create(&def, NULL);
    sure_reach_advance_in_background(abandoned, 30000);
    sure_reach_destroy(abandoned);
    sure_reach_destroy(alone);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_one_answer),
        cmocka_unit_test(threads_agree_among_crates_and_water_with_every_move)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
