// Collecting what the library gives, in memory that is used again so as to make no garbage.
#include "binding.h"

#include <string.h>

// The registry's key for the memory that is not in use.
#define SPARE_MEMORY "surefoot.spare"

// More than this is left to the garbage collector.
#define MOST_SPARE_BYTES ((size_t)1 << 20)

// The memory is taken out of the registry, since a callback may start a gathering of its own.
Gathered begin_gathering(lua_State *L)
{
    lua_getfield(L, LUA_REGISTRYINDEX, SPARE_MEMORY);
    Gathered gathered = {.bytes = lua_touserdata(L, -1), .index = lua_gettop(L)};
    gathered.room = gathered.bytes ? lua_rawlen(L, -1) : 0;
    lua_pushboolean(L, false);
    lua_setfield(L, LUA_REGISTRYINDEX, SPARE_MEMORY);
    return gathered;
}

void gather(Gathered *gathered, const void *bytes, size_t size)
{
    if (size > 0 && gathered->size + size <= gathered->room) {
        memcpy(gathered->bytes + gathered->size, bytes, size);
    }
    gathered->size += size;
}

bool gather_again(lua_State *L, Gathered *gathered)
{
    if (gathered->size <= gathered->room) {
        return false;
    }
    if (gathered->size > INT32_MAX / 2) {
        fail(L, "there is too much to hold at once");
    }
    gathered->room = gathered->size + gathered->size / 2;
    gathered->size = 0;
    gathered->bytes = lua_newuserdata(L, gathered->room);
    lua_replace(L, gathered->index);
    return true;
}

void end_gathering(lua_State *L, const Gathered *gathered)
{
    if (gathered->room <= MOST_SPARE_BYTES) {
        lua_pushvalue(L, gathered->index);
        lua_setfield(L, LUA_REGISTRYINDEX, SPARE_MEMORY);
    }
}

int push_written(lua_State *L, WriteFn *write)
{
    Gathered written = begin_gathering(L);
    do {
        written.size = write(L, written.bytes, written.room) + 1; // text needs a terminator
    } while (gather_again(L, &written));
    lua_pushlstring(L, written.bytes, written.size - 1);
    end_gathering(L, &written);
    return 1;
}
