#include "scene/coverage.h"

#include "scene/outline.h"

#include <math.h>
#include <string.h>

typedef struct Tally {
    size_t all, lacking;
} Tally;

typedef struct Coverageor {
    Coverage *coverage;
    const SureLevel *level;
    const Picture *pictures;
    const SureLayer *layer;
    Tally *tally;
} Coverageor;

static int cell_of(double position, double origin, double size)
{
    return (int)fmin(fmax((position - origin) / size, 0), COVERAGE_SIDE - 1);
}

bool coverage_has_art(const Coverage *coverage, SureRect rect)
{
    int row = cell_of(rect.y + rect.height / 2, coverage->origin.y, coverage->cell.y);
    return coverage
        ->covered[row][cell_of(rect.x + rect.width / 2, coverage->origin.x, coverage->cell.x)];
}

static void cover(Coverage *coverage, SureRect rect)
{
    const double inset = 0.01; // a tile does not cover the cells that it only touches
    int left = cell_of(rect.x + inset, coverage->origin.x, coverage->cell.x);
    int right = cell_of(rect.x + rect.width - inset, coverage->origin.x, coverage->cell.x);
    int bottom = cell_of(rect.y + rect.height - inset, coverage->origin.y, coverage->cell.y);
    for (int y = cell_of(rect.y + inset, coverage->origin.y, coverage->cell.y); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            coverage->covered[y][x] = true;
        }
    }
}

SureRect sprite_place(const SureSprite *sprite, const Picture *picture)
{
    SureRect place = sprite->destination;
    if (place.width != 0) {
        return place;
    }
    return (SureRect){place.x, place.y, picture->image.width, picture->image.height};
}

static void cover_sprite(const SureSprite *sprite, void *context)
{
    const Coverageor *coverageor = context;
    bool icon = sprite->entity >= 0 && strcmp(coverageor->level->format, "LDtk") == 0;
    if (sprite->image < 0 || icon || sprite->thing.generation) {
        return;
    }
    const Picture *picture = &coverageor->pictures[sprite->image];
    bool present = picture->image.pixels != NULL;
    coverageor->coverage->has_art |= present;
    if (coverageor->layer->parallax.x == 1 && coverageor->layer->parallax.y == 1) {
        coverageor->tally->all++;
        coverageor->tally->lacking += !present;
        if (present) {
            cover(coverageor->coverage, sprite_place(sprite, picture));
        }
    }
}

static void check_solid(const Outline *outline, const void *context)
{
    const Coverageor *coverageor = context;
    if (outline->piece->role == SURE_ROLE_SOLID &&
        !sure_world_thing(coverageor->level->world, outline->piece->id)) {
        coverageor->tally->all++;
        coverageor->tally->lacking += !coverage_has_art(coverageor->coverage, outline->bounds);
    }
}

// A whole number of tiles, so that the cells line up with them.
static double cell_size(double length, double tile)
{
    tile = fmax(tile, 1);
    return tile * fmax(1, ceil(length / tile / COVERAGE_SIDE));
}

void coverage_measure(Coverage *coverage, const SureLevel *level, const Picture *pictures)
{
    coverage->origin = (SureVec2){level->bounds.x, level->bounds.y};
    coverage->cell = (SureVec2){cell_size(level->bounds.width, level->tile_size.x),
                                cell_size(level->bounds.height, level->tile_size.y)};
    Tally sprites = {0};
    Coverageor coverageor = {coverage, level, pictures, NULL, &sprites};
    for (int i = 0; i < level->layer_count; i++) {
        coverageor.layer = &level->layers[i];
        sure_level_sprites(level, i, cover_sprite, &coverageor);
    }
    // With this many missing, the art that is left is likely to be only a backdrop.
    if (4 * sprites.lacking >= sprites.all) {
        return;
    }
    // Some solids are invisible on purpose, and the insides of walls are often left blank.
    Tally solids = {0};
    coverageor.tally = &solids;
    outlines_visit(level->world, &(View){.area = level->bounds, .zoom = 1}, check_solid,
                   &coverageor);
    coverage->shows_ground = 5 * solids.lacking <= 4 * solids.all;
}
