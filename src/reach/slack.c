// Measures slack by moving a press one tick at a time and playing the jump again.
#include "base/exact.h"

#include "reach/gap.h"
#include "reach/route.h"
#include "reach/thing_keys.h"

// How far each way slack is looked for.
#define SLACK_SECONDS 0.25

// How much longer than the route's own a shifted flight may take, and the walk back from where it
// lands.
#define EXTRA_FLIGHT_SECONDS 1
#define WALK_SECONDS 2

// Feet within this many units of each other, or a tick's run if that is more, are in the same
// place.
#define SAME_PLACE_UNITS 3

// Slack is still measured for this long after the deadline, so that a partial result has it.
#define GRACE_SECONDS 0.2

#define NOT_MEASURED (-1)

int sure_slack_limit(const Problem *problem)
{
    return ticks_in(&problem->play, SLACK_SECONDS);
}

bool sure_playback_step(Playback *playback, SureGame *state, unsigned held, uint32_t *events)
{
    SureStepResult result;
    problem_step(playback->problem, state, held, &result);
    playback->steps++;
    *events = result.events;
    return sure_score_in_order(playback->problem, playback->target, state, &result) == TOUCHED;
}

bool sure_playback_run(Playback *playback, const Route *route)
{
    const Problem *problem = playback->problem;
    size_t ticks = route->buttons.count;
    if (!sure_list_reserve(&playback->states, playback->memory, ticks + 1,
                           problem->layout.packed_size) ||
        !sure_list_reserve(&playback->events, playback->memory, ticks, sizeof(uint32_t))) {
        return false;
    }
    const SureButtons *buttons = route->buttons.items;
    State state;
    memcpy(&state, playback->start, problem->state_size);
    state_pack(&problem->layout, played_packed(playback, 0), &state.game);
    for (int tick = 0; tick < (int)ticks; tick++) {
        sure_playback_step(playback, &state.game, buttons[tick].held,
                           (uint32_t *)playback->events.items + tick);
        state_pack(&problem->layout, played_packed(playback, tick + 1), &state.game);
    }
    return true;
}

static unsigned route_held(const Route *route, int tick)
{
    const SureButtons *buttons = route->buttons.items;
    int last = (int)route->buttons.count - 1;
    if (tick < 0) {
        return 0;
    }
    SURE_ASSERT(last >= 0);
    return buttons[min_int(tick, last)].held;
}

Shift sure_shift_of(const Playback *playback, const Route *route, int press)
{
    int ticks = (int)route->buttons.count;
    Shift shift = {.route = route, .press = press, .release = press, .landing = press + 1};
    while (shift.release < ticks && (route_held(route, shift.release) & SURE_BUTTON_JUMP)) {
        shift.release++;
    }
    while (shift.landing < ticks && !hero_has_landed(played_hero(playback, shift.landing)) &&
           !(played_events(playback, shift.landing - 1) & SURE_EVENT_RESPAWN)) {
        shift.landing++;
    }
    return shift;
}

unsigned sure_shift_held(const Shift *shift, int tick)
{
    const unsigned jump = SURE_BUTTON_JUMP;
    int press = shift->press + shift->by;
    if (tick < press) {
        int source = tick;
        if (shift->whole) {
            source = min_int(tick, shift->press - 1); // A late press prolongs the input before it.
        }
        // Jump is up while the press is held back, and on the tick before any press.
        if (tick >= shift->press || tick == press - 1) {
            return route_held(shift->route, source) & ~jump;
        }
        return route_held(shift->route, source);
    }
    if (shift->whole) {
        return route_held(shift->route, tick - shift->by);
    }
    unsigned held = route_held(shift->route, tick);
    bool to_the_end = shift->release == (int)shift->route->buttons.count;
    if (tick < shift->release + shift->by || to_the_end) {
        return held | jump;
    }
    if (tick < shift->release) {
        return held & ~jump;
    }
    return held;
}

// How far one hero is to the right of another, as that one sees it.
static double ahead_of(const SureCharacter *hero, const SureCharacter *other)
{
    return vec_to_frame(vec_sub(hero->mover.position, other->mover.position), other->gravity).x;
}

// Whether a hero who has landed is on the same platform, ladder or spot as the one in `landed`, or
// over it in water.
static bool is_same_footing(const Problem *problem, const SureGame *state,
                            const SureCharacter *landed)
{
    const SureMover *mover = &state->hero.mover;
    const SureMover *other = &landed->mover;
    double near =
        larger(SAME_PLACE_UNITS * problem->unit, problem->run_speed * problem->play.game.rules->dt);
    if (state->hero.gravity != landed->gravity) {
        return false;
    }
    if (sure_problem_platform(problem, other->floor)) {
        return same_id(mover->floor, other->floor);
    }
    if ((state->hero.flags & landed->flags & SURE_CHARACTER_CLIMBING) ||
        (hero_is_swimming(&state->hero) && hero_is_swimming(landed))) {
        return fabs(ahead_of(landed, &state->hero)) <= 2 * near;
    }
    return point_gap(mover->position, other->position) <= near;
}

// Whether a state has done to the level what the route had by a tick, as far as that can matter.
static bool keeps_up(const Playback *playback, const SureGame *state, int tick)
{
    const Problem *problem = playback->problem;
    const Inventory *inventory = &problem->inventory;
    if (!heeds_things(problem) && problem->vias.count == 0) {
        return true;
    }
    State played;
    load_played(playback, tick, &played);
    if (vias_done(problem, state) < vias_done(problem, &played.game)) {
        return false;
    }
    for (int i = 0; i < inventory->word_count; i++) {
        uint64_t needed = inventory->lasting.words[i];
        needed |= playback->collects ? inventory->pickups.words[i] : 0;
        if (needed & played.game.level.internal.gone[i] & ~state->level.internal.gone[i]) {
            return false;
        }
    }
    return sure_situation(problem, state) == sure_situation(problem, &played.game);
}

// Whether a hero who has landed is on the floor that the route goes on along, or can walk to it.
static bool walks_back(Playback *playback, const Shift *shift, SureGame *state)
{
    const Problem *problem = playback->problem;
    const SureCharacter *landed = played_hero(playback, shift->landing);
    int limit = WALK_SECONDS * problem->play.game.rules->tick_rate;
    int ticks = (int)shift->route->buttons.count;
    for (int tick = shift->landing; tick <= ticks && tick < shift->landing + limit; tick++) {
        const SureCharacter *later = played_hero(playback, tick);
        if (hero_has_landed(later) && is_same_footing(problem, state, later) &&
            keeps_up(playback, state, tick)) {
            return true;
        }
    }
    for (int tick = 0; tick < limit; tick++) {
        unsigned held = SURE_BUTTON_RIGHT;
        if (ahead_of(landed, &state->hero) < 0) {
            held = SURE_BUTTON_LEFT;
        }
        if (landed->flags & SURE_CHARACTER_CLIMBING) {
            held |= SURE_BUTTON_UP;
        }
        uint32_t events;
        if (sure_playback_step(playback, state, held, &events)) {
            return true;
        }
        if (events & SURE_EVENT_RESPAWN) {
            return false;
        }
        if (hero_has_landed(&state->hero) && hero_has_landed(landed) &&
            is_same_footing(problem, state, landed)) {
            return keeps_up(playback, state, shift->landing);
        }
    }
    return false;
}

static bool shift_works(Playback *playback, const Shift *shift)
{
    const Problem *problem = playback->problem;
    int press = shift->press + shift->by;
    int first = shift_first_tick(shift);
    int landing = shift->landing + shift->by;
    int last = landing + EXTRA_FLIGHT_SECONDS * problem->play.game.rules->tick_rate;
    State state;
    load_played(playback, first, &state);
    bool jumped = false;
    for (int tick = first; tick < last; tick++) {
        // A flight that lasts longer than the route's keeps its steering, and starts no new move
        // but to pull up onto a ledge.
        unsigned held = sure_shift_held(shift, min_int(tick, landing - 1));
        if (tick >= landing - 1 && hero_is_hanging(&state.game.hero)) {
            held = SURE_BUTTON_UP;
        }
        uint32_t events;
        if (sure_playback_step(playback, &state.game, held, &events)) {
            return true;
        }
        if (events & SURE_EVENT_RESPAWN) {
            return played_events(playback, shift->landing - 1) & SURE_EVENT_RESPAWN;
        }
        jumped |= tick >= press && (events & SURE_EVENT_JUMP);
        if (jumped && hero_has_landed(&state.game.hero)) {
            return walks_back(playback, shift, &state.game);
        }
    }
    return false;
}

static int slack_toward(Playback *playback, Shift shift, int direction, int limit)
{
    int slack = 0;
    for (; slack < limit; slack++) {
        if (is_overdue_by(playback->problem, GRACE_SECONDS)) {
            return NOT_MEASURED;
        }
        shift.by = direction * (slack + 1);
        shift.whole = false;
        if (shift_works(playback, &shift)) {
            continue;
        }
        shift.whole = true;
        if (!shift_works(playback, &shift)) {
            break;
        }
    }
    return slack;
}

SureJump sure_jump_measure(Playback *playback, Shift shift)
{
    int limit = sure_slack_limit(playback->problem);
    // A press can come no earlier than the start, or than two ticks after the jump before.
    int room = 0;
    while (room < limit && room < shift.press &&
           !(shift.press - room >= 2 &&
             (played_events(playback, shift.press - room - 2) & SURE_EVENT_JUMP))) {
        room++;
    }
    SureJump jump = {.tick = playback->start->tick + shift.press + 1,
                     .from = played_hero(playback, shift.press)->mover.position,
                     .to = played_hero(playback, shift.landing)->mover.position,
                     .early = slack_toward(playback, shift, -1, room),
                     .late = slack_toward(playback, shift, 1, limit)};
    if (jump.early == NOT_MEASURED || jump.late == NOT_MEASURED) {
        jump.early = jump.late = NOT_MEASURED;
    }
    return jump;
}

bool sure_route_measure(Playback *playback, Route *route)
{
    route->jumps.count = 0;
    route->respawns = 0;
    if (!sure_playback_run(playback, route)) {
        return false;
    }
    int ticks = (int)route->buttons.count;
    for (int tick = 0; tick < ticks; tick++) {
        route->respawns += (played_events(playback, tick) & SURE_EVENT_RESPAWN) != 0;
        if (played_events(playback, tick) & SURE_EVENT_JUMP) {
            SureJump *jump = sure_list_add(&route->jumps, playback->memory, sizeof *jump);
            if (!jump) {
                return false;
            }
            *jump = sure_jump_measure(playback, sure_shift_of(playback, route, tick));
        }
    }
    route->position = played_hero(playback, ticks)->mover.position;
    return true;
}

void sure_route_free(Route *route, Memory *memory)
{
    sure_list_free(&route->buttons, memory, sizeof(SureButtons));
    sure_list_free(&route->jumps, memory, sizeof(SureJump));
}

void sure_playback_free(Playback *playback)
{
    sure_list_free(&playback->states, playback->memory, playback->problem->layout.packed_size);
    sure_list_free(&playback->events, playback->memory, sizeof(uint32_t));
}
