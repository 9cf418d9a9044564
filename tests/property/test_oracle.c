// The oracle sees faults in turning shapes, the further moves, gravity and bodies that meet. Each
// test makes up a step that is right, and steps that are wrong in one way.
#include "scenes/company.h"
#include "support/check.h"

static Plan plan;
static Watch watches[2];
static SureRules rules;

// A floor at y = 0 with a block on it from x = 100, and water from x = -200 to -100. The hero is
// the acrobat's 12 x 24 px capsule.
static int lay_out(void **state)
{
    (void)state;
    plan.shape_count = plan.thing_count = 0;
    plan_add(&plan, plan_box(-500, 0, 1000, 16));
    plan_add(&plan, plan_box(100, -100, 50, 100));
    PlanShape water = plan_box(-200, -100, 100, 100);
    water.role = SURE_ROLE_ZONE;
    plan_make_thing(&plan, &water, sure_thing_default(SURE_THING_WATER, 1));
    plan_add(&plan, water);
    SureTuning tuning;
    return !(sure_tuning_preset(&tuning, "acrobat", NULL) &&
             sure_rules_prepare(&rules, &tuning, 60, NULL));
}

static SureCharacter hero_at(double x, double y, SureState state)
{
    return (SureCharacter){.mover.position = {x, y}, .state = (uint8_t)state, .facing = 1};
}

static const char *or_fine(const char *fault)
{
    return fault ? fault : "fine";
}

static const char *verdict_on(SureCharacter from, SureCharacter to, unsigned held)
{
    static const SureStepResult nothing_met;
    from.held = (uint16_t)held;
    assert_null(watch_start(watches, &plan, &rules, &from, true));
    return or_fine(watch_step(watches, sure_buttons(held, 0), &to, &nothing_met));
}

static const char *verdict_on_staying(SureCharacter hero, unsigned held)
{
    return verdict_on(hero, hero, held);
}

// In one tick the blade goes from level to upright, through the quarter below and right of 0,-300.
static void a_blade_cannot_pass_through(void **state)
{
    (void)state;
    plan_add(&plan, plan_pivoting(plan_box(0, -302, 100, 4), 90 * 60, (SureVec2){0, -300}));
    assert_string_equal(verdict_on_staying(hero_at(50, -338, SURE_STATE_FALL), 0), "fine");
    assert_string_equal(verdict_on_staying(hero_at(0, -238, SURE_STATE_FALL), 0), "inside a solid");
    assert_string_equal(verdict_on_staying(hero_at(50, -238, SURE_STATE_FALL), 0),
                        "a solid that turns swept through the body");
    assert_string_equal(verdict_on_staying(hero_at(74, -208, SURE_STATE_FALL), 0),
                        "a solid that turns swept through the body"); // Only the tip does.
    assert_string_equal(verdict_on_staying(hero_at(78, -204, SURE_STATE_FALL), 0), "fine");
}

static void a_hang_needs_a_ledge(void **state)
{
    (void)state;
    SureCharacter hero = hero_at(94, -76, SURE_STATE_HANG);
    hero.doing = SURE_DOING_HANG;
    hero.grip = (SureVec2){6, -24};
    assert_string_equal(verdict_on_staying(hero, 0), "fine");
    hero.mover.position.x = 92;
    assert_string_equal(verdict_on_staying(hero, 0), "hangs with no ledge at its hands");
    hero.mover.position = (SureVec2){94, -50}; // Half way down the wall.
    assert_string_equal(verdict_on_staying(hero, 0), "hangs with no ledge at its hands");
}

static void a_glide_is_capped(void **state)
{
    (void)state;
    SureCharacter from = hero_at(0, -50, SURE_STATE_FALL);
    from.mover.velocity.y = 300;
    assert_string_equal(verdict_on(from, hero_at(0, -49, SURE_STATE_GLIDE), SURE_BUTTON_JUMP),
                        "fine");
    assert_string_equal(verdict_on(from, hero_at(0, -48.9, SURE_STATE_GLIDE), SURE_BUTTON_JUMP),
                        "went further than its speed allows");
    assert_string_equal(verdict_on(from, hero_at(0, -45, SURE_STATE_FALL), SURE_BUTTON_JUMP),
                        "falls with jump held, and does not glide");
    assert_string_equal(verdict_on(from, hero_at(0, -49, SURE_STATE_GLIDE), 0),
                        "made a move that is off, or was not asked for");
}

static void a_swimmer_is_in_water(void **state)
{
    (void)state;
    SureCharacter hero = hero_at(-150, -87, SURE_STATE_SWIM);
    hero.doing = SURE_DOING_SWIM;
    assert_string_equal(verdict_on_staying(hero, 0), "fine");
    hero.mover.position.y = -89;
    assert_string_equal(verdict_on_staying(hero, 0), "swims out of water");
    assert_string_equal(verdict_on_staying(hero_at(-150, -50, SURE_STATE_FALL), 0),
                        "is in water, and does not swim");
}

// The dash covers 8 px in a tick.
static void a_diagonal_dash_has_the_same_speed(void **state)
{
    (void)state;
    SureCharacter from = hero_at(0, -50, SURE_STATE_DASH);
    from.flags = SURE_CHARACTER_DASHING;
    from.dash_y = -1;
    SureCharacter to = from;
    to.mover.position = (SureVec2){8 / sqrt(2), -50 - 8 / sqrt(2)};
    assert_string_equal(verdict_on(from, to, 0), "fine");
    to.mover.position = (SureVec2){8, -58};
    assert_string_equal(verdict_on(from, to, 0),
                        "a dash is not at its speed, or not in one of its directions");
}

static const char *verdict_on_turn(SureCharacter from, SureVec2 feet, SureGravity got)
{
    SureCharacter to = from;
    to.mover.position = feet;
    to.gravity = (uint8_t)got;
    assert_null(watch_start(watches, &plan, &rules, &from, true));
    return or_fine(watch_turn_by_code(watches, &from, &to, SURE_GRAVITY_RIGHT));
}

static void a_turn_is_about_the_middle(void **state)
{
    (void)state;
    const SureGravity right = SURE_GRAVITY_RIGHT;
    SureCharacter in_the_open = hero_at(0, -50, SURE_STATE_FALL);
    SureCharacter by_the_wall = hero_at(94, -50, SURE_STATE_FALL);
    assert_string_equal(verdict_on_turn(in_the_open, (SureVec2){12, -62}, right), "fine");
    assert_string_equal(verdict_on_turn(in_the_open, (SureVec2){11, -62}, right),
                        "did not turn about its middle");
    assert_string_equal(verdict_on_turn(in_the_open, (SureVec2){0, -50}, SURE_GRAVITY_DOWN),
                        "a turn was refused where there is room");
    assert_string_equal(verdict_on_turn(by_the_wall, (SureVec2){100, -62}, right), "fine");
    assert_string_equal(verdict_on_turn(by_the_wall, (SureVec2){106, -62}, right),
                        "turned into a solid");
}

static void speed_is_judged_in_the_frame_of_gravity(void **state)
{
    (void)state;
    SureCharacter from = hero_at(0, -50, SURE_STATE_FALL);
    from.gravity = SURE_GRAVITY_UP;
    SureCharacter to = from;
    to.mover.position.y = -50.3;
    assert_string_equal(verdict_on(from, to, 0), "fine");
    to.mover.position.y = -49.7;
    assert_string_equal(verdict_on(from, to, 0), "went further than its speed allows");
}

// One player stays at 0,-50. The other starts at `from`, with a sideways speed, and ends at `to`.
static const char *verdict_on_meeting(SureVec2 from, SureVec2 to, double speed, uint16_t flags)
{
    static Company company;
    SureCharacter heroes[] = {hero_at(0, -50, SURE_STATE_FALL),
                              hero_at(from.x, from.y, SURE_STATE_FALL)};
    heroes[1].mover.velocity.x = speed;
    SureStepResult result = {.events = flags & SURE_MOVER_CRUSHED ? SURE_EVENT_CRUSH : 0};
    const SureGameDef defs[] = {{.rules = &rules, .layers = 1}, {.rules = &rules, .layers = 1}};
    for (int i = 0; i < 2; i++) {
        assert_null(watch_start(&watches[i], &plan, &rules, &heroes[i], true));
    }
    company_start(&company, watches, 2, &plan, NULL, NULL, defs);
    heroes[1].mover = (SureMover){.position = to, .flags = flags};
    for (int i = 0; i < 2; i++) {
        company_follow_player(&company, i, sure_buttons(0, 0), &heroes[i], &result);
    }
    company_follow_crates(&company, NULL, defs, false);
    for (int i = 0; i < 2; i++) {
        assert_null(watch_step(&watches[i], sure_buttons(0, 0), &heroes[i], &result));
    }
    return or_fine(company_judge(&company));
}

static void bodies_keep_out_of_each_other(void **state)
{
    (void)state;
    const SureVec2 beside = {13, -50};
    assert_string_equal(verdict_on_meeting(beside, (SureVec2){12, -50}, 0, 0), "fine");
    assert_string_equal(verdict_on_meeting(beside, (SureVec2){11.98, -50}, 0, 0),
                        "one body is inside another");
    assert_string_equal(verdict_on_meeting((SureVec2){5, -50}, (SureVec2){4, -50}, 0, 0),
                        "fine"); // Put there.
    assert_string_equal(verdict_on_meeting(beside, (SureVec2){-13, -50}, -26 * 60, 0),
                        "one body went through another");
    assert_string_equal(verdict_on_meeting(beside, (SureVec2){50, -50}, 0, 0),
                        "flung faster than the bodies round it go");
    assert_string_equal(verdict_on_meeting(beside, beside, 0, SURE_MOVER_CRUSHED),
                        "crushed with no platform to do it");
    assert_string_equal(
        verdict_on_meeting((SureVec2){0, -74}, (SureVec2){0, -74}, 0, SURE_MOVER_ON_FLOOR), "fine");
    assert_string_equal(
        verdict_on_meeting((SureVec2){0, -85}, (SureVec2){0, -85}, 0, SURE_MOVER_ON_FLOOR),
        "stands on a body that is not there");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_blade_cannot_pass_through, lay_out),
        cmocka_unit_test_setup(a_hang_needs_a_ledge, lay_out),
        cmocka_unit_test_setup(a_glide_is_capped, lay_out),
        cmocka_unit_test_setup(a_swimmer_is_in_water, lay_out),
        cmocka_unit_test_setup(a_diagonal_dash_has_the_same_speed, lay_out),
        cmocka_unit_test_setup(a_turn_is_about_the_middle, lay_out),
        cmocka_unit_test_setup(speed_is_judged_in_the_frame_of_gravity, lay_out),
        cmocka_unit_test_setup(bodies_keep_out_of_each_other, lay_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
