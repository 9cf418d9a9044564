// Drawing a world: its outlines as lines, and its things as rectangles or by their own art.
#include "binding.h"

// The size of tile that things are drawn for in a world that is no level's.
#define USUAL_TILE_SIZE 16

typedef struct Line {
    SureVec2 from, to;
    uint32_t color;
} Line;

typedef struct Fill {
    SureRect rect;
    uint32_t color;
} Fill;

static void push_channels(lua_State *L, uint32_t color, int count)
{
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, color_channel(color, i));
    }
}

void gather_line(SureVec2 from, SureVec2 to, uint32_t color, void *lines)
{
    gather(lines, &(Line){from, to, color}, sizeof(Line));
}

void draw_lines(lua_State *L, int line, const World *world, const Gathered *lines)
{
    const Line *items = (const void *)lines->bytes;
    for (size_t i = 0; i < lines->size / sizeof *items; i++) {
        int top = lua_gettop(L);
        lua_pushvalue(L, line);
        push_vector(L, world, items[i].from);
        push_vector(L, world, items[i].to);
        push_channels(L, items[i].color, COLOR_CHANNELS - 1);
        lua_call(L, lua_gettop(L) - top - 1, 0);
    }
    end_gathering(L, lines);
}

static int world_draw(lua_State *L)
{
    World *world = check_world(L, 1);
    SureRect area = read_rect(L, 2, world);
    luaL_checktype(L, 6, LUA_TFUNCTION);
    const Character *seer = read_seer(L, 7, world);
    Gathered lines = begin_gathering(L);
    do {
        Sight sight;
        look(L, world, seer, &sight);
        sure_debug_draw_world(sight.world, sight.tick, area, gather_line, &lines);
    } while (gather_again(L, &lines));
    draw_lines(L, 6, world, &lines);
    return 0;
}

double read_moment(lua_State *L, int index, const World *world)
{
    double ticks = (double)world->tick - 1 + optional_number(L, index, "alpha", 1);
    return ticks > 0 ? ticks : 0;
}

// A thing is never removed, so the index of its id is enough to tell it by.
void set_art(lua_State *L, int world, SureId thing, bool has_art)
{
    int art = push_attached_table(L, world, ITS_ART);
    lua_pushboolean(L, has_art);
    lua_rawseti(L, art, (int)thing.index);
    lua_pop(L, 1);
}

static int world_set_art(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    expect_type(L, 3, "has_art", LUA_TBOOLEAN);
    if (!sure_world_thing(open_world(L, world), id)) {
        fail(L, "this id does not name a thing");
    }
    set_art(L, 1, id, lua_toboolean(L, 3));
    return 0;
}

typedef struct Painting {
    lua_State *L;
    int art;
    Gathered fills;
} Painting;

// A raw read neither allocates nor fails, so the library may be in the middle of drawing.
static bool has_art(SureId thing, void *context)
{
    const Painting *painting = context;
    lua_rawgeti(painting->L, painting->art, (int)thing.index);
    bool found = lua_toboolean(painting->L, -1);
    lua_pop(painting->L, 1);
    return found;
}

static void gather_fill(SureRect rect, uint32_t color, void *context)
{
    Painting *painting = context;
    gather(&painting->fills, &(Fill){rect, color}, sizeof(Fill));
}

static int world_draw_things(lua_State *L)
{
    World *world = check_world(L, 1);
    SureRect area = read_rect(L, 2, world);
    expect_type(L, 6, "fill", LUA_TFUNCTION);
    const Character *game = read_seer(L, 7, world);
    double ticks = read_moment(L, 8, world);
    if (!game) {
        fail(L, "things are drawn as a game has left them: give one after the function");
    }
    Painting painting = {.L = L, .art = push_attached_table(L, 1, ITS_ART)};
    painting.fills = begin_gathering(L);
    do {
        double tile_size = world->level ? world->level->tile_size.y : USUAL_TILE_SIZE;
        sure_things_draw(game->game, game_def(L, game), area, ticks, tile_size, has_art,
                         gather_fill, &painting);
    } while (gather_again(L, &painting.fills));

    const Fill *fills = (const void *)painting.fills.bytes;
    for (size_t i = 0; i < painting.fills.size / sizeof *fills; i++) {
        lua_pushvalue(L, 6);
        int count = push_rect(L, world, fills[i].rect);
        push_channels(L, fills[i].color, COLOR_CHANNELS);
        lua_call(L, count + COLOR_CHANNELS, 0);
    }
    end_gathering(L, &painting.fills);
    return 0;
}

static int world_pose(lua_State *L)
{
    World *world = check_world(L, 1);
    SureId id = read_id(L, 2);
    expect_type(L, 3, "a pose", LUA_TTABLE);
    SurePose pose = {0};
    read_record(L, 3, world, pose_fields, &pose);
    const Character *game = read_seer(L, 4, world);
    double ticks = read_moment(L, 5, world);
    SureGameDef plain = {.world = open_world(L, world)};
    bool is_there = game ? sure_thing_pose(game->game, game->def, id, ticks, &pose)
                         : sure_thing_pose(NULL, &plain, id, ticks, &pose);
    if (is_there) {
        push_record(L, world, pose_fields, &pose);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

const luaL_Reg show_methods[] = {
    {"draw", world_draw},
    {"draw_things", world_draw_things},
    {"set_art", world_set_art},
    {"pose", world_pose},
    {NULL, NULL},
};
