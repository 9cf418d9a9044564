// What the controller makes of a crate.
#include "support/moves.h"

MOVE_TEST(a_push_is_reported_once_and_has_its_own_top_speed, FLAT, "acrobat")
{
    put(scene, SURE_THING_CRATE, {64, FLAT_Y - 16, 16, 16});
    place(scene, 40, FLAT_Y);
    Scene weak = *scene;
    play_for(scene, 0.5, "right sprint");
    assert_int_equal(count_of(scene, SURE_EVENT_MOVE), 1);
    assert_true(saw_move(scene, PUSH));
    double x = hero_x(scene);
    play_for(scene, 1, "right sprint");
    assert_int_equal(scene->move_events, 0);
    assert_int_equal(scene->game.hero.doing, SURE_DOING_PUSH);
    assert_near(hero_x(scene), x + 60, 0.001);
    play(scene, "1");
    assert_int_equal(scene->game.hero.doing, 0);

    tune(&weak, "body.push_speed=none");
    play_for(&weak, 1, "right");
    assert_int_equal(weak.move_events, 0);
    assert_standing_at(&weak, 58, FLAT_Y);
}

MOVE_TEST(a_tall_crate_has_a_ledge, FLAT, "acrobat")
{
    put(scene, SURE_THING_CRATE, {64, FLAT_Y - 48, 48, 48});
    place(scene, 56, FLAT_Y - 36);
    play_until_state(scene, "right", SURE_STATE_HANG);
    play_for(scene, 0.5, "right");
    assert_near(hero_x(scene), 58, 1e-6);
    play(scene, "1 up");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_near(hero_y(scene), FLAT_Y - 48, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_is_reported_once_and_has_its_own_top_speed),
        cmocka_unit_test(a_tall_crate_has_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
