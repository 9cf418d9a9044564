// The vocabulary: what designers call things, and what each name says.
#ifndef SURE_FORMATS_WORDS_H
#define SURE_FORMATS_WORDS_H

#include "formats/level/loader.h"

#define MEANING_BIT(meaning) (1U << (unsigned)(meaning))
#define ANY_MEANING (2 * MEANING_BIT(SURE_MEANS_SPAWN) - 1)

// What a name says: the MEANING_BIT of each meaning that it claims, and these.
enum {
    SAYS_PLATFORM = 1 << 8,    // solid as a layer, one-way as anything else
    SAYS_COLLISION = 1 << 9,   // is nothing but collision, whatever else its contents are called
    SAYS_FIRM = 1 << 10,       // "solid" in so many words, which a platform then is
    SAYS_BACKGROUND = 1 << 11, // or decoration
    SAYS_FOREGROUND = 1 << 12,
    SAYS_OPEN = 1 << 13, // water, air, "not solid"
    SAYS_ENEMY = 1 << 14,
    SAYS_FIXTURE = 1 << 15, // a thing that is named after what it is fixed to, such as a wall torch
    SAYS_HELPER = 1 << 16,  // an area or mark for the game's own use, such as a wall trigger
    SAYS_PLAYER = 1 << 17,
    SAYS_ONLY_THAT = 1 << 18,    // a spawn's name has no word that could make it someone else's
    SAYS_OTHERS_SPAWN = 1 << 19, // "goblin spawn"

    // Only the names of properties say these.
    SAYS_KIND = 1 << 20, // its value is a name to read, as in type=ladder
    SAYS_BODY_TYPE = 1 << 21,
    SAYS_FLOATING = 1 << 22,
    SAYS_SENSOR = 1 << 23
};

// What the name or class of a layer, tile or object says, by any of its words.
unsigned sure_name_says(Loader *loader, const char *name);

// Whether a name is a goal only by a word such as "end" or "flag", which needs mechanics.
bool sure_is_everyday_goal(const char *name);

// What the name of a property says. All of it has to match, or "wall_jump" would make a wall.
unsigned sure_property_name_says(Loader *loader, const char *name);

#endif
