// Writing a pack. It allocates nothing, and refuses a level that pack_read.c would refuse.
#include "base/exact.h"

#include "base/path.h"
#include "base/utf8.h"
#include "controller/fields.h"
#include "level/pack_format.h"
#include "snapshot/codec.h"

#include <string.h>

typedef struct Packer {
    ByteWriter writer;
    const SureLevel *level;
    const char *const *image_paths; // may be NULL
    int depth;
    bool has_bad_value;
    bool is_too_large;
} Packer;

static void pack_count(Packer *packer, uint64_t count)
{
    for (; count >= 0x80; count >>= 7) {
        sure_write_uint(&packer->writer, count | 0x80, 1);
    }
    sure_write_uint(&packer->writer, count, 1);
}

static void pack_integer(Packer *packer, int64_t value)
{
    pack_count(packer, (uint64_t)(value >= 0 ? 2 * value : -2 * value - 1));
}

static void pack_real(Packer *packer, double value)
{
    if (fabs(value) <= INT32_MAX && value == (int32_t)value) {
        pack_integer(packer, 2 * (int64_t)value);
    } else {
        pack_integer(packer, PACK_FRACTION);
        sure_write_double(&packer->writer, value);
    }
}

// A name that came from a file's name may not be UTF-8. Each byte that is not becomes a `?`.
static void pack_text(Packer *packer, const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = strlen(text);
    pack_count(packer, length);
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_decode(bytes + at, length - at, &character);
        if (size == 0) {
            sure_write_uint(&packer->writer, '?', 1);
            at++;
        }
        for (; size > 0; size--) {
            sure_write_uint(&packer->writer, bytes[at++], 1);
        }
    }
}

static void pack_path(Packer *packer, const SureImage *image)
{
    if (packer->image_paths) {
        pack_text(packer, packer->image_paths[image - packer->level->images]);
    } else {
        pack_text(packer, file_name_of(image->path));
    }
}

// The id of a shape that the game has removed becomes the null id.
static void pack_id(Packer *packer, const PackField *field, SureId id)
{
    if (sure_pack_allows_id(field, id, packer->level->world)) {
        pack_count(packer, id.generation);
        pack_count(packer, id.index);
    } else {
        pack_count(packer, 0);
    }
}

static void pack_cells(Packer *packer, const CellBlock *block)
{
    size_t count = (size_t)block->columns * (size_t)block->rows;
    for (size_t start = 0, end = 0; start < count; start = end) {
        uint32_t value = block->cells[start];
        while (end < count && end - start < PACK_LONGEST_RUN && block->cells[end] == value) {
            end++;
        }
        sure_write_uint(&packer->writer, end - start - 1, 1);
        pack_count(packer, value);
    }
}

static void pack_tuning(Packer *packer, const SureTuning *tuning)
{
    SureTuning snappy = sure_tuning_default();
    for (int row = 0; row < sure_tunable_count(); row++) {
        const SureTunable *tunable = sure_tunable_at(row);
        if (sure_field_value(tuning, tunable) != sure_field_value(&snappy, tunable)) {
            pack_text(packer, tunable->key);
            pack_real(packer, sure_field_value(tuning, tunable));
        }
    }
    pack_text(packer, "");
}

static void pack_records(Packer *packer, PackRecord record, const char *items, size_t count);

static void pack_list(Packer *packer, const PackField *field, const char *item)
{
    const char *items = NULL;
    memcpy(&items, item + field->offset, sizeof items);
    const void *counter = item + field->count_offset;
    size_t count = items != NULL;
    if (field->type == PACK_LIST) {
        count = (size_t)(*(const int *)counter);
    } else if (field->type == PACK_LONG_LIST) {
        count = *(const size_t *)counter;
    }
    pack_count(packer, count);
    if (items && count > 0) {
        pack_records(packer, sure_pack_record(field->detail), items, count);
    }
}

static void pack_field(Packer *packer, const PackField *field, const char *item)
{
    const void *place = item + field->offset;
    switch ((PackType)field->type) {
    case PACK_FLAG:
        pack_count(packer, *(const bool *)place);
        break;
    case PACK_BYTE:
        pack_count(packer, *(const uint8_t *)place);
        break;
    case PACK_UNSIGNED:
        pack_count(packer, *(const uint32_t *)place);
        break;
    case PACK_ENUM:
        packer->has_bad_value |= *(const uint32_t *)place > field->detail;
        pack_count(packer, *(const uint32_t *)place);
        break;
    case PACK_INTEGER:
    case PACK_CELL:
    case PACK_IMAGE:
    case PACK_ENTITY:
        packer->has_bad_value |=
            !sure_pack_allows_integer(field, *(const int *)place, packer->level);
        pack_integer(packer, *(const int *)place);
        break;
    case PACK_REALS:
    case PACK_NUMBER:
        for (size_t i = 0; i < field->detail; i++) {
            double value = 0;
            memcpy(&value, (const char *)place + i * sizeof value, sizeof value);
            packer->has_bad_value |= field->type == PACK_REALS && !isfinite(value);
            pack_real(packer, value);
        }
        break;
    case PACK_TEXT:
        pack_text(packer, *(const char *const *)place);
        break;
    case PACK_PATH:
        pack_path(packer, (const void *)item);
        break;
    case PACK_SHAPE:
    case PACK_THING:
        pack_id(packer, field, *(const SureId *)place);
        break;
    case PACK_CELLS:
        pack_cells(packer, (const void *)item);
        break;
    case PACK_TUNING:
        pack_tuning(packer, place);
        break;
    case PACK_RECORD:
        pack_records(packer, sure_pack_record(field->detail), place, 1);
        break;
    case PACK_OPTION:
    case PACK_LIST:
    case PACK_LONG_LIST:
        pack_list(packer, field, item);
        break;
    case PACK_END:
        break;
    }
}

// Entities may share their properties, which a pack repeats, so a small level can be too large.
static void pack_records(Packer *packer, PackRecord record, const char *items, size_t count)
{
    packer->is_too_large |= ++packer->depth > PACK_MOST_DEPTH;
    for (size_t i = 0; i < count && !packer->is_too_large; i++) {
        for (const PackField *field = record.fields; field->type != PACK_END; field++) {
            pack_field(packer, field, items + i * record.size);
        }
        packer->is_too_large |= packer->writer.size + sizeof packer->writer.hash > PACK_MOST_SIZE;
    }
    packer->depth--;
}

static bool has_too_many_cells(const SureWorld *world)
{
    uint64_t cells = 0;
    for (size_t slot = 0; slot < world->item_count; slot++) {
        const Item *item = &world->items[slot];
        cells += item->live && item->grid ? grid_cell_count(item->grid) : 0;
    }
    return cells > SURE_MAX_LEVEL_CELLS;
}

size_t sure_level_pack(const SureLevel *level, const SurePackDef *def, void *bytes, size_t capacity,
                       SureError *error)
{
    SurePackDef chosen = def ? *def : (SurePackDef){0};
    if (chosen.spawn && !vec_in_range(*chosen.spawn)) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "the spawn is out of range");
        return 0;
    }
    LevelData data = *(const LevelData *)level;
    if (chosen.spawn) {
        data.level.spawn = *chosen.spawn;
        data.level.spawn_reason = "it was chosen when the level was packed";
        data.level.spawn_guessed = false;
    }
    if (chosen.tuning) {
        data.level.tuning = *chosen.tuning;
    }
    SureRules rules;
    if (!sure_rules_prepare(&rules, &data.level.tuning, level->world->tick_rate, error)) {
        return 0;
    }
    Packer packer = {.writer = sure_writer(bytes, capacity),
                     .level = level,
                     .image_paths = chosen.image_paths,
                     .has_bad_value = !sure_pack_allows_level(&data),
                     .is_too_large = has_too_many_cells(level->world)};
    for (int i = 0; i < PACK_SIGNATURE_SIZE; i++) {
        sure_write_uint(&packer.writer, (unsigned char)PACK_SIGNATURE[i], 1);
    }
    sure_write_uint(&packer.writer, PACK_VERSION, 2);
    sure_encode_world(&packer.writer, level->world);
    pack_records(&packer, sure_pack_record(PACK_LEVEL_RECORD), (const char *)&data, 1);
    if (packer.is_too_large || packer.has_bad_value) {
        sure_set_error(error, SURE_ERROR_LIMIT, "%s cannot be packed: %s", level->name,
                       packer.is_too_large ? "it is too large" : "a number in it is out of range");
        return 0;
    }
    return sure_write_checksum(&packer.writer);
}
