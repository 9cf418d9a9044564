// How a suspect lies against the ground that is known. Its samples stand for all of it.
#include "formats/doubts/suspects.h"

#include "surefoot/query.h"

#include <math.h>

#define GROUND_ROLES (SURE_ROLE_BIT(SURE_ROLE_SOLID) | SURE_ROLE_BIT(SURE_ROLE_ONE_WAY))

// Shares of a suspect.
#define LITTLE 0.3
#define MOST 0.7

enum {
    SHORTEST_LEDGE = 3 // cells, on average; trees and clouds have ragged tops
};

static bool touches(const Loader *loader, SureRect area, unsigned roles)
{
    SureFilter filter = sure_filter_default();
    filter.roles = roles;
    return sure_world_overlap_rect(loader->level.world, 0, area, filter, NULL, 0) > 0;
}

double sure_share_covered(const Loader *loader, const Suspect *suspect)
{
    unsigned roles =
        GROUND_ROLES | SURE_ROLE_BIT(SURE_ROLE_LADDER) | SURE_ROLE_BIT(SURE_ROLE_HAZARD);
    if (suspect->guess == SURE_MEANS_HAZARD || suspect->guess == SURE_MEANS_LADDER) {
        roles = SURE_ROLE_BIT(sure_role_of(suspect->guess));
    }
    int count = 0;
    for (int i = 0; i < suspect->sample_count; i++) {
        SureRect piece = suspect->samples[i];
        SureRect middle = rect_around(sure_rect_center(piece), fmin(piece.width, piece.height) / 4);
        count += touches(loader, middle, roles);
    }
    return count / fmax(suspect->sample_count, 1);
}

static double share_resting(const Loader *loader, const Suspect *suspect)
{
    int count = 0;
    for (int i = 0; i < suspect->sample_count; i++) {
        count += touches(loader, rect_around(sure_rect_foot(suspect->samples[i]), 1), GROUND_ROLES);
    }
    return count / fmax(suspect->sample_count, 1);
}

double sure_share_of_level(const Loader *loader, const Suspect *suspect)
{
    double area = 0;
    for (int i = 0; i < suspect->sample_count; i++) {
        area += suspect->samples[i].width * suspect->samples[i].height;
    }
    area *= (double)suspect->count / fmax(suspect->sample_count, 1);
    return area / fmax(loader->level.bounds.width * loader->level.bounds.height, 1);
}

// A bare rectangle is there for the game to collide with, or to trigger something.
static bool are_blocks(const Loader *loader, const Suspect *suspect)
{
    const SureEntity *entity = suspect->entity;
    SureRect box = entity->bounds;
    if (box.width == 0 || box.height == 0) {
        return false;
    }
    if (!suspect->is_named) {
        return !entity->drawn && suspect->first->id < 0;
    }
    bool is_plank = box.width >= 2 * box.height && box.width >= 2 * loader->level.tile_size.x;
    return is_plank && box.height <= loader->level.tile_size.y &&
           share_resting(loader, suspect) < LITTLE;
}

bool sure_looks_like_ground(const Loader *loader, const Suspect *suspect)
{
    if (sure_share_of_level(loader, suspect) > MOST ||
        sure_share_covered(loader, suspect) > LITTLE) {
        return false;
    }
    if (suspect->entity) {
        return are_blocks(loader, suspect);
    }
    return suspect->tops > 0 && suspect->tops >= SHORTEST_LEDGE * suspect->ledges &&
           share_resting(loader, suspect) < LITTLE;
}

double sure_drop_from(const Loader *loader, SureVec2 feet, double width)
{
    if (touches(loader, (SureRect){feet.x - width / 2, feet.y - 1, width, 2}, GROUND_ROLES)) {
        return 0;
    }
    SureRect level = loader->level.bounds;
    double depth = fmax(level.y + level.height - feet.y, 0) + loader->level.tile_size.y;
    double least = INFINITY;
    for (int side = -1; side <= 1; side++) {
        SureHit hit;
        if (sure_world_cast_ray(loader->level.world, 0,
                                (SureVec2){feet.x + side * width / 2, feet.y}, (SureVec2){0, depth},
                                sure_filter_default(), &hit)) {
            least = fmin(least, hit.fraction * depth);
        }
    }
    return least;
}

typedef struct Sounding {
    double from;
    Suspect *found;
    double top;
    const Suspect *around; // the last that reaches above `from`, as a backdrop does
} Sounding;

static void sound(const Kind *kind, SureRect bounds, int entity, void *context)
{
    (void)entity;
    Sounding *sounding = context;
    Suspect *suspect = kind->suspect;
    if (!suspect || suspect->meaning || suspect->is_settled || suspect->layer->is_scenery) {
        return;
    }
    if (bounds.y < sounding->from) {
        sounding->around = suspect;
    } else if (suspect != sounding->around && bounds.y < sounding->top) {
        sounding->found = suspect;
        sounding->top = bounds.y;
    }
}

Suspect *sure_suspect_under(const Loader *loader, SureVec2 feet, double depth)
{
    double slack = loader->level.tile_size.y / 2;
    Sounding sounding = {.from = feet.y - slack, .top = INFINITY};
    sure_visit_loaded(loader, (SureRect){feet.x, feet.y - slack - 1, 0, depth + slack + 1}, sound,
                      &sounding);
    return sounding.found;
}
