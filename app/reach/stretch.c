#include "reach/stretch.h"

#include <math.h>
#include <stdlib.h>

// Places this many spacings apart are one stretch: two, and a little for rounding.
static const double JOINED_SPACINGS = 2.1;

static int compare_left_ends(const void *a, const void *b)
{
    SureVec2 first = ((const Stretch *)a)->left;
    SureVec2 second = ((const Stretch *)b)->left;
    if (first.x != second.x) {
        return (first.x > second.x) - (first.x < second.x);
    }
    return (first.y > second.y) - (first.y < second.y);
}

static Stretch *stretch_to_extend(const Stretches *joined, const Stretch *place, double gap)
{
    for (int i = joined->count - 1; i >= 0; i--) {
        Stretch *stretch = &joined->items[i];
        if (stretch->platform.index == place->platform.index &&
            place->left.x - stretch->right.x <= gap &&
            fabs(place->left.y - stretch->right.y) <= gap) {
            return stretch;
        }
    }
    return NULL;
}

// Starts from a stretch for each place, and joins them in the same array.
static void join(Stretches *stretches, double gap)
{
    qsort(stretches->items, (size_t)stretches->places, sizeof(Stretch), compare_left_ends);
    for (int i = 0; i < stretches->places; i++) {
        Stretch place = stretches->items[i];
        Stretch *stretch = stretch_to_extend(stretches, &place, gap);
        if (stretch) {
            stretch->right = place.right;
            stretch->places++;
        } else {
            stretches->items[stretches->count++] = place;
        }
    }
}

bool place_only_in(const SurePlace *place, const Survey *other)
{
    const SurePlace *twin = sure_reach_place_at(other->reach, place->position, place->platform);
    return place->status != SURE_PLACE_NOT_REACHED &&
           (!twin || twin->status == SURE_PLACE_NOT_REACHED);
}

static Stretches gather(const Survey *survey, SurePlaceStatus status, const Survey *other)
{
    const SureReachResult *result = &survey->result;
    Stretches stretches = {.items = calloc(1 + (size_t)result->place_count, sizeof(Stretch))};
    for (int i = 0; i < result->place_count; i++) {
        const SurePlace *place = &result->places[i];
        bool wanted = other ? place_only_in(place, other) : place->status == status;
        if (wanted && stretches.items) {
            stretches.items[stretches.places] =
                (Stretch){place->position, place->position, place->platform, 1};
        }
        stretches.places += wanted;
    }
    if (stretches.items) {
        join(&stretches, JOINED_SPACINGS * result->place_spacing);
    }
    return stretches;
}

Stretches stretches_with(const Survey *survey, SurePlaceStatus status)
{
    return gather(survey, status, NULL);
}

Stretches stretches_only_in(const Survey *survey, const Survey *other)
{
    return gather(survey, SURE_PLACE_REACHED, other);
}
