// Compares routes by how easy they are to play, and centres their presses.
#include "base/exact.h"

#include "reach/route.h"

#include <limits.h>

// A person needs a press to work for about this many seconds.
#define COMFORT_SECONDS 0.06

static int comfort_ticks(const Problem *problem)
{
    return (int)ceil(COMFORT_SECONDS * problem->play.game.rules->tick_rate);
}

static int window(const SureJump *jump)
{
    return jump->early + 1 + jump->late;
}

bool sure_jump_is_tight(const Problem *problem, const SureJump *jump)
{
    return window(jump) < comfort_ticks(problem);
}

// Grows steeply as windows shrink, so that one perfect frame outweighs a few tight jumps.
static double difficulty(const Problem *problem, const Route *route)
{
    const SureJump *jumps = route->jumps.items;
    double sum = 0;
    for (size_t i = 0; i < route->jumps.count; i++) {
        if (sure_jump_is_tight(problem, &jumps[i])) {
            sum += 1 / ((double)window(&jumps[i]) * window(&jumps[i]));
        }
    }
    return sum;
}

bool sure_route_is_easier(const Problem *problem, const Route *a, const Route *b)
{
    if (a->respawns != b->respawns) {
        return a->respawns < b->respawns;
    }
    return difficulty(problem, a) < difficulty(problem, b);
}

// Writes a shifted route into `edited`, which has room, and returns whether it reaches the target
// with no new death. From tick `rejoin` on, it takes up the timing of the old route again.
static bool play_shifted(Judge *judge, const Shift *shift, int rejoin, Route *edited)
{
    const SureButtons *old = shift->route->buttons.items;
    int old_ticks = (int)shift->route->buttons.count;
    SureButtons *buttons = edited->buttons.items;
    int first = shift->press + (shift->by < 0 ? shift->by : 0) - 1;
    first = first < 0 ? 0 : first;
    memcpy(buttons, old, (size_t)first * sizeof *old);
    State state;
    state_copy(judge->problem, &state.game, judged_state(judge, first));
    for (int tick = first; tick < old_ticks + sure_slack_limit(judge->problem); tick++) {
        unsigned held =
            tick >= rejoin && tick < old_ticks ? old[tick].held : sure_shift_held(shift, tick);
        buttons[tick] = (SureButtons){.held = (uint16_t)held};
        uint32_t events;
        if (sure_judge_step(judge, &state.game, held, &events)) {
            edited->buttons.count = (size_t)tick + 1;
            return true;
        }
        if (events & SURE_EVENT_RESPAWN) {
            return false;
        }
    }
    return false;
}

static bool any_shift_reaches(Judge *judge, Shift shift, Route *edited)
{
    shift.whole = true;
    if (play_shifted(judge, &shift, shift.landing + shift.by, edited) ||
        play_shifted(judge, &shift, INT_MAX, edited)) {
        return true;
    }
    shift.whole = false;
    return play_shifted(judge, &shift, INT_MAX, edited);
}

// How far to move a press so that it has comfort on both sides, or as much on one as on the other.
static int wanted_shift(const Problem *problem, const SureJump *jump)
{
    int least = jump->early < jump->late ? jump->early : jump->late;
    int middle = (jump->early + jump->late) / 2;
    int wanted = middle < comfort_ticks(problem) ? middle : comfort_ticks(problem);
    int by = wanted > least ? wanted - least : 0;
    return jump->early < jump->late ? by : -by;
}

// Returns the tick after the press as it then is, or -1 for lack of memory.
static int centre_press(Judge *judge, Route *route, int press, Route *scratch)
{
    Shift shift = sure_shift_of(judge, route, press);
    SureJump jump = sure_jump_measure(judge, shift);
    size_t room = route->buttons.count + (size_t)sure_slack_limit(judge->problem);
    if (!sure_list_reserve(&scratch->buttons, judge->store, room, sizeof(SureButtons))) {
        return -1;
    }
    for (shift.by = wanted_shift(judge->problem, &jump); shift.by != 0; shift.by /= 2) {
        if (any_shift_reaches(judge, shift, scratch)) {
            List buttons = route->buttons;
            route->buttons = scratch->buttons;
            scratch->buttons = buttons;
            return sure_judge_play(judge, route) ? press + (shift.by > 0 ? shift.by : 0) + 1 : -1;
        }
    }
    return press + 1;
}

static bool centre_presses(Judge *judge, Route *route)
{
    Route scratch = {0};
    int tick = sure_judge_play(judge, route) ? 0 : -1;
    while (tick >= 0 && tick < (int)route->buttons.count) {
        bool jumps = judged_events(judge, tick) & SURE_EVENT_JUMP;
        tick = jumps ? centre_press(judge, route, tick, &scratch) : tick + 1;
    }
    sure_route_free(&scratch, judge->store);
    return tick >= 0;
}

bool sure_route_centre(Judge *judge, Route *route)
{
    Route centred = {.score = route->score};
    size_t ticks = route->buttons.count;
    bool ok = sure_route_measure(judge, route) &&
              sure_list_reserve(&centred.buttons, judge->store, ticks, sizeof(SureButtons));
    if (ok) {
        memcpy(centred.buttons.items, route->buttons.items, ticks * sizeof(SureButtons));
        centred.buttons.count = ticks;
        ok = centre_presses(judge, &centred) && sure_route_measure(judge, &centred);
    }
    if (ok && !sure_route_is_easier(judge->problem, route, &centred)) {
        Route old = *route;
        *route = centred;
        centred = old;
    }
    sure_route_free(&centred, judge->store);
    return ok;
}
