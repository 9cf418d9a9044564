// What one thing says about itself, before its layer and the overrides are weighed in.
#ifndef SURE_FORMATS_MARKS_H
#define SURE_FORMATS_MARKS_H

#include "formats/level/rules.h"

#define BLOCKS (MEANING_BIT(SURE_MEANS_SOLID) | MEANING_BIT(SURE_MEANS_ONE_WAY))

// The start of a reason, for a thing itself and for the layer that it is in.
typedef struct Voice {
    const char *name, *type, *tag, *property;
} Voice;

// All that one thing says about itself.
typedef struct Marks {
    const Thing *thing;
    const Voice *voice;
    unsigned named;  // by its name, class and tags
    unsigned stated; // by its properties
    unsigned denied; // by its properties
    Reason statements[SURE_MEANS_SPAWN + 1];
    Reason denial;
    bool has_body_type;
    const char *floating; // the property that makes a static body a one-way
} Marks;

void sure_read_marks(Loader *loader, const Thing *thing, const Voice *voice, Marks *marks);

// Which of a thing's names says one of `says`.
Reason sure_name_that_says(Loader *loader, const Marks *marks, unsigned says);

// What a thing is by its own marks, with `platform` for what that word means here.
Verdict sure_own_verdict(Loader *loader, const Marks *marks, SureMeaning platform);

static inline Verdict verdict(SureMeaning meaning, Reason reason)
{
    return (Verdict){.meaning = meaning, .reason = reason};
}

static inline Verdict nothing(const char *why)
{
    return verdict(SURE_MEANS_NOTHING, (Reason){.lead = why});
}

// The meanings that a set of denials rules out. Denying solid rules out one-way too.
static inline unsigned ruled_out(unsigned denied)
{
    return denied & MEANING_BIT(SURE_MEANS_SOLID) ? denied | BLOCKS : denied;
}

#endif
