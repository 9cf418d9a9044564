// Turning keys and a gamepad into buttons. Controls go by SDL's numbers, or by LOVE's names.
#include "binding.h"

#include <string.h>

typedef struct Input {
    Object object;
    SureInput core;
} Input;

static const Class input_class;

// clang-format off
static const char *const scancodes[SURE_KEY_COUNT] = {
    [4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "return", "escape", "backspace", "tab", "space", "-", "=", "[", "]", "\\",
    [51] = ";", "'", "`", ",", ".", "/", "capslock",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [73] = "insert", "home", "pageup", "delete", "end", "pagedown", "right", "left", "down", "up",
    [86] = "kp-", "kp+", "kpenter", "kp1", "kp2", "kp3", "kp4", "kp5", "kp6", "kp7", "kp8", "kp9",
    "kp0",
    [224] = "lctrl", "lshift", "lalt", [228] = "rctrl", "rshift", "ralt",
};
static const char *const pad_buttons[SURE_PAD_BUTTON_COUNT] = {
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
};
static const char *const pad_axes[SURE_PAD_AXIS_COUNT] = {
    "leftx", "lefty", "rightx", "righty", "triggerleft", "triggerright",
};
// clang-format on

static SureInput *check_input(lua_State *L)
{
    Input *input = check_object(L, 1, &input_class);
    return &input->core;
}

// A script passes on every key, so one that cannot be bound is -1, which the library ignores.
static int read_control(lua_State *L, const char *const *names, int count)
{
    if (lua_type(L, 2) == LUA_TNUMBER) {
        return (int)read_whole(L, 2, "a control", 0, INT32_MAX);
    }
    const char *name = read_string(L, 2, "a control");
    for (int i = 0; i < count; i++) {
        if (names[i] && strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static void bind_action(lua_State *L, SureInput *input, int action, int controls)
{
    const char *name = read_string(L, action, "an action");
    SureError error;
    raise_unless(L,
                 sure_bindings_set(&input->bindings, name, read_string(L, controls, name), &error),
                 &error);
}

int new_input(lua_State *L)
{
    check_options(L, 1, BUTTON_KEYS);
    Input *input = new_value(L, &input_class, 0);
    input->core = sure_input_default();
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        bind_action(L, &input->core, key, key + 1);
    }
    return 1;
}

static int input_bind(lua_State *L)
{
    bind_action(L, check_input(L), 2, 3);
    return 0;
}

static int input_controls(lua_State *L)
{
    const SureBindings *bindings = &check_input(L)->bindings;
    const char *action = button_names[read_choice(L, 2, "action", button_names)];
    lua_newtable(L);
    for (int i = 0; sure_bindings_get(bindings, action, i); i++) {
        lua_pushstring(L, sure_bindings_get(bindings, action, i));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int input_key(lua_State *L)
{
    SureInput *input = check_input(L);
    sure_input_key(input, read_control(L, scancodes, SURE_KEY_COUNT), lua_toboolean(L, 3));
    return 0;
}

static int input_pad_button(lua_State *L)
{
    SureInput *input = check_input(L);
    int button = read_control(L, pad_buttons, SURE_PAD_BUTTON_COUNT);
    sure_input_pad_button(input, button, lua_toboolean(L, 3));
    return 0;
}

static int input_pad_axis(lua_State *L)
{
    SureInput *input = check_input(L);
    int axis = read_control(L, pad_axes, SURE_PAD_AXIS_COUNT);
    sure_input_pad_axis(input, axis, read_number(L, 3, "the value"));
    return 0;
}

static int input_release_pad(lua_State *L)
{
    sure_input_release_pad(check_input(L));
    return 0;
}

static int input_release_all(lua_State *L)
{
    sure_input_release_all(check_input(L));
    return 0;
}

static int input_tick(lua_State *L)
{
    SureInput *input = check_input(L);
    lua_settop(L, 2);
    if (lua_isnil(L, 2)) {
        lua_newtable(L);
    }
    expect_type(L, lua_gettop(L), "the buttons to fill", LUA_TTABLE);
    fill_buttons(L, sure_input_tick(input));
    return 1;
}

static int ask(lua_State *L, bool (*question)(const SureInput *input, unsigned action))
{
    const SureInput *input = check_input(L);
    lua_pushboolean(L, question(input, read_button(L, 2)));
    return 1;
}

static int input_held(lua_State *L)
{
    return ask(L, sure_input_held);
}

static int input_pressed(lua_State *L)
{
    return ask(L, sure_input_pressed);
}

static int input_released(lua_State *L)
{
    return ask(L, sure_input_released);
}

static void *locate_bindings(lua_State *L, void *input)
{
    (void)L;
    return &((Input *)input)->core.bindings;
}

static const luaL_Reg input_methods[] = {
    {"bind", input_bind},
    {"controls", input_controls},
    {"key", input_key},
    {"pad_button", input_pad_button},
    {"pad_axis", input_pad_axis},
    {"release_pad", input_release_pad},
    {"release_all", input_release_all},
    {"tick", input_tick},
    {"held", input_held},
    {"pressed", input_pressed},
    {"released", input_released},
    {NULL, NULL},
};

static const Class input_class = {
    .name = "surefoot.Input",
    .size = sizeof(Input),
    .methods = (const luaL_Reg *const[]){input_methods, NULL},
    .parts = (const Part[]){{bindings_fields, locate_bindings}, {NULL, NULL}},
};
