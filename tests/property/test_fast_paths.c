// sure_move, with its short cuts, must give the very bits of the general path.
#include "mover/mover.h"
#include "property/trial.h"
#include "scenes/arena.h"
#include "scenes/dice.h"
#include "support/check.h"

#include <string.h>

#define SAME(field) same_bits(&a->field, &b->field, sizeof a->field)

static bool same_bits(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static bool same_contact(const SureContact *a, const SureContact *b)
{
    return SAME(piece) && SAME(position) && SAME(normal) && SAME(speed) && SAME(side);
}

static bool same_zone(const SureZoneTouch *a, const SureZoneTouch *b)
{
    return SAME(piece) && SAME(bounds) && SAME(entered) && SAME(left);
}

static bool same_result(const SureMoveResult *a, const SureMoveResult *b)
{
    bool same = SAME(flags) && SAME(zone_roles) && SAME(contact_count) && SAME(zone_count) &&
                SAME(landing_speed);
    for (int i = 0; same && i < a->contact_count; i++) {
        same = same_contact(&a->contacts[i], &b->contacts[i]);
    }
    for (int i = 0; same && i < a->zone_count; i++) {
        same = same_zone(&a->zones[i], &b->zones[i]);
    }
    return same;
}

static void print_move(const char *name, const SureMover *mover, const SureMoveResult *result)
{
    print_error("%-8s at %.17g, %.17g velocity %.17g, %.17g normal %g, %g flags %#x\n", name,
                mover->position.x, mover->position.y, mover->velocity.x, mover->velocity.y,
                mover->floor_normal.x, mover->floor_normal.y, (unsigned)mover->flags);
    for (int i = 0; result && i < result->contact_count; i++) {
        const SureContact *contact = &result->contacts[i];
        print_error("  item %u cell %d,%d at %.17g, %.17g normal %g, %g speed %.17g\n",
                    (unsigned)contact->piece.id.index, contact->piece.column, contact->piece.row,
                    contact->position.x, contact->position.y, contact->normal.x, contact->normal.y,
                    contact->speed);
    }
}

// Makes one move both ways from where a character has got to; and again with no result asked for.
static bool both_agree(const Play *play, int tick, SureVec2 velocity, unsigned options)
{
    const SureBody *body = sure_character_body(&play->hero, &play->rules);
    SureMover start = play->hero.mover;
    start.velocity = velocity;
    SureMover fast = start;
    SureMover quiet = start;
    SureMover general = start;
    SureMoveResult results[2];
    memset(&results[0], 0x55, sizeof results[0]);
    memset(&results[1], 0xAA, sizeof results[1]);
    sure_move(&fast, body, play->world, tick, options, &results[0]);
    sure_move(&quiet, body, play->world, tick, options, NULL);
    sure_move_general(&general, body, play->world, tick, options, &results[1]);
    bool same = same_bits(&fast, &general, sizeof fast) && same_bits(&fast, &quiet, sizeof fast) &&
                same_result(&results[0], &results[1]);
    if (!same) {
        print_error("a %s of %g x %g, options %u\n",
                    body->def.shape == SURE_BODY_BOX ? "box" : "capsule", body->def.width,
                    body->def.height, options);
        print_move("from", &start, NULL);
        print_move("fast", &fast, &results[0]);
        print_move("quiet", &quiet, NULL);
        print_move("general", &general, &results[1]);
    }
    return same;
}

// The move that a controller would make next, a jump, and any move at all.
static bool agree_from_here(const Play *play, int tick, SureButtons buttons, Dice *dice)
{
    SureVec2 usual = {sure_buttons_axis(buttons) * play->rules.tuning.run.speed,
                      play->hero.mover.velocity.y + 1100 * play->rules.dt};
    SureVec2 any = dice_point(dice, (SureRect){-900, -900, 1800, 1800});
    int way = dice_int(dice, 0, 5);
    any = (SureVec2){way == 0 ? 0 : any.x, way == 1 ? 0 : any.y};
    return both_agree(play, tick, usual, buttons.held & SURE_BUTTON_DOWN ? SURE_MOVE_DROP : 0) &&
           both_agree(play, tick, way == 2 ? (SureVec2){usual.x, -420} : any, 0);
}

static void agree_in_random_levels(void **state)
{
    (void)state;
    static Trial trial;
    for (uint64_t seed = 1; seed <= 600; seed++) {
        Dice dice = {seed};
        Play play;
        trial_make(&trial, seed);
        play_start(&play, &trial);
        for (int tick = 1; tick <= trial.ticks; tick++) {
            if (!agree_from_here(&play, tick, trial.input[tick - 1], &dice)) {
                fail_msg("seed %d, tick %d", (int)seed, tick);
            }
            play_step(&play, &trial, tick);
        }
        sure_world_destroy(play.world);
    }
}

static void agree_in_arena(bool lively, ArenaForm form)
{
    Arena *arena = arena_create(1, lively);
    Play play = {.world = arena_world(arena, form, NULL)};
    Dice dice = {1};
    SureTuning tuning = sure_tuning_default();
    for (int who = 0; who < 100; who++) {
        tuning.body.shape = who % 2 ? SURE_BODY_BOX : SURE_BODY_CAPSULE;
        assert_true(sure_rules_prepare(&play.rules, &tuning, 60, NULL));
        assert_true(
            sure_character_init(&play.hero, &play.rules, play.world, 0, arena->spawns[who]));
        for (int tick = 1; tick <= ARENA_TICKS; tick++) {
            SureButtons buttons = arena_buttons(arena->input[tick - 1][who]);
            if (!agree_from_here(&play, tick, buttons, &dice)) {
                fail_msg("character %d, tick %d", who, tick);
            }
            sure_character_step(&play.hero, &play.rules, play.world, tick, buttons, NULL);
        }
    }
    sure_world_destroy(play.world);
    arena_destroy(arena);
}

static void agree_in_the_benchmark(void **state)
{
    (void)state;
    agree_in_arena(false, ARENA_AS_GRID);
    agree_in_arena(false, ARENA_AS_SOLIDS);
    agree_in_arena(true, ARENA_AS_GRID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agree_in_random_levels),
        cmocka_unit_test(agree_in_the_benchmark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
