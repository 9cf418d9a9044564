// The dash: a short, straight burst that ignores gravity and steering.
#include "base/exact.h"

#include "controller/moves.h"

// A dash that a wall stops within this many px has gone nowhere.
#define DASH_LEAST_DISTANCE 1.0

// The sine of 45 degrees, and of 22.5. With up or down held, a stick has to be this far over for a
// level dash among four directions, or for a diagonal among eight.
#define DASH_DIAGONAL 0.70710678118654752
#define DASH_HALF_DIAGONAL 0.38

// A unit vector.
static SureVec2 dash_way(const SureCharacter *hero)
{
    if (hero->doing & SURE_DOING_STRAIGHT_DASH) {
        return vec_make(0, hero->dash_y);
    }
    double size = hero->dash_y == 0 ? 1 : DASH_DIAGONAL;
    return vec_make(hero->facing * size, hero->dash_y * size);
}

// What a wall, a floor or a ceiling has stopped stays stopped.
SURE_NOINLINE static void slow_from_dash(SureCharacter *hero, const SureRules *rules)
{
    SureVec2 *velocity = &hero->mover.velocity;
    double speed = rules->tuning.dash.end_speed;
    if (speed == SURE_UNSET) {
        speed = top_run_speed(rules, hero->held);
        if (hero->dash_y == 0) {
            velocity->x = within_limit(velocity->x, speed);
            return;
        }
        speed = real_min(speed, rules->tuning.dash.speed);
    }
    SureVec2 way = dash_way(hero);
    velocity->x = velocity->x * way.x > 0 ? way.x * speed : 0;
    velocity->y = velocity->y * way.y > 0 ? way.y * speed : 0;
    hero_protect_rise(hero);
}

void sure_dash_end(SureCharacter *hero, const SureRules *rules)
{
    if (hero->flags & SURE_CHARACTER_DASHING) {
        if (!(hero->flags & SURE_CHARACTER_REFILLED)) {
            hero->dash_cooldown = rules->internal.dash_cooldown;
        }
        slow_from_dash(hero, rules);
        hero_stop_dashing(hero);
    }
}

// Whether the wall that a dashing body has met is only a corner that its head slips under.
SURE_NOINLINE static bool slips_under(const SureStep *step, const SureMover *mover, int direction)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    SureVec2 past = {mover->position.x + direction * body->def.width / 2,
                     mover->position.y + body->def.corner_correction};
    return mover->velocity.x * direction > 0 && !(mover->flags & SURE_MOVER_ON_FLOOR) &&
           sure_body_fits(body, step->world, step->tick - 1, past);
}

SURE_INLINE bool wall_stops_dash(const SureStep *step, const SureMover *mover, int direction)
{
    return (mover->flags & wall_flag(direction)) && !slips_under(step, mover, direction);
}

// Tries the first tick of a dash, since a step or a ledge ahead may turn out to be no obstacle.
static bool dash_goes_nowhere(const SureStep *step, int direction)
{
    SureMover trial = step->hero->mover;
    SureVec2 start = trial.position;
    SureMoveResult move;
    trial.velocity = (SureVec2){direction * step->rules->tuning.dash.speed, 0};
    sure_move(&trial, hero_body(step->hero, step->rules), step->world, step->tick, 0, &move);
    if (!wall_stops_dash(step, &trial, direction)) {
        return false;
    }
    for (int i = 0; i < move.contact_count; i++) {
        const SureThing *thing = piece_thing(step->world, &move.contacts[i].piece);
        if (thing && (thing->by & SURE_BY_DASH) && move.contacts[i].side != SURE_SIDE_FLOOR) {
            return false; // it will break
        }
    }
    for (int i = 0; i < move.contact_count; i++) {
        const SureContact *contact = &move.contacts[i];
        if (contact->side == SURE_SIDE_WALL && contact->normal.x * direction < 0) {
            return fabs(contact->position.x - start.x) < DASH_LEAST_DISTANCE;
        }
    }
    return false;
}

// The way that a dash would go: -1 or 1, or 0 when it would go nowhere.
static int dash_direction(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    int direction = hero->facing < 0 ? -1 : 1;
    if (step->axis != 0) {
        direction = step->axis > 0 ? 1 : -1;
    }
    if (!dash_goes_nowhere(step, direction)) {
        return direction;
    }
    bool may_turn = step->axis == 0 && !hero_on_floor(hero);
    return may_turn && !dash_goes_nowhere(step, -direction) ? -direction : 0;
}

// Aims up, down or diagonally, if the buttons ask for that. On a floor, down is left to the crouch.
static bool aim_off_level(SureStep *step)
{
    SureCharacter *hero = step->hero;
    uint32_t directions = step->rules->tuning.dash.directions;
    int vertical = vertical_direction(step);
    double across = fabs(step->axis);
    if (directions == 2 || vertical == 0 || (vertical > 0 && hero_on_floor(hero)) ||
        (directions == 4 && across > DASH_DIAGONAL)) {
        return false;
    }
    hero->dash_y = (int8_t)vertical;
    face_the_axis(step);
    if (directions == 4 || across < DASH_HALF_DIAGONAL) {
        hero->doing |= SURE_DOING_STRAIGHT_DASH;
    }
    if (step->held & SURE_BUTTON_UP_JUMP) { // it aimed the dash, and must not jump out of it
        hero->flags |= SURE_CHARACTER_UP_TAKEN;
        hide_up_jump(step);
    }
    if (vertical < 0) {
        hero->buffer = 0;
    }
    return true;
}

SURE_NOINLINE static void start_dash(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (hero_is_trapped(hero)) {
        return;
    }
    if (!aim_off_level(step)) {
        int direction = dash_direction(step);
        if (direction == 0) {
            return;
        }
        hero->facing = (int8_t)direction;
    }
    sure_pushes_clear(hero);
    hero_interrupt(hero);
    hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
    hero->flags |= SURE_CHARACTER_DASHING;
    hero->dash = step->rules->internal.dash;
    hero->dashes_used++;
    hero->wall_lock = hero->lock = 0;
    step->result->events |= SURE_EVENT_DASH;
}

// A diagonal dash slides along whatever stops only half of it.
static bool dash_is_stopped(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    if (hero->dash_y == 0) {
        return wall_stops_dash(step, &hero->mover, hero->facing);
    }
    unsigned contacts = hero->mover.flags;
    return (contacts & (hero->dash_y < 0 ? SURE_MOVER_ON_CEILING : SURE_MOVER_ON_FLOOR)) &&
           ((hero->doing & SURE_DOING_STRAIGHT_DASH) || (contacts & wall_flag(hero->facing)));
}

SURE_EXTERN_INLINE void sure_dash_steer(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureTuning *tuning = &step->rules->tuning;
    if ((hero->flags & SURE_CHARACTER_DASHING) &&
        (hero->dash == 0 || dash_is_stopped(step) || tuning->dash.speed == 0)) {
        sure_dash_end(hero, step->rules);
        if (tuning->dash.end_speed != SURE_UNSET && hero->lock == 0) {
            hero->lock = 1; // or steering would change that speed before it had moved the hero
        }
    }
    if (hero->dash_cooldown > 0) {
        hero->dash_cooldown--;
    } else if ((step->pressed & SURE_BUTTON_DASH) && tuning->dash.speed > 0 && hero->dash == 0 &&
               hero->dashes_used < tuning->dash.count) {
        start_dash(step);
    }
    if (hero->dash > 0) {
        hero->dash--;
        hero->mover.velocity = vec_scale(dash_way(hero), tuning->dash.speed);
        step->steered = true;
    }
}
