#include "support/moves.h"

enum {
    LONGEST_WAIT = 10 // seconds
};

void for_each_move_variant(const char *picture, const char *settings, void (*test)(Scene *scene))
{
    static const int rates[] = {60, 30, 144};
    static const char *const integrations[] = {"fall.integration=exact",
                                               "fall.integration=gravity_last",
                                               "fall.integration=gravity_first"};
    for (int variant = 0; variant < 36; variant++) {
        Scene scene = scene_with(picture, rates[variant / 12], variant & 1);
        tune(&scene, settings);
        tune(&scene, integrations[variant / 4 % 3]);
        tune(&scene, variant & 2 ? "body.shape=box" : "body.shape=capsule");
        test(&scene);
        scene_free(&scene);
    }
}

void play_until_state(Scene *scene, const char *buttons, SureState state)
{
    for (int tick = 0; tick < LONGEST_WAIT * scene->rules.tick_rate; tick++) {
        play_for(scene, 0, buttons);
        if (scene->game.hero.state == state) {
            return;
        }
    }
    fail_msg("no %s at %d Hz; the hero is in %s at %g,%g", sure_state_name((int)state),
             scene->rules.tick_rate, sure_state_name(scene->game.hero.state), hero_x(scene),
             hero_y(scene));
}

double arc_tolerance(const Scene *scene, double speed)
{
    const SureRules *rules = &scene->rules;
    double gravity = rules->tuning.fall.gravity *
                     fmax(rules->tuning.jump.release_gravity, rules->tuning.fall.multiplier);
    double between_ticks = gravity * rules->dt * rules->dt / 8 + 1e-9; // where the apex may fall
    return between_ticks +
           (rules->tuning.fall.integration == SURE_GRAVITY_EXACT ? 0 : speed * rules->dt);
}
