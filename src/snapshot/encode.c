// Writing a world's parts. decode.c reads the same fields in the same order.
#include "base/exact.h"

#include "snapshot/codec.h"

void sure_encode_header(ByteWriter *writer, const SureWorld *world, uint32_t magic)
{
    bool has_things = world->roster && world->roster->thing_count > 0;
    sure_write_uint(writer, magic, 4);
    sure_write_uint(writer, has_things || world->turning_count > 0 ? SNAPSHOT_VERSION : 1, 2);
}

static void encode_points(ByteWriter *writer, const SureVec2 *points, int count)
{
    sure_write_uint(writer, (uint64_t)count, 4);
    for (int i = 0; i < count; i++) {
        sure_write_vec(writer, points[i]);
    }
}

static void encode_geometry(ByteWriter *writer, const SureGeometry *geometry)
{
    sure_write_uint(writer, geometry->type, 1);
    if (geometry->type == SURE_GEOMETRY_BOX) {
        sure_write_vec(writer, vec_make(geometry->box.x, geometry->box.y));
        sure_write_vec(writer, vec_make(geometry->box.width, geometry->box.height));
    } else if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        sure_write_vec(writer, geometry->center);
        sure_write_double(writer, geometry->radius);
    } else {
        encode_points(writer, geometry->points, geometry->point_count);
    }
}

static void encode_surface(ByteWriter *writer, const SureSurface *surface)
{
    sure_write_uint(writer, surface->role, 1);
    sure_write_uint(writer, surface->no_drop, 1);
    sure_write_uint(writer, surface->layers, 4);
    sure_write_uint(writer, surface->tag, 4);
    sure_write_double(writer, surface->friction);
    sure_write_double(writer, surface->conveyor);
}

void sure_encode_drive(ByteWriter *writer, const Drive *drive)
{
    if (!drive->used) {
        sure_write_uint(writer, DRIVE_UNUSED, 1);
        return;
    }
    sure_write_uint(writer, drive_turns(drive) ? DRIVE_TURNS : DRIVE_MOVES, 1);
    sure_write_vec(writer, drive->from);
    sure_write_vec(writer, drive->to);
    sure_write_uint(writer, (uint64_t)drive->tick, 8);
    if (drive_turns(drive)) {
        sure_write_double(writer, drive->from_degrees);
        sure_write_double(writer, drive->to_degrees);
    }
}

void sure_encode_kinds(ByteWriter *writer, const Grid *grid, size_t first)
{
    SURE_ASSERT(first <= grid->kind_count);
    sure_write_uint(writer, grid->kind_count - first, 4);
    for (size_t i = first; i < grid->kind_count; i++) {
        const TileKind *kind = &grid->kinds[i];
        encode_surface(writer, &kind->surface);
        sure_write_uint(writer, (uint64_t)kind->part_count, 4);
        for (int part = 0; part < kind->part_count; part++) {
            encode_geometry(writer, &kind->parts[part].geometry);
        }
    }
}

// Cells are run-length encoded.
static void encode_grid(ByteWriter *writer, const Grid *grid)
{
    sure_write_uint(writer, (uint64_t)grid->columns, 4);
    sure_write_uint(writer, (uint64_t)grid->rows, 4);
    sure_write_vec(writer, grid->origin);
    sure_write_vec(writer, grid->size);
    sure_encode_kinds(writer, grid, GRID_BUILT_IN_KINDS);
    size_t count = grid_cell_count(grid);
    for (size_t start = 0, end = 0; start < count; start = end) {
        unsigned tile = grid->cells[start] & CELL_KIND;
        while (end < count && end - start < UINT16_MAX && (grid->cells[end] & CELL_KIND) == tile) {
            end++;
        }
        sure_write_uint(writer, end - start, 2);
        sure_write_uint(writer, tile, 2);
    }
}

static void encode_spin(ByteWriter *writer, const Spin *spin)
{
    sure_write_double(writer, spin->rate);
    sure_write_uint(writer, spin->has_pivot, 1);
    if (spin->has_pivot) {
        sure_write_vec(writer, spin->pivot);
    }
}

void sure_encode_item(ByteWriter *writer, const Item *item)
{
    if (item->grid) {
        sure_write_uint(writer, ITEM_GRID, 1);
        encode_grid(writer, item->grid);
        return;
    }
    bool has_spin = item->spin.rate != 0 || item->spin.has_pivot;
    unsigned type = item->thing ? ITEM_THING : ITEM_SHAPE;
    sure_write_uint(writer, has_spin ? type + ITEM_WITH_SPIN : type, 1);
    if (has_spin) {
        encode_spin(writer, &item->spin);
    }
    const SurePath *path = &item->route.path;
    encode_surface(writer, &item->surface);
    encode_geometry(writer, &item->outline.geometry);
    encode_points(writer, path->stops, path->stop_count);
    if (path->stop_count > 0) {
        sure_write_double(writer, path->speed);
        sure_write_double(writer, path->pause);
        sure_write_uint(writer, path->loop, 1);
    }
    sure_encode_drive(writer, &item->drive);
    if (item->thing) {
        sure_encode_thing(writer, &item->thing->def);
    }
}

void sure_encode_slots(ByteWriter *writer, const SureWorld *world, size_t first)
{
    SURE_ASSERT(first <= world->item_count);
    sure_write_uint(writer, world->item_count - first, 4);
    for (size_t slot = first; slot < world->item_count; slot++) {
        const Item *item = &world->items[slot];
        sure_write_uint(writer, item->generation, 4);
        sure_write_uint(writer, item->live, 1);
        if (item->live) {
            sure_encode_item(writer, item);
        }
    }
}
