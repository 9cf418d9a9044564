// sure_move, with its short cuts, must give the very bits of the general path.
#include "mover/mover.h"
#include "property/trial.h"
#include "scenes/dice.h"

#include <stdio.h>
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
    printf("%-8s at %.17g, %.17g velocity %.17g, %.17g normal %g, %g flags %#x\n", name,
           mover->position.x, mover->position.y, mover->velocity.x, mover->velocity.y,
           mover->floor_normal.x, mover->floor_normal.y, (unsigned)mover->flags);
    for (int i = 0; result && i < result->contact_count; i++) {
        const SureContact *contact = &result->contacts[i];
        printf("  item %u cell %d,%d at %.17g, %.17g normal %g, %g speed %.17g\n",
               (unsigned)contact->piece.id.index, contact->piece.column, contact->piece.row,
               contact->position.x, contact->position.y, contact->normal.x, contact->normal.y,
               contact->speed);
    }
}

// Makes one move both ways from where a character has got to; and again with no result asked for.
static bool both_agree(const Play *play, int tick, SureVec2 velocity, unsigned options,
                       bool explain)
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
    if (!same && explain) {
        printf("a %s of %g x %g, options %u\n",
               body->def.shape == SURE_BODY_BOX ? "box" : "capsule", body->def.width,
               body->def.height, options);
        print_move("from", &start, NULL);
        print_move("fast", &fast, &results[0]);
        print_move("quiet", &quiet, NULL);
        print_move("general", &general, &results[1]);
    }
    return same;
}

bool play_paths_agree(const Play *play, int tick, SureButtons buttons, bool explain)
{
    Dice *dice = &(Dice){sure_character_hash(&play->hero)};
    SureVec2 usual = {sure_buttons_axis(buttons) * play->rules.tuning.run.speed,
                      play->hero.mover.velocity.y + 1100 * play->rules.dt};
    SureVec2 any = dice_point(dice, (SureRect){-900, -900, 1800, 1800});
    int way = dice_int(dice, 0, 5);
    any = (SureVec2){way == 0 ? 0 : any.x, way == 1 ? 0 : any.y};
    return both_agree(play, tick, usual, buttons.held & SURE_BUTTON_DOWN ? SURE_MOVE_DROP : 0,
                      explain) &&
           both_agree(play, tick, way == 2 ? (SureVec2){usual.x, -420} : any, 0, explain);
}
