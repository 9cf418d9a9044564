// What a doubt can be about: all that one rule would name, with what its name and its shape
// suggest.
#ifndef SURE_FORMATS_SUSPECTS_H
#define SURE_FORMATS_SUSPECTS_H

#include "formats/doubts/catalogue.h"

// These keep the work in line with the size of the level, however many names it has.
enum {
    MAX_SUSPECTS = 512,
    MAX_SAMPLES = 16
};

// The tiles of a layer that have one meaning, an IntGrid value, or the entities of one name. It
// lasts for the load.
typedef struct Suspect {
    NamedLayer *layer;
    Kind *first; // the others follow it by `next_alike`
    Form form;
    SureMeaning meaning;
    const char *name; // its own, or else its layer's
    bool is_named;    // by a name of its own
    bool is_whole_layer;
    bool has_namesake; // a bare rule for it would also change a layer, or objects, of that name
    bool is_settled;   // by a rule, or by the format
    bool is_doubted;
    bool is_partly_still; // `entity` has a speed, and the first of its kind has none
    bool may_be_ground;   // a doubt says so

    size_t count;             // of cells or entities
    size_t tops, ledges;      // cells with none above them, and unbroken rows of those
    SureRect bounds;          // round them all
    const SureEntity *entity; // that stands for them, as a rule the first; or NULL
    SureRect samples[MAX_SAMPLES];
    int sample_count;
    size_t until_sample;
    Kind *last;

    SureMeaning guess; // what its name hints at
    bool is_scenery;   // it has no role, and plainly needs none
} Suspect;

typedef struct Suspects {
    Suspect *items;
    int count;
} Suspects;

// suspects.c: sorts the catalogue's kinds into suspects, and measures those that are not settled.
Suspects sure_gather_suspects(Loader *loader);

// These are in the level's memory: words such as `layer "Pipes"`, and the WHAT that names just it.
const char *sure_suspect_label(Loader *loader, const Suspect *suspect);
const char *sure_suspect_what(Loader *loader, const Suspect *suspect);

// LAYER:IDS for the kinds of its cells that are picked; with NULL, for all.
typedef bool PickFn(const Kind *kind);
const char *sure_list_ids(Loader *loader, const Suspect *suspect, PickFn *pick);
size_t sure_count_picked(const Suspect *suspect, PickFn *pick);

// shape.c: the share of it, from 0 to 1, that lies within what the world has already. Only a hazard
// can cover what seems to be a hazard, and likewise a ladder.
double sure_share_covered(const Loader *loader, const Suspect *suspect);

// The share of the level that it fills.
double sure_share_of_level(const Loader *loader, const Suspect *suspect);

// Whether it makes ledges of its own, clear of the ground that is known.
bool sure_looks_like_ground(const Loader *loader, const Suspect *suspect);

// How far down from a point the ground is; INFINITY when there is none.
double sure_drop_from(const Loader *loader, SureVec2 feet, double width);

// The highest suspect with no role whose top is under a point, no more than `depth` down; or NULL.
Suspect *sure_suspect_under(const Loader *loader, SureVec2 feet, double depth);

// hints.c: sets `guess` and `is_scenery`.
void sure_size_up(Loader *loader, Suspect *suspect);

#endif
