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
    double x;   // where the hero climbs it
    double top; // the highest point of the pieces that were found
} LadderHold;

// A narrow ladder is climbed along its middle, and a wide one anywhere that the body is wholly on
// it.
static double climbing_line(SureRect bounds, double width, double x)
{
    double middle = bounds.x + bounds.width / 2;
    double play = bounds.width > 2 * width ? (bounds.width - width) / 2 : 0;
    return middle + within_limit(x - middle, play);
}

// Looks behind the middle half of the body, from `above` px over the feet to `below` px under them.
static LadderHold find_ladder(const SureStep *step, double above, double below)
{
    const SureBodyDef *body = &hero_body(step->hero, step->rules)->def;
    SureVec2 feet = step->hero->mover.position;
    SureRect probe = {feet.x - body->width / 4, feet.y - above, body->width / 2, above + below};
    SureFilter ladders = {body->mask, SURE_ROLE_BIT(SURE_ROLE_LADDER)};
    SureOverlap pieces[LADDER_MAX_PIECES];
    int count = sure_world_overlap_rect(step->world, step->tick - 1, probe, ladders, pieces,
                                        LADDER_MAX_PIECES);
    LadderHold hold = {count > 0, SURE_UNLIMITED, SURE_UNLIMITED};
    for (int i = 0; i < count && i < LADDER_MAX_PIECES; i++) {
        double x = climbing_line(pieces[i].bounds, body->width, feet.x);
        if (fabs(x - feet.x) < fabs(hold.x - feet.x)) {
            hold.x = x;
        }
        hold.top = real_min(pieces[i].bounds.y, hold.top);
    }
    return hold;
}

// The ladder that the hero can hold while going up (-1), down (1) or neither.
static LadderHold ladder_for(const SureStep *step, int direction)
{
    const SureCharacter *hero = step->hero;
    const SureBody *body = hero_body(hero, step->rules);
    if (direction < 0 || !hero_on_floor(hero)) {
        // Feet level with the top are on their way in when going down, and otherwise done with it.
        return find_ladder(step, body->def.height, direction > 0 ? LADDER_MARGIN : -LADDER_MARGIN);
    }
    if (direction == 0) {
        return (LadderHold){0};
    }
    // From a floor, down needs a ladder that goes on under it, and room to follow.
    double depth = body->def.height / 4;
    LadderHold hold = find_ladder(step, -LADDER_MARGIN, depth);
    SureVec2 lower = {hold.x, hero->mover.position.y + depth};
    hold.found = hold.found && sure_body_fits(body, step->world, step->tick - 1, lower);
    return hold;
}

// A key that is merely still held does not undo a jump off the ladder, or a knock off it.
static bool may_grab(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    if (hero->flags & SURE_CHARACTER_DASHING) {
        return false;
    }
    return (step->pressed & (SURE_BUTTON_UP | SURE_BUTTON_DOWN)) ||
           (hero->mover.velocity.y >= 0 && hero->impulse.x == 0);
}

static void grab_ladder(SureStep *step)
{
    SureCharacter *hero = step->hero;
    sure_pushes_clear(hero);
    hero->flags |= SURE_CHARACTER_CLIMBING;
    hero->buffer = 0;
    hero_refill(hero);
    step->result->events |= SURE_EVENT_CLIMB;
}

static void climb_ladder(SureStep *step, LadderHold hold, int direction)
{
    SureCharacter *hero = step->hero;
    SureVec2 feet = hero->mover.position;
    double speed = step->rules->tuning.ladder.speed;
    double rate = step->rules->tick_rate;
    face_the_axis(step);
    double off_line = fabs(hold.x - feet.x) > LADDER_ON_LINE ? hold.x - feet.x : 0;
    hero->mover.velocity.x = direction ? within_limit(off_line * rate, speed) : step->axis * speed;
    hero->mover.velocity.y = direction * speed;
    if (direction < 0 && (feet.y - hold.top) * rate <= speed + LADDER_MARGIN * rate) {
        hero->mover.velocity.y = (hold.top - feet.y) * rate;
        step->internal.at_ladder_top = true;
        step->internal.ladder_top = hold.top;
    }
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
        step->held &= ~(unsigned)SURE_BUTTON_UP_JUMP;
        step->pressed &= ~(unsigned)SURE_BUTTON_UP_JUMP;
        step->released &= ~(unsigned)SURE_BUTTON_UP_JUMP;
    }
}

SURE_EXTERN_INLINE void sure_step_climb(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (!(step->held & (SURE_BUTTON_UP | SURE_BUTTON_DOWN)) &&
        !(hero->flags & (SURE_CHARACTER_CLIMBING | SURE_CHARACTER_UP_TAKEN))) {
        return;
    }
    int direction = !!(step->held & SURE_BUTTON_DOWN) - !!(step->held & SURE_BUTTON_UP);
    bool climbing = hero->flags & SURE_CHARACTER_CLIMBING;
    LadderHold hold = {0};
    if (step->rules->tuning.ladder.speed > 0 && (climbing || (direction && may_grab(step)))) {
        hold = ladder_for(step, direction);
    }
    if (hold.found) {
        if (!climbing) {
            grab_ladder(step);
        }
        climb_ladder(step, hold, direction);
    } else if (climbing) {
        hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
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
