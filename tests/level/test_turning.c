// Crates, and what a level says of turning: spin, pivots and the direction of gravity.
#include "maps.h"

static const SureShapeDef *only_shape(const SureLevel *level)
{
    static Things things;
    things = things_of(level);
    assert_int_equal(things.count, 1);
    return &things.shapes[0].shape;
}

static const char *beam(const char *attributes, const char *properties)
{
    return objects(text("<object id='1' name='wall' x='100' y='50' width='64' height='8' %s>"
                        "<properties>%s</properties></object>",
                        attributes, properties));
}

#define SPIN TYPED("float", "spin", "90")

static void a_pivot_is_measured_from_the_corner_and_lies_as_the_object_does(void **state)
{
    (void)state;
    static const struct {
        const char *attributes, *properties;
        double x, y;
    } cases[] = {
        {"", SPIN, 132, 54},
        {"", SPIN TEXT("pivot", "4, 2"), 104, 52},
        {"", SPIN TEXT("Pivot", "-20,0"), 80, 50},
        {"", SPIN TEXT("box", "0,0,8,8"), 132, 54},
        {"rotation='90'", SPIN TEXT("pivot", "4,2"), 98, 54},
        {"rotation='90'", SPIN, 96, 82},
        // A tile object stands on its x,y. The second is mirrored.
        {"gid='1'", SPIN TEXT("pivot", "4,2"), 104, 44},
        {"gid='2147483649'", SPIN TEXT("pivot", "4,2"), 160, 44},
        {"gid='1' rotation='90'", SPIN TEXT("pivot", "4,2"), 106, 54},
    };
    set_rules("");
    for (int i = 0; i < COUNT(cases); i++) {
        const SureLevel *level = load(beam(cases[i].attributes, cases[i].properties));
        assert_point(only_shape(level)->pivot, cases[i].x, cases[i].y);
        assert_near(only_shape(level)->spin, 90, 0);
    }
    set_rules("solid = wall with spin=-45 pivot=@hub");
    const SureLevel *level = load(beam("", SPIN TEXT("hub", "0,8")));
    assert_point(only_shape(level)->pivot, 100, 58);
    assert_near(only_shape(level)->spin, -45, 0);
}

static void the_parts_of_a_tile_turn_about_one_point(void **state)
{
    (void)state;
    set_rules("solid = Blades with spin=10");
    Things things =
        things_of(load(tmx("<tile id='0'><objectgroup><object width='4' height='4'/>"
                           "<object x='8' y='10' width='8' height='6'/></objectgroup></tile>",
                           csv_layer("Blades", "0,1,1,0"))));
    assert_int_equal(things.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_point(things.shapes[i].shape.pivot, i < 2 ? 24 : 40, 8);
    }
}

static void a_point_in_ldtk_is_a_pivot_and_not_a_path(void **state)
{
    (void)state;
    static const char project[] =
        "{'jsonVersion':'1.5.3', 'defs':{}, 'levels':[{'pxWid':160, 'pxHei':160, 'layerInstances':["
        "{'__identifier':'Entities', '__gridSize':16, 'entityInstances':[{'__identifier':'Wall', "
        "'px':[32,32], 'width':48, 'height':8, 'fieldInstances':[{'__identifier':'spin', "
        "'__value':30}, {'__identifier':'%s', '__value':{'cx':5, 'cy':1}}]}]}]}]}";
    for (int by_rule = 0; by_rule < 2; by_rule++) {
        set_rules(by_rule ? "solid = Wall with pivot=@hub" : "");
        const SureShapeDef *shape = only_shape(load(text(project, by_rule ? "hub" : "Pivot")));
        assert_point(shape->pivot, 88, 24);
        assert_int_equal(shape->path.stop_count, 0);
    }
}

static void a_bad_spin_or_pivot_is_told(void **state)
{
    (void)state;
    set_rules("");
    assert_true(has_warning(load(beam("", TEXT("spin", "fast"))),
                            "spin must be a number from -3600 to 3600, not 'fast'"));
    assert_true(has_warning(load(beam("", SPIN TEXT("pivot", "middle"))),
                            "pivot must be a place, as X,Y, not 'middle'"));
    set_rules("solid = wall with spin=4000");
    assert_refused(beam("", ""), SURE_ERROR_ARGUMENT, "spin must be a number from -3600 to 3600");
    set_rules("solid = wall with pivot=4");
    assert_refused(beam("", ""), SURE_ERROR_ARGUMENT, "pivot must be a place");
    set_rules("crate = wall with spin=5");
    assert_refused(beam("", ""), SURE_ERROR_ARGUMENT, "a crate cannot have a path or spin");
}

static void nothing_spins_without_mechanics(void **state)
{
    (void)state;
    const SureLevel *level = load(beam("", SPIN TEXT("pivot", "middle")));
    assert_near(sure_world_angle(level->world, entity_named(level, "wall")->shape, 30), 0, 0);
    assert_false(has_warning(level, "pivot"));
}

static void a_picture_turns_with_its_shape(void **state)
{
    (void)state;
    set_rules("");
    const SureLevel *level = load(beam("gid='1'", SPIN TEXT("pivot", "0,4")));
    // After a second it hangs below its left end, where a view of its old place would not look.
    Sprites sprites = sprites_in(level, 0, (SureRect){96, 100, 8, 8}, 60);
    assert_int_equal(sprites.count, 1);
    assert_rect(sprites.items[0].destination, 68, 74, 64, 8);
    assert_near(sprites.items[0].rotation, 90, 1e-9);
}

static void gravity_turns_with_its_tile_unless_it_only_scales(void **state)
{
    (void)state;
    static const struct {
        const char *attributes, *settings;
        double direction;
    } cases[] = {{"", "direction=left", 270},           {"gid='2147483649'", "direction=left", 90},
                 {"gid='1073741825'", "keep=true", 0},  {"gid='1073741825'", "scale=0.5", 180},
                 {"rotation='80'", "direction=up", 90}, {"rotation='-10'", "direction=up", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        set_rules(text("gravity = wall with %s", cases[i].settings));
        assert_near(thing_named(load(beam(cases[i].attributes, "")), "wall")->direction,
                    cases[i].direction, 0);
    }
    set_rules("gravity = wall");
    assert_true(has_warning(load(beam("", "")), "give it a direction or a scale"));
}

static void crates_are_known_by_their_names(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"Crate", "crate"},
                                           {"wooden_crate_2", "crate"},
                                           {"PushBlock", "crate"},
                                           {"pushable box", "crate"},
                                           {"Box", ""},
                                           {"bg_crate", ""},
                                           {"CrateSpawner", ""}};
    set_rules("");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_string_equal(kinds_of(load(objects(object(1, cases[i][0], "")))), cases[i][1]);
    }
    assert_string_equal(kinds_of(load(objects(object(1, "crate", TEXT("move_x", "40"))))), "");
    assert_string_equal(kinds_of(load("@cc\n###")), "crate crate");
}

static const char *solid_crates(int count)
{
    const char *list = "";
    for (int i = 0; i < count; i++) {
        list = text("%s%s", list, object(i + 1, "crate", TYPED("bool", "solid", "true")));
    }
    return objects(list);
}

static void too_many_crates_by_name_stay_what_they_were(void **state)
{
    (void)state;
    set_rules("");
    assert_int_equal(things_of(load(solid_crates(SURE_MAX_CRATES))).count, SURE_MAX_CRATES);
    const SureLevel *level = load(solid_crates(SURE_MAX_CRATES + 1));
    assert_int_equal(things_of(level).count, 0);
    assert_string_equal(row_of(level, 0, 4), ".###");
    assert_true(has_warning(level, "17 crates, and at most 16 can be pushed"));
    set_rules("crate = crate");
    assert_refused(solid_crates(SURE_MAX_CRATES + 1), SURE_ERROR_LIMIT, "16 crates");
}

static void a_crate_that_is_a_tile_is_drawn_where_it_has_fallen(void **state)
{
    (void)state;
    set_rules("");
    const SureLevel *level =
        load(tmx("<tile id='0' type='crate'/>", text("%s" FLOOR, csv_layer("Stuff", "0,1,0,0"))));
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    SureGameDef def = sure_game_def_default(&rules, level->world, (SureVec2){56, 900});
    SureGame game;
    sure_game_init(&game, &def);
    for (int tick = 0; tick <= 240; tick++) {
        if (tick % 240 == 0) {
            Sprites sprites = {.count = 0};
            sure_level_draw_game(level, 0, (SureRect){0, tick ? 850 : 0, 64, 64}, tick, &game, &def,
                                 collect_sprite, &sprites);
            assert_int_equal(sprites.count, 1);
            assert_rect(sprites.items[0].destination, 16, tick ? 884 : 0, 16, 16);
        }
        sure_game_step(&game, &def, sure_buttons(0, 0), NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_pivot_is_measured_from_the_corner_and_lies_as_the_object_does),
        LEVEL_TEST(the_parts_of_a_tile_turn_about_one_point),
        LEVEL_TEST(a_point_in_ldtk_is_a_pivot_and_not_a_path),
        LEVEL_TEST(a_bad_spin_or_pivot_is_told),
        LEVEL_TEST(nothing_spins_without_mechanics),
        LEVEL_TEST(a_picture_turns_with_its_shape),
        LEVEL_TEST(gravity_turns_with_its_tile_unless_it_only_scales),
        LEVEL_TEST(crates_are_known_by_their_names),
        LEVEL_TEST(a_crate_that_is_a_tile_is_drawn_where_it_has_fallen),
        LEVEL_TEST(too_many_crates_by_name_stay_what_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
