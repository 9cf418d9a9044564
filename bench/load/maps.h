// Levels of any width in each format, written the way that the editors write them.
#ifndef BENCH_LOAD_MAPS_H
#define BENCH_LOAD_MAPS_H

#include <stddef.h>

enum {
    MAP_ROWS = 100
};

// Text from malloc.
typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

typedef void WriteMapFn(Text *text, int columns);

// Three layers of tiles, and an object for every other column.
WriteMapFn write_tmx_csv, write_tmx_base64, write_tmx_zlib, write_tiled_json;

// No tile layers: twenty objects for each column, half of them solid.
WriteMapFn write_tmx_objects;

// An IntGrid with its auto tiles, and an entity for every other column.
WriteMapFn write_ldtk;

WriteMapFn write_text_level;

#endif
