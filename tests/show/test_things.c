// What is shown of things: the poses of their art, and the shapes of those that have none.
#include "support/check.h"
#include "surefoot/surefoot.h"

#include <math.h>
#include <string.h>

// The one thing of a test is in CELL, on a floor from x = 0 to 160, unless it says otherwise.
static const SureRect CELL = {64, 48, 16, 16};
static const SureRect ALL = {0, 0, 160, 96};

static SureWorld *world;
static SureRules rules;
static SureGameDef def;
static SureGame game;

static int close_world(void **state)
{
    (void)state;
    sure_world_destroy(world);
    world = NULL;
    return 0;
}

static SureId start_with(const SureShapeDef *shape, SureThingKind kind, const char *key,
                         const char *value)
{
    close_world(NULL);
    world = sure_world_create(NULL, NULL);
    SureShapeDef floor = sure_shape_def_default(sure_box(0, 64, 160, 16));
    sure_world_add_shape(world, &floor, NULL);
    SureThing thing = sure_thing_default(kind, 1);
    thing.target = (SureVec2){140, 64};
    assert_true(!key || sure_thing_set_text(&thing, key, value, NULL));
    SureId id = sure_world_add_thing(world, shape, &thing, NULL);
    assert_true(id.generation);
    SureTuning tuning = sure_tuning_default();
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    def = sure_game_def_default(&rules, world, (SureVec2){12, 64});
    sure_game_init(&game, &def);
    return id;
}

static SureId start(SureThingKind kind, const char *key, const char *value)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(CELL.x, CELL.y, CELL.width, CELL.height));
    return start_with(&shape, kind, key, value);
}

static void hold(unsigned buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        sure_game_step(&game, &def, sure_buttons(buttons, 0), NULL);
    }
}

// The last colour that was put on each pixel of ALL.
typedef struct Shot {
    uint32_t pixels[96][160];
    SureRect area;
    int count; // of rectangles
} Shot;

static void fill(SureRect rect, uint32_t color, void *context)
{
    Shot *shot = context;
    shot->count++;
    assert_true(rect.width > 0 && rect.height > 0 && (color & 0xFF));
    assert_true(rect.x >= shot->area.x && rect.x + rect.width <= shot->area.x + shot->area.width);
    assert_true(rect.y >= shot->area.y && rect.y + rect.height <= shot->area.y + shot->area.height);
    for (long y = lround(rect.y); y < lround(rect.y + rect.height); y++) {
        for (long x = lround(rect.x); x < lround(rect.x + rect.width); x++) {
            shot->pixels[y][x] = color;
        }
    }
}

static bool always(SureId thing, void *context)
{
    (void)thing;
    (void)context;
    return true;
}

static const Shot *shoot(Shot *shot, SureRect area, SureHasArtFn *has_art)
{
    memset(shot, 0, sizeof *shot);
    shot->area = area;
    sure_things_draw(&game, &def, area, (double)game.tick, 16, has_art, fill, shot);
    return shot;
}

static bool look_alike(const Shot *a, const Shot *b)
{
    return memcmp(a->pixels, b->pixels, sizeof a->pixels) == 0;
}

static Shot first, second;

static void every_kind_has_a_look_of_its_own_unless_it_has_art(void **state)
{
    (void)state;
    static Shot shots[32];
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        start((SureThingKind)kind, NULL, NULL);
        assert_true(shoot(&shots[kind], ALL, NULL)->pixels[56][72] || shots[kind].pixels[62][72]);
        for (int other = 0; other < kind; other++) {
            assert_false(look_alike(&shots[kind], &shots[other]));
        }
        assert_int_equal(shoot(&first, ALL, always)->count, 0);
        assert_int_equal(shoot(&first, (SureRect){0, 0, 20, 96}, NULL)->count, 0);
    }
}

static void a_setting_that_a_player_must_know_shows(void **state)
{
    (void)state;
    static const struct {
        SureThingKind kind;
        const char *key, *one, *other;
    } cases[] = {{SURE_THING_SPRING, "direction", "up", "left"},
                 {SURE_THING_SPRING, "direction", "right", "left"},
                 {SURE_THING_SPRING, "direction", "up", "45"},
                 {SURE_THING_WIND, "x", "50", "-50"},
                 {SURE_THING_WIND, "y", "50", "-50"},
                 {SURE_THING_GRAVITY, "scale", "0.5", "2"},
                 {SURE_THING_PLAIN, "slide", "true", "false"},
                 {SURE_THING_PLAIN, "while", "lit", "none"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        start(cases[i].kind, cases[i].key, cases[i].one);
        shoot(&first, ALL, NULL);
        start(cases[i].kind, cases[i].key, cases[i].other);
        assert_false(look_alike(&first, shoot(&second, ALL, NULL)));
    }
}

static void a_pickup_and_a_door_go_with_their_art(void **state)
{
    (void)state;
    SurePose pose = {CELL, false, 0};
    SureId coin = start(SURE_THING_PICKUP, NULL, NULL);
    assert_true(sure_thing_pose(&game, &def, coin, 0, &pose));
    assert_memory_equal(&pose.destination, &CELL, sizeof CELL);
    hold(SURE_BUTTON_RIGHT, 40);
    assert_false(sure_thing_pose(&game, &def, coin, 40, &pose));
    assert_int_equal(shoot(&first, ALL, NULL)->count, 0);

    SureId door = start(SURE_THING_DOOR, NULL, NULL);
    assert_true(sure_game_set_flag(&game, &def, "key", true));
    assert_false(sure_thing_pose(&game, &def, door, 0, &pose));
    assert_int_equal(shoot(&first, ALL, NULL)->count, 0);
}

static void a_timed_solid_is_opaque_only_while_it_is_there(void **state)
{
    (void)state;
    SureId stone = start(SURE_THING_PLAIN, "on", "1");
    for (int i = 0; i < 130; i++, hold(0, 1)) {
        uint32_t middle = shoot(&first, ALL, NULL)->pixels[56][72];
        assert_true(middle);
        assert_int_equal((middle & 0xFF) == 0xFF, sure_game_thing(&game, &def, stone).present);
    }
}

static void a_switch_that_is_on_is_mirrored_and_lit(void **state)
{
    (void)state;
    SureId lever = start(SURE_THING_SWITCH, NULL, NULL);
    shoot(&first, ALL, NULL);
    assert_true(sure_game_set_flag(&game, &def, "switch", true));
    assert_false(look_alike(&first, shoot(&second, ALL, NULL)));
    assert_true(shoot(&first, ALL, always)->count > 0);
    SurePose pose = {{64, 48, 4, 16}, false, 30};
    assert_true(sure_thing_pose(&game, &def, lever, 0, &pose) && pose.flip_x);
    assert_near(pose.destination.x, 76, 0);
    assert_near(pose.rotation, -30, 0);
}

static void a_crumble_shakes_once_it_is_stood_on(void **state)
{
    (void)state;
    SureId ledge = start(SURE_THING_CRUMBLE, NULL, NULL);
    def.spawn = (SureVec2){72, 40};
    sure_game_init(&game, &def);
    double least = 0;
    double most = 0;
    for (SurePose pose = {CELL, false, 0};
         sure_thing_pose(&game, &def, ledge, (double)game.tick, &pose); pose.destination = CELL) {
        double shift = pose.destination.x - CELL.x;
        assert_int_equal(shift != 0, sure_game_thing(&game, &def, ledge).active);
        least = fmin(least, shift);
        most = fmax(most, shift);
        assert_true(game.tick < 100);
        hold(0, 1);
    }
    assert_true(least == -1 && most == 1);
}

static void an_enemy_faces_its_way_and_keeps_it_through_a_pause(void **state)
{
    (void)state;
    SureShapeDef shape = sure_shape_def_default(sure_box(CELL.x, CELL.y, 16, 16));
    shape.path = (SurePath){&(SureVec2){60, 0}, 1, 60, 1, false};
    static const struct {
        const char *direction;
        bool flipped, flipped_going_right;
    } arts[] = {{"none", false, true},
                {"none", true, true},
                {"right", false, false},
                {"left", true, false}};
    for (size_t i = 0; i < sizeof arts / sizeof *arts; i++) {
        SureId enemy = start_with(&shape, SURE_THING_ENEMY, "direction", arts[i].direction);
        bool going_right = true;
        for (int tick = 1; tick < 300; tick++) {
            double from = sure_world_offset(world, enemy, tick - 1).x;
            double to = sure_world_offset(world, enemy, tick).x;
            going_right = fabs(to - from) < 1e-6 ? going_right : to > from;
            SurePose pose = {CELL, arts[i].flipped, 0};
            assert_true(sure_thing_pose(&game, &def, enemy, tick - 0.25, &pose));
            assert_near(pose.destination.x, CELL.x + from + 0.75 * (to - from), 1e-9);
            assert_int_equal(pose.flip_x, going_right == arts[i].flipped_going_right);
        }
    }
}

static void one_that_wraps_is_never_seen_on_the_way_back(void **state)
{
    (void)state;
    SureShapeDef shape = sure_shape_def_default(sure_box(CELL.x, CELL.y, 16, 16));
    shape.path = (SurePath){&(SureVec2){60, 0}, 1, 60, 0, false};
    SureId lift = start_with(&shape, SURE_THING_PLAIN, "wrap", "true");
    for (int quarter = 4 * 55; quarter < 4 * 65; quarter++) {
        SurePose pose = {CELL, false, 0};
        assert_true(sure_thing_pose(&game, &def, lift, quarter / 4.0, &pose));
        assert_true(fabs(pose.destination.x - CELL.x - 30) >= 24);
    }
}

static void a_shape_is_filled_to_its_outline(void **state)
{
    (void)state;
    const SureVec2 corners[] = {{32, 64}, {96, 0}, {96, 64}};
    SureShapeDef shape = sure_shape_def_default(sure_polygon(corners, 3));
    start_with(&shape, SURE_THING_BREAKABLE, NULL, NULL);
    shoot(&first, ALL, NULL);
    for (int y = 0; y < 96; y++) {
        for (int x = 0; x < 160; x++) {
            if (x + y != 95) {
                assert_int_equal(first.pixels[y][x] != 0, x + y > 95 && x < 96 && y < 64);
            }
        }
    }
}

static void a_vast_zone_costs_only_what_is_in_view_and_holds_still_as_the_view_moves(void **state)
{
    (void)state;
    SureShapeDef shape = sure_shape_def_default(sure_box(-1e5, -1e5, 2e5, 2e5));
    start_with(&shape, SURE_THING_WIND, "x", "90");
    assert_in_range(shoot(&first, ALL, NULL)->count, 100, 1500);
    shoot(&second, (SureRect){37, 21, 50, 50}, NULL);
    for (int y = 21; y < 71; y++) {
        assert_memory_equal(&first.pixels[y][37], &second.pixels[y][37], 50 * sizeof(uint32_t));
    }
}

static SureId start_beam(const char *spin)
{
    SureShapeDef beam = sure_shape_def_default(sure_box(56, 40, 48, 16));
    return start_with(&beam, SURE_THING_PLAIN, "spin", spin);
}

static void a_quarter_turn_moves_every_pixel_of_a_shape(void **state)
{
    (void)state;
    start_beam("90");
    shoot(&first, ALL, NULL);
    game.tick = 60;
    shoot(&second, ALL, NULL);
    for (int y = 0; y < 96; y++) {
        for (int x = 32; x < 128; x++) { // about 80,48
            assert_int_equal(second.pixels[x - 32][127 - y], first.pixels[y][x]);
        }
    }
    assert_true(second.pixels[26][80]);
}

static void a_shape_is_drawn_where_it_has_turned_to(void **state)
{
    (void)state;
    start_beam("-77");
    for (game.tick = 1; game.tick < 280; game.tick += 31) {
        shoot(&first, ALL, NULL);
        shoot(&second, (SureRect){90, 20, 30, 50}, NULL);
        double angle = -77.0 * (double)game.tick / 60 * acos(-1) / 180;
        for (int y = 0; y < 96; y++) {
            for (int x = 0; x < 160; x++) {
                double along = (x - 79.5) * cos(angle) + (y - 47.5) * sin(angle);
                double across = (y - 47.5) * cos(angle) - (x - 79.5) * sin(angle);
                assert_int_equal(first.pixels[y][x] != 0, fabs(along) < 24 && fabs(across) < 8);
                bool is_in_part = x >= 90 && x < 120 && y >= 20 && y < 70;
                assert_int_equal(second.pixels[y][x], is_in_part ? first.pixels[y][x] : 0);
            }
        }
    }
}

static void the_art_of_any_shape_follows_its_pose_between_ticks(void **state)
{
    (void)state;
    start(SURE_THING_PICKUP, NULL, NULL);
    SureShapeDef arm = sure_shape_def_default(sure_box(0, 0, 40, 10));
    arm.has_pivot = true;
    arm.pivot = (SureVec2){0, 5};
    SureId id = sure_world_add_shape(world, &arm, NULL);
    assert_true(sure_world_pose_shape(world, id, 1, (SureVec2){200, 0}, 120, NULL));
    for (int with_game = 0; with_game < 2; with_game++) {
        SurePose pose = {{0, 0, 40, 10}, false, 0};
        assert_true(sure_thing_pose(with_game ? &game : NULL, &def, id, 0.75, &pose));
        assert_near(pose.rotation, 90, 1e-9);
        assert_near(pose.destination.x + 20, 150, 1e-9);
        assert_near(pose.destination.y + 5, 25, 1e-9);
    }
}

static void a_crate_is_drawn_where_the_game_has_it(void **state)
{
    (void)state;
    start(SURE_THING_CRATE, NULL, NULL);
    shoot(&first, ALL, NULL);
    SureShapeDef aloft = sure_shape_def_default(sure_box(CELL.x, 0, CELL.width, CELL.height));
    SureId crate = start_with(&aloft, SURE_THING_CRATE, NULL, NULL);
    double tops[3];
    hold(0, 5);
    for (int i = 0; i < 3; i++) {
        SurePose pose = {aloft.geometry.box, false, 0};
        assert_true(sure_thing_pose(&game, &def, crate, 4 + i / 2.0, &pose));
        tops[i] = pose.destination.y;
    }
    assert_true(tops[0] > 0 && tops[1] > tops[0] && tops[2] > tops[1]);
    hold(0, 60);
    assert_true(look_alike(&first, shoot(&second, ALL, NULL)));
}

static void gravity_shows_its_direction(void **state)
{
    (void)state;
    static const char *const ways[] = {"up", "down", "left", "right"};
    static Shot shots[4];
    for (int i = 0; i < 4; i++) {
        start(SURE_THING_GRAVITY, "direction", ways[i]);
        shoot(&shots[i], ALL, NULL);
        for (int other = 0; other < i; other++) {
            assert_false(look_alike(&shots[i], &shots[other]));
        }
    }
}

static void what_is_not_a_thing_or_a_moment_shows_nothing(void **state)
{
    (void)state;
    SureId coin = start(SURE_THING_PICKUP, NULL, NULL);
    SurePose pose = {CELL, false, 0};
    assert_false(sure_thing_pose(&game, &def, (SureId){0, 2}, 0, &pose));
    assert_false(sure_thing_pose(&game, &def, (SureId){99, 1}, 0, &pose));
    assert_false(sure_thing_pose(&game, &def, coin, NAN, &pose));
    assert_int_equal(shoot(&first, (SureRect){NAN, 0, 160, 96}, NULL)->count, 0);
    sure_things_draw(&game, &def, ALL, INFINITY, 16, NULL, fill, &first);
    assert_int_equal(first.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_a_look_of_its_own_unless_it_has_art),
        cmocka_unit_test(a_setting_that_a_player_must_know_shows),
        cmocka_unit_test(a_pickup_and_a_door_go_with_their_art),
        cmocka_unit_test(a_timed_solid_is_opaque_only_while_it_is_there),
        cmocka_unit_test(a_switch_that_is_on_is_mirrored_and_lit),
        cmocka_unit_test(a_crumble_shakes_once_it_is_stood_on),
        cmocka_unit_test(an_enemy_faces_its_way_and_keeps_it_through_a_pause),
        cmocka_unit_test(one_that_wraps_is_never_seen_on_the_way_back),
        cmocka_unit_test(a_shape_is_filled_to_its_outline),
        cmocka_unit_test(a_vast_zone_costs_only_what_is_in_view_and_holds_still_as_the_view_moves),
        cmocka_unit_test(a_quarter_turn_moves_every_pixel_of_a_shape),
        cmocka_unit_test(a_shape_is_drawn_where_it_has_turned_to),
        cmocka_unit_test(the_art_of_any_shape_follows_its_pose_between_ticks),
        cmocka_unit_test(a_crate_is_drawn_where_the_game_has_it),
        cmocka_unit_test(gravity_shows_its_direction),
        cmocka_unit_test(what_is_not_a_thing_or_a_moment_shows_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, close_world);
}
