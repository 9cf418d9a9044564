// Treasure comes in numbers. The only pickup on the way to a goal is as likely to change the hero.
#include "formats/doubts/doubts.h"

// Where the goal is doubted or needs a rule, the pickup may be what ends the level.
static bool marks_a_plain_goal(const Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning == SURE_MEANS_GOAL) {
            return true;
        }
    }
    return false;
}

void sure_doubt_power_up(Inquiry *inquiry)
{
    if (sure_world_pickup_count(inquiry->level->world) != 1 || !marks_a_plain_goal(inquiry)) {
        return;
    }
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning != SURE_MEANS_PICKUP) {
            continue;
        }
        sure_raise_about(inquiry, suspect, "it is the level's only pickup, and may be a power-up");
        inquiry->doubt->is_crucial = false; // a route that does without its power is still a route
        sure_offer_unchanged(inquiry, suspect);
        const char *what = sure_suspect_what(inquiry->loader, suspect);
        sure_offer(inquiry, SURE_MEANS_GRAVITY,
                   sure_say(inquiry, "%s with scale=0.5 keep=true", what),
                   "from then on the hero jumps higher; put in the share of gravity that is left");
        sure_offer_for(inquiry, suspect, SURE_MEANS_REFILL);
    }
}
