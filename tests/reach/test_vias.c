// Places to visit in order on the way to a goal.
#include "search.h"
#include "support/heap.h"
#include "support/things.h"

static const char HALL[] = "#..................#\n"
                           "#..................#\n"
                           "#........@.........#\n"
                           "####################\n";

static SureTarget via_in(int column, int row)
{
    return (SureTarget){cells(column, row, 1, 1), SURE_TARGET_VIA};
}

static SureReach *search_for(const Scene *scene, const SureTarget *targets, int count, bool map)
{
    SureReachDef def = def_for(scene, targets);
    def.target_count = count;
    def.map = map;
    return searched_as_asked(&def);
}

// How many of the targets a route touches, each after the one before.
static int touched_in_order(const Scene *scene, const SureRoute *route, const SureTarget *targets,
                            int count)
{
    SureGameDef def = game_of(scene);
    SureGame game;
    sure_game_init(&game, &def);
    int done = 0;
    for (int tick = 0; tick < route->tick_count && done < count; tick++) {
        sure_game_step(&game, &def, route->buttons[tick], NULL);
        SureRect body = sure_character_bounds(&game.hero, def.rules);
        SureRect area = targets[done].area;
        done += body.x + body.width > area.x && body.x < area.x + area.width &&
                body.y + body.height > area.y && body.y < area.y + area.height;
    }
    return done;
}

static void a_route_passes_its_goal_to_visit_each_via_in_turn(void **state)
{
    (void)state;
    Scene scene = scene_from(HALL);
    SureTarget targets[] = {via_in(18, 2), via_in(1, 0), via_in(18, 2), square_in(12, 2)};
    SureReach *reach = search_for(&scene, targets, 4, false);
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.goal_count, 1);
    assert_int_equal(touched_in_order(&scene, &result.routes[3], targets, 4), 4);
    assert_true(result.routes[0].reached && result.routes[1].reached && result.routes[2].reached);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void the_order_can_rule_a_route_out(void **state)
{
    (void)state;
    Scene scene = scene_from("######\n#....#\n#.@..#\n###..#\n###..#\n###..#\n###..#\n###..#\n"
                             "#....#\n#....#\n######\n");
    SureTarget down[] = {via_in(1, 2), via_in(4, 9), square_in(1, 9)};
    SureReach *reach = search_for(&scene, down, 3, true);
    assert_int_equal(touched_in_order(&scene, &sure_reach_result(reach).routes[2], down, 3), 3);
    assert_int_equal(sure_reach_result(reach).traps, 0);
    sure_reach_destroy(reach);

    SureTarget up[] = {down[1], down[0], down[2]};
    reach = search_for(&scene, up, 3, false);
    const SureRoute *routes = sure_reach_result(reach).routes;
    assert_true(routes[0].reached && !routes[1].reached && !routes[2].reached);
    assert_in_range(routes[1].distance, 1, 64);
    assert_int_equal(touched_in_order(&scene, &routes[1], up, 3), 1);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

// The quickest way to the via is to drop past it, and from down there the goal is out of reach.
static void a_via_is_not_visited_in_a_way_that_loses_the_goal(void **state)
{
    (void)state;
    Scene scene = scene_from("###########\n#.........#\n#.........#\n#.........#\n#@........#\n"
                             "###.....###\n###.....###\n###.....###\n###.....###\n###.....###\n"
                             "###.....###\n###.....###\n###########\n");
    SureTarget targets[] = {via_in(4, 4), square_in(9, 4)};
    SureReach *reach = search_for(&scene, targets, 2, false);
    assert_int_equal(touched_in_order(&scene, &sure_reach_result(reach).routes[1], targets, 2), 2);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void vias_come_before_the_last_pickup(void **state)
{
    (void)state;
    Scene scene = scene_from(HALL);
    put(&scene, SURE_THING_PICKUP, cells(12, 2, 1, 1));
    put(&scene, SURE_THING_PLAIN, cells(16, 2, 1, 1), .settings = "while=all",
        .role = SURE_ROLE_GOAL);
    SureTarget targets[] = {via_in(1, 2), {cells(16, 2, 1, 1), SURE_TARGET_ZONE}};
    SureReach *reach = search_for(&scene, targets, 2, false);
    assert_true(sure_reach_result(reach).routes[1].reached);
    assert_int_equal(touched_in_order(&scene, &sure_reach_result(reach).routes[1], targets, 2), 2);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

// A coin in the middle of a tunnel, which cannot be passed without taking it.
static Scene tunnel_with_a_last_pickup(void)
{
    Scene scene = scene_from("########\n#......#\n#@.....#\n########\n");
    put(&scene, SURE_THING_PICKUP, cells(3, 1, 1, 2), .settings = "finishes=true");
    return scene;
}

static void a_via_may_lie_beyond_the_last_pickup(void **state)
{
    (void)state;
    Scene scene = tunnel_with_a_last_pickup();
    SureTarget targets[] = {via_in(6, 2), {.kind = SURE_TARGET_FINISH}};
    SureReachDef def = def_for(&scene, targets);
    def.target_count = 2;
    def.effort = 0;
    SureReach *reach = sure_reach_create(&def, NULL);
    sure_reach_advance(reach, UINT64_MAX);
    const SureRoute *route = &sure_reach_result(reach).routes[1];
    assert_true(route->reached);
    assert_int_equal(touched_in_order(&scene, route, targets, 1), 1);
    sure_reach_destroy(reach);

    // With the via in a wall, there is no best route to blame for leaving pickups.
    targets[0] = via_in(7, 2);
    reach = searched(&def);
    route = &sure_reach_result(reach).routes[1];
    assert_false(route->reached);
    assert_int_equal(route->tick_count, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void any_allocation_may_fail_with_a_via_and_a_missing_goal(void **state)
{
    (void)state;
    Scene scene = tunnel_with_a_last_pickup();
    SureTarget targets[] = {via_in(6, 2), {.kind = SURE_TARGET_FINISH}, square_in(7, 2)};
    SureReachDef def = def_for(&scene, targets);
    def.target_count = 3;
    def.map = true;
    def.effort = 0;
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        def.allocator = heap_allocator(&heap);
        SureReach *reach = sure_reach_create(&def, NULL);
        if (reach) {
            sure_reach_advance(reach, UINT64_MAX);
            SureReachResult result = sure_reach_result(reach);
            assert_true(result.status == SURE_REACH_OUT_OF_MEMORY || result.goals_reached == 1);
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
        cmocka_unit_test(a_route_passes_its_goal_to_visit_each_via_in_turn),
        cmocka_unit_test(the_order_can_rule_a_route_out),
        cmocka_unit_test(a_via_is_not_visited_in_a_way_that_loses_the_goal),
        cmocka_unit_test(vias_come_before_the_last_pickup),
        cmocka_unit_test(a_via_may_lie_beyond_the_last_pickup),
        cmocka_unit_test(any_allocation_may_fail_with_a_via_and_a_missing_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
