// Where things are on this computer. Paths are UTF-8.
#ifndef APP_PLATFORM_PLACES_H
#define APP_PLATFORM_PLACES_H

#include "surefoot/files.h"

// The folder from which Tiled runs the user's extensions. False when there is no home folder.
bool places_tiled_extensions(char path[SURE_MAX_PATH]);

// The full path of this program, or else just its name.
void places_program(char path[SURE_MAX_PATH]);

#endif
