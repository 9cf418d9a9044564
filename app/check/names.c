#include "check/names.h"

#include "base/ascii.h"
#include "platform/folder.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_WORD = 40
};

// Those of the 64-bit FNV-1a hash.
static const uint64_t HASH_START = 0xcbf29ce484222325U;
static const uint64_t HASH_PRIME = 0x100000001b3U;

// The terminator counts, to keep one text apart from the next.
static uint64_t hash_text(uint64_t hash, const char *text)
{
    do {
        hash = (hash ^ (unsigned char)*text) * HASH_PRIME;
    } while (*text++);
    return hash;
}

static uint64_t hash_way(const char *folder, const char *file)
{
    size_t shared = 0; // the length of the folders that both are in
    for (size_t i = 0; file[i] == folder[i] || (file[i] == '/' && !folder[i]); i++) {
        if (file[i] == '/') {
            shared = i;
        }
        if (!folder[i]) {
            break;
        }
    }
    uint64_t hash = HASH_START;
    for (const char *at = folder + shared; *at; at++) {
        hash = *at == '/' ? hash_text(hash, "..") : hash;
    }
    return hash_text(hash, file + shared);
}

static const char *plain_word(const char *text, size_t length, char word[LONGEST_WORD + 1])
{
    length = length < LONGEST_WORD ? length : LONGEST_WORD;
    for (size_t i = 0; i < length; i++) {
        word[i] = text[i];
        if (!ascii_is_letter(text[i]) && !ascii_is_digit(text[i])) {
            word[i] = '_';
        }
    }
    word[length] = '\0';
    return word;
}

char *stage_file_name(const Stage *stage, const char *folder)
{
    char full[SURE_MAX_PATH];
    uint64_t hash;
    if (path_from_root(stage->file, full)) {
        hash = hash_way(folder, full);
    } else { // it is built in
        snprintf(full, sizeof full, "%s", stage->file);
        hash = hash_text(HASH_START, full);
    }
    const char *slash = strrchr(full, '/');
    const char *base = slash ? slash + 1 : full;
    const char *dot = strrchr(base, '.');
    const char *name = stage->is_one_of_several ? stage->name : "";
    char file_word[LONGEST_WORD + 1];
    char stage_word[LONGEST_WORD + 1];
    return text_format("%s%s%s-%016llx",
                       plain_word(base, dot ? (size_t)(dot - base) : strlen(base), file_word),
                       *name ? "-" : "", plain_word(name, strlen(name), stage_word),
                       (unsigned long long)hash_text(hash, stage->name));
}
