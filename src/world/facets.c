#include "base/exact.h"

#include "world/facets.h"

typedef struct FacetSearch {
    const PieceSearch *search;
    FacetFn *visit;
    void *context;
    const Piece *piece;
    bool one_way;
} FacetSearch;

typedef struct LadderProbe {
    SureVec2 point;
    bool found;
} LadderProbe;

static void probe_ladder(const Piece *piece, void *context)
{
    LadderProbe *probe = context;
    probe->found = probe->found || sure_piece_holds(piece, probe->point, 1);
}

// Whether another ladder, of any grid or shape, goes on above this edge.
static bool ladder_continues(const PieceSearch *search, const Edge *top)
{
    SureVec2 middle = vec_scale(vec_add(top->a, top->b), 0.5);
    LadderProbe probe = {{middle.x, middle.y - top->radius - 1.0 / 32}, false};
    PieceSearch above = {search->world,
                         search->tick,
                         {search->filter.mask, SURE_ROLE_BIT(SURE_ROLE_LADDER)},
                         {probe.point, probe.point}};
    sure_find_pieces(&above, probe_ladder, &probe);
    return probe.found;
}

static void emit_facet(const Edge *local, void *context)
{
    const FacetSearch *find = context;
    const Piece *piece = find->piece;
    Facet facet = {.edge = *local, .source = piece->source, .one_way = find->one_way};
    Edge *edge = &facet.edge;
    edge->a = vec_add(edge->a, piece->offset);
    edge->b = vec_add(edge->b, piece->offset);
    if (find->one_way) {
        if (edge->normal.y >= 0 || (piece->source.surface->role == SURE_ROLE_LADDER &&
                                    ladder_continues(find->search, edge))) {
            return;
        }
        edge->two_sided = true; // so that its ends are met from any direction
    }
    facet.bounds =
        bounds_grow(bounds_between(edge->a, edge->b), vec_make(edge->radius, edge->radius));
    if (piece->source.moves) {
        facet.bounds = bounds_sweep(facet.bounds, vec_scale(piece->source.motion, -1));
    }
    find->visit(&facet, find->context);
}

void sure_piece_facets(const Piece *piece, const PieceSearch *search, FacetFn *visit, void *context)
{
    SureRole role = piece->source.surface->role;
    bool only_top = role == SURE_ROLE_LADDER && !(search->filter.roles & SURE_ROLE_BIT(role));
    FacetSearch find = {search, visit, context, piece, role == SURE_ROLE_ONE_WAY || only_top};
    Bounds area = bounds_shift(bounds_sweep(search->area, piece->source.motion),
                               vec_scale(piece->offset, -1));
    if (!piece->grid) {
        for (int i = 0; i < piece->part_count; i++) {
            sure_outline_edges(&piece->parts[i], area, emit_facet, &find);
        }
        return;
    }
    Bounds cell = piece->parts->bounds;
    unsigned sides = box_sides_in(cell, area) & sure_piece_open_sides(piece, search->filter.mask);
    for (; sides; sides &= sides - 1) {
        Edge edge = box_side_edge(cell, sides & ~(sides - 1));
        emit_facet(&edge, &find);
    }
}

static void visit_piece_facets(const Piece *piece, void *context)
{
    const FacetSearch *find = context;
    sure_piece_facets(piece, find->search, find->visit, find->context);
}

void sure_find_facets(const PieceSearch *search, FacetFn *visit, void *context)
{
    PieceSearch pieces = *search;
    pieces.filter.roles = facet_roles(search->filter.roles);
    sure_find_pieces(&pieces, visit_piece_facets, &(FacetSearch){search, visit, context, 0, 0});
}
