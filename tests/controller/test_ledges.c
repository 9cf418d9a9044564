// Hanging from ledges and pulling up onto them.
#include "support/moves.h"

// A corner at 64,64 over a floor at y = 160.
#define CLIFF "\n\n\n\n....####\n....####\n....####\n....####\n....####\n.@..####\n########\n"

static void hang(Scene *scene, double x, double y)
{
    place(scene, x, y);
    play_until_state(scene, "right", SURE_STATE_HANG);
    assert_true(saw_move(scene, HANG));
}

#define assert_hanging_at(scene, x, y)                                                             \
    do {                                                                                           \
        assert_state(scene, "hang");                                                               \
        assert_near(hero_x(scene), x, 1e-5);                                                       \
        assert_near(hero_y(scene), y, 1e-5);                                                       \
    } while (0)

MOVE_TEST(a_falling_hero_hangs_and_climbs, CLIFF, "acrobat")
{
    hang(scene, 54, 72);
    assert_hanging_at(scene, 58, 88);
    play_for(scene, 1, "left");
    assert_hanging_at(scene, 58, 88);
    assert_int_equal(scene->events, 0);
    static const char *const presses[] = {"1 up", "1 jump", "1 up up_jump"};
    for (int i = 0; i < 3; i++) {
        Scene climber = *scene;
        play(&climber, presses[i]);
        assert_true(saw_move(&climber, LEDGE_CLIMB));
        int ticks = 1 + play_until(&climber, "1", SURE_EVENT_LAND);
        assert_near(ticks * scene->rules.dt, (24 + 9) / 160.0, 2 * scene->rules.dt);
        assert_true(saw_move(&climber, HANG_END));
        play_for(&climber, 0.5, "");
        assert_int_equal(climber.events, 0);
        assert_near(hero_x(&climber), 67, 0.25);
        assert_standing_at(&climber, hero_x(&climber), 64);
    }
}

MOVE_TEST(a_grab_needs_a_press_toward_a_ledge_in_reach, CLIFF, "ledge.reach=6 run.speed=0")
{
    hang(scene, 52.1, 72);
    static const struct {
        double x, y;
        const char *script;
    } misses[] = {{51.8, 72, "1 right"},
                  {58, 72, "1"},
                  {58, 72, "1 left"},
                  {58, 72, "1 right down"},
                  {58, 94.2, "1 right"}};
    for (size_t i = 0; i < sizeof misses / sizeof *misses; i++) {
        place(scene, misses[i].x, misses[i].y);
        play_until(scene, misses[i].script, SURE_EVENT_LAND);
        assert_int_equal(scene->move_events, 0);
    }
    hang(scene, 58, 93.8);
    assert_hanging_at(scene, 58, 88);
}

MOVE_TEST(no_fall_is_too_fast_for_a_grab, CLIFF, "ledge.reach=2 run.speed=0 fall.max_speed=2000")
{
    for (int drop = 0; drop < 900; drop += 97) {
        hang(scene, 57, 60 - drop);
        assert_hanging_at(scene, 58, 88);
    }
}

MOVE_TEST(down_drops_with_no_dive_and_no_second_grab, CLIFF, "acrobat jump.height=72")
{
    hang(scene, 58, 72);
    play(scene, "1 down right");
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_HANG_END);
    play_until(scene, "1 right", SURE_EVENT_LAND);
    assert_int_equal(scene->move_events, 0);
    play_until_state(scene, "right jump", SURE_STATE_HANG);
    assert_int_equal(scene->result.previous_state, SURE_STATE_JUMP);
    play_for(scene, 0.5, "right jump"); // a jump that is only still held does not climb
    assert_hanging_at(scene, 58, 88);
}

MOVE_TEST(a_climb_needs_room, "\n\n....####\n\n....####\n....####\n....####\n.@..####\n########\n",
          "acrobat")
{
    hang(scene, 58, 80);
    play(scene, "3 up; 3 jump; 9");
    assert_hanging_at(scene, 58, 88);
    assert_int_equal(scene->events, 0);
    tune(scene, "body.height=16");
    play(scene, "3; 1 up");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_near(hero_y(scene), 64, 1e-6);
}

MOVE_TEST(low_steps_seams_and_one_ways_are_not_ledges,
          "\n\n\n..=....#\n.......#\n.......#\n.......#\n.......#\n.......#\n.@..#..#\n########\n",
          "acrobat run.speed=0 glide.speed=none")
{
    static const SureVec2 starts[] = {{26, 50}, {58, 120}, {106, 80}};
    for (int i = 0; i < 3; i++) {
        place(scene, starts[i].x, starts[i].y);
        play_until(scene, "1 right", SURE_EVENT_LAND);
        assert_int_equal(scene->move_events, 0);
    }
}

MOVE_TEST(thin_slabs_and_slopes_have_ledges, "\n\n\n..../#\n....##\n\n\n\n\n.@\n########\n",
          "acrobat")
{
    hang(scene, 57, 76);
    assert_hanging_at(scene, 58, 88);
    play(scene, "1 up");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_true(hero_x(scene) > 64 && hero_y(scene) < 64);

    add_platform(scene, (SureRect){20, -100, 30, 2}, sure_surface_default(), (SureVec2){0, 0}, 0);
    hang(scene, 12, -90);
    assert_hanging_at(scene, 14, -76);
    play(scene, "1 up");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_near(hero_y(scene), -100, 1e-6);
}

MOVE_TEST(a_top_that_bends_is_held_at_its_real_corner, FLAT, "ledge.reach=16 run.speed=0")
{
    SureVec2 points[] = {{100, 0}, {104, 0}, {130, 13}, {130, 30}, {100, 30}};
    for (int i = 0; i < 5 && scene->mirrored; i++) {
        points[i].x = scene->width - points[i].x;
    }
    SureShapeDef tooth = sure_shape_def_default(sure_polygon(points, 5));
    assert_true(sure_world_add_shape(scene->world, &tooth, NULL).generation);
    hang(scene, 85, 14);
    assert_hanging_at(scene, 94, 24);
}

MOVE_TEST(a_dash_ends_in_a_grab_which_gives_it_back, CLIFF, "acrobat")
{
    place(scene, 20, 90);
    play(scene, "1 right dash");
    play_until(scene, "1 right", SURE_EVENT_DASH_END);
    assert_hanging_at(scene, 58, 88);
    play_for(scene, 0.3, "");
    play(scene, "1 left dash");
    assert_state(scene, "dash");
    assert_true(saw_move(scene, HANG_END));
}

MOVE_TEST(a_hang_ends_in_a_kick_a_knock_or_a_teleport, CLIFF, "acrobat")
{
    hang(scene, 58, 72);
    Scene kicker = *scene;
    play(&kicker, "1 left jump");
    assert_true(kicker.events & SURE_EVENT_WALL_JUMP);
    Scene knocked = *scene;
    sure_character_impulse(&knocked.game.hero, (SureVec2){0, 10});
    play(&knocked, "5 right");
    assert_int_equal(knocked.move_events, SURE_MOVE_EVENT_HANG_END);
    assert_true(sure_character_teleport(&scene->game.hero, &scene->rules, scene->world,
                                        scene->game.tick, (SureVec2){64, 0}));
    play(scene, "1");
    assert_state(scene, "fall");
    assert_true(saw_move(scene, HANG_END));
}

MOVE_TEST(a_moving_ledge_carries_the_hero, FLAT, "acrobat")
{
    SureId lift = add_platform(scene, (SureRect){100, 0, 40, 30}, sure_surface_default(),
                               (SureVec2){-60, -80}, 100);
    hang(scene, 92, 20);
    for (int i = 0; i < 10; i++) {
        play_for(scene, 0.3, "");
        SureVec2 offset = sure_world_offset(scene->world, lift, scene->game.tick);
        assert_hanging_at(scene, 94 + (scene->mirrored ? -offset.x : offset.x), 24 + offset.y);
    }
    play_for(scene, 0.2, "");
    Scene dropper = *scene;
    play(&dropper, "1 down");
    assert_near(hero_vx(&dropper), 60, 1e-6);
    play(scene, "1 up");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_true(scene->game.hero.mover.flags & SURE_MOVER_RIDING);
}

MOVE_TEST(a_roof_scrapes_a_hero_off_a_rising_ledge, "######\n\n\n\n\n\n\n\n\n.@\n########\n",
          "acrobat")
{
    add_platform(scene, (SureRect){96, 80, 30, 40}, sure_surface_default(), (SureVec2){0, -200},
                 60);
    hang(scene, 89, 100);
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_true(saw_move(scene, HANG_END));
    assert_false(scene->events & (SURE_EVENT_CRUSH | SURE_EVENT_STUCK));
    assert_near(scene->top, 16 + 24, 1e-6);
}

MOVE_TEST(a_ledge_holds_in_wind_and_drops_the_hero_when_it_goes, FLAT, "acrobat")
{
    put(scene, SURE_THING_WIND, {0, -100, 640, 200}, .settings = "x=-30 y=20");
    put(scene, SURE_THING_PLAIN, {100, 0, 16, 16}, .settings = "until=gone");
    hang(scene, 93, 20);
    play_for(scene, 1, "");
    assert_hanging_at(scene, 94, 24);
    set_flag(scene, "gone", true);
    play(scene, "1");
    assert_state(scene, "fall");
}

MOVE_TEST(a_crumbling_ledge_goes_from_under_the_hands, FLAT, "acrobat")
{
    put(scene, SURE_THING_CRUMBLE, {100, 0, 16, 2});
    hang(scene, 92, 20);
    play_for(scene, 0.4, "");
    assert_state(scene, "hang");
    play_for(scene, 0.2, "");
    assert_state(scene, "fall");
}

MOVE_TEST(a_turning_ledge_carries_the_hero_until_it_tips_too_far, FLAT, "acrobat")
{
    for (int way = -1; way <= 1; way += 2) {
        double left = scene->mirrored ? scene->width - 300 : 200;
        SureShapeDef def = sure_shape_def_default(sure_box(left, -4, 100, 8));
        def.spin = scene->mirrored ? -10 * way : 10 * way;
        SureId beam = sure_world_add_shape(scene->world, &def, NULL);
        hang(scene, 193, 18);
        play_for(scene, 2, "");
        double angle = way * (double)scene->game.tick * scene->rules.dt * 3.14159265358979 / 18;
        assert_state(scene, "hang");
        assert_near(hero_y(scene), 24 - 50 * sin(angle) - 4 * cos(angle), 0.2);
        Scene climber = *scene;
        play(&climber, "1 up");
        play_until(&climber, "1", SURE_EVENT_LAND);
        assert_int_equal(climber.result.previous_state, SURE_STATE_HANG);
        assert_true(climber.game.hero.mover.flags & SURE_MOVER_RIDING);
        play_for(scene, 1.5, "");
        assert_true(saw_move(scene, HANG_END));
        assert_false(scene->events & (SURE_EVENT_CRUSH | SURE_EVENT_STUCK));
        assert_true(sure_world_remove(scene->world, beam, NULL));
    }
}

MOVE_TEST(a_seam_in_a_roof_is_no_ledge, FLAT, "body.width=26 ledge.reach=16")
{
    for (int i = 0; i < 3; i++) {
        put(scene, SURE_THING_PLAIN, {92.25 + 8 * i, 40, 8, 8}, .role = SURE_ROLE_SOLID);
    }
    place(scene, 100, 72);
    play_for(scene, 0, "right");
    assert_state(scene, "fall");
}

MOVE_TEST(ledge_assist_does_not_trap_a_climber_at_a_corner, "\n\n...H\n..@\n###\n",
          "body.width=16 body.height=32 body.ledge_assist=4 ladder.speed=90")
{
    play_for(scene, 0.1, "down");
    play_for(scene, 0.5, "right down");
    assert_true(hero_x(scene) > 80);
}

MOVE_TEST(a_climber_is_not_nudged_off_its_ladder, "\n...#\n\n..@\n",
          "body.width=6 body.corner_correction=8 ladder.speed=90")
{
    put(scene, SURE_THING_PLAIN, {49, 32, 4, 64}, .role = SURE_ROLE_LADDER);
    place(scene, 51, 64);
    play_for(scene, 1, "up right");
    assert_int_equal(count_of(scene, SURE_EVENT_CLIMB), 1);
    assert_state(scene, "climb");
    assert_near(hero_x(scene), 51, 1e-9);
    put(scene, SURE_THING_WIND, {0, 0, 64, 96}, .settings = "y=40");
    play_for(scene, 0.2, "up right");
    double y = hero_y(scene);
    for (int tick = 0; tick < 6; tick++) {
        play(scene, "1 up right");
        assert_near(hero_y(scene), y, 1e-9);
    }
}

MOVE_TEST(a_climber_goes_on_from_one_ladder_to_the_next_round_a_corner, FLAT,
          "body.shape=box body.ledge_assist=4 ladder.speed=149")
{
    put(scene, SURE_THING_PLAIN, {40, 16, 8, 8}, .role = SURE_ROLE_LADDER);
    put(scene, SURE_THING_PLAIN, {38.3, 36.4, 16, 60}, .role = SURE_ROLE_LADDER);
    put(scene, SURE_THING_PLAIN, {32, 36, 8, 4}, .role = SURE_ROLE_SOLID);
    place(scene, 44, 34);
    play_for(scene, 0.3, "down");
    assert_true(hero_y(scene) > 50);
}

MOVE_TEST(a_solid_that_covers_a_ledge_drops_the_hero, FLAT, "acrobat")
{
    put(scene, SURE_THING_PLAIN, {100, 60, 40, 100}, .role = SURE_ROLE_SOLID);
    put(scene, SURE_THING_DOOR, {100, 20, 40, 40}, .settings = "until=open");
    place(scene, 94, 80);
    set_flag(scene, "open", true);
    play_until_state(scene, "right", SURE_STATE_HANG);
    play_for(scene, 0.2, "");
    set_flag(scene, "open", false);
    play_for(scene, 0.1, "");
    assert_state(scene, "fall");
}

MOVE_TEST(a_thin_roof_on_a_thin_wall_is_no_ledge, FLAT, "body.width=4 ledge.reach=6")
{
    double middle = scene->width / 2;
    SureVec2 roof[] = {{middle - 8, 60}, {middle + 8, 60}};
    SureVec2 wall[] = {{middle, 60}, {middle, FLAT_Y}};
    SureShapeDef def = sure_shape_def_default(sure_polyline(roof, 2));
    sure_world_add_shape(scene->world, &def, NULL);
    def.geometry = sure_polyline(wall, 2);
    sure_world_add_shape(scene->world, &def, NULL);
    place(scene, middle - 2, 85);
    play_for(scene, 0.6, "right");
    assert_int_equal(scene->move_events, 0);
    assert_standing_at(scene, middle - 2, FLAT_Y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_falling_hero_hangs_and_climbs),
        cmocka_unit_test(a_grab_needs_a_press_toward_a_ledge_in_reach),
        cmocka_unit_test(no_fall_is_too_fast_for_a_grab),
        cmocka_unit_test(down_drops_with_no_dive_and_no_second_grab),
        cmocka_unit_test(a_climb_needs_room),
        cmocka_unit_test(low_steps_seams_and_one_ways_are_not_ledges),
        cmocka_unit_test(thin_slabs_and_slopes_have_ledges),
        cmocka_unit_test(a_top_that_bends_is_held_at_its_real_corner),
        cmocka_unit_test(a_dash_ends_in_a_grab_which_gives_it_back),
        cmocka_unit_test(a_hang_ends_in_a_kick_a_knock_or_a_teleport),
        cmocka_unit_test(a_moving_ledge_carries_the_hero),
        cmocka_unit_test(a_roof_scrapes_a_hero_off_a_rising_ledge),
        cmocka_unit_test(a_ledge_holds_in_wind_and_drops_the_hero_when_it_goes),
        cmocka_unit_test(a_crumbling_ledge_goes_from_under_the_hands),
        cmocka_unit_test(a_turning_ledge_carries_the_hero_until_it_tips_too_far),
        cmocka_unit_test(a_seam_in_a_roof_is_no_ledge),
        cmocka_unit_test(ledge_assist_does_not_trap_a_climber_at_a_corner),
        cmocka_unit_test(a_climber_is_not_nudged_off_its_ladder),
        cmocka_unit_test(a_climber_goes_on_from_one_ladder_to_the_next_round_a_corner),
        cmocka_unit_test(a_solid_that_covers_a_ledge_drops_the_hero),
        cmocka_unit_test(a_thin_roof_on_a_thin_wall_is_no_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
