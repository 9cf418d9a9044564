// Userdata with methods, read-only fields and a finalizer.
#include "binding.h"

#include <string.h>

// The upvalues are the methods and the class.
static int index_object(lua_State *L)
{
    const Class *type = lua_touserdata(L, lua_upvalueindex(2));
    lua_settop(L, 2);
    lua_pushvalue(L, 2);
    lua_rawget(L, lua_upvalueindex(1));
    if (lua_isnil(L, -1) && type->field && lua_type(L, 2) == LUA_TSTRING) {
        return type->field(L, lua_tostring(L, 2)) ? 1 : 0;
    }
    return 1;
}

static int refuse_assignment(lua_State *L)
{
    fail(L, "the fields of a Surefoot object are read-only");
}

static void fill_metatable(lua_State *L, const Class *type)
{
    lua_newtable(L);
    for (const luaL_Reg *const *list = type->methods; *list; list++) {
        add_functions(L, *list);
    }
    lua_pushlightuserdata(L, (void *)type);
    lua_pushcclosure(L, index_object, 2);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, refuse_assignment);
    lua_setfield(L, -2, "__newindex");
    set_string(L, "__metatable", type->name);
    set_string(L, "__name", type->name);
    if (type->close) {
        add_functions(L, (luaL_Reg[]){{"__gc", type->close}, {"__close", type->close}, {0}});
    }
}

void *new_object(lua_State *L, const Class *type)
{
    const Class **object = lua_newuserdata(L, type->size);
    memset((void *)object, 0, type->size);
    *object = type;
    lua_getfield(L, LUA_REGISTRYINDEX, type->name);
    if (!lua_istable(L, -1)) {
        lua_pop(L, 1);
        lua_newtable(L);
        fill_metatable(L, type);
        lua_pushvalue(L, -1);
        lua_setfield(L, LUA_REGISTRYINDEX, type->name);
    }
    lua_setmetatable(L, -2);
    return (void *)object;
}

// It goes by the object's own mark, since a script can give any userdata our metatable.
void *check_object(lua_State *L, int index, const Class *type)
{
    const Class **object = lua_touserdata(L, index);
    if (lua_type(L, index) != LUA_TUSERDATA || lua_rawlen(L, index) != type->size ||
        *object != type) {
        fail(L, "expected a %s, got %s%s", type->name, luaL_typename(L, index),
             index == 1 ? " (call methods with ':')" : "");
    }
    return (void *)object;
}

void add_functions(lua_State *L, const luaL_Reg *functions)
{
    for (; functions->name; functions++) {
        lua_pushcfunction(L, functions->func);
        lua_setfield(L, -2, functions->name);
    }
}

void *scratch(lua_State *L, int anchor, size_t count, size_t size)
{
    if (count > INT32_MAX / size) {
        fail(L, "there is too much to hold at once");
    }
    void *memory = lua_newuserdata(L, count * size);
    lua_rawseti(L, anchor, (int)lua_rawlen(L, anchor) + 1);
    return memory;
}
