// Saving a character or a crowd: as a value for rollback, or as portable bytes.
#include "binding.h"

typedef struct Saved {
    Object object;
    int count;
    struct SavedPlayer {
        SureGame game;
        SureVec2 previous;
    } players[];
} Saved;

static const Class saved_class = {.name = "surefoot.Saved", .size = sizeof(Saved)};

// Half a step is no state to save or to go back to.
static Character *const *check_players(lua_State *L, int *count)
{
    Character *const *players = read_players(L, 1, count);
    check_at_rest(L, players[0]->object.world);
    return players;
}

static int players_save(lua_State *L)
{
    int count;
    Character *const *players = check_players(L, &count);
    Saved *saved = new_value(L, &saved_class, (size_t)count * sizeof *saved->players);
    saved->count = count;
    for (int i = 0; i < count; i++) {
        saved->players[i].game = *players[i]->game;
        saved->players[i].previous = players[i]->previous;
    }
    return 1;
}

static void restore_bytes(lua_State *L, Character *character)
{
    size_t size;
    const char *bytes = lua_tolstring(L, 2, &size);
    SureError error;
    if (character->party->is_game) {
        raise_unless(L, sure_game_restore(character->game, bytes, size, &error), &error);
    } else {
        raise_unless(L, sure_character_restore(&character->game->hero, bytes, size, &error),
                     &error);
        character->game->tick = character->object.world->tick;
    }
    character->result = (SureStepResult){0};
    note_leap(character);
}

static int players_restore(lua_State *L)
{
    int count;
    Character *const *players = check_players(L, &count);
    if (lua_type(L, 2) == LUA_TSTRING) {
        restore_bytes(L, check_character(L));
        return 0;
    }
    const Saved *saved = check_object(L, 2, &saved_class);
    if (saved->count != count) {
        fail(L, "this save is of %d players, not %d", saved->count, count);
    }
    for (int i = 0; i < count; i++) {
        *players[i]->game = saved->players[i].game;
        players[i]->previous = saved->players[i].previous;
        players[i]->result = (SureStepResult){0};
    }
    return 0;
}

const luaL_Reg save_methods[] = {
    {"save", players_save},
    {"restore", players_restore},
    {NULL, NULL},
};

static size_t write_character(lua_State *L, void *bytes, size_t room)
{
    const Character *character = check_character(L);
    check_at_rest(L, character->object.world);
    if (character->party->is_game) {
        return sure_game_save(character->game, bytes, room);
    }
    return sure_character_save(&character->game->hero, bytes, room);
}

static int character_save_bytes(lua_State *L)
{
    return push_written(L, write_character);
}

static int game_carry_over(lua_State *L)
{
    Character *character = check_game(L);
    const Character *old = check_object(L, 2, &character_class);
    const SureWorld *from = edit_world(L, old->object.world);
    const SureWorld *to = edit_world(L, character->object.world);
    *character->game = *old->game;
    sure_game_carry_over(character->game, from, to);
    character->result = (SureStepResult){0};
    note_leap(character);
    return 0;
}

const luaL_Reg portable_methods[] = {
    {"save_bytes", character_save_bytes},
    {"carry_over", game_carry_over},
    {NULL, NULL},
};
