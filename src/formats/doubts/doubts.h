// Doubts: where a level may have been read wrongly. Each kind has a finder, in the table in
// doubts.c. A finder raises a doubt, says what it is about, and offers its choices.
#ifndef SURE_FORMATS_DOUBTS_H
#define SURE_FORMATS_DOUBTS_H

#include "formats/doubts/suspects.h"

// Gives a level that has been read, and sealed, its doubts.
void sure_find_doubts(Loader *loader);

// For a sealed level with nothing solid: the name of what its first doubt would offer as the
// ground; or NULL.
const char *sure_likeliest_ground(Loader *loader);

// The rest is between the files of this folder.

enum {
    MAX_DOUBTS = 32,
    MAX_CHOICES = 48,  // of one doubt
    MOST_LISTED = 24,  // suspects in one doubt
    MOST_MEANINGS = 6, // offered for one suspect
};

typedef struct Inquiry {
    Loader *loader;
    const SureLevel *level;
    Suspects suspects;
    SureVec2 spawn;
    bool has_spawn;   // it is no guess
    int images_read;  // for the sake of solid tiles
    const char *kind; // of doubt that is being looked for
    LIST(SureDoubt) doubts;
    SureDoubt *doubt; // the last to be raised, or `spare`
    SureDoubt spare;  // takes what is said of a doubt for which there is no room
    LIST(SureDoubtChoice) choices;
} Inquiry;

// Text in the level's memory.
#define sure_say(inquiry, ...) sure_arena_format(&(inquiry)->loader->kept, __VA_ARGS__)

// doubts.c: raising a doubt.

// Starts a crucial doubt, which later calls add to. The texts have to last as long as the level.
void sure_raise(Inquiry *inquiry, const char *subject, const char *layer, const char *why);

// Makes a suspect part of its subject. Later finders leave it alone.
void sure_include(Inquiry *inquiry, Suspect *suspect);

// Both at once.
void sure_raise_about(Inquiry *inquiry, Suspect *suspect, const char *why);

// Suspects that share one doubt.
typedef struct Group {
    Suspect *items[MOST_LISTED];
    int count;
    const char *what; // that names them all
} Group;

// Adds a suspect, unless the group is full or one rule could not name them all.
bool sure_join_group(Inquiry *inquiry, Group *group, Suspect *suspect);
void sure_raise_about_group(Inquiry *inquiry, const Group *group, const char *why);

// A doubt about only some kinds of a suspect's tiles, which `what` names.
void sure_raise_about_tiles(Inquiry *inquiry, Suspect *suspect, PickFn *pick, const char *what,
                            const char *why);

// choices.c: its answers, the likeliest first. One that is there already is not added again.

// `MEANING = what`. With no note it gets the usual one.
void sure_offer(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note);
void sure_offer_for(Inquiry *inquiry, const Suspect *suspect, SureMeaning meaning);

// Up to `most` meanings that a suspect does not have.
void sure_offer_likely(Inquiry *inquiry, const Suspect *suspect, int most);

// How many of those each of `count` suspects may have in one doubt.
int sure_share_of_choices(int count);

// The choice that changes nothing. Every doubt has one.
void sure_offer_as_read(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note);
void sure_offer_unchanged(Inquiry *inquiry, const Suspect *suspect);

// search.c: looking among the suspects.

// Steps to the next that is neither settled nor doubted. Start with NULL.
bool sure_next_open(const Inquiry *inquiry, Suspect **suspect);

// Fills `best` with up to `most` open suspects that score over 0, the highest first.
typedef double ScoreFn(const Inquiry *inquiry, const Suspect *suspect);
int sure_rank(const Inquiry *inquiry, ScoreFn *score, Suspect **best, int most);

bool sure_has_ground(const Inquiry *inquiry);
bool sure_has_meaning(const Inquiry *inquiry, SureMeaning meaning);

// Whether a rule for a suspect's name would also change something that has another role.
bool sure_has_namesake_with_role(const Inquiry *inquiry, const Suspect *suspect);

// Whether it is an object with a name of its own that is solid only as its layer is, while that
// layer holds triggers too, or has more solids that are unnamed or are named as such.
bool sure_is_stranger(const Inquiry *inquiry, const Suspect *suspect);

// A field of its first entity that is set, and has one of `words` in its name; or NULL.
const SureProperty *sure_field_with_word(const Suspect *suspect, const char *words);

// pictures.c: sets `is_sparse` for the kinds of a solid layer's tiles.
void sure_find_sparse_tiles(Inquiry *inquiry, Suspect *tiles);

// tiles.c: whether it is solid tiles, in a layer that is not just for collision.
bool sure_is_solid_layer(const Suspect *suspect);

// locks.c: rules for a goal that waits for a key that opens nothing else, or for every pickup.
void sure_offer_locked_goal(Inquiry *inquiry, const char *what);

// The rule for a key, if a door that nothing opens asks for what one of its fields says.
void sure_offer_as_key(Inquiry *inquiry, const Suspect *item);

// The rule for doors that each have a switch of their own, if their fields suggest that.
void sure_offer_paired_door(Inquiry *inquiry, const Suspect *door);

// The finders.
void sure_doubt_no_ground(Inquiry *inquiry);
void sure_doubt_ground(Inquiry *inquiry);
void sure_doubt_no_spawn(Inquiry *inquiry);
void sure_doubt_buried_spawn(Inquiry *inquiry);
void sure_doubt_void(Inquiry *inquiry);
void sure_doubt_no_goal(Inquiry *inquiry);
void sure_doubt_loose_goal(Inquiry *inquiry);
void sure_doubt_locked_goal(Inquiry *inquiry);
void sure_doubt_unpaired_switch(Inquiry *inquiry);
void sure_doubt_unpaired_keys(Inquiry *inquiry);
void sure_doubt_tiles_under_shapes(Inquiry *inquiry);
void sure_doubt_second_layer(Inquiry *inquiry);
void sure_doubt_stray_collision(Inquiry *inquiry);
void sure_doubt_pickups_in_walls(Inquiry *inquiry);
void sure_doubt_moving_tiles(Inquiry *inquiry);
void sure_doubt_values(Inquiry *inquiry);
void sure_doubt_unmarked_tiles(Inquiry *inquiry);
void sure_doubt_odd_tiles(Inquiry *inquiry);
void sure_doubt_tiles_with_fields(Inquiry *inquiry);
void sure_doubt_mixed_hazard(Inquiry *inquiry);
void sure_doubt_no_route(Inquiry *inquiry);
void sure_doubt_two_meanings(Inquiry *inquiry);
void sure_doubt_hints(Inquiry *inquiry);
void sure_doubt_hazard_box(Inquiry *inquiry);
void sure_doubt_unseen_spikes(Inquiry *inquiry);
void sure_doubt_power_up(Inquiry *inquiry);
void sure_doubt_no_role(Inquiry *inquiry);

#endif
