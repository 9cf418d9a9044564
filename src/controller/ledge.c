// Hanging from a ledge, and pulling up onto it. The hero's hands are at the top of its body. It
// checks its ledge on each tick, so one that has gone or tipped too far drops it.
#include "base/exact.h"

#include "controller/ledge_shape.h"
#include "controller/moves.h"

// How far from where it was left a held ledge is looked for, in px.
#define LEDGE_SLACK 0.5

// A hero this near to where it should be is there, in px.
#define LEDGE_THERE 1e-6

// Feet that would hang this near to a floor land on it instead, in px.
#define LEDGE_LEAST_DROP 0.02

// A pull-up starts over the corner with this share of a tick's climb still to rise, since a ledge
// that turns is never quite level with the feet.
#define LEDGE_NEARLY_LEVEL 0.25

// How far a ledge takes its corner in this step.
static SureVec2 ledge_carry(const SureStep *step, SureId id, SureVec2 corner)
{
    const Item *item = world_item(step->world, id);
    if (!item || item->grid || !item_moves(item)) {
        return vec_make(0, 0);
    }
    return sure_item_carry(step->world, item, step->tick, corner);
}

void sure_ledge_let_go(SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureVec2 carry = ledge_carry(step, hero->ledge, vec_add(hero->mover.position, hero->grip));
    hero_interrupt(hero);
    hero->doing |= SURE_DOING_LEDGE_DROP;
    hero->mover.velocity = vec_make(0, 0);
    step->steered = false;
    if (!vec_is_zero(carry)) {
        SureVec2 velocity = vec_scale(carry, step->rules->tick_rate);
        sure_pushes_inherit(hero, sure_pushes_kept(step->rules, velocity, false));
    }
}

// Sets the velocity that takes the feet to `feet`, as the ledge carries that place. The hands hold
// against any wind.
static void move_on_ledge(SureStep *step, const Ledge *ledge, SureVec2 feet)
{
    SureCharacter *hero = step->hero;
    SureVec2 way = vec_sub(feet, hero->mover.position);
    if (fabs(way.x) + fabs(way.y) < LEDGE_THERE) {
        way = vec_make(0, 0);
    }
    way = vec_add(way, ledge_carry(step, ledge->id, ledge->corner));
    hero->mover.velocity =
        vec_sub(vec_scale(way, step->rules->tick_rate), step->world->situation.drift);
    hero->ledge = ledge->id;
    hero->grip = vec_sub(ledge->corner, feet);
    step->steered = true;
}

// Straight up, and then over the corner.
static void pull_up(SureStep *step, const Ledge *ledge, SureVec2 top)
{
    SureVec2 feet = step->hero->mover.position;
    double stride = step->rules->tuning.ledge.climb_speed * step->rules->dt;
    double rise = within_limit(top.y - feet.y, stride);
    bool level = rise > -stride * LEDGE_NEARLY_LEVEL;
    double across = level ? within_limit(top.x - feet.x, stride - fabs(rise)) : 0;
    move_on_ledge(step, ledge, vec_add(feet, vec_make(across, rise)));
}

// Leaves the hero as if it had just slid down the wall, for the jump stage to kick off.
static bool kicks_off(SureStep *step, const Ledge *ledge)
{
    const SureThing *thing = piece_thing(step->world, &(SurePiece){.id = ledge->id});
    if (!(step->pressed & SURE_BUTTON_JUMP) || step->axis * ledge->side >= 0 ||
        step->rules->tuning.wall.jump_speed == 0 || (thing && !thing->wall_jump)) {
        return false;
    }
    sure_ledge_let_go(step);
    step->hero->wall = (int8_t)ledge->side;
    step->hero->wall_coyote = (uint16_t)(step->rules->internal.wall_coyote + 1);
    return true;
}

// A hero that hangs in its place, on a ledge that stays where it is, has nothing to work out.
static bool hangs_at_rest(SureStep *step)
{
    const SureCharacter *hero = step->hero;
    const SureBodyDef *body = &step->rules->body.def;
    SureVec2 off = vec_sub(hero->grip, vec_make(hero->facing * body->width / 2, -body->height));
    Ledge ledge = {hero->ledge, vec_add(hero->mover.position, hero->grip), hero->facing};
    if ((hero->doing & SURE_DOING_LEDGE_CLIMB) || vertical_direction(step) != 0 ||
        (step->pressed & ANY_JUMP_BUTTON) || step->rules->tuning.ledge.reach == 0 ||
        fabs(off.x) + fabs(off.y) >= LEDGE_THERE || !sure_ledge_is_still_there(step, &ledge)) {
        return false;
    }
    move_on_ledge(step, &ledge, hero->mover.position);
    return true;
}

static void hold_ledge(SureStep *step)
{
    SureCharacter *hero = step->hero;
    bool pulling = hero->doing & SURE_DOING_LEDGE_CLIMB;
    Ledge ledge;
    SureVec2 feet;
    if (step->rules->tuning.ledge.reach == 0 || (!pulling && vertical_direction(step) > 0) ||
        !sure_ledge_find(step, vec_add(hero->mover.position, hero->grip), hero->facing, LEDGE_SLACK,
                         0, &ledge)) {
        sure_ledge_let_go(step);
        return;
    }
    if (!pulling && kicks_off(step, &ledge)) {
        return;
    }
    bool asked = vertical_direction(step) < 0 || (step->pressed & ANY_JUMP_BUTTON);
    if ((pulling || asked) && sure_ledge_standing_place(step, &ledge, &feet)) {
        if (!pulling) {
            hero->doing |= SURE_DOING_LEDGE_CLIMB;
            report_move_event(step, SURE_MOVE_EVENT_LEDGE_CLIMB);
        }
        pull_up(step, &ledge, feet);
    } else if (!pulling && sure_ledge_hanging_place(step, &ledge, &feet)) {
        move_on_ledge(step, &ledge, feet);
    } else {
        sure_ledge_let_go(step);
    }
}

// A fast fall must not skip a ledge, so the hands also reach as far as this tick will take them.
static bool ledge_in_reach(const SureStep *step, int side, Ledge *ledge)
{
    const SureMover *mover = &step->hero->mover;
    const SureBodyDef *body = &step->rules->body.def;
    double reach = step->rules->tuning.ledge.reach;
    SureVec2 hands = vec_add(mover->position, vec_make(side * body->width / 2, -body->height));
    double fall = (mover->velocity.y + step->world->situation.drift.y) * step->rules->dt;
    return reach > 0 && sure_ledge_find(step, hands, side, reach, real_max(fall - reach, 0), ledge);
}

// The way to the hang has to be open, and not end on a floor.
static bool can_reach_hang(const SureStep *step, SureVec2 feet)
{
    const SureBody *body = &step->rules->body;
    SureFilter floors = {body->def.mask, sure_filter_default().roles};
    SureVec2 from = {feet.x, real_min(step->hero->mover.position.y, feet.y)};
    SureVec2 down = {0, feet.y - from.y + LEDGE_LEAST_DROP};
    SureHit hit;
    return !sure_world_cast_body(step->world, step->tick - 1, body, from, down, floors, &hit) ||
           !is_floor_for(body, hit.normal);
}

static bool reaches_for_ledge(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    return !hero_on_floor(hero) && hero->mover.velocity.y >= 0 && step->axis != 0;
}

// The ledge that a hero who reaches for one would take, and where its feet would hang.
static bool ledge_to_grab(const SureStep *step, Ledge *ledge, SureVec2 *feet)
{
    const SureCharacter *hero = step->hero;
    const unsigned busy = SURE_DOING_DIVE | SURE_DOING_SWIM | SURE_DOING_LEDGE_DROP;
    if (step->steered || (hero->doing & busy) || (hero->flags & SURE_CHARACTER_CROUCHED) ||
        (step->held & SURE_BUTTON_DOWN) || hero->lock > 0 || hero_is_trapped(hero)) {
        return false;
    }
    return ledge_in_reach(step, step->axis > 0 ? 1 : -1, ledge) &&
           sure_ledge_hanging_place(step, ledge, feet) && can_reach_hang(step, *feet);
}

bool sure_ledge_is_next(const SureStep *step)
{
    SureStep next = *step;
    Ledge ledge;
    SureVec2 feet;
    next.tick++;
    return reaches_for_ledge(step) && ledge_to_grab(&next, &ledge, &feet);
}

static void grab_ledge(SureStep *step)
{
    SureCharacter *hero = step->hero;
    Ledge ledge;
    SureVec2 feet;
    if (!ledge_to_grab(step, &ledge, &feet)) {
        return;
    }
    sure_pushes_clear(hero);
    hero_end_coyote_time(hero);
    hero_refill(hero);
    hero->doing |= SURE_DOING_HANG;
    hero->facing = (int8_t)ledge.side;
    hero->wall_lock = 0;
    move_on_ledge(step, &ledge, feet);
}

SURE_NOINLINE static void look_for_ledge(SureStep *step)
{
    SureCharacter *hero = step->hero;
    Ledge ledge;
    if (hero->doing & SURE_DOING_HANG) {
        if (!hangs_at_rest(step)) {
            hold_ledge(step);
        }
    } else if (hero->doing & SURE_DOING_LEDGE_DROP) {
        if (hero_on_floor(hero) || !ledge_in_reach(step, hero->facing, &ledge)) {
            hero_stop_doing(hero, SURE_DOING_LEDGE_DROP);
        }
    } else {
        grab_ledge(step);
    }
}

SURE_EXTERN_INLINE void sure_ledge_steer(SureStep *step)
{
    const SureCharacter *hero = step->hero;
    if ((hero->doing & (SURE_DOING_HANG | SURE_DOING_LEDGE_DROP)) || reaches_for_ledge(step)) {
        look_for_ledge(step);
    }
}

// A pull-up ends level with the corner, which is above a top that slopes away.
static void stand_on_ledge(const SureStep *step)
{
    SureMover *mover = &step->hero->mover;
    const SureBody *body = &step->rules->body;
    SureVec2 down = {0,
                     LEDGE_FOOTING * body->def.width * real_min(body->internal.floor_tangent, 1) +
                         LEDGE_LEAST_DROP};
    SureHit hit;
    if (sure_world_cast_body(step->world, step->tick, body, mover->position, down, solids_of(body),
                             &hit)) {
        sure_mover_teleport(mover, body, step->world, step->tick, hit.position);
    }
}

void sure_ledge_after_move(const SureStep *step, SureVec2 aim)
{
    SureCharacter *hero = step->hero;
    const SureBody *body = &step->rules->body;
    SureVec2 miss = vec_sub(aim, hero->mover.position);
    hero->grip = vec_add(hero->grip, miss);
    hero->mover.velocity = vec_make(0, 0); // relative to the ledge, as on a floor
    hero->mover.lead = 0;
    if (-hero->facing * hero->grip.x > LEDGE_FOOTING * body->def.width - LEDGE_SLACK / 2) {
        hero_interrupt(hero);
        if (!hero_is_trapped(hero)) {
            stand_on_ledge(step);
        }
    } else if (hero_on_floor(hero) || hero_is_trapped(hero) ||
               vec_length(miss) > step->rules->tuning.ledge.reach) { // something scraped it off
        hero_interrupt(hero);
        hero->doing |= SURE_DOING_LEDGE_DROP;
    }
}
