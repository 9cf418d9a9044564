// Things that are cells, in text, Tiled and LDtk, and the art that goes with them.
#include "maps.h"

#include "support/heap.h"
#include "surefoot/snapshot.h"

#define assert_same_id(a, b) assert_true((a).index == (b).index && (a).generation == (b).generation)

static void a_text_level_is_the_world_of_its_picture(void **state)
{
    (void)state;
    static const char picture[] = "@okDs%br~.e.\n############";
    set_rules("");
    const SureLevel *level = load(picture);
    assert_string_equal(kinds_of(level),
                        "pickup key door spring crumble breakable refill water enemy");
    SureWorld *world = sure_world_create(NULL, NULL);
    sure_world_add_picture(world, picture, NULL, NULL);
    assert_true(sure_world_hash(world) == sure_world_hash(level->world));
    sure_world_destroy(world);
    assert_refused("@z\n##", SURE_ERROR_FORMAT, "* @ o k D s % b r ~ e c . and spaces");
}

static void a_patch_is_one_thing_but_each_block_is_its_own(void **state)
{
    (void)state;
    set_rules("");
    assert_string_equal(kinds_of(load("~~DD%%bb\n~~DD.k..")),
                        "water door crumble crumble breakable breakable key");
    static const char *const joined[] = {"wind = r", "gravity = r", "switch = r",
                                         "portal = r with target=1,2"};
    for (int i = 0; i < COUNT(joined); i++) {
        set_rules(joined[i]);
        Things things = things_of(load("r..r\nrrr.\n.r.."));
        assert_int_equal(things.count, 2);
        assert_rect(things.shapes[0].bounds, 0, 0, 48, 48);
    }
}

static void a_patch_covers_just_its_cells(void **state)
{
    (void)state;
    enum {
        SIDE = 5
    };
    uint32_t seed = 1;
    set_rules("");
    for (int trial = 0; trial < 300; trial++) {
        char picture[SIDE * (SIDE + 1) + 1] = {0};
        for (int i = 0; i < SIDE * (SIDE + 1); i++) {
            seed = seed * 1664525 + 1013904223;
            picture[i] = (i % (SIDE + 1) == SIDE ? "\n\n" : ".D")[seed >> 30 > 0];
        }
        const SureLevel *level = load(picture);
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                assert_int_equal(role_at(level, column * 16 + 8, row * 16 + 8),
                                 picture[row * (SIDE + 1) + column] == 'D' ? '#' : '.');
            }
        }
    }
}

static void different_tiles_join_when_their_settings_are_the_same(void **state)
{
    (void)state;
    set_rules("");
    const SureLevel *level =
        load(tmx("<tile id='0' type='wind'/><tile id='1' type='wind'/>"
                 "<tile id='2' type='wind'><properties>" TEXT("x", "5") "</properties></tile>",
                 text(FLOOR "%s", csv_layer("Tiles", "1,2,3,4"))));
    Things things = things_of(level);
    Sprites sprites = sprites_of(level, 0);
    assert_int_equal(things.count, 2);
    assert_rect(things.shapes[0].bounds, 0, 0, 32, 16);
    assert_same_id(sprites.items[0].thing, things.ids[0]);
    assert_same_id(sprites.items[1].thing, things.ids[0]);
    assert_same_id(sprites.items[2].thing, things.ids[1]);
    assert_int_equal(sprites.items[3].thing.generation, 0);
}

static void a_box_and_a_direction_turn_with_a_tile(void **state)
{
    (void)state;
    // By Tiled's flips: across, up and down, then the diagonal.
    static const struct {
        unsigned flips;
        SureRect box;
        double up, right;
    } cases[] = {{0, {1, 12, 8, 4}, 0, 90},    {4, {7, 12, 8, 4}, 0, 270},
                 {2, {1, 0, 8, 4}, 180, 90},   {6, {7, 0, 8, 4}, 180, 270},
                 {5, {0, 1, 4, 8}, 90, 180},   {3, {12, 7, 4, 8}, 270, 0},
                 {1, {12, 1, 4, 8}, 270, 180}, {7, {0, 7, 4, 8}, 90, 0}};
    set_rules("hazard = Tiles:0 with box=1,12,8,4 direction=right\nspring = Tiles:1");
    for (int i = 0; i < COUNT(cases); i++) {
        unsigned flips = cases[i].flips << 29;
        const char *map =
            tmx("", text(FLOOR "%s", csv_layer("Tiles", text("%u,%u,0,0", flips + 1, flips + 2))));
        options.mechanics = true;
        Things things = things_of(load(map));
        SureRect box = cases[i].box;
        assert_rect(things.shapes[0].bounds, box.x, box.y, box.width, box.height);
        assert_near(things.items[0]->direction, cases[i].right, 0);
        assert_near(things.items[1]->direction, cases[i].up, 0);

        options.mechanics = false;
        const SureLevel *level = load(map);
        assert_int_equal(role_at(level, box.x + 2, box.y + 2), '^');
        assert_int_equal(role_at(level, 8, 8), '.');
    }
}

static void a_tile_that_moves_is_drawn_where_it_is(void **state)
{
    (void)state;
    set_rules("solid = Tiles with move_x=600 speed=600");
    const SureLevel *level = load(tmx("", csv_layer("Tiles", "1,0,0,0")));
    Sprites sprites = sprites_in(level, 0, (SureRect){290, 0, 50, 50}, 30);
    assert_int_equal(sprites.count, 1);
    assert_rect(sprites.items[0].destination, 300, 0, 16, 16);
}

static const SureLevel *load_ldtk(const char *layers)
{
    put_file("maps/tiles.png", "");
    return load(
        text("{'defs':{'tilesets':[{'uid':9, 'relPath':'tiles.png', "
             "'enumTags':[{'enumValueId':'Coin', 'tileIds':[1]}, {'enumValueId':'Wall', "
             "'tileIds':[4]}], "
             "'customData':[{'tileId':2, 'data':'spring\\r\\nheight = 40\\nbox: 0,12,16,4'}, "
             "{'tileId':3, 'data':'{\\'type\\': \\'breakable\\', \\'by\\': \\'head,dash\\'}'}]}], "
             "'layers':[{'uid':1, 'intGridValues':[{'value':2, 'identifier':'crumble'}]}, "
             "{'uid':2, 'autoSourceLayerDefUid':1, 'autoRuleGroups':[{'rules':["
             "{'uid':7, 'pattern':[0,0,0, 0,0,0, 0,1,0]}]}]}]}, "
             "'levels':[{'pxWid':64, 'pxHei':16, 'layerInstances':[%s]}]}",
             layers));
}

#define LAYER(uid) "'layerDefUid':" #uid ", '__tilesetDefUid':9, '__cWid':4, '__cHei':1"
#define GROUND "{" LAYER(1) ", 'intGridCsv':[1,0,0,0]}"

static void the_auto_tiles_of_an_int_grid_go_with_its_things(void **state)
{
    (void)state;
    static const char tiles[] = "'autoLayerTiles':[{'px':[0,0], 't':1, 'd':[5,0]}, "
                                "{'px':[16,0], 'd':[5,1]}, {'px':[48,0], 'd':[5,2]}, "
                                "{'px':[16,0], 'd':[7,1]}]";
    set_rules("");
    const SureLevel *level =
        load_ldtk(text("{" LAYER(2) ", %s}, {" LAYER(1) ", 'intGridCsv':[1,2,2,0], %s},"
                                                        "{" LAYER(2) ", %s}",
                       tiles, tiles, tiles));
    Things things = things_of(level);
    assert_string_equal(kinds_of(level), "crumble crumble");
    assert_int_equal(level->layer_count, 3);
    for (int layer = 0; layer < 3; layer++) {
        Sprites sprites = sprites_of(level, layer);
        assert_int_equal(sprites.items[0].thing.generation, 0);
        assert_same_id(sprites.items[1].thing, things.ids[0]);
        assert_same_id(sprites.items[2].thing, things.ids[1]);
    }
    // Rule 7 decorates whatever is above the ground.
    assert_int_equal(sprites_of(level, 0).items[3].thing.generation, 0);
}

static void an_ldtk_tile_is_a_thing_by_its_tag_or_its_custom_data(void **state)
{
    (void)state;
    static const char layers[] =
        "{" LAYER(3) ", 'gridTiles':[{'px':[0,0], 't':1}, {'px':[16,0], 't':2, 'f':2}, "
                     "{'px':[32,0], 't':3}, {'px':[48,0], 't':4}]}," GROUND;
    assert_int_equal(things_of(load_ldtk(layers)).count, 0);
    set_rules("");
    const SureLevel *level = load_ldtk(layers);
    Things things = things_of(level);
    assert_string_equal(kinds_of(level), "pickup spring breakable");
    assert_true(things.items[1]->height == 40 && things.items[1]->direction == 180);
    assert_rect(things.shapes[1].bounds, 16, 0, 16, 4);
    assert_int_equal(things.items[2]->by, SURE_BY_HEAD | SURE_BY_DASH);
    assert_int_equal(role_at(level, 56, 8), '.');
    assert_same_id(sprites_of(level, 0).items[2].thing, things.ids[2]);
}

static void ldtk_fields_link_entities(void **state)
{
    (void)state;
    set_rules("door = Bars with until=@colour\nkey = Item where tags=red with sets=@tags");
    const SureLevel *level = load_ldtk(
        "{'entityInstances':["
        "{'__identifier':'Button', 'fieldInstances':[{'__identifier':'targets', "
        "'__value':[{'entityIid':'a'}, {'entityIid':'b'}]}]},"
        "{'__identifier':'Gate', 'iid':'a', '__tile':{'tilesetUid':9, 'w':16, 'h':16}},"
        "{'__identifier':'Door', 'iid':'b', 'px':[32,0]},"
        "{'__identifier':'Teleporter', 'fieldInstances':[{'__identifier':'destination', "
        "'__value':{'entityIid':'b'}}]},"
        "{'__identifier':'Portal', 'fieldInstances':[{'__identifier':'target', "
        "'__value':{'cx':3, 'cy':0}}]},"
        "{'__identifier':'Item', 'fieldInstances':[{'__identifier':'tags', '__value':['Red']}]},"
        "{'__identifier':'Bars', 'fieldInstances':[{'__identifier':'colour', '__value':'Red'}]}"
        "]}," GROUND);
    assert_string_equal(thing_named(level, "Gate")->until_set, thing_named(level, "Button")->sets);
    assert_string_equal(thing_named(level, "Door")->until_set, thing_named(level, "Button")->sets);
    assert_string_equal(thing_named(level, "Bars")->until_set, "Red");
    assert_point(thing_named(level, "Teleporter")->target, 40, 16);
    assert_point(thing_named(level, "Portal")->target, 56, 16);
    assert_same_id(sprites_of(level, 0).items[0].thing, entity_named(level, "Gate")->thing);
}

// Memory comes in blocks, so a first rule of a different length moves where each one runs out.
static void every_allocation_can_fail(void **state)
{
    (void)state;
    const char *map =
        tmx("<tile id='0' type='door'/>",
            text(FLOOR "%s<objectgroup>%s%s%s</objectgroup>", csv_layer("Tiles", "1,1,2,3"),
                 object(1, "Lever", TEXT("target", "door")), object(2, "Pipe", TEXT("to", "Lever")),
                 object(3, "Enemy", "")));
    put_file("maps/level", map);
    for (int length = 1; length < 4000; length += 61) {
        set_rules(text("key = %0*d\nportal = Pipe with target=@to\ngoal = edge:top\n"
                       "solid = Tiles:1 with path=4,4 box=0,0,4,4\npickup = Tiles:2",
                       length, 0));
        SureLevel *level = NULL;
        for (long failing = 1; !level; failing++) {
            Heap heap = {.fail_at = failing};
            options.allocator = heap_allocator(&heap);
            level = sure_level_load("maps/level", &options, &error);
            if (level) {
                assert_string_equal(kinds_of(level), "door pickup switch portal enemy");
            } else {
                assert_int_equal(error.status, SURE_ERROR_MEMORY);
            }
            sure_level_destroy(level);
            assert_int_equal(heap.blocks, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_text_level_is_the_world_of_its_picture),
        LEVEL_TEST(a_patch_is_one_thing_but_each_block_is_its_own),
        LEVEL_TEST(a_patch_covers_just_its_cells),
        LEVEL_TEST(different_tiles_join_when_their_settings_are_the_same),
        LEVEL_TEST(a_box_and_a_direction_turn_with_a_tile),
        LEVEL_TEST(a_tile_that_moves_is_drawn_where_it_is),
        LEVEL_TEST(the_auto_tiles_of_an_int_grid_go_with_its_things),
        LEVEL_TEST(an_ldtk_tile_is_a_thing_by_its_tag_or_its_custom_data),
        LEVEL_TEST(ldtk_fields_link_entities),
        LEVEL_TEST(every_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
