// The step under way, as a script's move or stages see it.
#include "binding.h"

typedef struct Step {
    Object object;
    const Character *character;
} Step;

static const Class step_class;

void push_step(lua_State *L, int index)
{
    if (!lua_isnil(L, push_attachment(L, index, ITS_STEP))) {
        return;
    }
    lua_pop(L, 1);
    int world = push_attachment(L, index, ITS_WORLD);
    Step *step = new_object(L, &step_class, world);
    step->character = check_object(L, index, &character_class);
    lua_replace(L, world);
    lua_pushvalue(L, index);
    set_attachment(L, world, ITS_GAME);
    lua_pushvalue(L, world);
    set_attachment(L, index, ITS_STEP);
}

static const Running *check_running(lua_State *L)
{
    const Step *step = check_object(L, 1, &step_class);
    const Running *running = running_for(step->character);
    if (!running || !running->step) {
        fail(L, "this step is over: it lasts only while the move that was given it runs");
    }
    return running;
}

static SureStep *check_step(lua_State *L)
{
    return check_running(L)->step;
}

static int push_button(lua_State *L, unsigned buttons)
{
    lua_pushboolean(L, (buttons & read_button(L, 2)) != 0);
    return 1;
}

static int step_held(lua_State *L)
{
    return push_button(L, check_step(L)->held);
}

static int step_pressed(lua_State *L)
{
    return push_button(L, check_step(L)->pressed);
}

static int step_released(lua_State *L)
{
    return push_button(L, check_step(L)->released);
}

static int step_jump_now(lua_State *L)
{
    SureStep *step = check_step(L);
    lua_pushboolean(L, sure_step_jump_now(step, optional_number(L, 2, "speed", 0)));
    return 1;
}

static int step_let_go(lua_State *L)
{
    sure_step_let_go(check_step(L));
    return 0;
}

static int step_force(lua_State *L)
{
    const Running *running = check_running(L);
    if (!sure_step_force(running->step, read_vector(L, 2, running->character->object.world))) {
        fail(L, "a force may add at most %.0f px/s in a tick", SURE_MAX_SPEED);
    }
    return 0;
}

static int step_steer(lua_State *L)
{
    const Running *running = check_running(L);
    running->step->hero->mover.velocity = read_velocity(L, 2, running->character->object.world);
    running->step->steered = true;
    return 0;
}

static int step_zones(lua_State *L)
{
    const Running *running = check_running(L);
    Gathered found = begin_gathering(L);
    do {
        int room = (int)(found.room / sizeof(SureOverlap));
        int count = sure_step_zones(running->step, (void *)found.bytes, room);
        found.size = (size_t)count * sizeof(SureOverlap);
    } while (gather_again(L, &found));
    return push_gathered(L, running->character->object.world, &found, area_fields,
                         sizeof(SureOverlap));
}

static int run_stage(lua_State *L, void (*stage)(SureStep *step))
{
    const Running *running = check_running(L);
    if (running->callback != ITS_STAGES) {
        fail(L, "the stages run by themselves after a move: to list them, use set_stages");
    }
    stage(running->step);
    return 0;
}

static int step_climb(lua_State *L)
{
    return run_stage(L, sure_step_climb);
}

static int step_crouch(lua_State *L)
{
    return run_stage(L, sure_step_crouch);
}

static int step_dash(lua_State *L)
{
    return run_stage(L, sure_step_dash);
}

static int step_run(lua_State *L)
{
    return run_stage(L, sure_step_run);
}

static int step_jump(lua_State *L)
{
    return run_stage(L, sure_step_jump);
}

static int step_wall_slide(lua_State *L)
{
    return run_stage(L, sure_step_wall_slide);
}

static int step_fall(lua_State *L)
{
    return run_stage(L, sure_step_fall);
}

static const luaL_Reg stage_methods[] = {
    {"held", step_held},         {"pressed", step_pressed},
    {"released", step_released}, {"jump_now", step_jump_now},
    {"let_go", step_let_go},     {"force", step_force},
    {"steer", step_steer},       {"zones", step_zones},
    {"climb", step_climb},       {"crouch", step_crouch},
    {"dash", step_dash},         {"run", step_run},
    {"jump", step_jump},         {"wall_slide", step_wall_slide},
    {"fall", step_fall},         {NULL, NULL},
};

static void *locate_step(lua_State *L, void *step)
{
    (void)step;
    return check_step(L);
}

static const Class step_class = {
    .name = "surefoot.Step",
    .size = sizeof(Step),
    .methods = (const luaL_Reg *const[]){stage_methods, NULL},
    .parts = (const Part[]){{step_fields, locate_step}, {NULL, NULL}},
};
