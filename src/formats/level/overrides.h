// The caller's overrides: --solid and its siblings.
#ifndef SURE_FORMATS_OVERRIDES_H
#define SURE_FORMATS_OVERRIDES_H

#include "formats/level/rules.h"

// Checks and parses the overrides in the options.
bool sure_prepare_overrides(Loader *loader);

// The last override that names a thing by its name, class, a tag or a property; or -1.
int sure_override_by_name(Loader *loader, const Thing *thing);

// The most specific override for a thing in a layer: by its id (-1 for none), its own names, then
// its layer's. False when there is none.
bool sure_apply_override(Loader *loader, const LayerRule *layer, const Thing *thing, int64_t id,
                         Verdict *verdict);

// Whether an override with this meaning matched anything.
bool sure_override_matched(const Loader *loader, SureMeaning meaning);

void sure_warn_of_unused_overrides(Loader *loader);

#endif
