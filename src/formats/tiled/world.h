// A Tiled world: a JSON file that says where each of several maps lies.
#ifndef SURE_FORMATS_TILED_WORLD_H
#define SURE_FORMATS_TILED_WORLD_H

#include "formats/level/document.h"

typedef struct WorldMap {
    const char *path;
    const cJSON *node; // the entry or the pattern that names it
    SureRect place;    // with a size of 0 by 0 where the world gives none
} WorldMap;

typedef struct WorldMaps {
    WorldMap *items;
    size_t count, capacity;
} WorldMaps;

// Those that a world lists, then those beside it that its patterns match. With none it fails.
WorldMaps sure_list_world_maps(const Document *world);

#endif
