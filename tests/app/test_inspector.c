// The inspector inside the game loop, run a frame at a time on SDL's dummy display.
#include "commands/commands.h"
#include "draw/text.h"
#include "game.h"
#include "inspector/inspector.h"
#include "process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SKY "#......................................#\n"
#define FLOOR "########################################\n"
#define ROOM SKY SKY SKY SKY SKY SKY "#.@....................................#\n" FLOOR

static Play *play;
static Inspector *inspector;

static void frames(int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(play_frame(play, 1.0 / 60, NULL));
    }
}

// Long enough for a changed file to be seen and to settle.
static void let_files_load(void)
{
    for (int i = 0; i < 3; i++) {
        assert_true(play_frame(play, 0.125, NULL));
    }
}

static void send(Event event)
{
    play_handle_event(play, &event);
}

static void tap(EventType type, int code)
{
    send((Event){.type = type, .code = code, .down = true});
    send((Event){.type = type, .code = code});
}

static void hold(int key, int count)
{
    send((Event){.type = EVENT_KEY, .code = key, .down = true});
    frames(count);
    send((Event){.type = EVENT_KEY, .code = key});
}

static void control(char letter)
{
    send((Event){.type = EVENT_KEY, .code = KEY_LETTER(letter), .down = true, .control = true});
    send((Event){.type = EVENT_KEY, .code = KEY_LETTER(letter)});
}

static void click(Box box, double share)
{
    Event event = {.type = EVENT_MOUSE_BUTTON, .code = 1, .down = true};
    event.x = box.x + pixel_round(share * (box.width - 1));
    event.y = box.y + box.height / 2;
    send(event);
    event.down = false;
    send(event);
}

static void open_game(const char *options)
{
    write_text("room.txt", ROOM);
    play = game_open("room.txt --size 480x270 %s", options);
    for (int i = 0; OVERLAYS[i]; i++) {
        inspector = OVERLAYS[i] == &INSPECTOR_OVERLAY ? play->overlays[i] : inspector;
    }
    tap(EVENT_KEY, KEY_TAB);
    frames(1);
    tap(EVENT_KEY, KEY_PAGE_UP);
    tap(EVENT_KEY, KEY_PAGE_DOWN);
}

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    run("rm -f *.ini");
    return 0;
}

static double value_of(const char *key)
{
    return sure_tuning_get(&play->setup->rules.tuning, key);
}

// Goes to a row with the arrow keys, and returns its place.
static Box go_to(const char *key)
{
    int index = (int)(sure_tunable_find(key, NULL) - sure_tunable_at(0));
    while (inspector->focus != index) {
        tap(EVENT_KEY, inspector->focus < index ? KEY_DOWN : KEY_UP);
    }
    return layout_row(&inspector->layout, inspector->scroll, index);
}

static void type(const char *key, const char *digits)
{
    go_to(key);
    tap(EVENT_KEY, KEY_ENTER);
    for (; *digits; digits++) {
        tap(EVENT_KEY, *digits == '.' ? KEY_PERIOD : 30 + (*digits - '0' + 9) % 10);
    }
    tap(EVENT_KEY, KEY_ENTER);
}

static SureVec2 feet(void)
{
    return play->game.hero.mover.position;
}

static Figures figures_of(const char *preset, const char *key, double value)
{
    SureTuning tuning;
    SureRules rules;
    Figures figures;
    assert_true(sure_tuning_preset(&tuning, preset, NULL));
    tuning.body.shape = SURE_BODY_BOX;
    assert_true(sure_tuning_set(&tuning, key, value, NULL));
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    assert_true(measure_figures(&rules, &figures));
    return figures;
}

static void the_figures_are_those_of_the_real_jump(void **state)
{
    (void)state;
    Figures snappy = figures_of("snappy", "jump.air_jumps", 2);
    assert_near(snappy.height, 76.694, 0.01);
    assert_near(snappy.air_time, 0.75, 1e-9);
    assert_near(figures_of("momentum", "jump.air_jumps", 0).height, 131.75, 0.01);
    // Nearly 45 ticks at 3 px, the 12 px of the body, and with coyote time six ticks more, less the
    // height that they lose.
    assert_in_range(figures_of("snappy", "jump.coyote", 0).gap, 144, 151);
    assert_in_range(snappy.gap, 159, 168);
    assert_false(figures_of("snappy", "fall.gravity", 0).lands);
    assert_near(figures_of("snappy", "run.speed", 0).gap, 0, 0);
}

static void the_figures_follow_the_further_jump_tunables(void **state)
{
    (void)state;
    Figures plain = figures_of("snappy", "jump.air_jumps", 0);
    assert_near(plain.running_height, plain.height, 0.01);
    // Six ticks at 420 px/s come before the usual arc, give or take one.
    assert_near(figures_of("snappy", "jump.hold_time", 0.1).height, plain.height + 42, 7);
    Figures bonus = figures_of("snappy", "jump.run_bonus", 80);
    assert_near(bonus.height, plain.height, 0);
    assert_near(bonus.running_height, figures_of("snappy", "jump.speed", 500).height, 0.01);
    assert_near(figures_of("snappy", "run.sprint_speed", 300).gap,
                figures_of("snappy", "run.speed", 300).gap, 0.1);
    assert_near(figures_of("snappy", "glide.speed", 20).air_time, plain.air_time, 0);
    assert_near(figures_of("snappy", "ledge.reach", 8).gap, plain.gap, 0);
    Figures flips = figures_of("snappy", "jump.flips", 1);
    assert_true(flips.flips && !flips.lands);
}

static void a_choice_steps_through_its_words(void **state)
{
    (void)state;
    open_game("--preset agile");
    Box row = go_to("dash.directions");
    const double values[] = {4, 8, 8};
    for (int i = 0; i < COUNT_OF(values); i++) {
        tap(EVENT_KEY, KEY_RIGHT);
        assert_near(value_of("dash.directions"), values[i], 0);
    }
    click(row, 0.5);
    assert_near(value_of("dash.directions"), 2, 0);
}

static void every_preset_and_section_has_a_button_that_holds_its_name(void **state)
{
    (void)state;
    open_game("");
    const Layout *layout = &inspector->layout;
    int missing = layout_line_count() - sure_tunable_count();
    for (int i = 0; sure_preset_name(i); i++) {
        missing++;
    }
    for (const Button *it = layout->buttons; it < layout->buttons + layout->button_count; it++) {
        int amount = it->action.amount;
        if (it->action.verb == DO_PRESET || it->action.verb == DO_SHOW_SECTION) {
            const char *name = it->action.verb == DO_PRESET ? sure_preset_name(amount)
                                                            : sure_tunable_at(amount)->section;
            assert_true(text_width(name, layout->unit) < it->box.width);
            assert_int_equal(box_intersect(it->box, layout->panel).width, it->box.width);
            missing--;
        }
    }
    assert_int_equal(missing, 0);
    assert_true(layout->visible_lines >= 10);
}

static void the_arcs_are_the_full_and_the_shortest_jump(void **state)
{
    (void)state;
    open_game("");
    const double heights[] = {20.057, 76.694};
    const int ticks[] = {22, 45};
    for (int full = 0; full < 2; full++) {
        Arc arc;
        measure_arc(&play->game, &play->setup->game, full, &arc);
        double top = feet().y;
        for (int i = 0; i < arc.count; i++) {
            top = fmin(top, arc.points[i].y);
        }
        assert_near(feet().y - top, heights[full], 0.01);
        assert_near(arc.points[arc.count - 1].x, feet().x + 3 * ticks[full], 0.01);
    }
}

static void every_tunable_can_be_turned_to_both_ends(void **state)
{
    (void)state;
    open_game("--preset agile --set body.height=96 --set crouch.height=4");
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        Box row = go_to(tunable->key);
        click(row, 0);
        double low = value_of(tunable->key);
        click(row, 1);
        if (value_of(tunable->key) == low ||
            (dial_is_slider(tunable) && low > tunable->slider_min)) {
            fail_msg("%s went from %g to %g", tunable->key, low, value_of(tunable->key));
        }
        tap(EVENT_KEY, KEY_DELETE);
        assert_int_equal(tuner_unsaved_count(&inspector->tuner, play), 0);
    }
}

static void the_keyboard_and_the_gamepad_turn_values_by_round_steps(void **state)
{
    (void)state;
    open_game("");
    go_to("fall.gravity");
    tap(EVENT_KEY, KEY_RIGHT);
    assert_near(value_of("fall.gravity"), 1120, 0);
    tap(EVENT_PAD_BUTTON, PAD_DOWN);
    tap(EVENT_PAD_BUTTON, PAD_LEFT);
    assert_near(value_of("fall.max_speed"), 590, 0);
    send((Event){.type = EVENT_PAD_BUTTON, .code = PAD_RIGHT, .down = true});
    frames(200);
    assert_true(isinf(value_of("fall.max_speed")));
    tap(EVENT_PAD_BUTTON, PAD_EAST);
    assert_near(value_of("fall.max_speed"), 600, 0);
    assert_near(feet().x, 40, 0);
    type("jump.coyote", "0.123");
    assert_near(value_of("jump.coyote"), 0.123, 0);
    type("jump.cut", "7");
    assert_contains(play->notice, "out of range");
}

static void a_preset_is_one_click_and_can_be_undone(void **state)
{
    (void)state;
    open_game("");
    type("jump.speed", "333");
    for (int i = 0; i < inspector->layout.button_count; i++) {
        Button button = inspector->layout.buttons[i];
        if (button.action.verb == DO_PRESET && button.action.amount == 1) {
            click(button.box, 0.5);
        }
    }
    assert_near(value_of("jump.speed"), 500, 0);
    control('Z');
    assert_near(value_of("jump.speed"), 333, 0);
    assert_string_equal(inspector->tuner.preset, "snappy");
}

static void every_preset_has_a_number_key(void **state)
{
    (void)state;
    open_game("");
    for (int i = 0; sure_preset_name(i); i++) {
        tap(EVENT_KEY, KEY_ONE + i);
        assert_string_equal(inspector->tuner.preset, sure_preset_name(i));
    }
}

static double highest_after(SureTick tick)
{
    double top = INFINITY;
    for (; tick <= inspector->history.last; tick++) {
        top = fmin(top, history_at(&inspector->history, tick)->game.hero.mover.position.y);
    }
    return 112 - top;
}

static void a_change_while_rewound_bends_the_path_at_once(void **state)
{
    (void)state;
    open_game("");
    frames(5);
    hold(KEY_SPACE, 50);
    SureTick end = play->game.tick;
    click(inspector->layout.track, 0);
    assert_int_equal(play->game.tick, 0);
    assert_near(highest_after(0), 76.694, 0.01);
    type("fall.gravity", "2200");
    assert_near(highest_after(0), 36.667, 0.01);

    // Left alone it plays the recorded buttons, and any button takes over.
    tap(EVENT_KEY, KEY_LETTER('P'));
    frames(16);
    assert_near(112 - feet().y, 36.667, 0.5);
    assert_int_equal(inspector->history.last, end);
    hold(KEY_LETTER('D'), 1);
    assert_int_equal(inspector->history.last, play->game.tick);
}

static void time_can_be_stepped_slowed_and_rewound_30_seconds(void **state)
{
    (void)state;
    open_game("");
    for (int i = 0; i < 4 * 35; i++) {
        assert_true(play_frame(play, 0.25, NULL));
    }
    SureTick end = play->game.tick;
    tap(EVENT_KEY, KEY_PERIOD);
    frames(3);
    assert_int_equal(play->game.tick, end + 1);
    for (int i = 0; i < 6; i++) { // a trembling trigger is one press
        send((Event){.type = EVENT_PAD_AXIS, .code = 4, .value = 0.55 - 0.1 * (i % 2)});
    }
    send((Event){.type = EVENT_PAD_AXIS, .code = 4, .value = 0});
    assert_int_equal(play->game.tick, end);
    click(inspector->layout.track, 0);
    assert_int_equal(play->game.tick, end + 1 - 1800);
    tap(EVENT_KEY, KEY_MINUS);
    tap(EVENT_KEY, KEY_LETTER('P'));
    frames(20);
    assert_int_equal(play->game.tick, end + 1 - 1800 + 11);
}

static void a_first_save_makes_a_file_of_unscaled_values(void **state)
{
    (void)state;
    write_text("hero.ini", "someone else's");
    open_game("--scale 2 --preset momentum");
    type("fall.gravity", "1500");
    assert_near(value_of("fall.gravity"), 3000, 0);
    control('S');
    assert_contains(play->notice, "--character hero-2.ini");
    assert_string_equal(run("cat hero.ini hero-2.ini").out,
                        "someone else'spreset = momentum\n\n[fall]\ngravity = 1500\n");
    let_files_load();
    assert_contains(play->notice, "Saved");
    write_text("hero-2.ini", "[fall]\ngravity = 700\n");
    let_files_load();
    assert_near(value_of("fall.gravity"), 1400, 0);
}

static void quitting_with_changes_asks_first(void **state)
{
    (void)state;
    write_text("hero.ini", "[fall]\ngravity = 900 # mine\n");
    open_game("--character hero.ini");
    type("fall.gravity", "1000");
    send((Event){.type = EVENT_QUIT});
    frames(1);
    tap(EVENT_KEY, KEY_ESCAPE);
    assert_false(play->quit || inspector->is_asking);

    // A save that fails does not quit.
    write_text("hero.ini", "[fall]\ngrav");
    send((Event){.type = EVENT_QUIT});
    tap(EVENT_KEY, KEY_ENTER);
    assert_false(play->quit);
    assert_contains(play->notice, "Not saved. hero.ini:2");

    write_text("hero.ini", "[fall]\ngravity = 900 # mine\n");
    send((Event){.type = EVENT_QUIT});
    tap(EVENT_KEY, KEY_ENTER);
    assert_true(play->quit);
    assert_string_equal(run("cat hero.ini").out, "[fall]\ngravity = 1000 # mine\n");
}

static void a_changed_character_file_joins_what_is_not_saved(void **state)
{
    (void)state;
    write_text("hero.ini", "[run]\nspeed = 120\n");
    open_game("--character hero.ini");
    hold(KEY_LETTER('D'), 10);
    type("jump.speed", "333");
    write_text("hero.ini", "[run]\nspeed = 2");
    run("printf '00\\n[jum' >>hero.ini");
    let_files_load();
    assert_contains(inspector->reloader.problem, "hero.ini:3");
    assert_near(value_of("run.speed"), 120, 0);

    run("echo 'p]' >>hero.ini");
    let_files_load();
    assert_string_equal(inspector->reloader.problem, "");
    assert_near(value_of("run.speed"), 200, 0);
    assert_near(value_of("jump.speed"), 333, 0);
    assert_int_equal(tuner_unsaved_count(&inspector->tuner, play), 1);
    assert_near(feet().x, 60, 1e-9);
}

static void a_changed_level_keeps_the_hero_in_place(void **state)
{
    (void)state;
    open_game("");
    hold(KEY_LETTER('D'), 10);
    type("jump.speed", "333");
    write_text("room.txt", "");
    let_files_load();
    assert_contains(inspector->reloader.problem, "room.txt");
    assert_near(feet().y, 112, 0.01);
    write_text("room.txt", SKY SKY SKY SKY SKY SKY SKY "#@\n" FLOOR);
    let_files_load();
    frames(20);
    assert_near(feet().x, 70, 1e-9);
    assert_near(feet().y, 128, 0.01);
    assert_near(value_of("jump.speed"), 333, 0);
}

static void a_half_written_image_leaves_the_last_good_one(void **state)
{
    (void)state;
    run("cp '%s'/assets/hero.json '%s'/assets/hero.png .", SUREFOOT_SOURCE_DIR,
        SUREFOOT_SOURCE_DIR);
    write_text("hero.ini", "[sprite]\nsheet = hero.json\n");
    open_game("--character hero.ini");
    run("head -c 100 hero.png >cut && mv hero.png whole && mv cut hero.png");
    let_files_load();
    assert_contains(inspector->reloader.problem, "hero.png");
    assert_non_null(play->scene->sheet.image.pixels);

    run("mv whole hero.png");
    write_text("hero.json", "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}}]}");
    let_files_load();
    assert_int_equal(play->setup->look.sheet->frame_count, 1);
}

// Rewrites the room's lowest row, from the spawn on.
static void edit_floor(const char *row)
{
    char text[sizeof ROOM];
    const char *room = ROOM;
    const char *spawn = strchr(room, '@');
    snprintf(text, sizeof text, "%.*s%s%s", (int)(spawn - room), room, row, spawn + strlen(row));
    write_text("room.txt", text);
    let_files_load();
}

static bool has_key(void)
{
    return sure_game_flag(&play->game, &play->setup->game, "key");
}

static void things_go_back_with_a_rewind_or_a_restart(void **state)
{
    (void)state;
    open_game("");
    edit_floor("@.o.k.D");
    SureTick start = play->game.tick;
    tap(EVENT_KEY, KEY_TAB);
    hold(KEY_LETTER('D'), 45);
    SureGame end = play->game;
    assert_true(end.level.pickups == 1 && has_key() && feet().x > 160);

    inspector_seek(inspector, play, start + 12);
    assert_true(play->game.level.pickups == 1 && !has_key());
    inspector_seek(inspector, play, start);
    assert_int_equal(play->game.level.pickups, 0);
    inspector_seek(inspector, play, end.tick);
    assert_int_equal(sure_game_hash(&play->game), sure_game_hash(&end));

    // A slower hero would have the coin by now, and not the key.
    inspector_seek(inspector, play, start);
    tuner_set(&inspector->tuner, play, sure_tunable_find("run.speed", NULL), 50);
    inspector_seek(inspector, play, end.tick);
    assert_true(play->game.level.pickups == 1 && !has_key());

    tap(EVENT_KEY, KEY_LETTER('R'));
    assert_int_equal(play->game.level.pickups, 0);
}

static int things_present(SureThingKind kind, double x)
{
    const SureWorld *world = play->setup->level->world;
    int count = 0;
    for (SureId id = {0}; (id = sure_world_next(world, id)).generation;) {
        const SureThing *thing = sure_world_thing(world, id);
        SureItem item;
        sure_world_item(world, id, &item, NULL);
        count += thing && thing->kind == kind && fabs(item.bounds.x - x) < 8 &&
                 sure_game_thing(&play->game, &play->setup->game, id).present;
    }
    return count;
}

// The edit puts a coin before all other things, which gives each of them another number.
static void an_edited_level_keeps_what_became_of_its_things(void **state)
{
    (void)state;
    open_game("");
    edit_floor("@...o.k.D");
    tap(EVENT_KEY, KEY_TAB);
    hold(KEY_LETTER('D'), 43);
    SureTick in_doorway = play->game.tick;
    SureVec2 place = feet();
    assert_near(place.x, 168, 4);
    edit_floor("@.o.o.k.D");
    for (int rewound = 0; rewound < 2; rewound++) {
        assert_near(feet().x, place.x, 1e-9);
        assert_near(feet().y, place.y, 1e-9);
        assert_true(play->game.level.pickups == 1 && has_key());
        assert_int_equal(things_present(SURE_THING_PICKUP, 64), 1);
        assert_int_equal(things_present(SURE_THING_PICKUP, 96), 0);
        assert_int_equal(things_present(SURE_THING_KEY, 128), 0);
        inspector_seek(inspector, play, in_doorway);
    }
}

static void a_preview_takes_nothing_and_goes_through_an_open_door(void **state)
{
    (void)state;
    open_game("");
    write_text("room.txt", "#...D....#\n#...D....#\n#...D....#\n#...D....#\n#...D....#\n"
                           "#...D....#\n#k@.D....#\n##########\n");
    let_files_load();
    Arc arc;
    measure_arc(&play->game, &play->setup->game, true, &arc);
    assert_near(arc.points[arc.count - 1].x, 58, 0.1);
    play->game.hero.facing = -1;
    frames(2);
    assert_false(has_key());
    tap(EVENT_KEY, KEY_TAB);
    hold(KEY_LETTER('A'), 6);
    hold(KEY_LETTER('D'), 6);
    measure_arc(&history_at(&inspector->history, play->game.tick)->game, &play->setup->game, true,
                &arc);
    assert_true(arc.points[arc.count - 1].x > 80);
}

static void the_surefoot_ini_of_the_level_is_reloaded_and_saved_to(void **state)
{
    (void)state;
    write_text("surefoot.ini", "# Ours\n[run]\nspeed = 60\n");
    open_game("");
    assert_near(value_of("run.speed"), 60, 0);
    write_text("surefoot.ini", "# Ours\n[run]\nspeed = 70\n\n[level]\nhazard = edge:top\n");
    let_files_load();
    assert_near(value_of("run.speed"), 70, 0);
    type("run.speed", "80");
    control('S');
    assert_string_equal(run("cat *.ini").out,
                        "# Ours\n[run]\nspeed = 80\n\n[level]\nhazard = edge:top\n");

    // A level from another game brings that game's file.
    run("mkdir -p other");
    write_text("other/surefoot.ini", "[jump]\nspeed = 300\n");
    write_text("other/room.txt", ROOM);
    send((Event){.type = EVENT_DROP, .path = "other/room.txt"});
    assert_near(value_of("run.speed"), 180, 0);
    assert_near(value_of("jump.speed"), 300, 0);
}

static void drop(const char *path, const char *text)
{
    write_text(path, text);
    send((Event){.type = EVENT_DROP, .path = path});
    frames(1);
}

static void a_dropped_file_opens_whatever_its_kind(void **state)
{
    (void)state;
    open_game("--spawn 100,112 --preset momentum");
    drop("other.ini", "[run]\nspeed = 60\n");
    assert_near(value_of("jump.speed"), 420, 0);
    assert_near(feet().x, 100, 0);
    drop("other.json", "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}}]}");
    assert_int_equal(play->setup->look.sheet->frame_count, 1);
    drop("other.txt", "@...\n####\n");
    assert_near(feet().x, 8, 0);
    drop("walk.txt", "10 right\n");
    frames(20);
    assert_near(feet().x, 18, 1e-9);
    drop("broken.ldtk", "{\"levels\": [");
    assert_contains(play->notice, "broken.ldtk");
    assert_near(feet().x, 18, 1e-9);
}

static void it_draws_at_any_size(void **state)
{
    (void)state;
    const char *sizes[] = {"--size 160x90", "--size 200x900", "--size 1500x100"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        open_game(sizes[i]);
        type("fall.gravity", "0");
        hold(KEY_SPACE, 3);
        tap(EVENT_KEY, KEY_COMMA);
        send((Event){.type = EVENT_QUIT});
        frames(1);
        assert_false(inspector->figures.lands);
        close_game(state);
    }
}

int main(void)
{
    enter_folder("inspector");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_figures_are_those_of_the_real_jump, close_game),
        cmocka_unit_test_teardown(the_figures_follow_the_further_jump_tunables, close_game),
        cmocka_unit_test_teardown(a_choice_steps_through_its_words, close_game),
        cmocka_unit_test_teardown(every_preset_and_section_has_a_button_that_holds_its_name,
                                  close_game),
        cmocka_unit_test_teardown(the_arcs_are_the_full_and_the_shortest_jump, close_game),
        cmocka_unit_test_teardown(every_tunable_can_be_turned_to_both_ends, close_game),
        cmocka_unit_test_teardown(the_keyboard_and_the_gamepad_turn_values_by_round_steps,
                                  close_game),
        cmocka_unit_test_teardown(a_preset_is_one_click_and_can_be_undone, close_game),
        cmocka_unit_test_teardown(every_preset_has_a_number_key, close_game),
        cmocka_unit_test_teardown(a_change_while_rewound_bends_the_path_at_once, close_game),
        cmocka_unit_test_teardown(time_can_be_stepped_slowed_and_rewound_30_seconds, close_game),
        cmocka_unit_test_teardown(a_first_save_makes_a_file_of_unscaled_values, close_game),
        cmocka_unit_test_teardown(quitting_with_changes_asks_first, close_game),
        cmocka_unit_test_teardown(a_changed_character_file_joins_what_is_not_saved, close_game),
        cmocka_unit_test_teardown(a_changed_level_keeps_the_hero_in_place, close_game),
        cmocka_unit_test_teardown(a_half_written_image_leaves_the_last_good_one, close_game),
        cmocka_unit_test_teardown(things_go_back_with_a_rewind_or_a_restart, close_game),
        cmocka_unit_test_teardown(an_edited_level_keeps_what_became_of_its_things, close_game),
        cmocka_unit_test_teardown(a_preview_takes_nothing_and_goes_through_an_open_door,
                                  close_game),
        cmocka_unit_test_teardown(the_surefoot_ini_of_the_level_is_reloaded_and_saved_to,
                                  close_game),
        cmocka_unit_test_teardown(a_dropped_file_opens_whatever_its_kind, close_game),
        cmocka_unit_test_teardown(it_draws_at_any_size, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
