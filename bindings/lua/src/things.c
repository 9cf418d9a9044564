// Things: their kinds and settings, adding them to a world, and what has become of them in a game.
#include "binding.h"

#include <stdio.h>
#include <string.h>

// A setting's value as a rule would give it.
static const char *read_setting(lua_State *L, int index, const char *key,
                                char text[SURE_SETTING_TEXT_SIZE])
{
    if (lua_isboolean(L, index)) {
        return lua_toboolean(L, index) ? "true" : "false";
    }
    if (lua_type(L, index) == LUA_TNUMBER) {
        return sure_number_format(read_number(L, index, key), text);
    }
    if (lua_istable(L, index) && lua_rawlen(L, index) == 2) {
        char x[SURE_NUMBER_SIZE];
        char y[SURE_NUMBER_SIZE];
        snprintf(text, SURE_SETTING_TEXT_SIZE, "%s,%s",
                 sure_number_format(read_item(L, index, 1, key), x),
                 sure_number_format(read_item(L, index, 2, key), y));
        return text;
    }
    return read_string(L, index, key);
}

static void read_settings(lua_State *L, int table, SureThing *thing)
{
    luaL_checktype(L, table, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        const char *key = read_string(L, value - 1, "a setting's name");
        char text[SURE_SETTING_TEXT_SIZE];
        SureError error;
        raise_unless(L, sure_thing_set_text(thing, key, read_setting(L, value, key, text), &error),
                     &error);
    }
}

static double height_of(const SureGeometry *geometry)
{
    if (geometry->type == SURE_GEOMETRY_BOX) {
        return geometry->box.height;
    }
    if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        return 2 * geometry->radius;
    }
    double top = INFINITY;
    double bottom = -INFINITY;
    for (int i = 0; i < geometry->point_count; i++) {
        top = fmin(top, geometry->points[i].y);
        bottom = fmax(bottom, geometry->points[i].y);
    }
    return bottom - top;
}

// Turns the script's settings into the library's, and back again. Under y-up a pivot is measured
// from the bottom left corner.
static void flip_thing(const World *world, SureThing *thing, const SureGeometry *geometry)
{
    thing->y = flip_y(world, thing->y);
    thing->target = flip(world, thing->target);
    if (world->y_up) {
        thing->pivot.y = height_of(geometry) - thing->pivot.y;
    }
}

static int world_add_thing(lua_State *L)
{
    World *world = check_world(L, 1);
    lua_settop(L, 4);
    SureThingKind kind = (SureThingKind)read_choice(L, 2, "kind", thing_kind_names);
    SureThing thing = sure_thing_default(kind, 1);
    if (!lua_isnil(L, 4)) {
        read_settings(L, 4, &thing);
    }
    SureShapeDef shape = read_shape(L, 3, world);
    flip_thing(world, &thing, &shape.geometry);
    SureError error;
    SureId id = sure_world_add_thing(edit_world(L, world), &shape, &thing, &error);
    raise_unless(L, id.generation != 0, &error);
    push_id(L, id);
    return 1;
}

// Pushes a setting in a form that read_setting takes back, or nil for one that is not set.
static void push_setting(lua_State *L, const SureThing *thing, const SureThingSetting *setting)
{
    char text[SURE_SETTING_TEXT_SIZE];
    size_t length = strlen(sure_thing_get_text(thing, setting->key, text));
    size_t comma = strcspn(text, ",");
    SureVec2 value;
    if (strcmp(text, "none") == 0 && setting->type != SURE_SETTING_BREAK_BY) {
        lua_pushnil(L);
    } else if (setting->type == SURE_SETTING_SWITCH) {
        lua_pushboolean(L, strcmp(text, "true") == 0);
    } else if (setting->type == SURE_SETTING_FLAG || !sure_number_parse(text, comma, &value.x)) {
        lua_pushstring(L, text);
    } else if (comma < length &&
               sure_number_parse(text + comma + 1, length - comma - 1, &value.y)) {
        push_points(L, NULL, &value, 1);
    } else {
        lua_pushnumber(L, value.x);
    }
}

static bool has_setting(SureThingKind kind, const SureThingSetting *setting)
{
    return setting->kinds & 1U << kind;
}

static int world_thing(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    const SureThing *found = sure_world_thing(open_world(L, world), id);
    SureItem item;
    if (!found || !sure_world_item(open_world(L, world), id, &item, NULL)) {
        lua_pushnil(L);
        return 1;
    }
    SureThing thing = *found;
    flip_thing(world, &thing, &item.shape.geometry);
    push_record(L, world, thing_fields, &thing);
    lua_newtable(L);
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const SureThingSetting *setting = sure_thing_setting_at(i);
        if (has_setting(thing.kind, setting)) {
            push_setting(L, &thing, setting);
            lua_setfield(L, -2, setting->key);
        }
    }
    lua_setfield(L, -2, "settings");
    return 1;
}

const luaL_Reg thing_makers[] = {
    {"add_thing", world_add_thing},
    {"thing", world_thing},
    {NULL, NULL},
};

static void push_settings_of(lua_State *L, SureThingKind kind)
{
    SureThing defaults = sure_thing_default(kind, 1);
    lua_newtable(L);
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const SureThingSetting *setting = sure_thing_setting_at(i);
        if (has_setting(kind, setting)) {
            push_record(L, NULL, setting_fields, setting);
            push_setting(L, &defaults, setting);
            lua_setfield(L, -2, "default");
            lua_rawseti(L, -2, (int)lua_rawlen(L, -2) + 1);
        }
    }
}

void push_kinds(lua_State *L)
{
    lua_newtable(L);
    for (int kind = 0; thing_kind_names[kind]; kind++) {
        lua_newtable(L);
        set_string(L, "name", thing_kind_names[kind]);
        set_string(L, "help", sure_thing_kind_help(kind));
        push_settings_of(L, (SureThingKind)kind);
        lua_setfield(L, -2, "settings");
        lua_rawseti(L, -2, kind + 1);
    }
}

// The games that a change to the level has to reach. Between steps that is every player's. A rule
// changes its own, and the step hands that on.
static SureGame *games_to_change(lua_State *L, const Character *character, int *count)
{
    check_turn(L, character);
    const Running *running = running_for(character);
    if (running && running->step) {
        fail(L, "a move may run more than once in a tick, so only a rule can change the level");
    }
    *count = running ? 1 : character->party->count;
    return running ? character->game : character->party->games;
}

static int game_flag(lua_State *L)
{
    const Character *character = check_game(L);
    const char *name = read_string(L, 2, "a flag");
    lua_pushboolean(L, sure_game_flag(character->game, game_def(L, character), name));
    return 1;
}

static int game_set_flag(lua_State *L)
{
    const Character *character = check_game(L);
    const char *name = read_string(L, 2, "a flag");
    luaL_checktype(L, 3, LUA_TBOOLEAN);
    int count;
    SureGame *games = games_to_change(L, character, &count);
    for (int i = 0; i < count; i++) {
        if (!sure_game_set_flag(&games[i], game_def(L, character), name, lua_toboolean(L, 3))) {
            fail(L, "cannot set the flag '%s': it is `all`, or no thing names it", name);
        }
    }
    return 0;
}

static int read_own_index(lua_State *L)
{
    return (int)read_whole(L, 2, "the index", 1, SURE_OWN_NUMBERS) - 1;
}

static int game_own(lua_State *L)
{
    const Character *character = check_game(L);
    push_whole(L, character->game->own[read_own_index(L)]);
    return 1;
}

static int game_set_own(lua_State *L)
{
    const Character *character = check_game(L);
    int index = read_own_index(L);
    int32_t value = (int32_t)read_whole(L, 3, "the value", INT32_MIN, INT32_MAX);
    int count;
    SureGame *games = games_to_change(L, character, &count);
    for (int i = 0; i < count; i++) {
        games[i].own[index] = value;
    }
    return 0;
}

static int game_thing(lua_State *L)
{
    const Character *character = check_game(L);
    SureId id = read_id(L, 2);
    SureThingState state = sure_game_thing(character->game, game_def(L, character), id);
    push_record(L, NULL, thing_state_fields, &state);
    return 1;
}

static int game_happenings(lua_State *L)
{
    const SureThingsResult *things = &result_of(check_game(L))->things;
    lua_newtable(L);
    for (int i = 0; i < things->count; i++) {
        SureHappening happening = things->list[i];
        push_record(L, NULL, happening_fields, &happening);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

const luaL_Reg thing_methods[] = {
    {"flag", game_flag},   {"set_flag", game_set_flag},
    {"own", game_own},     {"set_own", game_set_own},
    {"thing", game_thing}, {"happenings", game_happenings},
    {NULL, NULL},
};
