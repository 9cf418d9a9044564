// Aseprite's blend modes. Most are those of the W3C's "Compositing and Blending".
#ifndef SURE_FORMATS_ASEPRITE_BLEND_H
#define SURE_FORMATS_ASEPRITE_BLEND_H

#include "formats/aseprite/document.h"

// In the order of the file's numbers.
typedef enum SureBlendMode {
    SURE_BLEND_NORMAL,
    SURE_BLEND_MULTIPLY,
    SURE_BLEND_SCREEN,
    SURE_BLEND_OVERLAY,
    SURE_BLEND_DARKEN,
    SURE_BLEND_LIGHTEN,
    SURE_BLEND_COLOR_DODGE,
    SURE_BLEND_COLOR_BURN,
    SURE_BLEND_HARD_LIGHT,
    SURE_BLEND_SOFT_LIGHT,
    SURE_BLEND_DIFFERENCE,
    SURE_BLEND_EXCLUSION,
    SURE_BLEND_HUE,
    SURE_BLEND_SATURATION,
    SURE_BLEND_COLOR,
    SURE_BLEND_LUMINOSITY,
    SURE_BLEND_ADDITION,
    SURE_BLEND_SUBTRACT,
    SURE_BLEND_DIVIDE,
    SURE_BLEND_MODE_COUNT
} SureBlendMode;

// `top` drawn over `under`, at an opacity from 0 to 1.
SureAseColor sure_blend(SureAseColor under, SureAseColor top, SureBlendMode mode, double opacity);

#endif
