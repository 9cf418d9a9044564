// The changes that might give a route to a goal that was not found, with the likeliest first.
#ifndef APP_REACH_SUSPECTS_H
#define APP_REACH_SUSPECTS_H

#include "reach/notches.h"
#include "reach/trial.h"

enum {
    MOST_SUSPECTS = 80, // two for each tunable, three for each class of entity, and a few more
    SUSPECT_RULE_SIZE = 160
};

typedef enum SuspectKind {
    SUSPECT_TUNABLE,
    SUSPECT_UNUSED,    // things in the level need a move that is off
    SUSPECT_MECHANICS, // --plain switched the level's things off
    SUSPECT_ENTITY     // entities with no meaning get one
} SuspectKind;

typedef struct Suspect {
    SuspectKind kind;
    Notches notches;              // for the first two kinds
    int first, last;              // the notches to consider; a search with no route raises `first`
    const char *name;             // of the entities, or of the kind of thing that is unused
    SureMeaning meaning;          // that the entities get
    char rule[SUSPECT_RULE_SIZE]; // that gives it, as --rule takes it
    bool is_likely;               // a thing that is unused, or whose name hints at the meaning
    bool is_cleared;              // of a thing: a whole search with it found no route
} Suspect;

typedef struct Suspects {
    Suspect items[MOST_SUSPECTS];
    int count;
} Suspects;

// `approach` is the route that came nearest to the goal. Names point into the survey's level.
void suspects_list(Suspects *suspects, const Survey *survey, const Runs *approach);

// How large the change to a notch is: the factor by which the value grows or shrinks. Switching a
// move on counts as 2.
double suspect_factor(const Suspect *suspect, int notch);

#endif
