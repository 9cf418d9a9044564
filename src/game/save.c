// A game as portable bytes: "SRGM", a version, the size of the saved character, that character, the
// fields of game/state.h, and a checksum.
#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "game/state.h"
#include "geometry/vec.h"
#include "mechanics/crates.h"

enum {
    GAME_MAGIC = 0x4D475253, // "SRGM"
    GAME_VERSION = 1
};

// Far more than any game has played, and far from overflowing.
#define GAME_MAX_TICK ((SureTick)1 << 53)

static size_t write_saved_game(const SureGame *game, void *bytes, size_t capacity)
{
    unsigned char hero[SURE_CHARACTER_SAVE_SIZE];
    size_t hero_size = sure_character_save(&game->hero, hero, sizeof hero);
    ByteWriter writer = sure_writer(bytes, capacity);
    sure_write_uint(&writer, GAME_MAGIC, 4);
    sure_write_uint(&writer, GAME_VERSION, 2);
    sure_write_uint(&writer, hero_size, 2);
    for (size_t i = 0; i < hero_size; i++) {
        sure_write_uint(&writer, hero[i], 1);
    }
    sure_state_write(&writer, game_fields, game);
    return sure_write_checksum(&writer);
}

size_t sure_game_save(const SureGame *game, void *bytes, size_t capacity)
{
    size_t size = write_saved_game(game, NULL, 0);
    SURE_ASSERT(size <= SURE_GAME_SAVE_SIZE);
    if (size <= capacity) {
        write_saved_game(game, bytes, capacity);
    }
    return size;
}

static bool is_gravity(double kept)
{
    return kept >= -1 && kept < MAX_GRAVITY_SCALE;
}

static bool game_is_possible(const SureGame *game)
{
    const SureLevelState *level = &game->level;
    return sure_crates_are_valid(&game->crates) && game->tick >= -GAME_MAX_TICK &&
           game->tick <= GAME_MAX_TICK && sure_timers_are_valid(level) &&
           sure_turning_is_valid(level) && is_gravity(level->internal.gravity) &&
           is_gravity(level->internal.kept_gravity) && fabs(level->internal.drift.x) <= MAX_WIND &&
           fabs(level->internal.drift.y) <= MAX_WIND;
}

bool sure_game_restore(SureGame *game, const void *bytes, size_t size, SureError *error)
{
    ByteReader reader = sure_checked_reader(bytes, size);
    bool is_game = sure_read_uint(&reader, 4) == GAME_MAGIC;
    uint64_t version = sure_read_uint(&reader, 2);
    size_t hero_size = (size_t)sure_read_uint(&reader, 2);
    if (!is_game || reader.failed || hero_size > reader.size - reader.at) {
        return sure_fail(error, SURE_ERROR_FORMAT,
                         "the bytes are not a saved game, or are cut off or altered");
    }
    const unsigned char *hero = reader.bytes + reader.at;
    reader.at += hero_size;
    SureGame read = {0};
    if (version != GAME_VERSION || !sure_state_read(&reader, game_fields, &read)) {
        return sure_fail(error, SURE_ERROR_FORMAT,
                         "the game was saved by a later version of Surefoot");
    }
    if (reader.failed || !game_is_possible(&read)) {
        return sure_fail(error, SURE_ERROR_FORMAT, "the saved game holds impossible values");
    }
    if (!sure_character_restore(&read.hero, hero, hero_size, error)) {
        return false;
    }
    *game = read;
    return true;
}
