#include "export/bake.h"

#include "draw/picture.h"
#include "platform/speaker.h"

#include <stdlib.h>

static void bake_tuning(Writer *out, const Setup *setup)
{
    write_text(out, "preset", setup->preset);
    write_number(out, "scale", setup->scale);
    write_open(out, "tuning", '{');
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        char text[SURE_TUNING_TEXT_SIZE];
        write_text(out, key, sure_tuning_get_text(&setup->unscaled, key, text));
    }
    write_close(out, '}');
}

static void bake_character_file(Writer *out, const char *path)
{
    write_text(out, "characterName", path ? bake_file_name(path) : "hero.ini");
    if (path) {
        write_file(out, "characterFile", path);
    } else {
        write_null(out, "characterFile");
    }
}

static void bake_camera(Writer *out, const SureCameraDef *camera)
{
    write_open(out, "camera", '{');
    write_number(out, "offsetX", camera->offset.x);
    write_number(out, "offsetY", camera->offset.y);
    write_number(out, "smoothing", camera->smoothing);
    write_number(out, "deadZoneWidth", camera->dead_zone.x);
    write_number(out, "deadZoneHeight", camera->dead_zone.y);
    write_number(out, "lookAhead", camera->look_ahead);
    write_close(out, '}');
}

static void bake_bindings(Writer *out, const SureBindings *bindings)
{
    static const char *const ACTIONS[] = {"left", "right", "up", "down", "jump", "dash"};
    write_number(out, "deadZone", bindings->dead_zone);
    write_open(out, "bindings", '{');
    for (int action = 0; action < COUNT_OF(ACTIONS); action++) {
        write_open(out, ACTIONS[action], '[');
        for (int i = 0; sure_bindings_get(bindings, ACTIONS[action], i); i++) {
            write_text(out, NULL, sure_bindings_get(bindings, ACTIONS[action], i));
        }
        write_close(out, ']');
    }
    write_close(out, '}');
}

static void bake_clips(Writer *out, const SureSheet *sheet)
{
    static const char *const ORDERS[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    write_open(out, "clips", '[');
    for (const SureClip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        write_open(out, NULL, '{');
        write_text(out, "name", clip->name);
        write_number(out, "first", clip->first);
        write_number(out, "count", clip->count);
        write_text(out, "order", ORDERS[clip->order]);
        write_number(out, "repeat", clip->repeat);
        write_close(out, '}');
    }
    write_close(out, ']');
}

// The character file has already warned of a file that is not there at all.
static void warn_if_damaged(const char *path, const SureError *error)
{
    if (sure_files_exist(NULL, path)) {
        report_note("warning: %s", error->message);
    }
}

static void bake_sheet(Writer *out, const Setup *setup)
{
    const SureSheet *sheet = setup->look.sheet;
    write_open(out, "sheet", '{');
    Picture picture;
    SureError error;
    if (picture_load(&picture, sheet->image, 0, &error)) {
        write_file(out, "image", sheet->image);
        picture_free(&picture);
    } else {
        write_null(out, "image");
        warn_if_damaged(sheet->image, &error);
    }
    write_number(out, "scale", setup->look.sprite_scale);
    write_bool(out, "fitsBody", sheet == setup->builtin_hero->sheet);
    write_open(out, "frames", '[');
    for (int i = 0; i < sheet->frame_count; i++) {
        write_open(out, NULL, '{');
        write_rect(out, "source", sheet->frames[i].source);
        write_point(out, "offset", sheet->frames[i].offset);
        write_number(out, "duration", sheet->frames[i].duration);
        write_close(out, '}');
    }
    write_close(out, ']');
    bake_clips(out, sheet);
    write_close(out, '}');
}

static void bake_sound(Writer *out, uint32_t event, const char *path)
{
    Sound sound;
    SureError error;
    if (!sound_load(&sound, path, &error)) {
        warn_if_damaged(path, &error);
    } else if (sound.frames > 0) {
        write_open(out, NULL, '{');
        write_number(out, "event", event);
        write_number(out, "rate", sound.rate);
        write_number(out, "channels", sound.channels);
        write_base64(out, "samples", sound.samples,
                     sound.frames * (size_t)sound.channels * sizeof *sound.samples);
        write_close(out, '}');
    }
    free(sound.samples);
}

void bake_hero(Writer *out, const Setup *setup)
{
    bake_tuning(out, setup);
    bake_camera(out, &setup->look.camera);
    bake_bindings(out, &setup->look.bindings);
    bake_sheet(out, setup);
    write_open(out, "sounds", '[');
    for (uint32_t event = 1; event; event <<= 1) {
        const char *path = setup_sound(setup, event);
        if (path) {
            bake_sound(out, event, path);
        }
    }
    write_close(out, ']');
    bake_character_file(out, setup->request.character);
}
