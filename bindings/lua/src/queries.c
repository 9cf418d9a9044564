// Rays, casts and overlaps.
#include "binding.h"

// A set of roles is an unsigned, but a list may repeat them.
#define MOST_ROLES 64

void look(lua_State *L, const World *world, const Character *seer, Sight *sight)
{
    const Running *running = world->running;
    sight->world = open_world(L, world);
    sight->tick = world->tick;
    if (running && running->step) {
        sight->world = running->step->world;
        sight->tick = running->step->tick - 1;
    } else if (seer && running && running->character && running->character->party == seer->party) {
        // In a rule, the level is as the player whose turn it is has it.
        const Character *latest = running->character;
        sight->world = sure_game_view(latest->game, latest->def, &sight->view);
    } else if (seer && seer->party->is_game) {
        const Party *party = seer->party;
        sight->world = sure_crowd_view(party->games, party->defs, party->count, &sight->view);
    }
}

const Character *read_seer(lua_State *L, int index, const World *world)
{
    if (lua_isnoneornil(L, index)) {
        return NULL;
    }
    int count;
    const Character *seer = *read_players(L, index, &count);
    if (seer->object.world != world) {
        fail(L, "that game is in another world");
    }
    return seer;
}

int push_gathered(lua_State *L, const World *world, const Gathered *found, const Field *fields,
                  size_t size)
{
    int count = (int)(found->size / size);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        push_record(L, world, fields, found->bytes + (size_t)i * size);
        lua_rawseti(L, -2, i + 1);
    }
    end_gathering(L, found);
    return 1;
}

// A filter that names a game sets `seer`, and leaves the game on the stack.
static SureFilter read_filter(lua_State *L, int table, const World *world, const Character **seer)
{
    SureFilter filter = sure_filter_default();
    if (lua_isnoneornil(L, table)) {
        return filter;
    }
    check_options(L, table, "mask roles game");
    int game = push_option(L, table, "game");
    if (game) {
        *seer = read_seer(L, game, world);
    }
    filter.mask = (uint32_t)whole_option(L, table, "mask", filter.mask, UINT32_MAX);
    int roles = push_option(L, table, "roles");
    if (roles) {
        filter.roles = 0;
        for (int i = read_length(L, roles, "roles", MOST_ROLES); i > 0; i--) {
            lua_rawgeti(L, roles, i);
            filter.roles |= SURE_ROLE_BIT(read_choice(L, roles + 1, "role", role_names));
            lua_pop(L, 1);
        }
    }
    return filter;
}

static int push_hit(lua_State *L, const World *world, bool met, const SureHit *hit)
{
    if (met) {
        push_record(L, world, hit_fields, hit);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

static int world_cast_ray(lua_State *L)
{
    World *world = check_world(L, 1);
    SureVec2 from = read_vector(L, 2, world);
    SureVec2 motion = read_vector(L, 4, world);
    const Character *seer = NULL;
    SureFilter filter = read_filter(L, 6, world, &seer);
    Sight sight;
    look(L, world, seer, &sight);
    SureHit hit;
    bool met = sure_world_cast_ray(sight.world, sight.tick, from, motion, filter, &hit);
    return push_hit(L, world, met, &hit);
}

static int world_cast_body(lua_State *L)
{
    World *world = check_world(L, 1);
    Body body = read_body(L, 2, world);
    SureVec2 motion = read_vector(L, 3, world);
    SureFilter filter = read_filter(L, 5, world, &body.seer);
    Sight sight;
    look(L, world, body.seer, &sight);
    SureHit hit;
    bool met =
        sure_world_cast_body(sight.world, sight.tick, &body.core, body.feet, motion, filter, &hit);
    return push_hit(L, world, met, &hit);
}

static int world_overlap(lua_State *L)
{
    World *world = check_world(L, 1);
    SureRect rect = read_rect(L, 2, world);
    const Character *seer = NULL;
    SureFilter filter = read_filter(L, 6, world, &seer);
    Gathered found = begin_gathering(L);
    do {
        Sight sight;
        look(L, world, seer, &sight);
        int count =
            sure_world_overlap_rect(sight.world, sight.tick, rect, filter, (void *)found.bytes,
                                    (int)(found.room / sizeof(SureOverlap)));
        found.size = (size_t)count * sizeof(SureOverlap);
    } while (gather_again(L, &found));
    return push_gathered(L, world, &found, area_fields, sizeof(SureOverlap));
}

static int world_overlap_body(lua_State *L)
{
    World *world = check_world(L, 1);
    Body body = read_body(L, 2, world);
    SureFilter filter = read_filter(L, 3, world, &body.seer);
    Gathered found = begin_gathering(L);
    do {
        Sight sight;
        look(L, world, body.seer, &sight);
        int count =
            sure_world_overlap_body(sight.world, sight.tick, &body.core, body.feet, filter,
                                    (void *)found.bytes, (int)(found.room / sizeof(SureOverlap)));
        found.size = (size_t)count * sizeof(SureOverlap);
    } while (gather_again(L, &found));
    return push_gathered(L, world, &found, area_fields, sizeof(SureOverlap));
}

static int world_fits(lua_State *L)
{
    World *world = check_world(L, 1);
    Body body = read_body(L, 2, world);
    const Character *seer = read_seer(L, 3, world);
    Sight sight;
    look(L, world, seer ? seer : body.seer, &sight);
    lua_pushboolean(L, sure_body_fits(&body.core, sight.world, sight.tick, body.feet));
    return 1;
}

static int world_sweep(lua_State *L)
{
    World *world = check_world(L, 1);
    Body a = read_body(L, 2, world);
    SureVec2 a_motion = read_vector(L, 3, world);
    Body b = read_body(L, 5, world);
    SureVec2 b_motion = read_vector(L, 6, world);
    SureHit hit;
    if (sure_body_sweep(&a.core, a.feet, a_motion, &b.core, b.feet, b_motion, &hit)) {
        push_record(L, world, meeting_fields, &hit);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

const luaL_Reg query_methods[] = {
    {"cast_ray", world_cast_ray},
    {"cast_body", world_cast_body},
    {"overlap", world_overlap},
    {"overlap_body", world_overlap_body},
    {"fits", world_fits},
    {"sweep", world_sweep},
    {NULL, NULL},
};
