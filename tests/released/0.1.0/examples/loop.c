// The least that a game needs: a world, rules, a hero, and one step a tick.
#include <surefoot/surefoot.h>

#include <stdio.h>

int main(void)
{
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, NULL);
    sure_world_add_picture(world,
                           "..........\n"
                           "......====\n"
                           "..........\n"
                           ".@........\n"
                           "##########\n",
                           &spawn, NULL);
    SureRules rules;
    SureTuning tuning = sure_tuning_default();
    sure_rules_prepare(&rules, &tuning, 60, NULL);
    SureCharacter hero;
    sure_character_init(&hero, &rules, world, 0, spawn);

    for (int tick = 1; tick <= 40; tick++) {
        SureButtons buttons = sure_buttons(SURE_BUTTON_RIGHT | SURE_BUTTON_JUMP, 0);
        SureStepResult result;
        sure_character_step(&hero, &rules, world, tick, buttons, &result);
        if (result.events & SURE_EVENT_LAND) {
            printf("tick %d: landed at %.0f, %.0f\n", tick, hero.mover.position.x,
                   hero.mover.position.y);
        }
    }
    sure_world_destroy(world);
}
