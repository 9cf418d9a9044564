// The search plays each further move. A level is found with the move, and not found without it.
#include "search.h"
#include "support/things.h"

// The scene has no way to a cell until it is tuned, and then a search and a follower get there.
static void assert_scene_needs(Scene *scene, const char *move, int column, int row)
{
    assert_false(gets_to(scene, column, row));
    tune(scene, move);
    assert_true(gets_to(scene, column, row));
    assert_true(follower_gets_to(scene, column, row));
    scene_free(scene);
}

static void assert_needs(const char *picture, const char *tuning, const char *move, int column,
                         int row)
{
    Scene scene = scene_from(picture);
    tune(&scene, tuning);
    assert_scene_needs(&scene, move, column, row);
}

static const char TALL_LEDGE[] = "#......\n"
                                 "#......\n"
                                 "#..####\n"
                                 "#..####\n"
                                 "#..####\n"
                                 "#..####\n"
                                 "#..####\n"
                                 "#@.#..#\n"
                                 "#######\n";

static const char GAP[] = "#................#\n"
                          "#................#\n"
                          "#@...............#\n"
                          "###^^^^^^^^^^^^###\n";

static void a_sprint_or_a_glide_crosses_a_gap(void **state)
{
    (void)state;
    assert_needs(GAP, "", "run.sprint_speed=280", 16, 2);
    assert_needs(GAP, "", "glide.speed=60", 16, 2);
}

static void a_held_jump_a_run_up_or_a_hang_gains_a_ledge(void **state)
{
    (void)state;
    assert_needs(TALL_LEDGE, "", "jump.hold_time=0.1", 5, 1);
    assert_needs(TALL_LEDGE, "", "jump.run_bonus=80", 5, 1);
    assert_needs(TALL_LEDGE, "", "ledge.reach=6", 5, 1);
}

static void a_dash_goes_up_or_along_a_diagonal(void **state)
{
    (void)state;
    assert_needs(TALL_LEDGE, "dash.speed=480", "dash.directions=4", 5, 1);
    // This hero hardly runs or jumps, so one dash has to go both up and across.
    assert_needs("#......\n"
                 "#...###\n"
                 "#@..###\n"
                 "##^^###\n",
                 "run.speed=5 jump.speed=30 dash.speed=480 dash.directions=4", "dash.directions=8",
                 4, 0);
}

static void one_wall_is_climbed_only_when_it_can_be_jumped_off_again(void **state)
{
    (void)state;
    const char *tuning = "wall.jump_speed=400 wall.jump_push=120 wall.same_wall=false";
    const char *cliff = "^.....\n^...##\n^...##\n^...##\n^...##\n^...##\n^...##\n"
                        "^...##\n^...##\n^...##\n^...##\n^.@.##\n######\n";
    assert_needs(cliff, tuning, "wall.same_wall=true", 5, 0);
    const char *shaft = "#....\n#..##\n#..##\n#..##\n#..##\n#..##\n#..##\n"
                        "#..##\n#..##\n#..##\n#..##\n#@.##\n#####\n";
    assert_needs(shaft, "", tuning, 4, 0);
}

static void a_dive_or_a_dash_down_breaks_a_floor(void **state)
{
    (void)state;
    const char *const moves[][2] = {{"by=dive", "dive.speed=700"},
                                    {"by=dash", "dash.directions=4"}};
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_from("#####\n"
                                 "#...#\n"
                                 "#...#\n"
                                 "#@..#\n"
                                 "###.#\n"
                                 "###.#\n"
                                 "###.#\n"
                                 "#####\n");
        tune(&scene, "dash.speed=480");
        put(&scene, SURE_THING_BREAKABLE, cells(3, 4, 1, 1), .settings = moves[i][0]);
        assert_scene_needs(&scene, moves[i][1], 3, 6);
    }
}

static void a_swimmer_rises_through_water_and_leaps_out(void **state)
{
    (void)state;
    assert_needs("#.....\n"
                 "#...##\n"
                 "#...##\n"
                 "#~~~##\n"
                 "#~~~##\n"
                 "#~~~##\n"
                 "#~~~##\n"
                 "#@~~##\n"
                 "######\n",
                 "", "swim.speed=100", 5, 0);
}

static void one_who_floats_swims_down_under_a_wall(void **state)
{
    (void)state;
    assert_needs("#######\n"
                 "#..#..#\n"
                 "#@.#..#\n"
                 "##~#~##\n"
                 "##~#~##\n"
                 "##~~~##\n"
                 "##~~~##\n"
                 "##^^^##\n",
                 "swim.gravity=-0.5", "swim.speed=100", 5, 2);
}

static void a_ledge_that_moves_carries_a_hero_who_hangs_from_it(void **state)
{
    (void)state;
    Scene scene = scene_from("#..................#\n"
                             "#..................#\n"
                             "#..................#\n"
                             "#..................#\n"
                             "#..................#\n"
                             "#@.................#\n"
                             "###^^^^^^^^^^^^^^###\n");
    // There is no room to stand on it.
    add_block(&scene, 0, -16, 320, 16);
    add_ferry(&scene, (SureRect){64, 16, 16, 32}, (SureVec2){224, 0}, 120);
    assert_scene_needs(&scene, "ledge.reach=6", 18, 5);
}

static void a_jump_that_ends_in_a_hang_has_slack(void **state)
{
    (void)state;
    Scene scene = scene_from(TALL_LEDGE);
    tune(&scene, "ledge.reach=6");
    SureTarget target = square_in(6, 1);
    SureReachDef def = def_for(&scene, &target);
    SureReach *reach = searched(&def);
    SureRoute route = sure_reach_result(reach).routes[0];
    assert_true(route.reached && route.jump_count > 0);
    assert_near(route.jumps[0].to.y, 32, 0.01);
    assert_true(route.jumps[0].late >= 4);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

// None of these can change a flight on a bare floor, so none may cost a step.
static void a_move_that_is_off_or_has_no_use_costs_nothing(void **state)
{
    (void)state;
    Scene scene = scene_from(GAP);
    uint64_t steps = steps_of(&scene, NULL, true);
    tune(&scene, "swim.speed=100 dash.directions=8 body.push_speed=60 wall.same_wall=false");
    assert_int_equal(steps_of(&scene, NULL, true), steps);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprint_or_a_glide_crosses_a_gap),
        cmocka_unit_test(a_held_jump_a_run_up_or_a_hang_gains_a_ledge),
        cmocka_unit_test(a_dash_goes_up_or_along_a_diagonal),
        cmocka_unit_test(one_wall_is_climbed_only_when_it_can_be_jumped_off_again),
        cmocka_unit_test(a_dive_or_a_dash_down_breaks_a_floor),
        cmocka_unit_test(a_swimmer_rises_through_water_and_leaps_out),
        cmocka_unit_test(one_who_floats_swims_down_under_a_wall),
        cmocka_unit_test(a_ledge_that_moves_carries_a_hero_who_hangs_from_it),
        cmocka_unit_test(a_jump_that_ends_in_a_hang_has_slack),
        cmocka_unit_test(a_move_that_is_off_or_has_no_use_costs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
