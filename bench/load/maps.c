#include "load/maps.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

static const char *const layer_names[] = {"Background", "Ground", "Foreground"};

static void *checked(void *block)
{
    if (!block) {
        abort();
    }
    return block;
}

static void put(Text *text, const char *format, ...)
{
    if (text->capacity - text->length < 1024) {
        text->capacity = text->capacity * 2 + 4096;
        text->bytes = checked(realloc(text->bytes, text->capacity));
    }
    va_list arguments;
    va_start(arguments, format);
    text->length += (size_t)vsnprintf(text->bytes + text->length, 1024, format, arguments);
    va_end(arguments);
}

// Rolling ground with ledges over it, patches of backdrop and a little foreground. Tiles vary at
// random, as they do when painted with a brush.
static uint32_t gid_at(int layer, int column, int row)
{
    uint32_t noise = ((uint32_t)column * 7919U + (uint32_t)row) * 2654435761U >> 16;
    int surface = 70 + abs(column % 40 - 20);
    if (layer == 0) {
        return (column / 12 + row / 9) % 3 == 0 ? 17 + noise % 8 : 0;
    }
    if (layer == 1) {
        bool is_ledge = row % 10 == 0 && column % 16 < 5;
        return row > surface ? 3 + noise % 8 : row == surface ? 2 : is_ledge;
    }
    return row == surface - 1 && noise % 3 == 0 ? 33 + noise % 4 : 0;
}

static void put_cells(Text *text, int layer, int columns, const char *comma, bool as_int_grid)
{
    for (int i = 0; i < columns * MAP_ROWS; i++) {
        unsigned gid = gid_at(layer, i % columns, i / columns);
        put(text, "%u%s%s", as_int_grid ? gid > 0 : gid, i + 1 < columns * MAP_ROWS ? comma : "",
            (i + 1) % columns ? "" : "\n");
    }
}

static void put_base64(Text *text, int layer, int columns, bool packed)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uLong size = (uLong)columns * MAP_ROWS * 4;
    uLong room = compressBound(size);
    unsigned char *cells = checked(calloc(size + room + 6, 1));
    for (int i = 0; i < columns * MAP_ROWS; i++) {
        cells[(size_t)i * 4] = (unsigned char)gid_at(layer, i % columns, i / columns);
    }
    unsigned char *bytes = packed ? cells + size + 3 : cells;
    if (packed && compress(bytes, &room, cells, size) == Z_OK) {
        size = room;
    }
    for (uLong i = 0; i < size; i += 3) {
        uint32_t group = (uint32_t)bytes[i] << 16 | (uint32_t)bytes[i + 1] << 8 | bytes[i + 2];
        put(text, "%c%c%c%c", digits[group >> 18], digits[group >> 12 & 63],
            i + 1 < size ? digits[group >> 6 & 63] : '=', i + 2 < size ? digits[group & 63] : '=');
    }
    free(cells);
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

static void write_tmx(Text *text, int columns, const char *attributes, bool is_base64, bool packed)
{
    put_tmx_header(text, columns);
    for (int layer = 0; layer < 3; layer++) {
        put(text, " <layer name=\"%s\" width=\"%d\" height=\"%d\">\n  <data %s>\n",
            layer_names[layer], columns, MAP_ROWS, attributes);
        if (is_base64) {
            put_base64(text, layer, columns, packed);
        } else {
            put_cells(text, layer, columns, ",", false);
        }
        put(text, "</data>\n </layer>\n");
    }
    put_tmx_objects(text, "Items", "type=\"coin\" ", columns / 2, columns);
    put_tmx_end(text);
}

void write_tmx_csv(Text *text, int columns)
{
    write_tmx(text, columns, "encoding=\"csv\"", false, false);
}

void write_tmx_base64(Text *text, int columns)
{
    write_tmx(text, columns, "encoding=\"base64\"", true, false);
}

void write_tmx_zlib(Text *text, int columns)
{
    write_tmx(text, columns, "encoding=\"base64\" compression=\"zlib\"", true, true);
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
    for (int layer = 0; layer < 3; layer++) {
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
        put(text,
            "{\"__identifier\":\"%s\", \"__grid\":[%d,2], \"__pivot\":[0.5,1], \"__tags\":[], "
            "\"width\":12, \"height\":12, \"px\":[%d,40], \"fieldInstances\":[]}%s\n",
            i ? "Coin" : "Player", i * 2, i * 32 + 8, i ? "," : "");
    }
    put(text,
        "]},\n{\"__identifier\":\"Collisions\", \"__type\":\"IntGrid\", \"__cWid\":%d, "
        "\"__cHei\":%d, \"__gridSize\":16, \"__tilesetDefUid\":1, \"intGridCsv\":[",
        columns, MAP_ROWS);
    put_cells(text, 1, columns, ",", true);
    put(text, "], \"autoLayerTiles\":[");
    const char *comma = "";
    for (int i = 0; i < columns * MAP_ROWS; i++) {
        unsigned gid = gid_at(1, i % columns, i / columns);
        if (gid) {
            put(text,
                "%s{\"px\":[%d,%d], \"src\":[%u,0], \"f\":0, \"t\":%u, \"d\":[1,%d], \"a\":1}",
                comma, i % columns * 16, i / columns * 16, gid * 16, gid, i);
            comma = ",\n";
        }
    }
    put(text, "]}]}]}\n");
}

void write_text_level(Text *text, int columns)
{
    for (int i = 0; i < columns * MAP_ROWS; i++) {
        uint32_t gid = gid_at(1, i % columns, i / columns);
        put(text, "%c%s", i == 0 ? '@' : ".=#"[gid < 2 ? gid : 2], (i + 1) % columns ? "" : "\n");
    }
}
