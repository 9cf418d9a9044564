// The moves that a tuning may turn on do what their tunables say, and only where they can.
#include "scenes/step.h"

// A ledge's corner is where its top and its face would meet, and a worn one is this far in. In px.
#define CORNER_WEAR 0.5

// How far in from the corner its top is looked at, in px.
#define CORNER_DEPTH 0.05

// A point this near to the water's edge may be wet or dry, in px.
#define WATERLINE 0.02

// What rounding can do to a speed, in px/s.
#define SPEED_ROUNDING 1e-6

static Figure spot(double x, double y, double radius)
{
    return (Figure){{x, y, x, y}, radius};
}

static bool moves_are_turned_on(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    switch (step->hero->state) {
    case SURE_STATE_HANG:
        return tuning->ledge.reach > 0;
    case SURE_STATE_GLIDE:
        return tuning->glide.speed != SURE_UNLIMITED && (step->buttons.held & STEP_JUMP_BUTTONS);
    case SURE_STATE_DIVE:
        return tuning->dive.speed > 0 && (step->watch->hero.state == SURE_STATE_DIVE ||
                                          (step->watch->hero.doing & SURE_DOING_DIVE) ||
                                          (step_pressed(step) & SURE_BUTTON_DOWN));
    case SURE_STATE_SWIM:
        return tuning->swim.speed > 0;
    default:
        return true;
    }
}

// A ledge that has just moved under something, or been covered, drops the hero on the next tick.
static bool is_covered(const Step *step, Figure top)
{
    double reach = step_distance(step) + step->body->width + step->rules->tuning.ledge.reach;
    return oracle_meets(step->oracle, ORACLE_SOLIDS, top) &&
           !step_any_platform_is_near(step, reach) && !step_any_change_is_near(step, reach);
}

// The hero says where the corner is. That must be on a solid, with none just over it, and
// near the hands until a pull-up.
static bool hangs_from_a_ledge(const Step *step)
{
    const SureCharacter *hero = step->hero;
    if (hero->state != SURE_STATE_HANG) {
        return true;
    }
    double reach = step->rules->tuning.ledge.reach + CORNER_WEAR;
    double half_width = step->body->width / 2;
    double ahead = hero->grip.x * hero->facing;
    bool at_hands = fabs(hero->grip.y + step->body->height) <= reach &&
                    ahead >= half_width - reach && ahead <= 2 * half_width + reach;
    SureVec2 corner = {step->after->position.x + hero->grip.x,
                       step->after->position.y + hero->grip.y};
    return (at_hands || (hero->doing & SURE_DOING_LEDGE_CLIMB)) &&
           !(step->after->flags & SURE_MOVER_ON_FLOOR) &&
           oracle_meets(step->oracle, ORACLE_SOLIDS, spot(corner.x, corner.y, CORNER_WEAR)) &&
           !is_covered(step,
                       spot(corner.x + hero->facing * CORNER_DEPTH, corner.y - CORNER_WEAR / 2, 0));
}

// A press that may yet become a jump does not glide.
static bool held_jump_glides(const Step *step)
{
    const SureCharacter *was = &step->watch->hero;
    return step->rules->tuning.glide.speed == SURE_UNLIMITED ||
           step->hero->state != SURE_STATE_FALL || was->state != SURE_STATE_FALL ||
           !(step->buttons.held & was->held & STEP_JUMP_BUTTONS) || step->hero->buffer > 0 ||
           (step->hero->flags & SURE_CHARACTER_UP_TAKEN) || step->result->events != 0 ||
           (step->hero->doing & SURE_DOING_LEDGE_DROP);
}

static bool dive_keeps_its_speed(const Step *step)
{
    if (step->hero->state != SURE_STATE_DIVE) {
        return true;
    }
    double error = fabs(step->after->velocity.y - step->rules->tuning.dive.speed);
    return !(step->after->flags & SURE_MOVER_ON_FLOOR) &&
           (error <= SPEED_ROUNDING || !step_flew_freely(step));
}

// `height` is from 0 at the feet to 1 at the head.
static bool is_in_water(const Step *step, double height, bool surely)
{
    SureVec2 feet = step->after->position;
    Figure point = spot(feet.x, feet.y - height * step->body->height, surely ? 0 : WATERLINE);
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (piece->kind == SURE_THING_WATER && !piece->absent && oracle_piece_meets(piece, point)) {
            return true;
        }
    }
    return false;
}

static bool swims_only_in_water(const Step *step)
{
    return !(step->hero->doing & SURE_DOING_SWIM) || is_in_water(step, 0.5, false);
}

// One who is on the way up with its head out may be leaping out.
static bool swims_in_water(const Step *step)
{
    return step->rules->tuning.swim.speed == 0 || (step->hero->doing & SURE_DOING_SWIM) ||
           step_is_trapped(step) || !is_in_water(step, 0.5, true) ||
           (step->after->velocity.y < 0 && !is_in_water(step, 1, true));
}

static bool dash_keeps_its_speed(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    if (!(step->hero->flags & SURE_CHARACTER_DASHING) || !step_flew_freely(step) ||
        step->before->lead != 0) {
        return true;
    }
    double x = fabs(step->after->position.x - step->before->position.x);
    double y = fabs(step->after->position.y - step->before->position.y);
    bool is_allowed = y == 0 || (x == 0 && tuning->dash.directions >= 4) ||
                      (fabs(x - y) <= ALWAYS_TOLERANCE && tuning->dash.directions == 8);
    return is_allowed &&
           fabs(hypot(x, y) - tuning->dash.speed * step->rules->dt) <= ALWAYS_TOLERANCE;
}

static bool held_jump_keeps_its_speed(const Step *step)
{
    int ticks = step->watch->held_jump_ticks;
    return ticks < 2 || ticks * step->rules->dt > step->rules->tuning.jump.hold_time ||
           step->after->velocity.y == step->before->velocity.y;
}

// What came from outside is not cut.
static bool released_jump_is_capped(const Step *step)
{
    const SureCharacter *was = &step->watch->hero;
    bool released = step->watch->released_jump && step_flew_freely(step) && !step->result->events;
    return !released || step->hero->state != SURE_STATE_JUMP ||
           -step->after->velocity.y <= fmax(step->rules->tuning.jump.cut_speed, -was->impulse.y);
}

static bool wall_is_not_used_twice(const Step *step)
{
    return step->rules->tuning.wall.same_wall || !(step->result->events & SURE_EVENT_WALL_JUMP) ||
           step->watch->kicked_toward != step->hero->facing;
}

void further_moves_count(Watch *watch, const Step *step)
{
    const SureCharacter *hero = step->hero;
    bool held = step->buttons.held & STEP_JUMP_BUTTONS;
    bool rising = hero->state == SURE_STATE_JUMP && step_flew_freely(step);
    watch->released_jump = watch->held_jump_ticks > 0 && !held;
    if (step->result->events & SURE_EVENT_JUMP) {
        watch->held_jump_ticks =
            held && hero->state == SURE_STATE_JUMP && step->result->move.contact_count == 0;
    } else if (watch->held_jump_ticks > 0 && held && rising && !step->result->events) {
        watch->held_jump_ticks++;
    } else {
        watch->held_jump_ticks = 0;
    }
}

void further_moves_remember(Watch *watch, const Step *step)
{
    const SureCharacter *hero = step->hero;
    if (step->result->events & SURE_EVENT_WALL_JUMP) {
        watch->kicked_toward = hero->facing > 0 ? 1 : -1;
    }
    unsigned other_wall = watch->kicked_toward > 0 ? SURE_MOVER_WALL_RIGHT : SURE_MOVER_WALL_LEFT;
    if ((hero->mover.flags & (SURE_MOVER_ON_FLOOR | other_wall)) ||
        (hero->flags & SURE_CHARACTER_CLIMBING) || hero->state == SURE_STATE_HANG) {
        watch->kicked_toward = 0;
    }
}

const StepRule further_move_rules[] = {
    {moves_are_turned_on, "made a move that is off, or was not asked for"},
    {hangs_from_a_ledge, "hangs with no ledge at its hands"},
    {held_jump_glides, "falls with jump held, and does not glide"},
    {dive_keeps_its_speed, "a dive is on a floor, or not at its speed"},
    {swims_only_in_water, "swims out of water"},
    {swims_in_water, "is in water, and does not swim"},
    {dash_keeps_its_speed, "a dash is not at its speed, or not in one of its directions"},
    {held_jump_keeps_its_speed, "a held jump slowed too soon"},
    {released_jump_is_capped, "a released jump rises too fast"},
    {wall_is_not_used_twice, "jumped off the same wall twice"},
    {NULL, NULL},
};
