// Finds the character file that goes with a level.
#ifndef APP_SETUP_NEARBY_H
#define APP_SETUP_NEARBY_H

#include "surefoot/files.h"

#define NEARBY_FILE_NAME "surefoot.ini"

// Looks for surefoot.ini beside the level and then in each folder above it, as far as the root of
// the repository, or of the disk when there is no repository.
bool nearby_character_file(const char *level, char path[SURE_MAX_PATH]);

#endif
