// Where a pack finds its level's images.
#ifndef APP_PACK_IMAGES_H
#define APP_PACK_IMAGES_H

#include "cli/texts.h"
#include "surefoot/level.h"

// Adds the path of each image from the folder of the file `pack`. None is absolute.
bool pack_image_paths(const SureLevel *level, const char *pack, Texts *paths, SureError *error);

// Warns of what would keep a game on another computer from drawing them.
void pack_tell_of_images(const SureLevel *level, const char *pack);

// Saves the images of a built-in level beside `pack`, but never over a file that differs.
bool pack_save_builtin_images(const SureLevel *level, const char *pack, SureError *error);

#endif
