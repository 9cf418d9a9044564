// Input scripts and replays: reading, checking and recording them.
#include "binding.h"

#include <string.h>

typedef struct Replay {
    const Class *type;
    SureReplay *core; // NULL once closed.
} Replay;

static const Class replay_class;

static SureReplay *open_replay(lua_State *L, int index)
{
    const Replay *replay = check_object(L, index, &replay_class);
    if (!replay->core) {
        fail(L, "this replay has been closed");
    }
    return replay->core;
}

static const char *optional_name(lua_State *L, int index, const char *otherwise)
{
    return lua_isnoneornil(L, index) ? otherwise : read_string(L, index, "a name");
}

int new_replay(lua_State *L)
{
    const char *text = read_string(L, 1, "a replay's text");
    const char *name = optional_name(L, 2, "replay");
    Replay *replay = new_object(L, &replay_class);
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
    push_buttons(L, sure_replay_buttons(replay, read_whole(L, 2, "tick", 0, (int64_t)1 << 53)));
    return 1;
}

static int replay_text(lua_State *L)
{
    char *text = NULL;
    size_t room = 0;
    size_t length;
    while ((length = sure_replay_write(open_replay(L, 1), text, room)) >= room) {
        lua_settop(L, 1);
        text = lua_newuserdata(L, room = length + 1);
    }
    lua_pushlstring(L, text, length);
    return 1;
}

static int replay_start(lua_State *L)
{
    const SureReplayHeader *found = sure_replay_header(open_replay(L, 1));
    World *world = check_world(L, 2);
    if (!found) {
        fail(L, "this is an input script, which does not say where or how to start");
    }
    if (sure_replay_players(open_replay(L, 1)) > 1) {
        fail(L, "this replay has several players: verify runs it, but start takes only one");
    }
    SureReplayHeader header = *found;
    if (header.tick_rate != sure_world_tick_rate(open_world(L, world))) {
        fail(L, "this replay needs a world with a tick_rate of %d", header.tick_rate);
    }
    world->tick = 0;
    push_character(L, 2, header.spawn, &header.tuning, true)->def.layers = header.layers;
    return 1;
}

static int replay_check(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    const Character *character = check_object(L, 2, &character_class);
    SureError error;
    return verdict(L, sure_replay_check(replay, &character->game, &error), &error);
}

static int replay_verify(lua_State *L)
{
    const SureReplay *replay = open_replay(L, 1);
    const SureWorld *world = open_world(L, check_world(L, 2));
    const SureReplayHeader *header = sure_replay_header(replay);
    if (!header) {
        fail(L, "this is an input script, which holds nothing to verify");
    }
    SureGameDef def = sure_game_def_default(NULL, world, header->spawn);
    SureError error;
    return verdict(L, sure_replay_verify(replay, &def, &error), &error);
}

static bool replay_field(lua_State *L, const char *name)
{
    const SureReplay *replay = open_replay(L, 1);
    const SureReplayHeader *header = sure_replay_header(replay);
    if (strcmp(name, "length") == 0) {
        push_whole(L, sure_replay_length(replay));
    } else if (header && strcmp(name, "tick_rate") == 0) {
        push_whole(L, header->tick_rate);
    } else {
        return false;
    }
    return true;
}

static const luaL_Reg replay_methods[] = {
    {"buttons", replay_buttons},
    {"text", replay_text},
    {"start", replay_start},
    {"check", replay_check},
    {"verify", replay_verify},
    {"close", replay_close},
    {NULL, NULL},
};

static const Class replay_class = {
    .name = "surefoot.Replay",
    .size = sizeof(Replay),
    .methods = (const luaL_Reg *const[]){replay_methods, NULL},
    .field = replay_field,
    .close = replay_close,
};

static int game_record(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    const char *level = optional_name(L, 2, "");
    if (!character->is_game || character->game.tick != 0) {
        fail(L, "a recording starts at tick 0, with a character made by world:game");
    }
    const World *world = push_world_of(L, 1);
    Replay *replay = new_object(L, &replay_class);
    SureGameDef def = game_def(L, character, world);
    SureReplayHeader header = sure_replay_header_default(&def);
    header.level = level;
    SureError error;
    replay->core = sure_replay_create(&header, NULL, &error);
    raise_unless(L, replay->core, &error);
    lua_pushvalue(L, -1);
    set_attachment(L, 1, "recording");
    return 1;
}

void record_step(lua_State *L, const Character *character, SureButtons buttons)
{
    push_attachment(L, 1, "recording");
    if (!lua_isnil(L, -1)) {
        const Replay *replay = check_object(L, lua_gettop(L), &replay_class);
        SureError error;
        if (replay->core) { // Closing a recording is how it is stopped.
            raise_unless(L, sure_replay_record(replay->core, buttons, &character->game, &error),
                         &error);
        }
    }
    lua_pop(L, 1);
}

const luaL_Reg recording_methods[] = {
    {"record", game_record},
    {NULL, NULL},
};
