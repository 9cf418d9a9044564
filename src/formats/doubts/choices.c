// The answers that a doubt offers.
#include "formats/doubts/doubts.h"

#include "formats/level/rule_text.h"

#include <string.h>

static const char *usual_note(SureMeaning meaning)
{
    static const char *const notes[SURE_MEANS_CRATE + 1] = {
        [SURE_MEANS_NOTHING] = "the hero passes through it",
        [SURE_MEANS_SOLID] = "it blocks the hero on every side",
        [SURE_MEANS_ONE_WAY] = "the hero jumps up through it, and stands on it",
        [SURE_MEANS_LADDER] = "the hero climbs it",
        [SURE_MEANS_HAZARD] = "it hurts",
        [SURE_MEANS_GOAL] = "reaching it ends the level",
        [SURE_MEANS_CHECKPOINT] = "the hero comes back there after a death",
        [SURE_MEANS_SPAWN] = "the hero starts there",
        [SURE_MEANS_PICKUP] = "the hero collects it",
        [SURE_MEANS_DOOR] = "it is shut until a key or a switch opens it",
        [SURE_MEANS_SPRING] = "it throws the hero; add `with height=PX` or `with speed=PX`",
        [SURE_MEANS_CRUMBLE] = "it gives way under the hero",
        [SURE_MEANS_WATER] = "the hero swims in it",
        [SURE_MEANS_ENEMY] = "it walks about, and hurts"};
    return notes[meaning] ? notes[meaning] : "";
}

// Returns the index of the choice, or -1. Only one that `is_needed` may take the last place.
static int add_choice(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note,
                      bool is_needed)
{
    SureDoubt *doubt = inquiry->doubt;
    if (doubt == &inquiry->spare) {
        return -1;
    }
    const char *rule = sure_say(inquiry, "%s = %s", sure_rule_key((int)meaning), what);
    for (int i = 0; i < doubt->choice_count; i++) {
        if (strcmp(doubt->choices[i].rule, rule) == 0) {
            return i;
        }
    }
    SureDoubtChoice choice = {rule, note ? note : usual_note(meaning)};
    if (doubt->choice_count >= MAX_CHOICES - !is_needed ||
        !LIST_ADD(&inquiry->loader->kept, inquiry->choices, choice)) {
        return -1;
    }
    doubt->choices = inquiry->choices.items;
    doubt->rule = doubt->choices[0].rule;
    return doubt->choice_count++;
}

void sure_offer(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note)
{
    add_choice(inquiry, meaning, what, note, false);
}

void sure_offer_for(Inquiry *inquiry, const Suspect *suspect, SureMeaning meaning)
{
    // A rule's portal is refused without a target, which only its author knows.
    if (meaning != SURE_MEANS_PORTAL) {
        sure_offer(inquiry, meaning, sure_suspect_what(inquiry->loader, suspect), NULL);
    }
}

void sure_offer_likely(Inquiry *inquiry, const Suspect *suspect, int most)
{
    SureRect piece = suspect->samples[0];
    bool is_flat = piece.width >= 2 * piece.height;
    bool is_tall = piece.height >= 3 * piece.width || suspect->form == FORM_VALUE;
    bool is_loose = suspect->entity && suspect->is_named;
    const SureMeaning likely[] = {
        suspect->guess,     is_flat ? SURE_MEANS_ONE_WAY : SURE_MEANS_NOTHING,
        SURE_MEANS_HAZARD,  SURE_MEANS_SOLID,
        SURE_MEANS_ONE_WAY, is_tall ? SURE_MEANS_LADDER : SURE_MEANS_NOTHING,
        SURE_MEANS_PICKUP,  is_loose ? SURE_MEANS_SPRING : SURE_MEANS_LADDER,
        SURE_MEANS_GOAL};
    unsigned offered = MEANING_BIT(SURE_MEANS_NOTHING) | MEANING_BIT(suspect->meaning);
    for (size_t i = 0; i < sizeof likely / sizeof *likely && most > 0; i++) {
        if (!(offered & MEANING_BIT(likely[i]))) {
            offered |= MEANING_BIT(likely[i]);
            sure_offer_for(inquiry, suspect, likely[i]);
            most--;
        }
    }
}

int sure_share_of_choices(int count)
{
    int share = (MAX_CHOICES - 1) / count;
    return share < MOST_MEANINGS ? share : MOST_MEANINGS;
}

void sure_offer_as_read(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note)
{
    int index = add_choice(inquiry, meaning, what, note, true);
    if (index >= 0) {
        inquiry->doubt->as_read = index;
        inquiry->choices.items[index].note = note ? note : "it is right as it was read";
    }
}

void sure_offer_unchanged(Inquiry *inquiry, const Suspect *suspect)
{
    sure_offer_as_read(inquiry, suspect->meaning, sure_suspect_what(inquiry->loader, suspect),
                       NULL);
}
