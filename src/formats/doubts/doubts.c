#include "formats/doubts/doubts.h"

#include "base/assert.h"

#include <string.h>

enum {
    LONGEST_LIST = 900 // bytes of names in one rule
};

// The gravest first. What one has doubted, those after it leave alone.
static const struct {
    const char *kind;
    void (*find)(Inquiry *inquiry);
} finders[] = {
    {"no_ground", sure_doubt_no_ground},
    {"no_spawn", sure_doubt_no_spawn},
    {"no_goal", sure_doubt_no_goal},
    {"no_route", sure_doubt_moving_tiles},
    {"like_ground", sure_doubt_ground},
    {"like_ground", sure_doubt_pickups_in_walls},
    {"second_layer", sure_doubt_stray_collision},
    {"second_layer", sure_doubt_second_layer},
    {"second_layer", sure_doubt_tiles_under_shapes},
    {"buried_spawn", sure_doubt_buried_spawn},
    {"no_floor", sure_doubt_void},
    {"odd_value", sure_doubt_values},
    {"unmarked_tiles", sure_doubt_unmarked_tiles},
    {"no_route", sure_doubt_no_route},
    {"two_meanings", sure_doubt_two_meanings},
    {"loose_goal", sure_doubt_loose_goal},
    {"locked_goal", sure_doubt_locked_goal},
    {"unpaired_switch", sure_doubt_unpaired_switch},
    {"unpaired_key", sure_doubt_unpaired_keys},
    {"odd_tiles", sure_doubt_tiles_with_fields},
    {"odd_tiles", sure_doubt_odd_tiles},
    {"name_hint", sure_doubt_hints},
    {"hazard_box", sure_doubt_hazard_box},
    {"hazard_box", sure_doubt_unseen_spikes},
    {"mixed_hazard", sure_doubt_mixed_hazard},
    {"power_up", sure_doubt_power_up},
    {"no_role", sure_doubt_no_role},
};

void sure_raise(Inquiry *inquiry, const char *subject, const char *layer, const char *why)
{
    SureDoubt doubt = {inquiry->kind, subject,           layer, why, .rule = "",
                       .as_read = -1, .is_crucial = true};
    inquiry->doubt = &inquiry->spare;
    if (inquiry->doubts.count < MAX_DOUBTS &&
        LIST_ADD(&inquiry->loader->kept, inquiry->doubts, doubt)) {
        inquiry->doubt = &inquiry->doubts.items[inquiry->doubts.count - 1];
    }
    inquiry->choices.items = NULL;
    inquiry->choices.count = inquiry->choices.capacity = 0;
}

void sure_include(Inquiry *inquiry, Suspect *suspect)
{
    suspect->is_doubted = true;
    if (inquiry->doubt == &inquiry->spare) {
        return;
    }
    for (Kind *kind = suspect->first; kind; kind = kind->next_alike) {
        kind->part.doubt = (int)inquiry->doubts.count - 1;
        kind->part.is_scenery = false;
    }
    SureRect *bounds = &inquiry->doubt->bounds;
    bool is_first = bounds->width == 0 && bounds->height == 0;
    *bounds = is_first ? suspect->bounds : rect_union(*bounds, suspect->bounds);
}

void sure_raise_about(Inquiry *inquiry, Suspect *suspect, const char *why)
{
    sure_raise(inquiry, sure_suspect_label(inquiry->loader, suspect), suspect->layer->name, why);
    sure_include(inquiry, suspect);
}

bool sure_join_group(Inquiry *inquiry, Group *group, Suspect *suspect)
{
    static const char *const unlistable = "\"':="; // only plain names can be listed
    const char *what = sure_suspect_what(inquiry->loader, suspect);
    if (group->count > 0) {
        if (group->count == MOST_LISTED || strlen(group->what) > LONGEST_LIST ||
            strpbrk(group->what, unlistable) || strpbrk(what, unlistable)) {
            return false;
        }
        what = sure_say(inquiry, "%s | %s", group->what, what);
    }
    group->what = what;
    group->items[group->count++] = suspect;
    return true;
}

void sure_raise_about_group(Inquiry *inquiry, const Group *group, const char *why)
{
    const Suspect *first = group->items[0];
    const char *subject = sure_suspect_label(inquiry->loader, first);
    const char *layer = first->layer->name;
    for (int i = 1; i < group->count; i++) {
        const Suspect *other = group->items[i];
        subject = sure_say(inquiry, "%s, %s", subject, sure_suspect_label(inquiry->loader, other));
        layer = other->layer == first->layer ? layer : "";
    }
    sure_raise(inquiry, subject, layer, why);
    for (int i = 0; i < group->count; i++) {
        sure_include(inquiry, group->items[i]);
    }
}

void sure_raise_about_tiles(Inquiry *inquiry, Suspect *suspect, PickFn *pick, const char *what,
                            const char *why)
{
    sure_raise(inquiry, sure_say(inquiry, "tiles %s", what), suspect->layer->name, why);
    sure_include(inquiry, suspect);
    for (Kind *kind = suspect->first; kind; kind = kind->next_alike) {
        if (!pick(kind)) {
            kind->part.doubt = -1;
        }
    }
}

void sure_find_doubts(Loader *loader)
{
    const SureLevelOptions *options = loader->options;
    if (!loader->catalogue || !options->mechanics || sure_failed(loader)) {
        return;
    }
    Inquiry inquiry = {loader, &loader->level, sure_gather_suspects(loader),
                       .spawn = options->given_spawn ? *options->given_spawn : loader->level.spawn,
                       .has_spawn = options->given_spawn || loader->spawn.rank > 0};
    for (size_t i = 0; i < sizeof finders / sizeof *finders && !sure_failed(loader); i++) {
        inquiry.kind = finders[i].kind;
        finders[i].find(&inquiry);
    }
    for (size_t i = 0; i < inquiry.doubts.count; i++) {
        SURE_ASSERT(inquiry.doubts.items[i].as_read >= 0 || loader->kept.failed);
    }
    loader->level.doubts = inquiry.doubts.items;
    loader->level.doubt_count = (int)inquiry.doubts.count;
}
