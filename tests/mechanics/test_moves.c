// Dives, dashes, ledges and swimming among things, and things that spin.
#include "support/things.h"

#include <math.h>

#define ACROBAT "dive.speed=700 dash.speed=480 dash.directions=8 ledge.reach=6 swim.speed=100"

// Blocks of 16 px, one on another.
static void put_stack(Scene *scene, double x, double top, int count, const char *settings)
{
    for (int i = 0; i < count; i++) {
        put(scene, SURE_THING_BREAKABLE, {x, top + 16 * i, 16, 16}, .settings = settings);
    }
}

THING_TEST(a_dive_goes_on_through_a_stack, FLAT, ACROBAT)
{
    put_stack(scene, 32, 96, 4, "by=dive");
    place(scene, 40, 20);
    Scene faller = *scene;
    play_for(&faller, 1, "");
    assert_standing_at(&faller, 40, 96);

    play_for(scene, 0, "down");
    for (int block = 0; block < 4; block++) {
        play_until_thing(scene, "", SURE_THING_EVENT_BREAK);
        assert_state(scene, "dive");
        assert_false(scene->events & (SURE_EVENT_LAND | SURE_EVENT_MOVE));
    }
    play_for(scene, 0.1, "");
    assert_standing_at(scene, 40, FLAT_Y);
    assert_int_equal(count_of(scene, SURE_EVENT_LAND), 1);
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_DIVE_END);
}

THING_TEST(and_through_both_columns_that_it_straddles, FLAT, ACROBAT)
{
    put_stack(scene, 32, 128, 2, "by=dive");
    put_stack(scene, 48, 128, 2, "by=dive");
    place(scene, 47, 20);
    play_for(scene, 1, "down");
    assert_near(hero_y(scene), FLAT_Y, 0.01);
}

THING_TEST(a_dive_stops_on_a_block_that_it_does_not_break, FLAT, ACROBAT)
{
    put_stack(scene, 32, 96, 1, "by=head,dash");
    place(scene, 40, 20);
    play_for(scene, 1, "down");
    assert_standing_at(scene, 40, 96);
}

THING_TEST(a_spring_or_an_enemy_ends_a_dive, FLAT, ACROBAT " impulse.lock=1")
{
    put(scene, SURE_THING_SPRING, {32, 156, 16, 4});
    put(scene, SURE_THING_ENEMY, {100, 144, 16, 16}, .settings = "speed=0");
    for (int on_enemy = 0; on_enemy < 2; on_enemy++) {
        place(scene, on_enemy ? 108 : 40, 20);
        play_until_thing(scene, "down",
                         on_enemy ? SURE_THING_EVENT_STOMP : SURE_THING_EVENT_SPRING);
        assert_int_equal(scene->game.hero.lock, 0); // `impulse.lock` is not for these
        double from = hero_y(scene);
        play_for(scene, 0.5, "down");
        assert_near(from - scene->top, on_enemy ? 48 : 96, 0.25);
    }
}

THING_TEST(a_springs_own_lock_outranks_the_heros, FLAT, "impulse.lock=1")
{
    put(scene, SURE_THING_SPRING, {32, 156, 16, 4}, .settings = "lock=0.5");
    play_until_thing(scene, "", SURE_THING_EVENT_SPRING);
    assert_int_equal(scene->game.hero.lock, scene->rules.tick_rate / 2);
}

THING_TEST(a_dash_breaks_its_way_up_or_down, FLAT, ACROBAT)
{
    put_stack(scene, 32, 96, 2, "by=dash");
    Scene up = *scene;
    play_for(&up, 0.2, "up dash");
    assert_int_equal(happened(&up, BREAK), 2);
    place(scene, 40, 90);
    play_for(scene, 0.2, "down dash");
    assert_int_equal(happened(scene, BREAK), 2);
}

THING_TEST(or_aslant, FLAT, ACROBAT)
{
    SureId roof = put(scene, SURE_THING_BREAKABLE, {0, 120, 200, 8}, .settings = "by=dash");
    play_for(scene, 0.14, "up right dash");
    assert_false(is_there(scene, roof));
    assert_true(hero_y(scene) < 135);
}

THING_TEST(a_dash_spares_what_it_runs_along, FLAT, ACROBAT)
{
    put(scene, SURE_THING_BREAKABLE, {0, 144, 200, 16}, .settings = "by=dash");
    put(scene, SURE_THING_BREAKABLE, {18, 0, 16, 144}, .settings = "by=dash");
    place(scene, 40, 144);
    play_for(scene, 0.1, "left");
    Scene up = *scene;
    play_for(&up, 0.2, "up dash");
    play_for(scene, 0.2, "right dash");
    assert_true(hero_y(&up) < 100 && hero_x(scene) > 80);
    assert_int_equal(happened(&up, BREAK) + happened(scene, BREAK), 0);
}

static void hang_from(Scene *scene, SureThingKind kind)
{
    put(scene, kind, {64, 64, 16, 16}, .settings = "slide=false");
    place(scene, 58, 80);
    for (int tick = 0; scene->game.hero.state != SURE_STATE_HANG; tick++) {
        assert_true(tick < scene->rules.tick_rate);
        play_for(scene, 0, "right");
    }
}

THING_TEST(a_crumble_gives_way_under_a_hero_who_hangs_from_it, FLAT, ACROBAT)
{
    hang_from(scene, SURE_THING_CRUMBLE);
    play_for(scene, 0.4, "");
    assert_state(scene, "hang");
    play_for(scene, 0.8, "");
    assert_int_equal(happened(scene, CRUMBLE), 1);
    assert_near(hero_y(scene), FLAT_Y, 0.01);
}

THING_TEST(a_portal_takes_a_hero_off_its_ledge, FLAT, ACROBAT)
{
    put(scene, SURE_THING_PORTAL, {0, 70, 16, 16}, .settings = "target=300,100", .travel = {60, 0},
        .speed = 60);
    hang_from(scene, SURE_THING_PLAIN);
    play_until_thing(scene, "", SURE_THING_EVENT_PORTAL);
    play_for(scene, 1, "");
    assert_standing_at(scene, 300, FLAT_Y);
    assert_true(scene->move_events & SURE_MOVE_EVENT_HANG_END);
}

THING_TEST(a_portal_takes_a_swimmer_out_of_the_water, FLAT,
           ACROBAT " jump.air_jumps=0 glide.speed=off")
{
    put(scene, SURE_THING_WATER, {0, 0, 200, 160});
    put(scene, SURE_THING_PORTAL, {80, 128, 16, 32}, .settings = "target=300,60");
    play_until_thing(scene, "right", SURE_THING_EVENT_PORTAL);
    play_for(scene, 0, "jump");
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_SWIM_END);
    assert_false(scene->events & SURE_EVENT_JUMP);
}

THING_TEST(a_spring_that_spins_throws_the_way_it_points_now, FLAT, "")
{
    const char *settings =
        scene->mirrored ? "spin=-90 speed=400 while=go" : "spin=90 speed=400 while=go";
    put(scene, SURE_THING_SPRING, {32, 140, 16, 16}, .settings = settings);
    play_for(scene, 0.5 - scene->rules.dt, "");
    set_flag(scene, "go", true);
    play_until_thing(scene, "", SURE_THING_EVENT_SPRING);
    assert_near(hero_vx(scene), 400 * sqrt(0.5), 1e-6);
    assert_near(hero_vy(scene), -400 * sqrt(0.5), 1e-6);
}

static void a_things_spin_and_pivot_become_its_shapes(void **state)
{
    (void)state;
    Scene scene = scene_from(FLAT);
    SureId id = put(&scene, SURE_THING_PLAIN, {100, 50, 64, 8}, .settings = "spin=-30 pivot=4,2");
    unsigned char bytes[4096];
    size_t size = sure_world_pack(scene.world, bytes, sizeof bytes);
    SureWorld *copy = sure_world_unpack(bytes, size, NULL, NULL);
    const SureWorld *worlds[] = {scene.world, copy};
    for (int i = 0; i < 2; i++) {
        SureItem item;
        assert_true(sure_world_item(worlds[i], id, &item, NULL));
        assert_near(item.shape.pivot.x, 104, 0);
        assert_near(item.shape.pivot.y, 52, 0);
        assert_near(sure_world_angle(worlds[i], id, 120), -60, 1e-9);
    }
    sure_world_destroy(copy);
    scene_free(&scene);
}

static void assert_crate_refused(SureShapeDef shape, const char *settings, const char *message)
{
    SureWorld *world = sure_world_create(NULL, NULL);
    SureThing crate = thing_with(SURE_THING_CRATE, settings);
    SureError error;
    assert_false(sure_world_add_thing(world, &shape, &crate, &error).generation);
    assert_string_equal(error.message, message);
    sure_world_destroy(world);
}

static void a_crate_is_a_box_that_nothing_drives(void **state)
{
    (void)state;
    SureShapeDef box = sure_shape_def_default(sure_box(0, 0, 16, 16));
    assert_crate_refused(sure_shape_def_default(sure_circle(0, 0, 8)), "", "a crate must be a box");
    assert_crate_refused(box, "spin=10", "a crate cannot have a path or spin");
    box.path = (SurePath){&(SureVec2){10, 0}, 1, 10, 0, false};
    assert_crate_refused(box, "", "a crate cannot have a path or spin");
}

THING_TEST(a_floor_that_breaks_gives_nothing_back, FLAT, ACROBAT " jump.air_jumps=1")
{
    const SureCharacter *hero = &scene->game.hero;
    put_stack(scene, 32, 64, 1, "by=dive,dash");
    place(scene, 40, 50);
    play(scene, "1 jump");
    Scene dasher = *scene;
    play_until_thing(&dasher, "down dash", SURE_THING_EVENT_BREAK);
    assert_int_equal(dasher.game.hero.dashes_used, 1);
    assert_int_equal(dasher.game.hero.air_jumps_used, 1);

    play(scene, "1 up dash");
    play_until(scene, "1", SURE_EVENT_DASH_END);
    play_until_thing(scene, "down", SURE_THING_EVENT_BREAK);
    assert_true(hero->dashes_used == 1 && hero->air_jumps_used == 1);
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_true(hero->dashes_used == 0 && hero->air_jumps_used == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dive_goes_on_through_a_stack),
        cmocka_unit_test(and_through_both_columns_that_it_straddles),
        cmocka_unit_test(a_dive_stops_on_a_block_that_it_does_not_break),
        cmocka_unit_test(a_spring_or_an_enemy_ends_a_dive),
        cmocka_unit_test(a_springs_own_lock_outranks_the_heros),
        cmocka_unit_test(a_dash_breaks_its_way_up_or_down),
        cmocka_unit_test(or_aslant),
        cmocka_unit_test(a_dash_spares_what_it_runs_along),
        cmocka_unit_test(a_crumble_gives_way_under_a_hero_who_hangs_from_it),
        cmocka_unit_test(a_portal_takes_a_hero_off_its_ledge),
        cmocka_unit_test(a_portal_takes_a_swimmer_out_of_the_water),
        cmocka_unit_test(a_spring_that_spins_throws_the_way_it_points_now),
        cmocka_unit_test(a_things_spin_and_pivot_become_its_shapes),
        cmocka_unit_test(a_crate_is_a_box_that_nothing_drives),
        cmocka_unit_test(a_floor_that_breaks_gives_nothing_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
