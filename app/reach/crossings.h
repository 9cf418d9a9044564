// The doubt that only a route can raise: it passes through something that has no role. If that is a
// wall or a hazard in the game, the route proves nothing.
#ifndef APP_REACH_CROSSINGS_H
#define APP_REACH_CROSSINGS_H

#include "reach/allowance.h"
#include "reach/doubt_list.h"
#include "reach/trail.h"

// Adds a doubt for each kind of thing that a trail crosses, unless the list has one about it.
void crossings_add(DoubtList *doubts, const Survey *survey, const Trail *trail);

// The same for the route to each goal that a survey reached, for as long as there is time for
// stories.
void crossings_add_all(DoubtList *doubts, const Survey *survey, Allowance *allowance);

#endif
