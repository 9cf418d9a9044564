// What `require "surefoot"` returns.
#include "binding.h"

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    int luaopen_surefoot(lua_State *L);

static int make_tuning(lua_State *L)
{
    SureTuning tuning = sure_tuning_default();
    read_tuning(L, 1, &tuning);
    push_tuning(L, &tuning);
    return 1;
}

static void push_presets(lua_State *L)
{
    lua_newtable(L);
    for (int i = 0; sure_preset_name(i); i++) {
        lua_pushstring(L, sure_preset_name(i));
        lua_rawseti(L, -2, i + 1);
    }
}

int luaopen_surefoot(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"world", new_world},    {"clock", new_clock}, {"replay", new_replay},
        {"tuning", make_tuning}, {NULL, NULL},
    };
    lua_newtable(L);
    add_functions(L, functions);
    set_string(L, "version", sure_version());
    push_presets(L);
    lua_setfield(L, -2, "presets");
    push_tunables(L);
    lua_setfield(L, -2, "tunables");
    return 1;
}
