// Doubts about where a level starts and where it ends.
#include "formats/doubts/doubts.h"

#include "formats/level/overrides.h"

void sure_doubt_missing_spawn(Inquiry *inquiry)
{
    if (inquiry->loader->spawn.rank > 0) {
        return;
    }
    SureVec2 spawn = inquiry->level->spawn;
    sure_raise(inquiry, "the spawn", "", "the level marks none, so it is a guess", true);
    sure_offer_as_read(inquiry, SURE_MEANS_SPAWN, sure_say(inquiry, "%.0f,%.0f", spawn.x, spawn.y));
}

void sure_doubt_missing_goal(Inquiry *inquiry)
{
    const Loader *loader = inquiry->loader;
    if (loader->goals.count > 0 || loader->level.goal_is_all ||
        sure_override_matched(loader, SURE_MEANS_GOAL)) {
        return;
    }
    sure_raise(inquiry, "the goal", "", "the level marks none", true);
    sure_offer(inquiry, SURE_MEANS_GOAL, "edge:right", "the level ends at its right edge");
    sure_offer_as_read(inquiry, SURE_MEANS_GOAL, "none");
}
