// Doubts about some of the tiles in a layer that has a role as a whole.
#include "formats/doubts/doubts.h"

#include "formats/level/setting_keys.h"

enum {
    SHORTEST_LADDER = 3,  // cells
    MOST_HAZARD_TILES = 4 // different ones, as for spikes that point each way
};

bool sure_is_solid_layer(const Suspect *suspect)
{
    return suspect->form == FORM_TILE && suspect->meaning == SURE_MEANS_SOLID &&
           !(suspect->layer->says & SAYS_COLLISION);
}

static bool is_unmarked(const Kind *kind)
{
    return kind->is_inherited;
}

// Where most tiles say that they collide, the game may well go by that and not by the layer.
void sure_doubt_unmarked_tiles(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        size_t unmarked =
            sure_is_solid_layer(suspect) ? sure_count_picked(suspect, is_unmarked) : 0;
        if (unmarked > 0 && 2 * unmarked < suspect->count) {
            const char *what = sure_list_ids(inquiry->loader, suspect, is_unmarked);
            sure_raise_about_tiles(
                inquiry, suspect, is_unmarked, what,
                "read as solid with their layer, whose other tiles are marked so");
            sure_offer(inquiry, SURE_MEANS_NOTHING, what, "only the marked tiles are solid");
            sure_offer_as_read(inquiry, SURE_MEANS_SOLID, what, NULL);
        }
    }
}

// It always stands on tiles that are elsewhere the surface of the ground, as spikes and flowers do.
static bool is_perched(const Kind *kind)
{
    const Kind *floor = kind->floor;
    return kind->is_inherited && kind->perched == kind->count && floor && floor != kind &&
           floor->tops > kind->count && 2 * floor->tops > floor->count;
}

// It only ever makes columns one cell wide, with no other tile for a cap as a pillar has.
static bool is_like_ladder(const Kind *kind)
{
    return kind->is_inherited && kind->count >= SHORTEST_LADDER && kind->stacked == kind->count &&
           2 * kind->slim > kind->count && kind->tops > 0;
}

static bool is_odd(const Kind *kind)
{
    return kind->is_sparse || is_perched(kind) || is_like_ladder(kind);
}

void sure_doubt_odd_tiles(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (!sure_is_solid_layer(suspect)) {
            continue;
        }
        sure_find_sparse_tiles(inquiry, suspect);
        if (sure_count_picked(suspect, is_odd) == 0) {
            continue;
        }
        const char *what = sure_list_ids(inquiry->loader, suspect, is_odd);
        sure_raise_about_tiles(
            inquiry, suspect, is_odd, what,
            "read as solid with their layer, but drawn or laid out like spikes, plants or ladders");
        sure_offer_as_read(inquiry, SURE_MEANS_SOLID, what, NULL);
        sure_offer(inquiry, SURE_MEANS_NOTHING, what, NULL);
        for (const Kind *kind = suspect->first; kind; kind = kind->next_alike) {
            if (is_odd(kind)) {
                sure_offer(inquiry, is_like_ladder(kind) ? SURE_MEANS_LADDER : SURE_MEANS_HAZARD,
                           kind->part.what, NULL);
            }
        }
    }
}

static bool has_unread_field(const Kind *kind)
{
    Properties fields = kind->thing.properties;
    for (int i = 0; kind->is_inherited && i < fields.count; i++) {
        if (!sure_starts_as_setting(fields.items[i].name)) {
            return true;
        }
    }
    return false;
}

// A property on a few of the ground's tiles is there for the game's code to tell them by.
void sure_doubt_tiles_with_fields(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        size_t count =
            sure_is_solid_layer(suspect) ? sure_count_picked(suspect, has_unread_field) : 0;
        if (count == 0 || 2 * count >= suspect->count) {
            continue;
        }
        const char *what = sure_list_ids(inquiry->loader, suspect, has_unread_field);
        sure_raise_about_tiles(
            inquiry, suspect, has_unread_field, what,
            "read as solid with their layer, but they have properties that its other tiles lack");
        sure_offer_as_read(inquiry, SURE_MEANS_SOLID, what, NULL);
        static const SureMeaning others[] = {SURE_MEANS_HAZARD, SURE_MEANS_ONE_WAY,
                                             SURE_MEANS_NOTHING, SURE_MEANS_GOAL};
        for (const Kind *kind = suspect->first; kind; kind = kind->next_alike) {
            for (size_t i = 0; has_unread_field(kind) && i < sizeof others / sizeof *others; i++) {
                sure_offer(inquiry, others[i], kind->part.what, NULL);
            }
        }
    }
}

// So many different tiles make a picture, of which the game may pick out only a part.
void sure_doubt_mixed_hazard(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->form != FORM_TILE || suspect->meaning != SURE_MEANS_HAZARD) {
            continue;
        }
        int different = 0;
        for (const Kind *kind = suspect->first; kind; kind = kind->next_alike) {
            different += kind->is_inherited;
        }
        if (different <= MOST_HAZARD_TILES) {
            continue;
        }
        sure_raise_about(
            inquiry, suspect,
            sure_say(inquiry, "%d different tiles hurt with their layer, and some may be only art",
                     different));
        inquiry->doubt->is_crucial = false; // a route that misses them all misses any of them
        sure_offer_unchanged(inquiry, suspect);
        for (const Kind *kind = suspect->first; kind; kind = kind->next_alike) {
            sure_offer(inquiry, SURE_MEANS_NOTHING, kind->part.what, NULL);
        }
    }
}
