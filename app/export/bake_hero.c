#include "export/bake.h"

#include "draw/picture.h"
#include "platform/speaker.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_SIZE = 64
};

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

// Copies the key or the section that a line starts with, in lower case and with _ between words.
static void read_name(const char *line, char name[NAME_SIZE])
{
    line += strspn(line, " \t[\"'");
    size_t length = strcspn(line, "=:]#;\"'\r\n");
    while (length > 0 && isspace((unsigned char)line[length - 1])) {
        length--;
    }
    snprintf(name, NAME_SIZE, "%.*s", (int)length, line);
    for (char *at = name; *at; at++) {
        *at = (char)(*at == ' ' || *at == '-' ? '_' : tolower((unsigned char)*at));
    }
}

static bool is_tuning_key(const char *section, const char *key)
{
    char full[2 * NAME_SIZE];
    snprintf(full, sizeof full, "%s.%s", section, key);
    return strcmp(full, ".preset") == 0 || strcmp(full, ".scale") == 0 ||
           sure_tunable_find(full, NULL) || sure_tunable_find(key, NULL);
}

// The page writes its own preset, scale and tunables above these lines. The heading of a section
// waits for a line that is kept, so that none is left with nothing under it.
static void keep_all_but_tuning(Writer *out, const char *text)
{
    char section[NAME_SIZE] = "";
    const char *heading = "";
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (const char *line = text; *(line += strspn(line, "\r\n")); line += strcspn(line, "\r\n")) {
        char key[NAME_SIZE];
        read_name(line, key);
        if (line[strspn(line, " \t")] == '[') {
            read_name(line, section);
            heading = line;
        } else if (!is_tuning_key(section, key)) {
            write_raw(out, "\n", *heading && out->length > 0);
            write_raw(out, heading, strcspn(heading, "\r\n"));
            write_raw(out, "\n", *heading != '\0');
            write_raw(out, line, strcspn(line, "\r\n"));
            write_raw(out, "\n", 1);
            heading = "";
        }
    }
}

static bool bake_character_file(Writer *out, const char *path, SureError *error)
{
    Writer rest = {0};
    if (path) {
        SureFileData data;
        if (!sure_files_read(NULL, path, &data, error)) {
            return false;
        }
        keep_all_but_tuning(&rest, data.bytes);
        sure_files_release(NULL, &data);
    }
    write_raw(&rest, "", 1);
    out->failed = out->failed || rest.failed;
    write_text(out, "characterName", path ? bake_file_name(path) : "hero.ini");
    write_text(out, "characterRest", rest.failed ? "" : rest.text);
    free(rest.text);
    return true;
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

bool bake_hero(Writer *out, const Setup *setup, SureError *error)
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
    return bake_character_file(out, setup->request.character, error);
}
