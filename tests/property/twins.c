// A mirrored, shifted, split or reordered level must give the same path for a second.
#include "property/trial.h"

#include <math.h>

// How far away the shifted twin is, in px. Behaviour must hold that far from the origin.
#define SHIFT 1e6

// A change of about the mover's skin, in px. Where that alone parts a path, rounding can too.
#define NUDGE 0.0005

// Where the feet were after each tick, from 0.
typedef struct Path {
    SureVec2 at[TRIAL_TICKS + 1];
} Path;

// A small push to the body before one tick.
typedef struct Nudge {
    int tick;
    SureVec2 by;
} Nudge;

static const Nudge no_nudge = {0, {0, 0}};

// A twin's positions times `sign` in x, less `shift`, are the original's.
typedef struct Twin {
    const char *fault;
    double sign, shift;
    bool split;
    bool reordered; // The geometry is the very same, so no difference is excused.
} Twin;

static const Twin twins[] = {
    {"the mirrored path differs", -1, 0, false, false},
    {"the path a million pixels away differs", 1, SHIFT, false, false},
    {"the path over split solids differs", 1, 0, true, false},
    {"the path with the shapes in another order differs", 1, 0, false, true},
};
static const Twin itself = {NULL, 1, 0, false, false};

static void trace(const Trial *trial, const Twin *twin, Nudge nudge, int ticks, Path *path)
{
    Play play;
    play_start(&play, trial);
    play.hero.facing = (int8_t)twin->sign;
    SureVec2 *feet = &play.hero.mover.position;
    for (int tick = 0; tick <= ticks; tick++) {
        if (tick > 0) {
            if (tick == nudge.tick) {
                *feet = (SureVec2){feet->x + nudge.by.x, feet->y + nudge.by.y};
            }
            play_step(&play, trial, tick);
        }
        path->at[tick] = (SureVec2){feet->x * twin->sign - twin->shift, feet->y - twin->shift};
    }
    sure_world_destroy(play.world);
}

// The first tick, up to `ticks`, at which a trial leaves a path; or -1.
static int parts_at(const Trial *trial, const Twin *twin, Nudge nudge, int ticks, const Path *path)
{
    Path other;
    trace(trial, twin, nudge, ticks, &other);
    for (int tick = 0; tick <= ticks; tick++) {
        if (!(fabs(path->at[tick].x - other.at[tick].x) <= ALWAYS_TOLERANCE &&
              fabs(path->at[tick].y - other.at[tick].y) <= ALWAYS_TOLERANCE)) {
            return tick;
        }
    }
    return -1;
}

static void make_twin(Trial *trial, const Twin *twin)
{
    const unsigned sides = SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT;
    if (twin->split) {
        plan_split(&trial->plan);
    }
    Plan *plan = &trial->plan;
    for (int i = 0, last = plan->shape_count - 1; twin->reordered && i < last; i++, last--) {
        PlanShape first = plan->shapes[i];
        plan->shapes[i] = plan->shapes[last];
        plan->shapes[last] = first;
    }
    if (twin->sign < 0) {
        plan_mirror(&trial->plan);
        for (int i = 0; i < trial->ticks; i++) {
            SureButtons *buttons = &trial->input[i];
            if (buttons->held & sides) {
                buttons->held ^= (uint16_t)sides;
            }
            buttons->axis = (int16_t)-buttons->axis;
        }
    }
    plan_shift(&trial->plan, (SureVec2){twin->shift, twin->shift});
    trial->spawn =
        (SureVec2){trial->spawn.x * twin->sign + twin->shift, trial->spawn.y + twin->shift};
}

static SureVec2 nudged(SureVec2 point, SureVec2 by)
{
    return (SureVec2){point.x + by.x, point.y + by.y};
}

// Whether the path parts within `ticks` when one thing is nudged: the spawn, the body's size, a
// shape, or the body before one tick.
static bool parts_when_nudged(const Trial *trial, SureVec2 by, int ticks, const Path *path)
{
    static _Thread_local Trial changed;
    changed = *trial;
    changed.spawn = nudged(trial->spawn, by);
    bool parts = parts_at(&changed, &itself, no_nudge, ticks, path) >= 0;

    changed = *trial;
    changed.tuning.body.width += by.x;
    changed.tuning.body.height += by.y;
    parts = parts || parts_at(&changed, &itself, no_nudge, ticks, path) >= 0;

    for (int i = 0; !parts && i < trial->plan.shape_count; i++) {
        changed = *trial;
        changed.plan.shapes[i] = plan_moved(trial->plan.shapes[i], by);
        parts = parts_at(&changed, &itself, no_nudge, ticks, path) >= 0;
    }
    for (int tick = ticks; !parts && tick > 0; tick--) {
        parts = parts_at(trial, &itself, (Nudge){tick, by}, ticks, path) >= 0;
    }
    return parts;
}

// Whether a contact is so close a call that a twin may differ. The original alone must show it.
static bool is_borderline(const Trial *trial, int ticks, const Path *path)
{
    static const SureVec2 ways[] = {{NUDGE, 0}, {-NUDGE, 0}, {0, NUDGE}, {0, -NUDGE}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        if (parts_when_nudged(trial, ways[i], ticks, path)) {
            return true;
        }
    }
    return false;
}

Verdict trial_compare_twins(const Trial *trial, int most_ticks, Tally *tally)
{
    static _Thread_local Trial twin;
    int ticks = trial->tick_rate;
    if (ticks > most_ticks) {
        ticks = most_ticks;
    }
    Path path;
    trace(trial, &itself, no_nudge, ticks, &path);
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++) {
        if (twins[i].reordered && trial->plan.thing_count > 0) {
            continue; // Of things that are met at one instant, the first that was added counts.
        }
        twin = *trial;
        make_twin(&twin, &twins[i]);
        int tick = parts_at(&twin, &twins[i], no_nudge, ticks, &path);
        tally->of[COUNT_TWINS]++;
        if (tick >= 0 && (twins[i].reordered || !is_borderline(trial, tick, &path))) {
            return (Verdict){twins[i].fault, tick};
        }
        tally->of[COUNT_EXCUSED] += tick >= 0;
    }
    return (Verdict){NULL, 0};
}
