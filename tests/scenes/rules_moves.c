// What the controller's moves feel like: no shaking, and no speed that a move should not give.
#include "scenes/step.h"

// A hero who gets this far has made progress, in px.
#define PROGRESS 8

// A turn by less than this cannot be seen, in px a tick.
#define LEAST_TURN 0.05

enum {
    SETTLED_TICKS = 12, // Without a twitch.
    MOST_TWITCHES = 12
};

static bool turns_back(double before, double now)
{
    return before * now < 0 && fmin(fabs(before), fabs(now)) > LEAST_TURN;
}

// A known fault: a body off the floor that is steered into a slanted face can shake against it.
static bool met_slanted_face(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    bool walked = step->before->flags & step->after->flags & SURE_MOVER_ON_FLOOR;
    for (int i = 0; !walked && i < move->contact_count; i++) {
        SureVec2 normal = move->contacts[i].normal;
        if (move->contacts[i].side != SURE_SIDE_FLOOR && normal.x != 0 && normal.y != 0) {
            return true;
        }
    }
    return false;
}

// An updraught lifts a hero off its floor or out of the water, and gravity may bring it down again.
static bool bobs_in_updraught(const Step *step)
{
    return step->watch->weather.wind.top < 0 &&
           ((step->result->events & SURE_EVENT_LAND) ||
            (step->result->move_events & SURE_MOVE_EVENT_SWIM));
}

// A slope that pulls harder than the hero steers takes it back down, to try again.
static bool slides_back_down(const Step *step)
{
    double speed = step->after->velocity.x;
    unsigned uphill = speed > 0 ? SURE_BUTTON_LEFT : SURE_BUTTON_RIGHT;
    return step->rules->tuning.run.slope_pull > 0 && speed * step->before->floor_normal.x > 0 &&
           ((step->buttons.held & uphill) || step->buttons.axis * speed < 0);
}

// A known fault: a body can shake at the edge of a strong slanted wind, or where winds cross.
static bool is_in_crosswind(const Step *step)
{
    Extent wind = step->watch->weather.wind;
    return (wind.left < 0) + (wind.top < 0) + (wind.right > 0) + (wind.bottom > 0) > 1;
}

void twitches_count(Twitches *twitches, const Step *step)
{
    SureVec2 feet = step->after->position;
    SureVec2 motion = {feet.x - step->before->position.x, feet.y - step->before->position.y};
    bool steady = step->buttons.held == twitches->buttons.held &&
                  step->buttons.axis == twitches->buttons.axis;
    bool progress = hypot(feet.x - twitches->anchor.x, feet.y - twitches->anchor.y) > PROGRESS;
    // Hopping under a held jump is asked for.
    if (!steady || progress || step->watch->in_company ||
        (twitches->count > 0 && met_slanted_face(step)) ||
        (step->result->events & SURE_EVENT_JUMP) || twitches->calm_ticks >= SETTLED_TICKS ||
        (twitches->count > 0 &&
         (step_any_platform_is_near(step, PROGRESS) || step_any_change_is_near(step, PROGRESS))) ||
        bobs_in_updraught(step) || is_in_crosswind(step) || slides_back_down(step)) {
        *twitches = (Twitches){.buttons = step->buttons, .anchor = feet};
    } else if (step->result->events || step->result->state_changed ||
               turns_back(twitches->motion.x, motion.x) ||
               turns_back(twitches->motion.y, motion.y)) {
        twitches->count++;
        twitches->calm_ticks = 0;
    } else {
        twitches->calm_ticks++;
    }
    twitches->motion = motion;
}

static bool settles_or_gets_on(const Step *step)
{
    return step->watch->twitches.count < MOST_TWITCHES;
}

static bool dash_is_not_thrown(const Step *step)
{
    double speed = step->after->velocity.y;
    return !(step->hero->flags & SURE_CHARACTER_DASHING) || speed == 0 ||
           (speed * step->hero->dash_y > 0 && step->rules->tuning.dash.directions > 2);
}

static bool trapped_hero_starts_nothing(const Step *step)
{
    const uint32_t moves = SURE_EVENT_JUMP | SURE_EVENT_DASH | SURE_EVENT_CLIMB;
    const uint32_t further_moves =
        SURE_MOVE_EVENT_HANG | SURE_MOVE_EVENT_DIVE | SURE_MOVE_EVENT_STROKE | SURE_MOVE_EVENT_FLIP;
    // A buried start is not known to the hero until its first step.
    return step->watch->tick == step->watch->placed_tick + 1 ||
           !(step->before->flags & STEP_TRAPPED) ||
           !((step->result->events & moves) || (step->result->move_events & further_moves));
}

const StepRule move_rules[] = {
    {settles_or_gets_on, "shakes under steady input"},
    {dash_is_not_thrown, "a dash gained speed across its direction"},
    {trapped_hero_starts_nothing, "began a move while stuck or crushed"},
    {NULL, NULL},
};
