// A mirrored, shifted, split, reordered or turned level must give the same path for a second.
#include "property/trial.h"

#include <math.h>

// How far away the shifted twin is, in px. Behaviour must hold that far from the origin.
#define SHIFT 1e6

#define DEGREES_DOWN 180

// A change of about the mover's skin, in px. Where that alone parts a path, rounding can too.
#define NUDGE 0.0005

// Where the feet were after each tick, from 0.
typedef struct Path {
    SureVec2 at[TRIAL_TICKS + 1];
    uint8_t gravities[TRIAL_TICKS + 1]; // A bit for each that it had during that tick.
    bool placed;                        // It did not start buried.
    int life;                           // The ticks before its first respawn or blocked portal.
    bool starts_in_zone;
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
    bool reordered;      // The geometry is the very same, so no difference is excused.
    SureGravity gravity; // The level is turned to suit it.
} Twin;

static const Twin twins[] = {
    {"the mirrored path differs", .sign = -1},
    {"the path a million pixels away differs", 1, .shift = SHIFT},
    {"the path over split solids differs", 1, .split = true},
    {"the path with the shapes in another order differs", 1, .reordered = true},
};

// A seed tries one of these.
static const Twin turned_twins[] = {
    {"the path upside down differs", 1, .gravity = SURE_GRAVITY_UP},
    {"the path with gravity to the left differs", 1, .gravity = SURE_GRAVITY_LEFT},
    {"the path with gravity to the right differs", 1, .gravity = SURE_GRAVITY_RIGHT},
};
static const Twin itself = {.sign = 1};

// A turned hero has more places to arrive at than an upright one, so its portal may not be blocked.
static bool met_blocked_portal(const Play *play)
{
    const SureStepResult *result = &play->result;
    int met = 0;
    for (int i = 0; i < result->move.zone_count; i++) {
        const SureThing *thing = sure_world_thing(play->world, result->move.zones[i].piece.id);
        met += thing && thing->kind == SURE_THING_PORTAL && result->move.zones[i].entered;
    }
    return met > (int)(result->things.events >> SURE_THING_EVENT_PORTAL & 1U);
}

// A zone that pulls down does not act on a hero that is in it from the start, and this one may pull
// down in a turned twin.
static bool began_in_turning_zone(const Play *play)
{
    const SureMoveResult *move = &play->result.move;
    bool found = false;
    for (int i = 0; i < move->zone_count; i++) {
        const SureThing *thing = sure_world_thing(play->world, move->zones[i].piece.id);
        found = found || (thing && thing->kind == SURE_THING_GRAVITY && !move->zones[i].entered &&
                          thing->direction != SURE_UNSET && thing->direction != DEGREES_DOWN);
    }
    return found;
}

static bool has_crates(const Plan *plan)
{
    bool found = false;
    for (int i = 0; i < plan->shape_count; i++) {
        const SureThing *thing = plan_thing(plan, &plan->shapes[i]);
        found = found || (thing && thing->kind == SURE_THING_CRATE);
    }
    return found;
}

static void trace(const Trial *trial, const Twin *twin, Nudge nudge, int ticks, Path *path)
{
    Play play;
    play_start(&play, trial);
    play.hero.facing = (int8_t)twin->sign;
    path->placed = play.placed;
    path->life = ticks;
    path->starts_in_zone = false;
    SureVec2 *feet = &play.hero.mover.position;
    for (int tick = 0; tick <= ticks; tick++) {
        if (tick > 0) {
            if (tick == nudge.tick) {
                *feet = (SureVec2){feet->x + nudge.by.x, feet->y + nudge.by.y};
            }
            play_step(&play, trial, tick);
            path->starts_in_zone |= tick == 1 && began_in_turning_zone(&play);
            if (((play.result.events & SURE_EVENT_RESPAWN) || met_blocked_portal(&play)) &&
                tick <= path->life) {
                path->life = tick - 1;
            }
        }
        SureVec2 at = frame_apply(frame_inverse(frame_of(twin->gravity)), *feet);
        path->at[tick] = (SureVec2){at.x * twin->sign - twin->shift, at.y - twin->shift};
        unsigned gravities = 1U << play.hero.gravity;
        if (tick > 0 && trial->turns[tick - 1]) {
            gravities |= 1U << play.turned.gravity;
        }
        if (tick > 0 && trial->plan.thing_count > 0) {
            gravities |= 1U << play.moved.gravity;
        }
        path->gravities[tick] = (uint8_t)gravities;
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
    if (twin->gravity != SURE_GRAVITY_DOWN) {
        plan_turn(plan, twin->gravity);
        trial->gravity = twin->gravity;
        trial->spawn = frame_apply(frame_of(twin->gravity), trial->spawn);
    }
    Frame frame = twin->sign < 0 ? FRAME_MIRROR : frame_of(twin->gravity);
    for (int i = 0; i < trial->ticks; i++) {
        if (trial->turns[i]) {
            trial->turns[i] = (uint8_t)(1 + frame_apply_to_gravity(frame, trial->turns[i] - 1));
        }
    }
}

// For how many ticks the buttons mean the same to a turned twin. Upside down is a mirror image and
// sideways is not, so they part when one of the two is upside down and the other is sideways.
static int ticks_alike(const Twin *twin, int ticks, const Path *path)
{
    Frame frame = frame_of(twin->gravity);
    for (int tick = 1; tick <= ticks; tick++) {
        for (int gravity = SURE_GRAVITY_DOWN; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
            if ((path->gravities[tick] >> gravity & 1) &&
                frame_handedness(frame_of(frame_apply_to_gravity(frame, gravity))) !=
                    frame_handedness(frame_of(gravity)) * frame_handedness(frame)) {
                return tick - 1;
            }
        }
    }
    return ticks;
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

static Verdict compare_twin(const Trial *trial, const Twin *twin, int ticks, const Path *path,
                            Tally *tally)
{
    static _Thread_local Trial other;
    other = *trial;
    make_twin(&other, twin);
    int tick = parts_at(&other, twin, no_nudge, ticks, path);
    tally->of[COUNT_TWINS]++;
    if (tick >= 0 && (twin->reordered || !is_borderline(trial, tick, path))) {
        return (Verdict){twin->fault, tick};
    }
    tally->of[COUNT_EXCUSED] += tick >= 0;
    return (Verdict){NULL, 0};
}

// A turned hero is teleported to its spawn, so the original is too.
static Verdict compare_turned_twin(const Trial *trial, const Twin *twin, int ticks, Tally *tally)
{
    static _Thread_local Trial upright;
    upright = *trial;
    upright.teleported = true;
    upright.gravity = SURE_GRAVITY_DOWN;
    Path path;
    trace(&upright, &itself, no_nudge, ticks, &path);
    if (!path.placed || path.starts_in_zone) {
        return (Verdict){NULL, 0};
    }
    tally->of[COUNT_TURNED_TWINS]++;
    return compare_twin(&upright, twin,
                        ticks_alike(twin, ticks < path.life ? ticks : path.life, &path), &path,
                        tally);
}

Verdict trial_compare_twins(const Trial *trial, int most_ticks, Tally *tally)
{
    int ticks = trial->tick_rate < most_ticks ? trial->tick_rate : most_ticks;
    Path path;
    trace(trial, &itself, no_nudge, ticks, &path);
    Verdict verdict = {NULL, 0};
    for (size_t i = 0; !verdict.fault && i < sizeof twins / sizeof *twins; i++) {
        // Of things that are met at one instant, the first that was added counts.
        if (!twins[i].reordered || trial->plan.thing_count == 0) {
            verdict = compare_twin(trial, &twins[i], ticks, &path, tally);
        }
    }
    const Twin *turned = &turned_twins[trial->seed % (sizeof turned_twins / sizeof *turned_twins)];
    // Crates fall down, whichever way the hero does.
    return verdict.fault || has_crates(&trial->plan)
               ? verdict
               : compare_turned_twin(trial, turned, ticks, tally);
}
