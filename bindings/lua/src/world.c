// The world object: its lifetime, its tick, its direction of y and its snapshots.
#include "binding.h"

// Lua 5.1 counts exactly up to 2^53.
#define LAST_TICK ((int64_t)1 << 52)

static const Class world_class;

World *check_world(lua_State *L, int index)
{
    return check_object(L, index, &world_class);
}

const SureWorld *open_world(lua_State *L, const World *world)
{
    if (!world->core) {
        fail(L, "this world has been closed");
    }
    return world->core;
}

void check_at_rest(lua_State *L, const World *world)
{
    if (world->running) {
        fail(L, "this cannot be done from a move or a rule, while the world is in a step");
    }
}

SureWorld *edit_world(lua_State *L, const World *world)
{
    check_at_rest(L, world);
    open_world(L, world);
    return world->core;
}

// Subtracting from 0, unlike negating, never makes a negative zero.
double flip_y(const World *world, double y)
{
    return world && world->y_up ? 0 - y : y;
}

SureVec2 flip(const World *world, SureVec2 v)
{
    return (SureVec2){v.x, flip_y(world, v.y)};
}

SureRect flip_rect(const World *world, SureRect rect)
{
    if (world && world->y_up) {
        rect.y = 0 - (rect.y + rect.height);
    }
    return rect;
}

SureVec2 read_vector(lua_State *L, int index, const World *world)
{
    double x = read_number(L, index, "x");
    return flip(world, (SureVec2){x, read_number(L, index + 1, "y")});
}

SureRect read_rect(lua_State *L, int index, const World *world)
{
    SureRect rect;
    rect.x = read_number(L, index, "x");
    rect.y = read_number(L, index + 1, "y");
    rect.width = read_number(L, index + 2, "width");
    rect.height = read_number(L, index + 3, "height");
    return flip_rect(world, rect);
}

SureVec2 read_velocity(lua_State *L, int index, const World *world)
{
    SureVec2 velocity = read_vector(L, index, world);
    if (fabs(velocity.x) > SURE_MAX_SPEED || fabs(velocity.y) > SURE_MAX_SPEED) {
        fail(L, "a velocity must be within %.0f px/s", SURE_MAX_SPEED);
    }
    return velocity;
}

int push_vector(lua_State *L, const World *world, SureVec2 v)
{
    v = flip(world, v);
    lua_pushnumber(L, v.x);
    lua_pushnumber(L, v.y);
    return 2;
}

int push_rect(lua_State *L, const World *world, SureRect rect)
{
    rect = flip_rect(world, rect);
    lua_pushnumber(L, rect.x);
    lua_pushnumber(L, rect.y);
    lua_pushnumber(L, rect.width);
    lua_pushnumber(L, rect.height);
    return 4;
}

void push_points(lua_State *L, const World *world, const SureVec2 *points, int count)
{
    lua_createtable(L, 2 * count, 0);
    for (int i = 0; i < count; i++) {
        push_vector(L, world, points[i]);
        lua_rawseti(L, -3, 2 * i + 2);
        lua_rawseti(L, -2, 2 * i + 1);
    }
}

World *push_world(lua_State *L, bool y_up)
{
    World *world = new_object(L, &world_class, 0);
    world->y_up = y_up;
    return world;
}

int new_world(lua_State *L)
{
    check_options(L, 1, "tick_rate y_up");
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = (int)whole_option(L, 1, "tick_rate", def.tick_rate, INT32_MAX);
    World *world = push_world(L, switch_option(L, 1, "y_up"));
    SureError error;
    world->core = sure_world_create(&def, &error);
    raise_unless(L, world->core, &error);
    return 1;
}

int unpack_world(lua_State *L)
{
    const char *bytes = read_string(L, 1, "a packed world");
    check_options(L, 2, "y_up");
    World *world = push_world(L, switch_option(L, 2, "y_up"));
    SureError error;
    world->core = sure_world_unpack(bytes, lua_rawlen(L, 1), NULL, &error);
    raise_unless(L, world->core, &error);
    return 1;
}

static int world_close(lua_State *L)
{
    World *world = check_world(L, 1);
    check_at_rest(L, world);
    if (world->level) {
        sure_level_destroy(world->level);
    } else {
        sure_world_destroy(world->core);
    }
    world->level = NULL;
    world->core = NULL;
    return 0;
}

static int world_advance(lua_State *L)
{
    World *world = check_world(L, 1);
    edit_world(L, world);
    push_whole(L, ++world->tick);
    return 1;
}

static int world_set_tick(lua_State *L)
{
    World *world = check_world(L, 1);
    check_at_rest(L, world);
    world->tick = read_whole(L, 2, "tick", 0, LAST_TICK);
    return 0;
}

static int world_bounds(lua_State *L)
{
    World *world = check_world(L, 1);
    return push_rect(L, world, sure_world_bounds(open_world(L, world)));
}

static int world_seal(lua_State *L)
{
    sure_world_seal(edit_world(L, check_world(L, 1)));
    return 0;
}

static int world_hash(lua_State *L)
{
    push_hash(L, sure_world_hash(open_world(L, check_world(L, 1))));
    return 1;
}

static size_t write_snapshot(lua_State *L, void *bytes, size_t room)
{
    return sure_world_save(open_world(L, check_world(L, 1)), bytes, room);
}

static int world_save(lua_State *L)
{
    return push_written(L, write_snapshot);
}

static size_t write_pack(lua_State *L, void *bytes, size_t room)
{
    return sure_world_pack(open_world(L, check_world(L, 1)), bytes, room);
}

static int world_pack(lua_State *L)
{
    return push_written(L, write_pack);
}

static int world_restore(lua_State *L)
{
    World *world = check_world(L, 1);
    const char *bytes = read_string(L, 2, "a snapshot");
    SureError error;
    raise_unless(L, sure_world_restore(edit_world(L, world), bytes, lua_rawlen(L, 2), &error),
                 &error);
    return 0;
}

static const luaL_Reg world_methods[] = {
    {"advance", world_advance}, {"set_tick", world_set_tick},
    {"bounds", world_bounds},   {"seal", world_seal},
    {"hash", world_hash},       {"save", world_save},
    {"restore", world_restore}, {"pack", world_pack},
    {"close", world_close},     {NULL, NULL},
};

static int get_tick(lua_State *L)
{
    push_whole(L, check_world(L, 1)->tick);
    return 1;
}

static int get_tick_rate(lua_State *L)
{
    push_whole(L, sure_world_tick_rate(open_world(L, check_world(L, 1))));
    return 1;
}

static int get_y_up(lua_State *L)
{
    lua_pushboolean(L, check_world(L, 1)->y_up);
    return 1;
}

static int get_pickups(lua_State *L)
{
    push_whole(L, sure_world_pickup_count(open_world(L, check_world(L, 1))));
    return 1;
}

static const luaL_Reg world_getters[] = {
    {"tick", get_tick}, {"tick_rate", get_tick_rate}, {"y_up", get_y_up}, {"pickups", get_pickups},
    {NULL, NULL},
};

static const Class world_class = {
    .name = "surefoot.World",
    .size = sizeof(World),
    .methods =
        (const luaL_Reg *const[]){world_methods, shape_methods, grid_methods, item_methods,
                                  query_methods, show_methods, thing_makers, character_makers,
                                  crowd_makers, mover_makers, camera_makers, animator_makers, NULL},
    .getters = world_getters,
    .close = world_close,
};
