// Bakes a setup into the JSON that the web page plays; bindings/web/page/baked.js describes it.
// Each function adds fields to the object that it is given. Every number keeps all its bits.
#ifndef APP_EXPORT_BAKE_H
#define APP_EXPORT_BAKE_H

#include "draw/image.h"
#include "output/json.h"
#include "setup/setup.h"

// The world, its art and its signs.
bool bake_level(cJSON *parent, const Setup *setup, SureError *error);

// The tuning, the character file, the camera, the controls, the sprite and the sounds.
void bake_hero(cJSON *parent, const Setup *setup);

void bake_point(cJSON *object, const char *key, SureVec2 point);
void bake_rect(cJSON *object, const char *key, SureRect rect);

// A file's bytes, from the disk or the built-in folder; null when it cannot be read.
void bake_file(cJSON *object, const char *key, const char *path);

// An image in a format that every browser reads. On failure it adds null.
bool bake_image(cJSON *object, const char *key, const char *path, ImageUse use, SureError *error);

// The last part of a path. The page carries no more, since it is sent to other people.
const char *bake_file_name(const char *path);

#endif
