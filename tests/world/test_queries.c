// Rays, casts, overlaps and sweeps: by example, and then against the oracle in random levels.
#include "scenes/jumble.h"
#include "scenes/oracle.h"
#include "support/yard.h"

#include <math.h>

static bool ray(const Yard *yard, double x, double y, double dx, double dy, SureHit *hit)
{
    return sure_world_cast_ray(yard->world, yard->tick, (SureVec2){x, y}, (SureVec2){dx, dy},
                               sure_filter_default(), hit);
}

static bool cast(const Yard *yard, double x, double y, double dx, double dy, SureHit *hit)
{
    return sure_world_cast_body(yard->world, yard->tick, &yard->body, (SureVec2){x, y},
                                (SureVec2){dx, dy}, sure_filter_default(), hit);
}

static int count_in(const Yard *yard, SureRect rect, SureFilter filter)
{
    return sure_world_overlap_rect(yard->world, yard->tick, rect, filter, NULL, 0);
}

static void a_ray_names_what_it_hits(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "....\n"
                                     "./##\n");
    SureId ball = yard_add(yard, sure_circle(200, 0, 10), surface_of(SURE_ROLE_SOLID, 7));
    SureHit hit;
    assert_true(ray(yard, 56, -24, 0, 100, &hit));
    assert_same_id(hit.piece.id, grid);
    assert_cell(hit.piece, 3, 1);
    assert_near(hit.fraction, 0.4, 1e-9);
    assert_point(hit.position, 56, 16);
    assert_point(hit.normal, 0, -1);

    assert_true(ray(yard, -100, 24, 1000, 0, &hit));
    assert_point(hit.position, 24, 24);
    assert_point(hit.normal, -sqrt(0.5), -sqrt(0.5));

    assert_true(ray(yard, 206, -100, 0, 200, &hit));
    assert_same_id(hit.piece.id, ball);
    assert_cell(hit.piece, -1, -1);
    assert_int_equal(hit.piece.tag, 7);
    assert_point(hit.normal, 0.6, -0.8);
    assert_false(ray(yard, 206, -100, 0, 91.9, NULL));
    assert_false(ray(yard, 206, -100, 0, 0, NULL));
}

static void a_ray_finds_no_way_between_pieces(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "##.#\n"
                       "###.\n");
    yard_solid(yard, sure_box(100, 0, 16, 16));
    yard_solid(yard, sure_box(116, 0, 16, 16));
    SureHit hit;
    assert_true(ray(yard, 16, -10, 0, 100, &hit));
    assert_point(hit.position, 16, 0);
    assert_true(ray(yard, 116, -10, 0, 100, &hit));
    assert_point(hit.position, 116, 0);
    assert_true(ray(yard, 40, 8, 16, 16, &hit));
    assert_point(hit.position, 48, 16);
}

static void a_ray_leaves_what_it_starts_in(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "###.#\n");
    SureHit hit;
    assert_true(ray(yard, 8, 8, 100, 0, &hit));
    assert_cell(hit.piece, 4, 0);
    yard_solid(yard, sure_circle(0, 100, 10));
    assert_false(ray(yard, 0, 100, 50, 0, NULL));
}

static void casts_meet_one_ways_and_ladder_tops_from_above(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "=.H\n"
                       "..H\n");
    for (int x = 8; x <= 40; x += 32) {
        SureHit hit;
        assert_true(ray(yard, x, -50, 0, 100, &hit));
        assert_point(hit.position, x, 0);
        assert_true(cast(yard, x, -50, 0, 100, &hit));
        assert_point(hit.position, x, 0);
        assert_false(ray(yard, x, 50, 0, -100, NULL));
        assert_false(cast(yard, x, 70, 0, -100, NULL));
        assert_false(cast(yard, x, 5, 0, 100, NULL));
    }
    assert_false(ray(yard, -50, 8, 200, 0, NULL));
}

static void queries_keep_to_their_filter(void **state)
{
    Yard *yard = *state;
    SureSurface glass = surface_of(SURE_ROLE_SOLID, 1);
    glass.layers = 4;
    yard_add(yard, sure_box(10, -5, 5, 10), surface_of(SURE_ROLE_HAZARD, 3));
    yard_add(yard, sure_box(20, -5, 5, 10), glass);
    yard_add(yard, sure_box(30, -5, 5, 10), surface_of(SURE_ROLE_SOLID, 2));
    SureFilter filters[] = {sure_filter_default(), sure_filter_default(),
                            filter_of(SURE_ROLE_HAZARD)};
    filters[1].mask = 1;
    for (int i = 0; i < 3; i++) {
        SureHit hit;
        SureVec2 from = {0, 0};
        SureVec2 motion = {99, 0};
        assert_true(sure_world_cast_ray(yard->world, 0, from, motion, filters[i], &hit));
        assert_int_equal(hit.piece.tag, i + 1);
        assert_true(
            sure_world_cast_body(yard->world, 0, &yard->body, from, motion, filters[i], &hit));
        assert_int_equal(hit.piece.tag, i + 1);
        assert_int_equal(count_in(yard, (SureRect){0, 0, 99, 1}, filters[i]), i == 0 ? 2 : 1);
    }
}

static void a_body_cast_is_not_stopped_by_what_it_slides_along(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, ".....#\n"
                       ".....#\n"
                       "######\n");
    SureHit hit;
    assert_true(cast(yard, 8, 32, 132, 0, &hit));
    assert_point(hit.position, 74, 32);
    assert_point(hit.normal, -1, 0);
    assert_near(hit.fraction, 0.5, 1e-6);
    assert_false(cast(yard, 74, 32, 0, -100, NULL));
    assert_true(cast(yard, 8, 32, 0, 1, &hit));
    assert_near(hit.fraction, 0, 1e-6);
}

static void overlaps_are_counted_in_full_and_listed_in_order(void **state)
{
    Yard *yard = *state;
    SureId first = yard_solid(yard, sure_box(0, 0, 32, 32));
    yard_picture(yard, "##\n"
                       "##\n");
    SureOverlap found[4] = {[3] = {.piece.tag = 99}};
    assert_int_equal(sure_world_overlap_body(yard->world, 0, &yard->body, (SureVec2){16, 28},
                                             sure_filter_default(), found, 3),
                     5);
    assert_same_id(found[0].piece.id, first);
    assert_cell(found[1].piece, 0, 0);
    assert_cell(found[2].piece, 1, 0);
    assert_point(found[2].bounds, 16, 0);
    assert_near(found[2].bounds.width, 16, 0);
    assert_int_equal(found[3].piece.tag, 99);

    assert_int_equal(count_in(yard, (SureRect){8, 8, 0, 0}, sure_filter_default()), 2);
    assert_int_equal(count_in(yard, (SureRect){32, 0, 8, 8}, sure_filter_default()), 0);
    assert_true(sure_body_fits(&yard->body, yard->world, 0, (SureVec2){16, 0}));
    assert_false(sure_body_fits(&yard->body, yard->world, 0, (SureVec2){16, 0.01}));
}

static void bodies_meet_in_flight(void **state)
{
    (void)state;
    const SureVec2 still = {0, 0};
    for (int i = 0; i < 4; i++) {
        SureBody a = body_of(i & 1 ? SURE_BODY_BOX : SURE_BODY_CAPSULE, 12, 24);
        SureBody b = body_of(i & 2 ? SURE_BODY_BOX : SURE_BODY_CAPSULE, 20, 10);
        SureHit hit;
        assert_true(
            sure_body_sweep(&a, (SureVec2){0, -60}, (SureVec2){0, 1000}, &b, still, still, &hit));
        assert_near(hit.fraction, 0.05, 1e-6);
        assert_point(hit.position, 0, -10);
        assert_point(hit.normal, 0, -1);

        SureVec2 left = {-116, 7};
        SureVec2 rush = {300, 0};
        assert_true(sure_body_sweep(&a, left, rush, &b, still, (SureVec2){-100, 0}, &hit));
        assert_point(hit.position, -41, 7);
        assert_point(hit.normal, -1, 0);
        assert_false(sure_body_sweep(&a, left, rush, &b, still, rush, NULL));
        assert_false(sure_body_sweep(&a, (SureVec2){-116, -10.1}, rush, &b, still, still, NULL));

        assert_true(sure_body_sweep(&a, (SureVec2){1, -8}, still, &b, still, still, &hit));
        assert_near(hit.fraction, 0, 0);
        assert_near(hypot(hit.normal.x, hit.normal.y), 1, 1e-9);
    }
}

static void bad_numbers_find_nothing(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "#\n");
    yard_solid(yard, sure_box(0, 0, 16, 16));
    const double bad[] = {NAN, INFINITY, -INFINITY, 1e300};
    for (int i = 0; i < 4; i++) {
        SureVec2 point = {8, bad[i]};
        assert_false(ray(yard, 8, -5, 0, bad[i], NULL) || ray(yard, bad[i], -5, 0, 10, NULL));
        assert_false(cast(yard, 8, -5, 0, bad[i], NULL) || cast(yard, bad[i], -5, 0, 10, NULL));
        assert_int_equal(count_in(yard, (SureRect){0, 0, bad[i], 8}, sure_filter_default()), 0);
        assert_int_equal(sure_world_overlap_body(yard->world, 0, &yard->body, point,
                                                 sure_filter_default(), NULL, 0),
                         0);
        assert_false(sure_body_sweep(&yard->body, point, point, &yard->body, point, point, NULL));
    }
    assert_int_equal(count_in(yard, (SureRect){12, 12, -8, -8}, sure_filter_default()), 0);
}

static void queries_may_span_the_whole_range(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "#\n");
    yard_solid(yard, sure_box(100, 100, 16, 16));
    yard_solid(yard, sure_box(-4e8, 4.5e8, 8e8, 16));
    SureHit hit;
    assert_true(ray(yard, -4e8, -4e8 + 1, 8e8, 8e8, &hit));
    assert_cell(hit.piece, 0, 0);
    assert_true(cast(yard, 4e8, 4e8, -8e8, -8e8, &hit));
    assert_cell(hit.piece, -1, -1);
    assert_int_equal(count_in(yard, (SureRect){-5e8, -5e8, 1e9, 1e9}, sure_filter_default()), 3);
}

// Up to where a cast stops the body is clear, and there it touches.
static void check_cast(const SureWorld *world, const Oracle *oracle, const SureBody *body,
                       SureVec2 from, SureVec2 motion, bool as_ray)
{
    const SureBodyDef dot = {.shape = SURE_BODY_CAPSULE};
    const SureBodyDef *outline = as_ray ? &dot : &body->def;
    SureFilter solids = filter_of(SURE_ROLE_SOLID);
    SureHit hit;
    bool stopped = as_ray ? sure_world_cast_ray(world, 30, from, motion, solids, &hit)
                          : sure_world_cast_body(world, 30, body, from, motion, solids, &hit);
    double fraction = stopped ? hit.fraction : 1;
    for (int i = 0; i < 32; i++) {
        double part = fraction * i / 32;
        SureVec2 at = {from.x + motion.x * part, from.y + motion.y * part};
        assert_false(
            oracle_meets(oracle, ORACLE_SOLIDS, figure_at(outline, at, as_ray ? 0 : 1e-3)));
    }
    if (stopped) {
        assert_point(hit.position, from.x + motion.x * fraction, from.y + motion.y * fraction);
        assert_true(oracle_meets(oracle, ORACLE_SOLIDS, figure_at(outline, hit.position, -1e-3)));
        assert_true(hit.normal.x * motion.x + hit.normal.y * motion.y < 0);
    }
}

static int solids_met(const Oracle *oracle, Figure figure)
{
    int count = 0;
    for (int i = 0; i < oracle->count; i++) {
        count += oracle->pieces[i].shape.role == SURE_ROLE_SOLID &&
                 oracle_piece_meets(&oracle->pieces[i], figure);
    }
    return count;
}

static void queries_agree_with_the_oracle(void **state)
{
    (void)state;
    static Plan plan;
    static Oracle oracle;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Dice dice = {seed};
        SureRect room = jumble_plan(&plan, &dice);
        SureWorld *world = plan_build(&plan, NULL, NULL, NULL);
        assert_non_null(world);
        oracle_init(&oracle, &plan);
        oracle_advance(&oracle, 0.5);
        for (int i = 0; i < 60; i++) {
            SureVec2 size = dice_point(&dice, (SureRect){1, 1, 30, 30});
            SureBody body = body_of(i % 2 ? SURE_BODY_BOX : SURE_BODY_CAPSULE, size.x, size.y);
            SureVec2 at = dice_point(&dice, room);
            int overlaps =
                sure_world_overlap_body(world, 30, &body, at, filter_of(SURE_ROLE_SOLID), NULL, 0);
            assert_in_range(overlaps, solids_met(&oracle, figure_at(&body.def, at, 1e-3)),
                            solids_met(&oracle, figure_at(&body.def, at, 0)));
            assert_int_equal(sure_body_fits(&body, world, 30, at), overlaps == 0);
            SureVec2 motion = dice_point(&dice, (SureRect){-200, -200, 400, 400});
            if (overlaps == 0) {
                check_cast(world, &oracle, &body, at, motion, false);
                check_cast(world, &oracle, &body, (SureVec2){at.x, at.y - 0.5}, motion, true);
            }
        }
        sure_world_destroy(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        yard_test(a_ray_names_what_it_hits),
        yard_test(a_ray_finds_no_way_between_pieces),
        yard_test(a_ray_leaves_what_it_starts_in),
        yard_test(casts_meet_one_ways_and_ladder_tops_from_above),
        yard_test(queries_keep_to_their_filter),
        yard_test(a_body_cast_is_not_stopped_by_what_it_slides_along),
        yard_test(overlaps_are_counted_in_full_and_listed_in_order),
        cmocka_unit_test(bodies_meet_in_flight),
        yard_test(bad_numbers_find_nothing),
        yard_test(queries_may_span_the_whole_range),
        cmocka_unit_test(queries_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
