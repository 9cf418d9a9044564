#include "base/exact.h"

#include "reach/gap.h"
#include "reach/key.h"
#include "reach/thing_keys.h"
#include "reach/via.h"

// Speeds that differ by less than one air cell in this many seconds are taken as one.
#define SPEED_X_SECONDS 0.05
#define SPEED_Y_SECONDS 0.1

// Timers are rounded to the time that it takes to cross an air cell at this speed.
#define TIMER_UNITS_A_SECOND 120

// The sizes of cells in the coarse pass, in units.
enum {
    COARSE_FLOOR_UNITS = 2,
    COARSE_SIMPLE_AIR_UNITS = 4, // with no inertia and no moves in the air
    COARSE_AIR_UNITS = 6,
    COARSE_TIMED_UNITS = 8,
    COARSE_ROAMING_UNITS = 2 // more than either of the last two, for a hero who roams
};

// At effort 1, a cell of a timed key is this many units larger than one in the air.
#define TIMED_EXTRA_UNITS 3

// A platform's timing matters on all floors near its path, but in the air only within this many
// units of the platform itself. Plain flights carry the timing between the two.
#define PLATFORM_UNITS 6

static Cells cells_of(const Problem *problem, double floor_cell, double air_cell)
{
    double timer_ticks =
        air_cell / problem->unit * problem->play.game.rules->tick_rate / TIMER_UNITS_A_SECOND;
    return (Cells){.floor = 1 / floor_cell,
                   .air = 1 / air_cell,
                   .speed_x = SPEED_X_SECONDS / air_cell,
                   .speed_y = SPEED_Y_SECONDS / air_cell,
                   .timer = 1 / larger(1, timer_ticks)};
}

// Inertia, moves in the air and roaming each multiply the states of a flight, so each enlarges the
// cells.
static int flight_dimensions(const Problem *problem)
{
    const SureTuning *tuning = &problem->play.game.rules->tuning;
    bool air_moves = tuning->jump.air_jumps > 0 || tuning->dash.speed > 0 ||
                     tuning->wall.jump_speed > 0 || tuning->dive.speed > 0;
    return 1 + problem->air_inertia + air_moves + problem->roams;
}

Resolution sure_resolution(const Problem *problem, int effort)
{
    double unit = problem->unit;
    int dimensions = flight_dimensions(problem);
    Resolution resolution = {.effort = effort};
    if (effort == 0) {
        resolution.floor_cell = COARSE_FLOOR_UNITS * unit;
        resolution.air_cell = COARSE_AIR_UNITS * unit;
        if (dimensions == 1) {
            resolution.air_cell = COARSE_SIMPLE_AIR_UNITS * unit;
        }
        resolution.timed_cell = COARSE_TIMED_UNITS * unit;
        if (problem->roams) {
            resolution.air_cell += COARSE_ROAMING_UNITS * unit;
            resolution.timed_cell += COARSE_ROAMING_UNITS * unit;
        }
    } else {
        resolution.floor_cell = unit / effort;
        resolution.air_cell = dimensions * unit / effort;
        resolution.timed_cell = (TIMED_EXTRA_UNITS + dimensions) * unit / effort;
    }
    resolution.untimed = cells_of(problem, resolution.floor_cell, resolution.air_cell);
    resolution.timed = cells_of(problem, resolution.timed_cell, resolution.timed_cell);
    resolution.crate_cell = COARSE_TIMED_UNITS * unit / max_int(effort, 1);
    resolution.among_crates = cells_of(problem, resolution.crate_cell, resolution.crate_cell);
    return resolution;
}

static uint64_t pair(int64_t a, int64_t b)
{
    return ((uint64_t)a << 32) + (uint64_t)b;
}

static int64_t speed_cell(double speed, double per_cell)
{
    return cell_of(speed * per_cell + 0.5);
}

// Where steering sets the sideways speed afresh on each tick, that speed is no part of the state.
static bool keeps_speed(const Problem *problem, const SureCharacter *hero)
{
    bool inertia = problem->air_inertia;
    if (hero->mover.flags & SURE_MOVER_ON_FLOOR) {
        inertia = problem->floor_inertia;
    }
    return inertia || problem->custom || hero->wall_lock || hero_is_swimming(hero) ||
           (hero->flags & (SURE_CHARACTER_DASHING | SURE_CHARACTER_PUSHED)) ||
           (hero->mover.flags & SURE_MOVER_SLIPPERY);
}

static Key motion_key(const Problem *problem, const Cells *cells, const SureCharacter *hero)
{
    const SureMover *mover = &hero->mover;
    bool on_floor = mover->flags & SURE_MOVER_ON_FLOOR;
    double per_px = cells->air;
    if (on_floor || hero->coyote) {
        per_px = cells->floor;
    }
    SureVec2 velocity = own_velocity(hero);
    int64_t speed_x = 0;
    if (hero->doing & SURE_DOING_PUSH) {
        speed_x = velocity.x > 0; // Too slow for a cell of speed to tell its way.
    } else if (keeps_speed(problem, hero)) {
        // A full run-up is kept apart from one that nearly is.
        bool full_speed = on_floor && fabs(velocity.x) >= problem->run_speed;
        speed_x = 2 * speed_cell(velocity.x, cells->speed_x) + full_speed;
    }
    Key key =
        key_add(0, pair(cell_of(mover->position.x * per_px), cell_of(mover->position.y * per_px)));
    key = key_add(key, pair(speed_x, speed_cell(velocity.y, cells->speed_y)));
    if (hero->flags & SURE_CHARACTER_PUSHED) {
        SureVec2 impulse = vec_to_frame(hero->impulse, hero->gravity);
        key = key_add(key, pair(speed_cell(impulse.x + hero->inherited, cells->speed_x),
                                speed_cell(impulse.y, cells->speed_y)));
    }
    return key;
}

static uint64_t append_bits(uint64_t bits, int width, uint64_t value)
{
    SURE_ASSERT(value < (uint64_t)1 << width && bits <= UINT64_MAX >> width);
    return bits << width | value;
}

// What the hero is doing, and which moves it has left.
static uint64_t action_key(const Problem *problem, const Cells *cells, const SureCharacter *hero)
{
    uint32_t dashes = problem->play.game.rules->tuning.dash.count;
    bool on_floor = hero->mover.flags & SURE_MOVER_ON_FLOOR;
    unsigned flags = hero->flags & ~(unsigned)SURE_CHARACTER_STRUCK;
    unsigned user_state = 0;
    if (hero->state >= SURE_STATE_USER) {
        user_state = hero->state;
    }
    uint64_t bits = flags >> 8;
    bits = append_bits(bits, 16, hero->held & (SURE_BUTTON_JUMP | USER_BUTTONS));
    bits = append_bits(bits, 8, flags & UINT8_MAX);
    bits = append_bits(bits, 8, hero->air_jumps_used);
    bits = append_bits(bits, 8, hero->dashes_used);
    bits = append_bits(bits, 8, user_state);
    bits = append_bits(bits, 2, (unsigned)(hero->wall + 1) & 3U);
    bits = append_bits(bits, 1, hero->wall_coyote > 0);
    bits = append_bits(bits, 1, hero->dash_cooldown > 0 && hero->dashes_used < dashes);
    bits = append_bits(bits, 1, on_floor);

    uint64_t timers = 0;
    if (!on_floor) {
        timers = timer_cell(hero->coyote, cells);
    }
    timers = append_bits(timers, 20, timer_cell(hero->dash, cells));
    timers = append_bits(timers, 20, timer_cell(hero->wall_lock, cells));
    if (timers) {
        return key_add(key_add(0, bits), timers);
    }
    return bits;
}

// The part of the state that belongs to the caller's step function.
static Key user_key(const Problem *problem, const SureGame *state)
{
    const SurePlayDef *play = &problem->play;
    if (play->key) {
        return play->key(state, state + 1, play->context);
    }
    Key key = 0;
    const SureCharacter *hero = &state->hero;
    for (size_t i = 0; i < sizeof hero->user / sizeof *hero->user; i += 2) {
        key = key_add(key, pair((uint32_t)hero->user[i], (uint32_t)hero->user[i + 1]));
    }
    for (size_t at = sizeof *state; at < problem->state_size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)state + at, sizeof word);
        key = key_add(key, word);
    }
    return key;
}

Key sure_own_key(const Problem *problem, const SureGame *state)
{
    if (!problem->custom || problem->play.key) {
        return 0;
    }
    return key_add_fields(0, game_fields, FIELD_COUNT(game_fields), state, &(Cells){0});
}

// The part of every key that is not about the hero's own motion.
static Key shared_key(const Problem *problem, const SureGame *state, Key apart)
{
    Key key = 0;
    if (problem->custom) {
        key = key_add(1, user_key(problem, state)) ^ sure_own_key(problem, state);
    }
    if (vias_done(problem, state) > 0) {
        key = key_of_two(key, vias_done(problem, state));
    }
    if (apart) {
        key = key_add(key + 1, apart);
    }
    if (heeds_things(problem)) {
        key ^= sure_things_shared_key(problem, state);
    }
    return key;
}

static Key hero_key(const Problem *problem, const Cells *cells, const SureCharacter *hero,
                    Key shared)
{
    Key key = key_add(motion_key(problem, cells, hero), action_key(problem, cells, hero) ^ shared);
    return key_add_fields(key, character_fields, FIELD_COUNT(character_fields), hero, cells);
}

Key sure_rough_key(const Problem *problem, const Cells *cells, const SureCharacter *hero,
                   Key shared)
{
    SureCharacter rough = *hero;
    rough.coyote = hero->coyote > 0;
    return hero_key(problem, cells, &rough, shared);
}

static bool timing_matters(const Problem *problem, const Platform *platform, const SureGame *state)
{
    if (is_ready_to_depart(problem, state)) {
        return true;
    }
    const SureGameDef *game = &problem->play.game;
    SureRect body = standing_rect(game->rules, &state->hero);
    double close = PLATFORM_UNITS * problem->unit;
    if (rect_gap(body, platform->swept) > close) {
        return false;
    }
    SureVec2 offset = sure_world_offset(game->world, platform->id, state->tick);
    body.x -= offset.x;
    body.y -= offset.y;
    return rect_gap(body, platform->placed) <= close;
}

// A hero at rest on a platform may wait any number of laps for another to come by. The search keeps
// one such rider for each pair of phases, wherever on the platform it stands.
static void add_waiting_keys(Keys *keys, const Platform *ridden, double cell, SureTick tick,
                             Key shared)
{
    Key own = key_add(shared + 1, sure_platform_phase(ridden, cell, tick));
    for (int i = 0; i < ridden->near.count; i++) {
        if (ridden->near.items[i] != ridden) {
            add_timed_key(keys,
                          key_add(own, sure_platform_phase(ridden->near.items[i], cell, tick)));
        }
    }
}

static void add_timed_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
                           const NearPlatforms *near, const SureGame *state, Key shared)
{
    const SureCharacter *hero = &state->hero;
    const Platform *ridden = NULL;
    if (hero->mover.flags & SURE_MOVER_RIDING) {
        ridden = sure_problem_platform(problem, hero->mover.floor);
    } else if (hero_is_hanging(hero)) {
        ridden = sure_problem_platform(problem, hero->ledge);
    }
    Key base = 0;
    for (int i = 0; i < near->count; i++) {
        if (!timing_matters(problem, near->items[i], state)) {
            continue;
        }
        if (keys->timed_count == 0) {
            base = sure_rough_key(problem, &resolution->timed, hero, shared);
            if (ridden) {
                // The rider's position says where its platform is, so only the direction is added.
                base += 1 + sure_platform_is_outward(ridden, state->tick);
            }
        }
        add_timed_key(keys,
                      key_add(base, sure_platform_phase(near->items[i], resolution->timed_cell,
                                                        state->tick)));
    }
    if (ridden &&
        (hero_is_hanging(hero) || (hero->state == SURE_STATE_IDLE && own_velocity(hero).x == 0))) {
        add_waiting_keys(keys, ridden, resolution->timed_cell, state->tick, shared);
    }
}

void sure_keys(Keys *keys, const Problem *problem, const Resolution *resolution,
               const Surroundings *near, const SureGame *state, Key apart)
{
    Key shared = shared_key(problem, state, apart);
    keys->untimed = keys->timed_sum = hero_key(problem, &resolution->untimed, &state->hero, shared);
    keys->timed_count = 0;
    if (near->platforms.count > 0) {
        add_timed_keys(keys, problem, resolution, &near->platforms, state, shared);
    }
    keys->ticking = keys->timed_count > 0;
    if (near->things) {
        sure_add_thing_keys(keys, problem, resolution, near->things, state, shared);
    }
}
