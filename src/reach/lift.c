#include "base/exact.h"

#include "reach/gap.h"
#include "reach/lift.h"

// Things that throw the hero, or turn or weaken its gravity, lift it by this many jumps.
#define THROWN_JUMPS 4

// Going the whole range sideways uses up this share of the height.
#define SIDEWAYS_SHARE 0.7

Leap sure_longest_leap(const Problem *problem)
{
    const SureTuning *tuning = &problem->play.game.rules->tuning;
    double gravity = larger(sure_tuning_get(tuning, "fall.gravity"), problem->unit);
    double speed = sure_tuning_get(tuning, "jump.speed") + tuning->jump.run_bonus;
    double jumps = 1.0 + tuning->jump.air_jumps;
    double dashes = tuning->dash.count * tuning->dash.speed * tuning->dash.time;
    double rising = speed / gravity + tuning->jump.hold_time;
    Leap leap = {jumps * speed * (rising - speed / gravity / 2),
                 jumps * 2 * rising * problem->run_speed + dashes};
    leap.height += can_aim_dash(tuning) ? 2 * dashes : 0; // with the speed that is left after it
    leap.height += tuning->body.height + 2 * problem->terrain.cell;
    leap.range = larger(leap.range, problem->terrain.cell);
    return leap;
}

static bool throws(SureThingKind kind)
{
    return kind == SURE_THING_SPRING || kind == SURE_THING_WIND || kind == SURE_THING_GRAVITY;
}

// Platforms and things are footholds wherever they go. For now, lift marks those that throw.
static void mark_things(Problem *problem)
{
    Terrain *terrain = &problem->terrain;
    const Platform *platforms = problem->platforms.items;
    for (size_t i = 0; i < problem->platforms.count; i++) {
        sure_terrain_mark(terrain, terrain->cells, platforms[i].swept, TERRAIN_FOOTHOLD);
    }
    for (size_t i = 0; i < problem->inventory.things.count; i++) {
        const Listed *listed = listed_at(&problem->inventory, i);
        SureThingKind kind = listed->thing->def.kind;
        if (kind != SURE_THING_PICKUP && kind != SURE_THING_KEY) {
            sure_terrain_mark(terrain, terrain->cells, listed->swept,
                              throws(kind) ? TERRAIN_LIFT : TERRAIN_FOOTHOLD);
        }
    }
}

static bool is_beside_a_wall(const uint8_t *row, int column, int columns)
{
    return (row[max_int(column - 1, 0)] | row[min_int(column + 1, columns - 1)]) & TERRAIN_SOLID;
}

// Turns the px of rise that are left in each cell of the row below into those of this row.
static void lift_row(const Problem *problem, Leap leap, uint8_t *row, double *left)
{
    const Terrain *terrain = &problem->terrain;
    int columns = terrain->columns;
    bool climbs_walls = problem->play.game.rules->tuning.wall.jump_speed > 0;
    for (int x = 0; x < columns; x++) {
        left[x] -= terrain->cell;
        if ((row[x] & TERRAIN_FOOTHOLD) || (climbs_walls && is_beside_a_wall(row, x, columns))) {
            left[x] = larger(left[x], leap.height);
        }
        if (row[x] & TERRAIN_LIFT) {
            left[x] = larger(left[x], THROWN_JUMPS * leap.height);
        }
    }
    double loss = terrain->cell * leap.height / leap.range * SIDEWAYS_SHARE;
    for (int x = 1; x < columns; x++) {
        left[x] = row[x - 1] & TERRAIN_SOLID ? left[x] : larger(left[x], left[x - 1] - loss);
    }
    for (int x = columns - 2; x >= 0; x--) {
        left[x] = row[x + 1] & TERRAIN_SOLID ? left[x] : larger(left[x], left[x + 1] - loss);
    }
    for (int x = 0; x < columns; x++) {
        row[x] |= left[x] > 0 ? TERRAIN_LIFT : 0;
    }
}

bool sure_mark_lift(Problem *problem, Memory *memory)
{
    Terrain *terrain = &problem->terrain;
    if (problem->custom || problem->gravities != ONLY_DOWN) {
        sure_terrain_mark(terrain, terrain->cells, problem->area, TERRAIN_LIFT);
        return true;
    }
    double *left = sure_memory_allocate(memory, (size_t)terrain->columns, sizeof *left);
    if (!left) {
        return false;
    }
    mark_things(problem);
    Leap leap = sure_longest_leap(problem);
    for (int row = terrain->rows - 1; row >= 0; row--) {
        lift_row(problem, leap, terrain->cells + (ptrdiff_t)row * terrain->columns, left);
    }
    sure_memory_release(memory, left, (size_t)terrain->columns, sizeof *left);
    return true;
}
