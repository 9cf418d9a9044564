// Platforms that turn, at several tick rates, as a capsule and as a box, and turning each way.
#include "support/check.h"
#include "surefoot/surefoot.h"

#include <math.h>

#define PI 3.14159265358979323846

typedef struct Mill {
    int rate;
    bool capsule;
    double sign; // -1 when the scene is mirrored
    SureWorld *world;
    SureRules rules;
    SureCharacter hero;
    SureStepResult result;
    SureTick tick;
} Mill;

static Mill current;

typedef struct Scene {
    void (*play)(Mill *m);
} Scene;

static void play_all(void **state)
{
    static const int rates[] = {30, 60, 240};
    for (int i = 0; i < 12; i++) {
        current = (Mill){.rate = rates[i / 4], .capsule = !(i & 1), .sign = i & 2 ? -1 : 1};
        ((const Scene *)*state)->play(&current);
        sure_world_destroy(current.world);
        current.world = NULL;
    }
}

static int say_where(void **state)
{
    (void)state;
    if (current.world) {
        print_error("as a %s%s at %d Hz; tick %d at %.6f, %.6f\n",
                    current.capsule ? "capsule" : "box", current.sign < 0 ? ", mirrored" : "",
                    current.rate, (int)current.tick, current.hero.mover.position.x,
                    current.hero.mover.position.y);
        sure_world_destroy(current.world);
    }
    return 0;
}

static void begin(Mill *m)
{
    sure_world_destroy(m->world);
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = m->rate;
    m->world = sure_world_create(&def, NULL);
    m->tick = 0;
    SureTuning tuning = sure_tuning_default();
    tuning.body.shape = m->capsule ? SURE_BODY_CAPSULE : SURE_BODY_BOX;
    assert_true(sure_rules_prepare(&m->rules, &tuning, m->rate, NULL));
}

// A shape that turns about 0,0.
static SureId add(Mill *m, SureGeometry geometry, SureRole role, double spin)
{
    SureShapeDef def = sure_shape_def_default(geometry);
    def.surface.role = role;
    def.spin = spin * m->sign;
    def.has_pivot = true;
    SureId id = sure_world_add_shape(m->world, &def, NULL);
    assert_int_not_equal(id.generation, 0);
    return id;
}

static void start(Mill *m, double x, double y)
{
    assert_true(sure_character_init(&m->hero, &m->rules, m->world, 0, (SureVec2){x * m->sign, y}));
}

static void step(Mill *m, unsigned held)
{
    sure_character_step(&m->hero, &m->rules, m->world, ++m->tick, sure_buttons(held, 0),
                        &m->result);
    assert_false(m->hero.mover.flags & SURE_MOVER_STUCK);
    assert_false(m->result.move.flags & (SURE_MOVED_OUT | SURE_MOVED_SHORT));
}

static unsigned forward(const Mill *m)
{
    return m->sign > 0 ? SURE_BUTTON_RIGHT : SURE_BUTTON_LEFT;
}

static bool on_floor(const Mill *m)
{
    return m->hero.mover.flags & SURE_MOVER_ON_FLOOR;
}

static double seconds(const Mill *m)
{
    return (double)m->tick / m->rate;
}

// The hero against a bar that lies along x through 0,0 and has turned by `degrees`, as if not
// mirrored: how far along the bar it touches, and how high its lowest point is over the bar's axis.
typedef struct OnBar {
    double along, height;
} OnBar;

static OnBar on_bar(const Mill *m, double degrees)
{
    double c = cos(degrees * PI / 180);
    double s = sin(degrees * PI / 180);
    double x = m->hero.mover.position.x * m->sign;
    double y = m->hero.mover.position.y - 12;
    // To the point of its core that is lowest, as the bar sees it.
    x -= m->capsule ? 0 : copysign(6, s);
    y += copysign(m->capsule ? 6 : 12, c);
    return (OnBar){x * c + y * s, x * s - y * c - (m->capsule ? 6 : 0)};
}

static void a_rider_keeps_its_place_and_slides_off_past_its_limit(Mill *m)
{
    static const SureVec2 line[] = {{-100, -2}, {100, -2}};
    for (int i = 0; i < 8; i++) {
        begin(m);
        add(m, i & 1 ? sure_polyline(line, 2) : sure_box(-100, -2, 200, 4),
            i & 2 ? SURE_ROLE_ONE_WAY : SURE_ROLE_SOLID, 30);
        start(m, i & 4 ? 60 : -60, -2);
        double place = on_bar(m, 0).along;
        while (30 * seconds(m) < 44.9) {
            step(m, 0);
            assert_true(on_floor(m));
            assert_near(on_bar(m, 30 * seconds(m)).height, 2, 1e-3);
            assert_near(on_bar(m, 30 * seconds(m)).along, place, 0.01);
        }
        while (30 * seconds(m) < 55) {
            step(m, 0);
            assert_true(30 * seconds(m) < 45.6 || !on_floor(m));
        }
        assert_true(on_bar(m, 30 * seconds(m)).along > place + 10);
    }
}

static void a_jump_takes_the_velocity_of_the_face_at_the_feet(Mill *m)
{
    begin(m);
    add(m, sure_box(-60, -100, 120, 8), SURE_ROLE_SOLID, 20);
    start(m, 0, -100);
    step(m, 0);
    SureFloor floor;
    assert_true(sure_mover_floor(&m->hero.mover, m->world, m->tick + 1, &floor));
    double speed = 100 * 20 * PI / 180;
    assert_near(floor.velocity.x * m->sign, speed, 0.1);
    assert_near(floor.velocity.y, 0, 1);
    step(m, SURE_BUTTON_JUMP);
    assert_false(on_floor(m));
    assert_near(m->hero.mover.velocity.x * m->sign, speed, 0.1);
}

static void a_wheel_carries_its_rider_round(Mill *m)
{
    begin(m);
    add(m, sure_circle(0, 0, 80), SURE_ROLE_SOLID, 30);
    start(m, 0, -80);
    while (seconds(m) < 1) {
        step(m, 0);
        assert_true(on_floor(m));
    }
    // A box stays level on the top of the wheel, so it is carried a little less far.
    assert_near(m->hero.mover.position.x * m->sign, 86 * sin(PI / 6), m->capsule ? 0.01 : 4);
}

static void rests_wedged_between_a_wheel_and_a_boulder(Mill *m)
{
    for (int way = -1; way <= 1; way += 2) {
        begin(m);
        add(m, sure_circle(0, 0, 30), SURE_ROLE_SOLID, 50 * way);
        add(m, sure_circle(66 * m->sign, 0, 30), SURE_ROLE_SOLID, 0);
        start(m, 33, -16);
        while (seconds(m) < 1) {
            step(m, 0);
            assert_true(seconds(m) < 0.5 || on_floor(m));
        }
    }
}

static void runs_the_length_of_a_see_saw_made_of_two_planks(Mill *m)
{
    begin(m);
    SureId planks[] = {add(m, sure_box(-150, -2, 150, 4), SURE_ROLE_SOLID, 0),
                       add(m, sure_box(0, -2, 150, 4), SURE_ROLE_SOLID, 0)};
    start(m, -120, -2);
    double speed = 0;
    while (m->hero.mover.position.x * m->sign < 120) {
        double degrees = 20 * sin(5 * seconds(m));
        for (int i = 0; i < 2; i++) {
            // A caller may keep its angle from 0 to 360.
            assert_true(sure_world_pose_shape(m->world, planks[i], m->tick + 1, (SureVec2){0, 0},
                                              fmod(degrees * m->sign + 360, 360), NULL));
        }
        step(m, forward(m));
        assert_true(on_floor(m));
        assert_near(on_bar(m, degrees).height, 2, 1e-3);
        assert_true(m->hero.mover.velocity.x * m->sign >= speed);
        speed = m->hero.mover.velocity.x * m->sign;
    }
}

static void start_climbing(Mill *m, double x, double y)
{
    SureTuning tuning = m->rules.tuning;
    tuning.ladder.speed = 60;
    assert_true(sure_rules_prepare(&m->rules, &tuning, m->rate, NULL));
    start(m, x, y);
    step(m, SURE_BUTTON_UP);
    step(m, 0);
    assert_int_equal(m->hero.state, SURE_STATE_CLIMB);
}

static void a_net_carries_its_climber_round(Mill *m)
{
    begin(m);
    add(m, sure_box(-100, -100, 200, 200), SURE_ROLE_LADDER, 45);
    start_climbing(m, 0, 50);
    SureVec2 from = m->hero.mover.position;
    for (int i = 0; i < 2 * m->rate; i++) {
        step(m, 0);
    }
    assert_near(m->hero.mover.position.x, -from.y * m->sign, 0.01);
    assert_near(m->hero.mover.position.y, from.x * m->sign, 0.01);
}

// It hangs from 0,0, and the climber is far from its middle.
static void a_swinging_ladder_keeps_its_climber(Mill *m)
{
    begin(m);
    SureId ladder = add(m, sure_box(-8, 0, 16, 160), SURE_ROLE_LADDER, 0);
    start_climbing(m, 0, 140);
    while (seconds(m) < 3) {
        double degrees = 25 * sin(2 * (seconds(m) - 1.0 / m->rate)) * m->sign;
        assert_true(
            sure_world_pose_shape(m->world, ladder, m->tick + 1, (SureVec2){0, 0}, degrees, NULL));
        step(m, 0);
        SureVec2 feet = m->hero.mover.position;
        assert_int_equal(m->hero.state, SURE_STATE_CLIMB);
        assert_near(feet.x * cos(degrees * PI / 180) + feet.y * sin(degrees * PI / 180), 0, 8);
    }
}

// The blade comes up from below, and the hero is ahead of it until it is flung off the tip.
static void a_blade_never_passes_through(Mill *m)
{
    static const double lengths[] = {100, 400, 5000, 100000};
    for (int i = 0; i < 8; i++) {
        double length = lengths[i / 2];
        begin(m);
        add(m, sure_box(-length, -2, 2 * length, 4), SURE_ROLE_SOLID, 360);
        start(m, -length * (i & 1 ? 0.7 : 0.4), -2 - length / 10);
        int touches = 0;
        while (seconds(m) < 1) {
            step(m, 0);
            assert_false(m->hero.mover.flags & SURE_MOVER_CRUSHED);
            touches += m->result.move.contact_count;
            OnBar hero = on_bar(m, 360 * seconds(m));
            if (fabs(hero.along) > length - 14) {
                break;
            }
            assert_true(hero.height > 2 - 0.01);
        }
        assert_true(touches > 0);
    }
}

static void a_blade_crushes_against_a_wall(Mill *m)
{
    begin(m);
    add(m, sure_box(-400, 90, 800, 16), SURE_ROLE_SOLID, 0);
    add(m, sure_box(m->sign > 0 ? -26 : 10, 60, 16, 30), SURE_ROLE_SOLID, 0);
    add(m, sure_box(m->sign > 0 ? 0 : -88, -2, 88, 4), SURE_ROLE_SOLID, 360);
    start(m, 10, 90);
    while (!(m->hero.mover.flags & SURE_MOVER_CRUSHED)) {
        assert_true(sure_body_fits(&m->rules.body, m->world, m->tick, m->hero.mover.position));
        assert_true(seconds(m) < 0.3);
        step(m, 0);
    }
    assert_near(m->hero.mover.position.x * m->sign, -4, 0.01);
}

// The hero's head is at y = reach, so a blade that is longer than that cuts it once in each turn.
static void a_spinning_hazard_hits_what_it_reaches_and_no_more(Mill *m)
{
    for (int i = 0; i < 8; i++) {
        double reach = i & 1 ? 3000 : 50;
        double spin = i & 2 ? SURE_MAX_SPIN : 360;
        bool cuts = i & 4;
        double length = reach + (cuts ? 0.02 : -0.02);
        SureVec2 blade[] = {{0, -2}, {0, 2}, {0, 0}};
        blade[2].x = length * m->sign;
        begin(m);
        add(m, sure_box(-100, reach + 24, 200, 16), SURE_ROLE_SOLID, 0);
        add(m, sure_polygon(blade, 3), SURE_ROLE_HAZARD, spin);
        start(m, 0, reach + 24);
        int entries = 0;
        while (seconds(m) < 1) {
            step(m, 0);
            entries += m->result.move.zone_count > 0 && m->result.move.zones[0].entered;
        }
        assert_int_equal(entries, cuts ? (int)(spin / 360) : 0);
    }
}

// The drum is 26 px across: room for the hero upright, and for a box, none at a slant.
static void a_drum_tumbles_a_capsule_and_crushes_a_box(Mill *m)
{
    static const SureVec2 drum[] = {{-13, -13}, {13, -13}, {13, 13}, {-13, 13}, {-13, -13}};
    begin(m);
    add(m, sure_polyline(drum, 5), SURE_ROLE_SOLID, 90);
    start(m, 0, 13);
    while (seconds(m) < 2 && !(m->hero.mover.flags & SURE_MOVER_CRUSHED)) {
        assert_true(sure_body_fits(&m->rules.body, m->world, m->tick, m->hero.mover.position));
        assert_near(m->hero.mover.position.x, 0, 13);
        step(m, 0);
    }
    assert_int_equal(!(m->hero.mover.flags & SURE_MOVER_CRUSHED), m->capsule);
}

// The paddle hangs from 0,0 and swings away, so all that moves the body sideways is the lift.
static void is_lifted_out_of_a_paddle_as_it_stood_when_the_tick_began(Mill *m)
{
    begin(m);
    add(m, sure_box(-10, 0, 20, 200), SURE_ROLE_SOLID, 720);
    start(m, 50, 100);
    m->hero.mover.position.x = 9 * m->sign;
    sure_character_step(&m->hero, &m->rules, m->world, ++m->tick, sure_buttons(0, 0), &m->result);
    assert_true(m->result.move.flags & SURE_MOVED_OUT);
    assert_near(m->hero.mover.position.x * m->sign, 16, 1e-9);
}

// The arm closes by much less than the skin in each slice.
static void a_slow_arm_crushes_and_presses_nobody_through_a_one_way(Mill *m)
{
    for (int i = 1; i <= 8; i++) {
        begin(m);
        add(m, sure_box(-100, 24, 200, 8), SURE_ROLE_ONE_WAY, 0);
        add(m, sure_box(m->sign > 0 ? 0 : -100, -4, 100, 4), SURE_ROLE_SOLID, 0.004 * i);
        start(m, 50, 24);
        while (!(m->hero.mover.flags & SURE_MOVER_CRUSHED)) {
            assert_true(seconds(m) < 1);
            sure_character_step(&m->hero, &m->rules, m->world, ++m->tick, sure_buttons(0, 0),
                                &m->result);
            assert_near(m->hero.mover.position.y, 24, 0);
        }
    }
}

static void a_crate_keeps_its_place_on_a_see_saw(Mill *m)
{
    begin(m);
    SureId plank = add(m, sure_box(-100, -2, 200, 4), SURE_ROLE_SOLID, 0);
    SureShapeDef shape = sure_shape_def_default(sure_box(70 * m->sign - 8, -18, 16, 16));
    SureThing thing = sure_thing_default(SURE_THING_CRATE, 1);
    SureId crate = sure_world_add_thing(m->world, &shape, &thing, NULL);
    SureGameDef def = sure_game_def_default(&m->rules, m->world, (SureVec2){0, -2});
    def.bottom = 100; // the plank dips below the world as it was placed
    SureGame game;
    assert_true(sure_game_init(&game, &def));
    sure_game_step(&game, &def, sure_buttons(0, 0), NULL);
    for (int i = 1; i <= m->rate; i++) {
        double degrees = 25 * sin(PI * i / (m->rate + 1));
        assert_true(sure_world_pose_shape(m->world, plank, game.tick + 1, (SureVec2){0, 0},
                                          degrees * m->sign, NULL));
        sure_game_step(&game, &def, sure_buttons(0, 0), NULL);
        // It stands on its inner corner, which was at 62,-2.
        SureWorldView view;
        SureVec2 offset = sure_world_offset(sure_game_view(&game, &def, &view), crate, game.tick);
        double angle = degrees * PI / 180;
        assert_near(62 + offset.x * m->sign, 62 * cos(angle) + 2 * sin(angle), 0.01);
        assert_near(offset.y - 2, 62 * sin(angle) - 2 * cos(angle), 0.01);
    }
}

// Until its first pose, nothing tells the plank from the ground that it is flush with.
static void a_flush_plank_sets_off_alike_whichever_was_added_first(Mill *m)
{
    SureVec2 ends[2];
    for (int order = 0; order < 2; order++) {
        begin(m);
        SureId both[] = {add(m, sure_box(-100, -20, 200, 8), SURE_ROLE_SOLID, 0),
                         add(m, sure_box(-100, -20, 200, 8), SURE_ROLE_SOLID, 0)};
        start(m, -50, -20);
        assert_true(
            sure_world_pose_shape(m->world, both[order], 1, (SureVec2){0, 0}, 3 * m->sign, NULL));
        step(m, 0);
        ends[order] = m->hero.mover.position;
    }
    assert_true(ends[0].y < -22);
    assert_near(ends[0].x, ends[1].x, 0);
    assert_near(ends[0].y, ends[1].y, 0);
}

#define scene(play)                                                                                \
    {                                                                                              \
#play, play_all, NULL, say_where, &(Scene)                                                 \
        {                                                                                          \
            play                                                                                   \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene(a_rider_keeps_its_place_and_slides_off_past_its_limit),
        scene(a_jump_takes_the_velocity_of_the_face_at_the_feet),
        scene(a_wheel_carries_its_rider_round),
        scene(rests_wedged_between_a_wheel_and_a_boulder),
        scene(runs_the_length_of_a_see_saw_made_of_two_planks),
        scene(a_net_carries_its_climber_round),
        scene(a_swinging_ladder_keeps_its_climber),
        scene(a_blade_never_passes_through),
        scene(a_blade_crushes_against_a_wall),
        scene(a_spinning_hazard_hits_what_it_reaches_and_no_more),
        scene(a_drum_tumbles_a_capsule_and_crushes_a_box),
        scene(is_lifted_out_of_a_paddle_as_it_stood_when_the_tick_began),
        scene(a_slow_arm_crushes_and_presses_nobody_through_a_one_way),
        scene(a_crate_keeps_its_place_on_a_see_saw),
        scene(a_flush_plank_sets_off_alike_whichever_was_added_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
