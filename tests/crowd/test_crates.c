// One hero and a level's crates, through sure_game_step.
#include "crowd/party.h"

#include <string.h>

static const SureVec2 still = {0, 0};

static void start_alone(Party *party, double x, double y, const char *settings)
{
    party_join(party, x, y, settings);
    party_start(party);
    party->alone = true;
}

static bool flag(const Party *party, const char *name)
{
    return sure_game_flag(party->games, party->defs, name);
}

PARTY_TEST(crates_fall_stack_and_then_keep_their_bits, GROUND)
{
    SureId low = party_crate(party, 200.3, 90.7);
    SureId high = party_crate(party, 205, 20);
    start_alone(party, 203, -40, shape);
    party_play(party, "90");
    assert_at(crate_feet(party, low), 200.3, 160);
    assert_at(crate_feet(party, high), 205, 144);
    assert_at(feet_of(party, 0), 203, 128);
    SureCrates resting = party->games->crates;
    assert_int_equal(resting.asleep, 3);
    party_play(party, "20 jump; 40; 60 right");
    assert_memory_equal(&party->games->crates, &resting, sizeof resting);
}

PARTY_TEST(a_row_and_a_stack_are_pushed_at_the_push_speed_as_far_as_a_wall, GROUND)
{
    SureId near = party_crate(party, 100, 160);
    SureId far = party_crate(party, 120, 160);
    SureId top = party_crate(party, 100, 144);
    party_solid(party, (SureRect){300, 100, 16, 60}, still, 0);
    start_alone(party, 60, 160, shape);
    party_play(party, "60 right");
    double x = crate_feet(party, near).x;
    for (int i = 1; i <= 30; i++) {
        party_play(party, "1 right");
        assert_at(crate_feet(party, near), x + i, 160);
        assert_at(crate_feet(party, top), x + i, 144);
        assert_true(party->games->hero.doing & SURE_DOING_PUSH);
    }
    party_play(party, "200 right");
    assert_at(crate_feet(party, far), 292, 160);
    assert_at(feet_of(party, 0), 262, 160);
}

PARTY_TEST(a_hero_with_no_push_speed_is_only_blocked, GROUND)
{
    (void)shape;
    SureId crate = party_crate(party, 100, 160);
    start_alone(party, 60, 160, "body.push_speed=0");
    party_play(party, "60 right");
    assert_at(crate_feet(party, crate), 100, 160);
    assert_at(feet_of(party, 0), 86, 160);
}

PARTY_TEST(a_push_goes_on_from_a_step_down_to_the_floor, GROUND)
{
    party_solid(party, (SureRect){0, 144, 100, 16}, still, 0);
    party_solid(party, (SureRect){300, 100, 16, 60}, still, 0);
    party_thing(party, SURE_THING_CRATE, (SureRect){100, 128, 32, 32}, NULL, NULL);
    start_alone(party, 80, 144, shape);
    party_play(party, "240 right");
    assert_at(feet_of(party, 0), 262, 160);
}

PARTY_TEST(a_crate_is_pushed_up_and_down_a_gentle_slope, GROUND)
{
    const SureVec2 hill[] = {{120, 160}, {220, 130}, {260, 130}, {360, 160}};
    SureShapeDef def = sure_shape_def_default(sure_polygon(hill, 4));
    sure_world_add_shape(party->world, &def, NULL);
    SureId crate = party_crate(party, 100, 160);
    start_alone(party, 86, 160, shape);
    party_play(party, "145 right");
    assert_near(crate_feet(party, crate).x, 242, 4);
    assert_near(crate_feet(party, crate).y, 130, 0.01);
    party_play(party, "160 right");
    assert_near(crate_feet(party, crate).x, 402, 4);
    assert_near(crate_feet(party, crate).y, 160, 0.01);
}

PARTY_TEST(a_crate_drops_into_a_hole_of_its_own_width, "\n\n########.#######\n################\n")
{
    SureId crate = party_crate(party, 100.37, 32);
    start_alone(party, 60, 32, shape);
    party_play(party, "85 right");
    assert_at(crate_feet(party, crate), 136, 48);
    assert_true(feet_of(party, 0).x > 150);
    assert_near(feet_of(party, 0).y, 32, 0.01);
}

PARTY_TEST(crates_ride_belts_and_lifts, GROUND)
{
    SureShapeDef belt = sure_shape_def_default(sure_box(300, 150, 200, 10));
    belt.surface.conveyor = 30;
    sure_world_add_shape(party->world, &belt, NULL);
    SureId first = party_crate(party, 320, 150);
    SureId second = party_crate(party, 336, 150);
    party_solid(party, (SureRect){80, 140, 40, 8}, (SureVec2){60, -80}, 100);
    SureId low = party_crate(party, 100, 140);
    SureId high = party_crate(party, 103, 124);
    start_alone(party, 105, 108, shape);
    party_play(party, "60");
    assert_at(crate_feet(party, first), 350, 150);
    assert_at(crate_feet(party, second), 366, 150);
    assert_at(crate_feet(party, high), 163, 44);
    assert_at(feet_of(party, 0), 165, 28);
    party_play(party, "60");
    assert_at(crate_feet(party, low), 100, 140);
    assert_at(feet_of(party, 0), 105, 108);
    assert_int_equal(party->events[0], 0);
}

PARTY_TEST(a_push_on_a_moving_floor_keeps_to_the_push_speed, GROUND)
{
    SureId platform = party_solid(party, (SureRect){300, 140, 300, 8}, (SureVec2){-200, 0}, 100);
    SureId crate = party_crate(party, 400, 140);
    start_alone(party, 386, 140, shape);
    party_play(party, "30 right");
    for (int i = 0; i < 2; i++) { // against the platform, and then with it
        SureTick tick = party->games->tick;
        double x = crate_feet(party, crate).x - sure_world_offset(party->world, platform, tick).x;
        party_play(party, "60 right");
        x += sure_world_offset(party->world, platform, tick + 60).x;
        assert_near(crate_feet(party, crate).x, x + 60, 0.01);
        party_play(party, "40 right");
    }
}

PARTY_TEST(a_moving_wall_shoves_a_row_and_the_hero_and_crushes_the_last, GROUND)
{
    party_solid(party, (SureRect){40, 100, 16, 60}, (SureVec2){400, 0}, 120);
    party_solid(party, (SureRect){300, 100, 16, 60}, still, 0);
    SureId first = party_crate(party, 80, 160);
    SureId last = party_crate(party, 130, 160);
    start_alone(party, 100, 160, shape);
    party_play(party, "60");
    assert_at(crate_feet(party, first), 184, 160);
    assert_at(feet_of(party, 0), 198, 160);
    assert_at(crate_feet(party, last), 212, 160);
    party_play(party, "43");
    assert_false(is_present(party, last));
    assert_true(is_present(party, first));
    assert_false(party->events[0] & SURE_EVENT_CRUSH);
}

PARTY_TEST(a_crate_that_falls_out_is_gone_until_a_respawn, "\n\n########\n")
{
    SureId crate = party_crate(party, 100, 32);
    start_alone(party, 60, 32, shape);
    while (crate_feet(party, crate).y == 32) {
        party_play(party, "1 right");
    }
    party_play(party, "5 left; 60");
    assert_false(party->events[0] & SURE_EVENT_RESPAWN);
    assert_false(is_present(party, crate));
    sure_game_respawn(party->games, party->defs);
    assert_true(is_present(party, crate));
    assert_at(crate_feet(party, crate), 100, 32);
}

PARTY_TEST(a_crate_holds_a_switch_down, GROUND)
{
    party_thing(party, SURE_THING_SWITCH, (SureRect){120, 156, 2, 4}, "sets", "plate");
    party_thing(party, SURE_THING_SWITCH, (SureRect){400, 156, 16, 4}, "time", "0.5");
    party_crate(party, 100, 160);
    party_solid(party, (SureRect){390, 160, 40, 8}, (SureVec2){0, -50}, 2);
    party_crate(party, 408, 160);
    start_alone(party, 86, 160, shape);
    assert_true(flag(party, "switch"));
    party_play(party, "20 right; 60");
    assert_true(flag(party, "plate"));
    assert_int_equal(party->things, 1 << SURE_THING_EVENT_SWITCH);
    party_play(party, "60"); // the lift has had the second crate clear for a third of a second
    assert_true(flag(party, "switch"));
    party_play(party, "15");
    assert_false(flag(party, "switch"));
    while (flag(party, "plate")) {
        party_play(party, "1 right");
    }
    assert_near(feet_of(party, 0).x, 116.5, 0.6);
}

PARTY_TEST(a_solid_waits_for_a_crate_that_is_in_it, GROUND)
{
    SureId door = party_thing(party, SURE_THING_DOOR, (SureRect){120, 128, 4, 16 + 16}, NULL, NULL);
    party_crate(party, 100, 160);
    start_alone(party, 86, 160, shape);
    sure_game_set_flag(party->games, party->defs, "key", true);
    party_play(party, "22 right; 5 left");
    sure_game_set_flag(party->games, party->defs, "key", false);
    party_play(party, "30");
    assert_false(is_present(party, door));
    party_play(party, "70 right");
    assert_true(is_present(party, door));
}

PARTY_TEST(a_sleeping_crate_falls_when_its_floor_is_taken_away, GROUND)
{
    SureId shelf = party_solid(party, (SureRect){280, 100, 40, 8}, still, 0);
    SureId crate = party_crate(party, 300, 100);
    start_alone(party, 20, 160, shape);
    party_play(party, "5");
    assert_int_equal(party->games->crates.asleep, 1);
    sure_world_remove(party->world, shelf, NULL);
    party_play(party, "40");
    assert_at(crate_feet(party, crate), 300, 160);
}

PARTY_TEST(a_crate_with_no_room_is_lifted_out_or_waits, GROUND)
{
    party_solid(party, (SureRect){300, 60, 100, 100}, still, 0);
    SureId sunk = party_crate(party, 200, 163);
    SureId buried = party_crate(party, 350, 120);
    SureId first = party_crate(party, 100, 160);
    SureId twin = party_crate(party, 100, 160);
    start_alone(party, 60, 160, shape);
    assert_at(crate_feet(party, sunk), 200, 160);
    assert_true(is_present(party, first));
    assert_false(is_present(party, twin));
    party_play(party, "80 right");
    assert_true(is_present(party, twin));
    assert_false(is_present(party, buried));
}

PARTY_TEST(crates_are_saved_hashed_and_carried_over_an_edit, GROUND)
{
    party_crate(party, 100, 160);
    start_alone(party, 86, 160, shape);
    party_play(party, "30 right");
    unsigned char bytes[SURE_GAME_SAVE_SIZE];
    SureGame read;
    assert_true(
        sure_game_restore(&read, bytes, sure_game_save(party->games, bytes, sizeof bytes), NULL));
    assert_memory_equal(&read.crates, &party->games->crates, sizeof read.crates);
    read.crates.offset[0].x = 0;
    assert_true(sure_game_hash(&read) != sure_game_hash(party->games));

    static Party edit;
    party_open(&edit, GROUND);
    SureId added = party_crate(&edit, 300, 160);
    SureId kept = party_crate(&edit, 100, 160);
    start_alone(&edit, 86, 160, shape);
    edit.games[0] = party->games[0];
    sure_game_carry_over(edit.games, party->world, edit.world);
    party_play(&edit, "1");
    assert_at(crate_feet(&edit, added), 300, 160);
    assert_true(is_present(&edit, added));
    assert_near(crate_feet(&edit, kept).x, 100 + party->games->crates.offset[0].x, 0.01);
    party_close(&edit);
}

PARTY_TEST(one_crate_too_many_is_refused, GROUND)
{
    (void)shape;
    for (int i = 0; i < SURE_MAX_CRATES; i++) {
        party_crate(party, 20 * i, 160);
    }
    SureShapeDef box = sure_shape_def_default(sure_box(0, 0, 16, 16));
    SureThing crate = sure_thing_default(SURE_THING_CRATE, 1);
    SureError error;
    assert_false(sure_world_add_thing(party->world, &box, &crate, &error).generation);
    assert_int_equal(error.status, SURE_ERROR_LIMIT);
    assert_non_null(strstr(error.message, "at most 16 crates"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crates_fall_stack_and_then_keep_their_bits),
        cmocka_unit_test(a_row_and_a_stack_are_pushed_at_the_push_speed_as_far_as_a_wall),
        cmocka_unit_test(a_hero_with_no_push_speed_is_only_blocked),
        cmocka_unit_test(a_push_goes_on_from_a_step_down_to_the_floor),
        cmocka_unit_test(a_crate_is_pushed_up_and_down_a_gentle_slope),
        cmocka_unit_test(a_crate_drops_into_a_hole_of_its_own_width),
        cmocka_unit_test(crates_ride_belts_and_lifts),
        cmocka_unit_test(a_push_on_a_moving_floor_keeps_to_the_push_speed),
        cmocka_unit_test(a_moving_wall_shoves_a_row_and_the_hero_and_crushes_the_last),
        cmocka_unit_test(a_crate_that_falls_out_is_gone_until_a_respawn),
        cmocka_unit_test(a_crate_holds_a_switch_down),
        cmocka_unit_test(a_solid_waits_for_a_crate_that_is_in_it),
        cmocka_unit_test(a_sleeping_crate_falls_when_its_floor_is_taken_away),
        cmocka_unit_test(a_crate_with_no_room_is_lifted_out_or_waits),
        cmocka_unit_test(crates_are_saved_hashed_and_carried_over_an_edit),
        cmocka_unit_test(one_crate_too_many_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
