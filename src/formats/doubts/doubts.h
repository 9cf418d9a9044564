// Doubts: where a level may have been read wrongly. Each kind has a finder, in the table in
// doubts.c. A finder raises a doubt, says what it is about, and offers its choices.
#ifndef SURE_FORMATS_DOUBTS_H
#define SURE_FORMATS_DOUBTS_H

#include "formats/doubts/catalogue.h"

// Gives a level that has been read, and sealed, its doubts.
void sure_find_doubts(Loader *loader);

// The rest is between the files of this folder.

enum {
    MAX_DOUBTS = 32,
    MAX_CHOICES = 24
};

typedef struct Inquiry {
    Loader *loader;
    const SureLevel *level;
    const Catalogue *catalogue;
    const char *kind; // of doubt that is being looked for
    SureDoubt *doubts;
    int count;
    SureChoice *choices; // of the last doubt; NULL when there was no room for it
} Inquiry;

// Starts a doubt, which the calls below then add to. The texts have to last as long as the level.
void sure_raise(Inquiry *inquiry, const char *subject, const char *layer, const char *why,
                bool is_crucial);

// Marks a kind as part of its subject.
void sure_doubt_kind(Inquiry *inquiry, Kind *kind);

// Adds the choice `MEANING = what`, unless it is there already. With no note it gets the usual one.
void sure_offer(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note);

// The same for the choice that changes nothing. Every doubt has one.
void sure_offer_as_read(Inquiry *inquiry, SureMeaning meaning, const char *what);

// Text in the level's memory.
#define sure_say(inquiry, ...) sure_arena_format(&(inquiry)->loader->kept, __VA_ARGS__)

void sure_doubt_missing_spawn(Inquiry *inquiry);
void sure_doubt_missing_goal(Inquiry *inquiry);

#endif
