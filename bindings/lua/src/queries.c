// Rays, casts, overlaps and debug lines. Results are gathered in C before any reaches Lua.
#include "binding.h"

void push_piece(lua_State *L, const World *world, const SurePiece *piece)
{
    lua_newtable(L);
    push_id(L, piece->id);
    lua_setfield(L, -2, "id");
    set_string(L, "role", sure_role_name(piece->role));
    set_whole(L, "tag", piece->tag);
    set_cell(L, world, piece);
}

void push_touch(lua_State *L, const World *world, const SurePiece *piece, SureVec2 position,
                SureVec2 normal)
{
    push_piece(L, world, piece);
    set_number(L, "x", position.x);
    set_number(L, "y", flip(world, position).y);
    set_number(L, "normal_x", normal.x);
    set_number(L, "normal_y", flip(world, normal).y);
}

void push_area(lua_State *L, const World *world, const SurePiece *piece, SureRect bounds)
{
    push_piece(L, world, piece);
    bounds = flip_rect(world, bounds);
    set_number(L, "x", bounds.x);
    set_number(L, "y", bounds.y);
    set_number(L, "width", bounds.width);
    set_number(L, "height", bounds.height);
}

// A filter that names a game sets `seer`, and leaves the game on the stack.
static SureFilter read_filter(lua_State *L, int table, const Character **seer)
{
    check_options(L, table, "mask roles game");
    int game = push_option(L, table, "game");
    if (game) {
        *seer = check_object(L, game, &character_class);
    }
    SureFilter filter = sure_filter_default();
    filter.mask = (uint32_t)whole_option(L, table, "mask", filter.mask, UINT32_MAX);
    int roles = push_option(L, table, "roles");
    if (roles) {
        filter.roles = 0;
        for (int i = read_length(L, roles, "roles", 64); i > 0; i--) {
            lua_rawgeti(L, roles, i);
            filter.roles |= SURE_ROLE_BIT(read_role(L, roles + 1));
            lua_pop(L, 1);
        }
    }
    return filter;
}

static int push_hit(lua_State *L, const World *world, const SureHit *hit)
{
    if (hit) {
        push_touch(L, world, &hit->piece, hit->position, hit->normal);
        set_number(L, "fraction", hit->fraction);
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
    SureFilter filter = read_filter(L, 6, &seer);
    SureView view;
    SureHit hit;
    bool met = sure_world_cast_ray(world_seen_by(L, world, seer, &view), world->tick, from, motion,
                                   filter, &hit);
    return push_hit(L, world, met ? &hit : NULL);
}

static int world_cast_body(lua_State *L)
{
    World *world = check_world(L, 1);
    const Character *character = check_object(L, 2, &character_class);
    SureVec2 motion = read_vector(L, 3, world);
    const Character *seer = character;
    SureFilter filter = read_filter(L, 5, &seer);
    SureView view;
    SureBody body;
    SureVec2 feet = upright_body(character, &body);
    SureHit hit;
    bool met = sure_world_cast_body(world_seen_by(L, world, seer, &view), world->tick, &body, feet,
                                    motion, filter, &hit);
    return push_hit(L, world, met ? &hit : NULL);
}

static int world_overlap(lua_State *L)
{
    World *world = check_world(L, 1);
    SureRect rect = read_rect(L, 2, world);
    const Character *seer = NULL;
    SureFilter filter = read_filter(L, 6, &seer);
    SureView view;
    lua_newtable(L);
    SureOverlap *found = NULL;
    int room = 0;
    int count;
    while ((count = sure_world_overlap_rect(world_seen_by(L, world, seer, &view), world->tick, rect,
                                            filter, found, room)) > room) {
        found = scratch(L, lua_gettop(L), (size_t)(room = count), sizeof *found);
    }
    lua_createtable(L, count, 0);
    for (int i = 0; found && i < count; i++) {
        push_area(L, world, &found[i].piece, found[i].bounds);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

typedef struct Lines {
    struct Line {
        SureVec2 from, to;
        uint32_t color;
    } * items;
    size_t count, room;
} Lines;

static void gather_line(SureVec2 from, SureVec2 to, uint32_t color, void *context)
{
    Lines *lines = context;
    if (lines->count < lines->room) {
        lines->items[lines->count] = (struct Line){from, to, color};
    }
    lines->count++;
}

static int world_draw(lua_State *L)
{
    World *world = check_world(L, 1);
    SureRect area = read_rect(L, 2, world);
    luaL_checktype(L, 6, LUA_TFUNCTION);
    const Character *seer = lua_isnoneornil(L, 7) ? NULL : check_object(L, 7, &character_class);
    SureView view;
    lua_newtable(L);
    Lines lines = {0};
    do {
        lines.room = lines.count;
        lines.items = scratch(L, lua_gettop(L), lines.room, sizeof *lines.items);
        lines.count = 0;
        sure_debug_draw_world(world_seen_by(L, world, seer, &view), world->tick, area, gather_line,
                              &lines);
    } while (lines.count > lines.room);

    for (size_t i = 0; i < lines.count; i++) {
        lua_pushvalue(L, 6);
        push_vector(L, world, lines.items[i].from);
        push_vector(L, world, lines.items[i].to);
        for (int shift = 24; shift >= 8; shift -= 8) {
            lua_pushnumber(L, (lines.items[i].color >> shift & 255) / 255.0);
        }
        lua_call(L, 7, 0);
    }
    return 0;
}

const luaL_Reg query_methods[] = {
    {"cast_ray", world_cast_ray},
    {"cast_body", world_cast_body},
    {"overlap", world_overlap},
    {"draw", world_draw},
    {NULL, NULL},
};
