// Cutting a sprite down to a rectangle.
#include "formats/level/art.h"

#include "base/assert.h"

#include <math.h>

// A stretch of one axis.
typedef struct Extent {
    double start, length;
} Extent;

// Cuts `place` down to `limit`, and `source` by the same shares. False when nothing is left.
static bool crop_axis(Extent *place, Extent *source, Extent limit, bool flipped)
{
    double before = fmax(limit.start - place->start, 0);
    double after = fmax(place->start + place->length - (limit.start + limit.length), 0);
    if (before + after >= place->length) {
        return false;
    }
    double scale = source->length / place->length;
    if (flipped) {
        source->start += after * scale;
    } else {
        source->start += before * scale;
    }
    source->length -= (before + after) * scale;
    place->start += before;
    place->length -= before + after;
    return true;
}

bool sure_crop_sprite(SureSprite *sprite, SureRect limit)
{
    if (limit.width <= 0 || limit.height <= 0) {
        return true;
    }
    SURE_ASSERT(sprite->rotation == 0 && sprite->frame_count == 0);
    Extent x = {sprite->destination.x, sprite->destination.width};
    Extent y = {sprite->destination.y, sprite->destination.height};
    Extent source_x = {sprite->source.x, sprite->source.width};
    Extent source_y = {sprite->source.y, sprite->source.height};
    if (!crop_axis(&x, &source_x, (Extent){limit.x, limit.width}, sprite->flip_x) ||
        !crop_axis(&y, &source_y, (Extent){limit.y, limit.height}, sprite->flip_y)) {
        return false;
    }
    sprite->destination = (SureRect){x.start, y.start, x.length, y.length};
    sprite->source = (SureRect){source_x.start, source_y.start, source_x.length, source_y.length};
    return true;
}
