// Reading a world's parts, as encode.c writes them.
#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "snapshot/codec.h"

bool sure_decode_check(Decoder *decoder, bool valid)
{
    if (!valid || decoder->reader.failed) {
        return sure_fail(decoder->error, SURE_ERROR_FORMAT,
                         "the saved world is cut off or has been altered");
    }
    return true;
}

bool sure_decode_header(Decoder *decoder, uint32_t magic)
{
    uint64_t found = sure_read_uint(&decoder->reader, 4);
    uint64_t version = sure_read_uint(&decoder->reader, 2);
    if (!sure_decode_check(decoder, true)) {
        return false;
    }
    if (found != magic) {
        const char *source = "sure_world_save";
        if (magic == PACK_MAGIC) {
            source = "sure_world_pack";
        }
        return sure_fail(decoder->error, SURE_ERROR_FORMAT, "the bytes are not from %s", source);
    }
    if (version < 1 || version > SNAPSHOT_VERSION) {
        return sure_fail(
            decoder->error, SURE_ERROR_FORMAT,
            "the world was saved in format %d, and this Surefoot reads up to format %d",
            (int)version, SNAPSHOT_VERSION);
    }
    return true;
}

bool sure_decode_count(Decoder *decoder, size_t least_bytes, size_t *count)
{
    ByteReader *reader = &decoder->reader;
    uint64_t found = sure_read_uint(reader, 4);
    bool fits = found <= INT32_MAX && found <= (reader->size - reader->at) / least_bytes;
    *count = 0;
    if (fits) {
        *count = (size_t)found;
    }
    return sure_decode_check(decoder, fits);
}

static bool decode_points(Decoder *decoder, const SureVec2 **points, int *count)
{
    size_t found = 0;
    if (!sure_decode_count(decoder, POINT_BYTES, &found)) {
        return false;
    }
    if (found == 0) {
        return true;
    }
    SureVec2 *read = sure_allocate(decoder->allocator, found, sizeof *read, decoder->error);
    for (size_t i = 0; read && i < found; i++) {
        read[i] = sure_read_vec(&decoder->reader);
    }
    *points = read;
    *count = (int)found;
    return read != NULL;
}

static void release_points(const Decoder *decoder, const SureVec2 *points, int count)
{
    sure_release(decoder->allocator, (void *)points, (size_t)count, sizeof *points);
}

static bool decode_geometry(Decoder *decoder, SureGeometry *geometry)
{
    ByteReader *reader = &decoder->reader;
    *geometry = (SureGeometry){.type = (SureGeometryType)sure_read_uint(reader, 1)};
    if (geometry_has_points(geometry)) {
        return decode_points(decoder, &geometry->points, &geometry->point_count);
    }
    SureVec2 place = sure_read_vec(reader);
    if (geometry->type == SURE_GEOMETRY_BOX) {
        SureVec2 size = sure_read_vec(reader);
        geometry->box = (SureRect){place.x, place.y, size.x, size.y};
    } else {
        geometry->center = place;
        geometry->radius = sure_read_double(reader);
    }
    return sure_decode_check(decoder, true);
}

static SureSurface decode_surface(ByteReader *reader)
{
    SureSurface surface = sure_surface_default();
    surface.role = (SureRole)sure_read_uint(reader, 1);
    surface.no_drop = sure_read_uint(reader, 1);
    surface.layers = (uint32_t)sure_read_uint(reader, 4);
    surface.tag = (uint32_t)sure_read_uint(reader, 4);
    surface.friction = sure_read_double(reader);
    surface.conveyor = sure_read_double(reader);
    return surface;
}

bool sure_decode_drive(Decoder *decoder, Drive *drive)
{
    uint64_t kind = sure_read_uint(&decoder->reader, 1);
    *drive = (Drive){.used = kind != DRIVE_UNUSED};
    if (drive->used) {
        drive->from = sure_read_vec(&decoder->reader);
        drive->to = sure_read_vec(&decoder->reader);
        drive->tick = (SureTick)sure_read_uint(&decoder->reader, 8);
    }
    if (kind == DRIVE_TURNS) {
        drive->from_degrees = sure_read_double(&decoder->reader);
        drive->to_degrees = sure_read_double(&decoder->reader);
    }
    return sure_decode_check(
        decoder, kind <= DRIVE_TURNS && vec_in_range(drive->from) && vec_in_range(drive->to) &&
                     real_in_range(drive->from_degrees) && real_in_range(drive->to_degrees));
}

bool sure_decode_kind(Decoder *decoder, SureVec2 cell_size, TileKind *kind)
{
    SureSurface surface = decode_surface(&decoder->reader);
    size_t count = 0;
    if (!sure_decode_count(decoder, GEOMETRY_BYTES, &count)) {
        return false;
    }
    SureGeometry *parts = sure_allocate(decoder->allocator, count, sizeof *parts, decoder->error);
    bool ok = parts != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        ok = decode_geometry(decoder, &parts[i]);
    }
    SureTileDef def = {surface, parts, (int)count};
    ok = ok && sure_kind_create(kind, &def, cell_size, decoder->allocator, decoder->error);
    for (size_t i = 0; parts && i < count; i++) {
        release_points(decoder, parts[i].points, parts[i].point_count);
    }
    sure_release(decoder->allocator, parts, count, sizeof *parts);
    return ok;
}

static bool decode_cells(Decoder *decoder, Grid *grid)
{
    for (size_t at = 0, count = grid_cell_count(grid); at < count;) {
        size_t run = (size_t)sure_read_uint(&decoder->reader, 2);
        size_t tile = (size_t)sure_read_uint(&decoder->reader, 2);
        if (!sure_decode_check(decoder, run > 0 && run <= count - at && tile < grid->kind_count)) {
            return false;
        }
        for (; run > 0; run--) {
            sure_grid_set(grid, at++, (SureTile)tile);
        }
    }
    return true;
}

static bool decode_grid(Decoder *decoder, Item *item)
{
    ByteReader *reader = &decoder->reader;
    SureGridDef def = sure_grid_def_default(0, 0);
    def.columns = (int)(sure_read_uint(reader, 4) & INT32_MAX);
    def.rows = (int)(sure_read_uint(reader, 4) & INT32_MAX);
    def.origin = sure_read_vec(reader);
    def.cell_size = sure_read_vec(reader);
    size_t kinds = 0;
    decoder->cells += (uint64_t)def.columns * (uint64_t)def.rows;
    if (!sure_decode_count(decoder, KIND_BYTES, &kinds) ||
        !sure_decode_check(decoder,
                           !decoder->most_cells || decoder->cells <= decoder->most_cells)) {
        return false;
    }
    Grid *grid = item->grid = sure_grid_create(&def, decoder->allocator, decoder->error);
    if (!grid ||
        !sure_grid_reserve(grid, grid->kind_count + kinds, 0, decoder->allocator, decoder->error)) {
        return false;
    }
    for (size_t i = 0; i < kinds; i++) {
        TileKind kind;
        if (!sure_decode_kind(decoder, grid->size, &kind)) {
            return false;
        }
        sure_grid_add_kind(grid, &kind);
    }
    return decode_cells(decoder, grid);
}

static void decode_spin(ByteReader *reader, SureShapeDef *def)
{
    def->spin = sure_read_double(reader);
    def->has_pivot = sure_read_uint(reader, 1);
    if (def->has_pivot) {
        def->pivot = sure_read_vec(reader);
    }
}

static bool decode_shape(Decoder *decoder, Item *item, bool has_spin)
{
    SureShapeDef def = {0};
    if (has_spin) {
        decode_spin(&decoder->reader, &def);
    }
    def.surface = decode_surface(&decoder->reader);
    SurePath *path = &def.path;
    bool ok = decode_geometry(decoder, &def.geometry) &&
              decode_points(decoder, &path->stops, &path->stop_count);
    if (ok && path->stop_count > 0) {
        path->speed = sure_read_double(&decoder->reader);
        path->pause = sure_read_double(&decoder->reader);
        path->loop = sure_read_uint(&decoder->reader, 1);
    }
    ok = ok && sure_item_create_shape(item, &def, decoder->allocator, decoder->error) &&
         sure_decode_drive(decoder, &item->drive) &&
         sure_decode_check(decoder, !item->drive.used || path->stop_count == 0);
    release_points(decoder, def.geometry.points, def.geometry.point_count);
    release_points(decoder, path->stops, path->stop_count);
    return ok;
}

static bool decode_item(Decoder *decoder, Item *item)
{
    uint64_t type = sure_read_uint(&decoder->reader, 1);
    if (type == ITEM_GRID) {
        return decode_grid(decoder, item);
    }
    bool has_spin = type >= ITEM_WITH_SPIN;
    type -= has_spin ? ITEM_WITH_SPIN : 0;
    return sure_decode_check(decoder, type == ITEM_SHAPE || type == ITEM_THING) &&
           decode_shape(decoder, item, has_spin) &&
           (type == ITEM_SHAPE || sure_decode_thing(decoder, item));
}

bool sure_decode_slots(Decoder *decoder, DecodedSlots *slots)
{
    *slots = (DecodedSlots){0};
    size_t count = 0;
    if (!sure_decode_count(decoder, SLOT_BYTES, &count)) {
        return false;
    }
    slots->items = sure_allocate(decoder->allocator, count, sizeof *slots->items, decoder->error);
    if (!slots->items) {
        return false;
    }
    slots->count = count;
    for (Item *item = slots->items; item < slots->items + count; item++) {
        uint32_t generation = (uint32_t)sure_read_uint(&decoder->reader, 4);
        bool live = sure_read_uint(&decoder->reader, 1);
        if (!sure_decode_check(decoder, generation > 0)) {
            return false;
        }
        if (live) {
            if (!decode_item(decoder, item)) {
                return false;
            }
            slots->nodes += sure_index_nodes_for(sure_item_bounds(item));
        }
        item->generation = generation;
        item->live = live;
        item->next = NO_ITEM;
    }
    return true;
}

void sure_slots_destroy(DecodedSlots *slots, const SureAllocator *allocator)
{
    for (size_t i = 0; i < slots->count; i++) {
        sure_item_destroy(&slots->items[i], allocator);
    }
    sure_release(allocator, slots->items, slots->count, sizeof *slots->items);
    sure_release(allocator, slots->roster, 1, sizeof *slots->roster);
    *slots = (DecodedSlots){0};
}

static bool has_things(const Item *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (items[i].thing) {
            return true;
        }
    }
    return false;
}

// Numbers the things afresh, when any come or go with the slots. The sealed ones come first, so
// they keep their numbers.
static bool number_things(DecodedSlots *slots, const SureWorld *world, SureError *error)
{
    size_t sealed = world->sealed_count;
    if (!has_things(slots->items, slots->count) &&
        !has_things(world->items + sealed, world->item_count - sealed)) {
        return true;
    }
    slots->roster = sure_allocate(&world->allocator, 1, sizeof *slots->roster, error);
    return slots->roster && sure_roster_add_items(slots->roster, world->items, sealed, 0, error) &&
           sure_roster_add_items(slots->roster, slots->items, slots->count, sealed, error);
}

bool sure_slots_reserve(DecodedSlots *slots, SureWorld *world, size_t more_nodes, SureError *error)
{
    Item *items = sure_reserve(&world->allocator, world->items, &world->item_capacity,
                               world->sealed_count + slots->count + 1, sizeof *items, error);
    if (!items) {
        return false;
    }
    world->items = items;
    return number_things(slots, world, error) &&
           sure_index_reserve(&world->index, slots->nodes + more_nodes, &world->allocator, error);
}

void sure_slots_install(DecodedSlots *slots, SureWorld *world)
{
    SURE_ASSERT(world->sealed_count + slots->count <= world->item_capacity);
    if (slots->roster) {
        Roster *old = world->roster;
        world->roster = slots->roster;
        slots->roster = old;
    }
    while (world->item_count > world->sealed_count) {
        uint32_t slot = (uint32_t)--world->item_count;
        if (world->items[slot].live) {
            sure_world_unlink(world, slot);
        }
        sure_item_destroy(&world->items[slot], &world->allocator);
    }
    for (size_t i = 0; i < slots->count; i++) {
        uint32_t slot = (uint32_t)world->item_count++;
        world->items[slot] = slots->items[i];
        slots->items[i] = (Item){0};
        if (world->items[slot].live) {
            sure_world_link(world, slot);
        }
    }
}
