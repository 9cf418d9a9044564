// The bare mover: a body that goes by the velocity that a script gives it.
#include "binding.h"

// All that a rollback needs.
typedef struct MoverState {
    SureMover core;
    SureBody body;
    SureVec2 previous;
    SureTick tick;
} MoverState;

typedef struct Mover {
    Object object;
    MoverState state;
    const Character *seer; // The game whose doors and crates it meets, or NULL.
    SureMoveResult result;
} Mover;

typedef struct SavedMover {
    Object object;
    MoverState state;
} SavedMover;

static const Class mover_class;
static const Class saved_mover_class = {.name = "surefoot.SavedMover", .size = sizeof(SavedMover)};

static Mover *check_mover(lua_State *L)
{
    return check_object(L, 1, &mover_class);
}

static void look_to_change(lua_State *L, const Mover *mover, Sight *sight)
{
    check_at_rest(L, mover->object.world);
    look(L, mover->object.world, mover->seer, sight);
}

bool mover_as_body(lua_State *L, int index, Body *body)
{
    const Mover *mover = to_object(L, index, &mover_class);
    if (mover) {
        SureVec2 feet = mover->state.core.position;
        SureVec2 from = mover->state.previous;
        *body = (Body){.core = mover->state.body,
                       .feet = feet,
                       .from = from,
                       .motion = {feet.x - from.x, feet.y - from.y},
                       .seer = mover->seer,
                       .move = &mover->result,
                       .world = mover->object.world};
    }
    return mover != NULL;
}

static int world_mover(lua_State *L)
{
    World *world = check_world(L, 1);
    lua_settop(L, 5);
    SureVec2 feet = read_vector(L, 2, world);
    check_start(L, feet);
    check_options(L, 4, BODY_DEF_KEYS);
    Mover *mover = new_object(L, &mover_class, 1);
    MoverState *state = &mover->state;
    mover->seer = read_seer(L, 5, world);
    lua_pushvalue(L, 5);
    set_attachment(L, 6, ITS_GAME);
    state->body.def = sure_body_def_default();
    read_body_def(L, 4, world, &state->body);
    Sight sight;
    look_to_change(L, mover, &sight);
    sure_mover_init(&state->core, &state->body, sight.world, sight.tick, feet);
    state->previous = state->core.position;
    state->tick = sight.tick;
    return 1;
}

const luaL_Reg mover_makers[] = {
    {"mover", world_mover},
    {NULL, NULL},
};

static int mover_move(lua_State *L)
{
    Mover *mover = check_mover(L);
    MoverState *state = &mover->state;
    SureVec2 velocity = read_velocity(L, 2, mover->object.world);
    unsigned options = lua_toboolean(L, 4) ? SURE_MOVE_DROP : 0;
    Sight sight;
    look_to_change(L, mover, &sight);
    if (state->tick == sight.tick) {
        fail(L, "a mover moves once a tick: call world:advance() first");
    }
    state->tick = sight.tick;
    state->previous = state->core.position;
    state->core.velocity = velocity;
    sure_move(&state->core, &state->body, sight.world, sight.tick, options, &mover->result);
    return push_vector(L, mover->object.world, state->core.velocity);
}

static int mover_teleport(lua_State *L)
{
    Mover *mover = check_mover(L);
    MoverState *state = &mover->state;
    SureVec2 feet = read_vector(L, 2, mover->object.world);
    Sight sight;
    look_to_change(L, mover, &sight);
    bool fits = sure_mover_teleport(&state->core, &state->body, sight.world, sight.tick, feet);
    if (fits) {
        state->previous = state->core.position;
    }
    lua_pushboolean(L, fits);
    return 1;
}

static int mover_resize(lua_State *L)
{
    Mover *mover = check_mover(L);
    check_options(L, 2, BODY_DEF_KEYS);
    SureBody body = mover->state.body;
    read_body_def(L, 2, mover->object.world, &body);
    Sight sight;
    look_to_change(L, mover, &sight);
    bool fits = sure_mover_resize(&mover->state.core, &body, sight.world, sight.tick);
    if (fits) {
        mover->state.body = body;
    }
    lua_pushboolean(L, fits);
    return 1;
}

static int mover_position(lua_State *L)
{
    const Mover *mover = check_mover(L);
    return push_between(L, mover->object.world, mover->state.previous, mover->state.core.position);
}

static int mover_ledge_ahead(lua_State *L)
{
    const Mover *mover = check_mover(L);
    double ahead = read_number(L, 2, "ahead");
    double drop = read_number(L, 3, "drop");
    Sight sight;
    look(L, mover->object.world, mover->seer, &sight);
    lua_pushboolean(L, sure_mover_ledge_ahead(&mover->state.core, &mover->state.body, sight.world,
                                              sight.tick, ahead, drop));
    return 1;
}

static int mover_floor_surface(lua_State *L)
{
    const Mover *mover = check_mover(L);
    return push_floor(L, mover->object.world, mover->seer, &mover->state.core);
}

static int mover_draw(lua_State *L)
{
    const Mover *mover = check_mover(L);
    expect_type(L, 2, "line", LUA_TFUNCTION);
    Gathered lines = begin_gathering(L);
    do {
        sure_debug_draw_mover(&mover->state.core, &mover->state.body, &mover->result, gather_line,
                              &lines);
    } while (gather_again(L, &lines));
    draw_lines(L, 2, mover->object.world, &lines);
    return 0;
}

static int mover_save(lua_State *L)
{
    const Mover *mover = check_mover(L);
    SavedMover *saved = new_value(L, &saved_mover_class, 0);
    saved->state = mover->state;
    return 1;
}

static int mover_restore(lua_State *L)
{
    Mover *mover = check_mover(L);
    const SavedMover *saved = check_object(L, 2, &saved_mover_class);
    check_at_rest(L, mover->object.world);
    mover->state = saved->state;
    mover->result = (SureMoveResult){0};
    return 0;
}

static const luaL_Reg mover_methods[] = {
    {"move", mover_move},
    {"teleport", mover_teleport},
    {"resize", mover_resize},
    {"position", mover_position},
    {"ledge_ahead", mover_ledge_ahead},
    {"floor_surface", mover_floor_surface},
    {"draw", mover_draw},
    {"save", mover_save},
    {"restore", mover_restore},
    {NULL, NULL},
};

static int get_width(lua_State *L)
{
    lua_pushnumber(L, check_mover(L)->state.body.def.width);
    return 1;
}

static int get_height(lua_State *L)
{
    lua_pushnumber(L, check_mover(L)->state.body.def.height);
    return 1;
}

static int get_floor_tag(lua_State *L)
{
    return push_floor_tag(L, &check_mover(L)->state.core);
}

static const luaL_Reg mover_getters[] = {
    {"width", get_width},
    {"height", get_height},
    {"floor_tag", get_floor_tag},
    {NULL, NULL},
};

static void *locate_core(lua_State *L, void *mover)
{
    (void)L;
    return &((Mover *)mover)->state.core;
}

static void *locate_result(lua_State *L, void *mover)
{
    (void)L;
    return &((Mover *)mover)->result;
}

static const Class mover_class = {
    .name = "surefoot.Mover",
    .size = sizeof(Mover),
    .methods = (const luaL_Reg *const[]){mover_methods, body_methods, NULL},
    .getters = mover_getters,
    .parts = (const Part[]){{motion_fields, locate_core},
                            {move_result_fields, locate_result},
                            {NULL, NULL}},
};
