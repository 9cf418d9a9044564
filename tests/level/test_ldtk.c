// The forms of an LDtk project, and what they draw.
#include "maps.h"

#include <math.h>

#define TILESETS "'tilesets':[{'uid':9, 'relPath':'../art/tiles.png', 'tileGridSize':16}]"

static const char *project(const char *definitions, const char *levels)
{
    return text("{'jsonVersion':'1.5.3', 'defs':{" TILESETS "%s}, 'levels':[%s]}", definitions,
                levels);
}

// A level of 64 x 16 px.
static const char *level_with(const char *members, const char *layers)
{
    return text("{%s 'pxWid':64, 'pxHei':16, 'layerInstances':[%s]}", members, layers);
}

static const char *int_grid(const char *name, const char *cells)
{
    return text(
        "{'__identifier':'%s', '__type':'IntGrid', 'layerDefUid':1, '__cWid':4, '__cHei':1, "
        "'__gridSize':16, 'intGridCsv':[%s]}",
        name, cells);
}

static const char *entities(const char *list)
{
    return text("{'__identifier':'Entities', '__gridSize':16, 'entityInstances':[%s]}", list);
}

// Value 1 has the name given, and value 2 has none.
static const SureLevel *load_value(const char *name, const char *layer)
{
    const char *definitions = text(", 'layers':[{'uid':1, 'intGridValues':[{'value':1, "
                                   "'identifier':'%s'}, {'value':2, 'identifier':null}]}]",
                                   name);
    return load(project(definitions, level_with("", text("%s,%s", int_grid(layer, "1,2,0,0"),
                                                         int_grid("Floor", "0,0,0,2")))));
}

static const char *room(const char *name, int x, int depth, const char *more)
{
    return level_with(
        text("'identifier':'%s', 'worldX':%d, 'worldY':-1, 'worldDepth':%d,", name, x, depth),
        text("%s%s", more, int_grid("Collisions", "1,0,0,0")));
}

#define PLAYER                                                                                     \
    "{'entityInstances':[{'__identifier':'Player', 'px':[40,0], '__pivot':[0.5,1], 'width':8, "    \
    "'height':8}]},"

static void an_int_grid_value_is_solid_unless_a_name_says_otherwise(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"dirt", "Collisions", "##"},       {"Ladder", "Collisions", "H#"},
        {"platform", "Collisions", "=#"},   {"OneWay_wood", "Collisions", "=#"},
        {"SPIKES", "Collisions", "^#"},     {"lava", "Collisions", "^#"},
        {"deep_water", "Collisions", ".#"}, {"bg_wall", "Collisions", ".#"},
        {"exit", "Collisions", "*#"},       {"EnemySpawn", "Collisions", ".#"},
        {"dirt", "Platforms", "##"},        {"wood", "Ladders", "HH"},
        {"bricks", "Background", ".."},     {"ladder", "Water", "H."}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_string_equal(row_of(load_value(cases[i][0], cases[i][1]), 0, 2), cases[i][2]);
    }
    overrule(SURE_MEANS_SOLID, "water");
    overrule(SURE_MEANS_HAZARD, "collisions:2");
    assert_string_equal(row_of(load_value("Water", "Collisions"), 0, 4), "#^.#");
}

static void numbers_may_be_in_quotes(void **state)
{
    (void)state;
    const char *definitions =
        ", 'layers':[{'uid':'1', 'intGridValues':[{'value':'2', 'identifier':'ladder'}]}]";
    const SureLevel *level =
        load(project(definitions, level_with("", int_grid("Collisions", "'1','2',0,0"))));
    assert_string_equal(row_of(level, 0, 2), "#H");
}

static void slopes_are_named_by_their_way_and_their_half(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double left, right; // the floor a quarter of the way in from each side
    } cases[] = {{"slope_up", 12, 4},     {"SlopeDown", 4, 12},      {"slope_up_low", 14, 10},
                 {"slope_up_high", 6, 2}, {"slope_down_high", 2, 6}, {"slope_down_low", 10, 14},
                 {"slope_up_1", 14, 10},  {"SlopeUpB", 6, 2},        {"slope_down_a", 2, 6},
                 {"ramp down 2", 10, 14}, {"slope_up_left", 4, 12},  {"slope_up_45", 12, 4}};
    for (int i = 0; i < COUNT(cases); i++) {
        const SureLevel *level = load_value(cases[i].name, "Collisions");
        assert_near(floor_at(level, 4), cases[i].left, 1e-9);
        assert_near(floor_at(level, 12), cases[i].right, 1e-9);
    }
}

static void levels_lie_at_their_places_or_one_after_another(void **state)
{
    (void)state;
    const char *layout = "{'worldLayout':'%s', 'levels':[%s,%s]}";
    const char *first = room("A", -100, 0, "");
    const char *second = room("Big_Cave", 300, 0, PLAYER);
    const SureLevel *level = load(text(layout, "Free", first, second));
    assert_rect(level->bounds, -100, -1, 464, 16);
    assert_point(level->spawn, 340, -1);
    assert_near(floor_at(level, -92), -1, 0);
    assert_point(load(text(layout, "LinearHorizontal", first, second))->spawn, 104, 0);
    assert_point(load(text(layout, "LinearVertical", first, second))->spawn, 40, 16);

    options.level = "big cave";
    level = load(text(layout, "Free", first, second));
    assert_rect(level->bounds, 0, 0, 64, 16);
    assert_point(level->spawn, 40, 0);
    assert_true(!level->rooms[0].loaded && isnan(floor_at(level, -92)));
    options.level = "C";
    assert_refused(text(layout, "Free", first, second), SURE_ERROR_ARGUMENT,
                   "levels are A, Big_Cave");
}

static void the_spawns_world_and_depth_are_loaded(void **state)
{
    (void)state;
    const char *worlds = text("{'levels':[], 'worlds':[{'identifier':'Menu', 'levels':[%s]},"
                              "{'identifier':'Game', 'levels':[%s,%s,%s]}]}",
                              room("A", 500, 0, ""), room("A", 32, 0, ""),
                              room("Shop", 0, 1, PLAYER), room("Far", 64, 0, ""));
    const SureLevel *level = load(worlds);
    assert_true(!level->rooms[0].loaded && !level->rooms[1].loaded);
    assert_true(level->rooms[2].loaded && level->rooms[3].loaded);
    assert_true(has_warning(level, "--level: A, A"));
    options.level = "menu";
    assert_rect(load(worlds)->bounds, 500, -1, 64, 16);
    options.level = "Game/A";
    assert_true(load(worlds)->rooms[1].loaded);
}

static void a_level_may_be_in_a_file_of_its_own(void **state)
{
    (void)state;
    const char *outside =
        project("", "{'identifier':'A', 'pxWid':64, 'pxHei':16, "
                    "'layerInstances':null, 'externalRelPath':'game\\\\A.ldtkl'}");
    assert_refused(outside, SURE_ERROR_FILE, "level file maps/game/A.ldtkl");
    put_file("maps/game/A.ldtkl", room("A", 0, 0, PLAYER));
    const SureLevel *level = load(outside);
    assert_point(level->spawn, 40, 0);
    assert_string_equal(level->files[1], "maps/game/A.ldtkl");
    put_file("maps/game/A.ldtkl", "{\n'layerInstances':[{'__gridSize':'big'}]}");
    assert_refused(outside, SURE_ERROR_FORMAT, "maps/game/A.ldtkl:2:33: __gridSize");
}

static void a_layer_has_its_own_offset_and_grid(void **state)
{
    (void)state;
    const SureLevel *level = load(project(
        "",
        level_with(
            "", "{'__type':'IntGrid', '__cWid':2, '__cHei':2, '__gridSize':8, '__pxTotalOffsetX':3,"
                "'__pxTotalOffsetY':-2, 'intGridCsv':[0,0,0,1]}")));
    assert_near(floor_at(level, 11.5), 6, 0);
    assert_true(isnan(floor_at(level, 10.5)) && isnan(floor_at(level, 19.5)));
    assert_point(level->tile_size, 8, 8);
}

static void an_entity_has_its_pivot_tags_and_fields(void **state)
{
    (void)state;
    const SureLevel *level = load(
        project(", 'entities':[{'uid':5, 'tags':['solid']}]",
                level_with("'worldX':100,",
                           entities("{'__identifier':'Crate', 'defUid':5, 'iid':'c1', "
                                    "'px':[20,20], '__pivot':[1,0.5], 'width':10, 'height':8,"
                                    "'fieldInstances':[{'__identifier':'loot', '__value':['Key', "
                                    "null]}, {'__identifier':'at', '__value':{'cx':1, 'cy':2}},"
                                    "{'__identifier':'opens', '__value':{'entityIid':'d7'}}, "
                                    "{'__identifier':'speed', '__value':0}]},"
                                    "{'__identifier':'Saw', '__tags':['hazard'], 'px':[0,0]}"))));
    const SureEntity *crate = entity_named(level, "Crate");
    assert_rect(crate->bounds, 110, 16, 10, 8);
    assert_int_equal(crate->meaning, SURE_MEANS_SOLID);
    assert_string_equal(crate->id, "c1");
    assert_string_equal(crate->properties[0].items[0].text, "Key");
    assert_int_equal(crate->properties[0].items[1].type, SURE_PROPERTY_NULL);
    assert_point(crate->properties[1].point, 124, 40);
    assert_string_equal(crate->properties[2].text, "d7");
    assert_int_equal(role_at(level, 108, 8), '^');
}

static void a_platform_keeps_its_offset_from_its_cell(void **state)
{
    (void)state;
    const char *platform =
        "{'__identifier':'Platform', 'px':[40,16], '__grid':[2,0], '__pivot':[0.5,1], 'width':48, "
        "'height':16,"
        "'__tile':{'tilesetUid':9, 'x':0, 'y':0, 'w':48, 'h':16}, 'fieldInstances':["
        "{'__identifier':'path', '__value':[{'cx':2, 'cy':0}, {'cx':5, 'cy':0}, {'cx':5, "
        "'cy':-3}]},"
        "{'__identifier':'speed', '__value':48}, {'__identifier':'solid', '__value':%s}]}";
    const SureLevel *level = load(project("", level_with("", entities(text(platform, "false")))));
    SureId shape = level->entities[0].shape;
    assert_int_equal(level->entities[0].meaning, SURE_MEANS_ONE_WAY);
    assert_point(sure_world_offset(level->world, shape, 90), 48, -24);
    assert_point(sure_world_offset(level->world, shape, 210), 24, 0);
    assert_int_equal(sprites_of(level, 0).items[0].platform.index, shape.index);
    assert_point(sprites_in(level, 0, (SureRect){0, -99, 200, 200}, 90).items[0].destination, 64,
                 -24);
    level = load(project("", level_with("", entities(text(platform, "true")))));
    assert_int_equal(level->entities[0].meaning, SURE_MEANS_SOLID);
}

static const char *tile_layer(const char *name, int tileset)
{
    return text(
        "{'__identifier':'%s', '__type':'Tiles', 'layerDefUid':2, '__tilesetDefUid':%d, "
        "'__opacity':0.5,"
        "'__cWid':4, '__cHei':1, 'gridTiles':[{'px':[0,0], 'src':[32,48], 'f':2, 't':7, 'a':0.5},"
        "{'px':[48,0], 'src':[0,0], 'f':1, 't':8}]}",
        name, tileset);
}

static void tiles_are_drawn_from_the_last_layer_to_the_first(void **state)
{
    (void)state;
    const char *layers =
        text("%s,%s%s,%s,%s", tile_layer("Leaves", 9), PLAYER, int_grid("Collisions", "1,0,0,0"),
             tile_layer("Icons", 404), tile_layer("Far", 9));
    const char *background =
        "'__bgColor':'#102030', 'bgRelPath':'sky.png', '__bgPos':{'topLeftPx':[1,2],"
        "'scale':[2,0.5], 'cropRect':[3,4,10,20]},";
    const SureLevel *level = load(project("", level_with(background, layers)));
    assert_int_equal(level->background, 0x102030FF);
    assert_int_equal(level->layer_count, 3);
    assert_rect(sprites_of(level, 0).items[0].destination, 1, 2, 20, 10);
    assert_true(!level->layers[1].in_front && level->layers[2].in_front);
    assert_string_equal(level->layers[2].name, "Leaves");
    Sprites sprites = sprites_in(level, 1, (SureRect){0, 0, 48, 16}, 0);
    assert_int_equal(sprites.count, 1);
    assert_rect(sprites.items[0].source, 32, 48, 16, 16);
    assert_true(sprites.items[0].flip_y && !sprites.items[0].flip_x);
    assert_int_equal(sprites.items[0].color, 0xFFFFFF40U);
    assert_string_equal(level->images[sprites.items[0].image].path, "art/tiles.png");
}

static void parallax_is_measured_from_the_middle_of_the_level(void **state)
{
    (void)state;
    const SureLevel *level = load(project(
        ", 'layers':[{'uid':2, 'parallaxFactorX':0.75, 'parallaxScaling':false}]",
        level_with("", text("%s,%s", int_grid("Collisions", "1,0,0,0"), tile_layer("Far", 9)))));
    assert_point(sprites_in(level, 0, (SureRect){-28, 0, 200, 99}, 0).items[0].destination, 30, 0);
}

static void tiles_are_solid_by_an_override_or_as_a_last_resort(void **state)
{
    (void)state;
    const char *with_grid =
        text("%s,%s", tile_layer("Ground", 9), int_grid("Collisions", "0,1,0,0"));
    assert_string_equal(row_of(load(project("", level_with("", with_grid))), 0, 4), ".#..");
    assert_string_equal(row_of(load(project("", level_with("", tile_layer("Ground", 9)))), 0, 4),
                        "#..#");
    assert_refused(project("", level_with("", tile_layer("Art", 9))), SURE_ERROR_FORMAT,
                   "--solid \"Art\"");
    overrule(SURE_MEANS_HAZARD, "Ground:8");
    assert_string_equal(row_of(load(project("", level_with("", with_grid))), 0, 4), ".#.^");
}

static Sprites fit(const char *mode)
{
    const char *definition =
        text(", 'entities':[{'uid':5, 'tileRenderMode':'%s', 'nineSliceBorders':[4,4,4,4]}]", mode);
    return sprites_of(
        load(project(
            definition,
            level_with("", entities("{'__identifier':'Wall', 'defUid':5, 'px':[20,8], "
                                    "'__pivot':[0.5,1], 'width':40, 'height':8,"
                                    "'__tile':{'tilesetUid':9, 'srcRect':[16,0,16,16]}}")))),
        0);
}

static void an_entitys_tile_is_fitted_as_in_the_editor(void **state)
{
    (void)state;
    assert_rect(fit("Stretch").items[0].destination, 0, 0, 40, 8);
    assert_rect(fit("FitInside").items[0].destination, 16, 0, 8, 8);
    assert_rect(fit("Cover").items[0].source, 16, 12.8, 16, 3.2);
    assert_rect(fit("FullSizeCropped").items[0].source, 16, 8, 16, 8);
    assert_rect(fit("FullSizeUncropped").items[0].destination, 12, -8, 16, 16);
    assert_int_equal(fit("Repeat").count, 3);
    assert_rect(fit("Repeat").items[2].source, 16, 0, 8, 8);
    Sprites slices = fit("NineSlice");
    assert_int_equal(slices.count, 12);
    assert_rect(slices.items[11].source, 28, 12, 4, 4);
    assert_rect(slices.items[11].destination, 36, 4, 4, 4);
}

static void the_forest_loads_without_a_warning(void **state)
{
    (void)state;
    options.files = sure_files_default();
    const SureLevel *level = try_path(SUREFOOT_SOURCE_DIR "/assets/forest.ldtk");
    assert_non_null(level);
    assert_int_equal(level->warning_count, 0);
    assert_true(level->goal_count > 0 && !level->spawn_guessed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(an_int_grid_value_is_solid_unless_a_name_says_otherwise),
        LEVEL_TEST(numbers_may_be_in_quotes),
        LEVEL_TEST(slopes_are_named_by_their_way_and_their_half),
        LEVEL_TEST(levels_lie_at_their_places_or_one_after_another),
        LEVEL_TEST(the_spawns_world_and_depth_are_loaded),
        LEVEL_TEST(a_level_may_be_in_a_file_of_its_own),
        LEVEL_TEST(a_layer_has_its_own_offset_and_grid),
        LEVEL_TEST(an_entity_has_its_pivot_tags_and_fields),
        LEVEL_TEST(a_platform_keeps_its_offset_from_its_cell),
        LEVEL_TEST(tiles_are_drawn_from_the_last_layer_to_the_first),
        LEVEL_TEST(parallax_is_measured_from_the_middle_of_the_level),
        LEVEL_TEST(tiles_are_solid_by_an_override_or_as_a_last_resort),
        LEVEL_TEST(an_entitys_tile_is_fitted_as_in_the_editor),
        LEVEL_TEST(the_forest_loads_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
