// Measures slack by moving a press one tick at a time and playing the jump again.
#include "base/exact.h"

#include "reach/gap.h"
#include "reach/route.h"

#define SLACK_SECONDS 0.25

// How much longer than the route's own a shifted flight may take, and the walk back from where it
// lands.
#define EXTRA_FLIGHT_SECONDS 1
#define WALK_SECONDS 2

int sure_slack_limit(const Problem *problem)
{
    return (int)ceil(SLACK_SECONDS * problem->play.game.rules->tick_rate);
}

bool sure_judge_step(Judge *judge, SureGame *state, unsigned held, uint32_t *events)
{
    SureStepResult result;
    play_step(&judge->problem->play, state, held, &result);
    judge->steps++;
    *events = result.events;
    return sure_target_score(&judge->problem->play, judge->target, state, &result) == TOUCHED;
}

bool sure_judge_play(Judge *judge, const Route *route)
{
    const Problem *problem = judge->problem;
    size_t ticks = route->buttons.count;
    if (!sure_list_reserve(&judge->states, judge->store, ticks + 1, problem->state_size) ||
        !sure_list_reserve(&judge->events, judge->store, ticks, sizeof(uint32_t))) {
        return false;
    }
    const SureButtons *buttons = route->buttons.items;
    state_copy(problem, judge->states.items, judge->start);
    for (int tick = 0; tick < (int)ticks; tick++) {
        SureGame *next = (SureGame *)judged_state(judge, tick + 1);
        state_copy(problem, next, judged_state(judge, tick));
        sure_judge_step(judge, next, buttons[tick].held, (uint32_t *)judge->events.items + tick);
    }
    return true;
}

static unsigned route_held(const Route *route, int tick)
{
    const SureButtons *buttons = route->buttons.items;
    int last = (int)route->buttons.count - 1;
    return tick < 0 ? 0 : buttons[tick < last ? tick : last].held;
}

Shift sure_shift_of(const Judge *judge, const Route *route, int press)
{
    int ticks = (int)route->buttons.count;
    Shift shift = {.route = route, .press = press, .release = press, .landing = press + 1};
    while (shift.release < ticks && (route_held(route, shift.release) & SURE_BUTTON_JUMP)) {
        shift.release++;
    }
    while (shift.landing < ticks && !has_footing(judged_state(judge, shift.landing)) &&
           !(judged_events(judge, shift.landing - 1) & SURE_EVENT_RESPAWN)) {
        shift.landing++;
    }
    return shift;
}

unsigned sure_shift_held(const Shift *shift, int tick)
{
    const unsigned jump = SURE_BUTTON_JUMP;
    int press = shift->press + shift->by;
    if (tick < press) {
        // The button has to be up on the tick before a press.
        bool up = tick >= shift->press || tick == press - 1;
        int source = shift->whole && tick >= shift->press ? shift->press - 1 : tick;
        return route_held(shift->route, source) & (up ? ~jump : ~0U);
    }
    if (shift->whole) {
        return route_held(shift->route, tick - shift->by);
    }
    unsigned held = route_held(shift->route, tick);
    bool to_the_end = shift->release == (int)shift->route->buttons.count;
    if (tick < shift->release + shift->by || to_the_end) {
        return held | jump;
    }
    return tick < shift->release ? held & ~jump : held;
}

// Whether a hero with footing is as well off as the route's own at `landed`.
static bool is_there(const Problem *problem, const SureGame *state, const SureGame *landed)
{
    const SureMover *mover = &state->hero.mover;
    const SureMover *other = &landed->hero.mover;
    double near = larger(3 * problem->unit, problem->run_speed * problem->play.game.rules->dt);
    if (sure_problem_platform(problem, other->floor)) {
        return same_id(mover->floor, other->floor);
    }
    if (state->hero.flags & landed->hero.flags & SURE_CHARACTER_CLIMBING) {
        return fabs(mover->position.x - other->position.x) <= 2 * near;
    }
    return point_gap(mover->position, other->position) <= near;
}

// Whether a hero who has landed is on the floor that the route goes on along, or can walk to it.
static bool walks_back(Judge *judge, const Shift *shift, SureGame *state)
{
    const Problem *problem = judge->problem;
    const SureGame *landed = judged_state(judge, shift->landing);
    int limit = WALK_SECONDS * problem->play.game.rules->tick_rate;
    int ticks = (int)shift->route->buttons.count;
    for (int tick = shift->landing; tick <= ticks && tick < shift->landing + limit; tick++) {
        const SureGame *later = judged_state(judge, tick);
        if (has_footing(later) && is_there(problem, state, later)) {
            return true;
        }
    }
    for (int tick = 0; tick < limit; tick++) {
        bool left = landed->hero.mover.position.x < state->hero.mover.position.x;
        unsigned grab = landed->hero.flags & SURE_CHARACTER_CLIMBING ? SURE_BUTTON_UP : 0;
        uint32_t events;
        if (sure_judge_step(judge, state, grab | (left ? SURE_BUTTON_LEFT : SURE_BUTTON_RIGHT),
                            &events)) {
            return true;
        }
        if (events & SURE_EVENT_RESPAWN) {
            return false;
        }
        if (has_footing(state) && has_footing(landed) && is_there(problem, state, landed)) {
            return true;
        }
    }
    return false;
}

static bool shift_works(Judge *judge, const Shift *shift)
{
    const Problem *problem = judge->problem;
    int press = shift->press + shift->by;
    int first = (press < shift->press ? press : shift->press) - 1;
    int landing = shift->landing + shift->by;
    int last = landing + EXTRA_FLIGHT_SECONDS * problem->play.game.rules->tick_rate;
    first = first < 0 ? 0 : first;
    State state;
    state_copy(problem, &state.game, judged_state(judge, first));
    bool jumped = false;
    for (int tick = first; tick < last; tick++) {
        // A flight that lasts longer than the route's keeps its steering, and starts no new move.
        unsigned held =
            tick < landing ? sure_shift_held(shift, tick) : sure_shift_held(shift, landing - 1);
        uint32_t events;
        if (sure_judge_step(judge, &state.game, held, &events)) {
            return true;
        }
        if (events & SURE_EVENT_RESPAWN) {
            return judged_events(judge, shift->landing - 1) & SURE_EVENT_RESPAWN;
        }
        jumped |= tick >= press && (events & SURE_EVENT_JUMP);
        if (jumped && has_footing(&state.game)) {
            return walks_back(judge, shift, &state.game);
        }
    }
    return false;
}

static int slack_toward(Judge *judge, Shift shift, int direction, int limit)
{
    int slack = 0;
    for (; slack < limit; slack++) {
        shift.by = direction * (slack + 1);
        shift.whole = false;
        if (shift_works(judge, &shift)) {
            continue;
        }
        shift.whole = true;
        if (!shift_works(judge, &shift)) {
            break;
        }
    }
    return slack;
}

SureJump sure_jump_measure(Judge *judge, Shift shift)
{
    int limit = sure_slack_limit(judge->problem);
    // A press can come no earlier than the start, or than two ticks after the jump before.
    int room = 0;
    while (room < limit && room < shift.press &&
           !(shift.press - room >= 2 &&
             (judged_events(judge, shift.press - room - 2) & SURE_EVENT_JUMP))) {
        room++;
    }
    return (SureJump){.tick = judge->start->tick + shift.press + 1,
                      .from = judged_state(judge, shift.press)->hero.mover.position,
                      .to = judged_state(judge, shift.landing)->hero.mover.position,
                      .early = slack_toward(judge, shift, -1, room),
                      .late = slack_toward(judge, shift, 1, limit)};
}

bool sure_route_measure(Judge *judge, Route *route)
{
    route->jumps.count = 0;
    route->respawns = 0;
    if (!sure_judge_play(judge, route)) {
        return false;
    }
    int ticks = (int)route->buttons.count;
    for (int tick = 0; tick < ticks; tick++) {
        route->respawns += (judged_events(judge, tick) & SURE_EVENT_RESPAWN) != 0;
        if (judged_events(judge, tick) & SURE_EVENT_JUMP) {
            SureJump *jump = sure_list_add(&route->jumps, judge->store, sizeof *jump);
            if (!jump) {
                return false;
            }
            *jump = sure_jump_measure(judge, sure_shift_of(judge, route, tick));
        }
    }
    route->position = judged_state(judge, ticks)->hero.mover.position;
    return true;
}

void sure_route_free(Route *route, Store *store)
{
    sure_list_free(&route->buttons, store, sizeof(SureButtons));
    sure_list_free(&route->jumps, store, sizeof(SureJump));
}

void sure_judge_free(Judge *judge)
{
    sure_list_free(&judge->states, judge->store, judge->problem->state_size);
    sure_list_free(&judge->events, judge->store, sizeof(uint32_t));
}
