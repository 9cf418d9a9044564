// Pushing a crate. The controller only notes it: the game moves the crate, at up to
// `body.push_speed`, and the crate holds the hero to that.
#include "base/exact.h"

#include "controller/moves.h"

static bool presses_on_crate(const SureStep *step)
{
    const SureMoveResult *move = &step->result->move;
    for (int i = 0; i < move->contact_count; i++) {
        const SureContact *contact = &move->contacts[i];
        if (contact->side == SURE_SIDE_WALL && contact->normal.x * step->axis < 0) {
            const SureThing *thing = piece_thing(step->world, &contact->piece);
            if (thing && thing->kind == SURE_THING_CRATE) {
                return true;
            }
        }
    }
    return false;
}

SURE_NOINLINE void sure_crate_push_settle(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (step->rules->tuning.body.push_speed == 0 || !hero_on_floor(hero) ||
        !presses_on_crate(step)) {
        hero_stop_doing(hero, SURE_DOING_PUSH);
    } else if (!(hero->doing & SURE_DOING_PUSH)) {
        hero->doing |= SURE_DOING_PUSH;
        report_move_event(step, SURE_MOVE_EVENT_PUSH);
    }
}
