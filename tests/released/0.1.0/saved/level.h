// The level of world.pack and world.snapshot, and the changes that the snapshot holds.
#include <surefoot/surefoot.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Level {
    SureWorld *world;
    SureId grid, ramp, rope, ball, lift, raft, door;
    SureId crate, later_grid; // added by change_level
} Level;

static SureError level_error;

static void require(bool success)
{
    if (!success) {
        fprintf(stderr, "%s\n", level_error.message);
        exit(1);
    }
}

static SureId add_shape(Level *level, SureShapeDef def)
{
    SureId id = sure_world_add_shape(level->world, &def, &level_error);
    require(id.generation);
    return id;
}

static SureTile define_tile(Level *level, SureGeometry part, uint32_t tag)
{
    SureTileDef def = sure_tile_def_default();
    def.parts = &part;
    def.part_count = 1;
    def.surface.tag = tag;
    SureTile tile = sure_world_define_tile(level->world, level->grid, &def, &level_error);
    require(tile);
    return tile;
}

static void set_tile(Level *level, SureId grid, int column, int row, SureTile tile)
{
    require(sure_world_set_tile(level->world, grid, column, row, tile, &level_error));
}

static Level build_level(void)
{
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = 120;
    Level level = {.world = sure_world_create(&def, &level_error)};
    require(level.world);
    level.grid = sure_world_add_picture(level.world,
                                        "..........*.\n"
                                        "..==.....H..\n"
                                        "...../#\\.H.^\n"
                                        "############\n",
                                        NULL, &level_error);
    require(level.grid.generation);
    set_tile(&level, level.grid, 3, 2, define_tile(&level, sure_box(0, 12, 16, 4), 11));

    SureVec2 corners[] = {{200, 48}, {260, 20}, {260, 48}};
    SureShapeDef ramp = sure_shape_def_default(sure_polygon(corners, 3));
    ramp.surface = (SureSurface){.layers = 5, .tag = 21, .friction = 0.25, .conveyor = -30};
    level.ramp = add_shape(&level, ramp);

    SureVec2 knots[] = {{260, 20}, {300, 24}, {340, 20}};
    SureShapeDef rope = sure_shape_def_default(sure_polyline(knots, 3));
    rope.surface.role = SURE_ROLE_ONE_WAY;
    rope.surface.no_drop = true;
    level.rope = add_shape(&level, rope);

    SureShapeDef ball = sure_shape_def_default(sure_circle(380, 10, 12.5));
    ball.surface.role = SURE_ROLE_CHECKPOINT;
    level.ball = add_shape(&level, ball);

    SureVec2 stops[] = {{0, -60}, {80, -60}};
    SureShapeDef lift = sure_shape_def_default(sure_box(400, 40, 32, 8));
    lift.path = (SurePath){stops, 2, 60, 0.5, true};
    level.lift = add_shape(&level, lift);

    level.raft = add_shape(&level, sure_shape_def_default(sure_box(-60, 48, 40, 8)));
    level.door = add_shape(&level, sure_shape_def_default(sure_box(130, -16, 4, 64)));
    sure_world_seal(level.world);
    return level;
}

static void change_level(Level *level)
{
    SureWorld *world = level->world;
    set_tile(level, level->grid, 2, 1, SURE_TILE_EMPTY);
    set_tile(level, level->grid, 4, 2, define_tile(level, sure_box(0, 8, 16, 8), 12));
    require(sure_world_move_shape(world, level->raft, 7, (SureVec2){3, -2}, &level_error));
    require(sure_world_remove(world, level->door, &level_error));

    SureId gone = add_shape(level, sure_shape_def_default(sure_box(0, -90, 1, 1)));
    level->crate = add_shape(level, sure_shape_def_default(sure_box(500, 8, 10, 20)));
    SureGridDef grid = sure_grid_def_default(3, 2);
    grid.origin = (SureVec2){600, -8};
    grid.cell_size = (SureVec2){8, 4};
    level->later_grid = sure_world_add_grid(world, &grid, &level_error);
    set_tile(level, level->later_grid, 2, 1, SURE_TILE_CHECKPOINT);
    require(sure_world_remove(world, gone, &level_error));
}
