// What a route does with a level's things, and which further moves it makes, found by playing it.
#ifndef APP_REACH_STORY_H
#define APP_REACH_STORY_H

#include "reach/survey.h"

// One thing that the route uses.
typedef struct Deed {
    SureThingKind kind;
    SureTick tick;
    SureVec2 point;      // the middle of the thing, then; for water and gravity, the feet
    SureVec2 to;         // where a portal leads, or a crate is pushed
    SureGravity gravity; // after that tick
} Deed;

enum {
    STORY_MOVES = 9
};

// A pickup that sets no flag is only counted, in `end`.
typedef struct Story {
    Deed *deeds;
    int count, capacity;
    int moves[STORY_MOVES]; // how often each begins
    SureGame end;
} Story;

// Fails only for lack of memory. Either way the story must be freed.
bool story_tell(Story *story, const Survey *survey, const SureRoute *route);
void story_free(Story *story);

// Room for story_words.
enum {
    STORY_WORDS_SIZE = 2560
};

// The deeds in a sentence, such as "key at 104,368, then the door at 200,352". Empty for none.
void story_words(const Story *story, char words[STORY_WORDS_SIZE]);

// Such as `dash_up`.
const char *story_move_name(int move);

// The moves in a list, such as "sprint, dash up (3), glide". Empty for none.
void story_moves(const Story *story, char words[STORY_WORDS_SIZE]);

// Steps through the pickups that the route leaves, and gives the middle of each. Start with the
// null id, which also marks the end.
SureId story_next_left(const Story *story, const Survey *survey, SureId after, SureVec2 *point);

// Whether a route was not found, and its goal was waiting for pickups.
bool lacks_pickups(const SureRoute *route);

#endif
