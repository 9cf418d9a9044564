// Wind. What the hero is in at the end of one tick gives the drift for the next.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mover/zones.h"
#include "world/scan.h"

// How far inside its edge a wind leaves a hero, in px.
#define WIND_EDGE_DEPTH 0.01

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

// The wind along one axis, one way.
typedef struct Gust {
    SureVec2 axis;   // a unit vector
    double strength; // px/s
    SureVec2 way;    // how it moves the hero for each px/s, which on a floor is along that
} Gust;

// A search back along a gust, for the last place where some wind still drives the hero that way.
typedef struct WindEdge {
    const SureWorld *world;
    SureVec2 axis;
    double needed; // px/s
    double when;   // as in ZoneFn
} WindEdge;

static void note_driving_wind(const Piece *piece, const SureZoneTouch *touch, double when,
                              void *context)
{
    (void)piece;
    WindEdge *edge = context;
    const SureThing *thing = piece_thing(edge->world, &touch->piece);
    double strength = thing ? vec_dot(vec_make(thing->x, thing->y), edge->axis) : 0;
    if (strength > 0 && strength >= edge->needed) {
        edge->when = real_min(edge->when, when);
    }
}

// A wind that blew a hero right out would lose it for a tick, in which the hero might come back in,
// and so on for ever. So a gust blows only as far as its edge. This returns the strength that does
// so, given `rest`, which is all the hero's other motion in px/s.
static double strength_to_edge(const Encounter *encounter, Gust gust, SureVec2 rest)
{
    if (gust.strength == 0) {
        return 0;
    }
    const SureGame *game = encounter->game;
    const SureBody *body = hero_body(&game->hero, encounter->rules);
    SureVec2 unblown = vec_along(game->hero.mover.position, rest, body->dt);
    // It looks further by what is to be left over, and by what a hero who is slowing may lose.
    SureVec2 change = vec_sub(game->hero.mover.velocity, encounter->before->velocity);
    double spare = WIND_EDGE_DEPTH / body->dt + fabs(vec_dot(change, gust.axis));
    double reach = gust.strength + real_min(spare, gust.strength);
    struct SureWaypoint way_back[] = {{vec_along(unblown, gust.way, reach * body->dt), 1},
                                      {unblown, 1}};
    ZonePath path = {encounter->world,    game->tick + 1, body->def.mask,
                     shell_of_body(body), way_back,       2};
    WindEdge edge = {encounter->world, gust.axis,
                     real_min(-vec_dot(rest, gust.axis), gust.strength), INFINITY};
    sure_each_zone(&path, note_driving_wind, &edge);
    if (edge.when == 0 || edge.when == INFINITY) {
        return gust.strength; // it stays in the wind, or leaves it whatever the wind does
    }
    double back = edge.when - 1; // along the path's one leg
    return real_max(gust.strength - back * reach, 0);
}

// The drift along an axis. Opposite winds have edges of their own.
static double drift_to_edges(const Encounter *encounter, SureVec2 axis, SureVec2 way, SureVec2 rest)
{
    Gust on = {axis, vec_dot(encounter->winds.max, axis), way};
    Gust back = {vec_scale(axis, -1), -vec_dot(encounter->winds.min, axis), vec_scale(way, -1)};
    return strength_to_edge(encounter, on, vec_along(rest, way, -back.strength)) -
           strength_to_edge(encounter, back, vec_along(rest, way, on.strength));
}

// Each axis has its edge, and where that is can depend on the drift along the other. At a corner,
// either in full would take the hero out of the wind, so the first is found without the second.
static SureVec2 drift_in_air(const Encounter *encounter, SureVec2 own)
{
    SureVec2 right = {1, 0};
    SureVec2 down = {0, 1};
    SureVec2 drift;
    drift.y = drift_to_edges(encounter, down, down, own);
    drift.x = drift_to_edges(encounter, right, right, vec_along(own, down, drift.y));
    if (drift.x != 0) {
        drift.y = drift_to_edges(encounter, down, down, vec_along(own, right, drift.x));
    }
    return drift;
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
    const SureMover *mover = &encounter->game->hero.mover;
    const Bounds *winds = &encounter->winds;
    SureVec2 right = {1, 0};
    SureVec2 across = right;
    double downward = winds->min.y + winds->max.y;
    bool stands = (mover->flags & SURE_MOVER_ON_FLOOR) && !lifts_off_floor(encounter, -downward);
    if (stands) {
        across.y = -mover->floor_normal.x / mover->floor_normal.y;
    }
    // The next tick is taken to bring the same motion as this one, besides the wind's.
    SureVec2 moved = vec_sub(mover->position, encounter->before->position);
    SureVec2 own = vec_along(vec_scale(moved, encounter->rules->tick_rate), across, -drift->x);
    if (stands) {
        drift->y = real_max(downward, 0) + 0; // for a jump; adding 0 turns -0 into 0
        drift->x = drift_to_edges(encounter, right, across, own);
    } else {
        own.y -= drift->y;
        *drift = drift_in_air(encounter, own);
    }
}
