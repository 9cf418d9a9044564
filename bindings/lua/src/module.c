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

static int is_in_effect(lua_State *L)
{
    SureTuning tuning = sure_tuning_default();
    read_tuning(L, 1, &tuning);
    SureError error;
    const SureTunable *tunable = sure_tunable_find(read_string(L, 2, "a key"), &error);
    raise_unless(L, tunable, &error);
    lua_pushboolean(L, sure_tuning_in_effect(&tuning, tunable->key));
    return 1;
}

static void add_constants(lua_State *L)
{
    for (const Constant *constant = constants; constant->name; constant++) {
        push_plain_number(L, constant->value);
        lua_setfield(L, -2, constant->name);
    }
}

static void push_name_lists(lua_State *L)
{
    lua_newtable(L);
    for (const NameList *list = name_lists; list->title; list++) {
        push_names(L, list->names);
        lua_setfield(L, -2, list->title);
    }
}

int luaopen_surefoot(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"world", new_world},    {"unpack_world", unpack_world}, {"level", new_level},
        {"clock", new_clock},    {"input", new_input},           {"replay", new_replay},
        {"tuning", make_tuning}, {"in_effect", is_in_effect},    {NULL, NULL},
    };
    lua_newtable(L);
    add_functions(L, functions);
    add_constants(L);
    set_string(L, "version", sure_version());
    push_names(L, preset_names);
    lua_setfield(L, -2, "presets");
    push_tunables(L);
    lua_setfield(L, -2, "tunables");
    push_kinds(L);
    lua_setfield(L, -2, "kinds");
    push_name_lists(L);
    lua_setfield(L, -2, "names");
    return 1;
}
