#include "base/exact.h"

#include "world/items.h"
#include "world/pieces.h"

static inline bool filter_takes(SureFilter filter, const SureSurface *surface)
{
    return (filter.mask & surface->layers) && (filter.roles & SURE_ROLE_BIT(surface->role));
}

static void find_tiles(const PieceSearch *search, const Grid *grid, SureId id, PieceFn *visit,
                       void *context)
{
    CellRange range = grid_cells_in(grid, search->area);
    for (int row = range.y0; row <= range.y1; row++) {
        const uint16_t *cells = &grid->cells[grid_cell_index(grid, 0, row)];
        for (int column = range.x0; column <= range.x1; column++) {
            if (!(cells[column] & CELL_FILLED)) {
                continue;
            }
            SureTile tile = cells[column] & CELL_KIND;
            const TileKind *kind = &grid->kinds[tile];
            SureVec2 corner = grid_corner(grid, column, row);
            Bounds bounds = bounds_shift(kind->bounds, corner);
            if (filter_takes(search->filter, &kind->surface) && bounds_meet(bounds, search->area)) {
                visit(&(Piece){{&kind->surface, id, column, row, {0, 0}, tile, false},
                               kind->parts,
                               kind->part_count,
                               corner,
                               bounds,
                               grid},
                      context);
            }
        }
    }
}

static void find_shape(const PieceSearch *search, const Item *item, SureId id, PieceFn *visit,
                       void *context)
{
    Piece piece = {{&item->surface, id, -1, -1, {0, 0}, 0, item_moves(item)},
                   &item->outline,
                   1,
                   {0, 0},
                   item->outline.bounds,
                   NULL};
    if (piece.source.moves) {
        piece.offset = item_offset(search->world, item, search->tick);
        piece.source.motion = item_motion(search->world, item, search->tick, piece.offset);
        piece.bounds = bounds_shift(piece.bounds, piece.offset);
        if (!bounds_meet(piece.bounds, bounds_sweep(search->area, piece.source.motion))) {
            return;
        }
    }
    visit(&piece, context);
}

typedef struct PieceCall {
    const PieceSearch *search;
    PieceFn *visit;
    void *context;
} PieceCall;

static void find_in_item(const Item *item, uint32_t slot, void *context)
{
    const PieceCall *call = context;
    SureId id = {slot, item->generation};
    if (item->grid) {
        find_tiles(call->search, item->grid, id, call->visit, call->context);
    } else if (filter_takes(call->search->filter, &item->surface)) {
        find_shape(call->search, item, id, call->visit, call->context);
    }
}

void sure_find_item_pieces(const PieceSearch *search, uint32_t slot, PieceFn *visit, void *context)
{
    visit_if_near(search->world, slot, &search->area, find_in_item,
                  &(PieceCall){search, visit, context});
}

void sure_find_pieces(const PieceSearch *search, PieceFn *visit, void *context)
{
    each_item_near(search->world, &search->area, find_in_item,
                   &(PieceCall){search, visit, context});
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
