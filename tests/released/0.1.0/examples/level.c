// Loads a level, finds the game's own entities in it, and walks the draw list round the spawn.
#include <surefoot/formats.h>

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
    const char *path = count > 1 ? words[1] : "assets/forest.ldtk";
    SureError error;
    SureLevel *level = sure_level_load(path, NULL, &error);
    if (!level) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    for (int i = 0; i < level->entity_count; i++) {
        const SureEntity *entity = &level->entities[i];
        const SureProperty *text =
            sure_property_find(entity->properties, entity->property_count, "text");
        if (text) {
            printf("%s at %g: %s\n", entity->type, entity->position.x, text->text);
        }
    }
    SureRect view = {level->spawn.x - 240, level->spawn.y - 135, 480, 270};
    int drawn = 0;
    for (int layer = 0; layer < level->layer_count; layer++) {
        sure_level_draw(level, layer, view, 0, draw_sprite, &drawn);
    }
    printf("%d sprites in view\n", drawn);
    sure_level_destroy(level);
    return 0;
}
