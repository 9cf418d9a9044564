// The parts of the LDtk reader.
#ifndef SURE_FORMATS_LDTK_H
#define SURE_FORMATS_LDTK_H

#include "formats/level/document.h"
#include "formats/level/place.h"

typedef struct LdtkProject {
    Loader *loader;
    const Document *document;
    SureTable definitions;      // of layers, entities and tilesets, by kind and uid
    SureTable cell_owners;      // by level and layer
    LIST(struct LdtkArt) drawn; // in a level with mechanics or rules
} LdtkProject;

typedef struct LdtkLevel {
    const Document *document; // the project's, or that of its own file
    const cJSON *node;
    SureRoom *room;
    int world;
    bool is_listed; // its layout is linear
} LdtkLevel;

// One layer of one level.
typedef struct LdtkLayer {
    LdtkProject *project;
    const LdtkLevel *level;
    const Document *document;
    const cJSON *node, *definition;
    LayerRule rule;
    SureVec2 origin; // in the world
    double grid_size;
    SureLayer settings;
    bool visible;
    SureRect room;        // the bounds of its level
    double scale;         // of its art
    bool may_hold_things; // its tiles may, by their tags or custom data
} LdtkLayer;

// A layer whose tiles may show things, which are its own cells or those of its IntGrid.
typedef struct LdtkArt {
    LdtkLayer layer;
    const cJSON *first_tile;
    const CellOwners *owners;
    size_t index; // in the loader's art
} LdtkArt;

// The definition in `defs` of `kind` that a member of `node` names by its uid, or NULL.
const cJSON *sure_ldtk_definition(const LdtkProject *project, const char *kind, const cJSON *node,
                                  const char *key);

// The image of a tileset's definition, or -1 when it has none. NULL is allowed.
int sure_ldtk_tileset_image(const LdtkProject *project, const cJSON *tileset);

// Reads what the rules need to know of a layer.
LdtkLayer sure_ldtk_open_layer(LdtkProject *project, const LdtkLevel *level, const cJSON *node);

// Where a rectangle of a layer is drawn, which is nearer its level's corner when it is distant.
SureRect sure_ldtk_shrink(const LdtkLayer *layer, SureRect rect);

void sure_ldtk_read_layer(LdtkLayer *layer);
void sure_ldtk_read_background(LdtkProject *project, const LdtkLevel *level);
void sure_ldtk_read_entities(const LdtkLayer *layer);

// The rank of the best spawn among a layer's entities, by their names and tags alone; or 0.
int sure_ldtk_spawn_rank(const LdtkLayer *layer);

// Reads `fieldInstances`. Points are cells of `grid_size` from `origin`.
Properties sure_ldtk_read_fields(const Document *document, const cJSON *node, SureVec2 origin,
                                 double grid_size);

// Reads a tile's custom data, as lines or JSON: NAME=VALUE is a property, and a bare word its
// class.
void sure_ldtk_read_custom_data(Loader *loader, const char *data, Thing *tile);

bool sure_ldtk_tiles_may_be_things(const LdtkLayer *layer, const cJSON *tileset);

// Those of the layer with a uid in the same level, which may not have been read yet. NULL on
// failure.
CellOwners *sure_ldtk_cell_owners(const LdtkLayer *layer, int uid);

// Gives the tiles of `drawn` their owners, once every layer has been read.
void sure_ldtk_own_stamps(LdtkProject *project);

typedef LIST(SureSprite) SpriteList;

// Adds the sprites that fit `sprite`'s source into its destination in one of LDtk's render modes.
// `borders` are those of a nine-slice: top, right, bottom and left.
void sure_ldtk_fit_tile(Loader *loader, SpriteList *sprites, SureSprite sprite, const char *mode,
                        SureVec2 pivot, const double borders[4]);

#endif
