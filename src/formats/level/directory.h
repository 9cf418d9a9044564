// Finds the entities and things that a property refers to or names.
#ifndef SURE_FORMATS_DIRECTORY_H
#define SURE_FORMATS_DIRECTORY_H

#include "formats/level/things.h"

// An entity, or a thing made of cells. Those of one name form a list, in the order of the file.
typedef struct Listing {
    Waiting *waiting; // NULL for an entity that is no thing
    SureVec2 foot;
    size_t map; // as in Waiting
    const struct Listing *next;
} Listing;

// Zero it, and set the loader. It is filled at its first use.
typedef struct Directory {
    Loader *loader;
    bool is_filled;
    SureTable ids, names;
} Directory;

// All that a reference, an id, or a name or class stands for. NULL for nothing. In a Tiled world an
// id counts only in the map of `from`, and a name counts there first.
const Listing *sure_look_up(Directory *directory, const SureProperty *property,
                            const Waiting *from);

#endif
