// The parts of a world as portable bytes. What is read goes through the same checks as what a
// caller adds, so no bytes can make a world that the API could not.
//
// Version 1, which every later release reads. Numbers are little-endian. `[x]` is a u32 count and
// then that many of x, `(x)` is there only when what precedes it is not 0, and a vec is two f64.
//
//   packed world  "SURW", u16 version, u16 tick rate, [slot], u64 checksum
//   snapshot      "SURS", u16 version, u64 level, [change], [slot], [u32 vacant slot], u64 checksum
//   change        u32 slot, u8 live, then a drive, or for a grid [kind] and [u32 cell, u16 tile]
//   slot          u32 generation, u8 live, (u8 is a grid, then a grid or a shape)
//   grid          u32 columns, u32 rows, vec origin, vec cell size, [kind], runs of cells
//   run           u16 length, u16 tile
//   kind          surface, [geometry]; the built-in kinds are left out, and the first is tile 9
//   shape         surface, geometry, [vec stop], (f64 speed, f64 pause, u8 loop), drive
//   surface       u8 role, u8 no_drop, u32 layers, u32 tag, f64 friction, f64 conveyor
//   geometry      u8 type, then vec corner and vec size, or vec centre and f64 radius, or [vec]
//   drive         u8 used, (vec from, vec to, u64 tick)
//
// Version 2 is written only for a world with things or with shapes that turn. In it, "is a grid"
// may also be 2, for a shape that is followed by a thing. A shape adds 4 to that when it begins
// with a spin, and a drive's "used" is 2 when it ends with f64 degrees from and f64 degrees to.
//
//   spin          f64 degrees a second, u8 has a pivot, (vec pivot)
//   thing         u8 kind, u32 entity, [u8 row of the table of settings, u8 length, its text]
//
// A snapshot's `level` is the checksum of the sealed world when packed, and sure_world_hash is a
// hash of these grids and shapes. Users have stored both, so a world that version 1 can describe
// must go on giving the same bytes.
#ifndef SURE_SNAPSHOT_CODEC_H
#define SURE_SNAPSHOT_CODEC_H

#include "base/assert.h"
#include "base/bytes.h"
#include "world/store.h"

typedef struct Decoder {
    ByteReader reader;
    const SureAllocator *allocator;
    SureError *error;
    int tick_rate;       // of the world
    uint64_t cells;      // in the grids so far
    uint64_t most_cells; // 0 for no limit
} Decoder;

// Both forms start with four letters and a version.
#define SNAPSHOT_MAGIC 0x53525553U // SURS
#define PACK_MAGIC 0x57525553U     // SURW
#define SNAPSHOT_VERSION 2U

// What a slot holds.
enum {
    ITEM_SHAPE,
    ITEM_GRID,
    ITEM_THING,
    ITEM_WITH_SPIN = 4 // added to a shape or a thing
};

// What a drive holds.
enum {
    DRIVE_UNUSED,
    DRIVE_MOVES,
    DRIVE_TURNS
};

// The fewest bytes that each part takes, which bounds a count before anything is allocated for it.
enum {
    POINT_BYTES = 16,
    GEOMETRY_BYTES = 25,
    KIND_BYTES = 30,
    SLOT_BYTES = 5,
    CHANGE_BYTES = 6,
    EDIT_BYTES = 6,
    VACANCY_BYTES = 4
};

void sure_encode_header(ByteWriter *writer, const SureWorld *world, uint32_t magic);
void sure_encode_drive(ByteWriter *writer, const Drive *drive);
// The kinds of a grid from `first` on.
void sure_encode_kinds(ByteWriter *writer, const Grid *grid, size_t first);
void sure_encode_item(ByteWriter *writer, const Item *item);
// The slots of a world from `first` on, each with its generation and its item if it has one.
void sure_encode_slots(ByteWriter *writer, const SureWorld *world, size_t first);

// A packed world, but for its checksum. Decoding gives it sealed, or NULL with the error filled.
void sure_encode_world(ByteWriter *writer, const SureWorld *world);
SureWorld *sure_decode_world(Decoder *decoder);

// Each of these returns false with the decoder's error filled.
bool sure_decode_header(Decoder *decoder, uint32_t magic);
// True unless a read has gone past the end, or `valid` is false.
bool sure_decode_check(Decoder *decoder, bool valid);
// Reads a count of things that take at least `least_bytes` each.
bool sure_decode_count(Decoder *decoder, size_t least_bytes, size_t *count);
bool sure_decode_drive(Decoder *decoder, Drive *drive);
bool sure_decode_kind(Decoder *decoder, SureVec2 cell_size, TileKind *kind);

// things.c. Decoding makes a shape into the thing that follows it.
void sure_encode_thing(ByteWriter *writer, const SureThing *thing);
bool sure_decode_thing(Decoder *decoder, Item *item);

// Slots that are not yet in a world. Those marked live hold an item.
typedef struct DecodedSlots {
    Item *items;
    size_t count;
    Roster *roster; // of the sealed things and these, when it differs from the world's
    size_t nodes;   // entries that they need in the world's spatial index
} DecodedSlots;

// `slots` must be destroyed afterwards, whatever the outcome.
bool sure_decode_slots(Decoder *decoder, DecodedSlots *slots);
void sure_slots_destroy(DecodedSlots *slots, const SureAllocator *allocator);
// Makes room for slots after the sealed ones, and for `more_nodes` besides theirs.
bool sure_slots_reserve(DecodedSlots *slots, SureWorld *world, size_t more_nodes, SureError *error);
// Puts slots in place of all that follow the sealed ones.
void sure_slots_install(DecodedSlots *slots, SureWorld *world);

#endif
