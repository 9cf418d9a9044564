// The size of an image, in any format that the program draws.
#ifndef SURE_FORMATS_IMAGE_H
#define SURE_FORMATS_IMAGE_H

#include "surefoot/files.h"

// In pixels; 0 by 0 when the file is missing or is no image. `files` may be NULL for the disk.
SureVec2 sure_image_size(const SureFiles *files, const char *path);

#endif
