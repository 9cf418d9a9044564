#include "base/exact.h"

#include "geometry/turn.h"

Edge sure_turn_edge(const Turn *turn, const Edge *edge)
{
    Edge turned = {turn_point(turn, edge->a), turn_point(turn, edge->b),
                   vec_rotate(edge->normal, turn->rotation), edge->radius, edge->two_sided};
    return edge_to_frame(&turned, SURE_GRAVITY_DOWN);
}

Bounds sure_turn_area_back(const Turn *turn, Bounds area)
{
    SureVec2 middle = turn_point_back(turn, bounds_middle(area));
    SureVec2 half = vec_scale(vec_sub(area.max, area.min), 0.5);
    double cosine = fabs(turn->rotation.x);
    double sine = fabs(turn->rotation.y);
    SureVec2 reach = {half.x * cosine + half.y * sine + SURE_ROUNDING,
                      half.x * sine + half.y * cosine + SURE_ROUNDING};
    return bounds_grow((Bounds){middle, middle}, reach);
}

typedef struct TurnCall {
    const Turn *turn;
    EdgeFn *visit;
    void *context;
} TurnCall;

static void visit_turned_edge(const Edge *edge, void *context)
{
    const TurnCall *call = context;
    Edge turned = sure_turn_edge(call->turn, edge);
    call->visit(&turned, call->context);
}

void sure_turned_edges(const Outline *outline, const Turn *turn, Bounds area, EdgeFn *visit,
                       void *context)
{
    sure_outline_edges(outline, sure_turn_area_back(turn, area), visit_turned_edge,
                       &(TurnCall){turn, visit, context});
}

static void widen_to_edge(const Edge *edge, void *context)
{
    Bounds *bounds = context;
    *bounds = bounds_union(*bounds, edge_bounds(edge));
}

Bounds sure_turned_bounds(const Outline *outline, const Turn *turn)
{
    Bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    sure_outline_edges(outline, outline->bounds, visit_turned_edge,
                       &(TurnCall){turn, widen_to_edge, &bounds});
    return bounds;
}

typedef struct FurthestPoint {
    SureVec2 pivot;
    double distance;
} FurthestPoint;

static void reach_to_edge(const Edge *edge, void *context)
{
    FurthestPoint *furthest = context;
    double to_end = real_max(vec_length(vec_sub(edge->a, furthest->pivot)),
                             vec_length(vec_sub(edge->b, furthest->pivot)));
    furthest->distance = real_max(furthest->distance, to_end + edge->radius);
}

double sure_outline_radius(const Outline *outline, SureVec2 pivot)
{
    FurthestPoint furthest = {pivot, 0};
    sure_outline_edges(outline, outline->bounds, reach_to_edge, &furthest);
    return furthest.distance;
}
