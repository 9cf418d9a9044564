// A level as portable bytes. pack_write.c and pack_read.c both walk the tables in pack_format.c,
// which give each record's fields in the order that the file has them.
//
// Version 1, which every later release reads. A release that writes anything else, a later version
// of the world included, raises the version.
//
//   pack     PACK_SIGNATURE, u16 version, world, level, u64 checksum
//   world    a packed world (see snapshot/codec.h), without its own checksum
//   level    a record
//   record   its fields, one after another
//
// u16 and u64 are little-endian, and the checksum is the 64-bit FNV-1a of all that precedes it.
// Fields are made of these:
//
//   count    unsigned LEB128: 7 bits a byte from the lowest, with the top bit set if more follow
//   integer  a count of 2n for n >= 0, and of -2n - 1 for n < 0
//   real     the integer 2n for a whole number n that fits 32 bits; else the integer 1 and an f64
//   text     a count of bytes, then UTF-8 with no zero in it
//   id       a count for its generation, then one for its index unless the generation is 0
//   list     a count, then that many records
//   tuning   for each tunable that differs from `snappy`, its key as text and its field as a real;
//            then an empty text
//   cells    runs until the block is full: u8 length less 1, then the value as a count
//
// A flag, an enum or a colour is a count. A point is two reals, and a rectangle is four.
//
// A pack leaves out the defaults of tunables and the blank settings of things, and gives enums and
// settings by number. So those never change, and new ones go at the end; the tests hold them to it.
// A new tunable, setting or kind then needs no new version, but a new field of a record does.
#ifndef SURE_LEVEL_PACK_FORMAT_H
#define SURE_LEVEL_PACK_FORMAT_H

#include "level/storage.h"
#include "surefoot/pack.h"

// As in PNG, the first byte is not text, and the last three show whether line ends were changed.
#define PACK_SIGNATURE "\x89SURL\r\n\x1A"

enum {
    PACK_VERSION = 1,
    PACK_SIGNATURE_SIZE = sizeof PACK_SIGNATURE - 1,
    PACK_NAME_SIZE = sizeof "\x89SURL" - 1, // as much of it as tells a pack from other files
    PACK_LONGEST_RUN = 256, // so that cells cannot ask for much more memory than their bytes take
    PACK_MOST_DEPTH = 600,  // of records in records, which is more than the readers let through
    PACK_MOST_SIZE = 256 << 20,
    PACK_FRACTION = 1 // the integer that an f64 follows
};

typedef enum PackType {
    PACK_END,      // of a record's fields
    PACK_FLAG,     // a bool
    PACK_BYTE,     // a uint8_t
    PACK_UNSIGNED, // a uint32_t
    PACK_INTEGER,  // an int
    PACK_CELL,     // an int that is a column or a row, or a number of them
    PACK_ENUM,     // from 0 to `detail`
    PACK_IMAGE,    // an int that is -1, or the index of one of the level's images
    PACK_ENTITY,   // the same for its entities
    PACK_REALS,    // `detail` finite doubles
    PACK_NUMBER,   // the same, of any value
    PACK_TEXT,
    PACK_PATH,      // text that is the path of an image
    PACK_SHAPE,     // a SureId that is null, or in the world
    PACK_THING,     // the same for a thing
    PACK_CELLS,     // those of a CellBlock
    PACK_TUNING,    // a SureTuning
    PACK_RECORD,    // a struct, which is the record `detail`
    PACK_OPTION,    // a pointer to one, or NULL; in the file, a list of one or none
    PACK_LIST,      // a pointer to several, with an int for their number
    PACK_LONG_LIST, // the same with a size_t
} PackType;

typedef struct PackField {
    uint8_t type, detail;
    uint16_t offset;
    uint16_t count_offset; // of a list
} PackField;

typedef struct PackRecord {
    const PackField *fields;
    size_t size; // of its struct
} PackRecord;

// The record of a whole LevelData.
enum {
    PACK_LEVEL_RECORD
};

PackRecord sure_pack_record(int record);

// Whether a field may hold an integer. `level` has its images and entities before they are named.
bool sure_pack_allows_integer(const PackField *field, int64_t value, const SureLevel *level);

// Whether a field may hold an id that is not null.
bool sure_pack_allows_id(const PackField *field, SureId id, const SureWorld *world);

// Checks what drawing and playing take for granted, and no one field can tell.
bool sure_pack_allows_level(const LevelData *data);

#endif
