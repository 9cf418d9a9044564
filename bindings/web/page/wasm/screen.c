// Draws a frame with the program's software canvas, and hands over its pixels and its captions.
// The captions are left to the browser, whose fonts have every alphabet.
#include "page.h"

#include <math.h>

// Each pixel of the picture covers `grain` pixels of the screen, across and down.
void FROM_JS(show_picture)(const void *rgba, int width, int height, int grain);

// `text` is NULL when there is none of that kind. The place is in pixels of the screen.
void FROM_JS(show_caption)(CaptionKind kind, const char *text, int x, int y, double opacity);

static Canvas canvas;

// The finest that draws no more than `most_pixels`, and keeps enlarged art at a whole zoom. It
// stops where a pixel of art of the usual scale would be lost.
static int choose_grain(int width, int height, double zoom, double most_pixels)
{
    int coarsest = (int)(zoom * fmax(1, page.setup.scale));
    int grain = held_within((int)ceil(sqrt((double)width * height / most_pixels)), 1, coarsest);
    while (grain < zoom && (int)zoom % grain != 0) {
        grain++;
    }
    return grain;
}

static void make_rgba(Canvas *picture)
{
    uint32_t *pixels = picture->pixels;
    int count = picture->width * picture->height;
    for (int i = 0; i < count; i++) {
        uint32_t argb = pixels[i];
        pixels[i] = (argb & 0xff00ff00U) | (argb >> 16 & 0xffU) | (argb & 0xffU) << 16;
    }
}

static void show_captions(const View *view, int grain)
{
    for (int kind = 0; kind < CAPTION_KINDS; kind++) {
        Caption caption;
        bool shows = scene_caption(page.scene, view, canvas_bounds(&canvas), kind, &caption);
        js_show_caption(kind, shows ? caption.text : NULL, caption.x * grain, caption.y * grain,
                        caption.opacity);
    }
}

// In pixels of the screen. The camera keeps the hero out of the margins, which are under the
// thumbs.
const char *TO_JS(draw)(int width, int height, int left, int right, int bottom, double most_pixels)
{
    double zoom = scene_zoom(page.scene, width, height);
    int grain = choose_grain(width, height, zoom, most_pixels);
    int across = (width + grain - 1) / grain;
    int down = (height + grain - 1) / grain;
    if ((across != canvas.width || down != canvas.height) &&
        !canvas_resize(&canvas, across, down, &page.error)) {
        return page_outcome(false);
    }
    Box stage = {left / grain, 0, held_within(across - (left + right) / grain, 1, across),
                 held_within(down - bottom / grain, 1, down)};
    View view = scene_view(page.scene, &canvas, stage, zoom / grain, sure_clock_alpha(&page.clock));
    scene_draw_back(page.scene, &view);
    scene_draw_front(page.scene, &view);
    make_rgba(&canvas);
    js_show_picture(canvas.pixels, canvas.width, canvas.height, grain);
    show_captions(&view, grain);
    return page_outcome(true);
}
