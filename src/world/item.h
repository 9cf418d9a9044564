// An item: one shape or one grid, as a world keeps it.
#ifndef SURE_WORLD_ITEM_H
#define SURE_WORLD_ITEM_H

#include "world/grid.h"
#include "world/route.h"
#include "world/thing.h"

typedef struct Item {
    Bounds bounds; // of everywhere that it goes
    Grid *grid;    // NULL for a shape, which has the next six
    SureSurface surface;
    Outline outline;
    Route route;
    Spin spin;
    Drive drive;
    Thing *thing; // NULL for a shape that is not one
    uint32_t generation;
    bool live; // a sealed item that is removed keeps its memory, for a restore

    // A sealed item that has changed is on the world's `changed` list; a later slot with no item
    // is on its `vacant` list.
    bool changed;
    uint32_t next;
    Drive sealed_drive;
} Item;

#endif
