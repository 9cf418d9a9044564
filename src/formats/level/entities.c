#include "base/exact.h"

#include "formats/doubts/catalogue.h"
#include "formats/level/things.h"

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

SureRect sure_parts_bounds(Parts parts)
{
    SureRect bounds = {0};
    for (int i = 0; i < parts.count; i++) {
        SureRect more = sure_geometry_bounds(parts.items[i].geometry);
        bounds = i == 0 ? more : rect_union(bounds, more);
    }
    return bounds;
}

SureId sure_place_shape(Loader *loader, const char *layer, SureShapeDef *def, SureMeaning meaning,
                        const char *what, const char *id)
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
    sure_warn(loader, "%s %s in layer \"%s\" %s: %s", what, id, layer,
              shape.generation ? "keeps only its edge" : "is left out", error.message);
    return shape;
}

SureId sure_place_parts(Loader *loader, const Recipe *recipe, SureMeaning meaning, Parts parts)
{
    SureId first = {0};
    for (int i = 0; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        SureShapeDef def = {
            .geometry = part->geometry, .surface = recipe->surface, .path = recipe->path};
        SureId shape = sure_place_shape(
            loader, recipe->layer, &def, part->meaning ? part->meaning : meaning,
            recipe->id ? "the object" : "the", recipe->id ? recipe->id : recipe->subject.lead);
        first = first.generation ? first : shape;
    }
    return first;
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

// A thing waits, with copies of what its reader may not keep.
static void add_thing_later(Loader *loader, int index, const Recipe *recipe, Parts parts)
{
    SureArena *arena = &loader->scratch;
    recipe = sure_arena_copy(arena, recipe, 1, sizeof *recipe);
    parts.items = sure_arena_copy(arena, parts.items, (size_t)parts.count, sizeof(Part));
    if (recipe && parts.items) {
        sure_add_later(loader, (Waiting){recipe, parts, sure_parts_bounds(parts), .entity = index});
    }
}

static void add_shapes(Loader *loader, const LayerRule *layer, int index, const Recipe *recipe,
                       Parts parts)
{
    SureEntity *entity = &loader->entities.items[index];
    if (recipe->has_box) {
        parts = sure_one_part(loader, recipe->box);
    } else if (parts.count == 0) {
        parts = parts_at_point(loader, entity->meaning, sure_rect_center(entity->bounds));
    }
    if (recipe->thing) {
        add_thing_later(loader, index, recipe, parts);
        return;
    }
    entity->shape = sure_place_parts(loader, recipe, entity->meaning, parts);
    if (entity->meaning == SURE_MEANS_GOAL && entity->shape.generation) {
        (void)LIST_ADD(&loader->kept, loader->goals, sure_parts_bounds(parts));
    }
    if (entity->meaning == SURE_MEANS_SOLID && recipe->path.stop_count == 0 && !layer->is_ldtk) {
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
    bool moves = entity->shape.generation &&
                 sure_world_item(loader->level.world, entity->shape, &item, NULL) &&
                 item.period > 0;
    return moves ? entity->shape : (SureId){0};
}

Recipe sure_start_recipe(Loader *loader, const LayerRule *layer, const SureEntity *entity,
                         const Verdict *verdict)
{
    Recipe recipe = {*verdict,     layer->name, entity->name,
                     entity->type, entity->id,  .subject = describe(layer, entity, false)};
    if (verdict->meaning) {
        sure_gather_settings(loader, layer,
                             (Properties){entity->properties, entity->property_count}, &recipe);
    }
    return recipe;
}

int sure_place_entity(Loader *loader, const LayerRule *layer, const SureEntity *entity,
                      Recipe *recipe, const Pose *pose, Parts parts, Route route)
{
    if (!sure_spend_pieces(loader, 1 + (size_t)entity->property_count / 16) ||
        !LIST_ADD(&loader->kept, loader->entities, *entity)) {
        return -1;
    }
    int index = (int)loader->entities.count - 1;
    SureEntity *placed = &loader->entities.items[index];
    Verdict final = recipe->verdict;
    if (parts.count == 0 && final.meaning && final.meaning <= SURE_MEANS_LADDER &&
        !sure_find_box(loader, recipe)) {
        final = (Verdict){.reason = {.lead = "a point or a text has no surface"}};
    }
    // Should it turn out to be no thing, a point is still no ground.
    if (parts.count == 0 && final.plain <= SURE_MEANS_LADDER) {
        recipe->verdict.plain = SURE_MEANS_NOTHING;
    }
    placed->meaning = final.meaning;
    placed->layer = layer->name;
    sure_catalogue_entity(loader, layer, recipe, &final);
    if (final.meaning == SURE_MEANS_SPAWN) {
        sure_claim_spawn(loader, &final, recipe->subject, sure_rect_foot(placed->bounds));
    } else if (final.meaning) {
        sure_apply_settings(loader, recipe, pose, route);
        add_shapes(loader, layer, index, recipe, parts);
    }
    bool moves = recipe->path.stop_count > 0 &&
                 (recipe->thing || sure_moving_shape(loader, placed).generation != 0);
    if (!sure_is_tentative(&final)) {
        sure_decide(loader, layer, describe(layer, placed, moves), &final, 1);
    }
    return index;
}
