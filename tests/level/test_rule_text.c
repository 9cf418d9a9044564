// Rules: how they may be typed, what they speak of, and what is said of a bad one.
#include "maps.h"

#include "surefoot/character_file.h"
#include "surefoot/snapshot.h"

static void a_rule_reads_however_it_is_typed(void **state)
{
    (void)state;
    static const char *const rules[] = {
        "spring = Big Jumper where sort=Very Tall with height=80 lock=0.5",
        "spring=big_jumper where sort=VeryTall with height=80 with lock=0.5",
        "  Spring =\tBig Jumper  WHERE Sort = very tall  WITH Height = 80, lock = 0,5 ",
        "spring = \"Big Jumper\" with height=\"80\" and lock=.5 where 'sort'='Very Tall'",
        "spring = \342\200\234Big Jumper\342\200\235\302\240with\302\240height=80,lock=0.5",
        "spring = Big Jumper with height=1 height=@power lock=0.5"};
    for (int i = 0; i < COUNT(rules); i++) {
        set_rules(rules[i]);
        const SureLevel *level =
            load(objects(object(1, "Big Jumper", TEXT("sort", "Very Tall") TEXT("power", "80"))));
        const SureThing *spring = thing_named(level, "Big Jumper");
        assert_int_equal(spring->kind, SURE_THING_SPRING);
        assert_near(spring->height, 80, 0);
        assert_near(spring->lock, 0.5, 0);
    }
}

static void any_name_that_an_override_takes_is_a_name_in_a_rule(void **state)
{
    (void)state;
    static const char *const names[] = {"Rock with moss",
                                        "where we fall",
                                        "with",
                                        "Rock with friction",
                                        "Rock with tag=2",
                                        "edge:left",
                                        "Rock with alpha=half",
                                        "Room where x=1",
                                        "edge:north",
                                        "a=b"};
    for (int i = 0; i < COUNT(names); i++) {
        const char *map = objects(object(1, names[i], ""));
        set_rules("");
        options.override_count = 0;
        overrule(SURE_MEANS_LADDER, names[i]);
        uint64_t hash = sure_world_hash(load(map)->world);
        options.override_count = 0;
        set_rules(text("ladder = %s", names[i]));
        const SureLevel *level = load(map);
        assert_int_equal(role_at(level, 24, 8), 'H');
        assert_true(sure_world_hash(level->world) == hash);
        assert_false(has_warning(level, "matches nothing"));
    }
    set_rules("pickup = Box with coin with sets=rich\nkey = \"Box with a=1\"");
    assert_string_equal(kinds_of(load(objects(text("%s%s", object(1, "Box with coin", ""),
                                                   object(2, "Box with a=1", ""))))),
                        "pickup key");
}

static void where_picks_by_any_sort_of_field(void **state)
{
    (void)state;
    const char *map = objects(text(
        "%s%s%s",
        object(0, "Item", TEXT("sort", "Red") TYPED("int", "n", "-1") TYPED("bool", "big", "true")),
        object(1, "Item", TEXT("sort", "Red") TEXT("n", "1") TYPED("bool", "big", "false")),
        object(2, "Item", "")));
    static const char *const cases[][2] = {
        {"solid = Item where sort=red", "##."},
        {"solid = Item where n=1.0", ".#."},
        {"solid = Item where n=-1", "#.."},
        {"solid = Item where big=yes", "#.."},
        {"solid = Item where sort=Red where big=false", ".#."},
        {"solid = Things where sort=Red and n=1", ".#."},
        {"solid = Things where name=Item", "###"},
        {"solid = Item where big=true\nladder = Item", "#HH"},
        {"solid = Things where big=true\nladder = Things", "#HH"},
        {"solid = Item\nladder = Things where big=true", "###"}};
    for (int i = 0; i < COUNT(cases); i++) {
        set_rules(cases[i][0]);
        assert_string_equal(row_of(load(map), 0, 3), cases[i][1]);
    }
}

static void a_rule_gives_the_settings_of_a_platform(void **state)
{
    (void)state;
    const char *map = objects(text(
        "%s<object id='7' name='Track'><polyline points='5,5 5,45'/></object>",
        object(1, "Raft", TEXT("move_x", "9") TEXT("friction", "3") TYPED("object", "way", "7"))));
    static const struct {
        const char *with;
        SureVec2 after_a_second;
    } cases[] = {{"move_x=50 move_y=0", {20, 0}},
                 {"path=Track", {0, 20}},
                 {"path=@way", {0, 20}},
                 {"path=7", {0, 20}},
                 {"path=-10,0,-10,-30", {-10, -10}}};
    for (int i = 0; i < COUNT(cases); i++) {
        set_rules(text("one_way = Raft with %s speed=20 friction=0.5 conveyor=-4 tag=6 no_drop=yes",
                       cases[i].with));
        options.mechanics = i % 2;
        const SureLevel *level = load(map);
        SureId raft = entity_named(level, "Raft")->shape;
        SureItem item;
        assert_true(sure_world_item(level->world, raft, &item, NULL));
        SureSurface surface = item.shape.surface;
        assert_true(surface.friction == 0.5 && surface.conveyor == -4 && surface.tag == 6 &&
                    surface.no_drop && surface.role == SURE_ROLE_ONE_WAY);
        assert_point(sure_world_offset(level->world, raft, 60), cases[i].after_a_second.x,
                     cases[i].after_a_second.y);
    }
}

static void an_edge_is_a_strip_just_outside(void **state)
{
    (void)state;
    set_rules("goal = edge:right\nhazard = edge:left\nsolid = Edge: Left\nhazard = edge:bottom\n"
              "ladder = edge:top");
    const SureLevel *level = load("....\n@...\n##.#");
    assert_rect(level->bounds, 0, 0, 64, 48);
    assert_int_equal(level->goal_count, 1);
    assert_near(level->goals[0].x, 64, 0);
    assert_int_equal(role_at(level, 66, 20), '*');
    assert_int_equal(role_at(level, 62, 20), '.');
    assert_int_equal(role_at(level, -2, -40), '#');
    assert_int_equal(role_at(level, 40, 50), '^');
    assert_int_equal(role_at(level, 40, -2), 'H');
    assert_int_equal(level->warning_count, 0);
}

static void the_goal_can_be_every_pickup(void **state)
{
    (void)state;
    set_rules("goal = all");
    const SureLevel *level = load("@oo\n###");
    assert_true(level->goal_is_all && level->goal_count == 0 &&
                things_of(level).items[1]->finishes);
    level = load("@k.\n###");
    assert_false(level->goal_is_all);
    assert_true(has_warning(level, "which has no pickups (game.ini:1)"));

    set_rules("goal = * with while=all");
    level = load("@o**\n####");
    assert_int_equal(level->goal_count, 1);
    assert_rect(level->goals[0], 32, 0, 32, 16);
    assert_string_equal(things_of(level).items[1]->while_set, "all");
}

static void a_bad_rule_is_refused_at_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"sprng = Pad", "did you mean 'spring'"},
        {"spring Pad", "a rule is MEANING = WHAT"},
        {"spring = ", "needs a name"},
        {"spring = with height=3", "needs a name"},
        {"spring = Pad with hight=3", "spring has no setting 'hight'; it has while"},
        {"spring = Pad with height=tall", "height must be a number from 0 to 100000, not 'tall'"},
        {"spring = Pad with height=", "needs a value"},
        {"spring = Pad with height 80", "with SETTING=VALUE"},
        {"spring = Pad height=80", "with SETTING=VALUE"},
        {"spring = Pad where sort", "where FIELD=VALUE"},
        {"spring = Pad with height=@", "name of a field"},
        {"spring = Pad with height=@size", "object \"Pad\" (1) in layer \"Things\" has no field"},
        {"spring = Pad with height=@sort", "height must be a number"},
        {"hazard = Pad with box=1,2,3", "box must be X,Y,W,H"},
        {"hazard = Pad with box=1,2,0,4", "above 0"},
        {"hazard = Pad with direction=45", "up, down, left or right"},
        {"solid = Pad with friction=-1", "friction must be a number from 0 to 100"},
        {"solid = Pad with path=Nowhere", "the path is no other object"},
        {"solid = Tiles:9-3", "rising ranges"},
        {"ignore = Pad with on=1", "takes no settings"},
        {"goal = Pad with move_x=4", "cannot move"},
        {"goal = edge:north", "edge:left, edge:right"},
        {"goal = all with on=1", "takes no"},
        {"portal = Pad",
         "object \"Pad\" (1) in layer \"Things\" cannot be a portal: it has no target"},
        {"portal = Pad with target=Moon", "its target \"Moon\" is not in this level"},
        {"switch = Pad with target=Moon", "is no door"},
        {"door = Pad with until=blue", "has until=blue, but nothing sets that flag"},
        {"key = Pad with sets=all", "nothing may set the flag 'all'"}};
    for (int i = 0; i < COUNT(cases); i++) {
        set_rules(text("ignore = Sign\n%s", cases[i][0]));
        assert_refused(objects(object(1, "Pad", TEXT("sort", "red"))), SURE_ERROR_ARGUMENT,
                       cases[i][1]);
        assert_non_null(strstr(error.message, "game.ini:2:"));
    }
}

static void a_rule_that_matches_nothing_is_a_warning(void **state)
{
    (void)state;
    set_rules("spring = Jumper with height=8\nsolid = Rock with friction\nkey = Pad where a=b");
    const SureLevel *level = load(objects(object(1, "Pad", "")));
    assert_true(has_warning(
        level, "\"spring = Jumper with height=8\" matches nothing in this level (game.ini:1)"));
    assert_true(has_warning(level, "`with SETTING=VALUE` (game.ini:2)"));
    assert_true(has_warning(level, "(game.ini:3)"));
}

static void without_mechanics_rules_for_things_are_only_checked(void **state)
{
    (void)state;
    const char *map = objects(text("%s%s", object(1, "Coin", ""),
                                   object(2, "Wall", TEXT("on", "1") TEXT("box", "0,0,1,1"))));
    const SureLevel *level = load(map);
    uint64_t hash = sure_world_hash(level->world);
    int warnings = level->warning_count;
    set_rules("spring = Wall\nkey = Nothing\ngoal = all");
    options.mechanics = false;
    level = load(map);
    assert_true(sure_world_hash(level->world) == hash);
    assert_int_equal(level->warning_count, warnings);
    assert_int_equal(things_of(level).count, 0);
    assert_string_equal(row_of(level, 0, 3), "..#");
    assert_refused("@o\n##", SURE_ERROR_FORMAT, "\"o\" is not a tile");

    set_rules("spring = Wall with hight=1");
    options.mechanics = false;
    assert_refused(map, SURE_ERROR_ARGUMENT, "no setting 'hight'");
}

static void a_character_file_gives_its_rules_and_keeps_them_when_saved(void **state)
{
    (void)state;
    static const char ini[] = "[level]\r\nOne-Way: \"Rock ; wet\"\r\n"
                              "spring = Pad with height=80 ; tall\r\ngoal = edge:right\r\n";
    const char *path = "rules_saved.ini";
    SureTuning tuning = sure_tuning_default();
    tuning.fall.gravity = 1234;
    assert_true(sure_file_write(path, ini, sizeof ini - 1, NULL));
    assert_true(sure_character_file_save(path, NULL, &tuning, NULL));
    SureCharacterFile *file = sure_character_file_load(path, NULL, NULL);
    assert_non_null(file);
    assert_near(file->tuning.fall.gravity, 1234, 0);
    assert_int_equal(file->override_count, 1);
    assert_int_equal(file->rule_count, 3);
    assert_string_equal(file->rules[1].text, "spring = Pad with height=80");
    assert_string_equal(file->rules[1].source, path);
    assert_int_equal(file->rules[2].line, file->rules[0].line + 2);

    options.mechanics = true;
    options.rules = file->rules;
    options.rule_count = file->rule_count;
    const SureLevel *level =
        load(objects(text("%s%s", object(0, "Rock ; wet", ""), object(1, "Pad", ""))));
    assert_int_equal(role_at(level, 8, 0), '=');
    assert_near(thing_named(level, "Pad")->height, 80, 0);
    sure_character_file_destroy(file);

    static const char bad[] = "[level]\n\nspring = Pad with hight=80\n";
    assert_null(sure_character_file_load_memory(bad, sizeof bad - 1, "a.ini", NULL, &error));
    assert_non_null(strstr(error.message, "a.ini:3: spring has no setting 'hight'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_rule_reads_however_it_is_typed),
        LEVEL_TEST(any_name_that_an_override_takes_is_a_name_in_a_rule),
        LEVEL_TEST(where_picks_by_any_sort_of_field),
        LEVEL_TEST(a_rule_gives_the_settings_of_a_platform),
        LEVEL_TEST(an_edge_is_a_strip_just_outside),
        LEVEL_TEST(the_goal_can_be_every_pickup),
        LEVEL_TEST(a_bad_rule_is_refused_at_its_line),
        LEVEL_TEST(a_rule_that_matches_nothing_is_a_warning),
        LEVEL_TEST(without_mechanics_rules_for_things_are_only_checked),
        LEVEL_TEST(a_character_file_gives_its_rules_and_keeps_them_when_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
