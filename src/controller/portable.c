// A character as portable bytes. Replays keep hashes of these, so their order never changes.
#include "base/exact.h"

#include "base/bytes.h"
#include "base/error.h"
#include "surefoot/character.h"

#include <string.h>

enum {
    CHARACTER_MAGIC = 0x48435253, // "SRCH"
    CHARACTER_VERSION = 1
};

// A run of `count` numbers of `size` bytes each, where 8 means a double.
typedef struct CharacterField {
    size_t offset;
    int size, count;
} CharacterField;

static const CharacterField character_fields[] = {
    {offsetof(SureCharacter, mover.position), 8, 2},
    {offsetof(SureCharacter, mover.velocity), 8, 2},
    {offsetof(SureCharacter, mover.floor_normal), 8, 2},
    {offsetof(SureCharacter, mover.floor), 4, 2},
    {offsetof(SureCharacter, mover.floor_tag), 4, 1},
    {offsetof(SureCharacter, mover.floor_tile), 2, 1},
    {offsetof(SureCharacter, mover.flags), 2, 1},
    {offsetof(SureCharacter, impulse), 8, 2},
    {offsetof(SureCharacter, inherited), 8, 1},
    {offsetof(SureCharacter, user), 4, 4},
    {offsetof(SureCharacter, held), 2, 8},  // to dash_cooldown
    {offsetof(SureCharacter, state), 1, 8}, // to reserved
    {0, 0, 0},
};

typedef union CharacterNumber {
    double real;
    uint32_t four;
    uint16_t two;
    uint8_t one;
} CharacterNumber;

static void write_character(ByteWriter *writer, const SureCharacter *hero)
{
    for (const CharacterField *field = character_fields; field->size; field++) {
        const char *at = (const char *)hero + field->offset;
        for (int i = 0; i < field->count; i++, at += field->size) {
            CharacterNumber number = {0};
            memcpy(&number, at, (size_t)field->size);
            if (field->size == 8) {
                sure_write_double(writer, number.real);
            } else {
                sure_write_uint(writer,
                                field->size == 4   ? number.four
                                : field->size == 2 ? number.two
                                                   : number.one,
                                field->size);
            }
        }
    }
}

static CharacterNumber read_character_number(ByteReader *reader, int size)
{
    CharacterNumber number = {0};
    if (size == 8) {
        number.real = sure_read_double(reader);
        reader->failed |= !(fabs(number.real) < HUGE_VAL);
    } else if (size == 4) {
        number.four = (uint32_t)sure_read_uint(reader, 4);
    } else if (size == 2) {
        number.two = (uint16_t)sure_read_uint(reader, 2);
    } else {
        number.one = (uint8_t)sure_read_uint(reader, 1);
    }
    return number;
}

size_t sure_character_save(const SureCharacter *hero, void *bytes, size_t capacity)
{
    ByteWriter writer = sure_writer(capacity >= SURE_CHARACTER_SAVE_SIZE ? bytes : NULL, capacity);
    sure_write_uint(&writer, CHARACTER_MAGIC, 4);
    sure_write_uint(&writer, CHARACTER_VERSION, 4);
    write_character(&writer, hero);
    return sure_write_checksum(&writer);
}

bool sure_character_restore(SureCharacter *hero, const void *bytes, size_t size, SureError *error)
{
    ByteReader reader = sure_checked_reader(bytes, size);
    if (sure_read_uint(&reader, 4) != CHARACTER_MAGIC) {
        return sure_fail(error, SURE_ERROR_FORMAT,
                         "the bytes are not a saved character, or are cut off or altered");
    }
    if (sure_read_uint(&reader, 4) != CHARACTER_VERSION) {
        return sure_fail(error, SURE_ERROR_FORMAT,
                         "the character was saved by a later version of Surefoot");
    }
    SureCharacter read = {0};
    for (const CharacterField *field = character_fields; field->size; field++) {
        char *at = (char *)&read + field->offset;
        for (int i = 0; i < field->count; i++, at += field->size) {
            CharacterNumber number = read_character_number(&reader, field->size);
            memcpy(at, &number, (size_t)field->size);
        }
    }
    if (reader.failed || reader.at != reader.size || (read.facing != 1 && read.facing != -1)) {
        return sure_fail(error, SURE_ERROR_FORMAT, "the saved character holds impossible values");
    }
    *hero = read;
    return true;
}

uint64_t sure_character_hash(const SureCharacter *hero)
{
    ByteWriter writer = sure_writer(NULL, 0);
    write_character(&writer, hero);
    return writer.hash;
}
