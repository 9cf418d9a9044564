#include "base/exact.h"

#include "world/facets.h"
#include "world/items.h"

typedef struct FacetSearch {
    const PieceSearch *search;
    SureVec2 focus;
    FacetList *list;
    FacetFn *visit; // when not NULL, it is handed each full list, which then starts again
    void *context;
} FacetSearch;

// The piece whose edges are being listed.
typedef struct FacetOwner {
    const FacetSearch *find;
    PieceSource source;
    SureVec2 offset;
    bool one_way;
} FacetOwner;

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
SURE_OUT_OF_LINE bool ladder_continues(const PieceSearch *search, const Edge *top, SureVec2 offset)
{
    SureVec2 middle = vec_along(offset, vec_add(top->a, top->b), 0.5);
    LadderProbe probe = {{middle.x, middle.y - top->radius - 1.0 / 32}, false};
    PieceSearch above = {search->world,
                         search->tick,
                         {search->filter.mask, SURE_ROLE_BIT(SURE_ROLE_LADDER)},
                         {probe.point, probe.point}};
    sure_find_pieces(&above, probe_ladder, &probe);
    return probe.found;
}

SURE_OUT_OF_LINE void empty_facet_list(const FacetSearch *find)
{
    FacetList *list = find->list;
    for (int i = 0; find->visit && i < list->count; i++) {
        find->visit(&list->facets[i], find->context);
    }
    list->overflowed = true;
    list->count = 0;
}

// Lists an edge, which with its bounds is in the owner's own coordinates.
SURE_INLINE void list_facet(const FacetOwner *owner, const Edge *edge, Bounds bounds)
{
    const FacetSearch *find = owner->find;
    if (owner->one_way &&
        (edge->normal.y >= 0 || (owner->source.surface->role == SURE_ROLE_LADDER &&
                                 ladder_continues(find->search, edge, owner->offset)))) {
        return;
    }
    if (find->list->count == FACET_CAPACITY) {
        empty_facet_list(find);
    }
    Facet *facet = &find->list->facets[find->list->count++];
    facet->bounds = bounds_shift(bounds, owner->offset);
    if (owner->source.moves) {
        facet->bounds = bounds_sweep(facet->bounds, vec_scale(owner->source.motion, -1));
    }
    // A one-way is two-sided so that its ends are met from any direction.
    facet->edge = (Edge){vec_add(edge->a, owner->offset), vec_add(edge->b, owner->offset),
                         edge->normal, edge->radius, edge->two_sided || owner->one_way};
    facet->source = owner->source;
    facet->one_way = owner->one_way;
}

// Whether a surface has facets under the search's filter, and whether they are one-way.
SURE_INLINE bool surface_has_facets(const FacetSearch *find, const SureSurface *surface,
                                    bool *one_way)
{
    SureFilter filter = find->search->filter;
    if (!(surface->layers & filter.mask)) {
        return false;
    }
    *one_way = surface->role == SURE_ROLE_ONE_WAY;
    if (surface->role >= SURE_ROLE_LADDER) {
        find->list->zoned = true;
        if (surface->role == SURE_ROLE_LADDER && !(filter.roles & SURE_ROLE_BIT(surface->role))) {
            *one_way = true;
            return filter.roles & SURE_ROLE_BIT(SURE_ROLE_ONE_WAY);
        }
    }
    return filter.roles & SURE_ROLE_BIT(surface->role);
}

SURE_INLINE void list_tile_facets(const FacetSearch *find, const Grid *grid, SureId id, int column,
                                  int row, unsigned cell)
{
    const PieceSearch *search = find->search;
    unsigned buried = grid_buried_sides(grid, column, row, search->filter.mask);
    if ((cell & CELL_BLOCK) && buried == (BOX_TOP | BOX_BOTTOM | BOX_LEFT | BOX_RIGHT)) {
        return;
    }
    const TileKind *kind = &grid->kinds[cell & CELL_KIND];
    FacetOwner owner = {find,
                        {&kind->surface, id, column, row, {0, 0}, cell & CELL_KIND, false},
                        grid_corner(grid, column, row),
                        false};
    if (!surface_has_facets(find, &kind->surface, &owner.one_way)) {
        return;
    }
    Bounds area = {vec_sub(search->area.min, owner.offset),
                   vec_sub(search->area.max, owner.offset)};
    const TileEdge *end = kind->edges + kind->edge_count;
    for (const TileEdge *edge = kind->edges; edge < end; edge++) {
        if (!(edge->side & buried) && bounds_meet(edge->bounds, area)) {
            list_facet(&owner, &edge->edge, edge->bounds);
        }
    }
}

static void list_grid_facets(const FacetSearch *find, const Grid *grid, SureId id)
{
    CellRange range = grid_cells_in(grid, find->search->area);
    for (int row = range.y0; row <= range.y1; row++) {
        const uint16_t *cells = &grid->cells[grid_cell_index(grid, 0, row)];
        for (int column = range.x0; column <= range.x1; column++) {
            if (cells[column] & CELL_FILLED) {
                list_tile_facets(find, grid, id, column, row, cells[column]);
            }
        }
    }
    CellRange focus = grid_cells_in(grid, (Bounds){find->focus, find->focus});
    find->list->buried |= focus.x0 != focus.x1 || focus.y0 != focus.y1 ||
                          (grid_cell(grid, focus.x0, focus.y0) & CELL_FILLED);
}

static void list_outline_facet(const Edge *edge, void *owner)
{
    list_facet(owner, edge, edge_bounds(edge));
}

static void list_shape_facets(const FacetSearch *find, const Item *item, SureId id)
{
    const PieceSearch *search = find->search;
    FacetOwner owner = {
        find, {&item->surface, id, -1, -1, {0, 0}, 0, item_moves(item)}, {0, 0}, false};
    if (!surface_has_facets(find, &item->surface, &owner.one_way)) {
        return;
    }
    Bounds area = search->area;
    SureVec2 focus = find->focus;
    if (owner.source.moves) {
        owner.offset = item_offset(search->world, item, search->tick);
        owner.source.motion = item_motion(search->world, item, search->tick, owner.offset);
        area = bounds_shift(bounds_sweep(area, owner.source.motion), vec_scale(owner.offset, -1));
        focus = vec_sub(vec_add(focus, owner.source.motion), owner.offset);
        find->list->moving |= bounds_meet(item->outline.bounds, area);
    }
    find->list->buried |= bounds_meet(item->outline.bounds, (Bounds){focus, focus});
    sure_outline_edges(&item->outline, area, list_outline_facet, &owner);
}

SURE_INLINE void list_item_facets(const Item *item, uint32_t slot, void *find)
{
    SureId id = {slot, item->generation};
    if (item->grid) {
        list_grid_facets(find, item->grid, id);
    } else {
        list_shape_facets(find, item, id);
    }
}

static void run_facet_search(FacetSearch *find)
{
    FacetList *list = find->list;
    list->count = 0;
    list->overflowed = list->moving = list->zoned = list->buried = false;
    each_item_near(find->search->world, &find->search->area, list_item_facets, find);
}

void sure_list_facets(const PieceSearch *search, SureVec2 focus, FacetList *list)
{
    run_facet_search(&(FacetSearch){search, focus, list, NULL, NULL});
}

void sure_find_facets(const PieceSearch *search, FacetFn *visit, void *context)
{
    FacetList list;
    FacetSearch find = {search, {0, 0}, &list, visit, context};
    run_facet_search(&find);
    empty_facet_list(&find);
}
