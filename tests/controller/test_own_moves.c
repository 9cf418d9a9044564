// What a game's own move can do through the hook.
#include "support/moves.h"

#define LADDER                                                                                     \
    "\n\n..H\n..H\n..H\n..H\n..H\n..H\n..H\n..H@\n########################################\n"

static SureVec2 force;

// user1 pushes, user2 jumps, user3 lets go, user4 turns to the left and back, and user5 puts the
// hero 10 px up and throws it. It counts its zones.
static void own_move(SureStep *step, void *context)
{
    assert_ptr_equal(context, &force);
    if (step->held & SURE_BUTTON_USER) {
        assert_true(sure_step_force(step, force));
        assert_false(sure_step_force(step, (SureVec2){NAN, 0}));
    }
    if (step->pressed & SURE_BUTTON_USER << 1) {
        assert_false(sure_step_jump_now(step, NAN));
        assert_true(sure_step_jump_now(step, 300));
    }
    if (step->pressed & SURE_BUTTON_USER << 2) {
        sure_step_let_go(step);
    }
    if (step->pressed & SURE_BUTTON_USER << 3) {
        bool upright = step->hero->gravity == SURE_GRAVITY_DOWN;
        assert_true(sure_character_turn(step->hero, step->rules, step->world, step->tick - 1,
                                        upright ? SURE_GRAVITY_LEFT : SURE_GRAVITY_DOWN));
    }
    if (step->pressed & SURE_BUTTON_USER << 4) {
        SureVec2 above = {step->hero->mover.position.x, step->hero->mover.position.y - 10};
        assert_true(
            sure_character_teleport(step->hero, step->rules, step->world, step->tick - 1, above));
        assert_true(sure_character_launch(step->hero, (SureVec2){0, -200}));
    }
    SureOverlap zone = {0};
    step->hero->user[0] = sure_step_zones(step, &zone, 1);
    step->hero->user[1] = (int32_t)zone.piece.role;
}

static void hooked_step(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                        SureTick tick, SureButtons buttons, SureStepResult *result, void *context)
{
    (void)context;
    sure_character_step_with(hero, rules, world, tick, buttons, result, own_move, &force);
}

static void hook(Scene *scene, double x, double y)
{
    scene->step = hooked_step;
    force = (SureVec2){scene->mirrored ? -x : x, y};
}

MOVE_TEST(a_steady_force_moves_a_standing_hero, FLAT, "snappy")
{
    hook(scene, 1200, 0);
    play_for(scene, 0.5, "user1");
    assert_near(hero_vx(scene), 600, 1e-6);
    assert_near(hero_x(scene), 40 + 150, 300 * scene->rules.dt + 1e-6);
    assert_int_equal(scene->events, 0);
    play_for(scene, 0.6, ""); // then drag wears it off
    assert_near(hero_vx(scene), 0, 1e-9);
    assert_int_equal(scene->game.hero.flags, 0);
}

MOVE_TEST(a_force_lifts_only_when_it_beats_gravity, FLAT, "momentum")
{
    hook(scene, 0, -900);
    play_for(scene, 0.5, "user1");
    assert_int_equal(scene->air_ticks, 0);
    hook(scene, 0, -1180);
    play_for(scene, 1, "user1");
    assert_near(hero_vy(scene), -200, 1e-6);
    assert_near(hero_y(scene), FLAT_Y - 100, arc_tolerance(scene, 200));
}

MOVE_TEST(a_tiny_force_ends_no_dash_and_keeps_up_no_knockback, FLAT, "agile")
{
    hook(scene, 0.01, 0.01);
    play(scene, "1 dash user1; 3 user1");
    assert_state(scene, "dash");
    assert_near(hero_x(scene), 40 + 4 * 480 * scene->rules.dt, 1e-9);
    sure_character_launch(&scene->game.hero, (SureVec2){force.x * 30000, 0});
    play_for(scene, 1, "user1");
    assert_near(hero_vx(scene), 0, 0.02);
}

MOVE_TEST(a_move_jumps_from_anywhere_and_only_once, LADDER, "agile jump.air_jumps=1")
{
    hook(scene, 0, 0);
    place(scene, 200, 100);
    Scene both = *scene;
    play_for(scene, 0.5, "user2");
    assert_int_equal(count_of(scene, SURE_EVENT_JUMP), 1);
    assert_near(100 - scene->top, 300.0 * 300 / 2500, arc_tolerance(scene, 300));
    play(&both, "3 user2 jump");
    assert_int_equal(count_of(&both, SURE_EVENT_JUMP), 1);
    assert_false(both.events & SURE_EVENT_AIR_JUMP);
    place(scene, 40, FLAT_Y);
    play(scene, "3 up; 3 up user2");
    assert_state(scene, "jump");
}

MOVE_TEST(a_move_sees_a_ladder_and_lets_go_of_it, LADDER, "agile")
{
    hook(scene, 0, 0);
    play(scene, "1");
    assert_int_equal(scene->game.hero.user[0], 0);
    place(scene, 40, FLAT_Y);
    play_for(scene, 1, "up");
    assert_true(scene->game.hero.user[0] > 0);
    assert_int_equal(scene->game.hero.user[1], SURE_ROLE_LADDER);
    play_until(scene, "1 up user3", SURE_EVENT_LAND);
    assert_int_equal(count_of(scene, SURE_EVENT_CLIMB), 0);
    assert_int_equal(count_of(scene, SURE_EVENT_CLIMB_END), 1);
    play(scene, "1; 1 up");
    assert_state(scene, "climb");
}

MOVE_TEST(a_move_turns_gravity_and_its_force_turns_too, FLAT, "snappy")
{
    hook(scene, 0, -1100);
    place(scene, 300, 0);
    play(scene, "1 user4");
    assert_int_equal(scene->game.hero.gravity, SURE_GRAVITY_LEFT);
    play_for(scene, 0.5, "user1");
    assert_near(scene->game.hero.mover.velocity.x, -1100 * scene->rules.dt, 1e-6);
    assert_near(hero_y(scene), -12, 0);

    double x = scene->game.hero.mover.position.x;
    play(scene, "1 user1 user5");
    assert_near(scene->game.hero.mover.velocity.x, 200, 1e-9);
    assert_near(scene->game.hero.mover.position.x, x + 10 + 200 * scene->rules.dt, 1e-9);
    play(scene, "1 user4");
    assert_int_equal(scene->game.hero.gravity | scene->game.hero.frame, SURE_GRAVITY_DOWN);
    assert_near(hero_y(scene), 0, 1100 * scene->rules.dt * scene->rules.dt + 1e-9);
    assert_near(hero_vy(scene), 1100 * scene->rules.dt, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_force_moves_a_standing_hero),
        cmocka_unit_test(a_force_lifts_only_when_it_beats_gravity),
        cmocka_unit_test(a_tiny_force_ends_no_dash_and_keeps_up_no_knockback),
        cmocka_unit_test(a_move_jumps_from_anywhere_and_only_once),
        cmocka_unit_test(a_move_sees_a_ladder_and_lets_go_of_it),
        cmocka_unit_test(a_move_turns_gravity_and_its_force_turns_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
