// A level of things from a picture, played from end to end.
#include "support/check.h"
#include "surefoot/surefoot.h"

static void a_key_opens_a_door_and_a_spring_throws(void **state)
{
    (void)state;
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, NULL);
    assert_true(sure_world_add_picture(world,
                                       "#.....D.......#...#\n"
                                       "#.@okoD..s....#.e.#\n"
                                       "###################\n",
                                       &spawn, NULL)
                    .generation);
    SureRules rules;
    SureTuning tuning = sure_tuning_default();
    sure_rules_prepare(&rules, &tuning, 60, NULL);
    SureGameDef def = sure_game_def_default(&rules, world, spawn);
    SureGame game;
    assert_true(sure_game_init(&game, &def));
    SureStepResult result = {0};
    while (!(result.things.events & 1U << SURE_THING_EVENT_SPRING) && game.tick < 100) {
        sure_game_step(&game, &def, sure_buttons(SURE_BUTTON_RIGHT, 0), &result);
    }
    assert_int_equal(game.level.pickups, 2);
    assert_true(sure_game_flag(&game, &def, "key") && sure_game_flag(&game, &def, "all"));
    while (game.hero.mover.velocity.y < 0) {
        sure_game_step(&game, &def, sure_buttons(0, 0), NULL);
    }
    assert_near(game.hero.mover.position.y, 32 - 96, 0.5);

    unsigned char bytes[4096];
    size_t size = sure_world_pack(world, bytes, sizeof bytes);
    SureWorld *copy = sure_world_unpack(bytes, size, NULL, NULL);
    assert_non_null(copy);
    assert_int_equal(sure_world_hash(copy), sure_world_hash(world));
    sure_world_destroy(copy);
    sure_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_key_opens_a_door_and_a_spring_throws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
