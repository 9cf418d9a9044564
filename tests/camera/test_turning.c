// A camera whose target has another gravity.
#include "support/check.h"

#include "surefoot/camera.h"

#include <math.h>

// Where a point of an upright scene is when the scene's floor lies the way of `gravity`.
static SureVec2 turned(SureVec2 v, SureGravity gravity)
{
    const SureVec2 places[] = {v, {v.x, -v.y}, {-v.y, v.x}, {v.y, -v.x}};
    return places[gravity];
}

static SureRect turned_rect(SureRect rect, SureGravity gravity)
{
    SureVec2 a = turned((SureVec2){rect.x, rect.y}, gravity);
    SureVec2 b = turned((SureVec2){rect.x + rect.width, rect.y + rect.height}, gravity);
    return (SureRect){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

// Through two rooms and back, above their tops, and at last down a pit.
static SureVec2 feet_at(int tick)
{
    double pit = tick > 500 ? 9.0 * (tick - 500) : 0;
    return (SureVec2){450 - 480 * cos(tick / 80.0), 280 - 300 * fabs(sin(tick / 50.0)) + pit};
}

static void follow(SureCamera *camera, int tick)
{
    SureGravity gravity = camera->def.gravity;
    SureRect rooms[] = {turned_rect((SureRect){0, 0, 500, 300}, gravity),
                        turned_rect((SureRect){500, 40, 400, 260}, gravity)};
    SureVec2 now = turned(feet_at(tick), gravity);
    SureVec2 before = turned(feet_at(tick - 1), gravity);
    SureCameraTarget target = {now, {(now.x - before.x) * 60, (now.y - before.y) * 60}};
    sure_camera_enter_room(camera, rooms, 2, target, 0.4);
    sure_camera_follow(camera, &target, 1, 1.0 / 60);
}

static void a_turned_scene_gives_the_turned_view(void **state)
{
    (void)state;
    for (int way = SURE_GRAVITY_UP; way <= SURE_GRAVITY_RIGHT; way++) {
        SureGravity gravity = (SureGravity)way;
        SureCamera upright = sure_camera_default(320, 180);
        upright.def.offset.x = 7;
        upright.def.look_ahead = 30;
        upright.def.dead_zone = (SureVec2){10, 40};
        SureCamera camera = upright;
        SureRect view = turned_rect((SureRect){0, 0, 320, 180}, gravity);
        camera.size = (SureVec2){view.width, view.height};
        camera.def.gravity = gravity;
        for (int tick = 0; tick < 600; tick++) {
            follow(&upright, tick);
            follow(&camera, tick);
            assert_near(camera.pose.center.x, turned(upright.pose.center, gravity).x, 1e-6);
            assert_near(camera.pose.center.y, turned(upright.pose.center, gravity).y, 1e-6);
        }
    }
}

static void a_flip_is_eased_and_not_cut(void **state)
{
    (void)state;
    SureCamera camera = sure_camera_default(320, 180);
    sure_camera_snap(&camera, &(SureCameraTarget){.position = {0, 0}}, 1);
    camera.def.gravity = SURE_GRAVITY_UP;
    for (int tick = 0; tick < 120; tick++) {
        sure_camera_follow(&camera, &(SureCameraTarget){.position = {0, -24}}, 1, 1.0 / 60);
        assert_near(camera.pose.center.y, camera.previous.center.y, 4);
    }
    assert_near(camera.pose.center.y, 0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_scene_gives_the_turned_view),
        cmocka_unit_test(a_flip_is_eased_and_not_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
