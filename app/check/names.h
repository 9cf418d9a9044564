// The names of a stage's files in an output folder.
#ifndef APP_CHECK_NAMES_H
#define APP_CHECK_NAMES_H

#include "check/stage.h"

// Such as `world-Level_3-1f0c9a52d47be308`: the stage in plain letters, and a hash of its name and
// of the way from `folder`, an absolute path, to its file. So no two stages share a name, and a
// stage keeps its own when the game and the folder move together. NULL when memory runs out.
char *stage_file_name(const Stage *stage, const char *folder);

#endif
