// How each kind of thing is drawn, and in what order.
#include "base/exact.h"

#include "base/assert.h"
#include "show/brush.h"

#define LOOK_REACH_DOTS 32 // that what is drawn may stand out of a thing's shape
#define LOOK_MIN_TILE 1e-3

typedef enum Depth {
    DEPTH_ZONE,
    DEPTH_BLOCK,
    DEPTH_FIGURE,
    DEPTH_COUNT
} Depth;

typedef struct Look {
    Depth depth;
    LookFn *present;
    LookFn *awaited;  // while it is away but will or may come; NULL for nothing
    LookFn *over_art; // NULL for nothing
} Look;

static const Look look_table[] = {
    [SURE_THING_PLAIN] = {DEPTH_BLOCK, sure_draw_plain, sure_draw_ghost, NULL},
    [SURE_THING_PICKUP] = {DEPTH_FIGURE, sure_draw_pickup, NULL, NULL},
    [SURE_THING_KEY] = {DEPTH_FIGURE, sure_draw_key, NULL, NULL},
    [SURE_THING_DOOR] = {DEPTH_BLOCK, sure_draw_door, NULL, NULL},
    [SURE_THING_SWITCH] = {DEPTH_FIGURE, sure_draw_switch, NULL, sure_draw_lamp},
    [SURE_THING_SPRING] = {DEPTH_FIGURE, sure_draw_spring, NULL, NULL},
    [SURE_THING_CRUMBLE] = {DEPTH_BLOCK, sure_draw_crumble, sure_draw_ghost, NULL},
    [SURE_THING_BREAKABLE] = {DEPTH_BLOCK, sure_draw_breakable, NULL, NULL},
    [SURE_THING_REFILL] = {DEPTH_FIGURE, sure_draw_refill, sure_draw_refill, NULL},
    [SURE_THING_WATER] = {DEPTH_ZONE, sure_draw_water, NULL, NULL},
    [SURE_THING_WIND] = {DEPTH_ZONE, sure_draw_wind, NULL, NULL},
    [SURE_THING_GRAVITY] = {DEPTH_ZONE, sure_draw_gravity, NULL, NULL},
    [SURE_THING_PORTAL] = {DEPTH_BLOCK, sure_draw_portal, sure_draw_portal, NULL},
    [SURE_THING_ENEMY] = {DEPTH_FIGURE, sure_draw_enemy, NULL, NULL},
    [SURE_THING_CRATE] = {DEPTH_FIGURE, sure_draw_crate, NULL, NULL},
};

static const Look *look_of(const Item *item)
{
    SURE_ASSERT((size_t)item->thing->def.kind < sizeof look_table / sizeof *look_table);
    return &look_table[item->thing->def.kind];
}

static LookFn *look_now(const Brush *brush, bool has_art)
{
    const Look *look = look_of(brush->item);
    if (brush->state.present) {
        return has_art ? look->over_art : look->present;
    }
    bool gone_for_good = brush->item->thing->can_go && brush->state.timer == 0;
    return has_art || gone_for_good ? NULL : look->awaited;
}

// An area, and as far round it as what is drawn may stand out of a shape.
static Bounds with_reach(const Brush *brush, Bounds area)
{
    return bounds_grow(area, vec_scale(vec_make(1, 1), LOOK_REACH_DOTS * brush->dot));
}

static void draw_posed(Brush *brush, bool has_art)
{
    if (brush->item->outline.geometry.type == SURE_GEOMETRY_POLYLINE) {
        brush->box = bounds_grow(brush->box, vec_make(brush->dot, 0));
        brush->box.max.y += LINE_DOTS * brush->dot;
    }
    brush->area = sure_brush_upright_view(brush);
    LookFn *draw = look_now(brush, has_art);
    if (draw && bounds_meet(brush->box, with_reach(brush, brush->area))) {
        draw(brush);
    }
}

void sure_things_draw(const SureGame *game, const SureGameDef *def, SureRect area, double ticks,
                      double tile_size, SureHasArtFn *has_art, SureFillFn *fill, void *context)
{
    Brush brush = {.view = bounds_of_rect(area), .fill = fill, .context = context};
    if (!def->world->roster || !(area.width > 0 && area.height > 0)) {
        return;
    }
    bool usable = tile_size >= LOOK_MIN_TILE && real_in_range(tile_size);
    brush.dot = usable ? tile_size / TILE_DOTS : 1;
    SureWorldView view;
    brush.world = sure_game_view(game, def, &view);
    Bounds nearby = with_reach(&brush, brush.view);
    for (Depth depth = 0; depth < DEPTH_COUNT; depth++) {
        for (uint32_t slot = 0; slot < def->world->item_count; slot++) {
            const Item *item = world_slot(brush.world, slot);
            SureId id = {slot, item->generation};
            if (item->live && item->thing && bounds_meet(item->bounds, nearby) &&
                look_of(item)->depth == depth && sure_brush_pose(&brush, game, def, id, ticks)) {
                draw_posed(&brush, has_art && has_art(id, context));
            }
        }
    }
}
