// What is solid, where the hero starts, and the overrides.
#include "maps.h"

#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define FLAG(name, value)                                                                          \
    "<properties><property name='" name "' type='bool' value='" value "'/></properties>"

// Tiles 1 to 4 are plain, say that they collide, say that they do not, and are spikes.
#define MARKED_TILES                                                                               \
    "<tile id='1'>" FLAG("collides", "true") "</tile><tile id='2'>" FLAG(                          \
        "collides", "false") "</tile><tile id='3'>" FLAG("isSpike", "true") "</tile>"

typedef struct Case {
    const char *name, *expected;
} Case;

static void check(const char *name, const char *found, const char *expected)
{
    if (strcmp(found, expected) != 0) {
        fail_msg("%s gives %s, not %s", name, found, expected);
    }
}

static const char *object_layer(const char *name, const char *objects)
{
    return text("<objectgroup name='%s'>%s</objectgroup>" FLOOR, name, objects);
}

static const char *box(int column, const char *attributes, const char *inside)
{
    return text("<object x='%d' width='16' height='16' %s>%s</object>", column * 16, attributes,
                inside);
}

static void a_layer_and_its_tiles_are_weighed_together(void **state)
{
    (void)state;
    static const Case cases[] = {{"Ground", "##.^"},
                                 {"groundtiles", "##.^"},
                                 {"WALLS", "##.^"},
                                 {"Platforms", "##.^"},
                                 {"collision_layer 2", "##.^"},
                                 {"levelTerrain", "##.^"},
                                 {"One-Way", "==.^"},
                                 {"oneWayPlatforms", "==.^"},
                                 {"Ladders", "HHH^"},
                                 {"Lava", "^^^^"},
                                 {"World", ".#.^"},
                                 {"Background", "...^"},
                                 {"BackGround walls", "...^"},
                                 {"Foreground", "...^"},
                                 {"foreGround", "...^"},
                                 {"Fore Ground 2", "...^"},
                                 {"Foreground ground", "##.^"},
                                 {"bg collision", "##.^"},
                                 {"no collision", "...^"},
                                 {"water", "...^"},
                                 {"Playground", ".#.^"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *body = text("%s" FLOOR, csv_layer(cases[i].name, "1,2,3,4"));
        check(cases[i].name, row_of(load(tmx(MARKED_TILES, body)), 0, 4), cases[i].expected);
    }
}

static void a_tile_is_marked_by_its_class_or_a_property(void **state)
{
    (void)state;
    static const Case cases[] = {{"type='Solid'>", "#"},
                                 {"class='one way'>", "="},
                                 {"type='platform'>", "="},
                                 {">" PROPERTY("One_Way", "TRUE"), "="},
                                 {">" PROPERTY("solid", "1"), "#"},
                                 {">" PROPERTY("type", "ladder"), "H"},
                                 {">" PROPERTY("collision", "oneway"), "="},
                                 {">" FLAG("is-deadly", "true"), "^"},
                                 {">" FLAG("wallJump", "true"), "."},
                                 {"type='wall'>" FLAG("solid", "false"), "."},
                                 {"type='spike'>" FLAG("solid", "true"), "^"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *tile = text("<tile id='0' %s</tile>", cases[i].name);
        const char *body = text("%s" FLOOR, csv_layer("Tiles", "1,0,0,0"));
        check(cases[i].name, row_of(load(tmx(tile, body)), 0, 1), cases[i].expected);
    }
}

static void a_layers_property_outranks_its_name_and_its_group(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"<group><layer name='Background'>" FLAG("Solid", "true"), "##.^"},
        {"<group><layer name='Ground'>" FLAG("collides", "false"), "...^"},
        {"<group><layer name='x' class='Ground' visible='0'>", "##.^"},
        {"<group name='Collision'><layer name='x'>", "##.^"},
        {"<group name='Background'><layer name='walls'>", "...^"},
        {"<group name='Background'><layer name='x'>" FLAG("solid", "true"), "##.^"},
        {"<group parallaxx='0.5'><layer name='ground'>", "...."}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *body =
            text("%s<data encoding='csv'>1,2,3,4</data></layer></group>" FLOOR, cases[i].name);
        check(cases[i].name, row_of(load(tmx(MARKED_TILES, body)), 0, 4), cases[i].expected);
    }
}

static void an_object_is_marked_by_its_name_or_else_its_layer(void **state)
{
    (void)state;
    // Each is tried in layers called things, platforms and collision.
    static const Case cases[] = {{"", ".##"},
                                 {"name='rock'", ".##"},
                                 {"type='wall'", "###"},
                                 {"class='one_way'", "==="},
                                 {"type='platform'", "==="},
                                 {"type='MovingPlatform'", "==#"},
                                 {"name='platform'", "=##"},
                                 {"name='lift'", "=##"},
                                 {"name='platform' type='one_way'", "==="},
                                 {"name='start_ledge'", ".##"},
                                 {"name='goal ledge'", ".##"},
                                 {"type='SolidPlatform'", "###"},
                                 {"name='StartPlatform'", "=##"},
                                 {"name='goal_floor'", "###"},
                                 {"type='water'", "..."},
                                 {"type='coin'", "..#"},
                                 {"name='WallTorch'", "..#"},
                                 {"name='Exit sign'", "..#"},
                                 {"name='level_exit'", "***"},
                                 {"name='Check Point 2'", "ccc"},
                                 {"name='KillZone'", "^^^"},
                                 {"name='player'", "..."}};
    static const char *const layers[] = {"things", "platforms", "collision"};
    for (int i = 0; i < COUNT(cases); i++) {
        char found[4] = "";
        for (int j = 0; j < COUNT(layers); j++) {
            const char *body = object_layer(layers[j], box(0, cases[i].name, ""));
            found[j] = *row_of(load(tmx("", body)), 0, 1);
        }
        check(cases[i].name, found, cases[i].expected);
    }
}

static void only_static_bodies_are_solid(void **state)
{
    (void)state;
    const char *floating = "<properties><property name='bodyType' value='static'/>"
                           "<property name='floating' value='true'/></properties>";
    const char *objects =
        text("%s%s%s%s", box(0, "", ""), box(1, "", PROPERTY("bodyType", "static")),
             box(2, "name='block'", PROPERTY("body_type", "dynamic")), box(3, "", floating));
    assert_string_equal(row_of(load(tmx("", object_layer("ground", objects))), 0, 4), ".#.=");
}

static void weak_habits_count_only_when_nothing_else_is_solid(void **state)
{
    (void)state;
    const char *shaped =
        "<tile id='0'><objectgroup><object width='16' height='4'/></objectgroup></tile>";
    const char *blocked = "<tile id='0'>" PROPERTY("blocked", "") "</tile>";
    const char *collides = "<tile id='0'>" FLAG("collides", "true") "</tile>";
    const Case cases[] = {{shaped, "Tiles"}, {blocked, "Tiles"}, {collides, "Foreground"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *layer = csv_layer(cases[i].expected, "1,2,0,0");
        assert_string_equal(row_of(load(tmx(cases[i].name, layer)), 0, 2), "#.");
        assert_string_equal(row_of(load(tmx(cases[i].name, text("%s" FLOOR, layer))), 0, 2), "..");
    }
    assert_refused(tmx(shaped, csv_layer("Background", "1,1,1,1")), SURE_ERROR_FORMAT, "nothing");
}

static void with_nothing_solid_the_error_shows_the_flag(void **state)
{
    (void)state;
    const char *body = text("%s%s", csv_layer("Sky", "1,0,0,0"), csv_layer("Main", "1,1,1,0"));
    assert_refused(tmx("", body), SURE_ERROR_FORMAT,
                   "layers are \"Sky\", \"Main\". Say which is the ground, as in --solid \"Main\"");
    overrule(SURE_MEANS_SOLID, "main");
    assert_string_equal(row_of(load(tmx("", body)), 0, 4), "###.");
}

static void the_most_specific_override_wins(void **state)
{
    (void)state;
    const char *map = tmx(MARKED_TILES, csv_layer("Ground", "1,2,3,4"));
    overrule(SURE_MEANS_LADDER, "Ground:0");
    assert_string_equal(row_of(load(map), 0, 4), "H#.^");
    overrule(SURE_MEANS_NOTHING, "is spike");
    assert_string_equal(row_of(load(map), 0, 4), "H#..");
    overrule(SURE_MEANS_ONE_WAY, "ground");
    assert_string_equal(row_of(load(map), 0, 4), "H==.");
    overrule(SURE_MEANS_HAZARD, "collides");
    assert_string_equal(row_of(load(map), 0, 4), "H^=.");
    overrule(SURE_MEANS_SOLID, "ground: 0, 3-9");
    const SureLevel *level = load(map);
    assert_string_equal(row_of(level, 0, 4), "#^=#");
    assert_int_equal(level->warning_count, 0);
}

static void a_bad_override_is_reported(void **state)
{
    (void)state;
    overrule(SURE_MEANS_SOLID, "Gruond");
    assert_true(has_warning(load(tmx("", FLOOR)), "--solid \"Gruond\" matches nothing"));
    overrule(SURE_MEANS_SOLID, "Ground:9-3");
    assert_refused(tmx("", FLOOR), SURE_ERROR_ARGUMENT, "Tiles:3,7-9");
}

static void decisions_list_tiles_as_an_override_takes_them(void **state)
{
    (void)state;
    const SureLevel *level = load(tmx("", csv_layer("Walls", "4,8,9,2147483658")));
    assert_int_equal(level->decision_count, 1);
    assert_string_equal(level->decisions[0].layer, "Walls");
    assert_string_equal(level->decisions[0].subject, "tiles 3,7-9");
    assert_string_equal(level->decisions[0].reason, "it is in a layer called \"Walls\"");
    assert_int_equal(level->decisions[0].meaning, SURE_MEANS_SOLID);
    assert_int_equal(level->decisions[0].count, 4);
}

static void the_best_spawn_wins_wherever_it_is_listed(void **state)
{
    (void)state;
    // From the weakest claim to the strongest.
    static const char *const names[] = {"", "spawn_left", "Start", "the hero here", "PLAYER"};
    for (int i = 0; i + 1 < COUNT(names); i++) {
        const char *weak = box(0, text("name='%s'", names[i]), "");
        const char *strong = box(2, text("type='%s'", names[i + 1]), "");
        assert_point(load(tmx("", object_layer("Spawn", weak)))->spawn, 8, 16);
        assert_point(load(tmx("", object_layer("Spawn", text("%s%s", weak, strong))))->spawn, 40,
                     16);
        assert_point(load(tmx("", object_layer("Spawn", text("%s%s", strong, weak))))->spawn, 40,
                     16);
    }
}

static void a_spawn_that_says_whose_it_is_gives_way(void **state)
{
    (void)state;
    const char *objects = text("%s%s%s", box(0, "name='spawn'", PROPERTY("type", "enemy")),
                               box(1, "name='bat' type='spawn'", ""), box(2, "name='start'", ""));
    assert_point(load(tmx("", object_layer("o", objects)))->spawn, 40, 16);
}

static void anothers_spawn_is_none(void **state)
{
    (void)state;
    static const Case cases[] = {{"name='EnemySpawn'", "o"},   {"name='spawn' type='enemy'", "o"},
                                 {"name='goblin_spawn'", "o"}, {"name='boss start'", "o"},
                                 {"name='Spawn'", "Enemies"},  {"name='restart'", "o"},
                                 {"name='PlayerCamera'", "o"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const SureLevel *level =
            load(tmx("", object_layer(cases[i].expected, box(0, cases[i].name, ""))));
        assert_true(level->spawn_guessed);
        assert_point(level->spawn, 32, 900);
    }
}

static void a_guessed_spawn_is_on_open_safe_ground(void **state)
{
    (void)state;
    const SureLevel *level = load("##########\n"
                                  "#.#.......\n"
                                  "#.#^......\n"
                                  "##########\n");
    assert_true(level->spawn_guessed);
    assert_point(level->spawn, 72, 48);
}

static void a_buried_spawn_is_moved_and_a_sunken_one_is_not(void **state)
{
    (void)state;
    const char *rock = "<object name='wall' y='100' width='400' height='400'/>"
                       "<object name='player' x='200' y='%d'/>";
    const SureLevel *level = load(tmx("", object_layer("o", text(rock, 101))));
    assert_false(level->spawn_guessed);
    assert_point(level->spawn, 200, 101);
    level = load(tmx("", object_layer("o", text(rock, 196))));
    assert_true(level->spawn_guessed);
    assert_point(level->spawn, 200, 100);
}

static void a_zone_at_a_point_gets_the_size_of_a_tile(void **state)
{
    (void)state;
    const SureLevel *level = load(tmx(
        "", object_layer("o", "<object name='goal' x='40' y='50'/>"
                              "<object type='hazard' x='100' y='50'><point/></object>"
                              "<object name='exit' width='9' height='9'><text>a</text></object>")));
    assert_int_equal(level->goal_count, 1);
    assert_rect(level->goals[0], 32, 34, 16, 16);
    assert_int_equal(role_at(level, 107, 50), '^');
    assert_int_equal(role_at(level, 109, 50), '.');
}

static void a_text_level_has_every_kind_of_tile(void **state)
{
    (void)state;
    const SureLevel *level = load("**.*.@\n"
                                  ".*....\n"
                                  "#=H^/\\\n");
    assert_string_equal(row_of(level, 2, 4), "#=H^");
    assert_near(floor_at(level, 68), 44, 1e-9);
    assert_near(floor_at(level, 84), 36, 1e-9);
    assert_point(level->spawn, 88, 16);
    assert_rect(level->bounds, 0, 0, 96, 48);
    assert_int_equal(level->goal_count, 2);
    assert_rect(level->goals[0], 0, 0, 32, 32);
    overrule(SURE_MEANS_SOLID, "^");
    assert_string_equal(row_of(load("^="), 0, 2), "#=");
}

static void a_blank_line_is_a_row_only_in_a_picture_made_with_spaces(void **state)
{
    (void)state;
    assert_near(floor_at(load(" @\n\n##\n\n"), 8), 32, 0);
    assert_near(floor_at(load("\n.@\n\n##\n\n"), 8), 16, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_layer_and_its_tiles_are_weighed_together),
        LEVEL_TEST(a_tile_is_marked_by_its_class_or_a_property),
        LEVEL_TEST(a_layers_property_outranks_its_name_and_its_group),
        LEVEL_TEST(an_object_is_marked_by_its_name_or_else_its_layer),
        LEVEL_TEST(only_static_bodies_are_solid),
        LEVEL_TEST(weak_habits_count_only_when_nothing_else_is_solid),
        LEVEL_TEST(with_nothing_solid_the_error_shows_the_flag),
        LEVEL_TEST(the_most_specific_override_wins),
        LEVEL_TEST(a_bad_override_is_reported),
        LEVEL_TEST(decisions_list_tiles_as_an_override_takes_them),
        LEVEL_TEST(the_best_spawn_wins_wherever_it_is_listed),
        LEVEL_TEST(a_spawn_that_says_whose_it_is_gives_way),
        LEVEL_TEST(anothers_spawn_is_none),
        LEVEL_TEST(a_guessed_spawn_is_on_open_safe_ground),
        LEVEL_TEST(a_buried_spawn_is_moved_and_a_sunken_one_is_not),
        LEVEL_TEST(a_zone_at_a_point_gets_the_size_of_a_tile),
        LEVEL_TEST(a_text_level_has_every_kind_of_tile),
        LEVEL_TEST(a_blank_line_is_a_row_only_in_a_picture_made_with_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
