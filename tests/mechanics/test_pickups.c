// Pickups, keys, doors, switches and refills.
#include "support/things.h"

THING_TEST(a_pickup_goes_and_is_counted_once, FLAT, "")
{
    SureId coin = put(scene, SURE_THING_PICKUP, {80, 144, 8, 8}, .settings = "sets=rich");
    SureId other = put(scene, SURE_THING_PICKUP, {80, 16, 8, 8});
    play_until_thing(scene, "right", SURE_THING_EVENT_PICKUP);
    assert_true(scene->result.events & SURE_EVENT_THING);
    assert_int_equal(scene->result.things.count, 1);
    assert_int_equal(scene->result.things.list[0].thing.index, coin.index);
    play_for(scene, 0.3, "right");
    assert_int_equal(happened(scene, PICKUP), 0);
    assert_int_equal(scene->game.level.pickups, 1);
    assert_true(!is_there(scene, coin) && is_there(scene, other));
    assert_true(flag_of(scene, "RICH") && !flag_of(scene, "all"));
}

THING_TEST(a_fast_hero_takes_every_pickup_in_order, FLAT, "snappy run.speed=10000")
{
    for (int i = 0; i < 200; i++) {
        put(scene, SURE_THING_PICKUP, {300 - i, 150, 0.5, 0.5});
    }
    play_for(scene, 0, "right");
    const SureThingsResult *things = &scene->result.things;
    assert_true(things->count > SURE_MAX_ZONES);
    for (int i = 1; i < things->count; i++) {
        assert_int_equal(things->list[i].thing.index, things->list[i - 1].thing.index - 1);
    }
    play(scene, "4 right");
    assert_int_equal(scene->game.level.pickups, 200);
}

THING_TEST(pickups_do_not_hide_a_checkpoint_or_a_hazard, FLAT, "snappy run.speed=10000")
{
    for (int i = 0; i < 40; i++) {
        put(scene, SURE_THING_PICKUP, {50 + i, 150, 1, 1});
    }
    put(scene, SURE_THING_PLAIN, {92, 144, 4, 16}, .role = SURE_ROLE_CHECKPOINT);
    put(scene, SURE_THING_PLAIN, {110, 144, 4, 16}, .role = SURE_ROLE_HAZARD);
    play_for(scene, 0, "right");
    assert_true((scene->events & SURE_EVENT_CHECKPOINT) && (scene->events & SURE_EVENT_HAZARD));
    assert_standing_at(scene, 94, FLAT_Y);
}

THING_TEST(a_pickup_on_a_path_comes_to_the_hero, FLAT, "")
{
    put(scene, SURE_THING_PICKUP, {400, 150, 2, 2}, .travel = {-2000, 0}, .speed = 5000);
    play_for(scene, 0.2, "");
    assert_int_equal(scene->game.level.pickups, 1);
}

THING_TEST(a_door_stays_shut_without_its_key,
           "#.....D....#\n"
           "#k..@.D....#\n"
           "############\n",
           "")
{
    play_for(scene, 1, "right");
    assert_standing_at(scene, 90, 32);
    play_until_thing(scene, "left", SURE_THING_EVENT_PICKUP);
    assert_int_equal(scene->game.level.pickups, 0);
    play_for(scene, 2, "right");
    assert_standing_at(scene, 170, 32);
}

THING_TEST(an_exit_opens_once_every_pickup_is_taken, FLAT, "")
{
    put(scene, SURE_THING_PLAIN, {60, 128, 100, 32}, .settings = "while=all",
        .role = SURE_ROLE_GOAL);
    put(scene, SURE_THING_PICKUP, {100, 150, 4, 4});
    put(scene, SURE_THING_KEY, {500, 150, 4, 4});
    play_until(scene, "1 right", SURE_EVENT_THING | SURE_EVENT_GOAL);
    assert_false(scene->events & SURE_EVENT_GOAL);
    play_for(scene, 0.5, "right");
    assert_int_equal(count_of(scene, SURE_EVENT_GOAL), 1);
}

THING_TEST(the_last_pickup_can_be_the_goal, FLAT, "")
{
    put(scene, SURE_THING_PICKUP, {100, 150, 4, 4}, .settings = "finishes=true");
    put(scene, SURE_THING_PICKUP, {200, 150, 4, 4});
    play_until(scene, "1 right", SURE_EVENT_GOAL);
    assert_int_equal(scene->game.level.pickups, 2);
    assert_true(scene->result.events & SURE_EVENT_THING);
}

THING_TEST(a_switch_of_several_cells_flips_once_for_each_entry, FLAT, "")
{
    for (int i = 0; i < 3; i++) {
        put(scene, SURE_THING_SWITCH, {80 + 16 * i, 144, 16, 16});
    }
    play_for(scene, 1, "right");
    assert_int_equal(happened(scene, SWITCH), 1);
    assert_true(flag_of(scene, "switch"));
    play_until_thing(scene, "left", SURE_THING_EVENT_SWITCH);
    assert_false(flag_of(scene, "switch"));
}

THING_TEST(a_timed_switch_lasts_its_time, FLAT, "")
{
    SureId lever =
        put(scene, SURE_THING_SWITCH, {80, 144, 16, 16}, .settings = "sets=gate time=1.5");
    SureId bridge = put(scene, SURE_THING_DOOR, {300, 0, 16, 16}, .settings = "while=gate");
    assert_false(is_there(scene, bridge));
    play_until_thing(scene, "right", SURE_THING_EVENT_SWITCH);
    SureGameDef def = scene_def(scene);
    SureThingState state = sure_game_thing(&scene->game, &def, lever);
    assert_true(state.active);
    assert_near(state.timer, 1.5, 1e-9);
    play_for(scene, 1.5 - scene->rules.dt, "");
    assert_true(is_there(scene, bridge));
    play_for(scene, 0, "");
    assert_false(is_there(scene, bridge));
}

THING_TEST(a_refill_waits_for_a_hero_who_needs_it, FLAT, "agile jump.air_jumps=1")
{
    SureId refill = put(scene, SURE_THING_REFILL, {0, 0, 640, 150});
    play_for(scene, 0.2, "jump");
    assert_true(is_there(scene, refill));
    play_for(scene, 0, "dash");
    assert_int_equal(happened(scene, REFILL), 1);
    assert_int_equal(scene->game.hero.dashes_used, 0);
    play_for(scene, 2 - scene->rules.dt, "");
    assert_false(is_there(scene, refill));
    play_for(scene, 0, "");
    assert_true(is_there(scene, refill));
    play(scene, "3 jump; 1; 1 jump");
    assert_true(scene->events & SURE_EVENT_AIR_JUMP);
    assert_int_equal(scene->game.hero.air_jumps_used, 0);
}

static void finish_dash(Scene *scene)
{
    while (scene->game.hero.state == SURE_STATE_DASH) {
        play_for(scene, 0, "");
    }
}

THING_TEST(a_dash_that_takes_a_refill_leaves_no_cooldown, FLAT, "agile dash.cooldown=1")
{
    put(scene, SURE_THING_REFILL, {56, 0, 8, 150});
    play_for(scene, 0.2, "jump");
    play_until_thing(scene, "right dash", SURE_THING_EVENT_REFILL);
    assert_int_equal(scene->game.hero.state, SURE_STATE_DASH);
    finish_dash(scene);
    play_for(scene, 0, "dash");
    assert_true(scene->events & SURE_EVENT_DASH);
    finish_dash(scene);
    assert_true(scene->game.hero.dash_cooldown > 0);
}

THING_TEST(nor_does_one_that_meets_a_spring, FLAT, "agile dash.cooldown=1")
{
    put(scene, SURE_THING_SPRING, {56, 0, 8, 150});
    play_for(scene, 0.2, "jump");
    play_until_thing(scene, "right dash", SURE_THING_EVENT_SPRING);
    play_for(scene, 0, "");
    play_for(scene, 0, "dash");
    assert_true(scene->events & SURE_EVENT_DASH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pickup_goes_and_is_counted_once),
        cmocka_unit_test(a_fast_hero_takes_every_pickup_in_order),
        cmocka_unit_test(pickups_do_not_hide_a_checkpoint_or_a_hazard),
        cmocka_unit_test(a_pickup_on_a_path_comes_to_the_hero),
        cmocka_unit_test(a_door_stays_shut_without_its_key),
        cmocka_unit_test(an_exit_opens_once_every_pickup_is_taken),
        cmocka_unit_test(the_last_pickup_can_be_the_goal),
        cmocka_unit_test(a_switch_of_several_cells_flips_once_for_each_entry),
        cmocka_unit_test(a_timed_switch_lasts_its_time),
        cmocka_unit_test(a_refill_waits_for_a_hero_who_needs_it),
        cmocka_unit_test(a_dash_that_takes_a_refill_leaves_no_cooldown),
        cmocka_unit_test(nor_does_one_that_meets_a_spring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
