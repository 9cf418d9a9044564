// Things that are objects: what is recognised, their settings, and how they are linked.
#include "maps.h"

#include "formats/common/names.h"

static void only_a_plain_name_is_recognised(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"Coin", "pickup"},
                                           {"gold_coin_2", "pickup"},
                                           {"CoinEntity", "pickup"},
                                           {"Red Key", "key"},
                                           {"DoorKey", "key"},
                                           {"Lever", "switch"},
                                           {"Trampoline", "spring"},
                                           {"BouncePad", "spring"},
                                           {"CrumblingPlatform", "crumble"},
                                           {"breakable wall", "breakable"},
                                           {"DashRefill", "refill"},
                                           {"Water", "water"},
                                           {"wind_zone", "wind"},
                                           {"GravityArea", "gravity"},
                                           {"SpiderEnemy", "enemy"},
                                           {"CoinSpawner", ""},
                                           {"EnemySpawn", ""},
                                           {"enemy wall", ""},
                                           {"Monkey", ""},
                                           {"Window", ""},
                                           {"Waterfall", ""},
                                           {"Background water", ""},
                                           {"Door", ""},
                                           {"ExitPortal", ""},
                                           {"Spike enemy", ""},
                                           {"Offspring", ""},
                                           {"Teleporter", ""}};
    set_rules("");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_string_equal(kinds_of(load(objects(object(1, cases[i][0], "")))), cases[i][1]);
    }
    assert_string_equal(kinds_of(load(objects(object(1, "Item", TEXT("type", "Key"))))), "key");
    assert_string_equal(kinds_of(load(objects(object(1, "Chest", TEXT("type", "Coin"))))), "");
    assert_string_equal(
        kinds_of(load(tmx("", text(FLOOR "<objectgroup name='Coins'>%s%s</objectgroup>",
                                   object(1, "", ""), object(2, "Sign", ""))))),
        "pickup");
    assert_int_equal(role_at(load(objects(object(0, "CrumblingPlatform", ""))), 8, 0), '=');
}

static void a_name_does_not_take_away_a_role_that_was_given(void **state)
{
    (void)state;
    static const struct {
        const char *layer, *name, *properties, *kind;
        char role; // 0 for a zone
    } cases[] = {{"Hazards", "Water", TEXT("deadly", "true"), "", '^'},
                 {"Hazards", "Coin", TEXT("deadly", "true"), "", '^'},
                 {"Hazards", "Coin", "", "pickup", 0},
                 {"Goal", "Fruit", "", "", '*'},
                 {"Things", "Water", TEXT("collides", "true"), "", '#'},
                 {"Things", "Coin", TEXT("type", "block"), "", '#'},
                 {"Things", "Trampoline", TEXT("collides", "true"), "spring", 0},
                 {"Ground spring", "", "", "", '#'},
                 {"Collision enemies", "", "", "", '.'},
                 {"Spring platforms", "", "", "spring", 0},
                 {"Breakable walls", "", "", "breakable", '#'}};
    set_rules("");
    for (int i = 0; i < COUNT(cases); i++) {
        const SureLevel *level =
            load(tmx("", text(FLOOR "<objectgroup name='%s'>%s</objectgroup>", cases[i].layer,
                              object(0, cases[i].name, cases[i].properties))));
        assert_string_equal(kinds_of(level), cases[i].kind);
        assert_int_equal(role_at(level, 8, 8), cases[i].role);
    }
}

static void a_rule_makes_any_kind_of_an_object_and_of_a_tile(void **state)
{
    (void)state;
    const char *map = tmx("", text(FLOOR "%s<objectgroup>%s</objectgroup>",
                                   csv_layer("Tiles", "0,0,3,0"), object(1, "Pad", "")));
    for (int kind = SURE_THING_PICKUP; sure_thing_kind_name(kind); kind++) {
        const char *name = sure_thing_kind_name(kind);
        const char *with = kind == SURE_THING_PORTAL ? " with target=5,6" : "";
        set_rules(text("%s = Pad%s\n%s = Tiles:2%s", name, with, name, with));
        const SureLevel *level = load(map);
        const SureEntity *pad = entity_named(level, "Pad");
        assert_string_equal(kinds_of(level), text("%s %s", name, name));
        assert_string_equal(sure_meaning_name(pad->meaning), name);
        assert_int_equal(thing_named(level, "Pad")->entity, pad - level->entities);
        assert_int_equal(things_of(level).items[0]->entity, -1);
        assert_rect(things_of(level).shapes[0].bounds, 32, 0, 16, 16);
    }
}

// A value that no kind has by default.
static const char *unusual_value(const SureThingSetting *setting)
{
    switch (setting->type) {
    case SURE_SETTING_NUMBER:
        return "7";
    case SURE_SETTING_SWITCH:
        return sure_name_is(setting->key, "slide walljump") ? "false" : "true";
    case SURE_SETTING_FLAG:
        return "key";
    case SURE_SETTING_DIRECTION:
        return "down";
    case SURE_SETTING_BREAK_BY:
        return "dash,dive";
    default:
        return "3,4";
    }
}

static void every_setting_is_a_property_of_an_object_a_tile_or_a_layer(void **state)
{
    (void)state;
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const SureThingSetting *setting = sure_thing_setting_at(i);
        int kind = setting->kinds >> SURE_THING_SPRING & 1 ? SURE_THING_SPRING : SURE_THING_PICKUP;
        while (!(setting->kinds >> kind & 1)) {
            kind++;
        }
        const char *name = sure_thing_kind_name(kind);
        const char *property =
            text("<property name='%s' value='%s'/>", setting->key, unusual_value(setting));
        const char *tile =
            text("<tile id='0' type='%s'><properties>%s</properties></tile>", name, property);
        set_rules("");
        const SureLevel *level = load(tmx(
            tile, text(FLOOR "%s<objectgroup>%s</objectgroup><group><properties>%s</properties>"
                             "<objectgroup>%s</objectgroup></group><objectgroup>%s</objectgroup>",
                       csv_layer("Tiles", "1,0,0,0"), object(1, name, property), property,
                       object(2, name, ""), object(3, "Key", ""))));
        Things things = things_of(level);
        int count = 0;
        for (int j = 0; j < things.count; j++) {
            char value[SURE_SETTING_TEXT_SIZE];
            count += (int)things.items[j]->kind == kind &&
                     strcmp(sure_thing_get_text(things.items[j], setting->key, value),
                            unusual_value(setting)) == 0;
        }
        if (count != 3) {
            fail_msg("%d of 3 things have their %s", count, setting->key);
        }
    }
}

static void defaults_scale_and_given_values_do_not(void **state)
{
    (void)state;
    set_rules("spring = Ruled with height=30");
    options.scale = 2;
    const SureLevel *level = load(objects(
        text("%s%s%s%s%s", object(1, "Spring", ""), object(2, "Trampoline", TEXT("height", "50")),
             object(3, "Ruled", TEXT("speed", "600") TEXT("height", "50")),
             object(4, "Jump pad", TEXT("speed", "600") TEXT("height", "0")),
             object(5, "Enemy", TEXT("move_x", "100")))));
    assert_near(thing_named(level, "Spring")->height, 192, 0);
    assert_near(thing_named(level, "Trampoline")->height, 50, 0);
    assert_true(thing_named(level, "Ruled")->height == 30 &&
                thing_named(level, "Ruled")->speed == 0);
    assert_near(thing_named(level, "Jump pad")->speed, 600, 0);
    assert_point(sure_world_offset(level->world, entity_named(level, "Enemy")->thing, 60), 80, 0);
    assert_false(has_warning(level, "speed"));
    // LDtk writes 0 for a number that was not filled in.
    assert_true(has_warning(load(objects(object(1, "Spring", TYPED("int", "height", "0")))),
                            "is a spring that does not throw"));
}

static void a_property_that_holds_something_else_is_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"Wall", TYPED("bool", "on", "true"),
         "\"on\" of object \"Wall\" in layer \"Things\" is left out"},
        {"Wall", TEXT("phase", "boss fight"), "phase must be a number"},
        {"Wall", TEXT("while", "raining"), "nothing sets that flag, so the property is left out"},
        {"Wall", TYPED("bool", "until", "true"), "a flag is a name"},
        {"Wall", TEXT("box", "wooden"), "a box is X,Y,W,H"},
        {"Spikes", TYPED("int", "direction", "-1"), "up, down, left or right"}};
    set_rules("");
    for (int i = 0; i < COUNT(cases); i++) {
        const SureLevel *level = load(objects(object(0, cases[i][0], cases[i][1])));
        assert_true(has_warning(level, cases[i][2]));
        assert_int_equal(role_at(level, 8, 8), cases[i][0][0] == 'W' ? '#' : '^');
    }
    assert_true(has_warning(load(objects(object(0, "Key", TEXT("sets", "all")))), "has no effect"));
}

static void a_door_is_a_lock_when_it_says_so_and_can_be_opened(void **state)
{
    (void)state;
    static const char *const cases[][5] = {
        {"Door", TEXT("locked", "true"), "Key", "", "key"},
        {"Locked door", "", "Key", "", "key"},
        {"Gate", TEXT("until", "switch"), "Lever", "", "switch"},
        {"Door", TEXT("requiredItem", "Key"), "Item", TEXT("type", "Key"), "Key"},
        {"Door", TEXT("key", "red"), "Key", TEXT("sets", "red"), "red"},
        {"Door", TEXT("key", "red"), "Key", TEXT("color", "Red"), "key 1"},
        {"Door", TEXT("key", "Iron key"), "IronKey", "", "key 1"},
        {"Door", TYPED("object", "opener", "2"), "Lever", "", "switch 1"},
        {"Door", "", "Lever", TYPED("object", "opens", "1"), "switch 1"},
        {"Door", "", "Lever", TEXT("target", "door") TEXT("sets", "a"), "a"},
        {"Door", "", "Key", "", NULL},
        {"Locked door", TEXT("locked", "false"), "Key", "", NULL},
        {"Door", TEXT("locked", "true"), "Coin", "", NULL},
        {"Door", TEXT("key", "red"), "Key", "", NULL},
        {"Door", "", "Lever", TYPED("int", "weight", "1"), NULL}};
    set_rules("");
    for (int i = 0; i < COUNT(cases); i++) {
        const char *const *row = cases[i];
        const SureLevel *level =
            load(objects(text("%s%s", object(1, row[0], row[1]), object(2, row[2], row[3]))));
        assert_int_equal(role_at(level, 24, 8), row[4] ? '#' : '.');
        assert_int_equal(entity_named(level, row[0])->meaning,
                         row[4] ? SURE_MEANS_DOOR : SURE_MEANS_NOTHING);
        if (row[4]) {
            assert_string_equal(thing_named(level, row[0])->until_set, row[4]);
            assert_true(sure_name_equals(thing_named(level, row[2])->sets, row[4]));
        }
    }
    // One that is no lock is what it would be anyway.
    const SureLevel *level =
        load(tmx("", text("<objectgroup name='Walls'>%s</objectgroup>", object(0, "Door", ""))));
    assert_true(role_at(level, 8, 8) == '#' && things_of(level).count == 0);
    assert_true(has_warning(load("@D\n##"), "has until=key, but nothing sets that flag"));
}

static void each_switch_opens_its_own_doors(void **state)
{
    (void)state;
    set_rules("door = A\ndoor = B\ndoor = C");
    const SureLevel *level = load(objects(text(
        "%s%s%s%s%s%s", object(1, "A", ""), object(2, "B", ""), object(3, "C", ""),
        object(4, "Lever 1", TYPED("object", "to", "1")), object(5, "Lever 2", TEXT("target", "B")),
        object(6, "Lever 3", TYPED("object", "x", "3") TYPED("object", "y", "2")))));
    assert_string_equal(thing_named(level, "A")->until_set, thing_named(level, "Lever 1")->sets);
    assert_string_not_equal(thing_named(level, "A")->until_set, thing_named(level, "B")->until_set);
    const char *shared = thing_named(level, "Lever 2")->sets;
    assert_string_equal(thing_named(level, "Lever 3")->sets, shared);
    assert_string_equal(thing_named(level, "B")->until_set, shared);
    assert_string_equal(thing_named(level, "C")->until_set, shared);
}

static void a_lock_takes_the_key_of_its_colour(void **state)
{
    (void)state;
    set_rules("");
    const SureLevel *level =
        load(objects(text("%s%s%s%s%s%s", object(1, "RedKey", ""), object(2, "key_blue", ""),
                          object(3, "Key", TEXT("color", "Teal")), object(4, "Locked red door", ""),
                          object(5, "BlueDoor", TEXT("locked", "true")),
                          object(6, "Door", TEXT("locked", "true") TEXT("colour", "teal")))));
    Things things = things_of(level);
    assert_string_equal(kinds_of(level), "key key key door door door");
    for (int key = 0; key < 3; key++) {
        for (int door = 0; door < 3; door++) {
            bool opens = strcmp(things.items[key]->sets, things.items[3 + door]->until_set) == 0;
            assert_int_equal(opens, key == door);
        }
    }
    level = load(objects(text("%s%s", object(1, "Key", ""), object(2, "Locked red door", ""))));
    assert_string_equal(thing_named(level, "Locked red door")->until_set, "key");
}

static void a_wind_turns_with_its_tile(void **state)
{
    (void)state;
    // As it is, flipped across, flipped up and down, and turned clockwise.
    static const SureVec2 drifts[] = {{50, 10}, {-50, 10}, {50, -10}, {-10, 50}};
    set_rules("wind = Tiles with x=50 y=10");
    const SureLevel *level =
        load(tmx("", text(FLOOR "%s", csv_layer("Tiles", "1,2147483649,1073741825,2684354561"))));
    Things things = things_of(level);
    assert_int_equal(things.count, COUNT(drifts));
    for (int i = 0; i < COUNT(drifts); i++) {
        assert_point(*things.items[i], drifts[i].x, drifts[i].y);
    }
    assert_false(has_warning(level, "does not blow"));
    set_rules("");
    assert_true(has_warning(load(objects(object(1, "Wind", ""))), "a wind that does not blow"));
}

static void an_enemy_takes_the_way_that_its_picture_faces(void **state)
{
    (void)state;
    set_rules("enemy = Crab with direction=right");
    const SureLevel *level = load(objects(object(1, "Crab", "")));
    assert_near(thing_named(level, "Crab")->direction, 90, 0);
    assert_false(has_warning(level, "direction"));
}

static void a_portal_leads_to_a_reference_or_a_name(void **state)
{
    (void)state;
    set_rules("portal = Pipe\nportal = Well with target=Well");
    const SureLevel *level =
        load(objects(text("%s%s%s%s%s%s%s", object(1, "Portal", TYPED("object", "way", "4")),
                          object(2, "Teleporter", TEXT("target", "far side")),
                          object(3, "Pipe", TEXT("target", "5")), object(4, "FarSide", ""),
                          object(5, "Pipe", ""), object(6, "Well", ""), object(7, "Well", ""))));
    Things things = things_of(level);
    static const double targets[] = {72, 72, 88, 120, 104};
    assert_int_equal(things.count, COUNT(targets));
    for (int i = 0; i < COUNT(targets); i++) {
        assert_point(things.items[i]->target, targets[i], 16);
    }
    set_rules("");
    assert_true(has_warning(load(objects(object(1, "Portal", TYPED("object", "target", "0")))),
                            "object \"Portal\" (1) in layer \"Things\" is not taken for a portal"));
}

static void a_box_and_a_direction_turn_with_an_object(void **state)
{
    (void)state;
    static const struct {
        const char *attributes;
        SureRect box;
        double direction;
    } cases[] = {{"x='100' y='50'", {101, 60, 8, 6}, 0},
                 {"x='100' y='50' rotation='90'", {84, 51, 6, 8}, 90},
                 {"x='100' y='66' gid='1'", {101, 60, 8, 6}, 0},
                 {"x='100' y='66' gid='2147483649'", {123, 60, 8, 6}, 0},
                 {"x='100' y='66' gid='1073741825'", {101, 50, 8, 6}, 180},
                 {"x='100' y='66' gid='1' rotation='-90'", {94, 57, 6, 8}, 270}};
    set_rules("spring = Pad with box=1,10,8,6");
    for (int i = 0; i < COUNT(cases); i++) {
        const SureLevel *level = load(
            objects(text("<object name='Pad' width='32' height='16' %s/>", cases[i].attributes)));
        Things things = things_of(level);
        SureRect box = cases[i].box;
        assert_rect(things.shapes[0].bounds, box.x, box.y, box.width, box.height);
        assert_near(things.items[0]->direction, cases[i].direction, 0);
        if (level->layer_count > 0) {
            assert_memory_equal(&sprites_of(level, 0).items[0].thing, things.ids, sizeof(SureId));
        }
    }
}

static void a_level_past_a_limit_names_the_thing(void **state)
{
    (void)state;
    char row[SURE_MAX_VANISHING_THINGS + 1] = {0};
    memset(row, 'o', SURE_MAX_VANISHING_THINGS);
    set_rules("");
    assert_int_equal(things_of(load(row)).count, SURE_MAX_VANISHING_THINGS);
    assert_refused(text("%s\n.r", row), SURE_ERROR_LIMIT,
                   "maps/level: character \"r\" in layer \"tiles\", at 24,32, is one too many: a "
                   "level has at most 4096");
    const char *keys = "";
    for (int i = 0; i <= SURE_MAX_FLAGS; i++) {
        keys = text("%s%s", keys, object(i, "Key", text("<property name='sets' value='f%d'/>", i)));
    }
    assert_refused(objects(keys), SURE_ERROR_LIMIT, "object \"Key\" (64)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(only_a_plain_name_is_recognised),
        LEVEL_TEST(a_name_does_not_take_away_a_role_that_was_given),
        LEVEL_TEST(a_rule_makes_any_kind_of_an_object_and_of_a_tile),
        LEVEL_TEST(every_setting_is_a_property_of_an_object_a_tile_or_a_layer),
        LEVEL_TEST(defaults_scale_and_given_values_do_not),
        LEVEL_TEST(a_property_that_holds_something_else_is_a_warning),
        LEVEL_TEST(a_door_is_a_lock_when_it_says_so_and_can_be_opened),
        LEVEL_TEST(each_switch_opens_its_own_doors),
        LEVEL_TEST(a_lock_takes_the_key_of_its_colour),
        LEVEL_TEST(a_wind_turns_with_its_tile),
        LEVEL_TEST(an_enemy_takes_the_way_that_its_picture_faces),
        LEVEL_TEST(a_portal_leads_to_a_reference_or_a_name),
        LEVEL_TEST(a_box_and_a_direction_turn_with_an_object),
        LEVEL_TEST(a_level_past_a_limit_names_the_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
