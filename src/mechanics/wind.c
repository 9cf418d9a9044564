// Wind. What the hero is in at the end of one tick gives the drift for the next.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mover/zones.h"
#include "world/scan.h"

// An updraught that would lift a standing hero by less than this share of its height could only
// rattle it.
#define WIND_LEAST_LIFT 0.125

// Like winds do not add up, so that a zone made of several shapes is as strong at its seams.
void sure_touch_wind(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    SureVec2 drift = {item->thing->def.x, item->thing->def.y};
    if (!touch->left) {
        encounter->winds = bounds_union(encounter->winds, (Bounds){drift, drift});
    }
}

// A search back along a gust, for the last place where some wind still blows that way.
typedef struct WindEdge {
    const SureWorld *world;
    SureVec2 axis;   // in the world
    double strength; // px/s
    double when;     // as in ZoneFn
} WindEdge;

static void note_driving_wind(const Piece *piece, const SureZoneTouch *touch, double when,
                              void *context)
{
    (void)piece;
    WindEdge *edge = context;
    const SureThing *thing = piece_thing(edge->world, &touch->piece);
    if (thing && vec_dot(vec_make(thing->x, thing->y), edge->axis) >= edge->strength) {
        edge->when = real_min(edge->when, when);
    }
}

// A wind that blew a hero right out would lose it for a tick, in which the hero might come back in,
// and so on for ever. So a gust blows only as far as its edge, and a hero who presses against it
// rests one tick's travel inside. `way` is how the gust moves the hero, which on a floor is along
// that. Returns px/s.
static double strength_to_edge(const Encounter *encounter, SureVec2 axis, SureVec2 way,
                               double strength)
{
    if (strength == 0) {
        return 0;
    }
    const SureGame *game = encounter->game;
    const SureBody *body = hero_body(&game->hero, encounter->rules);
    SureVec2 feet = game->hero.mover.position;
    struct SureWaypoint way_back[] = {{vec_along(feet, way, strength * body->dt), 1}, {feet, 1}};
    ZonePath path = {encounter->world,    game->tick, body->def.mask,
                     shell_of_body(body), way_back,   2};
    WindEdge edge = {encounter->world, vec_from_frame(axis, encounter->frame), strength, INFINITY};
    sure_each_zone(&path, note_driving_wind, &edge);
    if (edge.when == 0) {
        return strength; // it stays in the wind
    }
    double back = real_min(edge.when - 1, 1); // along the path's one leg
    return strength * (1 - back);
}

// The drift along an axis. Opposite winds have edges of their own.
static double drift_to_edges(const Encounter *encounter, SureVec2 axis, SureVec2 way,
                             SureVec2 way_back)
{
    return strength_to_edge(encounter, axis, way, vec_dot(encounter->winds.max, axis)) -
           strength_to_edge(encounter, vec_scale(axis, -1), way_back,
                            -vec_dot(encounter->winds.min, axis));
}

// Gravity goes on acting in an updraught, so one that is slower than a fall lifts a standing hero
// as a jump at that speed would.
static bool lifts_off_floor(const Encounter *encounter, double speed)
{
    const SureTuning *tuning = &encounter->rules->tuning;
    double gravity = tuning->fall.gravity * tuning->fall.multiplier *
                     (1 + encounter_level(encounter)->internal.gravity);
    return speed > tuning->fall.max_speed ||
           speed * fabs(speed) > 2 * gravity * WIND_LEAST_LIFT * tuning->body.height;
}

void sure_apply_wind(Encounter *encounter)
{
    SureVec2 *drift = &encounter_level(encounter)->internal.drift;
    if (vec_is_zero(encounter->winds.min) && vec_is_zero(encounter->winds.max)) {
        *drift = vec_make(0, 0);
        return;
    }
    encounter->winds = bounds_to_frame(encounter->winds, encounter->frame);
    const SureMover *mover = &encounter->game->hero.mover;
    const Bounds *winds = &encounter->winds;
    SureVec2 right = {1, 0};
    SureVec2 down = {0, 1};
    double downward = winds->min.y + winds->max.y;
    if ((mover->flags & SURE_MOVER_ON_FLOOR) && !lifts_off_floor(encounter, -downward)) {
        SureVec2 along = {1, -mover->floor_normal.x / mover->floor_normal.y};
        drift->x = drift_to_edges(encounter, right, along, vec_scale(along, -1));
        // A wind that only grazes the head is weak, or a crest would turn it on and off.
        drift->x = within_limit(drift->x, fabs(drift_to_edges(encounter, right, down, down)));
        drift->y = real_max(downward, 0) + 0; // for a jump; adding 0 turns -0 into 0
    } else {
        drift->x = drift_to_edges(encounter, right, right, vec_scale(right, -1));
        drift->y = drift_to_edges(encounter, down, down, vec_scale(down, -1));
    }
    *drift = vec_from_frame(*drift, encounter->frame);
}
