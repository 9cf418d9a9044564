// Plays a packed level with the core alone. Make one with:
//   surefoot pack cavern --output cavern.pack
#include <surefoot/surefoot.h>

#include <stdio.h>

// A real game would copy `sprite->source` of the image to `sprite->destination`, less the view's
// corner.
static void draw_sprite(const SureSprite *sprite, void *context)
{
    int *count = context;
    *count += sprite->image >= 0;
}

int main(int count, char **words)
{
    static unsigned char bytes[1 << 22];
    const char *path = count > 1 ? words[1] : "cavern.pack";
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return 2;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    SureError error;
    SureLevel *level = sure_level_unpack(bytes, size, path, NULL, &error);
    if (!level) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }

    SureRules rules;
    sure_rules_prepare(&rules, &level->tuning, sure_world_tick_rate(level->world), NULL);
    SureGameDef def = sure_level_game_def(level, &rules, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);
    while (game.tick < 60) {
        sure_game_step(&game, &def, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
    }
    SureVec2 feet = game.hero.mover.position;
    SureRect view = {feet.x - 240, feet.y - 135, 480, 270};
    int drawn = 0;
    for (int i = 0; i < level->layer_count; i++) {
        sure_level_draw_game(level, i, view, (double)game.tick, &game, &def, draw_sprite, &drawn);
    }
    printf("%s: the hero is at %g,%g, with %d sprites in view\n", level->name, feet.x, feet.y,
           drawn);
    sure_level_destroy(level);
    return 0;
}
