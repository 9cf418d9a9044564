// A respawn is always playable: the hero can move, and does not die again by itself.
#include "support/variants.h"

static const char flat[] = ".@..............\n"
                           "################\n";

static void add_box(Scene *scene, SureRole role, SureRect box, SureVec2 path, double speed)
{
    SureSurface surface = sure_surface_default();
    surface.role = role;
    add_platform(scene, box, surface, path, speed);
}

static void add_still(Scene *scene, SureRole role, SureRect box)
{
    add_box(scene, role, box, (SureVec2){0, 0}, 0);
}

// Kills the hero, and then leaves it alone for ten seconds.
static void die_and_wait(Scene *scene)
{
    SureGameDef def = scene_def(scene);
    def.bottom = 100;
    sure_game_respawn(&scene->game, &def);
    play(scene, "600");
    assert_int_equal(scene->events & (SURE_EVENT_RESPAWN | SURE_EVENT_STUCK), 0);
    assert_true(on_floor(scene));
}

SCENE_TEST(a_checkpoint_in_a_crawlspace_respawns_crouched, flat, "agile")
{
    add_still(scene, SURE_ROLE_SOLID, (SureRect){48, -84, 100, 84});
    add_still(scene, SURE_ROLE_CHECKPOINT, (SureRect){96, 0, 16, 16});
    play_until(scene, "1 right down", SURE_EVENT_CHECKPOINT);
    die_and_wait(scene);
    assert_state(scene, "crouch");
    assert_near(hero_x(scene), 91, 2);
    play_until(scene, "1 right", SURE_EVENT_STAND);
}

SCENE_TEST(a_checkpoint_in_a_hazard_respawns_beside_it, flat, "snappy")
{
    add_still(scene, SURE_ROLE_CHECKPOINT, (SureRect){96, 0, 48, 16});
    add_still(scene, SURE_ROLE_HAZARD, (SureRect){112, 8, 16, 8});
    play_until(scene, "1 right", SURE_EVENT_HAZARD);
    die_and_wait(scene);
    assert_standing_at(scene, 96, 16);
}

SCENE_TEST(a_checkpoint_over_a_pit_respawns_on_its_brink,
           ".@..............\n"
           "######......####\n",
           "snappy")
{
    add_still(scene, SURE_ROLE_CHECKPOINT, (SureRect){104, -32, 32, 48});
    play_until(scene, "1 right", SURE_EVENT_CHECKPOINT);
    die_and_wait(scene);
    assert_standing_at(scene, 96, 16);
}

SCENE_TEST(a_checkpoint_under_a_crusher_respawns_clear_of_it, flat, "snappy")
{
    add_still(scene, SURE_ROLE_CHECKPOINT, (SureRect){112, 0, 16, 16});
    add_box(scene, SURE_ROLE_SOLID, (SureRect){96, -120, 48, 16}, (SureVec2){0, 120}, 60);
    play_until(scene, "1 right", SURE_EVENT_CHECKPOINT);
    die_and_wait(scene);
    assert_near(hero_x(scene), 87, 3.01);
}

SCENE_TEST(a_checkpoint_on_a_platform_goes_with_it, ".@..\n###.\n", "snappy")
{
    SureVec2 path = {3000, 0};
    add_box(scene, SURE_ROLE_SOLID, (SureRect){0, 16, 100, 8}, path, 60);
    add_box(scene, SURE_ROLE_CHECKPOINT, (SureRect){64, 0, 16, 16}, path, 60);
    play_until(scene, "1 right", SURE_EVENT_CHECKPOINT);
    play(scene, "900");
    die_and_wait(scene);
    assert_standing_at(scene, 72 + (double)scene->game.tick, 16);
}

SCENE_TEST(with_no_safe_floor_near_a_checkpoint_the_spawn_is_used, flat, "snappy")
{
    scene->game.respawn = (SureVec2){5000, 0};
    die_and_wait(scene);
    assert_near(scene->game.hero.mover.position.x, scene->spawn.x, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_in_a_crawlspace_respawns_crouched),
        cmocka_unit_test(a_checkpoint_in_a_hazard_respawns_beside_it),
        cmocka_unit_test(a_checkpoint_over_a_pit_respawns_on_its_brink),
        cmocka_unit_test(a_checkpoint_under_a_crusher_respawns_clear_of_it),
        cmocka_unit_test(a_checkpoint_on_a_platform_goes_with_it),
        cmocka_unit_test(with_no_safe_floor_near_a_checkpoint_the_spawn_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
