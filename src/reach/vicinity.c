// What a trial meets on its way: targets, platforms, and jumps to avoid. Most of a level is near
// none of them, and a square of it is asked only once.
#include "base/exact.h"

#include "reach/expand.h"
#include "reach/gap.h"

#define VICINITY_UNITS 16

// A flight is the same as one to avoid when both of its ends are within this many units.
#define SAME_FLIGHT_UNITS 16

// Scores only ever fall, so a square that is quiet stays so.
static bool is_quiet(const Search *search, SureRect square)
{
    const SureBodyDef *body = &search->def.problem->play.game.rules->body.def;
    SureRect covered = {square.x - body->width / 2, square.y - body->height,
                        square.width + body->width, square.height + body->height};
    for (int i = 0; i < search->def.target_count; i++) {
        const SureTarget *target = &search->def.targets[i];
        double score = search->best[i].score;
        bool wanted = score != TOUCHED || (search->keeps_edges && is_goal(target));
        if (wanted && rect_gap(covered, target->area) <= larger(score, 0)) {
            return false;
        }
    }
    return true;
}

const Vicinity *sure_vicinity(const Expansion *expansion, SureVec2 point)
{
    static const Vicinity empty = {.quiet = true};
    const Search *search = expansion->search;
    if (search->def.target_count == 0 && expansion->problem->platforms.count == 0) {
        return &empty;
    }
    double size = VICINITY_UNITS * expansion->problem->unit;
    int64_t column = cell_of(point.x / size);
    int64_t row = cell_of(point.y / size);
    Vicinity *vicinity = &expansion->scout->vicinities[(uint64_t)(column * 37 + row) % VICINITIES];
    bool known = vicinity->epoch && vicinity->column == column && vicinity->row == row;
    if (known && (vicinity->quiet || vicinity->epoch == search->epoch)) {
        return vicinity;
    }
    SureRect square = {(double)column * size, (double)row * size, size, size};
    if (!known) {
        vicinity->column = column;
        vicinity->row = row;
        vicinity->platforms = sure_platforms_near(expansion->problem, square);
    }
    vicinity->epoch = search->epoch;
    vicinity->quiet = is_quiet(search, square);
    return vicinity;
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
    SureVec2 position = open_state(&trial->open)->hero.mover.position;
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
        chunk->approaches[target] =
            (Approach){score, open_state(&trial->open)->hero.mover.position, link};
    }
}

bool sure_note_targets(Expansion *expansion, const Trial *trial, const SureStepResult *result)
{
    const Search *search = expansion->search;
    const SureGame *state = open_state(&trial->open);
    // A fast body can pass through a zone and end the tick far from it.
    bool met_zone = result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_GOAL);
    if ((!met_zone && sure_vicinity(expansion, state->hero.mover.position)->quiet) ||
        sure_trial_is_avoided(expansion, trial)) {
        return false;
    }
    bool at_goal = false;
    for (int i = 0; i < search->def.target_count; i++) {
        const SureTarget *target = &search->def.targets[i];
        if (target->kind == SURE_TARGET_STAND && (result->events & SURE_EVENT_RESPAWN)) {
            continue; // dying is no way to follow someone
        }
        double score = sure_target_score(&expansion->problem->play, target, state, result);
        at_goal |= score == TOUCHED && is_goal(target);
        if (score < search->best[i].score) {
            note_approach(expansion, i, trial, score);
        }
    }
    return at_goal;
}
