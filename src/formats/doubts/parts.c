// Looking up what a catalogue has at a place.
#include "formats/doubts/catalogue.h"

#include "base/assert.h"

#include <math.h>

Kind *sure_kind_of_cell(const Sheet *sheet, uint32_t value)
{
    size_t first = 0;
    size_t end = sheet->value_count;
    while (end - first > 1) {
        size_t middle = first + (end - first) / 2;
        if (sheet->values[middle].value <= value) {
            first = middle;
        } else {
            end = middle;
        }
    }
    SURE_ASSERT(sheet->values[first].value == value);
    return sheet->values[first].kind;
}

SureRect sure_entity_bounds(const SureLevel *level, const SureEntity *entity)
{
    SureRect bounds = entity->bounds;
    if (bounds.width == 0 && bounds.height == 0) {
        return rect_around((SureVec2){bounds.x, bounds.y}, level->tile_size.x / 4);
    }
    return bounds;
}

typedef struct Span {
    int first, end;
} Span;

// The cells of a row or a column of `count` that a stretch overlaps, all measured in cells.
static Span cells_under(double start, double length, int count)
{
    double first = floor(start);
    double end = fmax(ceil(start + length), first + 1);
    return (Span){(int)fmin(fmax(first, 0), count), (int)fmin(fmax(end, 0), count)};
}

static void visit_cells(const Sheet *sheet, const CellBlock *block, SureRect area, VisitFn *visit,
                        void *context)
{
    SureRect corner = sure_cell_bounds(&sheet->map, block, 0, 0);
    Span columns =
        cells_under((area.x - corner.x) / corner.width, area.width / corner.width, block->columns);
    Span rows =
        cells_under((area.y - corner.y) / corner.height, area.height / corner.height, block->rows);
    for (int row = rows.first; row < rows.end; row++) {
        const uint32_t *line = block->cells + (size_t)row * (size_t)block->columns;
        for (int column = columns.first; column < columns.end; column++) {
            if (line[column]) {
                visit(sure_kind_of_cell(sheet, line[column]),
                      sure_cell_bounds(&sheet->map, block, column, row), -1, context);
            }
        }
    }
}

// Touching is not enough, but a point on the top or left edge is inside.
static bool overlaps(SureRect area, SureRect bounds)
{
    return area.x < bounds.x + bounds.width && area.y < bounds.y + bounds.height &&
           (area.x >= bounds.x || area.x + area.width > bounds.x) &&
           (area.y >= bounds.y || area.y + area.height > bounds.y);
}

static void visit_area(const SureLevel *level, const Catalogue *catalogue, SureRect area,
                       VisitFn *visit, void *context)
{
    for (size_t i = 0; i < catalogue->sheets.count; i++) {
        const Sheet *sheet = catalogue->sheets.items[i];
        for (size_t j = 0; j < sheet->map.block_count; j++) {
            visit_cells(sheet, &sheet->map.blocks[j], area, visit, context);
        }
    }
    for (size_t i = 0; i < catalogue->entities.count; i++) {
        SureRect bounds = sure_entity_bounds(level, &level->entities[i]);
        if (overlaps(area, bounds)) {
            visit(catalogue->entities.items[i], bounds, (int)i, context);
        }
    }
}

void sure_visit_loaded(const Loader *loader, SureRect area, VisitFn *visit, void *context)
{
    SureLevel level = loader->level;
    level.entities = loader->entities.items;
    visit_area(&level, loader->catalogue, area, visit, context);
}

typedef struct Taker {
    SureLevelPartFn *take;
    void *context;
} Taker;

static void give_part(const Kind *kind, SureRect bounds, int entity, void *context)
{
    const Taker *taker = context;
    SureLevelPart part = kind->part;
    part.bounds = bounds;
    part.entity = entity;
    taker->take(&part, taker->context);
}

void sure_level_parts(const SureLevel *level, SureRect area, SureLevelPartFn *take, void *context)
{
    const Catalogue *catalogue = ((const LevelData *)level)->catalogue;
    if (catalogue && !isnan(area.x + area.y + area.width + area.height)) {
        visit_area(level, catalogue, area, give_part, &(Taker){take, context});
    }
}
