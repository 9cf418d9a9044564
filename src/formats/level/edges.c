// The strips just outside a level that `edge:left` and its siblings name.
#include "base/exact.h"

#include "formats/level/things.h"

#include "formats/level/overrides.h"

// A strip is a tile thick. Those at the sides go up as far again as the level is high, so that the
// hero does not jump over them, and all cover the corners.
static SureRect strip_of(Subject edge, SureRect level, SureVec2 tile)
{
    SureRect across = {level.x - tile.x, level.y - tile.y, level.width + 2 * tile.x, tile.y};
    SureRect upright = {across.x, across.y - level.height, tile.x, 2 * (level.height + tile.y)};
    if (edge == SUBJECT_EDGE_RIGHT) {
        upright.x = level.x + level.width;
    } else if (edge == SUBJECT_EDGE_BOTTOM) {
        across.y = level.y + level.height;
    }
    return edge == SUBJECT_EDGE_LEFT || edge == SUBJECT_EDGE_RIGHT ? upright : across;
}

static void place_edge(Loader *loader, const Override *override)
{
    Recipe *recipe = sure_arena_allocate(&loader->scratch, 1, sizeof *recipe);
    if (!recipe) {
        return;
    }
    SureRect strip = strip_of(override->subject, loader->level.bounds, loader->level.tile_size);
    LayerRule layer = {.name = "", .surface = sure_surface_default()};
    *recipe = (Recipe){sure_override_verdict(override), .name = override->rule.what, .type = "",
                       .subject = {.lead = override->rule.what}};
    sure_gather_settings(loader, &layer, (Properties){0}, recipe);
    sure_apply_settings(loader, recipe, &(Pose){.box = strip}, (Route){0});
    SureGeometry geometry =
        recipe->has_box ? recipe->box : sure_box(strip.x, strip.y, strip.width, strip.height);
    sure_add_later(loader, (Waiting){recipe, sure_one_part(loader, geometry),
                                     sure_geometry_bounds(geometry), .entity = -1});
    if (!sure_is_tentative(&recipe->verdict)) {
        sure_decide(loader, &layer, recipe->subject, &recipe->verdict, 1);
    }
}

void sure_place_edges(Loader *loader)
{
    unsigned placed = 0; // of two rules for one edge, the last wins
    for (int i = loader->override_count - 1; i >= 0; i--) {
        Override *override = &loader->overrides[i];
        bool is_edge =
            override->subject >= SUBJECT_EDGE_LEFT && override->subject <= SUBJECT_EDGE_BOTTOM;
        if (!is_edge || override->fault || !sure_is_for_this_level(loader, &override->rule) ||
            (override->as_name && override->as_name->matched)) {
            continue;
        }
        if (!(placed >> override->subject & 1)) {
            place_edge(loader, override);
        }
        placed |= 1U << override->subject;
        override->matched = true;
    }
}
