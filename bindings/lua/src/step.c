// One step of a character: buttons in, events out.
#include "binding.h"

enum {
    MOST_EVENTS = 64,
    KEYS_SIZE = 256
};

// The keys of a table of buttons, separated by spaces: the buttons, and `x` for the stick.
static void list_button_keys(char keys[KEYS_SIZE])
{
    keys[0] = '\0';
    for (unsigned button = 1; button < 1U << SURE_BUTTON_BITS; button <<= 1) {
        if (button == SURE_BUTTON_USER) {
            append_word(keys, KEYS_SIZE, "x");
        }
        if (sure_button_name(button)) {
            append_word(keys, KEYS_SIZE, sure_button_name(button));
        }
    }
}

static SureButtons read_buttons(lua_State *L, int table)
{
    char keys[KEYS_SIZE];
    list_button_keys(keys);
    check_options(L, table, keys);
    unsigned held = 0;
    for (unsigned button = 1; button < 1U << SURE_BUTTON_BITS; button <<= 1) {
        const char *name = sure_button_name(button);
        if (name && switch_option(L, table, name)) {
            held |= button;
        }
    }
    return sure_buttons(held, number_option(L, table, "x", 0));
}

void push_buttons(lua_State *L, SureButtons buttons)
{
    lua_newtable(L);
    for (unsigned button = 1; button < 1U << SURE_BUTTON_BITS; button <<= 1) {
        const char *name = sure_button_name(buttons.held & button);
        if (name) {
            set_switch(L, name, true);
        }
    }
    if (buttons.axis != 0) {
        set_number(L, "x", (double)buttons.axis / SURE_AXIS_MAX);
    }
}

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
static void name_events(uint32_t events, uint32_t move_events, const char *names[MOST_EVENTS + 1])
{
    const char **end = name_bits(events & ~(uint32_t)SURE_EVENT_MOVE, sure_event_name, names);
    *name_bits(move_events, sure_move_event_name, end) = NULL;
}

// The step is over before the first callback, which may therefore do anything, or fail.
static void announce(lua_State *L, uint32_t events, uint32_t move_events)
{
    const char *names[MOST_EVENTS + 1];
    name_events(events, move_events, names);
    lua_newtable(L);
    for (const char **name = names; *name; name++) {
        set_switch(L, *name, true);
        push_attachment(L, 1, *name);
        if (lua_isnil(L, -1)) {
            lua_pop(L, 1);
        } else {
            lua_pushvalue(L, 1);
            lua_call(L, 1, 0);
        }
    }
}

static int character_step(lua_State *L)
{
    Character *character = check_object(L, 1, &character_class);
    SureButtons buttons = read_buttons(L, 2);
    const World *world = push_world_of(L, 1);
    SureGameDef def = game_def(L, character, world);
    SureGame *game = &character->game;
    if (game->tick == world->tick) {
        fail(L, "a character steps once a tick: call world:advance() first");
    }

    SureGravity gravity = game->hero.gravity;
    character->previous = game->hero.mover.position;
    if (character->is_game) {
        game->tick = world->tick - 1;
        sure_game_step(game, &def, buttons, &character->result);
    } else {
        game->tick = world->tick;
        sure_character_step(&game->hero, def.rules, def.world, game->tick, buttons,
                            &character->result);
    }
    uint32_t events = character->result.events;
    uint32_t move_events = character->result.move_events;
    if (events & SURE_EVENT_RESPAWN || game->hero.gravity != gravity) {
        character->previous = game->hero.mover.position;
    }
    record_step(L, character, buttons);
    announce(L, events, move_events);
    return 1;
}

static int character_on(lua_State *L)
{
    check_object(L, 1, &character_class);
    const char *names[MOST_EVENTS + 1];
    name_events(UINT32_MAX, UINT32_MAX, names);
    const char *name = names[read_choice(L, 2, "event", names)];
    lua_settop(L, 3);
    if (!lua_isnil(L, 3)) {
        luaL_checktype(L, 3, LUA_TFUNCTION);
    }
    set_attachment(L, 1, name);
    return 0;
}

const luaL_Reg step_methods[] = {
    {"step", character_step},
    {"on", character_on},
    {NULL, NULL},
};
