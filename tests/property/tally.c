// The counts that show what the trials reach.
#include "property/trial.h"
#include "surefoot/crowd.h"

#include <stdio.h>

static void count_further_moves(Tally *tally, const Trial *trial, const Play *play, int tick)
{
    static const uint32_t moves[COUNT_AIMED_DASHES - COUNT_MOVES] = {
        SURE_MOVE_EVENT_HANG, SURE_MOVE_EVENT_LEDGE_CLIMB, SURE_MOVE_EVENT_GLIDE,
        SURE_MOVE_EVENT_DIVE, SURE_MOVE_EVENT_SWIM,        SURE_MOVE_EVENT_STROKE,
        SURE_MOVE_EVENT_FLIP};
    const SureCharacter *hero = &play->hero;
    for (int i = 0; play->result.move_events && i < COUNT_AIMED_DASHES - COUNT_MOVES; i++) {
        tally->of[COUNT_MOVES + i] += (play->result.move_events & moves[i]) != 0;
    }
    tally->of[COUNT_AIMED_DASHES] += (play->result.events & SURE_EVENT_DASH) && hero->dash_y != 0;
    tally->of[COUNT_SPRINTING] += hero->state == SURE_STATE_RUN &&
                                  (hero->held & SURE_BUTTON_SPRINT) &&
                                  trial->tuning.run.sprint_speed > 0;
    tally->of[COUNT_HELD_JUMPS] += hero->jump_hold > 0;
    if (trial->turns[tick - 1]) {
        tally->of[COUNT_CODE_TURNS] += play->turned.gravity != play->unturned.gravity;
        tally->of[COUNT_REFUSED_TURNS] += play->turned.gravity != trial->turns[tick - 1] - 1;
    }
}

static void count_turning_shapes(Tally *tally, const Trial *trial, const Play *play)
{
    const SureMoveResult *move = &play->result.move;
    for (int i = 0; i < trial->plan.shape_count; i++) {
        bool met = false;
        for (int j = 0; trial->plan.shapes[i].spin != 0 && j < move->contact_count; j++) {
            met = met || move->contacts[j].piece.id.index == play->ids[i].index;
        }
        tally->of[COUNT_BY_TURNING] += met;
        tally->of[COUNT_RIDING_TURNING] += met && (play->hero.mover.flags & SURE_MOVER_ON_FLOOR) &&
                                           play->hero.mover.floor.index == play->ids[i].index;
    }
}

void tally_step(Tally *tally, const Trial *trial, const Play *play, int tick)
{
    const unsigned assists =
        SURE_MOVED_UP_STEP | SURE_MOVED_ROUND_CORNER | SURE_MOVED_ONTO_LEDGE | SURE_MOVED_CLEAR;
    unsigned flags = play->hero.mover.flags;
    SureVec2 normal = play->hero.mover.floor_normal;
    tally->of[COUNT_STEPS]++;
    tally->of[COUNT_ON_FLOOR] += (flags & SURE_MOVER_ON_FLOOR) != 0;
    tally->of[COUNT_ON_SLOPE] += normal.x != 0 && normal.y != 0;
    tally->of[COUNT_AT_WALL] += (flags & SURE_MOVER_ON_WALL) != 0;
    tally->of[COUNT_RIDING] += (flags & SURE_MOVER_RIDING) != 0;
    tally->of[COUNT_CRUSHED] += (flags & SURE_MOVER_CRUSHED) != 0;
    tally->of[COUNT_STUCK] += (flags & SURE_MOVER_STUCK) != 0;
    tally->of[COUNT_HELPED] += (play->result.move.flags & assists) != 0;
    tally->of[COUNT_TURNED] += play->hero.gravity != SURE_GRAVITY_DOWN;
    tally->of[COUNT_CUT_SHORT] += (play->result.move.flags & SURE_MOVED_SHORT) != 0;
    count_turning_shapes(tally, trial, play);
    count_further_moves(tally, trial, play, tick);
}

static bool is_body(const Company *company, SureId id)
{
    bool is_crate = false;
    for (int i = company->players; i < company->count; i++) {
        is_crate = is_crate || company->crates[i].id.index == id.index;
    }
    return is_crate || sure_crowd_player(id) >= 0;
}

void tally_meeting(Tally *tally, const Company *company, int player, const SureCharacter *hero,
                   const SureStepResult *result)
{
    const Member *member = &company->members[player];
    bool on_body = (hero->mover.flags & SURE_MOVER_ON_FLOOR) && is_body(company, hero->mover.floor);
    bool against = false;
    for (int i = 0; i < result->move.contact_count; i++) {
        const SureContact *contact = &result->move.contacts[i];
        against =
            against || (contact->side != SURE_SIDE_FLOOR && is_body(company, contact->piece.id));
    }
    tally->of[COUNT_ON_BODY] += on_body;
    tally->of[COUNT_AGAINST_BODY] += against;
    tally->of[COUNT_STACK_RIDES] += on_body && hero->mover.velocity.x == 0 &&
                                    (member->from.core.left != member->to.core.left ||
                                     member->from.core.bottom != member->to.core.bottom);
    tally->of[COUNT_PUSHING] += (hero->doing & SURE_DOING_PUSH) != 0;
}

void tally_step_among_things(Tally *tally, const Trial *trial, const Play *play,
                             const Ledger *ledger)
{
    tally->of[COUNT_THING_STEPS]++;
    for (int i = 0; i < play->result.things.count; i++) {
        tally->of[COUNT_HAPPENINGS + play->result.things.list[i].event]++;
    }
    tally->of[COUNT_APPEARED] += ledger->appeared;
    tally->of[COUNT_WAITED] += ledger->waiting;
    SureVec2 drift = play->game.level.internal.drift;
    tally->of[COUNT_BLOWN] += drift.x != 0 || drift.y != 0;
    tally->of[COUNT_ZONE_TURNS] +=
        play->hero.gravity != play->moved.gravity && !(play->result.events & SURE_EVENT_RESPAWN);
    tally->of[COUNT_HELD_SWITCHES] += play->game.crates.held != 0;
    tally_meeting(tally, &ledger->company, 0, &play->hero, &play->result);
    count_further_moves(tally, trial, play, (int)play->game.tick);
}

void tally_print(const Tally *tally)
{
    static const char *const names[COUNTS] = {
        "trials",
        "steps judged",
        "  on a floor",
        "  on a slope or a corner",
        "  against a wall",
        "  riding a platform",
        "  helped by a step, a corner, a ledge or an escape",
        "  reported crushed",
        "  reported stuck",
        "  against or on a shape that turns",
        "  riding one",
        "  with gravity turned",
        "  reported cut short",
        "paths compared with a mirrored, shifted, split, reordered or turned twin",
        "  turned, with their gravity",
        "  excused: a change of under 0.001 px also parts the path",
        "steps compared on a still deck and a moving one",
        "respawns tried",
        "more steps judged among things",
        "  pickups and keys taken",
        "  switches entered",
        "  launches from a spring",
        "  crumbles gone",
        "  blocks broken",
        "  refills taken",
        "  trips through a portal",
        "  enemies stomped",
        "  solids that appeared",
        "  with a solid waiting for the hero",
        "  blown by a wind",
        "ledges grabbed",
        "ledges climbed",
        "glides",
        "dives",
        "swims",
        "strokes",
        "flips",
        "dashes up, down or on a diagonal",
        "steps of a sprint",
        "steps of a held jump",
        "turns of gravity by code",
        "  refused for want of room",
        "turns of gravity by a zone",
        "more steps judged, of players in a crowd",
        "steps on a player or a crate",
        "steps against the side or the bottom of one",
        "steps on one, carried along",
        "steps of pushing a crate",
        "steps with a crate on a switch",
        "respawns in a crowd",
        "ticks of a crowd compared with its players in another order",
        "trials failed"};
    for (int i = 0; i < COUNTS; i++) {
        printf("%12lld %s\n", tally->of[i], names[i]);
    }
}
