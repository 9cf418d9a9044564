// All that a level's file holds, with a role or without, sorted into layers and kinds. The readers
// fill it for SureLevelOptions.explain; doubts and sure_level_parts come from it.
#ifndef SURE_FORMATS_CATALOGUE_H
#define SURE_FORMATS_CATALOGUE_H

#include "formats/level/place.h"

typedef enum Form {
    FORM_TILE,
    FORM_VALUE, // of an IntGrid, or a character of a text level
    FORM_ENTITY
} Form;

// All the layers of one name.
typedef struct NamedLayer {
    const char *name, *what;
    unsigned says;
    SureMeaning meaning; // that it gives to what is in it
    bool is_scenery;     // it scrolls, or it is called a background or said not to collide
    bool is_automatic;   // its tiles follow from an IntGrid
    bool is_settled;     // a rule names it, or some of its ids
    struct Kind *kinds, *last_kind;
} NamedLayer;

// Cells or entities of one layer that are called the same, and were judged alike.
typedef struct Kind {
    SureLevelPart part; // what they share.
    NamedLayer *layer;
    Form form;
    int64_t id;       // of the tile or the value, or -1
    Thing thing;      // of the first, without tags. It lasts only for the load.
    const char *name; // its class or else its name, or ""; likewise
    bool is_certain;  // the format has a sign for it
    size_t count;
    bool is_sparse;            // it is solid, but its picture fills little of it
    bool is_inherited;         // it has its meaning from its layer, or by default
    const SureSprite *picture; // of a hazard or a solid tile, or NULL. It lasts for the load.
    double area;               // of the box round its shape
    struct Kind *next;         // in its layer
    // Of its cells, how many have none above, have one below as well, have none to either side, and
    // have one of their own above or below.
    size_t tops, perched, slim, stacked;
    const struct Kind *floor; // under the first that is perched
    struct Suspect *suspect;  // that it is part of while doubts are looked for, or NULL
    struct Kind *next_alike;  // in that
} Kind;

typedef struct ValueKind {
    uint32_t value;
    Kind *kind;
} ValueKind;

// The cells of one layer of one room.
typedef struct Sheet {
    CellMap map;
    const ValueKind *values; // sorted
    size_t value_count;
} Sheet;

typedef struct Catalogue {
    LIST(NamedLayer *) layers;
    LIST(Sheet *) sheets;  // from back to front
    LIST(Kind *) entities; // the kind of each of the level's
    SureTable layer_index, kind_index;
    size_t art_cells; // in the sheets that were made only for the catalogue
} Catalogue;

// These do nothing, and return NULL, for a load that has no catalogue.

Kind *sure_catalogue_cell(Loader *loader, const LayerRule *layer, const CellKind *cell);

// The map's blocks have to last as long as the level. The caller fills `count` values, in order.
ValueKind *sure_catalogue_sheet(Loader *loader, const CellMap *map, size_t count);

// For the entity that was added last.
void sure_catalogue_entity(Loader *loader, const LayerRule *layer, const Recipe *recipe,
                           const Verdict *verdict);

// Takes back a tentative verdict on an entity, or with -1 on the cells of a recipe.
void sure_catalogue_revise(Loader *loader, const Recipe *recipe, int entity,
                           const Verdict *verdict);

// After that, marks it as a locked door that nothing opens.
void sure_catalogue_keyless(Loader *loader, const Recipe *recipe, int entity);

// The kind of a cell that is not empty.
Kind *sure_kind_of_cell(const Sheet *sheet, uint32_t value);

// The place of a cell of a block.
static inline SureRect sure_cell_bounds(const CellMap *map, const CellBlock *block, int column,
                                        int row)
{
    SureVec2 size = map->cell_size;
    return (SureRect){map->origin.x + ((double)block->column + column) * size.x,
                      map->origin.y + ((double)block->row + row) * size.y, size.x, size.y};
}

// Visits the cells, then the entities, that overlap an area of a level that is still loading.
typedef void VisitFn(const Kind *kind, SureRect bounds, int entity, void *context);
void sure_visit_loaded(const Loader *loader, SureRect area, VisitFn *visit, void *context);

// The place of an entity. A point is given a size.
SureRect sure_entity_bounds(const SureLevel *level, const SureEntity *entity);

// what.c: a name as the WHAT of a rule, in the level's memory. "" when no rule can name it.
const char *sure_write_what(Loader *loader, const char *name);

// LAYER:IDS, likewise.
const char *sure_write_ids(Loader *loader, const NamedLayer *layer, const char *ids);

// After a layer's WHAT, this leaves out the objects that have a name or a class.
#define WHERE_UNNAMED " where name=\"\" class=\"\""

#endif
