// A map does not name its project, so the nearest one is taken: beside the map, or above it.
#include "formats/tiled/project.h"

#include "formats/common/folder.h"

#include <string.h>

#define EXTENSION ".tiled-project"

// macOS leaves a file with this prefix beside each one that it copies to another system.
#define APPLE_SIDECAR "._"

enum {
    MAX_FOLDERS_UP = 16
};

typedef struct Search {
    Loader *loader;
    const char *folder; // ends in a slash
    const char *first;  // the path of the project whose name sorts first
    int count;
} Search;

static void consider(const char *name, void *context)
{
    Search *search = context;
    const char *dot = strrchr(name, '.');
    if (!dot || strcmp(dot, EXTENSION) != 0 ||
        strncmp(name, APPLE_SIDECAR, strlen(APPLE_SIDECAR)) == 0) {
        return;
    }
    const char *path = sure_keep_path(search->loader, search->folder, name);
    if (!sure_files_exist(NULL, path)) {
        return;
    }
    search->count++;
    if (!search->first || strcmp(path, search->first) < 0) {
        search->first = path;
    }
}

// The folder `step` away from that of `from`, ending in a slash. NULL when that is too long.
static const char *folder_at(Loader *loader, const char *from, const char *step)
{
    char folder[SURE_MAX_PATH];
    if (!sure_path_resolve(from, step, folder, sizeof folder, NULL)) {
        return NULL;
    }
    if (!*folder) {
        return "./";
    }
    if (folder[strlen(folder) - 1] == '/') {
        return sure_arena_text(&loader->scratch, folder);
    }
    return sure_arena_format(&loader->scratch, "%s/", folder);
}

const char *sure_tiled_find_project(Loader *loader)
{
    const SureLevelOptions *options = loader->options;
    if (options->tiled_project) {
        if (!*options->tiled_project) {
            return NULL;
        }
        return sure_arena_text(&loader->kept, options->tiled_project);
    }
    if (options->files.read) {
        return NULL; // only the disk can be listed
    }
    Search search = {.loader = loader, .folder = folder_at(loader, loader->path, ".")};
    for (int up = 0; up <= MAX_FOLDERS_UP && search.folder && !search.first; up++) {
        sure_folder_list(search.folder, consider, &search);
        search.folder = folder_at(loader, search.folder, "..");
    }
    if (search.count > 1) {
        sure_warn(loader, "classes are taken from %s, the first of %d Tiled projects in its folder",
                  search.first, search.count);
    }
    return search.first;
}
