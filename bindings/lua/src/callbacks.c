// A script's own move, stages and rule, which the library calls in the middle of a step.
//
// Each call is protected, so neither an error nor a yield unwinds the library. After a failure the
// step runs to its end without the script, and is then undone. Meanwhile the world refuses changes.
#include "binding.h"

#include <string.h>

// The registry's key for call_script. Lua 5.1 would make garbage by pushing it anew on each step.
#define CALLER "surefoot.caller"

// All that can raise an error happens in here, the pushing of the arguments too.
static int call_script(lua_State *L)
{
    const Party *party = check_object(L, 1, &party_class);
    const Running *running = party->object.world->running;
    if (!running || !running->character) {
        fail(L, "no step is under way");
    }
    lua_rawgeti(L, push_attachment(L, 1, ITS_PLAYERS), running->character->number + 1);
    int character = lua_gettop(L);
    push_attachment(L, character, running->callback);
    if (running->step) {
        push_step(L, character);
        lua_pushvalue(L, character);
        lua_call(L, 2, 0);
    } else {
        lua_pushvalue(L, character);
        push_events(L, character, running->result);
        push_attached_table(L, character, ITS_BUTTONS);
        fill_buttons(L, running->buttons);
        lua_call(L, 3, 0);
    }
    return 0;
}

static void call_protected(Character *character, Attachment callback, SureStep *step,
                           SureStepResult *result)
{
    Running *running = character->object.world->running;
    if (running->failed) {
        return;
    }
    running->character = character;
    running->callback = callback;
    running->step = step;
    running->result = result;
    running->buttons = character->party->buttons[character->number];
    lua_pushvalue(running->L, running->caller);
    lua_pushvalue(running->L, running->party);
    running->failed = lua_pcall(running->L, 1, 0, 0) != 0;
    running->character = NULL;
    running->step = NULL;
}

static void run_move(SureStep *step, void *character)
{
    call_protected(character, ITS_MOVE, step, step->result);
}

static void run_stages(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                       SureTick tick, SureButtons buttons, SureStepResult *result, void *character)
{
    SureStep step = sure_step_begin(hero, rules, world, tick, buttons, result);
    call_protected(character, ITS_STAGES, &step, result);
    sure_step_move(&step);
    sure_step_settle(&step);
}

static void run_rule(SureGame *game, const SureGameDef *def, SureButtons buttons,
                     SureStepResult *result)
{
    (void)game;
    (void)buttons;
    call_protected(def->context, ITS_RULE, NULL, result);
}

static void undo_step(Party *party)
{
    memcpy(party->games, party->before, (size_t)party->count * sizeof *party->games);
    for (int i = 0; i < party->count; i++) {
        party->players[i]->result = (SureStepResult){0};
        note_leap(party->players[i]);
    }
}

void run_with_script(lua_State *L, int party_index, void (*step)(Party *party))
{
    Party *party = check_object(L, party_index, &party_class);
    World *world = party->object.world;
    lua_getfield(L, LUA_REGISTRYINDEX, CALLER);
    Running running = {.L = L, .caller = lua_gettop(L), .party = party_index};
    memcpy(party->before, party->games, (size_t)party->count * sizeof *party->games);
    edit_world(L, world);
    world->running = &running;
    step(party);
    world->running = NULL;
    if (running.failed) {
        undo_step(party);
        lua_error(L);
    }
}

Running *running_for(const Character *character)
{
    Running *running = character->object.world->running;
    return running && running->character == character ? running : NULL;
}

void check_turn(lua_State *L, const Character *character)
{
    if (character->object.world->running && !running_for(character)) {
        fail(L, "a move or a rule may change only its own character");
    }
}

// A rollback does not bring back the last step's result, so a move must not depend on it.
const SureStepResult *result_of(const Character *character)
{
    static const SureStepResult empty;
    const Running *running = character->object.world->running;
    if (!running) {
        return &character->result;
    }
    return running->character == character && !running->step ? running->result : &empty;
}

// Keeps the function or nil at index 2, and returns whether it is a function.
static bool keep_callback(lua_State *L, Character *character, Attachment callback)
{
    lua_settop(L, 2);
    bool is_given = !lua_isnil(L, 2);
    if (is_given) {
        expect_type(L, 2, "a callback", LUA_TFUNCTION);
    }
    lua_pushcfunction(L, call_script);
    lua_setfield(L, LUA_REGISTRYINDEX, CALLER);
    edit_world(L, character->object.world);
    set_attachment(L, 1, callback);
    character->party->has_script = true;
    return is_given;
}

static int character_set_move(lua_State *L)
{
    Character *character = check_character(L);
    character->def->move = keep_callback(L, character, ITS_MOVE) ? run_move : NULL;
    return 0;
}

static int character_set_stages(lua_State *L)
{
    Character *character = check_character(L);
    character->def->step = keep_callback(L, character, ITS_STAGES) ? run_stages : NULL;
    return 0;
}

static int game_set_rule(lua_State *L)
{
    Character *character = check_game(L);
    character->def->rule = keep_callback(L, character, ITS_RULE) ? run_rule : NULL;
    return 0;
}

static int character_emit(lua_State *L)
{
    const Running *running = running_for(check_character(L));
    const char *name = read_string(L, 2, "an event");
    if (!running) {
        fail(L, "only a character's own move or rule can emit an event");
    }
    for (uint32_t event = running->step ? SURE_EVENT_USER : 1; event; event <<= 1) {
        if (sure_event_name(event) && strcmp(sure_event_name(event), name) == 0) {
            running->result->events |= event;
            return 0;
        }
    }
    fail(L, "'%s' is no event that a %s", name,
         running->step ? "move can emit: those are user1 to user4" : "rule can emit");
}

const luaL_Reg callback_methods[] = {
    {"set_move", character_set_move},
    {"set_stages", character_set_stages},
    {"set_rule", game_set_rule},
    {"emit", character_emit},
    {NULL, NULL},
};
