// Finding the pieces that lie in an area. A piece is one shape, or one cell of a grid.
#ifndef SURE_WORLD_PIECES_H
#define SURE_WORLD_PIECES_H

#include "surefoot/query.h"
#include "world/swing.h"

// Sets of roles. Every role that does not block is a zone.
#define ROLES_BLOCKING (SURE_ROLE_BIT(SURE_ROLE_SOLID) | SURE_ROLE_BIT(SURE_ROLE_ONE_WAY))
#define ROLES_ZONES (~ROLES_BLOCKING)
#define ROLES_ALL (~0U)

// Where and when to look. Moving pieces are found wherever they are during step `tick`. The area,
// and all that is found, are in the frame of the view's gravity.
typedef struct PieceSearch {
    const SureWorld *world;
    SureTick tick;
    SureFilter filter;
    Bounds area;
} PieceSearch;

// Which piece something belongs to, and how that behaves.
typedef struct PieceSource {
    const SureSurface *surface;
    SureId id;
    int column, row;
    SureVec2 motion; // during the step
    SureTile tile;
    bool moves; // at some time, if not now
} PieceSource;

typedef struct Piece {
    PieceSource source;
    const Outline *parts; // as they were added; sure_piece_edges has them as they stand
    int part_count;
    SureVec2 offset;     // of the parts, at the end of the step
    Bounds bounds;       // at the end of the step
    const Grid *grid;    // when it is a tile
    const Swing *swing;  // when it turns; `source.motion` is then only true near the search
    SureGravity gravity; // whose frame it is in
} Piece;

typedef void PieceFn(const Piece *piece, void *context);

// Calls `visit` once for each piece that meets the area. The order of the items is not defined.
void sure_find_pieces(const PieceSearch *search, PieceFn *visit, void *context);

// The same for one item, row by row, and in the world's coordinates.
void sure_find_item_pieces(const PieceSearch *search, uint32_t slot, PieceFn *visit, void *context);

// Calls `visit` for each edge of a piece that may meet `area`, at the end of the step. The area and
// the edges are both less the piece's offset.
void sure_piece_edges(const Piece *piece, Bounds area, EdgeFn *visit, void *context);

// A turning piece, held still as it really is at `time`. `still` is room for its swing. Its bounds
// stay those of the end of the step.
Piece sure_piece_at(const Piece *piece, double time, Swing *still);

// Whether a piece holds a point at `time`, which runs from 0 to 1 over the step.
bool sure_piece_holds(const Piece *piece, SureVec2 point, double time);

// Whether a body at `center` overlaps a piece at `time`, by more than its skin.
bool sure_piece_overlaps(const Piece *piece, const Shell *shell, SureVec2 center, double time);

// A point at `time`, moved so that it can be tested against where the piece ends the step.
static inline SureVec2 source_relative(const PieceSource *source, SureVec2 point, double time)
{
    return vec_along(point, source->motion, 1 - time);
}

static inline SurePiece source_piece(const PieceSource *source)
{
    return (SurePiece){source->id, source->column, source->row, source->surface->role,
                       source->surface->tag};
}

// The order of pieces in every list and tie: by id, row and column. Negative when `a` is first.
static inline int piece_compare(const SurePiece *a, const SurePiece *b)
{
    if (a->id.index != b->id.index) {
        return a->id.index < b->id.index ? -1 : 1;
    }
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

// A caller's array of records that each start with a SurePiece. It keeps the first in that order.
typedef struct PieceList {
    char *records;
    size_t record_size;
    int capacity;
    int count; // of all that were added, kept or not
} PieceList;

static inline PieceList piece_list(void *records, size_t record_size, int capacity)
{
    return (PieceList){records, record_size, records && capacity > 0 ? capacity : 0, 0};
}

void sure_piece_list_add(PieceList *list, const void *record);

#endif
