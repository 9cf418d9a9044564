// The built-in cavern: it can be played through, and every kind of thing has a use in it.
#include "process.h"
#include "setup/replays.h"
#include "surefoot/level.h"
#include "surefoot/surefoot.h"

#include <string.h>

#define TOUR SUREFOOT_SOURCE_DIR "/assets/cavern-tour.txt"

static void the_tour_has_every_event_and_never_dies(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " sim cavern --input '" TOUR "'");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    for (int event = 0; sure_thing_event_name(event); event++) {
        assert_contains(outcome.out, sure_thing_event_name(event));
    }
    assert_contains(outcome.out, "goal");
    assert_null(strstr(outcome.out, "respawn"));
}

// Bit N for each SureThingKind N within a few pixels of the hero, whether it is there or gone.
static unsigned kinds_beside(const SureGame *game, const SureWorld *world)
{
    SureVec2 feet = game->hero.mover.position;
    SureOverlap found[32];
    int count =
        sure_world_overlap_rect(world, game->tick, (SureRect){feet.x - 8, feet.y - 26, 16, 28},
                                (SureFilter){~0U, ~0U}, found, COUNT_OF(found));
    assert_in_range(count, 0, COUNT_OF(found));
    unsigned kinds = 0;
    for (int i = 0; i < count; i++) {
        const SureThing *thing = sure_world_thing(world, found[i].piece.id);
        kinds |= thing ? 1U << thing->kind : 0;
    }
    return kinds;
}

static void the_tour_meets_every_kind_and_takes_every_coin(void **state)
{
    (void)state;
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    SureLevel *level = sure_level_load(SUREFOOT_SOURCE_DIR "/assets/cavern.ldtk", &options, NULL);
    SureReplay *tour = replay_load(TOUR, NULL);
    assert_true(level && tour);
    assert_int_equal(level->warning_count, 0);
    SureTuning tuning;
    SureRules rules;
    assert_true(sure_tuning_preset(&tuning, "agile", NULL));
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
    SureGame game;
    assert_true(sure_game_init(&game, &def));

    unsigned met = 0;
    while (game.tick < sure_replay_length(tour)) {
        sure_game_step(&game, &def, sure_replay_buttons(tour, game.tick + 1), NULL);
        met |= kinds_beside(&game, level->world);
    }
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        if (!(met >> kind & 1)) {
            fail_msg("the tour meets no %s", sure_thing_kind_name(kind));
        }
    }
    assert_int_equal(game.level.pickups, sure_world_pickups(level->world));
    sure_replay_destroy(tour);
    sure_level_destroy(level);
}

static void the_tour_fails_without_any_thing_that_it_leans_on(void **state)
{
    (void)state;
    // A door that nothing opens is no lock, so the key and the switches are spoilt, not ignored.
    const char *rules[] = {"ignore = Spring",
                           "ignore = Crumble",
                           "ignore = Timed_block",
                           "ignore = Refill",
                           "ignore = Wind",
                           "ignore = Low_gravity",
                           "ignore = Portal",
                           "key = Key with while=all",
                           "switch = Lever with while=all",
                           "switch = Clock with time=1",
                           "solid = Cracked_wall",
                           "solid = Cracked_ceiling"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Outcome outcome = run(SUREFOOT " sim cavern --input '" TOUR "' --rule '%s'", rules[i]);
        assert_int_equal(outcome.status, 0);
        if (strstr(outcome.out, "goal")) {
            fail_msg("the tour finishes with '%s'", rules[i]);
        }
    }
}

int main(void)
{
    enter_folder("cavern");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_has_every_event_and_never_dies),
        cmocka_unit_test(the_tour_meets_every_kind_and_takes_every_coin),
        cmocka_unit_test(the_tour_fails_without_any_thing_that_it_leans_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
