// The fields of a character's state, and how each is saved, hashed and keyed by the search.
// game/state.h has the same for the rest of a game.
//
// A new field is one row at the end of its table, with STORE_UNLESS_ZERO. While it is 0, saved
// bytes, hashes and search keys stay as they were without it. Rows are never reordered or removed.
// tests/reach/test_state.c fails when a byte of the state is in no row, or a row's key is untrue.
#ifndef SURE_CONTROLLER_STATE_H
#define SURE_CONTROLLER_STATE_H

#include "base/bytes.h"
#include "surefoot/character.h"

#include <string.h>

// The numbers that a field is made of. Signed integers count as unsigned ones of the same size.
typedef enum NumberType {
    NUMBER_8,
    NUMBER_16,
    NUMBER_32,
    NUMBER_64,
    NUMBER_DOUBLE
} NumberType;

// How a field is saved and hashed: one of the first two, with or without the third.
enum {
    STORE_ALWAYS = 0,           // only for fields of the first release
    STORE_UNLESS_ZERO = 1 << 0, // after a byte that says which field it is
    STORE_ID = 1 << 1 // an edit to a level can renumber it, so a game's hash takes it as 0
};

// How a field decides whether the search takes two states as one.
typedef enum FieldKey {
    KEY_EXACT, // any difference keeps them apart
    KEY_TIMER, // a count of ticks, rounded to the search's resolution; 0 stays apart from the rest
    KEY_BY_RULE, // reach/key.c has a rule for it, which the row's note sums up
    KEY_IGNORED  // the row's note says why that loses no route
} FieldKey;

// A table of these ends with a row whose name is NULL.
typedef struct StateField {
    const char *name;
    size_t offset, size; // bytes; a vector or an array is several numbers
    NumberType type;
    unsigned storage; // STORE_ bits
    FieldKey key;
    const char *note;
} StateField;

// Only the test of the tables reads the notes, so the library does not carry them.
#ifndef STATE_NOTE
#define STATE_NOTE(text) NULL
#endif

#define FIELD_COUNT(table) (sizeof(table) / sizeof(table)[0] - 1)
#define STATE_FIELD(Type, member) #member, offsetof(Type, member), sizeof(((Type *)0)->member)
#define HERO_FIELD(member) STATE_FIELD(SureCharacter, member)

// clang-format off
static const StateField character_fields[] = {
    {HERO_FIELD(mover.position),     NUMBER_DOUBLE, STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("by its cell")},
    {HERO_FIELD(mover.velocity),     NUMBER_DOUBLE, STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("by its cell; x only where it outlasts a tick")},
    {HERO_FIELD(mover.floor_normal), NUMBER_DOUBLE, STORE_ALWAYS, KEY_IGNORED, STATE_NOTE("follows from the position")},
    {HERO_FIELD(mover.floor),        NUMBER_32,     STORE_ALWAYS | STORE_ID, KEY_BY_RULE, STATE_NOTE("the platform that is ridden")},
    {HERO_FIELD(mover.floor_tag),    NUMBER_32,     STORE_ALWAYS, KEY_IGNORED, STATE_NOTE("follows from the position")},
    {HERO_FIELD(mover.floor_tile),   NUMBER_16,     STORE_ALWAYS | STORE_ID, KEY_IGNORED, STATE_NOTE("follows from the position")},
    {HERO_FIELD(mover.flags),        NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("whether it is on a floor, and riding")},
    {HERO_FIELD(impulse),            NUMBER_DOUBLE, STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("by its cell")},
    {HERO_FIELD(inherited),          NUMBER_DOUBLE, STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("added to the impulse")},
    {HERO_FIELD(user),               NUMBER_32,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("exactly, unless the game gives a key function")},
    {HERO_FIELD(held),               NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("jump and the game's own; others can be pressed again")},
    {HERO_FIELD(flags),              NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("all but STRUCK, which only makes an event")},
    {HERO_FIELD(coyote),             NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("a timer, off the floor")},
    {HERO_FIELD(buffer),             NUMBER_16,     STORE_ALWAYS, KEY_IGNORED, STATE_NOTE("the search presses jump on the tick when it works")},
    {HERO_FIELD(wall_coyote),        NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("whether it is running")},
    {HERO_FIELD(wall_lock),          NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("a timer")},
    {HERO_FIELD(dash),               NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("a timer")},
    {HERO_FIELD(dash_cooldown),      NUMBER_16,     STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("whether it holds back a dash")},
    {HERO_FIELD(state),              NUMBER_8,      STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("the game's own; others follow from the rest")},
    {HERO_FIELD(facing),             NUMBER_8,      STORE_ALWAYS, KEY_IGNORED, STATE_NOTE("the search can steer on the tick of any press")},
    {HERO_FIELD(wall),               NUMBER_8,      STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("exactly")},
    {HERO_FIELD(air_jumps_used),     NUMBER_8,      STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("exactly")},
    {HERO_FIELD(dashes_used),        NUMBER_8,      STORE_ALWAYS, KEY_BY_RULE, STATE_NOTE("exactly")},
    {HERO_FIELD(reserved),           NUMBER_8,      STORE_ALWAYS, KEY_EXACT,   NULL},
    {HERO_FIELD(mover.lead),         NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("is less than a nudge, and gone in a tick or two")},
    {HERO_FIELD(lock),               NUMBER_16,     STORE_UNLESS_ZERO, KEY_TIMER, NULL},
    {HERO_FIELD(doing),              NUMBER_16,     STORE_UNLESS_ZERO, KEY_EXACT, NULL},
    {HERO_FIELD(jump_hold),          NUMBER_16,     STORE_UNLESS_ZERO, KEY_TIMER, NULL},
    {HERO_FIELD(launch_lock),        NUMBER_16,     STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("follows from the rules")},
    {HERO_FIELD(gravity),            NUMBER_8,      STORE_UNLESS_ZERO, KEY_EXACT, NULL},
    {HERO_FIELD(dash_y),             NUMBER_8,      STORE_UNLESS_ZERO, KEY_EXACT, NULL},
    {HERO_FIELD(spent_wall),         NUMBER_8,      STORE_UNLESS_ZERO, KEY_EXACT, NULL},
    {HERO_FIELD(frame),              NUMBER_8,      STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("is 0 between steps")},
    {HERO_FIELD(spare),              NUMBER_8,      STORE_UNLESS_ZERO, KEY_EXACT, NULL},
    {HERO_FIELD(ledge),              NUMBER_32,     STORE_UNLESS_ZERO | STORE_ID, KEY_IGNORED, STATE_NOTE("follows from the position")},
    {HERO_FIELD(grip),               NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("follows from the position")},
    {HERO_FIELD(boost),              NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("follows from the speed and the coyote time")},
    {HERO_FIELD(forced),             NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_IGNORED, STATE_NOTE("is a part of the impulse")},
    {0},
};
// clang-format on

// Writes the fields of `state`, which is the struct that the table describes.
void sure_state_write(ByteWriter *writer, const StateField *fields, const void *state);

// Reads the rest of a reader into a zeroed state. Returns false when it meets a field that is not
// in the table. Bytes that run out, or a number that is not finite, fail the reader.
bool sure_state_read(ByteReader *reader, const StateField *fields, void *state);

static inline size_t number_size(NumberType type)
{
    static const size_t sizes[] = {
        [NUMBER_8] = 1, [NUMBER_16] = 2, [NUMBER_32] = 4, [NUMBER_64] = 8, [NUMBER_DOUBLE] = 8};
    return sizes[type];
}

static inline size_t field_length(const StateField *field)
{
    return field->size / number_size(field->type);
}

// One number in the machine's own byte order.
typedef union StateNumber {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    double real;
} StateNumber;

// The bits of one of a field's numbers. Those of -0 are 0, so that equal numbers have equal bits.
static inline uint64_t field_bits(const StateField *field, const void *state, size_t index)
{
    size_t size = number_size(field->type);
    StateNumber number = {.u64 = 0};
    memcpy(&number, (const char *)state + field->offset + index * size, size);
    if (field->type == NUMBER_8) {
        return number.u8;
    }
    if (field->type == NUMBER_16) {
        return number.u16;
    }
    if (field->type == NUMBER_32) {
        return number.u32;
    }
    if (field->type == NUMBER_DOUBLE && number.real == 0) {
        return 0;
    }
    return number.u64;
}

static inline bool field_is_zero(const StateField *field, const void *state)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < field_length(field); i++) {
        bits |= field_bits(field, state, i);
    }
    return bits == 0;
}

#endif
