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

enum {
    NO_INDEX = -1,
    BUCKETS = 1 << 14
};

// A place that has joined a stretch.
typedef struct Joined {
    double x;
    int stretch;
    int earlier; // the place before it in its bucket, or NO_INDEX
} Joined;

// The places so far, in a hash table by rows that are `gap` high. Each list runs from right to
// left.
typedef struct Rows {
    double gap;
    int latest[BUCKETS];
    Joined places[];
} Rows;

static int *bucket_of(Rows *rows, double y, int rows_down)
{
    int64_t row = (int64_t)floor(y / rows->gap) + rows_down;
    return &rows->latest[(uint64_t)row % BUCKETS];
}

// The newest stretch whose right end is near a place, or NO_INDEX.
static int stretch_to_extend(const Stretches *joined, Rows *rows, const Stretch *place)
{
    int newest = NO_INDEX;
    for (int down = -1; down <= 1; down++) {
        for (int i = *bucket_of(rows, place->left.y, down);
             i != NO_INDEX && place->left.x - rows->places[i].x <= rows->gap;
             i = rows->places[i].earlier) {
            int index = rows->places[i].stretch;
            const Stretch *stretch = &joined->items[index];
            if (index > newest && stretch->platform.index == place->platform.index &&
                stretch->gravity == place->gravity &&
                fabs(place->left.y - stretch->right.y) <= rows->gap) {
                newest = index;
            }
        }
    }
    return newest;
}

// Swaps x and y on walls, so that every stretch runs along x. Doing it again undoes it.
static void lay_flat(Stretches *stretches)
{
    for (Stretch *at = stretches->items; at < stretches->items + stretches->places; at++) {
        if (at->gravity == SURE_GRAVITY_LEFT || at->gravity == SURE_GRAVITY_RIGHT) {
            at->left = (SureVec2){at->left.y, at->left.x};
            at->right = (SureVec2){at->right.y, at->right.x};
        }
    }
}

// Starts from a stretch for each place, and joins them in the same array.
static void join(Stretches *stretches, double gap)
{
    Rows *rows = malloc(sizeof *rows + (size_t)stretches->places * sizeof(Joined));
    if (!rows) {
        return;
    }
    rows->gap = gap;
    for (int i = 0; i < BUCKETS; i++) {
        rows->latest[i] = NO_INDEX;
    }
    qsort(stretches->items, (size_t)stretches->places, sizeof(Stretch), compare_left_ends);
    for (int i = 0; i < stretches->places; i++) {
        Stretch place = stretches->items[i];
        int index = stretch_to_extend(stretches, rows, &place);
        if (index == NO_INDEX) {
            index = stretches->count++;
            stretches->items[index] = place;
        } else {
            stretches->items[index].right = place.right;
            stretches->items[index].places++;
        }
        int *latest = bucket_of(rows, place.left.y, 0);
        rows->places[i] = (Joined){place.left.x, index, *latest};
        *latest = i;
    }
    free(rows);
}

bool place_only_in(const SurePlace *place, const Survey *other)
{
    const SurePlace *twin = sure_reach_place_at(other->reach, place->position, place->platform);
    return survey_is_finished(other) && place->status != SURE_PLACE_NOT_REACHED &&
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
                (Stretch){place->position, place->position, place->platform, place->gravity, 1};
        }
        stretches.places += wanted;
    }
    if (stretches.items) {
        lay_flat(&stretches);
        join(&stretches, JOINED_SPACINGS * result->place_spacing);
        lay_flat(&stretches);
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
