// The classes of a Tiled project. A map holds only the values that differ from their defaults.
#ifndef SURE_FORMATS_TILED_CLASSES_H
#define SURE_FORMATS_TILED_CLASSES_H

#include "formats/level/document.h"
#include "formats/level/properties.h"

// What a class may be given to. Two classes may share a name if their uses differ.
typedef enum ClassUse {
    USE_PROPERTY,
    USE_MAP,
    USE_LAYER,
    USE_OBJECT,
    USE_TILE,
    USE_TILESET,
    USE_COUNT
} ClassUse;

typedef struct TiledClass TiledClass;

// The class of that name, or NULL. The first name that is not empty opens the project, so a map
// without classes never depends on one. `from` is the file that has the name.
TiledClass *sure_tiled_find_class(const Document *from, const char *name, ClassUse use);

// The members of a class with their defaults, kept in the level. NULL has none.
Properties sure_tiled_defaults(TiledClass *class);

// The name of the class or enum of one member; "" when it has none. `class` may be NULL.
const char *sure_tiled_member_type(const TiledClass *class, const char *member);

#endif
