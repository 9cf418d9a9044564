#include "pack/images.h"

#include "base/ascii.h"
#include "base/path.h"
#include "cli/command.h"
#include "platform/folder.h"
#include "setup/builtin.h"

#include <stdio.h>
#include <string.h>

// Links are not followed, since they are not when a level's paths are resolved.
static bool make_absolute(const char *path, char full[SURE_MAX_PATH])
{
    char here[SURE_MAX_PATH];
    char file_here[SURE_MAX_PATH + sizeof "/."];
    if (!path_from_root(".", here)) {
        return false;
    }
    snprintf(file_here, sizeof file_here, "%s/.", strcmp(here, "/") == 0 ? "" : here);
    if (!sure_path_resolve(file_here, path, full, SURE_MAX_PATH, NULL)) {
        return false;
    }
    full[0] = ascii_to_upper(full[0]); // c: and C: are one drive
    return true;
}

// The length of the folders that two absolute paths start with alike. 0 on different drives.
static size_t shared_folders(const char *from, const char *to)
{
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        if (from[i] == '/') {
            shared = i + 1;
        }
    }
    return shared;
}

// The way from the folder of one file to another, both absolute. False on different drives.
static bool make_relative(const char *from, const char *to, char way[SURE_MAX_PATH])
{
    size_t shared = shared_folders(from, to);
    size_t length = 0;
    for (const char *at = from + shared; *at && length < SURE_MAX_PATH; at++) {
        if (*at == '/') {
            length += (size_t)snprintf(way + length, SURE_MAX_PATH - length, "../");
        }
    }
    if (length < SURE_MAX_PATH) {
        length += (size_t)snprintf(way + length, SURE_MAX_PATH - length, "%s", to + shared);
    }
    return shared > 0 && length < SURE_MAX_PATH;
}

// An image whose very folder is missing has a path from some other computer, which is not kept.
static bool find_way(const SureImage *image, const char *pack, char way[SURE_MAX_PATH])
{
    char from[SURE_MAX_PATH];
    char to[SURE_MAX_PATH];
    char folder[SURE_MAX_PATH];
    return make_absolute(pack, from) && make_absolute(image->path, to) &&
           sure_path_resolve(to, ".", folder, sizeof folder, NULL) && folder_exists(folder) &&
           make_relative(from, to, way);
}

// Whether the way to an image goes through the root, and so names every folder above the image.
static bool is_far(const SureImage *image, const char *pack)
{
    char from[SURE_MAX_PATH];
    char to[SURE_MAX_PATH];
    return make_absolute(pack, from) && make_absolute(image->path, to) &&
           shared_folders(from, to) == strcspn(to, "/") + 1;
}

bool pack_image_paths(const SureLevel *level, const char *pack, Texts *paths, SureError *error)
{
    for (int i = 0; i < level->image_count; i++) {
        const SureImage *image = &level->images[i];
        char way[SURE_MAX_PATH];
        if (builtin_holds(image->path)) {
            texts_add(paths, file_name_of(image->path));
        } else if (find_way(image, pack, way)) {
            texts_add(paths, way);
        } else {
            texts_add(paths, file_name_of(image->path));
            if (!image->missing) {
                report_note("warning: no path leads from %s to %s; put that image beside the pack",
                            pack, image->path);
            }
        }
    }
    return !paths->lacks_memory || app_fail(error, "out of memory");
}

void pack_tell_of_images(const SureLevel *level, const char *pack)
{
    bool has_missing = false;
    const char *far_image = NULL;
    for (int i = 0; i < level->image_count; i++) {
        const SureImage *image = &level->images[i];
        char way[SURE_MAX_PATH];
        has_missing |= image->missing;
        if (!builtin_holds(image->path) && find_way(image, pack, way) && is_far(image, pack)) {
            far_image = image->path;
        }
        if (path_has_ending(image->path, ".aseprite") || path_has_ending(image->path, ".ase")) {
            report_note("warning: LÖVE and browsers cannot decode %s; give the level a PNG",
                        image->path);
        }
    }
    if (has_missing) {
        report_note("warning: a game will not draw the missing images. Pack again once they are "
                    "in place");
    }
    if (far_image) {
        report_note("warning: the pack holds the whole path of %s. To ship it, write it inside "
                    "the game's folder",
                    far_image);
    }
}

static bool has_contents(const char *path, SureFileData wanted)
{
    SureFileData found;
    if (!sure_files_read(NULL, path, &found, NULL)) {
        return false;
    }
    bool is_same = found.size == wanted.size && memcmp(found.bytes, wanted.bytes, found.size) == 0;
    sure_files_release(NULL, &found);
    return is_same;
}

static bool save_builtin_image(const char *image, const char *pack, SureError *error)
{
    SureFiles builtin = builtin_files(image);
    SureFileData data;
    char path[SURE_MAX_PATH];
    if (!sure_path_resolve(pack, file_name_of(image), path, sizeof path, error) ||
        !sure_files_read(&builtin, image, &data, error)) {
        return false;
    }
    bool ok = true;
    if (sure_file_identity(path).number == sure_file_identity(pack).number) {
        ok = app_fail(error, "--output %s: one of the level's images needs that name", pack);
    } else if (!sure_files_exist(NULL, path)) {
        ok = sure_file_write(path, data.bytes, data.size, error);
        if (ok) {
            report_note("wrote %s, which the pack needs beside it", path);
        }
    } else if (!has_contents(path, data)) {
        report_note("warning: %s is kept, though it is not the built-in picture", path);
    }
    sure_files_release(&builtin, &data);
    return ok;
}

bool pack_save_builtin_images(const SureLevel *level, const char *pack, SureError *error)
{
    bool ok = true;
    for (int i = 0; ok && i < level->image_count; i++) {
        const char *image = level->images[i].path;
        ok = !builtin_holds(image) || save_builtin_image(image, pack, error);
    }
    return ok;
}
