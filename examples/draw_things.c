// Draws a level with mechanics as its game stands: the level's own art for the things that have
// some, and Surefoot's shapes for the rest.
#include <surefoot/formats.h>

#include <stdio.h>

// A real game would draw here. This one only counts.
typedef struct Renderer {
    bool has_art[1 << 16]; // by the index of a thing's id
    int sprites, rectangles;
} Renderer;

static void note_art(const SureSprite *sprite, void *context)
{
    Renderer *renderer = context;
    if (sprite->thing.generation && sprite->image >= 0 &&
        sprite->thing.index < sizeof renderer->has_art) {
        renderer->has_art[sprite->thing.index] = true;
    }
}

static bool has_art(SureId thing, void *context)
{
    const Renderer *renderer = context;
    return thing.index < sizeof renderer->has_art && renderer->has_art[thing.index];
}

static void draw_sprite(const SureSprite *sprite, void *context)
{
    ((Renderer *)context)->sprites += sprite->thing.generation != 0;
}

static void fill_rect(SureRect rect, uint32_t color, void *context)
{
    (void)rect;
    (void)color;
    ((Renderer *)context)->rectangles++;
}

static void draw(Renderer *renderer, const SureLevel *level, const SureGame *game,
                 const SureGameDef *def, SureRect view, double ticks)
{
    renderer->sprites = renderer->rectangles = 0;
    for (int layer = 0; layer < level->layer_count; layer++) {
        sure_level_draw_game(level, layer, view, ticks, game, def, draw_sprite, renderer);
    }
    sure_things_draw(game, def, view, ticks, level->tile_size.y, has_art, fill_rect, renderer);
    printf("%u pickups taken: %d sprites of things, %d rectangles\n", (unsigned)game->level.pickups,
           renderer->sprites, renderer->rectangles);
}

int main(int count, char **words)
{
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    SureError error;
    SureLevel *level =
        sure_level_load(count > 1 ? words[1] : "assets/cavern.ldtk", &options, &error);
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    if (!level || !sure_rules_prepare(&rules, &tuning, options.tick_rate, &error)) {
        fprintf(stderr, "%s\n", error.message);
        sure_level_destroy(level);
        return 2;
    }
    static Renderer renderer;
    for (int layer = 0; layer < level->layer_count; layer++) {
        sure_level_sprites(level, layer, note_art, &renderer);
    }

    SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);
    draw(&renderer, level, &game, &def, level->bounds, 0);
    while (game.level.pickups == 0 && game.tick < 600) {
        sure_game_step(&game, &def, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
    }
    draw(&renderer, level, &game, &def, level->bounds, (double)game.tick);
    sure_level_destroy(level);
    return 0;
}
