// Doubts about names that games use for more than one thing.
#include "formats/doubts/doubts.h"

#include "formats/common/names.h"

// Whether the level has, or is suspected of having, ground apart from a suspect's layer.
static bool has_other_ground(const Inquiry *inquiry, const Suspect *suspect)
{
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *other = &inquiry->suspects.items[i];
        if (other->layer != suspect->layer &&
            (other->meaning == SURE_MEANS_SOLID || other->may_be_ground)) {
            return true;
        }
    }
    return false;
}

// What else a suspect that has its role from its name could be; SURE_MEANS_NOTHING for nothing.
static SureMeaning other_meaning(Inquiry *inquiry, const Suspect *suspect)
{
    unsigned says = sure_name_says(inquiry->loader, suspect->name);
    bool is_platform = (says & SAYS_PLATFORM) &&
                       !(says & (SAYS_FIRM | SAYS_COLLISION | MEANING_BIT(SURE_MEANS_ONE_WAY)));
    if (suspect->meaning == SURE_MEANS_SOLID && sure_name_has(suspect->name, "obstacle")) {
        return has_other_ground(inquiry, suspect) ? SURE_MEANS_HAZARD : SURE_MEANS_NOTHING;
    }
    if (suspect->meaning == SURE_MEANS_SOLID && is_platform && !suspect->is_named) {
        return has_other_ground(inquiry, suspect) ? SURE_MEANS_ONE_WAY : SURE_MEANS_NOTHING;
    }
    // One with a route and a speed was made the way that the manual says.
    if (suspect->meaning == SURE_MEANS_ONE_WAY && is_platform && suspect->form != FORM_TILE &&
        !sure_field_with_word(suspect, "speed oneway")) {
        return SURE_MEANS_SOLID;
    }
    if (suspect->meaning == SURE_MEANS_WATER && !inquiry->loader->options->can_swim) {
        return SURE_MEANS_HAZARD;
    }
    if (suspect->meaning == SURE_MEANS_CRATE && !sure_name_has(suspect->name, "push pushable") &&
        !sure_has_meaning(inquiry, SURE_MEANS_SWITCH)) {
        return SURE_MEANS_SOLID;
    }
    return SURE_MEANS_NOTHING;
}

// One doubt for all such values of a layer, from `first` on.
static void doubt_platform_values(Inquiry *inquiry, Suspect *first, const char *why)
{
    const char *ids = sure_say(inquiry, "%lld", (long long)first->first->id);
    Group group = {{first}, 1, ""};
    for (Suspect *other = first; group.count < MOST_LISTED && sure_next_open(inquiry, &other);) {
        if (other->layer == first->layer && other->meaning == first->meaning &&
            other_meaning(inquiry, other)) {
            ids = sure_say(inquiry, "%s,%lld", ids, (long long)other->first->id);
            group.items[group.count++] = other;
        }
    }
    const char *what = sure_write_ids(inquiry->loader, first->layer, ids);
    sure_raise_about_group(inquiry, &group, why);
    sure_offer_as_read(inquiry, first->meaning, what, NULL);
    sure_offer(inquiry, SURE_MEANS_SOLID, what, NULL);
}

void sure_doubt_two_meanings(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        SureMeaning other = suspect->meaning ? other_meaning(inquiry, suspect) : SURE_MEANS_NOTHING;
        if (!other) {
            continue;
        }
        const char *why =
            sure_say(inquiry, "it is read as %s, but in many games that name means %s",
                     sure_meaning_name(suspect->meaning), sure_meaning_name(other));
        if (suspect->form == FORM_VALUE && suspect->meaning == SURE_MEANS_ONE_WAY) {
            doubt_platform_values(inquiry, suspect, why);
            continue;
        }
        sure_raise_about(inquiry, suspect, why);
        // Water that kills can undo only a route that enters it.
        inquiry->doubt->is_crucial = suspect->meaning != SURE_MEANS_WATER;
        sure_offer_for(inquiry, suspect, other);
        sure_offer_unchanged(inquiry, suspect);
        if (suspect->entity && suspect->meaning == SURE_MEANS_ONE_WAY) {
            sure_offer_for(inquiry, suspect, SURE_MEANS_CRUMBLE);
        }
        sure_offer_for(inquiry, suspect, SURE_MEANS_NOTHING);
    }
}

// As for a "Floor" of the class "Water".
static bool is_class_at_odds(const Inquiry *inquiry, const Suspect *suspect)
{
    const Thing *thing = &suspect->first->thing;
    unsigned ground = MEANING_BIT(SURE_MEANS_SOLID) | SAYS_COLLISION | SAYS_PLATFORM;
    return *thing->type && (sure_name_says(inquiry->loader, thing->name) & ground) &&
           !(sure_name_says(inquiry->loader, thing->type) & ground);
}

static bool hint_matters(const Inquiry *inquiry, const Suspect *suspect)
{
    SureMeaning guess = suspect->guess;
    if (!guess) {
        return sure_is_stranger(inquiry, suspect);
    }
    if (suspect->meaning) {
        // A named object among a layer's solids.
        return suspect->meaning == SURE_MEANS_SOLID && suspect->entity && suspect->is_named &&
               guess > SURE_MEANS_ONE_WAY &&
               (suspect->first->is_inherited || is_class_at_odds(inquiry, suspect));
    }
    if (guess == SURE_MEANS_DOOR) {
        return sure_has_meaning(inquiry, SURE_MEANS_KEY) ||
               sure_has_meaning(inquiry, SURE_MEANS_SWITCH);
    }
    if (guess == SURE_MEANS_SOLID || guess == SURE_MEANS_ONE_WAY) {
        return sure_has_ground(inquiry);
    }
    return guess == SURE_MEANS_HAZARD || guess == SURE_MEANS_LADDER || guess == SURE_MEANS_SPRING ||
           guess == SURE_MEANS_CRUMBLE;
}

static bool is_hinted(const Inquiry *inquiry, const Suspect *suspect)
{
    return !suspect->is_scenery && hint_matters(inquiry, suspect) &&
           !sure_has_namesake_with_role(inquiry, suspect);
}

static void offer_spring_heights(Inquiry *inquiry, const char *what)
{
    static const int tiles[] = {8, 12};
    for (size_t i = 0; i < sizeof tiles / sizeof *tiles; i++) {
        double height = tiles[i] * inquiry->level->tile_size.y;
        sure_offer(inquiry, SURE_MEANS_SPRING,
                   sure_say(inquiry, "%s with height=%.0f", what, height),
                   sure_say(inquiry, "it throws the hero %d tiles up", tiles[i]));
    }
}

static const char *why_hinted(Inquiry *inquiry, const Suspect *suspect)
{
    if (!suspect->guess) {
        return "solid with its layer, but named unlike the solids in it";
    }
    return sure_say(inquiry, "%s, but the name suggests: %s",
                    suspect->meaning ? "read as solid" : "ignored",
                    sure_meaning_name(suspect->guess));
}

void sure_doubt_hints(Inquiry *inquiry)
{
    for (Suspect *first = NULL; sure_next_open(inquiry, &first);) {
        if (!is_hinted(inquiry, first)) {
            continue;
        }
        Group group = {.count = 0};
        sure_join_group(inquiry, &group, first);
        for (Suspect *other = first; sure_next_open(inquiry, &other);) {
            if (other->guess == first->guess && other->meaning == first->meaning &&
                is_hinted(inquiry, other)) {
                sure_join_group(inquiry, &group, other);
            }
        }
        sure_raise_about_group(inquiry, &group, why_hinted(inquiry, first));
        sure_offer(inquiry, first->guess == SURE_MEANS_PORTAL ? SURE_MEANS_GOAL : first->guess,
                   group.what, NULL);
        if (first->guess == SURE_MEANS_SPRING) {
            offer_spring_heights(inquiry, group.what);
        }
        if (first->guess == SURE_MEANS_DOOR) {
            sure_offer_paired_door(inquiry, first);
        }
        sure_offer_as_read(inquiry, first->meaning, group.what, NULL);
        for (int i = 0; i < group.count; i++) {
            sure_offer_for(inquiry, group.items[i], SURE_MEANS_NOTHING);
            sure_offer_likely(inquiry, group.items[i], sure_share_of_choices(group.count));
        }
    }
}
