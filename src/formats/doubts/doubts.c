#include "formats/doubts/doubts.h"

#include "base/assert.h"
#include "formats/level/rule_text.h"

#include <string.h>

// The gravest first. What one has doubted, those after it leave alone.
static const struct {
    const char *kind;
    void (*find)(Inquiry *inquiry);
} finders[] = {
    {"no_spawn", sure_doubt_missing_spawn},
    {"no_goal", sure_doubt_missing_goal},
};

void sure_raise(Inquiry *inquiry, const char *subject, const char *layer, const char *why,
                bool is_crucial)
{
    inquiry->choices = NULL;
    if (inquiry->count < MAX_DOUBTS) {
        inquiry->choices =
            sure_arena_allocate(&inquiry->loader->kept, MAX_CHOICES, sizeof(SureChoice));
    }
    if (inquiry->choices) {
        inquiry->doubts[inquiry->count++] = (SureDoubt){inquiry->kind, subject,
                                                        layer,         why,
                                                        .rule = "",    .choices = inquiry->choices,
                                                        .as_read = -1, .is_crucial = is_crucial};
    }
}

void sure_doubt_kind(Inquiry *inquiry, Kind *kind)
{
    if (!inquiry->choices) {
        return;
    }
    if (kind->part.doubt < 0) {
        kind->part.doubt = inquiry->count - 1;
    }
    SureRect *bounds = &inquiry->doubts[inquiry->count - 1].bounds;
    bool is_first = bounds->width == 0 && bounds->height == 0;
    *bounds = is_first ? kind->part.bounds : rect_union(*bounds, kind->part.bounds);
}

static const char *usual_note(SureMeaning meaning)
{
    static const char *const notes[SURE_MEANS_CRATE + 1] = {
        [SURE_MEANS_NOTHING] = "the hero passes through it",
        [SURE_MEANS_SOLID] = "it blocks the hero on every side",
        [SURE_MEANS_ONE_WAY] = "the hero jumps up through it, and stands on it",
        [SURE_MEANS_LADDER] = "the hero climbs it",
        [SURE_MEANS_HAZARD] = "it hurts",
        [SURE_MEANS_GOAL] = "reaching it ends the level",
        [SURE_MEANS_SPAWN] = "the hero starts there",
        [SURE_MEANS_PICKUP] = "the hero collects it",
        [SURE_MEANS_DOOR] = "it is shut until a key or a switch opens it",
        [SURE_MEANS_SPRING] = "it throws the hero",
        [SURE_MEANS_CRUMBLE] = "it gives way under the hero",
        [SURE_MEANS_ENEMY] = "it walks about, and hurts"};
    return notes[meaning] ? notes[meaning] : "";
}

// Returns the index of the choice, or -1. Only `is_needed` may take the last place.
static int add_choice(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note,
                      bool is_needed)
{
    if (!inquiry->choices) {
        return -1;
    }
    SureDoubt *doubt = &inquiry->doubts[inquiry->count - 1];
    const char *rule = sure_say(inquiry, "%s = %s", sure_rule_key((int)meaning), what);
    for (int i = 0; i < doubt->choice_count; i++) {
        if (strcmp(inquiry->choices[i].rule, rule) == 0) {
            return i;
        }
    }
    if (doubt->choice_count >= MAX_CHOICES - !is_needed) {
        return -1;
    }
    inquiry->choices[doubt->choice_count] = (SureChoice){rule, note ? note : usual_note(meaning)};
    doubt->rule = inquiry->choices[0].rule;
    return doubt->choice_count++;
}

void sure_offer(Inquiry *inquiry, SureMeaning meaning, const char *what, const char *note)
{
    add_choice(inquiry, meaning, what, note, false);
}

void sure_offer_as_read(Inquiry *inquiry, SureMeaning meaning, const char *what)
{
    int index = add_choice(inquiry, meaning, what, NULL, true);
    if (index >= 0) {
        inquiry->doubts[inquiry->count - 1].as_read = index;
        inquiry->choices[index].note = "it is right as it was read";
    }
}

void sure_find_doubts(Loader *loader)
{
    if (!loader->catalogue || !loader->options->mechanics || sure_failed(loader)) {
        return;
    }
    Inquiry inquiry = {loader, &loader->level, loader->catalogue,
                       .doubts = sure_arena_allocate(&loader->kept, MAX_DOUBTS, sizeof(SureDoubt))};
    for (size_t i = 0; i < sizeof finders / sizeof *finders && !sure_failed(loader); i++) {
        inquiry.kind = finders[i].kind;
        finders[i].find(&inquiry);
    }
    for (int i = 0; i < inquiry.count; i++) {
        SURE_ASSERT(inquiry.doubts[i].as_read >= 0 || sure_failed(loader));
    }
    loader->level.doubts = inquiry.doubts;
    loader->level.doubt_count = inquiry.count;
}
