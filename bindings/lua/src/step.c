// One step of a character or a crowd: buttons in, events out.
#include "binding.h"

// Both words of events have 32 bits.
#define MOST_EVENTS 64

// Adds the names of a set of bits to a list, and returns its new end.
static const char **name_bits(uint32_t bits, const char *name_of(uint32_t bit), const char **names)
{
    for (; bits; bits &= bits - 1) {
        const char *name = name_of(bits & ~(bits - 1));
        if (name) {
            *names++ = name;
        }
    }
    return names;
}

// Lists the names of a step's events and its moves' events, ending with NULL.
static void name_events(const SureStepResult *result, const char *names[MOST_EVENTS + 1])
{
    uint32_t events = result->events & ~(uint32_t)SURE_EVENT_MOVE;
    const char **end = name_bits(events, sure_event_name, names);
    *name_bits(result->move_events, sure_move_event_name, end) = NULL;
}

// Most steps have no event. They return one table again and again, until a script writes to it.
static void push_no_events(lua_State *L, int index)
{
    int table = push_attached_table(L, index, ITS_EVENTS);
    lua_pushnil(L);
    if (lua_next(L, table)) {
        lua_settop(L, table - 1);
        lua_pushnil(L);
        set_attachment(L, index, ITS_EVENTS);
        push_attached_table(L, index, ITS_EVENTS);
    }
}

void push_events(lua_State *L, int index, const SureStepResult *result)
{
    if (!result->events) {
        push_no_events(L, index);
        return;
    }
    const char *names[MOST_EVENTS + 1];
    name_events(result, names);
    lua_newtable(L);
    for (const char **name = names; *name; name++) {
        set_switch(L, *name, true);
    }
}

// The step is over before the first callback, which may therefore do anything, or fail.
static void call_listeners(lua_State *L, int index, const SureStepResult *result)
{
    if (!result->events) {
        return;
    }
    const char *names[MOST_EVENTS + 1];
    name_events(result, names);
    push_attachments(L, index);
    for (const char **name = names; *name; name++) {
        if (push_option(L, lua_gettop(L), *name)) {
            lua_pushvalue(L, index);
            lua_call(L, 1, 0);
        }
    }
    lua_pop(L, 1);
}

static void step_core(Party *party)
{
    SureGame *game = party->games;
    const SureGameDef *def = party->defs;
    SureStepResult *result = &party->players[0]->result;
    if (party->is_crowd) {
        const SureStepResult *results = sure_crowd_step(party->core, game, def, party->buttons);
        for (int i = 0; i < party->count; i++) {
            party->players[i]->result = results[i];
        }
    } else if (party->is_game) {
        sure_game_step(game, def, *party->buttons, result);
    } else if (def->step) {
        def->step(&game->hero, def->rules, def->world, ++game->tick, *party->buttons, result,
                  def->context);
    } else {
        sure_character_step_with(&game->hero, def->rules, def->world, ++game->tick, *party->buttons,
                                 result, def->move, def->context);
    }
}

static void begin_step(Character *player, SureTick tick)
{
    player->previous = player->game->hero.mover.position;
    player->previous_gravity = player->game->hero.gravity;
    player->has_leapt = false;
    player->game->tick = tick - 1;
}

// A turn takes the feet to another side of the body, with no travel.
static void end_step(Character *player)
{
    const SureStepResult *result = &player->result;
    if (player->has_leapt || result->events & SURE_EVENT_RESPAWN ||
        result->things.events & 1U << SURE_THING_EVENT_PORTAL ||
        player->game->hero.gravity != player->previous_gravity) {
        note_leap(player);
    }
}

void step_party(lua_State *L, int index, Party *party)
{
    const World *world = party->object.world;
    edit_world(L, world);
    if (party->games->tick == world->tick) {
        fail(L, "a character steps once a tick: call world:advance() first");
    }
    for (int i = 0; i < party->count; i++) {
        begin_step(party->players[i], world->tick);
    }
    if (party->has_script) {
        int crowd = party->is_crowd ? index : push_attachment(L, index, ITS_PARTY);
        run_with_script(L, crowd, step_core);
    } else {
        step_core(party);
    }
    for (int i = 0; i < party->count; i++) {
        end_step(party->players[i]);
    }
    record_step(L, party);
}

static int character_step(lua_State *L)
{
    Character *character = check_character(L);
    Party *party = character->party;
    if (party->is_crowd) {
        fail(L, "a player steps with the others: call crowd:step()");
    }
    edit_world(L, party->object.world); // a step that is under way still needs its buttons
    party->buttons[0] = read_buttons(L, 2);
    step_party(L, 1, party);
    push_events(L, 1, &character->result);
    call_listeners(L, 1, &character->result);
    return 1;
}

static void read_crowd_buttons(lua_State *L, Party *party)
{
    expect_type(L, 2, "the list of each player's buttons", LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        read_whole(L, lua_gettop(L) - 1, "the number of a player", 1, party->count);
    }
    for (int i = 0; i < party->count; i++) {
        lua_rawgeti(L, 2, i + 1);
        party->buttons[i] = read_buttons(L, lua_gettop(L));
        lua_pop(L, 1);
    }
}

int crowd_step(lua_State *L)
{
    Party *party = check_object(L, 1, &party_class);
    edit_world(L, party->object.world);
    read_crowd_buttons(L, party);
    open_crowd(L, party);
    step_party(L, 1, party);
    int players = push_attachment(L, 1, ITS_PLAYERS);
    int list = push_attached_table(L, 1, ITS_EVENTS);
    for (int i = 0; i < party->count; i++, lua_settop(L, list)) {
        lua_rawgeti(L, players, i + 1);
        push_events(L, list + 1, &party->players[i]->result);
        lua_rawseti(L, list, i + 1);
    }
    for (int i = 0; i < party->count; i++, lua_settop(L, list)) {
        lua_rawgeti(L, players, i + 1);
        call_listeners(L, list + 1, &party->players[i]->result);
    }
    return 1;
}

static int character_on(lua_State *L)
{
    check_character(L);
    const char *name = event_names[read_choice(L, 2, "event", event_names)];
    lua_settop(L, 3);
    if (!lua_isnil(L, 3)) {
        luaL_checktype(L, 3, LUA_TFUNCTION);
    }
    push_attachments(L, 1);
    lua_pushvalue(L, 3);
    lua_setfield(L, -2, name);
    return 0;
}

const luaL_Reg step_methods[] = {
    {"step", character_step},
    {"on", character_on},
    {NULL, NULL},
};
