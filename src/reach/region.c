// What a trial meets on its way: targets, platforms, things and jumps to avoid. Most of a level is
// near none of them, so the answer is cached for each square region.
#include "base/exact.h"

#include "reach/expand.h"
#include "reach/focus.h"
#include "reach/gap.h"
#include "reach/thing_keys.h"
#include "surefoot/query.h"

// The side of a region, in units.
#define REGION_UNITS 16

// Neighbouring columns of regions are this far apart in the cache, so that they seldom collide.
#define CACHE_COLUMN_STRIDE 37

// A flight is the same as one to avoid when both of its ends are within this many units.
#define SAME_FLIGHT_UNITS 16

// All that a body could touch with its feet in a square.
static SureRect covered_from(const Problem *problem, SureRect square)
{
    const SureBodyDef *body = &problem->play.game.rules->body.def;
    return rect_grown(square, larger(body->width, body->height));
}

static bool has_ladder(const Problem *problem, SureRect square)
{
    const SureGameDef *game = &problem->play.game;
    SureFilter filter = {game->rules->body.def.mask, SURE_ROLE_BIT(SURE_ROLE_LADDER)};
    return sure_world_overlap_rect(game->world, 0, covered_from(problem, square), filter, NULL, 0) >
           0;
}

// Whether no body in the square could improve on a score. Scores only fall, so once true it stays
// so.
static bool is_far_from_targets(const Search *search, SureRect square)
{
    SureRect covered = covered_from(search->def.problem, square);
    for (int i = 0; i < search->def.target_count; i++) {
        const SureTarget *target = &search->def.targets[i];
        double score = search->best[i].score;
        bool wanted = score != TOUCHED || (search->keeps_edges && is_goal(target));
        if (wanted && has_place(target) && rect_gap(covered, target->area) <= larger(score, 0)) {
            return false;
        }
    }
    return true;
}

const Region *sure_region_at(const Expansion *expansion, SureVec2 point)
{
    const Search *search = expansion->search;
    double size = REGION_UNITS * expansion->problem->unit;
    int64_t column = cell_of(point.x / size);
    int64_t row = cell_of(point.y / size);
    uint64_t slot = (uint64_t)(column * CACHE_COLUMN_STRIDE + row) % CACHED_REGIONS;
    Region *region = &expansion->worker->regions[slot];
    bool known = region->epoch && region->column == column && region->row == row;
    if (known && (region->far_from_targets || region->epoch == search->epoch)) {
        return region;
    }
    SureRect square = {(double)column * size, (double)row * size, size, size};
    if (!known) {
        region->column = column;
        region->row = row;
        region->near.platforms = sure_platforms_near(expansion->problem, square);
        region->has_ladder =
            region->near.platforms.count > 0 || has_ladder(search->def.problem, square);
        region->is_coarse =
            search->def.focus && !sure_focus_meets(search->def.focus, search->def.problem, square);
        if (heeds_things(expansion->problem)) {
            expansion->worker->things[slot] = sure_things_near(expansion->problem, square);
            region->near.things = &expansion->worker->things[slot];
        }
    }
    region->epoch = search->epoch;
    region->far_from_targets = is_far_from_targets(search, square);
    return region;
}

static bool is_same_end(const Expansion *expansion, SureVec2 a, SureVec2 b)
{
    return point_gap(a, b) < SAME_FLIGHT_UNITS * expansion->problem->unit;
}

uint32_t sure_flights_from(const Expansion *expansion, SureVec2 point)
{
    const SearchDef *def = &expansion->search->def;
    uint32_t flights = 0;
    for (int i = 0; i < def->avoid_count; i++) {
        flights |= (uint32_t)is_same_end(expansion, point, def->avoid[i].from) << i;
    }
    return flights;
}

bool sure_trial_is_avoided(const Expansion *expansion, const Trial *trial)
{
    const SearchDef *def = &expansion->search->def;
    SureVec2 position = trial->game.hero.mover.position;
    for (int i = 0; trial->open.avoided && i < def->avoid_count; i++) {
        if ((trial->open.avoided >> i & 1) && is_same_end(expansion, position, def->avoid[i].to)) {
            return true;
        }
    }
    return false;
}

static void note_approach(Expansion *expansion, int target, const Trial *trial, double score)
{
    const Search *search = expansion->search;
    Chunk *chunk = expansion->chunk;
    if (!chunk->approached) {
        memcpy(chunk->approaches, search->best,
               (size_t)search->def.target_count * sizeof(Approach));
        chunk->approached = true;
    }
    if (score < chunk->approaches[target].score) {
        Link link = {expansion->from->node, (uint16_t)trial->held, (uint16_t)trial->ticks};
        chunk->approaches[target] = (Approach){score, trial->game.hero.mover.position, link};
    }
}

bool sure_note_targets(Expansion *expansion, const Trial *trial, const SureStepResult *result)
{
    const Search *search = expansion->search;
    const SureGame *state = &trial->game;
    // A fast body can pass through a zone and end the tick far from it.
    bool met_goal = result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_GOAL);
    met_goal = met_goal || (result->events & SURE_EVENT_GOAL);
    if ((!met_goal && sure_region_at(expansion, state->hero.mover.position)->far_from_targets) ||
        sure_trial_is_avoided(expansion, trial)) {
        return false;
    }
    bool at_goal = false;
    for (int i = 0; i < search->def.target_count; i++) {
        const SureTarget *target = &search->def.targets[i];
        if (target->kind == SURE_TARGET_STAND && (result->events & SURE_EVENT_RESPAWN)) {
            continue; // A follower must not get there by dying.
        }
        double score = sure_score_in_order(expansion->problem, target, state, result);
        at_goal |= score == TOUCHED && is_goal(target);
        if (score < search->best[i].score) {
            note_approach(expansion, i, trial, score);
        }
    }
    return at_goal;
}
