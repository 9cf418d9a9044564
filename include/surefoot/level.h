/// Reading levels from LDtk, Tiled, text and packed files. level_data.h has what a level holds.
#ifndef SURE_LEVEL_H
#define SURE_LEVEL_H

#include "surefoot/body.h"
#include "surefoot/files.h"
#include "surefoot/level_data.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The deepest nesting in a JSON or XML file.
#define SURE_MAX_NESTING 256

/// Overrules the reader, as --solid and its siblings do; SURE_MEANS_NOTHING is --ignore.
typedef struct SureOverride {
    SureMeaning meaning; ///< Up to SURE_MEANS_SPAWN; a kind of thing needs a SureLevelRule.
    /// The name of a layer, class, object, property or IntGrid value; or LAYER:IDS for some values
    /// or tile ids of a layer, as in "Tiles:3,7-9".
    const char *what;
} SureOverride;

/// A rule as text: `MEANING = WHAT [where FIELD=VALUE]... [with SETTING=VALUE...]`.
typedef struct SureLevelRule {
    const char *text;
    const char *source; ///< For messages: the file or the flag that it came from. May be NULL.
    int line;           ///< In that file, or 0.
} SureLevelRule;

/// How to load a level. Start from sure_level_options_default.
typedef struct SureLevelOptions {
    /// One level of an LDtk project or map of a Tiled world, put at 0,0; or an LDtk world. NULL or
    /// "" for the levels that lie together with the spawn, each at its place.
    const char *level;
    const SureOverride *overrides; ///< The most specific wins, and of equals the last.
    int override_count;
    int tick_rate;    ///< Of the world.
    SureBodyDef body; ///< The hero, who has to fit at the spawn.
    SureFiles files;
    /// For the level and its world. While it loads, the parsers also use malloc.
    SureAllocator allocator;
    /// The path of the .tiled-project with a Tiled map's classes, or "" for none. NULL takes the
    /// nearest, beside the map or above it, when `files` is the disk.
    const char *tiled_project;
    /// Whether the level gets things; false by default. When false, rules and settings for things
    /// are checked but not applied.
    bool mechanics;
    double scale;               ///< Multiplies the default lengths of things; 0 means 1.
    const SureLevelRule *rules; ///< They count as coming after `overrides`.
    int rule_count;
    /// Whether to keep what sure_level_parts needs and, with mechanics, to look for doubts. It
    /// changes nothing in how the level is read.
    bool explain;
    bool allow_no_ground; ///< Loads a level in which nothing is solid, for the sake of its doubts.
    /// The name of one stage (see project.h) to load in place of `level`, or NULL. If the file has
    /// several, the stage's first room is put at 0,0.
    const char *stage;
    /// For doubts only: where the caller will start the hero. May be NULL.
    const SureVec2 *given_spawn;
    /// For doubts about hazards: gives the rectangle round what is opaque within `source` of an
    /// image, or 0 by 0 if it cannot tell. May be NULL.
    SureRect (*measure_picture)(const SureImage *image, SureRect source, void *context);
    void *picture_context;
    bool can_swim; ///< For doubts only: water may be a hazard to a hero who cannot.
} SureLevelOptions;

/// The whole level from the disk, at 60 ticks a second, for the default body.
SURE_API SureLevelOptions sure_level_options_default(void);

/// Writes `level`, `stage`, `overrides`, `mechanics`, `scale` and `rules` as lines for
/// SureReplayHeader.options, so that a replay needs nothing but the level's file. Returns the
/// length, and writes the text with a terminator when `capacity` is more than that.
SURE_API size_t sure_level_options_write(const SureLevelOptions *options, char *text,
                                         size_t capacity);

/// The options that load a level as it was when a replay was recorded; for version 1, without
/// mechanics. They may be changed, and outlast the replay. Free them with
/// sure_level_options_destroy. `allocator` may be NULL.
SURE_API SureLevelOptions *sure_level_options_from_replay(const SureReplay *replay,
                                                          const SureAllocator *allocator,
                                                          SureError *error);

/// Frees what sure_level_options_from_replay returned. NULL is allowed.
SURE_API void sure_level_options_destroy(SureLevelOptions *options);

/// Loads a level, telling its format from its contents. `options` may be NULL. Any number of
/// threads may load at once. A packed level (see pack.h) stays as it was packed: it refuses a
/// `tick_rate` other than its own, and rules or a choice of level that it was not packed with.
SURE_API SureLevel *sure_level_load(const char *path, const SureLevelOptions *options,
                                    SureError *error);

/// The same from bytes in memory. `path` names them in messages, and the files that they refer to
/// are found from it.
SURE_API SureLevel *sure_level_load_memory(const void *bytes, size_t size, const char *path,
                                           const SureLevelOptions *options, SureError *error);

/// One cell or entity of the file, with a role or without, where the file puts it.
typedef struct SureLevelPart {
    const char *layer;
    const char *subject; ///< Such as `tile 7` or `object "Door"`.
    const char *reason;  ///< Why it has its meaning.
    /// The WHAT of a rule that names all parts like this one, and of one that names its whole
    /// layer.
    /// "" when no rule can.
    const char *what, *layer_what;
    SureMeaning meaning;
    SureRect bounds;
    int entity;       ///< An index into the level's entities, or -1 for a cell.
    int doubt;        ///< The index of the first doubt about it, or -1.
    bool is_settled;  ///< A rule names it or its layer.
    bool is_scenery;  ///< It has no role, and its name or its shape shows that it needs none.
    bool is_treasure; ///< It has no role, and its name suggests something to collect.
    /// For a locked door that nothing opens, and so has no role: the WHAT of a rule that leaves
    /// other doors alone. Otherwise NULL.
    const char *keyless_what;
} SureLevelPart;

/// Receives one part, which lasts until the call returns. Its strings last as long as the level.
typedef void SureLevelPartFn(const SureLevelPart *part, void *context);

/// Gives the parts that overlap `area`, which may be a point: cells from the back layer to the
/// front, then entities. An entity that is a point counts as half a tile wide and high. There are
/// none without SureLevelOptions.explain. It does not allocate, and looks at every entity.
SURE_API void sure_level_parts(const SureLevel *level, SureRect area, SureLevelPartFn *take,
                               void *context);

#ifdef __cplusplus
}
#endif

#endif
