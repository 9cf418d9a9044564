// The parts of a world as portable bytes. What is read goes through the same checks as what a
// caller adds, so no bytes can make a world that the API could not.
#ifndef SURE_SNAPSHOT_CODEC_H
#define SURE_SNAPSHOT_CODEC_H

#include "base/bytes.h"
#include "world/store.h"

typedef struct Decoder {
    ByteReader reader;
    const SureAllocator *allocator;
    SureError *error;
} Decoder;

// Both forms start with four letters and a version.
#define SNAPSHOT_MAGIC 0x53525553U // SURS
#define PACK_MAGIC 0x57525553U     // SURW
#define SNAPSHOT_VERSION 1U

void sure_encode_header(ByteWriter *writer, uint32_t magic);
void sure_encode_drive(ByteWriter *writer, const Drive *drive);
// The kinds of a grid from `first` on.
void sure_encode_kinds(ByteWriter *writer, const Grid *grid, size_t first);
void sure_encode_item(ByteWriter *writer, const Item *item);
// The slots of a world from `first` on, each with its generation and its item if it has one.
void sure_encode_slots(ByteWriter *writer, const SureWorld *world, size_t first);

// Each of these returns false with the decoder's error filled.
bool sure_decode_header(Decoder *decoder, uint32_t magic);
// True unless a read has gone past the end, or `sensible` is false.
bool sure_decode_check(Decoder *decoder, bool sensible);
// Reads a count of things that take at least `least_bytes` each.
bool sure_decode_count(Decoder *decoder, size_t least_bytes, size_t *count);
bool sure_decode_drive(Decoder *decoder, Drive *drive);
bool sure_decode_kind(Decoder *decoder, SureVec2 cell_size, TileKind *kind);

// Slots that are not yet in a world. Those marked live hold an item.
typedef struct DecodedSlots {
    Item *items;
    size_t count;
    size_t nodes; // what they need of the index
} DecodedSlots;

// `slots` must be destroyed afterwards, whatever the outcome.
bool sure_decode_slots(Decoder *decoder, DecodedSlots *slots);
void sure_slots_destroy(DecodedSlots *slots, const SureAllocator *allocator);
// Makes room for slots after the sealed ones, and for `more_nodes` besides theirs.
bool sure_slots_reserve(const DecodedSlots *slots, SureWorld *world, size_t more_nodes,
                        SureError *error);
// Puts slots in place of all that follow the sealed ones.
void sure_slots_install(DecodedSlots *slots, SureWorld *world);

#endif
