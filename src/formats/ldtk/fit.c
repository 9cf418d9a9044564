// The ways in which LDtk fits a tile into an entity.
#include "formats/ldtk/ldtk.h"

#include "formats/common/names.h"

#include <math.h>

// Past this many repeats along an axis, a tile is stretched instead.
#define MAX_REPEATS 256

// A stretch of a tile along one axis, and the stretch of the entity that it repeats over.
typedef struct Span {
    double source, source_length, place, length;
} Span;

static void add(Loader *loader, SpriteList *sprites, SureSprite sprite)
{
    if (sprite.destination.width > 0 && sprite.destination.height > 0 &&
        sure_spend_pieces(loader, 1)) {
        (void)LIST_ADD(&loader->kept, *sprites, sprite);
    }
}

static int repeat_count(Span span)
{
    bool is_empty = span.source_length <= 0 || span.length <= 0;
    if (is_empty) {
        return 0;
    }
    return (int)fmin(ceil(span.length / span.source_length), MAX_REPEATS);
}

// One repeat of a span. The last is cut short.
static Span repeat_of(Span span, int index)
{
    double step = fmax(span.source_length, span.length / MAX_REPEATS);
    double length = fmin(step, span.length - index * step);
    return (Span){span.source, span.source_length * length / step, span.place + index * step,
                  length};
}

static void repeat(Loader *loader, SpriteList *sprites, SureSprite sprite, Span across, Span down)
{
    for (int row = 0; row < repeat_count(down) && !sure_failed(loader); row++) {
        for (int column = 0; column < repeat_count(across); column++) {
            Span x = repeat_of(across, column);
            Span y = repeat_of(down, row);
            sprite.source = (SureRect){x.source, y.source, x.source_length, y.source_length};
            sprite.destination = (SureRect){x.place, y.place, x.length, y.length};
            add(loader, sprites, sprite);
        }
    }
}

// The start, the middle or the end of a span with the given borders.
static Span slice(Span span, double first, double last, int index)
{
    first = fmax(0, fmin(first, span.length / 2));
    last = fmax(0, fmin(last, span.length / 2));
    Span slices[] = {
        {span.source, first, span.place, first},
        {span.source + first, span.source_length - first - last, span.place + first,
         span.length - first - last},
        {span.source + span.source_length - last, last, span.place + span.length - last, last}};
    return slices[index];
}

// Scales a span about the pivot, and cuts off what then sticks out if `crops`.
static Span scale_span(Span span, double scale, double pivot, bool crops)
{
    double length = span.source_length * scale;
    if (crops && length > span.length) {
        double shown = span.length / scale;
        return (Span){span.source + (span.source_length - shown) * pivot, shown, span.place,
                      span.length};
    }
    return (Span){span.source, span.source_length, span.place + (span.length - length) * pivot,
                  length};
}

void sure_ldtk_fit_tile(Loader *loader, SpriteList *sprites, SureSprite sprite, const char *mode,
                        SureVec2 pivot, const double borders[4])
{
    SureRect from = sprite.source;
    SureRect to = sprite.destination;
    if (from.width <= 0 || from.height <= 0 || to.width <= 0 || to.height <= 0) {
        return;
    }
    Span x = {from.x, from.width, to.x, to.width};
    Span y = {from.y, from.height, to.y, to.height};
    if (sure_name_is(mode, "repeat nineslice")) {
        bool is_sliced = sure_name_is(mode, "nineslice");
        const double *edge = is_sliced ? borders : (const double[4]){0};
        for (int i = 0; i < 9; i++) {
            repeat(loader, sprites, sprite, slice(x, edge[3], edge[1], i % 3),
                   slice(y, edge[0], edge[2], i / 3));
        }
        return;
    }
    if (!sure_name_is(mode, "stretch")) {
        double wide = to.width / from.width;
        double tall = to.height / from.height;
        double scale = fmin(wide, tall);
        if (sure_name_is(mode, "cover")) {
            scale = fmax(wide, tall);
        } else if (sure_name_has(mode, "full crop")) {
            scale = 1;
        }
        bool crops = !sure_name_has(mode, "uncropped");
        x = scale_span(x, scale, pivot.x, crops);
        y = scale_span(y, scale, pivot.y, crops);
    }
    sprite.source = (SureRect){x.source, y.source, x.source_length, y.source_length};
    sprite.destination = (SureRect){x.place, y.place, x.length, y.length};
    add(loader, sprites, sprite);
}
