// The parts of the findings that are about other tunings and readings of the level: margins and the
// near miss. docs/margins.md describes them.
#ifndef APP_REACH_WHAT_IF_H
#define APP_REACH_WHAT_IF_H

#include "output/json.h"
#include "reach/findings.h"

void print_margins(const Findings *findings);
void print_near_miss(const Findings *findings);

void add_margins(cJSON *root, const Findings *findings);
void add_near_miss(cJSON *goal, const Findings *findings);

#endif
