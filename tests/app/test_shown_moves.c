// The further moves, gravity, crates and turning platforms in the program.
#include "game.h"
#include "process.h"

#include <stdlib.h>
#include <string.h>

#define MAP "<map orientation='orthogonal' width='12' height='12' tilewidth='16' tileheight='16'>"
#define RED 0xffc8141eU

enum {
    SIDE = 192
};

static Play *play;
static Canvas canvas;

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    canvas_free(&canvas);
    return 0;
}

static void frames(int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(play_frame(play, 1.0 / 60, NULL));
    }
}

static void run_to(SureTick tick)
{
    while (play->game.tick < tick) {
        frames(1);
    }
}

// A blank canvas on the level's first SIDE px each way.
static View blank_view(void)
{
    assert_true(canvas_resize(&canvas, SIDE, SIDE, NULL));
    View view = view_of(&canvas, (SureVec2){0, 0}, 1);
    view.ticks = (double)play->game.tick;
    return view;
}

static Color pixel(int x, int y)
{
    return canvas.pixels[y * SIDE + x];
}

static Color level_at(int x, int y, bool with_collision)
{
    View view = blank_view();
    scene_draw_back(play->scene, &view);
    if (with_collision) {
        scene_draw_collision(play->scene, &view, NULL);
    }
    return pixel(x, y);
}

static const char *clip_playing(void)
{
    return play->setup->look.sheet->clips[play->scene->players[0].actor.animator.clip].name;
}

static void each_move_is_traced_drawn_and_heard(void **state)
{
    (void)state;
    const struct {
        const char *name, *level, *script;
        uint32_t event;
    } moves[] = {
        {"glide", ".@.\n###\n", "60 jump\n", SURE_MOVE_EVENT_GLIDE},
        {"dive", ".@.\n###\n", "20 jump\n9 down\n", SURE_MOVE_EVENT_DIVE},
        {"hang", "..#\n..#\n..#\n..#\n.@#\n###\n", "60 right jump\n", SURE_MOVE_EVENT_HANG},
        {"swim", "..~~~\n..~~~\n.@~~~\n#####\n", "30 right\n", SURE_MOVE_EVENT_SWIM},
        {"push", ".@.c....\n########\n", "30 right\n", SURE_MOVE_EVENT_PUSH}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        write_text("level.txt", moves[i].level);
        write_text("script.txt", moves[i].script);
        const char *trace = run(SUREFOOT " sim level.txt --preset acrobat --input script.txt").out;
        assert_null(strstr(trace, "move"));
        char event[32];
        snprintf(event, sizeof event, "%s\n", moves[i].name);
        assert_contains(trace, event);

        play = game_open("level.txt --preset acrobat --input script.txt --size 160x90");
        while (!(play->result.move_events & moves[i].event)) {
            assert_true(play->following);
            frames(1);
        }
        assert_string_equal(clip_playing(), moves[i].name);
        SoundSet due = play_due_sounds(play);
        int heard = 0;
        for (int number = FIRST_MOVE_SOUND; number < SOUND_COUNT; number++) {
            heard += due.has[number] && strstr(setup_sound(play->setup, number), moves[i].name);
        }
        assert_int_equal(heard, 1);
        close_game(NULL);
    }
}

static void the_cavern_has_an_acrobat_unless_told_otherwise(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"cavern", "acrobat"}, {"cavern --preset agile", "agile"}, {"forest", "agile"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play = game_open("%s --size 160x90", cases[i][0]);
        assert_string_equal(play->setup->preset, cases[i][1]);
        assert_int_equal(play->setup->rules.tuning.dive.speed > 0, i == 0);
        close_game(NULL);
    }
}

// The feet are at the middle of the canvas.
static void draw_hero_under(SureGravity gravity)
{
    SureGame game = play->game;
    game.hero.gravity = (uint8_t)gravity;
    game.hero.mover.position = (SureVec2){SIDE / 2.0, SIDE / 2.0};
    play_jump_to(play, &game);
    View view = blank_view();
    scene_draw_front(play->scene, &view);
}

static void the_sprite_turns_with_gravity(void **state)
{
    (void)state;
    write_text("level.txt", ".@.\n###\n");
    play = game_open("level.txt --size 160x90");
    static Color upright[SIDE * SIDE];
    draw_hero_under(SURE_GRAVITY_DOWN);
    memcpy(upright, canvas.pixels, sizeof upright);
    for (int gravity = SURE_GRAVITY_UP; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        draw_hero_under((SureGravity)gravity);
        assert_int_equal(play->scene->camera.def.gravity, gravity);
        int drawn = 0;
        int same = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            const Color turned[] = {0, pixel(x, SIDE - 1 - y), pixel(SIDE - 1 - y, x),
                                    pixel(y, SIDE - 1 - x)};
            drawn += upright[i] != 0;
            same += upright[i] != 0 && upright[i] == turned[gravity];
        }
        assert_true(drawn > 200);
        assert_int_equal(same, drawn);
    }
}

static void dust_rises_from_a_ceiling_as_from_a_floor(void **state)
{
    (void)state;
    write_text("level.txt", "###\n...\n...\n...\n...\n...\n.@.\n###\n");
    write_text("script.txt", "2 jump\n90\n");
    play = game_open("level.txt --set jump.flips=true --input script.txt --size 160x90");
    while (!(play->result.events & SURE_EVENT_LAND)) {
        assert_true(play->following);
        frames(1);
    }
    const Effects *effects = &play->scene->effects;
    const Particle *last = &effects->particles[effects->next - 1];
    assert_near(last->position.y, 17, 0.01);
    assert_true(last->velocity.y > 0 && last->gravity.y > 0);
}

static void a_hero_who_falls_up_is_lost_past_the_top_of_the_level(void **state)
{
    (void)state;
    write_text("sky.tmx",
               MAP "<objectgroup><object name='player' x='96' y='160'/>"
                   "<object name='ground' y='160' width='192' height='32'/></objectgroup></map>");
    write_text("script.txt", "2 jump\n90\n");
    Outcome last = run(SUREFOOT " sim sky.tmx --set jump.flips=true --input script.txt"
                                " | grep -B1 pit | head -1 | cut -d, -f3");
    assert_near(strtod(last.out, NULL), -24 + 5, 5);
}

// A red tile that is a crate, and one stretched into a bar that turns a quarter in half a second.
static void open_yard(void)
{
    assert_true(canvas_resize(&canvas, 16, 16, NULL));
    canvas_fill(&canvas, canvas_bounds(&canvas), RED);
    assert_true(png_save(&canvas, "red.png", NULL));
    write_text(
        "yard.tmx", MAP
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='red.png'/></tileset>"
        "<objectgroup><object id='1' name='player' x='16' y='160'/>"
        "<object id='2' name='ground' y='160' width='192' height='32'/>"
        "<object id='3' type='crate' gid='1' x='32' y='160' width='16' height='16'/>"
        "<object id='4' type='solid' gid='1' x='64' y='56' width='64' height='16'>"
        "<properties><property name='spin' type='float' value='180'/></properties>"
        "</object></objectgroup></map>");
    write_text("script.txt", "90 right\n");
    play = game_open("yard.tmx --preset acrobat --input script.txt --size 160x90");
}

static void a_turning_bar_and_its_collision_are_drawn_turned(void **state)
{
    (void)state;
    open_yard();
    assert_true(level_at(70, 48, false) == RED && level_at(96, 22, false) != RED);
    Color solid = level_at(70, 48, true);
    run_to(30);
    assert_true(level_at(70, 48, false) != RED && level_at(96, 22, false) == RED);
    assert_int_equal(level_at(96, 22, true), solid);
    assert_int_equal(level_at(70, 48, true), level_at(20, 48, true));
    assert_contains(run(SUREFOOT " info yard.tmx").out, "spin=180");
}

static void assert_crate_at(int x)
{
    assert_int_equal(level_at(x + 8, 152, false), RED);
    assert_int_equal(level_at(40, 152, false) == RED, x == 32);
    assert_int_equal(level_at(x + 8, 152, true), level_at(96, 48, true));
}

static void a_crate_is_drawn_where_it_is_through_a_reload_and_a_rewind(void **state)
{
    (void)state;
    open_yard();
    SureGame start = play->game;
    assert_crate_at(32);
    run_to(90);
    int x = (int)play->game.hero.mover.position.x + 6;
    assert_true(x > 90);
    assert_crate_at(x);
    assert_true(play_load(play, &play->setup->request, true, NULL));
    assert_crate_at(x);
    play_jump_to(play, &start);
    assert_crate_at(32);
    assert_contains(run(SUREFOOT " info yard.tmx").out, "crate      16 x 16 px at 32,144");
}

static void a_reload_keeps_a_hero_on_a_ceiling_that_was_lowered(void **state)
{
    (void)state;
    const char *room = MAP "<objectgroup><object name='player' x='96' y='160'/>"
                           "<object name='ground' y='160' width='192' height='32'/>"
                           "<object name='ground' width='192' height='%d'/></objectgroup></map>";
    run("printf \"%s\" 32 > room.tmx", room);
    write_text("script.txt", "2 jump\n58\n");
    play = game_open("room.tmx --set jump.flips=true --input script.txt --size 160x90");
    run_to(60);
    run("printf \"%s\" 35 > room.tmx", room);
    assert_true(play_load(play, &play->setup->request, true, NULL));
    assert_int_equal(play->game.tick, 60);
    frames(30);
    assert_int_equal(play->game.hero.gravity, SURE_GRAVITY_UP);
    assert_near(play->game.hero.mover.position.y, 35, 0.01);
}

int main(void)
{
    enter_folder("shown_moves");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
#define TEST(name) cmocka_unit_test_teardown(name, close_game)
    const struct CMUnitTest tests[] = {
        TEST(each_move_is_traced_drawn_and_heard),
        TEST(the_cavern_has_an_acrobat_unless_told_otherwise),
        TEST(the_sprite_turns_with_gravity),
        TEST(dust_rises_from_a_ceiling_as_from_a_floor),
        TEST(a_hero_who_falls_up_is_lost_past_the_top_of_the_level),
        TEST(a_turning_bar_and_its_collision_are_drawn_turned),
        TEST(a_crate_is_drawn_where_it_is_through_a_reload_and_a_rewind),
        TEST(a_reload_keeps_a_hero_on_a_ceiling_that_was_lowered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
