// Packs of version 1. Each expected value is from the level beside the pack.
#include "released/released.h"

#include "mechanics/settings.h"

#define PACKS SUREFOOT_SOURCE_DIR "/tests/released/0.2.0/packs/"

typedef struct Sprites {
    SureSprite items[16];
    int count;
} Sprites;

static void collect(const SureSprite *sprite, void *context)
{
    Sprites *sprites = context;
    assert_true(sprites->count < (int)(sizeof sprites->items / sizeof *sprites->items));
    sprites->items[sprites->count++] = *sprite;
}

static Sprites sprites_of(const SureLevel *level, int layer)
{
    Sprites sprites = {0};
    sure_level_sprites(level, layer, collect, &sprites);
    return sprites;
}

static SureLevel *unpack(const char *path)
{
    SureFileData data = read_bytes(path);
    SureError error;
    SureLevel *level = sure_level_unpack(data.bytes, data.size, "game/a.pack", NULL, &error);
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

static SureThingKind kind_of(const SureLevel *level, SureId id)
{
    const SureThing *thing = sure_world_thing(level->world, id);
    return thing ? thing->kind : SURE_THING_PLAIN;
}

static void a_tiled_map_has_its_contents(void **state)
{
    (void)state;
    SureLevel *level = unpack(PACKS "yard.pack");
    assert_int_equal(sure_world_hash(level->world), 0xf687e1210c2424faU);
    assert_string_equal(level->name, "yard.tmx");
    assert_string_equal(level->format, "Tiled TMX");
    assert_string_equal(level->version, "1.10");
    assert_string_equal(level->options, "mechanics on\n");
    assert_rect(level->bounds, 0, 0, 192, 80);
    assert_point(level->tile_size, 16, 16);
    assert_int_equal(level->background, 0x203040FF);
    assert_point(level->spawn, 24, 64);
    assert_int_equal(level->goal_count, 1);
    assert_rect(level->goals[0], 144, 32, 16, 32);
    assert_string_equal(level->rooms[0].properties[0].text, "caf\xC3\xA9");
    assert_string_equal(level->images[0].path, "game/art/tiles.png");
    assert_int_equal(level->images[0].key, 0xFF00FFFF);

    assert_int_equal(level->entity_count, 7);
    const SureEntity *door = &level->entities[3];
    assert_string_equal(door->id, "4");
    assert_string_equal(door->layer, "Things");
    assert_int_equal(door->meaning, SURE_MEANS_DOOR);
    assert_int_equal(kind_of(level, door->thing), SURE_THING_DOOR);
    assert_rect(door->bounds, 112, 32, 8, 32);
    const SureEntity *banner = &level->entities[5];
    assert_point(banner->position, 8.25, 16);
    assert_exactly(banner->rotation, 30);
    assert_true(banner->drawn);
    assert_string_equal(banner->properties[0].items[0].name, "weight");
    assert_exactly(banner->properties[0].items[0].number, -1.5);
    assert_point(level->entities[6].points[1], 110, 6.5);
    sure_level_destroy(level);
}

static void a_tiled_map_has_its_draw_list(void **state)
{
    (void)state;
    SureLevel *level = unpack(PACKS "yard.pack");
    assert_int_equal(level->layer_count, 4);
    assert_int_equal(level->layers[0].tint, 0xFFFFFF80);
    assert_point(level->layers[0].parallax, 0.5, 1);
    assert_point(level->layers[0].repeat, 96, 0);
    assert_rect(sprites_of(level, 0).items[0].destination, 0, -8, 96, 48);
    assert_true(level->layers[3].in_front);

    Sprites ground = sprites_of(level, 1); // from right to left, and upward
    assert_int_equal(ground.count, 14);
    assert_rect(ground.items[0].destination, 176, 64, 16, 16);
    assert_true(ground.items[0].flip_x);
    assert_int_equal(kind_of(level, ground.items[7].thing), SURE_THING_CRUMBLE);
    assert_int_equal(kind_of(level, ground.items[12].thing), SURE_THING_CRATE);
    assert_int_equal(ground.items[13].frame_count, 2);
    assert_rect(ground.items[13].frames[1].source, 48, 0, 16, 16);
    assert_exactly(ground.items[13].frames[1].duration, 0.25);

    Sprites after_a_second = {0};
    sure_level_draw(level, 2, level->bounds, 60, collect, &after_a_second);
    assert_int_equal(after_a_second.items[0].entity, 4);
    assert_near(after_a_second.items[0].destination.x, 32 + 24, 1e-9);
    assert_true(after_a_second.items[1].flip_y);
    assert_exactly(after_a_second.items[1].rotation, 30);
    sure_level_destroy(level);
}

static void a_tiled_map_plays_as_it_did(void **state)
{
    (void)state;
    SureLevel *level = unpack(PACKS "yard.pack");
    SureFileData text = read_bytes(PACKS "yard.replay");
    SureReplay *replay = sure_replay_parse(text.bytes, text.size, NULL, NULL, NULL);
    assert_non_null(replay);
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &level->tuning, 60, NULL));
    SureGameDef def = sure_level_game_def(level, &rules, level->spawn);
    assert_true(sure_replay_verify(replay, &def, NULL));
    sure_replay_destroy(replay);
    sure_level_destroy(level);
}

// It was packed with --stage Hall --goal all --hz 120 --spawn 10,32 --preset agile
// --set run.speed=99.5.
static void a_stage_of_an_ldtk_project_has_its_contents(void **state)
{
    (void)state;
    SureLevel *level = unpack(PACKS "halls.pack");
    assert_int_equal(sure_world_hash(level->world), 0x59ef3183d06c60f2U);
    assert_int_equal(sure_world_tick_rate(level->world), 120);
    assert_string_equal(level->stage, "Hall");
    assert_string_equal(level->options, "mechanics on\nstage Hall\nrule goal = all\n");
    assert_point(level->spawn, 10, 32);
    assert_exactly(level->tuning.run.speed, 99.5);
    assert_int_equal(level->tuning.jump.cut_mode, SURE_CUT_ONCE);
    assert_true(level->goal_is_all);
    assert_rect(level->rooms[0].bounds, -320, -640, 32, 48);
    assert_int_equal(level->rooms[0].depth, 1);
    assert_true(!level->rooms[0].loaded && level->rooms[1].loaded);
    assert_string_equal(level->decisions[0].subject, "value 1 \"wall\"");
    assert_int_equal(level->decisions[0].count, 3);

    const SureEntity *coin = &level->entities[1];
    assert_string_equal(coin->tags[1], "small");
    const SureProperty *hints = sure_property_find(coin->properties, coin->property_count, "hints");
    assert_point(hints->items[0].point, 24, 8);
    assert_int_equal(hints->items[1].type, SURE_PROPERTY_NULL);

    Sprites walls = sprites_of(level, 0);
    assert_int_equal(walls.count, 4);
    assert_rect(walls.items[1].source, 16, 48, 16, 16);
    assert_int_equal(walls.items[1].color, 0xFFFFFF80);
    assert_true(walls.items[1].flip_x && walls.items[3].flip_y);
    assert_int_equal(kind_of(level, walls.items[2].thing), SURE_THING_CRUMBLE);
    assert_rect(walls.items[3].destination, 56, 32, 8, 16); // cut to its level
    sure_level_destroy(level);
}

// A pack leaves out each tunable that has its default, and its replay spells them all out.
static void the_defaults_of_tunables_are_as_they_were(void **state)
{
    (void)state;
    SureLevel *level = unpack(PACKS "yard.pack");
    SureFileData text = read_bytes(PACKS "yard.replay");
    SureReplay *replay = sure_replay_parse(text.bytes, text.size, NULL, NULL, NULL);
    assert_non_null(replay);
    const SureTuning *recorded = &sure_replay_header(replay)->tuning;
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        if (sure_tuning_get(&level->tuning, key) != sure_tuning_get(recorded, key)) {
            fail_msg("the default of %s has changed, and with it the hero of every pack", key);
        }
    }
    sure_replay_destroy(replay);
    sure_level_destroy(level);
}

// A pack gives a setting by its row, and leaves it out when it is blank.
static void the_settings_of_things_are_as_they_were(void **state)
{
    (void)state;
    static const char *const ROWS[][2] = {
        {"while", "none"},  {"until", "none"},     {"on", "0"},
        {"off", "0"},       {"phase", "0"},        {"direction", "none"},
        {"slide", "true"},  {"wall_jump", "true"}, {"wrap", "false"},
        {"sets", "none"},   {"finishes", "false"}, {"time", "0"},
        {"delay", "0"},     {"speed", "0"},        {"height", "0"},
        {"lock", "auto"},   {"by", "none"},        {"x", "0"},
        {"y", "0"},         {"scale", "1"},        {"keep", "false"},
        {"target", "none"}, {"bounce", "0"},       {"spin", "0"},
        {"pivot", "none"}};
    for (int kind = SURE_THING_PLAIN; kind <= SURE_THING_CRATE; kind++) {
        SureThing blank = sure_blank_thing((SureThingKind)kind);
        for (int row = 0; row < (int)(sizeof ROWS / sizeof *ROWS); row++) {
            const SureThingSetting *setting = sure_thing_setting_at(row);
            char text[SURE_SETTING_TEXT_SIZE];
            assert_string_equal(setting->key, ROWS[row][0]);
            assert_string_equal(sure_thing_setting_write(&blank, setting, text), ROWS[row][1]);
        }
    }
}

#define ASSERT_NUMBERED(...) assert_numbered((int[]){__VA_ARGS__, -1})

static void assert_numbered(const int *values)
{
    for (int i = 0; values[i] >= 0; i++) {
        assert_int_equal(values[i], i);
    }
}

// A pack gives these by number.
static void enums_are_numbered_as_they_were(void **state)
{
    (void)state;
    ASSERT_NUMBERED(SURE_MEANS_NOTHING, SURE_MEANS_SOLID, SURE_MEANS_ONE_WAY, SURE_MEANS_LADDER,
                    SURE_MEANS_HAZARD, SURE_MEANS_GOAL, SURE_MEANS_CHECKPOINT, SURE_MEANS_SPAWN,
                    SURE_MEANS_PICKUP, SURE_MEANS_KEY, SURE_MEANS_DOOR, SURE_MEANS_SWITCH,
                    SURE_MEANS_SPRING, SURE_MEANS_CRUMBLE, SURE_MEANS_BREAKABLE, SURE_MEANS_REFILL,
                    SURE_MEANS_WATER, SURE_MEANS_WIND, SURE_MEANS_GRAVITY, SURE_MEANS_PORTAL,
                    SURE_MEANS_ENEMY, SURE_MEANS_CRATE);
    ASSERT_NUMBERED(SURE_THING_PLAIN, SURE_THING_PICKUP, SURE_THING_KEY, SURE_THING_DOOR,
                    SURE_THING_SWITCH, SURE_THING_SPRING, SURE_THING_CRUMBLE, SURE_THING_BREAKABLE,
                    SURE_THING_REFILL, SURE_THING_WATER, SURE_THING_WIND, SURE_THING_GRAVITY,
                    SURE_THING_PORTAL, SURE_THING_ENEMY, SURE_THING_CRATE);
    ASSERT_NUMBERED(SURE_PROPERTY_NULL, SURE_PROPERTY_BOOL, SURE_PROPERTY_NUMBER,
                    SURE_PROPERTY_TEXT, SURE_PROPERTY_POINT, SURE_PROPERTY_LIST);
    ASSERT_NUMBERED(SURE_ROLE_SOLID, SURE_ROLE_ONE_WAY, SURE_ROLE_LADDER, SURE_ROLE_HAZARD,
                    SURE_ROLE_GOAL, SURE_ROLE_CHECKPOINT, SURE_ROLE_ZONE);
    ASSERT_NUMBERED(SURE_GEOMETRY_BOX, SURE_GEOMETRY_POLYGON, SURE_GEOMETRY_POLYLINE,
                    SURE_GEOMETRY_CIRCLE);
    ASSERT_NUMBERED(SURE_BODY_CAPSULE, SURE_BODY_BOX);
    ASSERT_NUMBERED(SURE_CUT_ON_RELEASE, SURE_CUT_EVERY_TICK, SURE_CUT_ONCE);
    ASSERT_NUMBERED(SURE_BUFFER_PRESS, SURE_BUFFER_HELD);
    ASSERT_NUMBERED(SURE_INHERIT_ALL, SURE_INHERIT_UPWARD, SURE_INHERIT_NOT_DOWNWARD,
                    SURE_INHERIT_NONE);
    ASSERT_NUMBERED(SURE_GRAVITY_LAST, SURE_GRAVITY_FIRST, SURE_GRAVITY_EXACT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tiled_map_has_its_contents),
        cmocka_unit_test(a_tiled_map_has_its_draw_list),
        cmocka_unit_test(a_tiled_map_plays_as_it_did),
        cmocka_unit_test(a_stage_of_an_ldtk_project_has_its_contents),
        cmocka_unit_test(the_defaults_of_tunables_are_as_they_were),
        cmocka_unit_test(the_settings_of_things_are_as_they_were),
        cmocka_unit_test(enums_are_numbered_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
