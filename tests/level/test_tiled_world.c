// Tiled worlds that list their maps. Patterns need a folder, so tests/app/test_stages.c has those.
#include "maps.h"

#define WORLD                                                                                      \
    "{'type':'world','maps':[{'fileName':'a.tmx','x':-64,'y':16},{'fileName':'sub/"                \
    "b.tmx','x':0,'y':16}]}"

static void put_map(const char *path, int tile, const char *body)
{
    put_file(path, text("<map width='4' height='1' tilewidth='%d' tileheight='%d'>"
                        "<tileset firstgid='1' source='/shared.tsx'/>%s%s</map>",
                        tile, tile, csv_layer("ground", "1,1,0,1"), body));
    put_file("/shared.tsx", "<tileset tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                            "<image source='t.png' width='16' height='16'/></tileset>");
}

static const char *layer_of(const char *list)
{
    return text("<objectgroup name='things'>%s</objectgroup>", list);
}

#define PLAYER "<object id='9' name='Player' x='8' y='0'><point/></object>"

static void maps_lie_at_their_places_with_their_own_tiles(void **state)
{
    (void)state;
    put_map("maps/a.tmx", 16, "");
    put_map("maps/sub/b.tmx", 32, layer_of(PLAYER));
    const SureLevel *level = load(WORLD);
    assert_string_equal(level->format, "Tiled world");
    assert_rect(level->rooms[0].bounds, -64, 16, 64, 16);
    assert_rect(level->rooms[1].bounds, 0, 16, 128, 32);
    assert_near(floor_at(level, -56), 16, 0.1);
    assert_int_equal(role_at(level, -24, 24), '.');
    assert_int_equal(role_at(level, 104, 40), '#');
    assert_point(level->spawn, 8, 16);
    assert_point(level->tile_size, 32, 32);
    assert_int_equal(level->file_count, 4);

    options.level = "a";
    level = load(WORLD);
    assert_rect(level->bounds, 0, 0, 64, 16);
    assert_false(level->rooms[1].loaded);
    assert_string_equal(level->references[1], "maps/sub/b.tmx");
}

static void a_map_with_a_spawn_is_a_stage(void **state)
{
    (void)state;
    put_map("maps/a.tmx", 16, layer_of(PLAYER));
    put_map("maps/sub/b.tmx", 16, "");
    options.stage = "a";
    assert_rect(load(WORLD)->bounds, -64, 16, 128, 16);
    put_map("maps/sub/b.tmx", 16, layer_of(PLAYER));
    assert_rect(load(WORLD)->bounds, 0, 0, 64, 16);
    assert_point(load(WORLD)->spawn, 8, 0);
}

static void an_object_refers_to_one_in_its_own_map(void **state)
{
    (void)state;
    const char *things =
        layer_of(text("%s%s%s%s", object(1, "Portal", TYPED("object", "target", "2")),
                      object(2, "Mark", ""), object(3, "Warp", TEXT("target", "Mark")),
                      object(4, "Lift", TYPED("object", "path", "2"))));
    put_map("maps/a.tmx", 16, things);
    put_map("maps/sub/b.tmx", 16, things);
    set_rules("");
    const SureLevel *level = load(WORLD);
    for (int map = 0; map < 2; map++) {
        const SureEntity *own = &level->entities[(size_t)map * 4];
        double mark = own[1].bounds.x + 8;
        assert_near(sure_world_thing(level->world, own[0].thing)->target.x, mark, 0);
        assert_near(sure_world_thing(level->world, own[2].thing)->target.x, mark, 0);
        SureItem lift;
        assert_true(sure_world_item(level->world, own[3].shape, &lift, NULL));
        assert_near(lift.bounds.x, own[1].bounds.x, 1e-9);
    }
}

static void layers_are_interleaved_and_backdrops_keep_to_their_map(void **state)
{
    (void)state;
    const char *front = "<imagelayer name='foreground' parallaxx='0.5'>"
                        "<image source='t.png' width='16' height='16'/></imagelayer>";
    put_map("maps/a.tmx", 16, front);
    put_map("maps/sub/b.tmx", 16, front);
    const SureLevel *level = load(WORLD);
    assert_int_equal(level->layer_count, 4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(level->layers[i].in_front, i >= 2);
    }
    assert_rect(level->layers[2].clip, -64, 16, 64, 16);
    assert_point(level->layers[2].anchor, -64, 16);
}

static void a_fault_names_the_file_the_place_and_the_cause(void **state)
{
    (void)state;
    put_map("maps/a.tmx", 16, layer_of(PLAYER));
    assert_refused(WORLD, SURE_ERROR_FILE, "maps/level:1:61: the map maps/sub/b.tmx");
    put_file("maps/sub/b.tmx", "<map>\n<layer></map>");
    assert_refused(WORLD, SURE_ERROR_FORMAT, "maps/sub/b.tmx:2:");
    put_file("maps/sub/b.tmx", WORLD);
    assert_refused(WORLD, SURE_ERROR_FORMAT, "cannot be a map of another");
    assert_refused("{'maps':[{'x':1}]}", SURE_ERROR_FORMAT, ":1:10: the map needs a fileName");
    assert_refused("{'maps':[{'fileName':'a.tmx','x':'left'}]}", SURE_ERROR_FORMAT, "not a number");
    assert_refused("{'type':'world'}", SURE_ERROR_FORMAT, "the world has no maps");
    options.stage = "a";
    assert_true(has_warning(load(WORLD), "b is left out"));
}

static void a_faulty_pattern_says_what_is_wrong(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"(a)", "two groups"},       {"(a)(b", "( is not closed"},    {"(a)b)", "closes nothing"},
        {"[a", "[ is not closed"},   {"[z-a]", "out of order"},       {"*", "nothing to repeat"},
        {"a{3,2}", "a count"},       {"(?=a)", "only (?:"},           {"(a)(b)\\\\1", "escapes"},
        {"(a{99}){99}", "too long"}, {"(a)(b)", "folder on the disk"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_null(try_load(text("{'patterns':[{'regexp':'%s'}]}", CASES[i][0])));
        assert_non_null(strstr(error.message, CASES[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(maps_lie_at_their_places_with_their_own_tiles),
        LEVEL_TEST(a_map_with_a_spawn_is_a_stage),
        LEVEL_TEST(an_object_refers_to_one_in_its_own_map),
        LEVEL_TEST(layers_are_interleaved_and_backdrops_keep_to_their_map),
        LEVEL_TEST(a_fault_names_the_file_the_place_and_the_cause),
        LEVEL_TEST(a_faulty_pattern_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
