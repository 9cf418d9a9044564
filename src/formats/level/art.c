#include "formats/level/art.h"

#include <math.h>

uint32_t sure_opacity(double opacity)
{
    return 0xFFFFFF00U | (uint32_t)lround(fmin(fmax(opacity, 0), 1) * 255);
}

SureLayer sure_plain_layer(const char *name)
{
    return (SureLayer){.name = name, .tint = UNTINTED, .parallax = {1, 1}};
}

SureSprite sure_plain_sprite(int image, SureRect source, SureRect destination)
{
    return (SureSprite){.image = image,
                        .color = UNTINTED,
                        .source = source,
                        .destination = destination,
                        .entity = -1};
}
