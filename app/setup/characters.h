// Character files that many setups share. One takes longer to load than most levels.
#ifndef APP_SETUP_CHARACTERS_H
#define APP_SETUP_CHARACTERS_H

#include "surefoot/character_file.h"

// A zeroed one is empty. Several threads may load through one.
typedef struct CharacterCache {
    struct CachedCharacter *first;
} CharacterCache;

// Loads a file on the disk, or a built-in one. `cache` and `preset` may be NULL. With a cache, that
// owns the file; without, the caller does.
SureCharacterFile *character_load(CharacterCache *cache, const char *path, const char *preset,
                                  SureError *error);

void character_cache_free(CharacterCache *cache);

#endif
