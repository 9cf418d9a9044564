// Things wait until the whole level has been read: a switch may come before its door, and an enemy
// before its floor.
#ifndef SURE_FORMATS_THINGS_H
#define SURE_FORMATS_THINGS_H

#include "formats/level/place.h"

// The properties by which a portal or a switch names its target, and a door its key.
#define TARGET_NAMES "target targets destination"
#define KEY_NAMES "key keyid keyname requires requiredkey requireditem needs"

// An entity, or some cells, that will be added to the world at the end.
typedef struct Waiting {
    const Recipe *recipe;
    Parts parts; // in the world
    SureRect bounds;
    int entity;      // or -1
    int cell_count;  // 0 for an entity or an edge
    Owner *owner;    // gets the ids for the art of its cells; or NULL
    SureVec2 origin; // of its recipe's pivot: the corner of its first cell, or 0,0

    // What linking has made of it.
    size_t map; // of a Tiled world, from 1; or 0
    SureThing thing;
    bool is_linked;    // a door and its switch or key have been given one flag
    bool is_exit;      // a portal leads to it
    bool is_keyless;   // a door says that it is locked, but nothing opens it
    const char *doubt; // why it is not its kind after all; or NULL
} Waiting;

// Whether a verdict may yet be taken back, so that its decision has to wait too.
static inline bool sure_is_tentative(const Verdict *verdict)
{
    return verdict->meaning == SURE_MEANS_DOOR || verdict->meaning == SURE_MEANS_PORTAL ||
           verdict->meaning == SURE_MEANS_CRATE;
}

// A tentative thing that was only recognised by its name has no effect unless all about it is
// plain. One that a rule or a text level asks for has to be right.
static inline bool sure_is_asked_for(const Waiting *waiting)
{
    return waiting->recipe->verdict.overridden || waiting->recipe->verdict.is_certain;
}

// Puts it in the queue. The recipe and the parts have to last for the load.
void sure_add_later(Loader *loader, Waiting waiting);

// Links all that is waiting, and adds it to the world.
void sure_add_things(Loader *loader);

// links.c: gives doors their flags and portals their targets, and checks that each flag is set.
void sure_link_things(Loader *loader);

// edges.c: adds the strips outside the level that rules ask for.
void sure_place_edges(Loader *loader);

// thing_cells.c: a layer's cells that are things, or move.
typedef struct ThingCell {
    int column, row;
    const Recipe *recipe;
    Parts parts; // from the cell's corner
} ThingCell;

// Queues them, joining those that act as one, and fills `owners`. It reorders `cells`.
void sure_place_thing_cells(Loader *loader, const CellMap *map, ThingCell *cells, size_t count,
                            CellOwners *owners);

#endif
