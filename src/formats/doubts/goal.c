// Doubts about where a level ends.
#include "formats/doubts/doubts.h"

#include "formats/common/names.h"
#include "formats/level/overrides.h"

#include <math.h>

#define PRIZE_WORDS "star chest treasure gem diamond crystal"

enum {
    MOST_CANDIDATES = 5,
    MOST_GOAL_CELLS = 12, // in a door or a flagpole made of tiles
    MOST_DOORS = 4
};

// What the signs of a goal are worth. Being far from the spawn adds up to 1.
enum {
    SCORE_LONE = 1,
    SCORE_CHECKPOINT = 2,
    SCORE_DOOR = 3,
    SCORE_PORTAL = 4,
    SCORE_NAMED = 5
};

static double goal_score(const Inquiry *inquiry, const Suspect *suspect)
{
    bool is_lone = suspect->count <= (suspect->entity ? 1U : MOST_GOAL_CELLS);
    bool is_prize = suspect->count == 1 && sure_name_has(suspect->name, PRIZE_WORDS);
    bool is_solid_by_default = suspect->meaning == SURE_MEANS_SOLID &&
                               suspect->first->is_inherited && suspect->guess == SURE_MEANS_GOAL;
    bool is_end_switch = suspect->meaning == SURE_MEANS_SWITCH && suspect->guess == SURE_MEANS_GOAL;
    bool is_only_checkpoint = suspect->meaning == SURE_MEANS_CHECKPOINT && suspect->count == 1;
    bool is_free = !suspect->meaning || is_end_switch || is_only_checkpoint ||
                   (suspect->meaning == SURE_MEANS_PICKUP && is_prize);
    if (suspect->is_scenery ||
        !(is_free || is_solid_by_default || sure_is_stranger(inquiry, suspect))) {
        return 0;
    }
    SureVec2 at = sure_rect_center(suspect->bounds);
    SureRect level = inquiry->level->bounds;
    double far = (fabs(at.x - inquiry->spawn.x) + fabs(at.y - inquiry->spawn.y)) /
                 fmax(level.width + level.height, 1);
    if (suspect->guess == SURE_MEANS_GOAL) {
        return SCORE_NAMED + far;
    }
    if (suspect->guess == SURE_MEANS_PORTAL) {
        return SCORE_PORTAL + far; // it has no target in the level, so it may lead out
    }
    if (suspect->guess == SURE_MEANS_DOOR && (is_lone || suspect->count <= MOST_DOORS)) {
        return SCORE_DOOR + far;
    }
    if (is_only_checkpoint) {
        return SCORE_CHECKPOINT + far;
    }
    return is_prize || (is_lone && !suspect->guess) ? SCORE_LONE + far : 0;
}

// The edge that is furthest from the spawn comes first.
static void offer_edges(Inquiry *inquiry)
{
    static const char *const edges[] = {"edge:right", "edge:left", "edge:top", "edge:bottom"};
    SureRect level = inquiry->level->bounds;
    SureVec2 at = inquiry->spawn;
    double distances[] = {level.x + level.width - at.x, at.x - level.x, at.y - level.y,
                          level.y + level.height - at.y};
    int furthest = 0;
    for (int i = 1; i < 4; i++) {
        furthest = distances[i] > distances[furthest] ? i : furthest;
    }
    for (int i = 0; i < 4; i++) {
        sure_offer(inquiry, SURE_MEANS_GOAL, edges[(furthest + i) % 4],
                   "the hero leaves by that edge");
    }
}

// A game that marks nothing may tell its goal by a tile that the ground has just once.
static void offer_lone_tiles(Inquiry *inquiry)
{
    const Kind *lone[MOST_CANDIDATES];
    int count = 0;
    for (Suspect *tiles = NULL; sure_next_open(inquiry, &tiles);) {
        for (const Kind *kind = tiles->first; kind && sure_is_solid_layer(tiles);
             kind = kind->next_alike) {
            if (kind->count != 1 || !kind->is_inherited) {
                continue;
            }
            if (count == MOST_CANDIDATES) {
                return; // so many are the corners of a painting
            }
            lone[count++] = kind;
        }
    }
    for (int i = 0; i < count; i++) {
        sure_offer(inquiry, SURE_MEANS_GOAL, lone[i]->part.what, "the level has this tile once");
        sure_offer_locked_goal(inquiry, lone[i]->part.what);
    }
}

void sure_doubt_no_goal(Inquiry *inquiry)
{
    Loader *loader = inquiry->loader;
    if (loader->goals.count > 0 || loader->level.goal_is_all ||
        sure_override_matched(loader, SURE_MEANS_GOAL)) {
        return;
    }
    Suspect *best[MOST_CANDIDATES];
    int count = sure_rank(inquiry, goal_score, best, MOST_CANDIDATES);
    const char *why = "the level marks none";
    for (int i = 0; i < count; i++) {
        why = sure_say(inquiry, "%s%s%s", why, i == 0 ? "; it may be " : " or ",
                       sure_suspect_label(loader, best[i]));
    }
    sure_raise(inquiry, "the goal", count > 0 ? best[0]->layer->name : "", why);
    for (int i = 0; i < count; i++) {
        if (i == 0 || best[i]->guess == SURE_MEANS_GOAL) {
            sure_include(inquiry, best[i]);
        }
        sure_offer_for(inquiry, best[i], SURE_MEANS_GOAL);
    }
    // The rule that makes it the goal also settles it, so a lock has to be offered now.
    if (count > 0) {
        sure_offer_locked_goal(inquiry, sure_suspect_what(loader, best[0]));
    }
    if (sure_world_pickup_count(inquiry->level->world) > 0) {
        sure_offer(inquiry, SURE_MEANS_GOAL, "all", "taking every pickup ends the level");
    }
    offer_edges(inquiry);
    if (count == 0) {
        offer_lone_tiles(inquiry);
    }
    sure_offer_as_read(inquiry, SURE_MEANS_GOAL, "none", "the level has no end");
}

// A proof has to reach every goal, and a row of flags is more often checkpoints or bunting.
void sure_doubt_loose_goal(Inquiry *inquiry)
{
    size_t spawns = 0;
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *suspect = &inquiry->suspects.items[i];
        spawns += suspect->meaning == SURE_MEANS_SPAWN ? suspect->count : 0;
    }
    bool are_several = inquiry->loader->goals.count > (spawns > 1 ? spawns : 1);
    Group group = {.count = 0};
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning == SURE_MEANS_GOAL && sure_is_everyday_goal(suspect->name) &&
            (are_several || suspect->form == FORM_TILE)) {
            sure_join_group(inquiry, &group, suspect);
        }
    }
    if (group.count == 0) {
        return;
    }
    sure_raise_about_group(inquiry, &group,
                           are_several ? "read as a goal by its name, but the level has several"
                                       : "read as the goal by its name, but tiles may be only art");
    sure_offer_as_read(inquiry, SURE_MEANS_GOAL, group.what, NULL);
    for (int i = 0; i < group.count; i++) {
        sure_offer_for(inquiry, group.items[i], SURE_MEANS_CHECKPOINT);
        sure_offer_for(inquiry, group.items[i], SURE_MEANS_NOTHING);
    }
}
