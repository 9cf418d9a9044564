// Things: adding them to a world, and what has become of them in a game.
#include "binding.h"

// A set of kinds is 32 bits, so there can be no more.
#define MOST_KINDS 32

static SureThingKind read_kind(lua_State *L, int index)
{
    const char *names[MOST_KINDS + 1] = {0};
    for (int kind = 0; kind < MOST_KINDS; kind++) {
        names[kind] = sure_thing_kind_name(kind);
    }
    return (SureThingKind)read_choice(L, index, "kind", names);
}

// A setting's value as a rule would give it.
static const char *read_setting(lua_State *L, int index, const char *key,
                                char digits[SURE_NUMBER_SIZE])
{
    if (lua_isboolean(L, index)) {
        return lua_toboolean(L, index) ? "true" : "false";
    }
    if (lua_type(L, index) == LUA_TNUMBER) {
        return sure_number_format(read_number(L, index, key), digits);
    }
    return read_string(L, index, key);
}

static void read_settings(lua_State *L, int table, SureThing *thing)
{
    luaL_checktype(L, table, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        const char *key = read_string(L, value - 1, "a setting's name");
        char digits[SURE_NUMBER_SIZE];
        SureError error;
        raise_unless(L, sure_thing_set(thing, key, read_setting(L, value, key, digits), &error),
                     &error);
    }
}

int world_add_thing(lua_State *L)
{
    World *world = check_world(L, 1);
    lua_settop(L, 4);
    SureThing thing = sure_thing_default(read_kind(L, 2), 1);
    if (!lua_isnil(L, 4)) {
        read_settings(L, 4, &thing);
    }
    thing.y = flip(world, (SureVec2){0, thing.y}).y;
    thing.target = flip(world, thing.target);
    SureShapeDef shape = read_shape(L, 3, world);
    SureError error;
    SureId id = sure_world_add_thing(open_world(L, world), &shape, &thing, &error);
    raise_unless(L, id.generation != 0, &error);
    push_id(L, id);
    return 1;
}

const SureWorld *world_seen_by(lua_State *L, const World *world, const Character *character,
                               SureView *view)
{
    if (!character || !character->is_game) {
        return open_world(L, world);
    }
    SureGameDef def = game_def(L, character, world);
    return sure_game_view(&character->game, &def, view);
}

static Character *check_game(lua_State *L)
{
    Character *character = check_object(L, 1, &character_class);
    if (!character->is_game) {
        fail(L, "only a character made by world:game meets things");
    }
    return character;
}

static int game_flag(lua_State *L)
{
    const Character *character = check_game(L);
    const char *name = read_string(L, 2, "a flag");
    SureGameDef def = game_def(L, character, push_world_of(L, 1));
    lua_pushboolean(L, sure_game_flag(&character->game, &def, name));
    return 1;
}

static int game_set_flag(lua_State *L)
{
    Character *character = check_game(L);
    const char *name = read_string(L, 2, "a flag");
    luaL_checktype(L, 3, LUA_TBOOLEAN);
    SureGameDef def = game_def(L, character, push_world_of(L, 1));
    if (!sure_game_set_flag(&character->game, &def, name, lua_toboolean(L, 3))) {
        fail(L, "cannot set the flag '%s': it is `all`, or no thing names it", name);
    }
    return 0;
}

static int game_thing(lua_State *L)
{
    const Character *character = check_game(L);
    SureId id = read_id(L, 2);
    SureGameDef def = game_def(L, character, push_world_of(L, 1));
    SureThingState state = sure_game_thing(&character->game, &def, id);
    lua_newtable(L);
    set_switch(L, "present", state.present);
    set_switch(L, "active", state.active);
    set_number(L, "timer", state.timer);
    return 1;
}

static int game_happenings(lua_State *L)
{
    const Character *character = check_game(L);
    lua_newtable(L);
    for (int i = 0; i < character->result.things.count; i++) {
        SureHappening happening = character->result.things.list[i];
        lua_newtable(L);
        push_id(L, happening.thing);
        lua_setfield(L, -2, "id");
        set_string(L, "event", sure_thing_event_name((int)happening.event));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

const luaL_Reg thing_methods[] = {
    {"flag", game_flag},   {"set_flag", game_set_flag},
    {"thing", game_thing}, {"happenings", game_happenings},
    {NULL, NULL},
};
