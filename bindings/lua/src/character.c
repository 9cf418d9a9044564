// Making characters and games, and changing them.
#include "binding.h"

Character *check_character(lua_State *L)
{
    return check_object(L, 1, &character_class);
}

Character *check_game(lua_State *L)
{
    Character *character = check_character(L);
    if (!character->party->is_game) {
        fail(L, "only a character made by world:game follows the level's rules");
    }
    return character;
}

const SureGameDef *game_def(lua_State *L, const Character *character)
{
    open_world(L, character->object.world);
    return character->def;
}

SureTuning default_hero(const World *world)
{
    return world->level ? world->level->tuning : sure_tuning_default();
}

SureGameDef default_def(lua_State *L, const World *world, const SureRules *rules, SureVec2 spawn)
{
    if (world->level) {
        return sure_level_game_def(world->level, rules, spawn);
    }
    return sure_game_def_default(rules, open_world(L, world), spawn);
}

void note_leap(Character *character)
{
    character->previous = character->game->hero.mover.position;
    character->has_leapt = true;
}

static void prepare_rules(lua_State *L, Character *character, const SureTuning *tuning)
{
    SureError error;
    int rate = sure_world_tick_rate(open_world(L, character->object.world));
    raise_unless(L, sure_rules_prepare(&character->rules, tuning, rate, &error), &error);
}

Character *add_player(lua_State *L, int party, int number, SureVec2 spawn, const SureTuning *tuning)
{
    check_start(L, spawn);
    int index = push_attachment(L, party, ITS_WORLD);
    Character *character = new_object(L, &character_class, index);
    lua_replace(L, index);
    lua_pushvalue(L, party);
    set_attachment(L, index, ITS_PARTY);
    push_attached_table(L, party, ITS_PLAYERS);
    lua_pushvalue(L, index);
    lua_rawseti(L, -2, number + 1);
    lua_pop(L, 1);

    character->party = check_object(L, party, &party_class);
    character->party->players[number] = character;
    character->number = number;
    character->game = &character->party->games[number];
    character->def = &character->party->defs[number];
    prepare_rules(L, character, tuning);
    *character->def = default_def(L, character->object.world, &character->rules, spawn);
    character->def->context = character;
    return character;
}

Character *push_character(lua_State *L, int world, SureVec2 spawn, const SureTuning *tuning,
                          bool is_game)
{
    Party *party = push_party(L, world, 1);
    party->is_game = is_game;
    Character *character = add_player(L, lua_gettop(L), 0, spawn, tuning);
    start_alone(L, party);
    return character;
}

static int spawn(lua_State *L, bool is_game)
{
    const World *world = check_world(L, 1);
    SureVec2 position = read_vector(L, 2, world);
    SureTuning tuning = is_game ? default_hero(world) : sure_tuning_default();
    read_tuning(L, 4, &tuning);
    push_character(L, 1, position, &tuning, is_game);
    return 1;
}

static int world_character(lua_State *L)
{
    return spawn(L, false);
}

static int world_game(lua_State *L)
{
    return spawn(L, true);
}

const luaL_Reg character_makers[] = {
    {"character", world_character},
    {"game", world_game},
    {NULL, NULL},
};

static int character_tune(lua_State *L)
{
    Character *character = check_character(L);
    SureTuning tuning = character->rules.tuning;
    read_tuning(L, 2, &tuning);
    edit_world(L, character->object.world);
    prepare_rules(L, character, &tuning);
    return 0;
}

static int character_tuning(lua_State *L)
{
    push_tuning(L, &check_character(L)->rules.tuning);
    return 1;
}

static int give_velocity(lua_State *L, bool (*give)(SureCharacter *hero, SureVec2 velocity))
{
    Character *character = check_character(L);
    check_turn(L, character);
    if (!give(&character->game->hero, read_vector(L, 2, character->object.world))) {
        fail(L, "a velocity must be within %.0f px/s", SURE_MAX_SPEED);
    }
    return 0;
}

static int character_impulse(lua_State *L)
{
    return give_velocity(L, sure_character_impulse);
}

static int character_launch(lua_State *L)
{
    return give_velocity(L, sure_character_launch);
}

static int character_teleport(lua_State *L)
{
    Character *character = check_character(L);
    SureVec2 position = read_vector(L, 2, character->object.world);
    check_turn(L, character);
    Sight sight;
    look(L, character->object.world, character, &sight);
    bool fits = sure_character_teleport(&character->game->hero, &character->rules, sight.world,
                                        sight.tick, position);
    if (fits) {
        note_leap(character);
    }
    lua_pushboolean(L, fits);
    return 1;
}

static int character_turn(lua_State *L)
{
    Character *character = check_character(L);
    SureGravity gravity = (SureGravity)read_choice(L, 2, "gravity", gravity_names);
    check_turn(L, character);
    SureCharacter *hero = &character->game->hero;
    bool is_new = hero->gravity != gravity;
    Sight sight;
    look(L, character->object.world, character, &sight);
    bool fits = sure_character_turn(hero, &character->rules, sight.world, sight.tick, gravity);
    if (fits && is_new) {
        note_leap(character);
    }
    lua_pushboolean(L, fits);
    return 1;
}

static int game_respawn(lua_State *L)
{
    Character *character = check_game(L);
    const Party *party = character->party;
    edit_world(L, character->object.world);
    if (party->is_crowd) {
        sure_crowd_respawn(open_crowd(L, party), party->games, party->defs, character->number);
    } else {
        sure_game_respawn(character->game, character->def);
    }
    note_leap(character);
    return 0;
}

static int game_set_limits(lua_State *L)
{
    Character *character = check_game(L);
    SureRect limits = read_rect(L, 2, character->object.world);
    edit_world(L, character->object.world);
    character->def->left = limits.x;
    character->def->right = limits.x + limits.width;
    character->def->top = limits.y;
    character->def->bottom = limits.y + limits.height;
    return 0;
}

static int32_t *user_number(lua_State *L, const Character *character)
{
    int32_t *numbers = character->game->hero.user;
    int count = sizeof character->game->hero.user / sizeof *numbers;
    return &numbers[read_whole(L, 2, "the index", 1, count) - 1];
}

static int character_user(lua_State *L)
{
    push_whole(L, *user_number(L, check_character(L)));
    return 1;
}

static int character_set_user(lua_State *L)
{
    const Character *character = check_character(L);
    int32_t *number = user_number(L, character);
    check_turn(L, character);
    *number = (int32_t)read_whole(L, 3, "the value", INT32_MIN, INT32_MAX);
    return 0;
}

static const luaL_Reg character_methods[] = {
    {"tune", character_tune},
    {"tuning", character_tuning},
    {"impulse", character_impulse},
    {"launch", character_launch},
    {"teleport", character_teleport},
    {"turn", character_turn},
    {"respawn", game_respawn},
    {"set_limits", game_set_limits},
    {"user", character_user},
    {"set_user", character_set_user},
    {NULL, NULL},
};

const Class character_class = {
    .name = "surefoot.Character",
    .size = sizeof(Character),
    .methods = (const luaL_Reg *const[]){character_methods, step_methods, callback_methods,
                                         state_methods, body_methods, save_methods,
                                         portable_methods, thing_methods, recording_methods, NULL},
    .getters = character_getters,
    .parts = character_parts,
};
