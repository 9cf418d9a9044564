#include "export/bake.h"

#include "base/path.h"
#include "platform/speaker.h"
#include "scene/stirs.h"
#include "setup/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Room for the names of all controls, with a comma after each.
enum {
    CONTROL_LIST_SIZE = SURE_CONTROL_COUNT * sizeof "right_stick_click,"
};

static void bake_tuning(cJSON *root, const Setup *setup)
{
    json_add_exact(root, "scale", setup->scale);
    cJSON *sent = cJSON_AddObjectToObject(root, "sent");
    cJSON_AddStringToObject(sent, "preset", setup->preset);
    cJSON *values = cJSON_AddObjectToObject(sent, "values");
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        char text[SURE_TUNING_TEXT_SIZE];
        cJSON_AddStringToObject(values, key, sure_tuning_get_text(&setup->unscaled, key, text));
    }
}

// The file as it is, its own scale, and the rules of the command line, which it lacks.
static bool bake_character_file(cJSON *root, const Setup *setup, SureError *error)
{
    const char *path = setup->request.character;
    cJSON *fields = cJSON_AddObjectToObject(root, "character");
    cJSON_AddStringToObject(fields, "name", path ? file_name_of(path) : "hero.ini");
    json_add_exact(fields, "scale", setup->character ? setup->character->scale : 1);
    if (path) {
        bake_file(cJSON_GetObjectItem(root, "files"), "character", path);
    }
    cJSON *rules = cJSON_AddArrayToObject(fields, "rules");
    Reading reading;
    bool ok = reading_gather(&reading, setup->request.arguments, NULL, error);
    for (int i = 0; ok && i < reading.options.rule_count; i++) {
        json_add(rules, NULL, cJSON_CreateString(reading.rules[i].text));
    }
    reading_free(&reading);
    return ok;
}

static void bake_camera(cJSON *root, const SureCameraDef *camera)
{
    cJSON *fields = cJSON_AddObjectToObject(root, "camera");
    bake_point(fields, "offset", camera->offset);
    bake_point(fields, "deadZone", camera->dead_zone);
    json_add_exact(fields, "smoothing", camera->smoothing);
    json_add_exact(fields, "lookAhead", camera->look_ahead);
    json_add_exact(fields, "margin", camera->margin);
}

static void bake_bindings(cJSON *root, const SureBindings *bindings)
{
    json_add_exact(root, "deadZone", bindings->dead_zone);
    cJSON *actions = cJSON_AddObjectToObject(root, "bindings");
    for (int bit = 0; bit < SURE_BUTTON_BITS; bit++) {
        const char *action = sure_button_name(1U << bit);
        char list[CONTROL_LIST_SIZE] = "";
        for (int i = 0; sure_bindings_get(bindings, action, i); i++) {
            size_t used = strlen(list);
            snprintf(list + used, sizeof list - used, "%s,",
                     sure_bindings_get(bindings, action, i));
        }
        if (*list) {
            cJSON_AddStringToObject(actions, action, list);
        }
    }
}

static void bake_clips(cJSON *root, const SureSheet *sheet)
{
    cJSON *clips = cJSON_AddArrayToObject(root, "clips");
    for (const SureClip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        cJSON *item = json_add_element(clips);
        cJSON_AddStringToObject(item, "name", clip->name);
        json_add_exact(item, "first", clip->first);
        json_add_exact(item, "count", clip->count);
        json_add_exact(item, "order", clip->order);
        json_add_exact(item, "repeat", clip->repeat);
    }
}

static void bake_frames(cJSON *root, const SureSheet *sheet)
{
    cJSON *frames = cJSON_AddArrayToObject(root, "frames");
    for (const SureFrame *frame = sheet->frames; frame < sheet->frames + sheet->frame_count;
         frame++) {
        cJSON *item = json_add_element(frames);
        json_add_exact(item, "x", frame->source.x);
        json_add_exact(item, "y", frame->source.y);
        json_add_exact(item, "width", frame->source.width);
        json_add_exact(item, "height", frame->source.height);
        bake_point(item, "offset", frame->offset);
        json_add_exact(item, "duration", frame->duration);
        const SureFrame *above = sure_sheet_frame_above(sheet, frame);
        if (above) {
            json_add_exact(item, "above", (double)(above - sheet->frames));
        }
    }
}

// The character file has already warned of a file that is not there at all.
static void warn_if_damaged(const char *path, const SureError *error)
{
    if (sure_files_exist(NULL, path)) {
        report_note("warning: %s", error->message);
    }
}

static void bake_sheet(cJSON *root, const Setup *setup)
{
    const SureSheet *sheet = setup->look.sheet;
    SureError error;
    if (!bake_image(cJSON_GetObjectItem(root, "files"), "sheet", sheet->image, IMAGE_OF_SHEET,
                    &error)) {
        warn_if_damaged(sheet->image, &error);
    }
    json_add_exact(root, "spriteScale", setup->look.sprite_scale);
    cJSON_AddBoolToObject(root, "hasOwnSprite", sheet != setup->builtin_hero->sheet);
    bake_frames(root, sheet);
    bake_clips(root, sheet);
}

// Under its number in scene/stirs.h.
static void bake_sound(cJSON *sounds, int number, const char *path)
{
    Sound sound;
    SureError error;
    if (!sound_load(&sound, path, &error)) {
        warn_if_damaged(path, &error);
    } else if (sound.frames > 0) {
        char key[16];
        snprintf(key, sizeof key, "%d", number);
        cJSON *item = cJSON_AddObjectToObject(sounds, key);
        json_add_exact(item, "rate", sound.rate);
        json_add_exact(item, "channels", sound.channels);
        json_add_base64(item, "samples", sound.samples,
                        sound.frames * (size_t)sound.channels * sizeof *sound.samples);
    }
    free(sound.samples);
}

bool bake_hero(cJSON *root, const Setup *setup, SureError *error)
{
    bake_tuning(root, setup);
    bake_camera(root, &setup->look.camera);
    bake_bindings(root, &setup->look.bindings);
    bake_sheet(root, setup);
    cJSON *sounds = cJSON_AddObjectToObject(root, "sounds");
    for (int number = 0; number < SOUND_COUNT; number++) {
        const char *path = setup_sound(setup, number);
        if (path) {
            bake_sound(sounds, number, path);
        }
    }
    return bake_character_file(root, setup, error);
}
