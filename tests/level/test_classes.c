// The defaults that a .tiled-project gives to classes.
#include "maps.h"

#include "support/heap.h"

#define PROJECT "game.tiled-project"
#define ON_DISK SUREFOOT_SOURCE_DIR "/tests/level/project/"
#define SOLID "{'name':'solid', 'type':'bool', 'value':true}"
#define STONE_OBJECT                                                                               \
    "<objectgroup><object name='it' type='Stone' width='16' height='16'/></objectgroup>"

static const char *class_of(const char *name, const char *use, const char *members)
{
    return text("{'name':'%s', 'type':'class', 'useAs':['%s'], 'members':[%s]}", name, use,
                members);
}

static const char *number(const char *name, int value)
{
    return text("{'name':'%s', 'type':'int', 'value':%d}", name, value);
}

static const char *nested(const char *name, const char *type, const char *value)
{
    return text("{'name':'%s', 'type':'class', 'propertyType':'%s', 'value':{%s}}", name, type,
                value);
}

static void put_project(const char *types)
{
    put_file(PROJECT, text("{'propertyTypes':[\n%s]}", types));
    options.tiled_project = PROJECT;
}

static const SureProperty *member(const SureProperty *list, const char *name)
{
    const SureProperty *found = sure_property_find(list->items, list->item_count, name);
    assert_non_null(found);
    return found;
}

static const SureProperty *property(const SureLevel *level, const char *entity, const char *name)
{
    const SureEntity *found = entity_named(level, entity);
    return member(&(SureProperty){.items = found->properties, .item_count = found->property_count},
                  name);
}

static void a_default_marks_each_kind_of_thing_that_the_class_is_for(void **state)
{
    (void)state;
    const char *art = csv_layer("art", "1,0,0,0");
    const char *cases[][3] = {
        {"tile", "<tile id='0' type='Stone'/>", art},
        {"tile", "<tile id='0' class='Stone'/>",
         "<objectgroup><object gid='1' y='16'/></objectgroup>"},
        {"object", "", STONE_OBJECT},
        {"object", "", "<objectgroup><object template='stone.tx'/></objectgroup>"},
        {"layer", "", "<layer class='Stone'><data encoding='csv'>1,0,0,0</data></layer>"},
        {"layer", "", text("<group class='Stone'>%s</group>", art)}};
    put_file("maps/stone.tx", "<template><object type='Stone' width='16' height='16'/></template>");
    for (int i = 0; i < COUNT(cases); i++) {
        const char *map = tmx(cases[i][1], text("%s" FLOOR, cases[i][2]));
        put_project(class_of("Stone", cases[i][0], SOLID));
        assert_string_equal(row_of(load(map), 0, 4), "#...");
        put_project(class_of("Stone", "wangset", SOLID));
        assert_string_equal(row_of(load(map), 0, 4), "....");
    }
}

static void maps_tilesets_and_the_shapes_of_tiles_have_classes(void **state)
{
    (void)state;
    put_project(text("%s,%s,%s", class_of("Same", "map", number("gravity", 9)),
                     class_of("Same", "tileset", SOLID),
                     class_of("Same", "object", "{'name':'hazard', 'type':'bool', 'value':true}")));
    const SureLevel *level = load(
        text("<map class='Same' width='4' height='1'><tileset class='Same' firstgid='1'>"
             "<tile id='1'><objectgroup><object type='Same' width='16' height='16'/></objectgroup>"
             "</tile></tileset>%s</map>",
             csv_layer("art", "1,2,0,0")));
    assert_string_equal(row_of(level, 0, 4), "#^..");
    assert_int_equal(level->rooms[0].property_count, 1);
    assert_near(level->rooms[0].properties[0].number, 9, 0);
}

static void keywords_match_in_any_case_but_names_of_classes_do_not(void **state)
{
    (void)state;
    put_project("{'name':'Stone', 'type':' Class', 'useAs':['OBJECT'], 'members':[" SOLID "]}");
    assert_string_equal(row_of(load(tmx("", STONE_OBJECT FLOOR)), 0, 2), "#.");
    put_project(class_of("stone", "object", SOLID));
    assert_string_equal(row_of(load(tmx("", STONE_OBJECT FLOOR)), 0, 2), "..");
}

static void a_body_type_may_come_from_a_class(void **state)
{
    (void)state;
    put_project(class_of("Stone", "object", "{'name':'bodyType', 'value':'static'}"));
    const SureLevel *level =
        load(tmx("", "<objectgroup name='collision'><object x='16' width='16' height='16'/>"
                     "<object type='Stone' width='16' height='16'/></objectgroup>"));
    assert_string_equal(row_of(level, 0, 4), "#...");
}

static void a_default_gives_way_to_the_object_its_template_and_its_tile(void **state)
{
    (void)state;
    const char *defaults =
        text("%s,%s,%s,%s", number("a", 4), number("b", 4), number("c", 4), number("d", 4));
    put_project(text("%s,%s", class_of("Own", "object", defaults),
                     class_of("Tiles", "tile", text("%s,%s", number("d", 5), number("e", 5)))));
    put_file("maps/thing.tx",
             "<template><object><properties><property name='a' value='2'/>"
             "<property name='b' type='int' value='2'/></properties></object></template>");
    const SureLevel *level = load(
        tmx("<tile id='0' type='Tiles'><properties><property name='b' value='3'/>"
            "<property name='c' type='int' value='3'/></properties></tile>",
            "<objectgroup><object name='it' type='Own' gid='1' template='thing.tx'><properties>"
            "<property name='a' type='int' value='1'/></properties></object></objectgroup>" FLOOR));
    assert_int_equal(entity_named(level, "it")->property_count, 4);
    for (int i = 0; i < 4; i++) {
        assert_near(property(level, "it", text("%c", 'a' + i))->number, i + 1, 0);
    }
}

static void put_nested_classes(void)
{
    put_project(
        text("%s,%s,%s", class_of("Stone", "object", nested("loot", "Loot", "'odds':{'high':7}")),
             class_of("Loot", "property",
                      text("%s,%s", number("coins", 3), nested("odds", "Range", ""))),
             class_of("Range", "property", text("%s,%s", number("low", 1), number("high", 2)))));
}

static void a_class_inside_a_property_gets_its_defaults_at_every_depth(void **state)
{
    (void)state;
    put_nested_classes();
    const char *maps[] = {
        tmx("", "<objectgroup name='collision'><object name='it' type='Stone' width='9' height='9'>"
                "<properties><property name='drop' type='class' propertytype='Loot'><properties>"
                "<property name='odds' type='class' propertytype='Range'><properties>"
                "<property name='low' type='int' value='0'/></properties></property>"
                "</properties></property></properties></object></objectgroup>"),
        "{'layers':[{'name':'collision', 'objects':[{'name':'it', 'type':'Stone', 'width':9, "
        "'height':9, 'properties':[{'name':'drop', 'type':'class', 'propertytype':'Loot', "
        "'value':{'odds':{'low':0}}}]}]}]}"};
    for (int i = 0; i < COUNT(maps); i++) {
        const SureLevel *level = load(maps[i]);
        const SureProperty *drop = property(level, "it", "drop");
        assert_near(member(drop, "coins")->number, 3, 0);
        assert_near(member(member(drop, "odds"), "low")->number, 0, 0);
        assert_near(member(member(drop, "odds"), "high")->number, 2, 0);
        const SureProperty *odds = member(property(level, "it", "loot"), "odds");
        assert_near(member(odds, "low")->number, 1, 0);
        assert_near(member(odds, "high")->number, 7, 0);
    }
}

static void the_nearest_project_is_found_and_listed(void **state)
{
    (void)state;
    options.files = sure_files_default();
    const SureLevel *level = try_path(ON_DISK "maps/cave/cave.tmx");
    assert_non_null(level);
    assert_string_equal(row_of(level, 0, 2), "#.");
    assert_int_equal(level->file_count, 2);
    assert_string_equal(level->files[1], ON_DISK PROJECT);
    assert_false(has_warning(level, "project in"));

    level = try_path(ON_DISK "two/cave.tmx");
    assert_non_null(level);
    assert_string_equal(row_of(level, 0, 2), "=.");
    assert_true(has_warning(level, "a.tiled-project, the first of 2"));

    options.tiled_project = "";
    assert_null(try_path(ON_DISK "two/cave.tmx"));
    assert_non_null(strstr(error.message, "nothing in it is solid"));
}

static void a_bad_project_is_refused_with_its_place_once_a_class_needs_it(void **state)
{
    (void)state;
    const char *map = tmx("", STONE_OBJECT FLOOR);
    const char *cases[][2] = {
        {"{'propertyTypes':\n[{'name'", PROJECT ":2:"},
        {"\n[]", PROJECT ":2:1: this is not a Tiled project"},
        {"<project/>", PROJECT ":1:1: this is not a Tiled project"},
        {"{'propertyTypes':\n 3}", PROJECT ":2:2: propertyTypes has to be an array"},
        {"{'propertyTypes':[\n{}]}", PROJECT ":2:1: each of the propertyTypes has to be"},
        {"{'propertyTypes':[{'name':'A', 'type':'class', 'members':[\n7]}]}",
         PROJECT ":2:1: each of the members has to be"}};
    options.tiled_project = PROJECT;
    assert_refused(map, SURE_ERROR_FILE, "the project " PROJECT);
    for (int i = 0; i < COUNT(cases); i++) {
        put_file(PROJECT, cases[i][0]);
        assert_refused(map, SURE_ERROR_FORMAT, cases[i][1]);
        assert_int_equal(load(tmx("", FLOOR))->file_count, 1);
    }
    put_project(text("%s,\n%s", class_of("Stone", "object", nested("a", "Knot", "")),
                     class_of("Knot", "property", nested("b", "Knot", ""))));
    assert_refused(map, SURE_ERROR_FORMAT, PROJECT ":3:1: the class \"Knot\" holds itself");
    assert_refused("{'folders':['.'], 'propertyTypes':[]}", SURE_ERROR_FORMAT, "a Tiled project");
}

// Stone and the classes below it, `depth` in all. Each holds `width` of the next.
static void put_chain(int depth, int width)
{
    const char *types = class_of("Stone", "object", nested("m", "C2", ""));
    for (int i = 2; i <= depth; i++) {
        const char *members = number("n", i);
        for (int j = 0; j < width && i < depth; j++) {
            members = text("%s,%s", members, nested(text("m%d", j), text("C%d", i + 1), ""));
        }
        types = text("%s,%s", types, class_of(text("C%d", i), "property", members));
    }
    put_project(types);
}

static void a_project_has_limits(void **state)
{
    (void)state;
    const char *map = tmx("", STONE_OBJECT FLOOR);
    put_chain(16, 1);
    load(map);
    put_chain(17, 1);
    assert_refused(map, SURE_ERROR_LIMIT, "limit of 16 classes one inside the other");
    put_chain(16, 9);
    assert_refused(map, SURE_ERROR_LIMIT, "limit of 4096 values");
    const char *types = "{'name':'Enum'}";
    for (int count = 1; count < 4096; count *= 2) {
        types = text("%s,%s", types, types);
    }
    put_project(types);
    load(map);
    put_project(text("%s,{'name':'Last'}", types));
    assert_refused(map, SURE_ERROR_LIMIT, "limit of 4096 classes and enums");
}

static void every_allocation_can_fail(void **state)
{
    (void)state;
    put_chain(8, 2);
    put_file("maps/level", tmx("", STONE_OBJECT FLOOR));
    for (long failing = 1;; failing++) {
        Heap heap = {.fail_at = failing};
        SureLevelOptions scarce = options;
        scarce.allocator = heap_allocator(&heap);
        SureLevel *level = sure_level_load("maps/level", &scarce, &error);
        assert_true(level || error.status == SURE_ERROR_MEMORY);
        sure_level_destroy(level);
        assert_int_equal(heap.blocks, 0);
        if (heap.calls < failing) {
            break;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_default_marks_each_kind_of_thing_that_the_class_is_for),
        LEVEL_TEST(maps_tilesets_and_the_shapes_of_tiles_have_classes),
        LEVEL_TEST(keywords_match_in_any_case_but_names_of_classes_do_not),
        LEVEL_TEST(a_body_type_may_come_from_a_class),
        LEVEL_TEST(a_default_gives_way_to_the_object_its_template_and_its_tile),
        LEVEL_TEST(a_class_inside_a_property_gets_its_defaults_at_every_depth),
        LEVEL_TEST(the_nearest_project_is_found_and_listed),
        LEVEL_TEST(a_bad_project_is_refused_with_its_place_once_a_class_needs_it),
        LEVEL_TEST(a_project_has_limits),
        LEVEL_TEST(every_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
