// Text levels: one character for each tile.
#include "formats/level/overrides.h"
#include "formats/level/place.h"
#include "formats/level/readers.h"

#include <string.h>

#define TILE_SIZE 16

typedef struct Symbol {
    const char *character, *name;
    SureMeaning meaning;
} Symbol;

// A cell holds its symbol's index plus 1.
static const Symbol symbols[] = {
    {"#", "solid", SURE_MEANS_SOLID},     {"=", "one_way", SURE_MEANS_ONE_WAY},
    {"/", "slope_up", SURE_MEANS_SOLID},  {"\\", "slope_down", SURE_MEANS_SOLID},
    {"H", "ladder", SURE_MEANS_LADDER},   {"^", "hazard", SURE_MEANS_HAZARD},
    {"*", "goal", SURE_MEANS_GOAL},       {"@", "spawn", SURE_MEANS_SPAWN},
    {"o", "pickup", SURE_MEANS_PICKUP},   {"k", "key", SURE_MEANS_KEY},
    {"D", "door", SURE_MEANS_DOOR},       {"s", "spring", SURE_MEANS_SPRING},
    {"%", "crumble", SURE_MEANS_CRUMBLE}, {"b", "breakable", SURE_MEANS_BREAKABLE},
    {"r", "refill", SURE_MEANS_REFILL},   {"~", "water", SURE_MEANS_WATER},
    {"e", "enemy", SURE_MEANS_ENEMY},     {"c", "crate", SURE_MEANS_CRATE}};

enum {
    SYMBOL_COUNT = sizeof symbols / sizeof *symbols,
    SPAWN_CELL = 8 // the symbols after it need mechanics
};

typedef struct Picture {
    Loader *loader;
    const SureSource *source;
    LayerRule layer;
    bool is_dotted; // it draws its empty cells, so a blank line is no row
    int64_t columns, rows;
} Picture;

typedef struct Line {
    const char *text;
    size_t length; // without a comment or the spaces at its end
    size_t next;   // the offset of the following line
    int number;
    bool is_comment;
} Line;

static bool next_line(const SureSource *source, Line *line)
{
    size_t left = source->length - line->next;
    const char *text = source->text + line->next;
    size_t end = 0;
    while (end < left && text[end] != '\n' && text[end] != '\r') {
        end++;
    }
    bool is_crlf = end + 1 < left && text[end] == '\r' && text[end + 1] == '\n';
    const char *comment = memchr(text, ';', end);
    size_t length = comment ? (size_t)(comment - text) : end;
    while (length > 0 && (unsigned char)text[length - 1] <= ' ') {
        length--;
    }
    *line = (Line){text, length, line->next + end + (end < left) + is_crlf, line->number + 1,
                   comment && length == 0};
    return left > 0;
}

static bool next_row(const Picture *picture, Line *line)
{
    while (next_line(picture->source, line)) {
        if (!line->is_comment && (line->length > 0 || !picture->is_dotted)) {
            return true;
        }
    }
    return false;
}

static void measure(Picture *picture)
{
    bool has_dots = false;
    bool has_spaces = false;
    for (Line line = {0}; next_line(picture->source, &line);) {
        has_dots = has_dots || memchr(line.text, '.', line.length);
        has_spaces = has_spaces || memchr(line.text, ' ', line.length);
    }
    picture->is_dotted = has_dots && !has_spaces;
    int64_t rows = 0;
    for (Line line = {0}; next_row(picture, &line);) {
        rows++;
        picture->rows = line.length > 0 ? rows : picture->rows;
        picture->columns =
            (int64_t)line.length > picture->columns ? (int64_t)line.length : picture->columns;
    }
}

static bool refuse_character(const Picture *picture, const Line *line, size_t column)
{
    const char *at = line->text + column;
    int length = 1;
    while (column + (size_t)length < line->length && (at[length] & 0xC0) == 0x80) {
        length++;
    }
    bool is_visible = (unsigned char)*at > ' ';
    const char *name = "a control character";
    if (is_visible) {
        name = sure_arena_format(&picture->loader->scratch, "\"%.*s\"", length, at);
    } else if (*at == '\t') {
        name = "a tab";
    }
    SureError error;
    sure_set_error_at(&error, SURE_ERROR_FORMAT, picture->source->path, line->number,
                      (int)column + 1,
                      "%s is not a tile. A level is an LDtk project, a Tiled map, or text made of "
                      "# = / \\ H ^ * @ %s. and spaces, where ; starts a comment",
                      name, picture->loader->options->mechanics ? "o k D s % b r ~ e c " : "");
    return sure_pass_on(picture->loader, &error);
}

// With `cells` NULL it only checks the characters.
static bool read_cells(const Picture *picture, uint32_t *cells)
{
    uint8_t values[256] = {0};
    int known = picture->loader->options->mechanics ? SYMBOL_COUNT : SPAWN_CELL;
    for (int i = 0; i < known; i++) {
        values[(unsigned char)symbols[i].character[0]] = (uint8_t)(i + 1);
    }
    values['h'] = values['H'];
    size_t start = 0;
    int spawns = 0;
    for (Line line = {0}; next_row(picture, &line); start += (size_t)picture->columns) {
        for (size_t i = 0; i < line.length; i++) {
            uint8_t value = values[(unsigned char)line.text[i]];
            if (!value && line.text[i] != '.' && line.text[i] != ' ') {
                return refuse_character(picture, &line, i);
            }
            if (value == SPAWN_CELL && ++spawns == 2) {
                sure_warn(picture->loader, "line %d has a second @; the first is the spawn",
                          line.number);
            }
            if (cells) {
                cells[start + i] = value;
            }
        }
    }
    return true;
}

static void describe_symbol(void *context, uint32_t value, CellKind *kind)
{
    Picture *picture = context;
    Loader *loader = picture->loader;
    const Symbol *symbol = &symbols[value - 1];
    kind->thing = (Thing){.name = symbol->character, .type = symbol->name};
    kind->id = -1;
    kind->is_value = true;
    kind->subject = (Reason){"character", symbol->character, NULL};
    if (value == SPAWN_CELL ||
        !sure_apply_override(loader, &picture->layer, &kind->thing, -1, &kind->verdict)) {
        kind->verdict = (Verdict){.meaning = symbol->meaning,
                                  .reason = {"it stands for", symbol->name, NULL},
                                  .spawn_rank = 1,
                                  .is_certain = true};
    }
    SureVec2 size = {TILE_SIZE, TILE_SIZE};
    SureGeometry outline = sure_named_outline(&loader->scratch, symbol->name, size);
    if (symbol->meaning == SURE_MEANS_SPRING) {
        outline = sure_box(0, size.y * 3 / 4, size.x, size.y / 4);
    }
    kind->parts = sure_one_part(loader, outline);
}

void sure_read_text_level(Loader *loader, const SureSource *source)
{
    loader->level.format = "text";
    loader->level.version = "";
    loader->level.tile_size = (SureVec2){TILE_SIZE, TILE_SIZE};
    Thing layer = {.name = "tiles", .type = ""};
    Picture picture = {loader, source,
                       .layer = sure_judge_layer(loader, &layer, NULL, (SureVec2){1, 1})};
    measure(&picture);
    if (!read_cells(&picture, NULL) ||
        !sure_spend_cells(loader, layer.name, picture.columns, picture.rows)) {
        return;
    }
    if (picture.rows == 0) {
        sure_set_refusal(loader, SURE_ERROR_FORMAT, "the level has no rows of tiles");
        return;
    }
    SureArena *arena = loader->catalogue ? &loader->kept : &loader->scratch;
    uint32_t *cells =
        sure_arena_allocate(arena, (size_t)(picture.columns * picture.rows), sizeof *cells);
    CellOwners *owners = sure_arena_allocate(&loader->scratch, 1, sizeof *owners);
    if (cells && owners && read_cells(&picture, cells)) {
        CellBlock block = {0, 0, (int)picture.columns, (int)picture.rows, cells};
        CellMap map = {{0, 0}, loader->level.tile_size, &block, 1};
        sure_place_cells(loader, &picture.layer, &map, describe_symbol, &picture, owners, NULL);
        SureRect bounds = {0, 0, (double)block.columns * TILE_SIZE, (double)block.rows * TILE_SIZE};
        sure_add_only_room(loader, bounds, NULL, 0);
    }
}
