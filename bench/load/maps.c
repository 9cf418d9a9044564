#include "load/maps.h"

#include "support/require.h"

#include <stdarg.h>
#include <zlib.h>

enum {
    LONGEST_PUT = 1024 // bytes
};

enum {
    LAYER_BACKGROUND,
    LAYER_GROUND,
    LAYER_FOREGROUND,
    LAYERS
};

static const char *const layer_names[LAYERS] = {"Background", "Ground", "Foreground"};

// Tiled's global tile ids. Each of the last three is the first of several variants.
enum {
    GID_EMPTY,
    GID_LEDGE,
    GID_SURFACE,
    GID_EARTH,
    GID_BACKDROP = 17,
    GID_PLANT = 33
};

typedef enum Encoding {
    ENCODING_CSV,
    ENCODING_BASE64,
    ENCODING_ZLIB
} Encoding;

static void put(Text *text, const char *format, ...)
{
    if (text->capacity - text->length < LONGEST_PUT) {
        text->capacity = 2 * (text->capacity + LONGEST_PUT);
        text->bytes = require_memory(realloc(text->bytes, text->capacity));
    }
    va_list arguments;
    va_start(arguments, format);
    text->length += (size_t)vsnprintf(text->bytes + text->length, LONGEST_PUT, format, arguments);
    va_end(arguments);
}

// Rolling ground with ledges over it, patches of backdrop and a few plants. Tiles vary at random,
// as they do when painted with a brush.
static uint32_t gid_at(int layer, int column, int row)
{
    uint32_t noise = ((uint32_t)column * 7919U + (uint32_t)row) * 2654435761U >> 16;
    int surface_row = 70 + abs(column % 40 - 20);
    if (layer == LAYER_BACKGROUND) {
        bool in_patch = (column / 12 + row / 9) % 3 == 0;
        return in_patch ? GID_BACKDROP + noise % 8 : GID_EMPTY;
    }
    if (layer == LAYER_FOREGROUND) {
        bool has_plant = row == surface_row - 1 && noise % 3 == 0;
        return has_plant ? GID_PLANT + noise % 4 : GID_EMPTY;
    }
    if (row > surface_row) {
        return GID_EARTH + noise % 8;
    }
    if (row == surface_row) {
        return GID_SURFACE;
    }
    if (row % 10 == 0 && column % 16 < 5) {
        return GID_LEDGE;
    }
    return GID_EMPTY;
}

// An IntGrid has 1 for every tile.
static void put_cells(Text *text, int layer, int columns, const char *comma, bool as_int_grid)
{
    int count = columns * MAP_ROWS;
    for (int i = 0; i < count; i++) {
        unsigned value = gid_at(layer, i % columns, i / columns);
        if (as_int_grid) {
            value = value != GID_EMPTY;
        }
        put(text, "%u", value);
        if (i + 1 < count) {
            put(text, "%s", comma);
        }
        if ((i + 1) % columns == 0) {
            put(text, "\n");
        }
    }
}

static void put_base64(Text *text, const unsigned char *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < size; start += 3) {
        // Three bytes make four digits. A last group that is short is padded.
        size_t count = size - start < 3 ? size - start : 3;
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++) {
            group |= (uint32_t)bytes[start + i] << (16 - 8 * i);
        }
        char four[] = "====";
        for (size_t i = 0; i <= count; i++) {
            four[i] = digits[group >> (18 - 6 * i) & 63];
        }
        put(text, "%s", four);
    }
}

// A cell is four bytes, the lowest first.
static void put_binary_cells(Text *text, int layer, int columns, Encoding encoding)
{
    uLong size = (uLong)columns * MAP_ROWS * 4;
    unsigned char *bytes = require_memory(calloc(size, 1));
    for (int i = 0; i < columns * MAP_ROWS; i++) {
        bytes[(size_t)i * 4] = (unsigned char)gid_at(layer, i % columns, i / columns);
    }
    if (encoding == ENCODING_ZLIB) {
        uLong packed_size = compressBound(size);
        unsigned char *packed = require_memory(malloc(packed_size));
        require(compress(packed, &packed_size, bytes, size) == Z_OK, "cannot compress a layer");
        put_base64(text, packed, packed_size);
        free(packed);
    } else {
        put_base64(text, bytes, size);
    }
    free(bytes);
}

static void put_tmx_header(Text *text, int columns)
{
    put(text,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.10\" orientation=\"orthogonal\" width=\"%d\" height=\"%d\" "
        "tilewidth=\"16\" tileheight=\"16\">\n"
        " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" "
        "tilecount=\"64\" columns=\"8\">\n"
        "  <image source=\"tiles.png\" width=\"128\" height=\"128\"/>\n"
        "  <tile id=\"0\" type=\"one_way\"/>\n"
        "  <tile id=\"1\"><objectgroup><object y=\"2\" width=\"16\" height=\"14\"/></objectgroup>"
        "</tile>\n </tileset>\n",
        columns, MAP_ROWS);
}

static void put_tmx_objects(Text *text, const char *layer, const char *type, int count, int columns)
{
    put(text, " <objectgroup name=\"%s\">\n", layer);
    for (int i = 0; i < count; i++) {
        put(text, "  <object id=\"%d\" %sx=\"%d\" y=\"%d\" width=\"12\" height=\"12\"/>\n", i + 1,
            type, i % columns * 16, 64 + i / columns * 128 + i % 3 * 32);
    }
    put(text, " </objectgroup>\n");
}

static void put_tmx_end(Text *text)
{
    put(text, " <objectgroup><object name=\"player\" x=\"8\" y=\"40\"/></objectgroup>\n</map>\n");
}

static void write_tmx(Text *text, int columns, const char *attributes, Encoding encoding)
{
    put_tmx_header(text, columns);
    for (int layer = 0; layer < LAYERS; layer++) {
        put(text, " <layer name=\"%s\" width=\"%d\" height=\"%d\">\n  <data %s>\n",
            layer_names[layer], columns, MAP_ROWS, attributes);
        if (encoding == ENCODING_CSV) {
            put_cells(text, layer, columns, ",", false);
        } else {
            put_binary_cells(text, layer, columns, encoding);
        }
        put(text, "</data>\n </layer>\n");
    }
    put_tmx_objects(text, "Items", "type=\"coin\" ", columns / 2, columns);
    put_tmx_end(text);
}

void write_tmx_csv(Text *text, int columns)
{
    write_tmx(text, columns, "encoding=\"csv\"", ENCODING_CSV);
}

void write_tmx_base64(Text *text, int columns)
{
    write_tmx(text, columns, "encoding=\"base64\"", ENCODING_BASE64);
}

void write_tmx_zlib(Text *text, int columns)
{
    write_tmx(text, columns, "encoding=\"base64\" compression=\"zlib\"", ENCODING_ZLIB);
}

void write_tmx_objects(Text *text, int columns)
{
    put_tmx_header(text, columns);
    put_tmx_objects(text, "Collision", "", columns * 10, columns);
    put_tmx_objects(text, "Items", "type=\"coin\" ", columns * 10, columns);
    put_tmx_end(text);
}

void write_tiled_json(Text *text, int columns)
{
    put(text,
        "{\"type\":\"map\", \"width\":%d, \"height\":%d, \"tilewidth\":16, \"tileheight\":16,\n"
        "\"tilesets\":[{\"firstgid\":1, \"image\":\"tiles.png\", \"columns\":8, \"tilecount\":64, "
        "\"tiles\":[{\"id\":0, \"type\":\"one_way\"}]}],\n\"layers\":[",
        columns, MAP_ROWS);
    for (int layer = 0; layer < LAYERS; layer++) {
        put(text, "{\"name\":\"%s\", \"type\":\"tilelayer\", \"data\":[", layer_names[layer]);
        put_cells(text, layer, columns, ", ", false);
        put(text, "]},\n");
    }
    put(text, "{\"name\":\"Items\", \"type\":\"objectgroup\", \"objects\":[");
    for (int i = 0; i < columns / 2; i++) {
        put(text,
            "{\"height\":12, \"id\":%d, \"name\":\"\", \"rotation\":0, \"type\":\"coin\", "
            "\"visible\":true, \"width\":12, \"x\":%d, \"y\":64},\n",
            i + 1, i * 32);
    }
    put(text, "{\"name\":\"player\", \"x\":8, \"y\":40}]}]}\n");
}

void write_ldtk(Text *text, int columns)
{
    put(text,
        "{\"defs\":{\"tilesets\":[{\"uid\":1, \"relPath\":\"tiles.png\"}]},\n"
        "\"levels\":[{\"identifier\":\"Level\", \"pxWid\":%d, \"pxHei\":%d, \"layerInstances\":[\n"
        "{\"__identifier\":\"Entities\", \"entityInstances\":[",
        columns * 16, MAP_ROWS * 16);
    for (int i = columns / 2; i >= 0; i--) {
        bool is_last = i == 0;
        put(text,
            "{\"__identifier\":\"%s\", \"__grid\":[%d,2], \"__pivot\":[0.5,1], \"__tags\":[], "
            "\"width\":12, \"height\":12, \"px\":[%d,40], \"fieldInstances\":[]}%s\n",
            is_last ? "Player" : "Coin", i * 2, i * 32 + 8, is_last ? "" : ",");
    }
    put(text,
        "]},\n{\"__identifier\":\"Collisions\", \"__type\":\"IntGrid\", \"__cWid\":%d, "
        "\"__cHei\":%d, \"__gridSize\":16, \"__tilesetDefUid\":1, \"intGridCsv\":[",
        columns, MAP_ROWS);
    put_cells(text, LAYER_GROUND, columns, ",", true);
    put(text, "], \"autoLayerTiles\":[");
    const char *comma = "";
    for (int i = 0; i < columns * MAP_ROWS; i++) {
        unsigned gid = gid_at(LAYER_GROUND, i % columns, i / columns);
        if (gid != GID_EMPTY) {
            put(text,
                "%s{\"px\":[%d,%d], \"src\":[%u,0], \"f\":0, \"t\":%u, \"d\":[1,%d], \"a\":1}",
                comma, i % columns * 16, i / columns * 16, gid * 16, gid, i);
            comma = ",\n";
        }
    }
    put(text, "]}]}]}\n");
}

static char text_cell(int column, int row)
{
    if (column == 0 && row == 0) {
        return '@';
    }
    switch (gid_at(LAYER_GROUND, column, row)) {
    case GID_EMPTY:
        return '.';
    case GID_LEDGE:
        return '=';
    default:
        return '#';
    }
}

void write_text_level(Text *text, int columns)
{
    for (int row = 0; row < MAP_ROWS; row++) {
        for (int column = 0; column < columns; column++) {
            put(text, "%c", text_cell(column, row));
        }
        put(text, "\n");
    }
}
