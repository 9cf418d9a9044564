#include "base/exact.h"

#include "formats/level/things.h"

#include "formats/doubts/catalogue.h"
#include "formats/level/overrides.h"

#include <math.h>

void sure_add_later(Loader *loader, Waiting waiting)
{
    waiting.map = loader->map_starts.count;
    const Verdict *verdict = &waiting.recipe->verdict;
    if (waiting.recipe->thing) {
        waiting.thing = *waiting.recipe->thing;
    }
    waiting.thing.entity = waiting.entity;
    // The level has ground if a rule makes some, or if it would have without mechanics.
    SureMeaning role = verdict->meaning > SURE_MEANS_SPAWN ? verdict->plain : verdict->meaning;
    if (verdict->overridden && verdict->meaning > SURE_MEANS_SPAWN) {
        role = sure_is_solid_kind(verdict->meaning) ? SURE_MEANS_SOLID : SURE_MEANS_NOTHING;
    } else if (!role && sure_is_solid_kind(verdict->meaning) && !sure_is_tentative(verdict)) {
        role = SURE_MEANS_ONE_WAY; // a floor, though no reason to stop looking for solids
    }
    loader->meanings |= MEANING_BIT(role);
    Waiting *kept = sure_spend_pieces(loader, 4)
                        ? sure_arena_copy(&loader->scratch, &waiting, 1, sizeof waiting)
                        : NULL;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers
    (void)(kept && LIST_ADD(&loader->scratch, loader->waiting, kept));
}

// A world that is past a limit or a faulty rule is an error. A level's own faulty property is not.
static void report_failure(Loader *loader, Waiting *waiting, const SureError *error)
{
    const Recipe *recipe = waiting->recipe;
    const char *label = sure_recipe_label(loader, recipe);
    SureVec2 foot = sure_rect_foot(waiting->bounds);
    if (error->status == SURE_ERROR_MEMORY) {
        loader->scratch.failed = true;
    } else if (error->status == SURE_ERROR_LIMIT) {
        sure_set_refusal(loader, error->status,
                         "%s, at %.0f,%.0f, is one too many: %s. A rule can give some another "
                         "meaning, and --plain turns things off",
                         label, foot.x, foot.y, error->message);
    } else if (recipe->given.count > 0) {
        sure_refuse_rule(loader, recipe->verdict.overridden, "in %s, %s", label, error->message);
    } else {
        sure_warn(loader, "%s has no effect: %s", label, error->message);
        waiting->doubt = "its settings or its outline are faulty";
    }
}

static SureId add_thing(Loader *loader, Waiting *waiting, SureGeometry geometry, SureRole role)
{
    SureWorld *world = loader->level.world;
    SureShapeDef def = {
        .geometry = geometry, .surface = waiting->recipe->surface, .path = waiting->recipe->path};
    def.surface.role = role;
    if (!sure_spend_pieces(loader, 1 + (size_t)geometry.point_count)) {
        return (SureId){0};
    }
    SureThing thing = waiting->thing;
    SureRect bounds = sure_geometry_bounds(geometry);
    thing.pivot.x += waiting->origin.x - bounds.x;
    thing.pivot.y += waiting->origin.y - bounds.y;
    SureError error;
    SureId id = sure_world_add_thing(world, &def, &thing, &error);
    if (!id.generation && geometry.type == SURE_GEOMETRY_POLYGON) {
        def.geometry = sure_polygon_edge(&loader->scratch, geometry);
        id = sure_world_add_thing(world, &def, &thing, NULL);
    }
    if (!id.generation) {
        report_failure(loader, waiting, &error);
    }
    return id;
}

// A kind is one shape, so that it is taken, broken or entered once. A role keeps all of its parts.
static SureId add_as_thing(Loader *loader, Waiting *waiting)
{
    const Verdict *verdict = &waiting->recipe->verdict;
    Parts parts = waiting->parts;
    if (verdict->meaning > SURE_MEANS_SPAWN) {
        SureRect box = waiting->bounds;
        bool keeps_outline = parts.count == 1 && verdict->meaning != SURE_MEANS_CRATE;
        return add_thing(
            loader, waiting,
            keeps_outline ? parts.items->geometry : sure_box(box.x, box.y, box.width, box.height),
            verdict->plain == SURE_MEANS_ONE_WAY ? SURE_ROLE_ONE_WAY : SURE_ROLE_SOLID);
    }
    SureId first = {0};
    for (int i = 0; i < parts.count && !waiting->doubt; i++) {
        SureMeaning meaning = parts.items[i].meaning ? parts.items[i].meaning : verdict->meaning;
        SureId id = add_thing(loader, waiting, parts.items[i].geometry, sure_role_of(meaning));
        first = first.generation ? first : id;
    }
    return first;
}

static Verdict final_verdict(const Waiting *waiting)
{
    const Verdict *verdict = &waiting->recipe->verdict;
    if (!waiting->doubt || verdict->meaning <= SURE_MEANS_SPAWN) {
        return *verdict;
    }
    if (verdict->plain && !verdict->overridden) {
        return (Verdict){.meaning = verdict->plain,
                         .reason = verdict->plain_reason,
                         .is_inherited = verdict->is_plain_inherited};
    }
    return (Verdict){.reason = {.lead = waiting->doubt}};
}

// Tells the entity or the cells what they became.
static void tell_owner(Loader *loader, const Waiting *waiting, SureMeaning meaning, SureId shape)
{
    const SureWorld *world = loader->level.world;
    SureId thing = sure_world_thing(world, shape) ? shape : (SureId){0};
    if (waiting->entity >= 0) {
        SureEntity *entity = &loader->entities.items[waiting->entity];
        entity->meaning = meaning;
        entity->shape = shape;
        entity->thing = thing;
    }
    SureItem item;
    if (!waiting->owner || !shape.generation || !sure_world_item(world, shape, &item, NULL)) {
        return;
    }
    waiting->owner->thing = thing;
    waiting->owner->is_loose = meaning == SURE_MEANS_CRATE;
    waiting->owner->layer->has_loose |= waiting->owner->is_loose;
    if (item.period > 0) {
        SureVec2 *travel = &waiting->owner->layer->travel;
        waiting->owner->platform = shape;
        travel->x = fmax(travel->x, item.bounds.width - waiting->bounds.width);
        travel->y = fmax(travel->y, item.bounds.height - waiting->bounds.height);
    }
}

static void add_waiting(Loader *loader, Waiting *waiting)
{
    const Recipe *recipe = waiting->recipe;
    SureId shape = {0};
    if (recipe->thing && !waiting->doubt) {
        shape = add_as_thing(loader, waiting);
    }
    Verdict verdict = final_verdict(waiting);
    if (!shape.generation && verdict.meaning && verdict.meaning < SURE_MEANS_SPAWN) {
        shape = sure_place_parts(loader, recipe, verdict.meaning, waiting->parts);
    }
    if (verdict.meaning == SURE_MEANS_GOAL && shape.generation && waiting->cell_count == 0) {
        (void)LIST_ADD(&loader->kept, loader->goals, waiting->bounds);
    }
    tell_owner(loader, waiting, verdict.meaning, shape);
    if (verdict.meaning != recipe->verdict.meaning) {
        sure_catalogue_revise(loader, recipe, waiting->entity, &verdict);
    }
    if (waiting->is_keyless && !verdict.meaning) {
        sure_catalogue_keyless(loader, recipe, waiting->entity);
    }
    if (sure_is_tentative(&recipe->verdict)) {
        sure_decide(loader, &(LayerRule){.name = recipe->layer}, recipe->subject, &verdict,
                    waiting->cell_count > 0 ? (size_t)waiting->cell_count : 1);
    }
}

static bool asks_for_all(const Loader *loader, const Override *override)
{
    return override->subject == SUBJECT_ALL_PICKUPS &&
           sure_is_for_this_level(loader, &override->rule);
}

static void finish_with_last_pickup(Loader *loader)
{
    bool is_asked = false;
    for (int i = 0; i < loader->override_count; i++) {
        is_asked |= asks_for_all(loader, &loader->overrides[i]);
    }
    for (size_t i = 0; i < loader->waiting.count; i++) {
        SureThing *thing = &loader->waiting.items[i]->thing;
        if (thing->kind == SURE_THING_PICKUP) {
            thing->finishes |= is_asked;
            loader->level.goal_is_all |= thing->finishes;
        }
    }
    for (int i = 0; i < loader->override_count; i++) {
        Override *override = &loader->overrides[i];
        override->matched |= asks_for_all(loader, override) && loader->level.goal_is_all;
    }
}

// Many games call their scenery or their ground crates. So a crate by name alone stays what it was
// if it has a path or spins, or if the level has more than a game can move.
static void doubt_crates(Loader *loader)
{
    size_t count = 0;
    for (size_t i = 0; i < loader->waiting.count; i++) {
        Waiting *waiting = loader->waiting.items[i];
        if (waiting->thing.kind != SURE_THING_CRATE) {
            continue;
        }
        bool is_driven = waiting->recipe->path.stop_count > 0 || waiting->thing.spin != 0;
        if (is_driven && !sure_is_asked_for(waiting)) {
            waiting->doubt = "a crate cannot have a path or spin";
        } else {
            count++;
        }
    }
    for (size_t i = 0; count > SURE_MAX_CRATES && i < loader->waiting.count; i++) {
        Waiting *waiting = loader->waiting.items[i];
        if (waiting->thing.kind == SURE_THING_CRATE && !sure_is_asked_for(waiting)) {
            waiting->doubt = "the level has too many crates";
            sure_warn(loader,
                      "the level has %zu crates, and at most %d can be pushed; so only those that "
                      "a rule names are taken for crates",
                      count, SURE_MAX_CRATES);
        }
    }
}

static void give_sprites_their_things(Loader *loader)
{
    for (size_t i = 0; i < loader->art.count; i++) {
        const LayerArt *art = &loader->art.items[i];
        for (size_t j = 0; j < art->sprite_count; j++) {
            SureSprite *sprite = &art->sprites[j];
            if (sprite->entity >= 0) {
                const SureEntity *entity = &loader->entities.items[sprite->entity];
                sprite->thing = entity->thing;
                sprite->platform = sure_moving_shape(loader, entity);
            }
        }
    }
}

void sure_add_things(Loader *loader)
{
    finish_with_last_pickup(loader);
    sure_link_things(loader);
    doubt_crates(loader);
    // An enemy looks for its floor and its walls, so enemies come last.
    for (int enemies = 0; enemies < 2; enemies++) {
        for (size_t i = 0; i < loader->waiting.count && !sure_failed(loader); i++) {
            Waiting *waiting = loader->waiting.items[i];
            if ((waiting->thing.kind == SURE_THING_ENEMY) == enemies) {
                add_waiting(loader, waiting);
            }
        }
    }
    if (!sure_failed(loader)) {
        give_sprites_their_things(loader);
    }
}
