// A rule of the game's own: the door opens at the third knock on the ceiling. It is written once,
// and the game's loop, its replay and the search all play by it.
#include <surefoot/reach.h>
#include <surefoot/surefoot.h>

#include <stdio.h>

static const char LEVEL[] = "############\n"
                            "#......D...#\n"
                            "#......D...#\n"
                            "#.@....D..*#\n"
                            "############\n";

enum {
    KNOCKS, // its place in SureGame.own
    KNOCKS_TO_OPEN = 3
};

static void knock(SureGame *game, const SureGameDef *def, SureButtons buttons,
                  SureStepResult *result)
{
    (void)buttons;
    // The count stops at three, so that the search has only four values to tell apart.
    if ((result->events & SURE_EVENT_CEILING) && game->own[KNOCKS] < KNOCKS_TO_OPEN) {
        game->own[KNOCKS]++;
        sure_game_set_flag(game, def, "key", game->own[KNOCKS] == KNOCKS_TO_OPEN);
    }
}

// The game's loop, with a route in place of a player.
static void play(const SureGameDef *def, const SureRoute *route, SureReplay *replay)
{
    SureGame game;
    sure_game_init(&game, def);
    for (int i = 0; i < route->tick_count; i++) {
        SureStepResult result;
        sure_game_step(&game, def, route->buttons[i], &result);
        sure_replay_record(replay, route->buttons[i], &game, NULL);
        if (result.events & SURE_EVENT_GOAL) {
            printf("the loop reached the goal after %d knocks\n", (int)game.own[KNOCKS]);
        }
    }
}

static void search_play_and_verify(const SureGameDef *def)
{
    SureTarget goal = {sure_world_bounds(def->world), SURE_TARGET_ZONE};
    SureReachDef search = sure_reach_def_default(def);
    search.targets = &goal;
    search.target_count = 1;
    SureReach *reach = sure_reach_create(&search, NULL);
    SureReplayHeader header = sure_replay_header_default(def);
    SureReplay *replay = sure_replay_create(&header, NULL, NULL);
    if (reach && replay) {
        sure_reach_advance(reach, UINT64_MAX);
        const SureRoute *route = &sure_reach_result(reach).routes[0];
        puts(route->reached ? "the search found a route" : "the search found no route");
        if (route->reached) {
            play(def, route, replay);
            SureError error;
            puts(sure_replay_verify(replay, def, &error) ? "the replay holds" : error.message);
        }
    }
    sure_replay_destroy(replay);
    sure_reach_destroy(reach);
}

int main(void)
{
    SureWorld *world = sure_world_create(NULL, NULL);
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    SureVec2 spawn;
    if (world && sure_world_add_picture(world, LEVEL, &spawn, NULL).generation &&
        sure_rules_prepare(&rules, &tuning, 60, NULL)) {
        SureGameDef def = sure_game_def_default(&rules, world, spawn);
        printf("without the rule, ");
        search_play_and_verify(&def);
        def.rule = knock;
        printf("with the rule, ");
        search_play_and_verify(&def);
    }
    sure_world_destroy(world);
    return 0;
}
