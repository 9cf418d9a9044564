#include "base/exact.h"

#include "base/error.h"
#include "base/trig.h"
#include "geometry/vec.h"
#include "surefoot/body.h"

// A slope that is within rounding of the limit is walkable.
#define BODY_SLOPE_TOLERANCE 1e-9

SureBodyDef sure_body_def_default(void)
{
    return (SureBodyDef){.shape = SURE_BODY_CAPSULE,
                         .width = 12,
                         .height = 24,
                         .max_slope = 45.5,
                         .snap = 2,
                         .crush_escape = 4,
                         .mask = UINT32_MAX};
}

static bool check_body_def(const SureBodyDef *def, SureError *error)
{
    const struct {
        double value, low, high;
        const char *name, *range;
    } fields[] = {
        {def->width, 0.1, 1e5, "width", "0.1 to 100000 px"},
        {def->height, 0.1, 1e5, "height", "0.1 to 100000 px"},
        {def->max_slope, 0, 89, "max_slope", "0 to 89 degrees"},
        {def->snap, 0, 1e5, "snap", "0 to 100000 px"},
        {def->step_up, 0, 1e5, "step_up", "0 to 100000 px"},
        {def->corner_correction, 0, 1e5, "corner_correction", "0 to 100000 px"},
        {def->ledge_assist, 0, 1e5, "ledge_assist", "0 to 100000 px"},
        {def->crush_escape, 0, 1e5, "crush_escape", "0 to 100000 px"},
        {def->push_speed, 0, 1e6, "push_speed", "0 to 1000000 px/s"},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (!(fields[i].value >= fields[i].low && fields[i].value <= fields[i].high)) {
            return sure_fail(error, SURE_ERROR_ARGUMENT, "a body's %s must be from %s",
                             fields[i].name, fields[i].range);
        }
    }
    if (def->shape != SURE_BODY_CAPSULE && def->shape != SURE_BODY_BOX) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "%d is not a body shape", (int)def->shape);
    }
    return true;
}

bool sure_body_prepare(SureBody *body, const SureBodyDef *def, int tick_rate, SureError *error)
{
    if (!sure_check_tick_rate(tick_rate, error) || !check_body_def(def, error)) {
        return false;
    }
    SureVec2 slope = sure_direction(def->max_slope);
    SureBody prepared = {.def = *def, .dt = 1.0 / tick_rate};
    prepared.internal.rate = tick_rate;
    prepared.internal.half_width = def->width / 2;
    prepared.internal.radius =
        def->shape == SURE_BODY_CAPSULE ? real_min(def->width, def->height) / 2 : 0;
    prepared.internal.floor_cosine = slope.x - BODY_SLOPE_TOLERANCE;
    prepared.internal.floor_tangent = slope.y / slope.x;
    *body = prepared;
    return true;
}
