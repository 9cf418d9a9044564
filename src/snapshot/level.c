// A world as a whole: its hash, its packed form, and sealing it as the level.
#include "base/exact.h"

#include "snapshot/codec.h"
#include "surefoot/snapshot.h"

uint64_t sure_world_hash(const SureWorld *world)
{
    ByteWriter writer = sure_writer(NULL, 0);
    for (size_t slot = 0; slot < world->item_count; slot++) {
        if (world->items[slot].live) {
            sure_encode_item(&writer, &world->items[slot]);
        }
    }
    return writer.hash;
}

void sure_encode_world(ByteWriter *writer, const SureWorld *world)
{
    sure_encode_header(writer, world, PACK_MAGIC);
    sure_write_uint(writer, (uint64_t)world->tick_rate, 2);
    sure_encode_slots(writer, world, 0);
}

static void seal_grid(Grid *grid)
{
    sure_grid_forget_edits(grid);
    grid->sealed_kind_count = grid->kind_count;
}

void sure_world_seal(SureWorld *world)
{
    for (Item *item = world->items; item && item < world->items + world->item_count; item++) {
        if (!item->live) {
            sure_item_destroy(item, &world->allocator);
        } else if (item->grid) {
            seal_grid(item->grid);
        }
        item->changed = false;
        item->next = NO_ITEM;
        item->sealed_drive = item->drive;
    }
    world->sealed_count = world->item_count;
    world->changed = NO_ITEM;
    world->vacant = NO_ITEM;
    ByteWriter writer = sure_writer(NULL, 0);
    sure_encode_world(&writer, world);
    world->sealed_hash = writer.hash;
}

size_t sure_world_pack(const SureWorld *world, void *bytes, size_t capacity)
{
    ByteWriter writer = sure_writer(bytes, capacity);
    sure_encode_world(&writer, world);
    return sure_write_checksum(&writer);
}

SureWorld *sure_decode_world(Decoder *decoder)
{
    if (!sure_decode_header(decoder, PACK_MAGIC)) {
        return NULL;
    }
    SureWorldDef def = sure_world_def_default();
    def.allocator = *decoder->allocator;
    def.tick_rate = decoder->tick_rate = (int)sure_read_uint(&decoder->reader, 2);
    SureWorld *world = sure_world_create(&def, decoder->error);
    DecodedSlots slots = {0};
    if (world && sure_decode_slots(decoder, &slots) &&
        sure_slots_reserve(&slots, world, 0, decoder->error)) {
        sure_slots_install(&slots, world);
        sure_world_seal(world);
    } else {
        sure_world_destroy(world);
        world = NULL;
    }
    sure_slots_destroy(&slots, &def.allocator);
    return world;
}

SureWorld *sure_world_unpack(const void *bytes, size_t size, const SureAllocator *allocator,
                             SureError *error)
{
    SureAllocator chosen = allocator ? *allocator : (SureAllocator){0};
    Decoder decoder = {
        .reader = sure_checked_reader(bytes, size), .allocator = &chosen, .error = error};
    SureWorld *world = sure_decode_world(&decoder);
    if (world && !sure_decode_check(&decoder, decoder.reader.at == decoder.reader.size)) {
        sure_world_destroy(world);
        return NULL;
    }
    return world;
}
