#include "scene/survey.h"

#include "scene/outline.h"

#include <math.h>
#include <string.h>

typedef struct Tally {
    size_t all, lacking;
} Tally;

typedef struct Surveyor {
    Survey *survey;
    const SureLevel *level;
    const Picture *pictures;
    const SureLayer *layer;
    Tally *tally;
} Surveyor;

static int cell_of(double position, double origin, double size)
{
    return (int)fmin(fmax((position - origin) / size, 0), SURVEY_SIDE - 1);
}

bool survey_covers(const Survey *survey, SureRect rect)
{
    int row = cell_of(rect.y + rect.height / 2, survey->origin.y, survey->cell.y);
    return survey->covered[row][cell_of(rect.x + rect.width / 2, survey->origin.x, survey->cell.x)];
}

static void cover(Survey *survey, SureRect rect)
{
    const double inset = 0.01; // a tile does not cover the cells that it only touches
    int left = cell_of(rect.x + inset, survey->origin.x, survey->cell.x);
    int right = cell_of(rect.x + rect.width - inset, survey->origin.x, survey->cell.x);
    int bottom = cell_of(rect.y + rect.height - inset, survey->origin.y, survey->cell.y);
    for (int y = cell_of(rect.y + inset, survey->origin.y, survey->cell.y); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            survey->covered[y][x] = true;
        }
    }
}

SureRect sprite_place(const SureSprite *sprite, const Picture *picture)
{
    SureRect place = sprite->destination;
    return place.width != 0
               ? place
               : (SureRect){place.x, place.y, picture->image.width, picture->image.height};
}

static void survey_sprite(const SureSprite *sprite, void *context)
{
    const Surveyor *surveyor = context;
    bool icon = sprite->entity >= 0 && strcmp(surveyor->level->format, "LDtk") == 0;
    if (sprite->image < 0 || icon) {
        return;
    }
    const Picture *picture = &surveyor->pictures[sprite->image];
    bool present = picture->image.pixels != NULL;
    surveyor->survey->has_art |= present;
    if (surveyor->layer->parallax.x == 1 && surveyor->layer->parallax.y == 1) {
        surveyor->tally->all++;
        surveyor->tally->lacking += !present;
        if (present) {
            cover(surveyor->survey, sprite_place(sprite, picture));
        }
    }
}

static void survey_solid(const Outline *outline, const void *context)
{
    const Surveyor *surveyor = context;
    if (outline->piece->role == SURE_ROLE_SOLID) {
        surveyor->tally->all++;
        surveyor->tally->lacking += !survey_covers(surveyor->survey, outline->bounds);
    }
}

// A whole number of tiles, so that the cells line up with them.
static double cell_size(double length, double tile)
{
    tile = fmax(tile, 1);
    return tile * fmax(1, ceil(length / tile / SURVEY_SIDE));
}

void survey_level(Survey *survey, const SureLevel *level, const Picture *pictures)
{
    survey->origin = (SureVec2){level->bounds.x, level->bounds.y};
    survey->cell = (SureVec2){cell_size(level->bounds.width, level->tile_size.x),
                              cell_size(level->bounds.height, level->tile_size.y)};
    Tally sprites = {0};
    Surveyor surveyor = {survey, level, pictures, NULL, &sprites};
    for (int i = 0; i < level->layer_count; i++) {
        surveyor.layer = &level->layers[i];
        sure_level_sprites(level, i, survey_sprite, &surveyor);
    }
    // With this many missing, the art that is left is likely to be only a backdrop.
    if (4 * sprites.lacking >= sprites.all) {
        return;
    }
    // Some solids are invisible on purpose, and the insides of walls are often left blank.
    Tally solids = {0};
    surveyor.tally = &solids;
    outlines_visit(level->world, &(View){.area = level->bounds, .zoom = 1}, survey_solid,
                   &surveyor);
    survey->shows_ground = 5 * solids.lacking <= 4 * solids.all;
}
