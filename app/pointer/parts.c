#include "pointer/parts.h"

#include "base/rect.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RADIANS_A_DEGREE (3.141592653589793 / 180)

enum {
    MAX_MOVERS = 256 // in one area; any more count as being where they were placed
};

// A shape that has left its place.
typedef struct Mover {
    SureId id;
    SureVec2 home; // its middle, as placed
    SureMeaning meaning;
} Mover;

typedef struct Visit {
    const Play *play;
    double ticks;
    SureRect area;
    ShownPartFn *take;
    void *context;
    Mover movers[MAX_MOVERS];
    int mover_count;
    const Mover *mover; // the one whose parts are being looked for
} Visit;

static SureRect bounds_of(const SureGeometry *geometry)
{
    if (geometry->type == SURE_GEOMETRY_BOX) {
        return geometry->box;
    }
    if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        return rect_around(geometry->center, geometry->radius);
    }
    SureRect bounds = rect_around(geometry->points[0], 0);
    for (int i = 1; i < geometry->point_count; i++) {
        bounds = rect_union(bounds, rect_around(geometry->points[i], 0));
    }
    return bounds;
}

// The upright rectangle round one that has moved and turned with a shape.
static SureRect carried(const Visit *visit, SureId shape, SureRect rect)
{
    SurePose pose = {.destination = rect};
    sure_thing_pose(&visit->play->game, &visit->play->setup->game, shape, visit->ticks, &pose);
    if (pose.rotation == 0) {
        return pose.destination;
    }
    double along = fabs(cos(pose.rotation * RADIANS_A_DEGREE));
    double across = fabs(sin(pose.rotation * RADIANS_A_DEGREE));
    double width = rect.width * along + rect.height * across;
    double height = rect.width * across + rect.height * along;
    SureVec2 middle = rect_middle(pose.destination);
    return (SureRect){middle.x - width / 2, middle.y - height / 2, width, height};
}

static SureMeaning meaning_of(const SureWorld *world, SureId id, SureRole role)
{
    static const SureMeaning OF_ROLE[] = {
        [SURE_ROLE_SOLID] = SURE_MEANS_SOLID,   [SURE_ROLE_ONE_WAY] = SURE_MEANS_ONE_WAY,
        [SURE_ROLE_LADDER] = SURE_MEANS_LADDER, [SURE_ROLE_HAZARD] = SURE_MEANS_HAZARD,
        [SURE_ROLE_GOAL] = SURE_MEANS_GOAL,     [SURE_ROLE_CHECKPOINT] = SURE_MEANS_CHECKPOINT,
        [SURE_ROLE_ZONE] = SURE_MEANS_NOTHING};
    const SureThing *thing = sure_world_thing(world, id);
    if (thing && thing->kind != SURE_THING_PLAIN) {
        return (SureMeaning)(SURE_MEANS_SPAWN + (int)thing->kind);
    }
    return OF_ROLE[role];
}

// Notes the shapes that have moved into the area, out of it or within it.
static void find_movers(Visit *visit)
{
    const SureLevel *level = visit->play->setup->level;
    const SureWorld *world = level->world;
    for (SureId id = sure_world_next(world, (SureId){0});
         id.generation != 0 && visit->mover_count < MAX_MOVERS; id = sure_world_next(world, id)) {
        SureItem item;
        if (!sure_world_item(world, id, &item, NULL) || item.is_grid) {
            continue;
        }
        SureRect home = bounds_of(&item.shape.geometry);
        SureRect now = carried(visit, id, home);
        // A picture may be larger than the part of it that collides.
        double reach = fmax(home.width, home.height) + level->tile_size.y;
        bool is_near = rects_touch(visit->area, rect_around(rect_middle(home), reach)) ||
                       rects_touch(visit->area, rect_around(rect_middle(now), reach));
        if (is_near && (now.x != home.x || now.y != home.y)) {
            visit->movers[visit->mover_count++] =
                (Mover){id, rect_middle(home), meaning_of(world, id, item.shape.surface.role)};
        }
    }
}

// A cell does not name its shape, so it goes by its place and its meaning.
static bool moves_with(const Visit *visit, const SureLevelPart *part, const Mover *mover)
{
    if (part->entity >= 0) {
        SureId shape = visit->play->setup->level->entities[part->entity].shape;
        return shape.index == mover->id.index && shape.generation == mover->id.generation;
    }
    return part->meaning == mover->meaning &&
           rects_touch(part->bounds, rect_around(mover->home, 0));
}

static void take_if_still(const SureLevelPart *part, void *context)
{
    const Visit *visit = context;
    for (int i = 0; i < visit->mover_count; i++) {
        if (moves_with(visit, part, &visit->movers[i])) {
            return;
        }
    }
    visit->take(&(ShownPart){*part, part->bounds}, visit->context);
}

static void take_if_moving(const SureLevelPart *part, void *context)
{
    const Visit *visit = context;
    if (!moves_with(visit, part, visit->mover)) {
        return;
    }
    ShownPart shown = {*part, carried(visit, visit->mover->id, part->bounds)};
    if (rects_touch(shown.place, visit->area)) {
        visit->take(&shown, visit->context);
    }
}

void parts_visit(const Play *play, double ticks, SureRect area, ShownPartFn *take, void *context)
{
    const SureLevel *level = play->setup->level;
    Visit visit = {.play = play, .ticks = ticks, .area = area, .take = take, .context = context};
    find_movers(&visit);
    sure_level_parts(level, area, take_if_still, &visit);
    for (int i = 0; i < visit.mover_count; i++) {
        visit.mover = &visit.movers[i];
        sure_level_parts(level, rect_around(visit.mover->home, 0), take_if_moving, &visit);
    }
}

static int interest_of(const SureLevelPart *part)
{
    return 4 * (part->doubt >= 0) + 2 * (part->meaning != SURE_MEANS_NOTHING) + !part->is_scenery;
}

// Puts a part before those of no more interest, which lie behind it. A full list loses its last.
static void pick(const ShownPart *shown, void *context)
{
    Picked *picked = context;
    int at = 0;
    while (at < picked->count && interest_of(&picked->items[at].part) > interest_of(&shown->part)) {
        at++;
    }
    if (at == MAX_PICKED) {
        return;
    }
    picked->count += picked->count < MAX_PICKED;
    memmove(&picked->items[at + 1], &picked->items[at],
            (size_t)(picked->count - 1 - at) * sizeof *shown);
    picked->items[at] = *shown;
}

Picked parts_pick(const Play *play, double ticks, SureVec2 point)
{
    Picked picked = {0};
    parts_visit(play, ticks, rect_around(point, 0), pick, &picked);
    return picked;
}

void part_describe(const SureLevelPart *part, char *text, size_t size)
{
    snprintf(text, size, "%.80s in \"%.80s\": %s", part->subject, part->layer,
             sure_meaning_name(part->meaning));
}
