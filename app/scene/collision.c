// Collision, drawn over the art.
#include "scene/outline.h"
#include "scene/scenery.h"
#include "surefoot/debug.h"

#include <math.h>

static const Color ROLE_TINTS[] = {
    [SURE_ROLE_SOLID] = 0x5060a0ffU,  [SURE_ROLE_ONE_WAY] = 0x5060ff90U,
    [SURE_ROLE_LADDER] = 0x60ffc040U, [SURE_ROLE_HAZARD] = 0x70ff4040U,
    [SURE_ROLE_GOAL] = 0x70ffff60U,   [SURE_ROLE_CHECKPOINT] = 0x6060ffffU,
    [SURE_ROLE_ZONE] = 0x50ff60ffU};

// Zones are tinted first, and then all else.
typedef struct Tinting {
    const View *view;
    bool zones;
} Tinting;

static void tint_outline(const Outline *outline, const void *context)
{
    const Tinting *tinting = context;
    SureRole role = outline->piece->role;
    if (outline->closed && (role == SURE_ROLE_ZONE) == tinting->zones) {
        canvas_polygon(tinting->view->canvas, outline->points, outline->count, ROLE_TINTS[role]);
    }
}

typedef struct Pen {
    const View *view;
} Pen;

static void draw_line(SureVec2 from, SureVec2 to, uint32_t color, void *context)
{
    const Pen *pen = context;
    view_line(pen->view, from, to, color >> 8 | color << 24);
}

void scenery_draw_body(const View *view, const SureCharacter *hero, const SureRules *rules,
                       SureVec2 feet, const SureMoveResult *move)
{
    SureCharacter drawn = *hero;
    drawn.mover.position = feet;
    sure_debug_draw_character(&drawn, rules, move, draw_line, &(Pen){view});
}

void scenery_draw_collision(const Scenery *scenery, const SureWorld *world, const View *view)
{
    // Water often reaches into the ground, which has to look as solid there as anywhere.
    outlines_visit(world, view, tint_outline, &(Tinting){view, true});
    scenery_draw_plain_ground(scenery, view);
    canvas_fill(view->canvas, canvas_bounds(view->canvas), 0x50000000U);
    outlines_visit(world, view, tint_outline, &(Tinting){view, false});
    sure_debug_draw_world(world, (SureTick)ceil(view->ticks), view->area, draw_line, &(Pen){view});
}
