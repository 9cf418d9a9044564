#include "setup/nearby.h"

#include "platform/folder.h"

#include <string.h>

// .git is a folder, or a file in a worktree or a submodule.
static bool is_beside_repository(const char *path)
{
    static const char *const MARKS[] = {".git", ".hg", ".svn"};
    char mark[SURE_MAX_PATH];
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        if (sure_path_resolve(path, MARKS[i], mark, sizeof mark, NULL) &&
            sure_file_stamp(mark) != 0) {
            return true;
        }
    }
    return false;
}

// Above a network share on Windows there is no folder, and asking for a file there takes long.
static bool is_in_a_folder(const char *path)
{
    char folder[SURE_MAX_PATH];
    return sure_path_resolve(path, ".", folder, sizeof folder, NULL) &&
           (!*folder || folder_exists(folder));
}

bool nearby_character_file(const char *level, char path[SURE_MAX_PATH])
{
    if (!sure_path_resolve(level, NEARBY_FILE_NAME, path, SURE_MAX_PATH, NULL)) {
        return false;
    }
    while (!sure_files_exist(NULL, path)) {
        char above[SURE_MAX_PATH];
        // The folder above the root of the disk is that root again.
        if (is_beside_repository(path) ||
            !sure_path_resolve(path, "../" NEARBY_FILE_NAME, above, sizeof above, NULL) ||
            !is_in_a_folder(above) ||
            sure_file_identity(above).number == sure_file_identity(path).number) {
            return false;
        }
        memcpy(path, above, strlen(above) + 1);
    }
    return true;
}
