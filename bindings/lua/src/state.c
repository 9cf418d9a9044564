// What a script can learn about a character, and saving that for a rollback.
#include "binding.h"

#include <string.h>

static bool number_field(lua_State *L, const Character *character, const char *name)
{
    const World *world = push_world_of(L, 1);
    const SureCharacter *hero = &character->game.hero;
    const SureBodyDef *body = &sure_character_body(hero, &character->rules)->def;
    const struct {
        const char *name;
        double value;
    } fields[] = {
        {"x", hero->mover.position.x},
        {"y", flip(world, hero->mover.position).y},
        {"vx", hero->mover.velocity.x},
        {"vy", flip(world, hero->mover.velocity).y},
        {"width", body->width},
        {"height", body->height},
        {"floor_normal_x", hero->mover.floor_normal.x},
        {"floor_normal_y", flip(world, hero->mover.floor_normal).y},
        {"landing_speed", character->result.move.landing_speed},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (strcmp(fields[i].name, name) == 0) {
            lua_pushnumber(L, fields[i].value);
            return true;
        }
    }
    return false;
}

static bool switch_field(lua_State *L, const SureMover *mover, const char *name)
{
    static const struct {
        const char *name;
        unsigned bits;
    } fields[] = {
        {"on_floor", SURE_MOVER_ON_FLOOR},
        {"on_wall", SURE_MOVER_ON_WALL},
        {"on_ceiling", SURE_MOVER_ON_CEILING},
        {"stuck", SURE_MOVER_STUCK},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (strcmp(fields[i].name, name) == 0) {
            lua_pushboolean(L, (mover->flags & fields[i].bits) != 0);
            return true;
        }
    }
    return false;
}

bool character_field(lua_State *L, const char *name)
{
    const Character *character = check_object(L, 1, &character_class);
    const SureCharacter *hero = &character->game.hero;
    bool has_floor = hero->mover.floor.generation != 0;
    if (strcmp(name, "state") == 0) {
        lua_pushstring(L, sure_state_name(hero->state));
    } else if (strcmp(name, "gravity") == 0) {
        lua_pushstring(L, sure_gravity_name(hero->gravity));
    } else if (strcmp(name, "facing") == 0) {
        push_whole(L, hero->facing);
    } else if (strcmp(name, "pickups") == 0) {
        push_whole(L, character->game.level.pickups);
    } else if (has_floor && strcmp(name, "floor") == 0) {
        push_id(L, hero->mover.floor);
    } else if (has_floor && strcmp(name, "floor_tag") == 0) {
        push_whole(L, hero->mover.floor_tag);
    } else {
        return switch_field(L, &hero->mover, name) || number_field(L, character, name);
    }
    return true;
}

static int character_position(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    double behind = lua_isnoneornil(L, 2) ? 0 : 1 - read_number(L, 2, "alpha");
    SureVec2 now = character->game.hero.mover.position;
    SureVec2 drawn = {now.x + (character->previous.x - now.x) * behind,
                      now.y + (character->previous.y - now.y) * behind};
    return push_vector(L, push_world_of(L, 1), drawn);
}

static int character_bounds(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    const World *world = push_world_of(L, 1);
    return push_rect(L, world, sure_character_bounds(&character->game.hero, &character->rules));
}

static int character_contacts(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    const World *world = push_world_of(L, 1);
    lua_newtable(L);
    for (int i = 0; i < character->result.move.contact_count; i++) {
        SureContact contact = character->result.move.contacts[i];
        push_touch(L, world, &contact.piece, contact.position, contact.normal);
        set_number(L, "speed", contact.speed);
        set_string(L, "side", sure_side_name(contact.side));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int character_zones(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    const World *world = push_world_of(L, 1);
    lua_newtable(L);
    for (int i = 0; i < character->result.move.zone_count; i++) {
        SureZoneTouch zone = character->result.move.zones[i];
        push_area(L, world, &zone.piece, zone.bounds);
        set_switch(L, "entered", zone.entered);
        set_switch(L, "left", zone.left);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int character_ledge_ahead(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    const SureCharacter *hero = &character->game.hero;
    double ahead = read_number(L, 2, "ahead") * hero->facing;
    double drop = read_number(L, 3, "drop");
    const World *world = push_world_of(L, 1);
    SureView view;
    lua_pushboolean(L, sure_character_ledge_ahead(hero, &character->rules,
                                                  world_seen_by(L, world, character, &view),
                                                  world->tick, ahead, drop));
    return 1;
}

static SureVec2 last_motion(const Character *character)
{
    SureVec2 now = character->game.hero.mover.position;
    return (SureVec2){now.x - character->previous.x, now.y - character->previous.y};
}

// As upright_body, but the feet are those at the start of the last step.
static SureVec2 upright_start(const Character *character, SureBody *body)
{
    SureVec2 upright = upright_body(character, body);
    SureVec2 now = character->game.hero.mover.position;
    return (SureVec2){character->previous.x + (upright.x - now.x),
                      character->previous.y + (upright.y - now.y)};
}

static int character_meets(lua_State *L)
{
    const Character *a = check_object(L, 1, &character_class);
    const Character *b = check_object(L, 2, &character_class);
    SureBody bodies[2];
    SureVec2 a_from = upright_start(a, &bodies[0]);
    SureVec2 b_from = upright_start(b, &bodies[1]);
    SureHit hit;
    if (!sure_body_sweep(&bodies[0], a_from, last_motion(a), &bodies[1], b_from, last_motion(b),
                         &hit)) {
        lua_pushnil(L);
        return 1;
    }
    return push_vector(L, push_world_of(L, 1), hit.normal);
}

static int character_hash(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    if (character->is_game) {
        push_hash(L, sure_game_hash(&character->game));
    } else {
        push_hash(L, sure_character_hash(&character->game.hero));
    }
    return 1;
}

typedef struct Saved {
    const Class *type;
    SureGame game;
    SureVec2 previous;
} Saved;

static const Class saved_class = {
    .name = "surefoot.Saved",
    .size = sizeof(Saved),
    .methods = (const luaL_Reg *const[]){NULL},
};

static int character_save(lua_State *L)
{
    const Character *character = check_object(L, 1, &character_class);
    Saved *saved = new_object(L, &saved_class);
    saved->game = character->game;
    saved->previous = character->previous;
    return 1;
}

static int character_restore(lua_State *L)
{
    Character *character = check_object(L, 1, &character_class);
    const Saved *saved = check_object(L, 2, &saved_class);
    character->game = saved->game;
    character->previous = saved->previous;
    character->result = (SureStepResult){0};
    return 0;
}

const luaL_Reg state_methods[] = {
    {"position", character_position},
    {"bounds", character_bounds},
    {"contacts", character_contacts},
    {"zones", character_zones},
    {"ledge_ahead", character_ledge_ahead},
    {"meets", character_meets},
    {"hash", character_hash},
    {"save", character_save},
    {"restore", character_restore},
    {NULL, NULL},
};
