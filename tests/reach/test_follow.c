// Characters that follow. The tests step them with the follower's buttons and nothing else.
#include "search.h"
#include "support/heap.h"

#include <math.h>

static const char *const TERRACES = "######################\n"
                                    "#....................#\n"
                                    "#....................#\n"
                                    "#................#####\n"
                                    "#....................#\n"
                                    "#...........===......#\n"
                                    "#....................#\n"
                                    "#......##............#\n"
                                    "#@.....##............#\n"
                                    "#########^^^##########\n";

static const SureRect TOP = {300, 30, 20, 18};

typedef struct Walk {
    SureFollower *follower;
    SureGameDef def;
    SureGame game;
    long steps;      // that the follower has made
    long most_steps; // in one tick
    uint32_t events;
} Walk;

static void counted_step(SureGame *game, void *extra, const SureGameDef *def, SureButtons buttons,
                         SureStepResult *result, void *context)
{
    (void)extra;
    ((Walk *)context)->steps++;
    sure_game_step(game, def, buttons, result);
}

static void start_walk(Walk *walk, const Scene *scene, int steps_per_tick, SureRect to)
{
    *walk = (Walk){.def = game_of(scene)};
    SureFollowerDef def = sure_follower_def_default(&walk->def);
    def.play.step = counted_step;
    def.play.context = walk;
    def.play.buttons &= SURE_BUTTON_USER - 1;
    def.steps_per_tick = steps_per_tick;
    def.steps_per_plan = 50000;
    walk->follower = sure_follower_create(&def, NULL);
    sure_game_init(&walk->game, &walk->def);
    assert_true(sure_follower_go(walk->follower, to, NULL));
}

// Walks until the follower has a status, for at most `ticks`. Returns whether it had.
static bool walk_until(Walk *walk, SureFollowerStatus status, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        long before = walk->steps;
        SureButtons buttons = sure_follower_buttons(walk->follower, &walk->game, NULL);
        walk->most_steps =
            walk->steps - before > walk->most_steps ? walk->steps - before : walk->most_steps;
        if (sure_follower_status(walk->follower) == status) {
            return true;
        }
        SureStepResult result;
        sure_game_step(&walk->game, &walk->def, buttons, &result);
        walk->events |= result.events;
    }
    return false;
}

static void assert_arrives(Walk *walk, SureRect area, int ticks)
{
    assert_true(walk_until(walk, SURE_FOLLOWER_IDLE, ticks));
    SureVec2 feet = walk->game.hero.mover.position;
    assert_near(feet.x, area.x + area.width / 2, area.width / 2 + 6);
    assert_near(feet.y, area.y + area.height, 2);
    assert_false(walk->events & SURE_EVENT_RESPAWN);
}

static void it_arrives_within_its_budget_of_steps(void **state)
{
    (void)state;
    const char *presets[] = {"snappy", "momentum", "agile"};
    for (int i = 0; i < 3; i++) {
        Scene scene = scene_from(TERRACES);
        tune(&scene, presets[i]);
        Walk walk;
        start_walk(&walk, &scene, 1000, TOP);
        assert_arrives(&walk, TOP, 900);
        assert_true(walk.steps <= 1000 * (walk.game.tick + 2));
        assert_true(walk.most_steps < 1000 + 1000);
        sure_follower_destroy(walk.follower);
        scene_free(&scene);
    }
}

static void it_plans_again_when_knocked_off_course(void **state)
{
    (void)state;
    Scene scene = scene_from(TERRACES);
    Walk walk;
    start_walk(&walk, &scene, 5000, TOP);
    assert_true(walk_until(&walk, SURE_FOLLOWER_MOVING, 60));
    assert_false(walk_until(&walk, SURE_FOLLOWER_IDLE, 20));
    assert_true(sure_character_launch(&walk.game.hero, (SureVec2){-400, -200}));
    assert_arrives(&walk, TOP, 600);

    const SureRect home = {20, 126, 20, 18};
    assert_true(sure_follower_go(walk.follower, home, NULL));
    assert_arrives(&walk, home, 600);
    sure_follower_destroy(walk.follower);
    scene_free(&scene);
}

static void a_slow_plan_still_meets_its_platform(void **state)
{
    (void)state;
    Scene scene = scene_from("#..........................#\n"
                             "#..........................#\n"
                             "#@.........................#\n"
                             "####....................####\n");
    add_ferry(&scene, (SureRect){250, 48, 32, 8}, (SureVec2){-90, 0}, 60);
    const SureRect shore = {400, 30, 20, 18};
    Walk walk;
    start_walk(&walk, &scene, 500, shore);
    assert_arrives(&walk, shore, 3000);
    sure_follower_destroy(walk.follower);
    scene_free(&scene);
}

static void it_comes_as_near_as_it_can(void **state)
{
    (void)state;
    Scene scene = scene_from("#########\n#....#..#\n#@...#..#\n#########\n");
    Walk walk;
    start_walk(&walk, &scene, 5000, (SureRect){110, 30, 10, 18});
    assert_true(walk_until(&walk, SURE_FOLLOWER_NOT_FOUND, 600));
    assert_near(walk.game.hero.mover.position.x, 74, 4);
    assert_false(sure_follower_go(walk.follower, (SureRect){NAN, 0, 1, 1}, NULL));

    // It tries again by itself, and finds that the wall has gone.
    sure_world_set_tile(scene.world, scene.grid, 5, 1, SURE_TILE_EMPTY, NULL);
    sure_world_set_tile(scene.world, scene.grid, 5, 2, SURE_TILE_EMPTY, NULL);
    assert_arrives(&walk, (SureRect){110, 30, 10, 18}, 600);
    sure_follower_destroy(walk.follower);
    scene_free(&scene);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    Scene scene = scene_from("#######\n#.....#\n#@....#\n#######\n");
    SureGameDef game_def = game_of(&scene);
    for (long fail_at = 1; fail_at < 20; fail_at++) {
        Heap heap = {.fail_at = fail_at};
        SureFollowerDef def = sure_follower_def_default(&game_def);
        def.allocator = heap_allocator(&heap);
        Walk walk = {.follower = sure_follower_create(&def, NULL), .def = game_def};
        assert_true(walk.follower || fail_at == 1);
        if (walk.follower) {
            sure_game_init(&walk.game, &game_def);
            sure_follower_go(walk.follower, (SureRect){80, 30, 10, 18}, NULL);
            assert_arrives(&walk, (SureRect){80, 30, 10, 18}, 100);
        }
        sure_follower_destroy(walk.follower);
        assert_int_equal(heap.blocks, 0);
    }
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_arrives_within_its_budget_of_steps),
        cmocka_unit_test(it_plans_again_when_knocked_off_course),
        cmocka_unit_test(a_slow_plan_still_meets_its_platform),
        cmocka_unit_test(it_comes_as_near_as_it_can),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
