#include "base/exact.h"

#include "world/items.h"
#include "world/pieces.h"

#include <string.h>

static inline bool filter_takes(SureFilter filter, const SureSurface *surface)
{
    return (filter.mask & surface->layers) && (filter.roles & SURE_ROLE_BIT(surface->role));
}

typedef struct PieceCall {
    const PieceSearch *search;
    PieceFn *visit;
    void *context;
    SureId id; // of the item that is being searched
} PieceCall;

SURE_NOINLINE static void visit_tile(const PieceCall *call, const Grid *grid, CellPlace place,
                                     SureTile tile)
{
    const TileKind *kind = &grid->kinds[tile];
    SureVec2 corner = grid_corner(grid, place.column, place.row);
    Bounds bounds = bounds_shift(kind->bounds, corner);
    if (bounds_meet(bounds, call->search->area)) {
        PieceSource source = {&kind->surface, call->id, place.column, place.row,
                              {0, 0},         tile,     false};
        call->visit(&(Piece){source, kind->parts, kind->part_count, corner, bounds, grid, NULL,
                             SURE_GRAVITY_DOWN},
                    call->context);
    }
}

SURE_INLINE void filter_tile(const Grid *grid, CellPlace place, Cell cell, void *context)
{
    const PieceCall *call = context;
    if (filter_takes(call->search->filter, &grid->kinds[cell & CELL_KIND].surface)) {
        visit_tile(call, grid, place, cell & CELL_KIND);
    }
}

SURE_NOINLINE static void visit_turning_shape(const PieceCall *call, const Item *item, Piece *piece)
{
    const PieceSearch *search = call->search;
    Swing swing = sure_item_swing(search->world, item, search->tick);
    piece->offset = swing.travel.offset;
    piece->bounds = bounds_shift(sure_turned_bounds(&item->outline, &swing.turn), piece->offset);
    double furthest = vec_length(swing.travel.motion) + SWING_TOLERANCE +
                      swing_radians(&swing) * sure_outline_radius(&item->outline, item->spin.pivot);
    if (bounds_meet(bounds_grow(piece->bounds, vec_make(furthest, furthest)), search->area)) {
        SureVec2 middle = bounds_middle(search->area);
        piece->source.motion = sure_swing_motion(search->world, item, &swing, middle);
        piece->swing = &swing;
        call->visit(piece, call->context);
        piece->swing = NULL;
    }
}

SURE_NOINLINE static void visit_shape(const PieceCall *call, const Item *item)
{
    const PieceSearch *search = call->search;
    if (!item_is_present(search->world, item, search->tick)) {
        return;
    }
    Piece piece = {.source = {&item->surface, call->id, -1, -1, {0, 0}, 0, item_moves(item)},
                   .parts = &item->outline,
                   .part_count = 1,
                   .bounds = item->outline.bounds};
    if (piece.source.moves) {
        if (item_turns(item)) {
            visit_turning_shape(call, item, &piece);
            return;
        }
        Travel travel = item_travel(search->world, item, search->tick);
        piece.offset = travel.offset;
        piece.source.motion = travel.motion;
        piece.bounds = bounds_shift(piece.bounds, piece.offset);
        if (!bounds_meet(piece.bounds, bounds_sweep(search->area, piece.source.motion))) {
            return;
        }
    }
    call->visit(&piece, call->context);
}

SURE_INLINE void find_in_item(const Item *item, uint32_t slot, void *context)
{
    PieceCall *call = context;
    call->id = (SureId){slot, item->generation};
    if (item->grid) {
        if (item->grid->roles & call->search->filter.roles) {
            each_tile_in(item->grid, call->search->area, filter_tile, call);
        }
    } else if (filter_takes(call->search->filter, &item->surface)) {
        visit_shape(call, item);
    }
}

void sure_find_item_pieces(const PieceSearch *search, uint32_t slot, PieceFn *visit, void *context)
{
    const Item *item = world_slot(search->world, slot);
    if (item->live && bounds_meet(item->bounds, search->area)) {
        find_in_item(item, slot, &(PieceCall){search, visit, context, {0, 0}});
    }
}

static void visit_piece_in_frame(const Piece *piece, void *context)
{
    const PieceCall *call = context;
    Piece framed = *piece;
    framed.gravity = call->search->world->situation.gravity;
    framed.source.motion = vec_to_frame(piece->source.motion, framed.gravity);
    framed.offset = vec_to_frame(piece->offset, framed.gravity);
    framed.bounds = bounds_to_frame(piece->bounds, framed.gravity);
    call->visit(&framed, call->context);
}

// The search itself is made in the world's coordinates.
SURE_NOINLINE static void find_pieces_in_frame(PieceCall *call)
{
    PieceSearch search = *call->search;
    search.area = bounds_from_frame(search.area, search.world->situation.gravity);
    sure_find_items(search.world, &search.area, find_in_item,
                    &(PieceCall){&search, visit_piece_in_frame, call, {0, 0}});
}

SURE_NOINLINE void sure_find_pieces(const PieceSearch *search, PieceFn *visit, void *context)
{
    const SureWorld *world = search->world;
    PieceCall call = {search, visit, context, {0, 0}};
    if (world->situation.gravity != SURE_GRAVITY_DOWN) {
        find_pieces_in_frame(&call);
    } else if ((world->indexed_roles & search->filter.roles) || world->situation.guest_count > 0) {
        each_item_near(world, &search->area, find_in_item, &call);
    } else {
        each_direct_grid_near(world, &search->area, find_in_item, &call);
    }
}

typedef struct FrameCall {
    SureGravity gravity;
    EdgeFn *visit;
    void *context;
} FrameCall;

static void visit_edge_in_frame(const Edge *edge, void *context)
{
    const FrameCall *call = context;
    Edge framed = edge_to_frame(edge, call->gravity);
    call->visit(&framed, call->context);
}

SURE_NOINLINE static void each_turned_edge(const Piece *piece, Bounds area, FrameCall call)
{
    area = bounds_from_frame(area, piece->gravity);
    for (const Outline *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        if (piece->swing) {
            sure_turned_edges(part, &piece->swing->turn, area, visit_edge_in_frame, &call);
        } else {
            sure_outline_edges(part, area, visit_edge_in_frame, &call);
        }
    }
}

SURE_EXTERN_INLINE void sure_piece_edges(const Piece *piece, Bounds area, EdgeFn *visit,
                                         void *context)
{
    if (piece->swing || piece->gravity != SURE_GRAVITY_DOWN) {
        each_turned_edge(piece, area, (FrameCall){piece->gravity, visit, context});
        return;
    }
    for (int i = 0; i < piece->part_count; i++) {
        sure_outline_edges(&piece->parts[i], area, visit, context);
    }
}

Piece sure_piece_at(const Piece *piece, double time, Swing *still)
{
    const Swing *swing = piece->swing;
    *still = (Swing){.travel.offset = swing_offset_at(swing, time),
                     .turn = swing_turn_at(swing, time),
                     .angle = swing->angle + swing->degrees * (time - 1)};
    Piece held = *piece;
    held.source.motion = vec_make(0, 0);
    held.offset = vec_to_frame(still->travel.offset, piece->gravity);
    held.swing = still;
    return held;
}

bool sure_piece_holds(const Piece *piece, SureVec2 point, double time)
{
    SureVec2 local = vec_sub(source_relative(&piece->source, point, time), piece->offset);
    if (piece->gravity != SURE_GRAVITY_DOWN) {
        local = vec_from_frame(local, piece->gravity);
    }
    if (piece->swing) {
        local = turn_point_back(&piece->swing->turn, local);
    }
    for (int i = 0; i < piece->part_count; i++) {
        if (sure_outline_holds(&piece->parts[i], local)) {
            return true;
        }
    }
    return false;
}

typedef struct PieceOverlap {
    const Hull *hull;
    SureVec2 center;
    bool found;
} PieceOverlap;

static void note_edge_overlap(const Edge *edge, void *context)
{
    PieceOverlap *overlap = context;
    overlap->found = overlap->found || sure_edge_overlaps(edge, overlap->hull, overlap->center);
}

bool sure_piece_overlaps(const Piece *piece, const Shell *shell, SureVec2 center, double time)
{
    SureVec2 local = vec_sub(source_relative(&piece->source, center, time), piece->offset);
    Bounds area = bounds_grow((Bounds){local, local}, shell->half);
    PieceOverlap overlap = {&shell->inner, local, sure_piece_holds(piece, center, time)};
    if (!overlap.found) {
        sure_piece_edges(piece, area, note_edge_overlap, &overlap);
    }
    return overlap.found;
}

void sure_piece_list_add(PieceList *list, const void *record)
{
    size_t size = list->record_size;
    int at = list->count < list->capacity ? list->count : list->capacity;
    for (; at > 0; at--) {
        char *earlier = list->records + (size_t)(at - 1) * size;
        if (piece_compare(record, (const SurePiece *)(void *)earlier) >= 0) {
            break;
        }
        if (at < list->capacity) {
            memcpy(earlier + size, earlier, size);
        }
    }
    if (at < list->capacity) {
        memcpy(list->records + (size_t)at * size, record, size);
    }
    list->count += list->count < INT32_MAX;
}
