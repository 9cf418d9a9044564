// An .aseprite file is a header and then frames, each a list of chunks. Numbers are little-endian.
#include "formats/aseprite/document.h"

#include "formats/aseprite/blend.h"
#include "formats/common/disk.h"
#include "formats/common/source.h"

#include <stdio.h>

enum {
    HEADER_SIZE = 128,
    FRAME_HEADER_SIZE = 16,
    CHUNK_HEADER_SIZE = 6,
    FILE_MAGIC = 0xA5E0,
    FRAME_MAGIC = 0xF1FA
};

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023
};

enum {
    CEL_RAW,
    CEL_LINKED,
    CEL_COMPRESSED,
    CEL_TILEMAP
};

enum {
    LAYER_TYPE_GROUP = 1,
    LAYER_TYPE_TILEMAP = 2
};

// Flags.
enum {
    FILE_HAS_LAYER_OPACITY = 1,
    FILE_ISOLATES_GROUPS = 2,
    LAYER_VISIBLE = 1,
    LAYER_BACKGROUND = 8,
    LAYER_REFERENCE = 64,
    COLOR_HAS_NAME = 1,
    SLICE_HAS_CENTER = 1,
    SLICE_HAS_PIVOT = 2,
    TILESET_LINKS_FILE = 1,
    TILESET_HAS_TILES = 2,
    TILESET_FIRST_IS_EMPTY = 4
};

typedef struct Parser {
    SureAseDocument *document;
    SureArena *arena;
    SureError *error;
    const uint8_t *part;     // the start of the header or chunk that is being read
    const uint8_t *at, *end; // what is left of it
    bool overrun;            // a read went past `end`, and gave 0
    uint32_t flags;
    int frame, cel_count;
    bool has_new_palette, frame_owns_palette;
    int groups[SURE_ASE_MAX_NESTING]; // those around the next layer, the outermost first
    int depth;
} Parser;

static SURE_PRINTF(3, 4) bool refuse(const Parser *parser, SureStatus status, const char *format,
                                     ...)
{
    char cause[256] = "the file is damaged or cut off";
    if (parser->overrun) {
        status = SURE_ERROR_FORMAT; // any other cause was judged from values that were not there
    } else {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(cause, sizeof cause, format, arguments);
        va_end(arguments);
    }
    return sure_fail_at(parser->error, status, parser->document->path, 0, 0, "at byte %lu: %s",
                        (unsigned long)(parser->part - parser->document->bytes), cause);
}

static bool refuse_count(const Parser *parser, int limit, const char *things)
{
    return refuse(parser, SURE_ERROR_LIMIT, "it has more than the limit of %d %s", limit, things);
}

// Whether every read and allocation so far has worked.
static bool is_sound(const Parser *parser)
{
    return (!parser->overrun && !parser->arena->failed) ||
           refuse(parser, SURE_ERROR_MEMORY, "out of memory");
}

static SureAseBytes take(Parser *parser, size_t size)
{
    if (size > (size_t)(parser->end - parser->at)) {
        parser->overrun = true;
        size = 0;
    }
    parser->at += size;
    return (SureAseBytes){parser->at - size, size};
}

static uint32_t take_unsigned(Parser *parser, size_t size)
{
    SureAseBytes bytes = take(parser, size);
    uint32_t value = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        value |= (uint32_t)bytes.at[i] << (8 * i);
    }
    return value;
}

// These five have the names that the format's description gives to its types.
static uint8_t take_byte(Parser *parser)
{
    return (uint8_t)take_unsigned(parser, 1);
}

static int take_word(Parser *parser)
{
    return (int)take_unsigned(parser, 2);
}

static int take_short(Parser *parser)
{
    return (int16_t)take_unsigned(parser, 2);
}

static uint32_t take_dword(Parser *parser)
{
    return take_unsigned(parser, 4);
}

static int32_t take_long(Parser *parser)
{
    return (int32_t)take_unsigned(parser, 4);
}

static SureAseBytes take_string(Parser *parser)
{
    return take(parser, (size_t)take_word(parser));
}

static const char *take_name(Parser *parser)
{
    SureAseBytes text = take_string(parser);
    return sure_arena_format(parser->arena, "%.*s", (int)text.size, (const char *)text.at);
}

// A frame shares the palette of the one before it until a chunk changes a colour.
static SureAseColor *palette_to_change(Parser *parser)
{
    SureAseFrame *frame = &parser->document->frames[parser->frame];
    if (!parser->frame_owns_palette) {
        frame->palette = sure_arena_copy(parser->arena, frame->palette, SURE_ASE_PALETTE_SIZE,
                                         sizeof *frame->palette);
        parser->frame_owns_palette = true;
    }
    return frame->palette;
}

static SureAseColor take_rgb(Parser *parser, int brightest)
{
    SureAseColor color = {.a = 255};
    color.r = (uint8_t)(take_byte(parser) * 255 / brightest);
    color.g = (uint8_t)(take_byte(parser) * 255 / brightest);
    color.b = (uint8_t)(take_byte(parser) * 255 / brightest);
    return color;
}

static void read_palette(Parser *parser)
{
    SureAseColor *palette = palette_to_change(parser);
    parser->has_new_palette = true;
    take(parser, 4); // its size
    uint32_t first = take_dword(parser);
    uint32_t last = take_dword(parser);
    take(parser, 8);
    for (uint32_t i = first; palette && i <= last && i < SURE_ASE_PALETTE_SIZE; i++) {
        int flags = take_word(parser);
        palette[i] = take_rgb(parser, 255);
        palette[i].a = take_byte(parser);
        if (flags & COLOR_HAS_NAME) {
            take_string(parser);
        }
    }
}

static void read_old_palette(Parser *parser, int brightest)
{
    if (parser->has_new_palette) {
        return;
    }
    SureAseColor *palette = palette_to_change(parser);
    int index = 0;
    for (int packets = take_word(parser); palette && packets > 0 && !parser->overrun; packets--) {
        index += take_byte(parser);
        int count = take_byte(parser);
        if (count == 0) {
            count = SURE_ASE_PALETTE_SIZE;
        }
        for (; count > 0 && index < SURE_ASE_PALETTE_SIZE; count--) {
            palette[index++] = take_rgb(parser, brightest);
        }
    }
}

// Puts a layer in the group that is open at its depth.
static bool nest_layer(Parser *parser, int index, int depth, bool is_group)
{
    SureAseLayer *layer = &parser->document->layers[index];
    if (depth > parser->depth) {
        return refuse(parser, SURE_ERROR_FORMAT, "the layer '%s' is in a group that is not there",
                      layer->name);
    }
    layer->canvas = -1;
    if (depth > 0) {
        const SureAseLayer *group = &parser->document->layers[parser->groups[depth - 1]];
        layer->visible = layer->visible && group->visible;
        if (group->is_isolated) {
            layer->canvas = parser->groups[depth - 1];
        }
    }
    parser->depth = depth;
    if (is_group) {
        if (depth == SURE_ASE_MAX_NESTING) {
            return refuse_count(parser, SURE_ASE_MAX_NESTING, "groups inside each other");
        }
        parser->groups[parser->depth++] = index;
    }
    return true;
}

static bool read_layer(Parser *parser)
{
    SureAseDocument *document = parser->document;
    if (document->layer_count == SURE_ASE_MAX_LAYERS) {
        return refuse_count(parser, SURE_ASE_MAX_LAYERS, "layers");
    }
    SureAseLayer *layer = &document->layers[document->layer_count];
    int flags = take_word(parser);
    int type = take_word(parser);
    int depth = take_word(parser);
    take(parser, 4); // a size that is not used
    layer->blend_mode = take_word(parser);
    layer->opacity = take_byte(parser);
    take(parser, 3);
    layer->name = take_name(parser);
    if (type == LAYER_TYPE_TILEMAP) {
        layer->tileset_id = take_dword(parser);
    }
    layer->visible = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE);
    layer->is_background = flags & LAYER_BACKGROUND;
    layer->is_isolated = type == LAYER_TYPE_GROUP && (parser->flags & FILE_ISOLATES_GROUPS);
    if (layer->is_background || !(parser->flags & FILE_HAS_LAYER_OPACITY)) {
        layer->opacity = 255;
    }
    if (layer->blend_mode >= SURE_BLEND_MODE_COUNT) {
        return refuse(parser, SURE_ERROR_FORMAT, "the layer '%s' has the unknown blend mode %d",
                      layer->name, layer->blend_mode);
    }
    return nest_layer(parser, document->layer_count++, depth, type == LAYER_TYPE_GROUP);
}

static const SureAseCel *find_cel(const SureAseFrame *frame, int layer)
{
    const SureAseCel *cel = frame->cels;
    while (cel && cel->layer != layer) {
        cel = cel->next;
    }
    return cel;
}

static bool read_link(Parser *parser, SureAseCel *cel)
{
    int frame = take_word(parser);
    const SureAseCel *original = NULL;
    if (frame < parser->frame) {
        original = find_cel(&parser->document->frames[frame], cel->layer);
    }
    if (!original) {
        return refuse(parser, SURE_ERROR_FORMAT,
                      "in frame %d, the layer '%s' links to a cel that is not before it",
                      parser->frame + 1, parser->document->layers[cel->layer].name);
    }
    cel->content = original->content;
    return true;
}

static bool read_content(Parser *parser, int type, struct SureAseContent *content)
{
    if (type > CEL_TILEMAP) {
        return refuse(parser, SURE_ERROR_FORMAT, "a cel has the unknown type %d", type);
    }
    content->width = take_word(parser);
    content->height = take_word(parser);
    content->is_compressed = type != CEL_RAW;
    content->is_tilemap = type == CEL_TILEMAP;
    if (content->is_tilemap) {
        int bits = take_word(parser);
        if (bits != 32) {
            return refuse(parser, SURE_ERROR_FORMAT, "a tilemap has %d bits a tile, not 32", bits);
        }
        content->id_mask = take_dword(parser);
        content->flip_x_mask = take_dword(parser);
        content->flip_y_mask = take_dword(parser);
        content->flip_diagonal_mask = take_dword(parser);
        take(parser, 10);
    }
    content->data = take(parser, (size_t)(parser->end - parser->at));
    return true;
}

static bool read_cel(Parser *parser)
{
    SureAseFrame *frame = &parser->document->frames[parser->frame];
    if (++parser->cel_count > SURE_ASE_MAX_CELS) {
        return refuse_count(parser, SURE_ASE_MAX_CELS, "cels");
    }
    SureAseCel cel = {.next = frame->cels};
    cel.layer = take_word(parser);
    cel.x = take_short(parser);
    cel.y = take_short(parser);
    cel.opacity = take_byte(parser);
    int type = take_word(parser);
    cel.z_index = take_short(parser);
    take(parser, 5);
    if (cel.layer >= parser->document->layer_count || find_cel(frame, cel.layer)) {
        return refuse(parser, SURE_ERROR_FORMAT,
                      "frame %d has a cel for layer %d, which is not there or has one already",
                      parser->frame + 1, cel.layer + 1);
    }
    bool done;
    if (type == CEL_LINKED) {
        done = read_link(parser, &cel);
    } else {
        done = read_content(parser, type, &cel.content);
    }
    frame->cels = sure_arena_copy(parser->arena, &cel, 1, sizeof cel);
    return done;
}

static bool read_tags(Parser *parser)
{
    SureAseDocument *document = parser->document;
    int count = take_word(parser);
    take(parser, 8);
    if (count > SURE_MAX_SHEET_CLIPS) {
        return refuse_count(parser, SURE_MAX_SHEET_CLIPS, "tags");
    }
    document->tags = sure_arena_allocate(parser->arena, (size_t)count + 1, sizeof(SureClip));
    document->tag_count = 0;
    for (int i = 0; document->tags && i < count; i++) {
        SureClip tag = {.first = take_word(parser)};
        int last = take_word(parser);
        int direction = take_byte(parser);
        tag.repeat = take_word(parser);
        take(parser, 10); // with its colour
        tag.name = take_name(parser);
        if (last < tag.first || direction > SURE_CLIP_PING_PONG_REVERSE) {
            return refuse(parser, SURE_ERROR_FORMAT,
                          "the tag '%s' ends before it starts, or has an unknown direction",
                          tag.name);
        }
        // A tag can outlast the frames that it was put on.
        if (last >= document->frame_count) {
            last = document->frame_count - 1;
        }
        tag.count = last - tag.first + 1;
        tag.order = (SureClipOrder)direction;
        if (tag.count > 0) {
            document->tags[document->tag_count++] = tag;
        }
    }
    return true;
}

static void read_slice(Parser *parser)
{
    SureAseSlice slice = {.next = parser->document->slices};
    uint32_t key_count = take_dword(parser);
    uint32_t flags = take_dword(parser);
    take(parser, 4);
    slice.name = take_name(parser);
    if (key_count == 0) {
        return;
    }
    take(parser, 4); // the key's frame
    SureVec2 corner, pivot;
    corner.x = take_long(parser);
    corner.y = take_long(parser);
    pivot.x = take_dword(parser) / 2.0;
    pivot.y = take_dword(parser);
    if (flags & SLICE_HAS_CENTER) {
        take(parser, 16);
    }
    if (flags & SLICE_HAS_PIVOT) {
        pivot.x = take_long(parser);
        pivot.y = take_long(parser);
    }
    slice.anchor = (SureVec2){corner.x + pivot.x, corner.y + pivot.y};
    parser->document->slices = sure_arena_copy(parser->arena, &slice, 1, sizeof slice);
}

static bool read_tileset(Parser *parser)
{
    SureAseDocument *document = parser->document;
    if (document->tileset_count == SURE_ASE_MAX_TILESETS) {
        return refuse_count(parser, SURE_ASE_MAX_TILESETS, "tilesets");
    }
    SureAseTileset *tileset = &document->tilesets[document->tileset_count++];
    tileset->id = take_dword(parser);
    uint32_t flags = take_dword(parser);
    tileset->first_is_empty = flags & TILESET_FIRST_IS_EMPTY;
    tileset->tile_count = take_dword(parser);
    tileset->tile_width = take_word(parser);
    tileset->tile_height = take_word(parser);
    take(parser, 16); // with the number that the editor shows for the first tile
    take_string(parser);
    if (flags & TILESET_LINKS_FILE) {
        take(parser, 8);
    }
    if (flags & TILESET_HAS_TILES) {
        tileset->data = take(parser, take_dword(parser));
    }
    return (tileset->tile_width > 0 && tileset->tile_height > 0) ||
           refuse(parser, SURE_ERROR_FORMAT, "a tileset's tiles have no size");
}

static bool read_chunk(Parser *parser, int type)
{
    switch (type) {
    case CHUNK_LAYER:
        return read_layer(parser);
    case CHUNK_CEL:
        return read_cel(parser);
    case CHUNK_TAGS:
        return read_tags(parser);
    case CHUNK_TILESET:
        return read_tileset(parser);
    case CHUNK_SLICE:
        read_slice(parser);
        return true;
    case CHUNK_PALETTE:
        read_palette(parser);
        return true;
    case CHUNK_OLD_PALETTE:
        read_old_palette(parser, 255);
        return true;
    case CHUNK_SIX_BIT_PALETTE:
        read_old_palette(parser, 63);
        return true;
    default:
        return true; // user data, colour profiles and the like
    }
}

// Starts on the frame or chunk at `start`, which begins with its size and must end by `limit`.
static bool enter(Parser *parser, const uint8_t *start, const uint8_t *limit, size_t least_size)
{
    parser->part = parser->at = start;
    parser->end = limit;
    size_t size = take_dword(parser);
    if (size < least_size || size > (size_t)(limit - start)) {
        parser->overrun = true;
    } else {
        parser->end = start + size;
    }
    return is_sound(parser);
}

// Reads the frame that has been entered, and stops at its end.
static bool read_frame(Parser *parser)
{
    const uint8_t *frame_end = parser->end;
    if (take_word(parser) != FRAME_MAGIC) {
        return refuse(parser, SURE_ERROR_FORMAT, "frame %d is damaged", parser->frame + 1);
    }
    uint32_t old_count = (uint32_t)take_word(parser);
    int milliseconds = take_word(parser);
    take(parser, 2);
    uint32_t count = take_dword(parser);
    if (count == 0) {
        count = old_count;
    }
    if (milliseconds > 0) {
        parser->document->frames[parser->frame].milliseconds = milliseconds;
    }
    for (; count > 0; count--) {
        if (!enter(parser, parser->at, frame_end, CHUNK_HEADER_SIZE) ||
            !read_chunk(parser, take_word(parser)) || !is_sound(parser)) {
            return false;
        }
        parser->at = parser->end;
    }
    parser->at = frame_end;
    return true;
}

// `milliseconds` gets the duration of a frame that gives none.
static bool read_header(Parser *parser, int *milliseconds)
{
    SureAseDocument *document = parser->document;
    take(parser, 6); // the file's size and its magic number
    document->frame_count = take_word(parser);
    document->width = take_word(parser);
    document->height = take_word(parser);
    int bits = take_word(parser);
    parser->flags = take_dword(parser);
    *milliseconds = take_word(parser);
    take(parser, 8);
    document->transparent_index = take_byte(parser);
    take(parser, HEADER_SIZE - (size_t)(parser->at - parser->part));
    if (bits != 8 && bits != 16 && bits != 32) {
        return refuse(parser, SURE_ERROR_FORMAT, "it has %d bits a pixel, not 8, 16 or 32", bits);
    }
    document->mode = (SureAseColorMode)(bits / 8);
    return (document->frame_count > 0 && document->width > 0 && document->height > 0) ||
           refuse(parser, SURE_ERROR_FORMAT, "it has no frames, or they have no size");
}

bool sure_is_aseprite(const void *bytes, size_t size)
{
    const uint8_t *header = bytes;
    return size >= 6 && (header[4] | header[5] << 8) == FILE_MAGIC;
}

SureVec2 sure_ase_frame_size(SureFileData data)
{
    const uint8_t *bytes = data.bytes;
    SureAseDocument document = {.path = "", .bytes = bytes};
    Parser parser = {.document = &document, .part = bytes, .at = bytes, .end = bytes + data.size};
    int milliseconds = 0;
    if (!read_header(&parser, &milliseconds) || parser.overrun) {
        return (SureVec2){0, 0};
    }
    return (SureVec2){document.width, document.height};
}

bool sure_ase_parse(SureAseDocument *document, const void *bytes, size_t size, const char *path,
                    SureArena *arena, SureError *error)
{
    if (size > SURE_MAX_FILE_SIZE) {
        return sure_refuse_size(path, error);
    }
    if (!sure_is_aseprite(bytes, size)) {
        return sure_fail_at(error, SURE_ERROR_FORMAT, path, 0, 0, "this is not an .aseprite file");
    }
    *document = (SureAseDocument){.path = path, .bytes = bytes};
    const uint8_t *end = document->bytes + size;
    Parser parser = {.document = document,
                     .arena = arena,
                     .error = error,
                     .part = bytes,
                     .at = bytes,
                     .end = end};
    int milliseconds = 0;
    if (!read_header(&parser, &milliseconds)) {
        return false;
    }
    document->frames =
        sure_arena_allocate(arena, (size_t)document->frame_count, sizeof(SureAseFrame));
    document->layers = sure_arena_allocate(arena, SURE_ASE_MAX_LAYERS, sizeof(SureAseLayer));
    document->tilesets = sure_arena_allocate(arena, SURE_ASE_MAX_TILESETS, sizeof(SureAseTileset));
    SureAseColor *palette = sure_arena_allocate(arena, SURE_ASE_PALETTE_SIZE, sizeof *palette);
    if (!is_sound(&parser)) {
        return false;
    }
    for (; parser.frame < document->frame_count; parser.frame++) {
        SureAseFrame *frame = &document->frames[parser.frame];
        *frame = (SureAseFrame){.milliseconds = milliseconds, .palette = palette};
        parser.frame_owns_palette = false;
        if (!enter(&parser, parser.at, end, FRAME_HEADER_SIZE) || !read_frame(&parser)) {
            return false;
        }
        palette = frame->palette;
    }
    return true;
}
