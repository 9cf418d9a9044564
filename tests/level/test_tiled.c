// The forms of a Tiled map, and what they draw.
#include "maps.h"

#include <math.h>
#include <zlib.h>
#include <zstd.h>

#define FLIP_X 0x80000000U
#define FLIP_Y 0x40000000U
#define FLIP_DIAGONAL 0x20000000U

static const char *base64(const unsigned char *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char encoded[512] = "";
    size_t length = 0;
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        unsigned next = bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0;
        encoded[length++] = digits[((unsigned)bytes[bit / 8] << 8 | next) >> (10 - bit % 8) & 63];
    }
    return text("%s%.*s", encoded, (int)(-length & 3), "==");
}

// `count` cells, of which the first four are 1, 0, 2 flipped and 3.
static const char *packed(const char *compression, size_t count)
{
    static const unsigned char cells[4096] = {1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0x80, 3};
    unsigned char bytes[256];
    if (!*compression) {
        return base64(cells, count * 4);
    }
    if (strcmp(compression, "zstd") == 0) {
        return base64(bytes, ZSTD_compress(bytes, sizeof bytes, cells, count * 4, 1));
    }
    z_stream stream = {(Bytef *)cells, (uInt)count * 4, .next_out = bytes,
                       .avail_out = sizeof bytes};
    deflateInit2(&stream, 6, Z_DEFLATED, *compression == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return base64(bytes, stream.total_out);
}

static const char *packed_map(const char *compression, const char *data)
{
    return tmx(
        "",
        text("<layer name='ground'><data encoding='base64' compression='%s'>\n %s\n</data></layer>",
             compression, data));
}

static const char *json_map(const char *tileset, const char *layers)
{
    return text("{'width':4, 'height':1, 'tilewidth':16, 'tileheight':16, 'unknown':[{}],\n"
                "'tilesets':[{'firstgid':1, %s}],\n'layers':[%s]}",
                tileset, layers);
}

#define JSON_TILESET "'image':'tiles.png', 'imagewidth':64, 'imageheight':64"

static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};

static void check_cells(const SureLevel *level)
{
    assert_string_equal(row_of(level, 0, 4), "#.##");
    Sprites sprites = sprites_of(level, 0);
    assert_int_equal(sprites.count, 3);
    assert_rect(sprites.items[1].source, 16, 0, 16, 16);
    assert_rect(sprites.items[1].destination, 32, 0, 16, 16);
    assert_true(sprites.items[1].flip_x && !sprites.items[2].flip_x);
    assert_string_equal(level->images[0].path, "maps/tiles.png");
    assert_int_equal(level->warning_count, 0);
}

static void every_encoding_gives_the_same_cells(void **state)
{
    (void)state;
    check_cells(load(tmx("", csv_layer("ground", "\r\n1, 0,\n2147483650,3,\n"))));
    check_cells(load(tmx("", csv_layer("ground", "1,0,<!-- <data>9</data> -->2147483650&#44;3"))));
    check_cells(load(tmx("", "<layer name='ground'><data><tile gid='1'/><tile/>"
                             "<tile gid='2147483650'/><tile gid='3'/></data></layer>")));
    check_cells(load(json_map(JSON_TILESET, "{'name':'ground', 'data':[1,0,2147483650,3]}")));
    for (int i = 0; i < COUNT(compressions); i++) {
        const char *data = packed(compressions[i], 4);
        check_cells(load(packed_map(compressions[i], data)));
        check_cells(load(
            json_map(JSON_TILESET,
                     text("{'name':'ground', 'encoding':'base64', 'compression':'%s', 'data':'%s'}",
                          compressions[i], data))));
    }
}

static void data_has_to_match_its_declared_size(void **state)
{
    (void)state;
    assert_refused(tmx("", csv_layer("a", "1,2,3")), SURE_ERROR_FORMAT, "has 3 cells");
    assert_refused(tmx("", csv_layer("a", "0,0,0,0,0,0,0,0,1")), SURE_ERROR_FORMAT, "more cells");
    assert_refused(tmx("", csv_layer("a", "1,2,x,4")), SURE_ERROR_FORMAT, "CSV");
    assert_refused(tmx("", csv_layer("a", "1,2,3,4294967296")), SURE_ERROR_FORMAT, "too large");
    assert_refused(json_map(JSON_TILESET, "{'data':[1,2,3,4,5]}"), SURE_ERROR_FORMAT, "more cells");
    assert_refused(packed_map("", packed("", 9)), SURE_ERROR_FORMAT, "more cells");
    assert_refused(packed_map("", "AA!A"), SURE_ERROR_FORMAT, "base64");
    assert_refused(packed_map("lzma", "AAAA"), SURE_ERROR_FORMAT, "compression");
    for (int i = 1; i < COUNT(compressions); i++) {
        const char *name = compressions[i];
        assert_refused(packed_map(name, packed(name, 1000)), SURE_ERROR_LIMIT, "inflates");
        assert_refused(packed_map(name, packed(name, 3)), SURE_ERROR_FORMAT, "has 3 cells");
        assert_refused(packed_map(name, text("%.12s", packed(name, 4))), SURE_ERROR_FORMAT,
                       "cut off");
    }
}

static void an_infinite_map_has_chunks_anywhere(void **state)
{
    (void)state;
    const char *map = "<map infinite='1' width='9' height='9' tilewidth='16' tileheight='16'>"
                      "<layer name='ground'><data encoding='csv'>"
                      "<chunk x='-2' y='-1' width='2' height='1'>0,1</chunk>"
                      "<chunk x='%d' y='1' width='2' height='1'>1,0</chunk></data></layer>"
                      "<layer name='unused'><data encoding='csv'>\n</data></layer></map>";
    // Near chunks become one grid, and far ones stay apart.
    for (int x = 0; x <= 5000000; x += 5000000) {
        const SureLevel *level = load(text(map, x));
        assert_near(floor_at(level, -8), -16, 0);
        assert_near(floor_at(level, x * 16.0 + 8), 16, 0);
        assert_true(isnan(floor_at(level, -24)));
        assert_rect(level->bounds, -16, -16, x * 16.0 + 32, 48);
    }
}

static void groups_pass_down_their_settings(void **state)
{
    (void)state;
    const SureLevel *level = load(tmx(
        "",
        "<group offsetx='100' offsety='5' opacity='0.5' tintcolor='#ff8000'><group offsety='2.5'>"
        "<layer name='ground' offsetx='1'><data encoding='csv'>1,0,0,0</data></layer>"
        "<objectgroup><object name='player' x='4' y='-9'/></objectgroup></group></group>"
        "<group visible='0'><layer><data encoding='csv'>1,0,0,0</data></layer></group>"));
    assert_near(floor_at(level, 116.5), 7.5, 0);
    assert_point(level->spawn, 104, -1.5);
    assert_int_equal(level->layer_count, 1);
    assert_int_equal(level->layers[0].tint, 0xFF800080U);
    assert_rect(sprites_of(level, 0).items[0].destination, 101, 7.5, 16, 16);
}

static void a_tileset_is_found_from_the_map_and_its_image_from_the_tileset(void **state)
{
    (void)state;
    put_file("art/ü.tsx", "<tileset tilewidth='16' tileheight='16' margin='1' spacing='2'>"
                          "<image source='.\\png\\a.png' trans='ff00ff' width='36' height='36'/>"
                          "<tile id='3' type='solid'/></tileset>");
    put_file("art/ü.tsj", "{'tilewidth':16, 'tileheight':16, 'margin':1, 'spacing':2, 'columns':2,"
                          "'image':'png/a.png', 'transparentcolor':'#ff00ff',"
                          "'tileproperties':{'3':{'solid':true}}}");
    for (int i = 0; i < 2; i++) {
        const char *tileset = text("'source':'..\\\\art/ü.%s'", i ? "tsx" : "tsj");
        const SureLevel *level = load(json_map(tileset, "{'data':[4,1,0,0]}"));
        assert_string_equal(row_of(level, 0, 2), "#.");
        assert_rect(sprites_of(level, 0).items[0].source, 19, 19, 16, 16);
        assert_int_equal(level->images[0].key, 0xFF00FFFFU);
        assert_true(level->images[0].missing && has_warning(level, "art/png/a.png is missing"));
        assert_int_equal(level->file_count, 2);
        assert_string_equal(level->files[1], i ? "art/ü.tsx" : "art/ü.tsj");
    }
    assert_refused(json_map("'source':'gone.tsx'", ""), SURE_ERROR_FILE,
                   "level:2:13: the tileset maps/gone.tsx");
    assert_refused(json_map("'source':'level'", ""), SURE_ERROR_FORMAT, "not a Tiled tileset");
}

static void a_tiles_shapes_follow_all_eight_flips(void **state)
{
    (void)state;
    const char *tile = "<tile id='0'><objectgroup><object x='1' y='5' width='2' height='2'/>"
                       "</objectgroup></tile>";
    for (unsigned flips = 0; flips < 8; flips++) {
        unsigned gid = flips << 29 | 1;
        const SureLevel *level = load(tmx(tile, csv_layer("ground", text("%u,0,0,0", gid))));
        // The format swaps the axes first, and mirrors afterwards.
        SureVec2 at = gid & FLIP_DIAGONAL ? (SureVec2){6, 2} : (SureVec2){2, 6};
        at = (SureVec2){gid & FLIP_X ? 16 - at.x : at.x, gid & FLIP_Y ? 16 - at.y : at.y};
        for (int x = 2; x < 16; x += 4) {
            for (int y = 2; y < 16; y += 4) {
                assert_int_equal(role_at(level, x, y), x == at.x && y == at.y ? '#' : '.');
            }
        }
    }
}

static void a_large_tile_stands_on_the_corner_of_its_cell(void **state)
{
    (void)state;
    const char *tileset = "'tileoffset':{'x':0, 'y':%d}, 'tilerendersize':'%s', 'tiles':[{'id':0,"
                          "'image':'a.png', 'imagewidth':48, 'imageheight':32}]";
    const char *layer = "{'name':'ground', 'data':[%u,0,0,0]}";
    const SureLevel *level = load(json_map(text(tileset, 4, "tile"), text(layer, 1)));
    assert_near(floor_at(level, 47), -12, 0);
    assert_int_equal(sprites_in(level, 0, (SureRect){40, -14, 4, 4}, 0).count, 1);
    assert_int_equal(sprites_in(level, 0, (SureRect){48, -14, 4, 4}, 0).count, 0);
    level = load(json_map(text(tileset, 0, "tile"), text(layer, 1 | FLIP_DIAGONAL)));
    assert_near(floor_at(level, 31), -32, 0);
    assert_true(isnan(floor_at(level, 33)));
    level = load(json_map(text(tileset, 0, "grid"), text(layer, 1)));
    assert_rect(sprites_of(level, 0).items[0].destination, 0, 0, 16, 16);
}

static void a_tile_may_mix_roles_and_carry_a_surface(void **state)
{
    (void)state;
    const SureLevel *level = load(tmx(
        "<tile id='0'><objectgroup><object y='8' width='16' height='8'/>"
        "<object type='spike' width='16' height='8'/></objectgroup></tile>"
        "<tile id='1'><properties><property name='tag' type='int' value='7'/></properties></tile>"
        "<tile id='2' type='slope_up'/>",
        csv_layer("ground", "1,2,2147483651,0")));
    assert_int_equal(role_at(level, 8, 4), '^');
    assert_int_equal(role_at(level, 8, 12), '#');
    SureHit hit;
    assert_true(sure_world_cast_ray(level->world, 0, (SureVec2){24, -9}, (SureVec2){0, 20},
                                    sure_filter_default(), &hit));
    assert_int_equal(hit.piece.tag, 7);
    assert_near(floor_at(level, 36), 4, 1e-9);
}

static void more_kinds_of_tile_than_a_grid_holds_still_collide(void **state)
{
    (void)state;
    enum {
        KINDS = SURE_MAX_TILE_KINDS + 10
    };
    static char cells[KINDS * 6];
    for (int i = 0, length = 0; i < KINDS; i++) {
        length += snprintf(cells + length, 7, "%d,", i + 1);
    }
    const SureLevel *level =
        load(text("<map width='%d' height='1'><tileset firstgid='1' tilewidth='8' "
                  "tileheight='8'/>%s</map>",
                  KINDS, csv_layer("ground", cells)));
    assert_near(floor_at(level, 4), 8, 0);
    assert_near(floor_at(level, KINDS * 16 - 12), 8, 0);
}

static const SureLevel *load_collision(const char *objects)
{
    return load(tmx("", text("<objectgroup name='collision'>%s</objectgroup>" FLOOR, objects)));
}

static void objects_have_every_outline_and_turn_about_their_origin(void **state)
{
    (void)state;
    const SureLevel *level = load_collision(
        "<object name='a' x='100' y='10' width='40' height='10' rotation='90'/>"
        "<object x='200' width='40' height='10' rotation='45'/>"
        "<object x='300' y='10'><polygon points='0,0 20,-10.5 20,0'/></object>"
        "<object x='400' y='10' rotation='180'><polyline points='0,0 20,10'/></object>"
        "<object x='500' width='20' height='20'><ellipse/></object>"
        "<object x='600' width='40' height='20'><ellipse/></object>"
        "<object x='700' width='40' height='20'><capsule/></object>"
        "<object x='800' y='3' width='40'/>");
    assert_rect(entity_named(level, "a")->bounds, 90, 10, 10, 40);
    assert_near(floor_at(level, 210), 10, 1e-9);
    assert_near(floor_at(level, 310), 4.75, 1e-9);
    assert_near(floor_at(level, 390), 5, 1e-9);
    assert_near(floor_at(level, 516), 2, 1e-9);
    assert_near(floor_at(level, 632), 2, 0.1);
    assert_near(floor_at(level, 711), 0, 1e-9);
    assert_near(floor_at(level, 736), 2, 0.1);
    assert_near(floor_at(level, 820), 3, 0);
    assert_int_equal(level->warning_count, 0);
}

static void a_broken_outline_is_a_warning(void **state)
{
    (void)state;
    const SureLevel *level =
        load_collision("<object id='4' x='100'><polygon points='0,0 20,20 20,0 0,20'/></object>"
                       "<object id='5' x='200'><polygon points='0,0 20,0'/></object>"
                       "<object id='6' x='300'><polyline points='0,0'/></object>");
    assert_true(has_warning(level, "object 4 in layer \"collision\" keeps only its edge"));
    assert_true(has_warning(level, "object 6 in layer \"collision\" is left out"));
    assert_near(floor_at(level, 105), 5, 1e-9);
    assert_near(floor_at(level, 210), 0, 0);
    level = load(tmx("<tile id='0'><objectgroup><object><polygon points='0,0 16,16 16,0 0,16'/>"
                     "</object></objectgroup></tile>",
                     csv_layer("ground", "0,1,0,0")));
    assert_true(has_warning(level, "tile 0"));
    assert_near(floor_at(level, 20), 4, 1e-9);
}

static void a_tile_object_hangs_from_its_anchor(void **state)
{
    (void)state;
    const char *object = "{'name':'ground', 'objects':[{'gid':1, 'x':100, 'y':50, 'width':32, "
                         "'height':20, 'rotation':%d}]}";
    const char *tileset = JSON_TILESET ", 'objectalignment':'%s', 'tiles':[{'id':0, 'objectgroup':"
                                       "{'objects':[{'y':8, 'width':16, 'height':8}]}}]";
    const SureLevel *level = load(json_map(text(tileset, "unspecified"), text(object, 0)));
    assert_rect(level->entities[0].bounds, 100, 30, 32, 20);
    assert_near(floor_at(level, 131), 40, 0);
    level = load(json_map(text(tileset, "top"), text(object, 0)));
    assert_rect(level->entities[0].bounds, 84, 50, 32, 20);
    level = load(json_map(text(tileset, "bottomleft"), text(object, 90)));
    assert_rect(level->entities[0].bounds, 100, 50, 20, 32);
    assert_rect(sprites_of(level, 0).items[0].destination, 94, 56, 32, 20);
    assert_int_equal(role_at(level, 105, 80), '#');
    assert_int_equal(role_at(level, 115, 80), '.');
}

static void an_object_overrides_its_template_and_that_its_tile(void **state)
{
    (void)state;
    put_file("maps/t/set.tsx",
             "<tileset><tile id='2' type='gem'><image source='gem.png' width='8' height='8'/>"
             "<properties><property name='a' value='tile'/><property name='b' value='tile'/>"
             "</properties></tile></tileset>");
    put_file("maps/t/gem.tx",
             "<template><tileset firstgid='5' source='set.tsx'/>"
             "<object name='ruby' gid='7' width='24' height='12'><properties>"
             "<property name='b' value='template'/><property name='c' value='template'/>"
             "</properties></object></template>");
    const SureLevel *level =
        load_collision("<object template='t/gem.tx' y='12' width='30'><properties>"
                       "<property name='c'>own\ntext</property></properties></object>");
    const SureEntity *gem = entity_named(level, "ruby");
    assert_string_equal(gem->type, "gem");
    assert_rect(gem->bounds, 0, 0, 30, 12);
    assert_int_equal(gem->property_count, 3);
    assert_string_equal(sure_property_find(gem->properties, 3, "A")->text, "tile");
    assert_string_equal(sure_property_find(gem->properties, 3, "b")->text, "template");
    assert_string_equal(sure_property_find(gem->properties, 3, "c")->text, "own\ntext");
    assert_string_equal(level->images[sprites_of(level, 0).items[0].image].path, "maps/t/gem.png");

    const char *map = tmx("", "<objectgroup><object template='loop.tx'/></objectgroup>");
    assert_refused(map, SURE_ERROR_FILE, "template maps/loop.tx");
    put_file("maps/loop.tx", "<template><object template='loop.tx'/></template>");
    assert_refused(map, SURE_ERROR_FORMAT, "cycle");
}

static void properties_keep_their_types_in_both_syntaxes(void **state)
{
    (void)state;
    const char *maps[] = {
        tmx("",
            "<objectgroup><object name='wall' width='1' height='1'><properties>"
            "<property name='n' type='float' value='1.5'/>"
            "<property name='c' type='class'><properties><property name='on' type='bool' "
            "value='true'/>"
            "</properties></property><property name='l' type='list'><item value='é'/></property>"
            "</properties></object></objectgroup>"),
        json_map(JSON_TILESET,
                 "{'objects':[{'name':'wall', 'width':1, 'height':'1', 'properties':["
                 "{'name':'n', 'type':'float', 'value':1.5}, {'name':'c', 'type':'class', "
                 "'value':{'on':true}},"
                 "{'name':'l', 'type':'list', 'value':[{'type':'string', 'value':'é'}]}]}]}")};
    for (int i = 0; i < COUNT(maps); i++) {
        const SureProperty *properties = load(maps[i])->entities[0].properties;
        assert_near(properties[0].number, 1.5, 0);
        assert_string_equal(properties[1].items[0].name, "on");
        assert_int_equal(properties[1].items[0].type, SURE_PROPERTY_BOOL);
        assert_near(properties[1].items[0].number, 1, 0);
        assert_int_equal(properties[2].item_count, 1);
        assert_string_equal(properties[2].items[0].text, "é");
    }
}

static void a_platform_moves_by_its_properties_or_along_an_object(void **state)
{
    (void)state;
    const char *platform =
        "<object name='lift' gid='1' x='10' y='26'><properties><property name='speed' value='30'/>"
        "<property name='friction' value='0.25'/>%s</properties></object>"
        "<object id='8' x='10' y='86'><point/></object>"
        "<object id='9' x='500' y='500'><polyline points='5,5 5,65 35,65'/></object>";
    static const char *const ways[] = {"<property name='moveY' type='int' value='60'/>",
                                       "<property name='path' type='object' value='8'/>",
                                       "<property name='path' type='object' value='9'/>"};
    for (int i = 0; i < COUNT(ways); i++) {
        const SureLevel *level = load_collision(text(platform, ways[i]));
        SureId shape = entity_named(level, "lift")->shape;
        assert_point(sure_world_offset(level->world, shape, 60), 0, 30);
        assert_point(sure_world_offset(level->world, shape, 180), i == 2 ? 30 : 0,
                     i == 2 ? 60 : 30);
        SureItem item;
        assert_true(sure_world_item(level->world, shape, &item, NULL));
        assert_near(item.shape.surface.friction, 0.25, 0);
        Sprites sprites = sprites_in(level, 0, (SureRect){0, 45, 99, 9}, 60.5);
        assert_int_equal(sprites.count, 1);
        assert_point(sprites.items[0].destination, 10, 40.25);
    }
}

static void tiles_animate_and_layers_scroll_and_repeat(void **state)
{
    (void)state;
    const SureLevel *level =
        load(tmx("<tile id='0'><animation><frame tileid='4' duration='100'/><frame tileid='5' "
                 "duration='50'/></animation></tile>",
                 text("<imagelayer offsety='7' parallaxx='0.25' repeatx='1'><image "
                      "source='sky.png' width='40' "
                      "height='9'/></imagelayer>%s",
                      csv_layer("ground", "1,0,0,0"))));
    // A view centred on 200 drags the sky along by 150.
    Sprites sky = sprites_in(level, 0, (SureRect){160, 0, 80, 50}, 0);
    assert_int_equal(sky.count, 3);
    assert_rect(sky.items[0].destination, 150, 7, 40, 9);
    assert_rect(sky.items[2].destination, 230, 7, 40, 9);
    for (int tick = 0; tick < 20; tick++) {
        assert_point(sprites_in(level, 1, level->bounds, tick).items[0].source,
                     tick % 9 < 6 ? 0 : 16, 16);
    }
}

static void the_hero_is_behind_later_layers_but_never_the_ground(void **state)
{
    (void)state;
    const char *player = "<objectgroup><object gid='1' name='player' y='-9'/></objectgroup>";
    const char *ground = csv_layer("ground", "1,0,0,0");
    const char *leaves = csv_layer("leaves", "1,0,0,0");
    const SureLevel *level = load(tmx("", text("%s%s%s", player, ground, leaves)));
    assert_int_equal(level->layer_count, 2);
    assert_true(!level->layers[0].in_front && level->layers[1].in_front);
    level =
        load(tmx("", text("%s%s%s%s", ground, leaves, csv_layer("Foreground", "1,0,0,0"), player)));
    assert_true(!level->layers[1].in_front && level->layers[2].in_front);
}

static void other_orientations_are_refused(void **state)
{
    (void)state;
    assert_refused("<map orientation='isometric'/>", SURE_ERROR_FORMAT,
                   "isometric, but a side view");
    assert_refused("{'layers':[], 'orientation':'hexagonal'}", SURE_ERROR_FORMAT, "hexagonal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(every_encoding_gives_the_same_cells),
        LEVEL_TEST(data_has_to_match_its_declared_size),
        LEVEL_TEST(an_infinite_map_has_chunks_anywhere),
        LEVEL_TEST(groups_pass_down_their_settings),
        LEVEL_TEST(a_tileset_is_found_from_the_map_and_its_image_from_the_tileset),
        LEVEL_TEST(a_tiles_shapes_follow_all_eight_flips),
        LEVEL_TEST(a_large_tile_stands_on_the_corner_of_its_cell),
        LEVEL_TEST(a_tile_may_mix_roles_and_carry_a_surface),
        LEVEL_TEST(more_kinds_of_tile_than_a_grid_holds_still_collide),
        LEVEL_TEST(objects_have_every_outline_and_turn_about_their_origin),
        LEVEL_TEST(a_broken_outline_is_a_warning),
        LEVEL_TEST(a_tile_object_hangs_from_its_anchor),
        LEVEL_TEST(an_object_overrides_its_template_and_that_its_tile),
        LEVEL_TEST(properties_keep_their_types_in_both_syntaxes),
        LEVEL_TEST(a_platform_moves_by_its_properties_or_along_an_object),
        LEVEL_TEST(tiles_animate_and_layers_scroll_and_repeat),
        LEVEL_TEST(the_hero_is_behind_later_layers_but_never_the_ground),
        LEVEL_TEST(other_orientations_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
