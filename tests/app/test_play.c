// The game loop, run a frame at a time on SDL's dummy display, with a virtual gamepad and with an
// audio device that writes to a file.
#include "commands/commands.h"
#include "game.h"
#include "platform/sdl_compat.h"
#include "play/play.h"
#include "process.h"

#include <stdlib.h>
#include <string.h>

static Play *play;

static void frames(int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(play_frame(play, 1.0 / 60, NULL));
    }
}

static void open_game(const char *options)
{
    write_text("room.txt", "#..................#\n"
                           "#..................#\n"
                           "#.@................#\n"
                           "####################\n");
    play = game_open("room.txt --size 320x180 %s", options);
    frames(1);
}

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    return 0;
}

static void key(int code, bool down)
{
    play_handle_event(play, &(Event){.type = EVENT_KEY, .code = code, .down = down});
}

static const SureMover *mover(void)
{
    return &play->game.hero.mover;
}

#ifdef SUREFOOT_SDL2
#define plug_in() SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
#define SDL_OpenJoystick SDL_JoystickOpen
#define SDL_CloseJoystick SDL_JoystickClose
#define SDL_SetJoystickVirtualAxis SDL_JoystickSetVirtualAxis
#define SDL_SetJoystickVirtualButton SDL_JoystickSetVirtualButton
#define SDL_DetachVirtualJoystick SDL_JoystickDetachVirtual
#else
static SDL_JoystickID plug_in(void)
{
    SDL_VirtualJoystickDesc desc;
    SDL_INIT_INTERFACE(&desc);
    desc.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    desc.naxes = 6;
    desc.nbuttons = 15;
    return SDL_AttachVirtualJoystick(&desc);
}
#endif

static void a_gamepad_plugged_in_midway_runs_jumps_and_pauses(void **state)
{
    (void)state;
    open_game("");
#ifdef SUREFOOT_SDL2
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
#endif
    SDL_JoystickID id = plug_in();
    SDL_Joystick *pad = SDL_OpenJoystick(id);
    assert_non_null(pad);
    frames(2);
    assert_string_equal(play->notice, "Gamepad connected");

    SDL_SetJoystickVirtualAxis(pad, 0, 4000); // inside the dead zone
    frames(3);
    assert_near(mover()->position.x, 40, 0);
    SDL_SetJoystickVirtualAxis(pad, 0, 20479); // half way from there to the rim
    frames(3);
    assert_near(mover()->velocity.x, 90, 0.1);

    SDL_SetJoystickVirtualButton(pad, PAD_SOUTH, 1);
    frames(1);
    assert_true(play->result.events & SURE_EVENT_JUMP);

    SDL_SetJoystickVirtualButton(pad, PAD_START, 1);
    frames(1);
    assert_true(play->clock.paused);
    key(KEY_LETTER('P'), true);

    SDL_DetachVirtualJoystick(id); // with the stick still pushed
    frames(3);
    assert_near(mover()->velocity.x, 0, 0);
    SDL_CloseJoystick(pad);
}

// The loudest sample written so far, once there are at least `least` of them.
static int loudest_output(size_t least, size_t *count)
{
    SureFileData data = {0};
    for (int tries = 0; tries < 6000 && data.size < least * sizeof(int16_t); tries++) {
        SDL_Delay(10);
        sure_files_release(NULL, &data);
        assert_true(sure_files_read(NULL, "audio.raw", &data, NULL));
    }
    *count = data.size / sizeof(int16_t);
    int loudest = 0;
    for (size_t i = 0; i < *count; i++) {
        loudest = SDL_max(loudest, abs(((const int16_t *)data.bytes)[i]));
    }
    sure_files_release(NULL, &data);
    assert_true(*count >= least);
    return loudest;
}

static void a_jump_is_heard_at_the_audio_output(void **state)
{
    (void)state;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    open_game("");
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    assert_non_null(play->speaker);
    frames(5);
    size_t count = 0;
    assert_int_equal(loudest_output(4096, &count), 0);
    key(KEY_SPACE, true);
    frames(1);
    loudest_output(1, &count);
    assert_true(loudest_output(count + MIXER_RATE / 2, &count) > 1000);
}

static void with_no_audio_device_the_game_is_silent(void **state)
{
    (void)state;
    open_game("");
    assert_null(play->speaker);
    key(KEY_SPACE, true);
    frames(1);
    assert_true(play->result.events & SURE_EVENT_JUMP);
}

static void sounds_are_read_from_ogg_and_wav(void **state)
{
    (void)state;
    static const char WAV[] = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0"
                              "\2\0\x10\0data\4\0\0\0\0\x40\0\xc0";
    assert_true(sure_file_write("two.wav", WAV, sizeof WAV - 1, NULL));
    Sound sound;
    assert_true(sound_load(&sound, "two.wav", NULL));
    assert_int_equal(sound.rate, 22050);
    assert_int_equal(sound.frames, 2);
    assert_near(sound.samples[0], 16384, 1);
    assert_near(sound.samples[sound.channels], -16384, 1);
    free(sound.samples);

    assert_true(sound_load(&sound, SUREFOOT_SOURCE_DIR "/assets/sounds/land.ogg", NULL));
    assert_true(sound.frames > 1000);
    free(sound.samples);

    SureError error;
    write_text("cut.ogg", "OggS and no more");
    assert_false(sound_load(&sound, "cut.ogg", &error));
    assert_contains(error.message, "cut.ogg: not a whole Ogg Vorbis or WAV file");
}

static void pause_restart_and_lost_focus(void **state)
{
    (void)state;
    open_game("");
    key(KEY_RIGHT, true);
    frames(10);
    assert_near(mover()->position.x, 70, 0.01);
    key(KEY_LETTER('P'), true);
    frames(10);
    assert_near(mover()->position.x, 70, 0.01);
    key(KEY_LETTER('R'), true);
    assert_int_equal(play->game.tick, 0);
    play_handle_event(play, &(Event){.type = EVENT_FOCUS_LOST});
    frames(10);
    assert_int_equal(play->game.tick, 10);
    assert_near(mover()->position.x, 40, 0);
}

static void a_recording_stays_valid_when_the_tuning_changes(void **state)
{
    (void)state;
    open_game("--record unused.replay");
    key(KEY_RIGHT, true);
    frames(9);
    SureTuning tuning = play->setup->unscaled;
    tuning.run.speed = 60;
    assert_true(play_set_tuning(play, &tuning, NULL));
    frames(5);
    assert_int_equal(sure_replay_length(play->recording), 10);
    assert_true(sure_replay_verify(play->recording, &play->setup->game, NULL));

    play_restart(play);
    frames(4);
    assert_int_equal(sure_replay_length(play->recording), 4);
    assert_near(sure_replay_header(play->recording)->tuning.run.speed, 60, 0);
    assert_true(sure_replay_verify(play->recording, &play->setup->game, NULL));
}

int main(void)
{
    enter_folder("play");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    setenv("SDL_DISKAUDIOFILE", "audio.raw", 1);
    setenv("SDL_AUDIO_DISK_OUTPUT_FILE", "audio.raw", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_gamepad_plugged_in_midway_runs_jumps_and_pauses, close_game),
        cmocka_unit_test_teardown(a_jump_is_heard_at_the_audio_output, close_game),
        cmocka_unit_test_teardown(with_no_audio_device_the_game_is_silent, close_game),
        cmocka_unit_test(sounds_are_read_from_ogg_and_wav),
        cmocka_unit_test_teardown(pause_restart_and_lost_focus, close_game),
        cmocka_unit_test_teardown(a_recording_stays_valid_when_the_tuning_changes, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
