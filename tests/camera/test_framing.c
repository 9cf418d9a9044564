// What the player sees: a steady hero, the ground ahead, and one room after another.
#include "support/check.h"

#include "surefoot/camera.h"

#include <math.h>

static const double DT = 1.0 / 60;

static SureCamera hero_camera(void)
{
    SureCamera camera = sure_camera_default(320, 180);
    camera.def.body = (SureVec2){12, 24};
    return camera;
}

static void advance(SureCameraTarget *hero)
{
    hero->position.x += hero->velocity.x * DT;
    hero->position.y += hero->velocity.y * DT;
}

static void assert_shows_body(const SureCamera *camera, SureVec2 feet)
{
    SureRect view = sure_camera_view(camera, 1);
    assert_true(view.x <= feet.x - 6 + 1e-9 && view.x + view.width >= feet.x + 6 - 1e-9);
    assert_true(view.y <= feet.y - 24 + 1e-9 && view.y + view.height >= feet.y - 1e-9);
}

static void check_steady_run(SureVec2 velocity, int rate, double zoom, double smoothing)
{
    SureCamera camera = sure_camera_default(321, 180);
    camera.def.smoothing = smoothing;
    SureCameraTarget hero = {{0.3, -7.1}, velocity};
    sure_camera_snap(&camera, &hero, 1);
    SureVec2 pixel = {0};
    SureRect before = {0};
    for (int frame = 0, tick = 0; frame < 4 * rate; frame++) {
        double now = 60.0 * frame / rate;
        for (; tick < now; tick++) {
            advance(&hero);
            sure_camera_follow(&camera, &hero, 1, DT);
        }
        double back = (tick - now) * DT;
        SureVec2 feet = {hero.position.x - velocity.x * back, hero.position.y - velocity.y * back};
        SureRect view = sure_camera_pixel_view(&camera, 1 - (tick - now), zoom, &feet);
        assert_near(view.x * zoom, round(view.x * zoom), 1e-6);
        assert_near(view.x, sure_camera_view(&camera, 1 - (tick - now)).x, 1 / zoom);
        if (frame > 0) {
            assert_true((view.x - before.x) * velocity.x >= 0);
            assert_true((view.y - before.y) * velocity.y >= 0);
        }
        if (frame > 2 * rate) {
            assert_near(feet.x - view.x, pixel.x, 1e-6);
            assert_near(feet.y - view.y, pixel.y, 1e-6);
        }
        pixel = (SureVec2){feet.x - view.x, feet.y - view.y};
        before = view;
    }
}

static void a_steady_run_holds_one_pixel_at_any_frame_rate_and_zoom(void **state)
{
    (void)state;
    const SureVec2 velocities[] = {{180, 0}, {-137, 0}, {11, 0}, {0, -55}, {0, 700}, {93, -41}};
    const int rates[] = {24, 33, 50, 60, 75, 144, 240};
    const double zooms[] = {0.6, 1, 1.5, 2, 3, 5};
    for (int v = 0; v < 6; v++) {
        for (int r = 0; r < 7; r++) {
            for (int z = 0; z < 6; z++) {
                check_steady_run(velocities[v], rates[r], zooms[z], 0.12);
                check_steady_run(velocities[v], rates[r], zooms[z], 0);
            }
        }
    }
}

static void a_hero_who_crosses_a_still_view_does_not_shake_it(void **state)
{
    (void)state;
    SureCamera camera = hero_camera();
    camera.limits = (SureRect){0, 0, 201, 101};
    SureCameraTarget hero = {{10, 80}, {77, -13}};
    sure_camera_snap(&camera, &hero, 1);
    SureVec2 feet = hero.position;
    SureRect first = sure_camera_pixel_view(&camera, 1, 1, &feet);
    for (int tick = 0; tick < 120; tick++) {
        advance(&hero);
        sure_camera_follow(&camera, &hero, 1, DT);
        feet = hero.position;
        SureRect view = sure_camera_pixel_view(&camera, 1, 1, &feet);
        assert_near(view.x, first.x, 0);
        assert_near(view.y, first.y, 0);
    }
}

static void two_tiles_stay_in_view_ahead_at_any_speed(void **state)
{
    (void)state;
    const SureVec2 ways[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    for (int i = 0; i < 8; i++) {
        SureVec2 way = ways[i % 4];
        bool is_carried = i >= 4; // so its own velocity is 0
        SureCamera camera = hero_camera();
        camera.def.dead_zone.y = 32;
        SureCameraTarget hero = {0};
        for (int tick = 0; tick < 150; tick++) {
            hero.velocity = (SureVec2){way.x * 16 * tick, way.y * 16 * tick};
            advance(&hero);
            if (is_carried) {
                hero.velocity = (SureVec2){0, 0};
            }
            sure_camera_follow(&camera, &hero, 1, DT);
            assert_shows_body(&camera, hero.position);
            assert_shows_body(
                &camera, (SureVec2){hero.position.x + 32 * way.x, hero.position.y + 32 * way.y});
        }
    }
}

static void limits_give_way_above_and_beside_but_not_down_a_pit(void **state)
{
    (void)state;
    const SureRect levels[] = {{0, 0, 1000, 500}, {0, 0, 100, 60}};
    const SureVec2 velocities[] = {{0, -400}, {-150, 0}, {0, 400}};
    for (int i = 0; i < 6; i++) {
        SureCamera camera = hero_camera();
        camera.limits = levels[i / 3];
        SureCameraTarget hero = {{50, 0}, velocities[i % 3]};
        sure_camera_snap(&camera, &hero, 1);
        assert_shows_body(&camera, hero.position);
        for (int tick = 0; tick < 120; tick++) {
            advance(&hero);
            sure_camera_follow(&camera, &hero, 1, DT);
            if (hero.position.y <= camera.limits.height) {
                assert_shows_body(&camera, hero.position);
            }
            assert_true(camera.pose.center.y <= fmax(camera.limits.height - 90, 30));
        }
    }
}

static void the_view_slides_to_the_next_room_with_the_hero_in_sight(void **state)
{
    (void)state;
    const SureVec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 8; i++) {
        SureVec2 way = ways[i % 4];
        SureVec2 size = {320, 180};
        if (i >= 4) {
            size = (SureVec2){160, 128};
        }
        SureRect rooms[] = {{0, 0, size.x, size.y},
                            {way.x * size.x, way.y * size.y, size.x, size.y}};
        SureCamera camera = hero_camera();
        SureCameraTarget hero = {{size.x / 2, size.y / 2}, {way.x * size.x, way.y * size.y}};
        for (int tick = 0; tick < 60; tick++) {
            advance(&hero);
            sure_camera_enter_room(&camera, rooms, 2, hero, 0.4);
            sure_camera_follow(&camera, &hero, 1, DT);
            assert_near(camera.pose.center.x, camera.previous.center.x, 32);
            assert_near(camera.pose.center.y, camera.previous.center.y, 24);
            assert_shows_body(&camera, hero.position);
        }
        assert_near(camera.pose.center.x, rooms[1].x + size.x / 2, 1e-9);
        assert_near(camera.pose.center.y, rooms[1].y + size.y / 2, 1e-9);

        // A respawn in the first room cuts.
        hero = (SureCameraTarget){.position = {40, 100}};
        sure_camera_enter_room(&camera, rooms, 2, hero, 0.4);
        sure_camera_snap(&camera, &hero, 1);
        sure_camera_follow(&camera, &hero, 1, DT);
        assert_near(camera.pose.center.x, size.x / 2, 1e-9);
        assert_near(camera.pose.center.y, size.y / 2, 1e-9);
    }
}

static void a_hero_who_lands_below_every_room_is_found(void **state)
{
    (void)state;
    SureRect room = {0, 0, 320, 180};
    SureCamera camera = hero_camera();
    SureCameraTarget hero = {.position = {100, 100}};
    for (int tick = 0; tick < 60; tick++) {
        sure_camera_enter_room(&camera, &room, 1, hero, 0.4);
        sure_camera_follow(&camera, &hero, 1, DT);
        hero.position.y = 260;
    }
    assert_shows_body(&camera, hero.position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_run_holds_one_pixel_at_any_frame_rate_and_zoom),
        cmocka_unit_test(a_hero_who_crosses_a_still_view_does_not_shake_it),
        cmocka_unit_test(two_tiles_stay_in_view_ahead_at_any_speed),
        cmocka_unit_test(limits_give_way_above_and_beside_but_not_down_a_pit),
        cmocka_unit_test(the_view_slides_to_the_next_room_with_the_hero_in_sight),
        cmocka_unit_test(a_hero_who_lands_below_every_room_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
