// The search pushes crates. A level is found when they can be pushed, and not when they cannot.
#include "search.h"
#include "support/things.h"

#include <string.h>

static const char PUSHES[] = "body.push_speed=60";

// This hero jumps onto one cell, and not onto two.
static Scene yard_from(const char *picture)
{
    Scene scene = scene_from(picture);
    tune(&scene, "jump.speed=240");
    return scene;
}

static void assert_scene_needs_a_push(Scene *scene, int column, int row)
{
    sure_world_seal(scene->world);
    assert_false(gets_to(scene, column, row));
    tune(scene, PUSHES);
    assert_true(gets_to(scene, column, row));
    scene_free(scene);
}

static void assert_needs_a_push(const char *picture, int column, int row)
{
    Scene scene = yard_from(picture);
    assert_scene_needs_a_push(&scene, column, row);
}

static const char STEP[] = "#............\n"
                           "#............\n"
                           "#..........##\n"
                           "#@.c.......##\n"
                           "#############\n";

static void a_crate_is_a_step_up_to_a_ledge(void **state)
{
    (void)state;
    assert_needs_a_push(STEP, 12, 1);
    Scene scene = yard_from(STEP);
    tune(&scene, PUSHES);
    assert_true(follower_gets_to(&scene, 12, 1));
    scene_free(&scene);
}

static void a_crate_holds_a_switch_that_a_hero_cannot_outrun(void **state)
{
    (void)state;
    Scene scene = yard_from("###############\n"
                            "#.............#\n"
                            "#.............#\n"
                            "#.............#\n"
                            "#@....c.......#\n"
                            "###############\n");
    // The crate has to be pushed away from the goal, from its far side.
    put(&scene, SURE_THING_SWITCH, cells(3, 4, 1, 1), .settings = "time=0.2");
    put(&scene, SURE_THING_DOOR, cells(11, 1, 1, 4), .settings = "until=switch");
    assert_scene_needs_a_push(&scene, 13, 4);
}

// The crate falls through a hole that is too narrow for this hero, who has to go round.
static void a_crate_is_pushed_off_a_ledge_and_used_below(void **state)
{
    (void)state;
    Scene scene = yard_from("############.....\n"
                            "#..........#.....\n"
                            "#...@.c....#.....\n"
                            "#..######.##.....\n"
                            "#................\n"
                            "#..............##\n"
                            "#..............##\n"
                            "#################\n");
    tune(&scene, "body.width=18");
    assert_scene_needs_a_push(&scene, 16, 4);
}

// Either crate alone ends in the hole. The hero pushes one into it, and the other across it.
static void two_crates_are_used_in_turn(void **state)
{
    (void)state;
    char picture[] = "#................\n"
                     "#................\n"
                     "#..............##\n"
                     "#@.c..c........##\n"
                     "########.########\n"
                     "#################\n";
    assert_needs_a_push(picture, 16, 1);
    *strchr(picture, 'c') = '.';
    Scene scene = yard_from(picture);
    tune(&scene, PUSHES);
    assert_false(gets_to(&scene, 16, 1));
    scene_free(&scene);
}

static Scene hall_with(int crates)
{
    char picture[] = "######################################\n"
                     "#....................................#\n"
                     "#....................................#\n"
                     "#....................................#\n"
                     "#@.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c...#\n"
                     "######################################\n";
    for (int i = crates; i < SURE_MAX_CRATES; i++) {
        *strchr(picture, 'c') = '.';
    }
    Scene scene = yard_from(picture);
    tune(&scene, PUSHES);
    sure_world_seal(scene.world);
    return scene;
}

// If their arrangements were searched, each crate would multiply the steps, and not add to them.
static void crates_that_gate_nothing_do_not_multiply_the_search(void **state)
{
    (void)state;
    SureTarget target = square_in(36, 4);
    uint64_t steps[2];
    for (int i = 0; i < 2; i++) {
        Scene scene = hall_with(i == 0 ? 1 : SURE_MAX_CRATES);
        assert_in_range(steps_of(&scene, &target, false), 1, 50000);
        SureReachDef def = def_for(&scene, NULL);
        def.map = true;
        def.effort = 0;
        SureReach *reach = searched(&def);
        steps[i] = sure_reach_result(reach).steps;
        sure_reach_destroy(reach);
        scene_free(&scene);
    }
    assert_in_range(steps[1], 1, SURE_MAX_CRATES * steps[0]);
}

static SureReach *mapped(const Scene *scene, const SureTarget *target)
{
    SureReachDef def = def_for(scene, target);
    def.map = true;
    return searched(&def);
}

static void the_corner_where_a_needed_crate_is_lost_is_a_trap(void **state)
{
    (void)state;
    Scene scene = yard_from(STEP);
    tune(&scene, PUSHES);
    sure_world_seal(scene.world);
    SureTarget target = square_in(12, 1);
    SureReach *reach = mapped(&scene, &target);
    assert_int_equal(status_at(reach, 40, 64), SURE_PLACE_TRAP);
    assert_int_equal(status_at(reach, 100, 64), SURE_PLACE_REACHED);
    assert_int_equal(status_at(reach, 152, 64), SURE_PLACE_REACHED);

    sure_reach_destroy(reach);

    // With a goal that needs no crate, there is none.
    target = square_in(10, 3);
    reach = mapped(&scene, &target);
    assert_int_equal(sure_reach_result(reach).traps, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_is_a_step_up_to_a_ledge),
        cmocka_unit_test(a_crate_holds_a_switch_that_a_hero_cannot_outrun),
        cmocka_unit_test(a_crate_is_pushed_off_a_ledge_and_used_below),
        cmocka_unit_test(two_crates_are_used_in_turn),
        cmocka_unit_test(crates_that_gate_nothing_do_not_multiply_the_search),
        cmocka_unit_test(the_corner_where_a_needed_crate_is_lost_is_a_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
