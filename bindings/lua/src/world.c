// The world object: its lifetime, its tick, its direction of y and its snapshots.
#include "binding.h"

#include <string.h>

// Lua 5.1 counts exactly up to 2^53.
#define LAST_TICK ((int64_t)1 << 52)

static const Class world_class;

World *check_world(lua_State *L, int index)
{
    return check_object(L, index, &world_class);
}

SureWorld *open_world(lua_State *L, const World *world)
{
    if (!world->core) {
        fail(L, "this world has been closed");
    }
    return world->core;
}

// Subtracting from 0, unlike negating, never makes a negative zero.
SureVec2 flip(const World *world, SureVec2 v)
{
    return (SureVec2){v.x, world->y_up ? 0 - v.y : v.y};
}

SureRect flip_rect(const World *world, SureRect rect)
{
    if (world->y_up) {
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

int new_world(lua_State *L)
{
    check_options(L, 1, "tick_rate y_up");
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = (int)whole_option(L, 1, "tick_rate", def.tick_rate, INT32_MAX);
    World *world = new_object(L, &world_class);
    world->y_up = switch_option(L, 1, "y_up");
    SureError error;
    world->core = sure_world_create(&def, &error);
    raise_unless(L, world->core, &error);
    return 1;
}

static int world_close(lua_State *L)
{
    World *world = check_world(L, 1);
    sure_world_destroy(world->core);
    world->core = NULL;
    return 0;
}

static int world_advance(lua_State *L)
{
    World *world = check_world(L, 1);
    open_world(L, world);
    push_whole(L, ++world->tick);
    return 1;
}

static int world_set_tick(lua_State *L)
{
    World *world = check_world(L, 1);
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
    sure_world_seal(open_world(L, check_world(L, 1)));
    return 0;
}

static int world_hash(lua_State *L)
{
    push_hash(L, sure_world_hash(open_world(L, check_world(L, 1))));
    return 1;
}

static int world_save(lua_State *L)
{
    World *world = check_world(L, 1);
    char *bytes = NULL;
    size_t room = 0;
    size_t size;
    while ((size = sure_world_save(open_world(L, world), bytes, room)) > room) {
        lua_settop(L, 1);
        bytes = lua_newuserdata(L, room = size);
    }
    lua_pushlstring(L, bytes, size);
    return 1;
}

static int world_restore(lua_State *L)
{
    World *world = check_world(L, 1);
    const char *bytes = read_string(L, 2, "a snapshot");
    SureError error;
    raise_unless(L, sure_world_restore(open_world(L, world), bytes, lua_rawlen(L, 2), &error),
                 &error);
    return 0;
}

static bool world_field(lua_State *L, const char *name)
{
    World *world = check_world(L, 1);
    if (strcmp(name, "tick") == 0) {
        push_whole(L, world->tick);
    } else if (strcmp(name, "tick_rate") == 0) {
        push_whole(L, sure_world_tick_rate(open_world(L, world)));
    } else if (strcmp(name, "y_up") == 0) {
        lua_pushboolean(L, world->y_up);
    } else {
        return false;
    }
    return true;
}

static const luaL_Reg world_methods[] = {
    {"advance", world_advance}, {"set_tick", world_set_tick}, {"bounds", world_bounds},
    {"seal", world_seal},       {"hash", world_hash},         {"save", world_save},
    {"restore", world_restore}, {"close", world_close},       {NULL, NULL},
};

static const Class world_class = {
    .name = "surefoot.World",
    .size = sizeof(World),
    .methods = (const luaL_Reg *const[]){world_methods, shape_methods, grid_methods, query_methods,
                                         spawn_methods, NULL},
    .field = world_field,
    .close = world_close,
};
