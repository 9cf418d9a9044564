#include "base/exact.h"

#include "reach/gap.h"
#include "reach/key.h"

// Speeds that differ by less than one air cell in this many seconds are taken as one.
#define SPEED_X_SECONDS 0.05
#define SPEED_Y_SECONDS 0.1

// A platform's timing matters on all floors near its path, but in the air only within this many
// units of the platform itself. Pure flights carry the timing between the two.
#define PLATFORM_UNITS 6

static Cells cells_of(const Problem *problem, double floor_cell, double air_cell)
{
    double timer_ticks = air_cell / problem->unit * problem->play.game.rules->tick_rate / 120;
    return (Cells){.floor = 1 / floor_cell,
                   .air = 1 / air_cell,
                   .speed_x = SPEED_X_SECONDS / air_cell,
                   .speed_y = SPEED_Y_SECONDS / air_cell,
                   .timer = 1 / larger(1, timer_ticks)};
}

// Inertia and moves in the air each multiply the states of a flight, and larger cells pay for them.
static int flight_dimensions(const Problem *problem)
{
    const SureTuning *tuning = &problem->play.game.rules->tuning;
    bool air_moves =
        tuning->jump.air_jumps > 0 || tuning->dash.speed > 0 || tuning->wall.jump_speed > 0;
    return 1 + problem->air_inertia + air_moves;
}

Grain sure_grain(const Problem *problem, int effort)
{
    double unit = problem->unit;
    int dimensions = flight_dimensions(problem);
    Grain grain = {.effort = effort};
    if (effort == 0) {
        grain.floor_cell = 2 * unit;
        grain.air_cell = (dimensions == 1 ? 4 : 6) * unit;
        grain.timed_cell = 8 * unit;
    } else {
        grain.floor_cell = unit / effort;
        grain.air_cell = dimensions * unit / effort;
        grain.timed_cell = (3 + dimensions) * unit / effort;
    }
    grain.plain = cells_of(problem, grain.floor_cell, grain.air_cell);
    grain.timed = cells_of(problem, grain.timed_cell, grain.timed_cell);
    return grain;
}

static uint64_t pair(int64_t a, int64_t b)
{
    return ((uint64_t)a << 32) + (uint64_t)b;
}

static int64_t speed_cell(double speed, double per_cell)
{
    return cell_of(speed * per_cell + 0.5);
}

static uint64_t timer_cell(unsigned ticks, const Cells *cells)
{
    return ticks ? 1 + (unsigned)((ticks - 1) * cells->timer) : 0;
}

// Where steering sets the sideways speed afresh on each tick, that speed is no part of the state.
static bool keeps_speed(const Problem *problem, const SureCharacter *hero)
{
    bool on_floor = hero->mover.flags & SURE_MOVER_ON_FLOOR;
    return (on_floor ? problem->floor_inertia : problem->air_inertia) || problem->custom ||
           hero->wall_lock || (hero->flags & (SURE_CHARACTER_DASHING | SURE_CHARACTER_PUSHED)) ||
           (hero->mover.flags & SURE_MOVER_SLIPPERY);
}

static Key motion_key(const Problem *problem, const Cells *cells, const SureCharacter *hero)
{
    const SureMover *mover = &hero->mover;
    bool on_floor = mover->flags & SURE_MOVER_ON_FLOOR;
    double per_px = on_floor || hero->coyote ? cells->floor : cells->air;
    int64_t speed_x = 0;
    if (keeps_speed(problem, hero)) {
        // A full run-up is kept apart from one that nearly is.
        bool flat_out = on_floor && fabs(mover->velocity.x) >= problem->run_speed;
        speed_x = 2 * speed_cell(mover->velocity.x, cells->speed_x) + flat_out;
    }
    Key key =
        key_add(0, pair(cell_of(mover->position.x * per_px), cell_of(mover->position.y * per_px)));
    key = key_add(key, pair(speed_x, speed_cell(mover->velocity.y, cells->speed_y)));
    if (hero->flags & SURE_CHARACTER_PUSHED) {
        key = key_add(key, pair(speed_cell(hero->impulse.x + hero->inherited, cells->speed_x),
                                speed_cell(hero->impulse.y, cells->speed_y)));
    }
    return key;
}

// The jump buffer is left out: the search presses jump only on a tick when that does something. So
// are the buttons that can be let go and pressed again at no loss.
static uint64_t action_key(const Problem *problem, const Cells *cells, const SureCharacter *hero)
{
    uint32_t dashes = problem->play.game.rules->tuning.dash.count;
    bool on_floor = hero->mover.flags & SURE_MOVER_ON_FLOOR;
    uint64_t bits = hero->held & (SURE_BUTTON_JUMP | USER_BUTTONS);
    bits = bits << 8 | (hero->flags & ~(unsigned)SURE_CHARACTER_STRUCK);
    bits = bits << 8 | hero->air_jumps_used;
    bits = bits << 8 | hero->dashes_used;
    bits = bits << 8 | (hero->state >= SURE_STATE_USER ? hero->state : 0);
    bits = bits << 2 | (uint64_t)(hero->wall + 1);
    bits = bits << 1 | (hero->wall_coyote > 0);
    bits = bits << 1 | (hero->dash_cooldown > 0 && hero->dashes_used < dashes);
    bits = bits << 1 | on_floor;
    unsigned coyote = on_floor ? 0 : hero->coyote;
    if (coyote | hero->dash | hero->wall_lock) {
        bits = key_add(key_add(0, bits), timer_cell(coyote, cells) << 40 |
                                             timer_cell(hero->dash, cells) << 20 |
                                             timer_cell(hero->wall_lock, cells));
    }
    return bits;
}

static Key hero_key(const Problem *problem, const Cells *cells, const SureCharacter *hero, Key rest)
{
    return key_add(motion_key(problem, cells, hero), action_key(problem, cells, hero) ^ rest);
}

// Ready to set out for a platform: with footing and no dash under way, or running off a ledge.
static bool is_poised(const Problem *problem, const SureGame *state)
{
    const SureCharacter *hero = &state->hero;
    if (hero->dash || hero->dash_cooldown) {
        return false;
    }
    return has_footing(state) ||
           (hero->coyote && fabs(hero->mover.velocity.x) >= problem->run_speed &&
            !(hero->flags & SURE_CHARACTER_CROUCHED));
}

static bool timing_matters(const Problem *problem, const Platform *platform, const SureGame *state)
{
    if (is_poised(problem, state)) {
        return true;
    }
    const SureGameDef *game = &problem->play.game;
    SureRect body = body_rect(&game->rules->body.def, state->hero.mover.position);
    double close = PLATFORM_UNITS * problem->unit;
    if (rect_gap(body, platform->swept) > close) {
        return false;
    }
    SureVec2 offset = sure_world_offset(game->world, platform->id, state->tick);
    body.x -= offset.x;
    body.y -= offset.y;
    return rect_gap(body, platform->placed) <= close;
}

static double lap_ticks(const Platform *platform, SureTick tick)
{
    return (double)tick - (double)cell_of((double)tick / platform->period) * platform->period;
}

// A phase lasts as long as the platform takes to cross a cell.
static uint64_t phase_of(const Platform *platform, double cell, SureTick tick)
{
    double ticks = lap_ticks(platform, tick);
    return pair(platform->id.index, cell_of(ticks * smaller(1, platform->pace / cell)));
}

static void add_timed_key(Keys *keys, Key key)
{
    keys->moment = keys->timed_count ? keys->moment + key : key;
    keys->timed[keys->timed_count++] = key;
}

// One who rests on a platform may wait for any number of laps until another comes by. One such
// rider for each pair of phases is enough, wherever on the platform it stands.
static void add_waiting_keys(Keys *keys, const Platform *ridden, double cell, SureTick tick,
                             Key rest)
{
    Key own = key_add(rest + 1, phase_of(ridden, cell, tick));
    for (int i = 0; i < ridden->near.count; i++) {
        if (ridden->near.items[i] != ridden) {
            add_timed_key(keys, key_add(own, phase_of(ridden->near.items[i], cell, tick)));
        }
    }
}

static void add_timed_keys(Keys *keys, const Problem *problem, const Grain *grain,
                           const NearPlatforms *near, const SureGame *state, Key rest)
{
    const SureCharacter *hero = &state->hero;
    bool riding = hero->mover.flags & SURE_MOVER_RIDING;
    const Platform *ridden = riding ? sure_problem_platform(problem, hero->mover.floor) : NULL;
    Key base = 0;
    for (int i = 0; i < near->count; i++) {
        if (!timing_matters(problem, near->items[i], state)) {
            continue;
        }
        if (keys->timed_count == 0) {
            SureCharacter rough = *hero;
            rough.coyote = hero->coyote > 0;
            base = hero_key(problem, &grain->timed, &rough, rest);
            // With a rider's position, which way it is going is enough of its own platform's phase.
            base += ridden ? 1 + (2 * lap_ticks(ridden, state->tick) < ridden->period) : 0;
        }
        add_timed_key(keys,
                      key_add(base, phase_of(near->items[i], grain->timed_cell, state->tick)));
    }
    if (ridden && hero->state == SURE_STATE_IDLE && hero->mover.velocity.x == 0) {
        add_waiting_keys(keys, ridden, grain->timed_cell, state->tick, rest);
    }
}

void sure_keys(Keys *keys, const Problem *problem, const Grain *grain, const NearPlatforms *near,
               const SureGame *state, bool new_checkpoint)
{
    Key rest = problem->custom ? key_add(1, sure_state_user_key(problem, state)) : 0;
    if (new_checkpoint) {
        rest = key_add(rest + 1, pair(cell_of(state->respawn.x), cell_of(state->respawn.y)));
    }
    keys->plain = keys->moment = hero_key(problem, &grain->plain, &state->hero, rest);
    keys->timed_count = 0;
    if (near->count > 0) {
        add_timed_keys(keys, problem, grain, near, state, rest);
    }
}
