// A mirrored, shifted or split level must give the same path for a second.
#include "property/trial.h"

#include <math.h>

#define SHIFT 1e6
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

// A twin's positions times `sign` in x, less `shift`, are the original's.
typedef struct Twin {
    const char *fault;
    double sign, shift;
    bool split;
} Twin;

static const Twin twins[] = {
    {"the mirrored path differs", -1, 0, false},
    {"the path a million pixels away differs", 1, SHIFT, false},
    {"the path over split solids differs", 1, 0, true},
};
static const Twin itself = {NULL, 1, 0, false};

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
    if (twin->sign < 0) {
        plan_mirror(&trial->plan);
        for (int i = 0; i < trial->ticks; i++) {
            SureButtons *buttons = &trial->input[i];
            buttons->held ^= (uint16_t)(buttons->held & sides ? sides : 0);
            buttons->axis = (int16_t)-buttons->axis;
        }
    }
    plan_shift(&trial->plan, (SureVec2){twin->shift, twin->shift});
    trial->spawn =
        (SureVec2){trial->spawn.x * twin->sign + twin->shift, trial->spawn.y + twin->shift};
}

// Whether a contact is decided by less than 0.001 px. That must be shown in the original alone:
// its own path has to part by the same tick when the spawn, one shape, the body's size, or the
// body before one tick is changed by half of that.
static bool decided_by_a_hair(const Trial *trial, int ticks, const Path *path)
{
    static const SureVec2 ways[] = {{NUDGE, 0}, {-NUDGE, 0}, {0, NUDGE}, {0, -NUDGE}};
    static _Thread_local Trial changed;
    int shapes = trial->plan.shape_count;
    for (int i = 0; i < 4 * (2 + shapes + ticks); i++) {
        SureVec2 by = ways[i % 4];
        int what = i / 4 - 2;
        Nudge nudge = {0, by};
        changed = *trial;
        if (what == -2) {
            changed.spawn = (SureVec2){trial->spawn.x + by.x, trial->spawn.y + by.y};
        } else if (what == -1) {
            changed.tuning.body.width += by.x;
            changed.tuning.body.height += by.y;
        } else if (what < shapes) {
            changed.plan.shapes[what] = plan_moved(trial->plan.shapes[what], by);
        } else {
            nudge.tick = ticks - (what - shapes);
        }
        if (parts_at(&changed, &itself, nudge, ticks, path) >= 0) {
            return true;
        }
    }
    return false;
}

Verdict trial_compare_twins(const Trial *trial, Tally *tally)
{
    static _Thread_local Trial twin;
    const Nudge none = {0, {0, 0}};
    int ticks = trial->tick_rate < trial->ticks ? trial->tick_rate : trial->ticks;
    Path path;
    trace(trial, &itself, none, ticks, &path);
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++) {
        twin = *trial;
        make_twin(&twin, &twins[i]);
        int tick = parts_at(&twin, &twins[i], none, ticks, &path);
        tally->of[COUNT_TWINS]++;
        if (tick >= 0 && !decided_by_a_hair(trial, tick, &path)) {
            return (Verdict){twins[i].fault, tick};
        }
        tally->of[COUNT_EXCUSED] += tick >= 0;
    }
    return (Verdict){NULL, 0};
}
