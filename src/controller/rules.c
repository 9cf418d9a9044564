// Preparing a tuning for a tick rate, so that a step has nothing left to work out.
#include "base/exact.h"

#include "base/error.h"
#include "controller/fields.h"
#include "controller/moves.h"

// floor(seconds x rate) for the decimal that was meant: the double 0.29 times 100 is just under 29.
// Dividing back decides it, since 29 / 100.0 rounds to the very double that "0.29" does.
static uint16_t window_ticks(double seconds, int rate)
{
    int ticks = (int)(seconds * rate + 0.5);
    return (uint16_t)((double)ticks / rate <= seconds ? ticks : ticks - 1);
}

static double given_or(double value, double otherwise)
{
    return value == SURE_UNSET ? otherwise : value;
}

// Turns rates a second into amounts a tick.
static struct SureTraction traction_for(struct SureTraction rates, double dt)
{
    if (rates.brake != SURE_UNSET) {
        rates.friction = 0;
    } else if (rates.friction == SURE_UNLIMITED) {
        rates.friction = 0;
        rates.brake = SURE_UNLIMITED;
    } else {
        rates.brake = 0;
    }
    return (struct SureTraction){rates.gain * dt, rates.turn * dt, rates.friction * dt,
                                 rates.brake * dt, rates.drag * dt};
}

static void prepare_running(SureRules *rules)
{
    const SureTuning *tuning = &rules->tuning;
    struct SureTraction ground = {
        .gain = tuning->run.acceleration,
        .turn = given_or(tuning->run.turning, tuning->run.acceleration),
        .friction = tuning->run.ground_friction,
        .brake = tuning->run.braking,
        .drag = tuning->impulse.ground_drag,
    };
    struct SureTraction air = {
        .gain = given_or(tuning->run.air_acceleration, ground.gain),
        .turn =
            given_or(tuning->run.air_turning, given_or(tuning->run.air_acceleration, ground.turn)),
        .friction = tuning->run.air_friction,
        .brake = tuning->run.air_braking,
        .drag = tuning->impulse.air_drag,
    };
    rules->internal.traction[TRACTION_AIR] = traction_for(air, rules->dt);
    rules->internal.traction[TRACTION_GROUND] = traction_for(ground, rules->dt);
}

// What to add to a jump's speed, so that its first tick is at the exact arc's average speed.
static double take_off_allowance(const SureTuning *tuning, double dt)
{
    double full = tuning->fall.gravity * dt;
    double felt = full;
    if (tuning->jump.speed <= tuning->jump.hang_speed) {
        felt *= tuning->jump.hang_gravity;
    }
    if (tuning->fall.integration == SURE_GRAVITY_FIRST) {
        return -felt / 2;
    }
    // The first tick takes gravity off before it moves: all of it, from a speed outside the hang.
    bool starts_in_hang = tuning->jump.speed + felt / 2 <= tuning->jump.hang_speed;
    return (starts_in_hang ? felt : full) - felt / 2;
}

// A hold is whole ticks, like any window, unless the arc has to be exact. Then it ends part of the
// way through its last tick.
static void prepare_hold(SureRules *rules, bool promised)
{
    const SureTuning *tuning = &rules->tuning;
    bool exact = tuning->fall.integration == SURE_GRAVITY_EXACT;
    // Half a tick less of gravity after the hold puts a stepped arc on the exact one.
    double time = tuning->jump.hold_time + (promised && !exact ? rules->dt / 2 : 0);
    uint16_t ticks = window_ticks(time, rules->tick_rate);
    double share = exact || promised ? time * rules->tick_rate - ticks : 0;
    rules->internal.jump_hold = (uint16_t)(ticks + (share > 0));
    rules->internal.last_hold_share = share > 0 ? share : 1;
}

static void prepare_jumping(SureRules *rules)
{
    const SureTuning *tuning = &rules->tuning;
    rules->internal.jump_speed = tuning->jump.speed;
    // A height or a time that was asked for holds under any integration: half a tick of gravity at
    // take-off puts the stepped arc on the exact one.
    bool promised = tuning->jump.height > 0 || tuning->jump.time_to_apex > 0;
    if (tuning->jump.hold_time > 0) {
        prepare_hold(rules, promised);
    } else if (promised && tuning->fall.integration != SURE_GRAVITY_EXACT) {
        rules->internal.jump_speed += take_off_allowance(tuning, rules->dt);
    }
}

static void prepare_timers(SureRules *rules)
{
    const SureTuning *tuning = &rules->tuning;
    int rate = rules->tick_rate;
    uint16_t dash = window_ticks(tuning->dash.time, rate);
    rules->internal.coyote = window_ticks(tuning->jump.coyote, rate);
    rules->internal.buffer = window_ticks(tuning->jump.buffer, rate);
    rules->internal.wall_coyote = window_ticks(tuning->wall.coyote, rate);
    rules->internal.wall_lock = window_ticks(tuning->wall.jump_lock, rate);
    rules->internal.dash = dash > 0 ? dash : 1;
    rules->internal.dash_cooldown = window_ticks(tuning->dash.cooldown, rate);
    rules->internal.launch_lock = window_ticks(tuning->impulse.lock, rate);
}

// Lets a step pass over several moves that are off with one test.
static void note_moves_in_use(SureRules *rules)
{
    const SureTuning *tuning = &rules->tuning;
    rules->internal.dives_or_hangs = tuning->dive.speed > 0 || tuning->ledge.reach > 0;
    rules->internal.slows_falls =
        tuning->wall.slide_speed != SURE_UNLIMITED || tuning->glide.speed != SURE_UNLIMITED;
    rules->internal.swims_or_pushes = tuning->swim.speed > 0 || tuning->body.push_speed > 0;
    rules->internal.slopes_pull = tuning->run.slope_pull > 0;
}

static bool prepare_bodies(SureRules *rules, SureError *error)
{
    SureBodyDef crouched = rules->tuning.body;
    double height = rules->tuning.crouch.height;
    if (height > 0 && height < crouched.height) {
        crouched.height = height;
    }
    return sure_body_prepare(&rules->body, &rules->tuning.body, rules->tick_rate, error) &&
           sure_body_prepare(&rules->crouched, &crouched, rules->tick_rate, error);
}

bool sure_rules_prepare(SureRules *rules, const SureTuning *tuning, int tick_rate, SureError *error)
{
    SureRules prepared = {.tuning = *tuning, .tick_rate = tick_rate};
    if (tuning->jump.time_to_apex > 0 && tuning->jump.hold_time >= tuning->jump.time_to_apex) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "jump.hold_time must be less than jump.time_to_apex, which includes it");
    }
    sure_fields_solve_jump(&prepared.tuning);
    if (!sure_fields_check(&prepared.tuning, error) || !prepare_bodies(&prepared, error)) {
        return false;
    }
    if (prepared.tuning.jump.height > 0 && prepared.tuning.fall.gravity == 0) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "jump.height needs a fall.gravity above 0, or a jump.time_to_apex");
    }
    if (prepared.tuning.glide.speed == 0) { // off, as for the dive and swimming
        prepared.tuning.glide.speed = SURE_UNLIMITED;
    }
    prepared.dt = prepared.body.dt;
    prepare_running(&prepared);
    prepare_jumping(&prepared);
    prepare_timers(&prepared);
    note_moves_in_use(&prepared);
    *rules = prepared;
    return true;
}
