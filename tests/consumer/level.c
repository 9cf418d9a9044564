// A game that loads its level with the formats library.
#include <stdio.h>
#include <surefoot/formats.h>
#include <surefoot/surefoot.h>

int main(void)
{
    static const char text[] = "......\n.@....\n######\n";
    SureError error;
    SureLevel *level = sure_level_load_memory(text, sizeof text - 1, "level.txt", NULL, &error);
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    bool ready = level && sure_rules_prepare(&rules, &tuning, 60, &error);
    if (ready) {
        SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
        SureGame game;
        sure_game_init(&game, &def);
        while (game.tick < 10) {
            sure_game_step(&game, &def, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
        }
        printf("%.0f,%.0f\n", game.hero.mover.position.x, game.hero.mover.position.y);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    sure_level_destroy(level);
    return ready ? 0 : 1;
}
