// The kinds of thing that are recognised with no rule.
#ifndef SURE_FORMATS_RECOGNISE_H
#define SURE_FORMATS_RECOGNISE_H

#include "formats/level/rules.h"

// The kind that a name plainly is, or SURE_MEANS_NOTHING.
SureMeaning sure_kind_named(Loader *loader, const char *name);

// The verdict on something that would be `plain` in a level with no mechanics. Only what has no
// name of its own takes the kind that its layer is named after.
Verdict sure_recognise(Loader *loader, const LayerRule *layer, const Thing *thing, Verdict plain);

// The kind that a layer gives to what has no name in it, or SURE_MEANS_NOTHING.
SureMeaning sure_kind_of_layer(Loader *loader, const Thing *layer);

#endif
