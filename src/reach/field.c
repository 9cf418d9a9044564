#include "base/exact.h"

#include "mechanics/mechanics.h"
#include "reach/field.h"
#include "reach/queue.h"

#define UNKNOWN UINT16_MAX

// How many cells a step counts as when it is not likely to work.
#define UNLIFTED_COST 32
#define HAZARD_COST 4

// What a cell holds besides ground.
enum {
    CELL_SHUT = 1 << 0,    // a door, or a hazard that a flag could take away
    CELL_CRUMBLE = 1 << 1, // it lets the hero down, but not up
    CELL_ARRIVAL = 1 << 2, // where a portal leads
    CELL_SETTLED = 1 << 3  // its distance is final
};

// A flood that takes the nearest cells first.
typedef struct Flood {
    const Inventory *inventory;
    const Terrain *terrain;
    const SureGame *state;
    SureWorld view;
    double half_height; // of the body
    bool glides;
    bool falls_down; // the hero always does
    uint16_t *distances;
    uint8_t *marks; // CELL_ bits
    Memory *memory;
    List offers;     // uint32_t: a cell, each time that its distance falls
    Queue queue;     // of offers, by distance
    int furthest;    // the distance that it has come to
    bool failed;     // for lack of memory
    uint64_t wanted; // flags whose change would let it go further
} Flood;

static bool flags_allow(const Flood *flood, const Thing *thing)
{
    return (thing->while_set == FLAG_NONE || world_flag_is_set(&flood->view, thing->while_set)) &&
           (thing->until_set == FLAG_NONE || !world_flag_is_set(&flood->view, thing->until_set));
}

static bool is_shut(const Flood *flood, const Listed *listed)
{
    const Thing *thing = listed->thing;
    bool bars = listed->role == SURE_ROLE_SOLID || listed->role == SURE_ROLE_HAZARD;
    bool has_flag = thing->while_set != FLAG_NONE || thing->until_set != FLAG_NONE;
    return bars && has_flag && !thing->can_go && thing->round == 0 && listed->period == 0 &&
           flags_allow(flood, thing);
}

static uint32_t arrival_cell(const Flood *flood, const Thing *portal)
{
    SureVec2 feet = portal->def.target;
    return sure_terrain_cell(flood->terrain, (SureVec2){feet.x, feet.y - flood->half_height});
}

static void mark_things(Flood *flood)
{
    for (size_t i = 0; i < flood->inventory->things.count; i++) {
        const Listed *listed = listed_at(flood->inventory, i);
        if (listed->thing->def.kind == SURE_THING_PORTAL) {
            flood->marks[arrival_cell(flood, listed->thing)] |= CELL_ARRIVAL;
        } else if (is_shut(flood, listed)) {
            sure_terrain_mark(flood->terrain, flood->marks, listed->swept, CELL_SHUT);
        } else if (listed->thing->def.kind == SURE_THING_CRUMBLE && flood->falls_down &&
                   listed->role == SURE_ROLE_SOLID && listed->period == 0) {
            sure_terrain_mark(flood->terrain, flood->marks, listed->swept, CELL_CRUMBLE);
        }
    }
}

static void reach_cell(Flood *flood, uint32_t cell, int distance)
{
    distance = min_int(distance, UNKNOWN - 1);
    if (distance >= flood->distances[cell]) {
        return;
    }
    flood->distances[cell] = (uint16_t)distance;
    uint32_t *offer = sure_list_add(&flood->offers, flood->memory, sizeof *offer);
    if (offer) {
        *offer = cell;
    }
    flood->failed |=
        !offer || !sure_queue_push(&flood->queue, flood->memory, (uint32_t)flood->offers.count - 1,
                                   (size_t)distance);
}

// Floods from an area if its thing is there, and otherwise wants the flags that would bring it.
static void reach_area(Flood *flood, Aim aim, int distance)
{
    if (aim.thing && !flags_allow(flood, aim.thing)) {
        flood->wanted |= flags_heeded(aim.thing);
        return;
    }
    CellBox box = sure_terrain_box(flood->terrain, aim.area);
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            reach_cell(flood, (uint32_t)(row * flood->terrain->columns + column), distance);
        }
    }
}

static void go_back_through_portals(Flood *flood, uint32_t cell)
{
    for (size_t i = 0; i < flood->inventory->things.count; i++) {
        const Listed *listed = listed_at(flood->inventory, i);
        if (listed->thing->def.kind == SURE_THING_PORTAL &&
            arrival_cell(flood, listed->thing) == cell) {
            reach_area(flood, (Aim){listed->swept, listed->thing}, flood->distances[cell] + 1);
        }
    }
}

static bool is_free(const Flood *flood, int column, int row)
{
    int cell = row * flood->terrain->columns + column;
    return !(flood->terrain->cells[cell] & TERRAIN_SOLID) && !(flood->marks[cell] & CELL_SHUT);
}

// Whether a hero could come to a cell from its neighbour at `x`,`y`, without cutting a corner.
static bool can_come_from(const Flood *flood, int column, int row, int x, int y)
{
    bool rises_into_crumble =
        y > row && (flood->marks[row * flood->terrain->columns + column] & CELL_CRUMBLE);
    return !rises_into_crumble && is_free(flood, x, y) &&
           (is_free(flood, x, row) || is_free(flood, column, y));
}

// The cost of a step from the cell at `x`,`y` to a neighbour in `row`. A hero moves both ways at
// once, so a diagonal step costs no more than a straight one.
static int step_cost(const Flood *flood, int x, int y, int row)
{
    unsigned from = flood->terrain->cells[y * flood->terrain->columns + x];
    bool needs_lift = row < y || (row == y && !flood->glides);
    if (from & TERRAIN_HAZARD) {
        return HAZARD_COST;
    }
    return needs_lift && !(from & TERRAIN_LIFT) ? UNLIFTED_COST : 1;
}

static void spread_from(Flood *flood, uint32_t cell, bool through_walls)
{
    const Terrain *terrain = flood->terrain;
    int column = (int)cell % terrain->columns;
    int row = (int)cell / terrain->columns;
    for (int y = max_int(row - 1, 0); y <= min_int(row + 1, terrain->rows - 1); y++) {
        for (int x = max_int(column - 1, 0); x <= min_int(column + 1, terrain->columns - 1); x++) {
            uint32_t next = (uint32_t)(y * terrain->columns + x);
            if (flood->marks[next] & CELL_SETTLED) {
                continue;
            }
            if (through_walls || can_come_from(flood, column, row, x, y)) {
                reach_cell(flood, next, flood->distances[cell] + step_cost(flood, x, y, row));
            }
        }
    }
}

static void spread(Flood *flood, bool through_walls)
{
    while (flood->queue.count > 0) {
        uint32_t cell = ((const uint32_t *)flood->offers.items)[sure_queue_pop(&flood->queue)];
        if (flood->marks[cell] & CELL_SETTLED) {
            continue;
        }
        flood->marks[cell] |= CELL_SETTLED;
        flood->furthest = flood->distances[cell];
        if (flood->marks[cell] & CELL_ARRIVAL) {
            go_back_through_portals(flood, cell);
        }
        spread_from(flood, cell, through_walls);
    }
}

static bool has_come_to(const Flood *flood, SureRect area)
{
    const Terrain *terrain = flood->terrain;
    CellBox box = sure_terrain_box(terrain, area);
    for (int y = max_int(box.top - 1, 0); y <= min_int(box.bottom + 1, terrain->rows - 1); y++) {
        for (int x = max_int(box.left - 1, 0); x <= min_int(box.right + 1, terrain->columns - 1);
             x++) {
            if (flood->distances[y * terrain->columns + x] != UNKNOWN) {
                return true;
            }
        }
    }
    return false;
}

static void want_doors_open(Flood *flood)
{
    for (size_t i = 0; i < flood->inventory->things.count; i++) {
        const Listed *listed = listed_at(flood->inventory, i);
        if (is_shut(flood, listed) && has_come_to(flood, listed->swept)) {
            flood->wanted |= flags_heeded(listed->thing);
        }
    }
}

// Floods from the keys and switches that would change one of `flags`.
static void reach_setters(Flood *flood, uint64_t flags)
{
    for (size_t i = 0; i < flood->inventory->things.count; i++) {
        const Listed *listed = listed_at(flood->inventory, i);
        const Thing *thing = listed->thing;
        bool flips = thing->def.kind == SURE_THING_SWITCH && thing->time == 0;
        if ((flag_bit(thing->sets) & flags) && !has_gone(flood->state, thing) &&
            (flips || !world_flag_is_set(&flood->view, thing->sets))) {
            reach_area(flood, (Aim){listed->swept, thing}, flood->furthest);
        }
    }
}

static void fill(Flood *flood, const Aim *aims, size_t aim_count)
{
    memset(flood->distances, UINT8_MAX, terrain_size(flood->terrain) * sizeof(uint16_t));
    mark_things(flood);
    for (size_t i = 0; i < aim_count; i++) {
        reach_area(flood, aims[i], 0);
    }
    uint64_t tried = 0;
    for (;;) {
        spread(flood, false);
        want_doors_open(flood);
        uint64_t untried = flood->wanted & ~tried;
        if (!untried) {
            break;
        }
        tried |= untried;
        reach_setters(flood, untried);
    }
    // The cells are coarse, so the hero may yet be in one that seems to be walled off.
    for (uint32_t cell = 0; cell < terrain_size(flood->terrain); cell++) {
        if (flood->marks[cell] & CELL_SETTLED) {
            spread_from(flood, cell, true);
        }
    }
    spread(flood, true);
    if (flood->offers.count == 0) {
        memset(flood->distances, 0, terrain_size(flood->terrain) * sizeof(uint16_t));
    }
}

uint16_t *sure_field_create(const Problem *problem, Memory *memory, const SureGame *state,
                            const Aim *aims, size_t aim_count)
{
    size_t size = terrain_size(&problem->terrain);
    Flood flood = {.inventory = &problem->inventory,
                   .terrain = &problem->terrain,
                   .state = state,
                   .memory = memory,
                   .glides = can_glide(&problem->play.game.rules->tuning),
                   .half_height = problem->play.game.rules->body.def.height / 2,
                   .falls_down = problem->gravities == ONLY_DOWN};
    view_level(&flood.view, problem->play.game.world, &state->level);
    flood.marks = sure_memory_allocate(memory, size, sizeof(uint8_t));
    if (flood.marks) {
        flood.distances = sure_memory_allocate(memory, size, sizeof(uint16_t));
    }
    if (flood.distances) {
        fill(&flood, aims, aim_count);
    }
    sure_memory_release(memory, flood.marks, size, sizeof(uint8_t));
    sure_list_free(&flood.offers, memory, sizeof(uint32_t));
    sure_queue_free(&flood.queue, memory);
    if (flood.failed) {
        sure_memory_release(memory, flood.distances, size, sizeof(uint16_t));
        return NULL;
    }
    return flood.distances;
}

double sure_field_distance(const Terrain *terrain, const uint16_t *distances, SureVec2 point)
{
    int cell = (int)sure_terrain_cell(terrain, point);
    int column = cell % terrain->columns;
    int row = cell / terrain->columns;
    SureVec2 at = {(point.x - terrain->origin.x) / terrain->cell - 0.5,
                   (point.y - terrain->origin.y) / terrain->cell - 0.5};
    double least = HUGE_VAL;
    for (int y = max_int(row - 1, 0); y <= min_int(row + 1, terrain->rows - 1); y++) {
        for (int x = max_int(column - 1, 0); x <= min_int(column + 1, terrain->columns - 1); x++) {
            int there = y * terrain->columns + x;
            if (there == cell || !(terrain->cells[there] & TERRAIN_SOLID)) {
                least = smaller(least, distances[there] + larger(fabs(at.x - x), fabs(at.y - y)));
            }
        }
    }
    return least * terrain->cell;
}
