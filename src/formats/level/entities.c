#include "base/exact.h"

#include "formats/level/place.h"

// px/s, for a platform that has a route but no speed.
#define DEFAULT_SPEED 60

SureRole sure_role_of(SureMeaning meaning)
{
    static const SureRole roles[] = {
        [SURE_MEANS_SOLID] = SURE_ROLE_SOLID,   [SURE_MEANS_ONE_WAY] = SURE_ROLE_ONE_WAY,
        [SURE_MEANS_LADDER] = SURE_ROLE_LADDER, [SURE_MEANS_HAZARD] = SURE_ROLE_HAZARD,
        [SURE_MEANS_GOAL] = SURE_ROLE_GOAL,     [SURE_MEANS_CHECKPOINT] = SURE_ROLE_CHECKPOINT,
        [SURE_MEANS_SPAWN] = SURE_ROLE_ZONE};
    return roles[meaning];
}

Parts sure_one_part(Loader *loader, SureGeometry geometry)
{
    Part part = {.geometry = geometry};
    const Part *kept = sure_arena_copy(&loader->scratch, &part, 1, sizeof part);
    return (Parts){kept, kept ? 1 : 0};
}

SureId sure_place_shape(Loader *loader, const LayerRule *layer, SureShapeDef *def,
                        SureMeaning meaning, const char *what, const char *id)
{
    if (!sure_spend_pieces(loader, 1 + (size_t)def->geometry.point_count)) {
        return (SureId){0};
    }
    def->surface.role = sure_role_of(meaning);
    SureError error;
    SureId shape = sure_world_add_shape(loader->level.world, def, &error);
    if (shape.generation) {
        loader->meanings |= MEANING_BIT(meaning);
        return shape;
    }
    if (error.status == SURE_ERROR_MEMORY) {
        sure_set_refusal(loader, error.status, "%s", error.message);
        return shape;
    }
    if (def->geometry.type == SURE_GEOMETRY_POLYGON) {
        def->geometry = sure_polygon_edge(&loader->scratch, def->geometry);
        SureError again;
        shape = sure_world_add_shape(loader->level.world, def, &again);
        loader->scratch.failed |= !shape.generation && again.status == SURE_ERROR_MEMORY;
    }
    loader->meanings |= shape.generation ? MEANING_BIT(meaning) : 0;
    sure_warn(loader, "%s %s in layer \"%s\" %s: %s", what, id, layer->name,
              shape.generation ? "keeps only its edge" : "is left out", error.message);
    return shape;
}

// A designer often puts the first point on the platform itself, or clicks one place twice.
static SurePath without_repeats(Loader *loader, Route route)
{
    SurePath path = {.loop = route.loop};
    SureVec2 *stops = sure_arena_allocate(&loader->scratch, (size_t)route.count, sizeof *stops);
    SureVec2 at = {0, 0};
    for (int i = 0; stops && i < route.count; i++) {
        if (route.stops[i].x != at.x || route.stops[i].y != at.y) {
            at = stops[path.stop_count++] = route.stops[i];
        }
    }
    // A route that ends where it starts is a loop.
    if (path.stop_count > 1 && at.x == 0 && at.y == 0) {
        path.stop_count--;
        path.loop = true;
    }
    path.stops = stops;
    return path;
}

static SurePath read_path(Loader *loader, const SureEntity *entity, Route route)
{
    Properties properties = {entity->properties, entity->property_count};
    SureVec2 move = {sure_property_number(loader, properties, "movex", 0),
                     sure_property_number(loader, properties, "movey", 0)};
    if (move.x != 0 || move.y != 0) {
        route = (Route){&move, 1, false};
    }
    if (route.count == 0 || !sure_spend_pieces(loader, (size_t)route.count)) {
        return (SurePath){0};
    }
    SurePath path = without_repeats(loader, route);
    path.speed = sure_property_number(loader, properties, "speed movespeed", DEFAULT_SPEED);
    path.pause = sure_property_number(loader, properties, "pause", 0);
    path.loop |= sure_property_truth(sure_property_among(properties, "loop")) == TRUTH_YES;
    if (path.stop_count > 0 && !sure_property_among(properties, "speed movespeed")) {
        sure_warn(loader, "the moving object %s has no \"speed\", so it goes at %d px/s",
                  entity->id, DEFAULT_SPEED);
    }
    if (path.speed < 0 || path.pause < 0) {
        sure_warn(loader, "the object %s stays still: its speed or pause is below 0", entity->id);
    }
    if (path.stop_count > 0 && path.speed > 0 && path.pause >= 0) {
        return path;
    }
    return (SurePath){0};
}

// A point has no size, so a zone at one gets that of a tile. A hazard is a circle round its
// point, and any other zone is a box that stands on it.
static Parts parts_at_point(Loader *loader, SureMeaning meaning, SureVec2 at)
{
    SureVec2 tile = loader->level.tile_size;
    if (meaning == SURE_MEANS_HAZARD) {
        return sure_one_part(loader, sure_circle(at.x, at.y, tile.x / 2));
    }
    return sure_one_part(loader, sure_box(at.x - tile.x / 2, at.y - tile.y, tile.x, tile.y));
}

static void add_shapes(Loader *loader, const LayerRule *layer, SureEntity *entity, Parts parts,
                       Route route)
{
    SureSurface surface = layer->surface;
    sure_read_surface(loader, (Properties){entity->properties, entity->property_count}, &surface);
    bool may_move = entity->meaning != SURE_MEANS_GOAL && entity->meaning != SURE_MEANS_CHECKPOINT;
    SurePath path = may_move ? read_path(loader, entity, route) : (SurePath){0};
    SureRect bounds = {0};
    for (int i = 0; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        SureShapeDef def = {part->geometry, surface, path};
        SureId shape =
            sure_place_shape(loader, layer, &def, part->meaning ? part->meaning : entity->meaning,
                             "the object", entity->id);
        entity->shape = entity->shape.generation ? entity->shape : shape;
        if (entity->meaning == SURE_MEANS_GOAL) {
            SureRect more = sure_geometry_bounds(part->geometry);
            bounds = i == 0 ? more : rect_union(bounds, more);
        }
    }
    if (entity->meaning == SURE_MEANS_GOAL && entity->shape.generation) {
        (void)LIST_ADD(&loader->kept, loader->goals, bounds);
    }
    if (entity->meaning == SURE_MEANS_SOLID && path.stop_count == 0 && !layer->is_ldtk) {
        loader->backing_order = loader->order;
    }
}

// What an entity is called in a decision. Many with a class and a name of their own are one kind.
static Reason describe(const LayerRule *layer, const SureEntity *entity, bool moves)
{
    const char *name = *entity->type ? entity->type : entity->name;
    const char *noun = *name ? "object" : "unnamed object";
    if (layer->is_ldtk) {
        noun = "entity";
    }
    return (Reason){noun, *name ? name : NULL, moves ? "(moving)" : NULL};
}

SureId sure_moving_shape(const Loader *loader, const SureEntity *entity)
{
    SureItem item;
    bool moves = entity->property_count > 0 && entity->shape.generation &&
                 sure_world_item(loader->level.world, entity->shape, &item, NULL) &&
                 item.period > 0;
    return moves ? entity->shape : (SureId){0};
}

int sure_place_entity(Loader *loader, const LayerRule *layer, const SureEntity *entity,
                      const Verdict *verdict, Parts parts, Route route)
{
    if (!sure_spend_pieces(loader, 1 + (size_t)entity->property_count / 16) ||
        !LIST_ADD(&loader->kept, loader->entities, *entity)) {
        return -1;
    }
    int index = (int)loader->entities.count - 1;
    SureEntity *placed = &loader->entities.items[index];
    Verdict final = *verdict;
    if (parts.count == 0 && final.meaning && final.meaning <= SURE_MEANS_LADDER) {
        final = (Verdict){.reason = {.lead = "a point or a text has no surface"}};
    }
    placed->meaning = final.meaning;
    placed->layer = layer->name;
    if (final.meaning == SURE_MEANS_SPAWN) {
        sure_claim_spawn(loader, &final, describe(layer, placed, false),
                         sure_rect_foot(placed->bounds));
    } else if (final.meaning) {
        if (parts.count == 0) {
            parts = parts_at_point(loader, final.meaning, sure_rect_center(placed->bounds));
        }
        add_shapes(loader, layer, placed, parts, route);
    }
    bool moves = sure_moving_shape(loader, placed).generation != 0;
    sure_decide(loader, layer, describe(layer, placed, moves), &final, 1);
    return index;
}
