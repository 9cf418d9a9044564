#include "play/play.h"

#include "base/path.h"
#include "geometry/frame.h"
#include "output/trace.h"
#include "play/hints.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_option(const Play *play, const char *name)
{
    return arguments_has(play->setup->request.arguments, name);
}

void play_notice(Play *play, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(play->notice, sizeof play->notice, format, values);
    va_end(values);
    play->notice_seconds = 2 + (double)strlen(play->notice) / 15;
}

static void restart_recording(Play *play)
{
    SureError error;
    SureReplay *fresh = replay_start(play->setup, &error);
    if (!fresh) {
        play_end_recording(play);
        report_note("warning: not recording: %s", error.message);
        return;
    }
    sure_replay_destroy(play->recording);
    play->recording = fresh;
    play->recording_ended = false;
}

void play_end_recording(Play *play)
{
    if (play->recording && !play->recording_ended) {
        play->recording_ended = true;
        play_notice(play, "The recording ends here, before the change. Restart to record again.");
    }
    play->following = false;
}

static void cut_to(Play *play, const SureGame *game)
{
    play->game = *game;
    play->result = (SureStepResult){0};
    scene_cut(play->scene, &play->game);
}

static void start_game(Play *play)
{
    SureGame game;
    sure_game_init(&game, &play->setup->game);
    cut_to(play, &game);
    play->clock = sure_clock_default(play->setup->rules.tick_rate);
    if (has_option(play, "record")) {
        restart_recording(play);
    }
    play->following = play->setup->request.input && !play->altered;
    if (play->following) {
        verdict_check(&play->verdict, play->setup->request.input, &play->game);
    }
}

void play_restart(Play *play)
{
    start_game(play);
    FOR_EACH_OVERLAY(play, changed, play, PLAY_RESTARTED);
}

void play_jump_to(Play *play, const SureGame *game)
{
    cut_to(play, game);
    FOR_EACH_OVERLAY(play, changed, play, PLAY_JUMPED);
}

// A replay holds one level and one tuning, so neither a recording nor --input outlives a change.
static void note_alteration(Play *play)
{
    play_end_recording(play);
    play->altered = true;
}

bool play_set_tuning(Play *play, const SureTuning *unscaled, SureError *error)
{
    if (!setup_set_tuning(play->setup, unscaled, error)) {
        return false;
    }
    note_alteration(play);
    FOR_EACH_OVERLAY(play, changed, play, PLAY_RETUNED);
    return true;
}

static void adopt(Play *play, Setup *setup, Scene *scene)
{
    play->setup = setup;
    play->scene = scene;
    play->input.bindings = setup->look.bindings;
    play_load_sounds(play);

    char title[256];
    snprintf(title, sizeof title, "Surefoot - %s", file_name_of(setup->request.level));
    window_set_title(play->window, title);
}

static void notice_hint(const char *hint, void *play)
{
    play_notice(play, "%s", hint);
    report_note("%s", hint);
}

static bool keep_hero_in_place(Play *play)
{
    SureGame game = play->game;
    const Setup *setup = play->setup;
    SureVec2 feet = game.hero.mover.position;
    sure_game_carry_over(&game, play->old_world, setup->level->world);
    SureWorldView view;
    const SureWorld *world = sure_game_view(&game, &setup->game, &view);
    if (!sure_character_teleport(&game.hero, &setup->rules, world, game.tick, feet)) {
        // A floor that was raised a little lifts the hero, who then starts from rest. A character
        // starts upright, and turns about its middle.
        SureGravity gravity = game.hero.gravity;
        SureVec2 to_upright =
            vec_sub(gravity_direction(SURE_GRAVITY_DOWN), gravity_direction(gravity));
        feet = vec_along(feet, to_upright, setup->rules.body.def.height / 2);
        if (!sure_character_init(&game.hero, &setup->rules, world, game.tick, feet) ||
            !sure_character_turn(&game.hero, &setup->rules, world, game.tick, gravity)) {
            return false;
        }
        game.hero.facing = play->game.hero.facing;
    }
    cut_to(play, &game);
    return true;
}

bool play_load(Play *play, const SetupRequest *request, bool keep_hero, SureError *error)
{
    Setup *setup = setup_load(request, error);
    Scene *scene = setup && setup_check_solo(setup, error) ? scene_create(setup, error) : NULL;
    if (!scene) {
        setup_destroy(setup);
        return false;
    }
    Setup *old_setup = play->setup;
    Scene *old_scene = play->scene;
    play->old_world = old_setup->level->world;
    note_alteration(play);
    adopt(play, setup, scene);
    play->clock.tick_rate = setup->rules.tick_rate;
    bool restarted = !keep_hero || !keep_hero_in_place(play);
    if (restarted) {
        start_game(play);
    }
    FOR_EACH_OVERLAY(play, changed, play, PLAY_RELOADED);
    if (restarted) {
        FOR_EACH_OVERLAY(play, changed, play, PLAY_RESTARTED);
        hints_give(play->setup, notice_hint, play);
    }
    play->old_world = NULL;
    scene_destroy(old_scene);
    setup_destroy(old_setup);
    return true;
}

Play *play_open(Setup *setup, SureError *error)
{
    int width = 0;
    int height = 0;
    if (!setup_check_solo(setup, error) ||
        !arguments_size(setup->request.arguments, "size", &width, &height, error)) {
        return NULL;
    }
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    play->window = window_open(width, height, error);
    play->scene = play->window ? scene_create(setup, error) : NULL;
    if (!play->scene) {
        play_close(play);
        return NULL;
    }
    play->speaker = speaker_open();
    play->input = sure_input_default();
    play->show_help = true;
    play->text_size = 1;
    adopt(play, setup, play->scene);
    start_game(play);
    hints_give(play->setup, notice_hint, play);
    for (int i = 0; OVERLAYS[i]; i++) {
        play->overlays[i] = OVERLAYS[i]->open(play);
    }
    return play;
}

Setup *play_close(Play *play)
{
    Setup *setup = play->setup;
    FOR_EACH_OVERLAY(play, close, play);
    play_free_sounds(play);
    speaker_close(play->speaker);
    window_close(play->window);
    scene_destroy(play->scene);
    sure_replay_destroy(play->recording);
    canvas_free(&play->screen);
    free(play);
    return setup;
}

static void follow_input(Play *play)
{
    const SureReplay *input = play->setup->request.input;
    if (verdict_check(&play->verdict, input, &play->game)) {
        play_notice(play, "%s", play->verdict.reason.message);
    }
    if (play->game.tick >= sure_replay_length(input)) {
        play->following = false;
        play->quit = has_option(play, "quit");
        if (!play->verdict.differs) {
            play_notice(play, "That was the end of the input. The controls are yours.");
        }
    }
}

static void run_tick(Play *play)
{
    play->buttons = sure_input_tick(&play->input);
    if (play->following) {
        play->buttons = sure_replay_buttons(play->setup->request.input, play->game.tick + 1);
    }
    FOR_EACH_OVERLAY(play, steer, play);
    sure_game_step(&play->game, &play->setup->game, play->buttons, &play->result);
    sure_clock_hitstop(&play->clock, scene_tick(play->scene, &play->game, &play->result));
    play_sound_news(play);
    if (play->recording && !play->recording_ended &&
        !sure_replay_record(play->recording, play->buttons, &play->game, NULL)) {
        play_end_recording(play);
    }
    if (has_option(play, "trace")) {
        trace_print_rows(&play->game, &play->result, 1);
        fflush(stdout);
    }
    if (play->following) {
        follow_input(play);
    }
    FOR_EACH_OVERLAY(play, tick, play);
}

bool play_frame(Play *play, double seconds, SureError *error)
{
    for (Event event; window_poll(play->window, &event);) {
        play_handle_event(play, &event);
    }
    if (!window_fit(play->window, &play->screen, error)) {
        return false;
    }
    int height = play->screen.height;
    if (height < 480 || play->screen.width < 720) {
        play->text_size = 1;
    } else if (height < 900) {
        play->text_size = 2;
    } else {
        play->text_size = (height + 180) / 360;
    }
    play->stage = canvas_bounds(&play->screen);
    play->is_held = play->looks_away = false;
    play->notice_seconds -= seconds;
    FOR_EACH_OVERLAY(play, frame, play, seconds);
    sure_clock_advance(&play->clock, play->is_held ? 0 : seconds);
    while (!play->quit && sure_clock_tick(&play->clock)) {
        run_tick(play);
    }
    play_draw(play);
    return true;
}
