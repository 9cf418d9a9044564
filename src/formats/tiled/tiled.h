// The parts of the Tiled reader. They read the JSON form, which the XML has been turned into.
#ifndef SURE_FORMATS_TILED_H
#define SURE_FORMATS_TILED_H

#include "formats/level/document.h"
#include "formats/level/place.h"
#include "formats/tiled/classes.h"

// The top bits of a gid say how its tile is flipped. The fourth is for hexagons.
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_TILE 0x0FFFFFFFU

typedef struct Tileset {
    const Document *document;
    const cJSON *node;
    const char *name;
    SureTable nodes; // of the tiles that have one, by id
    SureTable tiles; // that have been read, by id
    Properties properties;
    int image; // -1 for a collection of images
    SureVec2 tile_size, offset;
    SureVec2 alignment; // the anchor of a tile object, from 0,0 at its top left to 1,1
    int columns, count, margin, spacing;
    bool fills_cell, keeps_aspect;
    bool is_measured; // the columns and the count are those of the image itself
} Tileset;

// A tileset as a map or a template uses it.
typedef struct TilesetUse {
    uint32_t first_gid;
    int order;
    Tileset *tileset;
} TilesetUse;

typedef struct TilesetUses {
    const TilesetUse *items; // sorted
    size_t count;
} TilesetUses;

typedef struct Tile {
    const Tileset *tileset;
    uint32_t id;
    Thing thing; // with all that it inherits
    Properties own;
    SureSprite sprite; // its image, source and frames
    Parts parts;       // in its own pixels
    Verdict parts_say; // what its shapes all say that they are, if they agree
} Tile;

typedef struct TiledMap {
    Loader *loader;
    const Document *document;
    SureVec2 tile_size;
    TilesetUses tilesets;
    SureTable tileset_files, template_files;
    SureTable objects;      // the places of all objects by id, once a path refers to one
    SureTable object_names; // the same by name, for rules
    Tileset *blank;         // for gids that come before every tileset
    SureVec2 origin;        // in the world
    bool is_infinite;
    SureRect content; // round the cells and objects so far
    bool has_content;
} TiledMap;

// A layer, with what its groups pass down.
typedef struct TiledLayer {
    TiledMap *map;
    const cJSON *node;
    LayerRule rule;
    SureVec2 offset;
    SureLayer settings;
    bool visible;
} TiledLayer;

// The class of a layer, tile or object, kept in the level. Most versions call it `type`.
const char *sure_tiled_class(const Document *document, const cJSON *node);

// Reads the properties of a node, or from a list or table of them.
Properties sure_tiled_properties(const Document *document, const cJSON *node);
Properties sure_tiled_property_list(const Document *document, const cJSON *list);

// `own`, followed by the defaults of the class called `name` that it does not replace.
Properties sure_tiled_with_defaults(const Document *document, Properties own, const char *name,
                                    ClassUse use);

// The properties of a map, a layer or a tileset, with the defaults of its class.
Properties sure_tiled_all_properties(const Document *document, const cJSON *node, ClassUse use);

// Reads the tilesets from `first` on, or only that one when `only_first`.
TilesetUses sure_tiled_read_tilesets(TiledMap *map, const Document *document, const cJSON *first,
                                     bool only_first);

// The whole of the image that a node names, at 0,0.
SureSprite sure_tiled_image(const Document *document, const cJSON *node);

// The tile of a gid. One that no tileset has gets a warning and a blank tile. NULL on failure.
const Tile *sure_tiled_tile(TiledMap *map, TilesetUses tilesets, uint32_t gid);

// A tile's sprite when it fills `box` under the flips of `gid`, as Tiled draws it.
SureSprite sure_tiled_sprite(const Tile *tile, uint32_t gid, SureRect box);

// The outlines of a tile drawn as `sprite`: its own shapes, or else its whole picture.
Parts sure_tiled_parts(Loader *loader, const Tile *tile, const SureSprite *sprite,
                       const Verdict *verdict);

// Judges a tile by itself and, where it has nothing special to say, by its shapes.
Verdict sure_tiled_heed_parts(const Tile *tile, Verdict verdict);

// Whether an object says that it is anything but a rectangle.
bool sure_tiled_has_shape(const cJSON *node);

// The outline of an object at 0,0 and unturned, with its points in `arena`. False when it has none.
bool sure_tiled_outline(const Document *document, const cJSON *node, SureVec2 size,
                        SureArena *arena, SureGeometry *outline);

// Decodes the `data` of a layer, or of one of its chunks, into `cells`, which has room for one more
// than `count`.
bool sure_tiled_decode(const TiledLayer *layer, const cJSON *data, uint32_t *cells, size_t count);

// Reads the cells of a tile layer, which last as long as the level.
CellMap sure_tiled_read_cells(const TiledLayer *layer);

void sure_tiled_read_objects(TiledLayer *layer);

// How far a layer is moved from its group.
SureVec2 sure_tiled_layer_offset(const Document *document, const cJSON *layer);

void sure_tiled_note_content(TiledMap *map, SureRect bounds);

#endif
