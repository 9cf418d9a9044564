// What a new surefoot.ini is to say, worked out from every stage of a level file.
#ifndef APP_INIT_DRAFT_H
#define APP_INIT_DRAFT_H

#include "init/questions.h"
#include "setup/reading.h"

enum {
    DRAFT_MOST_MOVES = 8
};

// A move that the level is of no use without.
typedef struct NeededMove {
    const char *key;   // the tunable that switches it on
    const char *thing; // what needs it, such as "ladder"
} NeededMove;

typedef struct Draft {
    double scale;
    SureVec2 body; // its width and height in the level's px, so with the scale applied
    NeededMove moves[DRAFT_MOST_MOVES];
    int move_count;
    Reading given; // the rules of the command line
    Questions questions;
    int stage_count;
} Draft;

// A stage that cannot be read gets a warning, unless none can. Call draft_free whether or not it
// succeeds.
bool draft_make(Draft *draft, const Arguments *arguments, SureError *error);
void draft_free(Draft *draft);

// Fails rather than replace a file.
bool draft_save(const Draft *draft, const char *path, SureError *error);

#endif
