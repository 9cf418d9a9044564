#include "base/exact.h"

#include "surefoot/clock.h"

// Frames such as 144 of 1/144 s add up to a hair under their true sum; the tick is still due.
#define CLOCK_WHOLE_TICK (1 - 1e-9)

// Keeps `owed` where subtracting 1 still changes it, whatever the fields are set to.
#define CLOCK_MOST_TICKS 1e6

SureClock sure_clock_default(int tick_rate)
{
    return (SureClock){.tick_rate = tick_rate, .speed = 1, .max_frame = 0.25};
}

static double clock_ticks_in(const SureClock *clock, double seconds)
{
    double ticks = seconds * clock->tick_rate;
    if (!(ticks > 0 && ticks - ticks == 0)) {
        return 0;
    }
    return ticks < CLOCK_MOST_TICKS ? ticks : CLOCK_MOST_TICKS;
}

// Spends up to `ticks` on the hitstop, and returns how many that was.
static double clock_spend_hitstop(SureClock *clock, double ticks)
{
    double spent = ticks < clock->internal.frozen ? ticks : clock->internal.frozen;
    clock->internal.frozen -= spent;
    return spent;
}

void sure_clock_advance(SureClock *clock, double seconds)
{
    if (clock->paused) {
        // Paused, alpha is 1. Owing a whole tick keeps the picture from jumping back on resuming.
        clock->internal.owed = 1;
        return;
    }
    if (seconds > clock->max_frame && seconds - seconds == 0) {
        seconds = clock->max_frame;
    }
    double ticks = seconds > 0 ? clock_ticks_in(clock, seconds * clock->speed) : 0;
    clock->internal.owed += ticks - clock_spend_hitstop(clock, ticks);
}

bool sure_clock_tick(SureClock *clock)
{
    if (clock->internal.steps > 0) {
        clock->internal.steps--;
        return true;
    }
    if (clock->paused || clock->internal.owed < CLOCK_WHOLE_TICK) {
        return false;
    }
    clock->internal.owed = clock->internal.owed > 1 ? clock->internal.owed - 1 : 0;
    return true;
}

void sure_clock_step(SureClock *clock)
{
    clock->paused = true;
    clock->internal.steps++;
}

void sure_clock_hitstop(SureClock *clock, double seconds)
{
    double ticks = clock_ticks_in(clock, seconds);
    if (ticks > clock->internal.frozen) {
        clock->internal.frozen = ticks;
    }
    // Ticks that this frame still has to run are the first to be held back.
    clock->internal.owed -= clock_spend_hitstop(
        clock, (double)(int64_t)(clock->internal.owed + (1 - CLOCK_WHOLE_TICK)));
}

double sure_clock_alpha(const SureClock *clock)
{
    if (clock->paused || clock->internal.owed > 1) {
        return 1;
    }
    return clock->internal.owed > 0 ? clock->internal.owed : 0;
}

SureVec2 sure_clock_blend(const SureClock *clock, SureVec2 previous, SureVec2 current)
{
    double alpha = sure_clock_alpha(clock);
    return (SureVec2){previous.x + (current.x - previous.x) * alpha,
                      previous.y + (current.y - previous.y) * alpha};
}
