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
        call->visit(&(Piece){source, kind->parts, kind->part_count, corner, bounds, grid},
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
        piece.offset = item_offset(search->world, item, search->tick);
        piece.source.motion = item_motion(search->world, item, search->tick, piece.offset);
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

SURE_NOINLINE void sure_find_pieces(const PieceSearch *search, PieceFn *visit, void *context)
{
    PieceCall call = {search, visit, context, {0, 0}};
    if ((search->world->indexed_roles & search->filter.roles) ||
        search->world->situation.guest_count > 0) {
        each_item_near(search->world, &search->area, find_in_item, &call);
    } else {
        each_direct_grid_near(search->world, &search->area, find_in_item, &call);
    }
}

bool sure_piece_holds(const Piece *piece, SureVec2 point, double time)
{
    SureVec2 local = vec_sub(source_relative(&piece->source, point, time), piece->offset);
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
    for (int i = 0; i < piece->part_count && !overlap.found; i++) {
        sure_outline_edges(&piece->parts[i], area, note_edge_overlap, &overlap);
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
