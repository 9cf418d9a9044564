#include "base/exact.h"

#include "reach/focus.h"
#include "reach/gap.h"
#include "reach/lift.h"

// The focus goes this many of the hero's longest leaps sideways, and any way up or down.
#define FOCUS_LEAPS 1.5

// A cell holds one more than the columns that the focus has yet to spread from it.
typedef struct Spread {
    const Terrain *terrain;
    Memory *memory;
    Focus *focus;
    uint8_t widest;
    uint8_t *relays; // not 0 where a thing or a platform could make a flight longer
    List pending;    // uint32_t: the cells to spread from
    bool failed;
} Spread;

bool sure_can_focus(const Problem *problem)
{
    const Inventory *inventory = &problem->inventory;
    for (int i = 0; i < inventory->word_count; i++) {
        if (inventory->lasting.words[i]) {
            return false;
        }
    }
    return !problem->custom && problem->vias.count == 0 && problem->gravities == ONLY_DOWN &&
           !inventory->flags && !inventory->may_collect && !inventory->has_portals &&
           inventory->crate_count == 0;
}

static void raise_cell(Spread *spread, int column, int row, int value)
{
    const Terrain *terrain = spread->terrain;
    if (column < 0 || column >= terrain->columns || row < 0 || row >= terrain->rows) {
        return;
    }
    uint32_t cell = (uint32_t)(row * terrain->columns + column);
    value = value > 0 && spread->relays[cell] ? spread->widest : value;
    if (value <= spread->focus->cells[cell]) {
        return;
    }
    spread->focus->count += spread->focus->cells[cell] == 0;
    spread->focus->cells[cell] = (uint8_t)value;
    if (!(terrain->cells[cell] & TERRAIN_SOLID)) {
        uint32_t *added = sure_list_add(&spread->pending, spread->memory, sizeof *added);
        spread->failed |= !added;
        if (added) {
            *added = cell;
        }
    }
}

static void focus_on(Spread *spread, SureRect area)
{
    CellBox box = sure_terrain_box(spread->terrain, area);
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            raise_cell(spread, column, row, spread->widest);
        }
    }
}

static void add_doubts(Spread *spread, const Search *pass, const Places *places)
{
    const Problem *problem = pass->def.problem;
    const SureBodyDef *body = &problem->play.game.rules->body.def;
    const SurePlace *items = places->items.items;
    for (size_t i = 0; i < places->items.count; i++) {
        if (items[i].status != SURE_PLACE_REACHED) {
            const Platform *platform = sure_problem_platform(problem, items[i].platform);
            focus_on(spread, platform ? platform->swept : body_rect(body, items[i].position));
        }
    }
    const SureVec2 *outside = places->outside.items;
    for (size_t i = 0; i < places->outside.count; i++) {
        if (!sure_places_nearest(places, outside[i], (SureId){0})) {
            focus_on(spread, body_rect(body, outside[i]));
        }
    }
    for (int i = 0; i < pass->def.target_count; i++) {
        if (pass->best[i].score != TOUCHED) {
            focus_on(spread, rect_grown(pass->def.targets[i].area, spread->terrain->cell));
        }
    }
}

static void mark_relays(Spread *spread, const Problem *problem)
{
    const Platform *platforms = problem->platforms.items;
    for (size_t i = 0; i < problem->platforms.count; i++) {
        sure_terrain_mark(spread->terrain, spread->relays, platforms[i].swept, 1);
    }
    for (size_t i = 0; i < problem->inventory.things.count; i++) {
        sure_terrain_mark(spread->terrain, spread->relays, listed_at(&problem->inventory, i)->swept,
                          1);
    }
}

static void spread_focus(Spread *spread, bool glides)
{
    for (size_t i = 0; i < spread->pending.count; i++) {
        int cell = (int)((const uint32_t *)spread->pending.items)[i];
        int column = cell % spread->terrain->columns;
        int row = cell / spread->terrain->columns;
        int value = spread->focus->cells[cell];
        raise_cell(spread, column, row - 1, value);
        raise_cell(spread, column, row + 1, value);
        raise_cell(spread, column - 1, row, value - !glides);
        raise_cell(spread, column + 1, row, value - !glides);
    }
}

bool sure_focus_init(Focus *focus, const Search *pass, const Places *places)
{
    const Problem *problem = pass->def.problem;
    Memory *memory = pass->def.memory;
    size_t size = terrain_size(&problem->terrain);
    double columns = FOCUS_LEAPS * sure_longest_leap(problem).range / problem->terrain.cell;
    Spread spread = {.terrain = &problem->terrain,
                     .memory = memory,
                     .focus = focus,
                     .widest = (uint8_t)smaller(columns + 1, UINT8_MAX),
                     .relays = sure_memory_allocate(memory, size, sizeof(uint8_t))};
    *focus = (Focus){.cells = sure_memory_allocate(memory, size, sizeof(uint8_t))};
    spread.failed = !spread.relays || !focus->cells;
    if (!spread.failed) {
        mark_relays(&spread, problem);
        add_doubts(&spread, pass, places);
        spread_focus(&spread, can_glide(&problem->play.game.rules->tuning));
    }
    sure_memory_release(memory, spread.relays, size, sizeof(uint8_t));
    sure_list_free(&spread.pending, memory, sizeof(uint32_t));
    return !spread.failed;
}

bool sure_focus_meets(const Focus *focus, const Problem *problem, SureRect area)
{
    CellBox box = sure_terrain_box(&problem->terrain, area);
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            if (focus->cells[row * problem->terrain.columns + column]) {
                return true;
            }
        }
    }
    return false;
}

void sure_focus_free(Focus *focus, const Problem *problem, Memory *memory)
{
    sure_memory_release(memory, focus->cells, terrain_size(&problem->terrain), sizeof(uint8_t));
    *focus = (Focus){0};
}
