#include "export/bake.h"

#include "base/path.h"
#include "scene/scene.h"
#include "setup/packed.h"

#include <stdio.h>
#include <stdlib.h>

// In the page, an image's file is named by its index.
typedef char ImageName[sizeof "2147483647"];

static void note_images(const SureSprite *sprite, void *context)
{
    bool *is_shown = context;
    if (sprite->image >= 0) {
        is_shown[sprite->image] = true;
    }
    for (int i = 0; i < sprite->frame_count; i++) {
        if (sprite->frames[i].image >= 0) {
            is_shown[sprite->frames[i].image] = true;
        }
    }
}

static bool bake_images(cJSON *files, const SureLevel *level, const char *const *names)
{
    bool *is_shown = calloc((size_t)level->image_count + 1, sizeof *is_shown);
    if (!is_shown) {
        return false;
    }
    for (int i = 0; i < level->layer_count; i++) {
        sure_level_sprites(level, i, note_images, is_shown);
    }
    for (int i = 0; i < level->image_count; i++) {
        const SureImage *image = &level->images[i];
        SureError error;
        if (is_shown[i] && !image->missing &&
            !bake_image(files, names[i], image->path, IMAGE_OF_LEVEL, &error)) {
            report_note("warning: %s", error.message);
        }
    }
    free(is_shown);
    return true;
}

static bool bake_pack(cJSON *deflated, const SureLevel *level, const SurePackDef *def,
                      SureError *error)
{
    size_t size = 0;
    void *bytes = packed_bytes(level, def, &size, error);
    if (!bytes) {
        return false;
    }
    bool ok = bake_deflated(deflated, "level", bytes, size);
    free(bytes);
    return ok || app_fail(error, "out of memory");
}

// Properties may hold the designer's folders and notes, and the page needs only what signs say. The
// level is as it was on return.
static bool bake_pack_without_properties(cJSON *deflated, SureLevel *level, const SurePackDef *def,
                                         SureError *error)
{
    SureEntity *entities = calloc((size_t)level->entity_count + 1, sizeof *entities);
    SureRoom *rooms = calloc((size_t)level->room_count + 1, sizeof *rooms);
    bool ok = (entities && rooms) || app_fail(error, "out of memory");
    for (int i = 0; ok && i < level->entity_count; i++) {
        entities[i] = level->entities[i];
        entities[i].properties = scene_sign_words(&level->entities[i]);
        entities[i].property_count = entities[i].properties != NULL;
    }
    for (int i = 0; ok && i < level->room_count; i++) {
        rooms[i] = level->rooms[i];
        rooms[i].name = file_name_of(rooms[i].name);
        rooms[i].property_count = 0;
    }
    SureLevel whole = *level;
    level->entities = entities;
    level->rooms = rooms;
    level->decision_count = 0;
    ok = ok && bake_pack(deflated, level, def, error);
    *level = whole;
    free(entities);
    free(rooms);
    return ok;
}

bool bake_level(cJSON *root, Setup *setup, SureError *error)
{
    SureLevel *level = setup->level;
    ImageName *numbers = calloc((size_t)level->image_count + 1, sizeof *numbers);
    const char **names = calloc((size_t)level->image_count + 1, sizeof *names);
    for (int i = 0; numbers && names && i < level->image_count; i++) {
        snprintf(numbers[i], sizeof numbers[i], "%d", i);
        names[i] = numbers[i];
    }
    SurePackDef def = {.spawn = &setup->game.spawn, .image_paths = names};
    cJSON_AddStringToObject(root, "name", file_name_of(setup->request.level));
    bool ok = (numbers && names && bake_images(cJSON_GetObjectItem(root, "files"), level, names)) ||
              app_fail(error, "out of memory");
    ok = ok &&
         bake_pack_without_properties(cJSON_GetObjectItem(root, "deflated"), level, &def, error);
    free(numbers);
    free(names);
    return ok;
}
