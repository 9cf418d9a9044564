// Zones that turn gravity.
#include "support/things.h"

// A floor at y = 160 and a ceiling at y = 16, with the hero at x = 40.
#define HALL                                                                                       \
    "########################################\n"                                                   \
    "\n\n\n\n\n\n\n\n..@\n"                                                                        \
    "########################################\n"
#define CEILING_Y 16.0

static SureGravity gravity_of(const Scene *scene)
{
    SureGravity gravity = (SureGravity)scene->game.hero.gravity;
    if (scene->mirrored && gravity >= SURE_GRAVITY_LEFT) {
        return gravity == SURE_GRAVITY_LEFT ? SURE_GRAVITY_RIGHT : SURE_GRAVITY_LEFT;
    }
    return gravity;
}

static void run_to(Scene *scene, double x)
{
    for (int tick = 0; hero_x(scene) < x; tick++) {
        assert_true(tick < 10 * scene->rules.tick_rate);
        play_for(scene, 0, "right");
    }
    scene->game.hero.mover.velocity.x = 0;
    play_for(scene, 1.2, "");
}

static void assert_on(const Scene *scene, double y)
{
    assert_int_equal(gravity_of(scene), y == CEILING_Y ? SURE_GRAVITY_UP : SURE_GRAVITY_DOWN);
    assert_near(hero_y(scene), y, 0.01);
    assert_true(on_floor(scene));
}

static void turn(Scene *scene, SureGravity gravity)
{
    assert_true(sure_character_turn(&scene->game.hero, &scene->rules, scene->world,
                                    scene->game.tick, gravity));
}

THING_TEST(a_zone_turns_gravity_while_the_hero_is_in_it, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {100, 16, 150, 144}, .settings = "direction=up");
    run_to(scene, 130);
    assert_on(scene, CEILING_Y);
    run_to(scene, 280);
    assert_on(scene, FLAT_Y);
}

THING_TEST(a_kept_turn_lasts_until_another_or_a_respawn, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {100, 16, 1, 144}, .settings = "direction=up keep=true");
    put(scene, SURE_THING_GRAVITY, {200, 16, 100, 144}, .settings = "direction=down");
    put(scene, SURE_THING_GRAVITY, {450, 16, 1, 144}, .settings = "keep=true");
    run_to(scene, 120);
    assert_on(scene, CEILING_Y);
    Scene dead = *scene;
    scene_respawn(&dead);
    play_for(&dead, 0.1, "");
    assert_on(&dead, FLAT_Y);
    run_to(scene, 220);
    assert_on(scene, FLAT_Y);
    run_to(scene, 330);
    assert_on(scene, CEILING_Y);
    run_to(scene, 480);
    assert_on(scene, FLAT_Y);
}

THING_TEST(a_flip_or_a_turn_from_code_stands_outside_zones, HALL, "jump.flips=true")
{
    put(scene, SURE_THING_GRAVITY, {60, 16, 1, 144}, .settings = "keep=true");
    put(scene, SURE_THING_GRAVITY, {200, 16, 100, 144}, .settings = "direction=down");
    put(scene, SURE_THING_GRAVITY, {400, 16, 200, 144}, .settings = "direction=none scale=2");
    run_to(scene, 80);
    Scene by_code = *scene;
    turn(&by_code, SURE_GRAVITY_UP);
    play_for(scene, 0, "jump");
    Scene *both[] = {scene, &by_code};
    for (int i = 0; i < 2; i++) {
        play_for(both[i], 1.2, "");
        assert_on(both[i], CEILING_Y);
        run_to(both[i], 220);
        assert_on(both[i], FLAT_Y);
        run_to(both[i], 420); // the zone gives back what it took
        assert_on(both[i], CEILING_Y);
    }
}

THING_TEST(so_does_a_flip_inside_one, HALL, "jump.flips=true")
{
    put(scene, SURE_THING_GRAVITY, {0, 16, 100, 144}, .settings = "direction=down");
    put(scene, SURE_THING_GRAVITY, {200, 16, 100, 144}, .settings = "direction=up");
    play_for(scene, 0.1, "");
    play_for(scene, 0, "jump");
    play_for(scene, 1.2, "");
    assert_on(scene, CEILING_Y);
    run_to(scene, 220);
    assert_on(scene, CEILING_Y);
    play_for(scene, 0, "jump");
    play_for(scene, 1.2, "");
    assert_on(scene, FLAT_Y);
    run_to(scene, 340);
    assert_on(scene, FLAT_Y);
}

THING_TEST(a_zone_within_another_takes_over_and_hands_back, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {200, 16, 100, 144}, .settings = "direction=down");
    put(scene, SURE_THING_GRAVITY, {0, 16, 640, 144}, .settings = "direction=up");
    run_to(scene, 100);
    assert_on(scene, CEILING_Y);
    run_to(scene, 220);
    assert_on(scene, FLAT_Y);
    run_to(scene, 340);
    assert_on(scene, CEILING_Y);
}

// The fewest seconds for which any gravity lasts in two of them, which see at least two turns.
static double shortest_spell(Scene *scene, const char *buttons)
{
    int shortest = 2 * scene->rules.tick_rate;
    int turns = 0;
    for (int tick = 0, since = 0; tick < 2 * scene->rules.tick_rate; tick++) {
        SureGravity before = gravity_of(scene);
        play_for(scene, 0, buttons);
        if (gravity_of(scene) != before) {
            shortest = turns++ > 0 && tick - since < shortest ? tick - since : shortest;
            since = tick;
        }
    }
    assert_true(turns >= 2);
    return shortest * scene->rules.dt;
}

THING_TEST(a_hero_at_rest_on_a_zones_edge_does_not_flicker, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {0, 100, 640, 60}, .settings = "direction=up");
    place(scene, 300, 100);
    assert_true(shortest_spell(scene, "") > 0.05);
}

THING_TEST(nor_does_one_whom_a_quarter_turn_takes_out_of_it, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {200, 16, 100, 60}, .settings = "direction=left");
    place(scene, 290, 96); // only its head is in
    assert_true(shortest_spell(scene, "") > 0.1);
}

THING_TEST(a_turn_waits_for_room,
           "#.#\n"
           "#@#\n"
           "#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n",
           "")
{
    put(scene, SURE_THING_GRAVITY, {16, 30, 16, 4}, .settings = "direction=right keep=true");
    for (int tick = 0; gravity_of(scene) == SURE_GRAVITY_DOWN; tick++) {
        assert_true(tick < scene->rules.tick_rate);
        play_for(scene, 0, "");
        assert_false(scene->events & SURE_EVENT_STUCK);
    }
    assert_int_equal(gravity_of(scene), SURE_GRAVITY_RIGHT);
    assert_true(hero_y(scene) > 128); // past the end of the shaft
}

THING_TEST(a_respawn_over_spikes_is_safe_where_gravity_points_up, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {200, 16, 100, 144}, .settings = "direction=up");
    put(scene, SURE_THING_PLAIN, {200, 150, 100, 10}, .role = SURE_ROLE_HAZARD);
    place(scene, 250, 60);
    scene_respawn(scene);
    play_for(scene, 1, "");
    assert_standing_at(scene, 250, CEILING_Y);
}

THING_TEST(a_saved_game_remembers_what_to_turn_back_to, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {100, 16, 150, 144}, .settings = "direction=up");
    run_to(scene, 130);
    unsigned char bytes[SURE_GAME_SAVE_SIZE];
    size_t size = sure_game_save(&scene->game, bytes, sizeof bytes);
    scene->game = (SureGame){0};
    assert_true(sure_game_restore(&scene->game, bytes, size, NULL));
    run_to(scene, 280);
    assert_on(scene, FLAT_Y);

    scene->game.level.internal.turning.own = 4;
    size = sure_game_save(&scene->game, bytes, sizeof bytes);
    assert_false(sure_game_restore(&scene->game, bytes, size, NULL));
}

THING_TEST(a_hero_who_is_upside_down_comes_out_inside_the_other_portal, HALL, "")
{
    put(scene, SURE_THING_PORTAL, {32, 40, 16, 32}, .settings = "target=308,112");
    put(scene, SURE_THING_PORTAL, {300, 80, 16, 32}, .settings = "target=40,72");
    turn(scene, SURE_GRAVITY_UP);
    play_until_thing(scene, "", SURE_THING_EVENT_PORTAL);
    assert_near(hero_y(scene), 80, 1e-9);
    play_for(scene, 1, "");
    assert_standing_at(scene, 308, CEILING_Y);
}

THING_TEST(or_on_top_of_a_target_that_is_on_the_floor, HALL, "")
{
    put(scene, SURE_THING_PORTAL, {32, 40, 16, 32}, .settings = "target=308,160");
    turn(scene, SURE_GRAVITY_UP);
    play_until_thing(scene, "", SURE_THING_EVENT_PORTAL);
    assert_near(hero_y(scene), FLAT_Y - 24, 1e-9);
}

THING_TEST(a_flip_does_not_count_as_travel_past_spikes, HALL, "jump.flips=true")
{
    play_for(scene, 0.1, "");
    put(scene, SURE_THING_PLAIN, {0, 150, 640, 10}, .role = SURE_ROLE_HAZARD,
        .settings = "direction=up");
    put(scene, SURE_THING_WIND, {0, 16, 640, 144}, .settings = "y=2000");
    scene->game.level.internal.drift.y = 2000; // it holds the hero still as its feet change ends
    play_for(scene, 0, "jump");
    assert_true(scene->move_events & SURE_MOVE_EVENT_FLIP);
    assert_true(scene->events & SURE_EVENT_HAZARD);
}

THING_TEST(a_turn_off_a_floor_reports_leaving_it, HALL, "")
{
    put(scene, SURE_THING_GRAVITY, {100, 16, 500, 144}, .settings = "direction=up");
    play_for(scene, 1.5, "right");
    assert_on(scene, CEILING_Y);
    assert_int_equal(count_of(scene, SURE_EVENT_LEAVE), 1);
    assert_int_equal(count_of(scene, SURE_EVENT_LAND), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_turns_gravity_while_the_hero_is_in_it),
        cmocka_unit_test(a_kept_turn_lasts_until_another_or_a_respawn),
        cmocka_unit_test(a_flip_or_a_turn_from_code_stands_outside_zones),
        cmocka_unit_test(so_does_a_flip_inside_one),
        cmocka_unit_test(a_zone_within_another_takes_over_and_hands_back),
        cmocka_unit_test(a_hero_at_rest_on_a_zones_edge_does_not_flicker),
        cmocka_unit_test(nor_does_one_whom_a_quarter_turn_takes_out_of_it),
        cmocka_unit_test(a_turn_waits_for_room),
        cmocka_unit_test(a_respawn_over_spikes_is_safe_where_gravity_points_up),
        cmocka_unit_test(a_saved_game_remembers_what_to_turn_back_to),
        cmocka_unit_test(a_hero_who_is_upside_down_comes_out_inside_the_other_portal),
        cmocka_unit_test(or_on_top_of_a_target_that_is_on_the_floor),
        cmocka_unit_test(a_flip_does_not_count_as_travel_past_spikes),
        cmocka_unit_test(a_turn_off_a_floor_reports_leaving_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
