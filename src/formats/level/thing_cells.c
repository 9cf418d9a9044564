// Cells that are things. A patch of one wind, water, gravity, switch, portal or door is one thing,
// unless it spins, and any other cell is its own.
#include "base/exact.h"

#include "formats/level/things.h"

#include <stdlib.h>
#include <string.h>

// A patch with more corners than this is made of rectangles, which are quicker to test.
enum {
    MOST_CORNERS = 64
};

typedef struct Patcher {
    Loader *loader;
    const CellMap *map;
    const ThingCell *cells;
    OwnedCell *owned; // one for each of `cells`
    size_t count;
    CellOwners *owners;
    size_t *patch_of; // for each cell, its patch's first cell plus 1; or 0
    size_t *members;  // the cells of the present patch
} Patcher;

static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}; // clockwise from the right

static bool joins_up(SureMeaning meaning)
{
    return meaning == SURE_MEANS_WIND || meaning == SURE_MEANS_WATER ||
           meaning == SURE_MEANS_GRAVITY || meaning == SURE_MEANS_SWITCH ||
           meaning == SURE_MEANS_PORTAL || meaning == SURE_MEANS_DOOR;
}

static bool same_link(Loader *loader, const Recipe *a, const Recipe *b, const char *keys)
{
    const SureProperty *first = sure_property_among(a->settings, keys);
    const SureProperty *second = sure_property_among(b->settings, keys);
    if (!first || !second) {
        return first == second;
    }
    return strcmp(sure_property_text(loader, first), sure_property_text(loader, second)) == 0;
}

// The top and the bottom of a door are different tiles, and the same door.
static bool are_alike(Loader *loader, const Recipe *a, const Recipe *b)
{
    if (a == b) {
        return true;
    }
    if (a->verdict.meaning != b->verdict.meaning || !a->thing || !b->thing ||
        a->path.stop_count > 0 || b->path.stop_count > 0 || !sure_spend_pieces(loader, 1) ||
        !same_link(loader, a, b, TARGET_NAMES) || !same_link(loader, a, b, KEY_NAMES)) {
        return false;
    }
    for (int i = 0; sure_thing_setting_at(i); i++) {
        char first[SURE_SETTING_TEXT_SIZE];
        char second[SURE_SETTING_TEXT_SIZE];
        const char *key = sure_thing_setting_at(i)->key;
        if (strcmp(sure_thing_get_text(a->thing, key, first),
                   sure_thing_get_text(b->thing, key, second)) != 0) {
            return false;
        }
    }
    return true;
}

static int compare_cells(const void *first, const void *second)
{
    const ThingCell *a = first;
    const ThingCell *b = second;
    if (a->row != b->row) {
        return (a->row > b->row) - (a->row < b->row);
    }
    return (a->column > b->column) - (a->column < b->column);
}

static int compare_indices(const void *first, const void *second)
{
    size_t a = *(const size_t *)first;
    size_t b = *(const size_t *)second;
    return (a > b) - (a < b);
}

// The index of the cell at a place, or the count of cells.
static size_t cell_at(const Patcher *patcher, int column, int row)
{
    const OwnedCell *found = sure_find_owned_cell(patcher->owners, column, row);
    return found ? (size_t)(found - patcher->owned) : patcher->count;
}

// Whether the cell at a place is in the patch of the cell `like`.
static bool is_in_patch(const Patcher *patcher, size_t like, int column, int row)
{
    size_t at = cell_at(patcher, column, row);
    return at < patcher->count && patcher->patch_of[at] == patcher->patch_of[like];
}

// Flood-fills from a cell into `members`, in reading order, and returns how many there are.
static size_t gather_patch(Patcher *patcher, size_t first)
{
    const Recipe *recipe = patcher->cells[first].recipe;
    size_t count = 0;
    patcher->members[count++] = first;
    patcher->patch_of[first] = first + 1;
    bool joins = joins_up(recipe->verdict.meaning) && !(recipe->thing && recipe->thing->spin != 0);
    for (size_t done = 0; done < count && joins; done++) {
        const ThingCell *cell = &patcher->cells[patcher->members[done]];
        for (int way = 0; way < 4; way++) {
            size_t at = cell_at(patcher, cell->column + steps[way][0], cell->row + steps[way][1]);
            if (at < patcher->count && !patcher->patch_of[at] &&
                are_alike(patcher->loader, cell->recipe, patcher->cells[at].recipe)) {
                patcher->patch_of[at] = first + 1;
                patcher->members[count++] = at;
            }
        }
    }
    qsort(patcher->members, count, sizeof *patcher->members, compare_indices);
    return count;
}

static SureVec2 corner_of(const CellMap *map, int column, int row)
{
    return (SureVec2){map->origin.x + column * map->cell_size.x,
                      map->origin.y + row * map->cell_size.y};
}

static SureRect bounds_of(const Patcher *patcher, size_t index)
{
    const ThingCell *cell = &patcher->cells[index];
    SureRect bounds = sure_parts_bounds(cell->parts);
    SureVec2 corner = corner_of(patcher->map, cell->column, cell->row);
    return (SureRect){corner.x + bounds.x, corner.y + bounds.y, bounds.width, bounds.height};
}

static Owner *queue(Patcher *patcher, size_t first, size_t count, Parts parts)
{
    Loader *loader = patcher->loader;
    Owner *owner = sure_arena_allocate(&loader->kept, 1, sizeof *owner);
    if (owner && !sure_failed(loader)) {
        owner->layer = patcher->owners;
        const ThingCell *cell = &patcher->cells[first];
        sure_add_later(loader,
                       (Waiting){cell->recipe, parts, sure_parts_bounds(parts), .entity = -1,
                                 .cell_count = (int)count, .owner = owner,
                                 .origin = corner_of(patcher->map, cell->column, cell->row)});
    }
    return owner;
}

static void place_alone(Patcher *patcher, size_t index)
{
    SureArena *arena = &patcher->loader->scratch;
    const ThingCell *cell = &patcher->cells[index];
    Transform shift = sure_turn(0, corner_of(patcher->map, cell->column, cell->row));
    Part *parts =
        sure_arena_copy(arena, cell->parts.items, (size_t)cell->parts.count, sizeof *parts);
    for (int i = 0; parts && i < cell->parts.count; i++) {
        sure_spend_pieces(patcher->loader, (size_t)parts[i].geometry.point_count);
        parts[i].geometry = sure_transform_geometry(arena, &shift, parts[i].geometry);
    }
    patcher->owned[index].owner =
        queue(patcher, index, 1, (Parts){parts, parts ? cell->parts.count : 0});
}

// Walks clockwise round a patch from the top left corner of its first cell. False when the line is
// too long, or does not hold just the patch, as when that has a hole.
static bool trace_patch(const Patcher *patcher, size_t count, SureVec2 *points, int *point_count)
{
    // From a corner, the cell ahead on the right of each way.
    static const int ahead[4][2] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    size_t first = patcher->members[0];
    const ThingCell *start = &patcher->cells[first];
    int x = start->column;
    int y = start->row;
    int way = 3;
    int64_t area = 0;
    *point_count = 0;
    do {
        int left = (way + 3) % 4;
        int next = way;
        if (!is_in_patch(patcher, first, x + ahead[way][0], y + ahead[way][1])) {
            next = (way + 1) % 4;
        } else if (is_in_patch(patcher, first, x + ahead[left][0], y + ahead[left][1])) {
            next = left;
        }
        if (next != way) {
            if (*point_count == MOST_CORNERS) {
                return false;
            }
            points[(*point_count)++] = corner_of(patcher->map, x, y);
        }
        way = next;
        area += (int64_t)(x - start->column) * steps[way][1];
        x += steps[way][0];
        y += steps[way][1];
    } while (x != start->column || y != start->row);
    // A line that touches itself at a corner shuts in a hole too.
    for (int i = 0; i < *point_count * *point_count; i++) {
        SureVec2 a = points[i / *point_count];
        SureVec2 b = points[i % *point_count];
        if (i / *point_count != i % *point_count && a.x == b.x && a.y == b.y) {
            return false;
        }
    }
    return area == (int64_t)count;
}

static bool is_free(const Patcher *patcher, size_t like, int column, int row)
{
    return is_in_patch(patcher, like, column, row) &&
           !patcher->owned[cell_at(patcher, column, row)].owner;
}

// Takes the widest run of free cells from `first`, and as many rows of it as there are.
static void place_rectangle(Patcher *patcher, size_t first)
{
    const ThingCell *start = &patcher->cells[first];
    int columns = 1;
    while (is_free(patcher, first, start->column + columns, start->row)) {
        columns++;
    }
    int cells = columns;
    while (is_free(patcher, first, start->column + cells % columns, start->row + cells / columns)) {
        cells++;
    }
    cells -= cells % columns;
    SureRect box = bounds_of(patcher, first);
    for (int i = 0; i < cells; i++) {
        size_t at = cell_at(patcher, start->column + i % columns, start->row + i / columns);
        box = rect_union(box, bounds_of(patcher, at));
    }
    Parts parts = sure_one_part(patcher->loader, sure_box(box.x, box.y, box.width, box.height));
    const Owner *owner = queue(patcher, first, (size_t)cells, parts);
    for (int i = 0; i < cells; i++) {
        size_t at = cell_at(patcher, start->column + i % columns, start->row + i / columns);
        patcher->owned[at].owner = owner;
    }
}

static bool fills_its_cells(const Patcher *patcher, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        SureRect box = sure_parts_bounds(patcher->cells[patcher->members[i]].parts);
        if (box.width != patcher->map->cell_size.x || box.height != patcher->map->cell_size.y) {
            return false;
        }
    }
    return true;
}

static void place_patch(Patcher *patcher, size_t count)
{
    Loader *loader = patcher->loader;
    SureVec2 points[MOST_CORNERS];
    int corners = 0;
    const Owner *owner = NULL;
    if (fills_its_cells(patcher, count) && trace_patch(patcher, count, points, &corners) &&
        corners > 4) {
        SureVec2 *kept = sure_arena_copy(&loader->scratch, points, (size_t)corners, sizeof *kept);
        owner = queue(patcher, patcher->members[0], count,
                      sure_one_part(loader, sure_polygon(kept, kept ? corners : 0)));
    }
    for (size_t i = 0; i < count && !sure_failed(loader); i++) {
        size_t at = patcher->members[i];
        if (owner) {
            patcher->owned[at].owner = owner;
        } else if (!patcher->owned[at].owner) {
            place_rectangle(patcher, at);
        }
    }
}

// The chunks of a faulty map may overlap. Of two cells at one place, only one counts.
static size_t drop_repeats(ThingCell *cells, size_t count)
{
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (compare_cells(&cells[kept - 1], &cells[i]) != 0) {
            cells[kept++] = cells[i];
        }
    }
    return kept;
}

void sure_place_thing_cells(Loader *loader, const CellMap *map, ThingCell *cells, size_t count,
                            CellOwners *owners)
{
    if (map->block_count > 1) {
        qsort(cells, count, sizeof *cells, compare_cells);
        count = drop_repeats(cells, count);
    }
    Patcher patcher = {loader, map, cells, .count = count, .owners = owners};
    patcher.owned = sure_arena_allocate(&loader->kept, count, sizeof *patcher.owned);
    patcher.patch_of = sure_arena_allocate(&loader->scratch, count, sizeof *patcher.patch_of);
    patcher.members = sure_arena_allocate(&loader->scratch, count, sizeof *patcher.members);
    if (!patcher.owned || !patcher.patch_of || !patcher.members) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        patcher.owned[i] = (OwnedCell){cells[i].column, cells[i].row, NULL};
    }
    *owners = (CellOwners){.cells = patcher.owned, .count = count};
    for (size_t i = 0; i < count && !sure_failed(loader); i++) {
        if (patcher.patch_of[i]) {
            continue;
        }
        size_t members = gather_patch(&patcher, i);
        if (members == 1) {
            place_alone(&patcher, i);
        } else {
            place_patch(&patcher, members);
        }
    }
}
