// Makes a Setup again from what app/export/ wrote.
#include "page.h"

#include "formats/sheet/sheet.h"
#include "surefoot/pack.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

double FROM_JS(baked_number)(const char *path);
char *FROM_JS(baked_text)(const char *path);

enum {
    PATH_SIZE = 96
};

Page page;

const char *page_outcome(bool ok)
{
    return ok ? NULL : page.error.message;
}

double baked_number(const char *format, ...)
{
    char path[PATH_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(path, sizeof path, format, values);
    va_end(values);
    return js_baked_number(path);
}

char *baked_text(const char *format, ...)
{
    char path[PATH_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(path, sizeof path, format, values);
    va_end(values);
    return js_baked_text(path);
}

bool baked_tuning(const char *path, SureTuning *tuning, char **preset)
{
    *preset = baked_text("%s/preset", path);
    bool ok = sure_tuning_preset(tuning, *preset ? *preset : "", &page.error);
    for (int i = 0; ok && i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        char *text = baked_text("%s/values/%s", path, key);
        ok = !text || sure_tuning_set_text(tuning, key, text, &page.error);
        free(text);
    }
    return ok;
}

static SureFrame read_frame(int index)
{
    return (SureFrame){
        .source = {baked_number("frames/%d/x", index), baked_number("frames/%d/y", index),
                   baked_number("frames/%d/width", index), baked_number("frames/%d/height", index)},
        .offset = {baked_number("frames/%d/offset/x", index),
                   baked_number("frames/%d/offset/y", index)},
        .duration = baked_number("frames/%d/duration", index)};
}

static SureClip read_clip(int index)
{
    return (SureClip){.name = baked_text("clips/%d/name", index),
                      .first = (int)baked_number("clips/%d/first", index),
                      .count = (int)baked_number("clips/%d/count", index),
                      .order = (SureClipOrder)baked_number("clips/%d/order", index),
                      .repeat = (int)baked_number("clips/%d/repeat", index)};
}

// It lasts as long as the page. NULL when out of memory.
static const SureSheet *read_sheet(void)
{
    static SureLoadedSheet loaded;
    int frame_count = (int)baked_number("frames/length");
    int clip_count = (int)baked_number("clips/length");
    SureFrame *frames = calloc((size_t)frame_count + 1, sizeof *frames);
    SureClip *clips = calloc((size_t)clip_count + 1, sizeof *clips);
    int *above = calloc((size_t)frame_count + 1, sizeof *above);
    loaded = (SureLoadedSheet){{"sheet", frames, frame_count, clips, clip_count}, above};
    if (!frames || !clips || !above) {
        return NULL;
    }
    for (int i = 0; i < frame_count; i++) {
        frames[i] = read_frame(i);
        above[i] = (int)baked_number("frames/%d/above", i);
    }
    for (int i = 0; i < clip_count; i++) {
        clips[i] = read_clip(i);
    }
    return &loaded.sheet;
}

static SureVec2 read_point(const char *path)
{
    return (SureVec2){baked_number("%s/x", path), baked_number("%s/y", path)};
}

static SureCameraDef read_camera(void)
{
    SureCameraDef camera = sure_camera_def_default();
    camera.offset = read_point("camera/offset");
    camera.dead_zone = read_point("camera/deadZone");
    camera.smoothing = baked_number("camera/smoothing");
    camera.look_ahead = baked_number("camera/lookAhead");
    camera.margin = baked_number("camera/margin");
    return camera;
}

static bool read_bindings(SureBindings *bindings)
{
    *bindings = (SureBindings){.dead_zone = baked_number("deadZone")};
    bool ok = true;
    for (int bit = 0; ok && bit < SURE_BUTTON_BITS; bit++) {
        const char *action = sure_button_name(1U << bit);
        char *controls = baked_text("bindings/%s", action);
        ok = !controls || sure_bindings_set(bindings, action, controls, &page.error);
        free(controls);
    }
    return ok;
}

// One character file stands for both of the setup's, with the look that they gave together.
static bool read_look(Setup *setup)
{
    static SureCharacterFile hero;
    hero = (SureCharacterFile){.scale = setup->scale,
                               .camera = read_camera(),
                               .sprite_scale = baked_number("spriteScale"),
                               .sheet = read_sheet()};
    setup->builtin_hero = &hero;
    setup->character = baked_number("hasOwnSprite") ? &hero : NULL;
    return (hero.sheet || app_fail(&page.error, "out of memory")) && read_bindings(&hero.bindings);
}

static bool read_level(Setup *setup)
{
    SureFileData data;
    if (!sure_files_read(NULL, "level", &data, &page.error)) {
        return false;
    }
    setup->level = sure_level_unpack(data.bytes, data.size, NULL, NULL, &page.error);
    sure_files_release(NULL, &data);
    return setup->level != NULL;
}

static bool read_setup(Setup *setup)
{
    setup->request.level = baked_text("name");
    setup->scale = baked_number("scale");
    setup->players = 1;
    setup->defs = &setup->game;
    SureTuning tuning;
    char *preset = NULL;
    bool ok = read_level(setup) && read_look(setup) && baked_tuning("sent", &tuning, &preset);
    setup->preset = preset;
    if (ok) {
        setup->rules.tick_rate = sure_world_tick_rate(setup->level->world);
    }
    return ok && setup_set_tuning(setup, &tuning, &page.error);
}

const char *TO_JS(open)(void)
{
    if (!read_setup(&page.setup)) {
        return page_outcome(false);
    }
    for (int number = 0; number < SOUND_COUNT; number++) {
        page.sounds.has[number] = baked_number("sounds/%d/rate", number) > 0;
    }
    page.clock = sure_clock_default(page.setup.rules.tick_rate);
    devices_open();
    page.scene = scene_create(&page.setup, &page.error);
    return page_outcome(page.scene && attempt_restart());
}
