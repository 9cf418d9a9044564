// What the readers start a layer or a sprite from.
#ifndef SURE_FORMATS_ART_H
#define SURE_FORMATS_ART_H

#include "level/storage.h"
#include "surefoot/level.h"

// White with an alpha from 0 to 1.
uint32_t sure_opacity(double opacity);

// A layer that moves with the world, with nothing else special about it.
SureLayer sure_plain_layer(const char *name);

// A still, untinted sprite that belongs to no entity.
SureSprite sure_plain_sprite(int image, SureRect source, SureRect destination);

#endif
