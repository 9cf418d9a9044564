// The clock, input, animation and camera round a hero, on a made-up display of 144 frames a second.
#include <surefoot/surefoot.h>

#include <stdio.h>

enum {
    ZOOM = 3, // screen pixels to one of the level
    KEY_Z = 29,
    KEY_RIGHT = 79
};

static const SureFrame frames[] = {{{0, 0, 16, 24}, {-8, -24}, 0.1},
                                   {{16, 0, 16, 24}, {-8, -24}, 0.1},
                                   {{32, 0, 16, 24}, {-8, -24}, 0.1}};
static const SureClip clips[] = {{.name = "idle", .first = 0, .count = 1},
                                 {.name = "Hero_Walk", .first = 1, .count = 2}};
static const SureSheet sheet = {"hero.png", frames, 3, clips, 2};

int main(void)
{
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, NULL);
    sure_world_add_picture(world, ".@\n########################################\n", &spawn, NULL);
    SureRules rules;
    SureTuning tuning = sure_tuning_default();
    sure_rules_prepare(&rules, &tuning, 60, NULL);
    SureCharacter hero;
    sure_character_init(&hero, &rules, world, 0, spawn);
    SureVec2 previous = spawn;
    SureTick tick = 0;

    SureClock clock = sure_clock_default(60);
    SureInput input = sure_input_default();
    SureAnimator animator = {0};
    SureCamera camera = sure_camera_default(320, 180);
    camera.limits = sure_world_bounds(world);
    sure_camera_snap(&camera, &(SureCameraTarget){.position = spawn}, 1);
    sure_bindings_set(&input.bindings, "jump", "Z, pad_south", NULL);

    for (int frame = 1; frame <= 288; frame++) {
        // A real game passes on its window's events here. This tap is shorter than a tick.
        sure_input_key(&input, KEY_RIGHT, true);
        sure_input_key(&input, KEY_Z, frame == 100);

        sure_clock_advance(&clock, 1.0 / 144);
        while (sure_clock_tick(&clock)) {
            SureStepResult result;
            previous = hero.mover.position;
            sure_character_step(&hero, &rules, world, ++tick, sure_input_tick(&input), &result);

            sure_animator_advance(&animator, rules.dt);
            sure_animator_play(&animator, &sheet, sure_state_name(hero.state));
            SureCameraTarget target = {hero.mover.position, hero.mover.velocity};
            sure_camera_follow(&camera, &target, 1, rules.dt);
            if (result.events & SURE_EVENT_LAND) {
                sure_camera_shake(&camera, 2, 0.2);
                sure_clock_hitstop(&clock, 0.05);
            }
        }

        SureVec2 feet = sure_clock_blend(&clock, previous, hero.mover.position);
        SureRect view = sure_camera_pixel_view(&camera, sure_clock_alpha(&clock), ZOOM, &feet);
        SureRect place =
            sure_frame_place(sure_animator_frame(&animator, &sheet), feet, hero.facing, 1);
        if (frame % 72 == 0) {
            printf("frame %d, tick %d: %s at %.0f, %.0f on screen\n", frame, (int)tick,
                   clips[animator.clip].name, place.x - view.x, place.y - view.y);
        }
    }
    sure_world_destroy(world);
}
