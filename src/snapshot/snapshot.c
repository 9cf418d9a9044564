// Saving and restoring how a world differs from its sealed level.
//
// A restore first reads and allocates all that it needs, and only then touches the world, so that
// a failure changes nothing.
#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "snapshot/codec.h"
#include "surefoot/snapshot.h"

// Writes the slots of a linked list of items, each followed by what `save_item` writes, if given.
static void save_item_list(ByteWriter *writer, const SureWorld *world, uint32_t first,
                           void (*save_item)(ByteWriter *, const Item *))
{
    size_t count = 0;
    for (uint32_t slot = first; slot != NO_ITEM; slot = world->items[slot].next) {
        count++;
    }
    sure_write_uint(writer, count, 4);
    for (uint32_t slot = first; slot != NO_ITEM; slot = world->items[slot].next) {
        sure_write_uint(writer, slot, 4);
        if (save_item) {
            save_item(writer, &world->items[slot]);
        }
    }
}

static void save_change(ByteWriter *writer, const Item *item)
{
    sure_write_uint(writer, item->live, 1);
    const Grid *grid = item->grid;
    if (!grid) {
        sure_encode_drive(writer, &item->drive);
        return;
    }
    sure_encode_kinds(writer, grid, grid->sealed_kind_count);
    sure_write_uint(writer, grid->edit_count, 4);
    for (size_t i = 0; i < grid->edit_count; i++) {
        sure_write_uint(writer, grid->edits[i].cell, 4);
        sure_write_uint(writer, grid->cells[grid->edits[i].cell] & CELL_KIND, 2);
    }
}

size_t sure_world_save(const SureWorld *world, void *bytes, size_t capacity)
{
    ByteWriter writer = sure_writer(bytes, capacity);
    sure_encode_header(&writer, world, SNAPSHOT_MAGIC);
    sure_write_uint(&writer, world->sealed_hash, 8);
    save_item_list(&writer, world, world->changed, save_change);
    sure_encode_slots(&writer, world, world->sealed_count);
    save_item_list(&writer, world, world->vacant, NULL);
    return sure_write_checksum(&writer);
}

// How one sealed item is to differ from the level.
typedef struct ItemChange {
    uint32_t slot;
    bool live;
    Drive drive;
    TileKind *kinds;
    size_t kind_count;
    ByteReader edits; // positioned at the first edit, to be read again when it is applied
    size_t edit_count;
} ItemChange;

typedef struct Restoration {
    SureWorld *world;
    Decoder decoder;
    ItemChange *changes;
    size_t change_count;
    size_t nodes; // entries that the changed sealed items may need in the spatial index
    DecodedSlots slots;
    uint32_t vacant;
} Restoration;

static bool read_grid_change(Restoration *restore, Grid *grid, ItemChange *change)
{
    Decoder *decoder = &restore->decoder;
    size_t count = 0;
    if (!sure_decode_count(decoder, KIND_BYTES, &count)) {
        return false;
    }
    change->kinds = sure_allocate(decoder->allocator, count, sizeof(TileKind), decoder->error);
    if (!change->kinds) {
        return false;
    }
    change->kind_count = count;
    for (size_t i = 0; i < count; i++) {
        if (!sure_decode_kind(decoder, grid->size, &change->kinds[i])) {
            return false;
        }
    }
    bool valid = sure_decode_count(decoder, EDIT_BYTES, &change->edit_count);
    change->edits = decoder->reader;
    size_t kinds = grid->sealed_kind_count + count;
    for (size_t i = 0; valid && i < change->edit_count; i++) {
        valid = sure_read_uint(&decoder->reader, 4) < grid_cell_count(grid) &&
                sure_read_uint(&decoder->reader, 2) < kinds;
    }
    return sure_decode_check(decoder, valid) &&
           sure_grid_reserve(grid, kinds, change->edit_count, decoder->allocator, decoder->error);
}

static bool read_change(Restoration *restore, ItemChange *change)
{
    Decoder *decoder = &restore->decoder;
    change->slot = (uint32_t)sure_read_uint(&decoder->reader, 4);
    change->live = sure_read_uint(&decoder->reader, 1);
    if (!sure_decode_check(decoder, change->slot < restore->world->sealed_count)) {
        return false;
    }
    const Item *item = &restore->world->items[change->slot];
    if (item->grid) {
        return read_grid_change(restore, item->grid, change);
    }
    bool drivable = item->route.path.stop_count == 0;
    return sure_decode_drive(decoder, &change->drive) &&
           sure_decode_check(decoder, (item->live || item->changed) &&
                                          (drivable || !change->drive.used) &&
                                          (change->live || !item->thing));
}

static bool read_changes(Restoration *restore)
{
    Decoder *decoder = &restore->decoder;
    size_t count = 0;
    if (!sure_decode_count(decoder, CHANGE_BYTES, &count)) {
        return false;
    }
    restore->changes = sure_allocate(decoder->allocator, count, sizeof(ItemChange), decoder->error);
    if (!restore->changes) {
        return false;
    }
    restore->change_count = count;
    for (size_t i = 0; i < count; i++) {
        if (!read_change(restore, &restore->changes[i])) {
            return false;
        }
    }
    // The items that are changed now go back into the index too.
    const SureWorld *world = restore->world;
    for (uint32_t slot = world->changed; slot != NO_ITEM; slot = world->items[slot].next) {
        count++;
    }
    restore->nodes = count * INDEX_MAX_CELLS_AN_ITEM;
    return true;
}

// Rebuilds the list of vacant slots, which decides the ids that later shapes get.
static bool read_vacancies(Restoration *restore)
{
    Decoder *decoder = &restore->decoder;
    size_t count = 0;
    bool valid = sure_decode_count(decoder, VACANCY_BYTES, &count);
    uint32_t *link = &restore->vacant;
    for (size_t i = 0; valid && i < count; i++) {
        uint32_t slot = (uint32_t)sure_read_uint(&decoder->reader, 4);
        size_t at = slot - restore->world->sealed_count;
        if (at >= restore->slots.count) {
            return sure_decode_check(decoder, false);
        }
        Item *item = &restore->slots.items[at];
        bool listed_already = item->next != NO_ITEM || link == &item->next;
        valid = !item->live && item->generation < UINT32_MAX && !listed_already;
        if (valid) {
            *link = slot;
            link = &item->next;
        }
    }
    return sure_decode_check(decoder, valid && decoder->reader.at == decoder->reader.size);
}

// Takes a sealed item out of the spatial index, and puts it back as the level has it.
static void unlink_and_reset(SureWorld *world, uint32_t slot)
{
    Item *item = &world->items[slot];
    if (item->live) {
        sure_world_unlink(world, slot);
    }
    item->drive = item->sealed_drive;
    if (item->grid) {
        sure_grid_undo_edits(item->grid);
        sure_grid_drop_kinds(item->grid, item->grid->sealed_kind_count, &world->allocator);
    }
}

static void apply_change(SureWorld *world, ItemChange *change)
{
    unlink_and_reset(world, change->slot);
    Item *item = &world->items[change->slot];
    SURE_ASSERT(item->grid || change->kind_count + change->edit_count == 0);
    item->drive = change->drive;
    for (size_t i = 0; i < change->kind_count; i++) {
        sure_grid_add_kind(item->grid, &change->kinds[i]);
        change->kinds[i] = (TileKind){0};
    }
    for (size_t i = 0; i < change->edit_count; i++) {
        size_t cell = (size_t)sure_read_uint(&change->edits, 4);
        sure_grid_edit(item->grid, cell, (SureTile)sure_read_uint(&change->edits, 2));
    }
    SURE_ASSERT(!change->edits.failed); // read_grid_change has checked them.
    if (change->live) {
        sure_world_link(world, change->slot);
    }
    sure_world_note_change(world, change->slot);
}

static void apply_restoration(Restoration *restore)
{
    SureWorld *world = restore->world;
    for (uint32_t slot = world->changed; slot != NO_ITEM; slot = world->items[slot].next) {
        unlink_and_reset(world, slot);
        sure_world_link(world, slot);
        world->items[slot].changed = false;
    }
    world->changed = NO_ITEM;
    // Backward, since each goes to the front of the list.
    for (size_t i = restore->change_count; i > 0; i--) {
        apply_change(world, &restore->changes[i - 1]);
    }
    sure_slots_install(&restore->slots, world);
    world->vacant = restore->vacant;
}

static void destroy_restoration(Restoration *restore)
{
    const SureAllocator *allocator = restore->decoder.allocator;
    for (size_t i = 0; i < restore->change_count; i++) {
        ItemChange *change = &restore->changes[i];
        for (size_t kind = 0; kind < change->kind_count; kind++) {
            sure_kind_destroy(&change->kinds[kind], allocator);
        }
        sure_release(allocator, change->kinds, change->kind_count, sizeof(TileKind));
    }
    sure_release(allocator, restore->changes, restore->change_count, sizeof(ItemChange));
    sure_slots_destroy(&restore->slots, allocator);
}

bool sure_world_restore(SureWorld *world, const void *bytes, size_t size, SureError *error)
{
    Restoration restore = {.world = world,
                           .decoder = {.reader = sure_checked_reader(bytes, size),
                                       .allocator = &world->allocator,
                                       .error = error,
                                       .tick_rate = world->tick_rate},
                           .vacant = NO_ITEM};
    if (!sure_decode_header(&restore.decoder, SNAPSHOT_MAGIC)) {
        return false;
    }
    if (sure_read_uint(&restore.decoder.reader, 8) != world->sealed_hash) {
        return sure_fail(error, SURE_ERROR_MISMATCH, "the snapshot is of another level");
    }
    bool ok = read_changes(&restore) && sure_decode_slots(&restore.decoder, &restore.slots) &&
              read_vacancies(&restore) &&
              sure_slots_reserve(&restore.slots, world, restore.nodes, error);
    if (ok) {
        apply_restoration(&restore);
    }
    destroy_restoration(&restore);
    return ok;
}
