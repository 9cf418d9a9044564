// Doubts about ground that may have been missed.
#include "formats/doubts/doubts.h"

#include <math.h>

#define HALF 0.5

enum {
    MOST_CANDIDATES = 4,
    FAR_BEHIND = 8, // a candidate with this many times less to stand on is left out
    MOST_GOALS_SOUNDED = 8,
    NAME_WEIGHT = 4 // how much more a layer counts when it is named like ground
};

static bool is_named_like_ground(const Suspect *suspect)
{
    return suspect->guess == SURE_MEANS_SOLID || suspect->guess == SURE_MEANS_ONE_WAY;
}

// By how much there is to stand on, in cells.
static double ground_score(const Inquiry *inquiry, const Suspect *suspect)
{
    if (suspect->meaning || suspect->layer->is_scenery) {
        return 0;
    }
    double score = (double)suspect->tops + 1;
    if (suspect->entity) {
        score =
            (double)suspect->count * suspect->entity->bounds.width / inquiry->level->tile_size.x;
    }
    if (is_named_like_ground(suspect)) {
        return score * NAME_WEIGHT;
    }
    return suspect->guess || suspect->is_scenery ? score / NAME_WEIGHT : score;
}

const char *sure_likeliest_ground(Loader *loader)
{
    if (!loader->catalogue || !loader->options->mechanics || sure_failed(loader)) {
        return NULL;
    }
    Inquiry inquiry = {loader, &loader->level, .suspects = sure_gather_suspects(loader)};
    Suspect *best = NULL;
    return sure_rank(&inquiry, ground_score, &best, 1) ? best->name : NULL;
}

static bool has_any_role(const NamedLayer *layer)
{
    for (const Kind *kind = layer->kinds; kind; kind = kind->next) {
        if (kind->count > 0 && kind->part.meaning) {
            return true;
        }
    }
    return false;
}

void sure_doubt_no_ground(Inquiry *inquiry)
{
    Suspect *best[MOST_CANDIDATES];
    int count =
        sure_has_ground(inquiry) ? 0 : sure_rank(inquiry, ground_score, best, MOST_CANDIDATES);
    if (count == 0) {
        return;
    }
    sure_raise_about(inquiry, best[0], "nothing is solid, and this has the most to stand on");
    double least = ground_score(inquiry, best[0]) / FAR_BEHIND;
    for (int i = 0; i < count && ground_score(inquiry, best[i]) >= least; i++) {
        // The few shapes with a name, among those with none, are likely ground as well.
        if (best[i]->entity && !best[i]->is_named && !has_any_role(best[i]->layer)) {
            sure_offer(inquiry, SURE_MEANS_SOLID, best[i]->layer->what, NULL);
        }
        sure_offer_for(inquiry, best[i], SURE_MEANS_SOLID);
        sure_offer_for(inquiry, best[i], SURE_MEANS_ONE_WAY);
    }
    sure_offer_unchanged(inquiry, best[0]);
}

static void offer_as_ground(Inquiry *inquiry, Suspect *suspect)
{
    suspect->may_be_ground = true;
    if (suspect->guess == SURE_MEANS_ONE_WAY) {
        sure_offer_for(inquiry, suspect, SURE_MEANS_ONE_WAY);
    }
    sure_offer_for(inquiry, suspect, SURE_MEANS_SOLID);
    sure_offer_for(inquiry, suspect, SURE_MEANS_ONE_WAY);
}

static void doubt_as_ground(Inquiry *inquiry, Suspect *suspect, const char *why)
{
    sure_raise_about(inquiry, suspect, why);
    offer_as_ground(inquiry, suspect);
    sure_offer_likely(inquiry, suspect, MOST_MEANINGS);
    sure_offer_unchanged(inquiry, suspect);
}

// Several are often the layers of a painting, so the answer for them all comes first.
static void doubt_many_as_ground(Inquiry *inquiry, const Group *group)
{
    sure_raise_about_group(inquiry, group, "they have no role, but are laid out like ground");
    sure_offer_as_read(inquiry, SURE_MEANS_NOTHING, group->what,
                       "right as read, for any that no other rule names");
    for (int i = 0; i < group->count; i++) {
        offer_as_ground(inquiry, group->items[i]);
    }
}

// What something stands on in the editor, while the ground that is known lies well below.
static void doubt_support(Inquiry *inquiry, SureVec2 feet, const char *why)
{
    const Loader *loader = inquiry->loader;
    double tile = inquiry->level->tile_size.y;
    double drop = sure_drop_from(loader, feet, loader->options->body.width);
    double depth = isinf(drop) ? inquiry->level->bounds.height : tile / 2;
    Suspect *under = drop > tile ? sure_suspect_under(loader, feet, depth) : NULL;
    if (under && !under->is_doubted && (isinf(drop) || !under->is_scenery)) {
        doubt_as_ground(inquiry, under, why);
    }
}

// Whether it is tiles with more to stand on than all the ground that is known, and clear of that.
// Even a foreground, or a layer with a ragged top, is then likely the real ground.
static bool outweighs_ground(const Inquiry *inquiry, const Suspect *tiles)
{
    size_t cells = 0;
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *other = &inquiry->suspects.items[i];
        if (other->meaning == SURE_MEANS_SOLID || other->meaning == SURE_MEANS_ONE_WAY) {
            if (other->entity || other->is_settled) {
                return false; // it has not been measured in cells
            }
            cells += other->count;
        }
    }
    return tiles->tops > cells && sure_share_covered(inquiry->loader, tiles) < HALF;
}

static bool is_laid_like_ground(const Inquiry *inquiry, const Suspect *suspect)
{
    bool is_in_front = (suspect->layer->says & SAYS_FOREGROUND) && !suspect->guess;
    return (!is_in_front && sure_looks_like_ground(inquiry->loader, suspect)) ||
           outweighs_ground(inquiry, suspect);
}

void sure_doubt_ground(Inquiry *inquiry)
{
    const Loader *loader = inquiry->loader;
    if (!sure_has_ground(inquiry)) {
        return;
    }
    if (inquiry->has_spawn) {
        doubt_support(inquiry, inquiry->spawn, "it has no role, but the spawn rests on it");
    }
    for (size_t i = 0; i < loader->goals.count && i < MOST_GOALS_SOUNDED; i++) {
        SureVec2 foot = sure_rect_foot(loader->goals.items[i]);
        // A goal may well hang over a pit, so only what is right under it counts.
        if (sure_suspect_under(loader, foot, inquiry->level->tile_size.y / 2)) {
            doubt_support(inquiry, foot, "it has no role, but a goal rests on it");
        }
    }
    static const char why[] = "it has no role, but is laid out like ground";
    Group group = {.count = 0};
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        bool may_be_ground = !suspect->guess || is_named_like_ground(suspect);
        if (!suspect->meaning && !suspect->is_scenery && may_be_ground &&
            is_laid_like_ground(inquiry, suspect) && !sure_join_group(inquiry, &group, suspect)) {
            doubt_as_ground(inquiry, suspect, why);
        }
    }
    if (group.count > 1) {
        doubt_many_as_ground(inquiry, &group);
    } else if (group.count == 1) {
        doubt_as_ground(inquiry, group.items[0], why);
    }
}

typedef struct Row {
    SureRect piece;
    bool has_block;
} Row;

static void find_block_in_row(const Kind *kind, SureRect bounds, int entity, void *context)
{
    Row *row = context;
    const Suspect *suspect = kind->suspect;
    if (entity >= 0 && suspect && fabs(bounds.y - row->piece.y) < 1 &&
        fabs(bounds.height - row->piece.height) < 1) {
        row->has_block |= suspect->meaning == SURE_MEANS_SOLID || suspect->may_be_ground;
    }
}

// Whether some of it lies side by side with blocks of its own height, as a brick does in a wall.
static bool is_set_among_blocks(const Loader *loader, const Suspect *suspect)
{
    for (int i = 0; i < suspect->sample_count; i++) {
        Row row = {suspect->samples[i], false};
        SureRect reach = {row.piece.x - 1, row.piece.y, row.piece.width + 2, row.piece.height};
        sure_visit_loaded(loader, reach, find_block_in_row, &row);
        if (row.has_block && row.piece.height > 0) {
            return true;
        }
    }
    return false;
}

// A block that gives a coin when it is struck is often named for the coin.
void sure_doubt_pickups_in_walls(Inquiry *inquiry)
{
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning == SURE_MEANS_PICKUP && suspect->entity && !suspect->entity->drawn &&
            is_set_among_blocks(inquiry->loader, suspect)) {
            sure_raise_about(inquiry, suspect,
                             "it is read as a pickup, but is set in a row of blocks");
            sure_offer_for(inquiry, suspect, SURE_MEANS_SOLID);
            sure_offer_unchanged(inquiry, suspect);
        }
    }
}
