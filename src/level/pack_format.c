// What a pack holds, and what each part of it may be. The order of a table's rows is the order of
// the file, so a change to one makes a new version of the format.
#include "base/exact.h"

#include "level/pack_format.h"
#include "world/store.h"

// The difference of two columns, or their sum, still fits an int.
#define PACK_MOST_CELL ((1 << 30) - 1)

_Static_assert(sizeof(int) == sizeof(int32_t) && sizeof(SureMeaning) == sizeof(int) &&
                   sizeof(SurePropertyType) == sizeof(int),
               "a pack's integers and enums are read as ints of 32 bits");

enum {
    RECORD_POINT = PACK_LEVEL_RECORD + 1,
    RECORD_RECT,
    RECORD_TEXT,
    RECORD_PROPERTY,
    RECORD_ENTITY,
    RECORD_ROOM,
    RECORD_IMAGE,
    RECORD_LAYER,
    RECORD_DECISION,
    RECORD_FRAME,
    RECORD_SPRITE,
    RECORD_STAMP,
    RECORD_BLOCK,
    RECORD_CELL_SPRITE,
    RECORD_OWNER,
    RECORD_STAMP_OWNER,
    RECORD_OWNED_CELL,
    RECORD_OWNERS,
    RECORD_ART
};

// clang-format off
#define ROW(Struct, member, type) {type, 0, offsetof(Struct, member), 0}
#define ROW_OF(Struct, member, type, detail) {type, detail, offsetof(Struct, member), 0}
#define ROW_REAL(Struct, member) ROW_OF(Struct, member, PACK_REALS, 1)
#define ROW_POINT(Struct, member) ROW_OF(Struct, member, PACK_REALS, 2)
#define ROW_RECT(Struct, member) ROW_OF(Struct, member, PACK_REALS, 4)
#define ROW_LIST(Struct, member, count, record) \
    {PACK_LIST, record, offsetof(Struct, member), offsetof(Struct, count)}
#define ROW_LONG_LIST(Struct, member, count, record) \
    {PACK_LONG_LIST, record, offsetof(Struct, member), offsetof(Struct, count)}
#define ROW_END {PACK_END, 0, 0, 0}

static const PackField level_rows[] = {
    ROW(LevelData, level.name, PACK_TEXT),
    ROW(LevelData, level.format, PACK_TEXT),
    ROW(LevelData, level.version, PACK_TEXT),
    ROW(LevelData, level.options, PACK_TEXT),
    ROW(LevelData, level.stage, PACK_TEXT),
    ROW_RECT(LevelData, level.bounds),
    ROW_POINT(LevelData, level.tile_size),
    ROW(LevelData, level.background, PACK_UNSIGNED),
    ROW_POINT(LevelData, level.spawn),
    ROW(LevelData, level.spawn_reason, PACK_TEXT),
    ROW(LevelData, level.spawn_guessed, PACK_FLAG),
    ROW(LevelData, level.goal_is_all, PACK_FLAG),
    ROW(LevelData, level.tuning, PACK_TUNING),
    ROW_LIST(LevelData, level.goals, level.goal_count, RECORD_RECT),
    ROW_LIST(LevelData, level.rooms, level.room_count, RECORD_ROOM),
    ROW_LIST(LevelData, level.entities, level.entity_count, RECORD_ENTITY),
    ROW_LIST(LevelData, level.images, level.image_count, RECORD_IMAGE),
    ROW_LIST(LevelData, level.decisions, level.decision_count, RECORD_DECISION),
    ROW_LIST(LevelData, level.layers, level.layer_count, RECORD_LAYER),
    ROW_LONG_LIST(LevelData, art, art_count, RECORD_ART),
    ROW_END};

static const PackField point_rows[] = {ROW_POINT(SureVec2, x), ROW_END};
static const PackField rect_rows[] = {ROW_RECT(SureRect, x), ROW_END};
static const PackField text_rows[] = {{PACK_TEXT, 0, 0, 0}, ROW_END};

static const PackField property_rows[] = {
    ROW(SureProperty, name, PACK_TEXT),
    ROW_OF(SureProperty, type, PACK_ENUM, SURE_PROPERTY_LIST),
    ROW(SureProperty, text, PACK_TEXT),
    ROW_OF(SureProperty, number, PACK_NUMBER, 1),
    ROW_POINT(SureProperty, point),
    ROW_LIST(SureProperty, items, item_count, RECORD_PROPERTY),
    ROW_END};

static const PackField entity_rows[] = {
    ROW(SureEntity, name, PACK_TEXT),
    ROW(SureEntity, type, PACK_TEXT),
    ROW(SureEntity, id, PACK_TEXT),
    ROW(SureEntity, layer, PACK_TEXT),
    ROW_LIST(SureEntity, tags, tag_count, RECORD_TEXT),
    ROW_LIST(SureEntity, properties, property_count, RECORD_PROPERTY),
    ROW_LIST(SureEntity, points, point_count, RECORD_POINT),
    ROW_OF(SureEntity, meaning, PACK_ENUM, SURE_MEANS_CRATE),
    ROW_POINT(SureEntity, position),
    ROW_RECT(SureEntity, bounds),
    ROW_REAL(SureEntity, rotation),
    ROW(SureEntity, shape, PACK_SHAPE),
    ROW(SureEntity, thing, PACK_THING),
    ROW(SureEntity, drawn, PACK_FLAG),
    ROW_END};

static const PackField room_rows[] = {
    ROW(SureRoom, name, PACK_TEXT),
    ROW(SureRoom, world, PACK_TEXT),
    ROW_RECT(SureRoom, bounds),
    ROW(SureRoom, depth, PACK_INTEGER),
    ROW(SureRoom, loaded, PACK_FLAG),
    ROW_LIST(SureRoom, properties, property_count, RECORD_PROPERTY),
    ROW_END};

static const PackField image_rows[] = {
    ROW(SureImage, path, PACK_PATH),
    ROW(SureImage, key, PACK_UNSIGNED),
    ROW(SureImage, missing, PACK_FLAG),
    ROW_END};

static const PackField layer_rows[] = {
    ROW(SureLayer, name, PACK_TEXT),
    ROW(SureLayer, tint, PACK_UNSIGNED),
    ROW_POINT(SureLayer, parallax),
    ROW_POINT(SureLayer, anchor),
    ROW_POINT(SureLayer, repeat),
    ROW(SureLayer, in_front, PACK_FLAG),
    ROW_RECT(SureLayer, clip),
    ROW_END};

static const PackField decision_rows[] = {
    ROW(SureDecision, layer, PACK_TEXT),
    ROW(SureDecision, subject, PACK_TEXT),
    ROW(SureDecision, reason, PACK_TEXT),
    ROW_OF(SureDecision, meaning, PACK_ENUM, SURE_MEANS_CRATE),
    ROW(SureDecision, count, PACK_INTEGER),
    ROW_END};

static const PackField frame_rows[] = {
    ROW(SureSpriteFrame, image, PACK_IMAGE),
    ROW_RECT(SureSpriteFrame, source),
    ROW_REAL(SureSpriteFrame, duration),
    ROW_END};

static const PackField sprite_rows[] = {
    ROW(SureSprite, image, PACK_IMAGE),
    ROW(SureSprite, color, PACK_UNSIGNED),
    ROW_RECT(SureSprite, source),
    ROW_RECT(SureSprite, destination),
    ROW(SureSprite, flip_x, PACK_FLAG),
    ROW(SureSprite, flip_y, PACK_FLAG),
    ROW_REAL(SureSprite, rotation),
    ROW_LIST(SureSprite, frames, frame_count, RECORD_FRAME),
    ROW(SureSprite, entity, PACK_ENTITY),
    ROW(SureSprite, platform, PACK_SHAPE),
    ROW(SureSprite, thing, PACK_THING),
    ROW_END};

static const PackField stamp_rows[] = {
    ROW(Stamp, x, PACK_INTEGER),
    ROW(Stamp, y, PACK_INTEGER),
    ROW(Stamp, source_x, PACK_INTEGER),
    ROW(Stamp, source_y, PACK_INTEGER),
    ROW(Stamp, flip_x, PACK_FLAG),
    ROW(Stamp, flip_y, PACK_FLAG),
    ROW(Stamp, alpha, PACK_BYTE),
    ROW_END};

static const PackField block_rows[] = {
    ROW(CellBlock, column, PACK_CELL),
    ROW(CellBlock, row, PACK_CELL),
    ROW(CellBlock, columns, PACK_CELL),
    ROW(CellBlock, rows, PACK_CELL),
    ROW(CellBlock, cells, PACK_CELLS),
    ROW_END};

static const PackField cell_sprite_rows[] = {
    ROW(CellSprite, value, PACK_UNSIGNED),
    ROW_OF(CellSprite, sprite, PACK_RECORD, RECORD_SPRITE),
    ROW_END};

static const PackField owner_rows[] = {
    ROW(Owner, thing, PACK_THING),
    ROW(Owner, platform, PACK_SHAPE),
    ROW(Owner, is_loose, PACK_FLAG),
    ROW_END};

static const PackField stamp_owner_rows[] = {{PACK_OPTION, RECORD_OWNER, 0, 0}, ROW_END};

static const PackField owned_cell_rows[] = {
    ROW(OwnedCell, column, PACK_CELL),
    ROW(OwnedCell, row, PACK_CELL),
    ROW_OF(OwnedCell, owner, PACK_OPTION, RECORD_OWNER),
    ROW_END};

static const PackField owners_rows[] = {
    ROW_LONG_LIST(CellOwners, cells, count, RECORD_OWNED_CELL),
    ROW_POINT(CellOwners, travel),
    ROW(CellOwners, has_loose, PACK_FLAG),
    ROW_END};

static const PackField art_rows[] = {
    ROW_LONG_LIST(LayerArt, sprites, sprite_count, RECORD_SPRITE),
    ROW_LONG_LIST(LayerArt, stamps, stamp_count, RECORD_STAMP),
    ROW_OF(LayerArt, stamp, PACK_RECORD, RECORD_SPRITE),
    ROW_REAL(LayerArt, stamp_scale),
    ROW_POINT(LayerArt, flip_shift),
    ROW_RECT(LayerArt, stamp_bounds),
    ROW_POINT(LayerArt, map.origin),
    ROW_POINT(LayerArt, map.cell_size),
    ROW_LONG_LIST(LayerArt, map.blocks, map.block_count, RECORD_BLOCK),
    ROW_LONG_LIST(LayerArt, cell_sprites, cell_sprite_count, RECORD_CELL_SPRITE),
    ROW_RECT(LayerArt, overhang),
    ROW(LayerArt, leftward, PACK_FLAG),
    ROW(LayerArt, upward, PACK_FLAG),
    ROW_OF(LayerArt, owners, PACK_OPTION, RECORD_OWNERS),
    ROW_LONG_LIST(LayerArt, stamp_owners, stamp_owner_count, RECORD_STAMP_OWNER),
    ROW_RECT(LayerArt, mask),
    ROW_END};
// clang-format on

PackRecord sure_pack_record(int record)
{
    static const PackRecord records[] = {
        [PACK_LEVEL_RECORD] = {level_rows, sizeof(LevelData)},
        [RECORD_POINT] = {point_rows, sizeof(SureVec2)},
        [RECORD_RECT] = {rect_rows, sizeof(SureRect)},
        [RECORD_TEXT] = {text_rows, sizeof(const char *)},
        [RECORD_PROPERTY] = {property_rows, sizeof(SureProperty)},
        [RECORD_ENTITY] = {entity_rows, sizeof(SureEntity)},
        [RECORD_ROOM] = {room_rows, sizeof(SureRoom)},
        [RECORD_IMAGE] = {image_rows, sizeof(SureImage)},
        [RECORD_LAYER] = {layer_rows, sizeof(SureLayer)},
        [RECORD_DECISION] = {decision_rows, sizeof(SureDecision)},
        [RECORD_FRAME] = {frame_rows, sizeof(SureSpriteFrame)},
        [RECORD_SPRITE] = {sprite_rows, sizeof(SureSprite)},
        [RECORD_STAMP] = {stamp_rows, sizeof(Stamp)},
        [RECORD_BLOCK] = {block_rows, sizeof(CellBlock)},
        [RECORD_CELL_SPRITE] = {cell_sprite_rows, sizeof(CellSprite)},
        [RECORD_OWNER] = {owner_rows, sizeof(Owner)},
        [RECORD_STAMP_OWNER] = {stamp_owner_rows, sizeof(const Owner *)},
        [RECORD_OWNED_CELL] = {owned_cell_rows, sizeof(OwnedCell)},
        [RECORD_OWNERS] = {owners_rows, sizeof(CellOwners)},
        [RECORD_ART] = {art_rows, sizeof(LayerArt)}};
    SURE_ASSERT(record >= 0 && record <= RECORD_ART);
    return records[record];
}

bool sure_pack_allows_integer(const PackField *field, int64_t value, const SureLevel *level)
{
    switch (field->type) {
    case PACK_CELL:
        return value >= -PACK_MOST_CELL && value <= PACK_MOST_CELL;
    case PACK_IMAGE:
        return value >= -1 && value < level->image_count;
    case PACK_ENTITY:
        return value >= -1 && value < level->entity_count;
    default:
        return value >= INT32_MIN && value <= INT32_MAX;
    }
}

bool sure_pack_allows_id(const PackField *field, SureId id, const SureWorld *world)
{
    const Item *item = world_item(world, id);
    return item && (field->type == PACK_SHAPE || item->thing);
}

// A repeating layer is walked once for each copy, so it has to be a single still sprite.
static bool is_sound_layer(const SureLayer *layer, const LayerArt *art)
{
    bool is_one_still = art->sprite_count == 1 && art->sprites->frame_count == 0 &&
                        art->stamp_count == 0 && art->map.block_count == 0 && !art->owners;
    return (is_one_still || (layer->repeat.x <= 0 && layer->repeat.y <= 0)) &&
           (art->map.block_count == 0 || art->cell_sprite_count > 0);
}

bool sure_pack_allows_level(const LevelData *data)
{
    const SureLevel *level = &data->level;
    bool ok = data->art_count == (size_t)level->layer_count && vec_in_range(level->spawn);
    for (int i = 0; ok && i < level->layer_count; i++) {
        ok = is_sound_layer(&level->layers[i], &data->art[i]);
    }
    for (size_t slot = 0; ok && slot < level->world->item_count; slot++) {
        const Thing *thing = level->world->items[slot].thing;
        ok = !thing || (thing->def.entity >= -1 && thing->def.entity < level->entity_count);
    }
    return ok;
}
