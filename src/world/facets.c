#include "base/exact.h"

#include "world/facets.h"
#include "world/items.h"

// A ladder that starts no more than this above the top of another continues it, in px.
#define LADDER_JOIN (1.0 / 32)

typedef struct FacetSearch {
    const PieceSearch *search; // its area, and the focus, are in the world's coordinates
    SureVec2 focus;
    FacetList *list;
    FacetFn *visit; // when not NULL, it is handed each full list, which then starts again
    void *context;
    uint32_t solid_layers; // those on which the search wants solids
    SureId id;             // of the item that is being listed
} FacetSearch;

// How a surface stops a body under a search's filter.
typedef enum Blocking {
    BLOCKS_NOTHING,
    BLOCKS_EVERY_WAY,
    BLOCKS_FROM_ABOVE
} Blocking;

SURE_INLINE Blocking surface_blocking(const FacetSearch *find, const SureSurface *surface)
{
    SureFilter filter = find->search->filter;
    if (!(surface->layers & filter.mask)) {
        return BLOCKS_NOTHING;
    }
    unsigned role = SURE_ROLE_BIT(surface->role);
    if (role & ROLES_ZONES) {
        find->list->near_zone = true;
    }
    if (filter.roles & role) {
        return surface->role == SURE_ROLE_ONE_WAY ? BLOCKS_FROM_ABOVE : BLOCKS_EVERY_WAY;
    }
    if (surface->role == SURE_ROLE_LADDER && (filter.roles & SURE_ROLE_BIT(SURE_ROLE_ONE_WAY))) {
        return BLOCKS_FROM_ABOVE;
    }
    return BLOCKS_NOTHING;
}

static SureGravity search_gravity(const FacetSearch *find)
{
    return find->search->world->situation.gravity;
}

// Facets are listed in the world's coordinates, and go into the view's frame before they are seen.
static void bring_into_frame(FacetList *list, SureGravity gravity)
{
    for (int i = 0; gravity != SURE_GRAVITY_DOWN && i < list->count; i++) {
        Facet *facet = &list->facets[i];
        facet->bounds = bounds_to_frame(facet->bounds, gravity);
        facet->edge = edge_to_frame(&facet->edge, gravity);
        facet->source.motion = vec_to_frame(facet->source.motion, gravity);
    }
}

SURE_NOINLINE static void flush_facet_list(const FacetSearch *find)
{
    FacetList *list = find->list;
    bring_into_frame(list, search_gravity(find));
    for (int i = 0; find->visit && i < list->count; i++) {
        find->visit(&list->facets[i], find->context);
    }
    list->overflowed = true;
    list->count = 0;
}

SURE_INLINE Facet *new_facet(const FacetSearch *find)
{
    if (find->list->count == FACET_CAPACITY) {
        flush_facet_list(find);
    }
    return &find->list->facets[find->list->count++];
}

// The piece whose edges are being listed.
typedef struct FacetOwner {
    const FacetSearch *find;
    PieceSource source;
    SureVec2 offset; // of its outlines
    bool one_way;
} FacetOwner;

typedef struct LadderProbe {
    const PieceSearch *search;
    const PieceSource *below;
    SureVec2 point;
    bool found;
} LadderProbe;

// How a ladder moves at the probe's point over the whole step, whichever slice of it is in view.
static SureVec2 ladder_carry(const LadderProbe *probe, const Item *ladder)
{
    SureWorld whole = *probe->search->world;
    whole.situation.slice = NULL;
    return sure_item_carry(&whole, ladder, probe->search->tick, probe->point);
}

static void probe_ladder(const Piece *piece, void *context)
{
    LadderProbe *probe = context;
    const Item *above = world_slot(probe->search->world, piece->source.id.index);
    const Item *below = world_slot(probe->search->world, probe->below->id.index);
    bool joined = piece->source.moves == probe->below->moves;
    if (joined && piece->source.moves) {
        SureVec2 parting = vec_sub(ladder_carry(probe, above), ladder_carry(probe, below));
        joined = vec_length(parting) <= SURE_SKIN;
    }
    bool may_go = above->thing && !below->thing;
    probe->found = probe->found || (joined && !may_go && sure_piece_holds(piece, probe->point, 1));
}

// Whether another ladder, of any grid or shape, goes on above an edge that is in the view's frame.
// One that only passes by, or comes and goes, does not.
SURE_NOINLINE static bool ladder_continues(const FacetOwner *ladder, const Edge *top)
{
    const PieceSearch *search = ladder->find->search;
    SureVec2 offset = vec_to_frame(ladder->offset, search_gravity(ladder->find));
    SureVec2 middle = vec_along(offset, vec_add(top->a, top->b), 0.5);
    LadderProbe probe = {
        search, &ladder->source, {middle.x, middle.y - top->radius - LADDER_JOIN}, false};
    PieceSearch above = {search->world,
                         search->tick,
                         {search->filter.mask, SURE_ROLE_BIT(SURE_ROLE_LADDER)},
                         {probe.point, probe.point}};
    sure_find_pieces(&above, probe_ladder, &probe);
    return probe.found;
}

// Whether an edge of a one-way or a ladder, in the view's frame, is a top that can be stood on.
SURE_INLINE bool is_top(const FacetOwner *owner, const Edge *edge)
{
    return edge->normal.y < 0 &&
           (owner->source.surface->role != SURE_ROLE_LADDER || !ladder_continues(owner, edge));
}

SURE_NOINLINE static bool is_top_in_frame(const FacetOwner *owner, const Edge *edge)
{
    Edge framed = edge_to_frame(edge, search_gravity(owner->find));
    return is_top(owner, &framed);
}

// Lists an edge, which with its bounds is in the owner's own coordinates.
SURE_INLINE void list_edge(const FacetOwner *owner, const Edge *edge, Bounds bounds)
{
    if (owner->one_way &&
        !(search_gravity(owner->find) == SURE_GRAVITY_DOWN ? is_top(owner, edge)
                                                           : is_top_in_frame(owner, edge))) {
        return;
    }
    Facet *facet = new_facet(owner->find);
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

// ---- Tiles

SURE_INLINE PieceSource tile_source(const FacetSearch *find, const Grid *grid, CellPlace place,
                                    Cell cell)
{
    SureTile tile = cell & CELL_KIND;
    return (PieceSource){
        &grid->kinds[tile].surface, find->id, place.column, place.row, {0, 0}, tile, false};
}

SURE_NOINLINE static void list_shaped_tile(const FacetSearch *find, const Grid *grid,
                                           CellPlace place, Cell cell)
{
    const TileKind *kind = &grid->kinds[cell & CELL_KIND];
    Blocking blocking = surface_blocking(find, &kind->surface);
    bool one_way = blocking == BLOCKS_FROM_ABOVE;
    if (blocking == BLOCKS_NOTHING ||
        (one_way && (cell & CELL_MID_LADDER) && search_gravity(find) == SURE_GRAVITY_DOWN)) {
        return;
    }
    unsigned hidden = cell >> CELL_HIDDEN_SHIFT;
    if (cell & CELL_LAYERED) {
        hidden = sure_grid_hidden_sides(grid, place.column, place.row, find->search->filter.mask);
    }
    SureVec2 corner = grid_corner(grid, place.column, place.row);
    SureVec2 focus = vec_sub(find->focus, corner);
    if (!one_way && bounds_meet(kind->bounds, (Bounds){focus, focus})) {
        find->list->solid_at_focus = true;
    }
    FacetOwner owner = {find, tile_source(find, grid, place, cell), corner, one_way};
    Bounds area = {vec_sub(find->search->area.min, corner),
                   vec_sub(find->search->area.max, corner)};
    const TileEdge *end = kind->edges + kind->edge_count;
    for (const TileEdge *edge = kind->edges; edge < end; edge++) {
        if (!(edge->side & hidden) && bounds_meet(edge->bounds, area)) {
            list_edge(&owner, &edge->edge, edge->bounds);
        }
    }
}

typedef struct Block {
    const FacetSearch *find;
    const Grid *grid;
    CellPlace place;
    Cell cell;
} Block;

SURE_INLINE void list_block_side(const Edge *side, void *context)
{
    const Block *block = context;
    Facet *facet = new_facet(block->find);
    facet->bounds = (Bounds){side->a, side->b};
    facet->edge = *side;
    facet->source = tile_source(block->find, block->grid, block->place, block->cell);
    facet->one_way = false;
}

// Most tiles are blocks, which are boxes with no outline to read.
SURE_INLINE void list_tile(const Grid *grid, CellPlace place, Cell cell, void *context)
{
    const FacetSearch *find = context;
    unsigned sides = ~(cell >> CELL_HIDDEN_SHIFT) & BOX_ALL_SIDES;
    if (!(cell & CELL_BLOCK)) {
        list_shaped_tile(find, grid, place, cell);
    } else if (sides && (grid->kinds[cell & CELL_KIND].surface.layers & find->solid_layers)) {
        SureVec2 corner = grid_corner(grid, place.column, place.row);
        each_box_edge((Bounds){corner, vec_add(corner, grid->size)}, sides, find->search->area,
                      list_block_side, &(Block){find, grid, place, cell});
    }
}

SURE_INLINE bool grid_has_block_at(const Grid *grid, SureVec2 point)
{
    CellPlace place = grid_place_of(grid, point);
    return grid->cells[grid_cell_index(grid, place.column, place.row)] & CELL_BLOCK;
}

SURE_INLINE void list_grid(FacetSearch *find, const Grid *grid)
{
    if (each_tile_in(grid, find->search->area, list_tile, find) &&
        grid_has_block_at(grid, find->focus)) {
        find->list->solid_at_focus = true;
    }
}

// ---- Shapes

SURE_INLINE void list_shape_edge(const Edge *edge, void *owner)
{
    list_edge(owner, edge, edge_bounds(edge));
}

SURE_NOINLINE static void list_turning_shape(FacetOwner *shape, const Item *item)
{
    const FacetSearch *find = shape->find;
    const PieceSearch *search = find->search;
    Swing swing = sure_item_swing(search->world, item, search->tick);
    SureVec2 motion = sure_swing_motion(search->world, item, &swing, bounds_middle(search->area));
    shape->offset = swing.travel.offset;
    shape->source.motion = motion;
    Bounds area = bounds_shift(bounds_sweep(search->area, motion), vec_scale(shape->offset, -1));
    SureVec2 focus =
        turn_point_back(&swing.turn, vec_sub(vec_add(find->focus, motion), shape->offset));
    find->list->moving = find->list->near_turning = true;
    find->list->solid_at_focus |=
        !shape->one_way && bounds_meet(item->outline.bounds, (Bounds){focus, focus});
    sure_turned_edges(&item->outline, &swing.turn, area, list_shape_edge, shape);
}

SURE_NOINLINE static void list_shape(const FacetSearch *find, const Item *item)
{
    const PieceSearch *search = find->search;
    Blocking blocking = surface_blocking(find, &item->surface);
    if (blocking == BLOCKS_NOTHING || !item_is_present(search->world, item, search->tick)) {
        return;
    }
    FacetOwner shape = {.find = find,
                        .source = {&item->surface, find->id, -1, -1, {0, 0}, 0, item_moves(item)},
                        .one_way = blocking == BLOCKS_FROM_ABOVE};
    // These two are in the outline's own coordinates.
    Bounds area = search->area;
    SureVec2 focus = find->focus;
    if (shape.source.moves) {
        if (item_turns(item)) {
            list_turning_shape(&shape, item);
            return;
        }
        Travel travel = item_travel(search->world, item, search->tick);
        shape.offset = travel.offset;
        shape.source.motion = travel.motion;
        area = bounds_shift(bounds_sweep(area, shape.source.motion), vec_scale(shape.offset, -1));
        focus = vec_sub(vec_add(focus, shape.source.motion), shape.offset);
        find->list->moving |= bounds_meet(item->outline.bounds, area);
    }
    if (item->surface.role == SURE_ROLE_SOLID &&
        bounds_meet(item->outline.bounds, (Bounds){focus, focus})) {
        find->list->solid_at_focus = true;
    }
    each_outline_edge(&item->outline, area, list_shape_edge, &shape);
}

// ---- The search

SURE_INLINE void list_item(const Item *item, uint32_t slot, void *context)
{
    FacetSearch *find = context;
    find->id = (SureId){slot, item->generation};
    if (item->grid) {
        list_grid(find, item->grid);
    } else {
        list_shape(find, item);
    }
}

SURE_INLINE void run_facet_search(FacetSearch *find)
{
    FacetList *list = find->list;
    SureFilter filter = find->search->filter;
    find->solid_layers = filter.roles & SURE_ROLE_BIT(SURE_ROLE_SOLID) ? filter.mask : 0;
    list->count = 0;
    list->overflowed = list->moving = list->near_zone = list->solid_at_focus = false;
    list->near_turning = false;
    each_item_near(find->search->world, &find->search->area, list_item, find);
}

// The same for an area and a focus in the frame of any gravity.
SURE_NOINLINE static void search_from_frame(FacetSearch find)
{
    SureGravity gravity = search_gravity(&find);
    PieceSearch search = *find.search;
    search.area = bounds_from_frame(search.area, gravity);
    find.search = &search;
    find.focus = vec_from_frame(find.focus, gravity);
    run_facet_search(&find);
    if (find.visit) {
        flush_facet_list(&find);
    } else {
        bring_into_frame(find.list, gravity);
    }
}

SURE_EXTERN_INLINE void sure_list_facets(const PieceSearch *search, SureVec2 focus, FacetList *list)
{
    if (search->world->situation.gravity == SURE_GRAVITY_DOWN) {
        run_facet_search(&(FacetSearch){.search = search, .focus = focus, .list = list});
    } else {
        search_from_frame((FacetSearch){.search = search, .focus = focus, .list = list});
    }
}

void sure_find_facets(const PieceSearch *search, FacetFn *visit, void *context)
{
    FacetList list;
    search_from_frame(
        (FacetSearch){.search = search, .list = &list, .visit = visit, .context = context});
}
