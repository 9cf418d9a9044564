#include "scenes/jumble.h"

#include <math.h>

// Half of all shapes have their corners on a lattice of this many px, so that they touch and line
// up exactly.
#define LATTICE 4

// Of shaped tiles.
#define MOST_KINDS 4

// Picks the sizes and places of one shape.
typedef struct Picker {
    Dice *dice;
    bool on_lattice;
} Picker;

static double pick(Picker picker, double low, double high)
{
    double value = dice_real(picker.dice, low, high);
    if (picker.on_lattice) {
        return LATTICE * ceil(value / LATTICE);
    }
    return value;
}

static SureVec2 pick_point(Picker picker, double reach)
{
    double x = pick(picker, -reach, reach);
    return (SureVec2){x, pick(picker, -reach, reach)};
}

static PlanShape any_box(Picker picker)
{
    double width = dice_one_in(picker.dice, 8) ? 0.125 : pick(picker, 1, 80);
    double height = dice_one_in(picker.dice, 8) ? 0.125 : pick(picker, 1, 48);
    return plan_box(0, 0, width, height);
}

static PlanShape any_ramp(Picker picker)
{
    double run = pick(picker, 4, 96);
    double rise = dice_one_in(picker.dice, 3) ? run : pick(picker, 1, 64);
    double peak = run * dice_int(picker.dice, 0, 2) / 2;
    return plan_polygon({0, 0}, {peak, dice_one_in(picker.dice, 4) ? rise : -rise}, {run, 0});
}

// A needle, as thin as a fiftieth of a pixel.
static PlanShape any_sliver(Picker picker)
{
    SureVec2 tip = {pick(picker, 8, 96), 0};
    tip.y = pick(picker, -96, 96);
    return plan_polygon({0, 0}, tip, {0, dice_real(picker.dice, 0.02, 2)});
}

// Spokes of any length in eight directions: concave, and never crossing itself.
static PlanShape any_star(Picker picker)
{
    static const SureVec2 spokes[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    SureVec2 points[8];
    bool reversed = dice_one_in(picker.dice, 2);
    for (int i = 0; i < 8; i++) {
        double length = pick(picker, 2, 40);
        points[reversed ? 7 - i : i] = (SureVec2){spokes[i].x * length, spokes[i].y * length};
    }
    return plan_points(SURE_GEOMETRY_POLYGON, points, 8);
}

// A block with a V cut into it, for wedging.
static PlanShape any_notch(Picker picker)
{
    double width = pick(picker, 8, 64);
    double depth = pick(picker, 8, 64);
    double bottom = pick(picker, 0, width - 4);
    return plan_polygon({-4, 0}, {0, 0}, {bottom, depth}, {width, 0}, {width + 4, 0},
                        {width + 4, depth + 4}, {-4, depth + 4});
}

static PlanShape any_chain(Picker picker)
{
    SureVec2 points[6] = {{0, 0}};
    int count = dice_int(picker.dice, 2, 6);
    for (int i = 1; i < count; i++) {
        SureVec2 step = pick_point(picker, 40);
        if (step.x == 0 && step.y == 0) {
            step.x = 8; // An edge needs a length.
        }
        points[i] = (SureVec2){points[i - 1].x + step.x, points[i - 1].y + step.y};
    }
    return plan_points(SURE_GEOMETRY_POLYLINE, points, count);
}

static PlanShape any_ledge(Picker picker)
{
    double length = pick(picker, 4, 96);
    return plan_polyline({0, 0}, {length, 0});
}

static PlanShape any_circle(Picker picker)
{
    return plan_circle(0, 0, pick(picker, 0.25, 32));
}

PlanShape jumble_shape(Dice *dice, SureRect room)
{
    static PlanShape (*const makers[])(Picker) = {any_box,    any_box,   any_box,   any_ramp,
                                                  any_ramp,   any_star,  any_notch, any_sliver,
                                                  any_circle, any_chain, any_ledge};
    Picker picker = {dice, dice_one_in(dice, 2)};
    int maker = dice_int(dice, 0, (int)(sizeof makers / sizeof *makers) - 1);
    PlanShape shape = makers[maker](picker);
    double x = room.x + pick(picker, -16, room.width);
    double y = room.y + (dice_one_in(dice, 5) ? room.height : pick(picker, 0, room.height));
    return plan_moved(shape, (SureVec2){x, y});
}

static PlanShape any_kind(Dice *dice, SureVec2 size)
{
    double width = size.x;
    double height = size.y;
    switch (dice_int(dice, 0, 7)) {
    case 0:
        return plan_box(0, height / 2, width, height / 2);
    case 1:
        return plan_box(0, 0, width / 2, height);
    case 2:
        return plan_polygon({0, height}, {width, height / 2}, {width, height});
    case 3:
        return plan_polygon({0, height / 2}, {width, 0}, {width, height}, {0, height});
    case 4:
        return plan_polygon({0, 0}, {width, 0}, {width, height});
    case 5:
        return plan_circle(width / 2, height / 2, width / 2);
    case 6: // It sticks out of its cell.
        return plan_polygon({-width / 2, height}, {width / 4, -height}, {width * 1.25, height});
    default:
        return plan_one_way(plan_polyline({0, height}, {width, height / 2}));
    }
}

static SureTile any_tile(Dice *dice, const Plan *plan, bool plain)
{
    static const SureTile tiles[] = {SURE_TILE_SOLID,   SURE_TILE_SOLID,      SURE_TILE_SOLID,
                                     SURE_TILE_ONE_WAY, SURE_TILE_SLOPE_DOWN, SURE_TILE_LADDER,
                                     SURE_TILE_SLOPE_UP};
    if (dice_one_in(dice, 30)) {
        return SURE_TILE_GOAL;
    }
    int choice = dice_int(dice, 0, plain ? 3 : 6 + plan->kind_count);
    return choice <= 6 ? tiles[choice] : (SureTile)(PLAN_FIRST_KIND + choice - 7);
}

static SureRect tiled_room(Plan *plan, Dice *dice)
{
    static const SureVec2 sizes[] = {{16, 16}, {16, 16}, {16, 16}, {16, 16},
                                     {8, 8},   {32, 32}, {24, 12}, {17.3, 17.3}};
    plan_grid(plan, 18, 14);
    SureVec2 size = plan->cell_size = sizes[dice_int(dice, 0, 7)];
    if (dice_one_in(dice, 4)) {
        plan->origin = dice_point(dice, (SureRect){-300, -300, 600, 600});
    }
    bool plain = dice_one_in(dice, 4);
    plan->kind_count = plain ? 0 : dice_int(dice, 0, MOST_KINDS);
    for (int i = 0; i < plan->kind_count; i++) {
        plan->kinds[i] = any_kind(dice, size);
    }
    for (int runs = dice_int(dice, 0, 30); runs > 0; runs--) {
        SureTile tile = any_tile(dice, plan, plain);
        int column = dice_int(dice, 1, 16);
        int row = dice_int(dice, 1, 12);
        int across = dice_int(dice, -1, 1);
        int down = across == 0 || dice_one_in(dice, 3);
        for (int left = dice_int(dice, 1, 4); left > 0 && column > 0; left--) {
            plan_fill(plan, column, row, 1, 1, tile);
            column += across;
            row += down;
        }
    }
    plan_fill(plan, 0, 0, 18, 1, SURE_TILE_SOLID);
    plan_fill(plan, 0, 13, 18, 1, SURE_TILE_SOLID);
    plan_fill(plan, 0, 0, 1, 14, SURE_TILE_SOLID);
    plan_fill(plan, 17, 0, 1, 14, SURE_TILE_SOLID);
    return (SureRect){plan->origin.x + size.x, plan->origin.y + size.y, 16 * size.x, 12 * size.y};
}

static SureRect bare_room(Plan *plan, bool boxes)
{
    plan_grid(plan, 0, 0);
    plan_add(plan, plan_box(-16, 192, 288, 16));
    if (boxes) {
        plan_add(plan, plan_box(-16, -16, 288, 16));
        plan_add(plan, plan_box(-16, 0, 16, 192));
        plan_add(plan, plan_box(256, -16, 16, 224));
    } else {
        plan_add(plan, plan_polyline({0, 192}, {0, 0}, {256, 0}, {256, 192}));
    }
    return (SureRect){0, 0, 256, 192};
}

static PlanShape set_moving(Dice *dice, PlanShape shape)
{
    Picker picker = {dice, dice_one_in(dice, 2)};
    SureVec2 travel = pick_point(picker, 96);
    int way = dice_int(dice, 0, 2);
    if (way == 0) {
        travel.x = 0;
    } else if (way == 1) {
        travel.y = 0;
    }
    if (fabs(travel.x) + fabs(travel.y) < LATTICE) {
        travel.x = 32; // A path needs a length.
    }
    double fastest = dice_one_in(dice, 4) ? 600 : 150;
    return plan_moving(shape, travel, pick(picker, 10, fastest));
}

SureRect jumble_plan(Plan *plan, Dice *dice)
{
    plan->shape_count = plan->kind_count = 0;
    bool tiled = !dice_one_in(dice, 3);
    bool boxes = dice_one_in(dice, 4);
    SureRect room = tiled ? tiled_room(plan, dice) : bare_room(plan, boxes);
    int still = tiled && dice_one_in(dice, 2) ? 0 : dice_int(dice, 1, tiled ? 10 : 24);
    int moving = dice_one_in(dice, 3) ? dice_int(dice, 1, 4) : 0;
    for (int i = 0; i < still + moving; i++) {
        PlanShape shape = jumble_shape(dice, room);
        while (boxes && shape.type != SURE_GEOMETRY_BOX) {
            shape = jumble_shape(dice, room);
        }
        if (dice_one_in(dice, 5)) {
            shape.role = SURE_ROLE_ONE_WAY;
        }
        if (dice_one_in(dice, 25)) {
            shape.role = SURE_ROLE_LADDER;
        }
        if (i >= still) {
            shape = set_moving(dice, shape);
        }
        plan_add(plan, shape);
    }
    return room;
}
