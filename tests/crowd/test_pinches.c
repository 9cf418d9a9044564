// Bodies that are caught between a friend and something else.
#include "crowd/party.h"

#include <math.h>

static void start_again_at(Party *party, int player, double x, double y)
{
    party->defs[player].spawn = (SureVec2){x, y};
    party_start(party);
}

// The heights cover each moment of a tick at which the two can meet.
PARTY_TEST(a_friend_who_lands_on_the_rider_of_a_lift_does_not_crush_it, GROUND)
{
    party_solid(party, (SureRect){60, 150, 80, 8}, (SureVec2){0, -400}, 60);
    party_join(party, 100, 150, shape);
    party_join(party, 100, 0, shape);
    for (int i = 0; i < 32; i++) {
        start_again_at(party, 1, 100, 80 + 0.5 * i);
        party_play(party, i % 2 ? "40" : "12; 1 jump; 27"); // the jump is as they meet
        assert_int_equal(party->events[0] & HARM, 0);
        assert_at(feet_of(party, 0), 100, 110);
        assert_at(feet_of(party, 1), 100, 86);
    }
}

PARTY_TEST(a_friend_who_lands_on_a_shoulder_squeezes_nobody_off_a_lift, GROUND)
{
    party_solid(party, (SureRect){60, 150, 80, 8}, (SureVec2){0, -400}, 60);
    party_join(party, 100, 150, shape);
    party_join(party, 100, 0, shape);
    for (int i = 0; i < 16; i++) {
        start_again_at(party, 1, 109, 80 + 0.5 * i);
        party_play(party, "40");
        assert_near(feet_of(party, 0).x, 100, 1);
        assert_near(feet_of(party, 0).y, 110, 0.01);
    }
}

// The crate is against a wall, and is being pushed, as a friend comes down on it.
PARTY_TEST(a_landing_does_not_crush_a_crate_on_a_lift, GROUND)
{
    party_solid(party, (SureRect){60, 150, 80, 8}, (SureVec2){0, -400}, 60);
    party_solid(party, (SureRect){140, 0, 16, 160}, (SureVec2){0, 0}, 0);
    SureId crate = party_crate(party, 132, 150);
    party_join(party, 118, 150, shape);
    party_join(party, 134, 0, shape);
    for (int i = 0; i < 16; i++) {
        start_again_at(party, 1, 134, 90 + 0.5 * i);
        party_play(party, "40 right");
        assert_true(is_present(party, crate));
        assert_at(feet_of(party, 1), 134, 94);
    }
}

// The third comes down on the shoulder of the first, whose neighbour is against a wall.
PARTY_TEST(a_pinch_from_above_shoves_nobody_sideways, GROUND)
{
    party_solid(party, (SureRect){60, 150, 80, 8}, (SureVec2){0, -400}, 60);
    party_solid(party, (SureRect){140, 0, 16, 160}, (SureVec2){0, 0}, 0);
    party_join(party, 122, 150, shape);
    party_join(party, 134, 150, shape);
    party_join(party, 113, 0, shape);
    for (int i = 0; i < 16; i++) {
        start_again_at(party, 2, 113, 90 + 0.5 * i);
        party_play(party, "40 right");
        assert_int_equal((party->events[0] | party->events[1]) & HARM, 0);
        assert_at(feet_of(party, 1), 134, 110);
    }
}

PARTY_TEST(a_jump_under_a_roof_does_not_shoot_a_friend_off_a_shoulder, GROUND)
{
    party_solid(party, (SureRect){0, 96, 200, 16}, (SureVec2){0, 0}, 0);
    party_join(party, 100, 160, shape);
    party_join(party, 107.7, 136, shape);
    party_start(party);
    party_play(party, "10; 10 jump");
    assert_int_equal((party->events[0] | party->events[1]) & HARM, 0);
    assert_near(feet_of(party, 1).x, 107.7, 2);
}

// Crouched, its corners have a radius of 3.5 px, and standing one of 16.
static void a_wide_capsule_that_stands_up_on_a_shoulder_stays_out_of_it(void **state)
{
    (void)state;
    static Party party;
    party_open(&party, GROUND);
    party_join(&party, 100, 160, "");
    party_join(&party, 100, 136, "body.width=32 body.height=56 crouch.height=7 body.snap=8");
    for (int i = 0; i < 8; i++) {
        party_start(&party);
        party_play(&party, "5 | down");
        party.games[1].hero.mover.position.x = 114 + i;
        party_play(&party, "5 | down; 1 | right");
        SureVec2 feet = feet_of(&party, 1); // its round foot is on the square corner at 106,136
        assert_true(hypot(feet.x - 106, feet.y - 16 - 136) > 15.99);
        assert_true(party.events[1] & SURE_EVENT_STAND);
    }
    party_close(&party);
}

// The third hangs upside down from the second, which stands on the first.
static void the_rider_of_a_rider_is_in_the_way_when_it_is_alongside(void **state)
{
    (void)state;
    static Party party;
    party_open(&party, GROUND);
    party_solid(&party, (SureRect){66, 0, 16, 160}, (SureVec2){0, 0}, 0);
    party_join(&party, 100, 160, "body.shape=box");
    party_join(&party, 102, 136, "body.shape=box body.width=40");
    party_join(&party, 88, 160, "body.shape=box body.height=20");
    party_start(&party);
    assert_true(sure_character_turn(&party.games[2].hero, &party.rules[2], party.world, 0,
                                    SURE_GRAVITY_UP));
    party_play(&party, "20");
    assert_at(feet_of(&party, 2), 88, 136);
    party_play(&party, "20 left");
    assert_int_equal(party.events[2] & HARM, 0);
    assert_at(feet_of(&party, 0), 100, 160);
    party_close(&party);
}

// The two players pass through each other, and the middle of the crate is over both.
static void a_crate_on_two_level_heads_does_not_go_by_their_numbers(void **state)
{
    (void)state;
    static Party party;
    const char *slow = "body.shape=box body.width=40 run.speed=30";
    const char *fast = "body.shape=box body.width=30";
    SureVec2 feet[2];
    for (int first = 0; first < 2; first++) {
        party_open(&party, GROUND);
        SureId crate = party_crate(&party, 101, 136);
        party_join(&party, 100 + first, 160, first ? slow : fast);
        party_join(&party, 101 - first, 160, first ? fast : slow);
        party_start(&party);
        party_play(&party, "4 right | right");
        feet[first] = crate_feet(&party, crate);
        party_close(&party);
    }
    assert_true(feet[0].x > 101);
    assert_at(feet[0], feet[1].x, 136);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_friend_who_lands_on_the_rider_of_a_lift_does_not_crush_it),
        cmocka_unit_test(a_friend_who_lands_on_a_shoulder_squeezes_nobody_off_a_lift),
        cmocka_unit_test(a_landing_does_not_crush_a_crate_on_a_lift),
        cmocka_unit_test(a_pinch_from_above_shoves_nobody_sideways),
        cmocka_unit_test(a_jump_under_a_roof_does_not_shoot_a_friend_off_a_shoulder),
        cmocka_unit_test(a_wide_capsule_that_stands_up_on_a_shoulder_stays_out_of_it),
        cmocka_unit_test(the_rider_of_a_rider_is_in_the_way_when_it_is_alongside),
        cmocka_unit_test(a_crate_on_two_level_heads_does_not_go_by_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
