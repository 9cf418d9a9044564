// Aseprite's JSON as a sheet.
#include "formats/sheet/sheet.h"

#include "formats/common/json.h"
#include "formats/common/names.h"
#include "formats/sheet/timeline.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct Reader {
    const SureSource *source;
    const cJSON *root, *meta;
    SureArena *arena;
    SureError *error;
    SureLoadedSheet *loaded;
    SureTimeline timeline;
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
    SureVec2 origin = {NAN, NAN};
    int best = 0;
    for (const cJSON *slice = sure_json_first(reader->meta, "slices"); slice; slice = slice->next) {
        int rank = sure_slice_rank(sure_json_text(slice, "name", ""));
        if (rank > best) {
            const cJSON *key = sure_json_first(slice, "keys");
            const cJSON *pivot = sure_json_get(key, "pivot");
            SureRect box = read_rect(sure_json_get(key, "bounds"), (SureRect){NAN, NAN, 0, 0});
            origin = (SureVec2){box.x + pixels(pivot, "x", box.width / 2),
                                box.y + pixels(pivot, "y", box.height)};
            best = rank;
        }
    }
    return origin;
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
    SureVec2 feet = sure_origin_or(origin, (SureVec2){canvas.width / 2, canvas.height});
    frame->offset = (SureVec2){corner.x - feet.x, corner.y - feet.y};
    frame->duration = milliseconds / 1000;
    return true;
}

// "hero (run)" may be the title of a file. Where the layers are listed, that list tells.
static bool may_name_a_layer(const Reader *reader, const char *name)
{
    const cJSON *layer = sure_json_first(reader->meta, "layers");
    if (!layer) {
        return true;
    }
    for (; layer; layer = layer->next) {
        char marked[256];
        (void)snprintf(marked, sizeof marked, " (%s)", sure_json_text(layer, "name", ""));
        if (strstr(name, marked)) {
            return true;
        }
    }
    return false;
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
    SureCell *cells = sure_arena_allocate(reader->arena, (size_t)count, sizeof *cells);
    if (!cells) {
        return out_of_memory(reader);
    }
    reader->timeline.cells = cells;
    reader->timeline.cell_count = count;
    reader->timeline.keys_may_be_sorted = json && json->string;
    origin = sure_origin_or(origin, slice_origin(reader));
    for (int i = 0; json; json = json->next, i++) {
        if (!read_frame(reader, json, origin, &cells[i].frame)) {
            return false;
        }
        cells[i].name = json->string ? json->string : sure_json_text(json, "filename", "");
    }
    reader->timeline.may_have_layers = may_name_a_layer(reader, cells[0].name);
    return true;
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

static bool refuse_range(const Reader *reader, const cJSON *tag, int frame_count)
{
    int from = sure_json_int(tag, "from", -1);
    return refuse(reader, SURE_ERROR_FORMAT, tag,
                  "the tag '%s' runs from frame %d to %d, but the sheet has frames 0 to %d",
                  sure_json_text(tag, "name", ""), from, sure_json_int(tag, "to", from),
                  frame_count - 1);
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
    if (from < 0 || to < from || to >= SURE_MAX_SHEET_FRAMES) {
        return refuse_range(reader, json, reader->timeline.cell_count);
    }
    clip->first = from;
    clip->count = to - from + 1;
    return true;
}

static bool read_tags(Reader *reader)
{
    const cJSON *json = sure_json_first(reader->meta, "frameTags");
    int count = sure_json_count(json);
    if (count > SURE_MAX_SHEET_CLIPS) {
        return refuse(reader, SURE_ERROR_LIMIT, NULL, "it has %d tags, and the limit is %d", count,
                      SURE_MAX_SHEET_CLIPS);
    }
    SureClip *tags = sure_arena_allocate(reader->arena, (size_t)count, sizeof *tags);
    if (!tags) {
        return out_of_memory(reader);
    }
    for (int i = 0; json; json = json->next, i++) {
        if (!read_tag(reader, json, &tags[i])) {
            return false;
        }
    }
    reader->timeline.tags = tags;
    reader->timeline.tag_count = count;
    return true;
}

static bool make_clips(Reader *reader)
{
    SureTimeline *timeline = &reader->timeline;
    SureClip *clips =
        sure_arena_allocate(reader->arena, (size_t)timeline->tag_count + 1, sizeof *clips);
    if (!clips || !sure_timeline_arrange(timeline, reader->loaded, reader->arena)) {
        return out_of_memory(reader);
    }
    int count = 0;
    const cJSON *json = sure_json_first(reader->meta, "frameTags");
    for (int i = 0; json; json = json->next, i++) {
        SureClip clip = sure_timeline_place(timeline, &timeline->tags[i]);
        if (clip.count == 0) {
            continue;
        }
        if (clip.first + clip.count > timeline->length) {
            return refuse_range(reader, json, timeline->length);
        }
        clips[count++] = clip;
    }
    if (count == 0) {
        clips[count++] = (SureClip){.name = "idle", .count = timeline->length};
    }
    reader->loaded->sheet.clips = clips;
    reader->loaded->sheet.clip_count = count;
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

bool sure_sheet_read_json(SureLoadedSheet *loaded, const SureSource *source,
                          const SureSheetRequest *request)
{
    cJSON *root = sure_json_parse(source, request->error);
    if (!root) {
        return false;
    }
    Reader reader = {.source = source,
                     .root = root,
                     .meta = sure_json_get(root, "meta"),
                     .arena = request->arena,
                     .error = request->error,
                     .loaded = loaded};
    bool done = read_frames(&reader, request->origin) && read_tags(&reader) && make_clips(&reader);
    if (done) {
        loaded->sheet.image = find_image(&reader, request->files);
        done = !reader.arena->failed || out_of_memory(&reader);
    }
    cJSON_Delete(root);
    return done;
}
