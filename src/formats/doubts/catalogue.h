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
    bool is_hidden, is_automatic;
    bool is_settled; // a rule names it, or some of its ids
    struct Kind *kinds, *last_kind;
    struct Sheet *sheets, *last_sheet;
} NamedLayer;

// Cells or entities of one layer that are called the same, and were judged alike.
typedef struct Kind {
    SureLevelPart part; // what they share. Its bounds are round them all.
    NamedLayer *layer;
    Form form;
    int64_t id;       // of the tile or the value, or -1
    Thing thing;      // of the first, without tags. It lasts only for the load.
    const char *name; // its class or else its name, or ""; likewise
    bool is_certain;  // the format has a sign for it
    size_t count;
    struct Kind *next; // in its layer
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
    struct Sheet *next; // of its layer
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
ValueKind *sure_catalogue_sheet(Loader *loader, const LayerRule *layer, const CellMap *map,
                                size_t count);

// For the entity that was added last.
void sure_catalogue_entity(Loader *loader, const LayerRule *layer, const Recipe *recipe,
                           const Verdict *verdict);

// Takes back a tentative verdict on an entity, or with -1 on the cells of a recipe.
void sure_catalogue_revise(Loader *loader, const Recipe *recipe, int entity,
                           const Verdict *verdict);

// The kind of a cell that is not empty.
Kind *sure_kind_of_cell(const Sheet *sheet, uint32_t value);

// The place of a cell of a block.
SureRect sure_cell_bounds(const CellMap *map, const CellBlock *block, int column, int row);

// The place of an entity. A point is given a size.
SureRect sure_entity_bounds(const SureLevel *level, const SureEntity *entity);

// what.c: a name as the WHAT of a rule, in the level's memory. "" when no rule can name it.
const char *sure_write_what(Loader *loader, const char *name);

#endif
