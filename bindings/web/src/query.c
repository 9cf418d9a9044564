// Questions about a world, for lib/world.js.
#include "bridge.h"

#include <stdlib.h>

// Indexed by SureRole.
void TO_PACKAGE(role_names)(void)
{
    open_list(NULL);
    for (int role = 0; sure_role_name(role); role++) {
        give_text(NULL, sure_role_name(role));
    }
    close_value();
}

void give_piece(const SurePiece *piece)
{
    give_number("id", id_to_number(piece->id));
    give_number("column", piece->column);
    give_number("row", piece->row);
    give_text("role", sure_role_name(piece->role));
    give_number("tag", piece->tag);
}

static SureFilter filter_from_options(void)
{
    SureFilter filter = sure_filter_default();
    filter.mask = (uint32_t)option("mask", filter.mask);
    filter.roles = (unsigned)option("roles", filter.roles);
    return filter;
}

void TO_PACKAGE(world_bounds)(const SureWorld *world)
{
    give_rect(NULL, sure_world_bounds(world));
}

void TO_JS(world_offset)(const SureWorld *world, double id, double tick)
{
    give_point(NULL, sure_world_offset(world, id_from_number(id), (SureTick)tick));
}

double TO_PACKAGE(world_angle)(const SureWorld *world, double id, double tick)
{
    return sure_world_angle(world, id_from_number(id), (SureTick)tick);
}

void TO_PACKAGE(world_cast_ray)(const SureWorld *world, double tick, const SureVec2 ray[2])
{
    SureHit hit;
    if (sure_world_cast_ray(world, (SureTick)tick, ray[0], ray[1], filter_from_options(), &hit)) {
        open_object(NULL);
        give_piece(&hit.piece);
        give_number("fraction", hit.fraction);
        give_point("position", hit.position);
        give_point("normal", hit.normal);
        close_value();
    }
}

void TO_PACKAGE(world_overlap_rect)(const SureWorld *world, double tick, const SureRect *rect)
{
    SureFilter filter = filter_from_options();
    int count = sure_world_overlap_rect(world, (SureTick)tick, *rect, filter, NULL, 0);
    bool fits = (size_t)count <= SIZE_MAX / sizeof(SureOverlap);
    SureOverlap *found = allocate(fits ? (size_t)count * sizeof *found : SIZE_MAX);
    if (!found) {
        return;
    }
    sure_world_overlap_rect(world, (SureTick)tick, *rect, filter, found, count);
    open_list(NULL);
    for (int i = 0; i < count; i++) {
        open_object(NULL);
        give_piece(&found[i].piece);
        give_rect("bounds", found[i].bounds);
        close_value();
    }
    close_value();
    free(found);
}

static SureVec2 shifted(SureVec2 point, SureVec2 offset)
{
    return (SureVec2){point.x + offset.x, point.y + offset.y};
}

static void give_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                         void *context)
{
    (void)context;
    static const char *const TYPES[] = {"box", "polygon", "polyline", "circle"};
    open_object(NULL);
    give_piece(piece);
    give_text("type", TYPES[geometry->type]);
    if (geometry->type == SURE_GEOMETRY_BOX) {
        SureRect box = geometry->box;
        give_rect("box", (SureRect){box.x + offset.x, box.y + offset.y, box.width, box.height});
    } else if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        give_point("center", shifted(geometry->center, offset));
        give_number("radius", geometry->radius);
    } else {
        open_list("points");
        for (int i = 0; i < geometry->point_count; i++) {
            give_point(NULL, shifted(geometry->points[i], offset));
        }
        close_value();
    }
    close_value();
}

void TO_JS(world_outlines)(const SureWorld *world, double tick, const SureRect *area)
{
    open_list(NULL);
    sure_world_outlines(world, (SureTick)tick, *area, give_outline, NULL);
    close_value();
}
