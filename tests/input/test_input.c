#include "support/check.h"

#include "surefoot/input.h"
#include "surefoot/mover.h"

#include <math.h>
#include <string.h>

enum {
    KEY_A = 4,
    KEY_D = 7,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Z = 29,
    KEY_SPACE = 44,
    KEY_UP = 82,
    KEY_RIGHT_SHIFT = 229
};

static void tap(SureInput *input, int key)
{
    sure_input_key(input, key, true);
    sure_input_key(input, key, false);
}

static unsigned held_by(SureInput input, int key)
{
    sure_input_key(&input, key, true);
    return sure_input_tick(&input).held;
}

static void sprint_gives_up_a_default_key_but_not_one_that_it_was_given(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    assert_int_equal(held_by(input, KEY_X), SURE_BUTTON_SPRINT);
    assert_int_equal(held_by(input, KEY_RIGHT_SHIFT), SURE_BUTTON_DASH);
    assert_true(sure_bindings_set(&input.bindings, "user1", "X", NULL));
    assert_int_equal(held_by(input, KEY_X), SURE_BUTTON_USER);
    assert_string_equal(sure_bindings_get(&input.bindings, "sprint", 0), "J");

    assert_true(sure_bindings_set(&input.bindings, "sprint", "Z", NULL));
    assert_true(sure_bindings_set(&input.bindings, "dash", "Z", NULL));
    assert_int_equal(held_by(input, KEY_Z), SURE_BUTTON_SPRINT | SURE_BUTTON_DASH);
}

static void an_action_is_pressed_then_held_then_released(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    sure_input_key(&input, KEY_SPACE, true);
    assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_JUMP);
    assert_true(sure_input_pressed(&input, SURE_BUTTON_JUMP));
    sure_input_key(&input, KEY_SPACE, true); // the key repeats
    sure_input_tick(&input);
    assert_true(sure_input_held(&input, SURE_BUTTON_JUMP));
    assert_false(sure_input_pressed(&input, SURE_BUTTON_JUMP));
    sure_input_key(&input, KEY_SPACE, false);
    sure_input_tick(&input);
    assert_true(sure_input_released(&input, SURE_BUTTON_JUMP));
    sure_input_tick(&input);
    assert_false(sure_input_released(&input, SURE_BUTTON_JUMP));
}

static void a_tap_between_ticks_is_held_for_one(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    tap(&input, KEY_SPACE);
    assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_JUMP);
    assert_int_equal(sure_input_tick(&input).held, 0);
}

// As when a player lets go and presses again during a hitstop.
static void a_new_press_between_ticks_is_not_lost(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    sure_input_key(&input, KEY_SPACE, true);
    sure_input_tick(&input);
    sure_input_key(&input, KEY_SPACE, false);
    tap(&input, KEY_SPACE);
    assert_int_equal(sure_input_tick(&input).held, 0);
    assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_JUMP);
    assert_int_equal(sure_input_tick(&input).held, 0);
}

static void an_action_is_held_until_its_last_control_is_released(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    sure_input_key(&input, KEY_SPACE, true);
    sure_input_tick(&input);
    sure_input_pad_button(&input, 0, true);
    sure_input_key(&input, KEY_SPACE, false);
    assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_JUMP);
    sure_input_release_pad(&input);
    assert_int_equal(sure_input_tick(&input).held, 0);
}

static void a_key_for_up_and_jump_leaves_space_its_own_bit(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    sure_input_key(&input, KEY_UP, true);
    assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_UP | SURE_BUTTON_UP_JUMP);
    assert_true(sure_input_pressed(&input, SURE_BUTTON_JUMP));
    sure_input_key(&input, KEY_SPACE, true);
    assert_true(sure_input_tick(&input).held & SURE_BUTTON_JUMP);
}

static void the_stick_steers_from_the_edge_of_its_dead_zone(void **state)
{
    (void)state;
    const double cases[][2] = {{0.2, 0}, {-0.25, 0}, {0.625, 0.5}, {-1, -1}, {7, 1}, {NAN, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureInput input = sure_input_default();
        sure_input_pad_axis(&input, 0, cases[i][0]);
        sure_input_pad_axis(&input, 1, 0.4);
        SureButtons buttons = sure_input_tick(&input);
        assert_near(sure_buttons_axis(buttons), cases[i][1], 0);
        assert_int_equal(buttons.held, 0);
        assert_int_equal(sure_input_held(&input, SURE_BUTTON_RIGHT), cases[i][1] > 0);
    }
}

static void a_trembling_stick_or_trigger_presses_once(void **state)
{
    (void)state;
    const struct {
        int axis;
        unsigned action;
        double dead_zone, middle, tremor;
    } cases[] = {
        {1, SURE_BUTTON_DOWN, 0.25, 0.5, 0.1},     {1, SURE_BUTTON_UP, 0.25, -0.5, 0.1},
        {5, SURE_BUTTON_DASH, 0.25, 0.5, 0.1},     {0, SURE_BUTTON_RIGHT, 0.25, 0.28, 0.029},
        {0, SURE_BUTTON_LEFT, 0.25, -0.28, 0.029}, {1, SURE_BUTTON_DOWN, 0.6, 0.65, 0.04}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureInput input = sure_input_default();
        input.bindings.dead_zone = cases[i].dead_zone;
        assert_true(sure_bindings_set(&input.bindings, "dash", "right_trigger", NULL));
        int presses = 0;
        for (int tick = 0; tick < 120; tick++) {
            sure_input_pad_axis(&input, cases[i].axis,
                                cases[i].middle + cases[i].tremor * sin(tick * 1.7));
            sure_input_tick(&input);
            presses += sure_input_pressed(&input, cases[i].action);
        }
        assert_int_equal(presses, 1);
        sure_input_pad_axis(&input, cases[i].axis, cases[i].middle / 2);
        sure_input_tick(&input);
        assert_true(sure_input_released(&input, cases[i].action));
    }
}

static void a_stick_that_trembles_at_the_dead_zone_does_not_steer(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    for (int tick = 0; tick < 60; tick++) {
        sure_input_pad_axis(&input, 0, 0.25 + 0.04 * sin(tick * 1.7));
        assert_int_equal(sure_input_tick(&input).axis, 0);
    }
}

static void a_flick_of_the_stick_between_ticks_is_held_for_one(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    for (int axis = 0; axis < 2; axis++) {
        sure_input_pad_axis(&input, axis, 1);
        sure_input_pad_axis(&input, axis, 0);
    }
    SureButtons buttons = sure_input_tick(&input);
    assert_int_equal(buttons.held, SURE_BUTTON_DOWN);
    assert_int_equal(buttons.axis, SURE_AXIS_MAX);
    assert_int_equal(sure_input_tick(&input).axis, 0);
}

static void losing_focus_releases_everything(void **state)
{
    (void)state;
    SureInput input = sure_input_default();
    sure_input_key(&input, KEY_RIGHT_SHIFT, true);
    sure_input_pad_axis(&input, 0, 1);
    assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_DASH);
    tap(&input, KEY_SPACE);
    sure_input_release_all(&input);
    SureButtons buttons = sure_input_tick(&input);
    assert_int_equal(buttons.held, 0);
    assert_int_equal(buttons.axis, 0);
    assert_true(sure_input_released(&input, SURE_BUTTON_DASH));
}

static void two_players_have_their_own_keys(void **state)
{
    (void)state;
    SureInput players[2] = {0};
    assert_true(sure_bindings_set(&players[0].bindings, "left", "A", NULL));
    assert_true(sure_bindings_set(&players[1].bindings, "user2", "D", NULL));
    for (int i = 0; i < 2; i++) {
        sure_input_key(&players[i], KEY_A, true);
        sure_input_key(&players[i], KEY_D, true);
        sure_input_key(&players[i], -1, true);
        sure_input_key(&players[i], SURE_KEY_COUNT, true);
    }
    assert_int_equal(sure_input_tick(&players[0]).held, SURE_BUTTON_LEFT);
    assert_int_equal(sure_input_tick(&players[1]).held, SURE_BUTTON_USER << 1);
}

static void a_list_replaces_the_bindings_however_it_is_typed(void **state)
{
    (void)state;
    const char *lists[] = {"Z, LeftShift, right_trigger", "z  left shift   Right-Trigger",
                           " \"Z\",'LShift' , RIGHT TRIGGER ,"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        SureInput input = sure_input_default();
        assert_true(sure_bindings_set(&input.bindings, "Jump", lists[i], NULL));
        assert_string_equal(sure_bindings_get(&input.bindings, "jump", 0), "LeftShift");
        assert_string_equal(sure_bindings_get(&input.bindings, "jump", 1), "Z");
        assert_string_equal(sure_bindings_get(&input.bindings, "jump", 2), "right_trigger");
        assert_null(sure_bindings_get(&input.bindings, "jump", 3));
        tap(&input, KEY_W);
        assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_UP);
        tap(&input, KEY_Z);
        assert_int_equal(sure_input_tick(&input).held, SURE_BUTTON_JUMP);
    }
}

static void a_wrong_name_changes_nothing_and_suggests_the_nearest(void **state)
{
    (void)state;
    SureBindings bindings = sure_bindings_default();
    SureError error;
    assert_false(sure_bindings_set(&bindings, "dash", "Z, Spcae", &error));
    assert_string_equal(error.message, "unknown key or button 'Spcae'; did you mean 'Space'?");
    assert_false(sure_bindings_set(&bindings, "dash", "Z /", &error));
    assert_false(sure_bindings_set(&bindings, "dahs", "Z", &error));
    assert_non_null(strstr(error.message, "did you mean 'dash'"));
    assert_string_equal(sure_bindings_get(&bindings, "dash", 0), "Shift");
    assert_string_equal(sure_bindings_get(&bindings, "dash", 1), "pad_west");
}

static void buttons_roles_and_sides_have_names(void **state)
{
    (void)state;
    assert_string_equal(sure_button_name(SURE_BUTTON_LEFT), "left");
    assert_string_equal(sure_button_name(SURE_BUTTON_UP_JUMP), "up_jump");
    assert_string_equal(sure_button_name(SURE_BUTTON_DASH), "dash");
    assert_string_equal(sure_button_name(SURE_BUTTON_USER << 7), "user8");
    assert_null(sure_button_name(0));
    assert_null(sure_button_name(SURE_BUTTON_LEFT | SURE_BUTTON_JUMP));
    assert_null(sure_button_name(1U << SURE_BUTTON_BITS));
    assert_string_equal(sure_role_name(SURE_ROLE_ONE_WAY), "one_way");
    assert_string_equal(sure_role_name(SURE_ROLE_ZONE), "zone");
    assert_null(sure_role_name(-1));
    assert_null(sure_role_name(32));
    assert_string_equal(sure_side_name(SURE_SIDE_CEILING), "ceiling");
    assert_null(sure_side_name(-1));
    assert_null(sure_side_name(SURE_SIDE_CEILING + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_is_pressed_then_held_then_released),
        cmocka_unit_test(a_tap_between_ticks_is_held_for_one),
        cmocka_unit_test(a_new_press_between_ticks_is_not_lost),
        cmocka_unit_test(an_action_is_held_until_its_last_control_is_released),
        cmocka_unit_test(a_key_for_up_and_jump_leaves_space_its_own_bit),
        cmocka_unit_test(the_stick_steers_from_the_edge_of_its_dead_zone),
        cmocka_unit_test(a_trembling_stick_or_trigger_presses_once),
        cmocka_unit_test(a_stick_that_trembles_at_the_dead_zone_does_not_steer),
        cmocka_unit_test(a_flick_of_the_stick_between_ticks_is_held_for_one),
        cmocka_unit_test(losing_focus_releases_everything),
        cmocka_unit_test(sprint_gives_up_a_default_key_but_not_one_that_it_was_given),
        cmocka_unit_test(two_players_have_their_own_keys),
        cmocka_unit_test(a_list_replaces_the_bindings_however_it_is_typed),
        cmocka_unit_test(a_wrong_name_changes_nothing_and_suggests_the_nearest),
        cmocka_unit_test(buttons_roles_and_sides_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
