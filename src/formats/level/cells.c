#include "base/exact.h"

#include "base/assert.h"
#include "formats/doubts/catalogue.h"
#include "formats/level/things.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// What a value in a layer's palette counts for against the limit on a level's pieces.
enum {
    PIECES_PER_ENTRY = 4
};

// A value that a layer uses.
typedef struct Entry {
    CellKind kind;
    Kind *catalogued;
    SureSurface surface;
    const Recipe *recipe; // when its cells are things, or move; else NULL
    size_t count;
    SureTile built_in; // or SURE_TILE_EMPTY
    bool is_special;   // it is no built-in tile, so its cells are placed one by one
    bool as_shapes;    // no kind of tile can hold it, so each cell becomes shapes
    SureTile defined;  // in the grid `defined_in`
    SureId defined_in;
} Entry;

// A pointer to an entry, for sorting by value. The entries themselves must not move.
typedef struct Listed {
    uint32_t value;
    const Entry *entry;
} Listed;

typedef struct Palette {
    Loader *loader;
    const LayerRule *layer;
    const CellMap *map;
    DescribeFn *describe;
    void *context;
    SureArena arena;
    SureTable index;
    LIST(Listed) entries;
    LIST(uint32_t) special; // the cells of the present block whose entries are special
    LIST(ThingCell) things;
    bool has_tiles, has_goals;
} Palette;

static bool is_plain(const SureSurface *surface)
{
    return !surface->no_drop && surface->tag == 0 && surface->friction == 1 &&
           surface->conveyor == 0;
}

static bool has_corner(const SureGeometry *polygon, double x, double y)
{
    for (int i = 0; i < polygon->point_count; i++) {
        if (polygon->points[i].x == x && polygon->points[i].y == y) {
            return true;
        }
    }
    return false;
}

// The world is quickest with its own kinds of tile, so an outline that is one of them becomes it.
static SureTile find_built_in(const Entry *entry, SureVec2 cell)
{
    const CellKind *kind = &entry->kind;
    static const SureTile whole[] = {
        [SURE_MEANS_SOLID] = SURE_TILE_SOLID,   [SURE_MEANS_ONE_WAY] = SURE_TILE_ONE_WAY,
        [SURE_MEANS_LADDER] = SURE_TILE_LADDER, [SURE_MEANS_HAZARD] = SURE_TILE_HAZARD,
        [SURE_MEANS_GOAL] = SURE_TILE_GOAL,     [SURE_MEANS_CHECKPOINT] = SURE_TILE_CHECKPOINT,
        [SURE_MEANS_SPAWN] = SURE_TILE_EMPTY};
    if (!is_plain(&entry->surface) || kind->parts.count > 1 ||
        (kind->parts.count == 1 && kind->parts.items->meaning)) {
        return SURE_TILE_EMPTY;
    }
    const SureGeometry *part = kind->parts.count ? &kind->parts.items->geometry : NULL;
    if (!part || (part->type == SURE_GEOMETRY_BOX && part->box.x == 0 && part->box.y == 0 &&
                  part->box.width == cell.x && part->box.height == cell.y)) {
        return whole[kind->verdict.meaning];
    }
    bool is_wedge = kind->verdict.meaning == SURE_MEANS_SOLID &&
                    part->type == SURE_GEOMETRY_POLYGON && part->point_count == 3 &&
                    has_corner(part, 0, cell.y) && has_corner(part, cell.x, cell.y);
    if (is_wedge && has_corner(part, cell.x, 0)) {
        return SURE_TILE_SLOPE_UP;
    }
    if (is_wedge && has_corner(part, 0, 0)) {
        return SURE_TILE_SLOPE_DOWN;
    }
    return SURE_TILE_EMPTY;
}

static void apply_settings(Palette *palette, Entry *entry)
{
    Loader *loader = palette->loader;
    CellKind *kind = &entry->kind;
    Recipe recipe = {kind->verdict, .name = kind->thing.name, .type = kind->thing.type,
                     .subject = kind->subject, .kind = entry->catalogued};
    if (!recipe.subject.lead) {
        recipe.subject.lead = sure_arena_format(&loader->scratch, "tile %lld", (long long)kind->id);
    }
    sure_gather_settings(loader, palette->layer, kind->thing.properties, &recipe);
    sure_apply_settings(loader, &recipe, &kind->pose, (Route){0});
    entry->surface = recipe.surface;
    if (recipe.has_box) {
        kind->parts = sure_one_part(loader, recipe.box);
    }
    if (recipe.thing || recipe.path.stop_count > 0) {
        SureVec2 cell = palette->map->cell_size;
        if (kind->parts.count == 0) {
            kind->parts = sure_one_part(loader, sure_box(0, 0, cell.x, cell.y));
        }
        entry->recipe = sure_arena_copy(&loader->scratch, &recipe, 1, sizeof recipe);
    }
}

static Entry *find_entry(Palette *palette, uint32_t value)
{
    Entry *entry = sure_table_get(&palette->index, &value, sizeof value);
    if (entry || !sure_spend_pieces(palette->loader, PIECES_PER_ENTRY)) {
        return entry;
    }
    entry = sure_table_add(&palette->index, &palette->arena, &value, sizeof value, sizeof *entry);
    if (!entry || !LIST_ADD(&palette->arena, palette->entries, (Listed){value, entry})) {
        palette->loader->scratch.failed = true;
        return NULL;
    }
    CellKind *kind = &entry->kind;
    SureVec2 cell = palette->map->cell_size;
    kind->thing = (Thing){.name = "", .type = ""};
    kind->pose.box = (SureRect){0, 0, cell.x, cell.y};
    palette->describe(palette->context, value, kind);
    entry->catalogued = sure_catalogue_cell(palette->loader, palette->layer, kind);
    if (kind->verdict.meaning) {
        apply_settings(palette, entry);
        if (sure_failed(palette->loader)) {
            return NULL;
        }
        entry->built_in = entry->recipe ? SURE_TILE_EMPTY : find_built_in(entry, cell);
        entry->is_special = entry->built_in == SURE_TILE_EMPTY;
        for (int i = 0; i < kind->parts.count; i++) {
            entry->as_shapes |= kind->parts.items[i].meaning != SURE_MEANS_NOTHING;
        }
        palette->has_tiles |= !entry->recipe;
        palette->has_goals |= kind->verdict.meaning == SURE_MEANS_GOAL;
    }
    return entry;
}

// Counts the values of a block, and writes the built-in tile of each cell.
static bool translate(Palette *palette, const uint32_t *cells, size_t count, SureTile *tiles)
{
    palette->special.count = 0;
    memset(tiles, 0, count * sizeof *tiles);
    for (size_t i = 0; i < count; i++) {
        if (cells[i] == 0) {
            continue;
        }
        Entry *entry = find_entry(palette, cells[i]);
        if (!entry) {
            return false;
        }
        entry->count++;
        tiles[i] = entry->built_in;
        if (entry->is_special && !LIST_ADD(&palette->arena, palette->special, (uint32_t)i)) {
            return false;
        }
    }
    return true;
}

static void define(Palette *palette, Entry *entry, SureId grid)
{
    const CellKind *kind = &entry->kind;
    SureGeometry *parts =
        sure_arena_allocate(&palette->arena, (size_t)kind->parts.count, sizeof *parts);
    size_t work = 1;
    for (int i = 0; parts && i < kind->parts.count; i++) {
        parts[i] = kind->parts.items[i].geometry;
        work += 1 + (size_t)parts[i].point_count;
    }
    SureTileDef def = {entry->surface, parts, kind->parts.count};
    def.surface.role = sure_role_of(kind->verdict.meaning);
    SureError error = {.status = SURE_ERROR_MEMORY};
    entry->defined_in = grid;
    entry->defined = SURE_TILE_EMPTY;
    if (parts && sure_spend_pieces(palette->loader, work)) {
        entry->defined = sure_world_define_tile(palette->loader->level.world, grid, &def, &error);
    }
    // A grid refuses a tile when it has too many kinds or the outline is faulty. Use shapes then.
    entry->as_shapes = entry->defined == SURE_TILE_EMPTY;
    palette->loader->scratch.failed |= entry->as_shapes && error.status == SURE_ERROR_MEMORY;
}

static void place_as_shapes(Palette *palette, const Entry *entry, SureRect cell)
{
    const CellKind *kind = &entry->kind;
    Loader *loader = palette->loader;
    Part whole = {.geometry = sure_box(0, 0, cell.width, cell.height)};
    Parts parts = kind->parts.count > 0 ? kind->parts : (Parts){&whole, 1};
    Transform shift = sure_turn(0, (SureVec2){cell.x, cell.y});
    char id[24];
    (void)snprintf(id, sizeof id, "%lld", (long long)kind->id);
    for (int i = 0; i < parts.count && !sure_failed(loader); i++) {
        const Part *part = &parts.items[i];
        SureShapeDef def = {.geometry =
                                sure_transform_geometry(&loader->scratch, &shift, part->geometry),
                            .surface = entry->surface};
        sure_place_shape(loader, palette->layer->name, &def,
                         part->meaning ? part->meaning : kind->verdict.meaning, "tile", id);
    }
}

static SureRect cell_rect(const SureGridDef *grid, size_t index)
{
    size_t row = index / (size_t)grid->columns;
    size_t column = index % (size_t)grid->columns;
    return (SureRect){grid->origin.x + (double)column * grid->cell_size.x,
                      grid->origin.y + (double)row * grid->cell_size.y, grid->cell_size.x,
                      grid->cell_size.y};
}

static void note_thing(Palette *palette, const Entry *entry, const CellBlock *block, size_t index)
{
    Loader *loader = palette->loader;
    size_t columns = (size_t)block->columns;
    ThingCell cell = {block->column + (int)(index % columns), block->row + (int)(index / columns),
                      entry->recipe, entry->kind.parts};
    (void)(sure_spend_pieces(loader, 1) && LIST_ADD(&palette->arena, palette->things, cell));
    if (entry->kind.verdict.meaning == SURE_MEANS_GOAL) {
        loader->tiles.items[index] = SURE_TILE_GOAL;
    }
}

static void place_special(Palette *palette, Entry *entry, const SureGridDef *def, SureId grid,
                          size_t index)
{
    Loader *loader = palette->loader;
    if (entry->kind.verdict.meaning == SURE_MEANS_SPAWN) {
        sure_claim_spawn(loader, &entry->kind.verdict,
                         (Reason){"a cell of", palette->layer->name, NULL},
                         sure_rect_foot(cell_rect(def, index)));
        return;
    }
    if (!entry->as_shapes && memcmp(&entry->defined_in, &grid, sizeof grid) != 0) {
        define(palette, entry, grid);
    }
    SureError error;
    if (entry->as_shapes) {
        place_as_shapes(palette, entry, cell_rect(def, index));
    } else if (!sure_world_set_tile(loader->level.world, grid, (int)(index % (size_t)def->columns),
                                    (int)(index / (size_t)def->columns), entry->defined, &error)) {
        sure_set_refusal(loader, error.status, "%s", error.message);
    }
    if (entry->kind.verdict.meaning == SURE_MEANS_GOAL) {
        loader->tiles.items[index] = SURE_TILE_GOAL;
    }
}

// Flood-fills the goal cells that are joined to `first`. It empties them, and returns their bounds.
static SureRect take_patch(Palette *palette, const SureGridDef *def, SureTile *tiles, size_t first)
{
    size_t columns = (size_t)def->columns;
    size_t count = columns * (size_t)def->rows;
    SureRect bounds = cell_rect(def, first);
    LIST(uint32_t) open = {0};
    tiles[first] = SURE_TILE_EMPTY;
    for (size_t at = first;; at = open.items[--open.count]) {
        bounds = rect_union(bounds, cell_rect(def, at));
        size_t neighbours[] = {at - 1, at + 1, at - columns, at + columns};
        bool in_grid[] = {at % columns > 0, (at + 1) % columns > 0, at >= columns,
                          at + columns < count};
        for (int i = 0; i < 4; i++) {
            if (in_grid[i] && tiles[neighbours[i]] == SURE_TILE_GOAL) {
                tiles[neighbours[i]] = SURE_TILE_EMPTY;
                (void)LIST_ADD(&palette->loader->scratch, open, (uint32_t)neighbours[i]);
            }
        }
        if (open.count == 0) {
            return bounds;
        }
    }
}

static void place_block(Palette *palette, const CellBlock *block)
{
    Loader *loader = palette->loader;
    size_t count = (size_t)block->columns * (size_t)block->rows;
    if (count == 0 || !LIST_RESERVE(&loader->scratch, loader->tiles, count) ||
        !translate(palette, block->cells, count, loader->tiles.items)) {
        return;
    }
    SureTile *tiles = loader->tiles.items;
    SureVec2 size = palette->map->cell_size;
    SureVec2 origin = palette->map->origin;
    SureGridDef def = {block->columns,
                       block->rows,
                       {origin.x + block->column * size.x, origin.y + block->row * size.y},
                       size,
                       tiles};
    SureError error;
    SureId grid = {0};
    if (palette->has_tiles) {
        grid = sure_world_add_grid(loader->level.world, &def, &error);
    }
    if (palette->has_tiles && !grid.generation) {
        sure_set_refusal(loader, error.status, "layer \"%s\": %s", palette->layer->name,
                         error.message);
        return;
    }
    for (size_t i = 0; i < palette->special.count && !loader->failed; i++) {
        size_t index = palette->special.items[i];
        Entry *entry = find_entry(palette, block->cells[index]);
        SURE_ASSERT(entry && entry->is_special); // translate has added it
        if (entry->recipe) {
            note_thing(palette, entry, block, index);
        } else {
            place_special(palette, entry, &def, grid, index);
        }
    }
    for (size_t i = 0; palette->has_goals && i < count && !loader->failed; i++) {
        if (tiles[i] == SURE_TILE_GOAL && sure_spend_pieces(loader, 1)) {
            SureRect patch = take_patch(palette, &def, tiles, i);
            (void)LIST_ADD(&loader->kept, loader->goals, patch);
        }
    }
}

static int compare_values(const void *a, const void *b)
{
    uint32_t first = ((const Listed *)a)->value;
    uint32_t second = ((const Listed *)b)->value;
    return (first > second) - (first < second);
}

static void keep_cell_sprites(Palette *palette, LayerArt *art)
{
    CellSprite *cell_sprites =
        sure_arena_allocate(&palette->loader->kept, palette->entries.count, sizeof *cell_sprites);
    art->map = *palette->map;
    art->cell_sprites = cell_sprites;
    for (size_t i = 0; cell_sprites && i < palette->entries.count; i++) {
        const Entry *entry = palette->entries.items[i].entry;
        if (entry->kind.drawn) {
            cell_sprites[art->cell_sprite_count++] =
                (CellSprite){palette->entries.items[i].value, entry->kind.sprite};
            art->overhang = rect_union(art->overhang, sure_sprite_bounds(&entry->kind.sprite));
        }
    }
}

static void catalogue_cells(Palette *palette)
{
    ValueKind *values = sure_catalogue_sheet(palette->loader, palette->map, palette->entries.count);
    for (size_t i = 0; values && i < palette->entries.count; i++) {
        const Listed *listed = &palette->entries.items[i];
        values[i] = (ValueKind){listed->value, listed->entry->catalogued};
        values[i].kind->count += listed->entry->count;
    }
}

static void report(Palette *palette)
{
    Loader *loader = palette->loader;
    TileUse *uses = sure_arena_allocate(&palette->arena, palette->entries.count, sizeof *uses);
    size_t use_count = 0;
    for (size_t i = 0; uses && i < palette->entries.count; i++) {
        const Entry *entry = palette->entries.items[i].entry;
        const CellKind *kind = &entry->kind;
        loader->meanings |=
            entry->as_shapes || entry->recipe ? 0 : MEANING_BIT(kind->verdict.meaning);
        if (kind->verdict.meaning == SURE_MEANS_SOLID) {
            loader->backing_order = loader->order;
        }
        if (sure_is_tentative(&kind->verdict) || kind->is_listed) {
            continue;
        }
        if (kind->subject.lead) {
            sure_decide(loader, palette->layer, kind->subject, &kind->verdict, entry->count);
        } else {
            uses[use_count++] = (TileUse){kind->id, entry->count, &kind->verdict};
        }
    }
    sure_decide_tiles(loader, palette->layer, uses, use_count);
}

void sure_place_cells(Loader *loader, const LayerRule *layer, const CellMap *map,
                      DescribeFn *describe, void *context, CellOwners *owners, LayerArt *art)
{
    Palette palette = {loader,   layer,   map,
                       describe, context, .arena.allocator = loader->scratch.allocator};
    for (size_t i = 0; i < map->block_count && !sure_failed(loader); i++) {
        place_block(&palette, &map->blocks[i]);
    }
    loader->scratch.failed |= palette.arena.failed;
    if (palette.things.count > 0 && !sure_failed(loader)) {
        sure_place_thing_cells(loader, map, palette.things.items, palette.things.count, owners);
    }
    if (palette.entries.count > 0 && !sure_failed(loader)) {
        qsort(palette.entries.items, palette.entries.count, sizeof(Listed), compare_values);
        report(&palette);
        catalogue_cells(&palette);
        if (art) {
            keep_cell_sprites(&palette, art);
            art->owners = palette.things.count > 0 ? owners : NULL;
        }
    }
    loader->scratch.failed |= palette.arena.failed;
    sure_arena_release(&palette.arena);
}
