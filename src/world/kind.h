// A kind of tile: its surface and outlines, and their edges laid out for quick reading.
#ifndef SURE_WORLD_KIND_H
#define SURE_WORLD_KIND_H

#include "geometry/outline.h"

typedef struct TileEdge {
    Bounds bounds;
    Edge edge;
    unsigned side; // the side of the cell that it lies on, for a solid; otherwise 0
} TileEdge;

typedef struct TileKind {
    SureSurface surface;
    TileEdge *edges;
    int edge_count;
    unsigned full_sides; // the sides of the cell that it is solid along from end to end
    Outline *parts;
    int part_count;
    bool whole;    // its one part is the cell
    Bounds bounds; // of the parts
} TileKind;

// A kind for a grid with cells of this size, not yet in any grid.
bool sure_kind_create(TileKind *kind, const SureTileDef *def, SureVec2 size,
                      const SureAllocator *allocator, SureError *error);
void sure_kind_destroy(TileKind *kind, const SureAllocator *allocator);

// How far a kind sticks out of its cell: min <= 0 <= max.
static inline Bounds kind_overhang(const TileKind *kind, SureVec2 size)
{
    Bounds out = {kind->bounds.min, vec_sub(kind->bounds.max, size)};
    return bounds_union(out, (Bounds){{0, 0}, {0, 0}});
}

#endif
