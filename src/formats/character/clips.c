// [clips]: lines such as `run = 4-9, 12 fps` and `idle = Player_Stand, pingpong`.
#include "formats/character/parts.h"

#include "formats/common/names.h"
#include "surefoot/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define GAPS ", \t"

// Each clip gets its own copies of its frames, so that it can have its own order and timing.
typedef struct ClipReader {
    const SureSettings *settings;
    const SureSheet *sheet; // as it was before any of these clips
    SureFrame *frames;      // NULL on the first pass, which only counts
    int frame_count;
    const int *sheet_above; // see SureLoadedSheet
    int *above;             // the same for `frames`
    int highest_number;     // of the frames that any clip gives by number
    const SureSetting *setting;
    const char *at;
    SureClip clip;
    double duration; // 0 to keep the frames' own
} ClipReader;

static bool refuse(const ClipReader *reader, const char *cause)
{
    return sure_settings_fail(reader->settings, reader->setting, "the clip '%s' %s",
                              reader->setting->key, cause);
}

static bool add_frames(ClipReader *reader, double from, double to)
{
    int last = reader->sheet->frame_count - 1;
    if (from > last || to > last) {
        return sure_settings_fail(reader->settings, reader->setting,
                                  "the clip '%s' has frame %.0f, but the frames are 0 to %d",
                                  reader->setting->key, from > to ? from : to, last);
    }
    int step = to < from ? -1 : 1;
    for (int frame = (int)from; frame != (int)to + step; frame += step) {
        if (reader->frame_count == 2 * SURE_MAX_SHEET_FRAMES) {
            return refuse(reader, "takes the clips past the limit on frames");
        }
        if (reader->frames) {
            reader->frames[reader->frame_count] = reader->sheet->frames[frame];
        }
        if (reader->above) {
            reader->above[reader->frame_count] = reader->sheet_above[frame];
        }
        reader->frame_count++;
        reader->clip.count++;
    }
    return true;
}

// Takes the tag that the value starts with, if it does.
static bool take_tag(ClipReader *reader)
{
    char name[256];
    size_t length = strcspn(reader->at, ",");
    (void)snprintf(name, sizeof name, "%.*s", (int)length, reader->at);
    if (name[strspn(name, DIGITS "- \t")] == '\0') {
        return true;
    }
    for (int i = 0; i < reader->sheet->clip_count; i++) {
        const SureClip *tag = &reader->sheet->clips[i];
        if (sure_name_equals(tag->name, name)) {
            reader->at += length;
            reader->clip.order = tag->order;
            reader->clip.repeat = tag->repeat;
            return add_frames(reader, tag->first, tag->first + tag->count - 1);
        }
    }
    return true;
}

static bool take_number(ClipReader *reader, double *number)
{
    size_t length = strspn(reader->at, DIGITS ".");
    bool found = sure_number_parse(reader->at, length, number);
    reader->at += length;
    reader->at += strspn(reader->at, " \t");
    return found;
}

// Takes the next word if it is one of `choices`.
static bool take_word(ClipReader *reader, const char *choices)
{
    char word[32];
    size_t length = strcspn(reader->at, GAPS);
    (void)snprintf(word, sizeof word, "%.*s", (int)length, reader->at);
    bool found =
        choices ? sure_name_is(word, choices) : sure_clip_order_named(word, &reader->clip.order);
    reader->at += found ? length : 0;
    return found;
}

static bool is_whole(double number)
{
    return number < 1e9 && number == (int)number;
}

static bool take_time(ClipReader *reader, double seconds, bool after_comma)
{
    if (after_comma) {
        return refuse(reader, "may have a decimal comma in its time; write a point, or a space "
                              "after the comma");
    }
    reader->duration = seconds;
    return (seconds >= 0.0001 && seconds <= 3600) ||
           refuse(reader, "needs a time from 0.1 ms to an hour a frame");
}

// A frame, a range of them, a time or a count.
static bool take_numeric(ClipReader *reader)
{
    const char *start = reader->at;
    bool after_comma =
        start - reader->setting->value > 1 && start[-1] == ',' && strchr(DIGITS, start[-2]);
    double from = 0;
    bool readable = take_number(reader, &from);
    if (readable && take_word(reader, "ms")) {
        return take_time(reader, from / 1000, after_comma);
    }
    if (readable && take_word(reader, "s")) {
        return take_time(reader, from, after_comma);
    }
    if (readable && take_word(reader, "fps")) {
        return take_time(reader, from > 0 ? 1 / from : 0, after_comma);
    }
    if (readable && is_whole(from) && take_word(reader, "times time")) {
        reader->clip.repeat = (int)from;
        return true;
    }
    double to = from;
    if (*reader->at == '-') {
        reader->at += 1 + strspn(reader->at + 1, " \t");
        readable = take_number(reader, &to) && readable;
    }
    if (readable && is_whole(from) && is_whole(to)) {
        reader->highest_number = (int)fmax(reader->highest_number, fmax(from, to));
        return add_frames(reader, from, to);
    }
    return refuse(reader, "needs whole frame numbers, such as 3 or 4-9; a time has a unit, "
                          "such as 80 ms or 12 fps");
}

static bool take_item(ClipReader *reader)
{
    if (strchr(DIGITS ".", *reader->at)) {
        return take_numeric(reader);
    }
    bool once = take_word(reader, "once");
    if (once || take_word(reader, "loop")) {
        reader->clip.repeat = once;
        return true;
    }
    return take_word(reader, NULL) ||
           sure_settings_fail(reader->settings, reader->setting,
                              "the clip '%s' has '%.*s', which is not a tag of the sheet, a frame "
                              "or an option such as once, reverse, pingpong or 80 ms",
                              reader->setting->key, (int)strcspn(reader->at, ","), reader->at);
}

static bool read_clip(ClipReader *reader, const SureSetting *setting)
{
    reader->setting = setting;
    reader->at = setting->value;
    reader->clip = (SureClip){.name = setting->key, .first = reader->frame_count};
    reader->duration = 0;
    if (!take_tag(reader)) {
        return false;
    }
    while (*(reader->at += strspn(reader->at, GAPS))) {
        if (!take_item(reader)) {
            return false;
        }
    }
    for (int i = 0; reader->frames && reader->duration > 0 && i < reader->clip.count; i++) {
        reader->frames[reader->clip.first + i].duration = reader->duration;
    }
    return reader->clip.count > 0 || refuse(reader, "has no frames");
}

// Returns the number of clips, or -1. `clips` may be NULL.
static int read_all(ClipReader *reader, SureClip *clips)
{
    int count = 0;
    reader->frame_count = reader->sheet->frame_count;
    for (int i = 0; i < reader->settings->count; i++) {
        const SureSetting *setting = &reader->settings->items[i];
        if (!sure_setting_is_in(setting, "clips")) {
            continue;
        }
        if (!read_clip(reader, setting)) {
            return -1;
        }
        if (clips) {
            clips[count] = reader->clip;
        }
        count++;
    }
    return count;
}

// Clips that give frames of an upper layer by number use the layers as separate pictures.
static bool keeps_layers(const ClipReader *reader)
{
    for (int i = 0; reader->sheet_above && i < reader->sheet->frame_count; i++) {
        if (reader->sheet_above[i] > 0 && reader->sheet_above[i] <= reader->highest_number) {
            return false;
        }
    }
    return reader->sheet_above != NULL;
}

bool sure_character_read_clips(const SureSettings *settings, SureLoadedSheet *loaded)
{
    SureSheet *sheet = &loaded->sheet;
    ClipReader reader = {.settings = settings, .sheet = sheet, .sheet_above = loaded->above};
    int count = read_all(&reader, NULL);
    if (count < 0) {
        return false;
    }
    SureArena *arena = settings->arena;
    reader.frames = sure_arena_allocate(arena, (size_t)reader.frame_count, sizeof(SureFrame));
    SureClip *clips =
        sure_arena_allocate(arena, (size_t)count + (size_t)sheet->clip_count + 1, sizeof *clips);
    if (!reader.frames || !clips) {
        return sure_settings_have_memory(settings);
    }
    memcpy(reader.frames, sheet->frames, (size_t)sheet->frame_count * sizeof(SureFrame));
    if (keeps_layers(&reader)) {
        reader.above = sure_arena_allocate(arena, (size_t)reader.frame_count, sizeof(int));
        if (!reader.above) {
            return sure_settings_have_memory(settings);
        }
        memcpy(reader.above, loaded->above, (size_t)sheet->frame_count * sizeof(int));
    }
    read_all(&reader, clips);
    loaded->above = reader.above;
    for (int i = 0; i < sheet->clip_count; i++) {
        if (!sure_settings_find(settings, "clips", sheet->clips[i].name)) {
            clips[count++] = sheet->clips[i];
        }
    }
    if (count == 0) {
        clips[count++] = (SureClip){.name = "idle", .count = 1};
    }
    *sheet = (SureSheet){sheet->image, reader.frames, reader.frame_count, clips, count};
    return true;
}
