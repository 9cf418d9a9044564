// Wind. What the hero is in at the end of one tick gives the drift for the next.
#include "base/exact.h"

#include "mechanics/kinds.h"
#include "mover/zones.h"
#include "world/scan.h"

// How far inside its edge a wind holds a hero who presses against it, in px.
#define WIND_EDGE_DEPTH 0.01

// A hero who goes against a wind more slowly than this is only standing in it, in px/s.
#define WIND_LEAST_PRESS 1e-3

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

// A search back along a gust, for the last place where some wind still drives the hero that way.
typedef struct WindEdge {
    const SureWorld *world;
    SureVec2 gust, rest; // px/s: what it looks along, and all the hero's other motion
    double when;         // as in ZoneFn
} WindEdge;

static void note_driving_wind(const Piece *piece, const SureZoneTouch *touch, double when,
                              void *context)
{
    (void)piece;
    WindEdge *edge = context;
    const SureThing *thing = piece_thing(edge->world, &touch->piece);
    if (thing && vec_dot(vec_add(edge->rest, vec_make(thing->x, thing->y)), edge->gust) > 0) {
        edge->when = real_min(edge->when, when);
    }
}

// A wind that blew a hero right out would lose it for a tick, in which the hero would come back in,
// and so on for ever. So it blows a hero who presses against it only as far as its edge. This
// returns the share of `gust` that does so.
static double share_to_edge(const Encounter *encounter, SureVec2 gust, SureVec2 rest)
{
    double strength = vec_length(gust);
    double press = -vec_dot(rest, gust);
    if (press <= WIND_LEAST_PRESS * strength || press >= strength * strength) {
        return 1;
    }
    const SureGame *game = encounter->game;
    const SureBody *body = hero_body(&game->hero, encounter->rules);
    SureVec2 unblown = vec_along(game->hero.mover.position, rest, body->dt);
    struct SureWaypoint way_back[] = {{vec_along(unblown, gust, body->dt), 1}, {unblown, 1}};
    ZonePath path = {encounter->world,    game->tick + 1, body->def.mask,
                     shell_of_body(body), way_back,       2};
    WindEdge edge = {encounter->world, gust, rest, INFINITY};
    sure_each_zone(&path, note_driving_wind, &edge);
    if (edge.when == 0 || edge.when == INFINITY) {
        return 1; // it stays in the wind, or leaves it whatever the wind does
    }
    double back = edge.when - 1; // along the path's one leg
    return real_max(1 - back - WIND_EDGE_DEPTH / (strength * body->dt), 0);
}

// Opposite winds have edges of their own, so the drift is taken as two gusts: one has what blows
// left or up, and the other what blows right or down. A lone slanted wind stays whole.
static SureVec2 drift_to_edges(const Encounter *encounter, SureVec2 own)
{
    SureVec2 first = encounter->winds.min;
    SureVec2 second = encounter->winds.max;
    if (vec_dot(first, second) == 0) {
        SureVec2 whole = vec_add(first, second);
        return vec_scale(whole, share_to_edge(encounter, whole, own));
    }
    return vec_add(vec_scale(first, share_to_edge(encounter, first, vec_add(own, second))),
                   vec_scale(second, share_to_edge(encounter, second, vec_add(own, first))));
}

// Gravity goes on acting in an updraught, so one that is slower than a fall lifts a standing hero
// as a jump at that speed would.
static bool lifts_off_floor(const Encounter *encounter, double speed)
{
    const SureTuning *tuning = &encounter->rules->tuning;
    double gravity = tuning->fall.gravity * tuning->fall.multiplier *
                     (1 + encounter_level(encounter)->internal.gravity);
    return speed > tuning->fall.max_speed ||
           speed * speed > 2 * gravity * WIND_LEAST_LIFT * tuning->body.height;
}

void sure_apply_wind(Encounter *encounter)
{
    SureVec2 *drift = &encounter_level(encounter)->internal.drift;
    if (vec_is_zero(encounter->winds.min) && vec_is_zero(encounter->winds.max)) {
        *drift = vec_make(0, 0);
        return;
    }
    // The next tick is taken to bring the same motion as this one, besides the wind's.
    const SureCharacter *hero = &encounter->game->hero;
    SureVec2 way = vec_sub(hero->mover.position, encounter->before->position);
    SureVec2 own = vec_sub(vec_scale(way, encounter->rules->tick_rate), *drift);
    if (hero_on_floor(hero)) {
        encounter->winds.max.y = real_min(encounter->winds.max.y, -encounter->winds.min.y);
        if (!lifts_off_floor(encounter, -encounter->winds.min.y - encounter->winds.max.y)) {
            encounter->winds.min.y = encounter->winds.max.y = 0;
        }
    }
    *drift = vec_add(drift_to_edges(encounter, own), vec_make(0, 0)); // adding 0 turns -0 into 0
}
