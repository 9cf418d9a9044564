// The smallest game, built by each route into Surefoot. It is both C99 and C++.
#include <stdio.h>
#ifdef DROP_IN
#include "surefoot.h"
#else
#include <surefoot/surefoot.h>
#endif

int main(void)
{
    SureWorld *world = sure_world_create(NULL, NULL);
    SureVec2 spawn;
    sure_world_add_picture(world, "......\n.@....\n######", &spawn, NULL);

    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    sure_rules_prepare(&rules, &tuning, 60, NULL);

    SureCharacter hero;
    sure_character_init(&hero, &rules, world, 0, spawn);
    for (SureTick tick = 1; tick <= 10; tick++) {
        sure_character_step(&hero, &rules, world, tick, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
    }
    printf("%.0f,%.0f\n", hero.mover.position.x, hero.mover.position.y);
    sure_world_destroy(world);
    return 0;
}
