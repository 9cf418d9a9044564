#include "setup/playlist.h"

#include "check/files.h"
#include "check/sniff.h"
#include "platform/folder.h"

#include <stdlib.h>
#include <string.h>

// A Tiled map or a pack is one stage, and the game's others are the files beside it.
static bool is_one_of_a_folder(const SureLevel *level)
{
    return level->is_packed || strcmp(level->format, "Tiled TMX") == 0 ||
           strcmp(level->format, "Tiled JSON") == 0;
}

bool playlist_is_likely(const Setup *setup)
{
    const SureLevel *level = setup->level;
    bool has_others = setup->stages != NULL;
    for (int i = 0; i < level->room_count; i++) {
        has_others |= !level->rooms[i].loaded;
    }
    return has_others || is_one_of_a_folder(level);
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strpbrk(dot, "/\\") ? dot : "";
}

typedef struct MapFinder {
    const char *beside; // the map that is open
    Texts *paths;
} MapFinder;

// A game often keeps each map twice, as it is edited and as it is exported, so only those with the
// same extension count.
static void consider_file(const char *name, void *context)
{
    const MapFinder *finder = context;
    char path[SURE_MAX_PATH];
    if (*name != '.' && strcmp(extension_of(name), extension_of(finder->beside)) == 0 &&
        sure_path_resolve(finder->beside, name, path, sizeof path, NULL) &&
        sure_files_exist(NULL, path) && sniff_file(path) == CONTENT_LEVEL) {
        texts_add(finder->paths, path);
    }
}

static bool list_maps(Playlist *playlist, const char *map, SureError *error)
{
    Texts *paths = &playlist->names;
    char folder[SURE_MAX_PATH];
    if (!sure_path_resolve(map, ".", folder, sizeof folder, error) ||
        !folder_list(*folder ? folder : ".", consider_file, &(MapFinder){map, paths}, error)) {
        return false;
    }
    sort_naturally(paths);
    uint64_t own = sure_file_identity(map).number;
    for (int i = 0; i < paths->count; i++) {
        if (sure_file_identity(paths->items[i]).number == own) {
            playlist->current = i;
        }
    }
    return true;
}

// The name of the stage that is loaded, or of the one room that is, or "".
static const char *loaded_name(const SureLevel *level)
{
    const char *room = "";
    int count = 0;
    for (int i = 0; i < level->room_count; i++) {
        if (level->rooms[i].loaded) {
            room = level->rooms[i].name;
            count++;
        }
    }
    return !*level->stage && count == 1 ? room : level->stage;
}

static bool list_stages(Playlist *playlist, const Setup *setup, SureError *error)
{
    SetupRequest request = setup->request;
    request.input = NULL;
    SureProject *project = setup_open_project(&request, error);
    if (!project) {
        return false;
    }
    const char *loaded = loaded_name(setup->level);
    for (int i = 0; i < project->stage_count; i++) {
        texts_add(&playlist->names, project->stages[i].name);
        if (project->stage_count == 1 || strcmp(project->stages[i].name, loaded) == 0) {
            playlist->current = i;
        }
    }
    sure_project_destroy(project);
    return true;
}

bool playlist_open(Playlist *playlist, const Setup *setup, SureError *error)
{
    *playlist = (Playlist){.has_maps = is_one_of_a_folder(setup->level), .current = -1};
    bool ok = playlist->has_maps ? list_maps(playlist, setup->level_path, error)
                                 : list_stages(playlist, setup, error);
    return ok && (!playlist->names.lacks_memory || app_fail(error, "out of memory"));
}

void playlist_free(Playlist *playlist)
{
    texts_free(&playlist->names);
}

SetupRequest playlist_request(const Playlist *playlist, const Setup *setup, int index)
{
    SetupRequest request = setup->request;
    const char *name = playlist->names.items[index];
    request.input = NULL;
    request.level = playlist->has_maps ? name : request.level;
    request.stage = playlist->has_maps ? NULL : name;
    return request;
}
