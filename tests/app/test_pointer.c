// Pointing and clicking inside the game loop, run a frame at a time on SDL's dummy display.
#include "game.h"
#include "inspector/inspector.h"
#include "pointer/pointer.h"
#include "process.h"

#include <stdlib.h>
#include <string.h>

#define ROOM                                                                                       \
    "..............\n"                                                                             \
    ".@..=..#e....#\n"                                                                             \
    "##############\n"

static const SureVec2 LEDGE = {72, 20};
static const SureVec2 FLOOR = {72, 40};

static Play *play;
static Pointer *pointer;

static void frames(int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(play_frame(play, 0.1, NULL));
    }
}

static void open_game(const char *level)
{
    write_text("room.txt", ROOM);
    play = game_open("%s --size 480x270", level);
    pointer = play_overlay(play, &POINTER_OVERLAY);
    frames(1);
}

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    (void)remove("surefoot.ini");
    return 0;
}

static void press(int key, bool control)
{
    play_handle_event(play,
                      &(Event){.type = EVENT_KEY, .code = key, .down = true, .control = control});
    play_handle_event(play, &(Event){.type = EVENT_KEY, .code = key});
}

static void click(Box box)
{
    Event event = {.type = EVENT_MOUSE_BUTTON, .code = 1, .down = true};
    event.x = box.x + box.width / 2;
    event.y = box.y + box.height / 2;
    play_handle_event(play, &event);
    event.down = false;
    play_handle_event(play, &event);
}

static void click_at(SureVec2 point)
{
    click(view_box(&pointer->view, (SureRect){point.x, point.y, 0, 0}));
}

static void choose(const char *start)
{
    assert_true(pointer->menu.is_open);
    for (int i = 0; i < pointer->menu.count; i++) {
        if (strncmp(pointer->menu.items[i].text, start, strlen(start)) == 0) {
            click(pointer->menu.items[i].box);
            return;
        }
    }
    fail_msg("the menu has no \"%s\"", start);
}

static SureMeaning meaning_at(SureVec2 point)
{
    Picked picked = parts_pick(play, pointer->view.ticks, point);
    assert_true(picked.count > 0);
    return picked.items[0].part.meaning;
}

static const char *saved(void)
{
    return run("cat surefoot.ini").out;
}

static void a_click_changes_a_meaning_and_keeps_the_hero_and_the_sliders(void **state)
{
    (void)state;
    open_game("room.txt --set run.speed=77");
    Inspector *inspector = play_overlay(play, &INSPECTOR_OVERLAY);
    tuner_set_text(&inspector->tuner, play, sure_tunable_find("run.speed", NULL), "123");
    play->game.hero.mover.position.x = 40;
    click_at(LEDGE);
    choose("hazard");
    assert_int_equal(meaning_at(LEDGE), SURE_MEANS_HAZARD);
    click_at(LEDGE);
    choose("ladder");
    assert_int_equal(meaning_at(LEDGE), SURE_MEANS_LADDER);
    assert_null(strstr(saved(), "hazard"));
    assert_contains(saved(), "[level]\nladder = ");

    press(KEY_LETTER('Z'), true);
    assert_int_equal(meaning_at(LEDGE), SURE_MEANS_HAZARD);
    press(KEY_LETTER('Z'), true);
    assert_int_equal(meaning_at(LEDGE), SURE_MEANS_ONE_WAY);
    assert_false(sure_files_exist(NULL, "surefoot.ini"));
    assert_true(play->game.hero.mover.position.x == 40);
    assert_true(play->setup->unscaled.run.speed == 123);
    assert_int_equal(tuner_unsaved_count(&inspector->tuner, play), 1);
}

static void edits_in_a_text_editor_outlast_saving_and_undoing(void **state)
{
    (void)state;
    write_text("surefoot.ini", "scale = 1\r\n");
    open_game("room.txt");
    click_at(LEDGE);
    run("printf 'run.speed = 99\\r\\n' >> surefoot.ini");
    choose("hazard");
    assert_true(play->setup->unscaled.run.speed == 99);
    run("printf 'ignore = e\\r\\n' >> surefoot.ini");
    press(KEY_LETTER('Z'), true);
    assert_string_equal(saved(), "scale = 1\r\nrun.speed = 99\r\n\r\n[level]\r\nignore = e\r\n");
}

static void a_rule_that_cannot_be_used_is_not_saved(void **state)
{
    write_text("one.tmx", "<map orientation='orthogonal' width='6' height='3' tilewidth='16' "
                          "tileheight='16'><objectgroup name='Things'><object id='1' name='Ground' "
                          "x='0' y='32' width='96' height='16'/></objectgroup></map>");
    open_game("one.tmx");
    click_at(FLOOR);
    choose("ignored");
    assert_contains(play->notice, "Nothing was changed");
    assert_int_equal(meaning_at(FLOOR), SURE_MEANS_SOLID);
    assert_false(sure_files_exist(NULL, "surefoot.ini"));
    close_game(state);

    write_text("wait.txt", "600\n");
    open_game("room.txt --input wait.txt");
    click_at(LEDGE);
    choose("solid");
    assert_contains(play->notice, "replay");
    assert_true(play->following);
    close_game(state);

    open_game("forest");
    click_at(play->game.hero.mover.position);
    choose("Start the hero here");
    assert_contains(play->notice, "built-in");
    assert_false(sure_files_exist(NULL, "surefoot.ini"));
}

static void a_flag_that_overrules_the_rule_is_named(void **state)
{
    (void)state;
    open_game("room.txt --ladder one_way");
    click_at(LEDGE);
    choose("hazard");
    assert_contains(play->notice, "--ladder");
}

static void a_thing_that_moves_is_pointed_at_where_it_is(void **state)
{
    (void)state;
    open_game("room.txt");
    SureVec2 home = {136, 28};
    for (int i = 0; i < 30 && parts_pick(play, pointer->view.ticks, (SureVec2){168, 28}).count == 0;
         i++) {
        frames(1);
    }
    assert_int_equal(meaning_at((SureVec2){168, 28}), SURE_MEANS_ENEMY);
    assert_int_equal(parts_pick(play, pointer->view.ticks, home).count, 0);
}

static void doubts_with_no_place_are_answered_from_the_list_or_by_a_click(void **state)
{
    (void)state;
    write_text("bare.txt", "......\n......\n######\n");
    open_game("bare.txt");
    assert_int_equal(play->setup->level->doubt_count, 2);
    click_at((SureVec2){80, 20});
    choose("Start the hero here");
    assert_true(play->game.hero.mover.position.x == 80);
    assert_int_equal(play->setup->level->doubt_count, 1);
    frames(1);
    click(pointer->marks.items[0].row);
    choose("As it is");
    assert_int_equal(play->setup->level->doubt_count, 0);
    assert_contains(saved(), "goal = none");
}

static void a_level_with_nothing_solid_opens_to_be_given_its_ground(void **state)
{
    (void)state;
    write_text("soft.tmx", "<map orientation='orthogonal' width='9' height='3' tilewidth='16' "
                           "tileheight='16'><objectgroup name='Things'>"
                           "<object name='Stuff' x='0' y='32' width='144' height='16'/>"
                           "<object name='Player' x='16' y='8' width='16' height='24'/>"
                           "</objectgroup></map>");
    open_game("soft.tmx");
    frames(30);
    click(pointer->marks.items[0].row);
    choose("solid = ");
    assert_int_equal(meaning_at(FLOOR), SURE_MEANS_SOLID);
    frames(30);
    assert_true(play->game.hero.mover.position.y == 32);
}

static void a_doubt_out_of_view_is_found_from_its_number(void **state)
{
    (void)state;
    write_text("far.tmx", "<map orientation='orthogonal' width='99' height='3' tilewidth='16' "
                          "tileheight='16'><objectgroup name='Things'>"
                          "<object id='1' name='Ground' x='0' y='32' width='1584' height='16'/>"
                          "<object id='2' name='Player' x='16' y='8' width='16' height='24'/>"
                          "<object id='3' name='Goal' x='1500' y='16' width='16' height='16'/>"
                          "<object id='4' name='Bob&apos;s urn; #2 with café' x='1200' y='16' "
                          "width='16' height='16'/></objectgroup></map>");
    SureVec2 urn = {1208, 24};
    open_game("far.tmx");
    assert_int_equal(play->setup->level->doubt_count, 1);
    assert_false(rects_touch(pointer->view.area, (SureRect){urn.x, urn.y, 0, 0}));
    click(pointer->marks.items[0].badge);
    frames(1);
    assert_true(rects_touch(pointer->view.area, (SureRect){urn.x, urn.y, 0, 0}));
    choose("solid = ");
    assert_int_equal(meaning_at(urn), SURE_MEANS_SOLID);
    assert_int_equal(play->setup->level->doubt_count, 0);
}

static void the_menu_holds_the_game_and_gives_way_to_keys_and_the_inspector(void **state)
{
    (void)state;
    open_game("room.txt");
    SureTick tick = play->game.tick;
    click_at(LEDGE);
    frames(1);
    assert_int_equal(play->game.tick, tick);
    press(KEY_ESCAPE, false);
    assert_false(play->quit || pointer->menu.is_open);
    click_at(LEDGE);
    press(KEY_SPACE, false);
    frames(1);
    assert_true(play->game.tick > tick);

    press(KEY_TAB, false);
    frames(1);
    const Inspector *inspector = play_overlay(play, &INSPECTOR_OVERLAY);
    click(layout_row(&inspector->layout, inspector->scroll, inspector->focus));
    assert_false(pointer->menu.is_open);
    assert_true(tuner_unsaved_count(&inspector->tuner, play) > 0);
}

int main(void)
{
    enter_folder("pointer");
    // No surefoot.ini is looked for above this folder.
    write_text(".git", "");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
#define TEST(name) cmocka_unit_test_teardown(name, close_game)
    const struct CMUnitTest tests[] = {
        TEST(a_click_changes_a_meaning_and_keeps_the_hero_and_the_sliders),
        TEST(edits_in_a_text_editor_outlast_saving_and_undoing),
        TEST(a_rule_that_cannot_be_used_is_not_saved),
        TEST(a_flag_that_overrules_the_rule_is_named),
        TEST(a_thing_that_moves_is_pointed_at_where_it_is),
        TEST(doubts_with_no_place_are_answered_from_the_list_or_by_a_click),
        TEST(a_level_with_nothing_solid_opens_to_be_given_its_ground),
        TEST(a_doubt_out_of_view_is_found_from_its_number),
        TEST(the_menu_holds_the_game_and_gives_way_to_keys_and_the_inspector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
