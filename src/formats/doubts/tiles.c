// Doubts about some of the tiles in a layer that is solid as a whole.
#include "formats/doubts/doubts.h"

enum {
    SHORTEST_LADDER = 3 // cells
};

static bool is_solid_layer(const Suspect *suspect)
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
        size_t unmarked = is_solid_layer(suspect) ? sure_count_picked(suspect, is_unmarked) : 0;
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
    return is_perched(kind) || is_like_ladder(kind);
}

void sure_doubt_odd_tiles(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (!is_solid_layer(suspect) || sure_count_picked(suspect, is_odd) == 0) {
            continue;
        }
        const char *what = sure_list_ids(inquiry->loader, suspect, is_odd);
        sure_raise_about_tiles(
            inquiry, suspect, is_odd, what,
            "read as solid with their layer, but laid out like spikes, plants or ladders");
        sure_offer_as_read(inquiry, SURE_MEANS_SOLID, what, NULL);
        sure_offer(inquiry, SURE_MEANS_NOTHING, what, NULL);
        for (const Kind *kind = suspect->first; kind; kind = kind->next_alike) {
            if (is_odd(kind)) {
                sure_offer(inquiry, is_perched(kind) ? SURE_MEANS_HAZARD : SURE_MEANS_LADDER,
                           kind->part.what, NULL);
            }
        }
    }
}
