// Gravity that turns: by code, by a flip, and with every call that takes a vector.
#include "geometry/frame.h"
#include "support/moves.h"
#include "surefoot/debug.h"

#include <math.h>

// A room from 16,16 to 176,160.
#define WALLS "#..........#\n"
#define ROOM                                                                                       \
    "############\n" WALLS WALLS WALLS WALLS WALLS WALLS WALLS WALLS "#....@.....#\n############"  \
    "\n"

static bool turn(Scene *scene, SureGravity gravity)
{
    return sure_character_turn(&scene->game.hero, &scene->rules, scene->world, scene->game.tick,
                               gravity);
}

static void assert_bounds(const Scene *scene, SureRect expected)
{
    SureRect bounds = sure_character_bounds(&scene->game.hero, &scene->rules);
    assert_near(bounds.x, expected.x, 1e-6);
    assert_near(bounds.y, expected.y, 1e-6);
    assert_near(bounds.width, expected.width, 0);
    assert_near(bounds.height, expected.height, 0);
}

MOVE_TEST(a_hero_turns_about_its_middle_and_lands_on_that_side, ROOM, "acrobat")
{
    static const SureRect landed[] = {
        {90, 136, 12, 24}, {90, 16, 12, 24}, {16, 82, 24, 12}, {152, 82, 24, 12}};
    for (int i = 0; i < 4; i++) {
        SureGravity gravity = (SureGravity)i;
        SureVec2 down = gravity_direction(gravity);
        place(scene, 96, 100);
        assert_true(turn(scene, gravity));
        assert_bounds(scene, gravity_is_sideways(gravity) ? (SureRect){84, 82, 24, 12}
                                                          : (SureRect){90, 76, 12, 24});
        play_until(scene, "1", SURE_EVENT_LAND);
        assert_bounds(scene, landed[i]);
        const SureMover *mover = &scene->game.hero.mover;
        assert_near(vec_dot(mover->floor_normal, down), -1, 0);
        assert_near(vec_dot(scene->result.move.contacts[0].normal, down), -1, 0);
        assert_true(vec_equal(scene->result.move.contacts[0].position, mover->position));
        assert_int_equal(scene->game.hero.gravity, gravity);
    }
}

MOVE_TEST(impulses_launches_and_teleports_are_in_the_worlds_coordinates, ROOM, "snappy")
{
    for (int i = 0; i < 4; i++) {
        SureCharacter *hero = &scene->game.hero;
        place(scene, 96, 100);
        assert_true(turn(scene, (SureGravity)i));
        assert_true(sure_character_launch(hero, (SureVec2){30, -40}));
        assert_true(sure_character_impulse(hero, (SureVec2){3, -4}));
        assert_true(vec_equal(hero->mover.velocity, (SureVec2){33, -44}));
        assert_true(vec_equal(hero->impulse, (SureVec2){33, -44}));
        SureVec2 on_the_roof = {96, 16};
        assert_int_equal(sure_character_teleport(hero, &scene->rules, scene->world, 0, on_the_roof),
                         i == SURE_GRAVITY_UP);
        assert_int_equal(on_floor(scene), i == SURE_GRAVITY_UP);
        assert_int_equal(hero->gravity, i);
    }
}

MOVE_TEST(a_quarter_turn_makes_room_or_changes_nothing, "#####\n#.#.#\n#.#.#\n#.#@.\n#####\n",
          "snappy")
{
    place(scene, 24, 64);
    SureCharacter before = scene->game.hero;
    assert_false(turn(scene, SURE_GRAVITY_LEFT));
    assert_false(turn(scene, (SureGravity)4));
    assert_memory_equal(&scene->game.hero, &before, sizeof before);

    tune(scene, "body.height=16 body.width=8");
    place(scene, 52, 64);
    assert_true(turn(scene, SURE_GRAVITY_RIGHT));
    assert_bounds(scene, (SureRect){scene->mirrored ? 16 : 48, 52, 16, 8});
}

MOVE_TEST(jump_flips_on_a_floor_and_right_stays_right, ROOM, "jump.flips=true")
{
    play(scene, "1 jump");
    assert_int_equal(scene->move_events, SURE_MOVE_EVENT_FLIP);
    assert_int_equal(scene->events, SURE_EVENT_MOVE | SURE_EVENT_LEAVE);
    assert_state(scene, "fall");
    assert_near(hero_vy(scene), -1100 * scene->rules.dt, 1e-9);
    play(scene, "1; 1 jump"); // not in the air
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_standing_at(scene, 88, 16);
    play_for(scene, 1.0 / 6, "right");
    assert_standing_at(scene, 118, 16);
    play(scene, "1 jump");
    play_until(scene, "1", SURE_EVENT_LAND);
    assert_standing_at(scene, 118, 160);
}

MOVE_TEST(a_flip_under_a_low_roof_lands_on_it, "#####\n.....\n.@...\n#####\n",
          "acrobat jump.flips=true body.height=32")
{
    play(scene, "1 jump; 3");
    assert_standing_at(scene, 24, 16);
    play(scene, "1 down; 1 down jump");
    play_for(scene, 0.5, "");
    assert_standing_at(scene, 24, 48);
    assert_state(scene, "idle");
    assert_false(scene->events & (SURE_EVENT_STUCK | SURE_EVENT_CRUSH));
}

MOVE_TEST(a_fall_that_turns_into_a_rise_is_not_cut, ROOM, "momentum")
{
    place(scene, 96, 60);
    scene->game.hero.mover.velocity.y = 300;
    assert_true(turn(scene, SURE_GRAVITY_UP));
    play_for(scene, 1.0 / 6, "");
    assert_near(hero_vy(scene), 300 - 980.0 / 6, 1e-9);
}

MOVE_TEST(a_ledge_ahead_is_on_the_heros_own_floor, "..##..\n......\n..@...\n######\n", "snappy")
{
    assert_true(turn(scene, SURE_GRAVITY_UP));
    play_until(scene, "1", SURE_EVENT_LAND);
    const SureCharacter *hero = &scene->game.hero;
    assert_false(sure_character_ledge_ahead(hero, &scene->rules, scene->world, 0, 4, 4));
    assert_true(sure_character_ledge_ahead(hero, &scene->rules, scene->world, 0, 30, 4));
}

// The corners of what is drawn of the body, which is white, and of its contacts.
typedef struct Drawn {
    SureVec2 low, high;
} Drawn;

static void note_line(SureVec2 from, SureVec2 to, uint32_t color, void *context)
{
    Drawn *drawn = (Drawn *)context + (color != 0xFFFFFFFF);
    drawn->low.x = fmin(drawn->low.x, fmin(from.x, to.x));
    drawn->low.y = fmin(drawn->low.y, fmin(from.y, to.y));
    drawn->high.x = fmax(drawn->high.x, fmax(from.x, to.x));
    drawn->high.y = fmax(drawn->high.y, fmax(from.y, to.y));
}

MOVE_TEST(a_turned_hero_is_drawn_where_it_is, ROOM, "snappy")
{
    place(scene, 96, 100);
    assert_true(turn(scene, SURE_GRAVITY_LEFT));
    play_until(scene, "1", SURE_EVENT_LAND);
    Drawn drawn[] = {{{1e9, 1e9}, {-1e9, -1e9}}, {{1e9, 1e9}, {-1e9, -1e9}}};
    sure_debug_draw_character(&scene->game.hero, &scene->rules, &scene->result.move, note_line,
                              drawn);
    assert_near(drawn[0].low.x, 16, 1e-6);
    assert_near(drawn[0].high.x, 40, 1e-6);
    assert_near(drawn[0].low.y, 82, 1e-6);
    assert_near(drawn[0].high.y, 94, 1e-6);
    assert_near(drawn[1].low.x, 16, 1e-6); // on the wall that is now its floor
    assert_near(drawn[1].high.x, 24, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hero_turns_about_its_middle_and_lands_on_that_side),
        cmocka_unit_test(impulses_launches_and_teleports_are_in_the_worlds_coordinates),
        cmocka_unit_test(a_quarter_turn_makes_room_or_changes_nothing),
        cmocka_unit_test(jump_flips_on_a_floor_and_right_stays_right),
        cmocka_unit_test(a_flip_under_a_low_roof_lands_on_it),
        cmocka_unit_test(a_fall_that_turns_into_a_rise_is_not_cut),
        cmocka_unit_test(a_ledge_ahead_is_on_the_heros_own_floor),
        cmocka_unit_test(a_turned_hero_is_drawn_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
