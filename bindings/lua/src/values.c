// Reading and pushing plain values, with errors that name what is wrong.
#include "binding.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void fail(lua_State *L, const char *format, ...)
{
    char message[sizeof(SureError)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    luaL_error(L, "%s", message);
    abort(); // Not reached: Lua's headers just do not say that luaL_error never returns.
}

void raise_unless(lua_State *L, bool ok, const SureError *error)
{
    if (!ok) {
        fail(L, "%s", error->message);
    }
}

int verdict(lua_State *L, bool ok, const SureError *error)
{
    if (ok) {
        lua_pushboolean(L, true);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, error->message);
    return 2;
}

void expect_type(lua_State *L, int index, const char *name, int type)
{
    if (lua_type(L, index) != type) {
        fail(L, "%s must be a %s, got %s", name, lua_typename(L, type), luaL_typename(L, index));
    }
}

double read_number(lua_State *L, int index, const char *name)
{
    expect_type(L, index, name, LUA_TNUMBER);
    double value = lua_tonumber(L, index);
    if (!isfinite(value)) {
        fail(L, "%s must be finite", name);
    }
    return value;
}

double optional_number(lua_State *L, int index, const char *name, double otherwise)
{
    return lua_isnoneornil(L, index) ? otherwise : read_number(L, index, name);
}

int64_t read_whole(lua_State *L, int index, const char *name, int64_t min, int64_t max)
{
    double value = read_number(L, index, name);
    if (value < (double)min || value > (double)max || value != (double)(int64_t)value) {
        fail(L, "%s must be a whole number from %" PRId64 " to %" PRId64, name, min, max);
    }
    return (int64_t)value;
}

const char *read_string(lua_State *L, int index, const char *name)
{
    expect_type(L, index, name, LUA_TSTRING);
    return lua_tostring(L, index);
}

const char *optional_string(lua_State *L, int index, const char *name, const char *otherwise)
{
    return lua_isnoneornil(L, index) ? otherwise : read_string(L, index, name);
}

// Adds to a list of words that are separated by spaces, if there is room.
static void append_word(char *words, size_t capacity, const char *word)
{
    size_t used = strlen(words);
    size_t length = strlen(word);
    if (used + length + 2 > capacity) {
        return;
    }
    if (used > 0) {
        words[used++] = ' ';
    }
    memcpy(words + used, word, length + 1);
}

int find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++) {
        if (names[i][0] == name[0] && strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

const char *name_at(const char *const *names, uint32_t place)
{
    for (; place > 0 && *names; place--) {
        names++;
    }
    return *names;
}

int read_choice(lua_State *L, int index, const char *name, const char *const *choices)
{
    const char *given = read_string(L, index, name);
    int choice = find_name(choices, given);
    if (choice >= 0) {
        return choice;
    }
    char all[512] = "";
    for (int i = 0; choices[i]; i++) {
        append_word(all, sizeof all, choices[i]);
    }
    fail(L, "unknown %s '%s'; the choices are: %s", name, given, all);
}

// An id is a string, since that compares by value, keys a table and holds 64 bits in any Lua.
SureId read_id(lua_State *L, int index)
{
    const char *text = read_string(L, index, "an id");
    char *end;
    SureId id = {.index = (uint32_t)strtoul(text, &end, 10)};
    if (*end == ':') {
        id.generation = (uint32_t)strtoul(end + 1, &end, 10);
    }
    if (id.generation == 0 || *end) {
        fail(L, "'%s' is not the id of a shape or a grid", text);
    }
    return id;
}

int read_length(lua_State *L, int index, const char *name, int most)
{
    expect_type(L, index, name, LUA_TTABLE);
    size_t length = lua_rawlen(L, index);
    if (length > (size_t)most) {
        fail(L, "%s has more than %d items", name, most);
    }
    return (int)length;
}

double read_item(lua_State *L, int list, int position, const char *name)
{
    lua_rawgeti(L, list, position);
    if (lua_type(L, -1) != LUA_TNUMBER) {
        fail(L, "%s needs a number as item %d, got %s", name, position, luaL_typename(L, -1));
    }
    double value = read_number(L, lua_gettop(L), name);
    lua_pop(L, 1);
    return value;
}

static bool has_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    while (*words) {
        size_t here = strcspn(words, " ");
        if (here == length && strncmp(words, word, length) == 0) {
            return true;
        }
        words += here + (words[here] == ' ');
    }
    return false;
}

void check_options(lua_State *L, int index, const char *known)
{
    if (lua_isnoneornil(L, index)) {
        if (lua_gettop(L) < index) {
            lua_settop(L, index);
        }
        lua_newtable(L);
        lua_replace(L, index);
    }
    if (!lua_istable(L, index)) {
        fail(L, "expected a table with any of: %s; got %s", known, luaL_typename(L, index));
    }
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const char *key = read_string(L, lua_gettop(L) - 1, "a key");
        if (!has_word(known, key)) {
            fail(L, "unknown key '%s'; the keys are: %s", key, known);
        }
    }
}

int push_option(lua_State *L, int table, const char *name)
{
    lua_getfield(L, table, name);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        return 0;
    }
    return lua_gettop(L);
}

double number_option(lua_State *L, int table, const char *name, double otherwise)
{
    int index = push_option(L, table, name);
    if (index) {
        otherwise = read_number(L, index, name);
        lua_pop(L, 1);
    }
    return otherwise;
}

int64_t whole_option(lua_State *L, int table, const char *name, int64_t otherwise, int64_t max)
{
    int index = push_option(L, table, name);
    if (index) {
        otherwise = read_whole(L, index, name, 0, max);
        lua_pop(L, 1);
    }
    return otherwise;
}

bool switch_option(lua_State *L, int table, const char *name)
{
    lua_getfield(L, table, name);
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

void push_whole(lua_State *L, int64_t value)
{
#if LUA_VERSION_NUM >= 503
    lua_pushinteger(L, value);
#else
    lua_pushnumber(L, (double)value);
#endif
}

void push_plain_number(lua_State *L, double value)
{
    if (fabs(value) <= INT32_MAX && value == (int32_t)value) {
        push_whole(L, (int32_t)value);
    } else {
        lua_pushnumber(L, value);
    }
}

void push_index(lua_State *L, int index)
{
    if (index < 0) {
        lua_pushnil(L);
    } else {
        push_whole(L, (int64_t)index + 1);
    }
}

void push_id(lua_State *L, SureId id)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRIu32 ":%" PRIu32, id.index, id.generation);
    lua_pushstring(L, text);
}

void push_hash(lua_State *L, uint64_t hash)
{
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    lua_pushstring(L, text);
}

void push_names(lua_State *L, const char *const *names)
{
    lua_newtable(L);
    for (int i = 0; names[i]; i++) {
        lua_pushstring(L, names[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

double color_channel(uint32_t color, int channel)
{
    int shift = 8 * (COLOR_CHANNELS - 1 - channel);
    return (color >> shift & UINT8_MAX) / (double)UINT8_MAX;
}

void set_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

void set_whole(lua_State *L, const char *name, int64_t value)
{
    push_whole(L, value);
    lua_setfield(L, -2, name);
}

void set_switch(lua_State *L, const char *name, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

void set_string(lua_State *L, const char *name, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}
