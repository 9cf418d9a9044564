// A camera that follows characters, movers or plain points.
#include "binding.h"

#define MOST_TARGETS 64

// The time that a slide to the next room takes, unless the script gives one.
#define USUAL_SLIDE_SECONDS 0.4

typedef struct Camera {
    Object object;
    SureCamera core;
} Camera;

typedef struct Targets {
    SureCameraTarget items[MOST_TARGETS];
    int count;
} Targets;

static const Class camera_class;

static Camera *check_camera(lua_State *L)
{
    return check_object(L, 1, &camera_class);
}

static int world_camera(lua_State *L)
{
    World *world = check_world(L, 1);
    SureVec2 size = {read_number(L, 2, "width"), read_number(L, 3, "height")};
    check_options(L, 4, CAMERA_SETTINGS_KEYS);
    Camera *camera = new_object(L, &camera_class, 1);
    camera->core = sure_camera_default(size.x, size.y);
    read_record(L, 4, world, camera_settings_fields, &camera->core);
    if (world->level) {
        camera->core.limits = world->level->bounds;
    }
    return 1;
}

const luaL_Reg camera_makers[] = {
    {"camera", world_camera},
    {NULL, NULL},
};

static SureCameraTarget read_target(lua_State *L, int index, const World *world)
{
    SureCameraTarget target = {0};
    if (lua_istable(L, index)) {
        read_record(L, index, world, target_fields, &target);
        return target;
    }
    Body body = check_body(L, index);
    const Character *character = to_object(L, index, &character_class);
    double rate = sure_world_tick_rate(open_world(L, world));
    target.position = character ? character->game->hero.mover.position : body.feet;
    target.velocity = (SureVec2){body.motion.x * rate, body.motion.y * rate};
    return target;
}

// Reads one target, at index 2. A character also tells the camera its size and its gravity.
static SureCameraTarget aim_at_one(lua_State *L, Camera *camera)
{
    const Character *character = to_object(L, 2, &character_class);
    if (character) {
        const SureBodyDef *body = &character->rules.body.def;
        camera->core.def.body = (SureVec2){body->width, body->height};
        camera->core.def.gravity = character->game->hero.gravity;
    }
    return read_target(L, 2, camera->object.world);
}

// The same, or a list of them.
static void aim(lua_State *L, Camera *camera, Targets *targets)
{
    if (!lua_istable(L, 2) || lua_rawlen(L, 2) == 0) {
        targets->count = 1;
        targets->items[0] = aim_at_one(L, camera);
        return;
    }
    targets->count = read_length(L, 2, "the list of targets", MOST_TARGETS);
    for (int i = 0; i < targets->count; i++) {
        lua_rawgeti(L, 2, i + 1);
        targets->items[i] = read_target(L, lua_gettop(L), camera->object.world);
        lua_pop(L, 1);
    }
}

static int camera_snap(lua_State *L)
{
    Camera *camera = check_camera(L);
    Targets targets;
    aim(L, camera, &targets);
    sure_camera_snap(&camera->core, targets.items, targets.count);
    return 0;
}

static int camera_follow(lua_State *L)
{
    Camera *camera = check_camera(L);
    const Character *character = to_object(L, 2, &character_class);
    double tick = 1.0 / sure_world_tick_rate(open_world(L, camera->object.world));
    double seconds = optional_number(L, 3, "seconds", tick);
    Targets targets;
    aim(L, camera, &targets);
    // A turn of gravity is a leap too, but one that is too short to cut for.
    if (character && character->has_leapt &&
        character->game->hero.gravity == character->previous_gravity) {
        sure_camera_snap(&camera->core, targets.items, targets.count);
    } else {
        sure_camera_follow(&camera->core, targets.items, targets.count, seconds);
    }
    return 0;
}

static void gather_rooms(lua_State *L, int list, const World *world, Gathered *rooms)
{
    int count = read_length(L, list, "rooms", INT32_MAX);
    for (int i = 1; i <= count; i++, lua_settop(L, rooms->index)) {
        int room = rooms->index + 1;
        lua_rawgeti(L, list, i);
        expect_type(L, room, "a room", LUA_TTABLE);
        if (!push_option(L, room, "loaded") || lua_toboolean(L, -1)) {
            SureRect bounds = {0};
            read_record(L, room, world, rect_fields, &bounds);
            gather(rooms, &bounds, sizeof bounds);
        }
    }
}

static int camera_enter_room(lua_State *L)
{
    Camera *camera = check_camera(L);
    lua_settop(L, 4);
    double seconds = optional_number(L, 4, "seconds", USUAL_SLIDE_SECONDS);
    SureCameraTarget target = aim_at_one(L, camera);
    Gathered rooms = begin_gathering(L);
    do {
        gather_rooms(L, 3, camera->object.world, &rooms);
    } while (gather_again(L, &rooms));
    sure_camera_enter_room(&camera->core, (const void *)rooms.bytes,
                           (int)(rooms.size / sizeof(SureRect)), target, seconds);
    end_gathering(L, &rooms);
    return 0;
}

static int camera_set_limits(lua_State *L)
{
    Camera *camera = check_camera(L);
    camera->core.limits = read_rect(L, 2, camera->object.world);
    return 0;
}

static int camera_shake(lua_State *L)
{
    Camera *camera = check_camera(L);
    double pixels = read_number(L, 2, "pixels");
    sure_camera_shake(&camera->core, pixels, read_number(L, 3, "seconds"));
    return 0;
}

static int camera_view(lua_State *L)
{
    const Camera *camera = check_camera(L);
    SureRect view = sure_camera_view(&camera->core, optional_number(L, 2, "alpha", 1));
    return push_rect(L, camera->object.world, view);
}

static int camera_pixel_view(lua_State *L)
{
    Camera *camera = check_camera(L);
    const World *world = camera->object.world;
    double alpha = read_number(L, 2, "alpha");
    double zoom = read_number(L, 3, "zoom");
    SureVec2 feet = read_vector(L, 4, world);
    int count = push_rect(L, world, sure_camera_pixel_view(&camera->core, alpha, zoom, &feet));
    return count + push_vector(L, world, feet);
}

static void *locate_camera(lua_State *L, void *camera)
{
    (void)L;
    return &((Camera *)camera)->core;
}

static const luaL_Reg camera_methods[] = {
    {"follow", camera_follow},         {"snap", camera_snap},
    {"enter_room", camera_enter_room}, {"set_limits", camera_set_limits},
    {"shake", camera_shake},           {"view", camera_view},
    {"pixel_view", camera_pixel_view}, {NULL, NULL},
};

static const Class camera_class = {
    .name = "surefoot.Camera",
    .size = sizeof(Camera),
    .methods = (const luaL_Reg *const[]){camera_methods, NULL},
    .parts = (const Part[]){{camera_settings_fields, locate_camera}, {NULL, NULL}},
};
