// Arithmetic on premultiplied pixels, two channels at a time.
#ifndef APP_DRAW_PIXEL_H
#define APP_DRAW_PIXEL_H

#include <stdint.h>

// Every channel times amount / 255, rounded.
static inline uint32_t pixel_scale(uint32_t pixel, uint32_t amount)
{
    uint32_t even = (pixel & 0x00ff00ffU) * amount + 0x00800080U;
    uint32_t odd = (pixel >> 8 & 0x00ff00ffU) * amount + 0x00800080U;
    even = (even + (even >> 8 & 0x00ff00ffU)) >> 8 & 0x00ff00ffU;
    odd = (odd + (odd >> 8 & 0x00ff00ffU)) & 0xff00ff00U;
    return even | odd;
}

static inline uint32_t pixel_over(uint32_t top, uint32_t under)
{
    return top + pixel_scale(under, 255 - (top >> 24));
}

static inline uint32_t pixel_premultiply(uint32_t color)
{
    return pixel_scale(color | 0xff000000U, color >> 24);
}

#endif
