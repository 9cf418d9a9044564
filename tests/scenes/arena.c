#include "scenes/arena.h"

#include "scenes/dice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// How many of each there are in 256 x 64 tiles.
enum {
    PLATFORMS = 200,
    WALLS = 40,
    STAIRS = 12,
    HILLS = 150
};

// A rectangle of cells.
typedef struct Span {
    int column, row, columns, rows;
} Span;

static void *zeroed(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block) {
        (void)fputs("arena: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

static SureTile *cell(const Arena *arena, int column, int row)
{
    return &arena->cells[(size_t)row * (size_t)arena->columns + (size_t)column];
}

static void fill(Arena *arena, Span span, SureTile tile)
{
    for (int i = 0; i < span.columns * span.rows; i++) {
        *cell(arena, span.column + i % span.columns, span.row + i / span.columns) = tile;
    }
}

static bool holds_only(const Arena *arena, Span span, SureTile tile)
{
    if (span.column < 0 || span.row < 0 || span.column + span.columns > arena->columns ||
        span.row + span.rows > arena->rows) {
        return false;
    }
    for (int i = 0; i < span.columns * span.rows; i++) {
        if (*cell(arena, span.column + i % span.columns, span.row + i / span.columns) != tile) {
            return false;
        }
    }
    return true;
}

static SureRect in_pixels(Span span)
{
    double tile = ARENA_TILE;
    return (SureRect){span.column * tile, span.row * tile, span.columns * tile, span.rows * tile};
}

// Finds empty cells of that size that stand on a platform or on the bottom.
static Span room_on_ground(const Arena *arena, Dice *dice, int columns, int rows)
{
    for (;;) {
        int column = dice_int(dice, 1, arena->columns - 1 - columns);
        int ground = 4 * dice_int(dice, 1, arena->rows / 4) - 1;
        Span room = {column, ground - rows, columns, rows};
        if (holds_only(arena, (Span){column, ground, columns, 1}, SURE_TILE_SOLID) &&
            holds_only(arena, room, SURE_TILE_EMPTY)) {
            return room;
        }
    }
}

static void lay_ground(Arena *arena, Dice *dice, int area)
{
    fill(arena, (Span){0, 0, arena->columns, arena->rows}, SURE_TILE_SOLID);
    fill(arena, (Span){1, 1, arena->columns - 2, arena->rows - 2}, SURE_TILE_EMPTY);
    for (int i = 0; i < PLATFORMS * area; i++) {
        int length = dice_int(dice, 3, 12);
        int column = dice_int(dice, 1, arena->columns - 1 - length);
        int row = 4 * dice_int(dice, 1, arena->rows / 4 - 1) - 1;
        fill(arena, (Span){column, row, length, 1}, SURE_TILE_SOLID);
    }
    for (int i = 0; i < STAIRS * area; i++) {
        Span room = room_on_ground(arena, dice, 6, 3);
        for (int step = 0; step < 3; step++) {
            Span stair = {room.column + 2 * step, room.row + 2 - step, 6 - 2 * step, 1};
            fill(arena, stair, SURE_TILE_SOLID);
        }
    }
    for (int i = 0; i < WALLS * area; i++) {
        int height = dice_int(dice, 1, 3);
        fill(arena, room_on_ground(arena, dice, 1, height), SURE_TILE_SOLID);
    }
}

// Takes the longest run that starts at a cell, and the same run of the rows below, out of `arena`.
static Span take_run(Arena *arena, int column, int row)
{
    Span run = {column, row, 1, 1};
    while (holds_only(arena, (Span){column + run.columns, row, 1, 1}, SURE_TILE_SOLID)) {
        run.columns++;
    }
    while (
        holds_only(arena, (Span){column, row + run.rows, run.columns, 1}, SURE_TILE_SOLID) &&
        !holds_only(arena, (Span){column, row + run.rows, run.columns + 1, 1}, SURE_TILE_SOLID) &&
        !holds_only(arena, (Span){column - 1, row + run.rows, 1, 1}, SURE_TILE_SOLID)) {
        run.rows++;
    }
    fill(arena, run, SURE_TILE_EMPTY);
    return run;
}

static void merge_tiles(Arena *arena)
{
    int count = arena->columns * arena->rows;
    SureTile *kept = zeroed((size_t)count, sizeof *kept);
    memcpy(kept, arena->cells, (size_t)count * sizeof *kept);
    for (int i = 0; i < count; i++) {
        if (arena->cells[i] == SURE_TILE_SOLID) {
            Span run = take_run(arena, i % arena->columns, i / arena->columns);
            arena->solids[arena->solid_count++] = (ArenaSolid){in_pixels(run), 0};
        }
    }
    free(arena->cells);
    arena->cells = kept;
}

static void raise_hill(Arena *arena, Dice *dice)
{
    int height = dice_int(dice, 1, 2);
    int length = 2 * height + dice_int(dice, 1, 2);
    Span room = room_on_ground(arena, dice, length, height);
    for (int level = 0; level < height; level++) {
        Span layer = {room.column + level, room.row + height - 1 - level, length - 2 * level, 1};
        fill(arena, layer, SURE_TILE_SOLID);
        *cell(arena, layer.column, layer.row) = SURE_TILE_SLOPE_UP;
        *cell(arena, layer.column + layer.columns - 1, layer.row) = SURE_TILE_SLOPE_DOWN;
    }
    arena->solids[arena->solid_count++] =
        (ArenaSolid){in_pixels(room), (double)height * ARENA_TILE};
}

// A lift is 3 tiles long, and has 2 tiles of air above and below its whole way.
static ArenaLift hang_lift(const Arena *arena, Dice *dice)
{
    bool sideways = dice_one_in(dice, 2);
    int across = sideways ? dice_int(dice, 3, 8) : 0;
    int down = sideways ? 0 : dice_int(dice, 2, 6);
    Span way = {0, 0, 3 + across, 5 + down};
    do {
        way.column = dice_int(dice, 1, arena->columns - 2);
        way.row = dice_int(dice, 1, arena->rows - 2);
    } while (!holds_only(arena, way, SURE_TILE_EMPTY));
    return (ArenaLift){in_pixels((Span){way.column, way.row + 2, 3, 1}),
                       {(double)across * ARENA_TILE, (double)down * ARENA_TILE},
                       dice_int(dice, 30, 90)};
}

// One in five starts on a lift, where there are lifts.
static SureVec2 pick_spawn(const Arena *arena, Dice *dice, int who)
{
    bool rides = arena->lift_count > 0 && who % 5 == 0;
    SureRect box = rides ? arena->lifts[who / 5 % arena->lift_count].box
                         : in_pixels(room_on_ground(arena, dice, 1, 2));
    return (SureVec2){box.x + box.width / 2 + dice_real(dice, -2, 2),
                      rides ? box.y : box.y + box.height};
}

// Left, right or nothing (2:2:1) for 30 to 120 ticks, and a press of jump about every 45.
static void script_input(Arena *arena, Dice *dice, int who)
{
    static const int8_t axes[] = {-1, -1, 1, 1, 0};
    int8_t axis = 0;
    int turn = 0;
    int press = dice_int(dice, 0, 44);
    int release = 0;
    for (int tick = 0; tick < ARENA_TICKS; tick++) {
        if (tick == turn) {
            axis = axes[dice_int(dice, 0, 4)];
            turn += dice_int(dice, 30, 120);
        }
        if (tick == press) {
            release = tick + dice_int(dice, 1, 8);
            press += dice_int(dice, 15, 75);
        }
        arena->input[tick][who] = (ArenaInput){axis, tick < release};
    }
}

Arena *arena_create(int scale, bool lively)
{
    int area = scale * scale;
    Dice dice = {1};
    Dice hands = {2}; // The input is the same in every arena.
    Arena *arena = zeroed(1, sizeof *arena);
    arena->columns = 256 * scale;
    arena->rows = 64 * scale;
    arena->cells = zeroed((size_t)arena->columns * (size_t)arena->rows, sizeof *arena->cells);
    arena->solids = zeroed((size_t)area * 1024, sizeof *arena->solids);
    lay_ground(arena, &dice, area);
    merge_tiles(arena);
    for (int i = 0; lively && i < HILLS * area; i++) {
        raise_hill(arena, &dice);
    }
    while (lively && arena->lift_count < ARENA_LIFTS) {
        arena->lifts[arena->lift_count++] = hang_lift(arena, &dice);
    }
    for (int who = 0; who < ARENA_CROWD; who++) {
        arena->spawns[who] = pick_spawn(arena, &dice, who);
        script_input(arena, &hands, who);
    }
    return arena;
}

void arena_destroy(Arena *arena)
{
    free(arena->cells);
    free(arena->solids);
    free(arena);
}

SureButtons arena_buttons(ArenaInput input)
{
    int held = (input.axis < 0 ? SURE_BUTTON_LEFT : 0) | (input.axis > 0 ? SURE_BUTTON_RIGHT : 0) |
               (input.jump ? SURE_BUTTON_JUMP : 0);
    return (SureButtons){(uint16_t)held, 0};
}

// The corners, clockwise on the screen from the top left.
static void arena_corners(ArenaSolid solid, SureVec2 corners[4])
{
    SureRect box = solid.box;
    corners[0] = (SureVec2){box.x + solid.inset, box.y};
    corners[1] = (SureVec2){box.x + box.width - solid.inset, box.y};
    corners[2] = (SureVec2){box.x + box.width, box.y + box.height};
    corners[3] = (SureVec2){box.x, box.y + box.height};
}

static void require(bool done, const SureError *error)
{
    if (!done) {
        (void)fprintf(stderr, "arena: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void add_solid(SureWorld *world, ArenaSolid solid, SurePath path)
{
    SureVec2 corners[4];
    arena_corners(solid, corners);
    SureRect box = solid.box;
    SureShapeDef def = sure_shape_def_default(
        solid.inset > 0 ? sure_polygon(corners, 4) : sure_box(box.x, box.y, box.width, box.height));
    def.path = path;
    SureError error;
    require(sure_world_add_shape(world, &def, &error).generation != 0, &error);
}

SureWorld *arena_world(const Arena *arena, ArenaForm form, const SureWorldDef *def)
{
    const SurePath still = sure_shape_def_default(sure_box(0, 0, 1, 1)).path;
    SureError error;
    SureWorld *world = sure_world_create(def, &error);
    require(world != NULL, &error);
    if (form == ARENA_AS_GRID) {
        SureGridDef grid = sure_grid_def_default(arena->columns, arena->rows);
        grid.cells = arena->cells;
        require(sure_world_add_grid(world, &grid, &error).generation != 0, &error);
    }
    for (int i = 0; form == ARENA_AS_SOLIDS && i < arena->solid_count; i++) {
        add_solid(world, arena->solids[i], still);
    }
    for (int i = 0; i < arena->lift_count; i++) {
        const ArenaLift *lift = &arena->lifts[i];
        SurePath path = {.stops = &lift->travel, .stop_count = 1, .speed = lift->speed};
        add_solid(world, (ArenaSolid){lift->box, 0}, path);
    }
    return world;
}
