// Input scripts and replays: reading, checking and recording them.
#include "binding.h"

#include <stdio.h>

// Lua 5.1 counts exactly up to this.
#define MOST_EXACT ((int64_t)1 << 53)

struct Replay {
    Object object;
    SureReplay *core; // NULL once closed.
};

static const Class replay_class;

static SureReplay *open_replay(lua_State *L, int index)
{
    const Replay *replay = check_object(L, index, &replay_class);
    if (!replay->core) {
        fail(L, "this replay has been closed");
    }
    return replay->core;
}

int new_replay(lua_State *L)
{
    const char *text = read_string(L, 1, "a replay's text");
    const char *name = optional_string(L, 2, "a name", "replay");
    Replay *replay = new_value(L, &replay_class, 0);
    SureError error;
    replay->core = sure_replay_parse(text, lua_rawlen(L, 1), name, NULL, &error);
    raise_unless(L, replay->core, &error);
    return 1;
}

static int replay_close(lua_State *L)
{
    Replay *replay = check_object(L, 1, &replay_class);
    sure_replay_destroy(replay->core);
    replay->core = NULL;
    return 0;
}

static int replay_buttons(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    SureTick tick = read_whole(L, 2, "tick", 0, MOST_EXACT);
    int player = 0;
    if (!lua_isnoneornil(L, 3)) {
        player = (int)read_whole(L, 3, "the player", 1, sure_replay_player_count(replay)) - 1;
    }
    SureButtons buttons = sure_replay_player_buttons(replay, player, tick);
    lua_newtable(L);
    fill_buttons(L, buttons);
    return 1;
}

static int replay_append(lua_State *L)
{
    open_replay(L, 1);
    SureButtons buttons = read_buttons(L, 2);
    SureTick ticks = read_whole(L, 3, "ticks", 0, SURE_MAX_REPLAY_TICKS);
    SureError error;
    raise_unless(L, sure_replay_append(open_replay(L, 1), buttons, ticks, &error), &error);
    return 0;
}

static size_t write_replay(lua_State *L, void *text, size_t room)
{
    return sure_replay_write(open_replay(L, 1), text, room);
}

static int replay_text(lua_State *L)
{
    return push_written(L, write_replay);
}

static void add_recorded_player(lua_State *L, int party, int number)
{
    SureReplayPlayer player = *sure_replay_player(open_replay(L, 1), number);
    add_player(L, party, number, player.spawn, &player.tuning)->def->layers = player.layers;
}

static int replay_start(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    const SureReplayHeader *header = sure_replay_header(replay);
    World *world = check_world(L, 2);
    if (!header) {
        fail(L, "this is an input script, which does not say where or how to start");
    }
    if (header->tick_rate != sure_world_tick_rate(edit_world(L, world))) {
        fail(L, "this replay needs a world with a tick_rate of %d", header->tick_rate);
    }
    world->tick = 0;
    Party *party = push_party(L, 2, sure_replay_player_count(replay));
    int index = lua_gettop(L);
    if (party->count == 1) {
        add_recorded_player(L, index, 0);
        start_alone(L, party);
        return 1;
    }
    for (int i = 0; i < party->count; i++, lua_settop(L, index)) {
        add_recorded_player(L, index, i);
    }
    start_crowd(L, party);
    return 1;
}

static int replay_check(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    int count;
    const SureGame *games = read_players(L, 2, &count)[0]->game;
    SureError error;
    return verdict(L, sure_replay_check_crowd(replay, games, count, &error), &error);
}

static int replay_check_level(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    const SureWorld *world = open_world(L, check_world(L, 2));
    SureError error;
    return verdict(L, sure_replay_check_level(replay, world, &error), &error);
}

// Gives every player of the party at `party` the functions in the table at `own`.
static void give_own_code(lua_State *L, int party, int own)
{
    static const char *const SETTERS[][2] = {
        {"move", "set_move"}, {"stages", "set_stages"}, {"rule", "set_rule"}};
    int players = push_attachment(L, party, ITS_PLAYERS);
    for (int i = (int)lua_rawlen(L, players); i > 0; i--, lua_settop(L, players)) {
        lua_rawgeti(L, players, i);
        for (size_t j = 0; j < sizeof SETTERS / sizeof *SETTERS; j++) {
            lua_getfield(L, players + 1, SETTERS[j][1]);
            lua_pushvalue(L, players + 1);
            lua_getfield(L, own, SETTERS[j][0]);
            lua_call(L, 2, 0);
        }
    }
}

// A script's functions need a hero of the module's, so the replay is played as a script plays one.
static int play_with_own_code(lua_State *L)
{
    replay_start(L);
    int game = lua_gettop(L);
    int count;
    Party *party = read_players(L, game, &count)[0]->party;
    give_own_code(L, party->is_crowd ? game : push_attachment(L, game, ITS_PARTY), 3);
    World *world = party->object.world;
    SureError error;
    while (sure_replay_check_crowd(open_replay(L, 1), party->games, count, &error)) {
        if (world->tick >= sure_replay_length(open_replay(L, 1))) {
            return verdict(L, true, &error);
        }
        world->tick++;
        for (int i = 0; i < count; i++) {
            party->buttons[i] = sure_replay_player_buttons(open_replay(L, 1), i, world->tick);
        }
        step_party(L, game, party);
        lua_settop(L, game);
    }
    return verdict(L, false, &error);
}

// The world is left at its tick, even by an error.
static int verify_with_own_code(lua_State *L, World *world)
{
    lua_settop(L, 3);
    check_options(L, 3, "move stages rule");
    SureTick tick = world->tick;
    lua_pushcfunction(L, play_with_own_code);
    for (int i = 1; i <= 3; i++) {
        lua_pushvalue(L, i);
    }
    bool failed = lua_pcall(L, 3, LUA_MULTRET, 0) != 0;
    world->tick = tick;
    return failed ? lua_error(L) : lua_gettop(L) - 3;
}

static int replay_verify(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    World *world = check_world(L, 2);
    const SureReplayHeader *header = sure_replay_header(replay);
    if (!header) {
        fail(L, "this is an input script, which holds nothing to verify");
    }
    if (!lua_isnoneornil(L, 3)) {
        return verify_with_own_code(L, world);
    }
    SureGameDef def = default_def(L, world, NULL, header->spawn);
    SureError error;
    return verdict(L, sure_replay_verify(replay, &def, &error), &error);
}

static int replay_truncate(lua_State *L)
{
    SureReplay *replay = open_replay(L, 1);
    if (sure_replay_player_count(replay) > 1) {
        fail(L, "a crowd's recording is cut back by its next step, not by truncate");
    }
    const Character *character = check_object(L, 2, &character_class);
    sure_replay_truncate(replay, character->game);
    return 0;
}

static const luaL_Reg replay_methods[] = {
    {"buttons", replay_buttons}, {"append", replay_append},
    {"text", replay_text},       {"start", replay_start},
    {"check", replay_check},     {"check_level", replay_check_level},
    {"verify", replay_verify},   {"truncate", replay_truncate},
    {"close", replay_close},     {NULL, NULL},
};

static int get_length(lua_State *L)
{
    push_whole(L, sure_replay_length(open_replay(L, 1)));
    return 1;
}

static int get_players(lua_State *L)
{
    push_whole(L, sure_replay_player_count(open_replay(L, 1)));
    return 1;
}

static int get_version(lua_State *L)
{
    push_whole(L, sure_replay_version(open_replay(L, 1)));
    return 1;
}

static int get_tick_rate(lua_State *L)
{
    const SureReplayHeader *header = sure_replay_header(open_replay(L, 1));
    if (!header) {
        return 0;
    }
    push_whole(L, header->tick_rate);
    return 1;
}

static size_t write_level_name(lua_State *L, void *text, size_t room)
{
    return (size_t)snprintf(text, room, "%s", sure_replay_header(open_replay(L, 1))->level);
}

static int get_level(lua_State *L)
{
    return sure_replay_header(open_replay(L, 1)) ? push_written(L, write_level_name) : 0;
}

static const luaL_Reg replay_getters[] = {
    {"length", get_length},       {"players", get_players}, {"version", get_version},
    {"tick_rate", get_tick_rate}, {"level", get_level},     {NULL, NULL},
};

static const Class replay_class = {
    .name = "surefoot.Replay",
    .size = sizeof(Replay),
    .methods = (const luaL_Reg *const[]){replay_methods, NULL},
    .getters = replay_getters,
    .close = replay_close,
};

// The header of a level's world says how the level was read, so that `surefoot sim` confirms it.
static SureReplay *begin_recording(lua_State *L, const Party *party, const char *name)
{
    const World *world = party->object.world;
    edit_world(L, world);
    SureReplayHeader header = world->level ? sure_level_replay_header(world->level, party->defs)
                                           : sure_replay_header_default(party->defs);
    if (name) {
        header.level = name;
    }
    SureError error;
    SureReplay *replay = sure_replay_create(&header, NULL, &error);
    raise_unless(L, replay, &error);
    return replay;
}

static int players_record(lua_State *L)
{
    int count;
    Party *party = read_players(L, 1, &count)[0]->party;
    const char *name = optional_string(L, 2, "a name", NULL);
    if (!party->is_game || party->games->tick != 0) {
        fail(L, "a recording starts at tick 0, with a character made by world:game");
    }
    if (party->is_crowd && !to_object(L, 1, &party_class)) {
        fail(L, "a player is recorded with the others: call crowd:record()");
    }
    int index = party->is_crowd ? 1 : push_attachment(L, 1, ITS_PARTY);
    Replay *replay = new_value(L, &replay_class, 0);
    replay->core = begin_recording(L, party, name);
    for (int i = 1; i < party->count; i++) {
        SureError error;
        raise_unless(L, sure_replay_add_player(replay->core, &party->defs[i], &error), &error);
    }
    lua_pushvalue(L, -1);
    set_attachment(L, index, ITS_RECORDING);
    party->recording = replay;
    return 1;
}

void record_step(lua_State *L, const Party *party)
{
    // Closing a recording is how it is stopped.
    if (party->recording && party->recording->core) {
        SureError error;
        raise_unless(L,
                     sure_replay_record_crowd(party->recording->core, party->buttons, party->games,
                                              party->count, &error),
                     &error);
    }
}

const luaL_Reg recording_methods[] = {
    {"record", players_record},
    {NULL, NULL},
};
