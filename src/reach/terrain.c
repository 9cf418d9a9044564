#include "base/exact.h"

#include "reach/gap.h"
#include "reach/terrain.h"
#include "surefoot/query.h"

// Cells are doubled until there are no more than this.
#define MAX_CELLS 100000

// A cell is solid when there is ground in the square of this share of its side, at its centre.
#define CORE_SHARE 0.5

// An area covers a cell when it reaches this share of a side into it.
#define COVER_SHARE 0.25

// A cell is looked at this share of its side higher than it is.
#define EDGE_SHARE 0.01

enum {
    MARGIN_CELLS = 4, // round the level
    PIECES_LOOKED_AT = 4
};

static int overlap(const SureGameDef *game, SureRect area, uint32_t roles, SureOverlap *found)
{
    SureFilter filter = {game->rules->body.def.mask, roles};
    int count = sure_world_overlap_rect(game->world, 0, area, filter, found, PIECES_LOOKED_AT);
    return count < PIECES_LOOKED_AT ? count : PIECES_LOOKED_AT;
}

static bool is_fixed(const SureWorld *world, SureId id)
{
    SureItem item;
    return !sure_world_thing(world, id) && sure_world_item(world, id, &item, NULL) &&
           !(item.period > 0);
}

static unsigned look_at_cell(const SureGameDef *game, SureVec2 centre, double side)
{
    const uint32_t footholds = SURE_ROLE_BIT(SURE_ROLE_SOLID) | SURE_ROLE_BIT(SURE_ROLE_ONE_WAY) |
                               SURE_ROLE_BIT(SURE_ROLE_LADDER);
    const uint32_t bars = SURE_ROLE_BIT(SURE_ROLE_SOLID) | SURE_ROLE_BIT(SURE_ROLE_HAZARD);
    SureOverlap found[PIECES_LOOKED_AT];
    // It reaches a little upward, since a one-way is a line on the top of its tile.
    SureRect whole = {centre.x - side / 2, centre.y - side / 2 - EDGE_SHARE * side, side, side};
    int count = overlap(game, whole, footholds | bars, found);
    unsigned bits = 0;
    for (int i = 0; i < count; i++) {
        bits |= found[i].piece.role == SURE_ROLE_HAZARD ? 0 : TERRAIN_FOOTHOLD;
    }
    count = count ? overlap(game, rect_around(centre, CORE_SHARE * side / 2), bars, found) : 0;
    for (int i = 0; i < count; i++) {
        if (is_fixed(game->world, found[i].piece.id)) {
            bits |= found[i].piece.role == SURE_ROLE_SOLID ? TERRAIN_SOLID : TERRAIN_HAZARD;
        }
    }
    return bits;
}

bool sure_terrain_init(Terrain *terrain, const SureGameDef *game, double cell, Memory *memory)
{
    SureRect level = rect_union(sure_world_bounds(game->world), rect_around(game->spawn, cell));
    while ((level.width / cell + 2 * MARGIN_CELLS + 1) *
               (level.height / cell + 2 * MARGIN_CELLS + 1) >
           MAX_CELLS) {
        cell *= 2;
    }
    SureRect bounds = rect_grown(level, MARGIN_CELLS * cell);
    // Tiles tend to lie on multiples of the cell.
    SureVec2 origin = {floor(bounds.x / cell) * cell, floor(bounds.y / cell) * cell};
    *terrain = (Terrain){origin, cell, (int)ceil((bounds.x + bounds.width - origin.x) / cell),
                         (int)ceil((bounds.y + bounds.height - origin.y) / cell), NULL};
    terrain->cells = sure_memory_allocate(memory, terrain_size(terrain), sizeof(uint8_t));
    uint8_t *next = terrain->cells;
    for (int row = 0; next && row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            SureVec2 centre = {origin.x + (column + 0.5) * cell, origin.y + (row + 0.5) * cell};
            *next++ = (uint8_t)(centre.y > game->bottom ? TERRAIN_HAZARD
                                                        : look_at_cell(game, centre, cell));
        }
    }
    return terrain->cells != NULL;
}

void sure_terrain_free(Terrain *terrain, Memory *memory)
{
    sure_memory_release(memory, terrain->cells, terrain_size(terrain), sizeof(uint8_t));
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

void sure_terrain_mark(const Terrain *terrain, uint8_t *cells, SureRect area, uint8_t bits)
{
    CellBox box = sure_terrain_box(terrain, area);
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            cells[row * terrain->columns + column] |= bits;
        }
    }
}
