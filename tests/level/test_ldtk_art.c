// Where LDtk's editor draws a layer: its clip, its parallax, flipped tiles and the background.
#include "maps.h"

#define HALF_SPEED "'parallaxFactorX':0.5, 'parallaxFactorY':0.5, "
#define TILE(x, y, flips) "{'px':[" #x "," #y "], 'src':[32,64], 'f':" #flips "}"

// A level of 480 x 272 at x = `left`, whose one layer of art has the members `art`.
static const char *room(int left, const char *members, const char *art)
{
    return text("{%s 'worldX':%d, 'pxWid':480, 'pxHei':272, 'layerInstances':["
                "{'__identifier':'Collisions', '__cWid':1, '__cHei':1, 'intGridCsv':[1]},"
                "{'__identifier':'Art', 'layerDefUid':1, '__tilesetDefUid':9, %s}]}",
                members, left, art);
}

static const SureLevel *load_rooms(const char *definition, int tile_size, const char *rooms)
{
    return load(text("{'defs':{'layers':[{%s 'uid':1}], 'tilesets':[{'uid':9, 'relPath':'t.png', "
                     "'tileGridSize':%d}]}, 'levels':[%s]}",
                     definition, tile_size, rooms));
}

static Sprites seen_from(const SureLevel *level, int layer, double left)
{
    return sprites_in(level, layer, (SureRect){left, 0, 480, 272}, 0);
}

static void tiles_are_cut_at_the_edges_of_their_level(void **state)
{
    (void)state;
    const char *tiles = "'autoLayerTiles':[" TILE(480, 0, 0) "," TILE(476, 268, 0) "," TILE(
        476, 268, 3) "," TILE(-6, -2, 0) "," TILE(-6, -2, 1) "," TILE(0, -16, 0) "]";
    const SureLevel *level = load_rooms("", 16, room(100, "", tiles));
    Sprites both[] = {sprites_of(level, 0), sprites_in(level, 0, (SureRect){0, -99, 999, 999}, 0)};
    for (int i = 0; i < COUNT(both); i++) {
        assert_int_equal(both[i].count, 4);
        assert_rect(both[i].items[0].destination, 576, 268, 4, 4);
        assert_rect(both[i].items[0].source, 32, 64, 4, 4);
        assert_rect(both[i].items[1].source, 44, 76, 4, 4);
        assert_rect(both[i].items[2].destination, 100, 0, 10, 14);
        assert_rect(both[i].items[2].source, 38, 66, 10, 14);
        assert_rect(both[i].items[3].source, 32, 66, 10, 14);
    }
}

static void parallax_does_not_take_a_backdrop_into_the_next_level(void **state)
{
    (void)state;
    const char *backdrop = "'gridTiles':[" TILE(0, 0, 0) "]";
    const SureLevel *level =
        load_rooms(HALF_SPEED "'parallaxScaling':false,", 480,
                   text("%s,%s", room(0, "", backdrop), room(480, "", backdrop)));
    assert_rect(level->layers[1].clip, 480, 0, 480, 272);
    assert_rect(seen_from(level, 0, 0).items[0].destination, 0, 0, 480, 272);
    assert_int_equal(seen_from(level, 1, 0).count, 0);
    assert_rect(seen_from(level, 0, 241).items[0].destination, 120.5, 0, 359.5, 272);
    assert_rect(seen_from(level, 1, 241).items[0].destination, 480, 0, 360.5, 272);
    assert_rect(seen_from(level, 1, 241).items[0].source, 151.5, 64, 360.5, 272);
}

#define ENTITY(x)                                                                                  \
    "'entityInstances':[{'__identifier':'Cloud', 'px':[" #x                                        \
    ",0], '__tile':{'tilesetUid':9, 'w':16, 'h':16}}]"

static void entities_are_not_cut(void **state)
{
    (void)state;
    const SureLevel *level = load_rooms("", 16, room(0, "", ENTITY(476)));
    assert_rect(seen_from(level, 0, 200).items[0].destination, 476, 0, 16, 16);
}

static void a_distant_layer_shrinks_with_its_offset_and_its_entities(void **state)
{
    (void)state;
    const char *contents[] = {"'gridTiles':[" TILE(0, 0, 0) "]", ENTITY(0)};
    for (int i = 0; i < COUNT(contents); i++) {
        const char *art = text("'__pxTotalOffsetX':100, '__pxTotalOffsetY':20, %s", contents[i]);
        const SureLevel *level = load_rooms(HALF_SPEED, 16, room(1000, "", art));
        assert_rect(seen_from(level, 0, 1000).items[0].destination, 1170, 78, 8, 8);
    }
}

static void a_layer_that_may_shrink_scrolls_from_the_corner_even_at_full_size(void **state)
{
    (void)state;
    const SureLevel *level = load_rooms("'parallaxFactorY':0.5, 'parallaxScaling':true,", 16,
                                        room(0, "", "'gridTiles':[" TILE(64, 0, 0) "]"));
    assert_rect(seen_from(level, 0, 0).items[0].destination, 64, 68, 16, 16);
}

static void a_flip_mirrors_an_oversized_tile_about_its_cell(void **state)
{
    (void)state;
    const char *art =
        room(0, "", "'gridTiles':[" TILE(96, 96, 0) "," TILE(96, 96, 1) "," TILE(96, 96, 2) "]");
    const SureLevel *level = load_rooms("", 48, art);
    Sprites sprites = sprites_of(level, 0);
    assert_rect(sprites.items[0].destination, 96, 96, 48, 48);
    assert_rect(sprites.items[1].destination, 64, 96, 48, 48);
    assert_rect(sprites.items[2].destination, 96, 64, 48, 48);
    assert_int_equal(sprites_in(level, 0, (SureRect){0, 0, 70, 272}, 0).count, 1);
    sprites = sprites_of(load_rooms("'tilePivotX':0.5, 'tilePivotY':1,", 48, art), 0);
    assert_point(sprites.items[1].destination, 80, 64);
    assert_point(sprites.items[2].destination, 80, 96);
}

static void a_repeated_background_goes_out_from_its_pivot(void **state)
{
    (void)state;
    const char *background =
        "'bgRelPath':'sky.png', 'bgPos':'Repeat', '__bgPos':{'topLeftPx':[190,172], "
        "'scale':[1,1], 'cropRect':[0,0,100,100]},";
    Sprites sprites = sprites_of(load_rooms("", 16, room(1000, background, "'gridTiles':[]")), 0);
    assert_int_equal(sprites.count, 15);
    assert_rect(sprites.items[0].destination, 1000, 0, 90, 72);
    assert_rect(sprites.items[0].source, 10, 28, 90, 72);
    assert_rect(sprites.items[12].destination, 1190, 172, 100, 100);
    assert_rect(sprites.items[14].source, 0, 0, 90, 100);
}

static void the_simplified_export_is_named(void **state)
{
    (void)state;
    assert_refused("{'identifier':'Level_0', 'uniqueIdentifer':'a', 'layers':['Walls.png']}",
                   SURE_ERROR_FORMAT, "LDtk's simplified export");
    assert_non_null(strstr(error.message, "open the .ldtk"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(tiles_are_cut_at_the_edges_of_their_level),
        LEVEL_TEST(parallax_does_not_take_a_backdrop_into_the_next_level),
        LEVEL_TEST(entities_are_not_cut),
        LEVEL_TEST(a_distant_layer_shrinks_with_its_offset_and_its_entities),
        LEVEL_TEST(a_layer_that_may_shrink_scrolls_from_the_corner_even_at_full_size),
        LEVEL_TEST(a_flip_mirrors_an_oversized_tile_about_its_cell),
        LEVEL_TEST(a_repeated_background_goes_out_from_its_pivot),
        LEVEL_TEST(the_simplified_export_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
