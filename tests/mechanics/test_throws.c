// Springs, enemies and portals.
#include "support/things.h"

#include <math.h>

// An arc is seen only at its ticks, which can miss the top by this much at 30 Hz.
#define APEX_TOLERANCE 0.25

// How far the hero rises from here, with buttons held.
static double rise_with(Scene scene, const char *buttons)
{
    double from = hero_y(&scene);
    double top = from;
    while (hero_vy(&scene) < 0) {
        play_for(&scene, 0, buttons);
        top = fmin(top, hero_y(&scene));
    }
    return from - top;
}

static void assert_rises(const Scene *scene, double height)
{
    assert_near(rise_with(*scene, ""), height, APEX_TOLERANCE);
    assert_near(rise_with(*scene, "jump"), height, APEX_TOLERANCE);
    Scene no_diver = *scene;
    tune(&no_diver, "dive.speed=0");
    assert_near(rise_with(no_diver, "down"), height, APEX_TOLERANCE);
}

THING_TEST(a_spring_throws_to_its_height, FLAT, "")
{
    put(scene, SURE_THING_SPRING, {80, 156, 16, 4});
    play_until_thing(scene, "right", SURE_THING_EVENT_SPRING);
    assert_true(hero_vx(scene) > 100);
    assert_rises(scene, 96);
}

THING_TEST(so_does_one_that_is_weaker_than_a_jump, FLAT, "jump.hang_speed=100")
{
    put(scene, SURE_THING_SPRING, {0, 156, 96, 4}, .settings = "height=20");
    play_until_thing(scene, "", SURE_THING_EVENT_SPRING);
    assert_rises(scene, 20);
    play_until_thing(scene, "jump", SURE_THING_EVENT_SPRING);
    assert_rises(scene, 20);
}

THING_TEST(so_does_one_for_a_jump_given_by_its_height, FLAT, "jump.height=50 jump.time_to_apex=0.4")
{
    put(scene, SURE_THING_SPRING, {80, 156, 16, 4}, .settings = "height=70");
    play_until_thing(scene, "right", SURE_THING_EVENT_SPRING);
    assert_rises(scene, 70);
}

THING_TEST(a_spring_leaves_alone_a_hero_who_is_moving_away, FLAT, "")
{
    put(scene, SURE_THING_SPRING, {0, 120, 96, 4}, .settings = "speed=50");
    play_for(scene, 0.15, "jump");
    assert_true(scene->events & SURE_EVENT_ZONE_ENTER);
    assert_int_equal(happened(scene, SPRING), 0);
}

THING_TEST(a_side_spring_locks_steering_and_gives_back_moves, FLAT, "agile")
{
    put(scene, SURE_THING_SPRING, {100, 0, 4, 160}, .settings = "direction=left speed=900");
    play_for(scene, 0.1, "right jump");
    play_until_thing(scene, "right jump dash", SURE_THING_EVENT_SPRING);
    assert_near(hero_vx(scene), -900, 0);
    assert_int_equal(scene->game.hero.dashes_used, 0);
    Scene idle = *scene;
    play_for(&idle, 0.25, "");
    play_for(scene, 0.25, "right");
    assert_near(hero_x(scene), hero_x(&idle), 0);
    play_for(&idle, 0, "");
    play_for(scene, 0, "right");
    assert_true(hero_x(scene) > hero_x(&idle));
}

THING_TEST(a_spring_points_any_way, FLAT, "")
{
    put(scene, SURE_THING_SPRING, {30, 156, 16, 4}, .settings = "direction=30 speed=400 lock=0");
    play_until_thing(scene, "", SURE_THING_EVENT_SPRING);
    assert_near(hero_vx(scene), 200, 1e-6);
    assert_near(hero_vy(scene), -200 * sqrt(3), 1e-6);
    assert_int_equal(scene->game.hero.lock, 0);
}

THING_TEST(a_fast_fall_does_not_miss_a_spring, FLAT, "fall.max_speed=10000")
{
    put(scene, SURE_THING_SPRING, {30, 0, 16, 1});
    place(scene, 40, -5000);
    play_until_thing(scene, "", SURE_THING_EVENT_SPRING);
    assert_rises(scene, 96);
}

THING_TEST(a_stomp_takes_the_enemy_and_bounces, FLAT, "")
{
    SureId enemy = put(scene, SURE_THING_ENEMY, {100, 144, 16, 16}, .settings = "speed=0");
    place(scene, 108, -200);
    play_until_thing(scene, "", SURE_THING_EVENT_STOMP);
    assert_false(is_there(scene, enemy) || (scene->events & SURE_EVENT_HAZARD));
    assert_rises(scene, 48);
}

THING_TEST(an_enemy_hurts_from_the_side_and_from_below, FLAT, "")
{
    put(scene, SURE_THING_ENEMY, {100, 144, 16, 16}, .settings = "speed=0");
    put(scene, SURE_THING_ENEMY, {30, 100, 16, 16}, .settings = "speed=0");
    play_until(scene, "1 right", SURE_EVENT_HAZARD);
    assert_int_equal(happened(scene, STOMP), 0);
    play_until(scene, "1 jump", SURE_EVENT_HAZARD);
    assert_int_equal(happened(scene, STOMP), 0);
}

THING_TEST(a_respawn_avoids_only_an_enemy_that_is_upon_it,
           "#.......@...e#..#\n"
           "#################\n",
           "")
{
    scene_respawn(scene);
    assert_standing_at(scene, 136, 16);
    play_until(scene, "1", SURE_EVENT_RESPAWN);
    scene_respawn(scene);
    assert_true(fabs(hero_x(scene) - 136) > 8);
    play_for(scene, 1, "");
    assert_false(scene->events & SURE_EVENT_RESPAWN);
}

THING_TEST(a_crowd_of_enemies_does_not_send_a_respawn_far, FLAT, "")
{
    scene->game.respawn = (SureVec2){320, FLAT_Y};
    put(scene, SURE_THING_ENEMY, {180, 144, 280, 16}, .settings = "speed=0");
    scene_respawn(scene);
    assert_standing_at(scene, 320, FLAT_Y);
}

THING_TEST(a_respawn_foresees_a_fast_enemy, FLAT, "")
{
    scene->game.respawn = (SureVec2){320, FLAT_Y};
    put(scene, SURE_THING_ENEMY, {316, -600, 8, 8}, .travel = {0, 900}, .speed = 1000);
    scene_respawn(scene);
    assert_true(fabs(hero_x(scene) - 320) > 8);
    play_for(scene, 1, "");
    assert_false(scene->events & SURE_EVENT_RESPAWN);
}

// The enemy of a picture goes from `left` to `right`, to a pixel, at its speed and on its floor.
static void assert_patrols(Scene *scene, double left, double right)
{
    SureId enemy = {0, 0};
    do {
        enemy = sure_world_next(scene->world, enemy);
    } while (!sure_world_thing(scene->world, enemy) ||
             sure_world_thing(scene->world, enemy)->kind != SURE_THING_ENEMY);
    SureItem item;
    assert_true(sure_world_item(scene->world, enemy, &item, NULL));
    SureRect way = item.bounds;
    assert_near(scene->mirrored ? scene->width - way.x - way.width : way.x, left, 1);
    assert_near(way.width, right - left, 2);
    assert_near(fabs(sure_world_offset(scene->world, enemy, 1).x), 40 * scene->rules.dt, 1e-9);
}

THING_TEST(an_enemy_walks_between_a_wall_and_a_ledge,
           "@.#...e.....\n"
           "#########..#\n",
           "")
{
    assert_patrols(scene, 48, 144);
}

THING_TEST(an_enemy_walks_on_crumbles_up_to_a_door,
           "@....e..D...\n"
           "#..%%%%%%%%#\n",
           "")
{
    assert_patrols(scene, 48, 128);
}

THING_TEST(an_enemy_walks_over_a_hill,
           "..............#\n"
           "@.#..e./##\\...#\n"
           "###############\n",
           "")
{
    assert_patrols(scene, 48, 224);
}

THING_TEST(a_portal_keeps_the_velocity_and_does_not_send_back, FLAT, "snappy")
{
    put(scene, SURE_THING_PORTAL, {100, 128, 16, 32}, .settings = "target=308,160");
    for (int i = 0; i < 3; i++) {
        put(scene, SURE_THING_PORTAL, {300 + 16 * i, 128, 16, 32}, .settings = "target=108,160");
    }
    play_until_thing(scene, "right", SURE_THING_EVENT_PORTAL);
    assert_standing_at(scene, 308, FLAT_Y);
    assert_near(hero_vx(scene), 180, 0);
    play_for(scene, 0.5, "right");
    assert_int_equal(happened(scene, PORTAL), 0);
    play_until_thing(scene, "left", SURE_THING_EVENT_PORTAL);
    assert_standing_at(scene, 108, FLAT_Y);
}

THING_TEST(nothing_behind_a_portal_is_touched, FLAT, "snappy run.speed=10000")
{
    put(scene, SURE_THING_PORTAL, {80, 128, 2, 32}, .settings = "target=500,160");
    put(scene, SURE_THING_PORTAL, {60, 128, 2, 32}, .settings = "target=400,160");
    put(scene, SURE_THING_PICKUP, {50, 150, 2, 2});
    put(scene, SURE_THING_PICKUP, {90, 150, 2, 2});
    put(scene, SURE_THING_PLAIN, {100, 150, 2, 2}, .role = SURE_ROLE_HAZARD);
    play_for(scene, 0, "right");
    assert_standing_at(scene, 400, FLAT_Y);
    assert_int_equal(scene->game.level.pickups, 1);
}

THING_TEST(a_portal_into_a_shut_door_takes_nobody, FLAT, "")
{
    put(scene, SURE_THING_PORTAL, {100, 128, 16, 32}, .settings = "target=500,160");
    put(scene, SURE_THING_DOOR, {450, 100, 100, 60});
    play_for(scene, 1, "right");
    assert_int_equal(happened(scene, PORTAL), 0);
    set_flag(scene, "key", true);
    play_until_thing(scene, "left", SURE_THING_EVENT_PORTAL);
}

THING_TEST(a_portal_onto_a_switch_flips_it_once, FLAT, "")
{
    put(scene, SURE_THING_PORTAL, {80, 128, 16, 32}, .settings = "target=320,160");
    put(scene, SURE_THING_SWITCH, {304, 144, 16, 16});
    put(scene, SURE_THING_SWITCH, {320, 144, 16, 16});
    play_until_thing(scene, "right", SURE_THING_EVENT_PORTAL);
    assert_int_equal(happened(scene, SWITCH), 1);
    play_for(scene, 0.5, "right");
    assert_true(flag_of(scene, "switch"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spring_throws_to_its_height),
        cmocka_unit_test(so_does_one_that_is_weaker_than_a_jump),
        cmocka_unit_test(so_does_one_for_a_jump_given_by_its_height),
        cmocka_unit_test(a_spring_leaves_alone_a_hero_who_is_moving_away),
        cmocka_unit_test(a_side_spring_locks_steering_and_gives_back_moves),
        cmocka_unit_test(a_spring_points_any_way),
        cmocka_unit_test(a_fast_fall_does_not_miss_a_spring),
        cmocka_unit_test(a_stomp_takes_the_enemy_and_bounces),
        cmocka_unit_test(an_enemy_hurts_from_the_side_and_from_below),
        cmocka_unit_test(a_respawn_avoids_only_an_enemy_that_is_upon_it),
        cmocka_unit_test(a_crowd_of_enemies_does_not_send_a_respawn_far),
        cmocka_unit_test(a_respawn_foresees_a_fast_enemy),
        cmocka_unit_test(an_enemy_walks_between_a_wall_and_a_ledge),
        cmocka_unit_test(an_enemy_walks_on_crumbles_up_to_a_door),
        cmocka_unit_test(an_enemy_walks_over_a_hill),
        cmocka_unit_test(a_portal_keeps_the_velocity_and_does_not_send_back),
        cmocka_unit_test(nothing_behind_a_portal_is_touched),
        cmocka_unit_test(a_portal_into_a_shut_door_takes_nobody),
        cmocka_unit_test(a_portal_onto_a_switch_flips_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
