// A PNG cannot be stopped half written, so the work is sized beforehand, from what each part costs.
#include "reach/chart_limits.h"

#include "draw/image.h"
#include "reach/chart.h"

#include <math.h>

// What one item of a kind costs, and the share of the time and the memory that the kind may take.
// The times are about twice those measured on the machine of docs/performance.md.
typedef struct Cost {
    double seconds, bytes;
    double time_share, memory_share;
} Cost;

// The canvas has 4 bytes, and the encoder makes up to four copies of 3 each.
static const Cost PIXEL = {2e-7, 16, 0.5, 0.6};
// A list that has just doubled has room for twice its marks.
static const Cost MARK = {5e-7, 2 * sizeof(Mark), 0.1, 0.2};
// Decoded, and then copied. The art is freed before the encoder starts, so their shares overlap.
static const Cost IMAGE_PIXEL = {4e-8, 8, 0.2, 0.6};
// A tile or an object, in one layer.
static const Cost TILE = {5e-7, 0, 0.2, 0};

// However low the limits, a map is worth this much: about 1 MB and 0.5 MB.
static const double LEAST_PIXELS = 256 * 256;
static const double LEAST_MARKS = 4096;

static double most_of(Cost cost, double seconds, double bytes, const char **cause)
{
    double in_time = seconds * cost.time_share / cost.seconds;
    double in_memory = cost.bytes > 0 ? bytes * cost.memory_share / cost.bytes : HUGE_VAL;
    *cause = in_time < in_memory ? "time" : "memory";
    return fmin(in_time, in_memory);
}

static void count_sprite(const SureSprite *sprite, void *count)
{
    (void)sprite;
    ++*(double *)count;
}

// Collision has no count of its own, so every cell is taken to be filled. Sprites are counted only
// until there are more than `most`.
static bool has_more_tiles_than(const SureLevel *level, double most)
{
    double count = level->entity_count;
    double tile_area = level->tile_size.x * level->tile_size.y;
    for (int i = 0; tile_area > 0 && i < level->room_count; i++) {
        SureRect room = level->rooms[i].bounds;
        count += level->rooms[i].loaded ? room.width * room.height / tile_area : 0;
    }
    for (int i = 0; count <= most && i < level->layer_count; i++) {
        sure_level_sprites(level, i, count_sprite, &count);
    }
    return count > most;
}

static double count_image_pixels(const SureLevel *level)
{
    double count = 0;
    for (int i = 0; i < level->image_count; i++) {
        count += level->images[i].missing ? 0 : image_pixel_count(level->images[i].path);
    }
    return count;
}

MapLimits map_limits(const SureLevel *level, double seconds, double bytes)
{
    MapLimits limits = {0};
    limits.most_pixels = fmax(LEAST_PIXELS, most_of(PIXEL, seconds, bytes, &limits.pixels_cause));
    limits.most_marks = fmax(LEAST_MARKS, most_of(MARK, seconds, bytes, &limits.marks_cause));
    limits.has_art =
        !has_more_tiles_than(level, most_of(TILE, seconds, bytes, &limits.art_cause)) &&
        count_image_pixels(level) <= most_of(IMAGE_PIXEL, seconds, bytes, &limits.art_cause);
    return limits;
}
