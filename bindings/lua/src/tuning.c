// Tunings as tables. Every key comes from the library's table of tunables.
#include "binding.h"

#include <stdio.h>
#include <string.h>

// Pops a value into the table at `flat`, under the tunable's own spelling of its key.
static void note_value(lua_State *L, int flat, const char *key)
{
    SureError error;
    const SureTunable *tunable = sure_tunable_find(key, &error);
    raise_unless(L, tunable, &error);
    if (push_option(L, flat, tunable->key)) {
        fail(L, "%s is given twice", tunable->key);
    }
    lua_setfield(L, flat, tunable->key);
}

static void note_section(lua_State *L, int flat, const char *section, int table)
{
    for (lua_pushnil(L); lua_next(L, table);) {
        char key[128];
        snprintf(key, sizeof key, "%s.%s", section, read_string(L, table + 1, "a tunable's name"));
        note_value(L, flat, key);
    }
}

// Pushes a table of every value given, whether as jump = {speed = 1} or as ["jump.speed"] = 1.
static int flatten(lua_State *L, int table)
{
    lua_newtable(L);
    int flat = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, flat + 1)) {
        const char *key = read_string(L, flat + 1, "a tunable's name");
        if (lua_istable(L, flat + 2)) {
            note_section(L, flat, key, flat + 2);
        } else if (strcmp(key, "preset") != 0 && strcmp(key, "scale") != 0) {
            note_value(L, flat, key);
        }
    }
    return flat;
}

static void apply_value(lua_State *L, int index, const char *key, SureTuning *tuning)
{
    SureError error;
    bool ok;
    if (lua_type(L, index) == LUA_TNUMBER) {
        ok = sure_tuning_set(tuning, key, lua_tonumber(L, index), &error);
    } else if (lua_isboolean(L, index)) {
        ok = sure_tuning_set_text(tuning, key, lua_toboolean(L, index) ? "true" : "false", &error);
    } else if (lua_type(L, index) == LUA_TSTRING) {
        ok = sure_tuning_set_text(tuning, key, lua_tostring(L, index), &error);
    } else {
        fail(L, "%s must be a number, a word or a boolean, got %s", key, luaL_typename(L, index));
    }
    raise_unless(L, ok, &error);
}

static void apply_preset(lua_State *L, int index, SureTuning *tuning)
{
    SureError error;
    raise_unless(L, sure_tuning_preset(tuning, read_string(L, index, "preset"), &error), &error);
}

void read_tuning(lua_State *L, int index, SureTuning *tuning)
{
    if (lua_isnoneornil(L, index)) {
        return;
    }
    if (lua_type(L, index) == LUA_TSTRING) {
        apply_preset(L, index, tuning);
        return;
    }
    if (!lua_istable(L, index)) {
        fail(L, "a tuning must be a preset's name or a table, got %s", luaL_typename(L, index));
    }
    int top = lua_gettop(L);
    if (push_option(L, index, "preset")) {
        apply_preset(L, top + 1, tuning);
    }
    // In the library's order, since one tunable can switch off another and a table has no order.
    int flat = flatten(L, index);
    for (int i = 0; i < sure_tunable_count(); i++, lua_settop(L, flat)) {
        const char *key = sure_tunable_at(i)->key;
        if (push_option(L, flat, key)) {
            apply_value(L, flat + 1, key, tuning);
        }
    }
    SureError error;
    raise_unless(L, sure_tuning_scale(tuning, number_option(L, index, "scale", 1), &error), &error);
    lua_settop(L, top);
}

static void push_value(lua_State *L, const SureTuning *tuning, const SureTunable *tunable)
{
    char text[SURE_TUNING_TEXT_SIZE];
    sure_tuning_get_text(tuning, tunable->key, text);
    double value = sure_tuning_get(tuning, tunable->key);
    if (tunable->type == SURE_TUNABLE_SWITCH) {
        lua_pushboolean(L, value != 0);
    } else if (text[0] >= 'a' && text[0] <= 'z') {
        lua_pushstring(L, text);
    } else if (tunable->type == SURE_TUNABLE_INTEGER) {
        push_whole(L, (int64_t)value);
    } else {
        lua_pushnumber(L, value);
    }
}

void push_tuning(lua_State *L, const SureTuning *tuning)
{
    lua_newtable(L);
    int sections = lua_gettop(L);
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        if (!push_option(L, sections, tunable->section)) {
            lua_newtable(L);
        }
        push_value(L, tuning, tunable);
        lua_setfield(L, -2, tunable->name);
        lua_setfield(L, sections, tunable->section);
    }
}

static void push_tunable(lua_State *L, const SureTunable *tunable, const SureTuning *defaults)
{
    push_record(L, NULL, tunable_fields, tunable);
    push_value(L, defaults, tunable);
    lua_setfield(L, -2, "default");
    lua_newtable(L);
    for (int i = 0; tunable->words[i].text; i++) {
        lua_pushstring(L, tunable->words[i].text);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "words");
}

void push_tunables(lua_State *L)
{
    SureTuning defaults = sure_tuning_default();
    lua_newtable(L);
    for (int i = 0; i < sure_tunable_count(); i++) {
        push_tunable(L, sure_tunable_at(i), &defaults);
        lua_rawseti(L, -2, i + 1);
    }
}
