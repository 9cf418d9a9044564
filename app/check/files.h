// The level files that the paths of a command line lead to.
#ifndef APP_CHECK_FILES_H
#define APP_CHECK_FILES_H

#include "cli/command.h"
#include "cli/texts.h"

typedef struct LevelFile {
    char *path;
    char *fault; // for a folder that cannot be read; otherwise NULL
    uint64_t identity;
    bool is_stale; // a pack that differs from the source that was found with it
} LevelFile;

// A zeroed one is empty.
typedef struct LevelFiles {
    LevelFile *items;
    int count, capacity;
} LevelFiles;

// A path that is no folder is taken as it is. A folder is searched downward, in natural order, for
// what is meant to be a level, less any pack that is a copy of one. A file that is met twice is
// listed once. Fails only for lack of memory. Either way the list must be freed.
bool level_files_find(LevelFiles *files, const Arguments *arguments, SureError *error);
void level_files_free(LevelFiles *files);

// Orders names as a person would: whatever the case, and level2 before level10.
int natural_order(const char *a, const char *b);
void sort_naturally(Texts *names);

#endif
