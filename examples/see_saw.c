// A platform that the game drives: a see-saw that tips under the hero.
#include <surefoot/surefoot.h>

#include <stdio.h>

#define TICK_RATE 60
#define FULL_TILT 20 // degrees
#define TIPPING 0.02 // degrees a tick, for each px from the pivot

static double tilt_under(const SureMover *rider, SureId plank, double tilt)
{
    if ((rider->flags & SURE_MOVER_ON_FLOOR) && rider->floor.index == plank.index) {
        tilt += TIPPING * rider->position.x;
    }
    if (tilt > FULL_TILT) {
        return FULL_TILT;
    }
    return tilt < -FULL_TILT ? -FULL_TILT : tilt;
}

int main(void)
{
    SureWorld *world = sure_world_create(NULL, NULL);
    SureShapeDef def = sure_shape_def_default(sure_box(-120, -2, 240, 4)); // its middle is at 0,0
    SureId plank = sure_world_add_shape(world, &def, NULL);
    SureRules rules;
    SureTuning tuning = sure_tuning_default();
    sure_rules_prepare(&rules, &tuning, TICK_RATE, NULL);
    SureCharacter hero;
    sure_character_init(&hero, &rules, world, 0, (SureVec2){-60, -2});

    for (int tick = 1; tick <= 2 * TICK_RATE; tick++) {
        bool crosses = tick > TICK_RATE && hero.mover.position.x < 40;
        SureButtons buttons = sure_buttons(crosses ? SURE_BUTTON_RIGHT : 0, 0);
        double tilt = tilt_under(&hero.mover, plank, sure_world_angle(world, plank, tick - 1));
        sure_world_pose_shape(world, plank, tick, (SureVec2){0, 0}, tilt, NULL);
        sure_character_step(&hero, &rules, world, tick, buttons, NULL);
        if (tick % TICK_RATE == 0) {
            printf("tick %d: tilted %.0f degrees, with the hero at %.0f, %.0f\n", tick, tilt,
                   hero.mover.position.x, hero.mover.position.y);
        }
    }
    sure_world_destroy(world);
}
