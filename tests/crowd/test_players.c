// Several players in one level.
#include "crowd/party.h"

#include <stdio.h>
#include <string.h>

static const SureVec2 still = {0, 0};

PARTY_TEST(a_head_carries_and_a_jump_lifts, GROUND)
{
    party_join(party, 100, 100, shape);
    party_join(party, 103, 160, shape);
    party_start(party);
    party_play(party, "40");
    assert_at(feet_of(party, 0), 100, 136);
    assert_int_equal(sure_crowd_player(party->games[0].hero.mover.floor), 1);
    assert_int_equal(sure_crowd_player(party->games[1].hero.mover.floor), -1);
    party_play(party, "30 | right; 15 | right jump");
    SureVec2 below = feet_of(party, 1);
    assert_true(below.x > 150 && below.y < 110);
    assert_at(feet_of(party, 0), below.x - 3, below.y - 24);
    party_play(party, "60");
    assert_at(feet_of(party, 0), feet_of(party, 1).x - 3, 136);
    assert_int_equal(party->events[0], 0);
}

PARTY_TEST(a_jump_stops_when_the_top_of_its_stack_meets_a_roof, GROUND)
{
    party_solid(party, (SureRect){0, 40, 103, 21.5}, still, 0); // its corner is over the top head
    party_join(party, 100, 160, shape);
    party_join(party, 100, 136, shape);
    SureId crate = party_crate(party, 100, 112);
    party_join(party, 100, 96, "body.shape=box");
    party_start(party);
    party_play(party, "5");
    double top = 160;
    for (int i = 0; i < 30; i++) {
        party_play(party, "1 jump");
        top = fmin(top, feet_of(party, 0).y);
        assert_false((party->events[0] | party->events[1] | party->events[2]) & HARM);
    }
    assert_near(top, 160 - 10.5, 0.01);
    assert_at(crate_feet(party, crate), 100, 112);
    assert_at(feet_of(party, 2), 100, 96);
}

PARTY_TEST(a_friend_on_the_head_keeps_a_player_crouched_under_a_roof, GROUND)
{
    party_solid(party, (SureRect){200, 100, 100, 20}, still, 0);
    party_join(party, 180, 160, "agile");
    party_join(party, 180, 136, shape);
    party_start(party);
    party_play(party, "20 down; 60 down right; 10 down; 20");
    assert_true(feet_of(party, 1).x > 210);
    assert_true(party->games[0].hero.flags & SURE_CHARACTER_CROUCHED);
    assert_false((party->events[0] | party->events[1]) & HARM);
}

PARTY_TEST(a_stack_rides_a_lift_until_that_crushes_the_top_one, GROUND)
{
    party_solid(party, (SureRect){80, 150, 40, 8}, (SureVec2){0, -200}, 120);
    party_solid(party, (SureRect){0, -60, 200, 17}, still, 0);
    for (int i = 0; i < 3; i++) {
        party_join(party, 100, 102 + 24 * i, shape);
    }
    party_start(party);
    party->games[0].respawn = (SureVec2){400, 160};
    party_play(party, "60");
    for (int i = 0; i < 3; i++) {
        assert_at(feet_of(party, i), 100, -18 + 24 * i);
    }
    party_play(party, "5");
    assert_true(party->events[0] & SURE_EVENT_CRUSH);
    assert_false((party->events[1] | party->events[2]) & HARM);
    assert_at(feet_of(party, 1), 100, -4);
}

// They start in the air, each on the next one's head, so the lift has to shove them all.
PARTY_TEST(a_jump_on_a_lift_does_not_get_the_force_of_the_lift, GROUND)
{
    party_solid(party, (SureRect){80, 150, 80, 8}, (SureVec2){9, -30}, 60);
    party_solid(party, (SureRect){0, 20, 200, 23}, still, 0);
    for (int i = 0; i < 9; i++) {
        int column = i / 3;
        party_join(party, 100 + 12 * column, 150 - 24 * (i % 3), shape);
    }
    party_start(party);
    party_play(party, "5 jump|||jump; 20 ||||||jump; 10 jump|||jump; 30");
    for (int i = 0; i < 9; i++) {
        assert_false(party->events[i] & HARM);
    }
}

PARTY_TEST(a_respawn_flings_nobody, GROUND)
{
    party_join(party, 300, 160, shape);
    party_join(party, 300, 136, shape);
    party_join(party, 100, 160, shape);
    party_start(party);
    party_play(party, "5");
    party->games[0].respawn = (SureVec2){102, 160};
    assert_true(sure_crowd_respawn(party->crowd, party->games, party->defs, 0));
    assert_false(sure_crowd_respawn(party->crowd, party->games, party->defs, 3));
    party_play(party, "30");
    assert_at(feet_of(party, 0), 102, 160);
    assert_at(feet_of(party, 1), 300, 160);
    assert_at(feet_of(party, 2), 100, 160);
    party_play(party, "20 jump; 60"); // once apart, they meet
    assert_at(feet_of(party, 0), 102, 136);
}

PARTY_TEST(a_player_is_pushed_unless_it_steers, GROUND)
{
    party_join(party, 114, 160, shape);
    party_join(party, 102, 160, shape);
    SureId crate = party_crate(party, 128, 160);
    party_start(party);
    party_play(party, "20 | right");
    double x = crate_feet(party, crate).x;
    party_play(party, "30 | right");
    assert_at(crate_feet(party, crate), x + 30, 160);
    party_play(party, "30 left | right");
    assert_at(feet_of(party, 0), x + 16, 160);
    assert_at(feet_of(party, 1), x + 4, 160);
}

PARTY_TEST(one_who_runs_behind_another_is_not_held_up, GROUND)
{
    party_join(party, 100, 160, shape);
    party_join(party, 112, 160, shape);
    party_start(party);
    party_play(party, "60 right | right");
    assert_near(party->games[0].hero.mover.velocity.x, party->rules[0].tuning.run.speed, 1e-6);
    assert_at(feet_of(party, 0), feet_of(party, 1).x - 12, 160);
}

PARTY_TEST(a_player_is_no_wall_to_hang_from_or_jump_off, GROUND)
{
    (void)shape;
    party_join(party, 100, 20, "acrobat");
    party_join(party, 112, 22, "acrobat");
    party_start(party);
    party_play(party, "36 right | left");
    assert_near(feet_of(party, 0).y, 160, 0.01);
    assert_near(feet_of(party, 1).y, 160, 0.01);
    assert_false((party->events[0] | party->events[1]) & SURE_EVENT_WALL_SLIDE);
}

PARTY_TEST(layers_choose_who_meets, GROUND)
{
    party_join(party, 100, 160, "body.mask=1");
    party_join(party, 130, 160, shape);
    party->defs[0].layers = party->defs[1].layers = 2;
    party_solid(party, (SureRect){208, 100, 16, 60}, still, 0);
    party_crate(party, 200, 160);
    party_start(party);
    party_play(party, "90 right");
    assert_at(feet_of(party, 0), 186, 160);
    assert_at(feet_of(party, 1), 130, 160);
}

PARTY_TEST(stacks_and_pushes_follow_each_gravity, GROUND)
{
    static const SureVec2 downs[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    static const SureVec2 rights[] = {{1, 0}, {1, 0}, {0, 1}, {0, -1}};
    party_solid(party, (SureRect){0, -156, 640, 16}, still, 0);
    party_solid(party, (SureRect){134, -140, 16, 300}, still, 0);
    party_solid(party, (SureRect){450, -140, 16, 300}, still, 0);
    for (int i = 0; i < 3; i++) {
        party_join(party, 0, 0, shape);
    }
    for (int gravity = 0; gravity < 4; gravity++) {
        SureVec2 down = downs[gravity];
        SureVec2 right = rights[gravity];
        static const SureVec2 starts[] = {{0, 100}, {0, 60}, {30, 100}};
        for (int i = 0; i < 3; i++) {
            party->defs[i].spawn = (SureVec2){300 + right.x * starts[i].x + down.x * starts[i].y,
                                              22 + right.y * starts[i].x + down.y * starts[i].y};
        }
        party_start(party);
        for (int i = 0; i < 3; i++) {
            assert_true(sure_character_turn(&party->games[i].hero, &party->rules[i], party->world,
                                            0, (SureGravity)gravity));
        }
        party_play(party, "60; 30 right");
        SureVec2 feet = feet_of(party, 0);
        party_play(party, "30 right");
        feet = (SureVec2){feet.x + 30 * right.x, feet.y + 30 * right.y};
        assert_at(feet_of(party, 0), feet.x, feet.y);
        assert_at(feet_of(party, 1), feet.x - 24 * down.x, feet.y - 24 * down.y);
        assert_at(feet_of(party, 2), feet.x + 12 * right.x, feet.y + 12 * right.y);
    }
}

PARTY_TEST(a_player_falls_out_by_the_side_that_its_gravity_points_to, GROUND)
{
    for (int i = 0; i < 3; i++) {
        party_join(party, 300, 30 + 40 * i, shape);
    }
    party_start(party);
    for (int i = 0; i < 3; i++) {
        assert_true(sure_character_turn(&party->games[i].hero, &party->rules[i], party->world, 0,
                                        (SureGravity)(i + 1)));
    }
    party_play(party, "120");
    for (int i = 0; i < 3; i++) {
        assert_true(party->events[i] & SURE_EVENT_PIT);
        assert_int_equal(party->games[i].hero.gravity, SURE_GRAVITY_DOWN);
    }
}

PARTY_TEST(the_things_are_shared, GROUND)
{
    party_thing(party, SURE_THING_PICKUP, (SureRect){90, 140, 60, 8}, NULL, NULL);
    party_thing(party, SURE_THING_SWITCH, (SureRect){128, 130, 4, 4}, "time", "1");
    SureId door =
        party_thing(party, SURE_THING_DOOR, (SureRect){300, 100, 80, 60}, "until", "switch");
    party_join(party, 100, 160, shape);
    party_join(party, 130, 160, shape);
    party_start(party);
    party_play(party, "2; 1 | jump; 40");
    assert_int_equal(party->games[0].level.pickups, 1);
    assert_true(sure_game_flag(&party->games[0], party->defs, "switch")); // it runs once a tick
    assert_true(
        sure_character_teleport(&party->games[1].hero, &party->rules[1],
                                sure_game_view(party->games, party->defs, &(SureWorldView){0}),
                                party->games->tick, (SureVec2){370, 160}));
    party_play(party, "80 right"); // the door waits for the second player, so the first can enter
    assert_false(sure_game_flag(&party->games[1], party->defs, "switch"));
    assert_true(feet_of(party, 0).x > 310);
    assert_false(is_present(party, door));
}

PARTY_TEST(bad_players_are_refused, GROUND)
{
    SureError error;
    assert_null(sure_crowd_create(0, NULL, &error));
    assert_non_null(strstr(error.message, "from 1 to"));
    party_solid(party, (SureRect){300, 60, 100, 100}, still, 0);
    party_join(party, 100, 160, shape);
    party_join(party, 100, 160, shape);
    party_start(party);
    party->defs[1].spawn = (SureVec2){350, 120};
    assert_false(sure_crowd_init(party->crowd, party->games, party->defs, &error));
    assert_non_null(strstr(error.message, "player 2 is inside a solid"));
}

static void assert_refused(const char *text, const char *message)
{
    SureError error;
    assert_null(sure_replay_parse(text, strlen(text), "r", NULL, &error));
    if (!strstr(error.message, message)) {
        fail_msg("%s", error.message);
    }
}

PARTY_TEST(a_replay_holds_both_players, GROUND)
{
    party_crate(party, 130, 160);
    party_join(party, 100, 160, shape);
    party_join(party, 100, 100, "acrobat");
    party->defs[1].layers = 6;
    party_start(party);
    SureReplayHeader header = sure_replay_header_default(party->defs);
    SureReplay *replay = sure_replay_create(&header, NULL, NULL);
    assert_true(sure_replay_add_player(replay, &party->defs[1], NULL));
    for (int tick = 1; tick <= 100; tick++) {
        SureButtons buttons[] = {sure_buttons(tick > 30 ? SURE_BUTTON_RIGHT : 0, 0),
                                 sure_buttons(tick > 70 ? SURE_BUTTON_JUMP : 0, 0)};
        party_step(party, buttons);
        assert_true(sure_replay_record_crowd(replay, buttons, party->games, 2, NULL));
    }
    SureError error;
    assert_false(sure_replay_check(replay, party->games, &error));
    assert_string_equal(error.message, "the replay has 2 players, not 1");
    static char text[8192];
    size_t size = sure_replay_write(replay, text, sizeof text);
    sure_replay_destroy(replay);
    assert_non_null(strstr(text, "input\n30 |\n40 right |\n30 right | jump\n"));

    for (int edited = 0; edited < 2; edited++) {
        replay = sure_replay_parse(text, size, NULL, NULL, NULL);
        assert_int_equal(sure_replay_player(replay, 1)->layers, 6);
        assert_int_equal(sure_replay_verify(replay, party->defs, &error), !edited);
        sure_replay_destroy(replay);
        memcpy(text + size - strlen("jump\n"), "left\n", sizeof "left\n");
    }
    assert_non_null(strstr(error.message, "in second 2"));

    snprintf(text + size, sizeof text - size, "5 | | left\n");
    assert_refused(text, "input for player 3, who is not in the header");
    assert_refused("1 left\n2 | jmup", "r:2: unknown button 'jmup'");
    assert_refused("1 ||||||||||||||||", "r:1: a script or a replay has at most 16 players");
    assert_refused("surefoot replay 2\nplayer 3 spawn 0 0", "r:2: expected 'player 2 spawn X Y'");
    assert_refused("surefoot replay 1\nplayer 2 spawn 0 0", "r:2: a version 1 replay has only one");
}

// ---- Random play

enum {
    ROMP_TRIALS = 6,
    ROMP_PLAYERS = 10,
    ROMP_TICKS = 400
};

// A small yard, crowded enough that everyone is always in someone's way.
static void open_romp(Party *party, uint32_t seed, bool reversed, int players, bool has_lift)
{
    static const char *const kinds[] = {"body.shape=box", "momentum body.push_speed=90", "acrobat",
                                        "body.width=9 body.height=15", "agile"};
    party_open(party, "#..............#\n#..............#\n#..............#\n#..............#\n"
                      "#..............#\n#..####...==...#\n#..............#\n#..............#\n"
                      "#..............#\n#......../\\....#\n################\n");
    party_solid(party, (SureRect){0, -16, 256, 16}, still, 0);
    if (has_lift) {
        party_solid(party, (SureRect){200, 160, 40, 16}, (SureVec2){-20, -110}, 70);
    }
    for (int i = 0; i < 5; i++) {
        party_crate(party, 30 + 47.3 * i + seed % 5, 130);
    }
    for (int k = 0; k < players; k++) {
        int i = reversed ? players - 1 - k : k;
        party_join(party, 30 + 20.1 * i, 30 + i, kinds[(seed + (uint32_t)i) % 5]);
    }
    party_start(party);
}

static void romp_buttons(uint32_t *seed, SureButtons *buttons)
{
    for (int i = 0; i < ROMP_PLAYERS; i++) {
        *seed = *seed * 1664525 + 1013904223;
        uint32_t bits = *seed >> 8;
        if (bits % 14 == 0) {
            buttons[i].held = (uint16_t)((bits >> 4) % 3 | (bits >> 8 & 1) * SURE_BUTTON_JUMP |
                                         (bits >> 10 & 7 ? 0 : SURE_BUTTON_DOWN) |
                                         (bits >> 14 & 7 ? 0 : SURE_BUTTON_DASH));
        }
    }
}

static void numbering_changes_nothing_and_friends_never_crush(void **state)
{
    (void)state;
    static Party forward, backward;
    for (uint32_t trial = 0; trial < ROMP_TRIALS; trial++) {
        bool has_lift = trial % 2;
        open_romp(&forward, trial, false, ROMP_PLAYERS, has_lift);
        open_romp(&backward, trial, true, ROMP_PLAYERS, has_lift);
        SureButtons buttons[ROMP_PLAYERS] = {{0}};
        for (uint32_t tick = 1, seed = trial; tick <= ROMP_TICKS; tick++) {
            SureButtons reversed[ROMP_PLAYERS];
            romp_buttons(&seed, buttons);
            for (int i = 0; i < ROMP_PLAYERS; i++) {
                reversed[ROMP_PLAYERS - 1 - i] = buttons[i];
            }
            party_step(&forward, buttons);
            party_step(&backward, reversed);
            for (int i = 0; i < ROMP_PLAYERS; i++) {
                if (sure_game_hash(&forward.games[i]) !=
                    sure_game_hash(&backward.games[ROMP_PLAYERS - 1 - i])) {
                    fail_msg("trial %u, tick %u: player %d differs", trial, tick, i);
                }
                if (!has_lift && ((forward.events[i] & HARM) || forward.games->crates.lost)) {
                    fail_msg("trial %u, tick %u: player %d or a crate is harmed", trial, tick, i);
                }
            }
        }
        party_close(&forward);
        party_close(&backward);
    }
}

// The second world has been edited, so its crates never sleep.
static void a_crowd_of_one_is_a_game_and_sleep_changes_nothing(void **state)
{
    (void)state;
    static Party game, crowd;
    for (uint32_t trial = 0; trial < ROMP_TRIALS; trial++) {
        open_romp(&game, trial, false, 1, trial % 2);
        open_romp(&crowd, trial, false, 1, trial % 2);
        game.alone = true;
        party_solid(&crowd, (SureRect){1000, 0, 1, 1}, still, 0);
        SureButtons buttons[ROMP_PLAYERS] = {{0}};
        bool slept = false;
        for (uint32_t tick = 1, seed = trial; tick <= ROMP_TICKS; tick++) {
            romp_buttons(&seed, buttons);
            party_step(&game, buttons);
            party_step(&crowd, buttons);
            assert_int_equal(sure_game_hash(game.games), sure_crowd_hash(crowd.games, 1));
            assert_int_equal(crowd.games->crates.asleep, 0);
            slept |= game.games->crates.asleep != 0;
        }
        assert_true(slept);
        party_close(&game);
        party_close(&crowd);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_head_carries_and_a_jump_lifts),
        cmocka_unit_test(a_jump_stops_when_the_top_of_its_stack_meets_a_roof),
        cmocka_unit_test(a_friend_on_the_head_keeps_a_player_crouched_under_a_roof),
        cmocka_unit_test(a_stack_rides_a_lift_until_that_crushes_the_top_one),
        cmocka_unit_test(a_jump_on_a_lift_does_not_get_the_force_of_the_lift),
        cmocka_unit_test(a_respawn_flings_nobody),
        cmocka_unit_test(a_player_is_pushed_unless_it_steers),
        cmocka_unit_test(one_who_runs_behind_another_is_not_held_up),
        cmocka_unit_test(a_player_is_no_wall_to_hang_from_or_jump_off),
        cmocka_unit_test(layers_choose_who_meets),
        cmocka_unit_test(stacks_and_pushes_follow_each_gravity),
        cmocka_unit_test(a_player_falls_out_by_the_side_that_its_gravity_points_to),
        cmocka_unit_test(the_things_are_shared),
        cmocka_unit_test(bad_players_are_refused),
        cmocka_unit_test(a_replay_holds_both_players),
        cmocka_unit_test(numbering_changes_nothing_and_friends_never_crush),
        cmocka_unit_test(a_crowd_of_one_is_a_game_and_sleep_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
