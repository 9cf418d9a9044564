// Checks that a level can be finished, and then has a follower find its own way through it.
#include <surefoot/reach.h>

#include <stdio.h>

static const char *const LEVEL = "#..............#\n"
                                 "#............*.#\n"
                                 "#..........#####\n"
                                 "#..............#\n"
                                 "#......==......#\n"
                                 "#@.............#\n"
                                 "#####^^^^^^#####\n";

static bool check_level(const SureGameDef *game)
{
    SureTarget goal = {{208, 16, 16, 16}, SURE_TARGET_ZONE};
    SureReachDef def = sure_reach_def_default(game);
    def.targets = &goal;
    def.target_count = 1;
    SureReach *reach = sure_reach_create(&def, NULL);
    if (!reach) {
        return false;
    }
    sure_reach_advance(reach, UINT64_MAX);
    SureRoute route = sure_reach_result(reach).routes[0];
    for (int i = 0; i < route.jump_count; i++) {
        printf("a jump may be %d ticks early or %d late\n", route.jumps[i].early,
               route.jumps[i].late);
    }
    sure_reach_destroy(reach);
    return route.reached;
}

static bool follow(const SureGameDef *game)
{
    SureFollowerDef def = sure_follower_def_default(game);
    SureFollower *follower = sure_follower_create(&def, NULL);
    if (!follower) {
        return false;
    }
    SureGame dog;
    sure_game_init(&dog, game);
    sure_follower_go(follower, (SureRect){208, 16, 16, 16}, NULL);
    while (dog.tick < 600) {
        SureButtons buttons = sure_follower_buttons(follower, &dog, NULL);
        sure_game_step(&dog, game, buttons, NULL);
    }
    bool arrived = sure_follower_status(follower) == SURE_FOLLOWER_IDLE;
    sure_follower_destroy(follower);
    return arrived;
}

int main(void)
{
    SureWorld *world = sure_world_create(NULL, NULL);
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    SureVec2 spawn;
    if (world && sure_world_add_picture(world, LEVEL, &spawn, NULL).generation &&
        sure_rules_prepare(&rules, &tuning, 60, NULL)) {
        SureGameDef game = sure_game_def_default(&rules, world, spawn);
        puts(check_level(&game) ? "the goal was reached" : "the goal was not found");
        puts(follow(&game) ? "the follower arrived" : "the follower did not arrive");
    }
    sure_world_destroy(world);
    return 0;
}
