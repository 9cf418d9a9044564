#include "setup/characters.h"

#include "cli/texts.h"
#include "platform/parallel.h"
#include "setup/builtin.h"

#include <stdlib.h>
#include <string.h>

typedef struct CachedCharacter {
    char *path, *preset; // "" for no preset
    SureCharacterFile *file;
    struct CachedCharacter *next;
} CachedCharacter;

static SureCharacterFile *load(const char *path, const char *preset, SureError *error)
{
    SureCharacterFileOptions options = sure_character_file_options_default();
    options.files = builtin_files(path);
    options.preset = preset;
    return sure_character_file_load(path, &options, error);
}

static SureCharacterFile *find(const CharacterCache *cache, const char *path, const char *preset)
{
    parallel_lock();
    const CachedCharacter *entry = cache->first;
    parallel_unlock();
    while (entry && (strcmp(entry->path, path) != 0 || strcmp(entry->preset, preset) != 0)) {
        entry = entry->next;
    }
    return entry ? entry->file : NULL;
}

static void destroy(CachedCharacter *entry)
{
    sure_character_file_destroy(entry->file);
    free(entry->path);
    free(entry->preset);
    free(entry);
}

// Two threads may both load a file that is new. Each then adds its own, which does no harm.
SureCharacterFile *character_load(CharacterCache *cache, const char *path, const char *preset,
                                  SureError *error)
{
    if (!cache) {
        return load(path, preset, error);
    }
    SureCharacterFile *known = find(cache, path, preset ? preset : "");
    if (known) {
        return known;
    }
    CachedCharacter *entry = malloc(sizeof *entry);
    if (!entry) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    *entry = (CachedCharacter){text_copy(path), text_copy(preset ? preset : ""), NULL, NULL};
    if (entry->path && entry->preset) {
        entry->file = load(path, preset, error);
    } else {
        app_set_error(error, "out of memory");
    }
    if (!entry->file) {
        destroy(entry);
        return NULL;
    }
    parallel_lock();
    entry->next = cache->first;
    cache->first = entry;
    parallel_unlock();
    return entry->file;
}

void character_cache_free(CharacterCache *cache)
{
    while (cache->first) {
        CachedCharacter *entry = cache->first;
        cache->first = entry->next;
        destroy(entry);
    }
}
