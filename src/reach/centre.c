// Compares routes by how easy they are to play, and centres their presses.
#include "base/exact.h"

#include "reach/route.h"

#include <limits.h>

// A person needs a press to work for about this many seconds.
#define COMFORT_SECONDS 0.06

static int comfort_ticks(const Problem *problem)
{
    return ticks_in(&problem->play, COMFORT_SECONDS);
}

// The number of ticks on which the press works.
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
static bool play_shifted(Playback *playback, const Shift *shift, int rejoin, Route *edited)
{
    const SureButtons *old = shift->route->buttons.items;
    int old_ticks = (int)shift->route->buttons.count;
    SureButtons *buttons = edited->buttons.items;
    int first = shift_first_tick(shift);
    memcpy(buttons, old, (size_t)first * sizeof *old);
    State state;
    load_played(playback, first, &state);
    for (int tick = first; tick < old_ticks + sure_slack_limit(playback->problem); tick++) {
        unsigned held = sure_shift_held(shift, tick);
        if (tick >= rejoin && tick < old_ticks) {
            held = old[tick].held;
        }
        SURE_ASSERT((size_t)tick < edited->buttons.capacity);
        buttons[tick] = (SureButtons){.held = (uint16_t)held};
        uint32_t events;
        if (sure_playback_step(playback, &state.game, held, &events)) {
            edited->buttons.count = (size_t)tick + 1;
            return true;
        }
        if (events & SURE_EVENT_RESPAWN) {
            return false;
        }
    }
    return false;
}

static bool any_shift_reaches(Playback *playback, Shift shift, Route *edited)
{
    shift.whole = true;
    if (play_shifted(playback, &shift, shift.landing + shift.by, edited) ||
        play_shifted(playback, &shift, INT_MAX, edited)) {
        return true;
    }
    shift.whole = false;
    return play_shifted(playback, &shift, INT_MAX, edited);
}

// How far to move a press so that it has COMFORT_SECONDS of slack on both sides, or failing that
// the same on both.
static int wanted_shift(const Problem *problem, const SureJump *jump)
{
    int middle = (jump->early + jump->late) / 2;
    int wanted = min_int(middle, comfort_ticks(problem));
    int shortfall = max_int(wanted - min_int(jump->early, jump->late), 0);
    if (jump->early < jump->late) {
        return shortfall;
    }
    return -shortfall;
}

// Moves the press at `*press`, and updates that when it moves later. Fails only for lack of memory.
static bool centre_press(Playback *playback, Route *route, int *press, Route *scratch)
{
    Shift shift = sure_shift_of(playback, route, *press);
    SureJump jump = sure_jump_measure(playback, shift);
    size_t room = route->buttons.count + (size_t)sure_slack_limit(playback->problem);
    if (!sure_list_reserve(&scratch->buttons, playback->memory, room, sizeof(SureButtons))) {
        return false;
    }
    for (shift.by = wanted_shift(playback->problem, &jump); shift.by != 0; shift.by /= 2) {
        if (any_shift_reaches(playback, shift, scratch)) {
            List buttons = route->buttons;
            route->buttons = scratch->buttons;
            scratch->buttons = buttons;
            *press += max_int(shift.by, 0);
            return sure_playback_run(playback, route);
        }
    }
    return true;
}

static bool centre_presses(Playback *playback, Route *route)
{
    Route scratch = {0};
    bool ok = sure_playback_run(playback, route);
    for (int tick = 0; ok && tick < (int)route->buttons.count; tick++) {
        if ((played_events(playback, tick) & SURE_EVENT_JUMP) && !is_overdue(playback->problem)) {
            ok = centre_press(playback, route, &tick, &scratch);
        }
    }
    sure_route_free(&scratch, playback->memory);
    return ok;
}

bool sure_route_centre(Playback *playback, Route *route)
{
    Route centred = {.score = route->score};
    size_t ticks = route->buttons.count;
    bool ok = sure_route_measure(playback, route) &&
              sure_list_reserve(&centred.buttons, playback->memory, ticks, sizeof(SureButtons));
    if (ok) {
        memcpy(centred.buttons.items, route->buttons.items, ticks * sizeof(SureButtons));
        centred.buttons.count = ticks;
        ok = centre_presses(playback, &centred) && sure_route_measure(playback, &centred);
    }
    if (ok && !sure_route_is_easier(playback->problem, route, &centred)) {
        Route old = *route;
        *route = centred;
        centred = old;
    }
    sure_route_free(&centred, playback->memory);
    return ok;
}
