#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "world/kind.h"
#include "world/store.h"

SureTileDef sure_tile_def_default(void)
{
    return (SureTileDef){.surface = sure_surface_default()};
}

typedef struct KindEdges {
    TileKind *kind;
    SureVec2 size;
    int count;
} KindEdges;

// The side of the cell that an edge lies on and faces out of, or 0.
static unsigned side_of_cell(const Edge *edge, SureVec2 size)
{
    if (edge->two_sided) {
        return 0;
    }
    if (edge->normal.x == 0 && edge->a.y == (edge->normal.y < 0 ? 0 : size.y)) {
        return edge->normal.y < 0 ? BOX_TOP : BOX_BOTTOM;
    }
    if (edge->normal.y == 0 && edge->a.x == (edge->normal.x < 0 ? 0 : size.x)) {
        return edge->normal.x < 0 ? BOX_LEFT : BOX_RIGHT;
    }
    return 0;
}

// Counts an edge, and lists it once there is room.
static void list_kind_edge(const Edge *edge, void *context)
{
    KindEdges *list = context;
    TileKind *kind = list->kind;
    if (kind->edges) {
        Bounds bounds = edge_bounds(edge);
        bool within = bounds_hold((Bounds){{0, 0}, list->size}, bounds);
        bool solid = kind->surface.role == SURE_ROLE_SOLID;
        unsigned side = solid && within ? side_of_cell(edge, list->size) : 0;
        SureVec2 extent = vec_sub(bounds.max, bounds.min);
        if (extent.x == list->size.x || extent.y == list->size.y) {
            kind->full_sides |= side;
        }
        kind->edges[list->count] = (TileEdge){bounds, *edge, side};
    }
    list->count++;
}

static int list_kind_edges(TileKind *kind, SureVec2 size)
{
    KindEdges list = {kind, size, 0};
    for (int i = 0; i < kind->part_count; i++) {
        sure_outline_edges(&kind->parts[i], kind->parts[i].bounds, list_kind_edge, &list);
    }
    return list.count;
}

static bool create_kind_parts(TileKind *kind, const SureGeometry *parts, int count, SureVec2 size,
                              const SureAllocator *allocator, SureError *error)
{
    kind->parts = sure_allocate(allocator, (size_t)count, sizeof *kind->parts, error);
    if (!kind->parts) {
        return false;
    }
    kind->part_count = count;
    for (int i = 0; i < count; i++) {
        if (!sure_outline_create(&kind->parts[i], &parts[i], allocator, error)) {
            return false;
        }
        Bounds bounds = kind->parts[i].bounds;
        kind->bounds = i == 0 ? bounds : bounds_union(kind->bounds, bounds);
    }
    kind->whole = count == 1 && parts->type == SURE_GEOMETRY_BOX && vec_is_zero(kind->bounds.min) &&
                  vec_equal(kind->bounds.max, size);
    kind->edge_count = list_kind_edges(kind, size);
    kind->edges = sure_allocate(allocator, (size_t)kind->edge_count, sizeof *kind->edges, error);
    return kind->edges && list_kind_edges(kind, size) > 0;
}

bool sure_kind_create(TileKind *kind, const SureTileDef *def, SureVec2 size,
                      const SureAllocator *allocator, SureError *error)
{
    *kind = (TileKind){.surface = def->surface};
    if (def->part_count < 0 || (def->part_count > 0 && !def->parts)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the tile has a count of %d but no parts",
                         def->part_count);
    }
    SureGeometry cell = sure_box(0, 0, size.x, size.y);
    bool shaped = def->part_count > 0;
    if (sure_surface_check(&def->surface, error) &&
        create_kind_parts(kind, shaped ? def->parts : &cell, shaped ? def->part_count : 1, size,
                          allocator, error)) {
        return true;
    }
    sure_kind_destroy(kind, allocator);
    return false;
}

void sure_kind_destroy(TileKind *kind, const SureAllocator *allocator)
{
    for (int i = 0; i < kind->part_count; i++) {
        sure_outline_destroy(&kind->parts[i], allocator);
    }
    sure_release(allocator, kind->parts, (size_t)kind->part_count, sizeof *kind->parts);
    sure_release(allocator, kind->edges, (size_t)kind->edge_count, sizeof *kind->edges);
    *kind = (TileKind){0};
}
