// Finding the .tiled-project file that a map belongs to.
#ifndef SURE_FORMATS_TILED_PROJECT_H
#define SURE_FORMATS_TILED_PROJECT_H

#include "formats/level/loader.h"

// The path of the project, which lasts as long as the level; NULL when there is none.
const char *sure_tiled_find_project(Loader *loader);

#endif
