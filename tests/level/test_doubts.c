// Doubts, and the query for what lies at a place.
#include "maps.h"
#include "support/heap.h"

#define RECT(name, x, y, width, height)                                                            \
    "<object name='" name "' x='" #x "' y='" #y "' width='" #width "' height='" #height "'/>"
#define LAYER(name, contents) "<objectgroup name='" name "'>" contents "</objectgroup>"
#define GROUND LAYER("Ground", RECT("", 0, 80, 160, 16))
#define PLAYER RECT("Player", 0, 48, 16, 32)
#define EXIT RECT("Exit", 144, 48, 16, 32)
#define ENDS LAYER("Ends", PLAYER EXIT)
#define THING(name) LAYER("Things", RECT(name, 64, 64, 16, 16))
#define WITH(name, box, fields)                                                                    \
    "<object name='" name "' " box "><properties>" fields "</properties></object>"

// A map of 10 x 6 cells. Its tile 7, the digit 8, says that it collides, and its tile 8 has a
// property that means nothing.
static const char *map(const char *body)
{
    return text(
        "<map width='10' height='6' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='9' columns='9'>"
        "<image source='art.png' width='144' height='16'/><tile id='7'><properties>" TYPED(
            "bool", "collides",
            "true") "</properties></tile><tile id='8'><properties>" TEXT("zork",
                                                                         "1") "</properties></"
                                                                              "tile></tileset>%s</"
                                                                              "map>",
        body);
}

// The lowest rows of the map, a digit or a dot for each cell, as a list of all its cells.
static const char *cells(const char *rows)
{
    const char *list = "";
    for (int i = (int)strlen(rows) - 60; i < (int)strlen(rows); i++) {
        list = text("%s%s%c", list, *list ? "," : "", i < 0 || rows[i] == '.' ? '0' : rows[i]);
    }
    return list;
}

static const char *tiles(const char *name, const char *rows)
{
    return text("<layer name='%s' width='10' height='6'><data encoding='csv'>%s</data></layer>",
                name, cells(rows));
}

static const char *int_grid(const char *name, const char *rows)
{
    return text("{'__identifier':'%s','__type':'IntGrid','__cWid':10,'__cHei':6,'intGridCsv':[%s]}",
                name, cells(rows));
}

static const char *project(const char *layers)
{
    return text("{'jsonVersion':'1.5.3','defs':{},'levels':[{'identifier':'One','pxWid':160,"
                "'pxHei':96,'layerInstances':[%s,{'__identifier':'Things','entityInstances':["
                "{'__identifier':'Player','px':[0,64]},{'__identifier':'Exit','px':[144,64]}]}]}]}",
                layers);
}

#define FLOOR_ROW "1111111111"
#define LEDGE_ROWS                                                                                 \
    "...1111..."                                                                                   \
    ".........."                                                                                   \
    ".........."                                                                                   \
    ".........."

static const SureLevel *explain(const char *contents, const char *rules)
{
    set_rules(rules);
    options.explain = true;
    return load(contents);
}

static const char *doubts_of(const SureLevel *level)
{
    const char *list = "";
    for (int i = 0; i < level->doubt_count; i++) {
        list =
            text("%s%s%s: %s", list, i ? "; " : "", level->doubts[i].kind, level->doubts[i].rule);
    }
    return list;
}

static const char *picture_of(const SureLevel *level)
{
    const char *rows = text("%g,%g ", level->spawn.x, level->spawn.y);
    for (int row = 0; row < 6; row++) {
        rows = text("%s%s", rows, row_of(level, row, 10));
    }
    return rows;
}

// Also checks that every choice can be loaded, and that those "as read" settle the level as it is.
static void assert_doubts(const char *contents, const char *expected)
{
    const SureLevel *level = explain(contents, "");
    assert_string_equal(doubts_of(level), expected);
    const char *picture = picture_of(level);
    const char *as_read = "";
    const char *choices[64];
    int count = 0;
    for (int i = 0; i < level->doubt_count; i++) {
        const SureDoubt *doubt = &level->doubts[i];
        as_read = text("%s%s\n", as_read, doubt->choices[doubt->as_read].rule);
        for (int j = 0; j < doubt->choice_count && count < COUNT(choices); j++) {
            choices[count++] = text("%s", doubt->choices[j].rule);
        }
    }
    level = explain(contents, as_read);
    assert_string_equal(picture_of(level), picture);
    assert_string_equal(doubts_of(level), "");
    options.allow_no_ground = true;
    for (int i = 0; i < count; i++) {
        assert_false(has_warning(explain(contents, choices[i]), "matches nothing"));
    }
    options.allow_no_ground = false;
}

static void a_plain_level_has_none(void **state)
{
    (void)state;
    assert_doubts(map(GROUND ENDS), "");
    assert_doubts(map(GROUND ENDS THING("Sign") THING("wall_torch") THING("Potion")), "");
    // Art over the collision, a backdrop, and grass that stands on the ground.
    assert_doubts(map(text("%s%s%s" GROUND ENDS, tiles("Layer 1", FLOOR_ROW),
                           tiles("Layer 2", FLOOR_ROW FLOOR_ROW FLOOR_ROW FLOOR_ROW FLOOR_ROW),
                           tiles("Grass", "..222222.."
                                          ".........."))),
                  "");
    assert_doubts(map(text("%s" ENDS, tiles("Platforms", FLOOR_ROW))), "");
}

static void only_a_load_that_explains_with_mechanics_has_any(void **state)
{
    (void)state;
    options.explain = true;
    assert_int_equal(load(map(GROUND))->doubt_count, 0);
    set_rules("");
    assert_int_equal(load(map(GROUND))->doubt_count, 2);
    options.explain = false;
    assert_int_equal(load(map(GROUND))->doubt_count, 0);
}

static void missed_ground_is_found_by_its_shape(void **state)
{
    (void)state;
    assert_doubts(map(GROUND ENDS LAYER("Zork", RECT("", 64, 48, 32, 32))),
                  "like_ground: solid = Zork");
    assert_doubts(map(text(GROUND ENDS "%s", tiles("Zork", LEDGE_ROWS))),
                  "like_ground: solid = Zork");
    const char *contents =
        map(text("%s" ENDS LAYER("obstacles", RECT("", 64, 64, 16, 16)), tiles("Zork", FLOOR_ROW)));
    assert_string_equal(doubts_of(explain(contents, "")),
                        "like_ground: solid = Zork; two_meanings: hazard = obstacles");
    assert_string_equal(doubts_of(explain(contents, "solid = Zork\nhazard = obstacles")), "");
}

static void a_level_with_no_ground_can_be_asked_for_its_doubts(void **state)
{
    (void)state;
    const char *contents = map(text("%s%s" ENDS,
                                    tiles("Few", "1........."
                                                 ".........."),
                                    tiles("Many", FLOOR_ROW)));
    assert_refused(contents, SURE_ERROR_FORMAT, "nothing in it is solid");
    options.allow_no_ground = true;
    assert_string_equal(explain(contents, "")->doubts[0].rule, "solid = Many");
}

static void the_refusal_names_the_likeliest_ground(void **state)
{
    (void)state;
    const char *contents = map(text("%s%s" ENDS,
                                    tiles("Full", "11........"
                                                  "11........"
                                                  "11........"
                                                  "11........"
                                                  "11........"
                                                  "11........"),
                                    tiles("Wide", FLOOR_ROW)));
    set_rules("");
    options.explain = true;
    assert_refused(contents, SURE_ERROR_FORMAT, "--solid \"Wide\"");
}

static void a_foreground_that_outweighs_the_ground_is_doubted(void **state)
{
    (void)state;
    const char *contents = map(text("%s%s" ENDS, tiles("Platforms", "11.......1"),
                                    tiles("Foreground", ".."
                                                        "2222222.")));
    assert_string_equal(doubts_of(explain(contents, "")),
                        "like_ground: solid = Foreground; two_meanings: one_way = Platforms");
}

static void pickups_in_a_row_of_blocks_are_doubted(void **state)
{
    (void)state;
    assert_doubts(map(GROUND ENDS LAYER("Walls", RECT("", 48, 32, 16, 16))
                          LAYER("Coins", RECT("", 64, 32, 16, 16) RECT("", 96, 0, 16, 16))),
                  "like_ground: solid = Coins");
    assert_doubts(
        map(GROUND ENDS LAYER("Coins", RECT("", 64, 64, 16, 16) RECT("", 80, 64, 16, 16))), "");
}

static void a_small_collision_layer_off_the_ground_may_hurt(void **state)
{
    (void)state;
    const char *ground = tiles("Ground", FLOOR_ROW);
    assert_doubts(map(text("%s%s" ENDS, ground,
                           tiles("Collision", "....22...."
                                              ".........."))),
                  "second_layer: hazard = Collision; second_layer: ignore = Ground");
    assert_doubts(map(text("%s%s" ENDS, ground, tiles("Collision", "22......22"))),
                  "second_layer: ignore = Ground");
}

static void an_enemy_with_a_body_is_no_helper(void **state)
{
    (void)state;
    assert_doubts(map(GROUND ENDS THING("Goblin_Patrol")), "no_role: ignore = Goblin_Patrol");
    assert_doubts(map(GROUND ENDS LAYER("Things", RECT("Goblin_Patrol", 64, 64, 0, 0))), "");
}

static void a_clump_of_tiles_may_follow_a_line(void **state)
{
    (void)state;
    const char *contents = map(
        text(GROUND ENDS
             "%s" LAYER("Paths", "<object x='48' y='32'><polyline points='0,0 32,-16'/></object>"),
             tiles("Zork", LEDGE_ROWS)));
    assert_doubts(contents, "no_route: solid = Zork with path=32,-16");
}

static void named_values_may_be_solid_or_slopes(void **state)
{
    (void)state;
    const char *contents = text(
        "{'jsonVersion':'1.5.3','defs':{'layers':[{'identifier':'Grid','uid':1,'intGridValues':["
        "{'value':2,'identifier':'Platform'},{'value':3,'identifier':'PlatformB'},"
        "{'value':4,'identifier':'GroundLeft'}]}]},%s",
        strstr(project(text("{'layerDefUid':1,%s", int_grid("Grid", "..2.3.4..." FLOOR_ROW) + 1)),
               "'levels'"));
    assert_doubts(contents, "odd_value: solid = Grid:4; two_meanings: one_way = Grid:2,3");
}

static void a_door_of_several_tiles_is_named_whole(void **state)
{
    (void)state;
    assert_doubts(map(text(GROUND ENDS THING("Switch") "%s", tiles("Doors", "......2..."
                                                                            "......3..."
                                                                            ".........."))),
                  "name_hint: door = Doors");
}

static void a_portal_with_no_target_may_be_the_goal(void **state)
{
    (void)state;
    const char *contents = map(GROUND LAYER("Ends", PLAYER) THING("Warp"));
    assert_string_equal(doubts_of(explain(contents, "")), "no_goal: goal = Warp");
}

static void names_may_pair_keys_with_doors(void **state)
{
    (void)state;
    const char *contents =
        map(GROUND ENDS THING("key_red") THING("key_blue") THING("door_red") THING("door_blue"));
    assert_string_equal(doubts_of(explain(contents, "door = door_red | door_blue")),
                        "unpaired_key: key = key_red with sets=red");
    assert_string_equal(doubts_of(explain(contents, "key = key_red with sets=red\n"
                                                    "door = door_red with until=red\n"
                                                    "door = door_blue")),
                        "");
}

static void solids_by_default_are_doubted(void **state)
{
    (void)state;
    assert_doubts(
        project(text("%s,%s", int_grid("Cables", LEDGE_ROWS), int_grid("Collisions", FLOOR_ROW))),
        "second_layer: ignore = Cables");
    assert_doubts(project(int_grid("Grid", "....2.3..." FLOOR_ROW)), "odd_value: solid = Grid:2,3");
    assert_doubts(map(text("%s" ENDS, tiles("Walls", "....22...."
                                                     "8888888888"))),
                  "unmarked_tiles: ignore = Walls:1");
    assert_doubts(map(text("%s" ENDS, tiles("Walls", "....22...." FLOOR_ROW))),
                  "odd_tiles: solid = Walls:1");
    assert_doubts(map(text("%s" ENDS, tiles("Walls", "....3....."
                                                     "....3....."
                                                     "....3....." FLOOR_ROW))),
                  "odd_tiles: solid = Walls:2");
}

static void names_with_two_meanings_are_doubted(void **state)
{
    (void)state;
    assert_doubts(
        map(text("%s%s" ENDS, tiles("Terrain", FLOOR_ROW), tiles("Platforms", LEDGE_ROWS))),
        "two_meanings: one_way = Platforms");
    assert_doubts(map(GROUND ENDS THING("Platform")), "two_meanings: solid = Platform");
    assert_doubts(map(GROUND ENDS THING("FireJet") THING("laser_rail") THING("Jumper")),
                  "name_hint: hazard = FireJet | laser_rail; name_hint: spring = Jumper");
}

static void a_named_object_among_unnamed_solids_is_doubted(void **state)
{
    (void)state;
#define WALLS LAYER("Walls", RECT("", 0, 80, 160, 16) RECT("Zork", 64, 64, 16, 16))
    assert_doubts(map(WALLS ENDS), "name_hint: ignore = Zork");
    assert_string_equal(doubts_of(explain(map(WALLS LAYER("Ends", PLAYER)), "")),
                        "no_goal: goal = Zork");
}

static void the_spawn_is_doubted(void **state)
{
    (void)state;
    assert_doubts(map(GROUND LAYER("Ends", EXIT)), "no_spawn: spawn = 80,80 where level=level");
    assert_string_equal(doubts_of(explain(map(GROUND LAYER("Ends", EXIT) THING("Jugador")), "")),
                        "no_spawn: spawn = Jugador");
    assert_doubts(map(LAYER("Ground", RECT("", 64, 80, 96, 16)) ENDS), "no_floor: spawn = Player");
    assert_doubts(map(GROUND ENDS LAYER("Walls", RECT("", 0, 16, 32, 64))),
                  "buried_spawn: ignore = Walls");
    options.given_spawn = &(SureVec2){8, 80};
    assert_doubts(map(GROUND LAYER("Ends", EXIT)), "");
}

static void a_rule_gives_the_spawn(void **state)
{
    (void)state;
    const char *contents = map(GROUND ENDS);
    const SureLevel *level = explain(contents, "spawn = 50,80");
    assert_point(level->spawn, 50, 80);
    assert_false(level->spawn_guessed);
    level = explain(contents, "spawn = 60,80 where level=level\nspawn = 50,80");
    assert_point(level->spawn, 60, 80);
    level = explain(contents, "spawn = 60,80 where level=other");
    assert_point(level->spawn, 8, 80);
    level = explain(map(GROUND THING("50,80")), "spawn = 50,80");
    assert_point(level->spawn, 72, 80);
    set_rules("spawn = 50,80 where colour=red");
    assert_refused(contents, SURE_ERROR_ARGUMENT, "only `where level=NAME`");
}

static void an_ending_can_be_for_one_level(void **state)
{
    (void)state;
    const char *contents = map(GROUND LAYER("Ends", PLAYER) THING("Coin"));
    static const char *const endings[] = {"edge:top", "all", "none"};
    for (int i = 0; i < COUNT(endings); i++) {
        const SureLevel *level = explain(contents, text("goal = %s where level=level", endings[i]));
        assert_int_equal(level->doubt_count, 0);
        assert_int_equal(level->goal_count, i == 0);
        assert_int_equal(level->goal_is_all, i == 1);
        level = explain(contents, text("goal = %s where level=other", endings[i]));
        assert_string_equal(doubts_of(level), "no_goal: goal = all");
    }
}

static void a_few_tiles_mark_the_spawn(void **state)
{
    (void)state;
    const char *marked = map(text(GROUND "%s", tiles("Start", "...1......"
                                                              "..........")));
    assert_true(load(marked)->spawn_guessed);
    const SureLevel *level = explain(marked, "");
    assert_point(level->spawn, 56, 80);
    assert_true(explain(map(text(GROUND "%s", tiles("Player", FLOOR_ROW))), "")->spawn_guessed);
}

static void the_goal_is_doubted(void **state)
{
    (void)state;
    assert_doubts(map(GROUND LAYER("Ends", PLAYER)), "no_goal: goal = edge:right");
    assert_doubts(map(GROUND LAYER("Ends", PLAYER) THING("Coin")), "no_goal: goal = all");
    const SureLevel *level =
        explain(map(GROUND LAYER("Ends", PLAYER) THING("Zork") THING("Door")), "");
    assert_string_equal(doubts_of(level), "no_goal: goal = Door; no_role: ignore = Zork");
    assert_rect(level->doubts[0].bounds, 64, 64, 16, 16);
    assert_doubts(map(GROUND ENDS THING("flag")), "loose_goal: goal = flag");
    assert_doubts(
        map(GROUND LAYER("Ends", PLAYER WITH("Exit", "x='144' y='48' width='16' height='32'",
                                             TYPED("int", "required_coins", "1"))) THING("Coin")),
        "locked_goal: goal = Exit with while=all");
    assert_doubts(map(GROUND ENDS THING("Coin")), "power_up: pickup = Coin");
    assert_doubts(map(GROUND ENDS THING("Coin") THING("Gem")), "");
}

static void everyday_words_need_mechanics(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        SureMeaning meaning;
    } names[] = {{"End", SURE_MEANS_GOAL},         {"end_zone", SURE_MEANS_GOAL},
                 {"flag2", SURE_MEANS_GOAL},       {"saws", SURE_MEANS_HAZARD},
                 {"Mine", SURE_MEANS_HAZARD},      {"LaserBeam", SURE_MEANS_HAZARD},
                 {"rope end", SURE_MEANS_NOTHING}, {"mine cart", SURE_MEANS_NOTHING}};
    for (int i = 0; i < COUNT(names); i++) {
        const char *contents = map(text(GROUND THING("%s"), names[i].name));
        assert_int_equal(entity_named(explain(contents, ""), names[i].name)->meaning,
                         names[i].meaning);
        options.mechanics = false;
        assert_int_equal(entity_named(load(contents), names[i].name)->meaning, SURE_MEANS_NOTHING);
    }
}

static void a_speed_with_no_route_is_doubted(void **state)
{
    (void)state;
    assert_doubts(
        map(GROUND ENDS LAYER("Things", WITH("Platform", "x='16' y='32' width='128' height='4'",
                                             TEXT("speed", "60")))),
        "no_route: one_way = Platform with box=0,0,48,4 move_x=80");
    assert_doubts(
        map(GROUND ENDS THING("saw") LAYER(
            "More", WITH("saw", "x='16' y='32' width='128' height='4'", TEXT("speed", "60")))),
        "no_route: hazard = saw where speed=60 with box=0,0,16,4 move_x=112");
}

static SureRect lower_quarter(const SureImage *image, SureRect source, void *context)
{
    (void)image, (void)context;
    return (SureRect){source.x, source.y + source.height * 3 / 4, source.width, source.height / 4};
}

static void a_small_picture_in_a_hazard_is_doubted(void **state)
{
    (void)state;
    const char *of_tiles = map(text(GROUND ENDS "%s", tiles("Spikes", "....33...."
                                                                      "..........")));
    put_file("maps/art.png", "");
    assert_doubts(of_tiles, "");
    options.measure_picture = lower_quarter;
    assert_doubts(of_tiles, "hazard_box: hazard = Spikes:2 with box=0,12,16,4");
    assert_doubts(
        map(GROUND ENDS LAYER("Spikes", "<object gid='3' x='64' y='80' width='32' height='32'/>")),
        "hazard_box: hazard = Spikes with box=0,24,32,8");
}

static SureRect tile_2_is_low(const SureImage *image, SureRect source, void *context)
{
    return source.x == 32 ? lower_quarter(image, source, context) : source;
}

static void a_small_picture_in_the_ground_is_doubted(void **state)
{
    (void)state;
    const char *contents = map(text("%s" LAYER("Ends", PLAYER), tiles("Walls", "1111331111")));
    put_file("maps/art.png", "");
    assert_string_equal(doubts_of(explain(contents, "goal = none")), "");
    options.measure_picture = tile_2_is_low;
    assert_string_equal(doubts_of(explain(contents, "goal = none")), "odd_tiles: solid = Walls:2");
    assert_doubts(map(text("%s" ENDS, tiles("Walls", "1111331111"))), "");
}

static bool offers(const char *contents, const char *rule)
{
    const SureDoubt *doubt = explain(contents, "")->doubts;
    for (int i = 0; i < doubt->choice_count; i++) {
        if (strcmp(doubt->choices[i].rule, rule) == 0) {
            return true;
        }
    }
    return false;
}

static void an_unmarked_goal_may_have_another_role_or_a_lock(void **state)
{
    (void)state;
    assert_doubts(map(GROUND LAYER("Ends", PLAYER) THING("Checkpoint")),
                  "no_goal: goal = Checkpoint");
    assert_true(offers(map(text("%s" LAYER("Ends", PLAYER), tiles("Walls", "1111111113"))),
                       "goal = Walls:2"));
    const char *lock = "goal = Door with while=all";
    assert_true(offers(map(GROUND LAYER("Ends", PLAYER) THING("Door") THING("Coin")), lock));
    assert_false(offers(map(GROUND LAYER("Ends", PLAYER) THING("Door")), lock));
}

static void a_hazard_with_an_unread_number_may_move(void **state)
{
    (void)state;
#define SAW(field) WITH("saw", "x='64' y='32' width='16' height='16'", TYPED("float", field, "2"))
    assert_doubts(map(GROUND ENDS LAYER("Things", SAW("offNeg"))),
                  "no_route: hazard = saw with move_x=48");
    assert_doubts(map(GROUND ENDS LAYER("Things", SAW("damage"))), "");
}

static void an_object_is_told_from_others_of_its_class(void **state)
{
    (void)state;
    assert_doubts(
        map(ENDS LAYER("Things",
                       "<object name='Ground' type='Grue' y='80' width='160' height='16'/>"
                       "<object name='Zork' type='Grue' x='64' y='48' width='32' height='32'/>")),
        "no_role: ignore = Zork");
}

static void an_item_that_a_door_asks_for_may_be_its_key(void **state)
{
    (void)state;
    const char *contents = map(GROUND ENDS LAYER(
        "Things", WITH("Door", "x='96' y='48' width='16' height='32'", TEXT("requires", "Red"))
                      WITH("Item", "x='48' y='64' width='16' height='16'", TEXT("sort", "Red"))));
    assert_true(offers(contents, "key = Item with sets=@sort"));
    const SureLevel *level = explain(contents, "key = Item with sets=@sort");
    assert_string_equal(doubts_of(level), "");
    assert_int_equal(level->entities[level->entity_count - 2].meaning, SURE_MEANS_DOOR);
}

static void spikes_with_no_picture_are_doubted(void **state)
{
    (void)state;
    options.measure_picture = lower_quarter;
    const char *contents =
        map(GROUND ENDS LAYER("Spikes", "<object gid='3' x='64' y='80' width='16' height='16'/>"));
    assert_doubts(contents, "hazard_box: hazard = Spikes");
    const SureDoubt *doubt = explain(contents, "")->doubts;
    assert_string_equal(doubt->choices[1].rule, "hazard = Spikes with box=0,8,16,8");
    assert_false(doubt->is_crucial);
    assert_doubts(map(GROUND ENDS THING("Spikes")), "");
}

static void water_may_kill_a_hero_who_cannot_swim(void **state)
{
    (void)state;
    assert_doubts(map(GROUND ENDS THING("Water")), "two_meanings: hazard = Water");
    options.can_swim = true;
    assert_doubts(map(GROUND ENDS THING("Water")), "");
}

static void a_key_that_opens_nothing_may_open_the_goal(void **state)
{
    (void)state;
    assert_doubts(map(GROUND ENDS THING("Key")), "locked_goal: goal = Exit with while=key");
    assert_doubts(map(GROUND ENDS THING("Key")
                          LAYER("More", WITH("Door", "x='96' y='64' width='16' height='16'",
                                             TYPED("bool", "locked", "true")))),
                  "");
}

static void fields_may_pair_switches_with_doors(void **state)
{
    (void)state;
    const char *contents = map(GROUND ENDS LAYER(
        "Things", WITH("Lever", "x='32' y='64' width='16' height='16'", TEXT("lever_id", "2"))
                      WITH("Gate", "x='96' y='64' width='16' height='16'", TEXT("gate_id", "2"))));
    const SureLevel *level = explain(contents, "");
    assert_string_equal(
        doubts_of(level),
        "unpaired_switch: switch = Lever with sets=@lever_id; name_hint: door = Gate");
    level =
        explain(contents, text("%s\n%s", level->doubts[0].rule, level->doubts[1].choices[1].rule));
    assert_string_equal(
        sure_world_thing(level->world, entity_named(level, "Gate")->thing)->until_set, "2");
    assert_string_equal(doubts_of(level), "");
}

static void a_switch_may_be_the_goal(void **state)
{
    (void)state;
    assert_doubts(map(GROUND LAYER("Ends", PLAYER) THING("win_lever")),
                  "no_goal: goal = win_lever");
}

static void cells_under_solid_shapes_may_be_art(void **state)
{
    (void)state;
    const char *grid = tiles("Terrain", FLOOR_ROW);
    assert_doubts(map(text("%s" ENDS LAYER("Things", RECT("Wall", 0, 80, 128, 16)), grid)),
                  "second_layer: ignore = Terrain");
    assert_doubts(map(text("%s" ENDS THING("Wall"), grid)), "");
    assert_doubts(map(text("%s" ENDS LAYER("Things", RECT("Terrain", 0, 80, 128, 16)), grid)),
                  "second_layer: ignore = Terrain where layer=Terrain");
}

static const char *among_walls(const char *object)
{
    return map(text(ENDS LAYER("Colliders", RECT("Wall", 0, 80, 160, 16) "%s"), object));
}

static void odd_objects_among_named_solids_are_doubted(void **state)
{
    (void)state;
    assert_doubts(among_walls(RECT("Zork", 64, 64, 16, 16)), "name_hint: ignore = Zork");
    assert_doubts(among_walls(RECT("Warp", 64, 64, 16, 16)), "name_hint: goal = Warp");
    assert_doubts(
        among_walls("<object name='Floor' type='Toxic' x='64' y='64' width='9' height='9'/>"),
        "name_hint: hazard = Toxic");
}

static void a_rule_tells_a_layer_from_objects_of_its_name(void **state)
{
    (void)state;
    options.can_swim = true;
    assert_doubts(
        map(text(
            "%s" GROUND ENDS LAYER(
                "Things", "<object name='Floor' type='Water' x='64' y='64' width='9' height='9'/>"),
            tiles("Water", "11"
                           ".........."
                           ".........."))),
        "name_hint: water = Water where layer=Things");
}

static void some_tiles_may_differ_from_their_layer(void **state)
{
    (void)state;
    assert_doubts(map(text("%s" ENDS, tiles("Walls", "1111911111"))), "odd_tiles: solid = Walls:8");
    assert_doubts(map(text(GROUND ENDS "%s", tiles("Lava", "..12345..."
                                                           ".........."))),
                  "mixed_hazard: hazard = Lava");
    assert_doubts(map(text(GROUND ENDS "%s", tiles("Lava", "..12344..."
                                                           ".........."))),
                  "");
}

static void layers_like_ground_share_one_doubt(void **state)
{
    (void)state;
    assert_doubts(
        map(text(GROUND ENDS "%s%s", tiles("Zork", LEDGE_ROWS), tiles("Grue", LEDGE_ROWS))),
        "like_ground: ignore = Zork | Grue");
}

static void a_layer_of_shapes_is_offered_whole_as_the_ground(void **state)
{
    (void)state;
    options.allow_no_ground = true;
    const char *contents =
        map(ENDS LAYER("Zork", RECT("", 0, 80, 160, 16) RECT("Grue", 64, 64, 16, 16)));
    assert_string_equal(explain(contents, "")->doubts[0].rule, "solid = Zork");
}

static void the_rest_share_one_doubt(void **state)
{
    (void)state;
    const char *contents =
        map(GROUND ENDS THING("Zork") THING("Grue") LAYER("More", RECT("Zork", 96, 64, 16, 16)));
    assert_doubts(contents, "no_role: ignore = Zork | Grue");
    assert_false(explain(contents, "")->doubts[0].is_crucial);
    assert_string_equal(doubts_of(explain(contents, "hazard = Zork where size=9")),
                        "no_role: ignore = Grue");
    const SureLevel *level = explain(contents, "hazard = Grue\nignore = Zork | Grue");
    assert_int_equal(entity_named(level, "Grue")->meaning, SURE_MEANS_HAZARD);
}

// Here the ground is found only on a second, lenient try, which an `ignore` of no ground allows.
static void ignoring_decoration_keeps_the_ground(void **state)
{
    (void)state;
    assert_doubts(map(text("%s" ENDS THING("Zork"), tiles("Foreground", "8888888888"))),
                  "no_role: ignore = Zork");
}

// Many names make the load ask for memory often, and pass the most that get a doubt.
static void every_allocation_can_fail(void **state)
{
    (void)state;
    const char *things = "";
    for (int i = 0; i < 600; i++) {
        things = text("%s<object name='Zork%c%c'/>", things, 'a' + i / 26, 'a' + i % 26);
    }
    const char *contents =
        map(text(GROUND "%s" LAYER("Things", EXIT "%s"), tiles("Pipes", LEDGE_ROWS), things));
    static Heap heap;
    options.allocator = heap_allocator(&heap);
    const char *expected = doubts_of(explain(contents, ""));
    const SureLevel *level = NULL;
    for (long n = 1; !level || heap.calls >= heap.fail_at; n++) {
        heap.fail_at = heap.calls + n;
        level = try_path("maps/level");
        if (level) {
            assert_string_equal(doubts_of(level), expected);
        } else {
            assert_int_equal(error.status, SURE_ERROR_MEMORY);
            assert_int_equal(heap.blocks, 0);
        }
    }
    heap.fail_at = 0;
}

typedef struct Found {
    SureLevelPart parts[4];
    int count;
} Found;

static void collect_part(const SureLevelPart *part, void *context)
{
    Found *found = context;
    assert_true(found->count < COUNT(found->parts));
    found->parts[found->count++] = *part;
}

static Found parts_at(const SureLevel *level, double x, double y)
{
    Found found = {.count = 0};
    sure_level_parts(level, (SureRect){x, y, 0, 0}, collect_part, &found);
    return found;
}

static void a_point_gives_all_that_is_there(void **state)
{
    (void)state;
    const char *contents =
        map(text("%s" GROUND ENDS THING("Zork"), tiles("Background", "....5....."
                                                                     "..........")));
    const SureLevel *level = explain(contents, "");
    Found found = parts_at(level, 70, 70);
    assert_int_equal(found.count, 2);
    assert_string_equal(found.parts[0].what, "Background:4");
    assert_string_equal(found.parts[0].layer_what, "Background");
    assert_rect(found.parts[0].bounds, 64, 64, 16, 16);
    assert_true(found.parts[0].is_scenery);
    assert_int_equal(found.parts[0].doubt, -1);
    assert_string_equal(found.parts[1].reason, "nothing gives it a role");
    assert_string_equal(level->entities[found.parts[1].entity].name, "Zork");
    assert_int_equal(found.parts[1].doubt, 0);
    assert_int_equal(parts_at(level, 80, 70).count, 0);
    assert_int_equal(parts_at(level, -1e300, 1e300).count, 0);
    assert_true(parts_at(explain(contents, "ignore = Zork"), 70, 70).parts[1].is_settled);
    options.explain = false;
    assert_int_equal(parts_at(load(contents), 70, 70).count, 0);
}

static void any_name_comes_back_through_a_rule(void **state)
{
    (void)state;
    static const char *const names[] = {
        "all", "none", "edge:left",     "a:3", "a with b=1", "a # b",  "a | b",
        " a ", "#",    "&quot;a&quot;", "1,2", "a where b",  "&quot;", "\xC3\xA9"};
    for (int i = 0; i < COUNT(names); i++) {
        const char *contents =
            map(text(GROUND THING("%s") LAYER("More", RECT("b", 0, 0, 9, 9)), names[i]));
        const char *what = parts_at(explain(contents, ""), 70, 70).parts[0].what;
        const SureLevel *level = explain(contents, text("goal = %s", what));
        assert_int_equal(level->goal_count, 1);
        assert_rect(level->goals[0], 64, 64, 16, 16);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_plain_level_has_none),
        LEVEL_TEST(only_a_load_that_explains_with_mechanics_has_any),
        LEVEL_TEST(missed_ground_is_found_by_its_shape),
        LEVEL_TEST(a_level_with_no_ground_can_be_asked_for_its_doubts),
        LEVEL_TEST(the_refusal_names_the_likeliest_ground),
        LEVEL_TEST(a_foreground_that_outweighs_the_ground_is_doubted),
        LEVEL_TEST(pickups_in_a_row_of_blocks_are_doubted),
        LEVEL_TEST(a_small_collision_layer_off_the_ground_may_hurt),
        LEVEL_TEST(an_enemy_with_a_body_is_no_helper),
        LEVEL_TEST(a_clump_of_tiles_may_follow_a_line),
        LEVEL_TEST(named_values_may_be_solid_or_slopes),
        LEVEL_TEST(a_door_of_several_tiles_is_named_whole),
        LEVEL_TEST(a_portal_with_no_target_may_be_the_goal),
        LEVEL_TEST(names_may_pair_keys_with_doors),
        LEVEL_TEST(solids_by_default_are_doubted),
        LEVEL_TEST(names_with_two_meanings_are_doubted),
        LEVEL_TEST(a_named_object_among_unnamed_solids_is_doubted),
        LEVEL_TEST(the_spawn_is_doubted),
        LEVEL_TEST(a_rule_gives_the_spawn),
        LEVEL_TEST(an_ending_can_be_for_one_level),
        LEVEL_TEST(a_few_tiles_mark_the_spawn),
        LEVEL_TEST(the_goal_is_doubted),
        LEVEL_TEST(everyday_words_need_mechanics),
        LEVEL_TEST(a_speed_with_no_route_is_doubted),
        LEVEL_TEST(a_small_picture_in_a_hazard_is_doubted),
        LEVEL_TEST(a_small_picture_in_the_ground_is_doubted),
        LEVEL_TEST(an_unmarked_goal_may_have_another_role_or_a_lock),
        LEVEL_TEST(a_hazard_with_an_unread_number_may_move),
        LEVEL_TEST(an_object_is_told_from_others_of_its_class),
        LEVEL_TEST(an_item_that_a_door_asks_for_may_be_its_key),
        LEVEL_TEST(spikes_with_no_picture_are_doubted),
        LEVEL_TEST(water_may_kill_a_hero_who_cannot_swim),
        LEVEL_TEST(a_key_that_opens_nothing_may_open_the_goal),
        LEVEL_TEST(fields_may_pair_switches_with_doors),
        LEVEL_TEST(a_switch_may_be_the_goal),
        LEVEL_TEST(cells_under_solid_shapes_may_be_art),
        LEVEL_TEST(odd_objects_among_named_solids_are_doubted),
        LEVEL_TEST(a_rule_tells_a_layer_from_objects_of_its_name),
        LEVEL_TEST(some_tiles_may_differ_from_their_layer),
        LEVEL_TEST(layers_like_ground_share_one_doubt),
        LEVEL_TEST(a_layer_of_shapes_is_offered_whole_as_the_ground),
        LEVEL_TEST(the_rest_share_one_doubt),
        LEVEL_TEST(ignoring_decoration_keeps_the_ground),
        LEVEL_TEST(every_allocation_can_fail),
        LEVEL_TEST(a_point_gives_all_that_is_there),
        LEVEL_TEST(any_name_comes_back_through_a_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
