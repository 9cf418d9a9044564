// The search plays gravity that turns, and platforms that do.
#include "search.h"
#include "support/things.h"

static const char HALL[] = "##################\n"
                           "#................#\n"
                           "#................#\n"
                           "#................#\n"
                           "#@...............#\n"
                           "###^^^^^^^^^^^^###\n";

static const char TOWER[] = "######\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#....#\n"
                            "#@...#\n"
                            "######\n";

static SureReach *mapped(const Scene *scene, const SureTarget *target)
{
    SureReachDef def = def_for(scene, target);
    def.map = true;
    def.effort = 0;
    return searched(&def);
}

static SureGravity gravity_at(const SureReach *reach, double x, double y)
{
    const SurePlace *place = sure_reach_place_at(reach, (SureVec2){x, y}, (SureId){0});
    assert_non_null(place);
    return place ? place->gravity : SURE_GRAVITY_DOWN;
}

static void a_hero_who_flips_crosses_by_the_ceiling(void **state)
{
    (void)state;
    Scene scene = scene_from(HALL);
    assert_false(gets_to(&scene, 16, 4));
    tune(&scene, "jump.flips=true");
    assert_true(follower_gets_to(&scene, 16, 4));
    SureTarget target = square_in(16, 4);
    SureReach *reach = mapped(&scene, &target);
    SureReachResult result = sure_reach_result(reach);
    SureRoute route = result.routes[0];
    assert_true(route.reached);
    // Each flip is listed as a jump, with its slack.
    assert_int_equal(route.jump_count, 2);
    assert_near(route.jumps[0].to.y, 16, 0.01);
    assert_true(route.jumps[0].early + route.jumps[0].late >= 4);
    assert_int_equal(gravity_at(reach, 144, 16), SURE_GRAVITY_UP);
    assert_int_equal(result.places_reached, result.place_count);
    assert_int_equal(result.traps, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void a_zone_makes_a_floor_of_either_wall(void **state)
{
    (void)state;
    static const struct {
        const char *settings;
        SureGravity gravity;
        int column;
        double wall;
    } cases[] = {{"direction=right", SURE_GRAVITY_RIGHT, 4, 80},
                 {"direction=left", SURE_GRAVITY_LEFT, 1, 16}};
    Scene bare = scene_from(TOWER);
    assert_false(gets_to(&bare, 4, 1));
    scene_free(&bare);
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_from(TOWER);
        put(&scene, SURE_THING_GRAVITY, cells(1, 1, 4, 7), .settings = cases[i].settings);
        assert_true(follower_gets_to(&scene, cases[i].column, 1));
        SureTarget target = square_in(cases[i].column, 1);
        SureReach *reach = mapped(&scene, &target);
        SureReachResult result = sure_reach_result(reach);
        assert_true(result.routes[0].reached);
        assert_int_equal(gravity_at(reach, cases[i].wall, 48), cases[i].gravity);
        assert_int_equal(status_at(reach, cases[i].wall, 48), SURE_PLACE_REACHED);
        assert_null(sure_reach_place_at(reach, (SureVec2){96 - cases[i].wall, 48}, (SureId){0}));
        sure_reach_destroy(reach);
        scene_free(&scene);
    }
}

// Upside down, the body hangs below the feet.
static void a_target_is_touched_by_the_body_as_it_is_turned(void **state)
{
    (void)state;
    Scene scene = scene_from(TOWER);
    tune(&scene, "jump.flips=true");
    assert_true(gets_to(&scene, 3, 1));
    assert_false(gets_to(&scene, 3, -1));
    scene_free(&scene);
}

static void a_ceiling_with_no_way_down_is_a_trap(void **state)
{
    (void)state;
    Scene scene = scene_from(TOWER);
    put(&scene, SURE_THING_GRAVITY, cells(4, 9, 1, 2), .settings = "direction=up keep=true");
    SureTarget target = square_in(2, 10);
    SureReach *reach = mapped(&scene, &target);
    assert_int_equal(status_at(reach, 48, 16), SURE_PLACE_TRAP);
    assert_int_equal(status_at(reach, 24, 176), SURE_PLACE_REACHED);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void the_sky_is_a_pit_to_a_hero_who_falls_up(void **state)
{
    (void)state;
    Scene scene = scene_from("###...........###\n"
                             "#...............#\n"
                             "#...............#\n"
                             "#...............#\n"
                             "#...............#\n"
                             "#...............#\n"
                             "#@..............#\n"
                             "###^^^^^^^^^^^###\n");
    put(&scene, SURE_THING_GRAVITY, cells(2, 1, 1, 6), .settings = "direction=up keep=true");
    SureTarget target = square_in(15, 1);
    SureReach *reach = mapped(&scene, &target);
    assert_false(sure_reach_result(reach).routes[0].reached);
    assert_int_equal(status_at(reach, 32, 16), SURE_PLACE_REACHED);
    sure_reach_destroy(reach);
    tune(&scene, "run.sprint_speed=260");
    assert_true(gets_to(&scene, 15, 1));
    scene_free(&scene);
}

static SureId add_turning(Scene *scene, SureRect box, SureRole role, double spin, SureVec2 pivot)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    shape.surface.role = role;
    shape.spin = spin;
    shape.has_pivot = true;
    shape.pivot = pivot;
    SureId id = sure_world_add_shape(scene->world, &shape, NULL);
    assert_true(id.generation);
    return id;
}

// The bar starts upright and out of reach, and is level after three seconds.
static void a_hero_waits_for_a_bar_to_turn_into_a_bridge(void **state)
{
    (void)state;
    for (int spin = 0; spin <= 30; spin += 30) {
        Scene scene = scene_from("#........................#\n"
                                 "#........................#\n"
                                 "#@.......................#\n"
                                 "###....................###\n");
        SureId bar = add_turning(&scene, (SureRect){204, -24, 8, 160}, SURE_ROLE_SOLID, spin,
                                 (SureVec2){208, 56});
        assert_int_equal(gets_to(&scene, 24, 2), spin > 0);
        assert_int_equal(spin > 0 && follower_gets_to(&scene, 24, 2), spin > 0);
        // Its long faces have places, which are where they were at tick 0.
        SureReach *reach = mapped(&scene, NULL);
        assert_int_equal(sure_reach_place_at(reach, (SureVec2){204, 100}, bar) != NULL, spin > 0);
        sure_reach_destroy(reach);
        scene_free(&scene);
    }
}

// A seat at the end of an unseen arm rises by 140 px while it tilts by 40 degrees.
static void a_hero_rides_a_turning_platform_up(void **state)
{
    (void)state;
    for (int spin = 0; spin <= 10; spin += 10) {
        Scene scene = scene_from("\n\n\n\n\n\n\n\n.@\n####\n");
        add_turning(&scene, (SureRect){64, 144, 48, 8}, SURE_ROLE_SOLID, spin,
                    (SureVec2){288, 148});
        assert_int_equal(gets_to(&scene, 7, -2), spin > 0);
        scene_free(&scene);
    }
}

static void a_blade_is_passed_when_it_has_turned_away(void **state)
{
    (void)state;
    for (int spin = 0; spin <= 45; spin += 45) {
        Scene scene = scene_from("#########\n"
                                 "#.......#\n"
                                 "#@......#\n"
                                 "#########\n");
        add_turning(&scene, (SureRect){70, 8, 4, 56}, SURE_ROLE_HAZARD, -spin, (SureVec2){72, 8});
        assert_int_equal(gets_to(&scene, 7, 2), spin > 0);
        scene_free(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hero_who_flips_crosses_by_the_ceiling),
        cmocka_unit_test(a_zone_makes_a_floor_of_either_wall),
        cmocka_unit_test(a_target_is_touched_by_the_body_as_it_is_turned),
        cmocka_unit_test(a_ceiling_with_no_way_down_is_a_trap),
        cmocka_unit_test(the_sky_is_a_pit_to_a_hero_who_falls_up),
        cmocka_unit_test(a_hero_waits_for_a_bar_to_turn_into_a_bridge),
        cmocka_unit_test(a_hero_rides_a_turning_platform_up),
        cmocka_unit_test(a_blade_is_passed_when_it_has_turned_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
