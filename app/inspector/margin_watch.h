// Keeps the margin of the selected slider up to date, while the map is shown and every goal has a
// route. A margin outlasts a move of its own slider, since the other values are what it rests on.
#ifndef APP_INSPECTOR_MARGIN_WATCH_H
#define APP_INSPECTOR_MARGIN_WATCH_H

#include "play/play.h"
#include "reach/overlay_job.h"

// A zeroed one watches nothing.
typedef struct MarginWatch {
    const SureTunable *selected; // NULL when that is no slider
    double rest;                 // seconds since the selection or the tuning changed

    const SureTunable *tunable; // that the next three are about; NULL for none
    SureTuning start;           // unscaled
    OverlayJob job;
    Progress progress;
} MarginWatch;

void margin_watch_frame(MarginWatch *watch, Play *play, const SureTunable *selected,
                        double seconds);
void margin_watch_changed(MarginWatch *watch, const Play *play, PlayChange change);
void margin_watch_free(MarginWatch *watch);

// What is proven so far of a tunable, with a side down and a side up; NULL for nothing.
const MarginResult *margin_watch_result(const MarginWatch *watch, const SureTunable *tunable);

// Whether a value is between the ends of such a result.
bool margin_covers(const MarginResult *result, double value);

#endif
