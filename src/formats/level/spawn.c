#include "base/exact.h"

#include "formats/level/place.h"

#include "formats/level/overrides.h"
#include "formats/level/setting_keys.h"
#include "surefoot/mover.h"

#include <math.h>

// How far up the normal of a place to stand must point: a slope of just over 45 degrees.
#define LEAST_FLOOR_NORMAL 0.7

// A cast stops a little short of the floor. Rounding to 1/64 px puts the feet on it.
#define STEPS_A_PIXEL 64

// What a place to stand is worth. Each outweighs all before it.
enum {
    SCORE_STANDS = 1,
    SCORE_OPEN = 2,
    SCORE_INSIDE = 4
};

enum {
    MAX_TRIES = 4096,  // places to stand that are looked at
    SEARCH_RINGS = 16, // round a buried spawn, each half a tile further out
    ROOM_TO_WALK = 4,  // in widths of the body, left and right together
    BEST_SCORE = 1 + 2 + 4
};

typedef struct Search {
    const SureWorld *world;
    SureBody body;
    SureRect room;
    int tries, score;
    SureVec2 best;
} Search;

void sure_claim_spawn(Loader *loader, const Verdict *verdict, Reason subject, SureVec2 feet)
{
    if (verdict->spawn_rank > loader->spawn.rank) {
        const char *reason = sure_arena_format(
            &loader->kept, "%s, because %s", sure_write_reason(&loader->scratch, subject),
            sure_write_reason(&loader->scratch, verdict->reason));
        loader->spawn = (SpawnClaim){verdict->spawn_rank, feet, reason, loader->order};
    }
}

bool sure_has_typed_spawn(const Loader *loader, const char *room)
{
    for (int i = 0; i < loader->override_count; i++) {
        const RuleText *rule = &loader->overrides[i].rule;
        double at[2];
        if (rule->meaning == SURE_MEANS_SPAWN && !rule->is_quoted && rule->where &&
            sure_parse_numbers(rule->what, at, 2) == 2 &&
            sure_same_name(rule->where->value, room)) {
            return true;
        }
    }
    return false;
}

void sure_claim_typed_spawn(Loader *loader)
{
    const Override *chosen = NULL;
    SureVec2 feet = {0, 0};
    for (int i = 0; i < loader->override_count; i++) {
        Override *override = &loader->overrides[i];
        const RuleText *rule = &override->rule;
        double at[2];
        // What has such a name keeps it.
        if (rule->meaning != SURE_MEANS_SPAWN || rule->is_quoted || override->matched ||
            sure_parse_numbers(rule->what, at, 2) != 2) {
            continue;
        }
        if (!sure_asks_only_for_level(rule)) {
            sure_refuse_rule(loader, override, "a point takes only `where level=NAME`");
        }
        override->matched = true;
        const SureRoom *room = sure_room_of_rule(loader, rule);
        if (room) {
            chosen = override;
            feet = (SureVec2){room->bounds.x + at[0], room->bounds.y + at[1]};
        } else if (!rule->where && !(chosen && chosen->rule.where)) {
            chosen = override;
            feet = (SureVec2){at[0], at[1]};
        }
    }
    if (chosen) {
        Verdict verdict = sure_override_verdict(chosen);
        loader->spawn =
            (SpawnClaim){verdict.spawn_rank, feet, sure_write_reason(&loader->kept, verdict.reason),
                         loader->spawn.rank > 0 ? loader->spawn.order : loader->order};
    }
}

static bool is_safe(const Search *search, SureVec2 feet)
{
    SureFilter filter = sure_filter_default();
    filter.roles = SURE_ROLE_BIT(SURE_ROLE_SOLID) | SURE_ROLE_BIT(SURE_ROLE_HAZARD);
    return sure_world_overlap_body(search->world, 0, &search->body, feet, filter, NULL, 0) == 0;
}

static double clear_run(const Search *search, SureVec2 feet, double length)
{
    SureHit hit;
    bool blocked = sure_world_cast_body(search->world, 0, &search->body, feet,
                                        (SureVec2){length, 0}, sure_filter_default(), &hit);
    return fabs(length) * (blocked ? hit.fraction : 1);
}

// Lowers the body by up to `drop` from `from`, and keeps where it lands if that is the best yet.
// A place inside the room scores above one on its roof, and open ground above a closed pocket.
static void try_standing(Search *search, SureVec2 from, double drop)
{
    SureHit hit;
    search->tries++;
    if (!is_safe(search, from) ||
        !sure_world_cast_body(search->world, 0, &search->body, from, (SureVec2){0, drop},
                              sure_filter_default(), &hit) ||
        hit.normal.y > -LEAST_FLOOR_NORMAL || !is_safe(search, hit.position)) {
        return;
    }
    SureVec2 feet = {hit.position.x, floor(hit.position.y * STEPS_A_PIXEL + 0.5) / STEPS_A_PIXEL};
    SureRect room = search->room;
    double width = search->body.def.width;
    bool is_inside = feet.y - search->body.def.height >= room.y && feet.y <= room.y + room.height &&
                     feet.x - width / 2 >= room.x && feet.x + width / 2 <= room.x + room.width;
    double run = ROOM_TO_WALK * width;
    bool is_open =
        clear_run(search, hit.position, -run) + clear_run(search, hit.position, run) >= run;
    int score = SCORE_STANDS;
    if (is_open) {
        score += SCORE_OPEN;
    }
    if (is_inside) {
        score += SCORE_INSIDE;
    }
    if (score > search->score) {
        search->score = score;
        search->best = is_safe(search, feet) ? feet : hit.position;
    }
}

static bool is_done(const Search *search)
{
    return search->score == BEST_SCORE || search->tries >= MAX_TRIES;
}

// From the left, and in each column from the top.
static void search_grid(Search *search, SureId id, const SureGridDef *grid)
{
    for (int column = 0; column < grid->columns && !is_done(search); column++) {
        SureTile above = SURE_TILE_EMPTY;
        for (int row = 0; row < grid->rows && !is_done(search); row++) {
            SureTile tile = sure_world_tile(search->world, id, column, row);
            if (tile != SURE_TILE_EMPTY && above == SURE_TILE_EMPTY) {
                SureVec2 from = {grid->origin.x + (column + 0.5) * grid->cell_size.x,
                                 grid->origin.y + row * grid->cell_size.y - 1};
                try_standing(search, from, grid->cell_size.y + 2);
            }
            above = tile;
        }
    }
}

static void search_world(Search *search)
{
    SureId id = sure_world_next(search->world, (SureId){0});
    for (; id.generation && !is_done(search); id = sure_world_next(search->world, id)) {
        SureItem item;
        if (!sure_world_item(search->world, id, &item, NULL)) {
            continue;
        }
        if (item.is_grid) {
            search_grid(search, id, &item.grid);
        } else if (item.period == 0) {
            SureVec2 from = {sure_rect_center(item.bounds).x, item.bounds.y - 1};
            try_standing(search, from, item.bounds.height + 2);
        }
    }
}

static void pick_spawn(Loader *loader, Search *search)
{
    search_world(search);
    SureLevel *level = &loader->level;
    if (search->score > 0) {
        level->spawn = search->best;
        level->spawn_reason = "the level marks no spawn, so this is a place to stand";
    } else {
        level->spawn = (SureVec2){sure_rect_center(search->room).x, search->room.y};
        level->spawn_reason = "the level marks no spawn and has no place to stand";
    }
    level->spawn_guessed = true;
}

// The nearest clear place, looking up first, then to the sides, and down last.
static bool dig_out(const Search *search, SureVec2 tile, SureVec2 *feet)
{
    static const SureVec2 ways[] = {{0, -1},  {1, 0}, {-1, 0}, {1, -1},
                                    {-1, -1}, {0, 1}, {1, 1},  {-1, 1}};
    for (int ring = 1; ring <= SEARCH_RINGS; ring++) {
        for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
            SureVec2 place = {feet->x + ways[i].x * ring * tile.x / 2,
                              feet->y + ways[i].y * ring * tile.y / 2};
            if (is_safe(search, place)) {
                *feet = place;
                return true;
            }
        }
    }
    return false;
}

void sure_choose_spawn(Loader *loader)
{
    SureLevel *level = &loader->level;
    Search search = {.world = level->world, .room = level->bounds};
    SureError error;
    if (!sure_body_prepare(&search.body, &loader->options->body, loader->options->tick_rate,
                           &error)) {
        sure_pass_on(loader, &error);
        return;
    }
    if (loader->spawn.rank == 0) {
        pick_spawn(loader, &search);
        return;
    }
    level->spawn = loader->spawn.feet;
    level->spawn_reason = loader->spawn.reason;
    // A mover lifts itself out of a floor that it starts a little way into.
    SureMover mover;
    if (!sure_mover_init(&mover, &search.body, level->world, 0, level->spawn)) {
        bool moved = dig_out(&search, level->tile_size, &level->spawn);
        level->spawn_guessed = true;
        const char *lead = "the hero does not fit at or near the spawn at ";
        if (moved) {
            lead = "the nearest place where the hero fits to the spawn at ";
        }
        level->spawn_reason =
            sure_arena_format(&loader->kept, "%s%.0f,%.0f (%s)", lead, loader->spawn.feet.x,
                              loader->spawn.feet.y, loader->spawn.reason);
    }
}
