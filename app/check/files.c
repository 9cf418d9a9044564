#include "check/files.h"

#include "base/ascii.h"
#include "base/path.h"
#include "check/sniff.h"
#include "cli/command.h"
#include "cli/texts.h"
#include "platform/folder.h"
#include "setup/packed.h"

#include <stdlib.h>
#include <string.h>

typedef struct Finder {
    LevelFiles *files;
    LevelFiles folders; // that have been searched, since a link may lead back to one
    bool lacks_memory;
} Finder;

// Compares the numbers that two texts start with, and steps past them.
static int compare_numbers(const char **a, const char **b)
{
    static const char DIGITS[] = "0123456789";
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t length = strspn(*a, DIGITS);
    size_t other_length = strspn(*b, DIGITS);
    if (length != other_length) {
        return length < other_length ? -1 : 1;
    }
    int order = strncmp(*a, *b, length);
    *a += length;
    *b += length;
    return order;
}

int natural_order(const char *a, const char *b)
{
    int order = 0;
    for (const char *x = a, *y = b; order == 0 && (*x || *y);) {
        if (ascii_is_digit(*x) && ascii_is_digit(*y)) {
            order = compare_numbers(&x, &y);
        } else {
            order = (unsigned char)ascii_to_lower(*x++) - (unsigned char)ascii_to_lower(*y++);
        }
    }
    return order != 0 ? order : strcmp(a, b);
}

static int compare_names(const void *a, const void *b)
{
    return natural_order(*(char *const *)a, *(char *const *)b);
}

void sort_naturally(Texts *names)
{
    if (names->count > 0) {
        qsort(names->items, (size_t)names->count, sizeof *names->items, compare_names);
    }
}

// Returns NULL when the file is listed already, or memory runs out.
static LevelFile *add_once(Finder *finder, LevelFiles *files, const char *path)
{
    uint64_t identity = sure_file_identity(path).number;
    for (int i = 0; i < files->count; i++) {
        if (identity ? files->items[i].identity == identity : !strcmp(files->items[i].path, path)) {
            return NULL;
        }
    }
    if (files->count == files->capacity) {
        int capacity = 2 * files->capacity + 16;
        LevelFile *items = realloc(files->items, (size_t)capacity * sizeof *items);
        if (!items) {
            finder->lacks_memory = true;
            return NULL;
        }
        files->items = items;
        files->capacity = capacity;
    }
    char *copy = text_copy(path);
    if (!copy) {
        finder->lacks_memory = true;
        return NULL;
    }
    files->items[files->count] = (LevelFile){.path = copy, .identity = identity};
    return &files->items[files->count++];
}

// A name that starts with a dot is hidden.
static void take_name(const char *name, void *names)
{
    if (name[0] != '.') {
        texts_add(names, name);
    }
}

// LDtk keeps what it makes from NAME.ldtk in a folder NAME beside it.
static bool is_of_ldtk_project(const char *folder)
{
    char *project = text_format("%s.ldtk", folder);
    bool is_there = project && sure_files_exist(NULL, project);
    free(project);
    return is_there;
}

// Folders with copies of the game's levels, or with other people's.
static bool is_passed_over(const char *parent, const char *name)
{
    return strcmp(name, "backups") == 0 || strcmp(name, "node_modules") == 0 ||
           (strcmp(name, "tiled") == 0 && is_of_ldtk_project(parent));
}

static char *join(const char *folder, const char *name)
{
    if (strcmp(folder, ".") == 0) {
        return text_copy(name);
    }
    return text_format("%s%s%s", folder, *file_name_of(folder) ? "/" : "", name);
}

typedef struct Entry {
    char *path;
    bool is_folder;
    Content content;
} Entry;

// A file that is too damaged to tell is taken for a level only among levels of its kind.
static bool is_level(const Entry *entries, int count, const Entry *entry)
{
    for (int i = 0; entry->content == CONTENT_UNCLEAR && i < count; i++) {
        if (entries[i].content == CONTENT_LEVEL &&
            path_has_ending(entries[i].path, strrchr(entry->path, '.'))) {
            return true;
        }
    }
    return entry->content == CONTENT_LEVEL;
}

static void search_folder(Finder *finder, const char *folder);

// Its depth is bounded by the length of a path, and no folder is entered twice.
// NOLINTNEXTLINE(misc-no-recursion)
static void search_names(Finder *finder, const char *folder, const Texts *names)
{
    Entry *entries = calloc((size_t)names->count + 1, sizeof *entries);
    finder->lacks_memory |= !entries;
    for (int i = 0; !finder->lacks_memory && i < names->count; i++) {
        Entry *entry = &entries[i];
        entry->path = join(folder, names->items[i]);
        finder->lacks_memory |= !entry->path;
        entry->is_folder = entry->path && folder_exists(entry->path);
        if (entry->path && !entry->is_folder) {
            entry->content = sniff_file(entry->path);
        }
    }
    for (int i = 0; !finder->lacks_memory && i < names->count; i++) {
        if (is_level(entries, names->count, &entries[i])) {
            add_once(finder, finder->files, entries[i].path);
        } else if (entries[i].is_folder && !is_passed_over(folder, names->items[i])) {
            search_folder(finder, entries[i].path);
        }
    }
    for (int i = 0; entries && i < names->count; i++) {
        free(entries[i].path);
    }
    free(entries);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void search_folder(Finder *finder, const char *folder)
{
    char full[SURE_MAX_PATH];
    if (!add_once(finder, &finder->folders, path_from_root(folder, full) ? full : folder)) {
        return;
    }
    Texts names = {0};
    SureError error;
    if (!folder_list(folder, take_name, &names, &error)) {
        LevelFile *file = add_once(finder, finder->files, folder);
        if (file) {
            file->fault = text_copy(error.message);
            finder->lacks_memory |= !file->fault;
        }
    }
    finder->lacks_memory |= names.lacks_memory;
    if (names.count > 0) {
        sort_naturally(&names);
        search_names(finder, folder, &names);
    }
    texts_free(&names);
}

// A pack knows only the name of its source, which several files may have.
static bool is_packed_copy(const LevelFiles *files, LevelFile *file, const Arguments *arguments)
{
    SureLevel *pack = path_has_ending(file->path, ".pack") ? packed_open(file->path) : NULL;
    bool is_copy = false;
    for (int i = 0; pack && !is_copy && i < files->count; i++) {
        const char *source = files->items[i].path;
        if (!path_has_ending(source, ".pack") && strcmp(file_name_of(source), pack->name) == 0) {
            is_copy = packed_is_copy(pack, source, arguments);
            file->is_stale = !is_copy;
        }
    }
    sure_level_destroy(pack);
    return is_copy;
}

// The files from `first` on were found in a folder, and not asked for by name.
static void drop_packed_copies(LevelFiles *files, int first, const Arguments *arguments)
{
    for (int i = files->count - 1; i >= first; i--) {
        LevelFile *file = &files->items[i];
        if (is_packed_copy(files, file, arguments)) {
            free(file->path);
            memmove(file, file + 1, (size_t)(--files->count - i) * sizeof *file);
        }
    }
}

bool level_files_find(LevelFiles *files, const Arguments *arguments, SureError *error)
{
    Finder finder = {.files = files};
    for (int i = 0; i < arguments->path_count; i++) {
        const char *path = arguments->paths[i];
        if (folder_exists(path)) {
            int first = files->count;
            search_folder(&finder, path);
            drop_packed_copies(files, first, arguments);
        } else {
            add_once(&finder, files, path);
        }
    }
    level_files_free(&finder.folders);
    return !finder.lacks_memory || app_fail(error, "out of memory");
}

void level_files_free(LevelFiles *files)
{
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].path);
        free(files->items[i].fault);
    }
    free(files->items);
    *files = (LevelFiles){0};
}
