// Colours are counted in bins of 6 bits a channel. The group of bins with the largest squared error
// is split in two until there are enough groups, and each group's mean becomes a colour.
#include "output/palette.h"

#include <math.h>
#include <stdlib.h>

enum {
    BIN_COUNT = 1 << 18
};

// How much the eye minds an error in blue, green and red.
static const double CHANNEL_WEIGHT[3] = {2, 4, 3};

typedef struct Bin {
    uint32_t color;  // the first that fell in it
    uint32_t pixels; // stops at its maximum
} Bin;

struct Palette {
    Bin bins[BIN_COUNT];
    uint8_t nearest[BIN_COUNT]; // an index plus 1, or 0 while unknown
    uint32_t colors[PALETTE_MAX_COLORS];
    int count;
};

typedef struct Group {
    Bin *bins;
    int count;
    int widest; // the channel that varies most
    double mean[3], error;
} Group;

static uint32_t bin_of(uint32_t pixel)
{
    return (pixel >> 2 & 0x3f) | (pixel >> 4 & 0xfc0) | (pixel >> 6 & 0x3f000);
}

static int channel_of(uint32_t color, int channel)
{
    return (int)(color >> 8 * channel & 255);
}

Palette *palette_create(void)
{
    return calloc(1, sizeof(Palette));
}

void palette_destroy(Palette *palette)
{
    free(palette);
}

void palette_study(Palette *palette, const Canvas *frame)
{
    for (size_t i = 0; i < (size_t)frame->width * (size_t)frame->height; i++) {
        Bin *bin = &palette->bins[bin_of(frame->pixels[i])];
        bin->color = bin->pixels ? bin->color : frame->pixels[i];
        bin->pixels += bin->pixels < UINT32_MAX;
    }
}

static Group group_of(Bin *bins, int count)
{
    Group group = {.bins = bins, .count = count};
    double total = 0;
    double sums[3] = {0};
    double squares[3] = {0};
    for (int i = 0; i < count; i++) {
        // A bin weighs the square root of its pixels, so that a wide sky does not crowd out the
        // hero.
        double weight = sqrt(bins[i].pixels);
        total += weight;
        for (int channel = 0; channel < 3; channel++) {
            double value = channel_of(bins[i].color, channel);
            sums[channel] += weight * value;
            squares[channel] += weight * value * value;
        }
    }
    for (int channel = 0; channel < 3 && count > 0; channel++) {
        group.mean[channel] = sums[channel] / total;
        double error =
            CHANNEL_WEIGHT[channel] * (squares[channel] - sums[channel] * group.mean[channel]);
        if (count > 1 && error > group.error) {
            group.error = error;
            group.widest = channel;
        }
    }
    return group;
}

// Moves the bins below the mean into a new group.
static Group split(Group *group)
{
    Bin *bins = group->bins;
    int low = 0;
    for (int i = 0; i < group->count; i++) {
        if (channel_of(bins[i].color, group->widest) < group->mean[group->widest]) {
            Bin bin = bins[i];
            bins[i] = bins[low];
            bins[low++] = bin;
        }
    }
    *group = group_of(bins + low, group->count - low);
    return group_of(bins, low);
}

int palette_choose(Palette *palette, uint32_t colors[PALETTE_MAX_COLORS])
{
    int used = 0;
    for (int i = 0; i < BIN_COUNT; i++) {
        if (palette->bins[i].pixels) {
            palette->bins[used++] = palette->bins[i];
        }
    }
    Group groups[PALETTE_MAX_COLORS] = {group_of(palette->bins, used)};
    int count = 1;
    for (; count < PALETTE_MAX_COLORS; count++) {
        Group *worst = groups;
        for (int i = 1; i < count; i++) {
            worst = groups[i].error > worst->error ? &groups[i] : worst;
        }
        if (worst->error == 0) {
            break;
        }
        groups[count] = split(worst);
    }
    for (int i = 0; i < count; i++) {
        colors[i] = 0;
        for (int channel = 0; channel < 3; channel++) {
            colors[i] |= (uint32_t)lround(groups[i].mean[channel]) << 8 * channel;
        }
        palette->colors[i] = colors[i];
    }
    palette->count = count;
    return count;
}

static int find_nearest(const Palette *palette, uint32_t pixel)
{
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i < palette->count; i++) {
        double distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            int gap = channel_of(pixel, channel) - channel_of(palette->colors[i], channel);
            distance += CHANNEL_WEIGHT[channel] * gap * gap;
        }
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

int palette_index(Palette *palette, uint32_t pixel)
{
    uint8_t *known = &palette->nearest[bin_of(pixel)];
    if (*known == 0) {
        *known = (uint8_t)(find_nearest(palette, pixel) + 1);
    }
    return *known - 1;
}
