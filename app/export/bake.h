// Bakes a setup into the JSON that the web page plays; bindings/web/page/wasm/baked.c reads it.
// Each function adds fields to the object that it is given. Every number keeps all its bits.
//
// The page's files are in base64, under "files" as they are and under "deflated" after zlib. They
// are named by their job, such as "level" and "sheet", and never by their path.
#ifndef APP_EXPORT_BAKE_H
#define APP_EXPORT_BAKE_H

#include "draw/image.h"
#include "output/json.h"
#include "setup/setup.h"

// The packed level and the images that it shows. The root must have "files" and "deflated".
bool bake_level(cJSON *root, Setup *setup, SureError *error);

// The tuning, the character file, the camera, the controls, the sprite and the sounds.
bool bake_hero(cJSON *root, const Setup *setup, SureError *error);

void bake_point(cJSON *object, const char *key, SureVec2 point);

// False when out of memory.
bool bake_deflated(cJSON *object, const char *key, const void *bytes, size_t size);

// A file's bytes, from the disk or the built-in folder; nothing when it cannot be read.
void bake_file(cJSON *object, const char *key, const char *path);

// An image as a PNG or a JPEG, which are all that the page decodes. On failure it adds nothing.
bool bake_image(cJSON *object, const char *key, const char *path, ImageUse use, SureError *error);

#endif
