#include "formats/aseprite/blend.h"

#include <math.h>

// Red, green and blue, from 0 to 1.
typedef struct Rgb {
    double channel[3];
} Rgb;

static Rgb rgb_of(SureAseColor color)
{
    return (Rgb){{color.r / 255.0, color.g / 255.0, color.b / 255.0}};
}

static double hard_light(double under, double top)
{
    if (top < 0.5) {
        return 2 * under * top;
    }
    return 1 - 2 * (1 - under) * (1 - top);
}

static double soft_light(double under, double top)
{
    if (top <= 0.5) {
        return under - (1 - 2 * top) * under * (1 - under);
    }
    double lifted = sqrt(under);
    if (under <= 0.25) {
        lifted = ((16 * under - 12) * under + 4) * under;
    }
    return under + (2 * top - 1) * (lifted - under);
}

// A quotient that stops at 1, and in which 0 / 0 is 0.
static double divide(double dividend, double divisor)
{
    if (dividend <= 0) {
        return 0;
    }
    if (dividend >= divisor) {
        return 1;
    }
    return dividend / divisor;
}

static double mix_channel(double under, double top, SureBlendMode mode)
{
    switch (mode) {
    case SURE_BLEND_MULTIPLY:
        return under * top;
    case SURE_BLEND_SCREEN:
        return under + top - under * top;
    case SURE_BLEND_OVERLAY:
        return hard_light(top, under); // NOLINT(readability-suspicious-call-argument): so defined
    case SURE_BLEND_DARKEN:
        return fmin(under, top);
    case SURE_BLEND_LIGHTEN:
        return fmax(under, top);
    case SURE_BLEND_COLOR_DODGE:
        return divide(under, 1 - top);
    case SURE_BLEND_COLOR_BURN:
        return 1 - divide(1 - under, top);
    case SURE_BLEND_HARD_LIGHT:
        return hard_light(under, top);
    case SURE_BLEND_SOFT_LIGHT:
        return soft_light(under, top);
    case SURE_BLEND_DIFFERENCE:
        return fabs(under - top);
    case SURE_BLEND_EXCLUSION:
        return under + top - 2 * under * top;
    case SURE_BLEND_ADDITION:
        return fmin(under + top, 1);
    case SURE_BLEND_SUBTRACT:
        return fmax(under - top, 0);
    case SURE_BLEND_DIVIDE:
        return divide(under, top);
    default:
        return top;
    }
}

static double lowest(Rgb color)
{
    return fmin(color.channel[0], fmin(color.channel[1], color.channel[2]));
}

static double highest(Rgb color)
{
    return fmax(color.channel[0], fmax(color.channel[1], color.channel[2]));
}

static double saturation(Rgb color)
{
    return highest(color) - lowest(color);
}

static double luminosity(Rgb color)
{
    return 0.3 * color.channel[0] + 0.59 * color.channel[1] + 0.11 * color.channel[2];
}

static Rgb with_saturation(Rgb color, double wanted)
{
    Rgb result;
    for (int i = 0; i < 3; i++) {
        result.channel[i] = wanted * divide(color.channel[i] - lowest(color), saturation(color));
    }
    return result;
}

// A colour that would leave the range is pulled towards the grey of that luminosity.
static Rgb with_luminosity(Rgb color, double wanted)
{
    double own = luminosity(color);
    double spread =
        fmin(divide(wanted, own - lowest(color)), divide(1 - wanted, highest(color) - own));
    for (int i = 0; i < 3; i++) {
        color.channel[i] = wanted + (color.channel[i] - own) * spread;
    }
    return color;
}

// The colour that a mode makes of two opaque ones.
static Rgb mix(Rgb under, Rgb top, SureBlendMode mode)
{
    switch (mode) {
    case SURE_BLEND_HUE:
        return with_luminosity(with_saturation(top, saturation(under)), luminosity(under));
    case SURE_BLEND_SATURATION:
        return with_luminosity(with_saturation(under, saturation(top)), luminosity(under));
    case SURE_BLEND_COLOR:
        return with_luminosity(top, luminosity(under));
    case SURE_BLEND_LUMINOSITY:
        return with_luminosity(under, luminosity(top));
    default:
        for (int i = 0; i < 3; i++) {
            top.channel[i] = mix_channel(under.channel[i], top.channel[i], mode);
        }
        return top;
    }
}

static Rgb between(Rgb from, Rgb to, double share)
{
    for (int i = 0; i < 3; i++) {
        from.channel[i] += (to.channel[i] - from.channel[i]) * share;
    }
    return from;
}

static uint8_t to_byte(double value)
{
    return (uint8_t)lround(value * 255);
}

SureAseColor sure_blend(SureAseColor under, SureAseColor top, SureBlendMode mode, double opacity)
{
    if (top.a == 0 || opacity <= 0) {
        return under;
    }
    if (top.a == 255 && opacity >= 1 && mode == SURE_BLEND_NORMAL) {
        return top;
    }
    double top_alpha = top.a / 255.0 * opacity;
    double under_alpha = under.a / 255.0;
    double alpha = top_alpha + under_alpha * (1 - top_alpha);
    // A mode acts as far as there is something underneath. The second term is Aseprite's own.
    double strength = under_alpha + (1 - under_alpha) * under_alpha * top_alpha;
    Rgb mixed = between(rgb_of(top), mix(rgb_of(under), rgb_of(top), mode), strength);
    Rgb result = between(rgb_of(under), mixed, top_alpha / alpha);
    return (SureAseColor){to_byte(result.channel[0]), to_byte(result.channel[1]),
                          to_byte(result.channel[2]), to_byte(alpha)};
}
