// Ladders: grabbing, climbing, stepping off at the top and climbing down from above.
#include "base/exact.h"

#include "controller/moves.h"

// Feet this near to a ladder's top are on it and not in it, in px.
#define LADDER_MARGIN 0.02

// A climber this near to the line that it climbs along is on it, in px.
#define LADDER_ON_LINE 1e-6

enum {
    LADDER_MAX_PIECES = 32 // shapes and cells of ladder that one look considers
};

typedef struct LadderHold {
    bool found;
    bool is_shape;     // and not a tile
    bool beside;       // the feet are to one side of every piece
    bool overhead;     // it ends above the feet
    double x;          // where the hero climbs it
    double top;        // the highest point of the pieces that were found
    SureVec2 velocity; // during the coming move, in px/s
    SureTick tick;     // when it was there
} LadderHold;

// Where the feet are at the end of a tick.
typedef struct LadderPlace {
    SureVec2 feet;
    SureTick tick;
} LadderPlace;

// Before the move, and after it.
static LadderPlace place_before(const SureStep *step)
{
    return (LadderPlace){step->hero->mover.position, step->tick - 1};
}

static LadderPlace place_after(const SureStep *step)
{
    return (LadderPlace){step->hero->mover.position, step->tick};
}

// A narrow ladder is climbed along its middle, and a wide one anywhere that the body is wholly on
// it.
static double climbing_line(SureRect bounds, double width, double x)
{
    double middle = bounds.x + bounds.width / 2;
    double play = bounds.width > 2 * width ? (bounds.width - width) / 2 : 0;
    return middle + within_limit(x - middle, play);
}

static SureVec2 piece_velocity(const SureStep *step, const SurePiece *piece, LadderPlace from)
{
    if (piece->column >= 0) {
        return (SureVec2){0, 0}; // a tile
    }
    const Item *item = world_item(step->world, piece->id);
    SureVec2 carry = sure_item_carry(step->world, item, from.tick + 1, from.feet);
    return vec_scale(carry, step->rules->tick_rate);
}

static bool reaches_feet(SureRect bounds, SureVec2 feet)
{
    return bounds.y + bounds.height > feet.y;
}

// The nearest ladder is the one held, and of two that are as near, the slower. On the way down, one
// that has ended above the feet gives way to one that goes on.
SURE_NOINLINE static LadderHold nearest_ladder(const SureStep *step, LadderPlace place,
                                               const SureOverlap *pieces, int count)
{
    const SureBodyDef *body = &hero_body(step->hero, step->rules)->def;
    SureVec2 feet = place.feet;
    LadderHold hold = {.found = true,
                       .beside = true,
                       .x = SURE_UNLIMITED,
                       .top = SURE_UNLIMITED,
                       .tick = place.tick};
    count = count < LADDER_MAX_PIECES ? count : LADDER_MAX_PIECES;
    bool leads_down = false;
    for (int i = 0; i < count && vertical_direction(step) > 0; i++) {
        leads_down = leads_down || reaches_feet(pieces[i].bounds, feet);
    }
    for (int i = 0; i < count; i++) {
        SureRect bounds = pieces[i].bounds;
        double x = climbing_line(bounds, body->width, feet.x);
        SureVec2 velocity = piece_velocity(step, &pieces[i].piece, place);
        double nearer_by = fabs(hold.x - feet.x) - fabs(x - feet.x);
        double slower_by = vec_dot(hold.velocity, hold.velocity) - vec_dot(velocity, velocity);
        bool speed_decides = fabs(nearer_by) <= LADDER_ON_LINE && slower_by != 0;
        bool better = speed_decides ? slower_by > 0 : nearer_by > 0;
        if (better && (!leads_down || reaches_feet(bounds, feet))) {
            hold.x = x;
            hold.overhead = !reaches_feet(bounds, feet);
            hold.is_shape = pieces[i].piece.column < 0;
            hold.velocity = velocity;
        }
        hold.top = real_min(bounds.y, hold.top);
        hold.beside = hold.beside && (feet.x < bounds.x || feet.x > bounds.x + bounds.width);
    }
    return hold;
}

static bool has_room_on_line(const SureStep *step, const LadderHold *hold, double y)
{
    return sure_body_fits(hero_body(step->hero, step->rules), step->world, hold->tick,
                          (SureVec2){hold->x, y});
}

// Looks `aside` px each way, from `above` px over the feet to `below` px under them.
SURE_INLINE LadderHold find_ladder(const SureStep *step, LadderPlace place, double aside,
                                   double above, double below)
{
    const SureBodyDef *body = &hero_body(step->hero, step->rules)->def;
    SureVec2 feet = place.feet;
    SureRect probe = {feet.x - aside, feet.y - above, 2 * aside, above + below};
    SureFilter ladders = {body->mask, SURE_ROLE_BIT(SURE_ROLE_LADDER)};
    SureOverlap pieces[LADDER_MAX_PIECES];
    int count =
        sure_world_overlap_rect(step->world, place.tick, probe, ladders, pieces, LADDER_MAX_PIECES);
    if (count == 0) {
        return (LadderHold){0};
    }
    return nearest_ladder(step, place, pieces, count);
}

// How far down a ladder must lead to be worth taking from a floor, in px.
static double descent_depth(const SureBody *body)
{
    return body->def.height / 4;
}

// The ladder that the hero can hold while going up (-1), down (1) or neither. It has to be behind
// the middle half of the body.
SURE_INLINE LadderHold ladder_for(const SureStep *step, LadderPlace place, int direction)
{
    const SureCharacter *hero = step->hero;
    const SureBody *body = hero_body(hero, step->rules);
    double aside = body->def.width / 4;
    if (direction < 0 || !hero_on_floor(hero)) {
        // Feet level with the top are on their way in when going down, and otherwise done with it.
        double below = direction > 0 ? LADDER_MARGIN : -LADDER_MARGIN;
        return find_ladder(step, place, aside, body->def.height, below);
    }
    if (direction == 0) {
        return (LadderHold){0};
    }
    // From a floor, down needs a ladder that goes on under it, and room to follow.
    double depth = descent_depth(body);
    LadderHold hold = find_ladder(step, place, aside, -LADDER_MARGIN, depth);
    hold.found = hold.found && has_room_on_line(step, &hold, place.feet.y + depth);
    return hold;
}

SureVec2 sure_ladder_velocity(const SureStep *step)
{
    LadderHold hold = ladder_for(step, place_before(step), vertical_direction(step));
    if (!hold.found) {
        // The last tick's climb took the hero off it, so it is no further away than that.
        const SureBodyDef *body = &hero_body(step->hero, step->rules)->def;
        double climbed = step->rules->tuning.ladder.speed * step->rules->dt + LADDER_MARGIN;
        hold = find_ladder(step, place_before(step), body->width / 4 + climbed,
                           body->height + climbed, climbed);
    }
    return hold.velocity;
}

// Whether ledge assist would lift a hero who is drawn back to the line, against its steering.
static bool line_touches_ledge(const SureStep *step, LadderHold hold)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    double feet = step->hero->mover.position.y;
    hold.x -= real_sign(step->axis) * LADDER_MARGIN;
    return body->def.ledge_assist > 0 &&
           !has_room_on_line(step, &hold, feet + descent_depth(body)) &&
           has_room_on_line(step, &hold, feet - body->def.ledge_assist);
}

// Whether a grab would only pull the hero back to where it has just let go, over and over.
static bool would_shake(const SureStep *step, const LadderHold *hold, bool fresh)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    SureVec2 feet = step->hero->mover.position;
    bool steers_away = real_sign(step->axis) * (feet.x - hold->x) > LADDER_ON_LINE;
    if (!fresh && vec_length(step->world->situation.drift) > step->rules->tuning.ladder.speed) {
        return true; // the wind would take it off again
    }
    if (vertical_direction(step) > 0) {
        // Walking away from a ladder's foot, over ground that is not level.
        return steers_away && !fresh &&
               (hero_on_floor(step->hero) ||
                !has_room_on_line(step, hold, feet.y + descent_depth(body)) ||
                line_touches_ledge(step, *hold));
    }
    // A round foot on the corner of a ladder's top dips below it.
    bool on_corner = hold->beside && feet.y - hold->top <= body->internal.radius;
    if (on_corner && (steers_away || !has_room_on_line(step, hold, hold->top))) {
        return true;
    }
    // Walking away over a top that is not level, or dropping off its side.
    return steers_away && !fresh && (hero_on_floor(step->hero) || hold->beside);
}

// Whether the hero is still being carried up or along a ladder by a jump or a knock.
static bool is_thrown(const SureCharacter *hero, const LadderHold *hold)
{
    double rise = -hero->mover.velocity.y;
    if (hero->impulse.y < 0) { // it may be rising only because the ladder was
        rise += real_min(hold->velocity.y, 0);
    }
    return rise > 0 || hero->impulse.x != 0;
}

// A key that is merely still held does not undo a jump off the ladder, or a knock off it. `fresh`
// is a new press, or a ladder that the hero has only just come to.
static bool may_grab(const SureStep *step, const LadderHold *hold, bool fresh)
{
    const SureCharacter *hero = step->hero;
    if (!hold->found || hero->dash > 0 || hero_is_trapped(hero) ||
        (step->internal.done & DONE_JUMP) ||
        (hero->doing & (SURE_DOING_LADDER_DROP | SURE_DOING_LEDGE_CLIMB)) ||
        ((hero->doing & SURE_DOING_DIVE) && vertical_direction(step) > 0)) {
        return false;
    }
    return (fresh || !is_thrown(hero, hold)) && !would_shake(step, hold, fresh);
}

void sure_ladder_reach(const SureStep *step, SureVec2 start)
{
    SureCharacter *hero = step->hero;
    if (!(step->result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_LADDER)) ||
        vertical_direction(step) >= 0) {
        return;
    }
    LadderHold hold = ladder_for(step, place_after(step), -1);
    if (!hold.found || !is_thrown(hero, &hold)) {
        return;
    }
    // A dash passes ladders without holding them.
    if (hero->state == SURE_STATE_DASH ||
        !ladder_for(step, (LadderPlace){start, step->tick - 1}, -1).found) {
        hero->flags |= SURE_CHARACTER_REACHING;
    }
}

bool sure_ladder_is_next(const SureStep *step)
{
    if (!(step->result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_LADDER))) {
        return false;
    }
    LadderHold hold = ladder_for(step, place_after(step), vertical_direction(step));
    return may_grab(step, &hold, step->hero->flags & SURE_CHARACTER_REACHING);
}

static void grab_ladder(SureStep *step)
{
    SureCharacter *hero = step->hero;
    sure_dash_end(hero, step->rules);
    sure_pushes_clear(hero);
    hero_interrupt(hero);
    hero->boost = 0;
    hero->flags |= SURE_CHARACTER_CLIMBING;
    hero->buffer = 0;
    hero_refill(hero);
    step->result->events |= SURE_EVENT_CLIMB;
}

static bool keeps_hold(const SureStep *step)
{
    LadderPlace next = place_before(step);
    const SureBody *body = hero_body(step->hero, step->rules);
    next.feet = vec_along(next.feet, step->hero->mover.velocity, step->rules->dt);
    if (!sure_body_fits(body, step->world, next.tick, next.feet)) {
        next.feet.x = step->hero->mover.position.x; // a wall may keep it from the line
    }
    return find_ladder(step, next, body->def.width / 4, body->def.height, 0).found;
}

// A climber who can go no higher holds on against a wind, or it would sink and climb by turns.
static void stop_climbing_up(const SureStep *step)
{
    double wind = real_clamp(step->world->situation.drift.y, 0, step->rules->tuning.ladder.speed);
    step->hero->mover.velocity.y = 0 - wind;
}

// A slanted or round ladder ends below the top of its bounds. A climber stops there and holds on.
static void stay_on_ladder(const SureStep *step)
{
    SureVec2 *velocity = &step->hero->mover.velocity;
    if (keeps_hold(step)) {
        return;
    }
    velocity->x = 0;
    if (!keeps_hold(step)) {
        stop_climbing_up(step);
    }
}

// Climbs onto the top, or stops just short of one that it could not stand on.
static void approach_top(SureStep *step, const LadderHold *hold)
{
    SureMover *mover = &step->hero->mover;
    const SureRules *rules = step->rules;
    SureMover trial = *mover;
    double across = mover->velocity.x + step->world->situation.drift.x;
    SureVec2 top = {mover->position.x + across * rules->dt, hold->top};
    if (sure_mover_teleport(&trial, hero_body(step->hero, rules), step->world, hold->tick, top) &&
        (trial.flags & SURE_MOVER_ON_FLOOR)) {
        mover->velocity.y = (top.y - mover->position.y) * rules->tick_rate;
        step->internal.at_ladder_top = true;
        step->internal.ladder_top = top.y + hold->velocity.y * rules->dt;
        return;
    }
    double left = mover->position.y - top.y - 2 * LADDER_MARGIN;
    mover->velocity.y = left > LADDER_ON_LINE ? -left * rules->tick_rate : 0;
}

// Whether corner correction would take a climber round a corner and off the ladder, from where it
// would only fall back to it.
static bool is_nudged_off(const SureStep *step)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    SureMover trial = step->hero->mover;
    SureVec2 next = vec_along(trial.position, trial.velocity, step->rules->dt);
    if (body->def.corner_correction == 0 || sure_body_fits(body, step->world, step->tick, next)) {
        return false;
    }
    SureMoveResult result;
    sure_move(&trial, body, step->world, step->tick, 0, &result);
    return (result.flags & SURE_MOVED_ROUND_CORNER) &&
           !ladder_for(step, (LadderPlace){trial.position, step->tick}, -1).found;
}

static void climb_ladder(SureStep *step, LadderHold hold, int direction)
{
    SureCharacter *hero = step->hero;
    SureVec2 feet = hero->mover.position;
    double speed = step->rules->tuning.ladder.speed;
    double rate = step->rules->tick_rate;
    face_the_axis(step);
    double off_line = fabs(hold.x - feet.x) > LADDER_ON_LINE ? hold.x - feet.x : 0;
    if (direction > 0 && hold.overhead && !has_room_on_line(step, &hold, feet.y + LADDER_MARGIN)) {
        off_line = 0; // a ladder that has been left behind does not draw it back onto a floor
    }
    hero->mover.velocity.x = direction ? within_limit(off_line * rate, speed) : step->axis * speed;
    hero->mover.velocity.y = direction * speed;
    if (direction < 0 && (feet.y - hold.top) * rate <= speed + LADDER_MARGIN * rate) {
        approach_top(step, &hold);
    }
    if (direction < 0 && hold.is_shape && !step->internal.at_ladder_top) {
        stay_on_ladder(step);
    }
    if (direction < 0 && !step->internal.at_ladder_top && is_nudged_off(step)) {
        stop_climbing_up(step);
    }
    step->internal.ladder_may_move = !vec_is_zero(hold.velocity);
    step->steered = true;
}

// One key may mean both up and jump. Once it has climbed a ladder, the later stages do not see it
// as a jump until it has been let go.
static void take_up_jump(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if ((hero->flags & SURE_CHARACTER_CLIMBING) && (step->held & SURE_BUTTON_UP)) {
        hero->flags |= SURE_CHARACTER_UP_TAKEN;
    }
    if (hero->flags & SURE_CHARACTER_UP_TAKEN) {
        if (!(step->held & SURE_BUTTON_UP_JUMP)) {
            hero_clear_flags(hero, SURE_CHARACTER_UP_TAKEN);
        }
        hide_up_jump(step);
    }
}

SURE_EXTERN_INLINE void sure_step_climb(SureStep *step)
{
    follow_any_turn(step);
    SureCharacter *hero = step->hero;
    const unsigned busy =
        SURE_CHARACTER_CLIMBING | SURE_CHARACTER_UP_TAKEN | SURE_CHARACTER_REACHING;
    if (!(step->held & (SURE_BUTTON_UP | SURE_BUTTON_DOWN)) && !(hero->flags & busy)) {
        return;
    }
    int direction = vertical_direction(step);
    bool climbing = hero->flags & SURE_CHARACTER_CLIMBING;
    bool fresh = (step->pressed & (SURE_BUTTON_UP | SURE_BUTTON_DOWN)) ||
                 (hero->flags & SURE_CHARACTER_REACHING);
    hero_clear_flags(hero, SURE_CHARACTER_REACHING);
    bool has_ladders = step->rules->tuning.ladder.speed > 0;
    LadderHold hold = {0};
    // This much of is_thrown is known without looking for a ladder.
    bool too_fast = !fresh && hero->mover.velocity.y < 0 && hero->impulse.y == 0;
    if (has_ladders && (climbing || (direction && !too_fast))) {
        hold = ladder_for(step, place_before(step), direction);
    }
    if (hold.found && (climbing || may_grab(step, &hold, fresh))) {
        if (!climbing) {
            grab_ladder(step);
        }
        climb_ladder(step, hold, direction);
    } else if (climbing) {
        hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
        step->internal.ladder_may_move = true;
    } else if (has_ladders && direction) {
        step->internal.asked |= ASKED_CLIMB;
    }
    take_up_jump(step);
}

// A move upward ends in the air, so the feet are set down on the top that they have reached.
void sure_ladder_step_off(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureVec2 top = {hero->mover.position.x, step->internal.ladder_top};
    if ((hero->flags & SURE_CHARACTER_CLIMBING) &&
        fabs(hero->mover.position.y - top.y) < LADDER_MARGIN) {
        hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
        hero->mover.velocity = (SureVec2){0, 0};
        sure_mover_teleport(&hero->mover, hero_body(hero, step->rules), step->world, step->tick,
                            top);
    }
}
