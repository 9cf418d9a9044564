// Goals that need every pickup.
#include "search.h"
#include "support/heap.h"
#include "support/things.h"

#include <math.h>

// Three floors with a drop from each to the next. The nearest coins lead down too soon.
static const char FLOORS[] = "##############################\n"
                             "#............................#\n"
                             "#o......................@.o..#\n"
                             "###########################..#\n"
                             "###########################..#\n"
                             "###########################o.#\n"
                             "###########################..#\n"
                             "#............................#\n"
                             "#o....................o.o....#\n"
                             "###################..#########\n"
                             "###################o.#########\n"
                             "###################..#########\n"
                             "###################..#########\n"
                             "#.o.o.o.o.o.o.o.o............#\n"
                             "#..o.o.o.o.o.o.o.o...o.o.o...#\n"
                             "##############################\n";

static const SureRect EXIT = {448, 208, 16, 32};

static Scene with_exit(const char *picture, SureRect exit)
{
    Scene scene = scene_from(picture);
    put(&scene, SURE_THING_PLAIN, exit, .settings = "while=all", .role = SURE_ROLE_GOAL);
    return scene;
}

static uint32_t pickups_taken(const SureGameDef *def, const SureRoute *route)
{
    SureGame game;
    sure_game_init(&game, def);
    for (int i = 0; i < route->tick_count; i++) {
        sure_game_step(&game, def, route->buttons[i], NULL);
    }
    return game.level.pickups;
}

static void pickups_above_a_drop_are_taken_before_it(void **state)
{
    (void)state;
    Scene scene = with_exit(FLOORS, EXIT);
    SureTarget goal = {EXIT, SURE_TARGET_ZONE};
    SureReachDef def = def_for(&scene, &goal);
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_true(result.routes[0].reached);
    assert_int_equal(result.effort, 0);
    assert_true(result.steps < 200000);

    def.threads = 3;
    SureReach *shared = searched(&def);
    SureReachResult other = sure_reach_result(shared);
    assert_int_equal(other.steps, result.steps);
    assert_int_equal(other.routes[0].tick_count, result.routes[0].tick_count);
    assert_memory_equal(other.routes[0].buttons, result.routes[0].buttons,
                        (size_t)other.routes[0].tick_count * sizeof(SureButtons));
    sure_reach_destroy(shared);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void the_last_pickup_can_be_the_goal_or_open_a_door(void **state)
{
    (void)state;
    const SureTarget goals[] = {{.kind = SURE_TARGET_FINISH}, {EXIT, SURE_TARGET_TOUCH}};
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_from(FLOORS);
        if (i == 0) {
            put(&scene, SURE_THING_PICKUP, {200, 32, 8, 8}, .settings = "finishes=true");
        } else {
            put(&scene, SURE_THING_DOOR, {432, 208, 8, 32}, .settings = "until=all");
        }
        SureReachDef def = def_for(&scene, &goals[i]);
        SureReach *reach = searched(&def);
        const SureRoute *route = sure_reach_result(reach).routes;
        assert_true(route->reached);
        assert_int_equal(pickups_taken(&def.play.game, route),
                         sure_world_pickup_count(scene.world));
        sure_reach_destroy(reach);
        scene_free(&scene);
    }
}

static void assert_gives_up(const Scene *scene, SureRect exit, int left)
{
    SureTarget goal = {exit, SURE_TARGET_ZONE};
    SureReachDef def = def_for(scene, &goal);
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.status, SURE_REACH_FINISHED);
    assert_false(result.routes[0].reached);
    assert_int_equal(isfinite(result.routes[0].distance) != 0, left == 0);
    assert_int_equal(pickups_taken(&def.play.game, result.routes),
                     sure_world_pickup_count(scene->world) - left);
    assert_true(result.steps < 3000000);
    sure_reach_destroy(reach);
}

static void what_cannot_be_done_is_given_up_without_trying_every_order(void **state)
{
    (void)state;
    Scene scene = with_exit(FLOORS, EXIT);
    put(&scene, SURE_THING_PICKUP, {64, 72, 8, 8}); // in the rock
    assert_gives_up(&scene, EXIT, 1);
    scene_free(&scene);

    SureRect above = {32, 16, 16, 32};
    scene = with_exit(FLOORS, above);
    assert_gives_up(&scene, above, 0);
    scene_free(&scene);

    scene = with_exit("##########################\n"
                      "#..o.o.o.o.o.o.o.o.o.o...#\n"
                      "#..o.o.o.o.o@o.o.o.o.o...#\n"
                      "#..####################..#\n"
                      "#..####################..#\n"
                      "#..####################..#\n"
                      "#..####################..#\n"
                      "#..####################..#\n"
                      "#..####################..#\n"
                      "#o.####################.o#\n"
                      "##########################\n",
                      above);
    assert_gives_up(&scene, above, 1);
    scene_free(&scene);
}

static void a_floor_below_a_pickup_is_a_trap(void **state)
{
    (void)state;
    Scene scene = with_exit(FLOORS, EXIT);
    SureTarget goal = {EXIT, SURE_TARGET_ZONE};
    SureReachDef def = def_for(&scene, &goal);
    def.map = true;
    SureReach *reach = searched(&def);
    assert_int_equal(status_at(reach, 200, 48), SURE_PLACE_REACHED);
    assert_int_equal(status_at(reach, 200, 144), SURE_PLACE_TRAP);
    assert_int_equal(status_at(reach, 200, 240), SURE_PLACE_TRAP);
    sure_reach_destroy(reach);
    scene_free(&scene);

    SureRect exit = {16, 16, 16, 32};
    scene = with_exit("################\n"
                      "#......o.......#\n"
                      "#..o..@....o..o#\n"
                      "################\n",
                      exit);
    goal.area = exit;
    def = def_for(&scene, &goal);
    def.map = true;
    reach = searched(&def);
    assert_true(sure_reach_result(reach).routes[0].reached);
    assert_int_equal(sure_reach_result(reach).traps, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void toll_rule(SureGame *game, const SureGameDef *def, SureButtons buttons,
                      SureStepResult *result)
{
    (void)buttons;
    (void)result;
    sure_game_set_flag(game, def, "key", game->level.pickups >= 3);
}

static void a_rule_may_count_pickups(void **state)
{
    (void)state;
    Scene scene = scene_from("####################\n"
                             "#o....o.......D...o#\n"
                             "#..o.......@..D....#\n"
                             "####################\n");
    SureTarget goal = square_at(264, 40);
    SureReachDef def = def_for(&scene, &goal);
    def.play.game.rule = toll_rule;
    SureReach *reach = searched(&def);
    assert_true(sure_reach_result(reach).routes[0].reached);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void any_allocation_of_a_tour_may_fail(void **state)
{
    (void)state;
    SureRect exit = {64, 80, 16, 16};
    Scene scene = with_exit("######\n#o..@#\n####.#\n####o#\n####.#\n####.#\n######\n", exit);
    tune(&scene, "body.height=14 jump.speed=150");
    SureTarget goal = {exit, SURE_TARGET_ZONE};
    SureReachDef def = def_for(&scene, &goal);
    def.map = true;
    def.effort = 0;
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        def.allocator = heap_allocator(&heap);
        SureReach *reach = sure_reach_create(&def, NULL);
        if (reach) {
            sure_reach_advance(reach, UINT64_MAX);
            SureReachResult result = sure_reach_result(reach);
            bool failed = heap.calls >= fail_at;
            assert_int_equal(result.status,
                             failed ? SURE_REACH_OUT_OF_MEMORY : SURE_REACH_FINISHED);
            assert_true(failed || result.routes[0].reached);
        }
        sure_reach_destroy(reach);
        assert_int_equal(heap.blocks, 0);
        calls = heap.calls >= fail_at ? fail_at + 1 : 0;
    }
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pickups_above_a_drop_are_taken_before_it),
        cmocka_unit_test(the_last_pickup_can_be_the_goal_or_open_a_door),
        cmocka_unit_test(what_cannot_be_done_is_given_up_without_trying_every_order),
        cmocka_unit_test(a_floor_below_a_pickup_is_a_trap),
        cmocka_unit_test(a_rule_may_count_pickups),
        cmocka_unit_test(any_allocation_of_a_tour_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
