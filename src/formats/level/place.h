// Putting what a format has read into the world: grids of cells, and entities.
#ifndef SURE_FORMATS_PLACE_H
#define SURE_FORMATS_PLACE_H

#include "formats/level/recipe.h"

// One outline of a tile or an entity.
typedef struct Part {
    SureGeometry geometry;
    SureMeaning meaning; // SURE_MEANS_NOTHING for that of the whole
} Part;

typedef struct Parts {
    const Part *items;
    int count;
} Parts;

// Holds one outline for the rest of the load.
Parts sure_one_part(Loader *loader, SureGeometry geometry);

SureRect sure_parts_bounds(Parts parts);

// What one value stands for in a layer of cells.
typedef struct CellKind {
    Verdict verdict;
    Thing thing;    // its names and properties, which last for the load
    Pose pose;      // from the cell's corner
    Parts parts;    // from the cell's corner; none for the whole cell
    Reason subject; // with no lead it is a tile, and is listed by its id along with its like
    int64_t id;     // -1 for none
    bool is_value;  // of an IntGrid or a text level, and so no tile
    bool is_listed; // its reader has put it in the decisions already
    bool drawn;
    SureSprite sprite; // from the cell's corner
} CellKind;

// Describes a value other than 0, once for each layer. `kind` starts as a whole cell.
typedef void DescribeFn(void *context, uint32_t value, CellKind *kind);

// Adds the cells' grids, goals and decisions, and queues those that are things, which `owners`
// gets. It gives `art` their sprites, unless that is NULL. In a load with a catalogue, the cells
// have to last as long as the level.
void sure_place_cells(Loader *loader, const LayerRule *layer, const CellMap *map,
                      DescribeFn *describe, void *context, CellOwners *owners, LayerArt *art);

// The recipe of an entity with a meaning, before its settings are applied.
Recipe sure_start_recipe(Loader *loader, const LayerRule *layer, const SureEntity *entity,
                         const Verdict *verdict);

// Adds an entity, with its shapes if the recipe gives it a role. No parts make it a point.
// Returns its index, or -1 on failure.
int sure_place_entity(Loader *loader, const LayerRule *layer, const SureEntity *entity,
                      Recipe *recipe, const Pose *pose, Parts parts, Route route);

// An entity's shape if it moves, and otherwise the null id.
SureId sure_moving_shape(const Loader *loader, const SureEntity *entity);

// Adds a shape in the role of `meaning`. An outline that a world refuses
// becomes its own edge, or is left out, with a warning about `what` it is.
SureId sure_place_shape(Loader *loader, const char *layer, SureShapeDef *def, SureMeaning meaning,
                        const char *what, const char *id);

// Adds a shape for each part, and returns the first.
SureId sure_place_parts(Loader *loader, const Recipe *recipe, SureMeaning meaning, Parts parts);

// The role of a meaning from solid to checkpoint.
SureRole sure_role_of(SureMeaning meaning);

// Puts in a claim to be the spawn. Of equal ranks the first stands.
void sure_claim_spawn(Loader *loader, const Verdict *verdict, Reason subject, SureVec2 feet);

// Puts in the claim of the last `spawn = X,Y` that is meant for this level.
void sure_claim_typed_spawn(Loader *loader);

// Whether such a rule is for that room in particular.
bool sure_has_typed_spawn(const Loader *loader, const char *room);

// Chooses the level's spawn: the best claim, moved clear of solids, or else a place to stand.
void sure_choose_spawn(Loader *loader);

#endif
