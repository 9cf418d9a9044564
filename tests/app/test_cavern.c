// The built-in cavern: it can be played through, and every move and kind of thing has a use in it.
#include "process.h"
#include "setup/replays.h"
#include "surefoot/level.h"
#include "surefoot/surefoot.h"

#include <string.h>

#define TOUR SUREFOOT_SOURCE_DIR "/assets/cavern-tour.txt"

// Whether a trace has this as a whole state or event.
static bool has_word(const char *trace, const char *word)
{
    for (const char *at = strstr(trace, word); at; at = strstr(at + 1, word)) {
        if (at > trace && strchr(", ", at[-1]) && strchr(", \r\n", at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

static void the_tour_has_every_event_and_never_dies(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " sim cavern --input '" TOUR "'");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    for (int event = 0; sure_thing_event_name(event); event++) {
        if (!has_word(outcome.out, sure_thing_event_name(event))) {
            fail_msg("the tour has no %s", sure_thing_event_name(event));
        }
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

// What the tour comes across. Each set has bit N for value N.
typedef struct Sights {
    unsigned kinds;
    unsigned states;
    unsigned move_events;
    unsigned gravities_stood_in;
    int ticks_on_turning_floor;
    int ticks_on_crate;
    int coins_left;
} Sights;

static void note_floor(Sights *sights, const SureGame *game, const SureWorld *world)
{
    const SureMover *mover = &game->hero.mover;
    if (!(mover->flags & SURE_MOVER_ON_FLOOR)) {
        return;
    }
    SureId floor = mover->floor;
    const SureThing *thing = sure_world_thing(world, floor);
    sights->gravities_stood_in |= 1U << game->hero.gravity;
    sights->ticks_on_crate += thing && thing->kind == SURE_THING_CRATE;
    sights->ticks_on_turning_floor += thing && thing->spin != 0;
}

static Sights take_the_tour(void)
{
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    SureLevel *level = sure_level_load(SUREFOOT_SOURCE_DIR "/assets/cavern.ldtk", &options, NULL);
    SureReplay *tour = replay_load(TOUR, NULL);
    assert_true(level && tour);
    assert_int_equal(level->warning_count, 0);
    SureTuning tuning;
    SureRules rules;
    assert_true(sure_tuning_preset(&tuning, "acrobat", NULL));
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
    SureGame game;
    assert_true(sure_game_init(&game, &def));

    Sights sights = {0};
    while (game.tick < sure_replay_length(tour)) {
        SureStepResult result;
        sure_game_step(&game, &def, sure_replay_buttons(tour, game.tick + 1), &result);
        sights.kinds |= kinds_beside(&game, level->world);
        sights.states |= 1U << game.hero.state;
        sights.move_events |= result.move_events;
        note_floor(&sights, &game, level->world);
    }
    sights.coins_left = sure_world_pickup_count(level->world) - (int)game.level.pickups;
    sure_replay_destroy(tour);
    sure_level_destroy(level);
    return sights;
}

static void the_tour_meets_every_kind_and_takes_every_coin(void **state)
{
    (void)state;
    Sights sights = take_the_tour();
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        if (!(sights.kinds >> kind & 1)) {
            fail_msg("the tour meets no %s", sure_thing_kind_name(kind));
        }
    }
    assert_int_equal(sights.coins_left, 0);
}

static void the_tour_makes_every_move_that_acrobat_adds(void **state)
{
    (void)state;
    Sights sights = take_the_tour();
    unsigned states = 1U << SURE_STATE_HANG | 1U << SURE_STATE_GLIDE | 1U << SURE_STATE_DIVE |
                      1U << SURE_STATE_SWIM;
    assert_int_equal(sights.states & states, states);
    // A flip takes jump.flips, which acrobat leaves off.
    unsigned made = sights.move_events | SURE_MOVE_EVENT_FLIP;
    for (unsigned event = 1; sure_move_event_name(event); event <<= 1) {
        if (!(made & event)) {
            fail_msg("the tour has no %s", sure_move_event_name(event));
        }
    }
}

static void the_tour_stands_on_a_ceiling_a_wall_a_crate_and_a_beam(void **state)
{
    (void)state;
    Sights sights = take_the_tour();
    assert_int_equal(sights.gravities_stood_in,
                     1U << SURE_GRAVITY_DOWN | 1U << SURE_GRAVITY_UP | 1U << SURE_GRAVITY_RIGHT);
    assert_true(sights.ticks_on_crate > 0);
    assert_true(sights.ticks_on_turning_floor > 0);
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
                           "ignore = Water",
                           "ignore = Crate",
                           "ignore = Beam",
                           "ignore = Gravity_up",
                           "ignore = Gravity_right",
                           "solid = Cracked_floor",
                           "switch = Plate with while=all",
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
        cmocka_unit_test(the_tour_makes_every_move_that_acrobat_adds),
        cmocka_unit_test(the_tour_stands_on_a_ceiling_a_wall_a_crate_and_a_beam),
        cmocka_unit_test(the_tour_fails_without_any_thing_that_it_leans_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
