// Things in the window: their art and shapes, the collision over them, the count and the sounds.
#include "draw/text.h"
#include "game.h"
#include "process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Play *play;

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    return 0;
}

static void hold_key(int code)
{
    // A new window may report that it lost the focus, which lets go of every key.
    assert_true(play_frame(play, 0, NULL));
    play_handle_event(play, &(Event){.type = EVENT_KEY, .code = code, .down = true});
}

// Returns the sounds of events and things that were due, of those that loaded.
static uint64_t frames(int count)
{
    uint64_t heard = 0;
    for (int i = 0; i < count; i++) {
        assert_true(play_frame(play, 1.0 / 60, NULL));
        SoundSet due = play_due_sounds(play);
        for (int number = 0; number < FIRST_MOVE_SOUND; number++) {
            heard |= (uint64_t)due.has[number] << number;
        }
    }
    return heard;
}

static uint64_t sound_of(SureThingKind kind)
{
    return UINT64_C(1) << (FIRST_THING_SOUND + kind);
}

// The colour behind the hero at a point of the level.
static Color color_at(int x, int y, bool with_collision)
{
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, 320, 96, NULL));
    View view = view_of(&canvas, (SureVec2){0, 0}, 1);
    view.ticks = (double)play->game.tick;
    scene_draw_back(play->scene, &view);
    if (with_collision) {
        scene_draw_collision(play->scene, &view, NULL);
    }
    Color color = canvas.pixels[y * canvas.width + x];
    canvas_free(&canvas);
    return color;
}

static const char VAULT[] = "#......D......#\n"
                            "#.@.o.kD..~~..#\n"
                            "###############\n";

static void a_door_and_its_collision_go_and_a_restart_brings_them_back(void **state)
{
    (void)state;
    write_text("vault.txt", VAULT);
    play = game_open("vault.txt --size 320x180");
    for (int round = 0; round < 2; round++) {
        for (int overlay = 0; overlay < 2; overlay++) {
            assert_int_not_equal(color_at(120, 8, overlay), color_at(152, 8, overlay));
        }
        hold_key(KEY_RIGHT);
        frames(90);
        for (int overlay = 0; overlay < 2; overlay++) {
            assert_int_equal(color_at(120, 8, overlay), color_at(152, 8, overlay));
        }
        play_restart(play);
    }
}

static void ground_under_water_looks_solid_in_the_collision(void **state)
{
    (void)state;
    write_text("pond.tmx",
               "<map orientation='orthogonal' width='20' height='6' tilewidth='16' tileheight='16'>"
               "<objectgroup><object name='player' x='8' y='32'/>"
               "<object name='ground' y='32' width='320' height='64'/>"
               "<object name='water' x='128' width='64' height='96'/></objectgroup></map>");
    play = game_open("pond.tmx --size 320x180");
    assert_int_equal(color_at(152, 72, true), color_at(24, 72, true));
    assert_int_not_equal(color_at(152, 8, true), color_at(88, 8, true));
}

static void each_thing_is_heard_once_as_it_is_met(void **state)
{
    (void)state;
    write_text("vault.txt", VAULT);
    play = game_open("vault.txt --size 320x180");
    hold_key(KEY_RIGHT);
    uint64_t all = 0;
    for (int i = 0; i < 120; i++) {
        uint64_t heard = frames(1);
        assert_int_equal(heard & all, 0);
        all |= heard;
    }
    assert_int_equal(all, sound_of(SURE_THING_PICKUP) | sound_of(SURE_THING_KEY) |
                              sound_of(SURE_THING_DOOR) | sound_of(SURE_THING_WATER));
}

static void a_crate_is_heard_once_as_it_lands(void **state)
{
    (void)state;
    write_text("drop.txt", "...c\n....\n....\n@...\n####\n");
    play = game_open("drop.txt --size 320x180");
    assert_int_equal(frames(5), 0);
    assert_int_equal(frames(30), sound_of(SURE_THING_CRATE));
    assert_int_equal(frames(10), 0);
}

static void every_kind_has_a_sound_of_its_own_which_a_character_file_replaces(void **state)
{
    (void)state;
    write_text("vault.txt", VAULT);
    play = game_open("vault.txt --size 320x180");
    const Sound *sounds = play->sounds + FIRST_THING_SOUND;
    for (int kind = 1; sure_thing_kind_name(kind); kind++) {
        assert_true(sounds[kind].frames > 1000);
        for (int other = 1; other < kind; other++) {
            assert_memory_not_equal(sounds[kind].samples, sounds[other].samples, 2000);
        }
    }
    size_t land_frames = play->sounds[3].frames;
    size_t key_frames = sounds[SURE_THING_KEY].frames;
    close_game(NULL);

    write_text("quiet.ini",
               "[sounds]\nPickup =\nstomp = " SUREFOOT_SOURCE_DIR "/assets/sounds/land.ogg\n");
    play = game_open("vault.txt --size 320x180 --character quiet.ini");
    sounds = play->sounds + FIRST_THING_SOUND;
    assert_int_equal(sounds[SURE_THING_PICKUP].frames, 0);
    assert_int_equal(sounds[SURE_THING_ENEMY].frames, land_frames);
    assert_int_equal(sounds[SURE_THING_KEY].frames, key_frames);
}

// A tile's picture is red on its left and blue on its right.
static void write_art(void)
{
    unsigned char file[18 + 16 * 16 * 3] = {[2] = 2, [12] = 16, [14] = 16, [16] = 24};
    for (int i = 0; i < 16 * 16; i++) {
        file[18 + 3 * i + (i % 16 < 8 ? 2 : 0)] = 255;
    }
    assert_true(sure_file_write("tile.tga", file, sizeof file, NULL));
}

static void write_map(const char *image)
{
    char map[1024];
    snprintf(map, sizeof map,
             "<map orientation='orthogonal' width='20' height='3' tilewidth='16' tileheight='16' "
             "backgroundcolor='#000000'>"
             "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
             "<image source='%s' width='16' height='16'/></tileset><objectgroup name='things'>"
             "<object id='1' type='solid' x='0' y='32' width='112' height='16'/>"
             "<object id='2' type='solid' x='160' y='32' width='96' height='16'/>"
             "<object id='3' type='pickup' gid='1' x='48' y='32' width='16' height='16'/>"
             "<object id='4' type='enemy' gid='1' x='192' y='32' width='16' height='16'/>"
             "</objectgroup></map>",
             image);
    write_text("art.tmx", map);
}

static const Color RED = 0xffff0000U;
static const Color BLUE = 0xff0000ffU;
static const Color BLACK = 0xff000000U;

static void art_goes_with_a_pickup_and_turns_with_an_enemy(void **state)
{
    (void)state;
    write_art();
    write_map("tile.tga");
    play = game_open("art.tmx --size 320x180 --spawn 16,32");
    assert_int_equal(color_at(54, 24, false), RED);
    hold_key(KEY_RIGHT);
    SureId enemy = play->setup->level->entities[3].thing;
    int ticks_each_way[2] = {0};
    for (double before = 0; play->game.tick < 200;) {
        frames(1);
        double now = sure_world_offset(play->setup->level->world, enemy, play->game.tick).x;
        bool going_right = now > before;
        ticks_each_way[going_right]++;
        if (fabs(now - before) > 1e-6) { // it may turn half way through a tick
            assert_int_equal(color_at(196 + (int)now, 24, false), going_right ? BLUE : RED);
        }
        before = now;
    }
    assert_true(ticks_each_way[0] > 20 && ticks_each_way[1] > 20);
    assert_int_equal(color_at(54, 24, false), BLACK);
}

static void a_shape_stands_in_for_an_image_that_is_missing(void **state)
{
    (void)state;
    write_map("missing.png");
    play = game_open("art.tmx --size 320x180 --spawn 16,32");
    assert_int_not_equal(color_at(56, 24, false), BLACK);
    assert_int_equal(color_at(49, 17, false), BLACK);
}

static void the_hero_and_the_camera_cut_through_a_portal(void **state)
{
    (void)state;
    write_text("far.tmx",
               "<map orientation='orthogonal' width='200' height='3' tilewidth='16' "
               "tileheight='16'><objectgroup name='things'>"
               "<object id='1' type='solid' x='0' y='32' width='3200' height='16'/>"
               "<object id='2' type='portal' x='48' y='0' width='16' height='32'><properties>"
               "<property name='target' type='object' value='3'/></properties></object>"
               "<object id='3' name='far' x='2000' y='0' width='16' height='32'/>"
               "</objectgroup></map>");
    play = game_open("far.tmx --size 320x180 --spawn 16,32");
    hold_key(KEY_RIGHT);
    while (!(frames(1) & sound_of(SURE_THING_PORTAL))) {
        assert_true(play->game.tick < 60);
    }
    assert_near(actor_feet(&play->scene->players[0].actor, 0.5).x, 2008, 0);
    assert_near(play->scene->camera.pose.center.x, 2008, 40);
}

static int count_pixels(Color color)
{
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, 160, 40, NULL));
    canvas_fill(&canvas, canvas_bounds(&canvas), BLACK);
    scene_draw_count(play->scene, &canvas, canvas_bounds(&canvas), 1);
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        count += canvas.pixels[i] == color;
    }
    canvas_free(&canvas);
    return count;
}

static void the_count_fills_and_the_last_pickup_can_finish_the_game(void **state)
{
    (void)state;
    write_text("vault.txt", VAULT);
    play = game_open("vault.txt --size 320x180 --goal all");
    assert_true(count_pixels(TEXT_BRIGHT) > 0 && count_pixels(TEXT_ACCENT) == 0);
    hold_key(KEY_RIGHT);
    assert_true(frames(60) & SURE_EVENT_GOAL);
    assert_true(play->scene->goal_tick > 0 && count_pixels(TEXT_ACCENT) > 0);
    close_game(NULL);

    play = game_open("forest --size 320x180");
    assert_int_equal(count_pixels(BLACK), 160 * 40);
}

int main(void)
{
    enter_folder("shown_things");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
#define TEST(name) cmocka_unit_test_teardown(name, close_game)
    const struct CMUnitTest tests[] = {
        TEST(a_door_and_its_collision_go_and_a_restart_brings_them_back),
        TEST(ground_under_water_looks_solid_in_the_collision),
        TEST(each_thing_is_heard_once_as_it_is_met),
        TEST(a_crate_is_heard_once_as_it_lands),
        TEST(every_kind_has_a_sound_of_its_own_which_a_character_file_replaces),
        TEST(art_goes_with_a_pickup_and_turns_with_an_enemy),
        TEST(a_shape_stands_in_for_an_image_that_is_missing),
        TEST(the_hero_and_the_camera_cut_through_a_portal),
        TEST(the_count_fills_and_the_last_pickup_can_finish_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
