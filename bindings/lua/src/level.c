// A packed level. It is a plain table, whose `world` owns the library's level.
#include "binding.h"

#define LEVEL_METATABLE "surefoot.Level"

static void push_property(lua_State *L, const World *world, const SureProperty *property);

// Members of a class go by their names, and items of an array by their places.
static void push_properties(lua_State *L, const World *world, const SureProperty *items, int count)
{
    luaL_checkstack(L, LUA_MINSTACK, "a level's properties");
    lua_newtable(L);
    for (int i = 0; i < count; i++) {
        push_property(L, world, &items[i]);
        if (*items[i].name) {
            lua_setfield(L, -2, items[i].name);
        } else {
            lua_rawseti(L, -2, i + 1);
        }
    }
}

static void push_property(lua_State *L, const World *world, const SureProperty *property)
{
    switch (property->type) {
    case SURE_PROPERTY_NULL:
        lua_pushnil(L);
        break;
    case SURE_PROPERTY_BOOL:
        lua_pushboolean(L, property->number != 0);
        break;
    case SURE_PROPERTY_NUMBER:
        push_plain_number(L, property->number);
        break;
    case SURE_PROPERTY_TEXT:
        lua_pushstring(L, property->text);
        break;
    case SURE_PROPERTY_POINT:
        lua_newtable(L);
        set_number(L, "x", property->point.x);
        set_number(L, "y", flip_y(world, property->point.y));
        break;
    case SURE_PROPERTY_LIST:
        push_properties(L, world, property->items, property->item_count);
        break;
    }
}

static void push_properties_field(lua_State *L, Place place)
{
    const SureProperty *items = *(const SureProperty *const *)address_of(place);
    push_properties(L, place.world, items, length_of(place));
}

const FieldType properties_field = {push_properties_field, NULL};

// Replaces the level at index 1 with its world.
static World *take_world(lua_State *L)
{
    if (!lua_istable(L, 1)) {
        fail(L, "expected a level, got %s (call methods with ':')", luaL_typename(L, 1));
    }
    lua_getfield(L, 1, "world");
    lua_replace(L, 1);
    return check_world(L, 1);
}

static const SureLevel *open_level(lua_State *L, const World *world)
{
    open_world(L, world);
    if (!world->level) {
        fail(L, "this world is not a level's");
    }
    return world->level;
}

static int read_layer(lua_State *L, const World *world)
{
    return (int)read_whole(L, 2, "the layer", 1, open_level(L, world)->layer_count) - 1;
}

static void gather_sprite(const SureSprite *sprite, void *sprites)
{
    gather(sprites, sprite, sizeof *sprite);
}

static Gathered gather_layer(lua_State *L, const World *world, int layer)
{
    Gathered sprites = begin_gathering(L);
    do {
        sure_level_sprites(open_level(L, world), layer, gather_sprite, &sprites);
    } while (gather_again(L, &sprites));
    return sprites;
}

static int level_game(lua_State *L)
{
    const World *world = take_world(L);
    SureTuning tuning = default_hero(world);
    read_tuning(L, 2, &tuning);
    push_character(L, 1, open_level(L, world)->spawn, &tuning, true);
    return 1;
}

static int level_sprites(lua_State *L)
{
    const World *world = take_world(L);
    Gathered sprites = gather_layer(L, world, read_layer(L, world));
    return push_gathered(L, world, &sprites, placed_sprite_fields, sizeof(SureSprite));
}

static int level_draw(lua_State *L)
{
    const World *world = take_world(L);
    int layer = read_layer(L, world);
    SureRect view = read_rect(L, 3, world);
    expect_type(L, 7, "draw", LUA_TFUNCTION);
    const Character *game = read_seer(L, 8, world);
    double ticks = read_moment(L, 9, world);
    Gathered found = begin_gathering(L);
    do {
        const SureLevel *level = open_level(L, world);
        if (game) {
            sure_level_draw_game(level, layer, view, ticks, game->game, game->def, gather_sprite,
                                 &found);
        } else {
            sure_level_draw(level, layer, view, ticks, gather_sprite, &found);
        }
    } while (gather_again(L, &found));

    int table = push_attached_table(L, 1, ITS_SPRITE);
    const SureSprite *sprites = (const void *)found.bytes;
    for (size_t i = 0; i < found.size / sizeof *sprites; i++) {
        lua_pushvalue(L, 7);
        lua_pushvalue(L, table);
        fill_record(L, world, sprite_fields, &sprites[i]);
        lua_call(L, 1, 0);
    }
    end_gathering(L, &found);
    return 0;
}

static const luaL_Reg level_methods[] = {
    {"game", level_game},
    {"draw", level_draw},
    {"sprites", level_sprites},
    {NULL, NULL},
};

// Tells draw_things which things the draw list has a picture of.
static void note_art(lua_State *L, int index)
{
    const World *world = check_world(L, index);
    for (int layer = 0; layer < world->level->layer_count; layer++) {
        Gathered found = gather_layer(L, world, layer);
        const SureSprite *sprites = (const void *)found.bytes;
        for (size_t i = 0; i < found.size / sizeof *sprites; i++) {
            if (sprites[i].thing.generation != 0) {
                set_art(L, index, sprites[i].thing, true);
            }
        }
        end_gathering(L, &found);
        lua_pop(L, 1);
    }
}

// The script has no way to the world until this returns, so nothing can close it meanwhile.
int new_level(lua_State *L)
{
    const char *bytes = read_string(L, 1, "a packed level");
    check_options(L, 2, "path y_up");
    lua_getfield(L, 2, "path");
    const char *path = optional_string(L, lua_gettop(L), "path", NULL);
    World *world = push_world(L, switch_option(L, 2, "y_up"));
    int index = lua_gettop(L);
    SureError error;
    world->level = sure_level_unpack(bytes, lua_rawlen(L, 1), path, NULL, &error);
    raise_unless(L, world->level, &error);
    world->core = world->level->world;
    note_art(L, index);

    push_record(L, world, level_fields, world->level);
    lua_pushvalue(L, index);
    lua_setfield(L, -2, "world");
    push_tuning(L, &world->level->tuning);
    lua_setfield(L, -2, "tuning");
    if (luaL_newmetatable(L, LEVEL_METATABLE)) {
        lua_newtable(L);
        add_functions(L, level_methods);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    return 1;
}
