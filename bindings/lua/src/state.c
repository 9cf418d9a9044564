// What a script can learn about a character.
#include "binding.h"

#include <stdlib.h>
#include <string.h>

// The game's own states are user1, user2 and so on, like its buttons and events.
#define OWN_STATE "user"
#define OWN_STATES (UINT8_MAX + 1 - SURE_STATE_USER)

// A character keeps its state in a byte. A step keeps it in an int, with -1 for none.
static void push_state(lua_State *L, Place place)
{
    int state = place.field->size == 1 ? *(uint8_t *)address_of(place) : (int)signed_at(place);
    if (state >= SURE_STATE_USER) {
        lua_pushfstring(L, OWN_STATE "%d", state - SURE_STATE_USER + 1);
    } else {
        lua_pushstring(L, state < 0 ? NULL : sure_state_name(state));
    }
}

static int read_state(lua_State *L, int index)
{
    const char *name = read_string(L, index, "state");
    if (strncmp(name, OWN_STATE, strlen(OWN_STATE)) != 0) {
        return read_choice(L, index, "state", state_names);
    }
    char *end;
    long number = strtol(name + strlen(OWN_STATE), &end, 10);
    if (*end || number < 1 || number > OWN_STATES) {
        fail(L, "a state of your own is " OWN_STATE "1 to " OWN_STATE "%d", OWN_STATES);
    }
    return SURE_STATE_USER + (int)number - 1;
}

static void store_state(lua_State *L, int index, Place place)
{
    *(int *)address_of(place) = lua_isnil(L, index) ? -1 : read_state(L, index);
}

const FieldType state_field = {push_state, store_state};

static void *locate_game(lua_State *L, void *character)
{
    (void)L;
    return ((Character *)character)->game;
}

static void *locate_mover(lua_State *L, void *character)
{
    (void)L;
    return &((Character *)character)->game->hero.mover;
}

static void *locate_result(lua_State *L, void *character)
{
    (void)L;
    return (void *)result_of(character);
}

static void *locate_move(lua_State *L, void *character)
{
    (void)L;
    return (void *)&result_of(character)->move;
}

const Part character_parts[] = {
    {game_state_fields, locate_game},
    {motion_fields, locate_mover},
    {step_result_fields, locate_result},
    {move_result_fields, locate_move},
    {NULL, NULL},
};

static const SureBodyDef *body_of(const Character *character)
{
    return &sure_character_body(&character->game->hero, &character->rules)->def;
}

static int get_width(lua_State *L)
{
    lua_pushnumber(L, body_of(check_character(L))->width);
    return 1;
}

static int get_height(lua_State *L)
{
    lua_pushnumber(L, body_of(check_character(L))->height);
    return 1;
}

static int get_floor_tag(lua_State *L)
{
    return push_floor_tag(L, &check_character(L)->game->hero.mover);
}

const luaL_Reg character_getters[] = {
    {"width", get_width},
    {"height", get_height},
    {"floor_tag", get_floor_tag},
    {NULL, NULL},
};

static int character_position(lua_State *L)
{
    const Character *character = check_character(L);
    return push_between(L, character->object.world, character->previous,
                        character->game->hero.mover.position);
}

static int character_ledge_ahead(lua_State *L)
{
    const Character *character = check_character(L);
    const SureCharacter *hero = &character->game->hero;
    double ahead = read_number(L, 2, "ahead") * hero->facing;
    double drop = read_number(L, 3, "drop");
    Sight sight;
    look(L, character->object.world, character, &sight);
    lua_pushboolean(L, sure_character_ledge_ahead(hero, &character->rules, sight.world, sight.tick,
                                                  ahead, drop));
    return 1;
}

static int character_floor_surface(lua_State *L)
{
    const Character *character = check_character(L);
    return push_floor(L, character->object.world, character, &character->game->hero.mover);
}

static int character_draw(lua_State *L)
{
    const Character *character = check_character(L);
    expect_type(L, 2, "line", LUA_TFUNCTION);
    Gathered lines = begin_gathering(L);
    do {
        sure_debug_draw_character(&character->game->hero, &character->rules,
                                  &result_of(character)->move, gather_line, &lines);
    } while (gather_again(L, &lines));
    draw_lines(L, 2, character->object.world, &lines);
    return 0;
}

static int character_hash(lua_State *L)
{
    const Character *character = check_character(L);
    if (character->party->is_game) {
        push_hash(L, sure_game_hash(character->game));
    } else {
        push_hash(L, sure_character_hash(&character->game->hero));
    }
    return 1;
}

const luaL_Reg state_methods[] = {
    {"position", character_position},
    {"ledge_ahead", character_ledge_ahead},
    {"floor_surface", character_floor_surface},
    {"draw", character_draw},
    {"hash", character_hash},
    {NULL, NULL},
};
