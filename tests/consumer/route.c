// A game that has the search library, on two threads, find its way over a wall.
#include <stdio.h>
#include <surefoot/reach.h>
#include <surefoot/surefoot.h>

static void follow(const SureRoute *route, const SureGameDef *def)
{
    SureGame game;
    sure_game_init(&game, def);
    for (int i = 0; i < route->tick_count; i++) {
        sure_game_step(&game, def, route->buttons[i], NULL);
    }
    // The corner behind the wall stops it at a known place.
    for (int i = 0; i < 120; i++) {
        sure_game_step(&game, def, sure_buttons(SURE_BUTTON_LEFT, 0), NULL);
    }
    printf("%.0f,%.0f\n", game.hero.mover.position.x, game.hero.mover.position.y);
}

int main(void)
{
    SureVec2 spawn = {0, 0};
    SureWorld *world = sure_world_create(NULL, NULL);
    sure_world_add_picture(world, "..#.....\n@.#.....\n########", &spawn, NULL);
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    sure_rules_prepare(&rules, &tuning, 60, NULL);
    SureGameDef game = sure_game_def_default(&rules, world, spawn);

    SureTarget target = {{80, 24, 16, 8}, SURE_TARGET_STAND};
    SureReachDef def = sure_reach_def_default(&game);
    def.targets = &target;
    def.target_count = 1;
    def.threads = 2;
    SureReach *reach = sure_reach_create(&def, NULL);
    if (reach) {
        sure_reach_advance(reach, UINT64_MAX);
        follow(sure_reach_result(reach).routes, &game);
    }
    sure_reach_destroy(reach);
    sure_world_destroy(world);
    return 0;
}
