// What the inspector and the exported page both do with tunings.
#ifndef APP_INSPECTOR_TUNINGS_H
#define APP_INSPECTOR_TUNINGS_H

#include "surefoot/tuning.h"

bool tunings_differ_in(const SureTuning *a, const SureTuning *b, const SureTunable *tunable);
int tunings_count_differences(const SureTuning *a, const SureTuning *b);

// A preset for a hero who keeps `body`, which goes with the sprite and the level, not with the
// feel.
bool tuning_from_preset(SureTuning *tuning, const char *preset, const SureBodyDef *body,
                        SureError *error);

#endif
