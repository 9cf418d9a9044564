// All that is to be made of one entity or one kind of cell, once its settings have been gathered.
#ifndef SURE_FORMATS_RECIPE_H
#define SURE_FORMATS_RECIPE_H

#include "formats/level/outline.h"
#include "formats/level/rules.h"

// How something lies: flip what fills `box`, then turn it clockwise about the middle of that.
typedef struct Pose {
    SureRect box;
    double rotation;
    bool flip_x, flip_y;
} Pose;

static inline Pose sure_pose_of_sprite(const SureSprite *sprite)
{
    return (Pose){sprite->destination, sprite->rotation, sprite->flip_x, sprite->flip_y};
}

// The stops that a level file gives a platform, as offsets from where it was placed.
typedef struct Route {
    const SureVec2 *stops;
    int count;
    bool loop;
} Route;

typedef struct Recipe {
    Verdict verdict;
    const char *layer;
    const char *name, *type;
    const char *id;      // an entity's, or NULL
    Reason subject;      // for messages and decisions
    Properties given;    // by its rule, with each @field looked up
    Properties settings; // those, then its own properties, then its layer's
    SureSurface surface;
    SurePath path;
    // NULL when it is no thing, as in any level with no mechanics. Its pivot is still a place: in
    // the world for an entity, and from the corner for a cell.
    SureThing *thing;
    struct Kind *kind; // of its cells in the catalogue, or NULL
    bool is_tile;      // it is an object that shows the tile `tile_id`
    int64_t tile_id;
    bool has_box;
    SureGeometry box; // what collides in place of its outline
} Recipe;

// Starts a recipe whose verdict, names and subject have been filled in. It gathers the settings.
void sure_gather_settings(Loader *loader, const LayerRule *layer, Properties own, Recipe *recipe);

// Finishes it: the surface, the box, the thing and the path.
void sure_apply_settings(Loader *loader, Recipe *recipe, const Pose *pose, Route route);

// The setting `box`, or NULL.
const SureProperty *sure_find_box(const Loader *loader, const Recipe *recipe);

// Whether a field is the point that the thing turns about, and so no stop on its path.
bool sure_is_pivot(const Loader *loader, const Recipe *recipe, const SureProperty *field);

// Whether the recipe's rule gives a setting.
bool sure_is_given(const Recipe *recipe, const char *key);

// A property's value as a rule would give it. It lasts for the load.
const char *sure_property_text(Loader *loader, const SureProperty *property);

// Words such as `object "Door" (7) in layer "Things"`. They last for the load.
const char *sure_recipe_label(Loader *loader, const Recipe *recipe);

// path.c: the path from a route, or from the settings that take its place.
SurePath sure_read_path(Loader *loader, const Recipe *recipe, Route route);

#endif
