// How finely a move has to be cut for its stand-ins to be within SWING_TOLERANCE.
#include "base/exact.h"

#include "mover/slices.h"
#include "world/items.h"

// A look at the turning solids round a body, in the world's coordinates.
typedef struct SliceCount {
    const PieceSearch *search;
    SureVec2 center;
    double core, size; // from the centre to the furthest point of the core, and of the body
    double stride;     // how far the body may go
    double needed;
} SliceCount;

// Over 1/n of a step, a stand-in is off by its angle times its distance from the body's anchor:
// radians / n * (lever + travel / n). This solves that for the tolerance.
static double slices_for(double radians, double lever, double travel)
{
    double across = radians * lever;
    return (across + sqrt(across * across + 4 * SWING_TOLERANCE * radians * travel)) /
           (2 * SWING_TOLERANCE);
}

static void note_any_edge(const Edge *edge, void *found)
{
    (void)edge;
    *(bool *)found = true;
}

static void count_slices_for(const Item *item, uint32_t slot, void *context)
{
    (void)slot;
    SliceCount *count = context;
    const PieceSearch *search = count->search;
    unsigned stopping = ROLES_BLOCKING | SURE_ROLE_BIT(SURE_ROLE_LADDER);
    if (!item_turns(item) || !(SURE_ROLE_BIT(item->surface.role) & stopping) ||
        !(item->surface.layers & search->filter.mask)) {
        return;
    }
    Swing swing = sure_item_swing(search->world, item, search->tick);
    SureVec2 center = vec_sub(count->center, swing.travel.offset);
    double straight = count->stride + vec_length(swing.travel.motion);
    double arm = vec_length(vec_sub(center, swing.turn.pivot)) + count->size + straight;
    double travel = straight + swing_radians(&swing) * arm;
    SureVec2 local = turn_point_back(&swing.turn, center);
    SureVec2 reach = {count->size + travel, count->size + travel};
    bool near = false;
    sure_outline_edges(&item->outline, bounds_grow((Bounds){local, local}, reach), note_any_edge,
                       &near);
    if (near) {
        double needed = slices_for(swing_radians(&swing), 2 * count->core, travel);
        count->needed = real_max(count->needed, needed);
    }
}

double sure_slices_needed(const Slicer *slicer, const Scan *scan)
{
    PieceSearch search = scan->search;
    search.world = slicer->world;
    const Shell *shell = &scan->shell;
    SureVec2 carry;
    mover_floor_surface(&slicer->start, search.world, search.tick, &carry);
    SureVec2 own = vec_along(slicer->drift, slicer->start.velocity, slicer->body->dt);
    SureVec2 center = shell_center(shell, slicer->start.position);
    SliceCount count = {.search = &search,
                        .center = vec_from_frame(center, search.world->situation.gravity),
                        .core = vec_length(shell->outer.core),
                        .stride = vec_length(own) + vec_length(carry)};
    count.size = count.core + shell->outer.radius + body_snap_depth(slicer->body) + SWING_TOLERANCE;
    SureVec2 reach = {count.size + count.stride, count.size + count.stride};
    Bounds area = bounds_grow((Bounds){count.center, count.center}, reach);
    each_item_near(search.world, &area, count_slices_for, &count);
    return count.needed;
}
