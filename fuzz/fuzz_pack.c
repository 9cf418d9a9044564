// libFuzzer target: any bytes as a pack, with the checksum mended so that they get past it. What
// unpacks must be safe to read, draw and play in, and must pack again to a level that is the same.
#include "base/bytes.h"
#include "surefoot/surefoot.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum {
    CHECKSUM_SIZE = 8,
    TICKS = 24
};

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void check_sprite(const SureSprite *sprite, void *context)
{
    const SureLevel *level = context;
    require(sprite->image >= -1 && sprite->image < level->image_count);
    require(sprite->entity >= -1 && sprite->entity < level->entity_count);
    require(!sprite->thing.generation || sure_world_thing(level->world, sprite->thing));
}

static void play(SureLevel *level)
{
    SureRules rules;
    require(sure_rules_prepare(&rules, &level->tuning, sure_world_tick_rate(level->world), NULL));
    SureGameDef def = sure_level_game_def(level, &rules, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);
    for (int tick = 0; tick < TICKS; tick++) {
        unsigned jump = tick % 8 < 4 ? 0 : SURE_BUTTON_JUMP;
        sure_game_step(&game, &def, (SureButtons){.held = SURE_BUTTON_RIGHT | jump}, NULL);
    }
    SureRect view = {level->spawn.x - 100, level->spawn.y - 100, 200, 200};
    for (int i = 0; i < level->layer_count; i++) {
        sure_level_sprites(level, i, check_sprite, level);
        sure_level_draw_game(level, i, view, TICKS - 0.5, &game, &def, check_sprite, level);
    }
}

static void pack_again(const SureLevel *level)
{
    size_t size = sure_level_pack(level, NULL, NULL, 0, NULL);
    void *bytes = malloc(size);
    require(size > 0 && bytes && sure_level_pack(level, NULL, bytes, size, NULL) == size);
    SureLevel *again = sure_level_unpack(bytes, size, NULL, NULL, NULL);
    require(again && sure_world_hash(again->world) == sure_world_hash(level->world));
    sure_level_destroy(again);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    unsigned char *mended = size >= CHECKSUM_SIZE ? malloc(size) : NULL;
    if (!mended) {
        return 0;
    }
    ByteWriter writer = sure_writer(mended, size);
    for (size_t i = 0; i < size - CHECKSUM_SIZE; i++) {
        sure_write_uint(&writer, bytes[i], 1);
    }
    sure_write_checksum(&writer);
    SureError error = {0};
    SureLevel *level = sure_level_unpack(mended, size, "levels/a.pack", NULL, &error);
    free(mended);
    require(level || (error.status == SURE_ERROR_FORMAT && error.message[0]));
    if (level) {
        play(level);
        pack_again(level);
    }
    sure_level_destroy(level);
    return 0;
}
