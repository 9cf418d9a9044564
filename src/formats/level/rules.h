// What is solid, and why: the habits of level designers, and the overrides that outrank them.
#ifndef SURE_FORMATS_RULES_H
#define SURE_FORMATS_RULES_H

#include "formats/level/properties.h"
#include "formats/level/words.h"

// A sentence in parts, put together only if it is shown: `lead`, then any `name` in quotes, then
// any `tail`.
typedef struct Reason {
    const char *lead, *name, *tail;
} Reason;

typedef struct Verdict {
    SureMeaning meaning;
    Reason reason;
    int spawn_rank;                    // the higher, the surer that it is the hero's
    bool is_player;                    // it stands for the hero, so its picture is not drawn
    const struct Override *overridden; // the override or rule that gave it, or NULL
    bool is_certain;                   // the format has a sign for that kind, so it is no guess
    bool is_inherited;                 // from its layer or by default, and not from its own marks
    // For a kind of thing, what it would be in a level with no mechanics.
    SureMeaning plain;
    Reason plain_reason;
    bool is_plain_inherited;
} Verdict;

static inline bool sure_is_solid_kind(SureMeaning meaning)
{
    return meaning == SURE_MEANS_DOOR || meaning == SURE_MEANS_CRUMBLE ||
           meaning == SURE_MEANS_BREAKABLE || meaning == SURE_MEANS_CRATE;
}

typedef struct OverrideList {
    struct Override *override;
    const struct OverrideList *next;
} OverrideList;

// A layer, tile, IntGrid value or entity, as far as the rules look at it. No name is NULL.
typedef struct Thing {
    const char *name, *type;
    const char *const *tags;
    int tag_count;
    Properties properties;
} Thing;

// What a layer passes on to all that is in it.
typedef struct LayerRule {
    const char *name;
    Verdict verdict;
    unsigned says;   // by its name and class, or those of the nearest group that says anything
    unsigned denied; // the MEANING_BIT of what a property rules out
    Reason denial;
    Reason scenery; // with a lead, why its tiles and objects are not solid by their own marks
    bool scrolls;   // it has parallax, so nothing in it is where it seems
    const OverrideList *overrides; // that name it or its groups
    SureMeaning kind;              // of thing, that it is named after
    Properties properties;         // its own, then its groups'
    SureSurface surface;
    bool has_bodies; // only those of its objects with a static body type are solid
    bool is_ldtk;
    bool marks_spawn;  // its few tiles are where the hero starts
    bool is_automatic; // its tiles follow from an IntGrid
} LayerRule;

// `group` may be NULL. The rule's name lasts as long as the level.
LayerRule sure_judge_layer(Loader *loader, const Thing *layer, const LayerRule *group,
                           SureVec2 parallax);

// Notes the body type of an object of the layer, before any of them is judged.
void sure_note_body_type(LayerRule *layer, const char *body_type);

Verdict sure_judge_tile(Loader *loader, const LayerRule *layer, const Thing *tile, int64_t id,
                        bool has_shapes);
Verdict sure_judge_int_grid_value(Loader *loader, const LayerRule *layer, const Thing *value,
                                  int64_t id);

// `tile_id` is that of a tile object's tile, or -1.
Verdict sure_judge_entity(Loader *loader, const LayerRule *layer, const Thing *entity,
                          int64_t tile_id, bool has_shapes);

// What one of a tile's collision shapes says about itself.
Verdict sure_judge_part(Loader *loader, const Thing *part);

// Whether to follow a habit that is trusted only when nothing else is solid.
bool sure_as_last_resort(Loader *loader);

// Records a verdict on `count` cells or entities, for the level's decisions.
void sure_decide(Loader *loader, const LayerRule *layer, Reason subject, const Verdict *verdict,
                 size_t count);

// How often a layer uses a tile, and to what end.
typedef struct TileUse {
    int64_t id;
    size_t count;
    const Verdict *verdict;
} TileUse;

// Records one decision for each set of tiles that were judged alike. It reorders `uses`.
void sure_decide_tiles(Loader *loader, const LayerRule *layer, TileUse *uses, size_t count);

// Writes out a reason into `arena`.
const char *sure_write_reason(SureArena *arena, Reason reason);

#endif
