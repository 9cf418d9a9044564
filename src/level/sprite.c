// What both the readers and drawing do with a sprite.
#include "base/exact.h"

#include "base/rect.h"
#include "base/transform.h"
#include "level/storage.h"

#include <math.h>

uint32_t sure_tint(uint32_t color, uint32_t tint)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((color >> shift & 0xFF) * (tint >> shift & 0xFF) + 127) / 255 << shift;
    }
    return product;
}

SureRect sure_sprite_bounds(const SureSprite *sprite)
{
    SureRect box = sprite->destination;
    if (sprite->rotation == 0) {
        return box;
    }
    Transform turn = sure_turn(sprite->rotation, sure_rect_center(box));
    return sure_transform_rect(&turn,
                               (SureRect){-box.width / 2, -box.height / 2, box.width, box.height});
}

const OwnedCell *sure_find_owned_cell(const CellOwners *owners, int column, int row)
{
    size_t low = 0;
    for (size_t high = owners ? owners->count : 0; low < high;) {
        size_t middle = (low + high) / 2;
        const OwnedCell *cell = &owners->cells[middle];
        if (cell->row == row && cell->column == column) {
            return cell;
        }
        if (cell->row < row || (cell->row == row && cell->column < column)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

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
    if (limit.width <= 0 || limit.height <= 0 || sprite->rotation != 0) {
        return true;
    }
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
