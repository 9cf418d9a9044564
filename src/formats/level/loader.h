// The state of one load, which every format fills in the same way.
//
// The first failure is kept, and later ones are dropped. So a reader may go on with harmless
// values after one, and need only ask sure_failed before work that is costly or depends on it.
#ifndef SURE_FORMATS_LOADER_H
#define SURE_FORMATS_LOADER_H

#include "formats/common/source.h"
#include "formats/common/table.h"
#include "formats/level/art.h"

// Limits that keep a small file from asking for a great deal of work.
enum {
    MAX_PIECES = 4 << 20, // entities, shapes, points, properties, sprites and kinds of tile
    MAX_ROOMS = 16384,
    MAX_WARNINGS = 100
};

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// Makes room for `more` items in a list that lives in `arena`, and says whether there is.
#define LIST_RESERVE(arena, list, more)                                                            \
    ((list).items = sure_list_grow((arena), (list).items, &(list).capacity, (list).count + (more), \
                                   sizeof *(list).items),                                          \
     (list).count + (more) <= (list).capacity)

// Appends an item, and says whether there was memory for it.
#define LIST_ADD(arena, list, ...)                                                                 \
    (LIST_RESERVE(arena, list, 1) && ((list).items[(list).count++] = (__VA_ARGS__), true))

void *sure_list_grow(SureArena *arena, void *items, size_t *capacity, size_t needed, size_t size);

// The best claim so far to be where the hero starts.
typedef struct SpawnClaim {
    int rank; // 0 for none
    SureVec2 feet;
    const char *reason;
    int order; // of its layer
} SpawnClaim;

typedef struct Loader {
    const SureLevelOptions *options;
    const char *path;
    SureError *error;
    bool failed;
    SureLevel level;
    SureArena kept;    // becomes the level's
    SureArena scratch; // lasts for the load

    LIST(SureRect) goals;
    LIST(SureRoom) rooms;
    LIST(SureEntity) entities;
    LIST(SureImage) images;
    LIST(SureLayer) layers;
    LIST(LayerArt) art; // one for each of `layers`
    LIST(SureDecision) decisions;
    LIST(const char *) warnings;
    LIST(const char *) files;
    LIST(const char *) references;
    LIST(const char *) layer_names; // of every layer, drawn or not, for an error to list
    SureTable image_index, decision_index, warning_index, layer_index, word_index, property_index;
    SureTable image_sizes; // of those that have been measured, by path
    SureTable kind_index;

    struct Override *overrides; // the options' overrides, then their rules
    int override_count;
    LIST(struct Waiting *) waiting;
    struct Catalogue *catalogue; // NULL without SureLevelOptions.explain
    struct Document *documents;
    SureTable opened;            // those that were parsed or borrowed, by path
    LIST(size_t) map_starts;     // of a Tiled world: how many entities came before each map
    const struct Survey *survey; // of the project that it loads from, or NULL
    struct Survey *new_survey;   // the same, when this loader is the one that makes it
    int stage;                   // of `survey`, to load; -1 for the whole file
    const char *room;            // the name of the one that is being read, in a file of several
    struct TiledClasses *tiled_classes; // NULL until one is asked for
    LIST(SureTile) tiles;               // working space for one grid
    SpawnClaim spawn;
    int order;         // counts the layers from the back
    int backing_order; // of the last layer that has to be behind the hero
    size_t cells, pieces, bytes_read;
    bool is_over_budget; // one of those three is past its limit
    unsigned meanings;   // a bit for each that is in the world

    // Some conventions of level design are trusted only when nothing else is solid. The first try
    // notes that it met one, and a second, lenient try follows them.
    bool lenient, could_be_lenient;
    bool has_ignored_ground; // by a rule, in a level with mechanics
} Loader;

// Whether the load has failed, for any cause.
bool sure_failed(Loader *loader);

// Fails the load with a message about the level as a whole.
void sure_set_refusal(Loader *loader, SureStatus status, const char *format, ...) SURE_PRINTF(3, 4);
#define sure_refuse(...) (sure_set_refusal(__VA_ARGS__), false)

// Fails the load with an error that is already complete.
bool sure_pass_on(Loader *loader, const SureError *error);

// Adds a warning, unless it has been given already.
void sure_warn(Loader *loader, const char *format, ...) SURE_PRINTF(2, 3);

// Gives the loader an empty world, in place of any that it has.
bool sure_start_world(Loader *loader);

// These count work against the limits, and fail past them.
bool sure_spend_pieces(Loader *loader, size_t count);
bool sure_spend_cells(Loader *loader, const char *layer, int64_t columns, int64_t rows);

// Counts `count` items as pieces and allocates them, zeroed. NULL for none, or on failure.
static inline void *sure_allocate_pieces(Loader *loader, SureArena *arena, size_t count,
                                         size_t size)
{
    if (count == 0 || !sure_spend_pieces(loader, count)) {
        return NULL;
    }
    return sure_arena_allocate(arena, count, size);
}

// Resolves a path that the file `from` names, into the level's memory.
const char *sure_keep_path(Loader *loader, const char *from, const char *path);

// The index of an image that the file `from` names, with that transparent colour, or -1 for an
// empty path.
int sure_use_image(Loader *loader, const char *from, const char *path, uint32_t key);

// The size that an image's own file gives; 0 by 0 when it cannot be told.
SureVec2 sure_measure_image(Loader *loader, int image);

// Lists the paths that the open documents name.
void sure_list_references(Loader *loader);

// Adds a name to a list of them for a message, which ends in "and more" once it is long.
const char *sure_list_name(Loader *loader, const char *names, const char *name);

// Notes the name of a layer, and returns a copy that lasts as long as the level.
const char *sure_note_layer(Loader *loader, const char *name);

// Reads "#rrggbb" or "#aarrggbb", with or without the "#".
uint32_t sure_parse_color(const char *text, uint32_t fallback);

// Adds a layer to the draw list, unless it has nothing to draw.
void sure_add_layer(Loader *loader, SureLayer layer, LayerArt art);

#endif
