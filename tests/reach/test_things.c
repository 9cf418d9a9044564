// The search plays things. Most tests also take the thing away, to show that the route needed it.
#include "search.h"
#include "support/things.h"
#include "surefoot/follow.h"

#include <stdio.h>
#include <string.h>

// Whether a cell is reached in a picture in which every `from` is made into `to`.
static bool gets_to_with(const char *picture, char from, char to, const char *tuning, int column,
                         int row)
{
    char changed[2048];
    assert_true(snprintf(changed, sizeof changed, "%s", picture) < (int)sizeof changed);
    for (char *at = changed; *at; at++) {
        *at = (char)(*at == from ? to : *at);
    }
    Scene scene = scene_from(changed);
    tune(&scene, tuning);
    bool reached = gets_to(&scene, column, row);
    scene_free(&scene);
    return reached;
}

static void assert_needs(const char *picture, char thing, char instead, const char *tuning,
                         int column, int row)
{
    assert_true(gets_to_with(picture, thing, thing, tuning, column, row));
    assert_false(gets_to_with(picture, thing, instead, tuning, column, row));
}

static const char CORRIDOR[] = "##############################\n"
                               "#............................#\n"
                               "#.........@..................#\n"
                               "##############################\n";

static void a_key_is_fetched_unless_it_is_behind_its_door(void **state)
{
    (void)state;
    assert_needs("################\n"
                 "#........D.....#\n"
                 "#k.....@.D.....#\n"
                 "################\n",
                 'k', '.', "", 14, 2);
    assert_false(gets_to_with("################\n"
                              "#........D.....#\n"
                              "#......@.D.k...#\n"
                              "################\n",
                              'k', 'k', "", 14, 2));
}

static void a_spring_a_stomp_and_a_refill_each_make_a_way(void **state)
{
    (void)state;
    const char *tower = "..........\n"
                        "..........\n"
                        ".......###\n"
                        ".......###\n"
                        ".......###\n"
                        ".......###\n"
                        ".@..s..###\n"
                        "##########\n";
    assert_needs(tower, 's', '.', "", 9, 1);
    const char *pit = "#####################\n"
                      "#...................#\n"
                      "#...................#\n"
                      "#...................#\n"
                      "#...................#\n"
                      "#...................#\n"
                      "#.@.......e.........#\n"
                      "####^^^^^^^^^^^^#####\n";
    assert_needs(pit, 'e', '.', "", 19, 6);
    const char *chasm = "###########################\n"
                        "#.........................#\n"
                        "#.........................#\n"
                        "#.........................#\n"
                        "#............r............#\n"
                        "#............r............#\n"
                        "#.@..........r............#\n"
                        "####^^^^^^^^^^^^^^^^^^^^###\n";
    assert_needs(chasm, 'r', '.', "jump.air_jumps=1", 25, 6);
}

static void blocks_are_broken_one_after_another(void **state)
{
    (void)state;
    assert_needs("#######\n"
                 "#.....#\n"
                 "#.....#\n"
                 "###b###\n"
                 "###b###\n"
                 "#.....#\n"
                 "#@....#\n"
                 "#######\n",
                 'b', '#', "", 3, 2);
    Scene scene = scene_from(CORRIDOR);
    tune(&scene, "dash.speed=480");
    for (int column = 14; column < 26; column++) {
        put(&scene, SURE_THING_BREAKABLE, cells(column, 1, 1, 2), .settings = "by=dash");
    }
    assert_true(gets_to(&scene, 28, 2));
    tune(&scene, "dash.speed=0");
    assert_false(gets_to(&scene, 28, 2));
    scene_free(&scene);
}

static void it_waits_for_a_crumble_to_go_and_to_come_back(void **state)
{
    (void)state;
    assert_needs("#######\n"
                 "#.....#\n"
                 "#@....#\n"
                 "####%##\n"
                 "#.....#\n"
                 "#.....#\n"
                 "#######\n",
                 '%', '#', "", 1, 5);
    assert_needs("###########################\n"
                 "#..D......................#\n"
                 "#..D@...................k.#\n"
                 "######%%%%%%%%%%%%%%%%%####\n"
                 "######^^^^^^^^^^^^^^^^^####\n",
                 '%', '.', "", 1, 2);
}

static void it_waits_for_stones_whose_rounds_differ(void **state)
{
    (void)state;
    Scene scene = scene_from("##########################\n"
                             "#........................#\n"
                             "#........................#\n"
                             "#........................#\n"
                             "#........................#\n"
                             "#.@......................#\n"
                             "####..................####\n"
                             "####^^^^^^^^^^^^^^^^^^####\n");
    assert_false(gets_to(&scene, 24, 5));
    put(&scene, SURE_THING_PLAIN, cells(9, 6, 1, 1), .settings = "on=0.3 off=1.7 phase=0.2");
    put(&scene, SURE_THING_PLAIN, cells(16, 6, 1, 1), .settings = "on=0.3 off=2.7 phase=1.5");
    assert_true(gets_to(&scene, 24, 5));
    scene_free(&scene);
}

static void a_timed_switch_is_raced_only_when_there_is_time(void **state)
{
    (void)state;
    const char *settings[] = {"sets=gate time=2.1", "sets=gate time=1.8"};
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_from(CORRIDOR);
        put(&scene, SURE_THING_SWITCH, cells(2, 1, 1, 2), .settings = settings[i]);
        put(&scene, SURE_THING_DOOR, cells(26, 1, 1, 2), .settings = "until=gate");
        assert_int_equal(gets_to(&scene, 28, 2), i == 0);
        scene_free(&scene);
    }
}

// Each switch is on a shelf, so that it can be passed.
static void one_setting_of_six_switches_is_found(void **state)
{
    (void)state;
    Scene scene = scene_from("##############################\n"
                             "#......................#######\n"
                             "#......................#######\n"
                             "#............................#\n"
                             "#@...........................#\n"
                             "##############################\n");
    for (int i = 0; i < 6; i++) {
        char settings[32];
        snprintf(settings, sizeof settings, "sets=f%d", i);
        put(&scene, SURE_THING_SWITCH, cells(3 + 3 * i, 1, 1, 1), .settings = settings);
        snprintf(settings, sizeof settings, i % 2 ? "until=f%d" : "until=none while=f%d", i);
        put(&scene, SURE_THING_DOOR, {16 * 23 + 10.0 * i, 48, 8, 32}, .settings = settings);
    }
    assert_true(gets_to(&scene, 28, 4));
    scene_free(&scene);
}

static void wind_and_gravity_carry_a_jump_further(void **state)
{
    (void)state;
    const SureThingKind kinds[] = {SURE_THING_WIND, SURE_THING_GRAVITY, SURE_THING_GRAVITY};
    const char *settings[] = {"x=200", "scale=0.4", "scale=0.4 keep=true"};
    const SureRect zones[] = {cells(4, -8, 14, 10), cells(4, -8, 14, 10), cells(0, 0, 1, 1)};
    for (int i = 0; i < 3; i++) {
        Scene scene = scene_from("...@..................\n"
                                 "#####............#####\n");
        assert_false(gets_to(&scene, 20, 0));
        put(&scene, kinds[i], zones[i], .settings = settings[i]);
        assert_true(gets_to(&scene, 20, 0));
        scene_free(&scene);
    }
}

// A hall whose goal is beyond its right wall.
static Scene walled_hall(void)
{
    return scene_from("##########################################################\n"
                      "#..................................................#.....#\n"
                      "#..................................................#.....#\n"
                      "#..................................................#.....#\n"
                      "#........................................................#\n"
                      "#..............................................@.........#\n"
                      "##########################################################\n");
}

static void the_search_heads_away_from_the_goal_for_a_portal_or_a_key(void **state)
{
    (void)state;
    SureTarget goal = square_in(55, 5);
    for (int i = 0; i < 2; i++) {
        Scene scene = walled_hall();
        if (i == 0) {
            add_block(&scene, 16 * 51, 64, 16, 32);
            put(&scene, SURE_THING_PORTAL, cells(2, 4, 1, 2), .settings = "target=856,96");
        } else {
            put(&scene, SURE_THING_DOOR, cells(51, 4, 1, 2));
            put(&scene, SURE_THING_KEY, cells(2, 5, 1, 1));
        }
        assert_true(steps_of(&scene, &goal, false) < 10000);
        scene_free(&scene);
    }
}

static void coins_that_gate_nothing_cost_no_steps(void **state)
{
    (void)state;
    Scene scene = walled_hall();
    SureTarget goal = square_in(1, 1);
    uint64_t route = steps_of(&scene, &goal, false);
    uint64_t map = steps_of(&scene, NULL, true);
    for (int i = 0; i < 100; i++) {
        put(&scene, SURE_THING_PICKUP, cells(1 + i / 2, 2 + 3 * (i % 2), 1, 1));
    }
    assert_int_equal(steps_of(&scene, &goal, false), route);
    assert_int_equal(steps_of(&scene, NULL, true), map);
    scene_free(&scene);
}

static void dozens_of_things_do_not_multiply_a_map(void **state)
{
    (void)state;
    const SureThingKind kinds[] = {SURE_THING_BREAKABLE, SURE_THING_CRUMBLE, SURE_THING_ENEMY};
    for (int i = 0; i < 3; i++) {
        Scene plain = walled_hall();
        Scene scene = walled_hall();
        add_block(&plain, 16 * 42, 80, 16, 16); // It keeps the enemies from the spawn.
        add_block(&scene, 16 * 42, 80, 16, 16);
        // With a block that could break, neither map is spared any of its fine pass.
        put(&plain, SURE_THING_BREAKABLE, cells(0, 0, 1, 1));
        put(&scene, SURE_THING_BREAKABLE, cells(0, 0, 1, 1));
        for (int column = 4; column < 40; column++) {
            bool is_enemy = kinds[i] == SURE_THING_ENEMY;
            SureRect box = {16.0 * column, is_enemy ? 86 : 48, 16, 10};
            put(&scene, kinds[i], box);
            if (!is_enemy) {
                add_block(&plain, box.x, box.y, box.width, box.height);
            }
        }
        assert_true(steps_of(&scene, NULL, true) < 8 * steps_of(&plain, NULL, true));
        scene_free(&scene);
        scene_free(&plain);
    }
}

static void a_pit_with_a_door_is_a_trap_for_a_hero_without_the_key(void **state)
{
    (void)state;
    const char *picture = "################\n"
                          "#..........#####\n"
                          "#......@...#####\n"
                          "#########..#####\n"
                          "#########..#####\n"
                          "#########..#####\n"
                          "#########..#####\n"
                          "#########..#####\n"
                          "#########...D..#\n"
                          "#########...D..#\n"
                          "################\n";
    // The key is first off to one side, and then across the way down.
    const SureRect keys[] = {cells(1, 2, 1, 1), cells(9, 5, 2, 1)};
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_from(picture);
        put(&scene, SURE_THING_KEY, keys[i]);
        SureTarget goal = square_in(14, 9);
        SureReachDef def = def_for(&scene, &goal);
        def.map = true;
        SureReach *reach = searched(&def);
        assert_true(sure_reach_result(reach).routes[0].reached);
        assert_int_equal(status_at(reach, 160, 160), i == 0 ? SURE_PLACE_TRAP : SURE_PLACE_REACHED);
        assert_int_equal(status_at(reach, 64, 48), SURE_PLACE_REACHED);
        assert_int_equal(status_at(reach, 216, 160), SURE_PLACE_REACHED);
        sure_reach_destroy(reach);
        scene_free(&scene);
    }
}

static void a_death_is_no_way_out_for_a_hero_who_has_shut_the_door(void **state)
{
    (void)state;
    // A key shuts the door for good. A switch can be flipped back, and a timed one runs out.
    const SureThingKind kinds[] = {SURE_THING_KEY, SURE_THING_SWITCH, SURE_THING_SWITCH};
    const char *settings[] = {"sets=shut", "sets=shut", "sets=shut time=2"};
    for (int i = 0; i < 3; i++) {
        Scene scene = scene_from("##################\n"
                                 "#................#\n"
                                 "#^......@........#\n"
                                 "##################\n");
        put(&scene, kinds[i], cells(4, 1, 1, 2), .settings = settings[i]);
        put(&scene, SURE_THING_DOOR, cells(13, 1, 1, 2), .settings = "until=none while=shut");
        SureTarget goal = square_in(16, 2);
        SureReachDef def = def_for(&scene, &goal);
        def.map = true;
        SureReach *reach = searched(&def);
        assert_int_equal(status_at(reach, 48, 48), i == 0 ? SURE_PLACE_TRAP : SURE_PLACE_REACHED);
        assert_int_equal(sure_reach_result(reach).traps > 0, i == 0);
        assert_int_equal(status_at(reach, 248, 48), SURE_PLACE_REACHED);
        sure_reach_destroy(reach);
        scene_free(&scene);
    }
}

// A jump that lands in the same place, but misses the key in mid-air, does not count as slack.
static void slack_includes_taking_the_key(void **state)
{
    (void)state;
    Scene scene = scene_from("##############################\n"
                             "#.........................####\n"
                             "#.........................####\n"
                             "#.........................####\n"
                             "#.........................####\n"
                             "#.........................####\n"
                             "#.........................D..#\n"
                             "#@........................D..#\n"
                             "##############################\n");
    put(&scene, SURE_THING_KEY, {200, 28, 2, 2});
    SureTarget goal = square_in(28, 7);
    SureReachDef def = def_for(&scene, &goal);
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_true(result.routes[0].reached);
    int least = 2 * result.slack_limit;
    for (int i = 0; i < result.routes[0].jump_count; i++) {
        const SureJump *jump = &result.routes[0].jumps[i];
        least = jump->early + jump->late < least ? jump->early + jump->late : least;
    }
    assert_in_range(least, 3, result.slack_limit);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

// Three presses of the game's own button at the left wall open the door. The far end is the goal.
static void knock_rule(SureGame *game, const SureGameDef *def, SureButtons buttons,
                       SureStepResult *result)
{
    bool held = buttons.held & SURE_BUTTON_USER;
    double x = game->hero.mover.position.x;
    game->own[0] += held && !game->own[1] && x < 32 && game->own[0] < 3;
    game->own[1] = held && x < 32;
    sure_game_set_flag(game, def, "key", game->own[0] == 3);
    if (x > 440) {
        result->events |= SURE_EVENT_GOAL;
    }
}

static void a_games_own_rule_and_state_are_played(void **state)
{
    (void)state;
    Scene scene = scene_from(CORRIDOR);
    put(&scene, SURE_THING_DOOR, cells(20, 1, 1, 2));
    SureTarget goal = {.kind = SURE_TARGET_FINISH};
    SureReachDef def = def_for(&scene, &goal);
    def.play.game.rule = knock_rule;
    def.play.buttons = SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT | SURE_BUTTON_USER;
    SureReach *reach = searched(&def);
    SureRoute route = sure_reach_result(reach).routes[0];
    assert_true(route.reached);
    assert_true(ticks_holding(&route, SURE_BUTTON_USER) >= 3);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void a_follower_fetches_a_key_and_crosses_crumbles(void **state)
{
    (void)state;
    Scene scene = scene_from("########################\n"
                             "#.........D............#\n"
                             "#k..o..@..D...o........#\n"
                             "############%%%%%%######\n"
                             "############^^^^^^######\n");
    SureGameDef game = game_of(&scene);
    SureFollowerDef def = sure_follower_def_default(&game);
    SureFollower *follower = sure_follower_create(&def, NULL);
    assert_true(sure_follower_go(follower, cells(21, 2, 1, 1), NULL));
    while (scene.game.tick < 400) {
        sure_game_step(&scene.game, &game, sure_follower_buttons(follower, &scene.game, NULL),
                       NULL);
    }
    assert_int_equal(sure_follower_status(follower), SURE_FOLLOWER_IDLE);
    assert_near(hero_x(&scene), 344, 14);
    sure_follower_destroy(follower);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_fetched_unless_it_is_behind_its_door),
        cmocka_unit_test(a_spring_a_stomp_and_a_refill_each_make_a_way),
        cmocka_unit_test(blocks_are_broken_one_after_another),
        cmocka_unit_test(it_waits_for_a_crumble_to_go_and_to_come_back),
        cmocka_unit_test(it_waits_for_stones_whose_rounds_differ),
        cmocka_unit_test(a_timed_switch_is_raced_only_when_there_is_time),
        cmocka_unit_test(one_setting_of_six_switches_is_found),
        cmocka_unit_test(wind_and_gravity_carry_a_jump_further),
        cmocka_unit_test(the_search_heads_away_from_the_goal_for_a_portal_or_a_key),
        cmocka_unit_test(coins_that_gate_nothing_cost_no_steps),
        cmocka_unit_test(dozens_of_things_do_not_multiply_a_map),
        cmocka_unit_test(a_pit_with_a_door_is_a_trap_for_a_hero_without_the_key),
        cmocka_unit_test(a_death_is_no_way_out_for_a_hero_who_has_shut_the_door),
        cmocka_unit_test(slack_includes_taking_the_key),
        cmocka_unit_test(a_games_own_rule_and_state_are_played),
        cmocka_unit_test(a_follower_fetches_a_key_and_crosses_crumbles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
