#include "export/bake.h"

#include "platform/speaker.h"
#include "scene/stirs.h"

#include <stdlib.h>

static void bake_tuning(cJSON *parent, const Setup *setup)
{
    cJSON_AddStringToObject(parent, "preset", setup->preset);
    json_add_exact(parent, "scale", setup->scale);
    cJSON *tuning = cJSON_AddObjectToObject(parent, "tuning");
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        char text[SURE_TUNING_TEXT_SIZE];
        cJSON_AddStringToObject(tuning, key, sure_tuning_get_text(&setup->unscaled, key, text));
    }
}

static void bake_character_file(cJSON *parent, const char *path)
{
    cJSON_AddStringToObject(parent, "characterName", path ? bake_file_name(path) : "hero.ini");
    if (path) {
        bake_file(parent, "characterFile", path);
    } else {
        cJSON_AddNullToObject(parent, "characterFile");
    }
}

static void bake_camera(cJSON *parent, const SureCameraDef *camera)
{
    cJSON *fields = cJSON_AddObjectToObject(parent, "camera");
    json_add_exact(fields, "offsetX", camera->offset.x);
    json_add_exact(fields, "offsetY", camera->offset.y);
    json_add_exact(fields, "smoothing", camera->smoothing);
    json_add_exact(fields, "deadZoneWidth", camera->dead_zone.x);
    json_add_exact(fields, "deadZoneHeight", camera->dead_zone.y);
    json_add_exact(fields, "lookAhead", camera->look_ahead);
    json_add_exact(fields, "margin", camera->margin);
}

static void bake_bindings(cJSON *parent, const SureBindings *bindings)
{
    json_add_exact(parent, "deadZone", bindings->dead_zone);
    cJSON *actions = cJSON_AddObjectToObject(parent, "bindings");
    for (unsigned button = 1; button < SURE_BUTTON_USER; button <<= 1) {
        const char *action = sure_button_name(button);
        if (!action || button == SURE_BUTTON_UP_JUMP) {
            continue;
        }
        cJSON *controls = cJSON_AddArrayToObject(actions, action);
        for (int i = 0; sure_bindings_get(bindings, action, i); i++) {
            json_add(controls, NULL, cJSON_CreateString(sure_bindings_get(bindings, action, i)));
        }
    }
}

static void bake_clips(cJSON *parent, const SureSheet *sheet)
{
    static const char *const ORDERS[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    cJSON *clips = cJSON_AddArrayToObject(parent, "clips");
    for (const SureClip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        cJSON *item = json_add_element(clips);
        cJSON_AddStringToObject(item, "name", clip->name);
        json_add_exact(item, "first", clip->first);
        json_add_exact(item, "count", clip->count);
        cJSON_AddStringToObject(item, "order", ORDERS[clip->order]);
        json_add_exact(item, "repeat", clip->repeat);
    }
}

// The character file has already warned of a file that is not there at all.
static void warn_if_damaged(const char *path, const SureError *error)
{
    if (sure_files_exist(NULL, path)) {
        report_note("warning: %s", error->message);
    }
}

static void bake_sheet(cJSON *parent, const Setup *setup)
{
    const SureSheet *sheet = setup->look.sheet;
    cJSON *fields = cJSON_AddObjectToObject(parent, "sheet");
    SureError error;
    if (!bake_image(fields, "image", sheet->image, IMAGE_OF_SHEET, &error)) {
        warn_if_damaged(sheet->image, &error);
    }
    json_add_exact(fields, "scale", setup->look.sprite_scale);
    cJSON_AddBoolToObject(fields, "fitsBody", sheet == setup->builtin_hero->sheet);
    cJSON *frames = cJSON_AddArrayToObject(fields, "frames");
    for (int i = 0; i < sheet->frame_count; i++) {
        cJSON *item = json_add_element(frames);
        bake_rect(item, "source", sheet->frames[i].source);
        bake_point(item, "offset", sheet->frames[i].offset);
        json_add_exact(item, "duration", sheet->frames[i].duration);
        const SureFrame *above = sure_sheet_frame_above(sheet, &sheet->frames[i]);
        if (above) {
            json_add_exact(item, "above", (double)(above - sheet->frames));
        }
    }
    bake_clips(fields, sheet);
}

static void bake_sound(cJSON *parent, int number, const char *path)
{
    Sound sound;
    SureError error;
    if (!sound_load(&sound, path, &error)) {
        warn_if_damaged(path, &error);
    } else if (sound.frames > 0) {
        cJSON *item = json_add_element(parent);
        json_add_exact(item, "number", number);
        json_add_exact(item, "rate", sound.rate);
        json_add_exact(item, "channels", sound.channels);
        json_add_base64(item, "samples", sound.samples,
                        sound.frames * (size_t)sound.channels * sizeof *sound.samples);
    }
    free(sound.samples);
}

void bake_hero(cJSON *parent, const Setup *setup)
{
    bake_tuning(parent, setup);
    bake_camera(parent, &setup->look.camera);
    bake_bindings(parent, &setup->look.bindings);
    bake_sheet(parent, setup);
    cJSON *sounds = cJSON_AddArrayToObject(parent, "sounds");
    for (int number = 0; number < SOUND_COUNT; number++) {
        const char *path = setup_sound(setup, number);
        if (path) {
            bake_sound(sounds, number, path);
        }
    }
    bake_character_file(parent, setup->request.character);
}
