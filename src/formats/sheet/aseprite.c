#include "formats/sheet/aseprite.h"

#include "formats/common/json.h"
#include "formats/common/names.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Frames in a row whose file names differ only in their number: "Player_Run" of "Player_Run:2".
typedef struct Series {
    const char *stem;
    size_t length;
    int first, count;
} Series;

typedef struct Reader {
    const SureSource *source;
    const cJSON *root, *meta;
    SureArena *arena;
    SureError *error;
    SureSheet *sheet;
    Series *series;
    int series_count;
} Reader;

static SURE_PRINTF(4, 5) bool refuse(const Reader *reader, SureStatus status, const cJSON *at,
                                     const char *format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    int line = 0;
    int column = 0;
    sure_json_locate(reader->source, reader->root, at, &line, &column);
    return sure_fail_at(reader->error, status, reader->source->path, line, column, "%s", cause);
}

static bool out_of_memory(const Reader *reader)
{
    return refuse(reader, SURE_ERROR_MEMORY, NULL, "out of memory");
}

// A member's number when it is of a size that pictures have, or else `fallback`.
static double pixels(const cJSON *object, const char *key, double fallback)
{
    double value = sure_json_number(object, key, fallback);
    return fabs(value) <= SURE_MAX_COORDINATE ? value : fallback;
}

static SureRect read_rect(const cJSON *object, SureRect fallback)
{
    return (SureRect){pixels(object, "x", fallback.x), pixels(object, "y", fallback.y),
                      pixels(object, "w", fallback.width), pixels(object, "h", fallback.height)};
}

// Where a slice puts the feet, or NaN. Only its first key counts: a hitbox that leans with the
// animation must not drag the picture about.
static SureVec2 slice_origin(const Reader *reader)
{
    static const char *const names[] = {"feet foot", "origin pivot anchor", "hitbox"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const cJSON *slice = sure_json_first(reader->meta, "slices");
        for (; slice; slice = slice->next) {
            const cJSON *key = sure_json_first(slice, "keys");
            const cJSON *pivot = sure_json_get(key, "pivot");
            SureRect box = read_rect(sure_json_get(key, "bounds"), (SureRect){NAN, NAN, 0, 0});
            if (sure_name_is(sure_json_text(slice, "name", ""), names[i])) {
                return (SureVec2){box.x + pixels(pivot, "x", box.width / 2),
                                  box.y + pixels(pivot, "y", box.height)};
            }
        }
    }
    return (SureVec2){NAN, NAN};
}

static bool read_frame(const Reader *reader, const cJSON *json, SureVec2 origin, SureFrame *frame)
{
    SureRect source = read_rect(sure_json_get(json, "frame"), (SureRect){-1, -1, -1, -1});
    if (source.x < 0 || source.y < 0 || source.width < 0 || source.height < 0) {
        return refuse(reader, SURE_ERROR_FORMAT, json,
                      "this frame needs a \"frame\" with x, y, w and h, none of them negative");
    }
    if (sure_json_bool(json, "rotated", false)) {
        return refuse(reader, SURE_ERROR_FORMAT, json,
                      "this frame is rotated; pack the sheet again without rotation");
    }
    double milliseconds = sure_json_number(json, "duration", 100);
    if (milliseconds < 0) {
        return refuse(reader, SURE_ERROR_FORMAT, json, "this frame's duration is negative");
    }
    SureRect kept = read_rect(sure_json_get(json, "spriteSourceSize"),
                              (SureRect){0, 0, source.width, source.height});
    SureRect canvas = read_rect(sure_json_get(json, "sourceSize"), kept);
    // Inner padding makes the rectangle in the image larger, evenly, than what the trim kept.
    SureVec2 corner = {kept.x - (source.width - kept.width) / 2,
                       kept.y - (source.height - kept.height) / 2};
    frame->source = source;
    frame->offset.x = corner.x - (isnan(origin.x) ? canvas.width / 2 : origin.x);
    frame->offset.y = corner.y - (isnan(origin.y) ? canvas.height : origin.y);
    frame->duration = milliseconds / 1000;
    return true;
}

static size_t without_trailing(const char *text, size_t length, const char *characters)
{
    while (length > 0 && strchr(characters, text[length - 1])) {
        length--;
    }
    return length;
}

// The length of a frame's file name without its number and extension. `number` gets that, or -1.
static size_t split_name(const char *name, long *number)
{
    const char *dot = strrchr(name, '.');
    bool has_extension = dot && sure_name_is(dot, "ase aseprite png gif");
    size_t end = has_extension ? (size_t)(dot - name) : strlen(name);
    size_t digits = without_trailing(name, end, "0123456789");
    *number = digits < end ? strtol(name + digits, NULL, 10) : -1;
    return without_trailing(name, digits, " _-:#./");
}

static void add_to_series(Reader *reader, const char *name, int frame)
{
    long number = 0;
    size_t length = split_name(name, &number);
    Series *last = &reader->series[frame > 0 ? reader->series_count - 1 : 0];
    if (frame > 0 && last->length == length && memcmp(last->stem, name, length) == 0) {
        last->count++;
    } else {
        reader->series[reader->series_count++] = (Series){name, length, frame, 1};
    }
}

// A tool that sorts a hash's keys puts "hero 10" before "hero 2". Where the keys number one
// sprite's frames from 0 with no gap, those numbers are the order.
static const SureFrame *in_numbered_order(const Reader *reader, const SureFrame *frames, int count)
{
    const cJSON *json = sure_json_first(reader->root, "frames");
    if (!json->string || reader->series_count > 1) {
        return frames;
    }
    SureFrame *ordered = sure_arena_allocate(reader->arena, (size_t)count, sizeof *ordered);
    bool *taken = sure_arena_allocate(reader->arena, (size_t)count, sizeof *taken);
    for (int i = 0; json; json = json->next, i++) {
        long number = 0;
        split_name(json->string, &number);
        if (!ordered || !taken || number < 0 || number >= count || taken[number]) {
            return frames;
        }
        taken[number] = true;
        ordered[number] = frames[i];
    }
    return ordered;
}

static bool read_frames(Reader *reader, SureVec2 origin)
{
    const cJSON *json = sure_json_first(reader->root, "frames");
    int count = sure_json_count(json);
    if (count == 0) {
        return refuse(reader, SURE_ERROR_FORMAT, NULL,
                      "this is not an Aseprite sheet: it has no \"frames\"");
    }
    if (count > SURE_MAX_SHEET_FRAMES) {
        return refuse(reader, SURE_ERROR_LIMIT, NULL, "it has %d frames, and the limit is %d",
                      count, SURE_MAX_SHEET_FRAMES);
    }
    SureFrame *frames = sure_arena_allocate(reader->arena, (size_t)count, sizeof *frames);
    reader->series = sure_arena_allocate(reader->arena, (size_t)count, sizeof *reader->series);
    if (!frames || !reader->series) {
        return out_of_memory(reader);
    }
    SureVec2 slice = slice_origin(reader);
    if (isnan(origin.x)) {
        origin.x = slice.x;
    }
    if (isnan(origin.y)) {
        origin.y = slice.y;
    }
    for (int i = 0; json; json = json->next, i++) {
        if (!read_frame(reader, json, origin, &frames[i])) {
            return false;
        }
        add_to_series(reader, json->string ? json->string : sure_json_text(json, "filename", ""),
                      i);
    }
    reader->sheet->frames = in_numbered_order(reader, frames, count);
    reader->sheet->frame_count = count;
    return true;
}

static bool is_separator(char c)
{
    return c && strchr(" _-:#./", c);
}

// The frame at which a tag starts according to a series of frames, or -1. They match when the
// series' name ends in the tag's, or when it is a sprite's name and the tag's starts with it.
static int start_in_series(const Series *series, const SureClip *tag, size_t length)
{
    if (length > 0 && length <= series->length && series->count == tag->count) {
        size_t rest = series->length - length;
        if ((rest == 0 || is_separator(series->stem[rest - 1])) &&
            memcmp(series->stem + rest, tag->name, length) == 0) {
            return series->first;
        }
    }
    bool is_its_sprite = series->length > 0 && series->length < length &&
                         tag->first + tag->count <= series->count &&
                         is_separator(tag->name[series->length]) &&
                         memcmp(series->stem, tag->name, series->length) == 0;
    return is_its_sprite ? series->first + tag->first : -1;
}

// In a sheet of several sprites, a tag counts from its own sprite's first frame, and only the
// frames' file names tell where that is. What the tag says stands unless they all disagree.
static int true_start(const Reader *reader, const SureClip *tag)
{
    size_t length = strlen(tag->name);
    int start = -1;
    for (int i = 0; i < reader->series_count && start != tag->first; i++) {
        int found = start_in_series(&reader->series[i], tag, length);
        start = start < 0 || found == tag->first ? found : start;
    }
    return start < 0 ? tag->first : start;
}

bool sure_clip_order_named(const char *name, SureClipOrder *order)
{
    static const char *const names[] = {"forward", "reverse", "pingpong", "pingpongreverse"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (sure_name_is(name, names[i])) {
            *order = (SureClipOrder)i;
            return true;
        }
    }
    return false;
}

// Aseprite writes this number as a string.
static int read_repeat(const cJSON *tag)
{
    int repeat = sure_json_int(tag, "repeat", 0);
    return repeat > 0 ? repeat : 0;
}

static bool read_tag(const Reader *reader, const cJSON *json, SureClip *clip)
{
    clip->name = sure_arena_text(reader->arena, sure_json_text(json, "name", ""));
    clip->repeat = read_repeat(json);
    const char *direction = sure_json_text(json, "direction", "forward");
    if (!sure_clip_order_named(direction, &clip->order)) {
        return refuse(reader, SURE_ERROR_FORMAT, json,
                      "the tag '%s' has the direction '%s', which is not forward, reverse, "
                      "pingpong or pingpong_reverse",
                      clip->name, direction);
    }
    int from = sure_json_int(json, "from", -1);
    int to = sure_json_int(json, "to", from);
    bool fits = from >= 0 && to >= from && to < SURE_MAX_SHEET_FRAMES;
    if (fits) {
        clip->first = from;
        clip->count = to - from + 1;
        clip->first = true_start(reader, clip);
    }
    return (fits && clip->first + clip->count <= reader->sheet->frame_count) ||
           refuse(reader, SURE_ERROR_FORMAT, json,
                  "the tag '%s' runs from frame %d to %d, but the sheet has frames 0 to %d",
                  clip->name, from, to, reader->sheet->frame_count - 1);
}

static bool read_tags(const Reader *reader)
{
    const cJSON *json = sure_json_first(reader->meta, "frameTags");
    int count = json ? sure_json_count(json) : 1;
    if (count > SURE_MAX_SHEET_CLIPS) {
        return refuse(reader, SURE_ERROR_LIMIT, NULL, "it has %d tags, and the limit is %d", count,
                      SURE_MAX_SHEET_CLIPS);
    }
    SureClip *clips = sure_arena_allocate(reader->arena, (size_t)count, sizeof *clips);
    if (!clips) {
        return out_of_memory(reader);
    }
    clips[0] = (SureClip){.name = "idle", .count = reader->sheet->frame_count};
    for (int i = 0; json; json = json->next, i++) {
        if (!read_tag(reader, json, &clips[i])) {
            return false;
        }
    }
    reader->sheet->clips = clips;
    reader->sheet->clip_count = count;
    return true;
}

// Aseprite writes the path that it was given, which may be from another folder or machine. So try
// ever shorter ends of it, then the sheet's own name.
static const char *find_image(const Reader *reader, const SureFiles *files)
{
    const char *from = reader->source->path;
    const char *dot = strrchr(from, '.');
    size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - from) : strlen(from);
    const char *namesake = sure_arena_format(reader->arena, "%.*s.png", (int)stem, from);

    char path[SURE_MAX_PATH] = "";
    const char *named = sure_json_text(reader->meta, "image", "");
    for (const char *end = named; *end && strlen(named) < sizeof path;) {
        if (sure_path_resolve(from, end, path, sizeof path, NULL) &&
            sure_files_exist(files, path)) {
            return sure_arena_text(reader->arena, path);
        }
        end += strcspn(end, "/\\");
        end += strspn(end, "/\\");
    }
    bool is_lost = *named && !sure_files_exist(files, namesake) &&
                   sure_path_resolve(from, named, path, sizeof path, NULL);
    return is_lost ? sure_arena_text(reader->arena, path) : namesake;
}

bool sure_aseprite_read(SureSheet *sheet, const SureSource *source, const SureFiles *files,
                        SureVec2 origin, SureArena *arena, SureError *error)
{
    cJSON *root = sure_json_parse(source, error);
    if (!root) {
        return false;
    }
    Reader reader = {source, root, sure_json_get(root, "meta"), arena, error, sheet, NULL, 0};
    bool done = read_frames(&reader, origin) && read_tags(&reader);
    if (done) {
        sheet->image = find_image(&reader, files);
        done = !arena->failed || out_of_memory(&reader);
    }
    cJSON_Delete(root);
    return done;
}
