// The fixed-tick clock, as an iterator.
#include "binding.h"

typedef struct Clock {
    Object object;
    SureClock core;
} Clock;

static const Class clock_class;

static SureClock *check_clock(lua_State *L)
{
    Clock *clock = check_object(L, 1, &clock_class);
    return &clock->core;
}

int new_clock(lua_State *L)
{
    int rate = sure_world_def_default().tick_rate;
    if (!lua_isnoneornil(L, 1)) {
        rate = (int)read_whole(L, 1, "tick_rate", 1, SURE_MAX_TICK_RATE);
    }
    Clock *clock = new_value(L, &clock_class, 0);
    clock->core = sure_clock_default(rate);
    return 1;
}

static int next_tick(lua_State *L)
{
    if (!sure_clock_tick(check_clock(L))) {
        return 0;
    }
    lua_pushboolean(L, true);
    return 1;
}

static int clock_ticks(lua_State *L)
{
    SureClock *clock = check_clock(L);
    sure_clock_advance(clock, read_number(L, 2, "seconds"));
    lua_pushcfunction(L, next_tick);
    lua_pushvalue(L, 1);
    return 2;
}

static int clock_hitstop(lua_State *L)
{
    SureClock *clock = check_clock(L);
    sure_clock_hitstop(clock, read_number(L, 2, "seconds"));
    return 0;
}

static int clock_step(lua_State *L)
{
    sure_clock_step(check_clock(L));
    return 0;
}

static int get_alpha(lua_State *L)
{
    lua_pushnumber(L, sure_clock_alpha(check_clock(L)));
    return 1;
}

static void *locate_clock(lua_State *L, void *clock)
{
    (void)L;
    return &((Clock *)clock)->core;
}

static const luaL_Reg clock_methods[] = {
    {"ticks", clock_ticks},
    {"hitstop", clock_hitstop},
    {"step", clock_step},
    {NULL, NULL},
};

static const Class clock_class = {
    .name = "surefoot.Clock",
    .size = sizeof(Clock),
    .methods = (const luaL_Reg *const[]){clock_methods, NULL},
    .getters = (const luaL_Reg[]){{"alpha", get_alpha}, {NULL, NULL}},
    .parts = (const Part[]){{clock_fields, locate_clock}, {NULL, NULL}},
};
