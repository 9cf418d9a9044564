// Playing the clips of a sprite sheet that a script describes.
#include "binding.h"

#define MOST_FRAMES 65536

typedef struct Animator {
    Object object;
    SureSheet sheet;
    SureAnimator core;
} Animator;

static const Class animator_class;

static Animator *check_animator(lua_State *L)
{
    return check_object(L, 1, &animator_class);
}

static void read_frames(lua_State *L, int memory, SureSheet *sheet)
{
    lua_getfield(L, 2, "frames");
    int list = lua_gettop(L);
    int count = read_length(L, list, "frames", MOST_FRAMES);
    if (count == 0) {
        fail(L, "a sheet needs at least one frame");
    }
    SureFrame *frames = scratch(L, memory, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++, lua_settop(L, list)) {
        lua_rawgeti(L, list, i + 1);
        check_options(L, list + 1, FRAME_KEYS);
        frames[i] = (SureFrame){0};
        read_record(L, list + 1, NULL, frame_fields, &frames[i]);
    }
    sheet->frames = frames;
    sheet->frame_count = count;
}

static SureClip read_clip(lua_State *L, int table, int memory, int frame_count)
{
    SureClip clip = {.count = 1};
    check_options(L, table, CLIP_KEYS);
    read_record(L, table, NULL, clip_fields, &clip);
    lua_getfield(L, table, "name");
    clip.name = read_string(L, lua_gettop(L), "a clip's name");
    lua_rawseti(L, memory, (int)lua_rawlen(L, memory) + 1);
    if (clip.count < 1 || clip.count > frame_count - clip.first || clip.repeat < 0) {
        fail(L, "the clip '%s' must lie within the sheet's %d frames, and repeat 0 or more times",
             clip.name, frame_count);
    }
    return clip;
}

static void read_clips(lua_State *L, int memory, SureSheet *sheet)
{
    lua_getfield(L, 2, "clips");
    int list = lua_gettop(L);
    int count = read_length(L, list, "clips", MOST_FRAMES);
    SureClip *clips = scratch(L, memory, (size_t)count, sizeof *clips);
    for (int i = 0; i < count; i++, lua_settop(L, list)) {
        lua_rawgeti(L, list, i + 1);
        clips[i] = read_clip(L, list + 1, memory, sheet->frame_count);
    }
    sheet->clips = clips;
    sheet->clip_count = count;
}

static int world_animator(lua_State *L)
{
    check_world(L, 1);
    check_options(L, 2, "frames clips");
    Animator *animator = new_object(L, &animator_class, 1);
    int index = lua_gettop(L);
    int memory = push_attached_table(L, index, ITS_MEMORY);
    read_frames(L, memory, &animator->sheet);
    read_clips(L, memory, &animator->sheet);
    lua_settop(L, index);
    return 1;
}

const luaL_Reg animator_makers[] = {
    {"animator", world_animator},
    {NULL, NULL},
};

static int animator_play(lua_State *L)
{
    Animator *animator = check_animator(L);
    sure_animator_play(&animator->core, &animator->sheet, read_string(L, 2, "a clip's name"));
    return 0;
}

static int animator_advance(lua_State *L)
{
    Animator *animator = check_animator(L);
    sure_animator_advance(&animator->core, read_number(L, 2, "seconds"));
    return 0;
}

static int animator_pose(lua_State *L)
{
    const Animator *animator = check_animator(L);
    const World *world = animator->object.world;
    SureVec2 feet = read_vector(L, 2, world);
    int facing = optional_number(L, 4, "facing", 1) < 0 ? -1 : 1;
    SureGravity gravity = SURE_GRAVITY_DOWN;
    if (!lua_isnoneornil(L, 5)) {
        gravity = (SureGravity)read_choice(L, 5, "gravity", gravity_names);
    }
    const SureFrame *frame = sure_animator_frame(&animator->core, &animator->sheet);
    SurePose pose =
        sure_frame_pose(frame, feet, facing, gravity, optional_number(L, 6, "scale", 1));
    push_record(L, world, pose_fields, &pose);
    fill_record(L, NULL, frame_fields, frame);
    return 1;
}

static int get_frame(lua_State *L)
{
    const Animator *animator = check_animator(L);
    const SureFrame *frame = sure_animator_frame(&animator->core, &animator->sheet);
    push_index(L, (int)(frame - animator->sheet.frames));
    return 1;
}

static int get_finished(lua_State *L)
{
    const Animator *animator = check_animator(L);
    lua_pushboolean(L, sure_animator_finished(&animator->core, &animator->sheet));
    return 1;
}

static void *locate_animator(lua_State *L, void *animator)
{
    (void)L;
    return &((Animator *)animator)->core;
}

static const luaL_Reg animator_methods[] = {
    {"play", animator_play},
    {"advance", animator_advance},
    {"pose", animator_pose},
    {NULL, NULL},
};

static const Class animator_class = {
    .name = "surefoot.Animator",
    .size = sizeof(Animator),
    .methods = (const luaL_Reg *const[]){animator_methods, NULL},
    .getters = (const luaL_Reg[]){{"frame", get_frame}, {"finished", get_finished}, {NULL, NULL}},
    .parts = (const Part[]){{playing_fields, locate_animator}, {NULL, NULL}},
};
