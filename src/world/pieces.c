#include "base/exact.h"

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
                               kind->whole ? grid : NULL},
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

void sure_find_item_pieces(const PieceSearch *search, uint32_t slot, PieceFn *visit, void *context)
{
    const Item *item = &search->world->items[slot];
    if (!bounds_meet(item->bounds, search->area)) {
        return;
    }
    SureId id = {slot, item->generation};
    if (item->grid) {
        find_tiles(search, item->grid, id, visit, context);
    } else if (filter_takes(search->filter, &item->surface)) {
        find_shape(search, item, id, visit, context);
    }
}

// An item that is in several of the cells searched is taken in the first of them.
static bool is_first_shared_cell(const Item *item, IndexRange range, uint32_t x, uint32_t y)
{
    IndexRange own = index_item_range(item->bounds, range.scale);
    return (x == range.x0 || x == own.x0) && (y == range.y0 || y == own.y0);
}

static void find_in_cells(const PieceSearch *search, IndexRange range, PieceFn *visit,
                          void *context)
{
    const SpatialIndex *index = &search->world->index;
    for (uint32_t y = range.y0; y <= range.y1; y++) {
        for (uint32_t x = range.x0; x <= range.x1; x++) {
            uint64_t key = index_key(range.scale, x, y);
            bool first = x == range.x0 && y == range.y0;
            for (uint32_t at = *index_head(index, key); at; at = index->nodes[at].next) {
                const IndexNode *node = &index->nodes[at];
                const Item *item = &search->world->items[node->item];
                if (node->key == key && bounds_meet(item->bounds, search->area) &&
                    (first || is_first_shared_cell(item, range, x, y))) {
                    sure_find_item_pieces(search, node->item, visit, context);
                }
            }
        }
    }
}

// The part of an area whose cells hold every item that meets it, given the items' margin.
static inline Bounds index_search_area(Bounds area)
{
    SureVec2 low = {area.min.x + INDEX_MARGIN, area.min.y + INDEX_MARGIN};
    SureVec2 high = {area.max.x - INDEX_MARGIN, area.max.y - INDEX_MARGIN};
    return (Bounds){low, {real_max(low.x, high.x), real_max(low.y, high.y)}};
}

void sure_find_pieces(const PieceSearch *search, PieceFn *visit, void *context)
{
    const SureWorld *world = search->world;
    const SpatialIndex *index = &world->index;
    Bounds area = index_search_area(search->area);
    if (index->node_count > 0 && (!vec_in_range(area.min) || !vec_in_range(area.max) ||
                                  index_range_cells(index_range(area, 0)) > world->item_count)) {
        // The area has more cells than the world has items.
        for (uint32_t slot = 0; slot < world->item_count; slot++) {
            if (world->items[slot].live) {
                sure_find_item_pieces(search, slot, visit, context);
            }
        }
        return;
    }
    for (int i = 0; i < world->direct_count; i++) {
        sure_find_item_pieces(search, world->direct[i], visit, context);
    }
    for (int scale = 0; scale < index->scale_count; scale++) {
        if (index->items_at_scale[scale] > 0) {
            find_in_cells(search, index_range(area, scale), visit, context);
        }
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

static inline bool is_block_on(const Grid *grid, int column, int row, uint32_t mask)
{
    unsigned cell = grid_cell(grid, column, row);
    return (cell & CELL_BLOCK) && (grid->kinds[cell & CELL_KIND].surface.layers & mask);
}

unsigned sure_piece_open_sides(const Piece *piece, uint32_t mask)
{
    const Grid *grid = piece->grid;
    if (!grid || piece->source.surface->role != SURE_ROLE_SOLID) {
        return BOX_ALL_SIDES;
    }
    int column = piece->source.column;
    int row = piece->source.row;
    return (is_block_on(grid, column, row - 1, mask) ? 0 : BOX_TOP) |
           (is_block_on(grid, column, row + 1, mask) ? 0 : BOX_BOTTOM) |
           (is_block_on(grid, column - 1, row, mask) ? 0 : BOX_LEFT) |
           (is_block_on(grid, column + 1, row, mask) ? 0 : BOX_RIGHT);
}
