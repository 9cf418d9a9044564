// What characters and movers have in common: a body in the world, and what its last move met.
#include "binding.h"

void check_start(lua_State *L, SureVec2 feet)
{
    if (fabs(feet.x) > SURE_MAX_COORDINATE || fabs(feet.y) > SURE_MAX_COORDINATE) {
        fail(L, "a body must start within %.0f px of 0,0", SURE_MAX_COORDINATE);
    }
}

void read_body_def(lua_State *L, int index, const World *world, SureBody *body)
{
    SureBodyDef def = body->def;
    read_record(L, index, world, body_def_fields, &def);
    SureError error;
    int rate = sure_world_tick_rate(open_world(L, world));
    raise_unless(L, sure_body_prepare(body, &def, rate, &error), &error);
}

static Body character_as_body(const Character *character)
{
    const SureCharacter *hero = &character->game->hero;
    SureVec2 feet = hero->mover.position;
    Body body = {.core = *sure_character_body(hero, &character->rules),
                 .feet = feet,
                 .from = character->previous,
                 .motion = {feet.x - character->previous.x, feet.y - character->previous.y},
                 .seer = character,
                 .move = &result_of(character)->move,
                 .world = character->object.world};
    // Within a step the hero is already seen upright.
    if (hero->gravity != hero->frame) {
        SureRect bounds = sure_character_bounds(hero, &character->rules);
        SureBodyDef def = body.core.def;
        def.width = bounds.width;
        def.height = bounds.height;
        sure_body_prepare(&body.core, &def, character->rules.tick_rate, NULL);
        body.feet = (SureVec2){bounds.x + bounds.width / 2, bounds.y + bounds.height};
        body.from = (SureVec2){body.feet.x - body.motion.x, body.feet.y - body.motion.y};
    }
    return body;
}

Body check_body(lua_State *L, int index)
{
    Body body;
    if (mover_as_body(L, index, &body)) {
        return body;
    }
    return character_as_body(check_object(L, index, &character_class));
}

Body read_body(lua_State *L, int index, const World *world)
{
    if (!lua_istable(L, index)) {
        Body body = check_body(L, index);
        if (body.world != world) {
            body.seer = NULL;
        }
        return body;
    }
    check_options(L, index, "x y " BODY_DEF_KEYS);
    Body body = {.core.def = sure_body_def_default(), .world = world};
    body.feet.x = number_option(L, index, "x", 0);
    body.feet.y = flip_y(world, number_option(L, index, "y", 0));
    read_body_def(L, index, world, &body.core);
    return body;
}

int push_between(lua_State *L, const World *world, SureVec2 previous, SureVec2 now)
{
    double behind = 1 - optional_number(L, 2, "alpha", 1);
    SureVec2 drawn = {now.x + (previous.x - now.x) * behind, now.y + (previous.y - now.y) * behind};
    return push_vector(L, world, drawn);
}

int push_floor_tag(lua_State *L, const SureMover *mover)
{
    if (mover->floor.generation == 0) {
        return 0;
    }
    push_whole(L, mover->floor_tag);
    return 1;
}

int push_floor(lua_State *L, const World *world, const Character *seer, const SureMover *mover)
{
    Sight sight;
    look(L, world, seer, &sight);
    SureFloor floor;
    if (sure_mover_floor(mover, sight.world, sight.tick + 1, &floor)) {
        push_record(L, world, floor_fields, &floor);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

static int body_bounds(lua_State *L)
{
    Body body = check_body(L, 1);
    const SureBodyDef *def = &body.core.def;
    SureRect bounds = {body.feet.x - def->width / 2, body.feet.y - def->height, def->width,
                       def->height};
    return push_rect(L, body.world, bounds);
}

static int body_contacts(lua_State *L)
{
    Body body = check_body(L, 1);
    lua_newtable(L);
    for (int i = 0; i < body.move->contact_count; i++) {
        SureContact contact = body.move->contacts[i];
        push_record(L, body.world, contact_fields, &contact);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int body_zones(lua_State *L)
{
    Body body = check_body(L, 1);
    lua_newtable(L);
    for (int i = 0; i < body.move->zone_count; i++) {
        SureZoneTouch zone = body.move->zones[i];
        push_record(L, body.world, zone_fields, &zone);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int body_all_zones(lua_State *L)
{
    Body body = check_body(L, 1);
    Gathered found = begin_gathering(L);
    do {
        Sight sight;
        look(L, body.world, body.seer, &sight);
        int room = (int)(found.room / sizeof(SureZoneTouch));
        int count = sure_move_zones(body.move, sight.world, sight.tick, (void *)found.bytes, room);
        found.size = (size_t)count * sizeof(SureZoneTouch);
    } while (gather_again(L, &found));
    return push_gathered(L, body.world, &found, zone_fields, sizeof(SureZoneTouch));
}

static int body_meets(lua_State *L)
{
    Body a = check_body(L, 1);
    Body b = check_body(L, 2);
    SureHit hit;
    if (!sure_body_sweep(&a.core, a.from, a.motion, &b.core, b.from, b.motion, &hit)) {
        lua_pushnil(L);
        return 1;
    }
    return push_vector(L, a.world, hit.normal);
}

const luaL_Reg body_methods[] = {
    {"bounds", body_bounds},       {"contacts", body_contacts}, {"zones", body_zones},
    {"all_zones", body_all_zones}, {"meets", body_meets},       {NULL, NULL},
};
