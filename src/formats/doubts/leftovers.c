// One doubt for all that is left with no role, since nothing shows whether a "Sharpener" hurts.
#include "formats/doubts/doubts.h"

static bool is_left_over(const Inquiry *inquiry, const Suspect *suspect)
{
    return !suspect->meaning && !suspect->is_scenery &&
           !sure_has_namesake_with_role(inquiry, suspect);
}

static void doubt_group(Inquiry *inquiry, const Group *group)
{
    sure_raise_about_group(inquiry, group, "nothing gives a role, so the hero passes through");
    inquiry->doubt->is_crucial = false;
    sure_offer_as_read(inquiry, SURE_MEANS_NOTHING, group->what,
                       group->count > 1 ? "right as read, for any that no other rule names" : NULL);
    for (int i = 0; i < group->count; i++) {
        sure_offer_as_key(inquiry, group->items[i]);
    }
    for (int i = 0; i < group->count; i++) {
        sure_offer_likely(inquiry, group->items[i], sure_share_of_choices(group->count));
    }
}

void sure_doubt_no_role(Inquiry *inquiry)
{
    for (Suspect *first = NULL; sure_next_open(inquiry, &first);) {
        // Treasure is worth naming along with the rest, but not worth a doubt.
        if (first->guess == SURE_MEANS_PICKUP || !is_left_over(inquiry, first)) {
            continue;
        }
        Group group = {.count = 0};
        sure_join_group(inquiry, &group, first);
        for (Suspect *other = NULL; sure_next_open(inquiry, &other);) {
            if (other != first && is_left_over(inquiry, other)) {
                sure_join_group(inquiry, &group, other);
            }
        }
        doubt_group(inquiry, &group);
    }
}
