// Buttons as a table, such as { right = true, x = 0.5 }.
#include "binding.h"

#include <string.h>

// The key of the stick.
#define STICK "x"

unsigned read_button(lua_State *L, int index)
{
    return 1U << read_choice(L, index, "button", button_names);
}

// A table with a metatable may give buttons that it does not hold itself.
static SureButtons ask_for_each(lua_State *L, int table)
{
    unsigned held = 0;
    for (int bit = 0; button_names[bit]; bit++) {
        held |= (unsigned)switch_option(L, table, button_names[bit]) << bit;
    }
    return sure_buttons(held, number_option(L, table, STICK, 0));
}

SureButtons read_buttons(lua_State *L, int table)
{
    if (lua_isnoneornil(L, table)) {
        return sure_buttons(0, 0);
    }
    if (!lua_istable(L, table)) {
        fail(L, "expected a table of buttons, got %s", luaL_typename(L, table));
    }
    unsigned held = 0;
    double stick = 0;
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key)) {
        const char *name = read_string(L, key, "a key");
        int bit = find_name(button_names, name);
        if (bit >= 0) {
            held |= (unsigned)lua_toboolean(L, key + 1) << bit;
        } else if (strcmp(name, STICK) == 0) {
            stick = read_number(L, key + 1, STICK);
        } else {
            fail(L, "unknown key '%s'; the keys are: " BUTTON_KEYS " " STICK, name);
        }
    }
    if (lua_getmetatable(L, table)) {
        lua_pop(L, 1);
        return ask_for_each(L, table);
    }
    return sure_buttons(held, stick);
}

// Pops a value into the table under it. A nil for a key that is absent would make Lua 5.1 grow it.
static void change_field(lua_State *L, const char *name)
{
    lua_getfield(L, -2, name);
    bool is_same = lua_rawequal(L, -1, -2);
    lua_pop(L, is_same ? 2 : 1);
    if (!is_same) {
        lua_setfield(L, -2, name);
    }
}

void fill_buttons(lua_State *L, SureButtons buttons)
{
    for (int bit = 0; button_names[bit]; bit++) {
        if (buttons.held & 1U << bit) {
            lua_pushboolean(L, true);
        } else {
            lua_pushnil(L);
        }
        change_field(L, button_names[bit]);
    }
    if (buttons.axis != 0) {
        lua_pushnumber(L, (double)buttons.axis / SURE_AXIS_MAX);
    } else {
        lua_pushnil(L);
    }
    change_field(L, STICK);
}
