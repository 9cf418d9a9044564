// The cells of a tile layer: one block, or the chunks of an infinite map.
#include "formats/tiled/tiled.h"

#include <string.h>

// Reads a chunk, or a whole layer, into `arena`. With no data it has no cells.
static CellBlock read_block(const TiledLayer *layer, const cJSON *node, CellBlock block,
                            SureArena *arena)
{
    const Document *document = layer->map->document;
    const cJSON *data = sure_json_get(node, "data");
    if (!data || !sure_spend_cells(document->loader, layer->rule.name, block.columns, block.rows)) {
        return (CellBlock){0};
    }
    size_t count = (size_t)block.columns * (size_t)block.rows;
    uint32_t *cells = sure_arena_allocate(arena, count + 1, sizeof *cells);
    block.cells = cells;
    if (cells && sure_tiled_decode(layer, data, cells, count)) {
        return block;
    }
    return (CellBlock){0};
}

static CellBlock read_extent(const Document *document, const cJSON *node, const cJSON *parent)
{
    CellBlock block = {0};
    block.column = sure_get_int(document, node, "x", 0);
    block.row = sure_get_int(document, node, "y", 0);
    block.columns =
        sure_get_int(document, node, "width", sure_get_int(document, parent, "width", 0));
    block.rows =
        sure_get_int(document, node, "height", sure_get_int(document, parent, "height", 0));
    return block;
}

static SureRect rect_of(CellBlock block)
{
    return (SureRect){block.column, block.row, block.columns, block.rows};
}

// One grid is quicker to play in than many, so chunks are joined unless they lie far apart.
static void join_chunks(Loader *loader, CellMap *map, CellBlock *blocks)
{
    SureRect all = rect_of(blocks[0]);
    double filled = 0;
    for (size_t i = 0; i < map->block_count; i++) {
        all = rect_union(all, rect_of(blocks[i]));
        filled += (double)blocks[i].columns * blocks[i].rows;
    }
    double area = all.width * all.height;
    if (area > 4 * filled + 4096 ||
        area - filled > (double)(SURE_MAX_LEVEL_CELLS - loader->cells)) {
        for (size_t i = 0; i < map->block_count; i++) {
            size_t count = (size_t)blocks[i].columns * (size_t)blocks[i].rows;
            blocks[i].cells =
                sure_arena_copy(&loader->kept, blocks[i].cells, count, sizeof(uint32_t));
        }
        return;
    }
    loader->cells += area > filled ? (size_t)(area - filled) : 0;
    uint32_t *cells = sure_arena_allocate(&loader->kept, (size_t)area, sizeof *cells);
    CellBlock joined = {(int)all.x, (int)all.y, (int)all.width, (int)all.height, cells};
    for (size_t i = 0; cells && i < map->block_count; i++) {
        const CellBlock *block = &blocks[i];
        for (int row = 0; row < block->rows; row++) {
            size_t to = (size_t)(block->row - joined.row + row) * (size_t)joined.columns +
                        (size_t)(block->column - joined.column);
            memcpy(cells + to, block->cells + (size_t)row * (size_t)block->columns,
                   (size_t)block->columns * sizeof *cells);
        }
    }
    blocks[0] = joined;
    map->block_count = 1;
}

CellMap sure_tiled_read_cells(const TiledLayer *layer)
{
    const Document *document = layer->map->document;
    Loader *loader = document->loader;
    const cJSON *chunk = sure_json_first(layer->node, "chunks");
    size_t most = chunk ? (size_t)sure_json_count(chunk) : 1;
    CellBlock *blocks = sure_arena_allocate(&loader->kept, most, sizeof *blocks);
    CellMap map = {layer->offset, layer->map->tile_size, blocks, 0};
    if (!blocks) {
        return map;
    }
    if (!chunk) {
        // An infinite map's layer with no chunks is empty, whatever size it gives.
        const cJSON *data = sure_json_get(layer->node, "data");
        bool is_blank = document->is_xml && cJSON_IsString(data) &&
                        data->valuestring[strspn(data->valuestring, " \t\r\n")] == '\0';
        if (!is_blank) {
            blocks[0] =
                read_block(layer, layer->node, read_extent(document, layer->node, document->root),
                           &loader->kept);
        }
        map.block_count = blocks[0].columns > 0 && blocks[0].rows > 0;
        return map;
    }
    SureArena chunks = {.allocator = loader->scratch.allocator};
    for (; chunk && !sure_failed(loader); chunk = chunk->next) {
        CellBlock block = read_block(layer, chunk, read_extent(document, chunk, NULL), &chunks);
        loader->scratch.failed |= chunks.failed;
        if (block.columns > 0 && block.rows > 0) {
            blocks[map.block_count++] = block;
        }
    }
    if (map.block_count > 0 && !sure_failed(loader)) {
        join_chunks(loader, &map, blocks);
    }
    sure_arena_release(&chunks);
    map.block_count = sure_failed(loader) ? 0 : map.block_count;
    return map;
}
