#include "support/check.h"

#include "surefoot/camera.h"

#include <math.h>

static void hold(SureCamera *camera, double x, double y, int frames, int rate)
{
    SureCameraTarget target = {.position = {x, y}};
    for (int i = 0; i < frames; i++) {
        sure_camera_follow(camera, &target, 1, 1.0 / rate);
    }
}

static SureCamera camera_at(double x, double y)
{
    SureCamera camera = sure_camera_default(320, 180);
    hold(&camera, x, y, 1, 60);
    return camera;
}

static void it_snaps_at_the_start_and_on_a_teleport(void **state)
{
    (void)state;
    SureCamera camera = camera_at(1000, 500);
    assert_near(sure_camera_view(&camera, 0).x, 840, 0);
    assert_near(sure_camera_view(&camera, 0).y, 500 - 24 - 90, 0);
    sure_camera_snap(&camera, &(SureCameraTarget){.position = {5000, 0}}, 1);
    assert_near(sure_camera_view(&camera, 0).x, 4840, 0);
    assert_near(sure_camera_view(&camera, 1).x, 4840, 0);
}

static void it_eases_exponentially_at_any_frame_rate(void **state)
{
    (void)state;
    const int rates[] = {4, 12, 60, 144, 1000};
    for (int i = 0; i < 5; i++) {
        SureCamera camera = camera_at(0, 0);
        hold(&camera, 100, 0, rates[i] / 4, rates[i]);
        assert_near(camera.pose.center.x, 100 - 100 * exp(-0.25 / 0.12), 1e-9);
    }
}

// Runs right for a second and back for half of one, and returns where the camera is.
static double after_a_run(int rate)
{
    SureCamera camera = sure_camera_default(320, 180);
    camera.def.dead_zone.x = 30;
    camera.def.look_ahead = 20;
    camera.limits = (SureRect){-190, 0, 1000, 0};
    SureCameraTarget target = {.position = {-50, 0}};
    sure_camera_snap(&camera, &target, 1);
    for (int frame = 0; frame < rate * 3 / 2; frame++) {
        target.velocity.x = frame < rate ? 180 : -180;
        target.position.x += target.velocity.x / rate;
        sure_camera_follow(&camera, &target, 1, 1.0 / rate);
    }
    return camera.pose.center.x;
}

static void a_moving_target_gives_one_path_at_any_frame_rate(void **state)
{
    (void)state;
    for (int rate = 10; rate <= 240; rate += 2) {
        assert_near(after_a_run(rate), after_a_run(1000), 0.01);
    }
}

static void it_never_overshoots(void **state)
{
    (void)state;
    const double smoothings[] = {0, 1e-4, 0.01, 0.12, 5};
    for (int i = 0; i < 5; i++) {
        for (int rate = 1; rate < 300; rate += 13) {
            SureCamera camera = camera_at(0, 0);
            camera.def.smoothing = smoothings[i];
            SureCameraTarget target = {{100, 0}, {1e6, 0}};
            for (int frame = 0; frame < 50; frame++) {
                sure_camera_follow(&camera, &target, 1, 1.0 / rate);
                assert_true(camera.pose.center.x >= camera.previous.center.x);
                assert_true(camera.pose.center.x <= 100);
            }
        }
    }
}

static void it_rests_while_the_target_is_in_the_dead_zone(void **state)
{
    (void)state;
    SureCamera camera = camera_at(0, 24);
    camera.def.dead_zone = (SureVec2){40, 60};
    hold(&camera, 19, -5, 300, 60);
    assert_near(camera.pose.center.x, 0, 0);
    assert_near(camera.pose.center.y, 0, 0);
    hold(&camera, 50, 24, 300, 60);
    assert_near(camera.pose.center.x, 30, 1e-6);
}

static void it_looks_ahead_in_the_direction_of_travel(void **state)
{
    (void)state;
    SureCamera camera = camera_at(0, 0);
    camera.def.look_ahead = 32;
    hold(&camera, 200, 0, 300, 60);
    assert_near(camera.pose.center.x, 232, 1e-6);
    hold(&camera, 0, 0, 300, 60);
    assert_near(camera.pose.center.x, -32, 1e-6);
}

static void it_stays_in_its_limits_and_centres_a_small_level(void **state)
{
    (void)state;
    SureCamera camera = sure_camera_default(320, 180);
    camera.limits = (SureRect){0, 0, 1000, 100};
    hold(&camera, 5, 90, 1, 60);
    assert_near(sure_camera_view(&camera, 1).x, 0, 0);
    assert_near(sure_camera_view(&camera, 1).y, -40, 0);
    hold(&camera, 2000, 0, 300, 60);
    assert_near(sure_camera_view(&camera, 1).x, 680, 1e-6);
}

static void it_zooms_out_to_frame_several_targets(void **state)
{
    (void)state;
    SureCamera camera = camera_at(0, 0);
    SureCameraTarget targets[] = {
        {.position = {0, 0}}, {.position = {NAN, 0}}, {.position = {400, 0}}};
    sure_camera_follow(&camera, targets, 3, 10);
    assert_near(sure_camera_view(&camera, 1).x, -48, 1e-6);
    assert_near(sure_camera_view(&camera, 1).width, 496, 1e-6);
    targets[2].position.x = 4000;
    sure_camera_follow(&camera, targets, 3, 10);
    assert_near(sure_camera_view(&camera, 1).width, 640, 1e-6);
}

static void a_shake_repeats_and_dies_away(void **state)
{
    (void)state;
    SureCamera slow = camera_at(0, 0);
    SureCamera fast = camera_at(0, 0);
    hold(&fast, 0, 0, 77, 60);
    sure_camera_shake(&slow, 8, 0.5);
    sure_camera_shake(&fast, 8, 0.5);
    sure_camera_shake(&fast, 1, 9);
    double most = 0;
    for (int frame = 1; frame <= 40; frame++) {
        hold(&slow, 0, 0, 1, 60);
        hold(&fast, 0, 0, 4, 240);
        double offset = sure_camera_view(&slow, 1).x + 160;
        assert_near(sure_camera_view(&fast, 1).x + 160, offset, 1e-9);
        assert_near(offset, 0, 8 * fmax(0, 1 - frame / 30.0) + 1e-9);
        most = fmax(most, fabs(offset));
    }
    assert_true(most > 4);
}

static void nothing_that_is_not_finite_gets_in(void **state)
{
    (void)state;
    SureCamera camera = camera_at(160, 0);
    hold(&camera, NAN, INFINITY, 3, 60);
    sure_camera_shake(&camera, INFINITY, NAN);
    sure_camera_follow(&camera, &(SureCameraTarget){.position = {900, 0}}, 1, NAN);
    sure_camera_follow(&camera, NULL, 0, 1);
    assert_near(sure_camera_view(&camera, NAN).x, 0, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_snaps_at_the_start_and_on_a_teleport),
        cmocka_unit_test(it_eases_exponentially_at_any_frame_rate),
        cmocka_unit_test(a_moving_target_gives_one_path_at_any_frame_rate),
        cmocka_unit_test(it_never_overshoots),
        cmocka_unit_test(it_rests_while_the_target_is_in_the_dead_zone),
        cmocka_unit_test(it_looks_ahead_in_the_direction_of_travel),
        cmocka_unit_test(it_stays_in_its_limits_and_centres_a_small_level),
        cmocka_unit_test(it_zooms_out_to_frame_several_targets),
        cmocka_unit_test(a_shake_repeats_and_dies_away),
        cmocka_unit_test(nothing_that_is_not_finite_gets_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
