// The parts of the findings that are about other tunings and readings of the level: margins and the
// near miss. docs/reach.md describes them.
#ifndef APP_REACH_WHAT_IF_H
#define APP_REACH_WHAT_IF_H

#include "output/json.h"
#include "reach/findings.h"

void print_margins(const Findings *findings);
void print_near_miss(const Findings *findings);

// The parts of a margin that `check` has too: a new element with the key and the value, and the
// fields of a side but for its replays.
cJSON *add_margin_head(cJSON *margins, const MarginResult *result);
void add_margin_side(cJSON *object, const MarginResult *result, int index);

void add_margins(cJSON *root, const Findings *findings);
void add_near_miss(cJSON *goal, const Findings *findings);

#endif
