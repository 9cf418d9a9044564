// Building and changing a world, and what it says about itself.
#include "scenes/jumble.h"
#include "scenes/oracle.h"
#include "support/yard.h"
#include "surefoot/debug.h"
#include "surefoot/snapshot.h"

#include <math.h>

static void a_picture_becomes_tiles(void **state)
{
    Yard *yard = *state;
    SureVec2 spawn;
    SureId grid = sure_world_add_picture(yard->world, ". @\r\n#=/\\H^*\r\n", &spawn, NULL);
    assert_point(spawn, 40, 16);
    for (int column = -1; column <= 7; column++) {
        assert_int_equal(sure_world_tile(yard->world, grid, column, 0), SURE_TILE_EMPTY);
        assert_int_equal(sure_world_tile(yard->world, grid, column, 1), (column + 1) % 8);
    }
}

static void items_describe_themselves(void **state)
{
    Yard *yard = *state;
    assert_near(sure_world_bounds(yard->world).width, 0, 0);
    SureVec2 stop = {0, -120};
    SureId grid = yard_picture(yard, "##\n");
    SureId gone = yard_solid(yard, sure_circle(900, 900, 1));
    SureId lift = yard_platform(yard, sure_box(-50, 0, 40, 8), SURE_ROLE_ONE_WAY,
                                (SurePath){&stop, 1, 60, 0.5, false});
    stop.y = NAN; // The world has its own copy.
    assert_true(sure_world_remove(yard->world, gone, NULL));
    assert_same_id(sure_world_next(yard->world, (SureId){0, 0}), grid);
    assert_same_id(sure_world_next(yard->world, grid), lift);
    assert_int_equal(sure_world_next(yard->world, lift).generation, 0);

    SureItem item;
    assert_true(sure_world_item(yard->world, grid, &item, NULL));
    assert_true(item.is_grid && item.grid.columns == 2 && item.grid.rows == 1);
    assert_true(sure_world_item(yard->world, lift, &item, NULL));
    assert_int_equal(item.shape.surface.role, SURE_ROLE_ONE_WAY);
    assert_point(item.shape.path.stops[0], 0, -120);
    assert_near(item.period, 300, 1e-9);
    SureRect bounds = sure_world_bounds(yard->world);
    assert_point(bounds, -50, -120);
    assert_point(((SureVec2){bounds.width, bounds.height}), 82, 136);
}

static void a_path_is_a_function_of_the_tick(void **state)
{
    Yard *yard = *state;
    const SureVec2 stops[] = {{30, 0}, {30, 40}};
    SureGeometry box = sure_box(0, 0, 8, 8);
    SureId shuttle =
        yard_platform(yard, box, SURE_ROLE_SOLID, (SurePath){stops, 2, 60, 0.5, false});
    SureId lap = yard_platform(yard, box, SURE_ROLE_SOLID, (SurePath){stops, 2, 60, 0.5, true});
    static const struct {
        int tick;
        SureVec2 shuttle, lap;
    } rows[] = {{0, {0, 0}, {0, 0}},      {10, {10, 0}, {10, 0}},  {50, {30, 20}, {30, 20}},
                {95, {30, 40}, {15, 20}}, {130, {30, 10}, {0, 0}}, {160, {10, 0}, {10, 0}},
                {190, {0, 0}, {30, 10}},  {210, {10, 0}, {30, 30}}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        for (SureTick later = 0; later <= 600000000; later += 600000000) {
            SureTick tick = rows[i].tick + later;
            assert_point(sure_world_offset(yard->world, shuttle, tick), rows[i].shuttle.x,
                         rows[i].shuttle.y);
            assert_point(sure_world_offset(yard->world, lap, tick), rows[i].lap.x, rows[i].lap.y);
        }
    }
}

static void a_driven_shape_is_found_where_it_goes(void **state)
{
    Yard *yard = *state;
    SureId id = yard_solid(yard, sure_box(0, 0, 16, 16));
    assert_true(sure_world_move_shape(yard->world, id, 5, (SureVec2){5000, 0}, NULL));
    for (SureTick tick = 3; tick <= 7; tick++) {
        double x = tick < 5 ? 0 : 5000;
        assert_point(sure_world_offset(yard->world, id, tick), x, 0);
        assert_false(sure_body_fits(&yard->body, yard->world, tick, (SureVec2){x, 8}));
        assert_true(sure_body_fits(&yard->body, yard->world, tick, (SureVec2){5000 - x, 8}));
    }
    // Driving it again for the same tick replaces the first order.
    assert_true(sure_world_move_shape(yard->world, id, 5, (SureVec2){10, 0}, NULL));
    assert_point(sure_world_offset(yard->world, id, 4), 0, 0);
    assert_point(sure_world_offset(yard->world, id, 5), 10, 0);
}

static void a_tile_may_have_parts_that_stick_out(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "...\n");
    const SureGeometry parts[] = {sure_box(0, 8, 16, 8), sure_circle(8, -100, 4)};
    SureTileDef def = {surface_of(SURE_ROLE_SOLID, 9), parts, 2};
    SureTile tree = sure_world_define_tile(yard->world, grid, &def, NULL);
    assert_true(sure_world_set_tile(yard->world, grid, 1, 0, tree, NULL));
    assert_int_equal(sure_world_tile(yard->world, grid, 1, 0), tree);
    yard_place(yard, 24, -120);
    yard_move(yard, 5, 0, 600);
    assert_point(yard->mover.position, 24, -104);
    assert_int_equal(yard->mover.floor_tag, 9);
    assert_int_equal(yard->mover.floor_tile, tree);
    yard_place(yard, 24, -20);
    yard_move(yard, 5, 0, 600);
    assert_point(yard->mover.position, 24, 8);
}

static void removing_a_tile_uncovers_its_neighbours(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "###\n"
                                     "###\n");
    assert_true(sure_world_set_tile(yard->world, grid, 1, 0, SURE_TILE_EMPTY, NULL));
    yard_place(yard, 24, -10);
    yard_move(yard, 5, 0, 600);
    yard_move(yard, 5, 180, 18);
    assert_point(yard->mover.position, 26, 16);

    // Put back round the feet, it lifts them out.
    yard_place(yard, 24, 3);
    assert_true(sure_world_set_tile(yard->world, grid, 1, 0, SURE_TILE_SOLID, NULL));
    yard_move(yard, 1, 0, 18);
    assert_point(yard->mover.position, 24, 0);
    assert_true(yard->result.flags & SURE_MOVED_OUT);
}

// Shapes come and go, and the world must always be what the list says, in steady memory.
// Puts a new kind of tile in the upper cell of a grid that is one cell wide and two high.
static void set_upper_tile(Yard *yard, SureId grid, SureRole role, uint32_t layers)
{
    SureTileDef def = sure_tile_def_default();
    def.surface.role = role;
    def.surface.layers = layers;
    SureTile tile = sure_world_define_tile(yard->world, grid, &def, NULL);
    assert_true(sure_world_set_tile(yard->world, grid, 0, 0, tile, NULL));
}

// The height at which a body that meets these layers lands on that grid.
static double landing_height(Yard *yard, uint32_t mask)
{
    yard->body.def.mask = mask;
    yard_place(yard, 8, -10);
    yard_move(yard, 5, 0, 600);
    return yard->mover.position.y;
}

static void a_neighbour_covers_a_tile_only_on_its_own_layers(void **state)
{
    Yard *yard = *state;
    static const SureRole roles[] = {SURE_ROLE_SOLID, SURE_ROLE_LADDER};
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++) {
        SureId grid = yard_picture(yard, ".\n.\n");
        SureTileDef lower = sure_tile_def_default();
        lower.surface.role = roles[i];
        lower.surface.layers = 1 | 2;
        SureTile tile = sure_world_define_tile(yard->world, grid, &lower, NULL);
        assert_true(sure_world_set_tile(yard->world, grid, 0, 1, tile, NULL));
        for (uint32_t upper = 1; upper <= 4; upper++) {
            set_upper_tile(yard, grid, roles[i], upper);
            for (uint32_t mask = 1; mask <= 3; mask++) {
                double expected = 16;
                if (upper & mask) {
                    expected = 0;
                }
                assert_near(landing_height(yard, mask), expected, 0);
            }
        }
        assert_true(sure_world_remove(yard->world, grid, NULL));
    }
}

// The last two snapshots give one tile number to different kinds, so nothing that a cell knew of
// its neighbour may outlast a restore.
static void a_restore_covers_and_uncovers_tiles(void **state)
{
    Yard *yard = *state;
    static const struct {
        const char *picture;
        SureRole role;
    } rows[] = {{".\n#\n", SURE_ROLE_SOLID}, {".\nH\n", SURE_ROLE_LADDER}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        SureId grid = yard_picture(yard, rows[i].picture);
        sure_world_seal(yard->world);
        unsigned char bare[512];
        unsigned char covered[512];
        size_t bare_size = sure_world_save(yard->world, bare, sizeof bare);
        set_upper_tile(yard, grid, rows[i].role, UINT32_MAX);
        size_t covered_size = sure_world_save(yard->world, covered, sizeof covered);
        assert_in_range(covered_size, bare_size, sizeof covered);

        assert_true(sure_world_restore(yard->world, bare, bare_size, NULL));
        assert_near(landing_height(yard, 1), 16, 0);
        set_upper_tile(yard, grid, SURE_ROLE_HAZARD, UINT32_MAX);
        unsigned char hazard[512];
        size_t hazard_size = sure_world_save(yard->world, hazard, sizeof hazard);
        assert_true(sure_world_restore(yard->world, covered, covered_size, NULL));
        assert_near(landing_height(yard, 1), 0, 0);
        assert_true(sure_world_restore(yard->world, hazard, hazard_size, NULL));
        assert_near(landing_height(yard, 1), 16, 0);
        assert_true(sure_world_remove(yard->world, grid, NULL));
    }
}

static void churn_leaves_nothing_behind(void **state)
{
    Yard *yard = *state;
    static Plan plan;
    static Oracle oracle;
    SureId ids[40] = {{0, 0}};
    Dice dice = {1};
    size_t early_peak = 0;
    plan.shape_count = 40;
    for (int round = 0; round < 4000; round++) {
        int i = round < 40 ? round : dice_int(&dice, 0, 39);
        assert_int_equal(sure_world_remove(yard->world, ids[i], NULL), round >= 40);
        SureRect room = {round * 4.0, 0, 400, 400};
        plan.shapes[i] = jumble_shape(&dice, room);
        ids[i] = yard_solid(yard, plan_shape_def(&plan.shapes[i]).geometry);
        if (round >= 40) {
            oracle_init(&oracle, &plan);
            SureVec2 at = dice_point(&dice, room);
            assert_int_equal(
                sure_body_fits(&yard->body, yard->world, 0, at),
                !oracle_meets(&oracle, ORACLE_SOLIDS, figure_at(&yard->body.def, at, 0)));
        }
        early_peak = round == 400 ? yard->heap.peak : early_peak;
    }
    assert_true(yard->heap.peak <= 2 * early_peak);
}

typedef struct Drawing {
    double length;
    SureVec2 least, most;
    uint32_t color;
} Drawing;

static void note_line(SureVec2 from, SureVec2 to, uint32_t color, void *context)
{
    Drawing *drawing = context;
    drawing->length += hypot(to.x - from.x, to.y - from.y);
    drawing->least.x = fmin(drawing->least.x, fmin(from.x, to.x));
    drawing->least.y = fmin(drawing->least.y, fmin(from.y, to.y));
    drawing->most.x = fmax(drawing->most.x, fmax(from.x, to.x));
    drawing->most.y = fmax(drawing->most.y, fmax(from.y, to.y));
    drawing->color = color;
}

static const Drawing blank = {0, {INFINITY, INFINITY}, {-INFINITY, -INFINITY}, 0};

static Drawing draw(const Yard *yard, SureRect area)
{
    Drawing drawing = blank;
    sure_debug_draw_world(yard->world, yard->tick, area, note_line, &drawing);
    return drawing;
}

static void the_world_is_drawn_without_seams(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "###\n"
                       "###\n");
    yard_add(yard, sure_circle(500, 0, 10), surface_of(SURE_ROLE_HAZARD, 0));
    Drawing block = draw(yard, (SureRect){-50, -50, 200, 200});
    assert_near(block.length, 160, 1e-9);
    Drawing ball = draw(yard, (SureRect){400, -50, 200, 200});
    assert_near(ball.length, 62.8, 1);
    assert_int_not_equal(block.color, ball.color);
    assert_int_equal(ball.color & 0xFF, 0xFF); // opaque, with the alpha last as in a level
    assert_near(draw(yard, (SureRect){200, 0, 50, 50}).length, 0, 0);
}

static void a_mover_is_drawn_with_its_contacts(void **state)
{
    Yard *yard = *state;
    yard_solid(yard, sure_box(0, 0, 100, 16));
    yard_place(yard, 50, 0);
    yard_move(yard, 1, 0, 18);
    Drawing alone = blank;
    Drawing touching = blank;
    sure_debug_draw_mover(&yard->mover, &yard->body, NULL, note_line, &alone);
    sure_debug_draw_mover(&yard->mover, &yard->body, &yard->result, note_line, &touching);
    assert_point(alone.least, 44, -24);
    assert_point(alone.most, 56, 0);
    assert_true(touching.length > alone.length);
}

static void note_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                         void *context)
{
    SureVec2 **next = context;
    assert_int_equal(geometry->type, SURE_GEOMETRY_BOX);
    *(*next)++ = (SureVec2){geometry->box.x + offset.x, piece->role};
}

static void outlines_come_in_order_where_they_are_now(void **state)
{
    Yard *yard = *state;
    yard_picture(yard, "#.^......#\n");
    yard_platform(yard, sure_box(200, 0, 8, 8), SURE_ROLE_GOAL,
                  (SurePath){&(SureVec2){-200, 0}, 1, 60, 0, false});
    SureVec2 found[8];
    SureVec2 *next = found;
    sure_world_outlines(yard->world, 150, (SureRect){1, 1, 100, 8}, note_outline, (void *)&next);
    assert_int_equal(next - found, 3);
    assert_point(found[0], 0, SURE_ROLE_SOLID);
    assert_point(found[1], 32, SURE_ROLE_HAZARD);
    assert_point(found[2], 50, SURE_ROLE_GOAL);
}

static void a_tile_costs_four_bytes(void **state)
{
    Yard *yard = *state;
    SureGridDef def = sure_grid_def_default(1000, 1000);
    assert_int_not_equal(sure_world_add_grid(yard->world, &def, NULL).generation, 0);
    assert_in_range(yard->heap.bytes, 1, 4 * 1000 * 1000 + 32768);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        yard_test(a_picture_becomes_tiles),
        yard_test(items_describe_themselves),
        yard_test(a_path_is_a_function_of_the_tick),
        yard_test(a_driven_shape_is_found_where_it_goes),
        yard_test(a_tile_may_have_parts_that_stick_out),
        yard_test(removing_a_tile_uncovers_its_neighbours),
        yard_test(a_neighbour_covers_a_tile_only_on_its_own_layers),
        yard_test(a_restore_covers_and_uncovers_tiles),
        yard_test(churn_leaves_nothing_behind),
        yard_test(the_world_is_drawn_without_seams),
        yard_test(a_mover_is_drawn_with_its_contacts),
        yard_test(outlines_come_in_order_where_they_are_now),
        yard_test(a_tile_costs_four_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
