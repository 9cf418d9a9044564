/// Turns frames of any length into ticks of one length.
///
///     sure_clock_advance(&clock, frame_seconds);
///     while (sure_clock_tick(&clock)) { /* one step */ }
///     /* draw at sure_clock_blend(&clock, previous, current) */
#ifndef SURE_CLOCK_H
#define SURE_CLOCK_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A plain value. The first four fields may be changed at any time.
typedef struct SureClock {
    int tick_rate;    ///< Ticks a second.
    bool paused;      ///< No tick comes, except by sure_clock_step.
    double speed;     ///< 1 is real time, 0.25 is slow motion.
    double max_frame; ///< Seconds. The rest of a longer frame is dropped, not caught up with.
    /// The library's own. These change between versions.
    struct {
        double owed;   // Ticks that have passed and were not yet run.
        double frozen; // Ticks of hitstop left.
        int steps;     // Single steps asked for.
    } internal;
} SureClock;

/// A running clock whose `max_frame` is 0.25 s.
SURE_API SureClock sure_clock_default(int tick_rate);

/// Lets a frame's real time pass. A time that is negative or not finite counts as 0.
SURE_API void sure_clock_advance(SureClock *clock, double seconds);

/// Takes one tick, if one is due.
SURE_API bool sure_clock_tick(SureClock *clock);

/// Pauses the clock and makes exactly one more tick due.
SURE_API void sure_clock_step(SureClock *clock);

/// Holds back ticks for a time, starting with the very next one. Of two hitstops that overlap, the
/// later end counts. A SureInput keeps what is pressed meanwhile for the first tick afterwards.
SURE_API void sure_clock_hitstop(SureClock *clock, double seconds);

/// How far the picture is from the tick before the last (0) to the last (1). It is 1 while paused.
SURE_API double sure_clock_alpha(const SureClock *clock);

/// Where to draw something that the last tick moved from `previous` to `current`.
SURE_API SureVec2 sure_clock_blend(const SureClock *clock, SureVec2 previous, SureVec2 current);

#ifdef __cplusplus
}
#endif

#endif
