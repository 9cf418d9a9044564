#include "base/exact.h"

#include "reach/gap.h"
#include "reach/terrain.h"
#include "surefoot/query.h"

// Cells are doubled until there are no more than this.
#define MAX_CELLS 60000

// A cell is solid when there is ground in the square of this share of its side, at its centre.
#define CORE_SHARE 0.5

// An area covers a cell when it reaches this share of a side into it.
#define COVER_SHARE 0.25

enum {
    PIECES_LOOKED_AT = 4
};

static bool has_fixed_ground(const SureGameDef *game, SureRect area)
{
    SureFilter filter = {game->rules->body.def.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    SureOverlap found[PIECES_LOOKED_AT];
    int count = sure_world_overlap_rect(game->world, 0, area, filter, found, PIECES_LOOKED_AT);
    for (int i = 0; i < count && i < PIECES_LOOKED_AT; i++) {
        SureItem item;
        if (!sure_world_thing(game->world, found[i].piece.id) &&
            sure_world_item(game->world, found[i].piece.id, &item, NULL) && !(item.period > 0)) {
            return true;
        }
    }
    return false;
}

bool sure_terrain_init(Terrain *terrain, const SureGameDef *game, double cell, Memory *memory)
{
    SureRect bounds = rect_union(sure_world_bounds(game->world), rect_around(game->spawn, cell));
    while ((bounds.width / cell + 2) * (bounds.height / cell + 2) > MAX_CELLS) {
        cell *= 2;
    }
    // Tiles tend to lie on multiples of the cell.
    SureVec2 origin = {floor(bounds.x / cell) * cell, floor(bounds.y / cell) * cell};
    *terrain = (Terrain){origin, cell, (int)ceil((bounds.x + bounds.width - origin.x) / cell),
                         (int)ceil((bounds.y + bounds.height - origin.y) / cell), NULL};
    terrain->solid = sure_memory_allocate(memory, terrain_size(terrain), sizeof(bool));
    bool *next = terrain->solid;
    for (int row = 0; next && row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            SureVec2 centre = {origin.x + (column + 0.5) * cell, origin.y + (row + 0.5) * cell};
            *next++ = has_fixed_ground(game, rect_around(centre, CORE_SHARE * cell / 2));
        }
    }
    return terrain->solid != NULL;
}

void sure_terrain_free(Terrain *terrain, Memory *memory)
{
    sure_memory_release(memory, terrain->solid, terrain_size(terrain), sizeof(bool));
    *terrain = (Terrain){0};
}

static int nearest_cell(const Terrain *terrain, double from_origin, int count)
{
    return (int)larger(0, smaller(from_origin / terrain->cell, count - 1));
}

uint32_t sure_terrain_cell(const Terrain *terrain, SureVec2 point)
{
    int column = nearest_cell(terrain, point.x - terrain->origin.x, terrain->columns);
    int row = nearest_cell(terrain, point.y - terrain->origin.y, terrain->rows);
    return (uint32_t)(row * terrain->columns + column);
}

CellBox sure_terrain_box(const Terrain *terrain, SureRect area)
{
    double inset = smaller(COVER_SHARE * terrain->cell, smaller(area.width, area.height) / 2);
    SureRect core = rect_grown(area, -inset);
    double x = core.x - terrain->origin.x;
    double y = core.y - terrain->origin.y;
    return (CellBox){nearest_cell(terrain, x, terrain->columns),
                     nearest_cell(terrain, y, terrain->rows),
                     nearest_cell(terrain, x + larger(core.width, 0), terrain->columns),
                     nearest_cell(terrain, y + larger(core.height, 0), terrain->rows)};
}
