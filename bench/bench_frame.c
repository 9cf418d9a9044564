// The processor time of drawing one frame of `play`, at the largest size that it draws. With no
// arguments it runs through the forest; otherwise it takes a level and the shared options.
#include "commands/commands.h"
#include "scene/scene.h"
#include "support/timing.h"

#include <stdio.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    FRAMES = 300,
    JUMP_PERIOD = 40, // in frames
    JUMP_HOLD = 25
};

static void measure(Scene *scene, Canvas *screen)
{
    const Setup *setup = scene->setup;
    double times[FRAMES];
    SureGame game;
    sure_game_init(&game, &setup->game);
    scene_cut(scene, &game);
    for (int frame = 0; frame < FRAMES; frame++) {
        unsigned held = SURE_BUTTON_RIGHT;
        if (frame % JUMP_PERIOD < JUMP_HOLD) {
            held |= SURE_BUTTON_JUMP;
        }
        SureStepResult result;
        double start = cpu_seconds();
        sure_game_step(&game, &setup->game, sure_buttons(held, 0), &result);
        scene_tick(scene, &game, &result);
        View view =
            scene_view(scene, screen, canvas_bounds(screen), scene_zoom(scene, WIDTH, HEIGHT), 0.5);
        scene_draw_back(scene, &view);
        scene_draw_front(scene, &view);
        times[frame] = 1000 * (cpu_seconds() - start);
    }
    double middle = median(times, FRAMES);
    printf("A frame of %s at %d x %d: median %.1f ms, 99th percentile %.1f ms\n",
           setup->request.level, WIDTH, HEIGHT, middle, times[FRAMES * 99 / 100 - 1]);
}

int main(int argc, char **argv)
{
    Arguments arguments;
    SureError error;
    Canvas screen = {0};
    Setup *setup = NULL;
    if (arguments_parse(&arguments, &PLAY_COMMAND, argc - 1, argv + 1, &error)) {
        SetupRequest request = setup_request(&arguments);
        setup = setup_load(&request, &error);
    }
    Scene *scene = setup ? scene_create(setup, &error) : NULL;
    bool ok = scene && canvas_resize(&screen, WIDTH, HEIGHT, &error);
    if (ok) {
        measure(scene, &screen);
    }
    canvas_free(&screen);
    scene_destroy(scene);
    setup_destroy(setup);
    arguments_free(&arguments);
    return ok ? 0 : report_error(&error);
}
