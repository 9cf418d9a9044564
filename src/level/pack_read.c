// Reading a pack. Nothing in it is trusted, since anyone can mend a checksum: each count is held
// to the bytes that are left, and each index to what it names.
//
// After the first fault every read gives 0, so the walk ends soon, and is judged once at the end.
#include "base/exact.h"

#include "base/path.h"
#include "base/utf8.h"
#include "controller/fields.h"
#include "level/pack_format.h"
#include "snapshot/codec.h"

#include <string.h>

typedef struct Unpacker {
    ByteReader reader;
    LevelData *data;
    SureArena arena;
    const char *path; // may be NULL
    size_t cells_left;
    size_t fields_left; // that lists may still ask for
    int depth;
} Unpacker;

static bool unpack_expects(Unpacker *unpacker, bool condition)
{
    unpacker->reader.failed |= !condition;
    return !unpacker->reader.failed;
}

static size_t unpack_bytes_left(const Unpacker *unpacker)
{
    return unpacker->reader.size - unpacker->reader.at;
}

static void *unpack_allocate(Unpacker *unpacker, size_t count, size_t size)
{
    void *items = sure_arena_allocate(&unpacker->arena, count, size);
    unpack_expects(unpacker, items != NULL);
    return items;
}

static uint64_t unpack_count(Unpacker *unpacker, uint64_t most)
{
    ByteReader *reader = &unpacker->reader;
    uint64_t count = 0;
    for (int shift = 0; shift < 64 && reader->at < reader->size; shift += 7) {
        unsigned byte = reader->bytes[reader->at++];
        count |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return unpack_expects(unpacker, count <= most) ? count : 0;
        }
    }
    reader->failed = true;
    return 0;
}

static int64_t unpack_integer(Unpacker *unpacker)
{
    int64_t count = (int64_t)unpack_count(unpacker, INT64_MAX);
    return count % 2 == 0 ? count / 2 : -(count / 2) - 1;
}

static double unpack_real(Unpacker *unpacker)
{
    int64_t twice = unpack_integer(unpacker);
    return twice == PACK_FRACTION ? sure_read_double(&unpacker->reader) : (double)twice / 2;
}

static const char *unpack_text(Unpacker *unpacker)
{
    size_t length = (size_t)unpack_count(unpacker, PACK_MOST_SIZE);
    if (length == 0 || !unpack_expects(unpacker, length <= unpack_bytes_left(unpacker))) {
        return "";
    }
    const unsigned char *bytes = unpacker->reader.bytes + unpacker->reader.at;
    unpacker->reader.at += length;
    for (size_t at = 0, step = 0; at < length; at += step) {
        uint32_t character = 0;
        step = utf8_decode(bytes + at, length - at, &character);
        if (step == 0 || character == 0) {
            unpacker->reader.failed = true;
            return "";
        }
    }
    char *text = unpack_allocate(unpacker, length + 1, 1);
    return text ? memcpy(text, bytes, length) : "";
}

static const char *unpack_path(Unpacker *unpacker)
{
    const char *stored = unpack_text(unpacker);
    if (!unpacker->path) {
        return stored;
    }
    size_t room = strlen(unpacker->path) + strlen(stored) + sizeof "/";
    char *resolved = unpack_allocate(unpacker, room, 1);
    return resolved && sure_join_path(unpacker->path, stored, resolved, room) ? resolved : stored;
}

static SureId unpack_id(Unpacker *unpacker, const PackField *field)
{
    SureId id = {.generation = (uint32_t)unpack_count(unpacker, UINT32_MAX)};
    if (id.generation != 0) {
        id.index = (uint32_t)unpack_count(unpacker, UINT32_MAX);
        unpack_expects(unpacker, sure_pack_allows_id(field, id, unpacker->data->level.world));
    }
    return id;
}

static void unpack_cells(Unpacker *unpacker, CellBlock *block)
{
    int64_t area = (int64_t)block->columns * block->rows;
    if (!unpack_expects(unpacker,
                        block->columns >= 0 && block->rows >= 0 &&
                            area <= (int64_t)unpacker->cells_left &&
                            (size_t)area / PACK_LONGEST_RUN <= unpack_bytes_left(unpacker))) {
        return;
    }
    size_t count = (size_t)area;
    unpacker->cells_left -= count;
    uint32_t *cells = unpack_allocate(unpacker, count, sizeof *cells);
    for (size_t at = 0; at < count;) {
        size_t end = at + 1 + (size_t)sure_read_uint(&unpacker->reader, 1);
        uint32_t value = (uint32_t)unpack_count(unpacker, UINT32_MAX);
        if (!unpack_expects(unpacker, end <= count)) {
            return;
        }
        while (at < end) {
            cells[at++] = value;
        }
    }
    block->cells = cells;
}

// Keys mostly come in the order of the table, so the search goes on from `row`, and round again.
// sure_tunable_find would take most of the time of a small level.
static const SureTunable *next_tunable(const char *key, int *row)
{
    int count = sure_tunable_count();
    for (int tries = 0; tries < count; tries++) {
        const SureTunable *tunable = sure_tunable_at(*row);
        *row = (*row + 1) % count;
        if (strcmp(tunable->key, key) == 0) {
            return tunable;
        }
    }
    return NULL;
}

// The fields are stored as they were, over the defaults. unpack_level judges them together.
static void unpack_tuning(Unpacker *unpacker, SureTuning *tuning)
{
    int row = 0;
    for (const char *key = unpack_text(unpacker); *key; key = unpack_text(unpacker)) {
        const SureTunable *tunable = next_tunable(key, &row);
        double value = unpack_real(unpacker);
        bool fits_field =
            tunable && (tunable->type == SURE_TUNABLE_NUMBER || (value >= 0 && value <= INT32_MAX));
        if (!fits_field) {
            unpacker->reader.failed = true;
            return;
        }
        sure_field_store(tuning, tunable, value);
    }
}

static void unpack_records(Unpacker *unpacker, PackRecord record, char *items, size_t count);

// Every field takes a byte at least, which bounds the memory that a count can ask for.
static size_t unpack_list(Unpacker *unpacker, const PackField *field, char *place)
{
    PackRecord record = sure_pack_record(field->detail);
    size_t count = (size_t)unpack_count(unpacker, field->type == PACK_OPTION ? 1 : INT32_MAX);
    if (count == 0) {
        return 0;
    }
    size_t least_bytes = 1;
    while (record.fields[least_bytes].type != PACK_END) {
        least_bytes++;
    }
    if (!unpack_expects(unpacker, count <= unpacker->fields_left / least_bytes)) {
        return 0;
    }
    unpacker->fields_left -= count * least_bytes;
    char *items = unpack_allocate(unpacker, count, record.size);
    memcpy(place, &items, sizeof items);
    unpack_records(unpacker, record, items, count);
    return count;
}

static void unpack_field(Unpacker *unpacker, const PackField *field, char *item)
{
    void *place = item + field->offset;
    void *count = item + field->count_offset;
    switch ((PackType)field->type) {
    case PACK_FLAG:
        *(bool *)place = unpack_count(unpacker, 1);
        break;
    case PACK_BYTE:
        *(uint8_t *)place = (uint8_t)unpack_count(unpacker, UINT8_MAX);
        break;
    case PACK_UNSIGNED:
        *(uint32_t *)place = (uint32_t)unpack_count(unpacker, UINT32_MAX);
        break;
    case PACK_ENUM:
        *(int *)place = (int)unpack_count(unpacker, field->detail);
        break;
    case PACK_INTEGER:
    case PACK_CELL:
    case PACK_IMAGE:
    case PACK_ENTITY: {
        int64_t value = unpack_integer(unpacker);
        unpack_expects(unpacker, sure_pack_allows_integer(field, value, &unpacker->data->level));
        *(int *)place = (int)value;
        break;
    }
    case PACK_REALS:
    case PACK_NUMBER:
        for (size_t i = 0; i < field->detail; i++) {
            double value = unpack_real(unpacker);
            unpack_expects(unpacker, field->type == PACK_NUMBER || isfinite(value));
            memcpy((char *)place + i * sizeof value, &value, sizeof value);
        }
        break;
    case PACK_TEXT:
        *(const char **)place = unpack_text(unpacker);
        break;
    case PACK_PATH:
        *(const char **)place = unpack_path(unpacker);
        break;
    case PACK_SHAPE:
    case PACK_THING:
        *(SureId *)place = unpack_id(unpacker, field);
        break;
    case PACK_CELLS:
        unpack_cells(unpacker, (CellBlock *)(void *)item);
        break;
    case PACK_TUNING:
        unpack_tuning(unpacker, place);
        break;
    case PACK_RECORD:
        unpack_records(unpacker, sure_pack_record(field->detail), place, 1);
        break;
    case PACK_OPTION:
        unpack_list(unpacker, field, place);
        break;
    case PACK_LIST:
        *(int *)count = (int)unpack_list(unpacker, field, place);
        break;
    case PACK_LONG_LIST:
        *(size_t *)count = unpack_list(unpacker, field, place);
        break;
    case PACK_END:
        break;
    }
}

static void unpack_records(Unpacker *unpacker, PackRecord record, char *items, size_t count)
{
    unpack_expects(unpacker, ++unpacker->depth <= PACK_MOST_DEPTH);
    for (size_t i = 0; i < count && !unpacker->reader.failed; i++) {
        for (const PackField *field = record.fields; field->type != PACK_END; field++) {
            unpack_field(unpacker, field, items + i * record.size);
        }
    }
    unpacker->depth--;
}

bool sure_is_pack(const void *bytes, size_t size)
{
    return bytes && size >= PACK_NAME_SIZE && memcmp(bytes, PACK_SIGNATURE, PACK_NAME_SIZE) == 0;
}

// 0 when the signature is damaged. It is read before the checksum, which a later version may work
// out in another way.
static int unpack_version(const void *bytes, size_t size)
{
    if (size < PACK_SIGNATURE_SIZE || memcmp(bytes, PACK_SIGNATURE, PACK_SIGNATURE_SIZE) != 0) {
        return 0;
    }
    return (int)sure_read_uint(&(ByteReader){bytes, size, PACK_SIGNATURE_SIZE, false}, 2);
}

// False for any fault. `error` has the world's own reason, if the fault is there.
static bool unpack_level(Unpacker *unpacker, SureError *error)
{
    Decoder decoder = {.reader = unpacker->reader,
                       .allocator = &unpacker->arena.allocator,
                       .error = error,
                       .most_cells = SURE_MAX_LEVEL_CELLS};
    sure_read_uint(&decoder.reader, PACK_SIGNATURE_SIZE);
    sure_read_uint(&decoder.reader, 2); // the version
    LevelData *data = unpacker->data;
    data->level = (SureLevel){.is_packed = true, .tuning = sure_tuning_default()};
    data->level.world = sure_decode_world(&decoder);
    if (!data->level.world) {
        return false;
    }
    unpacker->reader = decoder.reader;
    unpacker->fields_left = unpack_bytes_left(unpacker);
    unpack_records(unpacker, sure_pack_record(PACK_LEVEL_RECORD), (char *)data, 1);
    SureRules rules;
    return unpack_expects(unpacker, unpack_bytes_left(unpacker) == 0) &&
           sure_pack_allows_level(data) &&
           sure_rules_prepare(&rules, &data->level.tuning, data->level.world->tick_rate, NULL);
}

// Why bytes that start as a pack does, and claim no later version, were refused.
static const char *unpack_fault(const char *bytes, size_t size)
{
    // Copying as text drops the signature's CR, or adds another.
    const char *ending = bytes + PACK_NAME_SIZE;
    if (size >= PACK_SIGNATURE_SIZE &&
        (memcmp(ending, "\n\x1A", 2) == 0 || memcmp(ending, "\r\r\n", 3) == 0)) {
        return "has had its line ends changed; pack it again, and store it as a binary file";
    }
    if (sure_checked_reader(bytes, size).failed) {
        return "is cut off or has been altered; pack it again";
    }
    return "has been altered, or uses something that only a newer Surefoot has";
}

SureLevel *sure_level_unpack(const void *bytes, size_t size, const char *path,
                             const SureAllocator *allocator, SureError *error)
{
    const char *name = path ? path : "level";
    if (!sure_is_pack(bytes, size)) {
        sure_set_error(error, SURE_ERROR_FORMAT,
                       "%s: this is not a packed level; `surefoot pack` makes one", name);
        return NULL;
    }
    int version = unpack_version(bytes, size);
    if (version > PACK_VERSION) {
        sure_set_error(error, SURE_ERROR_FORMAT,
                       "%s: it was packed by a newer Surefoot, in format %d, and this one reads "
                       "up to format %d",
                       name, version, PACK_VERSION);
        return NULL;
    }
    Unpacker unpacker = {.reader = sure_checked_reader(bytes, size),
                         .path = path,
                         .cells_left = SURE_MAX_LEVEL_CELLS};
    if (allocator) {
        unpacker.arena.allocator = *allocator;
    }
    SureError cause = {.status = SURE_OK};
    LevelData *data = unpacker.data = unpack_allocate(&unpacker, 1, sizeof *data);
    if (data && version > 0 && unpack_level(&unpacker, &cause)) {
        data->arena = unpacker.arena;
        return &data->level;
    }
    if (unpacker.arena.failed || cause.status == SURE_ERROR_MEMORY) {
        sure_set_error(error, SURE_ERROR_MEMORY, "%s: out of memory", name);
    } else if (cause.status == SURE_ERROR_BUILD) {
        sure_set_error(error, cause.status, "%s", cause.message);
    } else {
        sure_set_error(error, SURE_ERROR_FORMAT, "%s: the packed level %s", name,
                       unpack_fault(bytes, size));
    }
    sure_world_destroy(data ? data->level.world : NULL);
    sure_arena_release(&unpacker.arena);
    return NULL;
}
