// What a route does with a level's things, found by playing it.
#ifndef APP_REACH_STORY_H
#define APP_REACH_STORY_H

#include "reach/survey.h"

// One thing that the route uses.
typedef struct Deed {
    SureThingKind kind;
    SureTick tick;
    SureVec2 point; // the middle of the thing, then
    SureVec2 feet;  // after that tick: for a portal, where it leads
} Deed;

// A pickup that sets no flag is only counted, in `end`.
typedef struct Story {
    Deed *deeds;
    int count, capacity;
    SureGame end;
} Story;

// Fails only for lack of memory. Either way the story must be freed.
bool story_tell(Story *story, const Survey *survey, const SureRoute *route);
void story_free(Story *story);

// Room for story_words.
enum {
    STORY_WORDS_SIZE = 1024
};

// The deeds in a sentence, such as "key at 104,368, then the door at 200,352". Empty for none.
void story_words(const Story *story, char words[STORY_WORDS_SIZE]);

// Steps through the pickups that the route leaves, and gives the middle of each. Start with the
// null id, which also marks the end.
SureId story_next_left(const Story *story, const Survey *survey, SureId after, SureVec2 *point);

// Whether a route was not found, and its goal was waiting for pickups.
bool lacks_pickups(const SureRoute *route);

#endif
