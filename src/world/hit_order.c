// Which of two hits comes first. What the geometry can decide, it does, so that mirrored worlds
// agree. Then what the pieces are decides, so that the order in which they were added does not.
#include "base/exact.h"

#include "world/guests.h"
#include "world/scan.h"

#include <string.h>

// How far a facet lies from the middle of a body.
static double facet_distance(const Facet *facet, SureVec2 center)
{
    const Bounds *bounds = &facet->bounds;
    return fabs(center.x - real_clamp(center.x, bounds->min.x, bounds->max.x)) +
           fabs(center.y - real_clamp(center.y, bounds->min.y, bounds->max.y));
}

enum {
    SURFACE_TRAITS = 11
};

// All of a piece that can change a body's path. Between flush pieces, the greater trait wins, and
// an earlier trait counts before a later one.
static void list_traits(const PieceSource *source, double traits[SURFACE_TRAITS])
{
    const SureSurface *surface = source->surface;
    const double listed[SURFACE_TRAITS] = {
        // Still ground wins over a platform that passes through it, and a slow one over a fast one.
        !source->moves,
        -fabs(source->motion.x),
        -source->motion.y,
        // Belts and ice are laid over plain ground on purpose.
        fabs(surface->conveyor),
        fabs(surface->friction - 1),
        // What holds a body best wins.
        surface->role == SURE_ROLE_SOLID,
        surface->no_drop,
        // These only tell apart pieces that are each other's opposites.
        surface->friction,
        source->motion.x,
        surface->conveyor,
        surface->role == SURE_ROLE_ONE_WAY,
    };
    memcpy(traits, listed, sizeof listed);
}

// Positive when `a` wins, and 0 when the two would act alike.
static int compare_sources(const PieceSource *a, const PieceSource *b)
{
    if (a->surface == b->surface) {
        return 0;
    }
    double a_traits[SURFACE_TRAITS];
    double b_traits[SURFACE_TRAITS];
    list_traits(a, a_traits);
    list_traits(b, b_traits);
    for (int i = 0; i < SURFACE_TRAITS; i++) {
        if (a_traits[i] != b_traits[i]) {
            return a_traits[i] > b_traits[i] ? 1 : -1;
        }
    }
    return 0;
}

// Whether two impacts are the same but for rounding, as those on flush faces are.
static bool are_flush(const Sweep *sweep, const Impact *a, const Impact *b)
{
    double closing = fabs(vec_dot(a->normal, sweep->motion));
    return fabs(a->normal.x - b->normal.x) + fabs(a->normal.y - b->normal.y) <= SURE_STILL &&
           fabs(a->order - b->order) * real_max(closing, 1) <= SURE_ROUNDING &&
           (a->kind == IMPACT_ROUND) == (b->kind == IMPACT_ROUND);
}

bool sure_hit_precedes(const Scan *scan, const Sweep *sweep, const Impact *impact,
                       const Facet *facet, const ScanHit *other)
{
    const Impact *rival = &other->impact;
    SureVec2 center = shell_center(&scan->shell, sweep->from);
    center = vec_along(center, sweep->motion, impact->time);
    double nearer = facet_distance(&other->facet, center) - facet_distance(facet, center);
    if (fabs(nearer) <= SURE_ROUNDING && are_flush(sweep, impact, rival)) {
        int better = compare_sources(&facet->source, &other->facet.source);
        if (better != 0) {
            return better > 0;
        }
    }
    if (impact->order != rival->order) {
        return impact->order < rival->order;
    }
    if ((impact->kind == IMPACT_ROUND) != (rival->kind == IMPACT_ROUND)) {
        return rival->kind == IMPACT_ROUND;
    }
    if (impact->normal.y != rival->normal.y) {
        return impact->normal.y < rival->normal.y;
    }
    if (impact->time != rival->time) {
        return impact->time < rival->time;
    }
    if (nearer != 0) {
        return nearer > 0;
    }
    // The later piece is named. Two facets of one piece come in a fixed order, so the first stays.
    SurePiece piece = source_piece(&facet->source);
    SurePiece other_piece = source_piece(&other->facet.source);
    if (is_player_id(piece.id) && is_player_id(other_piece.id) &&
        piece.id.index != other_piece.id.index) {
        // Two level heads go by their places, so that the players' numbers do not matter.
        SureVec2 ahead = vec_sub(vec_add(facet->bounds.min, facet->bounds.max),
                                 vec_add(other->facet.bounds.min, other->facet.bounds.max));
        if (ahead.x != 0 || ahead.y != 0) {
            return ahead.x != 0 ? ahead.x > 0 : ahead.y > 0;
        }
    }
    return piece_compare(&piece, &other_piece) > 0;
}
