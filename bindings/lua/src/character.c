// Making characters and games, and changing them between steps.
#include "binding.h"

static void push_attachments(lua_State *L, int character)
{
    lua_getuservalue(L, character);
    if (!lua_istable(L, -1)) {
        fail(L, "this character has lost its world");
    }
}

void push_attachment(lua_State *L, int character, const char *name)
{
    push_attachments(L, character);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

void set_attachment(lua_State *L, int character, const char *name)
{
    push_attachments(L, character);
    lua_insert(L, -2);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

World *push_world_of(lua_State *L, int index)
{
    push_attachment(L, index, "world");
    return check_world(L, lua_gettop(L));
}

SureGameDef game_def(lua_State *L, const Character *character, const World *world)
{
    // Not from sure_game_def_default, which would measure the whole world on every step.
    SureGameDef def = character->def;
    def.rules = &character->rules;
    def.world = open_world(L, world);
    return def;
}

static void prepare_rules(lua_State *L, SureRules *rules, const SureTuning *tuning,
                          const World *world)
{
    SureError error;
    int rate = sure_world_tick_rate(open_world(L, world));
    raise_unless(L, sure_rules_prepare(rules, tuning, rate, &error), &error);
}

Character *push_character(lua_State *L, int index, SureVec2 spawn, const SureTuning *tuning,
                          bool is_game)
{
    World *world = check_world(L, index);
    if (fabs(spawn.x) > SURE_MAX_COORDINATE || fabs(spawn.y) > SURE_MAX_COORDINATE) {
        fail(L, "a character must start within %.0f px of 0,0", SURE_MAX_COORDINATE);
    }
    Character *character = new_object(L, &character_class);
    lua_newtable(L);
    lua_pushvalue(L, index);
    lua_setfield(L, -2, "world");
    lua_setuservalue(L, -2);

    character->is_game = is_game;
    prepare_rules(L, &character->rules, tuning, world);
    SureWorld *core = open_world(L, world);
    if (is_game) {
        character->def = sure_game_def_default(&character->rules, core, spawn);
        sure_game_init(&character->game, &character->def);
    }
    // A game starts at tick 0, so one that joins later is placed again. A buried one is `stuck`.
    if (!is_game || world->tick != 0) {
        sure_character_init(&character->game.hero, &character->rules, core, world->tick, spawn);
        character->game.tick = world->tick;
    }
    character->previous = character->game.hero.mover.position;
    return character;
}

static int spawn(lua_State *L, bool is_game)
{
    SureVec2 position = read_vector(L, 2, check_world(L, 1));
    SureTuning tuning = sure_tuning_default();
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

const luaL_Reg spawn_methods[] = {
    {"character", world_character},
    {"game", world_game},
    {NULL, NULL},
};

static int character_tune(lua_State *L)
{
    Character *character = check_object(L, 1, &character_class);
    SureTuning tuning = character->rules.tuning;
    read_tuning(L, 2, &tuning);
    prepare_rules(L, &character->rules, &tuning, push_world_of(L, 1));
    return 0;
}

static int character_tuning(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    push_tuning(L, &character->rules.tuning);
    return 1;
}

static int give_velocity(lua_State *L, bool (*give)(SureCharacter *hero, SureVec2 velocity))
{
    Character *character = check_object(L, 1, &character_class);
    lua_settop(L, 3);
    if (!give(&character->game.hero, read_vector(L, 2, push_world_of(L, 1)))) {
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
    Character *character = check_object(L, 1, &character_class);
    lua_settop(L, 3);
    World *world = push_world_of(L, 1);
    SureVec2 position = read_vector(L, 2, world);
    SureView view;
    bool fits =
        sure_character_teleport(&character->game.hero, &character->rules,
                                world_seen_by(L, world, character, &view), world->tick, position);
    if (fits) {
        character->previous = character->game.hero.mover.position;
    }
    lua_pushboolean(L, fits);
    return 1;
}

static int character_turn(lua_State *L)
{
    Character *character = check_object(L, 1, &character_class);
    const char *names[SURE_GRAVITY_RIGHT + 2] = {0};
    for (int gravity = 0; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        names[gravity] = sure_gravity_name(gravity);
    }
    SureGravity gravity = (SureGravity)read_choice(L, 2, "gravity", names);
    World *world = push_world_of(L, 1);
    SureCharacter *hero = &character->game.hero;
    bool is_new = hero->gravity != gravity;
    SureView view;
    bool fits = sure_character_turn(
        hero, &character->rules, world_seen_by(L, world, character, &view), world->tick, gravity);
    if (fits && is_new) {
        character->previous = hero->mover.position;
    }
    lua_pushboolean(L, fits);
    return 1;
}

SureVec2 upright_body(const Character *character, SureBody *body)
{
    const SureCharacter *hero = &character->game.hero;
    *body = *sure_character_body(hero, &character->rules);
    if (hero->gravity == SURE_GRAVITY_DOWN) {
        return hero->mover.position;
    }
    SureRect bounds = sure_character_bounds(hero, &character->rules);
    SureBodyDef def = body->def;
    def.width = bounds.width;
    def.height = bounds.height;
    sure_body_prepare(body, &def, character->rules.tick_rate, NULL);
    return (SureVec2){bounds.x + bounds.width / 2, bounds.y + bounds.height};
}

static int game_respawn(lua_State *L)
{
    Character *character = check_object(L, 1, &character_class);
    if (!character->is_game) {
        fail(L, "only a character made by world:game has a place to respawn");
    }
    SureGameDef def = game_def(L, character, push_world_of(L, 1));
    sure_game_respawn(&character->game, &def);
    character->previous = character->game.hero.mover.position;
    return 0;
}

static const luaL_Reg character_methods[] = {
    {"tune", character_tune},         {"tuning", character_tuning},
    {"impulse", character_impulse},   {"launch", character_launch},
    {"teleport", character_teleport}, {"turn", character_turn},
    {"respawn", game_respawn},        {NULL, NULL},
};

const Class character_class = {
    .name = "surefoot.Character",
    .size = sizeof(Character),
    .methods = (const luaL_Reg *const[]){character_methods, step_methods, state_methods,
                                         thing_methods, recording_methods, NULL},
    .field = character_field,
};
