// Players who meet each other. A character who is alone is a party of one, with no SureCrowd.
#include "binding.h"

Party *push_party(lua_State *L, int world, int count)
{
    Party *party = new_object(L, &party_class, world);
    int memory = push_attached_table(L, lua_gettop(L), ITS_MEMORY);
    party->count = count;
    party->is_game = true;
    party->players = scratch(L, memory, (size_t)count, sizeof(Character *));
    party->games = scratch(L, memory, (size_t)count, sizeof *party->games);
    party->before = scratch(L, memory, (size_t)count, sizeof *party->before);
    party->defs = scratch(L, memory, (size_t)count, sizeof *party->defs);
    party->buttons = scratch(L, memory, (size_t)count, sizeof *party->buttons);
    lua_pop(L, 1);
    return party;
}

// A game starts at tick 0, so one that joins later is placed again. A buried one is `stuck`.
static void place_players(const Party *party)
{
    SureTick tick = party->object.world->tick;
    for (int i = 0; i < party->count; i++) {
        const SureGameDef *def = &party->defs[i];
        if (!party->is_game || tick != 0) {
            sure_character_init(&party->games[i].hero, def->rules, def->world, tick, def->spawn);
            party->games[i].tick = tick;
        }
        note_leap(party->players[i]);
    }
}

void start_alone(lua_State *L, Party *party)
{
    open_world(L, party->object.world);
    *party->games = (SureGame){0};
    if (party->is_game) {
        sure_game_init(party->games, party->defs);
    }
    place_players(party);
}

void start_crowd(lua_State *L, Party *party)
{
    SureError error;
    open_world(L, party->object.world);
    party->is_crowd = true;
    party->core = sure_crowd_create(party->count, NULL, &error);
    raise_unless(L, party->core, &error);
    sure_crowd_init(party->core, party->games, party->defs, NULL);
    place_players(party);
}

SureCrowd *open_crowd(lua_State *L, const Party *party)
{
    if (!party->core) {
        fail(L, "this crowd has been closed");
    }
    return party->core;
}

Character *const *read_players(lua_State *L, int index, int *count)
{
    const Party *party = to_object(L, index, &party_class);
    if (party) {
        *count = party->count;
        return party->players;
    }
    const Character *character = check_object(L, index, &character_class);
    *count = 1;
    return &character->party->players[character->number];
}

static void read_player(lua_State *L, int table, int party, int number)
{
    check_options(L, table, "x y tuning layers");
    lua_getfield(L, table, "x");
    lua_getfield(L, table, "y");
    SureVec2 spawn = read_vector(L, lua_gettop(L) - 1, check_world(L, 1));
    SureTuning tuning = default_hero(check_world(L, 1));
    lua_getfield(L, table, "tuning");
    read_tuning(L, lua_gettop(L), &tuning);
    SureGameDef *def = add_player(L, party, number, spawn, &tuning)->def;
    def->layers = (uint32_t)whole_option(L, table, "layers", def->layers, UINT32_MAX);
}

static int world_crowd(lua_State *L)
{
    check_world(L, 1);
    lua_settop(L, 2);
    int count = read_length(L, 2, "the list of players", SURE_MAX_CROWD_PLAYERS);
    if (count == 0) {
        fail(L, "a crowd needs a list of players, such as { { x = 8, y = 16 } }");
    }
    Party *party = push_party(L, 1, count);
    int index = lua_gettop(L);
    for (int i = 0; i < count; i++, lua_settop(L, index)) {
        lua_rawgeti(L, 2, i + 1);
        read_player(L, index + 1, index, i);
    }
    start_crowd(L, party);
    return 1;
}

const luaL_Reg crowd_makers[] = {
    {"crowd", world_crowd},
    {NULL, NULL},
};

static void push_player_of(lua_State *L, Place place)
{
    push_index(L, sure_crowd_player(*(const SureId *)address_of(place)));
}

const FieldType player_field = {push_player_of, NULL};

static int crowd_hash(lua_State *L)
{
    const Party *party = check_object(L, 1, &party_class);
    push_hash(L, sure_crowd_hash(party->games, party->count));
    return 1;
}

// A script gets a list of its own, since the party's is what keeps the players alive.
static int crowd_players(lua_State *L)
{
    const Party *party = check_object(L, 1, &party_class);
    int players = push_attachment(L, 1, ITS_PLAYERS);
    int copy = push_attached_table(L, 1, ITS_LIST);
    for (int i = (int)lua_rawlen(L, copy) + 1; i <= party->count; i++) {
        lua_rawgeti(L, players, i);
        lua_rawseti(L, copy, i);
    }
    return 1;
}

static int close_party(lua_State *L)
{
    Party *party = check_object(L, 1, &party_class);
    const Running *running = party->object.world->running;
    if (running && running->character && running->character->party == party) {
        fail(L, "a crowd cannot be closed during its own step");
    }
    sure_crowd_destroy(party->core);
    party->core = NULL;
    return 0;
}

static const luaL_Reg crowd_methods[] = {
    {"step", crowd_step},
    {"hash", crowd_hash},
    {NULL, NULL},
};

const Class party_class = {
    .name = "surefoot.Crowd",
    .size = sizeof(Party),
    .methods = (const luaL_Reg *const[]){crowd_methods, save_methods, recording_methods, NULL},
    .getters = (const luaL_Reg[]){{"players", crowd_players}, {NULL, NULL}},
    .close = close_party,
};
