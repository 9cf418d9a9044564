// The stages of an LDtk project.
#include "maps.h"
#include "surefoot/project.h"

#define PATH "maps/game.ldtk"

// The members of a level of 64 x 32 px, with a floor and an entity of that name.
static const char *layers(const char *entity)
{
    return text("'layerInstances':[{'__identifier':'Things','__type':'Entities','__gridSize':16,"
                "'entityInstances':[{'__identifier':'%s','px':[16,0],'width':16,'height':16}]},"
                "{'__identifier':'Walls','__type':'IntGrid','__gridSize':16,'__cWid':4,'__cHei':2,"
                "'intGridCsv':[0,0,0,0,1,1,1,1]}]",
                entity);
}

static const char *room_with(const char *name, int x, int y, const char *members)
{
    return text("{'identifier':'%s','worldX':%d,'worldY':%d,'pxWid':64,'pxHei':32,%s}", name, x, y,
                members);
}

// A project with a level for each character, named A, B, C and so on. @ has a Player, s a Spawn,
// * an Exit and . a Bush. A space is a gap, and a line end starts the row below.
static void put_project(const char *layout, const char *picture)
{
    static const char SIGNS[] = "@s*.";
    static const char *const ENTITIES[] = {"Player", "Spawn", "Exit", "Bush"};
    const char *levels = "";
    char name[] = "A";
    for (int x = 0, y = 0; *picture; picture++) {
        const char *sign = strchr(SIGNS, *picture);
        if (sign) {
            levels = text("%s%s%s", levels, *levels ? "," : "",
                          room_with(name, x, y, layers(ENTITIES[sign - SIGNS])));
            name[0]++;
        }
        x = *picture == '\n' ? 0 : x + 64;
        y += *picture == '\n' ? 32 : 0;
    }
    put_file(PATH, text("{'worldLayout':'%s','levels':[%s]}", layout, levels));
}

// The rooms of each stage, with ? after a stray one and ! for one that does not load.
static const char *stages(void)
{
    SureProject *project = sure_project_open(PATH, &options, &error);
    assert_non_null(project);
    const char *all = "";
    for (int i = 0; i < project->stage_count; i++) {
        SureLevelOptions chosen = options;
        chosen.stage = project->stages[i].name;
        SureLevel *level = sure_project_load(project, &chosen, &error);
        all = text("%s%s%s", all, i ? " " : "", level ? "" : "!");
        for (int j = 0; level && j < level->room_count; j++) {
            all = text("%s%s", all, level->rooms[j].loaded ? level->rooms[j].name : "");
        }
        all = text("%s%s", all, project->stages[i].is_stray ? "?" : "");
        sure_level_destroy(level);
    }
    sure_project_destroy(project);
    return all;
}

static void rooms_with_no_spawn_belong_to_the_stage_that_they_join(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {{"Free", "@@ @", "A B C"},
                                           {"Free", "@.* .@", "ABC DE"},
                                           {"Free", "@..@.", "ABC DE"},
                                           {"Free", "@ ..", "A BC?"},
                                           {"Free", "@\n .", "A B?"},
                                           {"GridVania", "@\n..", "ABC"},
                                           {"Free", ".. .", "AB C"},
                                           {"Free", "s@s", "ABC"},
                                           {"Free", "ss", "A B"},
                                           {"LinearHorizontal", ". @ . @", "A? BC D"},
                                           {"LinearVertical", "...", "A B C"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        put_project(CASES[i][0], CASES[i][1]);
        assert_string_equal(stages(), CASES[i][2]);
    }
}

static void rules_say_what_starts_a_stage(void **state)
{
    (void)state;
    put_project("Free", "@@@");
    set_rules("spawn = Player where level=B");
    assert_string_equal(stages(), "ABC");
    options.stage = "C";
    assert_string_equal(try_path(PATH)->stage, "");
    assert_point(try_path(PATH)->spawn, 88, 16);

    put_project("Free", "@.*.");
    set_rules("spawn = Bush");
    assert_string_equal(stages(), "ABC D");
    set_rules("spawn = 8,16 where level=C");
    assert_string_equal(stages(), "AB CD");
}

static void a_rule_keeps_a_room_out_of_every_stage(void **state)
{
    (void)state;
    put_project("Free", "@.. .");
    set_rules("ignore = level:B\nignore = level:D");
    assert_string_equal(stages(), "A C?");
    set_rules("ignore = level:D");
    assert_string_equal(stages(), "ABC");
    assert_false(has_warning(try_path(PATH), "level:D"));

    put_project("Free", "@@");
    set_rules("ignore = level:A\nignore = level:B");
    assert_null(sure_project_open(PATH, &options, &error));
    assert_non_null(strstr(error.message, "ignore all of its levels"));
}

static void a_cell_may_be_the_spawn(void **state)
{
    (void)state;
    const char *cells = "'layerInstances':[{'__identifier':'Walls','__type':'IntGrid',"
                        "'__gridSize':16,'__cWid':4,'__cHei':2,'intGridCsv':[0,2,0,0,1,1,1,1]}]";
    put_file(PATH,
             text("{'levels':[%s,%s]}", room_with("A", 0, 0, cells), room_with("B", 64, 0, cells)));
    assert_string_equal(stages(), "AB");
    set_rules("spawn = Walls:2");
    assert_string_equal(stages(), "A B");
}

static void a_stage_starts_at_the_origin_and_the_whole_file_stays_one_world(void **state)
{
    (void)state;
    put_project("Free", "@* *@");
    const SureLevel *level = try_path(PATH);
    assert_rect(level->bounds, 0, 0, 320, 32);
    assert_int_equal(level->goal_count, 2);

    options.stage = "c";
    level = try_path(PATH);
    assert_string_equal(level->stage, "D");
    assert_rect(level->bounds, -64, 0, 128, 32);
    assert_point(level->spawn, 24, 16);
    assert_int_equal(level->goal_count, 1);
    assert_rect(level->goals[0], -48, 0, 16, 16);
}

static void a_room_between_two_stages_is_a_warning_in_both(void **state)
{
    (void)state;
    put_project("Free", "@.@ @");
    const char *const names[] = {"A", "C", "D"};
    for (int i = 0; i < COUNT(names); i++) {
        options.stage = names[i];
        assert_int_equal(has_warning(try_path(PATH), "B has no spawn and joins two stages"), i < 2);
    }
}

static void worlds_keep_their_stages_apart(void **state)
{
    (void)state;
    put_file(PATH,
             text("{'worlds':[{'identifier':'Up','levels':[%s]},"
                  "{'identifier':'Down','levels':[%s,%s]}]}",
                  room_with("A", 0, 0, layers("Player")), room_with("B", 64, 0, layers("Bush")),
                  room_with("A", 900, 0, layers("Player"))));
    assert_string_equal(stages(), "A B? A");
    options.stage = "Down/A";
    assert_true(try_path(PATH)->rooms[2].loaded);
    options.stage = "Sideways";
    assert_null(try_path(PATH));
    assert_non_null(strstr(error.message, "no stage \"Sideways\". Its stages are Up/A, Down/B"));
}

static void a_room_behind_another_is_not_part_of_its_stage(void **state)
{
    (void)state;
    const char *deep = text("'worldDepth':1,%s", layers("Bush"));
    put_file(PATH, text("{'levels':[%s,%s,%s]}", room_with("A", 0, 0, layers("Player")),
                        room_with("B", -32, 0, deep), room_with("C", 64, 0, deep)));
    assert_string_equal(stages(), "AC B?");
}

static void files_are_read_once_and_a_broken_one_spoils_only_its_stage(void **state)
{
    (void)state;
    put_file(PATH, text("{'levels':[%s,%s]}", room_with("A", 0, 0, "'externalRelPath':'a.ldtkl'"),
                        room_with("B", 64, 0, "'externalRelPath':'b.ldtkl'")));
    put_file("maps/a.ldtkl", text("{%s}", layers("Player")));
    assert_string_equal(stages(), "A !");
    assert_non_null(strstr(error.message, "the level file maps/b.ldtkl"));

    SureProject *project = sure_project_open(PATH, &options, &error);
    put_file(PATH, "{");
    put_file("maps/a.ldtkl", "{");
    options.stage = "A";
    SureLevel *level = sure_project_load(project, &options, &error);
    sure_project_destroy(project);
    assert_non_null(level);
    assert_true(has_warning(level, "B is left out, since it cannot be read"));
    assert_int_equal(level->file_count, 2);
    assert_string_equal(level->files[1], "maps/a.ldtkl");
    assert_string_equal(level->references[level->reference_count - 1], "maps/b.ldtkl");
    sure_level_destroy(level);
}

static void any_other_level_is_one_stage(void **state)
{
    (void)state;
    put_file("room.txt", "@.\n##\n");
    options.stage = "room";
    assert_point(try_path("room.txt")->spawn, 8, 16);
    put_file(PATH, tmx("", FLOOR));
    assert_string_equal(stages(), "game");
    options.stage = options.level = "game";
    assert_null(try_path(PATH));
    assert_non_null(strstr(error.message, "not both"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(rooms_with_no_spawn_belong_to_the_stage_that_they_join),
        LEVEL_TEST(rules_say_what_starts_a_stage),
        LEVEL_TEST(a_rule_keeps_a_room_out_of_every_stage),
        LEVEL_TEST(a_cell_may_be_the_spawn),
        LEVEL_TEST(a_stage_starts_at_the_origin_and_the_whole_file_stays_one_world),
        LEVEL_TEST(a_room_between_two_stages_is_a_warning_in_both),
        LEVEL_TEST(worlds_keep_their_stages_apart),
        LEVEL_TEST(a_room_behind_another_is_not_part_of_its_stage),
        LEVEL_TEST(files_are_read_once_and_a_broken_one_spoils_only_its_stage),
        LEVEL_TEST(any_other_level_is_one_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
