// One doubt for all that is left with no role, since nothing shows whether a "Sharpener" hurts.
#include "formats/doubts/doubts.h"

#include <string.h>

enum {
    LONGEST_LIST = 900 // bytes
};

// Where some of a layer's tiles are marked as ground, the rest were left unmarked on purpose.
static bool is_beside_marked_tiles(const Suspect *suspect)
{
    for (const Kind *kind = suspect->layer->kinds; kind; kind = kind->next) {
        if (kind->form == FORM_TILE && kind->part.meaning == SURE_MEANS_SOLID) {
            return true;
        }
    }
    return false;
}

static bool is_left_over(const Inquiry *inquiry, const Suspect *suspect)
{
    if (suspect->meaning || suspect->is_scenery || sure_has_namesake_with_role(inquiry, suspect)) {
        return false;
    }
    return suspect->form != FORM_TILE || !is_beside_marked_tiles(suspect);
}

// Treasure is worth naming along with the rest, but not worth a doubt.
static bool matters(const Suspect *suspect)
{
    return suspect->guess != SURE_MEANS_PICKUP;
}

static void doubt_list(Inquiry *inquiry, Suspect *const *list, int count)
{
    Loader *loader = inquiry->loader;
    const char *subject = sure_suspect_label(loader, list[0]);
    const char *what = sure_suspect_what(loader, list[0]);
    const char *layer = list[0]->layer->name;
    for (int i = 1; i < count; i++) {
        subject = sure_say(inquiry, "%s, %s", subject, sure_suspect_label(loader, list[i]));
        what = sure_say(inquiry, "%s | %s", what, sure_suspect_what(loader, list[i]));
        layer = list[i]->layer == list[0]->layer ? layer : "";
    }
    sure_raise(inquiry, subject, layer,
               count > 1 ? "nothing says what they are, so the hero passes through them"
                         : "nothing says what it is, so the hero passes through it");
    inquiry->doubt->is_crucial = false;
    sure_offer_as_read(inquiry, SURE_MEANS_NOTHING, what,
                       count > 1 ? "right as read, for any that no later rule names" : NULL);
    for (int i = 0; i < count; i++) {
        sure_include(inquiry, list[i]);
        sure_offer_likely(inquiry, list[i], sure_share_of_choices(count));
    }
}

void sure_doubt_no_role(Inquiry *inquiry)
{
    Suspect *list[MOST_LISTED];
    int count = 0;
    size_t length = 0;
    bool is_worth_it = false;
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (!is_left_over(inquiry, suspect)) {
            continue;
        }
        const char *what = sure_suspect_what(inquiry->loader, suspect);
        if (strpbrk(what, "\"':")) { // only plain names can be listed in one rule
            if (matters(suspect)) {
                doubt_list(inquiry, &suspect, 1);
            }
            continue;
        }
        list[count++] = suspect;
        length += strlen(what);
        is_worth_it |= matters(suspect);
        if (count == MOST_LISTED || length > LONGEST_LIST) {
            doubt_list(inquiry, list, count);
            count = 0;
            length = 0;
            is_worth_it = false;
        }
    }
    if (is_worth_it) {
        doubt_list(inquiry, list, count);
    }
}
