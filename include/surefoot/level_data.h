/// A loaded level: a world to play in, its entities, and what to draw. pack.h makes one with the
/// core alone, and level.h from an editor's file.
///
/// A level is read-only, apart from its world, and owns all that it points to. No string in it is
/// NULL, and all are UTF-8. Colours are 0xRRGGBBAA.
#ifndef SURE_LEVEL_DATA_H
#define SURE_LEVEL_DATA_H

#include "surefoot/replay.h"
#include "surefoot/show.h"
#include "surefoot/things.h"
#include "surefoot/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most cells in a level, over all of its layers.
#define SURE_MAX_LEVEL_CELLS (64 << 20)

/// What a tile or an entity was taken to be.
typedef enum SureMeaning {
    SURE_MEANS_NOTHING, ///< Decoration, or the game's own business.
    SURE_MEANS_SOLID,
    SURE_MEANS_ONE_WAY,
    SURE_MEANS_LADDER,
    SURE_MEANS_HAZARD,
    SURE_MEANS_GOAL,
    SURE_MEANS_CHECKPOINT,
    SURE_MEANS_SPAWN,
    // The kinds of thing, in the order of SureThingKind. Only a level with mechanics has them.
    SURE_MEANS_PICKUP,
    SURE_MEANS_KEY,
    SURE_MEANS_DOOR,
    SURE_MEANS_SWITCH,
    SURE_MEANS_SPRING,
    SURE_MEANS_CRUMBLE,
    SURE_MEANS_BREAKABLE,
    SURE_MEANS_REFILL,
    SURE_MEANS_WATER,
    SURE_MEANS_WIND,
    SURE_MEANS_GRAVITY,
    SURE_MEANS_PORTAL,
    SURE_MEANS_ENEMY,
    SURE_MEANS_CRATE
} SureMeaning;

/// "ignored", "solid", "one-way", "ladder", "hazard", "goal", "checkpoint", "spawn", or the name
/// of a kind of thing.
SURE_API const char *sure_meaning_name(SureMeaning meaning);

/// The kinds of value that a designer attaches to things.
typedef enum SurePropertyType {
    SURE_PROPERTY_NULL,   ///< An LDtk field that was left empty.
    SURE_PROPERTY_BOOL,   ///< `number` is 0 or 1.
    SURE_PROPERTY_NUMBER, ///< `number`. Also the id of the Tiled object that a property refers to.
    SURE_PROPERTY_TEXT,   ///< `text`. Also colours, enums, paths and the id of an LDtk entity.
    SURE_PROPERTY_POINT,  ///< `point`: the middle of an LDtk cell, in world pixels.
    SURE_PROPERTY_LIST    ///< `items`: an array, or the members of a class.
} SurePropertyType;

/// A Tiled property or an LDtk field.
typedef struct SureProperty {
    const char *name; ///< Empty for an item of an array.
    SurePropertyType type;
    int item_count;
    const struct SureProperty *items;
    const char *text;
    double number;
    SureVec2 point;
} SureProperty;

/// Finds a property whatever the case, spacing and hyphens of its name. NULL when there is none.
SURE_API const SureProperty *sure_property_find(const SureProperty *properties, int count,
                                                const char *name);

/// An LDtk entity or a Tiled object, with what its template and tile give it.
typedef struct SureEntity {
    const char *name;  ///< The LDtk identifier, or the object's name.
    const char *type;  ///< The LDtk identifier, or the object's class.
    const char *id;    ///< The LDtk iid, or the object's number.
    const char *layer; ///< The name of its layer.
    const char *const *tags;
    const SureProperty *properties; ///< A Tiled text object has its words under "text".
    const SureVec2 *points;         ///< Its outline in the world, unless it is an upright box.
    int tag_count, property_count, point_count;
    SureMeaning meaning;
    SureVec2 position; ///< The LDtk pivot, or the object's x,y, in the world.
    SureRect bounds;   ///< The upright rectangle round it; 0 by 0 for a point.
    double rotation;   ///< Degrees clockwise about `position`.
    SureId shape;      ///< Its shape in the world (the first, if several), or the null id.
    bool drawn;        ///< The draw list has a picture of it.
    SureId thing;      ///< Its shape if that is a thing, or the null id.
} SureEntity;

/// A part of the level, for camera limits: one LDtk level or one Tiled map.
typedef struct SureRoom {
    const char *name;
    const char *world; ///< The LDtk world that it is in.
    SureRect bounds;
    int depth;   ///< The LDtk world depth.
    bool loaded; ///< False when it is in the file but was left out.
    const SureProperty *properties;
    int property_count;
} SureRoom;

/// A picture that sprites are cut from. Decoding it is the game's job. A file that is used with
/// several keys is listed once for each.
typedef struct SureImage {
    const char *path; ///< Resolved from the file that names it.
    uint32_t key;     ///< A colour to treat as transparent; 0 for none.
    bool missing;
} SureImage;

/// One picture of an animated tile.
typedef struct SureSpriteFrame {
    int image;
    SureRect source;
    double duration; ///< Seconds.
} SureSpriteFrame;

/// A piece of an image to draw: flip it, stretch it to `destination`, then turn it.
typedef struct SureSprite {
    int image;            ///< An index into the level's images, or -1 for a plain `color`.
    uint32_t color;       ///< Multiplies the image.
    SureRect source;      ///< In the image. 0 by 0 when the file gives no size: all of it.
    SureRect destination; ///< In the world. 0 by 0 likewise: the size of the image.
    bool flip_x, flip_y;
    double rotation; ///< Degrees clockwise about the middle of `destination`.
    const SureSpriteFrame *frames;
    int frame_count; ///< 0 for a still.
    int entity;      ///< The index of the entity that it shows, or -1.
    SureId platform; ///< The moving or turning shape that it rides, or the null id.
    SureId thing;    ///< The thing that it shows, and goes with; or the null id.
} SureSprite;

/// A visible layer of sprites.
typedef struct SureLayer {
    const char *name;
    uint32_t tint;     ///< Multiplies its sprites; the alpha is its opacity.
    SureVec2 parallax; ///< 1 moves with the world, 0 with the view.
    SureVec2 anchor;   ///< With the view centred here, the layer is where it was placed.
    SureVec2 repeat;   ///< It repeats at this distance along each axis; 0 for not at all.
    bool in_front;     ///< Of the hero. Such layers come last.
    SureRect clip;     ///< It shows only in this part of the world; 0 by 0 for anywhere.
} SureLayer;

/// What the reader made of one kind of thing in the file.
typedef struct SureDecision {
    const char *layer;
    const char *subject; ///< Such as `value 2 "ladder"`.
    const char *reason;  ///< Such as `its name says so`.
    SureMeaning meaning;
    int count; ///< Of cells or entities.
} SureDecision;

/// One answer to a doubt.
typedef struct SureDoubtChoice {
    const char *rule; ///< A line for `[level]`, such as `one_way = Platforms`.
    const char *note; ///< When it is the right one, such as `the hero jumps up through it`.
} SureDoubtChoice;

/// Something that may have been read wrongly. Any rule that names its subject settles it.
typedef struct SureDoubt {
    const char *kind;    ///< A fixed word, such as "no_goal". docs/doubts.md lists them.
    const char *subject; ///< Such as `layer "Pipes"`.
    const char *layer;   ///< "" when it is about no one layer.
    const char *why;
    const char *rule;               ///< The likeliest answer, which is the first of `choices`.
    const SureDoubtChoice *choices; ///< The likeliest first.
    int choice_count;
    int as_read; ///< The index of the choice that keeps the level as it was read.
    /// True when its answer could spoil any route. Otherwise it matters only to a route that passes
    /// through its subject, or when no route is found.
    bool is_crucial;
    /// The rectangle around its subject; 0 by 0 if that has no place. sure_level_parts gives the
    /// separate pieces.
    SureRect bounds;
} SureDoubt;

/// A loaded level. Only the library makes one.
typedef struct SureLevel {
    SureWorld *world;    ///< Sealed. The game may change it, but not destroy it.
    const char *format;  ///< "LDtk", "Tiled TMX", "Tiled JSON", "Tiled world" or "text".
    const char *version; ///< Of the format, as the file gives it.
    SureRect bounds;     ///< Round the loaded rooms.
    SureVec2 tile_size;
    uint32_t background;      ///< 0 when the file gives none.
    SureVec2 spawn;           ///< The feet.
    const char *spawn_reason; ///< Why there.
    bool spawn_guessed;       ///< The file marks no spawn, or one where the hero does not fit.

    const SureRect *goals; ///< One for each goal entity, and each patch of goal cells.
    const SureRoom *rooms;
    const SureEntity *entities;
    const SureImage *images;
    const SureLayer *layers; ///< From back to front.
    const SureDecision *decisions;
    const char *const *warnings;
    const char *const *files; ///< Every file that was read, the level's own first; no images.
    int goal_count, room_count, entity_count, image_count, layer_count, decision_count;
    int warning_count, file_count;
    /// Every path that those files name, read or not: unused tilesets and the files of levels that
    /// were left out too. These are the files that a tool must not write over.
    const char *const *references;
    int reference_count;
    bool goal_is_all; ///< Taking every pickup reaches the goal. `goals` has no place for that.
    const SureDoubt *doubts; ///< The most serious first. None without SureLevelOptions.explain.
    int doubt_count;
    const char *stage;   ///< The stage's name, or "" when the level is its whole file.
    const char *name;    ///< The name of its source file, without the folder.
    const char *options; ///< How the source was read, as lines for SureReplayHeader.options.
    bool is_packed; ///< It came from a pack. `format` and `version` are still those of its source.
    /// The tuning that it was packed with, already scaled. For any other level, `snappy`.
    SureTuning tuning;
} SureLevel;

/// Frees a level and its world. NULL is allowed.
SURE_API void sure_level_destroy(SureLevel *level);

/// The game that the `surefoot` program plays in a level: a hero is lost beyond the level's bounds,
/// widened to hold `spawn`, which is usually `level->spawn`. It keeps the pointer to `rules`, which
/// have to be prepared for the tick rate of `level->world`.
SURE_API SureGameDef sure_level_game_def(const SureLevel *level, const SureRules *rules,
                                         SureVec2 spawn);

/// The replay header for a game that is about to start in a level. It has the level's name and
/// options, so `surefoot sim` can confirm the replay with either the pack or its source file. It
/// points into the level.
SURE_API SureReplayHeader sure_level_replay_header(const SureLevel *level, const SureGameDef *def);

/// Receives one sprite, which lasts until the call returns.
typedef void SureSpriteFn(const SureSprite *sprite, void *context);

/// Gives the sprites of a layer that show in `view`, in order, as they stand after `ticks` (which
/// may have a fraction). Parallax, repeats, the clip, tint, animation and moving platforms are all
/// applied: subtract the view's corner from each destination, and draw. It does not allocate.
SURE_API void sure_level_draw(const SureLevel *level, int layer, SureRect view, double ticks,
                              SureSpriteFn *draw, void *context);

/// The same for a level with mechanics, as a game in its world has left it: each sprite of a thing
/// goes through sure_thing_pose. sure_things_draw draws the things that have no sprite.
SURE_API void sure_level_draw_game(const SureLevel *level, int layer, SureRect view, double ticks,
                                   const SureGame *game, const SureGameDef *def, SureSpriteFn *draw,
                                   void *context);

/// Gives every sprite of a layer once, in order, as it was placed, for a renderer that keeps its
/// own list and applies the layer's settings, the frames and the platforms itself. They are already
/// cut to their LDtk level, so only a layer with parallax needs its `clip`.
SURE_API void sure_level_sprites(const SureLevel *level, int layer, SureSpriteFn *take,
                                 void *context);

#ifdef __cplusplus
}
#endif

#endif
