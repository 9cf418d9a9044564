// State as portable bytes, by the tables of its fields. Replays keep hashes of these bytes.
#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "controller/state.h"

enum {
    CHARACTER_MAGIC = 0x48435253, // "SRCH"
    CHARACTER_LEAST_SIZE = 144,   // bytes, when every later field is 0
    CHARACTER_VERSION = 1
};

static void write_state_field(ByteWriter *writer, const StateField *field, const void *state)
{
    for (size_t i = 0; i < field_length(field); i++) {
        sure_write_uint(writer, field_bits(field, state, i), (int)number_size(field->type));
    }
}

// The label of a STORE_UNLESS_ZERO field is its place among those, from 1.
void sure_state_write(ByteWriter *writer, const StateField *fields, const void *state)
{
    unsigned label = 0;
    for (const StateField *field = fields; field->name; field++) {
        if (field->storage & STORE_UNLESS_ZERO) {
            label++;
            SURE_ASSERT(label <= UINT8_MAX);
            if (field_is_zero(field, state)) {
                continue;
            }
            sure_write_uint(writer, label, 1);
        } else {
            SURE_ASSERT(label == 0); // The fields that are always stored come first.
        }
        write_state_field(writer, field, state);
    }
}

static StateNumber read_state_number(ByteReader *reader, NumberType type)
{
    uint64_t bits = sure_read_uint(reader, (int)number_size(type));
    StateNumber number = {.u64 = bits};
    if (type == NUMBER_8) {
        number.u8 = (uint8_t)bits;
    } else if (type == NUMBER_16) {
        number.u16 = (uint16_t)bits;
    } else if (type == NUMBER_32) {
        number.u32 = (uint32_t)bits;
    } else if (type == NUMBER_DOUBLE && !(fabs(number.real) < HUGE_VAL)) {
        reader->failed = true;
    }
    return number;
}

static void read_state_field(ByteReader *reader, const StateField *field, void *state)
{
    size_t size = number_size(field->type);
    for (size_t i = 0; i < field_length(field); i++) {
        StateNumber number = read_state_number(reader, field->type);
        memcpy((char *)state + field->offset + i * size, &number, size);
    }
}

// Reads the next byte only if it is `label`.
static bool accept_label(ByteReader *reader, unsigned label)
{
    ByteReader ahead = *reader;
    if (sure_read_uint(&ahead, 1) != label) {
        return false;
    }
    *reader = ahead;
    return true;
}

bool sure_state_read(ByteReader *reader, const StateField *fields, void *state)
{
    unsigned label = 0;
    for (const StateField *field = fields; field->name; field++) {
        if (!(field->storage & STORE_UNLESS_ZERO) || accept_label(reader, ++label)) {
            read_state_field(reader, field, state);
        }
    }
    return reader->failed || reader->at == reader->size;
}

static size_t write_saved_character(const SureCharacter *hero, void *bytes, size_t capacity)
{
    ByteWriter writer = sure_writer(bytes, capacity);
    sure_write_uint(&writer, CHARACTER_MAGIC, 4);
    sure_write_uint(&writer, CHARACTER_VERSION, 4);
    sure_state_write(&writer, character_fields, hero);
    return sure_write_checksum(&writer);
}

size_t sure_character_save(const SureCharacter *hero, void *bytes, size_t capacity)
{
    size_t size = write_saved_character(hero, NULL, 0);
    SURE_ASSERT(size <= SURE_CHARACTER_SAVE_SIZE);
    if (size <= capacity) {
        write_saved_character(hero, bytes, capacity);
    }
    return size;
}

// A caller may keep a whole buffer, of which the save filled only the start. The checksum says
// where that ends.
static ByteReader saved_character_reader(const void *bytes, size_t size)
{
    ByteReader reader = sure_checked_reader(bytes, size);
    bool whole_buffer = size == SURE_CHARACTER_SAVE_SIZE;
    for (size_t used = CHARACTER_LEAST_SIZE; whole_buffer && reader.failed && used < size; used++) {
        reader = sure_checked_reader(bytes, used);
    }
    return reader;
}

bool sure_character_restore(SureCharacter *hero, const void *bytes, size_t size, SureError *error)
{
    ByteReader reader = saved_character_reader(bytes, size);
    if (sure_read_uint(&reader, 4) != CHARACTER_MAGIC) {
        return sure_fail(error, SURE_ERROR_FORMAT,
                         "the bytes are not a saved character, or are cut off or altered");
    }
    SureCharacter read = {0};
    if (sure_read_uint(&reader, 4) != CHARACTER_VERSION ||
        !sure_state_read(&reader, character_fields, &read)) {
        return sure_fail(error, SURE_ERROR_FORMAT,
                         "the character was saved by a later version of Surefoot");
    }
    if (reader.failed || (read.facing != 1 && read.facing != -1) ||
        read.gravity > SURE_GRAVITY_RIGHT || read.dash_y < -1 || read.dash_y > 1) {
        return sure_fail(error, SURE_ERROR_FORMAT, "the saved character holds impossible values");
    }
    *hero = read;
    return true;
}

uint64_t sure_character_hash(const SureCharacter *hero)
{
    ByteWriter writer = sure_writer(NULL, 0);
    sure_state_write(&writer, character_fields, hero);
    return writer.hash;
}
