// Swimming. A hero swims while the middle of its body is in water, and is at the surface while its
// head is out.
#include "base/exact.h"

#include "controller/moves.h"

// Half the side of the square that stands for a point, in px, so that a seam in the water is wet.
#define WATER_PROBE 0.01

enum {
    WATER_MAX_ZONES = 32, // that one look considers
    SURFACE_HALVINGS = 4  // of a floating hero's last rise
};

static bool is_water_at(const SureWorld *world, SureTick tick, const SureBody *body, SureVec2 point)
{
    SureRect probe = {point.x - WATER_PROBE, point.y - WATER_PROBE, 2 * WATER_PROBE,
                      2 * WATER_PROBE};
    SureFilter zones = {body->def.mask, SURE_ROLE_BIT(SURE_ROLE_ZONE)};
    SureOverlap found[WATER_MAX_ZONES];
    int count = world->roster
                    ? sure_world_overlap_rect(world, tick, probe, zones, found, WATER_MAX_ZONES)
                    : 0;
    for (int i = 0; i < count && i < WATER_MAX_ZONES; i++) {
        const SureThing *thing = piece_thing(world, &found[i].piece);
        if (thing && thing->kind == SURE_THING_WATER) {
            return true;
        }
    }
    return false;
}

// How far up the body a point is.
#define WET_FEET 0.0
#define WET_MIDDLE 0.5
#define WET_HEAD 1.0

// `lower` is px to add to the point's y.
static bool is_wet(const SureStep *step, SureTick tick, double part, double lower)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    SureVec2 point = step->hero->mover.position;
    point.y += lower - part * body->def.height;
    return step->rules->tuning.swim.speed > 0 && is_water_at(step->world, tick, body, point);
}

static void stop_swimming(const SureStep *step)
{
    if (step->hero->doing & SURE_DOING_SWIM) {
        hero_stop_doing(step->hero, SURE_DOING_SWIM);
        report_move_event(step, SURE_MOVE_EVENT_SWIM_END);
    }
}

void sure_swim_begin(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                     SureTick tick)
{
    SureStep place = {.hero = hero, .rules = rules, .world = world};
    if (is_wet(&place, tick, WET_MIDDLE, 0)) {
        hero->doing |= SURE_DOING_SWIM;
        hero->state = SURE_STATE_SWIM;
    }
}

// A belt or a wind that beats a swimmer but not a runner would carry the hero out of the water, for
// it to run straight back in. So at the edge it goes as fast as keeps its place, or as it runs.
static double top_speed_in_water(const SureStep *step)
{
    double speed = step->rules->tuning.swim.speed;
    double carry = floor_velocity(step).x + step->world->situation.drift.x;
    double needed = step->axis != 0 ? real_min(-carry / step->axis, step->run_speed) : 0;
    if (needed <= speed) {
        return speed;
    }
    const SureBody *body = hero_body(step->hero, step->rules);
    SureVec2 middle = step->hero->mover.position;
    middle.x += (carry + step->axis * speed) * step->rules->dt;
    middle.y -= WET_MIDDLE * body->def.height;
    return is_water_at(step->world, step->tick, body, middle) ? speed : needed;
}

SURE_NOINLINE void sure_swim_steer(SureStep *step)
{
    if (!is_wet(step, step->tick - 1, WET_MIDDLE, 0)) { // since the last step, one of them has gone
        stop_swimming(step);
    } else if (step->hero->flags & SURE_CHARACTER_CROUCHED) {
        step->run_speed = real_min(step->run_speed, top_speed_in_water(step));
    } else {
        step->run_speed = top_speed_in_water(step);
    }
}

static void swim_stroke(SureStep *step)
{
    SureCharacter *hero = step->hero;
    hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
    sure_dash_end(hero, step->rules);
    hero->mover.velocity.y = real_min(0 - step->rules->tuning.swim.stroke, hero->impulse.y);
    hero->buffer = 0;
    hero_end_coyote_time(hero);
    step->steered = false;
    report_move_event(step, SURE_MOVE_EVENT_STROKE);
}

// A hero who is not swimming is still at the surface while its feet are in: on the way down, or
// carried up by its last stroke. Not in a leap, which would then be made twice.
static bool bobs_at_surface(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    bool leaping = hero->mover.velocity.y < 0 && !(hero->doing & SURE_DOING_SURFACE);
    return !hero_on_floor(hero) && !leaping && !step->steered &&
           is_wet(step, step->tick - 1, WET_FEET, 0);
}

SURE_NOINLINE bool sure_swim_jump(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (!(hero->doing & SURE_DOING_SWIM)) {
        if (!bobs_at_surface(step)) {
            return false;
        }
    } else if (is_wet(step, step->tick - 1, WET_HEAD, 0)) {
        if (step->pressed & ANY_JUMP_BUTTON) {
            swim_stroke(step);
        }
        return true;
    }
    stop_swimming(step);
    sure_jump_take_off(step, step->rules->internal.jump_speed, 0);
    return true;
}

// Where the vertical speed is heading, in px/s, and how quickly, in px/s^2.
typedef struct Buoyancy {
    double speed, rate;
} Buoyancy;

static Buoyancy buoyancy_now(const SureStep *step, double fastest_sink)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureCharacter *hero = step->hero;
    double gravity = tuning->fall.gravity * step->gravity_scale;
    double share = tuning->swim.gravity;
    double full = gravity * real_max(fabs(share), 1);
    if (step->held & SURE_BUTTON_DOWN) {
        return (Buoyancy){fastest_sink, full};
    }
    // Nothing else would slow a stroke that floats, or a spring.
    if (hero->mover.velocity.y < -tuning->swim.speed && (share <= 0 || hero->impulse.y < 0)) {
        return (Buoyancy){-tuning->swim.speed, full};
    }
    return (Buoyancy){share < 0 ? -tuning->swim.speed : fastest_sink, gravity * fabs(share)};
}

// A hero that floated out would fall back in, for ever. So it comes to rest at the surface.
static void stop_at_surface(SureStep *step)
{
    double *speed = &step->hero->mover.velocity.y;
    for (int i = 0; i <= SURFACE_HALVINGS; i++) {
        if (is_wet(step, step->tick, WET_MIDDLE, (*speed - step->internal.lag) * step->rules->dt)) {
            return;
        }
        *speed = i < SURFACE_HALVINGS ? *speed / 2 : 0;
        step->internal.lag = 0;
    }
}

SURE_NOINLINE void sure_swim_fall(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureTuning *tuning = &step->rules->tuning;
    double *speed = &hero->mover.velocity.y;
    double top = tuning->swim.speed;
    double fastest_sink = real_min(top, step->max_fall_speed);
    double fastest_rise = real_max(real_max(top, tuning->swim.stroke), -hero->impulse.y);
    *speed = real_clamp(*speed, -fastest_rise, fastest_sink);
    if (tuning->fall.integration == SURE_GRAVITY_FIRST &&
        (step->result->move_events & SURE_MOVE_EVENT_STROKE)) {
        return;
    }
    Buoyancy buoyancy = buoyancy_now(step, fastest_sink);
    double most = buoyancy.rate * step->rules->dt;
    double gain = within_limit(buoyancy.speed - *speed, most);
    *speed = fabs(gain) < most ? buoyancy.speed : *speed + gain;
    if (tuning->fall.integration == SURE_GRAVITY_EXACT && gain != 0) {
        step->internal.lag = gain / 2 * fabs(gain) / most;
    }
    if (*speed >= -top) {
        hero->impulse.y = 0;
        if (tuning->swim.gravity < 0 && *speed < 0) {
            stop_at_surface(step);
        }
    }
}

SURE_NOINLINE void sure_swim_settle(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    bool has_swum = hero->doing & (SURE_DOING_SWIM | SURE_DOING_SURFACE);
    hero_stop_doing(hero, SURE_DOING_SURFACE);
    if (!is_wet(step, step->tick, WET_MIDDLE, 0)) {
        if (has_swum && hero->mover.velocity.y < 0 && !(step->result->events & SURE_EVENT_JUMP)) {
            hero->doing |= SURE_DOING_SURFACE;
        }
        stop_swimming(step);
        return;
    }
    if (!(hero->doing & SURE_DOING_SWIM)) {
        if (hero->mover.velocity.y < 0 && !is_wet(step, step->tick, WET_HEAD, 0)) {
            return; // it is leaping out
        }
        hero->doing |= SURE_DOING_SWIM;
        hero->jump_hold = 0;
        report_move_event(step, SURE_MOVE_EVENT_SWIM);
    }
    hero_refill(hero);
}
